// Package settings keeps what the user has chosen, in files under the app's home folder.
package settings

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"sakiyomi/history/safefile"
	"sakiyomi/rules"
)

// Settings are the choices that last from one launch to the next.
type Settings struct {
	// Theme is "light", "dark", or "" to follow the system.
	Theme    string         `json:"theme"`
	Notation rules.Notation `json:"notation"`
	// Letters puts Latin letters on shogi pieces.
	Letters bool `json:"letters"`
	// Analysing is the Play and Analyse switch, and ValuesInPlay shows values in Play too.
	Analysing    bool `json:"analysing"`
	ValuesInPlay bool `json:"values_in_play"`
	// Analyst is the player whose values are shown.
	Analyst string `json:"analyst"`
	// Coaching warns of a blunder in Play, and ReviewSeconds is the longest that a review spends on a move.
	Coaching      bool    `json:"coaching"`
	ReviewSeconds float64 `json:"review_seconds"`
	// ReplaySpeed is in moves a second.
	ReplaySpeed float64 `json:"replay_speed"`
	Width       float32 `json:"width"`
	Height      float32 `json:"height"`
}

// Defaults returns the settings of a first launch.
func Defaults() Settings {
	return Settings{Notation: rules.Western, Analyst: "best", ReviewSeconds: 1, ReplaySpeed: 1, Width: 1200, Height: 800}
}

const settingsFile = "settings.json"

// Load returns the saved settings. Where there are none, or they are damaged, it returns the defaults.
func Load(home string) Settings {
	s := Defaults()
	if err := read(home, settingsFile, &s); err != nil || min(s.ReplaySpeed, s.ReviewSeconds) <= 0 || min(s.Width, s.Height) <= 0 || s.Analyst == "" {
		return Defaults()
	}
	return s
}

// Save writes the settings.
func (s Settings) Save(home string) error { return write(home, settingsFile, s) }

func read(home, name string, into any) error {
	data, err := os.ReadFile(filepath.Join(home, name))
	if err != nil {
		return err
	}
	return json.Unmarshal(data, into)
}

// readOwnWork reads a file that may not exist yet. Unlike settings, the user's
// own work has no defaults: a damaged file is an error, and so is never replaced.
func readOwnWork(home, name string, into any) error {
	if err := read(home, name, into); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%s cannot be read: %w", filepath.Join(home, name), err)
	}
	return nil
}

func write(home, name string, value any) error {
	data, err := json.MarshalIndent(value, "", "  ")
	if err != nil {
		return err
	}
	if err := os.MkdirAll(home, 0o755); err != nil {
		return err
	}
	return safefile.Write(filepath.Join(home, name), append(data, '\n'))
}
