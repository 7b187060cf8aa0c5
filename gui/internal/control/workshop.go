package control

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"sakiyomi/gui/internal/settings"
	"sakiyomi/gui/internal/tr"
	"sakiyomi/rules"
	"sakiyomi/rules/catalog"
	"sakiyomi/rules/words"
)

// Workshop is where a game is invented: a design, a trial game of it, and what is known of its fairness.
// It lasts until the window closes, and never touches the game in hand.
type Workshop struct {
	Trial   *Trial
	Reports *Reports
	Solver  *Solver

	c      *Controller
	design Design
	// earlier and later hold the designs to undo and to redo, the nearest last.
	earlier, later []Design
	// game is nil while the design makes none, and refusal then says why.
	game    rules.Game
	refusal error
	// shaping says that the board is being set up.
	shaping bool
	// other is the game that was chosen to stand beside it, or nil.
	other rules.Game
	// variants is the list as last read, and variantsErr why it could not be.
	variants    []settings.Variant
	variantsErr error
}

// Workshop returns it. The first time, it begins from the game in hand.
func (c *Controller) Workshop() *Workshop {
	if c.workshop == nil {
		c.workshop = &Workshop{
			c: c, Trial: &Trial{c: c, replies: true}, Reports: &Reports{c: c}, Solver: &Solver{c: c},
		}
		c.workshop.Vary(c.Record().Game())
	}
	return c.workshop
}

// Reload reads what is kept, to which another window may have added.
func (w *Workshop) Reload() {
	w.variants, w.variantsErr = settings.Variants(w.c.Home())
	w.Reports.reload()
	w.c.changed()
}

// changed tells the views of news that is not about the game in hand.
func (c *Controller) changed() { c.config.Changed(NewThought) }

// Design returns the options as they stand.
func (w *Workshop) Design() Design { return w.design }

// Game returns the design's game, or nil if it makes none.
func (w *Workshop) Game() rules.Game { return w.game }

// Refusal returns why it makes none, or nil.
func (w *Workshop) Refusal() error { return w.refusal }

// Vary begins from a game or, if that has no options, from one like it that has.
func (w *Workshop) Vary(game rules.Game) {
	design := designOf(game)
	if fixed, ok := design.(fixedDesign); ok {
		design = cmp.Or(fixed.likeness(), design)
	}
	w.shaping = false
	w.Set(design)
}

// SetFamily goes to the design that a family had last, or to its first. A game without options
// leads to its likeness there.
func (w *Workshop) SetFamily(family Family) {
	first, _ := parseDesign(families[family].first)
	candidates := slices.Concat([]Design{first}, w.earlier, []Design{w.design})
	if fixed, ok := w.design.(fixedDesign); ok {
		candidates = append(candidates, fixed.likeness())
	}
	for _, design := range slices.Backward(candidates) {
		if design != nil && design.Family() == family {
			w.shaping = w.shaping && design == w.design
			w.Set(design)
			return
		}
	}
}

// Load takes a game as it is.
func (w *Workshop) Load(game rules.Game) {
	w.shaping = false
	w.Set(designOf(game))
}

// Read takes a game's one line. If even its options cannot be read, nothing changes.
func (w *Workshop) Read(line string) error {
	design, err := parseDesign(line)
	if err == nil {
		w.shaping = false
		w.Set(design)
	}
	return err
}

// Set changes the design. Other rules begin another trial, and can be undone.
func (w *Workshop) Set(design Design) {
	if w.design != nil && w.design.Line() != design.Line() {
		w.earlier, w.later = append(w.earlier, w.design), nil
	}
	w.show(design)
}

func (w *Workshop) show(design Design) {
	old := w.design
	if w.design = design; old == nil || old.Line() != design.Line() {
		w.game, w.refusal = design.Game()
		w.Trial.begin(w.game)
		w.Solver.begin(w.game)
	}
	w.shaping = w.shaping && design.Family() != NoFamily
	w.c.changed()
}

// CanUndo reports whether there is a move or a change to take back.
func (w *Workshop) CanUndo() bool { return w.Trial.HasMoves() || len(w.earlier) > 0 }

// Undo takes back the trial's last move or, with none left, the design's last change.
func (w *Workshop) Undo() {
	if w.Trial.HasMoves() {
		w.Trial.Undo()
	} else {
		w.step(&w.earlier, &w.later)
	}
}

// CanRedo reports whether a change has been taken back.
func (w *Workshop) CanRedo() bool { return len(w.later) > 0 }

// Redo makes it again.
func (w *Workshop) Redo() { w.step(&w.later, &w.earlier) }

func (w *Workshop) step(from, to *[]Design) {
	if last := len(*from) - 1; last >= 0 {
		design := (*from)[last]
		*from, *to = (*from)[:last], append(*to, w.design)
		w.show(design)
	}
}

// Shaping reports whether the board is being set up, so that a click changes the design and makes no move.
func (w *Workshop) Shaping() bool { return w.shaping }

// SetShaping turns that on or off.
func (w *Workshop) SetShaping(on bool) {
	if on != w.shaping {
		w.shaping = on
		w.Trial.Restart()
	}
}

// Shape changes the design, and turns to setting up its board.
func (w *Workshop) Shape(design Design) {
	w.SetShaping(true)
	w.Set(design)
}

// Other returns the game to stand beside the design's: the one chosen, or else that of the latest other report.
func (w *Workshop) Other() rules.Game {
	isOther := func(game rules.Game) bool { return game != nil && (w.game == nil || game.Name() != w.game.Name()) }
	for _, game := range slices.Insert(w.Reports.Games(), 0, w.other) {
		if isOther(game) {
			return game
		}
	}
	return nil
}

// Compare chooses it.
func (w *Workshop) Compare(game rules.Game) {
	w.other = game
	w.c.changed()
}

// NameOf returns what the user has called a game, or "".
func (w *Workshop) NameOf(game rules.Game) string {
	for _, v := range w.variants {
		if game != nil && v.Game == game.Name() {
			return v.Title
		}
	}
	return ""
}

// NamesErr returns why the list of named variants cannot be read, or nil.
func (w *Workshop) NamesErr() error { return w.variantsErr }

// Keep puts the design's game in the user's list under a name.
func (w *Workshop) Keep(name string) error {
	name = strings.Join(strings.Fields(name), " ")
	if name == "" {
		return errors.New("type a name first")
	}
	for _, game := range catalog.Games() {
		builtIn := game.Info().Title
		if game.Name() == w.game.Name() || strings.EqualFold(builtIn, name) || tr.Text(builtIn) == name {
			return words.Errorf("%s is in the list already: change the rules or the name", words.Term(builtIn))
		}
	}
	defer w.Reload()
	return settings.Keep(w.c.Home(), settings.Variant{Title: name, Game: w.game.Name()})
}

// Forget takes it off the list.
func (w *Workshop) Forget() error {
	defer w.Reload()
	return settings.Forget(w.c.Home(), w.game.Name())
}
