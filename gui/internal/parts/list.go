package parts

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// List is a list of rows that a click, Space or Enter opens.
type List struct {
	widget.List
	// Keys are further things to do with the highlighted row.
	Keys map[fyne.KeyName]func(row int)

	highlighted int
}

// NewList returns a list whose rows are made by create and filled by update.
func NewList[Row fyne.CanvasObject](length func() int, create func() Row, update func(int, Row), open func(row int)) *List {
	l := &List{Keys: map[fyne.KeyName]func(int){fyne.KeyReturn: open, fyne.KeyEnter: open}}
	l.Length = length
	l.CreateItem = func() fyne.CanvasObject { return create() }
	l.UpdateItem = func(i int, row fyne.CanvasObject) { update(i, row.(Row)) }
	l.OnHighlighted = func(i int) { l.highlighted = i }
	l.OnSelected = func(i int) {
		l.UnselectAll()
		open(i)
	}
	l.ExtendBaseWidget(l)
	return l
}

// TypedKey implements [fyne.Focusable].
func (l *List) TypedKey(key *fyne.KeyEvent) {
	switch act := l.Keys[key.Name]; {
	case act != nil && l.highlighted < l.Length():
		act(l.highlighted)
	case key.Name == fyne.KeyUp, key.Name == fyne.KeyDown, key.Name == fyne.KeySpace:
		l.List.TypedKey(key)
	default:
		passKey(l, key)
	}
}
