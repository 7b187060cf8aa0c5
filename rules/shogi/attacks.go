package shogi

import (
	"math/bits"

	"sakiyomi/rules"
)

// A direction is one of the king's eight steps as Sente sees them. Those from
// south on lead to higher squares, and opposite directions add up to 9.
type direction uint8

const (
	unaligned direction = iota
	northEast
	east
	southEast
	north
	south
	northWest
	west
	southWest
	directions
)

func (d direction) opposite() direction { return directions - d }

type offset struct{ files, ranks int }

var offsets = [directions]offset{{}, {-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}}

// The tables hold no occupancies, so they are small and filled in a blink.
var (
	// rays run from a square, itself left out, to the edge. The rows for unaligned and its opposite stay empty.
	rays [squares + 1][directions + 1]bitboard
	// bearings hold the direction from one square to another.
	bearings [squares][squares]direction
	// reach holds what a piece attacks on an empty board.
	reach [pieces][squares]bitboard
	// vicinity holds the squares from which a piece that does not slide might attack a square or its neighbours.
	vicinity [squares]bitboard
)

func init() {
	for sq := range noSquare {
		fillRays(sq)
		fillReach(sq)
		for files := -2; files <= 2; files++ {
			for ranks := -3; ranks <= 3; ranks++ {
				vicinity[sq] = vicinity[sq].or(only[sq.step(offset{files, ranks})])
			}
		}
	}
}

// step returns the square at an offset from sq, or noSquare.
func (sq square) step(by offset) square {
	file, rank := sq.file()+by.files, sq.rank()+by.ranks
	if !within(maxSize, file, rank) {
		return noSquare
	}
	return squareAt(file, rank)
}

func fillRays(from square) {
	for d := northEast; d < directions; d++ {
		for to := from.step(offsets[d]); to != noSquare; to = to.step(offsets[d]) {
			rays[from][d] = rays[from][d].or(only[to])
			bearings[from][to] = d
		}
	}
}

func fillReach(sq square) {
	ray := &rays[sq]
	diagonals := ray[northEast].or(ray[southEast]).or(ray[northWest]).or(ray[southWest])
	lines := ray[north].or(ray[south]).or(ray[east]).or(ray[west])
	for s, forward := range [2]direction{north, south} {
		at := func(files, ahead int) bitboard { return only[sq.step(offset{files, ahead * offsets[forward].ranks})] }
		front := at(-1, 1).or(at(0, 1)).or(at(1, 1))
		backCorners, flanksAndBack := at(-1, -1).or(at(1, -1)), at(-1, 0).or(at(1, 0)).or(at(0, -1))
		ring := front.or(backCorners).or(flanksAndBack)
		byGait := [kinds]bitboard{
			pawn: at(0, 1), lance: ray[forward], knight: at(-1, 2).or(at(1, 2)),
			silver: front.or(backCorners), gold: front.or(flanksAndBack), king: ring,
			bishop: diagonals, horse: diagonals.or(ring), rook: lines, dragon: lines.or(ring),
		}
		for k := pawn; k <= dragon; k++ {
			reach[k.of(rules.Side(s))][sq] = byGait[gaits[k]]
		}
	}
}

// between returns the squares strictly between a and b, which are none unless they share a line.
func between(a, b square) bitboard {
	d := bearings[a][b]
	return rays[a][d].and(rays[b][d.opposite()])
}

// shadowUp returns the part of a rising ray that lies behind its first blocker.
func shadowUp(ray, occupied bitboard) bitboard {
	if blockers := ray.lo & occupied.lo; blockers != 0 {
		return bitboard{ray.lo & aboveLowest(blockers), ray.hi}
	}
	return bitboard{hi: ray.hi & aboveLowest(ray.hi&occupied.hi)}
}

// shadowDown returns the part of a falling ray that lies behind its first blocker.
func shadowDown(ray, occupied bitboard) bitboard {
	if blockers := ray.hi & occupied.hi; blockers != 0 {
		return bitboard{ray.lo, ray.hi & belowHighest(blockers)}
	}
	return bitboard{lo: ray.lo & belowHighest(ray.lo&occupied.lo|1)}
}

func aboveLowest(word uint64) uint64  { return word ^ -word }
func belowHighest(word uint64) uint64 { return 1<<((bits.Len64(word)-1)&63) - 1 }

// attacks returns the squares that a piece on sq attacks: its reach, less what lies behind other pieces.
func attacks(pc piece, sq square, occupied bitboard) bitboard {
	all, ray := reach[pc][sq], &rays[sq]
	switch pc.kind() {
	case lance:
		if pc.side() == rules.First {
			return all.minus(shadowDown(all, occupied))
		}
		return all.minus(shadowUp(all, occupied))
	case bishop, horse:
		return all.minus(shadowDown(ray[northEast], occupied)).minus(shadowDown(ray[southEast], occupied)).
			minus(shadowUp(ray[northWest], occupied)).minus(shadowUp(ray[southWest], occupied))
	case rook, dragon:
		return all.minus(shadowDown(ray[north], occupied)).minus(shadowDown(ray[east], occupied)).
			minus(shadowUp(ray[south], occupied)).minus(shadowUp(ray[west], occupied))
	}
	return all
}

// suspects returns the pieces of s that might attack sq or its neighbours.
func (p *position) suspects(sq square, s rules.Side) bitboard {
	sliders := p.byGait[lance].or(p.byGait[bishop]).or(p.byGait[rook]).or(p.byGait[horse]).or(p.byGait[dragon])
	return sliders.or(vicinity[sq]).and(p.bySide[s])
}

// attackers returns the pieces of s that attack sq when these squares are occupied.
func (p *position) attackers(sq square, s rules.Side, occupied bitboard) (found bitboard) {
	for b := p.suspects(sq, s).and(occupied); !b.empty(); b = b.rest() {
		if from := b.first(); reach[p.board[from]][from].has(sq) && !between(from, sq).meets(occupied) {
			found = found.or(only[from])
		}
	}
	return found
}

// checked reports whether s has a king that is attacked.
func (p *position) checked(s rules.Side) bool {
	return p.kings[s] != noSquare && !p.attackers(p.kings[s], s.Other(), p.occupied()).empty()
}
