package control

import (
	"slices"
	"strconv"

	"sakiyomi/rules"
	"sakiyomi/rules/words"
)

// Symmetry is how the second player's start follows from the first's.
type Symmetry uint8

// The symmetries.
const (
	Turned    Symmetry = iota // half round, as in shogi
	Reflected                 // in the middle rank, as in chess
	Unequal
)

// twin returns the other side's counterpart of a piece, if it has one.
func (s Symmetry) twin(board *rules.Scene, piece rules.Piece) (_ rules.Piece, ok bool) {
	twin := rules.Piece{Side: piece.Side.Other(), Kind: piece.Kind, Cell: piece.Cell}
	if twin.Cell.Row = board.Rows - 1 - piece.Cell.Row; s == Turned {
		twin.Cell.Col = board.Cols - 1 - piece.Cell.Col
	}
	return twin, s != Unequal && twin.Cell != piece.Cell
}

func symmetryOf(start rules.Scene) Symmetry {
	for s := range Unequal {
		lacksTwin := func(piece rules.Piece) bool {
			twin, _ := s.twin(&start, piece)
			return !slices.Contains(start.Pieces, twin)
		}
		if !slices.ContainsFunc(start.Pieces, lacksTwin) {
			return s
		}
	}
	return Unequal
}

// A lineup is a start as it is being changed. What is done to a piece is done to its twin.
type lineup struct {
	draft
	symmetry Symmetry
}

func (l *lineup) take(cell rules.Cell) {
	if twin, ok := l.symmetry.twin(&l.Scene, rules.Piece{Cell: cell}); ok {
		l.remove(rules.OnBoard(twin.Cell))
	}
	l.remove(rules.OnBoard(cell))
}

func (l *lineup) put(piece rules.Piece) {
	l.take(piece.Cell)
	l.Pieces = append(l.Pieces, piece)
	if twin, ok := l.symmetry.twin(&l.Scene, piece); ok {
		l.Pieces = append(l.Pieces, twin)
	}
}

func (d PieceDesign) lineup() *lineup { return &lineup{draft{d.Start()}, d.Symmetry} }

func (d PieceDesign) withLineup(l *lineup) PieceDesign {
	d.Draft = d.WithStart(l.Scene)
	return d
}

// Outline implements [Design]. Its hands are the supply, with one of each piece.
func (d PieceDesign) Outline() rules.Scene {
	scene := d.Start()
	scene.Faces = d.Faces()
	for _, kind := range d.Letters() {
		scene.Hands[rules.First] = append(scene.Hands[rules.First], rules.Held{Kind: kind, Count: 1})
	}
	scene.Hands[rules.Second] = scene.Hands[rules.First]
	return scene
}

// Instructions implements [Design].
func (PieceDesign) Instructions() words.Message {
	return words.Say("Drag pieces on, about and off the board")
}

// Click implements [Design]. It chooses a piece, or puts the chosen one on an empty square for
// the side whose half that is. A secondary click removes.
func (d PieceDesign) Click(spot rules.Spot, secondary bool) Design {
	l := d.lineup()
	switch i := l.pieceOn(spot); {
	case spot.Area == rules.Hand:
		d.Chosen = spot.Kind
	case spot.Area != rules.Board:
	case secondary:
		l.take(spot.Cell)
	case i >= 0:
		d.Chosen = l.Pieces[i].Kind
	case 2*spot.Cell.Row < l.Rows:
		l.put(rules.Piece{Side: rules.First, Kind: d.Chosen, Cell: spot.Cell})
	default:
		l.put(rules.Piece{Side: rules.Second, Kind: d.Chosen, Cell: spot.Cell})
	}
	return d.withLineup(l)
}

// Carry implements [Design].
func (d PieceDesign) Carry(from, to rules.Spot) Design {
	l, piece := d.lineup(), rules.Piece{Side: from.Side, Kind: from.Kind}
	if i := l.pieceOn(from); i >= 0 {
		piece = l.Pieces[i]
		l.take(from.Cell)
	}
	if piece.Cell = to.Cell; to.Area == rules.Board && piece.Kind != "" {
		l.put(piece)
		d.Chosen = piece.Kind
	}
	return d.withLineup(l)
}

// Clear implements [Design].
func (d PieceDesign) Clear() Design {
	l := d.lineup()
	l.Pieces = nil
	return d.withLineup(l)
}

// WithSymmetry sets the second player's pieces up from the first's, unless they are to be unequal.
func (d PieceDesign) WithSymmetry(s Symmetry) PieceDesign {
	if d.Symmetry = s; s == Unequal {
		return d
	}
	l := d.lineup()
	old := l.Pieces
	l.Pieces = nil
	for _, piece := range old { // from the top, so that of two that clash the one nearer home stays
		if piece.Side == rules.First {
			l.put(piece)
		}
	}
	return d.withLineup(l)
}

// Resize keeps each side's pieces in the middle of its own end. Those that no longer have room are lost.
func (d PieceDesign) Resize(cols, rows int) PieceDesign {
	old, l := d.Start(), &lineup{draft{rules.Scene{Cols: cols, Rows: rows}}, d.Symmetry}
	shifts := [2]rules.Cell{{Col: cols/2 - old.Cols/2}, {Col: cols/2 - old.Cols/2, Row: rows - old.Rows}}
	for _, piece := range old.Pieces {
		shift := shifts[piece.Side]
		c := rules.Cell{Col: piece.Cell.Col + shift.Col, Row: piece.Cell.Row + shift.Row}
		follows := piece.Side == rules.Second && d.Symmetry != Unequal
		if piece.Cell = c; !follows && min(c.Col, c.Row) >= 0 && c.Col < cols && c.Row < rows {
			l.put(piece)
		}
	}
	if zone, _ := strconv.Atoi(d.Value("zone")); zone > rows {
		d = d.Choose("zone", strconv.Itoa(rows))
	}
	return d.withLineup(l)
}
