// Package rulestest helps to test games and what is built on them.
package rulestest

import (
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
