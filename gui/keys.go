package gui

import (
	"fyne.io/fyne/v2"

	"sakiyomi/gui/internal/form"
	"sakiyomi/gui/internal/parts"
)

var keyHelp = []form.Key{
	{Keys: "1 – 9", Effect: "Play a lane, or a 3×3 cell counted from the top left"},
	{Keys: "U D L R", Effect: "Turn gravity up, down, left or right"},
	{Keys: "Enter", Effect: "Type any move: b2, 7g7f, P*5e, P-76"},
	{Keys: "← →", Effect: "Step back and forward"},
	{Keys: "Home End", Effect: "Jump to the start or the end"},
	{Keys: "↑ ↓", Effect: "Change branch"},
	{Keys: "Ctrl+Z Ctrl+Y", Effect: "Undo and redo"},
	{Keys: "Space", Effect: "Switch between Play and Analyse"},
	{Keys: "h", Effect: "Hint"},
	{Keys: "m", Effect: "Find mate, in shogi"},
	{Keys: "n", Effect: "Next mistake of a reviewed game"},
	{Keys: "f", Effect: "Flip the board"},
	{Keys: ".", Effect: "Replay, or pause"},
	{Keys: ";", Effect: "Comment on this move"},
	{Keys: "Delete", Effect: "Delete from this move on"},
	{Keys: "Ctrl+C Ctrl+V", Effect: "Copy the moves; paste moves, a position or a record"},
	{Keys: "Ctrl+N O S", Effect: "New game, Open, Save as"},
	{Keys: "Ctrl+R P L E", Effect: "Review, Puzzles, Library, Edit the position"},
	{Keys: "Tab", Effect: "Go to the next button or field; Space presses it"},
	{Keys: "PgUp PgDn", Effect: "Scroll a dialog, or the side column"},
	{Keys: "F2 Delete", Effect: "Rename or delete a game, in the library"},
	{Keys: "Esc", Effect: "Put a piece down, close a dialog, go back to the board"},
	{Keys: "Alt", Effect: "Open the menus"},
	{Keys: "Ctrl+,", Effect: "Settings"},
	{Keys: "F1", Effect: "Rules of this game"},
	{Keys: "?", Effect: "This list"},
}

func (w *window) showKeys() { w.forms.Keys(keyHelp) }

func (w *window) covered() bool { return w.Canvas().Overlays().Top() != nil }

func (w *window) onKey(event *fyne.KeyEvent) {
	c := w.control
	switch key := event.Name; {
	case w.covered():
		w.forms.TypedKey(key)
	case key == fyne.KeyEscape:
		w.game.Board.Cancel()
		w.showBoard()
	case key == fyne.KeyF1:
		w.forms.Rules()
	case key == fyne.KeyTab, key == fyne.KeyPageUp, key == fyne.KeyPageDown:
		parts.ScrollByKey(w.stage, key, w.Canvas().Focused())
	case !w.onBoard():
	case key == fyne.KeyLeft:
		c.Back()
	case key == fyne.KeyRight:
		c.Forward()
	case key == fyne.KeyHome:
		c.ToStart()
	case key == fyne.KeyEnd:
		c.ToEnd()
	case key == fyne.KeyUp:
		c.SwitchBranch(-1)
	case key == fyne.KeyDown:
		c.SwitchBranch(+1)
	case key == fyne.KeyDelete:
		w.deleteFromHere()
	case key == fyne.KeyReturn, key == fyne.KeyEnter:
		w.game.TypeMove("")
	}
}

func (w *window) onRune(r rune) {
	if w.covered() || !w.onBoard() {
		return
	}
	switch c := w.control; r { // capitals are left for moves, such as N-33
	case ' ':
		c.SetAnalysing(!c.Analysing())
	case 'h':
		c.Hint()
	case 'm':
		c.FindMate()
	case 'n':
		c.NextMistake()
	case 'f':
		w.game.Flip()
	case '.':
		c.PlayPause()
	case ';':
		w.forms.Comment(c.Record().Cursor())
	case '?':
		w.showKeys()
	default:
		w.game.TypedRune(r)
	}
}
