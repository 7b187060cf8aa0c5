package eval

import (
	"sakiyomi/rules"
	"sakiyomi/rules/shogi"
)

var sides = [2]rules.Side{rules.First, rules.Second}

// A sum adds up the weights of one camp.
type sum struct{ worth, danger int32 }

func (s sum) with(w Weight) sum    { return sum{s.worth + int32(w.Worth), s.danger + int32(w.Danger)} }
func (s sum) without(w Weight) sum { return sum{s.worth - int32(w.Worth), s.danger - int32(w.Danger)} }
func (s sum) plus(t sum) sum       { return sum{s.worth + t.worth, s.danger + t.danger} }

// A camp is one side's sum in the making.
type camp struct {
	sum
	*Weights
	side rules.Side
	king shogi.Square
	// trace collects the features for tuning, and is nil in a search.
	trace *[]Term
}

func (w *Weights) camp(p *shogi.Position, side rules.Side) camp {
	return camp{Weights: w, side: side, king: p.King(side)}
}

func (c *camp) add(w *Weight, times int) {
	c.worth += int32(w.Worth) * int32(times)
	c.danger += int32(w.Danger) * int32(times)
	if c.trace != nil {
		*c.trace = append(*c.trace, Term{w, times})
	}
}

// addPieces counts, feature by feature, what an [Evaluator] updates move by move.
func (c *camp) addPieces(p *shogi.Position) {
	for sq := range p.Occupied().All() {
		pc := p.At(sq)
		c.add(c.nearness(c.side, pc, spots[c.side][c.king][sq]), 1)
		if pc.Side() == c.side {
			c.add(c.place(pc, sq, p.Size()), 1)
			c.add(&c.Material[pc.Kind()], 1)
		}
	}
	for _, holder := range sides {
		for k, held := range p.Hand(holder) {
			for others := range held {
				c.add(c.held(c.side, holder, shogi.Kind(k), others), 1)
			}
		}
	}
}

func (w *Weights) place(pc shogi.Piece, sq shogi.Square, size int) *Weight {
	if pc.Side() == rules.Second {
		sq = shogi.SquareAt(size-1, size-1) - sq
	}
	return &w.Placed[Role(pc.Kind())][sq.File()][sq.Rank()]
}

func (w *Weights) nearness(side rules.Side, pc shogi.Piece, at spot) *Weight {
	return &w.Near[side^pc.Side()][Role(pc.Kind())][at/spotRanks][at%spotRanks]
}

// held returns the weight of a piece in a hand that has others of its kind besides.
func (w *Weights) held(side, holder rules.Side, k shogi.Kind, others uint8) *Weight {
	return &w.Held[(side^holder)&1][k][min(others, maxHeld-1)]
}

// A spot is where a square lies from a king: the last two indices of [Weights.Near] in one number.
type spot uint8

const spotRanks = Behind + 1 + Ahead

// spots is indexed by the king's side, its square and the other square. Everything is far from a missing king.
var spots = func() (spots [2][shogi.Squares + 1][shogi.Squares]spot) {
	for side, forward := range [2]int{-1, 1} {
		for sq := range shogi.NoSquare {
			for king := range shogi.NoSquare {
				files, ranks := sq.File()-king.File(), forward*(sq.Rank()-king.Rank())
				spots[side][king][sq] = spot(min(max(files, -files), Aside-1)*spotRanks + Behind + min(max(ranks, -Behind), Ahead))
			}
			spots[side][shogi.NoSquare][sq] = Aside*spotRanks - 1
		}
	}
	return spots
}()
