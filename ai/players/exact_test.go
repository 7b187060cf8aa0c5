package players_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"sakiyomi/ai"
	"sakiyomi/ai/internal/engines/enginetest"
	"sakiyomi/ai/players"
	"sakiyomi/history"
	"sakiyomi/rules/testdata/cases"
)

func player(t testing.TB, name string, pos *history.Position) ai.Engine {
	t.Helper()
	engine, err := players.New(name, pos.Game(), players.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return engine
}

func think(t testing.TB, engine ai.Engine, pos *history.Position, limits ai.Limits) ai.Report {
	t.Helper()
	report, err := engine.Search(t.Context(), pos, limits, func(ai.Report) {})
	if err != nil {
		t.Fatal(err)
	}
	return report
}

// short writes an exact value as the tables do.
func short(v ai.Value) string {
	if !v.Exact() {
		return v.String()
	}
	return v.Word()[:1] + v.Figure()
}

// checkLine plays out the line of a move, which must be legal and, if it ends the game, end it as the value says.
func checkLine(t *testing.T, pos *history.Position, e ai.Evaluation) (over bool) {
	t.Helper()
	mover, end := pos.State().ToMove(), pos.Clone()
	if len(e.Line) == 0 || e.Line[0] != e.Move {
		t.Fatalf("%s: the line %v does not start with its move %v", pos.State(), e.Line, e.Move)
	}
	for _, m := range e.Line {
		if !slices.Contains(end.Legal(), m) {
			t.Fatalf("%s: the line %v has an illegal move", pos.State(), e.Line)
		}
		end.Play(m)
	}
	winner, decided := end.Outcome().Status.Winner()
	wins := winner == mover
	if decided && e.Value.Exact() && (wins != (e.Value.Verdict == ai.Win) || len(e.Line) != e.Value.Plies) {
		t.Errorf("%s: %s has a line of %d plies that %s wins", pos.State(), e.Value, len(e.Line), winner)
	}
	return end.Outcome().Over()
}

func TestExactValues(t *testing.T) {
	engines := map[string]ai.Engine{}
	for _, row := range cases.Table(t, "testdata/values.tsv") {
		pos := enginetest.After(t, row[0], row[1])
		if engines[row[0]] == nil {
			engines[row[0]] = player(t, "best", pos)
		}
		solver, err := players.NewSolver(pos.Game(), players.Options{})
		if err != nil {
			t.Fatal(err)
		}
		asked := []ai.Engine{engines[row[0]]}
		if len(row[1]) < 4 {
			asked = append(asked, solver)
		}
		for _, engine := range asked {
			var got []string
			for _, e := range think(t, engine, pos, ai.Limits{Threads: 1}).Moves {
				got = append(got, fmt.Sprintf("%s=%s", pos.State().FormatMove(e.Move), short(e.Value)))
				if over := checkLine(t, pos, e); !over && e.Value.Verdict != ai.Draw {
					t.Errorf("%s after %q: the line of %s stops short", row[0], row[1], got[len(got)-1])
				}
			}
			want := strings.Fields(row[2])
			if !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want))) {
				t.Errorf("%s after %q: got %v, want %v", row[0], row[1], got, want)
			}
		}
	}
}

func TestPositionCounts(t *testing.T) {
	for game, want := range map[string]uint64{"tictactoe": 5478, "vanishing": 128_170} {
		pos := enginetest.After(t, game, "")
		if got := think(t, player(t, "best", pos), pos, ai.Limits{}).Nodes; got != want {
			t.Errorf("%s has %d positions, want %d", game, got, want)
		}
	}
}
