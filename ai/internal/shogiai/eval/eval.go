package eval

import (
	"sakiyomi/rules"
	"sakiyomi/rules/shogi"
)

const (
	// MaxLead bounds every evaluation.
	MaxLead = 15_000
	// DangerScale divides the square of a camp's danger to give centipawns.
	DangerScale = 512
)

// Control is what one side's pieces attack, the king left out.
type Control struct {
	Once, Twice shogi.Bitboard
	Pawns       shogi.Bitboard
	// lines and diagonals are attacked by rooks and by bishops, promoted or not.
	lines, diagonals shogi.Bitboard
}

// Evaluate returns the lead of the side to move in centipawns. It fills in each side's control, which a search has further uses for.
func (w *Weights) Evaluate(p *shogi.Position, sums *Sums, control *[2]Control) int {
	us, them := p.ToMove()&1, p.ToMove().Other()&1
	ours, theirs := w.camp(p, us), w.camp(p, them)
	addAttacks(p, &ours, &theirs, control)
	sums.attacks[us], sums.attacks[them] = ours.sum, theirs.sum
	return sums.Lead(us)
}

// Lead returns a side's lead if the attacks are still as they were at the last evaluation. It costs next to nothing.
func (s *Sums) Lead(side rules.Side) int {
	us, them := side&1, side.Other()&1
	lead := s.pieces[us].plus(s.attacks[us]).value() - s.pieces[them].plus(s.attacks[them]).value()
	return min(max(lead, -MaxLead), MaxLead)
}

func (s sum) value() int {
	danger := int(max(s.danger, 0))
	return int(s.worth) - danger*danger/DangerScale
}

// Term is a feature that a camp has, and how many times.
type Term struct {
	Weight *Weight
	Times  int
}

// Trace overwrites terms with the features that [Weights.Evaluate] adds up: those of the side to move, then the other's.
func (w *Weights) Trace(p *shogi.Position, terms *[2][]Term) {
	ours, theirs := w.camp(p, p.ToMove()), w.camp(p, p.ToMove().Other())
	for i, c := range []*camp{&ours, &theirs} {
		terms[i] = terms[i][:0]
		c.trace = &terms[i]
		c.addPieces(p)
	}
	addAttacks(p, &ours, &theirs, new([2]Control))
}

func addAttacks(p *shogi.Position, mover, waiter *camp, control *[2]Control) {
	movers, waiters := &control[mover.side&1], &control[waiter.side&1]
	movers.Pawns = p.MovingLike(shogi.Pawn).And(p.Pieces(mover.side)).Advanced(mover.side)
	waiters.Pawns = p.MovingLike(shogi.Pawn).And(p.Pieces(waiter.side)).Advanced(waiter.side)
	mover.addMobility(p, movers, waiters.Pawns)
	waiter.addMobility(p, waiters, movers.Pawns)
	mover.addSafety(p, movers, waiters, 1)
	waiter.addSafety(p, waiters, movers, 0)
}

// steps holds what a piece attacks on an empty board.
var steps = func() (steps [allPieces][shogi.Squares]shogi.Bitboard) {
	for pc := range steps {
		for sq := range shogi.NoSquare {
			steps[pc][sq] = shogi.Attacks(shogi.Piece(pc), sq, shogi.Bitboard{})
		}
	}
	return steps
}()

// addMobility also completes the camp's control, of which it is given the pawns.
func (c *camp) addMobility(p *shogi.Position, control *Control, enemyPawns shogi.Bitboard) {
	own, occupied := p.Pieces(c.side), p.Occupied()
	once, twice := control.Pawns, shogi.Bitboard{}
	steppers := p.MovingLike(shogi.Gold).Or(p.MovingLike(shogi.Silver)).Or(p.MovingLike(shogi.Knight))
	for b := steppers.And(own); !b.Empty(); b = b.Rest() {
		sq := b.First()
		attacks := steps[p.At(sq)%allPieces][sq]
		once, twice = once.Or(attacks), twice.Or(once.And(attacks))
	}
	for b := p.MovingLike(shogi.Lance).And(own); !b.Empty(); b = b.Rest() {
		attacks := shogi.Attacks(shogi.Lance.Of(c.side), b.First(), occupied)
		once, twice = once.Or(attacks), twice.Or(once.And(attacks))
	}
	control.Once, control.Twice = once, twice
	free := p.Board().Minus(own).Minus(enemyPawns)
	control.lines = c.addSliders(p, control, p.MovingLike(shogi.Rook).Or(p.MovingLike(shogi.Dragon)).And(own), free)
	control.diagonals = c.addSliders(p, control, p.MovingLike(shogi.Bishop).Or(p.MovingLike(shogi.Horse)).And(own), free)
}

// addSliders counts the free squares of these pieces, and returns all that they attack.
func (c *camp) addSliders(p *shogi.Position, control *Control, sliders, free shogi.Bitboard) (all shogi.Bitboard) {
	for ; !sliders.Empty(); sliders = sliders.Rest() {
		sq := sliders.First()
		pc := p.At(sq)
		attacks := shogi.Attacks(pc, sq, p.Occupied())
		control.Once, control.Twice, all = control.Once.Or(attacks), control.Twice.Or(control.Once.And(attacks)), all.Or(attacks)
		c.add(&c.Mobility[Role(pc.Kind())][min(attacks.And(free).Count(), maxFree-1)], 1)
	}
	return all
}
