package gui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"sakiyomi/gui/internal/control"
	"sakiyomi/gui/internal/paint"
	"sakiyomi/gui/internal/parts"
	"sakiyomi/history"
	"sakiyomi/rules"
)

// topBar holds the choice of game, the ways to the other views, and the Play and Analyse switch.
type topBar struct {
	box             *fyne.Container
	window          *window
	games           *parts.GamePicker
	library, league *parts.Button
	modes           *parts.Switch
}

// The positions of the switch.
const (
	playMode = iota
	analyseMode
)

func (w *window) newTopBar() *topBar {
	t := &topBar{
		window:  w,
		library: parts.NewButton("Library", w.showLibrary),
		league:  parts.NewButton("League", w.showLeague),
		modes:   parts.NewSwitch([2]string{"Play", "Analyse"}, func(mode int) { w.setAnalysing(mode == analyseMode) }),
	}
	t.games = parts.NewGamePicker(w.control.Home(), t.onGame)
	ways := container.NewHBox(
		parts.NewButton("New game", w.forms.NewGame).Flat(), t.library, parts.NewButton("Puzzles", w.forms.Puzzles).Flat(), t.league,
		layout.NewSpacer(), parts.NewIconButton(theme.SettingsIcon(), w.forms.Settings).Flat(),
	)
	game := container.NewHBox(parts.AtLeast(186, 0, t.games.Select), parts.NewIconButton(theme.HelpIcon(), w.forms.Rules).Flat())
	background := paint.NewSurface(fyne.Size{}, func(p *paint.Painter) { p.Rect(p.Bounds(), paint.Shape{Fill: p.Colours.Panel}) })
	t.box = container.NewStack(background, parts.Pad(parts.Bar(game, ways, t.modes.Box), parts.Gap, 8))
	return t
}

// onGame starts the chosen game with the same players where they can play it, and no clock.
func (t *topBar) onGame(game rules.Game) {
	c := t.window.control
	t.window.showBoard()
	if game.Name() == c.Record().Game().Name() {
		return
	}
	setup := c.Setup()
	setup.Start, setup.Swapped, setup.Clock = game.Start(), false, history.TimeControl{}
	for side, name := range setup.Engines {
		if c.CheckPlayer(name, game) != nil {
			setup.Engines[side] = control.DefaultOpponent
		}
	}
	t.window.forms.Error("Cannot start the game", c.NewGame(setup, c.Analysing()))
}

func (t *topBar) update() {
	w := t.window
	switch {
	case !w.onBoard() || w.control.Practising():
		t.modes.Set(parts.Neither)
	case w.control.Analysing():
		t.modes.Set(analyseMode)
	default:
		t.modes.Set(playMode)
	}
	t.library.Light(w.inLibrary())
	t.league.Light(w.inLeague())
}
