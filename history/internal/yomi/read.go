package yomi

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"

	"golang.org/x/text/encoding/unicode"

	"sakiyomi/history"
	"sakiyomi/rules"
	"sakiyomi/rules/catalog"
)

// Recognise reports whether data starts as a record does.
func Recognise(data []byte) bool {
	return bytes.HasPrefix(bytes.TrimLeft(data, "\uFEFF \t\r\n"), []byte("{"))
}

// Read returns the record in data.
func Read(data []byte) (*history.Record, error) {
	data, err := unicode.UTF8BOM.NewDecoder().Bytes(data)
	if err != nil {
		return nil, err
	}
	// A newer version may give other types to the fields, so its number comes before any such error.
	var f file
	err = json.Unmarshal(data, &f)
	switch {
	case f.Format == formatName && f.Version > version:
		return nil, fmt.Errorf("the record has format version %d and needs a newer Sakiyomi; this one reads up to %d", f.Version, version)
	case err != nil:
		return nil, locate(err, data)
	case f.Format != formatName || f.Version < 1:
		return nil, errors.New(`not a Sakiyomi record: it lacks "format": "yomi" and a version`)
	case len(f.Moves) > history.MaxNodes:
		return nil, history.ErrTooLarge
	}
	r, err := f.record()
	if err != nil {
		return nil, err
	}
	return r, f.grow(r.Tree)
}

// locate gives a JSON error its line number.
func locate(err error, data []byte) error {
	lineOf := func(offset int64) int { return 1 + bytes.Count(data[:min(int(offset), len(data))], []byte("\n")) }
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("line %d: %w", lineOf(syntax.Offset), err)
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("line %d: %q cannot be a JSON %.20s", lineOf(mismatch.Offset), mismatch.Field, mismatch.Value)
	}
	return err
}

func (h *head) record() (*history.Record, error) {
	game, err := catalog.Find(h.Game)
	if err != nil {
		return nil, err
	}
	start := game.Start()
	parse := game.ParsePosition
	if composer, ok := game.(rules.Composer); ok {
		parse = composer.ParseComposed
	}
	if h.Start != "" {
		if start, err = parse(h.Start); err != nil {
			return nil, fmt.Errorf("start position: %w", err)
		}
	}
	r := history.NewRecord(start)
	r.Title, r.Created, r.Swapped, r.Casual = h.Title, h.Created, h.Swapped, h.Casual
	r.Players = [2]history.Player{history.Player(h.First), history.Player(h.Second)}
	r.Clock = history.TimeControl{Main: h.Clock.Main.duration(), Byoyomi: h.Clock.Byoyomi.duration(), Increment: h.Clock.Increment.duration()}
	for _, field := range h.Headers {
		r.Headers = append(r.Headers, history.Header(field))
	}
	h.copyTo(r.Root())
	return r, nil
}

// grow plays all entries into the tree. It goes depth first whatever their
// order in the file, so that the time is in proportion to their number.
func (f *file) grow(t *history.Tree) error {
	followers := make([][]int, len(f.Moves)+1)
	for above, e := range f.Moves {
		after := above
		if e.After != nil {
			after = *e.After
		}
		if after < 0 || after > above {
			return fmt.Errorf("move entry %d: \"after\" must name an earlier entry, not %d", above+1, after)
		}
		followers[after] = append(followers[after], above+1)
	}
	nodes := make([]*history.Node, len(followers))
	var growFrom func(number int) error
	growFrom = func(number int) error {
		nodes[number] = t.Cursor()
		for _, next := range followers[number] {
			if err := f.Moves[next-1].play(t); err != nil {
				return fmt.Errorf("move entry %d: %w", next, err)
			}
			if err := growFrom(next); err != nil {
				return err
			}
			t.Jump(nodes[number])
		}
		return nil
	}
	if err := growFrom(0); err != nil {
		return err
	}
	t.JumpToMainLine()
	if f.Cursor != nil && *f.Cursor >= 0 && *f.Cursor < len(nodes) {
		t.Jump(nodes[*f.Cursor])
	}
	return nil
}

func (e entry) play(t *history.Tree) error {
	parent := t.Cursor()
	siblings := len(parent.Children())
	if _, ended := parent.Ending(); ended {
		return errors.New("nothing can follow an ending")
	}
	if err := e.enter(t); err != nil {
		return err
	}
	if len(parent.Children()) == siblings {
		return errors.New("it repeats another entry after the same position")
	}
	e.copyTo(t.Cursor())
	t.Cursor().Elapsed = e.Seconds.duration()
	return e.Review.attach(t)
}

func (e entry) enter(t *history.Tree) error {
	if e.Move == "" {
		ending, err := e.End.parse()
		if err != nil {
			return err
		}
		return t.End(ending)
	}
	parse, play := t.Position().ParseMove, t.Play
	if fouler, ok := t.Position().State().(rules.Fouler); ok && e.End.Reason == rules.Foul {
		parse, play = fouler.ParseFoul, t.PlayFoul
	} else if e.End != (outcome{}) {
		return errors.New("an ending needs an entry of its own")
	}
	m, err := parse(e.Move)
	if err != nil {
		return fmt.Errorf("%.20q: %w", e.Move, err)
	}
	return play(m)
}
