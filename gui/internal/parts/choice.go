package parts

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"sakiyomi/gui/internal/paint"
	"sakiyomi/gui/internal/tr"
)

// Option is a value with its label.
type Option[T comparable] struct {
	Label string
	Value T
}

// Opt returns an option with its label translated.
func Opt[T comparable](label string, value T) Option[T] { return Option[T]{tr.Text(label), value} }

// Choice is a drop-down list of values.
type Choice[T comparable] struct {
	*Select
	values []T
}

// NewChoice returns a list set to a value, or to its first if it lacks that one. Changed may be nil.
func NewChoice[T comparable](chosen T, changed func(T), options ...Option[T]) *Choice[T] {
	c := &Choice[T]{Select: NewSelect(nil, "", nil)}
	c.SetOptions(chosen, options...)
	if changed != nil {
		c.OnChanged = func(string) { changed(c.Value()) }
	}
	return c
}

// SetOptions replaces the options.
func (c *Choice[T]) SetOptions(chosen T, options ...Option[T]) {
	c.Options, c.values = nil, nil
	for _, o := range options {
		c.Options, c.values = append(c.Options, o.Label), append(c.values, o.Value)
	}
	c.Selected = c.Options[max(0, slices.Index(c.values, chosen))]
	c.Refresh()
}

// Value returns the chosen value.
func (c *Choice[T]) Value() T { return c.values[c.SelectedIndex()] }

// Switch is a pair of buttons, of which at most one is lit.
type Switch struct {
	// Box is the widget.
	Box     *fyne.Container
	buttons [2]*Button
	chosen  int
}

// Neither is the position of a [Switch] with no button lit.
const Neither = -1

// NewSwitch returns a switch at its first position. A press moves it, and then calls pressed, which may be nil.
func NewSwitch(labels [2]string, pressed func(position int)) *Switch {
	s := &Switch{}
	for i, label := range labels {
		s.buttons[i] = NewButton(label, func() {
			if s.Set(i); pressed != nil {
				pressed(i)
			}
		})
	}
	track := paint.NewSurface(fyne.NewSize(140, 0), func(p *paint.Painter) { p.Rect(p.Bounds(), paint.Shape{Fill: p.Colours.Raised, Radius: 9}) })
	s.Box = container.NewStack(track, container.NewGridWithColumns(2, s.buttons[0], s.buttons[1]))
	s.Set(0)
	return s
}

// SetLabels renames the buttons.
func (s *Switch) SetLabels(labels [2]string) {
	for i, label := range labels {
		s.buttons[i].SetText(tr.Text(label))
	}
}

// Set lights the button at a position.
func (s *Switch) Set(position int) {
	s.chosen = position
	for i, button := range s.buttons {
		button.Light(i == position)
	}
}

// Position returns 0, 1 or [Neither].
func (s *Switch) Position() int { return s.chosen }
