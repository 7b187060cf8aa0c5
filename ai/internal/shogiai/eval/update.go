package eval

import (
	"sakiyomi/rules"
	"sakiyomi/rules/shogi"
)

// Sums hold what each camp adds up to. A search keeps them for every ply.
type Sums struct {
	// pieces is always up to date, while attacks is as of the last evaluation.
	pieces, attacks [2]sum
}

// Evaluator is a set of weights for one size of board, with those of single pieces laid out for speed.
type Evaluator struct {
	*Weights
	// placed is what a piece on a square adds to its own camp, wherever the kings are.
	placed [allPieces][shogi.Squares]Weight
	// near is indexed by the camp, the piece and its spot.
	near [2][allPieces][Aside * spotRanks]Weight
}

const allPieces = 2 * shogi.Kinds

// New returns an evaluator for a game.
func New(w *Weights, game rules.Game) *Evaluator {
	e, start := &Evaluator{Weights: w}, game.Start().(*shogi.Position)
	for pc := range shogi.Piece(allPieces) {
		for sq := range start.Board().All() {
			place, material := w.place(pc, sq, start.Size()), w.Material[pc.Kind()]
			e.placed[pc][sq] = Weight{place.Worth + material.Worth, place.Danger + material.Danger}
		}
		for _, side := range sides {
			for at := range spot(Aside * spotRanks) {
				e.near[side][pc][at] = *w.nearness(side, pc, at)
			}
		}
	}
	return e
}

// Count returns the sums of a position from scratch.
func (e *Evaluator) Count(p *shogi.Position) Sums {
	return Sums{pieces: [2]sum{e.count(p, rules.First), e.count(p, rules.Second)}}
}

func (e *Evaluator) count(p *shogi.Position, side rules.Side) (total sum) {
	near, spots := &e.near[side&1], &spots[side&1][p.King(side)]
	for b := p.Pieces(side); !b.Empty(); b = b.Rest() {
		sq := b.First()
		pc := p.At(sq) % allPieces
		total = total.with(near[pc][spots[sq]]).with(e.placed[pc][sq])
	}
	for b := p.Pieces(side.Other()); !b.Empty(); b = b.Rest() {
		sq := b.First()
		total = total.with(near[p.At(sq)%allPieces][spots[sq]])
	}
	for _, holder := range sides {
		for k, held := range p.Hand(holder) {
			for others := range held {
				total = total.with(*e.held(side, holder, shogi.Kind(k), others))
			}
		}
	}
	return total
}

// Update turns the sums from before a move into those of p, in which it has just been played.
func (e *Evaluator) Update(sums *Sums, p *shogi.Position, m shogi.Move, moved, captured shogi.Piece) {
	us, them, to := moved.Side(), moved.Side().Other()&1, m.To()
	ours, theirs, hand := sums.pieces[us], sums.pieces[them], p.Hand(us)
	ourNear, ourSpots := &e.near[us], &spots[us][p.King(us)]
	theirNear, theirSpots := &e.near[them], &spots[them][p.King(them)]

	arrived := p.At(to) % allPieces
	ours = ours.with(ourNear[arrived][ourSpots[to]]).with(e.placed[arrived][to])
	theirs = theirs.with(theirNear[arrived][theirSpots[to]])
	if k, from := moved.Kind(), m.From(); m.IsDrop() {
		ours, theirs = ours.without(*e.held(us, us, k, hand[k])), theirs.without(*e.held(them, us, k, hand[k]))
	} else {
		ours = ours.without(ourNear[moved][ourSpots[from]]).without(e.placed[moved][from])
		theirs = theirs.without(theirNear[moved][theirSpots[from]])
	}
	if captured != shogi.NoPiece {
		k := captured.Kind().Unpromoted()
		ours = ours.without(ourNear[captured][ourSpots[to]]).with(*e.held(us, us, k, hand[k]-1))
		theirs = theirs.without(theirNear[captured][theirSpots[to]]).without(e.placed[captured][to]).with(*e.held(them, us, k, hand[k]-1))
	}
	if moved.Kind() == shogi.King {
		ours = e.count(p, us) // everything is seen from a new square
	}
	sums.pieces[us], sums.pieces[them] = ours, theirs
}
