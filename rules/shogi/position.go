package shogi

import (
	"math/rand/v2"

	"sakiyomi/rules"
)

// A position holds no pointer to anything that changes, so assignment copies it.
type position struct {
	game   *game
	bySide [2]bitboard
	byGait [kinds]bitboard
	board  [squares]piece
	hands  [2]hand
	// kings holds noSquare for the attacker of a mate problem.
	kings  [2]square
	toMove rules.Side
	// lastTo is where the last move ended, which 同 refers to. Like moveNumber it is left out of the hash.
	lastTo     square
	moveNumber int
	// key is the sum of the keys of all pieces, on the board and in hand.
	key uint64
}

// A hand counts held pieces by kind.
type hand [king]uint8

// The keys of Zobrist, "A New Hashing Method with Application for Game Playing" (1970).
// They are added, not xored, so that one key serves any number of like pieces in a hand.
var (
	boardKeys [pieces][squares]uint64
	handKeys  [pieces]uint64
)

func init() {
	rng := rand.NewPCG(9, 9)
	for pc := range pieces {
		handKeys[pc] = rng.Uint64()
		for sq := range squares {
			boardKeys[pc][sq] = rng.Uint64()
		}
	}
}

func (g *game) emptyPosition() *position {
	return &position{game: g, kings: [2]square{noSquare, noSquare}, lastTo: noSquare, moveNumber: 1}
}

func (p *position) Game() rules.Game   { return p.game }
func (p *position) ToMove() rules.Side { return p.toMove }
func (p *position) InCheck() bool      { return p.checked(p.toMove) }
func (p *position) occupied() bitboard { return p.bySide[rules.First].or(p.bySide[rules.Second]) }

func (p *position) Hash() uint64 {
	const secondToMove = 0x9e3779b97f4a7c15
	return p.key + uint64(p.toMove)*secondToMove
}

func (p *position) Clone() rules.State {
	clone := *p
	return &clone
}

// toggle adds a piece to the bitboards, or takes it out.
func (p *position) toggle(pc piece, sq square) {
	side, gait := &p.bySide[pc.side()], &p.byGait[gaits[pc.kind()]%kinds]
	*side, *gait = side.xor(only[sq]), gait.xor(only[sq])
}

func (p *position) put(pc piece, sq square) {
	p.toggle(pc, sq)
	p.board[sq] = pc
	p.key += boardKeys[pc][sq]
	if pc.kind() == king {
		p.kings[pc.side()] = sq
	}
}

func (p *position) lift(sq square) piece {
	pc := p.board[sq]
	p.toggle(pc, sq)
	p.board[sq] = noPiece
	p.key -= boardKeys[pc][sq]
	return pc
}

// hold adds n pieces to a hand, or takes them out if n is negative.
func (p *position) hold(s rules.Side, k kind, n int) {
	p.hands[s][k] += uint8(n)
	p.key += uint64(n) * handKeys[k.of(s)]
}

// mover returns the kind that makes m, as it is before the move.
func (p *position) mover(m move) kind {
	if m.isDrop() {
		return m.dropped()
	}
	return p.board[m.from()].kind()
}

// Play keeps in the Undo the piece that moved, the piece that it took and the previous lastTo.
func (p *position) Play(played rules.Move) rules.Undo {
	m, us := move(played), p.toMove
	to := m.to()
	var moved, captured piece
	if m.isDrop() {
		p.hold(us, m.dropped(), -1)
		moved = m.dropped().of(us)
	} else {
		moved = p.lift(m.from())
		if p.board[to] != noPiece {
			captured = p.lift(to)
			p.hold(us, captured.kind().unpromoted(), 1)
		}
	}
	undo := rules.Undo{A: uint64(moved), B: uint64(captured), C: uint64(p.lastTo)}
	if m.isPromotion() {
		moved = moved.kind().promoted().of(us)
	}
	p.put(moved, to)
	p.toMove, p.lastTo = us.Other(), to
	p.moveNumber++
	return undo
}

func (p *position) Undo(played rules.Move, undo rules.Undo) {
	m, us := move(played), p.toMove.Other()
	moved, captured := piece(undo.A), piece(undo.B)
	p.toMove, p.lastTo = us, square(undo.C)
	p.moveNumber--
	p.lift(m.to())
	if m.isDrop() {
		p.hold(us, m.dropped(), 1)
		return
	}
	p.put(moved, m.from())
	if captured != noPiece {
		p.put(captured, m.to())
		p.hold(us, captured.kind().unpromoted(), -1)
	}
}

func (p *position) Outcome() rules.Outcome {
	checkers, _, escapes := p.danger()
	if !escapes.empty() {
		return rules.Outcome{}
	}
	if p.generate(new(moveList)) > 0 {
		return rules.Outcome{}
	}
	if checkers.empty() {
		return rules.Outcome{Status: p.toMove.Other().Wins(), Reason: rules.NoLegalMove}
	}
	return rules.Outcome{Status: p.toMove.Other().Wins(), Reason: rules.Checkmate}
}

// CanDeclare applies the 27-point rule of computer shogi and amateur play.
func (p *position) CanDeclare() bool {
	const piecesNeeded, majorPoints = 10, 5
	pointsNeeded := [2]int{28, 27}
	us := p.toMove
	entered := p.bySide[us].and(p.game.zone[us])
	others := entered.minus(p.byGait[king])
	if !entered.has(p.kings[us]) || others.count() < piecesNeeded || p.InCheck() {
		return false
	}
	counted := p.hands[us]
	for sq := range others.all() {
		counted[p.board[sq].kind().unpromoted()]++
	}
	points := 0
	for _, k := range handOrder {
		if k == rook || k == bishop {
			points += majorPoints * int(counted[k])
		} else {
			points += int(counted[k])
		}
	}
	return points >= pointsNeeded[us]
}
