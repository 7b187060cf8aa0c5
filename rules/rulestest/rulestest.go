// Package rulestest helps to test games and what is built on them.
package rulestest

import (
	"encoding/csv"
	"os"
	"path/filepath"
	"testing"

	"sakiyomi/rules"
	"sakiyomi/rules/catalog"
)

// Game returns the game with this name.
func Game(t testing.TB, name string) rules.Game {
	t.Helper()
	game, err := catalog.Find(name)
	if err != nil {
		t.Fatal(err)
	}
	return game
}

// State returns the position after some moves of the named game.
func State(t testing.TB, name, moves string) rules.State {
	t.Helper()
	s := Game(t, name).Start()
	for _, text := range s.Game().SplitMoves(moves) {
		m, err := s.ParseMove(text)
		if err != nil {
			t.Fatalf("%s after %q: %v", text, s, err)
		}
		s.Play(m)
	}
	return s
}

// Table returns the rows of a tab-separated file, without its # lines.
func Table(t testing.TB, path string) [][]string {
	t.Helper()
	file, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	reader := csv.NewReader(file)
	reader.Comma, reader.Comment, reader.LazyQuotes = '\t', '#', true
	rows, err := reader.ReadAll()
	if err != nil || len(rows) == 0 {
		t.Fatalf("%s has %d rows: %v", path, len(rows), err)
	}
	return rows
}

// Outside returns the path of public test data that may not be copied into the
// project, and skips the test where SAKIYOMI_CASES does not name its folder.
func Outside(t testing.TB, name string) string {
	t.Helper()
	dir := os.Getenv("SAKIYOMI_CASES")
	if dir == "" {
		t.Skipf("SAKIYOMI_CASES is unset, so %s is out of reach", name)
	}
	return filepath.Join(dir, name)
}
