package gui

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"sakiyomi/gui/internal/look"
	"sakiyomi/gui/internal/settings"
	"sakiyomi/history/format"
	"sakiyomi/rules"
)

// menus is the menu bar. Items that can be ticked or greyed say so through a function.
type menus struct {
	main   *fyne.MainMenu
	states []itemState
}

type itemState struct {
	flag  *bool
	value func() bool
}

func (m *menus) update() {
	changed := false
	for _, state := range m.states {
		if value := state.value(); *state.flag != value {
			*state.flag, changed = value, true
		}
	}
	if changed {
		m.main.Refresh()
	}
}

func (m *menus) ticked(label string, on func() bool, action func()) *fyne.MenuItem {
	item := fyne.NewMenuItem(label, action)
	m.states = append(m.states, itemState{&item.Checked, on})
	return item
}

func (m *menus) when(possible func() bool, item *fyne.MenuItem) *fyne.MenuItem {
	m.states = append(m.states, itemState{&item.Disabled, func() bool { return !possible() }})
	return item
}

func withKey(key fyne.KeyName, label string, action func()) *fyne.MenuItem {
	return &fyne.MenuItem{Label: label, Action: action, Shortcut: &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault}}
}

// editing returns an item whose shortcut a text field also uses. Fyne asks the menu first, so it hands over.
func (w *window) editing(shortcut fyne.Shortcut, label string, action func()) *fyne.MenuItem {
	return &fyne.MenuItem{Label: label, Shortcut: shortcut, Action: func() {
		if field, ok := w.Canvas().Focused().(fyne.Shortcutable); ok {
			field.TypedShortcut(shortcut)
		} else if w.Canvas().Overlays().Top() == nil {
			w.showBoard()
			action()
		}
	}}
}

func (w *window) newMenus() *menus {
	m := &menus{}
	w.menus = m
	quit := withKey(fyne.KeyQ, "Quit", w.app.Quit)
	quit.IsQuit = true
	c, separator := w.control, fyne.NewMenuItemSeparator
	clipboard := w.app.Clipboard()
	m.main = fyne.NewMainMenu(
		fyne.NewMenu("File",
			withKey(fyne.KeyN, "New game…", w.forms.NewGame),
			withKey(fyne.KeyO, "Open…", func() { w.forms.OpenFile(w.open) }),
			withKey(fyne.KeyS, "Save as…", w.saveAs),
			separator(),
			fyne.NewMenuItem("League", w.showLeague),
			separator(),
			quit,
		),
		fyne.NewMenu("Edit",
			w.editing(&fyne.ShortcutUndo{}, "Undo", c.Undo),
			w.editing(&fyne.ShortcutRedo{}, "Redo", c.Redo),
			separator(),
			w.editing(&fyne.ShortcutCopy{Clipboard: clipboard}, "Copy the moves", func() { w.copy("moves", c.MovesText()) }),
			fyne.NewMenuItem("Copy the position", func() { w.copy("position", c.Record().Position().State().String()) }),
			w.editing(&fyne.ShortcutPaste{Clipboard: clipboard}, "Paste moves, a position or a record", func() {
				w.forms.Error("Cannot paste", c.Paste(clipboard.Content()))
			}),
		),
		w.gameMenu(),
		w.viewMenu(),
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
		fyne.NewMenuItem("Hint", c.Hint),
		fyne.NewMenuItem("Play from here", c.PlayFromHere),
		fyne.NewMenuItem("Resign", c.Resign),
		m.when(c.CanDeclare, fyne.NewMenuItem("Declare a win", c.Declare)),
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

// option returns an item that gives a setting one value, and is ticked while it has it.
func option[T comparable](w *window, label string, field func(*settings.Settings) *T, value T) *fyne.MenuItem {
	current := func() T { return *field(new(w.control.Settings())) }
	return w.menus.ticked(label, func() bool { return current() == value }, func() {
		w.configure(func(s *settings.Settings) { *field(s) = value })
	})
}

// toggle returns an item that turns a setting on and off.
func (w *window) toggle(label string, field func(*settings.Settings) *bool) *fyne.MenuItem {
	return w.menus.ticked(label, func() bool { return *field(new(w.control.Settings())) }, func() {
		w.configure(func(s *settings.Settings) { *field(s) = !*field(s) })
	})
}

func (w *window) configure(change func(*settings.Settings)) {
	w.control.Configure(change)
	if theme := look.Theme(w.control.Settings().Theme); w.app.Settings().Theme() != theme {
		w.app.Settings().SetTheme(theme)
	}
}

func (w *window) viewMenu() *fyne.Menu {
	theme := func(s *settings.Settings) *string { return &s.Theme }
	notation := func(s *settings.Settings) *rules.Notation { return &s.Notation }
	return fyne.NewMenu("View",
		fyne.NewMenuItem("Flip the board", w.game.Flip),
		w.menus.ticked("Blindfold", func() bool { return w.game.Style().Blindfold }, w.toggleBlindfold),
		w.toggle("Show values in Play too", func(s *settings.Settings) *bool { return &s.ValuesInPlay }),
		fyne.NewMenuItemSeparator(),
		option(w, "Light theme", theme, "light"),
		option(w, "Dark theme", theme, "dark"),
		option(w, "Follow the system's theme", theme, ""),
		fyne.NewMenuItemSeparator(),
		w.toggle("Shogi pieces with letters", func(s *settings.Settings) *bool { return &s.Letters }),
		option(w, "Western shogi notation", notation, rules.Western),
		option(w, "Japanese shogi notation", notation, rules.Japanese),
	)
}

func (w *window) toggleBlindfold() {
	w.game.ToggleBlindfold()
	w.menus.update()
}

func (w *window) deleteFromHere() {
	if r := w.control.Record(); r.Cursor() != r.Root() {
		w.forms.Delete(r.Cursor())
	}
}

func (w *window) copy(what, text string) {
	w.app.Clipboard().SetContent(text)
	w.control.Tell("copied the %s", what)
}

func (w *window) saveAs() {
	family, _, _ := strings.Cut(w.control.Record().Game().Name(), ":")
	w.forms.SaveFile("Save as", family, format.Extensions(), w.control.SaveAs)
}
