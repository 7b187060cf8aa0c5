package gui

import (
	"strings"

	"sakiyomi/gui/internal/tr"
	"sakiyomi/history/format"
)

// onTheBoard returns a command that first brings the board into view, so that nothing happens unseen.
func (w *window) onTheBoard(command func()) func() {
	return func() {
		w.showBoard()
		command()
	}
}

// ifOnBoard returns a command that does nothing in the other views, where a slip of a key would lose their work.
func (w *window) ifOnBoard(command func()) func() {
	return func() {
		if w.onBoard() {
			command()
		}
	}
}

func (w *window) undo() {
	if w.inLibrary() {
		w.library.Undo()
	} else if w.onBoard() {
		w.control.Undo()
	}
}

func (w *window) paste() {
	text := w.app.Clipboard().Content()
	if w.inEditor() {
		w.editor.Read(text)
	} else {
		w.forms.Error("Cannot paste", w.control.Paste(text))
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

func (w *window) copy(done, text string) {
	w.app.Clipboard().SetContent(text)
	w.control.Tell("%s", tr.Text(done))
}

func (w *window) saveAs() {
	family, _, _ := strings.Cut(w.control.Record().Game().Name(), ":")
	w.forms.SaveFile("Save as", family, format.ExtensionsFor(w.control.Record().Game()), w.control.SaveAs)
}

// quit closes the window, but asks first if that would lose moves.
func (w *window) quit() {
	if err := w.control.Flush(); err != nil {
		w.forms.Rescue(err, w.Close)
	} else {
		w.Close()
	}
}
