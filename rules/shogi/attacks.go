package shogi

import (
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

// The tables are small and filled in a blink.
var (
	// rays run from a square, itself left out, to the edge. The rows for unaligned and its opposite stay empty.
	rays [Squares + 1][directions + 1]Bitboard
	// bearings hold the direction from one square to another.
	bearings [Squares][Squares]direction
	// reach holds what each piece attacks from a square of an empty board.
	reach [Squares][pieces]Bitboard
	// vicinity holds the squares from which a piece that does not slide might attack a square or its neighbours.
	vicinity [Squares]Bitboard
)

func init() {
	for sq := range NoSquare {
		fillRays(sq)
		fillReach(sq)
		for files := -2; files <= 2; files++ {
			for ranks := -3; ranks <= 3; ranks++ {
				vicinity[sq] = vicinity[sq].Or(only[sq.step(offset{files, ranks})])
			}
		}
	}
	fillSlides()
}

// step returns the square at an offset from sq, or NoSquare.
func (sq Square) step(by offset) Square {
	file, rank := sq.File()+by.files, sq.Rank()+by.ranks
	if !within(maxSize, file, rank) {
		return NoSquare
	}
	return SquareAt(file, rank)
}

func fillRays(from Square) {
	for d := northEast; d < directions; d++ {
		for to := from.step(offsets[d]); to != NoSquare; to = to.step(offsets[d]) {
			rays[from][d] = rays[from][d].Or(only[to])
			bearings[from][to] = d
		}
	}
}

func fillReach(sq Square) {
	ray := &rays[sq]
	diagonals := ray[northEast].Or(ray[southEast]).Or(ray[northWest]).Or(ray[southWest])
	lines := ray[north].Or(ray[south]).Or(ray[east]).Or(ray[west])
	for s, forward := range [2]direction{north, south} {
		at := func(files, ahead int) Bitboard { return only[sq.step(offset{files, ahead * offsets[forward].ranks})] }
		front := at(-1, 1).Or(at(0, 1)).Or(at(1, 1))
		backCorners, flanksAndBack := at(-1, -1).Or(at(1, -1)), at(-1, 0).Or(at(1, 0)).Or(at(0, -1))
		ring := front.Or(backCorners).Or(flanksAndBack)
		byGait := [Kinds]Bitboard{
			Pawn: at(0, 1), Lance: ray[forward], Knight: at(-1, 2).Or(at(1, 2)),
			Silver: front.Or(backCorners), Gold: front.Or(flanksAndBack), King: ring,
			Bishop: diagonals, Horse: diagonals.Or(ring), Rook: lines, Dragon: lines.Or(ring),
		}
		for k := Pawn; k <= Dragon; k++ {
			reach[sq][k.Of(rules.Side(s))] = byGait[gaits[k]]
		}
	}
}

// between returns the squares strictly between a and b, which are none unless they share a line.
func between(a, b Square) Bitboard {
	d := bearings[a][b]
	return rays[a][d].And(rays[b][d.opposite()])
}

// Attacks returns the squares that a piece on sq attacks when these are occupied, on a board of the largest size.
func Attacks(pc Piece, sq Square, occupied Bitboard) Bitboard {
	switch pc.Kind() {
	case Lance:
		return alongFile(sq, occupied).And(reach[sq][pc])
	case Bishop:
		return bishopAttacks(sq, occupied)
	case Rook:
		return rookAttacks(sq, occupied)
	case Horse:
		return bishopAttacks(sq, occupied).Or(reach[sq][King])
	case Dragon:
		return rookAttacks(sq, occupied).Or(reach[sq][King])
	}
	return reach[sq][pc]
}

func (p *Position) sliders() Bitboard {
	g := &p.byGait // a chain of Or would be too long to inline
	return Bitboard{
		g[Lance].lo | g[Bishop].lo | g[Rook].lo | g[Horse].lo | g[Dragon].lo,
		g[Lance].hi | g[Bishop].hi | g[Rook].hi | g[Horse].hi | g[Dragon].hi,
	}
}

// Attackers returns the pieces of s that attack sq when these squares are occupied.
func (p *Position) Attackers(sq Square, s rules.Side, occupied Bitboard) Bitboard {
	// A piece attacks sq from the squares that it would attack from sq, facing the other way.
	facing, gait, side := (*[Kinds]Bitboard)(reach[sq][NoKind.Of(s.Other()&1):]), &p.byGait, p.bySide[s&1].And(occupied)
	found := facing[Pawn].And(gait[Pawn]).Or(facing[Knight].And(gait[Knight])).
		Or(facing[Silver].And(gait[Silver])).Or(facing[Gold].And(gait[Gold])).
		Or(facing[King].And(gait[King].Or(gait[Horse]).Or(gait[Dragon]))).And(side)
	// Seldom is more than one slider in line, so that looking at each beats sliding from sq.
	sliders := facing[Lance].And(gait[Lance]).Or(facing[Rook].And(gait[Rook].Or(gait[Dragon]))).
		Or(facing[Bishop].And(gait[Bishop].Or(gait[Horse]))).And(side)
	for ; !sliders.Empty(); sliders = sliders.Rest() {
		if from := sliders.First(); !between(sq, from).Meets(occupied) {
			found = found.Or(only[from])
		}
	}
	return found
}

// checked reports whether s has a king that is attacked.
func (p *Position) checked(s rules.Side) bool {
	return p.kings[s] != NoSquare && !p.Attackers(p.kings[s], s.Other(), p.Occupied()).Empty()
}
