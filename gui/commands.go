package gui

import (
	"fyne.io/fyne/v2"

	"sakiyomi/gui/internal/command"
	"sakiyomi/gui/internal/control"
	"sakiyomi/gui/internal/settings"
	"sakiyomi/gui/internal/tr"
	"sakiyomi/rules"
	"sakiyomi/rules/words"
)

// The table reads better with short names.
var (
	keys, char, named, ctrl = command.Keys, command.Char, command.Named, command.Ctrl
	separator               = command.Separator
)

// newCommands returns everything that the user can ask for, in the order of the menus.
// A letter from a to s may name a column, so a command that has one has a key with Ctrl too.
func (w *window) newCommands() *command.Table {
	return command.NewTable(
		command.Group{Commands: w.boardCommands()},
		command.Group{Title: "File", Commands: w.fileCommands()},
		command.Group{Title: "Edit", Commands: w.editCommands()},
		command.Group{Title: "Game", Commands: w.gameCommands()},
		command.Group{Title: "Move", Commands: w.moveMenu()},
		command.Group{Title: "Learn", Commands: w.learnCommands()},
		command.Group{Title: "View", Commands: w.viewCommands()},
		command.Group{Title: "Help", Commands: []command.Command{
			{Label: "Rules of this game", Keys: keys(named(fyne.KeyF1)), Run: w.forms.Rules},
			{Label: "Keys", Keys: keys(char('?')), Run: w.showKeys},
			{Label: "About", Run: w.forms.About},
		}},
	)
}

// does returns a command that the controller carries out, in the modes where it means something.
func (w *window) does(label string, action control.Command, keys ...command.Key) command.Command {
	return command.Command{
		Label: label, Keys: keys,
		Enabled: func() bool { return w.control.Can(action) }, Run: func() { w.control.Do(action) },
	}
}

func (w *window) boardCommands() []command.Command {
	canMove := func() bool { return w.control.Options() != nil }
	typeMove := func() { w.game.TypeMove("") }
	return []command.Command{
		{Label: "Type a move", Keys: keys(named(fyne.KeyReturn)), Enabled: canMove, Run: typeMove},
		w.does("Step back", control.Back, named(fyne.KeyLeft)),
		w.does("Step forward", control.Forward, named(fyne.KeyRight)),
		w.does("Jump to the start", control.ToStart, named(fyne.KeyHome)),
		w.does("Jump to the end", control.ToEnd, named(fyne.KeyEnd)),
		w.does("Previous branch", control.PreviousBranch, named(fyne.KeyUp)),
		w.does("Next branch", control.NextBranch, named(fyne.KeyDown)),
		w.does("Replay", control.Replay, char('.')),
		w.does("Pause", control.Pause, char('.')),
		w.does("Analyse", control.Analyse, char(' ')),
		w.does("Play", control.Play, char(' ')),
		{Label: "Put a piece down, or go back", Keys: keys(named(fyne.KeyEscape)), Enabled: w.canGoBack, Run: w.goBack},
	}
}

func (w *window) fileCommands() []command.Command {
	hasValues := func() bool { return len(w.control.Analysis().Report.Moves) > 0 }
	return []command.Command{
		{Label: "New game…", Keys: keys(ctrl(fyne.KeyN)), Run: w.forms.NewGame},
		{Label: "Open…", Keys: keys(ctrl(fyne.KeyO)), Run: w.forms.ChooseRecord},
		{Label: "Save as…", Keys: keys(ctrl(fyne.KeyS)), Enabled: w.onBoard, Run: w.saveAs},
		{Label: "Export the position as PNG…", Enabled: w.onBoard, Run: func() { w.game.ExportPNG(false) }},
		{Label: "Export it with its values…", Enabled: hasValues, Run: func() { w.game.ExportPNG(true) }},
		{Label: "Export the game as GIF…", Enabled: w.onBoard, Run: func() { w.game.ExportGIF() }},
		{Label: "Export the game as a web page…", Enabled: w.onBoard, Run: func() { w.game.ExportPage() }},
		separator,
		{Label: "Library", Keys: keys(ctrl(fyne.KeyL)), Enabled: w.notIn(libraryView), Run: w.showLibrary},
		{Label: "Import a folder…", Run: w.importFolder},
		{Label: "Import a zip…", Run: w.importZip},
		{Label: "League", Enabled: w.notIn(leagueView), Run: w.showLeague},
		{Label: "Workshop", Keys: keys(ctrl(fyne.KeyK)), Enabled: w.notIn(workshopView), Run: w.showWorkshop},
		separator,
		{Label: "Settings…", Keys: keys(ctrl(fyne.KeyComma)), Run: w.forms.Settings},
		{Label: "Quit", Keys: keys(ctrl(fyne.KeyQ)), Run: w.quit},
	}
}

func (w *window) editCommands() []command.Command {
	c := w.control
	return []command.Command{
		{Label: "Undo", Keys: keys(ctrl(fyne.KeyZ)), Enabled: w.canUndo, Run: w.undo},
		{Label: "Redo", Keys: keys(ctrl(fyne.KeyY)), Enabled: w.canRedo, Run: w.redo},
		separator,
		{
			Label: "Copy the moves", Keys: keys(ctrl(fyne.KeyC)),
			Enabled: func() bool { return w.onBoard() && c.MovesText() != "" },
			Run:     func() { w.copy(c.MovesText(), words.Say("copied the moves")) },
		},
		{
			Label: "Copy the position", Enabled: w.onBoard,
			Run: func() { w.copy(c.Record().Position().State().String(), words.Say("copied the position")) },
		},
		{
			Label: "Copy the game's line", Keys: keys(ctrl(fyne.KeyC)),
			Enabled: func() bool { return w.view() == workshopView }, Run: func() { w.workshop.CopyLine() },
		},
		{Label: "Copy the game as", Choices: []command.Command{
			w.copyAs("KIF", ".kifu", c.GameText), w.copyAs("KI2", ".ki2u", c.GameText),
			w.copyAs("CSA", ".csa", c.GameText), w.copyAs("JKF", ".jkf", c.GameText),
			w.copyAs("USI", ".usi", c.GameText),
		}},
		{Label: "Copy the position as", Choices: []command.Command{
			w.copyAs("SFEN", ".sfen", c.PositionText), w.copyAs("BOD", ".bod", c.PositionText),
			w.copyAs("USI with its moves", ".usi", c.PositionText),
		}},
		{Label: "Paste a game or a position", Keys: keys(ctrl(fyne.KeyV)), Run: w.paste},
		separator,
		w.does("Edit the position", control.Edit, ctrl(fyne.KeyE)),
		{Label: "Game details…", Keys: keys(ctrl(fyne.KeyI)), Enabled: c.CanChangeGame, Run: w.forms.Details},
	}
}

func (w *window) gameCommands() []command.Command {
	c := w.control
	agree := w.does("End by agreement…", control.Agree)
	agree.Run = w.forms.Agree
	player := func(label string, side rules.Side) command.Command {
		return command.Command{Label: label, Enabled: c.CanChangeGame, Run: func() { w.forms.Player(side) }}
	}
	return []command.Command{
		w.does("Hint", control.Hint, ctrl(fyne.KeyH), char('h')),
		w.does("Find mate", control.FindMate, ctrl(fyne.KeyM), char('m')),
		w.toggle("Composers' rules in Find mate", func(s *settings.Settings) *bool { return &s.ComposersRules }),
		w.does("Check the problem", control.CheckProblem),
		w.does("Play from here", control.PlayFromHere),
		separator,
		w.does("Resign", control.Resign),
		w.does("Declare", control.Declare),
		agree,
		w.does("Rematch", control.Rematch),
		w.does("Next level", control.NextLevel),
		separator,
		player("First player…", rules.First),
		player("Second player…", rules.Second),
		{Label: "Analysis engine…", Enabled: w.onBoard, Run: w.forms.Analyst},
	}
}

func (w *window) learnCommands() []command.Command {
	var times []command.Command
	for _, seconds := range settings.ReviewTimes {
		chosen := func() bool { return w.control.Settings().ReviewSeconds == seconds }
		times = append(times, command.Command{Label: tr.T("%g s", seconds), Ticked: chosen, Run: func() {
			w.control.Configure(func(s *settings.Settings) { s.ReviewSeconds = seconds })
		}})
	}
	withEngine := w.does("Review with an engine…", control.Review)
	withEngine.Run = w.forms.Reviewer
	return []command.Command{
		{Label: "Progress", Keys: keys(ctrl(fyne.KeyU)), Enabled: w.notIn(progressView), Run: w.showProgress},
		{Label: "People…", Run: w.forms.People},
		separator,
		w.does("Review game", control.Review, ctrl(fyne.KeyR)),
		withEngine,
		{Label: "Review time for each move", Choices: times},
		w.does("Next mistake", control.NextMistake, ctrl(fyne.KeyJ), char('n')),
		w.does("Retry my mistakes", control.Retry),
		separator,
		w.does("What is going on?", control.Explain, char('w')),
		w.does("Why not this?", control.WhyNot, char('y')),
		separator,
		w.toggle("Coach: warn me of blunders", func(s *settings.Settings) *bool { return &s.Coaching }),
		{Label: "Puzzles…", Keys: keys(ctrl(fyne.KeyP)), Run: w.forms.Puzzles},
		{Label: "Your own problems…", Keys: keys(ctrl(fyne.KeyT)), Run: w.forms.Problems},
		w.does("Solve it myself", control.SolveMyself, char('v')),
	}
}

func (w *window) viewCommands() []command.Command {
	blindfolded := func() bool { return w.game.Style().Blindfold }
	exploring := func() bool { return w.control.Exploration().Shown }
	explore := func() { w.control.Explore(!exploring()) }
	numbers := w.toggle("Number the moves", func(s *settings.Settings) *bool { return &s.MoveNumbers })
	numbers.Keys, numbers.Enabled = keys(char('#')), func() bool { return w.onBoard() && w.game.CanNumber() }
	return []command.Command{
		{Label: "Explorer", Keys: keys(char('x')), Enabled: w.control.CanExplore, Ticked: exploring, Run: explore},
		{Label: "Flip the board", Keys: keys(ctrl(fyne.KeyF), char('f')), Enabled: w.onBoard, Run: w.control.Flip},
		{Label: "Blindfold", Enabled: w.onBoard, Ticked: blindfolded, Run: w.toggleBlindfold},
		numbers,
		w.toggle("Draw threats in Play", func(s *settings.Settings) *bool { return &s.ThreatsInPlay }),
		w.toggle("Show values in Play too", func(s *settings.Settings) *bool { return &s.ValuesInPlay }),
	}
}

// toggle returns a command that turns a setting on and off.
func (w *window) toggle(label string, field func(*settings.Settings) *bool) command.Command {
	return command.Command{
		Label: label, Ticked: func() bool { return *field(new(w.control.Settings())) },
		Run: func() { w.control.Configure(func(s *settings.Settings) { *field(s) = !*field(s) }) },
	}
}
