// Package board draws a scene and turns clicks into moves. It knows no game:
// all it has is what package rules says of scenes and gestures.
package board

import (
	"slices"

	"sakiyomi/ai"
	"sakiyomi/gui/internal/art"
	"sakiyomi/history"
	"sakiyomi/history/fact"
	"sakiyomi/rules"
)

// Model is everything that the board shows.
type Model struct {
	Scene rules.Scene
	Style Style
	// Options are the moves that the user can make.
	Options []Option
	// Values are best first.
	Values []Value
	// Shaded draws every value as a mark whose size says its worth, for cells too small for figures.
	Shaded bool
	// Last is the move that led here, and Hint the one to suggest. Either may be the zero gesture.
	Last, Hint rules.Gesture
	// Facts are drawn over the pieces, with Played, a move in question, and Better, the one to prefer.
	Facts          []fact.Fact
	Played, Better rules.Gesture
	// Reply is the answer to Played.
	Reply rules.Gesture
	// Drawings are the user's own.
	Drawings []history.Shape
	// Badge is a short mark on the last move, such as "??".
	Badge string
	// Numbers gives pieces, by identity, their place in a line that is being previewed.
	Numbers map[int]int
	// Balance is the first side's expected result, or nil for no evaluation bar.
	Balance *float64
}

// pieceOn returns the piece on a cell, or one of those that a spot in a hand holds.
func (m *Model) pieceOn(spot rules.Spot) (rules.Piece, bool) {
	if spot.Area == rules.Hand {
		isHeld := func(h rules.Held) bool { return h.Kind == spot.Kind && h.Count > 0 }
		held := slices.ContainsFunc(m.Scene.Hands[spot.Side], isHeld)
		return rules.Piece{Side: spot.Side, Kind: spot.Kind}, held
	}
	for _, piece := range m.Scene.Pieces {
		if rules.OnBoard(piece.Cell) == spot {
			return piece, true
		}
	}
	return rules.Piece{}, false
}

// onWood reports whether the board is drawn as wood, which is light in both themes and has its coordinates on its rim.
func (m *Model) onWood() bool { return m.Scene.Look == rules.Tiles }

// Style is how the user likes the board.
type Style struct {
	// Swapped gives each side the other's colour.
	Swapped bool
	Flipped bool
	// Blindfold hides the pieces and shows the legal moves.
	Blindfold bool
	// Letters puts Latin letters on tiles.
	Letters bool
	// Notation numbers the ranks as moves in it are written. Without one they keep the scene's labels.
	Notation rules.Notation
	// Bare leaves out all around the frame, for a thumbnail.
	Bare bool
}

// Option is a legal move with the way it is made.
type Option struct {
	Move rules.Move
	rules.Gesture
}

// Value is an evaluation with the place of its move.
type Value struct {
	ai.Evaluation
	rules.Gesture
}

// Picture returns the SVG of a side's piece in a scene.
func (s Style) Picture(scene *rules.Scene, side rules.Side, kind rules.Kind) string {
	return s.piece(scene, side, kind).SVG()
}

func (s Style) piece(scene *rules.Scene, side rules.Side, kind rules.Kind) art.Piece {
	face, own := scene.Faces[kind]
	return art.Piece{
		Look: scene.Look, Colour: s.Colour(side), Kind: kind, Own: own, Face: face, Neutral: scene.Neutral,
		Inverted: (side == rules.Second) != s.Flipped, Letters: s.Letters, Stone: isLarge(scene),
	}
}

// Colour returns the side whose mark or colour a side plays with.
func (s Style) Colour(side rules.Side) rules.Side {
	if s.Swapped {
		return side.Other()
	}
	return side
}

// OptionsOf pairs moves with their gestures.
func OptionsOf(state rules.State, moves []rules.Move) []Option {
	options := make([]Option, len(moves))
	for i, m := range moves {
		options[i] = Option{m, state.Gesture(m)}
	}
	return options
}

// ValuesOf pairs evaluations with their gestures.
func ValuesOf(state rules.State, evaluations []ai.Evaluation) []Value {
	values := make([]Value, len(evaluations))
	for i, e := range evaluations {
		values[i] = Value{e, state.Gesture(e.Move)}
	}
	return values
}
