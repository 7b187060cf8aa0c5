package solutions_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"sakiyomi/ai"
	"sakiyomi/ai/players"
	"sakiyomi/ai/solutions"
	"sakiyomi/history"
	"sakiyomi/rules/rulestest"
	"sakiyomi/rules/testdata/cases"
)

func TestExactValuesWithEveryOption(t *testing.T) {
	checkValues(t, players.Options{}, slices.Concat(
		cases.Table(t, "testdata/options_values.tsv"), cases.Table(t, "testdata/pieces_values.tsv"),
	))
}

// checkValues takes rows of a game, its moves so far, and the value of every move.
func checkValues(t *testing.T, options players.Options, rows [][]string) {
	engines := map[string]ai.Engine{}
	for _, c := range rows {
		pos := history.NewPosition(rulestest.Game(t, c[0]).Start())
		err := pos.PlayText(c[1])
		if err == nil && engines[c[0]] == nil {
			engines[c[0]], err = players.New("best", pos.Game(), options)
		}
		if err != nil {
			t.Fatal(err)
		}
		report, err := engines[c[0]].Search(t.Context(), pos, ai.Limits{Threads: 1}, func(ai.Report) {})
		var got []string
		for _, e := range report.Moves {
			value := fmt.Sprintf("%.1s%d", strings.ToUpper(e.Value.Verdict.String()), e.Value.Plies)
			got = append(got, pos.State().FormatMove(e.Move)+"="+strings.Replace(value, "D0", "D", 1))
		}
		slices.Sort(got)
		if want := slices.Sorted(strings.FieldsSeq(c[2])); err != nil || !report.Solved() || !slices.Equal(got, want) {
			t.Errorf("%s after %q: got %v, %v, want %v", c[0], c[1], got, err, want)
		}
	}
}

func TestASolutionIsKeptWhateverTheLengthOfItsName(t *testing.T) {
	var blocked []string
	for i := range 12 * 12 {
		if col, row := i%12, i/12; col >= 3 || row >= 3 {
			blocked = append(blocked, fmt.Sprintf("%c%d", 'a'+col, row+1))
		}
	}
	game, home := rulestest.Game(t, "row:w=12,h=12,k=3,blocked="+strings.Join(blocked, "+")), t.TempDir()
	if solution := solve(t, game, home); solution.Positions != 5478 || !solutions.Kept(game, home) {
		t.Errorf("tic-tac-toe in a corner has %d positions, or is not kept", solution.Positions)
	}
}
