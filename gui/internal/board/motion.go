package board

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"sakiyomi/rules"
)

const motionTime = 240 * time.Millisecond

// motion plays the difference between two scenes. Falling, sliding, vanishing
// and being captured are all a piece that is somewhere else, or gone.
type motion struct {
	animation *fyne.Animation
	// left runs from 1 down to 0.
	left    float32
	origins map[int]point
	leaving []rules.Piece
}

func (m *motion) start(from, to rules.Scene, redraw func()) {
	m.left, m.origins = 1, map[int]point{}
	for _, p := range from.Pieces {
		if slices.ContainsFunc(to.Pieces, func(q rules.Piece) bool { return q.ID == p.ID && q.Side == p.Side }) {
			m.origins[p.ID] = pointOf(p.Cell)
		} else {
			m.leaving = append(m.leaving, p)
		}
	}
	for _, p := range to.Pieces {
		if _, stayed := m.origins[p.ID]; !stayed && to.Gravity != rules.NoDirection {
			m.origins[p.ID] = mouthOfLane(p.Cell, to)
		}
	}
	m.animation = fyne.NewAnimation(motionTime, func(done float32) {
		m.left = 1 - done
		redraw()
	})
	if to.Gravity != rules.NoDirection {
		m.animation.Curve = fyne.AnimationEaseIn // as things fall
	}
	m.animation.Start()
}

func (m *motion) stop() {
	if m.animation != nil {
		m.animation.Stop()
	}
	*m = motion{}
}

// mouthOfLane returns where a disc enters on its way to c.
func mouthOfLane(c rules.Cell, scene rules.Scene) point {
	switch scene.Gravity {
	case rules.Down:
		c.Row = scene.Rows - 1
	case rules.Up:
		c.Row = 0
	case rules.Left:
		c.Col = scene.Cols - 1
	default:
		c.Col = 0
	}
	return pointOf(c)
}

// place returns where a piece is now, and how solid. One that comes from nowhere fades in.
func (m *motion) place(p rules.Piece) (at point, opacity float32) {
	at = pointOf(p.Cell)
	origin, travels := m.origins[p.ID]
	if !travels {
		return at, 1 - m.left*m.left*0.6
	}
	return point{at.col + m.left*(origin.col-at.col), at.row + m.left*(origin.row-at.row)}, 1
}
