package pieces

import "sakiyomi/rules"

// A section numbers the positions that have the royal pieces on certain thrones, as a dictionary orders words: square
// by square, an empty one first, and the hands last. It leaves out those in which one of the mover's pieces can take
// the other royal piece by a step or a jump, and those in which a piece has won by reaching the far rank.
type section struct {
	*index
	ours, theirs throne
	// first is the number of its first entry, and open the squares that the royal pieces leave.
	first int
	open  squares
	// ways[sq*musters+m] counts the ways to go on from a square, given the muster of those before it.
	ways []int
	// weights[(sq*musters+m)*forms+f] counts the ways that come before those with a form on that square.
	weights []int
}

// barred is the weight of a piece that may not stand on a square, or is one too many.
const barred = -1

func (x *index) newSection(pair [2]throne) *section {
	ours, theirs := pair[0], pair[1]
	open := x.game.board.minus(ours.square().set()).minus(theirs.square().set())
	s := &section{index: x, ours: ours, theirs: theirs, first: x.size, open: open}
	st, end := x.stock, x.game.board.count()
	musters := len(st.hands)
	s.ways = append(make([]int, end*musters), st.hands...)
	for sq := end - 1; sq >= 0; sq-- {
		here, after := s.ways[sq*musters:], s.ways[(sq+1)*musters:][:musters]
		copy(here, after)
		s.eachChoice(square(sq), func(m muster, pc piece) { here[m] += after[m+st.steps[pc]] })
	}
	return s
}

// eachChoice visits the pieces that may stand on a square, in order, with each muster that has room for them.
func (s *section) eachChoice(sq square, visit func(muster, piece)) {
	g, st := s.game, s.stock
	for _, pc := range st.forms {
		takes := pc.side() == rules.First && g.movers[pc].captures.leaps[sq].has(s.theirs.square())
		if takes || !s.open.has(sq) || g.Reach && g.farRank[pc.side()].has(sq) {
			continue
		}
		for m := range muster(len(st.hands)) {
			if st.spare(m, pc) > 0 {
				visit(m, pc)
			}
		}
	}
}

func (s *section) size() int { return s.ways[0] }

func (s *section) weigh() {
	st := s.stock
	musters, forms := len(st.hands), len(st.forms)
	s.weights = make([]int, s.game.board.count()*musters*forms)
	for i := range s.weights {
		s.weights[i] = barred
	}
	for sq := range s.game.board.all() {
		after := s.ways[(int(sq)+1)*musters:][:musters]
		before := append([]int(nil), after...)
		s.eachChoice(sq, func(m muster, pc piece) {
			s.weights[(int(sq)*musters+int(m))*forms+int(st.formOf[pc])] = before[m]
			before[m] += after[m+st.steps[pc]]
		})
	}
}

// number returns the entry with the pieces of a board on some open squares, or barred. It reads no other squares.
func (s *section) number(board *[maxSquares]piece, taken squares, handRank int) int {
	st, n, m := s.stock, s.first+handRank, muster(0)
	musters, forms := len(st.hands), len(st.forms)
	for ; !taken.empty(); taken = taken.withoutFirst() {
		sq := taken.first()
		pc := board[sq]
		weight := s.weights[(int(sq)*musters+int(m))*forms+int(st.formOf[pc])]
		if weight == barred {
			return barred
		}
		n, m = n+weight, m+st.steps[pc]
	}
	if st.hands[m] == 0 {
		return barred
	}
	return n
}
