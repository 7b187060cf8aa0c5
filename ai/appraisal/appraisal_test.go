package appraisal_test

import (
	"context"
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"sakiyomi/ai"
	"sakiyomi/ai/appraisal"
	"sakiyomi/rules"
	"sakiyomi/rules/rulestest"
)

func TestAGameThatTheFirstPlayerAlwaysWinsShowsSo(t *testing.T) {
	game := rulestest.Game(t, "row:w=4,h=3,k=3,drop")
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	// Nothing that it asks for depends on the speed of the machine.
	r, err := appraisal.Run(ctx, appraisal.Config{Game: game, Seed: 1, Threads: 2}, func(r appraisal.Report) {
		if r.Games >= 20 && r.Skill.Games > 0 && r.Status() != rules.Ongoing {
			cancel()
		}
	})
	if err != nil || r.Status() != rules.FirstWins || r.FirstWins < 0.9 || r.Different < 2 || r.Plies%2 == 0 ||
		r.Margins.FirstWins <= 0 || r.Skill.Games == 0 || !strings.HasPrefix(r.Verdict, "The game is unfair") {
		t.Errorf("got %+v, %v", r, err)
	}
	if moves := r.Evaluations(game); len(moves) != 4 || moves[0].Value.Verdict != ai.Win {
		t.Errorf("the first moves are %+v", moves)
	}

	var stored appraisal.Report
	data, err := json.Marshal(r)
	if err != nil || json.Unmarshal(data, &stored) != nil || !reflect.DeepEqual(stored, r) ||
		stored.Say(game).String() != r.Verdict {
		t.Errorf("%s comes back as %+v, %v", data, stored, err)
	}
}

func TestAProofBySearchGuidesTheStrongPlayers(t *testing.T) {
	game := rulestest.Game(t, "row:w=6,h=4,k=3")
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	r, err := appraisal.Run(ctx, appraisal.Config{Game: game, Threads: 1}, func(r appraisal.Report) {
		if r.Unaided.Games > 0 {
			cancel()
		}
	})
	if err != nil || r.Unaided.Games == 0 || r.FirstWins != 1 || r.Games < 10 {
		t.Errorf("got %+v, %v", r, err)
	}
	r.Unaided = appraisal.Unaided{Games: 50, Shares: appraisal.Shares{FirstWins: 0.6, SecondWins: 0.4}}
	if got := r.Say(game).String(); !strings.Contains(got, "without it, the first won 60%") {
		t.Errorf("the verdict is %q", got)
	}
}

func TestAReportThatIsStoppedAtOnceClaimsNothing(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	r, err := appraisal.Run(ctx, appraisal.Config{Game: rulestest.Game(t, "minishogi")}, nil)
	if err != nil || r.Outcome != "unknown" || r.Games != 0 || r.Fraction == 1 ||
		!strings.HasPrefix(r.Verdict, "Too few") {
		t.Errorf("got %+v, %v", r, err)
	}
}

func TestVerdicts(t *testing.T) {
	game := rulestest.Game(t, "tictactoe")
	for _, c := range []struct {
		games                 int
		first, second, skill  float64
		outcome, answer, more string
	}{
		{200, 0.45, 0.45, 0.9, "unknown", "The game looks fair and worth playing.", "Skill matters:"},
		{200, 0.45, 0.45, 0.5, "unknown", "The game looks fair.", "Skill matters little"},
		{200, 0.5, 0.5, 0.9, "first_wins", "The game is fair in practice", "the first player (X) wins"},
		{200, 0.6, 0.35, 0.9, "unknown", "The game leans towards the first", "not proved"},
		{200, 0.1, 0.9, 0.9, "second_wins", "The game is unfair: it favours the second", "the second 90%"},
		{200, 0.05, 0, 0.9, "draw", "The game is fair, but nearly always drawn.", "it is a draw"},
		{200, 0.45, 0, 0.9, "draw", "The game is fair in theory, but easier for the first", "55% of games"},
		{24, 0.75, 0.25, 0.9, "unknown", "No side is clearly ahead", "the first won 75%"},
		{3, 1, 0, 0.9, "unknown", "Too few games", "not proved"},
	} {
		r := appraisal.Report{
			Outcome: c.outcome, Games: c.games, Plies: 30,
			Skill:  appraisal.Skill{Games: 50, Score: c.skill, Margin: 0.1},
			Shares: appraisal.Shares{FirstWins: c.first, SecondWins: c.second, Draws: 1 - c.first - c.second},
		}
		if got := r.Say(game).String(); !strings.HasPrefix(got, c.answer) || !strings.Contains(got, c.more) {
			t.Errorf("%+v: %s", c, got)
		}
	}
}
