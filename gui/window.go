package gui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"sakiyomi/gui/internal/control"
	"sakiyomi/gui/internal/form"
	"sakiyomi/gui/internal/look"
	"sakiyomi/gui/internal/screen"
	"sakiyomi/gui/internal/settings"
)

const title = "Sakiyomi"

// window joins the controller to the top bar, the menus and the views.
type window struct {
	fyne.Window
	app     fyne.App
	control *control.Controller
	forms   *form.Forms
	top     *topBar
	menus   *menus
	// stage holds the view on show. All but the game are built when wanted.
	stage   *fyne.Container
	game    *screen.Game
	library *screen.Library
	league  *screen.League
	editor  *screen.Editor
}

func newWindow(app fyne.App, config control.Config) *window {
	w := &window{Window: app.NewWindow(title), app: app}
	config.Changed = w.onChange
	w.control = control.New(config)
	chosen := w.control.Settings()
	app.Settings().SetTheme(look.Theme(chosen.Theme))
	w.control.Resume()
	w.forms = &form.Forms{Window: w.Window, Control: w.control}
	w.game = screen.NewGame(w.forms)
	w.top, w.menus = w.newTopBar(), w.newMenus()
	w.stage = container.NewStack(w.game.Content)

	w.SetPadded(false)
	w.SetContent(container.NewBorder(w.top.box, nil, nil, nil, w.stage))
	w.SetMainMenu(w.menus.main)
	w.Canvas().SetOnTypedKey(w.onKey)
	w.Canvas().SetOnTypedRune(w.onRune)
	w.SetOnDropped(func(_ fyne.Position, files []fyne.URI) {
		for _, file := range files {
			if !w.covered() { // a dialog may be about the game that this would replace
				w.open(file.Path())
			}
		}
	})
	w.Resize(fyne.NewSize(chosen.Width, chosen.Height))
	w.onChange(control.NewGame)
	return w
}

// close ends all work, once the window has gone.
func (w *window) close() {
	size := w.Canvas().Size()
	w.stage = nil
	w.control.Configure(func(s *settings.Settings) { s.Width, s.Height = size.Width, size.Height })
	w.control.Close()
}

func (w *window) onChange(change control.Change) {
	if w.stage == nil {
		return // not built yet, or closed
	}
	w.game.Update(change)
	if change == control.NewGame {
		w.top.games.Set(w.control.Record().Game())
		w.SetTitle(w.top.games.Selected + " – " + title)
		w.showBoard()
	}
	if change <= control.NewPosition {
		w.top.update()
		w.menus.update()
	}
}

func (w *window) showing(view fyne.CanvasObject) bool { return w.stage.Objects[0] == view }

func (w *window) onBoard() bool { return w.showing(w.game.Content) }

func (w *window) showView(view fyne.CanvasObject) {
	w.Canvas().Unfocus()
	if !w.showing(view) {
		w.control.SetAway(view != w.game.Content)
		w.stage.Objects[0] = view
		w.stage.Refresh()
		w.top.update()
	}
}

func (w *window) showBoard() { w.showView(w.game.Content) }

func (w *window) inLibrary() bool { return w.library != nil && w.showing(w.library.Content) }

func (w *window) showLibrary() {
	if w.library == nil {
		w.library = screen.NewLibrary(w.forms)
	}
	w.showView(w.library.Content)
	w.library.Enter()
}

func (w *window) showEditor() {
	w.control.EndPractice()
	w.editor = screen.NewEditor(w.forms, w.game.Style(), w.showBoard)
	w.showView(w.editor.Content)
}

func (w *window) showLeague() {
	if w.league == nil {
		w.league = screen.NewLeague(w.forms)
	}
	w.league.Enter()
	w.showView(w.league.Content)
}

func (w *window) open(path string) { w.forms.Error("Cannot open the game", w.control.Open(path)) }

func (w *window) setAnalysing(on bool) {
	w.showBoard()
	w.control.SetAnalysing(on)
}
