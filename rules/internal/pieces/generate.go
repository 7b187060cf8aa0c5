package pieces

import "sakiyomi/rules"

func (p *position) AppendMoves(buf []rules.Move) []rules.Move {
	if p.goal().Over() {
		return buf
	}
	if all := p.generate(buf); len(all)-len(buf) <= rules.MaxMoves {
		return all
	}
	return buf
}

// generate appends the moves that would be legal if nobody had reached a goal.
func (p *position) generate(buf []rules.Move) []rules.Move {
	guard := p.guard()
	buf = p.appendBoardMoves(buf, p.game.board, &guard)
	for _, l := range p.game.holdable {
		if p.hands[p.toMove][l] > 0 {
			buf = appendEach(buf, dropMove(l, 0), p.landings(l, &guard))
		}
	}
	return buf
}

// appendBoardMoves appends those that end on the given squares.
func (p *position) appendBoardMoves(buf []rules.Move, ends squares, guard *guard) []rules.Move {
	for own := p.bySide[p.toMove]; !own.empty(); own = own.withoutFirst() {
		from := own.first()
		m, targets := p.game.movers[p.board[from]], p.targets(from, guard).and(ends)
		if promotions := m.promotions(from, targets); !promotions.empty() {
			buf = appendEach(buf, boardMove(from, 0)|promotes, promotions)
			targets = targets.minus(promotions.minus(m.stays))
		}
		buf = appendEach(buf, boardMove(from, 0), targets)
	}
	return buf
}

// appendEach completes a move with each target.
func appendEach(buf []rules.Move, m move, targets squares) []rules.Move {
	for ; !targets.empty(); targets = targets.withoutFirst() {
		buf = append(buf, rules.Move(m|move(targets.first())))
	}
	return buf
}

func (p *position) canMove() bool {
	guard := p.guard()
	for own := p.bySide[p.toMove]; !own.empty(); own = own.withoutFirst() {
		if !p.targets(own.first(), &guard).empty() {
			return true
		}
	}
	for _, l := range p.game.holdable {
		if p.hands[p.toMove][l] > 0 && !p.landings(l, &guard).empty() {
			return true
		}
	}
	return false
}

// A guard holds what the safety of the mover's king asks of a move.
type guard struct {
	// king is noSquare if there is none to keep safe.
	king square
	// attacked is where the king may not go, and answers is where any other piece may.
	attacked, answers squares
	pinned            squares
}

func (p *position) guard() guard {
	if p.game.King == 0 {
		return p.guardOf(noSquare)
	}
	return p.guardOf(p.royals[p.toMove])
}

// guardOf treats the mover's piece on a square as a king.
func (p *position) guardOf(king square) guard {
	g := p.game
	if king == noSquare {
		return guard{king: noSquare, answers: g.board}
	}
	var attacked, pinned squares
	answers, others := g.board, p.occupied().minus(king.set())
	for enemies := p.bySide[p.toMove.Other()]; !enemies.empty(); enemies = enemies.withoutFirst() {
		from := enemies.first()
		captures := &g.movers[p.board[from]].captures
		if attacked = attacked.or(captures.leaps[from]); captures.leaps[from].has(king) {
			answers = answers.and(from.set())
		}
		for _, d := range captures.slides {
			if attacked = attacked.or(g.slide(from, d, others)); !g.rays[from][d].has(king) {
				continue
			}
			way := g.rays[from][d].minus(g.rays[king][d])
			switch shields := way.and(others); shields.count() {
			case 0:
				answers = answers.and(way.or(from.set()))
			case 1:
				pinned = pinned.or(shields)
			}
		}
	}
	return guard{king, attacked, answers, pinned}
}

// targets returns where the piece on a square may go.
func (p *position) targets(from square, guard *guard) squares {
	targets := p.freeTargets(from, p.occupied())
	switch {
	case from == guard.king:
		return targets.minus(guard.attacked)
	case guard.pinned.has(from):
		for d, ray := range &p.game.rays[guard.king] {
			if ray.has(from) {
				targets = targets.and(p.game.slide(guard.king, direction(d), p.occupied().minus(from.set())))
			}
		}
	}
	return targets.and(guard.answers)
}

// freeTargets is targets without a thought for the king, and with only the blockers stopping slides.
func (p *position) freeTargets(from square, blockers squares) squares {
	pc := p.board[from]
	m := p.game.movers[pc]
	reached := p.game.reach(&m.captures, from, blockers)
	if !m.divergent {
		return reached.minus(p.bySide[pc.side()])
	}
	return reached.and(p.bySide[pc.side().Other()]).or(p.game.reach(&m.moves, from, blockers).minus(p.occupied()))
}

// landings returns where a piece in the mover's hand may be dropped.
func (p *position) landings(l Letter, guard *guard) squares {
	g, us := p.game, p.toMove
	open := g.movers[l.of(us)].landings.and(guard.answers).minus(p.occupied())
	if l != g.Pawn {
		return open
	}
	open = open.minus(p.pawnFiles())
	king := p.royals[us.Other()]
	if g.King == 0 || king == noSquare {
		return open
	}
	// The other side's pawn, from the king's square, reaches the squares from which ours would check.
	checks := g.reach(&g.movers[l.of(us.Other())].captures, king, p.occupied()).and(open)
	for ; !checks.empty(); checks = checks.withoutFirst() {
		after := *p
		if after.Play(rules.Move(dropMove(l, checks.first()))); !after.canMove() {
			open = open.minus(checks.first().set())
		}
	}
	return open
}

// pawnFiles returns the files on which the mover has an unpromoted pawn.
func (p *position) pawnFiles() (files squares) {
	for pawns := p.pawns.and(p.bySide[p.toMove]); !pawns.empty(); pawns = pawns.withoutFirst() {
		files = files.or(p.game.files[pawns.first()])
	}
	return files
}

// threatened reports whether a side has a king or a lion that the other side attacks.
func (p *position) threatened(s rules.Side) bool {
	return !p.attackers(s.Other(), p.royals[s], p.occupied()).empty()
}

// attackers returns the pieces of a side that could capture on a square, if only the occupied squares had pieces.
func (p *position) attackers(s rules.Side, on square, occupied squares) (found squares) {
	target := on.set()
	for own := p.bySide[s].and(occupied); !own.empty(); own = own.withoutFirst() {
		from := own.first()
		captures := &p.game.movers[p.board[from]].captures
		if captures.span[from].meets(target) && p.game.reach(captures, from, occupied).meets(target) {
			found = found.or(from.set())
		}
	}
	return found
}
