package gui

import (
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"sakiyomi/gui/internal/board"
	"sakiyomi/gui/internal/parts"
	"sakiyomi/gui/internal/tr"
)

func (s session) trialBoard() *board.Board { return find[*board.Board](s)[0] }

func (s session) tick(label string) {
	s.t.Helper()
	checks := find[*parts.Check](s)
	i := slices.IndexFunc(checks, func(c *parts.Check) bool { return c.Text == tr.Text(label) })
	if i < 0 {
		s.t.Fatalf("there is no box %q", label)
	}
	checks[i].SetChecked(!checks[i].Checked)
}

func (s session) field(placeHolder string) *parts.Entry {
	s.t.Helper()
	fields := find[*parts.Entry](s)
	i := slices.IndexFunc(fields, func(e *parts.Entry) bool { return e.PlaceHolder == tr.Text(placeHolder) })
	if i < 0 {
		s.t.Fatalf("there is no field %q", placeHolder)
	}
	return fields[i]
}

// report makes a short one on the workshop's game.
func (s session) report() {
	w := s.control.Workshop()
	w.Reports.Time = 250 * time.Millisecond
	s.tap("Is it fair?")
	s.until("the report", func() bool { return !w.Reports.Runs(w.Game()) })
}

func (s session) draws(text string) bool {
	return slices.ContainsFunc(find[*canvas.Text](s), func(t *canvas.Text) bool { return t.Text == text })
}

func TestTheWorkshopsBoardIsBlockedAndPlayedByClicks(t *testing.T) {
	s := newSession(t, "tictactoe", "b2")
	s.run("Workshop")
	s.tap("Block cells")
	s.click(at(0, 0), at(2, 2), at(1, 0), at(1, 0))
	s.tap("Try it")
	s.run("Copy the game's line")
	if line := s.app.Clipboard().Content(); line != "row:w=3,h=3,k=3,blocked=a1+c3" {
		t.Errorf("the line is %q", line)
	}
	trial := s.control.Workshop().Trial
	s.click(at(0, 0))
	if trial.HasMoves() || trial.Problem() == nil {
		t.Error("a blocked cell was not refused")
	}
	s.click(at(1, 1))
	s.until("the reply", func() bool { return len(trial.Position().Moves()) == 2 })
	if s.run("Undo"); trial.HasMoves() {
		t.Error("Undo left a move")
	}
	s.key(fyne.KeyEscape)
	s.wantLine("b2")
}

func TestAPastedLineSetsTheOptionsOrSaysWhyNot(t *testing.T) {
	s := newSession(t, "shogi", "")
	s.run("Workshop")
	paste := func(line string) {
		s.app.Clipboard().SetContent(line)
		s.run("Paste a game or a position")
	}
	paste(" `ROW:k=4, w=5, h=5, misere, lose=3`\r\n")
	const line = "row:w=5,h=5,k=4,lose=3,misere"
	if got := s.field("The game's one line").Text; got != line || !s.says("A short run cannot lose") {
		t.Errorf("%q is shown without its reason", got)
	}
	paste("row:w=500,h=5,k=4")
	if s.control.Workshop().Design().Line() != line || !s.says("3 to 19") {
		t.Error("a line that cannot be shown was not refused")
	}
	if s.tick("Misère: a line loses"); s.control.Workshop().Game().Name() != "squava" || s.says("cannot lose") {
		t.Error("the options do not make Squava")
	}
}

func TestReportsAreKeptAndSetSideBySide(t *testing.T) {
	s := newSession(t, "tictactoe", "")
	s.run("Workshop")
	s.report()
	s = launch(t, s.control.Home())
	s.run("Workshop")
	s.workshop.Read("row:w=4,h=3,k=3")
	s.tap("Report")
	if other := s.control.Workshop().Other(); other == nil || other.Name() != "tictactoe" || !s.says("perfect") {
		t.Fatalf("the kept report is not beside the design, but %v", other)
	}
	s.tap("Solve")
	s.until("the solution", func() bool { return !s.control.Workshop().Solver.Running() })
	if !s.says("The table holds") || !s.draws("Win") {
		t.Error("the solution is not shown")
	}
}

func TestALeagueIsKeptWithItsResultsByWhoMovedFirst(t *testing.T) {
	s := newSession(t, "tictactoe", "")
	s.showLeague()
	find[*parts.Entry](s)[0].SetText("2")
	s.tap("Start")
	s.until("the end", func() bool { return s.draws("6 of 6 games") && s.draws("Start") })
	s = launch(t, s.control.Home())
	s.showLeague()
	games := find[*parts.List](s)[0]
	s.until("the kept league", func() bool { return games.Length() == 6 })
	if !s.draws("All games") || !s.draws("Second") {
		t.Error("there is no table by who moved first")
	}
	if games.Select(5); !s.onBoard() || !s.control.Record().Outcome().Over() {
		t.Error("its last game does not open")
	}
	opened := s.control.Path()
	s = launch(t, s.control.Home())
	s.showLeague()
	games = find[*parts.List](s)[0]
	s.until("the kept league", func() bool { return games.Length() == 6 })
	if games.Select(5); s.control.Path() != opened {
		t.Errorf("%s is in the library again, as %s", opened, s.control.Path())
	}
}

func TestTheWorkshopsTabStaysInTheTopBarAt800(t *testing.T) {
	s := newSession(t, "tictactoe", "")
	s.settle(fyne.NewSize(800, 570))
	if s.tap("Workshop"); s.view() != workshopView {
		t.Error("the tab does not lead there")
	}
}

func TestAVariantIsKeptAndForgotten(t *testing.T) {
	s := newSession(t, "row:w=4,h=3,k=3", "")
	s.run("Workshop")
	s.field("A name for your list").SetText("Mine")
	for _, step := range [][2]string{{"Keep", "Mine"}, {"Forget", ""}} {
		s.tap(step[0])
		if w := s.control.Workshop(); w.NameOf(w.Game()) != step[1] {
			t.Errorf("after %s its name is %q", step[0], w.NameOf(w.Game()))
		}
	}
}

func TestATypedMoveThatWasRefusedGoesWithItsPosition(t *testing.T) {
	s := newSession(t, "tictactoe", "")
	s.run("Workshop")
	s.tick("Computer replies")
	typed, trial := s.field("Move"), s.control.Workshop().Trial
	for range 2 {
		typed.SetText("b2")
		typed.OnSubmitted(typed.Text)
	}
	if len(trial.Position().Moves()) != 1 || trial.Problem() == nil || typed.Text != "b2" {
		t.Fatal("a taken cell was not refused")
	}
	if trial.Restart(); trial.HasMoves() || typed.Text != "" {
		t.Errorf("after a restart the field holds %q", typed.Text)
	}
}
