package pieces

import (
	"sakiyomi/rules"
)

// A cursor holds an entry as a position, as seen in some view. Entries
// that are near each other differ in their last pieces, and only those are moved.
type cursor struct {
	*index
	view     view
	position position
	section  *section
	// trail has a step for the royal pieces, and one for each other piece on the board.
	trail []step
	// spare counts, by letter, the pieces that are not on the board.
	spare [letters]uint8
}

// A step stands for the entries that agree as far as one square.
type step struct {
	first, end int
	muster     muster
	// square is that of its piece in the position, and later holds the open squares that follow in the entry.
	square square
	later  squares
}

func (c *cursor) enter(s *section) {
	g := c.game
	c.section, c.position = s, g.emptyPosition(c.view.first)
	c.trail = append(c.trail[:0], step{first: s.first, end: s.first + s.size(), later: s.open})
	if g.royal() != 0 {
		c.view.put(&c.position, g.royalOn(s.ours, rules.First), s.ours.square())
		c.view.put(&c.position, g.royalOn(s.theirs, rules.Second), s.theirs.square())
	}
	for _, l := range g.holdable {
		c.spare[l] = uint8(g.set[l])
	}
}

// seek moves to entry n, which is of that section.
func (c *cursor) seek(s *section, n int) *position {
	if s != c.section {
		c.enter(s)
	}
	p, st := &c.position, c.stock
	last := &c.trail[len(c.trail)-1]
	for n < last.first || n >= last.end {
		c.spare[p.lift(last.square).letter()]++
		c.trail = c.trail[:len(c.trail)-1]
		last = &c.trail[len(c.trail)-1]
	}
	musters, forms := len(st.hands), len(st.forms)
	first, m := last.first, last.muster
	// The first entries of a step are those with no more pieces on the board.
	for later := last.later; n-first >= st.hands[m]; {
		sq := later.first()
		later = later.withoutFirst()
		at := int(sq)*musters + int(m)
		if n-first < s.ways[at+musters] {
			continue
		}
		weights, f := s.weights[at*forms:][:forms], forms-1
		for uint(weights[f]) > uint(n-first) { // as barred is
			f--
		}
		pc := st.forms[f]
		first, m = first+weights[f], m+st.steps[pc]
		c.spare[pc.letter()]--
		c.view.put(p, pc, sq)
		c.trail = append(c.trail, step{first, first + s.ways[(int(sq)+1)*musters+int(m)], m, c.view.squares[sq], later})
	}
	c.deal(uint32(n - first))
	return p
}

// deal shares out the spare pieces, as [position.handRank] numbers the ways. It leaves the hash behind.
func (c *cursor) deal(rank uint32) {
	ours, theirs := &c.position.hands[c.view.first], &c.position.hands[c.view.first.Other()]
	for i := len(c.game.holdable) - 1; i >= 0; i-- {
		l := c.game.holdable[i]
		ways := uint32(c.spare[l]) + 1
		ours[l], rank = uint8(rank%ways), rank/ways
		theirs[l] = c.spare[l] - ours[l]
	}
}
