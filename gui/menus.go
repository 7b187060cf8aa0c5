package gui

import (
	"fmt"

	"fyne.io/fyne/v2"

	"sakiyomi/gui/internal/settings"
	"sakiyomi/rules"
)

func (w *window) newMenus() *menus {
	m := &menus{}
	w.menus = m
	quit := w.withKey(fyne.KeyQ, "Quit", w.app.Quit)
	quit.IsQuit = true
	c, separator := w.control, fyne.NewMenuItemSeparator
	clipboard := w.app.Clipboard()
	m.main = fyne.NewMainMenu(
		fyne.NewMenu("File",
			w.withKey(fyne.KeyN, "New game…", w.forms.NewGame),
			w.withKey(fyne.KeyO, "Open…", func() { w.forms.OpenFile(w.open) }),
			w.withKey(fyne.KeyS, "Save as…", w.saveAs),
			fyne.NewMenuItem("Export the position as PNG…", func() { w.game.ExportPNG(false) }),
			m.when(c.ShowsValues, fyne.NewMenuItem("Export it with its values…", func() { w.game.ExportPNG(true) })),
			fyne.NewMenuItem("Export the game as GIF…", w.game.ExportGIF),
			separator(),
			w.withKey(fyne.KeyL, "Library", w.showLibrary),
			fyne.NewMenuItem("Import a folder…", func() {
				w.showLibrary()
				w.library.Import()
			}),
			fyne.NewMenuItem("League", w.showLeague),
			separator(),
			quit,
		),
		fyne.NewMenu("Edit",
			w.editing(&fyne.ShortcutUndo{}, "Undo", w.undo),
			w.editing(&fyne.ShortcutRedo{}, "Redo", w.ifOnBoard(c.Redo)),
			separator(),
			w.editing(&fyne.ShortcutCopy{Clipboard: clipboard}, "Copy the moves", w.ifOnBoard(func() { w.copy("moves", c.MovesText()) })),
			fyne.NewMenuItem("Copy the position", func() { w.copy("position", c.Record().Position().State().String()) }),
			w.editing(&fyne.ShortcutPaste{Clipboard: clipboard}, "Paste moves, a position or a record", w.paste),
			separator(),
			w.withKey(fyne.KeyE, "Edit the position", w.showEditor),
		),
		w.gameMenu(),
		w.learnMenu(),
		w.viewMenu(),
		w.settingsMenu(),
		fyne.NewMenu("Help",
			fyne.NewMenuItem("Rules of this game", w.forms.Rules),
			fyne.NewMenuItem("Keys", w.showKeys),
			fyne.NewMenuItem("About", w.forms.About),
		),
	)
	return m
}

func (w *window) gameMenu() *fyne.Menu {
	c, m := w.control, w.menus
	player := func(side rules.Side) func() { return func() { w.forms.Player(side) } }
	return fyne.NewMenu("Game",
		fyne.NewMenuItem("Hint", w.onTheBoard(c.Hint)),
		fyne.NewMenuItem("Find mate", w.onTheBoard(c.FindMate)),
		fyne.NewMenuItem("Play from here", w.onTheBoard(c.PlayFromHere)),
		fyne.NewMenuItem("Resign", w.onTheBoard(c.Resign)),
		m.when(c.CanDeclare, fyne.NewMenuItem("Declare a win", w.onTheBoard(c.Declare))),
		fyne.NewMenuItemSeparator(),
		fyne.NewMenuItem("Comment on this move…", func() { w.forms.Comment(c.Record().Cursor()) }),
		fyne.NewMenuItem("Make this the main line", func() { c.Promote(c.Record().Cursor()) }),
		fyne.NewMenuItem("Delete from here…", w.deleteFromHere),
		fyne.NewMenuItemSeparator(),
		fyne.NewMenuItem("First player…", player(rules.First)),
		fyne.NewMenuItem("Second player…", player(rules.Second)),
		fyne.NewMenuItem("Analysis engine…", w.forms.Analyst),
	)
}

func (w *window) learnMenu() *fyne.Menu {
	c, m := w.control, w.menus
	times := fyne.NewMenuItem("Review time for each move", nil)
	times.ChildMenu = fyne.NewMenu("")
	for _, seconds := range []float64{0.2, 1, 3, 10} {
		item := option(w, fmt.Sprintf("%g s", seconds), func(s *settings.Settings) *float64 { return &s.ReviewSeconds }, seconds)
		times.ChildMenu.Items = append(times.ChildMenu.Items, item)
	}
	return fyne.NewMenu("Learn",
		w.withKey(fyne.KeyR, "Review the game", w.onTheBoard(c.Review)),
		times,
		fyne.NewMenuItem("Next mistake", w.onTheBoard(c.NextMistake)),
		m.when(c.CanRetry, fyne.NewMenuItem("Retry my mistakes", w.onTheBoard(c.Retry))),
		fyne.NewMenuItemSeparator(),
		w.toggle("Coach: warn me of blunders", func(s *settings.Settings) *bool { return &s.Coaching }),
		w.withKey(fyne.KeyP, "Puzzles…", w.forms.Puzzles),
	)
}

func (w *window) viewMenu() *fyne.Menu {
	return fyne.NewMenu("View",
		fyne.NewMenuItem("Flip the board", w.game.Flip),
		w.menus.ticked("Blindfold", func() bool { return w.game.Style().Blindfold }, w.toggleBlindfold),
		w.toggle("Show values in Play too", func(s *settings.Settings) *bool { return &s.ValuesInPlay }),
	)
}

func (w *window) settingsMenu() *fyne.Menu {
	theme := func(s *settings.Settings) *string { return &s.Theme }
	notation := func(s *settings.Settings) *rules.Notation { return &s.Notation }
	return fyne.NewMenu("Settings",
		option(w, "Light theme", theme, "light"),
		option(w, "Dark theme", theme, "dark"),
		option(w, "Follow the system's theme", theme, ""),
		fyne.NewMenuItemSeparator(),
		w.toggle("Shogi pieces with letters", func(s *settings.Settings) *bool { return &s.Letters }),
		option(w, "Western shogi notation", notation, rules.Western),
		option(w, "Japanese shogi notation", notation, rules.Japanese),
		fyne.NewMenuItemSeparator(),
		fyne.NewMenuItem("Outside engines…", w.forms.Engines),
	)
}
