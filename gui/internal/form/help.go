package form

import (
	"fyne.io/fyne/v2"

	"sakiyomi/gui/internal/parts"
)

// Key is a line of the list of keys.
type Key struct{ Keys, Effect string }

// Keys lists what the keys do.
func (f *Forms) Keys(keys []Key) {
	list := rows()
	for _, key := range keys {
		list.Add(parts.Pad(parts.Heading(key.Keys), 0, -5))
		list.Add(parts.Pad(parts.Paragraph(key.Effect), 0, -5))
	}
	f.show("Keys", fyne.NewSize(560, 680), parts.Pad(list, 0, 5), nil)
}

// About says what the app is and where it keeps things.
func (f *Forms) About() {
	text := parts.Paragraph("Sakiyomi " + fyne.CurrentApp().Metadata().Version + ", for playing and studying grid games. MIT licence.\n\n" +
		"Japanese text and the shogi pieces use Noto CJK fonts, © Adobe, under the SIL Open Font License 1.1.\n\n" +
		"Games and settings are in " + f.Control.Home())
	text.Selectable = true
	f.show("About Sakiyomi", fyne.NewSize(520, 320), text, nil)
}
