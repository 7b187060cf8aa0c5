package pieceideas

import (
	"context"
	"slices"

	"sakiyomi/ai/internal/ideas/tactics"
	"sakiyomi/rules"
	"sakiyomi/rules/shogi"
)

// A board is a [tactics.Board]. A lion is its king, so it has no move that leaves the lion
// to be taken. Nor has it one that wins by a goal: those are named in goals.go.
type board struct {
	*army
	state state
	// barred holds the positions that would draw by repetition.
	barred []uint64
	troop  [shogi.Squares + 1]*troop
	bySide [2]tactics.Squares
	kings  [2]tactics.Square
	// moves is nil until it is needed. Played holds each of them as the game has it.
	moves  []tactics.Move
	played []rules.Move
}

func (a *army) board(s state, barred []uint64) *board {
	b := &board{army: a, state: s, barred: barred, kings: [2]tactics.Square{tactics.NoSquare, tactics.NoSquare}}
	for _, piece := range s.Scene().Pieces {
		sq := squareOf(piece.Cell)
		b.troop[sq], b.bySide[piece.Side] = a.troops[piece.Kind], b.bySide[piece.Side].Or(sq.Set())
		if b.Price(sq) == tactics.Priceless {
			b.kings[piece.Side] = sq
		}
	}
	return b
}

func (b *board) ToMove() rules.Side                  { return b.state.ToMove() }
func (b *board) Pieces(s rules.Side) tactics.Squares { return b.bySide[s] }
func (b *board) King(s rules.Side) tactics.Square    { return b.kings[s] }
func (b *board) occupied() tactics.Squares           { return b.bySide[rules.First].Or(b.bySide[rules.Second]) }
func (b *board) Premium(sq tactics.Square) int       { return b.troop[sq].premium }

func (b *board) At(sq tactics.Square) rules.Piece {
	piece := rules.Piece{Cell: cellOf(sq)}
	if b.troop[sq] != nil {
		piece.Kind = b.troop[sq].kind
	}
	if b.bySide[rules.Second].Has(sq) {
		piece.Side = rules.Second
	}
	return piece
}

func (b *board) Price(sq tactics.Square) int {
	if b.troop[sq] == nil {
		return 0
	}
	return b.troop[sq].price
}

func (b *board) Attacks(sq tactics.Square, occupied tactics.Squares) tactics.Squares {
	return b.attacks(b.troop[sq], b.At(sq).Side, sq, occupied)
}

func (b *board) Attackers(sq tactics.Square, s rules.Side, occupied tactics.Squares) (found tactics.Squares) {
	for from := range b.bySide[s].And(occupied).All() {
		if b.attacks(b.troop[from], s, from, occupied).Has(sq) {
			found = found.Or(from.Set())
		}
	}
	return found
}

func (b *board) InCheck() bool {
	return !b.Attackers(b.kings[b.ToMove()], b.ToMove().Other(), b.occupied()).Empty()
}

func (b *board) IsMated() bool { return b.state.Outcome().Reason == rules.Checkmate }

// convert returns any legal move of the game in the terms of the board.
func (b *board) convert(played rules.Move) tactics.Move {
	gesture := b.state.Gesture(played)
	from, to := squareOf(gesture.From.Cell), squareOf(gesture.To.Cell)
	switch {
	case gesture.From.Area == rules.Hand:
		return shogi.DropMove(shogi.Kind(1+gesture.Choice[0]-'A'), to)
	case gesture.Choice != b.troop[from].kind:
		return tactics.BoardMove(from, to).Promoting()
	}
	return tactics.BoardMove(from, to)
}

func (b *board) listMoves() []tactics.Move {
	if b.moves == nil {
		b.moves = []tactics.Move{}
		for _, played := range b.state.AppendMoves(nil) {
			if m := b.convert(played); !b.exposesLion(m) && !b.reachesGoal(played) {
				b.moves, b.played = append(b.moves, m), append(b.played, played)
			}
		}
	}
	return b.moves
}

func (b *board) exposesLion(m tactics.Move) bool {
	lion, occupied := b.kings[b.ToMove()], b.occupied().Or(m.To().Set())
	if !m.IsDrop() {
		occupied = occupied.Minus(m.From().Set())
	}
	if lion == m.From() {
		lion = m.To()
	}
	return b.Lion != "" && !b.Attackers(lion, b.ToMove().Other(), occupied).Minus(m.To().Set()).Empty()
}

func (b *board) reachesGoal(played rules.Move) bool {
	defer b.state.Undo(played, b.state.Play(played))
	reason := b.state.Outcome().Reason
	return reason == rules.LionCaptured || reason == rules.FarRank
}

func (b *board) Moves() []tactics.Move      { return slices.Clone(b.listMoves()) }
func (b *board) Allows(m tactics.Move) bool { return slices.Contains(b.listMoves(), m) }

func (b *board) MoveOf(played rules.Move) (tactics.Move, bool) {
	moves := b.listMoves()
	if i := slices.Index(b.played, played); i >= 0 {
		return moves[i], true
	}
	return 0, false
}

func (b *board) native(m tactics.Move) rules.Move {
	i := slices.Index(b.listMoves(), m)
	return b.played[i]
}

func (b *board) GivesCheck(m tactics.Move) bool       { return b.After(m).InCheck() }
func (b *board) Gesture(m tactics.Move) rules.Gesture { return b.state.Gesture(b.native(m)) }
func (b *board) After(m tactics.Move) tactics.Board   { return b.after(b.native(m)) }
func (b *board) Passed() tactics.Board                { return b.passed() }

func (b *board) after(played rules.Move) *board {
	next := b.state.Clone().(state)
	next.Play(played)
	return b.board(next, b.barred)
}

func (b *board) passed() *board {
	next := *b
	next.state, next.moves, next.played = b.state.Clone().(state), nil, nil
	next.state.Pass()
	return &next
}

// longestMate is as far as a mate by checks is looked for, and so as far as one is ruled out.
const longestMate = 9

func (b *board) Mate(ctx context.Context, nodes int) tactics.Mate {
	if b.army.King == "" {
		return tactics.Mate{RuledOut: true}
	}
	s := b.search(ctx, nodes)
	s.way, s.byChecks = rules.Checkmate, true
	played, plies := s.shortest(b.state.AppendMoves(nil), longestMate)
	if plies == 0 {
		return tactics.Mate{RuledOut: !s.spent(), Nodes: s.nodes}
	}
	return tactics.Mate{Found: true, Move: b.convert(played), Plies: plies, Nodes: s.nodes}
}
