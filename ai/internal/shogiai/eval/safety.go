package eval

import "sakiyomi/rules/shogi"

// rings holds the neighbours of each square, and outskirts the squares two steps away. A missing king has neither.
var rings, outskirts = func() (rings, outskirts [shogi.Squares + 1]shogi.Bitboard) {
	for sq := range shogi.NoSquare {
		rings[sq] = shogi.Attacks(shogi.King.Of(0), sq, shogi.Bitboard{})
	}
	for sq := range shogi.NoSquare {
		for neighbour := range rings[sq].All() {
			outskirts[sq] = outskirts[sq].Or(rings[neighbour])
		}
		outskirts[sq] = outskirts[sq].Minus(rings[sq]).Minus(sq.Set())
	}
	return rings, outskirts
}()

// bearings numbers the king's neighbours by their spot: behind, ahead, then diagonally behind, beside and diagonally ahead.
var bearings = [...]int{Behind - 1: 0, Behind + 1: 1, spotRanks + Behind - 1: 2, spotRanks + Behind: 3, spotRanks + Behind + 1: 4}

func one(b bool) int {
	if b {
		return 1
	}
	return 0
}

// addSafety counts what the enemy threatens. Turn is 1 if the camp is to move.
func (c *camp) addSafety(p *shogi.Position, own, enemy *Control, turn int) {
	c.add(&c.Turn[turn], 1)
	ring := rings[c.king]
	defended := own.Once.Or(ring)
	outnumbered := enemy.Once.Minus(defended).Or(enemy.Twice.Minus(own.Twice).Minus(own.Once.And(ring)))
	pieces := p.Pieces(c.side).Minus(c.king.Set())
	for b := pieces.And(enemy.Once); !b.Empty(); b = b.Rest() {
		sq, threat := b.First(), Defended
		switch {
		case enemy.Pawns.Has(sq):
			threat = ByPawn
		case !defended.Has(sq):
			threat = Hanging
		case outnumbered.Has(sq):
			threat = Outnumbered
		}
		c.add(&c.Threatened[turn][Role(p.At(sq).Kind())][threat], 1)
	}
	loose := pieces.Minus(defended)
	c.add(&c.Loose[0], loose.And(p.MovingLike(shogi.Silver).Or(p.MovingLike(shogi.Gold))).Count())
	c.add(&c.Loose[1], loose.And(p.MovingLike(shogi.Bishop).Or(p.MovingLike(shogi.Rook))).Count())

	home, hand := p.Zone(c.side.Other()), p.Hand(c.side.Other())
	open := p.Board().Minus(p.Occupied()).Minus(defended)
	c.add(&c.Holes[one(hand[shogi.Bishop] > 0)+2*one(hand[shogi.Rook] > 0)], home.And(open).Count())
	c.add(&c.Breaches[turn], home.And(outnumbered).Count())
	if c.king == shogi.NoSquare {
		return
	}
	around := outskirts[c.king].And(p.Board())
	c.add(&c.Outskirts[0], around.And(enemy.Once).Count())
	c.add(&c.Outskirts[1], around.And(outnumbered).Count())
	c.add(&c.Outskirts[2], around.And(open).Count())
	c.addRing(p, own, enemy, turn)
	c.addChecks(p, own, enemy, turn)
}

func (c *camp) addRing(p *shogi.Position, own, enemy *Control, turn int) {
	ours, theirs := p.Pieces(c.side), p.Pieces(c.side.Other())
	ring := rings[c.king].And(p.Board())
	for b := ring.And(enemy.Once); !b.Empty(); b = b.Rest() {
		sq := b.First()
		at, set := spots[c.side&1][c.king][sq], sq.Set()
		defenders := one(own.Once.Meets(set)) + one(own.Twice.Meets(set))
		occupant := one(ours.Meets(set)) + 2*one(theirs.Meets(set))
		c.add(&c.Ring[bearings[at]][one(enemy.Twice.Meets(set))][defenders][occupant], 1)
	}
	c.add(&c.Shelter[0], ring.Minus(own.Once).Count())
	c.add(&c.Shelter[1], ring.And(own.Twice).Count())
	c.add(&c.Escapes[turn][min(ring.Minus(ours).Minus(enemy.Once).Count(), len(c.Escapes[turn])-1)], 1)
}

// addChecks counts the kinds of check that the enemy can give without losing the piece.
func (c *camp) addChecks(p *shogi.Position, own, enemy *Control, turn int) {
	occupied, hand, ring := p.Occupied(), p.Hand(c.side.Other()), rings[c.king]
	unguarded := p.Board().Minus(own.Once).Minus(p.Pieces(c.side.Other()))
	forDrops, forMoves := unguarded.Minus(occupied).Minus(ring.Minus(enemy.Once)), unguarded.Minus(ring.Minus(enemy.Twice))
	// A piece checks from the squares that it would attack from the king's, facing the other way.
	for _, k := range [...]shogi.Kind{shogi.Knight, shogi.Silver, shogi.Gold} {
		c.add(&c.SafeDrop[turn][k], one(hand[k] > 0)&one(steps[k.Of(c.side&1)][c.king].Meets(forDrops)))
	}
	lines, diagonals := shogi.Attacks(shogi.Rook.Of(c.side), c.king, occupied), shogi.Attacks(shogi.Bishop.Of(c.side), c.king, occupied)
	c.add(&c.SafeDrop[turn][shogi.Lance], one(hand[shogi.Lance] > 0)&one(lines.And(steps[shogi.Lance.Of(c.side&1)][c.king]).Meets(forDrops)))
	c.add(&c.SafeDrop[turn][shogi.Rook], one(hand[shogi.Rook] > 0)&one(lines.Meets(forDrops)))
	c.add(&c.SafeDrop[turn][shogi.Bishop], one(hand[shogi.Bishop] > 0)&one(diagonals.Meets(forDrops)))
	c.add(&c.SafeCheck[turn][0], one(lines.And(forMoves).Meets(enemy.lines)))
	c.add(&c.SafeCheck[turn][1], one(diagonals.And(forMoves).Meets(enemy.diagonals)))
}
