package gui

import (
	"testing"

	"fyne.io/fyne/v2"

	"sakiyomi/gui/internal/parts"
	"sakiyomi/rules"
)

// key sends a key where the real driver would: to the focus, or else to the window.
func (s seat) key(name fyne.KeyName) {
	if focused := s.Canvas().Focused(); focused != nil {
		focused.TypedKey(&fyne.KeyEvent{Name: name})
	} else {
		s.onKey(&fyne.KeyEvent{Name: name})
	}
}

func TestEscapeClosesADialogWhateverHasTheFocus(t *testing.T) {
	s := sit(t, "connect4", "")
	workshop := func() { s.forms.Workshop(s.control.Record().Game(), func(rules.Game) {}) }
	for name, open := range map[string]func(){"new game": s.forms.NewGame, "settings": s.forms.Settings, "workshop": workshop} {
		for tabs := range 12 {
			open()
			for range tabs {
				s.Canvas().FocusNext()
			}
			focused := s.Canvas().Focused()
			if s.key(fyne.KeyEscape); s.covered() {
				t.Fatalf("%s stays open with the focus on a %T", name, focused)
			}
		}
	}
}

func TestTheLibraryIsWorkedByKeys(t *testing.T) {
	s := sit(t, "tictactoe", "b2")
	s.begin("connect4", "4")
	s.showLibrary()
	games := find[*parts.List](s)[0]
	s.until("both games", func() bool { return games.Length() == 2 })
	s.key(fyne.KeyDown)
	s.key(fyne.KeyDelete)
	s.until("one game", func() bool { return games.Length() == 1 })
	s.key(fyne.KeyUp)
	if s.key(fyne.KeyReturn); !s.onBoard() || !s.control.Analysing() {
		t.Error("Enter did not open the other game")
	}
}
