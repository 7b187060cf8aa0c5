package gui

import (
	"encoding/json"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/lang"

	"sakiyomi/gui/internal/tr"
)

// teachFyne makes the file dialog and the text fields' menus speak the current
// language. Fyne follows the system alone, so our words are filed under the system's locale.
func teachFyne() {
	words := map[string]string{"file.name": tr.T("Name"), "file.parent": tr.T("Parent")}
	for _, word := range []string{
		"Cancel", "Copy", "Create Folder", "Cut", "Favourites", "File", "Folder", "New Folder",
		"Open", "Paste", "Quit", "Redo", "Select all", "Show Hidden Files", "Undo",
	} {
		words[word] = tr.Text(word)
	}
	data, _ := json.Marshal(words) // strings always encode
	if err := lang.AddTranslationsForLocale(data, lang.SystemLocale()); err != nil {
		fyne.LogError("The file dialog keeps the system's language", err)
	}
}
