package pieces

import (
	"slices"

	"sakiyomi/rules"
)

// A direction is an index of compass, whose second half leads to higher squares.
type direction uint8

var compass = [...]rules.Cell{
	{Col: -1, Row: -1}, {Row: -1}, {Col: 1, Row: -1}, {Col: -1},
	{Col: 1}, {Col: -1, Row: 1}, {Row: 1}, {Col: 1, Row: 1},
}

func (d direction) ascends() bool { return int(d) >= len(compass)/2 }

const farAway = 3

// geometry holds the tables of a board.
type geometry struct {
	cols, rows int
	board      squares
	// rays run from a square, which they leave out, to the edge.
	rays [maxSquares][len(compass)]squares
	// files holds the file of each square, and around its neighbours.
	files, around [maxSquares]squares
	// gap is 0 from a square to its neighbours, 1 to theirs, and so on up to farAway. That is also how far noSquare is.
	gap [maxSquares + 1][maxSquares]uint8
}

func (g *geometry) measure(cols, rows int) {
	g.cols, g.rows = cols, rows
	g.board = g.where(func(square) bool { return true })
	for sq := range g.board.all() {
		g.gap[noSquare][sq] = farAway
		for other := range g.board.all() {
			a, b := g.cellOf(sq), g.cellOf(other)
			g.gap[sq][other] = uint8(min(max(a.Col-b.Col, b.Col-a.Col, a.Row-b.Row, b.Row-a.Row, 1)-1, farAway))
		}
		g.files[sq] = g.where(func(other square) bool { return g.cellOf(other).Col == g.cellOf(sq).Col })
		for d, step := range compass {
			g.around[sq] = g.around[sq].or(g.shifted(sq, step))
			for next := g.shifted(sq, step); !next.empty(); next = g.shifted(next.first(), step) {
				g.rays[sq][d] = g.rays[sq][d].or(next)
			}
		}
	}
}

func (g *geometry) cellOf(sq square) rules.Cell {
	return rules.Cell{Col: int(sq) % g.cols, Row: int(sq) / g.cols}
}

func (g *geometry) squareOf(c rules.Cell) (sq square, onBoard bool) {
	return square(c.Row*g.cols + c.Col), 0 <= c.Col && c.Col < g.cols && 0 <= c.Row && c.Row < g.rows
}

// shifted returns the square at an offset from sq, or nothing beyond the edge.
func (g *geometry) shifted(sq square, offset rules.Cell) squares {
	c := g.cellOf(sq)
	if to, onBoard := g.squareOf(rules.Cell{Col: c.Col + offset.Col, Row: c.Row + offset.Row}); onBoard {
		return to.set()
	}
	return squares{}
}

func (g *geometry) where(holds func(square) bool) (found squares) {
	for sq := range square(g.cols * g.rows) {
		if holds(sq) {
			found = found.or(sq.set())
		}
	}
	return found
}

// ranksAhead counts those between a square and a side's far edge.
func (g *geometry) ranksAhead(s rules.Side, sq square) int {
	if s == rules.First {
		return g.rows - 1 - g.cellOf(sq).Row
	}
	return g.cellOf(sq).Row
}

// farRanks returns the n ranks at a side's far edge.
func (g *geometry) farRanks(s rules.Side, n int) squares {
	return g.where(func(sq square) bool { return g.ranksAhead(s, sq) < n })
}

// slide returns a ray as far as the first occupied square, which it includes.
func (g *geometry) slide(from square, d direction, occupied squares) squares {
	ray := g.rays[from][d]
	switch blockers := ray.and(occupied); {
	case blockers.empty():
		return ray
	case d.ascends():
		return ray.minus(g.rays[blockers.first()][d])
	default:
		return ray.minus(g.rays[blockers.last()][d])
	}
}

// A pattern is where a piece goes for one purpose, to move or to capture.
type pattern struct {
	leaps  [maxSquares]squares
	slides []direction
	// span is all that it reaches on an empty board.
	span [maxSquares]squares
}

func (g *geometry) patternOf(gait rules.Gait, s rules.Side, purpose rules.Use) (p pattern) {
	for offset, use := range gait.All() {
		if s == rules.Second {
			offset = rules.Cell{Col: -offset.Col, Row: -offset.Row}
		}
		if use&(purpose<<slideShift) != 0 {
			p.slides = append(p.slides, direction(slices.Index(compass[:], offset)))
		}
		for sq := range g.board.all() {
			if use&purpose != 0 {
				p.leaps[sq] = p.leaps[sq].or(g.shifted(sq, offset))
			}
		}
	}
	for sq := range g.board.all() {
		p.span[sq] = g.reach(&p, sq, squares{})
	}
	return p
}

// reach returns the squares of a pattern, whatever stands on them.
func (g *geometry) reach(p *pattern, from square, occupied squares) squares {
	reached := p.leaps[from]
	for _, d := range p.slides {
		reached = reached.or(g.slide(from, d, occupied))
	}
	return reached
}

// A mover holds the tables of one piece of one side.
type mover struct {
	moves, captures pattern
	// divergent says that the two patterns differ.
	divergent bool
	// zone is where the piece promotes, and stays where it need not.
	zone, stays squares
	// landings is where it may be dropped.
	landings squares
	worth
}

func (g *game) newMover(pc piece) *mover {
	gait, s := g.gaitOf(pc), pc.side()
	m := &mover{moves: g.patternOf(gait, s, rules.Moves), captures: g.patternOf(gait, s, rules.Captures)}
	m.divergent = m.moves.leaps != m.captures.leaps || !slices.Equal(m.moves.slides, m.captures.slides)
	leastAdvance := maxSide
	for offset := range gait.All() {
		leastAdvance = min(leastAdvance, offset.Row)
	}
	alive := g.board.minus(g.farRanks(s, leastAdvance))
	if !pc.isPromoted() && g.defines(pc.promoted()) {
		m.zone = g.farRanks(s, g.Zone)
	}
	if !g.MustPromote {
		m.stays = alive
	}
	if m.landings = alive; g.Drops == FreeDrops {
		m.landings = g.board
	}
	return m
}

// promotions returns the targets on which a move from a square may promote.
func (m *mover) promotions(from square, targets squares) squares {
	if m.zone.has(from) {
		return targets
	}
	return targets.and(m.zone)
}
