package form

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"sakiyomi/gui/internal/parts"
	"sakiyomi/gui/internal/settings"
	"sakiyomi/gui/internal/tr"
	"sakiyomi/history"
	"sakiyomi/rules"
)

// Player asks who plays a side from now on.
func (f *Forms) Player(side rules.Side) {
	r := f.Control.Record()
	f.pickPlayer(tr.T("Who plays %s?", f.Control.SideName(side)), parts.NewPlayerPicker(f.Control.Home(), r.Players[side].Engine, true), func(name string) error {
		return f.Control.SetPlayer(side, name)
	})
}

// Analyst asks whose values the board shows.
func (f *Forms) Analyst() {
	f.pickPlayer("Analysis engine", parts.NewPlayerPicker(f.Control.Home(), f.Control.Analyst(), false), func(name string) error {
		err := f.Control.CheckPlayer(name, f.Control.Record().Game())
		if err == nil {
			f.Control.Configure(func(s *settings.Settings) { s.Analyst = name })
		}
		return err
	})
}

func (f *Forms) pickPlayer(title string, picker *parts.PlayerPicker, use func(name string) error) {
	f.show(title, fyne.NewSize(500, 280), container.NewVBox(picker.Box), &action{"Use", func() error {
		name, err := picker.Name()
		if err != nil {
			return err
		}
		return use(name)
	}})
}

// Comment edits the text after a node.
func (f *Forms) Comment(n *history.Node) {
	if f.Control.Practising() {
		f.Control.Warn("an exercise is not saved, so it takes no comments")
		return
	}
	field := f.entry(n.Comment)
	field.MultiLine, field.Wrapping, field.PlaceHolder = true, fyne.TextWrapWord, tr.T("Shift+Enter saves")
	f.show("Comment", fyne.NewSize(520, 360), field, &action{"Save", func() error {
		f.Control.Comment(n, strings.TrimSpace(field.Text))
		return nil
	}})
	f.Window.Canvas().Focus(field)
}

// Delete asks before removing a move and all that follows it.
func (f *Forms) Delete(n *history.Node) {
	f.Confirm("Delete from here", "This move, and all moves and comments after it, will be gone for good.", "Delete", func() error {
		f.Control.Delete(n)
		return nil
	})
}
