package gui

import (
	"fyne.io/fyne/v2"

	"sakiyomi/gui/internal/screen"
)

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

func (w *window) inEditor() bool { return w.editor != nil && w.showing(w.editor.Content) }

func (w *window) inLeague() bool { return w.league != nil && w.showing(w.league.Content) }

func (w *window) showLibrary() {
	if w.library == nil {
		w.library = screen.NewLibrary(w.forms)
	}
	w.showView(w.library.Content)
	w.library.Enter()
	w.library.Focus()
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
