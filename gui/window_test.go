package gui

import (
	"image/gif"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"sakiyomi/ai"
	"sakiyomi/ai/players"
	"sakiyomi/gui/internal/control"
	"sakiyomi/gui/internal/parts"
	"sakiyomi/rules"
	"sakiyomi/rules/rulestest"
)

// A seat is a user at the window, drawn by Fyne's test driver.
type seat struct {
	*window
	t      *testing.T
	posted chan func()
}

// sit opens the window on a game between two people.
func sit(t *testing.T, game, moves string) seat {
	s := seat{t: t, posted: make(chan func(), 10_000)}
	s.window = newWindow(test.NewTempApp(t), control.Config{
		Home: t.TempDir(), Post: func(f func()) { s.posted <- f }, MoveTime: 10 * time.Millisecond,
		NewEngine: func(name string, game rules.Game) (ai.Engine, error) {
			return players.New(name, game, players.Options{})
		},
	})
	t.Cleanup(s.close)
	if err := s.control.NewGame(control.Setup{Start: rulestest.Game(t, game).Start()}, false); err != nil {
		t.Fatal(err)
	}
	for _, text := range s.control.Record().Game().SplitMoves(moves) {
		s.control.MoveText(text)
	}
	return s
}

func (s seat) until(what string, done func() bool) {
	s.t.Helper()
	for giveUp := time.After(2 * time.Minute); !done(); {
		select {
		case f := <-s.posted:
			f()
		case <-giveUp:
			s.t.Fatalf("never saw %s", what)
		}
	}
}

func at(col, row int) rules.Spot { return rules.OnBoard(rules.Cell{Col: col, Row: row}) }

// drag presses on one spot and lets go on another, which for the same spot is a click.
func (s seat) drag(from, to rules.Spot) {
	event := func(spot rules.Spot) *desktop.MouseEvent {
		return &desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: s.game.Board.Place(spot)}, Button: desktop.MouseButtonPrimary}
	}
	s.game.Board.MouseDown(event(from))
	s.game.Board.MouseMoved(event(to))
	s.game.Board.MouseUp(event(to))
}

func (s seat) click(spots ...rules.Spot) {
	for _, spot := range spots {
		s.drag(spot, spot)
	}
}

func (s seat) wantLine(want string) {
	s.t.Helper()
	if got := s.control.MovesText(); got != want {
		s.t.Fatalf("the moves are %q, want %q", got, want)
	}
}

// find returns the widgets of one type in the top dialog, or else in the window.
func find[T fyne.CanvasObject](s seat) (found []T) {
	root := s.Canvas().Overlays().Top()
	if root == nil {
		root = s.Content()
	}
	for _, object := range test.LaidOutObjects(root) {
		if w, ok := object.(T); ok && w.Visible() {
			found = append(found, w)
		}
	}
	return found
}

func (s seat) press(label string) {
	s.t.Helper()
	for _, button := range slices.Backward(find[*parts.Button](s)) {
		if button.Text == label {
			test.Tap(button)
			return
		}
	}
	s.t.Fatalf("there is no button %q", label)
}

func (s seat) choose(option string) {
	s.t.Helper()
	for _, list := range find[*parts.Select](s) {
		if slices.Contains(list.Options, option) {
			list.SetSelected(option)
			return
		}
	}
	s.t.Fatalf("no list has %q", option)
}

func TestClicksAndKeysDropDiscsAndTurnGravity(t *testing.T) {
	s := sit(t, "gravity4", "")
	s.click(at(3, 5), rules.AtEdge(rules.Down), rules.AtEdge(rules.Left), at(6, 2))
	s.onRune('u')
	s.onRune('8')
	s.game.Flip()
	s.click(at(0, 0))
	s.wantLine("4 L 3 U 1")
	s.onKey(&fyne.KeyEvent{Name: fyne.KeyLeft})
	s.wantLine("4 L 3 U")
}

func TestShogiPiecesMoveByClicksOrDragsWithAChoiceOfPromotion(t *testing.T) {
	s := sit(t, "shogi", "")
	s.click(at(2, 2), at(2, 3))
	s.drag(at(6, 6), at(6, 5))
	s.click(at(1, 1), at(7, 7))
	s.wantLine("7g7f 3c3d")
	s.click(at(7, 6)) // the second choice, under the target
	s.click(at(6, 8), at(7, 7), rules.InHand(rules.First, "B"), at(5, 4))
	s.wantLine("7g7f 3c3d 8h2b 3a2b B*4e")
}

func TestNewGameSeatsTheUserAtTheChosenColour(t *testing.T) {
	s := sit(t, "connect4", "4")
	s.forms.NewGame()
	s.choose("Vanishing tic-tac-toe")
	for _, group := range find[*widget.RadioGroup](s) {
		group.SetSelected("O") // the user's mark, and the one that starts
	}
	s.press("Start")
	if r := s.control.Record(); r.Game().Name() != "vanishing" || s.control.Status() != "O to move: your turn" || s.covered() {
		t.Errorf("%s began with %q", r.Game().Name(), s.control.Status())
	}
}

func TestAnInventedGameIsKeptByName(t *testing.T) {
	s := sit(t, "tictactoe", "")
	s.forms.NewGame()
	s.press("Custom game…")
	find[*widget.Check](s)[2].SetChecked(true)
	find[*parts.Entry](s)[0].SetText("Avoid three")
	s.press("Use this game")
	s.press("Start")
	if name := s.control.Record().Game().Name(); name != "row:w=3,h=3,k=3,misere" || s.top.games.Selected != "Avoid three" {
		t.Errorf("%s is on the board as %q", name, s.top.games.Selected)
	}
}

func TestALeagueGameOpensOnTheBoardAndIsThenInTheLibrary(t *testing.T) {
	s := sit(t, "tictactoe", "")
	s.showLeague()
	find[*parts.Entry](s)[0].SetText("2")
	s.press("Start")
	games := find[*widget.List](s)[0]
	s.until("the league's games", func() bool { return games.Length() == 6 })
	games.Select(0)
	if !s.onBoard() || !s.control.Record().Outcome().Over() {
		t.Fatalf("the board shows %q", s.control.Status())
	}
	s.showLibrary()
	games = find[*widget.List](s)[0]
	s.until("the library's game", func() bool { return games.Length() == 1 })
	if find[*parts.Entry](s)[0].SetText("no such player"); games.Length() != 0 {
		t.Error("the search hides nothing")
	}
}

func TestTheEditorBeginsANewGame(t *testing.T) {
	s := sit(t, "tictactoe", "b2")
	old := s.control.Path()
	s.showEditor()
	s.app.Clipboard().SetContent("XO./.../... x\r\n")
	s.press("Paste")
	s.press("Play it")
	if got := s.control.Record().Position().State().String(); got != "xo./.../... x" || s.control.Path() == old {
		t.Errorf("the board shows %s from %s", got, s.control.Path())
	}
}

func TestPicturesAreExported(t *testing.T) {
	s := sit(t, "tictactoe", "b2 a1")
	export := func(name string, open func()) *os.File {
		path := filepath.Join(t.TempDir(), name)
		open()
		find[*parts.Entry](s)[1].SetText(path)
		s.press("Save")
		var file *os.File
		s.until(name, func() bool { file, _ = os.Open(path); return file != nil })
		t.Cleanup(func() { file.Close() })
		return file
	}
	if _, err := png.Decode(export("position.png", func() { s.game.ExportPNG(false) })); err != nil {
		t.Error(err)
	}
	if film, err := gif.DecodeAll(export("game.gif", s.game.ExportGIF)); err != nil || len(film.Image) != 3 {
		t.Errorf("the film is %v, %v", film, err)
	}
}

func TestEveryMenuItemLeavesAWindowThatPlays(t *testing.T) {
	s := sit(t, "minishogi", "5d5c 1b1c")
	for _, menu := range s.MainMenu().Items {
		for _, item := range menu.Items {
			if item.Action == nil || item.IsQuit || item.Label == "Open…" || item.Label == "Import a folder…" {
				continue // those would leave the test, for the user's own folders
			}
			item.Action()
			s.onKey(&fyne.KeyEvent{Name: fyne.KeyEscape})
			if s.covered() || !s.onBoard() {
				t.Fatalf("Escape does not lead back from %q", item.Label)
			}
		}
	}
	s.control.ToStart()
	s.click(at(4, 0), at(4, 1))
	s.wantLine("rbsgk/5/P3p/5/KGSBR b - 3\n1e1d") // from the position that was copied and pasted
}
