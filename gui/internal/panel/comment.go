package panel

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"sakiyomi/gui/internal/parts"
	"sakiyomi/history"
)

// Comment shows the comment on the current move and, at the start, the facts about the game.
type Comment struct {
	// Card is the widget. It hides when there is nothing to say.
	Card   fyne.CanvasObject
	text   *parts.Prose
	scroll *container.Scroll
}

// NewComment returns the card.
func NewComment() *Comment {
	c := &Comment{text: parts.Paragraph("")}
	c.scroll = container.NewVScroll(c.text)
	c.Card = parts.Card(parts.AtLeast(0, 104, c.scroll))
	return c
}

// Update shows the text for the record's cursor.
func (c *Comment) Update(r *history.Record) {
	const longest = 5000 // laying out more takes long, and the comment editor shows it all
	var lines []string
	if r.Cursor() == r.Root() {
		lines = append(lines, r.Title)
		for _, header := range r.Headers {
			lines = append(lines, header.Key+": "+header.Value)
		}
	}
	text := strings.TrimSpace(strings.Join(append(lines, r.Cursor().Comment), "\n"))
	if runes := []rune(text); len(runes) > longest {
		text = string(runes[:longest]) + "…"
	}
	if !c.text.Says(text) {
		c.text.SetText(text)
		c.scroll.ScrollToTop()
	}
	parts.Show(c.Card, text != "")
}
