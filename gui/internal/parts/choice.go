package parts

import (
	"slices"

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
	// List is the widget. A struct that embedded it would pass for it in a container, where Fyne could not open it.
	List   *Select
	values []T
}

// NewChoice returns a list set to a value, or to its first if it lacks that one. Changed may be nil.
func NewChoice[T comparable](chosen T, changed func(T), options ...Option[T]) *Choice[T] {
	c := &Choice[T]{List: NewSelect(nil, "", nil)}
	c.List.PlaceHolder = "–"
	c.SetOptions(chosen, options...)
	if changed != nil {
		c.List.OnChanged = func(string) { changed(c.Value()) }
	}
	return c
}

// SetOptions replaces the options, without telling of a change. A list without any is disabled.
func (c *Choice[T]) SetOptions(chosen T, options ...Option[T]) {
	c.List.Options, c.List.Selected, c.values = nil, "", nil
	for _, o := range options {
		for slices.Contains(c.List.Options, o.Label) {
			o.Label += " " // Fyne tells options apart by their labels
		}
		c.List.Options, c.values = append(c.List.Options, o.Label), append(c.values, o.Value)
	}
	if len(options) > 0 {
		c.List.Selected = c.List.Options[max(0, slices.Index(c.values, chosen))]
	}
	Enable(c.List, len(options) > 0)
	c.List.Refresh()
}

// ChooseNone shows the list's placeholder, without telling of a change.
func (c *Choice[T]) ChooseNone() {
	c.List.Selected = ""
	c.List.Refresh()
}

// Value returns the chosen value, or the zero value if there are no options.
func (c *Choice[T]) Value() (value T) {
	if i := c.List.SelectedIndex(); i >= 0 {
		return c.values[i]
	}
	return value
}
