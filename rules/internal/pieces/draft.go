package pieces

import (
	"cmp"
	"maps"
	"slices"

	"sakiyomi/rules"
	"sakiyomi/rules/internal/sfen"
)

// Draft is a definition as an editor holds it. It has a board, but may make no game. Drafts can be compared with ==.
type Draft struct{ d Definition }

// on is the value of an option that takes none.
const on = "on"

// ParseDraft reads a line whose board can be drawn.
func ParseDraft(line string) (Draft, error) {
	d, err := Parse(line)
	if err != nil {
		return Draft{}, err
	}
	return draftOf(d)
}

func draftOf(d Definition) (Draft, error) {
	scene, err := d.readStart()
	if err != nil {
		return Draft{}, refuse("start", err)
	}
	return Draft{d}.WithStart(scene), nil
}

// DraftOf returns the definition of a game, if it is of this family.
func DraftOf(g rules.Game) (Draft, bool) {
	if g, ok := g.(*game); ok {
		return Draft{g.Definition}, true
	}
	return Draft{}, false
}

// String returns the line.
func (d Draft) String() string { return d.d.String() }

// Game returns the game. An error has a method "Option() string", which names the option at fault.
func (d Draft) Game() (rules.Game, error) { return d.d.Game() }

// Value returns that of an option as the line has it, "on" if it is just named there, and "" if it is absent.
func (d Draft) Value(option string) string {
	for _, s := range d.d.settings() {
		if s.option == option {
			return cmp.Or(s.value, on)
		}
	}
	return ""
}

// With returns the draft with another [Draft.Value] of an option.
func (d Draft) With(option, value string) (Draft, error) {
	settings := slices.DeleteFunc(d.d.settings(), func(s setting) bool { return s.option == option })
	if value == on {
		settings = append(settings, setting{option, ""})
	} else if value != "" {
		settings = append(settings, setting{option, value})
	}
	var changed Definition
	for _, s := range settings {
		if err := changed.set(s.option, s.value); err != nil {
			return Draft{}, refuse(s.option, err)
		}
	}
	return draftOf(changed)
}

// Start returns the board, with a face for every kind that has moves or stands there.
func (d Draft) Start() rules.Scene {
	scene, _ := d.d.readStart()
	var inPlay []piece
	for _, placed := range scene.Pieces {
		pc := pieceOf(placed.Kind, rules.First).unpromoted()
		if inPlay = append(inPlay, pc); d.d.defines(pc.promoted()) || pc.kind() != placed.Kind {
			inPlay = append(inPlay, pc.promoted())
		}
	}
	// A piece that is not in play yet does not change the looks of those that are.
	scene.Faces = d.d.facesOf(d.d.defined())
	maps.Copy(scene.Faces, d.d.facesOf(inPlay))
	return scene
}

// WithStart returns the draft with the size and the pieces of a scene, whose sides have 3 to 9 squares.
func (d Draft) WithStart(scene rules.Scene) Draft {
	d.d.Start = sfen.Board(scene)
	return d
}

// WithUse returns the draft in which a kind has another use for the cell at an offset, and for its mirror images.
// Only a neighbouring cell can begin a slide, and a slide includes its first step.
func (d Draft) WithUse(kind rules.Kind, offset rules.Cell, use rules.Use) Draft {
	pc := pieceOf(kind, rules.First)
	gait := &d.d.Gaits[pc.letter()]
	if pc.isPromoted() {
		gait = &d.d.Promoted[pc.letter()]
	}
	if use |= use >> slideShift; !slices.Contains(compass[:], offset) {
		use &= anyUse
	}
	for _, twin := range twins(offset) {
		*gait.At(twin) = use
	}
	return d
}
