package gomoku

import (
	"sakiyomi/ai/internal/engines/gomoku/board"
	"sakiyomi/ai/internal/search"
)

// This file looks for a win by continuous fours, each of which leaves the opponent one answer.

// maxFours bounds such a line, since many fours that lead nowhere can be played in any order.
const maxFours = 12

// winByFours returns the score of such a win for the side to move, or 0. Neither side may have a five to make.
// Each four after the first must build on the last, which is NoCell at the start.
func (w *worker) winByFours(ply int, last board.Cell, fours int) score {
	b := &w.board
	us := b.ToMove() & 1
	if winning := b.Moves(us, board.Winning); !winning.Empty() {
		w.frames[ply].line.End(winning.First())
		return search.WinAt(ply + 3)
	}
	if fours >= maxFours || ply+2 >= maxPly || w.Stopped {
		return 0
	}
	cells := *b.Moves(us, board.Forcing)
	for c := range cells.All() {
		// Without a second pattern of three stones, no further four can use this one.
		if w.traits[b.Shapes(c).Of(us)].second < board.Three || last != board.NoCell && !board.InLine(last, c) {
			continue
		}
		if s := w.playFour(ply, c, fours); s != 0 {
			return s
		}
	}
	return 0
}

// playFour plays a four and its answer, and goes on.
func (w *worker) playFour(ply int, c board.Cell, fours int) (s score) {
	b := &w.board
	us := b.ToMove()
	beforeFour := b.Play(c)
	answer := b.Moves(us, board.Completing).First()
	beforeAnswer := b.Play(answer)
	w.Count()
	w.Count()
	// An answer that makes a four must be met by a block that makes one too.
	switch counters := b.Moves(us.Other(), board.Completing); {
	case counters.Empty():
		s = w.winByFours(ply+2, c, fours+1)
	case counters.Count() > 1:
	case b.Moves(us, board.Winning).Has(counters.First()):
		w.frames[ply+2].line.End(counters.First())
		s = search.WinAt(ply + 5)
	case b.Moves(us, board.Forcing).Has(counters.First()) && ply+4 < maxPly:
		s = w.playFour(ply+2, counters.First(), fours+1)
	}
	b.Undo(beforeAnswer)
	b.Undo(beforeFour)
	if s != 0 {
		w.extendLine(ply+1, answer)
		w.extendLine(ply, c)
	}
	return s
}
