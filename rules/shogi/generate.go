package shogi

import "sakiyomi/rules"

// danger finds, in one pass over the few pieces that could matter, those that check
// the side to move, those alone between its king and a slider, and where the king can go.
func (p *position) danger() (checkers, pinned, escapes bitboard) {
	us, kingAt := p.toMove, p.kings[p.toMove]
	if kingAt == noSquare {
		return checkers, pinned, escapes
	}
	escapes = reach[king][kingAt].and(p.game.board).minus(p.bySide[us])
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
	return checkers, pinned, escapes
}

func (p *position) AppendMoves(buf []rules.Move) []rules.Move {
	if free := buf[len(buf):cap(buf)]; len(free) >= rules.MaxMoves {
		return buf[:len(buf)+p.generate((*moveList)(free))]
	}
	var list moveList
	return append(buf, list[:p.generate(&list)]...)
}

// generate lists the legal moves and returns their number. Each stage takes a set of
// targets, which is all that changes to answer a check or to ask for captures alone.
func (p *position) generate(list *moveList) int {
	us := p.toMove
	checkers, pinned, escapes := p.danger()
	n := list.add(0, boardMove(p.kings[us], 0), escapes)
	ours := p.bySide[us]
	targets := p.game.board.minus(ours)
	if !checkers.empty() {
		if !checkers.rest().empty() {
			return n
		}
		targets = between(p.kings[us], checkers.first()).or(checkers)
	}
	free := ours.minus(pinned)
	pawns := p.byGait[pawn].and(free).and(p.game.alive[us][pawn])
	steppers := p.byGait[knight].or(p.byGait[silver]).minus(p.game.approach[us]).or(p.byGait[gold]).and(free)
	others := ours.minus(pawns).minus(steppers).minus(p.byGait[king])
	n = p.addPawnMoves(list, n, pawns, targets)
	n = p.addSteps(list, n, steppers, targets)
	n = p.addOtherMoves(list, n, others, pinned, targets)
	if p.hands[us] != (hand{}) {
		n = p.addDrops(list, n, targets.minus(p.occupied()))
	}
	return n
}

// addPawnMoves advances pawns that are not pinned, all at once.
func (p *position) addPawnMoves(list *moveList, n int, pawns, targets bitboard) int {
	us := p.toMove
	ahead, first := bitboard{pawns.lo >> 1, pawns.hi >> 1}, boardMove(1, 0)
	if us == rules.Second {
		ahead, first = bitboard{pawns.lo << 1, pawns.hi << 1}, -boardMove(1, 0)
	}
	ahead = ahead.and(targets)
	n = list.addParallel(n, first+promotes, ahead.and(p.game.zone[us]))
	return list.addParallel(n, first, ahead.and(p.game.alive[us][pawn]))
}

// addSteps is the short way for most pieces: those that do not slide, are not pinned and cannot promote now.
func (p *position) addSteps(list *moveList, n int, movers, targets bitboard) int {
	for ; !movers.empty(); movers = movers.rest() {
		from := movers.first()
		n = list.add(n, boardMove(from, 0), reach[p.board[from]%pieces][from].and(targets))
	}
	return n
}

func (p *position) addOtherMoves(list *moveList, n int, movers, pinned, targets bitboard) int {
	us := p.toMove
	for ; !movers.empty(); movers = movers.rest() {
		from := movers.first()
		pc := p.board[from]
		to := attacks(pc, from, p.occupied()).and(targets)
		if pinned.has(from) {
			to = to.and(rays[p.kings[us]][bearings[p.kings[us]][from]])
		}
		if zone := p.game.zone[us]; zone.meets(to.or(only[from])) && pc.kind().promotable() {
			promoting := to
			if !zone.has(from) {
				promoting = to.and(zone)
			}
			n = list.add(n, boardMove(from, 0)|promotes, promoting)
			to = to.and(p.game.alive[us][pc.kind()])
		}
		n = list.add(n, boardMove(from, 0), to)
	}
	return n
}

func (p *position) addDrops(list *moveList, n int, targets bitboard) int {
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
		n = list.add(n, dropMove(k, 0), to)
	}
	return n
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
	_, pinned, escapes := after.danger()
	if !escapes.empty() {
		return false
	}
	// A piece that is pinned cannot take: the pawn now shields the only line that leads to it.
	takers := after.attackers(sq, after.toMove, after.occupied())
	return takers.minus(after.byGait[king]).minus(pinned).empty()
}
