package cli

import (
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"sakiyomi/history"
	"sakiyomi/history/format"
	"sakiyomi/rules/catalog"
)

// source holds the flags that go with a SOURCE argument.
type source struct{ position, moves string }

func (s *source) addFlags(cmd *cobra.Command) {
	cmd.Flags().StringVar(&s.position, "position", "", "start from this position, as show prints it")
	cmd.Flags().StringVar(&s.moves, "moves", "", "play these moves first")
}

// load returns the record that a game's name or a file stands for, with the cursor at the end of its main line.
func (s *source) load(name string) (*history.Record, error) {
	record, err := s.open(name)
	if err != nil {
		return nil, err
	}
	record.JumpToMainLine()
	if err := record.PlayText(s.moves); err != nil {
		return nil, fmt.Errorf("--moves: %w", err)
	}
	return record, nil
}

func (s *source) open(name string) (*history.Record, error) {
	game, notGame := catalog.Find(name)
	if notGame != nil {
		if _, err := os.Stat(name); err != nil && (!strings.ContainsAny(name, `./\`) || strings.Contains(name, "=")) {
			return nil, notGame
		}
		if s.position != "" {
			return nil, fmt.Errorf("--position goes with a game's name, and %s is a file", name)
		}
		return format.ReadFile(name)
	}
	if s.position == "" {
		return history.NewRecord(game.Start()), nil
	}
	start, err := game.ParsePosition(s.position)
	if err != nil {
		return nil, fmt.Errorf("--position: %w", err)
	}
	return history.NewRecord(start), nil
}
