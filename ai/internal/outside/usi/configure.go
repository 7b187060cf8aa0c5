package usi

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"sakiyomi/ai"
	"sakiyomi/ai/internal/outside"
	"sakiyomi/rules"
	"sakiyomi/rules/shogi"
	"sakiyomi/rules/words"
)

// analysisLines is how many moves an analysis values, unless it or the user asks for a number.
const analysisLines = 5

var variantNames = []string{"USI_Variant", "UCI_Variant"}

// smallerGames are those besides shogi that some engines offer as variants, under our names.
var smallerGames = []string{"minishogi", "gorogoro", "judkins"}

// implied are the options that the protocol lets an engine accept without listing them.
var implied = Identity{Options: []Option{
	{Name: "USI_Hash", Type: "spin", Min: 1, Max: math.MaxInt32},
	{Name: "USI_Ponder", Type: "check"},
}}

// A managedOption is one that we set, unless the user has.
type managedOption struct {
	// names are those under which engines offer it.
	names []string
	// value returns what a search needs, or "" for the engine's default.
	value func(rules.Game, ai.Limits) string
}

var managedOptions = []managedOption{
	{[]string{"Threads", "Thread", "USI_Threads", "ThreadNum"}, threadCount},
	{[]string{"MultiPV", "USI_MultiPV"}, lineCount},
	{[]string{"USI_Hash", "Hash"}, hashSize},
	{[]string{"EnteringKingRule"}, impasseRule},
	// A move from a book comes with no value.
	{[]string{"USI_OwnBook", "OwnBook"}, inAnalysis("false")},
	{[]string{"BookDepth"}, inAnalysis("0")},
	// Engines keep back part of their time for a network, and round it for a server that counts in
	// seconds. We have neither, have kept back what a clock needs, and send "stop" on time.
	{[]string{"NetworkDelay"}, always("0")},
	{[]string{"NetworkDelay2"}, always("0")},
	{[]string{"RoundUpToFullSecond"}, always("false")},
	{[]string{"Byoyomi_Margin", "ByoyomiMargin"}, always("0")},
}

func threadCount(_ rules.Game, limits ai.Limits) string { return strconv.Itoa(limits.Workers()) }

func lineCount(_ rules.Game, limits ai.Limits) string {
	switch {
	case limits.Goal == ai.Play:
		return "1"
	case limits.Lines > 0:
		return strconv.Itoa(limits.Lines)
	}
	return strconv.Itoa(analysisLines)
}

func hashSize(_ rules.Game, limits ai.Limits) string {
	if limits.Memory == 0 {
		return ""
	}
	return strconv.Itoa(limits.Memory >> 20)
}

func impasseRule(game rules.Game, _ ai.Limits) string {
	if game != shogi.Impasse24() {
		return ""
	}
	return "CSARule24"
}

func always(value string) func(rules.Game, ai.Limits) string {
	return func(rules.Game, ai.Limits) string { return value }
}

func inAnalysis(value string) func(rules.Game, ai.Limits) string {
	return func(_ rules.Game, limits ai.Limits) string {
		if limits.Goal != ai.Analyse {
			return ""
		}
		return value
	}
}

func isManaged(name string) bool {
	same := func(other string) bool { return strings.EqualFold(name, other) }
	return slices.ContainsFunc(variantNames, same) ||
		slices.ContainsFunc(managedOptions, func(m managedOption) bool { return slices.ContainsFunc(m.names, same) })
}

// configure sets the user's options, and the game.
func (s *session) configure(game rules.Game, settings []outside.Setting) error {
	s.game = game
	for _, setting := range settings {
		option, ok := s.accepted(setting.Name)
		if !ok {
			return words.Errorf("it has no option %.60q; it has %.400s", setting.Name, s.optionNames())
		}
		value, err := option.spell(setting.Value)
		if err != nil {
			return err
		}
		s.set(option, value)
		s.chosen[option.key()] = true
	}
	return s.setVariant()
}

// Lacks names the games that the engine cannot be set to.
func (id Identity) Lacks() []string {
	option, offered := (&session{Identity: id}).option(variantNames...)
	return slices.DeleteFunc(slices.Clone(smallerGames), func(name string) bool {
		_, err := option.spell(name)
		return offered && err == nil
	})
}

func (s *session) setVariant() error {
	name := shogi.Usual(s.game).Name()
	option, offered := s.option(variantNames...)
	variant, err := option.spell(name)
	switch {
	case s.chosen[option.key()]:
		if chosen := s.sent[option.key()]; !strings.EqualFold(chosen, name) {
			return words.Errorf("its option %s is set to %.60s, but the game is %s", option.Name, chosen, name)
		}
	case offered && err == nil:
		s.set(option, variant)
	case slices.Contains(smallerGames, name):
		return words.Errorf("it does not offer %s", name)
	}
	return nil
}

// accepted returns the first of these options that the engine lists, or else that it need not list.
func (s *session) accepted(names ...string) (Option, bool) {
	if option, ok := s.option(names...); ok {
		return option, true
	}
	return implied.option(names...)
}

// An adjustment is a new value for an option.
type adjustment struct {
	option Option
	value  string
}

// adjustments returns what must change before a search. A value that matters is
// sent even if it is the default, since gpsusi lists one that it does not use.
func (s *session) adjustments(limits ai.Limits) (changes []adjustment) {
	isChosen := func(name string) bool { return s.chosen[strings.ToLower(name)] }
	for _, managed := range managedOptions {
		option, ok := s.accepted(managed.names...)
		if !ok || slices.ContainsFunc(managed.names, isChosen) {
			continue
		}
		wanted, sent := managed.value(s.game, limits), s.sent[option.key()]
		if wanted == "" && sent != "" {
			wanted = option.Default
		}
		value, err := option.spell(option.nearest(wanted))
		if err == nil && value != "" && value != sent {
			changes = append(changes, adjustment{option, value})
		}
	}
	return changes
}

func (s *session) set(option Option, value string) {
	s.Send(option.command(value))
	s.sent[option.key()] = value
}
