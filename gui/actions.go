package gui

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"sakiyomi/gui/internal/command"
	"sakiyomi/gui/internal/control"
	"sakiyomi/history/format"
	"sakiyomi/rules/words"
)

// These are the commands that take more than a call to the controller or to a view.

func (w *window) canUndo() bool {
	if w.view() == workshopView {
		return w.control.Workshop().CanUndo()
	}
	return w.control.Can(control.Undo) || w.view() == libraryView && w.library.CanUndo()
}

func (w *window) undo() {
	switch w.view() {
	case libraryView:
		w.library.Undo()
	case workshopView:
		w.control.Workshop().Undo()
	default:
		w.control.Do(control.Undo)
	}
}

func (w *window) canRedo() bool {
	return w.control.Can(control.Redo) || w.view() == workshopView && w.control.Workshop().CanRedo()
}

func (w *window) redo() {
	if w.view() == workshopView {
		w.control.Workshop().Redo()
	} else {
		w.control.Do(control.Redo)
	}
}

func (w *window) holdsPiece() bool { return w.onBoard() && w.game.Board.Holding() }

func (w *window) canGoBack() bool { return w.holdsPiece() || w.control.Can(control.Return) }

func (w *window) goBack() {
	if w.holdsPiece() {
		w.game.Board.Cancel()
	} else {
		w.control.Do(control.Return)
	}
}

func (w *window) paste() {
	switch text := w.app.Clipboard().Content(); w.view() {
	case editorView:
		w.editor.Read(text)
	case workshopView:
		w.workshop.Read(text)
	default:
		w.forms.Paste(text)
	}
}

func (w *window) copy(text string, done words.Message) {
	w.app.Clipboard().SetContent(text)
	w.control.Tell(done)
}

// copyAs returns the command that copies the text of a format, in the games that it can hold.
func (w *window) copyAs(label, extension string, write func(extension string) (string, error)) command.Command {
	return command.Command{
		Label: label, Enabled: func() bool { return w.onBoard() && slices.Contains(w.extensions, extension) },
		Run: func() {
			if text, err := write(extension); err != nil {
				w.control.Warn(words.Of(err))
			} else {
				w.copy(text, words.Say("copied as %s", words.Term(label)))
			}
		},
	}
}

func (w *window) toggleBlindfold() {
	w.game.ToggleBlindfold()
	w.commands.Update()
}

func (w *window) importFolder() {
	w.showLibrary()
	w.library.Import()
}

func (w *window) importZip() {
	w.showLibrary()
	w.library.ImportZip()
}

// openDropped opens a record, and imports a folder or a zip.
func (w *window) openDropped(path string) {
	if info, err := os.Stat(path); err == nil && info.IsDir() || strings.EqualFold(filepath.Ext(path), ".zip") {
		w.showLibrary()
		w.forms.Import(path, w.library.Enter)
	} else {
		w.forms.OpenRecord(path)
	}
}

func (w *window) saveAs() {
	r := w.control.Record()
	family, _, _ := strings.Cut(r.Game().Name(), ":")
	write := func(path string) error { return format.WriteFile(path, r) }
	w.forms.SaveFile("Save as", family, w.extensions, write)
}

// quit closes the window, but asks first if that would lose moves or typed text.
func (w *window) quit() {
	w.forms.UnlessTyped(func() {
		if err := w.control.Flush(); err != nil {
			w.forms.Rescue(err, w.Close)
		} else {
			w.Close()
		}
	})
}
