package parts

import (
	"fyne.io/fyne/v2"

	"sakiyomi/gui/internal/board"
	"sakiyomi/gui/internal/paint"
	"sakiyomi/history"
	"sakiyomi/rules"
)

// Thumbnail is a small still board.
type Thumbnail struct {
	*paint.Surface
	model board.Model
}

// NewThumbnail returns an empty thumbnail.
func NewThumbnail(size float32) *Thumbnail {
	t := &Thumbnail{}
	t.Surface = paint.NewSurface(fyne.NewSquareSize(size), func(p *paint.Painter) {
		if t.model.Scene.Cols > 0 {
			board.Draw(p, t.model)
		}
	})
	return t
}

// Set shows a scene, or nothing for the zero scene.
func (t *Thumbnail) Set(scene rules.Scene, style board.Style) {
	style.Bare = true
	t.model = board.Model{Scene: scene, Style: style}
	t.Refresh()
}

// SampleOf returns a scene that shows what a game looks like.
func SampleOf(game rules.Game) rules.Scene {
	pos := history.NewPosition(game.Start())
	_ = pos.PlayText(game.Info().Sample) // the conformance tests check every sample
	return pos.State().Scene()
}
