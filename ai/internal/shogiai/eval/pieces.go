package eval

import (
	"sakiyomi/rules"
	"sakiyomi/rules/shogi"
)

// This file holds the features of single pieces, which are updated move by move.

// Count returns the sums of a position from scratch.
func (e *Evaluator) Count(p *shogi.Position) Sums {
	return Sums{pieces: [2]sum{e.count(p, rules.First), e.count(p, rules.Second)}}
}

func (e *Evaluator) count(p *shogi.Position, us rules.Side) (total sum) {
	near, spots := &e.near[us&1], &spots[us&1][p.King(us)]
	for sq := range p.Pieces(us).All() {
		pc := p.At(sq) % allPieces
		total += near[pc][spots[sq]] + e.placed[pc][sq]
	}
	for sq := range p.Pieces(us.Other()).All() {
		total += near[p.At(sq)%allPieces][spots[sq]]
	}
	ours, theirs := p.Hand(us), p.Hand(us.Other())
	for k := shogi.Pawn; k < shogi.King; k++ {
		total += e.hands[Own][k][ours[k]] + e.hands[Enemy][k][theirs[k]]
	}
	return total
}

// Update turns the sums from before a move into those of p, in which it has just been played.
func (e *Evaluator) Update(sums *Sums, p *shogi.Position, m shogi.Move, moved, captured shogi.Piece) {
	us, them, to := moved.Side(), moved.Side()^1, m.To()
	ours, theirs, hand := sums.pieces[us], sums.pieces[them], p.Hand(us)
	ourNear, ourSpots := &e.near[us], &spots[us][p.King(us)]
	theirNear, theirSpots := &e.near[them], &spots[them][p.King(them)]

	arrived := p.At(to) % allPieces
	ours += ourNear[arrived][ourSpots[to]] + e.placed[arrived][to]
	theirs += theirNear[arrived][theirSpots[to]]
	if k, from := moved.Kind(), m.From(); m.IsDrop() {
		ours -= e.held(Own, k, hand[k]).sum()
		theirs -= e.held(Enemy, k, hand[k]).sum()
	} else {
		ours -= ourNear[moved][ourSpots[from]] + e.placed[moved][from]
		theirs -= theirNear[moved][theirSpots[from]]
	}
	if captured != shogi.NoPiece {
		k := captured.Kind().Unpromoted()
		ours += e.held(Own, k, hand[k]-1).sum() - ourNear[captured][ourSpots[to]]
		theirs += e.held(Enemy, k, hand[k]-1).sum() - theirNear[captured][theirSpots[to]] - e.placed[captured][to]
	}
	if moved.Kind() == shogi.King {
		ours = e.count(p, us) // every piece lies differently from it now
	}
	sums.pieces[us], sums.pieces[them] = ours, theirs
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
func (w *Weights) held(owner int, k shogi.Kind, others uint8) *Weight {
	return &w.Held[owner][k][min(others, maxHeld-1)]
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
