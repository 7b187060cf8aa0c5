// Package usi reads and writes a position in SFEN, and a game as the "position" command of USI.
package usi

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"sakiyomi/history"
	"sakiyomi/history/internal/kifu"
	"sakiyomi/rules"
	"sakiyomi/rules/shogi"
)

const moveStart = `[1-9][a-i][1-9][a-i]`

var (
	signature = regexp.MustCompile(`(?i)^(?:position\s+)?(?:startpos\b|sfen\s+\S+/|(?:[+\w]+/){4}\S+\s+[bw]\b|(?:[+\dplnsgbrk]+/){4})|^(?:moves\s+)?` + moveStart + `\b`)
	firstMove = regexp.MustCompile(`(?i)^` + moveStart + `\b`)
)

// closers are the words that some programs add after the moves. Each is said of the player to move.
var closers = kifu.Words{
	{Text: "resign", Reason: rules.Resignation, Effect: kifu.Loses},
	{Text: "win", Reason: rules.Declaration, Effect: kifu.Wins},
	{Text: "timeout", Reason: rules.Timeout, Effect: kifu.Loses},
	{Text: "rep_draw", Reason: rules.Repeated, Effect: kifu.Repeats},
	{Text: "draw", Reason: rules.Agreement, Effect: kifu.Draws},
	{Text: "break", Reason: rules.Interrupted, Effect: kifu.Stops},
}

// Recognise reports whether data looks like SFEN, a position command or a list of USI moves.
func Recognise(data []byte) bool { return kifu.Shows(kifu.Decode(data), signature) }

// Read returns the record of one position or command, whose moves may run over several lines.
func Read(data []byte) (*history.Record, error) {
	var r reader
	return r.Read(kifu.Decode(data), r.readLine, func() error {
		if !r.Begun() {
			return errors.New("there is no position")
		}
		return nil
	})
}

type reader struct{ kifu.Builder }

func (r *reader) readLine(line string) error {
	words := strings.Fields(line)
	if line[0] == '#' || !r.Begun() && !signature.MatchString(strings.Join(words, " ")) {
		r.Comment(strings.TrimSpace(strings.TrimPrefix(line, "#")))
		return nil
	}
	end := slices.IndexFunc(words, func(word string) bool { return strings.EqualFold(word, "moves") || firstMove.MatchString(word) })
	if end < 0 {
		end = len(words)
	}
	switch position := strings.Join(words[:end], " "); {
	case !r.Begun():
		start, err := parsePosition(position, end < len(words))
		if err != nil {
			return err
		}
		r.Begin(start)
		words = words[end:]
	case signature.MatchString(position):
		return kifu.ErrSeveralGames
	}
	for _, word := range r.State().Game().SplitMoves(strings.Join(words, " ")) {
		if err := r.readMove(word); err != nil {
			return err
		}
	}
	return nil
}

// parsePosition takes a composed position as the start of a record, but not on its own.
func parsePosition(text string, hasMoves bool) (rules.State, error) {
	if text == "" {
		return shogi.Standard().Start(), nil
	}
	if !strings.Contains(text, "/") {
		return shogi.Standard().ParsePosition(text)
	}
	game, err := kifu.GameOfSize(strings.Count(text, "/") + 1)
	if err != nil {
		return nil, err
	}
	if hasMoves {
		return game.(rules.Composer).ParseComposed(text)
	}
	return game.ParsePosition(text)
}

func (r *reader) readMove(text string) error {
	word, known := closers.Find(strings.ToLower(text))
	switch {
	case strings.EqualFold(text, "moves"):
		return nil
	case known:
		return r.Close(text, word, r.State().ToMove())
	case !strings.ContainsAny(text, "0123456789*"):
		return r.CloseUnknown(text)
	}
	return r.Move(text, text)
}

// WritePosition returns the SFEN of the main line's last position.
func WritePosition(r *history.Record) ([]byte, error) {
	if err := kifu.CheckGame(r.Game()); err != nil {
		return nil, err
	}
	return []byte(legalEnd(r).State().String() + "\n"), nil
}

// WriteCommand returns the command that gives an engine the main line.
func WriteCommand(r *history.Record) ([]byte, error) {
	if err := kifu.CheckGame(r.Game()); err != nil {
		return nil, err
	}
	end := legalEnd(r)
	start := end.Start()
	words := []string{"position sfen", start.String()}
	if start.String() == shogi.Standard().Start().String() {
		words = []string{"position startpos"}
	}
	if len(end.Moves()) > 0 {
		words = slices.Concat(words, []string{"moves"}, history.NewPosition(start).Format(end.Moves()))
	}
	return []byte(strings.Join(words, " ") + "\n"), nil
}

// legalEnd returns the end of the main line, short of a foul, which no engine would accept.
func legalEnd(r *history.Record) *history.Position {
	last := r.Root().Last()
	if _, ended := last.Ending(); ended {
		last = last.Parent()
	}
	return r.PositionAt(last)
}
