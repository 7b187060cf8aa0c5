package pieceideas_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"sakiyomi/ai/internal/engines/lookahead"
	"sakiyomi/ai/internal/ideas"
	"sakiyomi/ai/internal/ideas/ideastest"
	"sakiyomi/ai/internal/ideas/pieceideas"
	"sakiyomi/history"
	"sakiyomi/history/fact"
	"sakiyomi/rules"
	"sakiyomi/rules/rulestest"
	"sakiyomi/rules/testdata/cases"
	"sakiyomi/rules/words/translate"
)

func TestEveryFactIsTrueAndNoNearWinIsLeftOut(t *testing.T) {
	seen := map[fact.Kind]int{}
	check := func(start rules.State, count int) {
		for m := range ideastest.Mistakes(t, &lookahead.Engine{Depth: 3}, start, count) {
			for _, c := range claimsOf(t, m) {
				seen[c.Kind]++
				if fault := c.fault(); fault != "" {
					t.Fatalf("%s: %s in %s\n%+v", fault, c.at, start.Game().Name(), c.Fact)
				}
			}
		}
	}
	check(rulestest.Game(t, "dobutsu").Start(), cases.Times(50))
	check(rulestest.Game(t, "hexapawn").Start(), cases.Times(30))
	check(rulestest.Game(t, "gorogoro").Start(), cases.Times(12))
	check(rulestest.Game(t, "judkins").Start(), cases.Times(4))
	// These are too rare to be left to chance.
	check(ideastest.Position(t, rulestest.Game(t, "dobutsu"), lionRace, "").State(), 1)
	check(ideastest.Position(t, rulestest.Game(t, "gorogoro"), goldThreat, "").State(), 1)
	check(ideastest.Position(t, rulestest.Game(t, "gorogoro"), goldThreat, "3a2a 3f3e 2a3a").State(), 1)
	rng := rand.New(rand.NewPCG(1, 9))
	for range cases.Times(4) {
		check(cases.Pieces(rng, 4).Start(), 6)
	}
	t.Log(seen)
	for _, kind := range []fact.Kind{
		fact.Hanging, fact.FreePiece, fact.LosingExchange, fact.Fork, fact.Check, fact.Mate, fact.MateThreat,
		fact.LionCapture, fact.LionHunt, fact.FarRank, fact.Breakthrough, fact.Blockade,
	} {
		if seen[kind] == 0 {
			t.Errorf("no %s was put to the test", kind)
		}
	}
}

// A claim is a fact with the position in which its side moves first.
type claim struct {
	fact.Fact
	at plain
	// line is the engine's from there, if the fact is given as a reason.
	line []rules.Move
}

func claimsOf(t *testing.T, m ideas.Mistake) (claims []claim) {
	family, p := pieceideas.Of(m.Before.Game()), plain{m.Before.State().Clone()}
	add := func(f fact.Fact, at plain, line []rules.Move) {
		if f.Side != at.ToMove() && f.Detail != fact.Standing {
			at, line = at.passed(), nil
		}
		claims = append(claims, claim{f, at, line})
	}
	facts := family.Facts(t.Context(), m.Before)
	for _, f := range facts {
		add(f, p, nil)
	}
	if missing := leftOut(p, facts); missing != "" {
		t.Fatalf("%s is left out of %s in %s: %+v", missing, p, p.Game().Name(), facts)
	}
	for _, f := range family.Point(t.Context(), m.Before, m.Best) {
		add(f, p, m.Best)
	}
	for _, f := range family.Overlooked(t.Context(), m) {
		if f.Detail == fact.Missed {
			add(f, p, m.Best)
		} else {
			add(f, p.after(m.Played), m.Refutation)
		}
	}
	if m.Before.State().String() != p.String() {
		t.Fatalf("%s has become %s", p, m.Before.State())
	}
	return claims
}

// leftOut names a win in 3, or the threat of one, that the facts do not state.
func leftOut(p plain, facts []fact.Fact) string {
	us, them := goal{side: p.ToMove()}, goal{side: p.ToMove().Other()}
	if p.goals().King != "" {
		us.reason, them.reason = rules.Checkmate, rules.Checkmate
	}
	states := func(g goal) bool {
		return slices.ContainsFunc(facts, func(f fact.Fact) bool { return f.Side == g.side && isWin(f.Kind) })
	}
	switch {
	case p.wins(us, 3) && !states(us):
		return "a win"
	case p.wins(goal{side: us.side}, 1), p.goals().King != "" && p.inDanger(us.side):
	case p.passed().wins(them, 3) && !states(them):
		return "a threat"
	}
	return ""
}

var reasons = map[fact.Kind]rules.Reason{
	fact.LionCapture: rules.LionCaptured, fact.LionHunt: rules.LionCaptured, fact.Blockade: rules.NoLegalMove,
	fact.FarRank: rules.FarRank, fact.Breakthrough: rules.FarRank, fact.WinningAttack: "",
	fact.Mate: rules.Checkmate, fact.MateAllowed: rules.Checkmate, fact.MateMissed: rules.Checkmate,
	fact.MateThreat: rules.Checkmate, fact.Brinkmate: rules.Checkmate, fact.MatingAttack: rules.Checkmate,
}

func isWin(k fact.Kind) bool {
	_, ok := reasons[k]
	return ok
}

// fault says what is wrong with the claim, if anything is.
func (c claim) fault() string {
	text := translate.Japanese.Text(c.Say(history.NewRecord(c.at.State).Voice(rules.Japanese)))
	if text == "" || strings.Contains(text, "%") || strings.Contains(text, " ") || !c.Fits(c.at.State) {
		return "cannot be shown, as " + text
	}
	if c.Detail == fact.Standing {
		return unless(c.at.at(c.Cells[0]).Kind == c.Pieces[0] && c.attacks(c.at), "is not on the board")
	}
	if c.Count > 0 && !isWin(c.Kind) {
		c.at = c.at.after(c.line[:c.Count]...)
	}
	i := slices.IndexFunc(c.at.moves(), func(m rules.Move) bool {
		g := c.at.Gesture(m)
		return g.From == c.Strokes[0].From && g.To.Cell == c.Cells[0] && g.Choice == c.Pieces[1]
	})
	switch {
	case i < 0:
		return "is no legal move"
	case c.at.at(c.Cells[0]).Kind != c.Takes:
		return "is wrong about what it takes"
	case isWin(c.Kind):
		return unless(c.wins(c.at.moves()[i]), "is no such win")
	}
	return unless(c.gains(c.at.moves()[i]), "gains nothing")
}

func unless(ok bool, fault string) string {
	if ok {
		return ""
	}
	return fault
}

func (c claim) wins(m rules.Move) bool {
	g := goal{c.Side, reasons[c.Kind]}
	switch {
	case c.Kind == fact.MatingAttack:
		return c.at.after(c.line...).Outcome().Reason == rules.Checkmate
	case (c.Kind == fact.MateThreat || c.Kind == fact.Brinkmate) && c.Detail != fact.Threatened:
		return c.at.after(m).passed().wins(g, 9)
	case c.Count == 0:
		return c.at.winsAfter(m, g, 11)
	}
	return c.at.winsAfter(m, g, c.Count) && (c.Count == 1 || !c.at.winsAfter(m, g, c.Count-2))
}

func (c claim) gains(m rules.Move) bool {
	next := c.at.after(m)
	replies := next.movesTo(c.Cells[0])
	safe := !slices.ContainsFunc(replies, func(reply rules.Move) bool { return next.exchange(reply) > 0 })
	switch {
	case next.inDanger(c.Side):
		return false
	case c.Kind == fact.Hanging, c.Kind == fact.FreePiece:
		return c.Takes != "" && len(replies) == 0
	case c.Kind == fact.LosingExchange, c.Kind == fact.Recapture, c.Kind == fact.Combination:
		return c.Takes != "" && c.at.exchange(m) > 0
	case c.Kind == fact.Promotion:
		return safe && c.Pieces[1] == "+"+c.Pieces[0]
	case c.Kind == fact.DiscoveredAttack:
		return next.threatens(c.Cells[2], c.Cells[1])
	}
	return safe && c.attacks(next)
}

// attacks reports whether the piece on the first cell does to its targets what the fact says.
func (c claim) attacks(p plain) bool {
	from, target := c.Cells[0], c.Cells[1]
	switch held := p.at(target); {
	case held.Kind != c.Pieces[2] || held.Side == c.Side:
		return false
	case c.Kind == fact.Fork:
		return p.threatens(from, target) && p.threatens(from, c.Cells[2])
	case c.Kind == fact.Pin, c.Kind == fact.Skewer:
		across := func(a, b rules.Cell) int { return (a.Col - from.Col) * (b.Row - from.Row) }
		return p.at(c.Cells[2]).Kind == c.Pieces[3] && across(target, c.Cells[2]) == across(c.Cells[2], target)
	}
	return p.threatens(from, target)
}
