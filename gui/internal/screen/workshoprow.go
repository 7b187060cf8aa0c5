package screen

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"sakiyomi/gui/internal/control"
	"sakiyomi/gui/internal/parts"
	"sakiyomi/gui/internal/tr"
	"sakiyomi/rules/row"
)

// rowOptions is the [optionEditor] of in-a-row games, made from their list of options.
type rowOptions struct {
	workshop *control.Workshop
	card     *fyne.Container
	fields   []optionField
}

// An optionField is the control of one option, with room under it for a refusal.
type optionField struct {
	name    string
	set     func(value string)
	refusal *parts.Prose
}

func newRowOptions(w *control.Workshop) *rowOptions {
	o, column := &rowOptions{workshop: w}, container.NewVBox()
	// The board's own options come first, and stay together. Its cells are chosen on the board itself.
	options := slices.DeleteFunc(row.Options(), func(o row.Option) bool { return o.Form == row.CellList })
	isBoards := func(o row.Option) bool { return o.Needed }
	first := slices.DeleteFunc(slices.Clone(options), func(o row.Option) bool { return !isBoards(o) })
	for _, option := range append(first, slices.DeleteFunc(options, isBoards)...) {
		object, set := o.newControl(option)
		field := optionField{option.Name, set, newComplaint()}
		o.fields = append(o.fields, field)
		column.Objects = append(column.Objects, parts.Pad(object, 0, -2), field.refusal)
	}
	o.card = parts.Card(column)
	return o
}

func (o *rowOptions) box() fyne.CanvasObject { return o.card }

func (o *rowOptions) show(design control.Design) bool {
	d, ok := design.(control.RowDesign)
	if !ok {
		return false
	}
	at, reason := d.Refused()
	for _, field := range o.fields {
		field.set(d.Value(field.name))
		if field.name == at {
			complain(field.refusal, reason)
		} else {
			complain(field.refusal, nil)
		}
	}
	return true
}

func (o *rowOptions) choose(option, value string) {
	if d, ok := o.workshop.Design().(control.RowDesign); ok && d.Value(option) != value {
		o.workshop.Set(d.Choose(option, value))
	}
}

func (o *rowOptions) newControl(option row.Option) (_ fyne.CanvasObject, set func(value string)) {
	choose := func(value string) { o.choose(option.Name, value) }
	if option.Form == row.Switch {
		check := parts.NewCheck("", false, func(on bool) { choose(valueIf(on, "on")) })
		check.Text = tr.Say(option.Label)
		return check, func(value string) { check.SetChecked(value != "") }
	}
	list, width := parts.NewChoice("", choose), float32(84)
	if option.Form == row.Pick {
		width = 164
	}
	box := labelled(tr.Say(option.Label), width, list.List)
	return box, func(value string) { list.SetOptions(value, valuesOf(option, value)...) }
}

// valuesOf lists those to offer. Greater numbers can be typed in the game's line.
func valuesOf(option row.Option, chosen string) (values []parts.Option[string]) {
	const greatest = 24
	for _, choice := range option.Choices {
		values = append(values, parts.Option[string]{Label: tr.Say(choice.Label), Value: choice.Value})
	}
	if option.Form == row.Pick {
		return values
	}
	if !option.Needed {
		values = append(values, parts.Opt("No", ""))
	}
	for n := option.Least; n <= min(option.Most, greatest); n++ {
		values = append(values, parts.Option[string]{Label: strconv.Itoa(n), Value: strconv.Itoa(n)})
	}
	if !slices.ContainsFunc(values, func(o parts.Option[string]) bool { return o.Value == chosen }) {
		values = append(values, parts.Option[string]{Label: chosen, Value: chosen})
	}
	return values
}
