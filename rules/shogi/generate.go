package shogi

import (
	"math/bits"

	"sakiyomi/rules"
)

// danger is what the opponent's pieces do to the king of the side to move.
type danger struct {
	checkers bitboard
	// pinned holds each piece that stands alone between the king and a slider.
	pinned bitboard
	// escapes holds the squares to which the king can move.
	escapes bitboard
}

// danger finds checks, pins and the king's moves in one pass over the few pieces that could matter.
func (p *position) danger() danger {
	us, kingAt := p.toMove, p.kings[p.toMove]
	if kingAt == noSquare {
		return danger{}
	}
	var checkers, pinned bitboard
	escapes := reach[king][kingAt].and(p.game.board).minus(p.bySide[us])
	// The king shields nothing: it cannot retreat along the line of a check.
	occupied := p.occupied().minus(only[kingAt])
	for b := p.suspects(kingAt, us.Other()); !b.empty(); b = b.rest() {
		from := b.first()
		pc := p.board[from]
		reached := reach[pc][from]
		if reached.has(kingAt) {
			if shields := between(from, kingAt).and(occupied); shields.empty() {
				checkers = checkers.or(only[from])
			} else if shields.rest().empty() {
				pinned = pinned.or(shields)
			}
		}
		if reached.meets(escapes) {
			escapes = escapes.minus(attacks(pc, from, occupied))
		}
	}
	return danger{checkers, pinned, escapes}
}

// AppendMoves generates legal moves only. Board moves and drops each take a set
// of targets, which is all that answering a check, or asking for captures, changes.
func (p *position) AppendMoves(buf []rules.Move) []rules.Move {
	us, danger := p.toMove, p.danger()
	buf = appendEach(buf, boardMove(p.kings[us], 0), danger.escapes)
	targets := p.game.board.minus(p.bySide[us])
	if !danger.checkers.empty() {
		if !danger.checkers.rest().empty() {
			return buf
		}
		targets = between(p.kings[us], danger.checkers.first()).or(danger.checkers)
	}
	pawns := p.byGait[pawn].and(p.bySide[us]).minus(danger.pinned)
	buf = p.appendPawnMoves(buf, pawns, targets)
	buf = p.appendPieceMoves(buf, p.bySide[us].minus(pawns).minus(p.byGait[king]), danger.pinned, targets)
	if p.hands[us] != (hand{}) {
		buf = p.appendDrops(buf, targets.minus(p.occupied()))
	}
	return buf
}

// appendEach appends m, which lacks its destination, once for each target.
func appendEach(buf []rules.Move, m move, targets bitboard) []rules.Move {
	for word := targets.lo; word != 0; word &= word - 1 {
		buf = append(buf, rules.Move(m)+rules.Move(bits.TrailingZeros64(word)))
	}
	for word := targets.hi; word != 0; word &= word - 1 {
		buf = append(buf, rules.Move(m)+hiStart+rules.Move(bits.TrailingZeros64(word)))
	}
	return buf
}

// appendPawnMoves advances pawns that are not pinned, all at once.
func (p *position) appendPawnMoves(buf []rules.Move, pawns, targets bitboard) []rules.Move {
	us := p.toMove
	ahead, back := bitboard{pawns.lo >> 1, pawns.hi >> 1}, 1
	if us == rules.Second {
		ahead, back = bitboard{pawns.lo << 1, pawns.hi << 1}, -1
	}
	ahead = ahead.and(targets)
	for b := ahead.and(p.game.zone[us]); !b.empty(); b = b.rest() {
		to := b.first()
		buf = append(buf, rules.Move(boardMove(to+square(back), to)|promotes))
	}
	for b := ahead.and(p.game.alive[us][pawn]); !b.empty(); b = b.rest() {
		to := b.first()
		buf = append(buf, rules.Move(boardMove(to+square(back), to)))
	}
	return buf
}

func (p *position) appendPieceMoves(buf []rules.Move, movers, pinned, targets bitboard) []rules.Move {
	us, occupied := p.toMove, p.occupied()
	zone, alive := p.game.zone[us], &p.game.alive[us]
	for ; !movers.empty(); movers = movers.rest() {
		from := movers.first()
		pc := p.board[from]
		to := reach[pc][from].and(targets)
		if to.empty() {
			continue
		}
		if pc.kind().slides() {
			to = to.and(attacks(pc, from, occupied))
		}
		if pinned.has(from) {
			to = to.and(rays[p.kings[us]][bearings[p.kings[us]][from]])
		}
		if zone.meets(to.or(only[from])) && pc.kind().promotable() {
			promoting := to
			if !zone.has(from) {
				promoting = to.and(zone)
			}
			buf = appendEach(buf, boardMove(from, 0)|promotes, promoting)
			to = to.and(alive[pc.kind()])
		}
		buf = appendEach(buf, boardMove(from, 0), to)
	}
	return buf
}

func (p *position) appendDrops(buf []rules.Move, targets bitboard) []rules.Move {
	us := p.toMove
	for k := pawn; k <= gold; k++ {
		if p.hands[us][k] == 0 {
			continue
		}
		to := targets.and(p.game.alive[us][k])
		if k == pawn {
			to = to.and(p.pawnlessFiles(us))
			if check := to.and(p.frontOfKing(us.Other())); !check.empty() && p.pawnDropMates(check.first()) {
				to = to.minus(check)
			}
		}
		buf = appendEach(buf, dropMove(k, 0), to)
	}
	return buf
}

func (p *position) pawnlessFiles(s rules.Side) bitboard {
	return p.byGait[pawn].and(p.bySide[s]).emptyFiles()
}

// frontOfKing returns the square from which a pawn would check s, if there is one.
func (p *position) frontOfKing(s rules.Side) bitboard {
	if p.kings[s] == noSquare {
		return bitboard{}
	}
	return reach[pawn.of(s)][p.kings[s]]
}

// pawnDropMates reports whether a pawn dropped on sq, in front of the opponent's king, would mate.
func (p *position) pawnDropMates(sq square) bool {
	if p.attackers(sq, p.toMove, p.occupied()).empty() {
		return false // the king takes it
	}
	after := *p
	after.Play(rules.Move(dropMove(pawn, sq)))
	danger := after.danger()
	if !danger.escapes.empty() {
		return false
	}
	// A piece that is pinned cannot take: the pawn now shields the only line that leads to it.
	takers := after.attackers(sq, after.toMove, after.occupied())
	return takers.minus(after.byGait[king]).minus(danger.pinned).empty()
}
