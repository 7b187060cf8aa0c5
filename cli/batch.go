package cli

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"sakiyomi/ai/players"
	"sakiyomi/history"
	"sakiyomi/rules"
	"sakiyomi/rules/catalog"
)

// solveBatch prints "MOVES SCORE" for each line of the input, as soon as it is known.
// A bad line is reported and skipped, so that it costs a long run nothing.
func solveBatch(cmd *cobra.Command, name string, threads int, options players.Options) error {
	game, err := catalog.Find(name)
	if err != nil {
		return err
	}
	scorer, err := players.NewScorer(game, threads, options)
	if err != nil {
		return fmt.Errorf("--batch: %w", err)
	}
	ctx, cancel := context.WithCancel(cmd.Context())
	defer cancel()

	var failure error
	lines := bufio.NewScanner(transform.NewReader(interruptible(ctx, cmd.InOrStdin()), unicode.BOMOverride(transform.Nop)))
	lines.Split(scanAnyLines)
	number := 1
	for ; lines.Scan(); number++ {
		if strings.Trim(lines.Text(), fieldSeparators) == "" {
			continue
		}
		pos, err := readBatchLine(game, lines.Text())
		if err != nil {
			printError(cmd.ErrOrStderr(), fmt.Errorf("line %d: %w", number, err))
			failure = errReported
			continue
		}
		score, err := scorer(ctx, pos.State())
		if err != nil || ctx.Err() != nil {
			return failure // Ctrl-C, and all that is known is printed
		}
		moves := strings.Join(history.NewPosition(game.Start()).Format(pos.Moves()), "")
		if _, err := fmt.Fprintln(cmd.OutOrStdout(), moves, score); err != nil {
			return err
		}
	}
	if err := lines.Err(); err != nil && ctx.Err() == nil {
		return fmt.Errorf("line %d: %w", number, err)
	}
	return failure
}

// scanAnyLines is [bufio.ScanLines], but also ends a line at a carriage return alone.
func scanAnyLines(data []byte, atEOF bool) (advance int, line []byte, err error) {
	if end := bytes.IndexAny(data, "\r\n"); end >= 0 && end+1 < len(data) && data[end] == '\r' && data[end+1] != '\n' {
		return end + 1, data[:end], nil
	}
	return bufio.ScanLines(data, atEOF)
}

// interruptible returns in as a reader that stops waiting when ctx ends.
func interruptible(ctx context.Context, in io.Reader) io.Reader {
	reader, writer := io.Pipe()
	context.AfterFunc(ctx, func() { writer.CloseWithError(ctx.Err()) })
	go func() {
		_, err := io.Copy(writer, in)
		writer.CloseWithError(err)
	}()
	return reader
}

const fieldSeparators = " \t\u00a0,;|\"'"

// separatedMoves matches "4,4,5" at the start of a line, or "4 4 5" as the whole of it.
// "4 4" is one move and its score.
var separatedMoves = regexp.MustCompile(`^\d(, *\d)+\b|^\d(\s+\d){2,}$`)

// readBatchLine plays the moves in the first field of a line that has one.
func readBatchLine(game rules.Game, line string) (*history.Position, error) {
	line = strings.Trim(line, fieldSeparators)
	moves := separatedMoves.FindString(line)
	if moves == "" {
		moves = line
		if end := strings.IndexAny(line, fieldSeparators); end >= 0 {
			moves = line[:end]
		}
	}
	pos := history.NewPosition(game.Start())
	if err := pos.PlayText(moves); err != nil {
		return nil, err
	}
	if outcome := pos.Outcome(); outcome.Over() && outcome.Status != rules.Draw {
		return nil, errors.New("the last move wins, so there is nothing to solve")
	}
	return pos, nil
}
