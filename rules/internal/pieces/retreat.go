package pieces

import "sakiyomi/rules"

// A retreat finds the entries from which the first player's move led to a position.
type retreat struct {
	*index
	position *position
	// section is that of the position with the first player to move, or nil.
	section *section
	// board is the position's, but for the squares of the move that is being taken back.
	board [maxSquares]piece
	// taken holds the squares of the pieces that are not royal.
	taken    squares
	handRank int
	// victims lists what the move may have captured.
	victims []victim
}

// A victim is a piece of the second player's, with the rank of the hands before its capture.
type victim struct {
	piece    piece
	handRank int
}

func (r *retreat) appendSources(buf []int, p *position) []int {
	g := r.game
	r.position = p
	us, them := p.royals[rules.First], p.royals[rules.Second]
	r.section = r.byThrones[p.throne(rules.First)][p.throne(rules.Second)]
	r.board, r.taken, r.handRank = p.board, p.occupied().minus(us.set()).minus(them.set()), p.handRank()
	r.listVictims()

	// In an entry no piece attacks their royal one by a leap, so any that does now has just moved.
	moved := p.bySide[rules.First]
	for own := moved; !own.empty(); own = own.withoutFirst() {
		if sq := own.first(); g.movers[p.board[sq]].captures.leaps[sq].has(them) {
			moved = moved.and(sq.set())
		}
	}
	if r.section == nil {
		moved = moved.and(us.set())
	}
	for ; !moved.empty(); moved = moved.withoutFirst() {
		to := moved.first()
		pc := p.board[to]
		m := g.movers[pc.unpromoted()]
		switch everywhere := g.board; {
		case pc.isPromoted():
			buf = r.appendMoves(buf, pc, to, everywhere)
			buf = r.appendMoves(buf, pc.unpromoted(), to, m.promotions(to, everywhere))
		case m.stays.has(to):
			buf = r.appendMoves(buf, pc, to, everywhere)
		default:
			buf = r.appendMoves(buf, pc, to, everywhere.minus(m.promotions(to, everywhere)))
		}
		if r.mayHaveDropped(pc, to) {
			buf = appendEntry(buf, r.section.number(&r.board, r.taken.minus(to.set()), r.handRankWith(pc, +1)))
		}
		r.board[to] = pc
	}
	return buf
}

func (r *retreat) listVictims() {
	r.victims = r.victims[:0]
	for _, pc := range r.stock.forms {
		switch {
		case pc.side() == rules.First:
		case r.game.Drops == NoDrops:
			r.victims = append(r.victims, victim{pc, 0})
		case r.position.hands[rules.First][pc.letter()] > 0:
			r.victims = append(r.victims, victim{pc, r.handRankWith(pc, -1)})
		}
	}
}

// handRankWith is the rank of the hands if the first player held more of a piece.
func (r *retreat) handRankWith(pc piece, more int) int {
	held := &r.position.hands[rules.First][pc.letter()]
	*held += uint8(more)
	rank := r.position.handRank()
	*held -= uint8(more)
	return rank
}

// appendMoves takes back the moves of a piece from some squares. The other side's piece has them in reverse.
func (r *retreat) appendMoves(buf []int, pc piece, to square, allowed squares) []int {
	g, p := r.game, r.position
	reverse, occupied, them := g.movers[pc^piece(rules.Second)], p.occupied(), p.royals[rules.Second]
	if allowed = allowed.minus(occupied); them != noSquare {
		allowed = allowed.minus(reverse.captures.leaps[them])
	}
	quiet := g.reach(&reverse.moves, to, occupied).and(allowed)
	capturing := quiet
	if reverse.divergent {
		capturing = g.reach(&reverse.captures, to, occupied).and(allowed)
	}
	for origins := quiet.or(capturing); !origins.empty(); origins = origins.withoutFirst() {
		from := origins.first()
		section, taken := r.section, r.taken.minus(to.set())
		if to != p.royals[rules.First] {
			r.board[from], taken = pc, taken.or(from.set())
		} else if section = r.byThrones[throneOf(pc, from)][p.throne(rules.Second)]; section == nil {
			continue
		}
		if quiet.has(from) {
			buf = appendEntry(buf, section.number(&r.board, taken, r.handRank))
		}
		if capturing.has(from) {
			for _, v := range r.victims {
				r.board[to] = v.piece
				buf = appendEntry(buf, section.number(&r.board, taken.or(to.set()), v.handRank))
			}
		}
	}
	return buf
}

func (r *retreat) mayHaveDropped(pc piece, to square) bool {
	g, p := r.game, r.position
	switch {
	case pc.isPromoted() || !g.canHold(pc.letter()) || !g.movers[pc].landings.has(to):
		return false
	case pc.letter() != g.Pawn:
		return true
	case p.pawns.and(p.bySide[rules.First]).and(g.files[to]) != to.set():
		return false
	}
	checks := g.King != 0 && g.reach(&g.movers[pc].captures, to, p.occupied()).has(p.royals[rules.Second])
	return !checks || p.canMove()
}

func appendEntry(buf []int, n int) []int {
	if n == barred {
		return buf
	}
	return append(buf, n)
}
