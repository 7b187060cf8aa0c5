package shogi

import (
	"errors"
	"fmt"
	"strconv"

	"sakiyomi/rules"
)

var errOffBoard = errors.New("that square is not on the board")

func (p *position) Scene() rules.Scene {
	g := p.game
	scene := rules.Scene{Cols: g.size, Rows: g.size, Look: rules.Tiles, ToMove: p.toMove}
	for i := g.size - 1; i >= 0; i-- {
		scene.ColLabels = append(scene.ColLabels, strconv.Itoa(i+1))
		scene.RowLabels = append(scene.RowLabels, string(rune('a'+i)))
	}
	scene.Pieces = make([]rules.Piece, 0, p.occupied().count())
	for sq := range p.occupied().all() {
		pc := p.board[sq]
		scene.Pieces = append(scene.Pieces, rules.Piece{Side: pc.side(), Kind: letters[pc.kind()], Cell: g.cellOf(sq)})
	}
	for _, s := range sides {
		for _, k := range handOrder {
			if g.set[k] > 0 {
				scene.Hands[s] = append(scene.Hands[s], rules.Held{Kind: letters[k], Count: int(p.hands[s][k])})
			}
		}
		if p.checked(s) { // after a foul it may be either king
			scene.Danger = append(scene.Danger, g.cellOf(p.kings[s]))
		}
	}
	return scene
}

func (p *position) Gesture(played rules.Move) rules.Gesture {
	m := move(played)
	to, k := p.game.cellOf(m.to()), p.mover(m)
	if m.isDrop() {
		return rules.Gesture{From: rules.InHand(p.toMove, letters[k]), To: rules.OnBoard(to), Choice: letters[k]}
	}
	if m.isPromotion() {
		k = k.promoted()
	}
	from := p.game.cellOf(m.from())
	return rules.Gesture{From: rules.OnBoard(from), To: rules.OnBoard(to), Choice: letters[k], Slides: []rules.Slide{{From: from, To: to}}}
}

func (g *game) Arrange(scene rules.Scene) (rules.State, error) {
	p, err := g.arrange(scene)
	if err != nil {
		return nil, err
	}
	return p, nil
}

func (g *game) arrange(scene rules.Scene) (*position, error) {
	p := g.emptyPosition()
	p.toMove = scene.ToMove
	unused := g.set
	take := func(k kind, n int) error {
		if n > unused[k] {
			return fmt.Errorf("%w: %s has %d %ss", ErrTooManyPieces, g.name, g.set[k], k)
		}
		unused[k] -= n
		return nil
	}
	for _, placed := range scene.Pieces {
		k, err := p.place(placed)
		if err == nil {
			err = take(k.unpromoted(), 1)
		}
		if err != nil {
			return nil, err
		}
	}
	for _, s := range sides {
		for _, held := range scene.Hands[s] {
			k := kindOf(held.Kind)
			if k == noKind || k > gold || held.Count < 0 {
				return nil, fmt.Errorf("a hand cannot hold %d of %.8q", held.Count, held.Kind)
			}
			if err := take(k, held.Count); err != nil {
				return nil, err
			}
			p.hold(s, k, held.Count)
		}
	}
	switch {
	case p.byGait[king].empty():
		return nil, ErrNoKing
	case p.checked(p.toMove.Other()):
		return nil, ErrOpponentInCheck
	}
	return p, nil
}

// place puts a piece on the board if the rules let it stand there.
func (p *position) place(placed rules.Piece) (kind, error) {
	k, s := kindOf(placed.Kind), placed.Side
	sq, onBoard := p.game.squareOf(placed.Cell)
	var err error
	switch {
	case k == noKind:
		return noKind, fmt.Errorf("%.8q is not a piece", placed.Kind)
	case !onBoard:
		return noKind, errOffBoard
	case p.board[sq] != noPiece:
		err = errOccupied
	case k == king && p.kings[s] != noSquare:
		err = ErrTwoKings
	case !p.game.alive[s][k].has(sq):
		err = ErrDeadPiece
	case k == pawn && !p.pawnlessFiles(s).has(sq):
		err = ErrTwoPawns
	}
	if err != nil {
		return noKind, fmt.Errorf("%s's %s on %s: %w", sideNames[s], k, sq, err)
	}
	p.put(k.of(s), sq)
	return k, nil
}
