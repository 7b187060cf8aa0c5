// Package control is the window's behaviour without the window. A [Controller]
// holds the game in hand and one mode: what the user is doing with it. Each
// mode has a file of its own, and owns the work that it starts.
//
// Everything happens on one goroutine. Engines and timers reach it through [Config.Post].
package control

import (
	"time"

	"sakiyomi/ai"
	"sakiyomi/gui/internal/progress"
	"sakiyomi/gui/internal/settings"
	"sakiyomi/gui/internal/tr"
	"sakiyomi/history/library"
	"sakiyomi/rules"
)

// Config connects a controller to its surroundings.
type Config struct {
	// Home is the folder for settings and saved games.
	Home string
	// Post runs a function on the controller's goroutine, later, and does not wait for it.
	Post func(func())
	// Changed is called whenever there is something new to show.
	Changed   func(Change)
	NewEngine func(name string, game rules.Game) (ai.Engine, error)
	// MoveTime is how long the computer may think without a clock, and Pace the
	// least that it takes, so that the eye can follow.
	MoveTime, Pace time.Duration
	// Rest is how long nothing must have thought before finished games are reviewed unasked. With 0 they never are.
	Rest time.Duration
}

// Change says how much is new. Each kind includes those after it.
type Change uint8

// The kinds of change.
const (
	// NewGame is another game on the board.
	NewGame Change = iota
	// NewPosition is any change to the tree, the cursor, the mode or the settings.
	NewPosition
	// NewThought is new values or a new message.
	NewThought
	// Tick is time passing on a clock.
	Tick
)

// Controller runs one game at a time.
type Controller struct {
	Tasks   *Tasks
	Players *Roster

	config  Config
	store   store
	engines *engines
	game    *game
	mode    mode
	notice  notice
	// people is the list as last read.
	people   settings.People
	accounts accounts
	quiet    *quiet
	// typing saves a comment once the keys rest.
	typing timer
	// leftDrafts holds, by game, the position with which the editor was last left.
	leftDrafts map[string]draft
	// explorerFilter lasts from game to game, until the window closes.
	explorerFilter library.Filter
	// workshop is nil until it is wanted.
	workshop   *Workshop
	solveOffer solveOffer

	// saved is the settings as this window last wrote or read them, and settingsErr the result of that.
	settings, saved settings.Settings
	settingsErr     error
}

// New returns a controller with no game yet: call [Controller.Resume].
func New(config Config) *Controller {
	c := &Controller{config: config, store: store{library: library.At(config.Home)}, leftDrafts: map[string]draft{}}
	c.settings = settings.Load(config.Home)
	c.saved, c.mode = c.settings, &base{c: c}
	c.Tasks, c.Players = newTasks(config), &Roster{config: config}
	c.engines = &engines{thinker: ai.NewThinker(config.Post), roster: c.Players, home: config.Home}
	c.quiet = &quiet{c: c, tasks: newTasks(config), tried: map[string]bool{}}
	c.Tasks.others, c.engines.others = c.quiet, c.quiet
	c.solveOffer.standings = map[solveTerms]solveStanding{}
	c.accounts.courses = map[[2]string]progress.Course{}
	_ = c.readPeople() // the dialog of people says what is wrong
	tr.Use(c.settings.Language)
	return c
}

// Close ends all work, and saves the cursor and the settings. Whatever was posted does nothing after it.
func (c *Controller) Close() {
	c.mode.leave()
	c.typing.stop()
	c.Tasks.close()
	c.engines.close()
	c.quiet.yield()
	c.quiet.tasks.close()
	c.store.flush(c.game)
	c.saveSettings()
}

// Home returns the folder for settings and saved games.
func (c *Controller) Home() string { return c.config.Home }
