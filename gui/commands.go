package gui

import (
	"strings"

	"sakiyomi/history/format"
)

// onTheBoard returns a command that first brings the board into view, so that nothing happens unseen.
func (w *window) onTheBoard(command func()) func() {
	return func() {
		w.showBoard()
		command()
	}
}

func (w *window) undo() {
	if w.inLibrary() {
		w.library.Undo()
	} else {
		w.onTheBoard(w.control.Undo)()
	}
}

func (w *window) toggleBlindfold() {
	w.game.ToggleBlindfold()
	w.menus.update()
}

func (w *window) deleteFromHere() {
	if r := w.control.Record(); r.Cursor() != r.Root() {
		w.forms.Delete(r.Cursor())
	}
}

func (w *window) copy(what, text string) {
	w.app.Clipboard().SetContent(text)
	w.control.Tell("copied the %s", what)
}

func (w *window) saveAs() {
	family, _, _ := strings.Cut(w.control.Record().Game().Name(), ":")
	w.forms.SaveFile("Save as", family, format.ExtensionsFor(w.control.Record().Game()), w.control.SaveAs)
}
