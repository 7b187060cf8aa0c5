package settings_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"sakiyomi/gui/internal/settings"
	"sakiyomi/gui/internal/tr"
	"sakiyomi/rules"
)

func homeWith(t *testing.T, name, content string) string {
	home := t.TempDir()
	if err := os.WriteFile(filepath.Join(home, name), []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return home
}

func TestTheSettingsOfVersionOneLoadAndSurviveASave(t *testing.T) {
	want := settings.Settings{
		Language: tr.Japanese, Theme: "dark", Notation: rules.Western, Letters: true, Threads: 1, MemoryMB: 128, Analysing: true,
		ValuesInPlay: true, Analyst: "mcts:sims=500", Coaching: true, ReviewSeconds: 3, ReplaySpeed: 2, Width: 400, Height: 780,
	}
	loaded, home := settings.Load("testdata/v1"), t.TempDir()
	if err := loaded.Save(home); err != nil {
		t.Fatal(err)
	}
	if again := settings.Load(home); loaded != want || again != want {
		t.Errorf("loaded %+v, and then %+v", loaded, again)
	}
}

func TestTheUsersWorkOfVersionOneLoads(t *testing.T) {
	variants, variantsErr := settings.Variants("testdata/v1")
	engines, enginesErr := settings.Engines("testdata/v1")
	puzzles, puzzlesErr := settings.LoadPuzzles("testdata/v1")
	if variantsErr != nil || len(variants) != 1 || variants[0] != (settings.Variant{Title: "Avoid three", Game: "row:w=3,h=3,k=3,misere"}) {
		t.Errorf("the variants are %v, %v", variants, variantsErr)
	}
	if enginesErr != nil || len(engines) != 1 || engines[0].Name() != "usi:gpsusi,BookDepth=0" {
		t.Errorf("the engines are %v, %v", engines, enginesErr)
	}
	if own := puzzles.Of("tictactoe", 3); puzzlesErr != nil || len(own.Solved) != 1 || len(own.Missed) != 1 {
		t.Errorf("the puzzles are %v, %v", puzzles, puzzlesErr)
	}
}

func TestDamagedSettingsFallBackToTheDefaults(t *testing.T) {
	for _, content := range []string{
		"", `{"theme": "dar`, "\x00\xff\xfe", "[]", strings.Repeat("[", 1e6), `{"theme": 3}`, `{"theme": "pink"}`, `{"language": "tlh"}`,
		`{"width": 1e30}`, `{"threads": -1}`, `{"memory_mb": 1}`, `{"replay_speed": 0}`, `{"analyst": ""}`, `{"notation": "morse"}`,
	} {
		if got := settings.Load(homeWith(t, "settings.json", content)); got != settings.Defaults() {
			t.Errorf("%.30q gives %+v", content, got)
		}
	}
}

func TestADamagedListOfVariantsIsNeverReplaced(t *testing.T) {
	const damaged = `[{"title": "Mine", "ga`
	home := homeWith(t, "variants.json", damaged)
	err := settings.Keep(home, settings.Variant{Title: "New", Game: "row:w=4,h=4,k=3"})
	if kept, _ := os.ReadFile(filepath.Join(home, "variants.json")); err == nil || string(kept) != damaged {
		t.Errorf("got %v, and the file holds %q", err, kept)
	}
}
