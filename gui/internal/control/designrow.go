package control

import (
	"errors"
	"slices"

	"sakiyomi/rules"
	"sakiyomi/rules/row"
	"sakiyomi/rules/words"
)

// RowDesign is the [Design] of an in-a-row game.
type RowDesign struct {
	row.Variant
	// chosen is the option that was changed last.
	chosen string
}

// blockedOption is the one that clicks change.
const blockedOption = "blocked"

func rowDesignOf(game rules.Game) (Design, bool) {
	variant, ok := row.VariantOf(game)
	return RowDesign{Variant: variant}, ok
}

// parseRowDesign takes only numbers that the editor can show.
func parseRowDesign(line string) (Design, error) {
	v, err := row.ParseVariant(line)
	if err == nil && (min(v.Width, v.Height) < row.MinSize || max(v.Width, v.Height) > row.MaxSide) {
		_, err = v.Game()
	}
	return RowDesign{Variant: v}, err
}

// Family implements [Design].
func (RowDesign) Family() Family { return RowFamily }

// Line implements [Design]. It spells out the options even of a game that has a name.
func (d RowDesign) Line() string { return d.String() }

// Outline implements [Design].
func (d RowDesign) Outline() rules.Scene {
	bare := row.Spec{Width: d.Width, Height: d.Height, K: row.MinSize, Drop: d.Drop && d.Blocked == row.Cells{}}
	game, _ := row.Variant{Spec: bare}.Game() // a design's size is always possible
	scene := game.Start().Scene()
	scene.Blocked = slices.DeleteFunc(d.Blocked.All(), d.isOffBoard)
	return scene
}

func (d RowDesign) isOffBoard(c rules.Cell) bool { return c.Col >= d.Width || c.Row >= d.Height }

// Instructions implements [Design].
func (RowDesign) Instructions() words.Message { return words.Say("Click a cell to block or open it") }

// Click implements [Design].
func (d RowDesign) Click(spot rules.Spot, _ bool) Design {
	if spot.Area == rules.Board {
		d.Blocked, d.chosen = d.Blocked.Toggle(spot.Cell), blockedOption
	}
	return d
}

// Carry implements [Design]. There is nothing to carry.
func (d RowDesign) Carry(_, _ rules.Spot) Design { return d }

// Clear implements [Design].
func (d RowDesign) Clear() Design { return d.Choose(blockedOption, "") }

// Choose returns the design with another value of an option. A board that shrinks loses the blocked cells beyond it.
func (d RowDesign) Choose(option, value string) RowDesign {
	if variant, err := d.With(option, value); err == nil {
		d = RowDesign{variant, option}
	}
	for _, c := range d.Blocked.All() {
		if d.isOffBoard(c) {
			d.Blocked = d.Blocked.Toggle(c)
		}
	}
	return d
}

// Refused returns why the design makes no game, if so, and the option at which to say it.
func (d RowDesign) Refused() (option string, reason error) {
	_, err := d.Game()
	refusal, ok := errors.AsType[*row.Refusal](err)
	switch {
	case !ok:
		return "", err
	case slices.Contains(refusal.Options, d.chosen):
		return d.chosen, err
	}
	return refusal.Options[0], err
}
