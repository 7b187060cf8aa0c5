package eval

import (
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
	ours, theirs := w.camp(p, us, sums[us]), w.camp(p, them, sums[them])
	addAttacks(p, &ours, &theirs, control)
	return min(max(ours.value()-theirs.value(), -MaxLead), MaxLead)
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
	ours, theirs := w.camp(p, p.ToMove(), sum{}), w.camp(p, p.ToMove().Other(), sum{})
	for i, c := range []*camp{&ours, &theirs} {
		terms[i] = terms[i][:0]
		c.trace = &terms[i]
		c.addAllPieces(p)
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

// addMobility also completes the camp's control, of which it is given the pawns.
func (c *camp) addMobility(p *shogi.Position, control *Control, enemyPawns shogi.Bitboard) {
	own, occupied := p.Pieces(c.side), p.Occupied()
	free := p.Board().Minus(own).Minus(enemyPawns)
	*control = Control{Once: control.Pawns, Pawns: control.Pawns}
	for b := own.Minus(p.MovingLike(shogi.Pawn)).Minus(c.king.Set()); !b.Empty(); b = b.Rest() {
		sq := b.First()
		pc := p.At(sq)
		attacks := shogi.Attacks(pc, sq, occupied)
		control.Twice = control.Twice.Or(control.Once.And(attacks))
		control.Once = control.Once.Or(attacks)
		switch pc.Kind() {
		case shogi.Rook, shogi.Dragon:
			control.lines = control.lines.Or(attacks)
		case shogi.Bishop, shogi.Horse:
			control.diagonals = control.diagonals.Or(attacks)
		}
		c.add(&c.Mobility[Role(pc.Kind())][min(attacks.And(free).Count(), maxFree-1)], 1)
	}
}
