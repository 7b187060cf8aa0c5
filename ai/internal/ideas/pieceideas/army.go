package pieceideas

import (
	"math"
	"strings"

	"sakiyomi/ai/internal/ideas/tactics"
	"sakiyomi/rules"
	"sakiyomi/rules/shogi"
)

// A state is one of a game of this family.
type state interface {
	rules.State
	rules.Tactician
}

// An army is what holds for the pieces of a game in all its positions.
type army struct {
	rules.Goals
	cols, rows int
	troops     map[rules.Kind]*troop
}

// A troop is one kind of piece.
type troop struct {
	kind           rules.Kind
	price, premium int
	// leaps and slides are the ways in which it captures, as the first side sees them.
	leaps, slides []rules.Cell
}

// newArmy prices the cheapest piece at [tactics.Material]: with few pieces on a small board, each is worth a word.
func newArmy(start state) *army {
	scene := start.Scene()
	a := &army{Goals: start.Goals(), cols: scene.Cols, rows: scene.Rows, troops: map[rules.Kind]*troop{}}
	cheapest := math.MaxInt
	for kind := range scene.Faces {
		cheapest = min(cheapest, max(1, start.Worth(kind)))
	}
	price := func(k rules.Kind) int {
		if base := rules.Kind(strings.TrimPrefix(string(k), "+")); base == a.King || base == a.Lion {
			return tactics.Priceless
		}
		return min(tactics.Material*max(1, start.Worth(k))/cheapest, tactics.Priceless/3)
	}
	for kind, face := range scene.Faces {
		t := &troop{kind: kind, price: price(kind)}
		if _, promotes := scene.Faces["+"+kind]; promotes {
			t.premium = price("+"+kind) - t.price
		}
		for offset, use := range face.Gait.All() {
			if use&rules.SlidesToCapture != 0 {
				t.slides = append(t.slides, offset)
			} else if use&rules.Captures != 0 {
				t.leaps = append(t.leaps, offset)
			}
		}
		a.troops[kind] = t
	}
	return a
}

func squareOf(c rules.Cell) tactics.Square { return shogi.SquareAt(c.Col, c.Row) }
func cellOf(sq tactics.Square) rules.Cell  { return rules.Cell{Col: sq.File(), Row: sq.Rank()} }

// step returns the square at an offset as a side sees it, or NoSquare beyond the edge.
func (a *army) step(from tactics.Square, offset rules.Cell, s rules.Side) tactics.Square {
	sign := 1 - 2*int(s)
	c := rules.Cell{Col: from.File() + sign*offset.Col, Row: from.Rank() + sign*offset.Row}
	if c.Col < 0 || c.Col >= a.cols || c.Row < 0 || c.Row >= a.rows {
		return tactics.NoSquare
	}
	return squareOf(c)
}

// attacks returns where a side's troop could capture from a square.
func (a *army) attacks(t *troop, s rules.Side, from tactics.Square, occupied tactics.Squares) (hit tactics.Squares) {
	for _, offset := range t.leaps {
		hit = hit.Or(a.step(from, offset, s).Set())
	}
	for _, offset := range t.slides {
		for sq := a.step(from, offset, s); sq != tactics.NoSquare; sq = a.step(sq, offset, s) {
			if hit = hit.Or(sq.Set()); occupied.Has(sq) {
				break
			}
		}
	}
	return hit
}
