package eval

import (
	"sakiyomi/rules"
	"sakiyomi/rules/shogi"
)

// A sum adds up the weights of one camp.
type sum struct{ worth, danger int32 }

// Sums hold what each camp adds up to. A search keeps them for every ply.
type Sums struct {
	// pieces is always up to date, while attacks is as of the last evaluation.
	pieces, attacks [2]sum
}

func (s sum) plus(t sum) sum { return sum{s.worth + t.worth, s.danger + t.danger} }

// A spot is where a square lies from a king, as indices of [Weights.Near].
type spot struct{ aside, ahead uint8 }

// spots is indexed by the king's side, its square and the other square. Everything is far from a missing king.
var spots = func() (spots [2][shogi.Squares + 1][shogi.Squares]spot) {
	for side, forward := range [2]int{-1, 1} {
		for sq := range shogi.NoSquare {
			for king := range shogi.NoSquare {
				files, ranks := sq.File()-king.File(), forward*(sq.Rank()-king.Rank())
				spots[side][king][sq] = spot{uint8(min(max(files, -files), Aside-1)), uint8(Behind + min(max(ranks, -Behind), Ahead))}
			}
			spots[side][shogi.NoSquare][sq] = spot{Aside - 1, Behind + Ahead}
		}
	}
	return spots
}()

// A camp is one side's sum in the making.
type camp struct {
	sum
	*Weights
	side rules.Side
	king shogi.Square
	// trace collects the features for tuning, and is nil in a search.
	trace *[]Term
}

func (w *Weights) camp(p *shogi.Position, side rules.Side, start sum) camp {
	return camp{sum: start, Weights: w, side: side, king: p.King(side)}
}

func (c *camp) add(w *Weight, times int) {
	c.worth += int32(w.Worth) * int32(times)
	c.danger += int32(w.Danger) * int32(times)
	if c.trace != nil {
		*c.trace = append(*c.trace, Term{w, times})
	}
}

// addPiece counts a piece on the board, or with times -1 takes it out.
func (c *camp) addPiece(p *shogi.Position, pc shogi.Piece, sq shogi.Square, times int) {
	role, at := Role(pc.Kind()), spots[c.side&1][c.king][sq]
	if pc.Side() != c.side {
		c.add(&c.Near[Enemy][role][at.aside][at.ahead], times)
		return
	}
	if c.side == rules.Second {
		sq = shogi.SquareAt(p.Size()-1, p.Size()-1) - sq
	}
	c.add(&c.Near[Own][role][at.aside][at.ahead], times)
	c.add(&c.Placed[role][sq.File()][sq.Rank()], times)
	c.add(&c.Material[pc.Kind()], times)
}

// addHeld counts a piece in a hand that has others of its kind besides.
func (c *camp) addHeld(holder rules.Side, k shogi.Kind, others uint8, times int) {
	c.add(&c.Held[(holder^c.side)&1][k][min(others, maxHeld-1)], times)
}

func (c *camp) addAllPieces(p *shogi.Position) {
	for b := p.Occupied(); !b.Empty(); b = b.Rest() {
		c.addPiece(p, p.At(b.First()), b.First(), 1)
	}
	for _, holder := range sides {
		for k, held := range p.Hand(holder) {
			for others := range held {
				c.addHeld(holder, shogi.Kind(k), others, 1)
			}
		}
	}
}

var sides = [2]rules.Side{rules.First, rules.Second}

// Count returns the sums of a position from scratch.
func (w *Weights) Count(p *shogi.Position) (sums Sums) {
	for _, side := range sides {
		c := w.camp(p, side, sum{})
		c.addAllPieces(p)
		sums.pieces[side] = c.sum
	}
	return sums
}

// Update turns the sums from before a move into those of p, in which it has just been played.
func (w *Weights) Update(sums *Sums, p *shogi.Position, m shogi.Move, moved, captured shogi.Piece) {
	mover := moved.Side()
	hand := p.Hand(mover)
	for _, side := range sides {
		c := w.camp(p, side, sums.pieces[side&1])
		if moved == shogi.King.Of(side) {
			c.sum = sum{}
			c.addAllPieces(p)
			sums.pieces[side&1] = c.sum
			continue
		}
		if m.IsDrop() {
			c.addHeld(mover, moved.Kind(), hand[moved.Kind()], -1)
		} else {
			c.addPiece(p, moved, m.From(), -1)
		}
		if captured != shogi.NoPiece {
			k := captured.Kind().Unpromoted()
			c.addPiece(p, captured, m.To(), -1)
			c.addHeld(mover, k, hand[k]-1, 1)
		}
		c.addPiece(p, p.At(m.To()), m.To(), 1)
		sums.pieces[side&1] = c.sum
	}
}
