package players

import (
	"testing"
	"time"

	"sakiyomi/ai"
	"sakiyomi/ai/internal/classic/montecarlo"
	"sakiyomi/ai/internal/match"
	"sakiyomi/ai/internal/solve/weak"
	"sakiyomi/history"
	"sakiyomi/rules"
	"sakiyomi/rules/rulestest"
)

// The keeper's own search is left to chance here, so that only the proof can keep the outcome.
func TestASavedProofIsKeptInGamesWithLoops(t *testing.T) {
	for _, name := range []string{
		"vanishing", "row:w=4,h=3,k=3,drop,pop", "row:w=3,h=3,k=3,drop,shift", "pieces:start=ppp/3/3/PPP,P=mfWcfFmsW,reach",
	} {
		game, home := rulestest.Game(t, name), t.TempDir()
		limits, prover := ai.Limits{Threads: 1, Memory: 16 << 20}, weak.New(game)
		value, report := prover.Prove(t.Context(), history.NewPosition(game.Start()), limits, nil)
		if err := prover.Proof(value, report.Moves[0].Move).Save(weak.Path(home, game), game); err != nil {
			t.Fatal(err)
		}
		kept := &keeper{estimator: montecarlo.Random{}, game: game, path: weak.Path(home, game)}
		opponents := [2]ai.Engine{newBest(game, Options{}), montecarlo.Random{}}
		for n := range 4 {
			side := rules.Side(n % 2)
			if value.Verdict != ai.Draw {
				side = map[ai.Verdict]rules.Side{ai.Win: rules.First, ai.Loss: rules.Second}[value.Verdict]
			}
			opponent := opponents[n/2]
			played := match.Game{Start: game.Start(), Engines: [2]ai.Engine{opponent, opponent}, MaxPlies: 100}
			played.Engines[side] = kept
			played.Limits = func(rules.Side) ai.Limits {
				return ai.Limits{Goal: ai.Play, Threads: 1, Memory: 32 << 20, Time: 5 * time.Millisecond, Seed: uint64(n)}
			}
			record, err := played.Play(t.Context())
			status := record.Outcome().Status
			if err != nil || status == side.Other().Wins() || value.Verdict != ai.Draw && status != side.Wins() {
				t.Errorf("%s, as side %d: %v, %v", name, side, record.Outcome(), err)
			}
		}
	}
}
