package solutions

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"sakiyomi/ai"
	"sakiyomi/rules/rulestest"
)

const provedBySearch = "connect4"

func sameMoves(a, b []ai.Evaluation) bool {
	return slices.EqualFunc(a, b, func(a, b ai.Evaluation) bool {
		return a.Move == b.Move && a.Value == b.Value && slices.Equal(a.Line, b.Line)
	})
}

// keepProof solves the game, and returns its solution and its file.
func keepProof(t testing.TB, home string) (Solution, []byte) {
	t.Helper()
	game := rulestest.Game(t, provedBySearch)
	solution, err := Solve(t.Context(), game, home, nil)
	data, readErr := os.ReadFile(proofPath(home, game))
	if err != nil || readErr != nil {
		t.Fatal(err, readErr)
	}
	return solution, data
}

func TestAVerdictThatASearchProvedIsKept(t *testing.T) {
	game, home := rulestest.Game(t, provedBySearch), t.TempDir()
	first, _ := keepProof(t, home)
	again, err := Solve(t.Context(), game, home, func(Progress) { t.Error("it searches again") })
	if err != nil || !Kept(game, home) || again.Verdict != "The first player (Red) wins in 41 moves" ||
		!sameMoves(again.Moves, first.Moves) {
		t.Errorf("got %+v, %v", again, err)
	}
}

func TestAWinIsKeptThoughOtherMovesAreUnproved(t *testing.T) {
	game, home := rulestest.Game(t, "row:w=8,h=8,k=3"), t.TempDir()
	won, err := game.Start().ParseMove("d4")
	other, otherErr := game.Start().ParseMove("a1")
	moves := []ai.Evaluation{{Move: won, Value: ai.Proved(ai.Win, 5)}, {Move: other, Value: ai.Estimate(0.7)}}
	if err := errors.Join(err, otherErr); err != nil {
		t.Fatal(err)
	}
	if err := keep(home, game, newSolution(game, ai.Report{Moves: moves[1:]}, 0)); err != nil || Kept(game, home) {
		t.Errorf("an estimate is kept: %v", err)
	}
	if err := keep(home, game, newSolution(game, ai.Report{Moves: moves}, 0)); err != nil || !Kept(game, home) {
		t.Fatalf("the win is not kept: %v", err)
	}
	solution, err := Solve(t.Context(), game, home, nil)
	if !errors.Is(err, ai.ErrTooLarge) || solution.Verdict != "The first player (X) wins" ||
		!sameMoves(solution.Moves, moves) {
		t.Errorf("got %+v, %v", solution, err)
	}
}

func TestALossNeedsEveryMoveButNoExactLength(t *testing.T) {
	game, lost := rulestest.Game(t, "dobutsu"), ai.Proved(ai.Loss, 78)
	lost.AtMost = true
	var moves []ai.Evaluation
	for _, m := range game.Start().AppendMoves(nil) {
		if got := newSolution(game, ai.Report{Moves: moves}, 0); got.Verdict != "" {
			t.Errorf("%d lost moves give %q", len(moves), got.Verdict)
		}
		moves = append(moves, ai.Evaluation{Move: m, Value: lost})
	}
	if got := newSolution(game, ai.Report{Moves: moves}, 0).Verdict; got != "The second player (Gote) wins" {
		t.Errorf("all of them give %q", got)
	}
}

func TestADamagedProofIsWorkedOutAgain(t *testing.T) {
	game, home := rulestest.Game(t, provedBySearch), t.TempDir()
	_, good := keepProof(t, home)
	change := func(from, to string) []byte { return bytes.Replace(good, []byte(from), []byte(to), 1) }
	for name, data := range map[string][]byte{
		"empty": nil, "cut": good[:len(good)/2], "a wrong figure": change(`"plies":41`, `"plies":39`),
		"newer": change(`"version":1`, `"version":2`), "another game": change(provedBySearch, "gravity4"),
	} {
		if err := os.WriteFile(proofPath(home, game), data, 0o600); err != nil || Kept(game, home) {
			t.Errorf("%s: it counts as kept, or %v", name, err)
		}
	}
	keepProof(t, home)
	if !Kept(game, home) {
		t.Error("the file was not replaced")
	}
}

func TestAProofThatCannotBeSavedStillAnswers(t *testing.T) {
	home := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(home, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	game := rulestest.Game(t, provedBySearch)
	if solution, err := Solve(t.Context(), game, home, nil); err == nil || solution.Verdict == "" {
		t.Errorf("got %+v, %v", solution, err)
	}
}

// FuzzProof goes past the checksum, which a fuzzer cannot guess.
func FuzzProof(f *testing.F) {
	game := rulestest.Game(f, provedBySearch)
	f.Add([]byte(`{"version":1,"game":"connect4",` +
		`"moves":[{"move":"4","outcome":"win","plies":41,"score":1,"line":["4","4"]}]}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		var file proofFile
		if json.Unmarshal(data, &file) != nil {
			return
		}
		report, ok := file.report(game)
		for _, e := range report.Moves {
			if ok && !slices.Contains(game.Start().AppendMoves(nil), e.Move) {
				t.Errorf("%s gives an illegal move", data)
			}
		}
	})
}
