package board

import (
	"fyne.io/fyne/v2"

	"sakiyomi/gui/internal/look"
	"sakiyomi/gui/internal/paint"
	"sakiyomi/rules"
)

// stoneSize is the part of a cell that a stone takes.
const stoneSize = 0.92

// isLarge reports whether a board of marks has so many cells that it is drawn as go is: with stones, on thin lines.
func isLarge(scene *rules.Scene) bool {
	const smallBoard = 64
	return scene.Look == rules.Marks && scene.Cols*scene.Rows > smallBoard
}

// drawLattice draws lines that cross in the middle of each cell.
func (v view) drawLattice() {
	v.Rect(v.grid, paint.Shape{Fill: v.Colours.Hole})
	ink, half := paint.Shape{Fill: look.Mix(v.Colours.Hole, v.Colours.Muted, 0.42)}, float32(int(v.cell/2))
	lines := paint.Box{X: v.grid.X + half, Y: v.grid.Y + half, W: v.grid.W - v.cell + 1, H: v.grid.H - v.cell + 1}
	for col := range v.Scene.Cols {
		v.Rect(paint.Box{X: lines.X + float32(col)*v.cell, Y: lines.Y, W: 1, H: lines.H}, ink)
	}
	for row := range v.Scene.Rows {
		v.Rect(paint.Box{X: lines.X, Y: lines.Y + float32(row)*v.cell, W: lines.W, H: 1}, ink)
	}
	ink.Radius = paint.Round
	for _, col := range starLines(v.Scene.Cols) {
		for _, row := range starLines(v.Scene.Rows) {
			star := fyne.NewPos(lines.X+float32(col)*v.cell+0.5, lines.Y+float32(row)*v.cell+0.5)
			v.Rect(paint.Around(star, max(3, 0.2*v.cell), max(3, 0.2*v.cell)), ink)
		}
	}
	for _, c := range v.Scene.Blocked {
		v.Rect(v.cellBox(c), paint.Shape{Fill: v.Colours.Frame})
	}
}

// starLines returns those of so many that have star points, by which the eye finds its place.
func starLines(count int) []int {
	const least, inset = 11, 3
	var lines []int
	if count >= least {
		lines = []int{inset, count - 1 - inset}
	}
	if count%2 == 1 {
		lines = append(lines, count/2)
	}
	return lines
}
