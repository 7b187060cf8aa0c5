package gui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"sakiyomi/gui/internal/parts"
	"sakiyomi/gui/internal/settings"
	"sakiyomi/gui/internal/tr"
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
	item := parts.MenuItem(label, action)
	m.states = append(m.states, itemState{&item.Checked, on})
	return item
}

func (m *menus) when(possible func() bool, item *fyne.MenuItem) *fyne.MenuItem {
	m.states = append(m.states, itemState{&item.Disabled, func() bool { return !possible() }})
	return item
}

func (w *window) withKey(key fyne.KeyName, label string, action func()) *fyne.MenuItem {
	unlessCovered := func() {
		if !w.covered() {
			action()
		}
	}
	return &fyne.MenuItem{Label: tr.Text(label), Action: unlessCovered, Shortcut: &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault}}
}

// editing returns an item whose shortcut a text field also uses. Fyne asks the menu first, so it hands over.
func (w *window) editing(shortcut fyne.Shortcut, label string, action func()) *fyne.MenuItem {
	return &fyne.MenuItem{Label: tr.Text(label), Shortcut: shortcut, Action: func() {
		if field, ok := w.Canvas().Focused().(fyne.Shortcutable); ok {
			field.TypedShortcut(shortcut)
		} else if !w.covered() {
			action()
		}
	}}
}

// option returns an item that gives a setting one value, and is ticked while it has it.
func option[T comparable](w *window, label string, field func(*settings.Settings) *T, value T) *fyne.MenuItem {
	current := func() T { return *field(new(w.control.Settings())) }
	return w.menus.ticked(label, func() bool { return current() == value }, func() {
		w.control.Configure(func(s *settings.Settings) { *field(s) = value })
	})
}

// toggle returns an item that turns a setting on and off.
func (w *window) toggle(label string, field func(*settings.Settings) *bool) *fyne.MenuItem {
	return w.menus.ticked(label, func() bool { return *field(new(w.control.Settings())) }, func() {
		w.control.Configure(func(s *settings.Settings) { *field(s) = !*field(s) })
	})
}
