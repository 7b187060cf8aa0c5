package shogiideas_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"sakiyomi/ai"
	"sakiyomi/ai/internal/engines/shogiai"
	"sakiyomi/ai/internal/ideas"
	"sakiyomi/ai/internal/ideas/ideastest"
	"sakiyomi/ai/internal/ideas/shogiideas"
	"sakiyomi/ai/mate"
	"sakiyomi/history"
	"sakiyomi/history/fact"
	"sakiyomi/rules"
	"sakiyomi/rules/shogi"
	"sakiyomi/rules/words/translate"
)

func shallowEngine() ai.Engine { return shogiai.New(shogiai.Config{TableMB: 1, Depth: 3}) }

func TestEveryFactIsTrueAndEveryReasonIsInItsLine(t *testing.T) {
	count := 200
	if os.Getenv("SAKIYOMI_LONG") != "" {
		count = 10_000
	}
	seen := map[fact.Kind]int{}
	check := func(start rules.State, count int) {
		for m := range ideastest.Mistakes(t, shallowEngine(), start, count) {
			for _, c := range claimsOf(t, m) {
				seen[c.Kind]++
				if fault := c.fault(t); fault != "" {
					t.Fatalf("%s: %s, with %v\n%+v", fault, c.at, history.NewPosition(c.at.State).Format(c.line), c.Fact)
				}
			}
		}
	}
	check(shogi.Standard().Start(), count)
	check(shogi.Mini().Start(), count)
	// Skewers and discovered attacks are too rare to be left to chance.
	for _, sfen := range []string{"4r4/9/9/4k4/9/9/9/9/8K b L 1", "4k4/2g6/9/9/9/4N4/9/4L4/8K b - 1"} {
		start, err := shogi.Standard().ParsePosition(sfen)
		if err != nil {
			t.Fatal(err)
		}
		check(start, 1)
	}
	t.Log(seen)
	for _, kind := range []fact.Kind{
		fact.Hanging, fact.FreePiece, fact.LosingExchange, fact.Recapture, fact.Combination, fact.Fork, fact.Pin, fact.Skewer,
		fact.DiscoveredAttack, fact.Trapped, fact.Promotion, fact.Check,
		fact.Mate, fact.MateAllowed, fact.MateMissed, fact.MateThreat, fact.Brinkmate,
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
	p, text := plain{m.Before.State().Clone()}, m.Before.State().String()
	add := func(f fact.Fact, at plain, line []rules.Move) {
		if f.Side != at.ToMove() && f.Detail != fact.Standing {
			at, line = at.passed(), nil
		}
		claims = append(claims, claim{f, at, line})
	}
	facts := shogiideas.Hasty.Facts(t.Context(), m.Before)
	attacked := map[rules.Cell]bool{}
	for _, f := range facts {
		add(f, p, nil)
		if (f.Kind == fact.Pin || f.Kind == fact.Trapped) && f.Detail != fact.Standing {
			if attacked[f.Cells[1]] {
				t.Fatalf("%s: two facts attack %v", p, f.Cells[1])
			}
			attacked[f.Cells[1]] = true
		}
	}
	stated := slices.ContainsFunc(facts, func(f fact.Fact) bool { return f.Kind == fact.MateThreat })
	if p.inCheck() && stated || !p.inCheck() && !stated && p.passed().matesWithin(3) {
		t.Fatalf("%s: a threat of mate is stated: %v", p, stated)
	}
	for _, f := range shogiideas.Hasty.Point(t.Context(), m.Before, m.Best) {
		add(f, p, m.Best)
	}
	for _, f := range shogiideas.Hasty.Overlooked(t.Context(), m) {
		if (f.Detail == fact.Missed) != (f.Side == p.ToMove()) {
			t.Fatalf("%s: the wrong side has %+v", p, f)
		}
		if f.Detail == fact.Missed {
			add(f, p, m.Best)
		} else {
			add(f, p.after(m.Played), m.Refutation)
		}
	}
	if m.Before.State().String() != text {
		t.Fatalf("%s has become %s", text, m.Before.State())
	}
	return claims
}

func (c claim) isAboutMate() bool {
	kinds := []fact.Kind{fact.Mate, fact.MateAllowed, fact.MateMissed, fact.MateThreat, fact.Brinkmate, fact.MatingAttack}
	return slices.Contains(kinds, c.Kind)
}

// fault says what is wrong with the claim, if anything is.
func (c claim) fault(t *testing.T) string {
	voice := history.NewRecord(c.at.State).Voice(rules.Japanese)
	if text := translate.Japanese.Text(c.Say(voice)); text == "" || strings.ContainsAny(text, "%aeiou") || !c.Fits(c.at.State) {
		return "cannot be shown, as " + text
	}
	if c.Detail == fact.Standing {
		return unless(c.at.holds(c.Cells[0], c.Side, c.Pieces[0]) && c.attacks(c.at), "is not on the board")
	}
	if c.Count > 0 && !c.isAboutMate() {
		if len(c.line) <= c.Count || c.at.Gesture(c.line[0]).To.Cell != c.Cells[len(c.Cells)-1] {
			return "is not what the line leads up to"
		}
		if taken, _ := c.at.at(c.Cells[len(c.Cells)-1]); taken.Kind != c.LeadTakes {
			return "is wrong about what its first move takes"
		}
		c.at, c.line = c.at.after(c.line[:c.Count]...), c.line[c.Count:]
	}
	if taken, _ := c.at.at(c.Cells[0]); taken.Kind != c.Takes {
		return "is wrong about what it takes"
	}
	if (c.Kind == fact.MateThreat || c.Kind == fact.Brinkmate) && !c.at.holds(c.Cells[1], c.Side.Other(), "K") {
		return "does not show the king"
	}
	moves := slices.DeleteFunc(c.at.movesTo(c.Cells[0]), func(m rules.Move) bool {
		return c.at.Gesture(m).From != c.Strokes[0].From || c.at.Gesture(m).Choice != c.Pieces[1]
	})
	switch {
	case len(moves) != 1:
		return "is no legal move"
	case c.line != nil && !c.isUsedBy(moves[0]):
		return "is not used by the line"
	case c.Kind == fact.KingHunt:
		checks := func(plies int) bool { return plies <= len(c.line) && c.at.after(c.line[:plies]...).inCheck() }
		return unless(checks(1) && checks(3) && checks(5), "is no run of checks")
	case c.isAboutMate():
		return unless(c.mates(t, moves[0]), "is no mate")
	}
	return unless(c.gains(moves[0]), "gains nothing")
}

func unless(ok bool, fault string) string {
	if ok {
		return ""
	}
	return fault
}

// isUsedBy reports whether the line plays the move and, after an attack, goes on to take a target.
func (c claim) isUsedBy(m rules.Move) bool {
	switch c.Kind {
	case fact.Hanging, fact.FreePiece, fact.LosingExchange, fact.Recapture:
		return slices.Index(c.line, m)%2 == 0
	case fact.Fork, fact.Pin, fact.Skewer, fact.Trapped:
		for i := 2; i < len(c.line); i += 2 {
			p := c.at.after(c.line[:i]...)
			taken, _ := p.at(p.Gesture(c.line[i]).To.Cell)
			if isOrWas(taken.Kind, c.Pieces[2]) || c.Kind != fact.Trapped && isOrWas(taken.Kind, c.Pieces[3]) {
				return c.line[0] == m
			}
		}
		return len(c.line) < 3 && c.line[0] == m
	}
	return c.line[0] == m
}

// isOrWas allows for a piece that is lost as it promotes, which goes by its old name.
func isOrWas(piece, name rules.Kind) bool { return piece == name || piece == "+"+name }

func (c claim) gains(m rules.Move) bool {
	next := c.at.after(m)
	taken, _ := c.at.at(c.Cells[0])
	takes := len(c.Pieces) > 2 && isOrWas(taken.Kind, c.Pieces[2])
	replies := next.movesTo(c.Cells[0])
	safe := !slices.ContainsFunc(replies, func(reply rules.Move) bool { return next.exchange(reply) >= 0 })
	switch c.Kind {
	case fact.Hanging, fact.FreePiece:
		return takes && len(replies) == 0
	case fact.LosingExchange, fact.Recapture, fact.Combination:
		return takes && c.at.exchange(m) > 0 && (c.Detail != fact.Traded || worth[c.Pieces[2]] > worth[c.Pieces[3]])
	case fact.Promotion:
		return safe && c.Pieces[1] == "+"+c.Pieces[0]
	case fact.DiscoveredAttack:
		slider, target := c.Cells[2], c.Cells[1]
		return c.at.linesUp(slider, c.Strokes[0].From.Cell, target) && next.threatens(slider, target)
	}
	return safe && c.attacks(next)
}

// attacks reports whether the piece on the first cell does to its targets what the fact says.
func (c claim) attacks(p plain) bool {
	from, target := c.Cells[0], c.Cells[1]
	if !p.holds(target, c.Side.Other(), c.Pieces[2]) {
		return false
	}
	switch c.Kind {
	case fact.Fork:
		return p.holds(c.Cells[2], c.Side.Other(), c.Pieces[3]) && p.threatens(from, target) && p.threatens(from, c.Cells[2])
	case fact.Pin, fact.Skewer:
		return p.holds(c.Cells[2], c.Side.Other(), c.Pieces[3]) && p.linesUp(from, target, c.Cells[2]) &&
			(worth[c.Pieces[3]] > worth[c.Pieces[2]]) == (c.Kind == fact.Pin)
	case fact.Trapped:
		return p.threatens(from, target) && !slices.ContainsFunc(p.moves(), func(m rules.Move) bool {
			return p.Gesture(m).From == rules.OnBoard(target) && p.exchange(m) >= 0
		})
	}
	return c.Kind == fact.Check && p.inCheck()
}

func (c claim) mates(t *testing.T, m rules.Move) bool {
	// Short mates are played out here, and the rest are left to the solver, with far more work.
	hasMate := func(p plain) bool {
		if p.matesWithin(3) {
			return true
		}
		result, err := mate.Try(t.Context(), p.State, 1_000_000)
		return err == nil && result.Verdict == mate.Mate
	}
	// A check by the defender is not followed: it only puts a mate off.
	isLost := func(p plain) bool {
		return !slices.ContainsFunc(p.moves(), func(reply rules.Move) bool {
			return (p.inCheck() || !p.after(reply).inCheck()) && !hasMate(p.after(reply))
		})
	}
	next := c.at.after(m)
	switch {
	case c.Kind == fact.MatingAttack:
		return c.at.after(c.line...).Outcome().Reason == rules.Checkmate
	case c.Kind == fact.Brinkmate && c.Detail == fact.Threatened:
		return isLost(c.at.passed())
	case c.Kind == fact.Brinkmate:
		return !next.inCheck() && isLost(next)
	case c.Kind == fact.MateThreat && c.Detail != fact.Threatened:
		return !next.inCheck() && hasMate(next.passed())
	case c.Count > 0 && c.Count <= 5:
		return c.at.matesBy(m, c.Count) && !c.at.matesWithin(c.Count-2)
	}
	return next.inCheck() && isLost(next)
}
