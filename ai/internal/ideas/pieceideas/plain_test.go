package pieceideas_test

import (
	"slices"

	"sakiyomi/rules"
)

// A plain is a position seen only through its legal moves, its scene and its outcome.
type plain struct{ rules.State }

func (p plain) after(moves ...rules.Move) plain {
	next := p.Clone()
	for _, m := range moves {
		next.Play(m)
	}
	return plain{next}
}

func (p plain) passed() plain {
	next := p.Clone()
	next.(rules.Tactician).Pass()
	return plain{next}
}

func (p plain) moves() []rules.Move { return p.AppendMoves(nil) }
func (p plain) goals() rules.Goals  { return p.State.(rules.Tactician).Goals() }

func (p plain) at(c rules.Cell) rules.Piece {
	pieces := p.Scene().Pieces
	if i := slices.IndexFunc(pieces, func(piece rules.Piece) bool { return piece.Cell == c }); i >= 0 {
		return pieces[i]
	}
	return rules.Piece{}
}

// inDanger reports whether a side's king or lion is attacked.
func (p plain) inDanger(s rules.Side) bool {
	return slices.ContainsFunc(p.Scene().Danger, func(c rules.Cell) bool { return p.at(c).Side == s })
}

// movesTo returns the moves to a cell that neither give the lion away nor win on the far rank.
func (p plain) movesTo(c rules.Cell) []rules.Move {
	return slices.DeleteFunc(p.moves(), func(m rules.Move) bool {
		return p.Gesture(m).To.Cell != c || p.after(m).inDanger(p.ToMove()) ||
			p.after(m).Outcome().Reason == rules.FarRank
	})
}

// exchange returns what a move wins after the best of all series of captures on its square.
func (p plain) exchange(m rules.Move) int {
	gesture, next, worth := p.Gesture(m), p.after(m), p.State.(rules.Tactician).Worth
	won, lost := worth(p.at(gesture.To.Cell).Kind), 0
	if gesture.From.Area == rules.Board {
		won += worth(gesture.Choice) - worth(p.at(gesture.From.Cell).Kind)
	}
	for _, reply := range next.movesTo(gesture.To.Cell) {
		lost = max(lost, next.exchange(reply))
	}
	return won - lost
}

// threatens reports whether the piece on from, whose side has just moved, attacks a king on to or could take there.
func (p plain) threatens(from, to rules.Cell) bool {
	again := p.passed()
	return slices.Contains(p.Scene().Danger, to) || slices.ContainsFunc(again.movesTo(to), func(m rules.Move) bool {
		return again.Gesture(m).From.Cell == from
	})
}

// A goal is what counts as a win: any if it has no reason, and a mate only by checks.
type goal struct {
	side   rules.Side
	reason rules.Reason
}

// winsAfter is minimax over every move, with no table and no order.
func (p plain) winsAfter(m rules.Move, g goal, plies int) bool {
	defer p.Undo(m, p.Play(m))
	if g.reason == rules.Checkmate && p.ToMove() != g.side && !p.State.(rules.Checker).InCheck() {
		return false
	}
	if outcome := p.Outcome(); outcome.Over() {
		return outcome.Status == g.side.Wins() && (g.reason == "" || g.reason == outcome.Reason)
	}
	return p.wins(g, plies-1)
}

func (p plain) wins(g goal, plies int) bool {
	chooses := p.ToMove() == g.side
	if plies <= 0 {
		return false
	}
	moves := p.moves()
	if !chooses && g.reason == rules.FarRank {
		moves = slices.DeleteFunc(moves, func(m rules.Move) bool {
			return !p.after(m).Outcome().Over() && p.after(m).inDanger(p.ToMove())
		})
	}
	decides := func(m rules.Move) bool { return p.winsAfter(m, g, plies) == chooses }
	return len(moves) > 0 && slices.ContainsFunc(moves, decides) == chooses
}
