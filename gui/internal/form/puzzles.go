package form

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"sakiyomi/gui/internal/parts"
	"sakiyomi/gui/internal/settings"
	"sakiyomi/gui/internal/tr"
	"sakiyomi/rules"
)

// Puzzles asks for a game and a difficulty, and shows how the user has done at them.
func (f *Forms) Puzzles() {
	record, err := settings.LoadPuzzles(f.Control.Home())
	tally := widget.NewLabel("")
	plies := parts.NewChoice(3, nil, parts.Opt("Easy: win in 3", 3), parts.Opt("Medium: win in 5", 5), parts.Opt("Hard: win in 7", 7))
	var games *parts.GamePicker
	count := func() {
		own := record.Of(games.Game().Name(), plies.Value())
		tally.SetText(tr.T("%d solved, %d to try again", len(own.Solved), len(own.Missed)))
	}
	games = parts.NewGamePicker(f.Control.Home(), func(rules.Game) { count() })
	games.Set(f.Control.Record().Game())
	plies.OnChanged = func(string) { count() }
	count()
	f.show("Puzzles", fyne.NewSize(420, 280), container.NewVBox(games.Select, plies.Select, tally), &action{"Start", func() error {
		f.Control.Puzzle(games.Game(), plies.Value())
		return nil
	}}).complain(err)
}
