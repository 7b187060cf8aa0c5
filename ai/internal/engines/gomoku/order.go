package gomoku

import (
	"sync"

	"sakiyomi/ai/internal/engines/gomoku/board"
)

// traits are what the search knows of a shape.
type traits struct {
	// worth is how promising a move on it is, for its owner or as a defence.
	worth int16
	// strongest and second are its best two patterns.
	strongest, second board.Pattern
}

var traitTable = sync.OnceValue(func() *[1 << 16]traits {
	worths := [board.Five + 1]int{
		board.One: 1, board.OpenOne: 3, board.Two: 6, board.OpenTwo: 14, board.WideTwo: 17, board.WidestTwo: 20,
		board.Three: 20, board.OpenThree: 42, board.WideThree: 50, board.Four: 42, board.OpenFour: 200, board.Five: 1000,
	}
	return board.Tabulate(func(p [board.Axes]board.Pattern) traits {
		// Two patterns together are worth more than both apart.
		worth := worths[p[0]] + worths[p[1]] + worths[p[2]] + worths[p[3]] + min(worths[p[0]], 50)*min(worths[p[1]], 50)/32
		return traits{int16(worth), p[0], p[1]}
	})
})

const patterns = 16

// merits are kept for each side's cells, and for the best patterns of the mover and of the opponent on any cell.
type merits struct {
	cells  [2][board.Cells]merit
	shapes [patterns][patterns][patterns][patterns]merit
}

// meritsOf returns those of a move, and what its shapes are worth.
func (w *worker) meritsOf(c board.Cell) (byCell, byShape *merit, worth int) {
	us, shapes := w.board.ToMove()&1, w.board.Shapes(c)
	own, foe := w.traits[shapes.Of(us)], w.traits[shapes.Of(us^1)]
	byShape = &w.merits.shapes[own.strongest%patterns][own.second%patterns][foe.strongest%patterns][foe.second%patterns]
	return &w.merits.cells[us][c%board.Cells], byShape, 3*int(own.worth) + 2*int(foe.worth)
}

func (w *worker) priority(c board.Cell) int {
	byCell, byShape, worth := w.meritsOf(c)
	return 32*worth + int(*byCell) + int(*byShape)
}

// learn notes that a move refuted the opponent's, after others had failed to.
func (w *worker) learn(n *node, refutation board.Cell, failed []board.Cell) {
	credit := func(c board.Cell, bonus int) {
		byCell, byShape, _ := w.meritsOf(c)
		byCell.Adjust(bonus)
		byShape.Adjust(bonus / 4)
	}
	bonus := min(80*n.Depth, 1200)
	w.frames[n.Ply].killer = refutation
	credit(refutation, bonus)
	for _, c := range failed {
		credit(c, -bonus/2)
	}
}

// livelyCells returns those that share an open stretch with a stone.
func (w *worker) livelyCells() (cells board.Set) {
	for force := board.Lively; force <= board.Completing; force++ {
		cells.Join(w.board.Moves(0, force))
		cells.Join(w.board.Moves(1, force))
	}
	return cells
}

// A queue yields moves by priority. Picking one at a time beats sorting, because most are left early.
type queue struct {
	length int
	// entries have the cell in their low bits.
	entries [board.Cells]int32
}

// listMoves fills the frame's queue with the moves to search, but for one that has been tried.
func (w *worker) listMoves(n *node, tried board.Cell) {
	const killerBonus = 6000
	f := &w.frames[n.Ply]
	var cells board.Set
	if n.threatened {
		cells = w.board.Defences()
		cells.Join(w.board.Moves(w.board.ToMove(), board.Forcing))
	} else {
		cells = w.livelyCells()
	}
	length := 0
	for c := range cells.All() {
		if c == tried {
			continue
		}
		priority := w.priority(c)
		if c == f.killer {
			priority += killerBonus
		}
		f.queue.entries[length%board.Cells] = int32(priority*board.Cells + int(c))
		length++
	}
	f.queue.length = length
}

// next returns NoCell when there are no more.
func (q *queue) next() board.Cell {
	if q.length == 0 {
		return board.NoCell
	}
	entries := q.entries[:q.length]
	q.length--
	best := entries[q.length]
	for i, e := range entries[:q.length] {
		entries[i], best = min(e, best), max(e, best)
	}
	return board.Cell(best & (board.Cells - 1))
}
