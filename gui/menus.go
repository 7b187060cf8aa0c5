package gui

import (
	"fyne.io/fyne/v2"

	"sakiyomi/gui/internal/parts"
	"sakiyomi/gui/internal/settings"
	"sakiyomi/gui/internal/tr"
	"sakiyomi/rules"
)

func (w *window) newMenus() *menus {
	m := &menus{}
	w.menus = m
	quit := w.withKey(fyne.KeyQ, "Quit", w.quit)
	quit.IsQuit = true
	c, separator := w.control, fyne.NewMenuItemSeparator
	clipboard := w.app.Clipboard()
	m.main = fyne.NewMainMenu(
		fyne.NewMenu(tr.T("File"),
			w.withKey(fyne.KeyN, "New game…", w.forms.NewGame),
			w.withKey(fyne.KeyO, "Open…", func() { w.forms.OpenFile(w.open) }),
			w.withKey(fyne.KeyS, "Save as…", w.saveAs),
			parts.MenuItem("Export the position as PNG…", func() { w.game.ExportPNG(false) }),
			m.when(c.ShowsValues, parts.MenuItem("Export it with its values…", func() { w.game.ExportPNG(true) })),
			parts.MenuItem("Export the game as GIF…", w.game.ExportGIF),
			separator(),
			w.withKey(fyne.KeyL, "Library", w.showLibrary),
			parts.MenuItem("Import a folder…", func() {
				w.showLibrary()
				w.library.Import()
			}),
			parts.MenuItem("League", w.showLeague),
			separator(),
			w.withKey(fyne.KeyComma, "Settings…", w.forms.Settings),
			quit,
		),
		fyne.NewMenu(tr.T("Edit"),
			w.editing(&fyne.ShortcutUndo{}, "Undo", w.undo),
			w.editing(&fyne.ShortcutRedo{}, "Redo", w.ifOnBoard(c.Redo)),
			separator(),
			w.editing(&fyne.ShortcutCopy{Clipboard: clipboard}, "Copy the moves", w.ifOnBoard(func() { w.copy("copied the moves", c.MovesText()) })),
			parts.MenuItem("Copy the position", func() { w.copy("copied the position", c.Record().Position().State().String()) }),
			w.editing(&fyne.ShortcutPaste{Clipboard: clipboard}, "Paste moves, a position or a record", w.paste),
			separator(),
			w.withKey(fyne.KeyE, "Edit the position", w.showEditor),
		),
		w.gameMenu(),
		w.learnMenu(),
		w.viewMenu(),
		fyne.NewMenu(tr.T("Help"),
			parts.MenuItem("Rules of this game", w.forms.Rules),
			parts.MenuItem("Keys", w.showKeys),
			parts.MenuItem("About", w.forms.About),
		),
	)
	return m
}

func (w *window) gameMenu() *fyne.Menu {
	c, m := w.control, w.menus
	player := func(side rules.Side) func() { return func() { w.forms.Player(side) } }
	return fyne.NewMenu(tr.T("Game"),
		parts.MenuItem("Hint", w.onTheBoard(c.Hint)),
		parts.MenuItem("Find mate", w.onTheBoard(c.FindMate)),
		parts.MenuItem("Play from here", w.onTheBoard(c.PlayFromHere)),
		parts.MenuItem("Resign", w.onTheBoard(c.Resign)),
		m.when(c.CanDeclare, parts.MenuItem("Declare a win", w.onTheBoard(c.Declare))),
		fyne.NewMenuItemSeparator(),
		parts.MenuItem("Comment on this move…", func() { w.forms.Comment(c.Record().Cursor()) }),
		parts.MenuItem("Make this the main line", func() { c.Promote(c.Record().Cursor()) }),
		parts.MenuItem("Delete from here…", w.deleteFromHere),
		fyne.NewMenuItemSeparator(),
		parts.MenuItem("First player…", player(rules.First)),
		parts.MenuItem("Second player…", player(rules.Second)),
		parts.MenuItem("Analysis engine…", w.forms.Analyst),
	)
}

func (w *window) learnMenu() *fyne.Menu {
	c, m := w.control, w.menus
	times := parts.MenuItem("Review time for each move", nil)
	times.ChildMenu = fyne.NewMenu("")
	for _, seconds := range []float64{0.2, 1, 3, 10} {
		item := option(w, tr.T("%g s", seconds), func(s *settings.Settings) *float64 { return &s.ReviewSeconds }, seconds)
		times.ChildMenu.Items = append(times.ChildMenu.Items, item)
	}
	return fyne.NewMenu(tr.T("Learn"),
		w.withKey(fyne.KeyR, "Review the game", w.onTheBoard(c.Review)),
		times,
		parts.MenuItem("Next mistake", w.onTheBoard(c.NextMistake)),
		m.when(c.CanRetry, parts.MenuItem("Retry my mistakes", w.onTheBoard(c.Retry))),
		fyne.NewMenuItemSeparator(),
		w.toggle("Coach: warn me of blunders", func(s *settings.Settings) *bool { return &s.Coaching }),
		w.withKey(fyne.KeyP, "Puzzles…", w.forms.Puzzles),
	)
}

func (w *window) viewMenu() *fyne.Menu {
	return fyne.NewMenu(tr.T("View"),
		parts.MenuItem("Flip the board", w.game.Flip),
		w.menus.ticked("Blindfold", func() bool { return w.game.Style().Blindfold }, w.toggleBlindfold),
		w.toggle("Show values in Play too", func(s *settings.Settings) *bool { return &s.ValuesInPlay }),
	)
}
