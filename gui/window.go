package gui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"sakiyomi/gui/internal/control"
	"sakiyomi/gui/internal/form"
	"sakiyomi/gui/internal/look"
	"sakiyomi/gui/internal/screen"
	"sakiyomi/gui/internal/settings"
	"sakiyomi/gui/internal/tr"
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
	// language is the one that the views were built in.
	language tr.Language
}

func newWindow(app fyne.App, config control.Config) *window {
	w := &window{Window: app.NewWindow(title), app: app}
	changed := config.Changed
	config.Changed = func(change control.Change) {
		changed(change)
		w.onChange(change)
	}
	w.control = control.New(config)
	w.applyTheme()
	w.control.Resume()
	w.forms = &form.Forms{Window: w.Window, Control: w.control}
	w.SetPadded(false)
	w.SetCloseIntercept(w.quit)
	w.Canvas().SetOnTypedKey(w.onKey)
	w.Canvas().SetOnTypedRune(w.onRune)
	w.SetOnDropped(func(_ fyne.Position, files []fyne.URI) {
		for _, file := range files {
			if !w.covered() { // a dialog may be about the game that this would replace
				w.open(file.Path())
			}
		}
	})
	w.game = screen.NewGame(w.forms)
	w.stage = container.NewStack(w.game.Content)
	w.buildFrame()
	w.onChange(control.NewGame)
	w.Resize(fyne.NewSize(w.control.Settings().Width, w.control.Settings().Height))
	return w
}

// buildFrame makes the menus and the top bar, in the current language.
func (w *window) buildFrame() {
	w.language = tr.Current()
	teachFyne()
	w.top, w.menus = w.newTopBar(), w.newMenus()
	w.SetContent(container.NewBorder(w.top.box, nil, nil, nil, w.stage))
	w.SetMainMenu(w.menus.main)
}

func (w *window) applyTheme() {
	if theme := look.Theme(w.control.Settings().Theme); w.app.Settings().Theme() != theme {
		w.app.Settings().SetTheme(theme)
	}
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
	if w.applyTheme(); w.language != tr.Current() {
		w.translate()
	}
	w.game.Update(change)
	if change == control.NewGame {
		w.nameGame()
		w.showBoard()
	}
	if change <= control.NewPosition {
		w.top.update()
		w.menus.update()
	}
}

func (w *window) nameGame() {
	w.top.games.Set(w.control.Record().Game())
	w.SetTitle(w.top.games.Selected + " – " + title)
}

func (w *window) open(path string) { w.forms.Error("Cannot open the game", w.control.Open(path)) }

func (w *window) setAnalysing(on bool) {
	w.showBoard()
	w.control.SetAnalysing(on)
}
