package tactics

import (
	"slices"

	"sakiyomi/history/fact"
	"sakiyomi/rules"
)

// A tactic is a move and what it does: a fact before it is put in the terms of the board.
type tactic struct {
	kind fact.Kind
	// move is played from pos. It starts and ends on one square for a piece that is already in place.
	pos  Board
	move Move
	// targets are the squares of the pieces that the fact names.
	targets []Square
	// worth is the material at stake, and plies the length of a shortest mate.
	worth, plies int
	// lead is the forcing play that comes before the move, if the tactic lies further down a line.
	lead line
	// threatens is the mate that a quiet move would go on to.
	threatens *tactic
}

// inPlace stands for the move of a piece that is already on sq.
func inPlace(sq Square) Move { return BoardMove(sq, sq) }

func (t tactic) isInPlace() bool { return t.move.From() == t.move.To() }

func (t tactic) side() rules.Side {
	if t.isInPlace() {
		return t.pos.At(t.move.To()).Side
	}
	return t.pos.ToMove()
}

// fact returns the tactic as package fact describes its kind.
func (t tactic) fact(detail string) fact.Fact {
	f := fact.Fact{Kind: t.kind, Side: t.side(), Count: t.plies, Detail: detail, Takes: takenBy(t.pos, t.move)}
	addMove(&f, t.pos, t.move)
	for _, sq := range t.targets {
		f.Pieces = append(f.Pieces, kindAt(t.pos, sq))
		if cell := cellOf(t.pos, sq); !slices.Contains(f.Cells, cell) {
			f.Cells = append(f.Cells, cell)
		}
	}
	f.Strokes = append(f.Strokes, t.attacks()...)
	if threatensMate(t.kind) {
		f.Cells = append(f.Cells, cellOf(t.pos, t.pos.King(t.side().Other())))
	}
	if mate := t.threatens; mate != nil {
		f.Strokes = append(f.Strokes, arrow(mate.pos, mate.move))
	}
	if len(t.lead.moves) > 0 {
		f.Count, f.LeadTakes = len(t.lead.moves), takenBy(t.lead.positions[0], t.lead.moves[0])
		addMove(&f, t.lead.positions[0], t.lead.moves[0])
	}
	return f
}

// addMove adds the cell where a move ends, its piece as it leaves and as it arrives, and its arrow.
func addMove(f *fact.Fact, p Board, m Move) {
	if m.From() == m.To() {
		piece := p.At(m.To())
		f.Cells, f.Pieces = append(f.Cells, piece.Cell), append(f.Pieces, piece.Kind, piece.Kind)
		return
	}
	gesture := p.Gesture(m)
	leaving := gesture.From.Kind
	if !m.IsDrop() {
		leaving = kindAt(p, m.From())
	}
	f.Cells, f.Pieces = append(f.Cells, gesture.To.Cell), append(f.Pieces, leaving, gesture.Choice)
	f.Strokes = append(f.Strokes, arrow(p, m))
}

// attacks returns the arrows from the attacking piece to its targets.
func (t tactic) attacks() (arrows []fact.Stroke) {
	from, targets := t.move.To(), t.targets
	switch t.kind {
	case fact.DiscoveredAttack:
		from, targets = targets[1], targets[:1]
	case fact.Pin, fact.Skewer:
		targets = targets[1:]
	}
	for _, sq := range targets {
		if sq != from {
			arrows = append(arrows, fact.Stroke{
				From: rules.OnBoard(cellOf(t.pos, from)), To: rules.OnBoard(cellOf(t.pos, sq)), Arrow: true,
			})
		}
	}
	return arrows
}

func arrow(p Board, m Move) fact.Stroke {
	gesture := p.Gesture(m)
	return fact.Stroke{From: gesture.From, To: gesture.To, Arrow: true}
}

func cellOf(p Board, sq Square) rules.Cell { return p.At(sq).Cell }
func kindAt(p Board, sq Square) rules.Kind { return p.At(sq).Kind }

func threatensMate(kind fact.Kind) bool { return kind == fact.MateThreat || kind == fact.Brinkmate }

// takenBy returns the piece that a move captures, if any.
func takenBy(p Board, m Move) rules.Kind {
	if m.From() == m.To() || !isCapture(p, m) {
		return ""
	}
	return kindAt(p, m.To())
}

func mostAtStakeFirst(tactics []tactic) {
	slices.SortStableFunc(tactics, func(a, b tactic) int { return b.worth - a.worth })
}
