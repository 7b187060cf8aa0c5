package control

import (
	"slices"

	"sakiyomi/rules"
)

// A draft is a position being edited, which need not be possible yet. Its pieces are in their order of placing.
type draft struct{ rules.Scene }

func draftOf(state rules.State) draft {
	d := draft{state.Scene()}
	d.Line, d.Danger = nil, nil
	slices.SortStableFunc(d.Pieces, func(a, b rules.Piece) int { return a.Age - b.Age })
	d.renumber()
	return d
}

func (d draft) clone() draft {
	d.Pieces, d.Hands = slices.Clone(d.Pieces), [2][]rules.Held{slices.Clone(d.Hands[0]), slices.Clone(d.Hands[1])}
	return d
}

func (d draft) equal(other draft) bool {
	return d.ToMove == other.ToMove && d.Gravity == other.Gravity && slices.Equal(d.Pieces, other.Pieces) &&
		slices.Equal(d.Hands[0], other.Hands[0]) && slices.Equal(d.Hands[1], other.Hands[1])
}

// renumber makes each side's pieces as old as their order of placing says. Games without ages ignore them.
func (d *draft) renumber() {
	var placed [2]int
	for i := range d.Pieces {
		p := &d.Pieces[i]
		placed[p.Side]++
		p.ID, p.Age, p.Fading = i+1, placed[p.Side], false
	}
}

func (d *draft) clear() {
	d.Pieces = nil
	for _, hand := range d.Hands {
		for i := range hand {
			hand[i].Count = 0
		}
	}
}

// pieceOn returns the index of the piece on a spot, or -1.
func (d *draft) pieceOn(spot rules.Spot) int {
	return slices.IndexFunc(d.Pieces, func(p rules.Piece) bool { return rules.OnBoard(p.Cell) == spot })
}

func (d *draft) remove(spot rules.Spot) {
	if i := d.pieceOn(spot); i >= 0 {
		d.Pieces = slices.Delete(d.Pieces, i, i+1)
	}
}

// count changes the number of a kind in a hand, where a promoted piece is a plain one. It reports whether it could.
func (d *draft) count(side rules.Side, kind rules.Kind, by int) bool {
	hand, plain := d.Hands[side], PlainKind(kind)
	i := slices.IndexFunc(hand, func(h rules.Held) bool { return h.Kind == plain })
	if i < 0 || hand[i].Count+by < 0 {
		return false
	}
	hand[i].Count += by
	return true
}

func (d *draft) isBlocked(spot rules.Spot) bool {
	return spot.Area == rules.Board && slices.Contains(d.Blocked, spot.Cell)
}

func (d *draft) click(spot rules.Spot, tool rules.Piece, secondary bool) {
	switch {
	case d.isBlocked(spot):
	case spot.Area == rules.Edge:
		d.Gravity = spot.Edge
	case spot.Area == rules.Hand && secondary:
		d.count(spot.Side, spot.Kind, -1)
	case spot.Area == rules.Hand:
		d.count(spot.Side, spot.Kind, +1)
	case spot.Area == rules.Board:
		i := d.pieceOn(spot)
		same := i >= 0 && d.Pieces[i].Side == tool.Side && d.Pieces[i].Kind == tool.Kind
		d.remove(spot)
		if !secondary && !same {
			tool.Cell = spot.Cell
			d.Pieces = append(d.Pieces, tool)
		}
	}
}

// carry moves a piece, which keeps its age. It replaces one that stands where it lands.
func (d *draft) carry(from, to rules.Spot) {
	switch i := d.pieceOn(from); {
	case from == to, d.isBlocked(to):
	case i >= 0 && to.Area == rules.Board:
		d.remove(to)
		d.Pieces[d.pieceOn(from)].Cell = to.Cell
	case i >= 0:
		if to.Area != rules.Hand || d.count(to.Side, d.Pieces[i].Kind, +1) {
			d.remove(from)
		}
	case from.Area == rules.Hand:
		d.carryFromHand(from, to)
	}
}

func (d *draft) carryFromHand(from, to rules.Spot) {
	if held := d.count(from.Side, from.Kind, -1); !held {
		return
	}
	switch to.Area {
	case rules.Board:
		d.remove(to)
		d.Pieces = append(d.Pieces, rules.Piece{Side: from.Side, Kind: from.Kind, Cell: to.Cell})
	case rules.Hand:
		d.count(to.Side, from.Kind, +1)
	}
}
