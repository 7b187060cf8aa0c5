package pieces

import (
	"cmp"
	"slices"

	"sakiyomi/rules"
	"sakiyomi/rules/internal/sfen"
)

type game struct {
	Definition
	geometry
	// name, title and sample are those of a named game. Any other has its line as its name.
	name, title, sample string

	start position
	// set counts the pieces of each letter, both players' together, and inSet lists those letters, strongest first.
	set   [letters]int
	inSet []Letter
	// holdable lists those of them that a hand can hold.
	holdable []Letter
	// movers has a place for any byte, so that a look-up needs no check.
	movers  [256]*mover
	farRank [2]squares
	faces   map[rules.Kind]rules.Face
	// mayOverflow is false if no position can have more than [rules.MaxMoves].
	mayOverflow bool
	keys        keyLayout
}

func newGame(d Definition, start rules.Scene) *game {
	g := &game{Definition: d, name: d.String()}
	g.measure(start.Cols, start.Rows)
	for _, placed := range start.Pieces {
		l := pieceOf(placed.Kind, placed.Side).letter()
		if g.set[l]++; g.set[l] == 1 {
			g.inSet = append(g.inSet, l)
		}
	}
	for _, s := range sides {
		g.farRank[s] = g.farRanks(s, 1)
		for _, pc := range g.piecesOf(s) {
			g.movers[pc] = g.newMover(pc)
			g.movers[pc].worth = g.appraise(pc)
		}
	}
	slices.SortFunc(g.inSet, func(a, b Letter) int {
		return cmp.Or(cmp.Compare(g.standing(b), g.standing(a)), cmp.Compare(a, b))
	})
	for _, l := range g.inSet {
		if g.Drops != NoDrops && l != g.royal() {
			g.holdable = append(g.holdable, l)
		}
	}
	g.faces = g.facesOf(g.piecesOf(rules.First))
	g.mayOverflow, g.keys = g.mostMoves() > rules.MaxMoves, g.layKeys()
	return g
}

// standing orders the letters for people.
func (g *game) standing(l Letter) int {
	if l == g.royal() {
		return decisive
	}
	return g.movers[l.of(rules.First)].value
}

// piecesOf lists the pieces that a side can have, the promoted ones last.
func (g *game) piecesOf(s rules.Side) []piece {
	var plain, promoted []piece
	for _, l := range g.inSet {
		if plain = append(plain, l.of(s)); g.defines(l.of(s).promoted()) {
			promoted = append(promoted, l.of(s).promoted())
		}
	}
	return append(plain, promoted...)
}

// mostMoves is an upper bound on the moves of a position.
func (g *game) mostMoves() int {
	total := len(g.holdable) * g.board.count()
	for _, pc := range g.piecesOf(rules.First) {
		m, most := g.movers[pc], 0
		for sq := range g.board.all() {
			targets := g.reach(&m.moves, sq, squares{}).or(g.reach(&m.captures, sq, squares{}))
			most = max(most, targets.count()+m.promotions(sq, targets).count())
		}
		total += most * g.set[pc.letter()]
	}
	return total
}

func (g *game) Name() string                    { return g.name }
func (g *game) Start() rules.State              { return g.start.Clone() }
func (g *game) SplitMoves(text string) []string { return sfen.SplitMoves(text) }

func (g *game) Repetition() rules.Repetition {
	return rules.Repetition{Limit: 3, Status: rules.Draw, AllowsChecks: true}
}
