// Package board draws a scene and turns clicks into moves. It knows no game:
// all it has is what package rules says of scenes and gestures.
package board

import (
	"sakiyomi/ai"
	"sakiyomi/gui/internal/art"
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
	// Last is the move that led here, and Hint the one to suggest. Either may be the zero gesture.
	Last, Hint rules.Gesture
	// Badge is a short mark on the last move, such as "??".
	Badge string
	// Numbers gives pieces, by identity, their place in a line that is being previewed.
	Numbers map[int]int
	// Balance is the first side's expected result, or nil for no evaluation bar.
	Balance *float64
}

// Style is how the user likes the board.
type Style struct {
	// Swapped gives each side the other's colour.
	Swapped bool
	Flipped bool
	// Blindfold hides the pieces and shows the legal moves.
	Blindfold bool
	// Letters puts Latin letters on tiles, and Kanji numbers their ranks in Japanese.
	Letters, Kanji bool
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

// Picture returns the SVG of a side's piece.
func (s Style) Picture(equipment rules.Look, side rules.Side, kind rules.Kind) string {
	return art.Piece{
		Look: equipment, Colour: s.Colour(side), Kind: kind,
		Inverted: (side == rules.Second) != s.Flipped, Letters: s.Letters,
	}.SVG()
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
