package screen

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"sakiyomi/gui/internal/control"
	"sakiyomi/gui/internal/parts"
	"sakiyomi/gui/internal/tr"
	"sakiyomi/rules"
)

// pieceOptions is the [optionEditor] of games of moving pieces.
type pieceOptions struct {
	workshop *control.Workshop
	column   *fyne.Container
	design   control.PieceDesign
	set      *pieceSet
	// setters show the design in the controls, and refusals has the room under each option.
	setters  []func(control.PieceDesign)
	refusals map[string]*parts.Prose
}

// The least and the most squares along a side.
const leastSide, mostSide = 3, 9

func newPieceOptions(c *control.Controller) *pieceOptions {
	o := &pieceOptions{workshop: c.Workshop(), set: newPieceSet(c), refusals: map[string]*parts.Prose{}}
	o.column = parts.Column(nil, parts.Card(o.set.box), o.newBoardCard(), o.newGoalCard(), o.newChangesCard())
	return o
}

func (o *pieceOptions) box() fyne.CanvasObject { return o.column }

func (o *pieceOptions) show(design control.Design) bool {
	d, ok := design.(control.PieceDesign)
	if !ok {
		return false
	}
	o.design = d
	for _, set := range o.setters {
		set(d)
	}
	for _, refusal := range o.refusals {
		complain(refusal, nil)
	}
	at, reason := d.Refused()
	if refusal := o.refusals[at]; refusal != nil {
		complain(refusal, reason)
		reason = nil
	}
	o.set.show(d, reason)
	return true
}

func (o *pieceOptions) newBoardCard() fyne.CanvasObject {
	sides := numbers(leastSide, mostSide)
	cols := parts.NewChoice(0, func(n int) { o.workshop.Set(o.design.Resize(n, o.design.Start().Rows)) })
	rows := parts.NewChoice(0, func(n int) { o.workshop.Set(o.design.Resize(o.design.Start().Cols, n)) })
	symmetry := parts.NewChoice(0, func(s control.Symmetry) { o.workshop.Shape(o.design.WithSymmetry(s)) })
	o.onShow(func(d control.PieceDesign) {
		cols.SetOptions(d.Start().Cols, sides...)
		rows.SetOptions(d.Start().Rows, sides...)
		symmetry.SetOptions(d.Symmetry,
			parts.Opt("Gote's start is Sente's, turned", control.Turned),
			parts.Opt("Gote's start is Sente's, mirrored", control.Reflected),
			parts.Opt("Each side has its own start", control.Unequal))
	})
	size := container.NewHBox(parts.AtLeast(64, 0, cols.List), parts.Label("×"), parts.AtLeast(64, 0, rows.List))
	heading := container.NewBorder(nil, nil, parts.Heading("Board"), size)
	return parts.Card(container.NewVBox(heading, symmetry.List, o.refusalOf("start")))
}

func (o *pieceOptions) newGoalCard() fyne.CanvasObject {
	goal := parts.NewChoice("", func(option string) {
		_, royal := o.design.Goal()
		o.workshop.Set(o.design.WithGoal(option, royal))
	})
	royal := parts.NewChoice("", func(royal rules.Kind) {
		option, _ := o.design.Goal()
		o.workshop.Set(o.design.WithGoal(option, royal))
	})
	royalRow := labelled("That piece is", 120, royal.List)
	try := o.newSwitch("try", "on", "Or get yours safely to the far rank")
	o.onShow(func(d control.PieceDesign) {
		option, kind := d.Goal()
		goal.SetOptions(option, parts.Opt("Checkmate a piece", "king"), parts.Opt("Capture a piece", "lion"),
			parts.Opt("Leave the other side no move", ""))
		royal.SetOptions(kind, pieceNames(d, kind)...)
		parts.Show(royalRow, option != "")
		parts.Show(try, option == "lion" || d.Value("try") != "")
	})
	return parts.Card(container.NewVBox(
		parts.Heading("Goal"), goal.List, royalRow, o.refusalOf("king", "lion"), try, o.refusalOf("try"),
		o.newSwitch("reach", "on", "Or get any piece to the far rank"),
	))
}

// newChangesCard has the ways in which pieces turn over, and change sides.
func (o *pieceOptions) newChangesCard() fyne.CanvasObject {
	drops := parts.NewChoice("", func(value string) { o.choose("drops", value) })
	pawn := parts.NewChoice("", func(kind rules.Kind) { o.choose("pawn", string(kind)) })
	zone := parts.NewChoice(0, func(n int) { o.choose("zone", valueIf(n > 0, strconv.Itoa(n))) })
	pawnRow := labelled("Only one on a file, and never dropped to mate", 120, pawn.List)
	o.onShow(func(d control.PieceDesign) {
		drops.SetOptions(d.Value("drops"), parts.Opt("Captured pieces leave the game", ""),
			parts.Opt("Drop them where they can move", "on"), parts.Opt("Drop them on any empty square", "free"))
		kind := rules.Kind(d.Value("pawn"))
		pawn.SetOptions(kind, slices.Insert(pieceNames(d, kind), 0, parts.Opt("No", rules.Kind("")))...)
		parts.Show(pawnRow, d.Value("drops") != "" || kind != "")
		ranks, _ := strconv.Atoi(d.Value("zone"))
		zones := slices.Insert(numbers(1, d.Start().Rows), 0, parts.Opt("No", 0))
		if ranks >= len(zones) { // from a line that is refused
			zones = append(zones, numbers(ranks, ranks)...)
		}
		zone.SetOptions(ranks, zones...)
	})
	return parts.Card(container.NewVBox(
		parts.Heading("Drops"), drops.List, pawnRow, o.refusalOf("pawn"),
		parts.Heading("Promotion"), labelled("Ranks in the zone", 84, zone.List), o.refusalOf("zone"),
		o.newSwitch("promote", "must", "A piece that may promote must"), o.refusalOf("promote"),
	))
}

func (o *pieceOptions) onShow(set func(control.PieceDesign)) { o.setters = append(o.setters, set) }

func (o *pieceOptions) choose(option, value string) {
	if o.design.Value(option) != value {
		o.workshop.Set(o.design.Choose(option, value))
	}
}

// valueIf gives an option that is off no value.
func valueIf(on bool, value string) string {
	if on {
		return value
	}
	return ""
}

func (o *pieceOptions) newSwitch(option, value, label string) *parts.Check {
	check := parts.NewCheck(label, false, func(on bool) { o.choose(option, valueIf(on, value)) })
	o.onShow(func(d control.PieceDesign) { check.SetChecked(d.Value(option) != "") })
	return check
}

func (o *pieceOptions) refusalOf(options ...string) *parts.Prose {
	refusal := newComplaint()
	for _, option := range options {
		o.refusals[option] = refusal
	}
	return refusal
}

// pieceNames lists a design's letters, and one that it names without having it.
func pieceNames(d control.PieceDesign, named rules.Kind) []parts.Option[rules.Kind] {
	kinds, faces := d.Letters(), d.Faces()
	if named != "" && !slices.Contains(kinds, named) {
		kinds = append(kinds, named)
	}
	options := letterOptions(kinds)
	for i, kind := range kinds {
		if name := faces[kind].Name; name != "" {
			options[i].Label += " " + tr.Text(name)
		}
	}
	return options
}

func numbers(least, most int) (options []parts.Option[int]) {
	for n := range most - least + 1 {
		options = append(options, parts.Option[int]{Label: strconv.Itoa(least + n), Value: least + n})
	}
	return options
}

// labelled puts a list of some width after a label that wraps.
func labelled(label string, width float32, list *parts.Select) *fyne.Container {
	return container.NewBorder(nil, nil, nil, container.NewCenter(parts.AtLeast(width, 0, list)), parts.Paragraph(label))
}
