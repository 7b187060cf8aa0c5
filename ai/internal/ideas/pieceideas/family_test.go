package pieceideas_test

import (
	"slices"
	"testing"

	"sakiyomi/ai/internal/ideas"
	"sakiyomi/ai/internal/ideas/ideastest"
	"sakiyomi/ai/internal/ideas/pieceideas"
	"sakiyomi/history"
	"sakiyomi/history/fact"
	"sakiyomi/rules"
	"sakiyomi/rules/rulestest"
	"sakiyomi/rules/words/translate"
)

const (
	lionRace    = "3/l2/2L/3 b - 1"
	goldThreat  = "2k2/5/2P2/5/5/2K2 w G 1"
	letterGame  = "pieces:start=1xk/3/3/KX1,K=K,X=R,king=K"
	nearFarRank = "l2/2L/3/3 w - 1"
)

func TestTheLeadingFactOfAPosition(t *testing.T) {
	for _, c := range []struct{ game, sfen, moves, want string }{
		{"dobutsu", "", "1d1c 3a3b 1c1b", "Gote can take the giraffe on 1b for nothing, with the lion."},
		{"dobutsu", "", "2d3c 2b2c 3c3b", "Gote can win by taking the lion on 3b with the giraffe."},
		{"dobutsu", "", "1d1c 2b2c", "Gote threatens to win by taking the lion on 2d with the chick."},
		{"dobutsu", nearFarRank, "", "Sente threatens to move the lion to 1a, winning on the far rank."},
		{"dobutsu", lionRace, "", "Sente can move the lion to 1b and then get through to the far rank."},
		{"dobutsu", "le1/c2/2L/3 b E 1", "", "Sente can drop an elephant on 2b, leaving the lion no escape."},
		{"hexapawn", "", "3c3b 2a2b", "Sente can push the pawn to 1b, winning because Gote then has no move."},
		{"gorogoro", goldThreat, "", "Sente threatens a mate in one, with a gold drop on 3b."},
		{letterGame, "1k1/3/x1X/2K b - 1", "", "Sente can take the piece X on 3c for nothing, with the piece X."},
	} {
		pos := ideastest.Position(t, rulestest.Game(t, c.game), c.sfen, c.moves)
		got := ideastest.Sentences(pos, pieceideas.Of(pos.Game()).Facts(t.Context(), pos))
		if len(got) == 0 || got[0] != c.want {
			t.Errorf("%s: %q, want %q", pos.State(), got, c.want)
		}
	}
}

func TestWhatWasOverlooked(t *testing.T) {
	for _, c := range []struct {
		sfen, moves, played, best string
		theme                     fact.Theme
		english, japanese         string
	}{
		{
			"", "2d1c 3a3b", "1c1b 2a1b", "2c2b", "allowed_lion_capture",
			"This puts the lion on 1b, where Gote's lion takes it and wins.",
			"この手では、1bのライオンを後手のライオンに取られて負けです。",
		},
		{
			"", "1d1c 2b2c", "1c1b 2c2d+", "3d2c", "allowed_lion_capture",
			"The lion on 2d is under attack from the chick, and this move leaves it to be taken.",
			"2dのライオンがひよこに狙われていて、この手では取られてしまいます。",
		},
		{
			"l2/2L/3/3 w g 1", "", "3a3b 1b1a", "G*2a", "allowed_far_rank",
			"Sente was threatening to move the lion to 1a, winning on the far rank, and this move does not stop it.",
			"先手は1aにライオンを動かして、いちばん奥の段に着いて勝つ手を狙っていて、この手では受かっていません。",
		},
		{
			"", "1d1c 3a3b", "1c1b 2a1b", "2c2b 1a2b", "allowed_hanging",
			"This puts the giraffe on 1b, where Gote's lion takes it for nothing.",
			"この手では、1bのきりんを後手のライオンにただで取られます。",
		},
	} {
		pos := ideastest.Position(t, rulestest.Game(t, "dobutsu"), c.sfen, c.moves)
		played := ideastest.Line(t, pos, c.played)
		m := ideas.Mistake{Before: pos, Played: played[0], Refutation: played[1:], Best: ideastest.Line(t, pos, c.best)}
		facts := pieceideas.Of(pos.Game()).Overlooked(t.Context(), m)
		if got := ideastest.Sentences(pos, facts); len(got) == 0 || got[0] != c.english {
			t.Errorf("%s: %q, want %q", c.played, got, c.english)
			continue
		}
		voice := history.NewRecord(pos.Start()).Voice(rules.Japanese)
		if got := translate.Japanese.Text(facts[0].Say(voice)); got != c.japanese {
			t.Errorf("%s: %q, want %q", c.played, got, c.japanese)
		}
		if got := fact.ThemeOf(facts, pos.State().ToMove()); got != c.theme {
			t.Errorf("%s: the theme is %s, want %s", c.played, got, c.theme)
		}
	}
}

func TestAHintSaysThatTheLionIsAttackedAndNotInCheck(t *testing.T) {
	pos := ideastest.Position(t, rulestest.Game(t, "dobutsu"), "", "1d1c 2b2c")
	facts := pieceideas.Of(pos.Game()).Point(t.Context(), pos, ideastest.Line(t, pos, "3d2c"))
	isCheck := func(f fact.Fact) bool { return f.Kind == fact.Check }
	if len(facts) == 0 || facts[0].Hint(rules.First).String() != "Your lion is under attack." ||
		slices.ContainsFunc(facts, isCheck) {
		t.Errorf("%q", ideastest.Sentences(pos, facts))
	}
}

func TestAWinThroughAPositionThatWouldDrawIsNotStated(t *testing.T) {
	winsIn3 := func(moves string) bool {
		pos := ideastest.Position(t, rulestest.Game(t, "dobutsu"), "3/l1L/3/3 w - 1", moves)
		return slices.ContainsFunc(pieceideas.Of(pos.Game()).Facts(t.Context(), pos), func(f fact.Fact) bool {
			return f.Side == rules.First && f.Kind.IsGoal() && f.Count == 3
		})
	}
	// The lion wins by going back to 1b, unless that would be the first position for the third time.
	const once, again = "3b3a 1b1c 3a3b ", "1c1b 3b3c 1b1c 3c3b"
	if !winsIn3(once) || winsIn3(once+again) {
		t.Error("the win ignores the positions that have stood twice")
	}
}
