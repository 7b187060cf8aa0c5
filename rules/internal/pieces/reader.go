package pieces

import (
	"sort"

	"sakiyomi/rules"
)

// A reader is a [rules.IndexReader].
type reader struct {
	*index
	// slides says that some piece captures by sliding. A section cannot leave out the positions that this decides.
	slides bool
	// section is that of the last entry.
	section *section
	// plain sees an entry as it is, and turned with the second player to move.
	plain  cursor
	turned [2]cursor
	back   retreat
}

func (x *index) NewReader() rules.IndexReader {
	r := &reader{index: x, section: x.sections[0], back: retreat{index: x}}
	r.plain = cursor{index: x, view: x.views[rules.First][0]}
	for i, v := range x.views[rules.Second] {
		r.turned[i] = cursor{index: x, view: v}
	}
	for _, pc := range x.game.piecesOf(rules.First) {
		r.slides = r.slides || len(x.game.movers[pc].captures.slides) > 0
	}
	return r
}

func (r *reader) sectionOf(n int) *section {
	if s := r.section; n < s.first || n >= s.first+s.size() {
		r.section = r.sections[sort.Search(len(r.sections), func(i int) bool { return r.sections[i].first > n })-1]
	}
	return r.section
}

// Entry guards a lion as if it were a king, since the moves that do not guard it lead out of the index.
func (r *reader) Entry(n int) rules.Entry {
	g, p := r.game, r.plain.seek(r.sectionOf(n), n)
	if r.slides && p.threatened(rules.Second) {
		return rules.Entry{Status: rules.Draw}
	}
	royal := p.royals[rules.First]
	safety := p.guardOf(royal)
	if g.Try && p.targets(royal, &safety).meets(g.farRank[rules.First]) || g.Reach && p.canReach() {
		return rules.Entry{Status: rules.FirstWins, Plies: 1}
	}
	switch moves := p.countMoves(&safety); {
	case moves > 0:
		return rules.Entry{Moves: moves}
	case p.canMove():
		return rules.Entry{Status: rules.SecondWins, Plies: 2}
	}
	return rules.Entry{Status: rules.SecondWins}
}

// countMoves counts those that a guard allows.
func (p *position) countMoves(guard *guard) (moves int) {
	for own := p.bySide[p.toMove]; !own.empty(); own = own.withoutFirst() {
		from := own.first()
		m, targets := p.game.movers[p.board[from]], p.targets(from, guard)
		moves += targets.count() + m.promotions(from, targets).and(m.stays).count()
	}
	for _, l := range p.game.holdable {
		if p.hands[p.toMove][l] > 0 {
			moves += p.landings(l, guard).count()
		}
	}
	return moves
}

// canReach reports whether a legal move ends on the far rank.
func (p *position) canReach() bool {
	guard := p.guard()
	guard.answers, guard.attacked = guard.answers.and(p.game.farRank[p.toMove]),
		guard.attacked.or(p.game.board.minus(p.game.farRank[p.toMove]))
	return p.countMoves(&guard) > 0
}

// AppendSources takes moves back from each position that has entry n and the second player to move.
func (r *reader) AppendSources(buf []int, n int) []int {
	s := r.sectionOf(n)
	us, them := s.ours.square(), s.theirs.square()
	// Ours will be theirs, which is never on the right in an entry.
	if us <= r.mirror(us) {
		buf = r.back.appendSources(buf, r.turned[0].seek(s, n))
	}
	if isFolded := us != r.mirror(us) || them != r.mirror(them); isFolded && us >= r.mirror(us) {
		buf = r.back.appendSources(buf, r.turned[1].seek(s, n))
	}
	return buf
}
