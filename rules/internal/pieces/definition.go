// Package pieces holds the games of moving pieces that one line defines, such as Dobutsu shogi.
// docs/pieces.md describes the line.
//
// [Parse] reads it as a [Definition], and [Definition.Game] checks that and makes the tables from which moves come.
// Positions are written in SFEN and moves in USI. A state is a [rules.Evaluator], a [rules.Enumerable],
// a [rules.Explainer] and a [rules.Tactician], and where there is a king a [rules.Checker].
package pieces

import (
	"errors"

	"sakiyomi/rules"
	"sakiyomi/rules/internal/sfen"
	"sakiyomi/rules/words"
)

// The least and the most squares along a side of the board.
const minSide, maxSide = 3, 9

// Definition chooses a member of the family. Definitions can be compared with ==.
type Definition struct {
	// Start is the board as in SFEN.
	Start string
	// Gaits and Promoted hold how each letter moves. A letter without a gait is no piece, or never promotes.
	Gaits, Promoted [letters]rules.Gait
	// King may not be left in check, Lion loses when it is captured, and Pawn has shogi's limits on drops.
	King, Lion, Pawn Letter
	// Try wins for a lion that is safe on the far rank, and Reach for any piece that gets there.
	Try, Reach bool
	// Zone is the number of ranks in which pieces promote.
	Zone        int
	MustPromote bool
	Drops       Drops
}

// Letter names a piece, from 1 for A to 26 for Z. The zero value names none.
type Letter uint8

// letters is the length of a table with a place for every letter.
const letters = 27

func (l Letter) String() string { return string(rune('A' + l - 1)) }

// letterOf reads a capital letter, and returns 0 for any other text.
func letterOf(text string) Letter {
	if len(text) != 1 || text[0] < 'A' || text[0] > 'Z' {
		return 0
	}
	return Letter(text[0] - 'A' + 1)
}

// Drops says where a captured piece may come back.
type Drops uint8

// The rules for drops.
const (
	NoDrops   Drops = iota
	LiveDrops       // on an empty square from which it has a move
	FreeDrops       // on any empty square
)

// royal returns the letter of the piece of which each side has one, or 0.
func (d *Definition) royal() Letter { return max(d.King, d.Lion) }

// gaitOf returns how a piece moves, which is not at all if the game has no such piece.
func (d *Definition) gaitOf(pc piece) rules.Gait {
	if pc.isPromoted() {
		return d.Promoted[pc.letter()]
	}
	return d.Gaits[pc.letter()]
}

func (d *Definition) defines(pc piece) bool { return d.gaitOf(pc) != rules.Gait{} }

// defined lists the first player's pieces that have moves, by letter.
func (d *Definition) defined() (all []piece) {
	for l := Letter(1); l < letters; l++ {
		for _, pc := range []piece{l.of(rules.First), l.of(rules.First).promoted()} {
			if d.defines(pc) {
				all = append(all, pc)
			}
		}
	}
	return all
}

// A refusal names the option that an error is about.
type refusal struct {
	error
	option string
}

func refuse(option string, cause error) error {
	return &refusal{words.Errorf("%s: %w", option, cause), option}
}

func (r *refusal) Message() words.Message { return words.Of(r.error) }
func (r *refusal) Option() string         { return r.option }

func errUndefined(pc piece) error {
	kind := string(pc.kind())
	return words.Errorf("the piece %s has no moves: give it some, as in %s=WfF", kind, kind)
}

// Game returns the game, which has a name of its own if it is one of [Named]. An error names the option at fault.
func (d Definition) Game() (rules.Game, error) {
	g, err := d.build()
	if err != nil {
		return nil, err
	}
	for _, known := range named {
		if known.Definition == g.Definition {
			return known, nil
		}
	}
	return g, nil
}

func (d Definition) build() (*game, error) {
	scene, err := d.readStart()
	if err != nil {
		return nil, refuse("start", err)
	}
	for _, placed := range scene.Pieces {
		if pc := pieceOf(placed.Kind, placed.Side); !d.defines(pc) {
			return nil, refuse("start", errUndefined(pc))
		}
	}
	d.Start = sfen.Board(scene)
	if err := d.checkOptions(scene); err != nil {
		return nil, err
	}
	g := newGame(d, scene)
	start, err := g.arrange(scene)
	if err == nil && start.Outcome().Over() {
		err = errors.New("the game would be over before its first move")
	}
	if err != nil {
		return nil, refuse("start", err)
	}
	g.start = *start
	return g, nil
}

func (d *Definition) readStart() (scene rules.Scene, err error) {
	if d.Start == "" {
		return scene, errors.New("a board is needed, as in start=ppp/3/PPP")
	}
	cols, rows := sfen.Size(d.Start)
	if min(cols, rows) < minSide || max(cols, rows) > maxSide {
		return scene, words.Errorf("the board is %d×%d, but a side has %d to %d squares", cols, rows, minSide, maxSide)
	}
	scene = sfen.Frame(cols, rows)
	isKind := func(k rules.Kind) bool { return pieceOf(k, rules.First) != noPiece }
	scene.Pieces, err = sfen.Reader{Cols: scene.Cols, Rows: scene.Rows, Stands: isKind}.Board(d.Start)
	return scene, err
}

func (d *Definition) checkOptions(start rules.Scene) error {
	switch {
	case d.King != 0 && d.Lion != 0:
		return refuse("lion", errors.New("a game cannot have both a lion and a king (king)"))
	case d.Try && d.Lion == 0:
		return refuse("try", errors.New("only a lion can make a try: name one, as in lion=L"))
	case d.Zone < 0 || d.Zone > start.Rows:
		return refuse("zone", words.Errorf("the board has only %d ranks", start.Rows))
	case d.MustPromote && d.Zone == 0:
		return refuse("promote", errNoZone)
	case d.Pawn != 0 && d.Pawn == d.royal():
		return refuse("pawn", errors.New("a king or a lion is never dropped"))
	case d.Pawn != 0 && !d.defines(d.Pawn.of(rules.First)):
		return refuse("pawn", errUndefined(d.Pawn.of(rules.First)))
	}
	var onBoard [pieceCodes]int
	for _, placed := range start.Pieces {
		onBoard[pieceOf(placed.Kind, placed.Side)]++
	}
	for l := Letter(1); l < letters; l++ {
		switch pc := l.of(rules.First).promoted(); {
		case !d.defines(pc):
		case !d.defines(pc.unpromoted()):
			return refuse(string(pc.kind()), errUndefined(pc.unpromoted()))
		case d.Zone == 0 && onBoard[pc]+onBoard[l.of(rules.Second).promoted()] == 0:
			return refuse(string(pc.kind()), errNoZone)
		}
	}
	for _, side := range sides {
		if pc := d.royal().of(side); d.royal() != 0 && onBoard[pc]+onBoard[pc.promoted()] != 1 {
			option := map[Letter]string{d.King: "king", d.Lion: "lion"}[d.royal()]
			return refuse(option, words.Errorf("each side must start with exactly one %s", d.royal().String()))
		}
	}
	return nil
}

var errNoZone = errors.New("nothing promotes without a zone: add one, as in zone=1")
