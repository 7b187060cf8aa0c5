package pieces

import "sakiyomi/rules"

// mostMusters keeps the tables of an index small. Only a board crowded with different letters has more.
const mostMusters = 1 << 14

// A muster says how many pieces of each kind stand on the board, as a number with a digit for each kind.
// A kind is a letter or, where captured pieces never change sides, a letter of one side. Royal pieces are not counted.
type muster int

// A stock is what may stand on the board.
type stock struct {
	// forms lists the pieces of both sides, and formOf gives a piece's place in that list.
	forms  []piece
	formOf [256]uint8
	// steps holds what a piece adds to a muster, and limits the highest digit of its kind.
	steps  [256]muster
	limits [256]int
	// hands gives, for each muster, the ways to hold the other pieces. It is 0 if the muster cannot arise.
	hands []int
}

// newStock is false if there would be too many musters.
func (g *game) newStock() (*stock, bool) {
	var owned [letters][2]int
	for sq := range g.start.occupied().all() {
		owned[g.start.board[sq].letter()][g.start.board[sq].side()]++
	}
	st, musters := new(stock), muster(1)
	addKind := func(l Letter, limit int, owners ...rules.Side) {
		for _, s := range owners {
			for _, pc := range []piece{l.of(s), l.of(s).promoted()} {
				if g.defines(pc) {
					st.formOf[pc], st.steps[pc], st.limits[pc] = uint8(len(st.forms)), musters, limit
					st.forms = append(st.forms, pc)
				}
			}
		}
		musters *= muster(limit + 1)
	}
	for _, l := range g.inSet {
		switch most := max(owned[l][0], owned[l][1]); {
		case g.canHold(l):
			addKind(l, g.set[l], sides[:]...)
		case l != g.royal():
			addKind(l, most, rules.First)
			addKind(l, most, rules.Second)
		}
		if musters > mostMusters {
			return nil, false
		}
	}
	for m := range musters {
		st.hands = append(st.hands, st.countHands(g, m, &owned))
	}
	return st, true
}

func (st *stock) countHands(g *game, m muster, owned *[letters][2]int) int {
	// The colours are folded, so an entry's first player may have the second's pieces.
	ways, asStarted, exchanged := 1, true, true
	for _, l := range g.inSet {
		if g.canHold(l) {
			ways *= st.spare(m, l.of(rules.First)) + 1
		} else if l != g.royal() {
			first, second := st.count(m, l.of(rules.First)), st.count(m, l.of(rules.Second))
			asStarted = asStarted && first <= owned[l][0] && second <= owned[l][1]
			exchanged = exchanged && first <= owned[l][1] && second <= owned[l][0]
		}
	}
	if !asStarted && !exchanged {
		return 0
	}
	return ways
}

// count returns how many of a piece's kind stand on the board, and spare how many more could.
func (st *stock) count(m muster, pc piece) int { return int(m/st.steps[pc]) % (st.limits[pc] + 1) }
func (st *stock) spare(m muster, pc piece) int { return st.limits[pc] - st.count(m, pc) }

// handRank numbers the hands among those that share out the same pieces.
func (p *position) handRank() (rank int) {
	for _, l := range p.game.holdable {
		first, second := int(p.hands[0][l]), int(p.hands[1][l])
		rank = rank*(first+second+1) + first
	}
	return rank
}
