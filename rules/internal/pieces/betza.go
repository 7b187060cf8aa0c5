package pieces

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"sakiyomi/rules"
	"sakiyomi/rules/words"
)

// An atom is a letter of Ralph Betza's notation: one offset, in all its turns and reflections.
type atom struct {
	letter      rune
	long, short int
	slides      bool
}

var (
	// atoms are in the order in which they are written.
	atoms = []atom{
		{'R', 1, 0, true}, {'B', 1, 1, true},
		{'W', 1, 0, false}, {'F', 1, 1, false}, {'D', 2, 0, false}, {'A', 2, 2, false}, {'N', 2, 1, false},
	}
	compounds = map[rune]string{'K': "WF", 'Q': "RB"}
)

const (
	headings = "fbs"
	anyUse   = rules.Moves | rules.Captures
	// slideShift turns the uses of a step into those of a slide.
	slideShift = 2
)

// modes maps the prefixes that limit a move's use.
var modes = map[rules.Use]string{rules.Moves: "m", rules.Captures: "c"}

// offsets returns those of the atom that go one of the headings. Each goes exactly one, and some are listed twice.
func (a atom) offsets(heading rune) []rules.Cell {
	switch {
	case heading == 'f':
		return []rules.Cell{{Col: a.short, Row: a.long}, {Col: -a.short, Row: a.long}}
	case heading == 'b':
		return []rules.Cell{{Col: a.short, Row: -a.long}, {Col: -a.short, Row: -a.long}}
	case a.long == a.short:
		return nil
	}
	return []rules.Cell{
		{Col: a.long, Row: a.short}, {Col: -a.long, Row: a.short},
		{Col: a.long, Row: -a.short}, {Col: -a.long, Row: -a.short},
	}
}

// twins returns the offsets that the notation cannot tell from one: its mirror images, and itself.
func twins(offset rules.Cell) []rules.Cell {
	for _, a := range atoms {
		for _, heading := range headings {
			if offsets := a.offsets(heading); slices.Contains(offsets, offset) {
				return offsets
			}
		}
	}
	return nil
}

func parseBetza(text string) (gait rules.Gait, err error) {
	if text == "" {
		return gait, errors.New("moves are needed, such as WfF")
	}
	prefix := ""
	for _, r := range text {
		parts := cmp.Or(compounds[r], string(r))
		switch {
		case strings.ContainsRune(headings+"mc", r):
			prefix += string(r)
		case !slices.ContainsFunc(atoms, func(a atom) bool { return strings.ContainsRune(parts, a.letter) }):
			return gait, words.Errorf("%q is no move: the moves are W, F, D, A, N, R, B, K and Q, "+
				"after any of f, b, s, m and c", string(r))
		case !addMoves(&gait, prefix, parts):
			return gait, words.Errorf("%.20q has no move, since a diagonal never goes sideways", prefix+string(r))
		default:
			prefix = ""
		}
	}
	if prefix != "" {
		return gait, words.Errorf("%.20q must come before a move, as in fW", prefix)
	}
	return gait, nil
}

// addMoves adds what a prefix leaves of some atoms, and reports whether that is anything.
func addMoves(gait *rules.Gait, prefix, parts string) (added bool) {
	var use rules.Use
	for mode, letter := range modes {
		if strings.Contains(prefix, letter) || !strings.ContainsAny(prefix, "mc") {
			use |= mode
		}
	}
	for _, a := range atoms {
		for _, heading := range headings {
			wanted := strings.ContainsRune(prefix, heading) || !strings.ContainsAny(prefix, headings)
			if !wanted || !strings.ContainsRune(parts, a.letter) {
				continue
			}
			for _, offset := range a.offsets(heading) {
				if *gait.At(offset) |= use; a.slides {
					*gait.At(offset) |= use << slideShift
				}
				added = true
			}
		}
	}
	return added
}

// formatBetza writes equal gaits alike: whole atoms first, and no step that a slide already makes.
func formatBetza(gait rules.Gait) string {
	var whole, limited []string
	for _, a := range atoms {
		for _, use := range []rules.Use{anyUse, rules.Moves, rules.Captures} {
			prefix, found := a.prefixIn(gait, use)
			switch term := prefix + string(a.letter); {
			case !found:
			case prefix == "":
				whole = append(whole, term)
			default:
				limited = append(limited, term)
			}
		}
	}
	text := strings.Join(whole, "")
	for letter, parts := range compounds {
		text = strings.Replace(text, parts, string(letter), 1)
	}
	return text + strings.Join(limited, "")
}

// prefixIn returns the prefix for those moves of the atom that a gait has with exactly this use.
func (a atom) prefixIn(gait rules.Gait, use rules.Use) (prefix string, found bool) {
	all := true
	for _, heading := range headings {
		offsets := a.offsets(heading)
		if offsets == nil {
			continue
		}
		has := *gait.At(offsets[0]) >> slideShift
		if !a.slides {
			has = *gait.At(offsets[0]) & anyUse &^ has
		}
		if has == use {
			prefix += string(heading)
		} else {
			all = false
		}
	}
	if all {
		return modes[use], true
	}
	return modes[use] + prefix, prefix != ""
}
