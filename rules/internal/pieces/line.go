package pieces

import (
	"errors"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"sakiyomi/rules"
	"sakiyomi/rules/words"
)

// Prefix starts the name of every game of the family that has none of its own.
const Prefix = "pieces:"

// longestLine is more than the longest that [Definition.String] writes.
const longestLine = 4000

var optionNames = []string{"start", "A…Z", "+A…+Z", "king", "lion", "try", "reach", "pawn", "zone", "promote", "drops"}

var spacedSign = regexp.MustCompile(`\s*([=/])\s*`)

// Parse reads a line such as "pieces:start=ppp/3/PPP,P=mfWcfF,reach". Its options come in any
// order and letter case, the letters of pieces and moves aside. [Definition.Game] checks that the game is possible.
func Parse(line string) (d Definition, err error) {
	if len(line) > longestLine {
		return d, words.Errorf("the options may have at most %d characters", longestLine)
	}
	family, text, _ := strings.Cut(width.Fold.String(line), ":")
	if !strings.EqualFold(strings.TrimSpace(family)+":", Prefix) {
		return d, words.Errorf("the name must start with %q", Prefix)
	}
	given := map[string]bool{}
	for _, part := range strings.FieldsFunc(spacedSign.ReplaceAllString(text, "$1"), isSeparator) {
		option, value, _ := strings.Cut(part, "=")
		if len(strings.TrimPrefix(option, "+")) > 1 {
			option = strings.ToLower(option)
		}
		switch err := d.set(option, value); {
		case errors.Is(err, errUnknown):
			return Definition{}, words.Errorf("unknown option %.20q: the options are %s", part,
				strings.Join(optionNames, ", "))
		case err != nil:
			return Definition{}, refuse(option, err)
		case given[option]:
			return Definition{}, words.Errorf("%s is given twice", option)
		}
		given[option] = true
	}
	return d, nil
}

func isSeparator(r rune) bool { return r == ',' || r == ';' || r == '、' || unicode.IsSpace(r) }

var (
	errUnknown = errors.New("unknown")
	errLetter  = errors.New("a piece is named by one capital letter")
)

func (d *Definition) set(option, value string) (err error) {
	switch option {
	case "start":
		d.Start = value
	case "king", "lion", "pawn":
		role := map[string]*Letter{"king": &d.King, "lion": &d.Lion, "pawn": &d.Pawn}[option]
		if *role = letterOf(value); *role == 0 {
			return errLetter
		}
	case "try", "reach":
		if value != "" {
			return errors.New("this option takes no value")
		}
		*map[string]*bool{"try": &d.Try, "reach": &d.Reach}[option] = true
	case "zone":
		if d.Zone, err = strconv.Atoi(value); err != nil || d.Zone < 1 {
			return errors.New("a number of ranks is needed, as in zone=1")
		}
	case "promote":
		if d.MustPromote = strings.EqualFold(value, "must"); !d.MustPromote {
			return errors.New("write promote=must, or leave the option out")
		}
	case "drops":
		if d.Drops = map[string]Drops{"": LiveDrops, "free": FreeDrops}[strings.ToLower(value)]; d.Drops == NoDrops {
			return errors.New("write drops or drops=free")
		}
	default:
		return d.setGait(rules.Kind(option), value)
	}
	return nil
}

func (d *Definition) setGait(k rules.Kind, betza string) (err error) {
	switch pc := pieceOf(k, rules.First); {
	case pc.isPromoted():
		d.Promoted[pc.letter()], err = parseBetza(betza)
	case pc != noPiece:
		d.Gaits[pc.letter()], err = parseBetza(betza)
	case pieceOf(rules.Kind(strings.ToUpper(string(k))), rules.First) != noPiece:
		return errLetter
	default:
		return errUnknown
	}
	return err
}

// A setting is an option with its value, which is empty for one that is just named.
type setting struct{ option, value string }

// settings lists those that differ from the zero definition's, in the order in which they are written.
func (d *Definition) settings() []setting {
	all := []setting{{"start", d.Start}}
	add := func(wanted bool, option, value string) {
		if wanted {
			all = append(all, setting{option, value})
		}
	}
	for _, pc := range d.defined() {
		add(true, string(pc.kind()), formatBetza(d.gaitOf(pc)))
	}
	add(d.King != 0, "king", d.King.String())
	add(d.Lion != 0, "lion", d.Lion.String())
	add(d.Try, "try", "")
	add(d.Reach, "reach", "")
	add(d.Pawn != 0, "pawn", d.Pawn.String())
	add(d.Zone != 0, "zone", strconv.Itoa(d.Zone))
	add(d.MustPromote, "promote", "must")
	add(d.Drops == LiveDrops, "drops", "")
	add(d.Drops == FreeDrops, "drops", "free")
	return all
}

// String returns the line that [Parse] reads, which is the same for equal definitions.
func (d Definition) String() string {
	var parts []string
	for _, s := range d.settings() {
		parts = append(parts, strings.TrimSuffix(s.option+"="+s.value, "="))
	}
	return Prefix + strings.Join(parts, ",")
}
