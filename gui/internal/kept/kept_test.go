package kept

import (
	"bytes"
	"errors"
	"os"
	"reflect"
	"strings"
	"testing"
	"time"

	"sakiyomi/ai/appraisal"
	"sakiyomi/ai/league"
	"sakiyomi/gui/internal/tr"
	"sakiyomi/rules/rulestest"
	"sakiyomi/rules/words"
)

func playLeague(t testing.TB, home string) (league.Standings, *Recorder) {
	config := league.Config{
		Game: rulestest.Game(t, "tictactoe"), Players: []string{"random", "weak", "random"}, Games: 2, Seed: 1,
	}
	recorder := NewRecorder(home, config)
	standings, err := league.Run(t.Context(), config, func(s league.Standings) { recorder.Add(s.Games[len(s.Games)-1]) })
	if err := errors.Join(err, recorder.Save()); err != nil {
		t.Fatal(err)
	}
	return standings, recorder
}

func rewrite(t *testing.T, path string, change func(string) string) {
	data, err := os.ReadFile(path)
	if err := errors.Join(err, os.WriteFile(path, []byte(change(string(data))), 0o600)); err != nil {
		t.Fatal(err)
	}
}

func TestLeaguesOfTwoWindowsComeBackWhole(t *testing.T) {
	home := t.TempDir()
	want, first := playLeague(t, home)
	playLeague(t, home)
	rewrite(t, first.Path, func(text string) string { return "\uFEFF" + strings.ReplaceAll(text, "\n", "\r\n\r\n") })
	leagues, err := Leagues(home)
	if err != nil || len(leagues) != 2 {
		t.Fatalf("the leagues are %v, %v", leagues, err)
	}
	for _, l := range leagues {
		got, err := l.Standings()
		if err != nil || !reflect.DeepEqual(got.Pairs, want.Pairs) || !reflect.DeepEqual(got.Courses(), want.Courses()) {
			t.Errorf("got %v, %v, want %v", got.Pairs, err, want.Pairs)
		}
	}
}

func TestTheCauseOfAForfeitComesBackInEitherLanguage(t *testing.T) {
	defer tr.Use(tr.English)
	standings, recorder := playLeague(t, t.TempDir())
	game, stalled := standings.Games[0], words.Errorf("it stalled for %v", time.Second)
	game.Number, game.Cause = 0, stalled
	recorder.Add(game)
	saveErr := recorder.Save()
	got, err := recorder.Standings()
	if err := errors.Join(saveErr, err); err != nil {
		t.Fatal(err)
	}
	for _, language := range []tr.Language{tr.English, tr.Japanese} {
		if tr.Use(language); tr.Error(got.Games[0].Cause) != tr.Error(stalled) {
			t.Errorf("the cause is %q", tr.Error(got.Games[0].Cause))
		}
	}
}

func TestADamagedLeagueIsRefusedByName(t *testing.T) {
	for name, damage := range map[string]func(string) string{
		"empty":         func(string) string { return "" },
		"cut in a line": func(s string) string { return s[:len(s)-20] },
		"cut at a line": func(s string) string { return s[:strings.LastIndex(s[:len(s)-1], "\n")] },
		"newer":         func(s string) string { return strings.Replace(s, `"version":1`, `"version":2`, 1) },
		"no length":     func(s string) string { return strings.Replace(s, `"games_each":2`, `"games_each":null`, 1) },
		"a stranger":    func(s string) string { return strings.Replace(s, `"players":[0,1]`, `"players":[0,7]`, 1) },
	} {
		_, recorder := playLeague(t, t.TempDir())
		rewrite(t, recorder.Path, damage)
		if _, err := recorder.Standings(); err == nil || !strings.Contains(err.Error(), recorder.Path) {
			t.Errorf("%s: the error is %v", name, err)
		}
	}
}

func TestAReportThatWasCutShortKeepsAFullerOne(t *testing.T) {
	home := t.TempDir()
	for _, step := range []struct {
		games, want int
		fraction    float64
	}{{5, 5, 0.1}, {100, 100, 1}, {20, 100, 0.2}, {50, 50, 1}} {
		report := appraisal.Report{Game: "squava", Games: step.games, Fraction: step.fraction}
		saveErr := SaveReport(home, Report{Made: time.Now(), Report: report})
		reports, err := Reports(home)
		if err := errors.Join(saveErr, err); err != nil || len(reports) != 1 || reports[0].Games != step.want {
			t.Errorf("after %+v the reports are %+v, %v", step, reports, err)
		}
	}
}

func TestADamagedReportHidesNoOther(t *testing.T) {
	home := t.TempDir()
	for _, game := range []string{"squava", "morris"} {
		if err := SaveReport(home, Report{Report: appraisal.Report{Game: game}}); err != nil {
			t.Fatal(err)
		}
	}
	rewrite(t, reportPath(home, "morris"), func(s string) string { return s[:30] })
	if reports, err := Reports(home); len(reports) != 1 || err == nil {
		t.Errorf("the reports are %v, %v", reports, err)
	}
}

func FuzzLeague(f *testing.F) {
	_, recorder := playLeague(f, f.TempDir())
	data, _ := os.ReadFile(recorder.Path)
	f.Add(data)
	f.Fuzz(func(t *testing.T, data []byte) {
		if s, err := decodeStandings(newDecoder(bytes.NewReader(data))); err == nil && len(s.Courses()) != len(s.Pairs) {
			t.Error("a pair has no course")
		}
	})
}
