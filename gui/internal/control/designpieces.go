package control

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"

	"sakiyomi/rules"
	"sakiyomi/rules/pieces"
)

// PieceDesign is the [Design] of a game of moving pieces. This file has its options and its set of pieces.
type PieceDesign struct {
	pieces.Draft
	// Chosen is the kind whose moves are on show, and that a click on the board puts down. It may have no moves yet.
	Chosen   rules.Kind
	Symmetry Symmetry
}

// roles are the options whose value is a piece.
var roles = []string{"king", "lion", "pawn"}

const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

func pieceDesignOf(game rules.Game) (Design, bool) {
	draft, ok := pieces.Of(game)
	if !ok {
		return nil, false
	}
	return newPieceDesign(draft), true
}

func parsePieceDesign(line string) (Design, error) {
	draft, err := pieces.Parse(line)
	if err != nil {
		return nil, err
	}
	return newPieceDesign(draft), nil
}

func newPieceDesign(draft pieces.Draft) PieceDesign {
	return PieceDesign{Draft: draft, Symmetry: symmetryOf(draft.Start())}.chooseAny()
}

// chooseAny needs a design in which none is chosen.
func (d PieceDesign) chooseAny() PieceDesign {
	d.Chosen = append(d.Kinds(), "P")[0]
	return d
}

// Family implements [Design].
func (PieceDesign) Family() Family { return PieceFamily }

// Line implements [Design]. It spells out the options even of a game that has a name.
func (d PieceDesign) Line() string { return d.String() }

// Refused returns why the design makes no game, if so, and the option at fault.
func (d PieceDesign) Refused() (option string, reason error) {
	type refusal interface {
		error
		Option() string
	}
	_, err := d.Game()
	if r, ok := errors.AsType[refusal](err); ok {
		option = r.Option()
	}
	return option, err
}

// Choose returns the design with another value of an option, or as it is if there is no such value.
func (d PieceDesign) Choose(option, value string) PieceDesign {
	if draft, err := d.With(option, value); err == nil {
		d.Draft = draft
	}
	return d
}

// Goal returns the option that names the piece to win against, or "", and that piece.
func (d PieceDesign) Goal() (option string, royal rules.Kind) {
	for _, option := range []string{"king", "lion"} {
		if letter := d.Value(option); letter != "" {
			return option, rules.Kind(letter)
		}
	}
	return "", ""
}

// WithGoal sets them. Given no piece, it takes one of which each side has one.
func (d PieceDesign) WithGoal(option string, royal rules.Kind) PieceDesign {
	if d = d.Choose("king", "").Choose("lion", ""); option != "lion" {
		d = d.Choose("try", "")
	}
	if option == "" {
		return d
	}
	start := d.Start()
	for _, kind := range slices.Concat([]rules.Kind{"K", "L", PlainKind(d.Chosen)}, d.Letters()) {
		var count [2]int
		for _, piece := range start.Pieces {
			if PlainKind(piece.Kind) == kind {
				count[piece.Side]++
			}
		}
		if royal == "" && count == [2]int{1, 1} {
			royal = kind
		}
	}
	return d.Choose(option, string(cmp.Or(royal, PlainKind(d.Chosen))))
}

// PlainKind returns a kind as it is before it promotes.
func PlainKind(kind rules.Kind) rules.Kind { return rules.Kind(strings.TrimPrefix(string(kind), "+")) }

// Faces returns those of [PieceDesign.Kinds].
func (d PieceDesign) Faces() map[rules.Kind]rules.Face {
	faces := d.Start().Faces
	for _, kind := range append(slices.Collect(maps.Keys(faces)), d.Chosen) {
		for _, kind := range []rules.Kind{kind, PlainKind(kind)} {
			if _, known := faces[kind]; !known && kind != "" {
				faces[kind] = rules.Face{}
			}
		}
	}
	return faces
}

// Kinds returns all that the design has, by letter, and each promoted one after its plain one.
func (d PieceDesign) Kinds() []rules.Kind {
	return slices.SortedFunc(maps.Keys(d.Faces()), func(a, b rules.Kind) int {
		return cmp.Or(cmp.Compare(PlainKind(a), PlainKind(b)), len(a)-len(b))
	})
}

// Letters returns the kinds that are not promoted.
func (d PieceDesign) Letters() []rules.Kind {
	return slices.DeleteFunc(d.Kinds(), func(k rules.Kind) bool { return k != PlainKind(k) })
}

// FreeLetters returns those that no piece has.
func (d PieceDesign) FreeLetters() (free []rules.Kind) {
	taken := d.Letters()
	for _, letter := range alphabet {
		if !slices.Contains(taken, rules.Kind(letter)) {
			free = append(free, rules.Kind(letter))
		}
	}
	return free
}

// Add makes a piece with these moves, and chooses it. It has the wanted letter if that is free.
func (d PieceDesign) Add(wanted rules.Kind, moves string) PieceDesign {
	free := d.FreeLetters()
	if len(free) == 0 {
		return d
	}
	if d.Chosen = wanted; !slices.Contains(free, wanted) {
		d.Chosen = free[0]
	}
	return d.Choose(string(d.Chosen), moves)
}

// Rename gives the chosen piece a free letter, on the board and in the rules too.
func (d PieceDesign) Rename(letter rules.Kind) PieceDesign {
	old := PlainKind(d.Chosen)
	if !slices.Contains(d.FreeLetters(), letter) {
		return d
	}
	for _, sign := range []rules.Kind{"", "+"} {
		d = d.Choose(string(sign+letter), d.Value(string(sign+old))).Choose(string(sign+old), "")
		d = d.replace(sign+old, sign+letter)
	}
	d.Chosen = rules.Kind(strings.Replace(string(d.Chosen), string(old), string(letter), 1))
	return d
}

// Remove takes the chosen kind out of the game, and a plain kind's promoted side with it.
func (d PieceDesign) Remove() PieceDesign {
	plain := PlainKind(d.Chosen)
	if d.Chosen != plain {
		return d.WithPromotion(false)
	}
	if d = d.WithPromotion(false).Choose(string(plain), "").replace(plain, ""); d.Value("lion") == "" {
		d = d.Choose("try", "")
	}
	d.Chosen = ""
	return d.chooseAny()
}

// replace changes a kind into another, or with "" into nothing, wherever it is named but for its moves.
func (d PieceDesign) replace(old, kind rules.Kind) PieceDesign {
	for _, role := range roles {
		if d.Value(role) == string(old) {
			d = d.Choose(role, string(kind))
		}
	}
	start := d.Start()
	for i := range start.Pieces {
		if start.Pieces[i].Kind == old {
			start.Pieces[i].Kind = kind
		}
	}
	start.Pieces = slices.DeleteFunc(start.Pieces, func(p rules.Piece) bool { return p.Kind == "" })
	d.Draft = d.WithStart(start)
	return d
}

// Promotes reports whether the chosen piece has a promoted side.
func (d PieceDesign) Promotes() bool { return slices.Contains(d.Kinds(), "+"+PlainKind(d.Chosen)) }

// WithPromotion gives it one, which is then chosen, or takes it away. A new one adds a gold's steps, and a zone.
func (d PieceDesign) WithPromotion(promotes bool) PieceDesign {
	plain := PlainKind(d.Chosen)
	if d.Chosen = plain; !promotes {
		return d.Choose(string("+"+plain), "").replace("+"+plain, plain)
	}
	d.Chosen = "+" + plain
	return d.Choose(string(d.Chosen), d.Value(string(plain))+"WfF").Choose("zone", cmp.Or(d.Value("zone"), "1"))
}
