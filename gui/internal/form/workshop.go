package form

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"sakiyomi/gui/internal/parts"
	"sakiyomi/gui/internal/settings"
	"sakiyomi/rules"
	"sakiyomi/rules/catalog"
	"sakiyomi/rules/row"
)

// workshop is the dialog for inventing an in-a-row game.
type workshop struct {
	*Forms
	sheet *sheet
	spec  row.Spec
	// game is nil while the spec is refused.
	game   rules.Game
	name   *parts.Entry
	rules  *widget.Label
	forget *parts.Button
	solver *solver
}

// Workshop lets the user change the rules of a game, and passes on the result.
func (f *Forms) Workshop(from rules.Game, use func(rules.Game)) {
	w := &workshop{Forms: f, name: f.entry(""), rules: parts.Paragraph(""), solver: f.newSolver()}
	var ok bool
	if w.spec, ok = row.SpecOf(from); !ok {
		w.spec = row.Spec{Width: 4, Height: 4, K: 3}
	}
	w.name.PlaceHolder = "Name it to keep it in your list"
	w.forget = parts.NewButton("Forget", func() {
		err := settings.Forget(f.Control.Home(), w.game.Name())
		w.name.SetText("")
		w.onChange()
		w.sheet.complain(err)
	})
	options := container.NewVBox(
		rows(
			widget.NewLabel("Width"), w.number(&w.spec.Width, row.MaxSize),
			widget.NewLabel("Height"), w.number(&w.spec.Height, row.MaxSize),
			widget.NewLabel("Line length"), w.number(&w.spec.K, row.MaxSize),
			widget.NewLabel("Stones vanish"), w.number(&w.spec.Keep, row.MaxKeep),
		),
		w.check("Discs drop", &w.spec.Drop),
		w.check("Gravity can be turned", &w.spec.Shift),
		w.check("Misère: a line loses", &w.spec.Misere),
	)
	w.sheet = f.show("Custom game", fyne.NewSize(720, 610), container.NewVBox(
		container.NewBorder(nil, nil, options, nil, parts.Pad(w.solver.board, parts.Gap, 0)),
		w.rules,
		w.solver.box,
		rows(widget.NewLabel("Name"), container.NewBorder(nil, nil, nil, w.forget, w.name)),
	), &action{"Use this game", func() error {
		err := w.keep()
		if err == nil {
			use(w.game)
		}
		return err
	}})
	w.sheet.onClosed = w.solver.cancel
	w.onChange()
}

// number returns a list that sets a number of the spec. For Keep, which may be 0, it starts with "Never".
func (w *workshop) number(value *int, most int) *parts.Select {
	list := parts.NewSelect(nil, "", nil)
	list.PlaceHolder = "Past 00" // which sets its width
	var numbers []int
	prefix := ""
	if value == &w.spec.Keep {
		numbers, list.Options, prefix = []int{0}, []string{"Never"}, "Past "
	}
	for n := row.MinSize; n <= most; n++ {
		numbers, list.Options = append(numbers, n), append(list.Options, prefix+strconv.Itoa(n))
	}
	list.Selected = list.Options[slices.Index(numbers, *value)]
	list.OnChanged = func(string) {
		*value = numbers[list.SelectedIndex()]
		w.onChange()
	}
	return list
}

func (w *workshop) check(label string, value *bool) *widget.Check {
	return &widget.Check{Text: label, Checked: *value, OnChanged: func(on bool) {
		*value = on
		w.onChange()
	}}
}

func (w *workshop) onChange() {
	if w.forget.Visible() && w.game != nil {
		w.name.SetText("") // the name belongs to the rules that were kept
	}
	var refused error
	w.game, refused = row.New(w.spec)
	w.solver.setGame(w.game)
	parts.Enable(w.sheet.confirm, refused == nil)
	w.forget.Hide()
	if refused != nil {
		parts.Complain(w.rules, refused)
		return
	}
	w.rules.Importance = widget.MediumImportance
	w.rules.SetText(strings.Join(w.game.Info().Rules, " "))
	variants, err := settings.Variants(w.Control.Home())
	if i := slices.IndexFunc(variants, func(v settings.Variant) bool { return v.Game == w.game.Name() }); i >= 0 {
		w.name.SetText(variants[i].Title)
		w.forget.Show()
	}
	w.sheet.complain(err)
}

func (w *workshop) keep() error {
	title := strings.Join(strings.Fields(w.name.Text), " ")
	if title == "" {
		return nil
	}
	for _, game := range catalog.Games() {
		if builtIn := game.Info().Title; game.Name() == w.game.Name() || strings.EqualFold(builtIn, title) {
			return errors.New(builtIn + " is in the list already: change the rules or the name")
		}
	}
	return settings.Keep(w.Control.Home(), settings.Variant{Title: title, Game: w.game.Name()})
}
