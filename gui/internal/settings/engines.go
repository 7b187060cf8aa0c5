package settings

import (
	"slices"

	"sakiyomi/ai/players"
)

const enginesFile = "engines.json"

// Engine is an outside engine that the user has added. The window runs no other program.
type Engine struct {
	Title   string `json:"title"`
	Program string `json:"program"`
	// Values holds the options that differ from their defaults.
	Values map[string]string `json:"values,omitempty"`
}

// Name returns the engine as a player.
func (e Engine) Name() string { return players.OutsideName(e.Program, e.Values) }

// Engines returns the added engines.
func Engines(home string) (engines []Engine, err error) {
	err = readOwnWork(home, enginesFile, &engines)
	return engines, err
}

// SaveEngines replaces the list of engines.
func SaveEngines(home string, engines []Engine) error { return write(home, enginesFile, engines) }

// MayRun reports whether a player is built in, or is an engine that the user has added, with these very options.
func MayRun(home, name string) bool {
	if !players.IsOutside(name) {
		return true
	}
	engines, _ := Engines(home) // a list that cannot be read allows nothing
	return slices.ContainsFunc(engines, func(e Engine) bool { return e.Name() == name })
}
