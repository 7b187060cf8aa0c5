package control

import (
	"strings"

	"sakiyomi/rules"
	"sakiyomi/rules/catalog"
	"sakiyomi/rules/words"
)

// A Design is the options of a game as they are being chosen, which may make no game yet. It is a
// comparable value. Each family that users can define has its own kind, and an editor for it in the view.
type Design interface {
	Family() Family
	// Line is the one line that defines it.
	Line() string
	Game() (rules.Game, error)
	// Outline is what to show of its board while that is being set up, or while it makes no game.
	Outline() rules.Scene
	// Instructions says how the board is set up, which is what Click, Carry and Clear do.
	Instructions() words.Message
	Click(spot rules.Spot, secondary bool) Design
	Carry(from, to rules.Spot) Design
	Clear() Design
}

// Family is a kind of design.
type Family int

// The families.
const (
	NoFamily Family = iota - 1
	RowFamily
	PieceFamily
)

// families make the designs of their games, and of lines whose options can be read but may not go together.
var families = [...]struct {
	of    func(rules.Game) (Design, bool)
	parse func(line string) (Design, error)
	// first is the line to begin from.
	first string
}{
	RowFamily:   {rowDesignOf, parseRowDesign, "row:w=4,h=4,k=3"},
	PieceFamily: {pieceDesignOf, parsePieceDesign, "dobutsu"},
}

func designOf(game rules.Game) Design {
	for _, f := range families {
		if design, ok := f.of(game); ok {
			return design
		}
	}
	return fixedDesign{game}
}

func parseDesign(line string) (Design, error) {
	line = strings.Trim(line, " \t\r\n\uFEFF\"'`") // as it may stand in a command or a message
	game, err := catalog.Find(line)
	if err == nil {
		return designOf(game), nil
	}
	for _, f := range families {
		if design, err := f.parse(line); err == nil {
			return design, nil
		}
	}
	return nil, err
}

// A fixedDesign is that of a game that has no editor.
type fixedDesign struct{ game rules.Game }

func (d fixedDesign) Family() Family                { return NoFamily }
func (d fixedDesign) Line() string                  { return d.game.Name() }
func (d fixedDesign) Game() (rules.Game, error)     { return d.game, nil }
func (d fixedDesign) Outline() rules.Scene          { return d.game.Start().Scene() }
func (d fixedDesign) Instructions() words.Message   { return words.Message{} }
func (d fixedDesign) Click(rules.Spot, bool) Design { return d }
func (d fixedDesign) Carry(_, _ rules.Spot) Design  { return d }
func (d fixedDesign) Clear() Design                 { return d }

const shogiOptions = "K=K,G=WfF,S=FfW,+S=WfF,B=B,+B=BW,R=R,+R=RF,P=fW,+P=WfF,king=K,pawn=P,drops"

// likenesses are the lines that come nearest to games that have none. They end differently, as by repetition.
var likenesses = map[string]string{
	"minishogi": "pieces:start=rbsgk/4p/5/P4/KGSBR,zone=1," + shogiOptions,
	"shogi": "pieces:start=lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL,zone=3," +
		"L=fR,+L=WfF,N=fN,+N=WfF," + shogiOptions,
}

// likeness returns a design that can be changed, or nil.
func (d fixedDesign) likeness() Design {
	name, _, _ := strings.Cut(d.game.Name(), ":")
	design, _ := parseDesign(likenesses[name])
	return design
}
