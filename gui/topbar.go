package gui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"sakiyomi/gui/internal/control"
	"sakiyomi/gui/internal/paint"
	"sakiyomi/gui/internal/parts"
	"sakiyomi/history"
	"sakiyomi/rules"
)

// topBar holds the choice of game, the ways to the other views, and the Play and Analyse switch.
type topBar struct {
	box                            *fyne.Container
	window                         *window
	games                          *parts.GamePicker
	library, league, play, analyse *parts.Button
}

func (w *window) newTopBar() *topBar {
	t := &topBar{
		window:  w,
		library: parts.NewButton("Library", w.showLibrary),
		league:  parts.NewButton("League", w.showLeague),
		play:    parts.NewButton("Play", func() { w.setAnalysing(false) }),
		analyse: parts.NewButton("Analyse", func() { w.setAnalysing(true) }),
	}
	t.games = parts.NewGamePicker(w.control.Home(), t.onGame)
	newGame := parts.NewButton("New game", w.forms.NewGame).Flat()
	puzzles := parts.NewButton("Puzzles", w.forms.Puzzles).Flat()
	track := paint.NewSurface(fyne.Size{}, func(p *paint.Painter) { p.Rect(p.Bounds(), paint.Shape{Fill: p.Colours.Raised, Radius: 9}) })
	modes := container.NewStack(track, parts.AtLeast(180, 0, container.NewGridWithColumns(2, t.play, t.analyse)))
	background := paint.NewSurface(fyne.Size{}, func(p *paint.Painter) { p.Rect(p.Bounds(), paint.Shape{Fill: p.Colours.Panel}) })
	row := container.NewHBox(parts.AtLeast(200, 0, t.games.Select), newGame, t.library, puzzles, t.league, layout.NewSpacer(), modes)
	t.box = container.NewStack(background, parts.Pad(row, parts.Gap, 8))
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
	inGame := w.onBoard() && !w.control.Practising()
	light(t.play, inGame && !w.control.Analysing())
	light(t.analyse, inGame && w.control.Analysing())
	light(t.library, w.inLibrary())
	light(t.league, w.league != nil && w.showing(w.league.Content))
}

func light(button *parts.Button, on bool) {
	importance := widget.LowImportance
	if on {
		importance = widget.HighImportance
	}
	if button.Importance != importance {
		button.Importance = importance
		button.Refresh()
	}
}
