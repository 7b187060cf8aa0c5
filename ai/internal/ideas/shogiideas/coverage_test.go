package shogiideas_test

import (
	"os"
	"testing"

	"sakiyomi/ai"
	"sakiyomi/ai/internal/engines/shogiai"
	"sakiyomi/ai/internal/match"
	"sakiyomi/ai/players"
	"sakiyomi/ai/review"
	"sakiyomi/history"
	"sakiyomi/history/fact"
	"sakiyomi/rules"
	"sakiyomi/rules/shogi"
)

// weakGame plays a game between easy and normal, in each of their four pairings in turn.
func weakGame(t testing.TB, game rules.Game, seed uint64) *history.Position {
	t.Helper()
	turn := seed << 16
	g := match.Game{Start: game.Start(), MaxPlies: 200, Limits: func(rules.Side) ai.Limits {
		turn++
		return ai.Limits{Goal: ai.Play, Threads: 1, Seed: turn}
	}}
	for side := range g.Engines {
		engine, err := players.New([]string{"easy", "normal"}[seed>>side&1], game, players.Options{})
		if err != nil {
			t.Fatal(err)
		}
		g.Engines[side] = engine
	}
	record, err := g.Play(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return record.Position()
}

// findings reviews a game with the same work for every move, so that every run gives the same marks.
func findings(t testing.TB, end *history.Position) (found []review.Finding) {
	t.Helper()
	reviewer := review.Reviewer{Engine: shogiai.New(shogiai.Config{TableMB: 4, Nodes: 15_000}), Threads: 1}
	if err := reviewer.Game(t.Context(), end, len(end.Moves()), func(f review.Finding) { found = append(found, f) }); err != nil {
		t.Fatal(err)
	}
	return found
}

func TestMostBlundersOfWeakPlayersHaveAFact(t *testing.T) {
	if os.Getenv("SAKIYOMI_LONG") == "" {
		t.Skip("reviews 200 games of each kind: set SAKIYOMI_LONG=1")
	}
	for game, least := range map[rules.Game]int{shogi.Standard(): 70, shogi.Mini(): 60} {
		t.Run(game.Name(), func(t *testing.T) {
			blunders, explained, byKind := 0, 0, map[fact.Kind]int{}
			for seed := range uint64(200) {
				for _, f := range findings(t, weakGame(t, game, seed)) {
					if f.Mark != history.Blunder {
						continue
					}
					blunders++
					if len(f.Facts) > 0 {
						explained++
						byKind[f.Facts[0].Kind]++
					}
				}
			}
			t.Logf("%d of %d blunders have a fact: %v", explained, blunders, byKind)
			if blunders == 0 || 100*explained < least*blunders {
				t.Errorf("that is under %d%%", least)
			}
		})
	}
}
