package pieceideas

import (
	"context"
	"slices"

	"sakiyomi/history/fact"
	"sakiyomi/rules"
)

// The lengths of wins, in plies. A near one is plain to see: it is named as a threat, and outweighs any piece.
const atOnce, near, furthest = 1, 3, 7

// goalNodes is the work of one search for a win. It settles nearly every win of Dobutsu that is within reach.
const goalNodes = 150_000

// A win is a move with which the side to move wins by force, other than by mate.
type win struct {
	on    *board
	move  rules.Move
	plies int
	kind  fact.Kind
}

// ways gives the kind of a win at once, and of a later one, that comes about for one reason against every defence.
var ways = []struct {
	reason     rules.Reason
	now, later fact.Kind
}{
	{rules.LionCaptured, fact.LionCapture, fact.LionHunt},
	{rules.FarRank, fact.FarRank, fact.Breakthrough},
	{rules.NoLegalMove, fact.Blockade, fact.Blockade},
}

// winWithin returns the shortest win of the side to move.
func (b *board) winWithin(ctx context.Context, plies int) (win, bool) {
	return b.winAmong(ctx, b.state.AppendMoves(nil), plies)
}

// winBy returns the win that the first move of a line starts.
func (b *board) winBy(ctx context.Context, line []rules.Move, plies int) (win, bool) {
	if len(line) == 0 || !slices.Contains(b.state.AppendMoves(nil), line[0]) {
		return win{}, false
	}
	return b.winAmong(ctx, line[:1], plies)
}

func (b *board) winAmong(ctx context.Context, moves []rules.Move, longest int) (win, bool) {
	if b.army.King != "" && !b.FarRank {
		longest = atOnce // all but a few of its wins are mates
	}
	w := win{on: b, kind: fact.WinningAttack}
	if w.move, w.plies = b.search(ctx, goalNodes).shortest(moves, longest); w.plies == 0 {
		return win{}, false
	}
	winsBy := func(reason rules.Reason) bool {
		s := b.search(ctx, goalNodes)
		s.way = reason
		return s.winsAfter(w.move, w.plies)
	}
	for _, way := range ways {
		if winsBy(way.reason) {
			if w.kind = way.later; w.plies == atOnce {
				w.kind = way.now
			}
			return w, true
		}
	}
	return w, b.army.King == "" || !winsBy(rules.Checkmate)
}

// threat returns the near win that would follow if the side to move passed.
func (b *board) threat(ctx context.Context) (win, bool) {
	if b.army.King != "" && b.InCheck() {
		return win{}, false
	}
	return b.passed().winWithin(ctx, near)
}

// fact returns the win as package fact describes its kind.
func (w win) fact(detail string) fact.Fact {
	b, gesture := w.on, w.on.state.Gesture(w.move)
	leaving := gesture.From.Kind
	if gesture.From.Area == rules.Board {
		leaving = b.At(squareOf(gesture.From.Cell)).Kind
	}
	f := fact.Fact{
		Kind: w.kind, Side: b.ToMove(), Count: w.plies, Detail: detail, Takes: b.At(squareOf(gesture.To.Cell)).Kind,
		Cells: []rules.Cell{gesture.To.Cell}, Pieces: []rules.Kind{leaving, gesture.Choice},
		Strokes: []fact.Stroke{{From: gesture.From, To: gesture.To, Arrow: true}},
	}
	if w.kind == fact.LionHunt {
		lion := b.At(b.kings[f.Side.Other()])
		f.Cells, f.Pieces = append(f.Cells, lion.Cell), append(f.Pieces, lion.Kind)
	}
	return f
}

// cause returns the detail for a win that a move from before allows.
func (w win) cause(ctx context.Context, before *board, played rules.Move) string {
	if w.kind == fact.LionCapture && before.convert(played).From() == before.kings[before.ToMove()] {
		return fact.Offered
	}
	if before.army.King == "" || !before.InCheck() {
		if earlier, ok := before.passed().winBy(ctx, []rules.Move{w.move}, w.plies); ok && earlier.kind == w.kind {
			return fact.Ignored
		}
	}
	if w.kind == fact.LionCapture {
		return fact.Exposed
	}
	return fact.Allowed
}
