package gui

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"sakiyomi/gui/internal/control"
	"sakiyomi/gui/internal/form"
	"sakiyomi/gui/internal/parts"
	"sakiyomi/gui/internal/settings"
	"sakiyomi/gui/internal/tr"
	"sakiyomi/rules"
	"sakiyomi/rules/rulestest"
)

// tour opens every view and dialog in turn.
func (s session) tour(visit func(name string)) {
	c := s.control
	values := func() bool { report := c.Analysis().Report; return len(report.Moves) > 0 }
	dialog := func(name string, open func()) {
		open()
		visit(name)
		s.onKey(&fyne.KeyEvent{Name: fyne.KeyEscape})
	}
	visit("welcome")
	s.tap("A beginner")
	c.MoveText("4")
	s.until("the reply", func() bool { return c.Options() != nil })
	c.Do(control.Undo)
	visit("caution")
	dialog("new game, all options", func() {
		s.forms.NewGame()
		s.tap("More options")
	})
	c.Do(control.Resign)
	visit("result")
	dialog("people", s.forms.People)
	dialog("first progress", s.showProgress)

	c.Configure(func(s *settings.Settings) { s.Animation, s.ReviewSeconds = false, 0.01 })
	for _, game := range []string{"gravity4", "shogi"} {
		s.begin(game, rulestest.Game(s.t, game).Info().Sample)
		c.Do(control.Analyse)
		s.until("the values", values)
		visit(game)
		c.Explore(true)
		s.until("the explorer", func() bool { return !c.Exploration().Updating && c.Exploration().Found != nil })
		visit(game + " explorer")
		c.Explore(false)
		dialog(game+" editor", func() { s.run("Edit the position") })
		c.Do(control.Play)
		dialog(game+" rules", s.forms.Rules)
		dialog(game+" new game", s.forms.NewGame)
	}
	c.MoveText("P*5e")
	visit("refusal")

	s.begin("tictactoe", "a1 a2 b1 b3 c2 b2 c1")
	visit("game over")
	c.Do(control.Review)
	s.until("the review", func() bool { return !c.Advice().Busy })
	visit("review")
	c.Do(control.NextMistake)
	s.until("the values", values)
	visit("mistake")
	s.tap("Show me")
	visit("refutation")
	c.Do(control.Return)
	c.Do(control.Explain)
	s.until("the facts", func() bool { return c.Advice().Text.String() != "Thinking…" })
	visit("facts")
	c.Do(control.WhyNot)
	visit("question")
	c.Move(c.Options()[0])
	s.until("the answer", func() bool { return len(c.Advice().Offers) > 1 })
	visit("answer")
	c.Do(control.Retry)
	visit("retry")
	c.Puzzle(c.Record().Game(), 3)
	s.until("the puzzle", func() bool { return c.Options() != nil })
	visit("puzzle")
	dialog("start over", func() {
		s.forms.PasteProblems("4k4/9/4P4/9/9/9/9/9/9 b G 1")
		s.until("the set", func() bool { return c.ProblemSet() != nil && c.Options() != nil })
		visit("problem set")
		s.forms.StartOver(c.ProblemSet())
	})
	c.Do(control.Return)

	dialog("league", func() {
		s.showLeague()
		find[*parts.Entry](s)[0].SetText("2")
		s.tap("Start")
		s.until("the league", func() bool { return find[*parts.List](s)[0].Length() == 6 })
	})
	dialog("library", func() {
		s.showLibrary()
		s.until("the library", func() bool { return find[*parts.List](s)[0].Length() > 0 })
	})
	writePast(s.t, c.Home(), 20)
	s.begin("connect4", "4")
	dialog("progress", func() {
		s.showProgress()
		s.until("the habits", func() bool { r, _ := c.Report(c.Record().Game()); return r.Habits != nil })
		s.tap("Practise")
		s.until("the position", func() bool { return c.Options() != nil })
		visit("practice")
		c.Do(control.Return)
	})
	dialog("workshop", func() {
		s.varyInWorkshop(rulestest.Game(s.t, "tictactoe"))
		s.tick("Gravity can be turned")
		visit("impossible rules")
		s.workshop.Read("vanishing")
		s.report()
		c.Workshop().Compare(rulestest.Game(s.t, "gravity4"))
		visit("reports")
		s.tap("Design")
		s.workshop.Read("pieces:start=l1c/3/C1L,L=K,C=fW,+C=K,lion=L,zone=1,drops,pawn=L")
		visit("designer")
	})
	dialog("player", func() { s.forms.Player(rules.Second) })
	dialog("puzzles", s.forms.Puzzles)
	dialog("problems", s.forms.Problems)
	dialog("explorer's filter", s.forms.ExplorerFilter)
	dialog("review games", func() { s.forms.ReviewGames([]form.SavedGame{{Plies: 7}}, c.Record().Game(), nil) })
	dialog("settings", s.forms.Settings)
	dialog("engines", s.forms.Engines)
	dialog("bots", func() {
		s.forms.Engines()
		s.choose(tr.T("Bot"))
	})
	dialog("save as", s.saveAs)
	dialog("open", s.forms.ChooseRecord)
	dialog("quit", func() { s.forms.Rescue(errors.New("no space left on device"), func() {}) })
	dialog("details", s.forms.Details)
	dialog("bookmark", func() { s.run("Bookmark…") })
	dialog("reviewer", s.forms.Reviewer)
	dialog("delete", func() { s.run("Delete from here…") })
	dialog("error", func() { s.forms.Error("Cannot paste", errors.New("it is empty")) })
	dialog("keys", s.showKeys)
	dialog("about", s.forms.About)
}

// settle lays the window out until wrapped text has its height, as the real driver does before each frame.
func (s session) settle(size fyne.Size) {
	s.Resize(size.AddWidthHeight(0, 1))
	s.Resize(size)
	s.Content().Refresh()
}

var (
	englishWord = regexp.MustCompile(`\b[A-Z]?[a-z]{3,}\b`)
	// untranslatable matches names, keys, paths, positions and the options of a game's line.
	untranslatable = regexp.MustCompile(`Sakiyomi|Python|Gomocup|English|Ctrl|Shift|Enter|Space|Home|Delete|^(Tab|Esc|Alt)$|/|` +
		`^\.?[a-z]+$|^[a-z]+[:：]|（[a-z]+）`)
)

func TestEveryViewFitsAndIsTranslated(t *testing.T) {
	for _, language := range []tr.Language{tr.English, tr.Japanese} {
		for _, size := range []fyne.Size{{Width: 400, Height: 760}, {Width: 800, Height: 570}} {
			t.Run(fmt.Sprint(language, size.Width), func(t *testing.T) {
				s := firstLaunch(t)
				s.control.Configure(func(s *settings.Settings) { s.Language = language })
				s.settle(size)
				s.tour(func(view string) {
					s.settle(size)
					s.checkLists(view)
					if least := s.Content().MinSize(); least.Max(size) != size {
						t.Errorf("%s needs %v", view, least)
					}
					for _, scroll := range find[*container.Scroll](s) {
						need, room := scroll.Content.MinSize().Width, min(size.Width, scroll.Size().Width+1)
						if scroll.Direction == container.ScrollVerticalOnly && need > room {
							t.Errorf("%s has a column that needs a width of %v", view, need)
						}
					}
					for _, text := range find[*canvas.Text](s) {
						s.checkText(view, text.Text)
					}
				})
			})
		}
	}
}

// checkLists fails for a drop-down list that Fyne cannot place, and so would not open.
func (s session) checkLists(view string) {
	for _, object := range find[fyne.CanvasObject](s) {
		if _, isList := object.(interface{ SelectedIndex() int }); isList {
			if _, isTheWidget := object.(*parts.Select); !isTheWidget {
				s.t.Errorf("%s has a %T in the place of its list", view, object)
			}
		}
	}
}

func (s session) checkText(view, text string) {
	cut, isCut := strings.CutSuffix(text, "…")
	if isCut && view != "league" && !s.saysItself(text) {
		s.t.Errorf("%s cuts %q short", view, cut)
	}
	isEnglish := englishWord.MatchString(text) && !untranslatable.MatchString(text)
	if isEnglish && tr.Current() == tr.Japanese && view != "about" {
		s.t.Errorf("%s says %q", view, text)
	}
}

// saysItself reports whether an ellipsis belongs to its text: that of a button, or of a wait.
func (s session) saysItself(text string) bool {
	for _, button := range find[*parts.Button](s) {
		if button.Text == text {
			return true
		}
	}
	return text == tr.T("Thinking…") || text == tr.T("Looking for puzzles…") || text == tr.T("Reading the library…")
}
