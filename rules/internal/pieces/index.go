package pieces

import (
	"math"

	"sakiyomi/rules"
)

// An index numbers the positions with the first player to move. The others are the same with the board turned over.
//
// It has a [section] for each placing of the two royal pieces, one of each pair of mirror images, unless the game is
// then over or the mover's can take the other. So a position in which both stand on the middle file and its mirror
// image are two entries, as all are in a game without royal pieces.
type index struct {
	game  *game
	stock *stock
	size  int
	// sections are in the order of their numbers, and byThrones has the mover's throne first.
	sections  []*section
	byThrones [thrones][thrones]*section
	// views holds the two in which a side is the first, the mirrored one second.
	views [2][2]view
}

// A throne is the square of a royal piece, and whether that is promoted.
type throne uint8

const thrones = 2 * (maxSquares + 1)

func (t throne) square() square { return square(t / 2) }

func throneOf(pc piece, sq square) throne { return throne(2*sq) + throne(pc&promotedBit/promotedBit) }

func (p *position) throne(s rules.Side) throne {
	if sq := p.royals[s]; sq != noSquare {
		return throneOf(p.board[sq], sq)
	}
	return throneOf(noPiece, noSquare)
}

// royalOn returns the piece that a side has on a throne.
func (g *game) royalOn(t throne, s rules.Side) piece { return g.royal().of(s) | piece(t%2)*promotedBit }

// IndexSize implements [rules.Indexer]. Of many sections it counts a sample.
func (g *game) IndexSize() float64 {
	const folds, countable, samples = 4, 1e15, 32
	if rough := g.start.arrangements() / folds; rough > countable {
		return rough
	}
	x, pairs := g.emptyIndex()
	if x == nil {
		return math.Inf(1)
	}
	total, counted := 0, min(len(pairs), samples)
	for i := range counted {
		total += x.newSection(pairs[i*len(pairs)/counted]).size()
	}
	return float64(total) / float64(counted) * float64(len(pairs))
}

// Index implements [rules.Indexer].
func (g *game) Index() rules.Index {
	x, pairs := g.emptyIndex()
	for _, pair := range pairs {
		s := x.newSection(pair)
		s.weigh()
		x.sections, x.byThrones[s.ours][s.theirs], x.size = append(x.sections, s), s, x.size+s.size()
	}
	return x
}

// emptyIndex returns an index and the thrones of the sections that it lacks, or nil for a game that has none.
func (g *game) emptyIndex() (x *index, pairs [][2]throne) {
	st, ok := g.newStock()
	if !ok || g.mayOverflow {
		return nil, nil
	}
	x = &index{game: g, stock: st}
	for _, s := range sides {
		x.views[s] = [2]view{g.newView(s, false), g.newView(s, true)}
	}
	for _, theirs := range g.thronesOf(rules.Second) {
		for _, ours := range g.thronesOf(rules.First) {
			if x.admits(ours, theirs) {
				pairs = append(pairs, [2]throne{ours, theirs})
			}
		}
	}
	return x, pairs
}

// thronesOf lists where a side's royal piece can be while the game goes on.
func (g *game) thronesOf(s rules.Side) (list []throne) {
	pc, open := g.royal().of(s), g.board
	if g.royal() == 0 {
		return []throne{throneOf(noPiece, noSquare)}
	} else if g.Try || g.Reach {
		open = open.minus(g.farRank[s])
	}
	for sq := range open.all() {
		if list = append(list, throneOf(pc, sq)); g.defines(pc.promoted()) {
			list = append(list, throneOf(pc.promoted(), sq))
		}
	}
	return list
}

// admits reports whether two thrones have a section. Of two mirror
// images that is the one with theirs on the left or, failing that, ours.
func (x *index) admits(ours, theirs throne) bool {
	us, them := ours.square(), theirs.square()
	if us == noSquare {
		return true
	}
	isLeft := them < x.mirror(them) || them == x.mirror(them) && us <= x.mirror(us)
	return isLeft && us != them && !x.game.movers[x.game.royalOn(ours, rules.First)].captures.leaps[us].has(them)
}

func (x *index) mirror(sq square) square { return x.views[rules.First][1].squares[sq] }

func (x *index) Size() int { return x.size }

func (x *index) Number(s rules.State) (int, bool) {
	p, ok := s.(*position)
	if !ok {
		p = &s.(*kingPosition).position
	}
	if p.threatened(p.toMove.Other()) || !p.hasWholeSet() {
		return 0, false
	}
	for i := range x.views[p.toMove] {
		image := x.views[p.toMove][i].of(p)
		if s := x.byThrones[image.throne(rules.First)][image.throne(rules.Second)]; s != nil {
			n := s.number(&image.board, image.occupied().and(s.open), image.handRank())
			return n, n >= 0
		}
	}
	return 0, false
}

// hasWholeSet is false if a piece that a hand could hold is missing, as it may be in a position that was set up.
func (p *position) hasWholeSet() bool {
	missing := p.game.set
	for sq := range p.occupied().all() {
		missing[p.board[sq].letter()]--
	}
	for _, l := range p.game.holdable {
		if missing[l] != int(p.hands[0][l]+p.hands[1][l]) {
			return false
		}
	}
	return true
}
