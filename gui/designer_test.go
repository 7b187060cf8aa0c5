package gui

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"sakiyomi/gui/internal/paint"
	"sakiyomi/rules"
)

// mark clicks a square of the diagram of moves, which is the view's tallest panel.
func (s session) mark(col, row int) {
	diagram := slices.MaxFunc(find[*paint.Panel](s), func(a, b *paint.Panel) int {
		return int(a.Size().Height - b.Size().Height)
	})
	side := min(diagram.Size().Width, diagram.Size().Height) / 7
	middle := fyne.NewPos(diagram.Size().Width/2, 3.5*side)
	diagram.Tapped(&fyne.PointEvent{Position: middle.AddXY(float32(col)*side, -float32(row)*side)})
}

func TestAGameOfPiecesIsDesignedByClicksAndPlayed(t *testing.T) {
	s := newSession(t, "hexapawn", "")
	s.run("Workshop")
	w := s.control.Workshop()
	s.choose("With no moves yet")
	s.drag(rules.InHand(rules.First, "X"), at(0, 0))
	if w.Game() != nil || !s.says("Start: the piece X has no moves") {
		t.Error("a piece without moves is not refused by name")
	}
	s.mark(1, 1)
	s.mark(0, 3)
	s.choose("Capture a piece")
	s.choose("Drop them on any empty square")
	const want = "pieces:start=ppx/3/XPP,P=mfWcfF,X=fRfF,lion=X,reach,drops=free"
	if got := s.field("The game's one line").Text; got != want {
		t.Fatalf("the line is %s", got)
	}
	s.tap("In a row")
	s.tap("Moving pieces")
	s.drag(at(0, 0), at(0, 2))
	if pos := w.Trial.Position(); pos.Game().Name() != want || !pos.Outcome().Over() {
		t.Errorf("the trial is at %v", pos.State())
	}
}
