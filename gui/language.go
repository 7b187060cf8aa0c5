package gui

import (
	"encoding/json"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/lang"

	"sakiyomi/gui/internal/tr"
)

// translate builds the window again in the current language. Every view keeps its state, and the same one stays on show.
func (w *window) translate() {
	inLibrary, inLeague, inEditor := w.inLibrary(), w.inLeague(), w.inEditor()
	w.buildFrame()
	w.nameGame()
	w.game.Build()
	if w.library != nil {
		w.library.Build()
	}
	switch {
	case inLibrary:
		w.showLibrary()
	case inLeague:
		w.showLeague()
	case inEditor:
		w.editor.Build()
		w.showView(w.editor.Content)
	default:
		w.showBoard()
	}
}

// teachFyne makes the text fields' menus speak the current language.
// Fyne follows the system alone, so our words are filed under the system's locale.
func teachFyne() {
	words := map[string]string{}
	for _, word := range []string{"Copy", "Cut", "Paste", "Quit", "Redo", "Select all", "Undo"} {
		words[word] = tr.Text(word)
	}
	data, _ := json.Marshal(words) // strings always encode
	if err := lang.AddTranslationsForLocale(data, lang.SystemLocale()); err != nil {
		fyne.LogError("The text fields keep the system's language", err)
	}
}
