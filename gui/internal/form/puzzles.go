package form

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"sakiyomi/gui/internal/parts"
	"sakiyomi/gui/internal/settings"
	"sakiyomi/rules"
)

var difficulties = []string{"Easy: win in 3", "Medium: win in 5", "Hard: win in 7"}

// Puzzles asks for a game and a difficulty, and shows how the user has done at them.
func (f *Forms) Puzzles() {
	record, err := settings.LoadPuzzles(f.Control.Home())
	tally := widget.NewLabel("")
	difficulty := &widget.RadioGroup{Options: difficulties, Selected: difficulties[0], Required: true}
	plies := func() int { return 3 + 2*slices.Index(difficulties, difficulty.Selected) }
	var games *parts.GamePicker
	count := func() {
		own := record.Of(games.Game().Name(), plies())
		tally.SetText(fmt.Sprintf("%d solved, %d to try again", len(own.Solved), len(own.Missed)))
	}
	games = parts.NewGamePicker(f.Control.Home(), func(rules.Game) { count() })
	games.Set(f.Control.Record().Game())
	difficulty.OnChanged = func(string) { count() }
	count()
	f.show("Puzzles", fyne.NewSize(420, 370), container.NewVBox(games.Select, difficulty, tally), &action{"Start", func() error {
		f.Control.Puzzle(games.Game(), plies())
		return nil
	}}).complain(err)
}
