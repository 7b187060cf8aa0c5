package shogiideas_test

import (
	"context"
	"slices"
	"testing"

	"sakiyomi/ai/internal/ideas"
	"sakiyomi/ai/internal/ideas/ideastest"
	"sakiyomi/ai/internal/ideas/shogiideas"
	"sakiyomi/history"
	"sakiyomi/history/fact"
	"sakiyomi/rules"
	"sakiyomi/rules/rulestest"
	"sakiyomi/rules/shogi"
	"sakiyomi/rules/words/translate"
)

var family = shogiideas.Of(shogi.Standard())

func TestOnlyShogiGamesAreOfTheFamily(t *testing.T) {
	for name, want := range map[string]bool{"shogi": true, "shogi:impasse=24": true, "minishogi": true, "connect4": false} {
		if got := shogiideas.Of(rulestest.Game(t, name)) != nil; got != want {
			t.Errorf("%s: %v", name, got)
		}
	}
}

func TestNothingIsGoingOnInAQuietOpening(t *testing.T) {
	for game, moves := range map[rules.Game]string{
		shogi.Standard():  "7g7f 8c8d 6g6f 3c3d 7i6h 7a6b 5g5f 5c5d 3i4h 3a4b 4i5h 4a3b 6i7h 5a4a 5i6i 6a5b",
		shogi.Impasse24(): "7g7f 3c3d 2g2f 4c4d 3i4h 8b4b 5i6h 5a6b 6h7h 6b7b",
		shogi.Mini():      "2e3d 4a3b",
	} {
		for pos := ideastest.Position(t, game, "", moves); ; pos.Undo() {
			if facts := family.Facts(t.Context(), pos); len(facts) > 0 {
				t.Errorf("%s: %q", pos.State(), ideastest.Sentences(pos, facts))
			}
			if len(pos.Moves()) == 0 {
				break
			}
		}
	}
}

const (
	goldThreat = "4k4/9/4P4/9/9/9/9/9/4K4 w G 1"
	brinkmate  = "8k/9/7+P1/9/9/9/9/9/K8 w G 1"
	kingRook   = "4k1r2/9/9/9/9/9/9/9/K8 b N 1"
)

func TestFactsOfPositions(t *testing.T) {
	for _, c := range []struct{ sfen, moves, want string }{
		{"", "7g7f 3c3d 8h5e", "Gote can take the bishop on 55 for nothing, with the bishop."},
		{"", "7g7f 3c3d 8h2b+", "Gote can take back the horse on 22, with the silver."},
		{"4k4/9/4g4/4r4/4P4/9/9/9/K8 b - 1", "", "Sente can take the rook on 54 with the pawn and come out ahead in the exchange."},
		{kingRook, "", "Sente can drop a knight on 43, forking the king and the rook."},
		{"k8/9/4p4/9/2B6/9/9/9/8K b - 1", "", "Sente can take the pawn on 53 with the bishop and make a horse."},
		{kingRook, "N*4c", "Sente's knight on 43 gives check."},
		{kingRook, "N*4c", "Sente's knight on 43 forks the king and the rook."},
		{"4k4/9/4s4/9/9/9/9/4L4/K8 w - 1", "", "Sente's lance on 58 pins the silver to the king."},
		{"k3r4/9/4b4/9/9/9/9/PPP6/K8 b L 1", "", "Sente can drop a lance on 54, pinning the bishop to the rook."},
		{"4r4/9/9/4k4/9/9/9/9/8K b L 1", "", "Sente can drop a lance on 56, skewering the king and the rook behind it."},
		{"4k4/2g6/9/9/9/4N4/9/4L4/8K b - 1", "", "Sente can move the knight to 64, uncovering a check from the lance."},
		{goldThreat, "", "Sente threatens a mate in one, with a gold drop on 52."},
		{brinkmate, "", "Sente has brinkmate: the threat is a mate in one, with a gold drop on 12, and every defence is mated too."},
	} {
		pos := ideastest.Position(t, shogi.Standard(), c.sfen, c.moves)
		if got := ideastest.Sentences(pos, family.Facts(t.Context(), pos)); !slices.Contains(got, c.want) {
			t.Errorf("%s: %q, want %q", pos.State(), got, c.want)
		}
	}
}

func TestOnlyLegalCapturesCount(t *testing.T) {
	// The silver on 57 is pinned: it cannot take the gold on 46, and does not defend the knight on 66.
	pos := ideastest.Position(t, shogi.Standard(), "4l3k/9/9/9/3p5/3N1g3/4S4/9/4K4 b - 1", "")
	facts := family.Facts(t.Context(), pos)
	got, favoursSente := ideastest.Sentences(pos, facts), func(f fact.Fact) bool { return f.Side == rules.First }
	if !slices.Contains(got, "Gote threatens to take the knight on 66 for nothing, with the pawn.") ||
		slices.ContainsFunc(facts, favoursSente) {
		t.Errorf("%q", got)
	}
}

func TestAnEndedContextLeavesOnlyTheMatesOut(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	pos := ideastest.Position(t, shogi.Standard(), "4k4/9/4P4/9/9/p8/S8/9/4K4 w G 1", "")
	got := ideastest.Sentences(pos, family.Facts(ctx, pos))
	all := ideastest.Sentences(pos, family.Facts(t.Context(), pos))
	if len(got) == 0 || all[0] != "Sente threatens a mate in one, with a gold drop on 52." || !slices.Equal(got, all[1:]) {
		t.Errorf("%q of %q", got, all)
	}
}

// overlooked explains the first move of one line, whose other moves are its refutation.
func overlooked(t *testing.T, pos *history.Position, played, best string) []fact.Fact {
	t.Helper()
	moves := ideastest.Line(t, pos, played)
	m := ideas.Mistake{Before: pos, Played: moves[0], Refutation: moves[1:], Best: ideastest.Line(t, pos, best)}
	return family.Overlooked(t.Context(), m)
}

func TestWhatWasOverlooked(t *testing.T) {
	for _, c := range []struct{ sfen, moves, played, best, english, japanese string }{
		{
			"3gkg3/9/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL w - 1", "6a7b 2g2f 4a3b 2f2e 6c6d 2e2d 2c2d 2h2d P*2c",
			"2d2c 3b2c 7g7f", "2d2h 7b6c",
			"The rook takes on 23, but Gote's gold takes back: that gives a rook for a pawn.",
			"２三の駒を飛車で取っても後手の金に取り返され、飛車と歩の交換で駒損です。",
		},
		{
			"", "7g7f 3c3d", "8h5e 2b5e 2g2f", "2g2f 8c8d",
			"This puts the bishop on 55, where Gote's bishop takes it for nothing.", "この手では、５五の角を後手の角にただで取られます。",
		},
		{
			"", "2g2f 8c8d 2f2e 8d8e", "8g8f 8e8f 6i7h", "6i7h 4a3b",
			"This puts the pawn on 86, where Gote's pawn takes it for nothing.", "この手では、８六の歩を後手の歩にただで取られます。",
		},
		{
			"", "7g7f 3c3d", "7i6h 2b8h+ 2g2f", "2g2f 8c8d",
			"This takes a defender away, and Gote can take the bishop on 88 for nothing, with the bishop.",
			"この手で守りの駒が離れ、後手に、角で８八の角をただで取る手が生じます。",
		},
		{
			"", "7g7f 3c3d 7i6h", "8c8d 8h2b+ 3a2b", "2b8h+ 2g2f",
			"Gote had the chance to take the bishop on 88 for nothing, with the bishop.", "後手には、角で８八の角をただで取る手がありました。",
		},
		{
			"4k2r1/9/9/9/9/9/9/9/K8 w N 1", "", "2a3a N*4c 5a4b 4c3a+ 4b3a", "5a5b 9i9h",
			"After this move Sente can drop a knight on 43, forking the king and the rook.",
			"この手を指すと、先手に、４三に桂を打って王手飛車をかける手があります。",
		},
		{
			"4k4/p8/4P4/9/9/9/9/9/4K4 w G 1", "", "9b9c G*5b", "5a4a 5c5b+",
			"Sente was threatening mate, and after this move still has a mate in one, with a gold drop on 52.",
			"先手の詰めろがこの手では受かっておらず、５二金打の一手詰めがあります。",
		},
		{
			"4k4/9/4P4/9/9/9/9/9/4K4 b G 1", "", "5i5h 5a4a", "G*5b",
			"Sente had a mate in one, with a gold drop on 52.", "先手には、５二金打の一手詰めがありました。",
		},
		{
			"4k4/9/9/9/9/9/9/9/K8 b R 1", "", "9i9h 5a5b", "R*5e 5a4b 5e4e 4b3b 4e3e",
			"Sente had the chance to drop a rook on 55, and hunt the king with one check after another.",
			"先手には、５五に飛車を打って、王手の連続で玉を追う手がありました。",
		},
		{
			"4k4/p8/9/9/9/9/9/9/K8 w R 1", "", "9b9c R*5e 5a4b 5e4e 4b3b 4e3e", "5a5b 9i9h",
			"After this move Sente can drop a rook on 55, and hunt the king with one check after another.",
			"この手を指すと、先手に、５五に飛車を打って、王手の連続で玉を追う手があります。",
		},
	} {
		pos := ideastest.Position(t, shogi.Standard(), c.sfen, c.moves)
		facts := overlooked(t, pos, c.played, c.best)
		if got := ideastest.Sentences(pos, facts); len(got) == 0 || got[0] != c.english {
			t.Errorf("%s: %q, want %q", c.played, got, c.english)
			continue
		}
		voice := history.NewRecord(pos.Game().Start()).Voice(rules.Japanese)
		if got := translate.Japanese.Text(facts[0].Say(voice)); got != c.japanese {
			t.Errorf("%s: %q, want %q", c.played, got, c.japanese)
		}
	}
}

func TestNothingIsInvented(t *testing.T) {
	for name, c := range map[string]struct{ sfen, moves, played, best string }{
		"a slow move":                  {"", "", "1i1h 3c3d 2g2f", "7g7f 3c3d"},
		"an even exchange":             {"", "7g7f 3c3d", "8h2b+ 3a2b 7i8h", "2g2f 8c8d"},
		"a piece that the line leaves": {"", "7g7f 3c3d", "7i6h 8c8d 2g2f", "2g2f 8c8d"},
		"two checks":                   {"4k4/9/9/9/9/9/9/9/K8 b R 1", "", "9i9h 5a5b", "R*5e 5a4b 5e4e 4b3b 9i9h"},
		"checks that the best also allows": {
			"4k4/p7p/9/9/9/9/9/9/K8 w R 1", "", "9b9c R*5e 5a4b 5e4e 4b3b 4e3e", "1b1c R*5e 5a4b 5e4e 4b3b 4e3e",
		},
		"a piece that the best also loses": {"4k4/9/9/9/9/9/9/p8/L3K4 b - 1", "", "5i4h 9h9i+", "5i5h 9h9i+"},
	} {
		pos := ideastest.Position(t, shogi.Standard(), c.sfen, c.moves)
		facts := overlooked(t, pos, c.played, c.best)
		if len(facts) > 0 {
			t.Errorf("%s: %q", name, ideastest.Sentences(pos, facts))
		}
	}
}

func TestAForkIsDrawnFromTheHandToBothPieces(t *testing.T) {
	pos := ideastest.Position(t, shogi.Standard(), kingRook, "")
	knight, king, rook := rules.Cell{Col: 5, Row: 6}, rules.Cell{Col: 4, Row: 8}, rules.Cell{Col: 6, Row: 8}
	want := []fact.Stroke{
		{From: rules.InHand(rules.First, "N"), To: rules.OnBoard(knight), Arrow: true},
		{From: rules.OnBoard(knight), To: rules.OnBoard(king), Arrow: true},
		{From: rules.OnBoard(knight), To: rules.OnBoard(rook), Arrow: true},
	}
	facts := family.Point(t.Context(), pos, ideastest.Line(t, pos, "N*4c"))
	if len(facts) != 1 || !slices.Equal(facts[0].Strokes, want) || !slices.Equal(facts[0].Cells, []rules.Cell{knight, king, rook}) {
		t.Errorf("%+v", facts)
	}
}

func TestTheHintSaysWhatAMoveAchievesOrPrevents(t *testing.T) {
	for _, c := range []struct{ sfen, moves, line, want string }{
		{kingRook, "", "N*4c 5a4b 4c3a+", "Look for a move that attacks two pieces at once."},
		{"4k4/9/4P4/9/9/9/9/9/4K4 b G 1", "", "G*5b", "There is a mate: look at every check."},
		{goldThreat, "", "5a4a", "Your king is in danger of mate."},
		{"8k/9/9/7P1/9/9/9/9/K8 b G 1", "", "2d2c+", "Look for a threat of mate that cannot be stopped."},
		{"4k4/9/9/9/4p4/4S4/9/9/4K4 b - 1", "", "5f4g", "One of your pieces can be taken for nothing."},
	} {
		pos := ideastest.Position(t, shogi.Standard(), c.sfen, c.moves)
		facts := family.Point(t.Context(), pos, ideastest.Line(t, pos, c.line))
		if len(facts) == 0 || facts[0].Hint(pos.State().ToMove()).String() != c.want {
			t.Errorf("%s: %q, want %q", c.line, ideastest.Sentences(pos, facts), c.want)
		}
	}
}

func TestAPieceThrownAwayComesBeforeTheThreatThatItsCaptureMakes(t *testing.T) {
	pos := ideastest.Position(t, shogi.Mini(), "", "1e1b 2a1b P*4d R*1e 2e3d 1b2c 3d2c 4a2c")
	moves := ideastest.Line(t, pos, "G*2a 1a2a 3e3d 2c3d 4d4c B*2b")
	best := ideastest.Line(t, pos, "G*2e")
	m := ideas.Mistake{Before: pos, Played: moves[0], Refutation: moves[1:], Best: best, Loses: 6}
	facts := shogiideas.Of(shogi.Mini()).Overlooked(t.Context(), m)
	want := []string{
		"This puts the gold on 21, where Gote's king takes it for nothing.",
		"After this move Gote can take the gold on 21 with the king, " +
			"with a threat of mate that nothing can stop (brinkmate).",
	}
	if got := ideastest.Sentences(pos, facts); !slices.Equal(got, want) {
		t.Fatalf("%q", got)
	}
	if threat := facts[1]; len(threat.Strokes) != 2 || threat.Cells[1] != (rules.Cell{}) {
		t.Errorf("the mate and the king are not drawn: %+v", threat)
	}
}
