package solutions_test

import (
	"math/rand/v2"
	"testing"
	"time"

	"sakiyomi/ai"
	"sakiyomi/ai/players"
	"sakiyomi/ai/solutions"
	"sakiyomi/history"
	"sakiyomi/rules"
	"sakiyomi/rules/rulestest"
)

func TestSolveFallsBackOnTheOutcome(t *testing.T) {
	game, home := rulestest.Game(t, "row:w=6,h=6,k=5"), t.TempDir()
	first, err := solutions.SolveWithin(t.Context(), game, home, ai.Limits{Time: solutions.OutcomeTime(game)}, nil)
	if err != nil {
		t.Fatal(err)
	}
	again, err := solutions.Solve(t.Context(), game, home, func(solutions.Progress) { t.Error("it searches again") })
	for _, s := range []solutions.Solution{first, again} {
		if err != nil || s.Verdict != "The game is a draw" || s.Outcome != rules.Draw || !s.Weak ||
			s.Moves[0].Value.Verdict != ai.Draw || len(s.Moves) != 36 || !solutions.Kept(game, home) {
			t.Errorf("got %+v, %v", s, err)
		}
	}
}

// With no time to think, only the proof can find the moves.
func TestBestKeepsASavedOutcome(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 8))
	for name, want := range map[string]rules.Status{"row:w=5,h=6,k=4": rules.FirstWins, "row:w=5,h=5,k=4": rules.Draw} {
		game, options := rulestest.Game(t, name), players.Options{Home: t.TempDir()}
		proof, err := solutions.Prove(t.Context(), history.NewPosition(game.Start()), options, ai.Limits{}, nil)
		if err != nil || proof.Outcome != want || proof.Keep(t.Context(), game, options.Home) != nil {
			t.Fatalf("%s: got %v, %v", name, proof.Outcome, err)
		}
		side, pos := rules.First, history.NewPosition(game.Start())
		if want == rules.Draw {
			side = rules.Second
		}
		best, _ := players.New("best", game, options)
		for len(pos.Moves()) < 8 && !pos.Outcome().Over() {
			if legal := pos.Legal(); pos.State().ToMove() != side {
				pos.Play(legal[len(legal)/3+rng.IntN(len(legal)/3)])
				continue
			}
			report, err := best.Search(t.Context(), pos, ai.Limits{Goal: ai.Play, Time: time.Nanosecond}, nil)
			if err != nil {
				t.Fatal(err)
			}
			status := pos.Outcome().Status
			if pos.Play(report.Moves[0].Move); pos.Outcome().Over() {
				status = pos.Outcome().Status
			} else if after, err := solutions.Prove(t.Context(), pos, players.Options{}, ai.Limits{}, nil); err == nil {
				status = after.Outcome
			}
			if status != want && status != side.Wins() {
				t.Fatalf("%s: %s is %s", name, pos.State(), status)
			}
		}
	}
}

func TestAGuideKeepsTheOutcomeForPlayersWhoDoNotThink(t *testing.T) {
	for name, want := range map[string]rules.Status{"row:w=6,h=4,k=3": rules.FirstWins, "row:w=5,h=4,k=4": rules.Draw} {
		pos, limits := history.NewPosition(rulestest.Game(t, name).Start()), ai.Limits{Threads: 1}
		proof, err := solutions.Prove(t.Context(), pos, players.Options{}, limits, nil)
		guide := proof.Guide()
		if err != nil || guide == nil {
			t.Fatalf("%s has no guide: %v", name, err)
		}
		for !pos.Outcome().Over() {
			pos.Play(guide(t.Context(), pos, ai.Evaluation{Move: pos.Legal()[0]}, limits))
		}
		if pos.Outcome().Status != want {
			t.Errorf("%s ends in %s", name, pos.State())
		}
	}
}

func TestSurveyValuesEveryFirstMove(t *testing.T) {
	for name, want := range map[string][4]int{
		"row:w=5,h=5,k=3": {ai.Win: 25}, "tictactoe": {ai.Draw: 9},
		"connect4": {ai.Win: 1, ai.Draw: 2, ai.Loss: 4},
	} {
		proof, err := solutions.Survey(t.Context(), rulestest.Game(t, name), players.Options{}, ai.Limits{}, nil)
		var got [4]int
		for _, e := range proof.Report.Moves {
			got[e.Value.Verdict]++
		}
		if err != nil || got != want || proof.Outcome == rules.Ongoing {
			t.Errorf("%s: got %v and %v, %v", name, proof.Outcome, got, err)
		}
	}
}
