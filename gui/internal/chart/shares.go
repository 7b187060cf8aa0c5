package chart

import (
	"fmt"

	"fyne.io/fyne/v2"

	"sakiyomi/gui/internal/paint"
)

// Share is a part of 1, known within a margin.
type Share struct {
	Label         string
	Share, Margin float64
	// Score chooses its colour: that of a win, a draw or a loss.
	Score float64
}

// Shares is a chart of bars, each with its figure and the whiskers of its margin.
type Shares struct {
	*paint.Surface
	rows []Share
}

// NewShares returns one with room for so many.
func NewShares(rows int) *Shares {
	s := &Shares{}
	s.Surface = paint.NewSurface(fyne.NewSize(240, float32(rows)*rowHeight), s.draw)
	return s
}

// Set shows other shares.
func (s *Shares) Set(rows ...Share) {
	s.rows = rows
	s.Refresh()
}

func (s *Shares) draw(p *paint.Painter) {
	const margin, labels, figures = 8, 132, 84
	for n, row := range s.rows {
		font, y := paint.Font{Size: 14, Colour: p.Colours.Text}, float32(n)*rowHeight
		p.Text(row.Label, paint.Box{X: margin, Y: y, W: labels, H: rowHeight}, font.Shrunk(row.Label, labels, 8))
		font.Align = fyne.TextAlignTrailing
		figure := paint.Box{X: p.Size.Width - margin - figures, Y: y, W: figures, H: rowHeight}
		p.Text(fmt.Sprintf("%.0f%% ± %.0f", 100*row.Share, 100*row.Margin), figure, font)

		track := paint.Box{X: labels + 2*margin, Y: y + 6, W: figure.X - labels - 2*margin, H: rowHeight - 12}
		at := func(share float64) float32 { return track.X + track.W*float32(min(max(share, 0), 1)) }
		p.Rect(track, paint.Shape{Fill: p.Colours.Raised})
		if bar := (paint.Box{X: track.X, Y: track.Y, W: at(row.Share) - track.X, H: track.H}); bar.W >= 1 {
			p.Rect(bar, paint.Shape{Fill: colourOf(p, row.Score)})
		}
		low, high, ink := at(row.Share-row.Margin), at(row.Share+row.Margin), paint.Shape{Fill: p.Colours.Text}
		p.Rect(paint.Box{X: low, Y: y + rowHeight/2 - 0.5, W: high - low, H: 1}, ink)
		for _, x := range []float32{low, high} {
			p.Rect(paint.Around(fyne.NewPos(x, y+rowHeight/2), 1, 8), ink)
		}
	}
}
