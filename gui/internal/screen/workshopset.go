package screen

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"sakiyomi/gui/internal/board"
	"sakiyomi/gui/internal/control"
	"sakiyomi/gui/internal/paint"
	"sakiyomi/gui/internal/parts"
	"sakiyomi/gui/internal/tr"
	"sakiyomi/rules"
)

// pieceSet shows the pieces of a design, and edits the chosen one.
type pieceSet struct {
	box *fyne.Container

	control  *control.Controller
	design   control.PieceDesign
	tiles    *fyne.Container
	add      *parts.Choice[pattern]
	diagram  *gaitDiagram
	letter   *parts.Choice[rules.Kind]
	moves    *parts.Entry
	promotes *parts.Check
	note     *parts.Prose
	problem  *parts.Prose
}

// A pattern is what a new piece begins as.
type pattern struct {
	letter rules.Kind
	moves  string
}

func patterns() []parts.Option[pattern] {
	return []parts.Option[pattern]{
		parts.Opt("With no moves yet", pattern{"X", ""}),
		parts.Opt("Like a king", pattern{"K", "K"}),
		parts.Opt("Like a queen", pattern{"Q", "Q"}),
		parts.Opt("Like a rook", pattern{"R", "R"}),
		parts.Opt("Like a bishop", pattern{"B", "B"}),
		parts.Opt("Like a chess knight", pattern{"N", "N"}),
		parts.Opt("Like a chess pawn", pattern{"P", "mfWcfF"}),
		parts.Opt("Like a gold", pattern{"G", "WfF"}),
		parts.Opt("Like a silver", pattern{"S", "FfW"}),
		parts.Opt("Like a shogi knight", pattern{"N", "fN"}),
		parts.Opt("Like a lance", pattern{"L", "fR"}),
		parts.Opt("Like a shogi pawn", pattern{"P", "fW"}),
	}
}

func newPieceSet(c *control.Controller) *pieceSet {
	w := c.Workshop()
	set := func(d control.PieceDesign) { w.Set(d) }
	s := &pieceSet{
		control: c, tiles: parts.Flow(), diagram: newGaitDiagram(set), moves: parts.NewEntry(""),
		note: parts.Caption(""), problem: newComplaint(),
	}
	s.add = parts.NewChoice(pattern{}, func(p pattern) {
		s.add.ChooseNone()
		w.Shape(s.design.Add(p.letter, p.moves))
	}, patterns()...)
	s.add.List.PlaceHolder = tr.T("Add a piece")
	s.add.ChooseNone()
	s.letter = parts.NewChoice("", func(letter rules.Kind) { set(s.design.Rename(letter)) })
	s.moves.OnSubmitted, s.moves.OnFocusLost = func(string) { s.onMoves() }, s.onMoves
	s.promotes = parts.NewCheck("It promotes", false, func(on bool) {
		if on != s.design.Promotes() {
			set(s.design.WithPromotion(on))
		}
	})
	use := parts.NewChoice(s.diagram.use, func(use rules.Use) { s.diagram.use = use },
		parts.Opt("Move and capture", rules.Moves|rules.Captures),
		parts.Opt("Move only", rules.Moves), parts.Opt("Capture only", rules.Captures))
	remove := parts.NewIconButton(theme.DeleteIcon(), func() { set(s.design.Remove()) })
	controls := container.NewVBox(
		parts.Pad(parts.Caption("A click marks a square to"), 0, -6), use.List,
		container.NewBorder(nil, nil, parts.Label("Letter"), remove, s.letter.List),
		container.NewBorder(nil, nil, parts.Label("Betza"), nil, s.moves), s.promotes,
	)
	heading := container.NewBorder(nil, nil, parts.Heading("Pieces"), parts.AtLeast(190, 0, s.add.List))
	editor := parts.Tiles(175, 2, s.diagram.Panel, controls)
	s.box = container.NewVBox(heading, s.tiles, editor, s.problem, parts.Pad(s.note, 0, -4))
	return s
}

func (s *pieceSet) onMoves() {
	option, moves := string(s.design.Chosen), strings.Join(strings.Fields(s.moves.Text), "")
	if moves == s.design.Value(option) {
		return
	}
	if _, err := s.design.With(option, moves); err != nil {
		complain(s.problem, err)
		s.box.Refresh()
		return
	}
	s.control.Workshop().Set(s.design.Choose(option, moves))
	s.show(s.design, nil) // which puts the moves as the app writes them, even if they are the same
}

// show takes a refusal that is about one of the pieces, or nil.
func (s *pieceSet) show(d control.PieceDesign, refusal error) {
	s.design = d
	scene, style := d.Outline(), board.Style{Letters: s.control.Settings().Letters}
	s.showTiles(&scene, style)
	s.diagram.set(d, style.Picture(&scene, rules.First, d.Chosen))
	plain, free := control.PlainKind(d.Chosen), d.FreeLetters()
	s.letter.SetOptions(plain, letterOptions(slices.Sorted(slices.Values(append(free, plain))))...)
	parts.Enable(s.add.List, len(free) > 0)
	s.moves.SetText(d.Value(string(d.Chosen)))
	s.promotes.SetChecked(d.Promotes())
	complain(s.problem, refusal)
	note := tr.T("Click the squares that it reaches. An arrow slides as far as the way is free. " +
		"Left and right are always alike.")
	isIt := func(p rules.Piece) bool { return control.PlainKind(p.Kind) == plain }
	if d.Value(string(d.Chosen)) != "" && !slices.ContainsFunc(scene.Pieces, isIt) {
		note = tr.T("This piece is not on the board yet. Under Set up, drag it there from a stand, " +
			"or click an empty square.")
	}
	say(s.note, note)
}

func letterOptions(kinds []rules.Kind) (options []parts.Option[rules.Kind]) {
	for _, kind := range kinds {
		options = append(options, parts.Option[rules.Kind]{Label: string(kind), Value: kind})
	}
	return options
}

func (s *pieceSet) showTiles(scene *rules.Scene, style board.Style) {
	const side = 52
	kinds := s.design.Kinds()
	for len(s.tiles.Objects) < len(kinds) {
		s.tiles.Objects = append(s.tiles.Objects, paint.NewPanel(fyne.NewSquareSize(side), nil))
	}
	s.tiles.Objects = s.tiles.Objects[:len(kinds)]
	for i, kind := range kinds {
		chosen, picture := s.design, style.Picture(scene, rules.First, kind)
		chosen.Chosen = kind
		s.tiles.Objects[i].(*paint.Panel).Draw = func(p *paint.Painter) {
			if kind == s.design.Chosen {
				p.Rect(p.Bounds(), paint.Shape{Fill: p.Colours.Raised, Stroke: p.Colours.Accent, Width: 2, Radius: 6})
			}
			p.Picture(picture, p.Bounds().Scaled(0.84), 1)
			p.Zone(paint.Zone{Box: p.Bounds(), Tap: func() { s.control.Workshop().Set(chosen) }})
		}
	}
}
