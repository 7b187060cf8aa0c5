package shogi

import (
	"slices"

	"sakiyomi/rules"
)

// AppendChecks appends the legal moves that check. It is fastest with room for [rules.MaxMoves].
func (p *Position) AppendChecks(buf []rules.Move) []rules.Move {
	if p.kings[p.toMove.Other()] == NoSquare {
		return buf
	}
	buf = slices.Grow(buf, rules.MaxMoves)
	list := (*moveList)(buf[len(buf):cap(buf)])
	for _, m := range list[:p.generateLikelyChecks(list)] {
		if p.GivesCheck(Move(m)) {
			buf = append(buf, m)
		}
	}
	return buf
}

// generateLikelyChecks lists legal moves among which are all the checks, and returns their number.
func (p *Position) generateLikelyChecks(list *moveList) (n int) {
	checkers, pinned, escapes := p.danger()
	if !checkers.Empty() {
		return p.generate(list)
	}
	us, them := p.toMove, p.toMove.Other()
	ours, target := p.bySide[us], p.kings[them]
	// A piece checks from where the king, moving like it, could go.
	checking := func(k Kind) Bitboard { return reach[target][k.Of(them)] }
	sliders := p.sliders().And(ours)
	for b := ours; !b.Empty(); b = b.Rest() {
		from := b.First()
		pc := p.board[from]
		ends := checking(pc.Kind())
		if pc.Kind().Promotable() {
			ends = ends.Or(checking(pc.Kind().Promoted()))
		}
		if mayUncover := rays[from][bearings[target][from]].Meets(sliders); mayUncover {
			ends = p.game.board
		}
		switch {
		case !ends.Meets(reach[from][pc]):
		case pc.Kind() == King:
			n = list.add(n, BoardMove(from, 0), escapes)
		default:
			n = p.addOtherMoves(list, n, only[from], pinned, ends.And(p.game.board).Minus(ours))
		}
	}
	for k := Pawn; k <= Gold; k++ {
		if p.hands[us][k] > 0 {
			n = list.add(n, DropMove(k, 0), p.Drops(k, checking(k).Minus(p.Occupied())))
		}
	}
	return n
}
