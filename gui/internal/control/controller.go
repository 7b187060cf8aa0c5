// Package control is the window's behaviour without the window: it holds the
// game, takes the user's commands, runs the engines, and says when to redraw.
//
// Everything happens on one goroutine. Engines and timers reach it through [Config.Post].
package control

import (
	"context"
	"time"

	"sakiyomi/ai"
	"sakiyomi/gui/internal/settings"
	"sakiyomi/gui/internal/tr"
	"sakiyomi/history"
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
	config   Config
	library  library.Library
	settings settings.Settings
	game     *library.Game

	// live says that the game goes on at the cursor: the computer moves and the
	// clock runs. Looking back through the moves, or pausing, clears it.
	live bool
	// away says that the window shows something other than the board.
	away bool

	thinking
	clock  clock
	replay timer
	tasks  tasks

	reviewing  *reviewing
	practice   *practice
	mateSearch *mateSearch
	// stopCoach is set while the coach looks at a move, and warning once it has found a blunder.
	stopCoach func()
	warning   *history.Review

	notice notice
	saving
}

// New returns a controller with no game yet: call [Controller.Resume].
func New(config Config) *Controller {
	c := &Controller{config: config, library: library.At(config.Home), settings: settings.Load(config.Home)}
	tr.Use(c.settings.Language)
	c.thinker = ai.NewThinker(config.Post)
	c.tasks.ctx, c.tasks.stopAll = context.WithCancel(context.Background())
	return c
}

// Close stops all work, and saves the cursor and the settings.
func (c *Controller) Close() {
	c.tasks.stopAll()
	c.replay.stop()
	c.stopClock()
	c.retireEngines()
	c.thinker.Close()
	c.tasks.running.Wait()
	c.leaveGame()
	c.saveSettings()
}

// Record returns the game on the board. Only the controller may change it.
func (c *Controller) Record() *history.Record { return c.game.Record }

// Path returns the file of the game on the board, or "" before its first save.
func (c *Controller) Path() string { return c.game.Path() }

// Home returns the folder for settings and saved games.
func (c *Controller) Home() string { return c.config.Home }

// Settings returns the user's choices.
func (c *Controller) Settings() settings.Settings { return c.settings }

// Configure changes the user's choices and saves them.
func (c *Controller) Configure(change func(*settings.Settings)) {
	before := c.settings
	change(&c.settings)
	c.saveSettings()
	if before.Language != c.settings.Language {
		c.EndPractice() // its words were chosen in the old language
		tr.Use(c.settings.Language)
	}
	if c.practice == nil && before.MemoryMB != c.settings.MemoryMB {
		c.retireEngines() // an idle one would keep its larger tables
	}
	if c.practice == nil && needsRestart(before, c.settings) {
		c.update(NewPosition)
	} else {
		c.config.Changed(NewPosition)
	}
}

// needsRestart reports whether a change of settings outdates the thinking, or what has been said of it.
func needsRestart(a, b settings.Settings) bool {
	return a.Language != b.Language || a.ValuesInPlay != b.ValuesInPlay || a.Analyst != b.Analyst || a.Threads != b.Threads || a.MemoryMB != b.MemoryMB
}

// Analysing reports whether the switch is on Analyse, where the user moves both sides.
func (c *Controller) Analysing() bool { return c.settings.Analysing }

// SetAnalysing throws the switch between Play and Analyse.
func (c *Controller) SetAnalysing(on bool) {
	c.EndPractice()
	if on != c.Analysing() {
		if !on {
			c.stopReview()
		}
		c.live = c.atEnd()
		c.setMode(on)
		c.update(NewPosition)
	}
}

func (c *Controller) setMode(analysing bool) {
	if c.settings.Analysing != analysing {
		c.settings.Analysing = analysing
		c.saveSettings()
	}
}

// SetAway stops the engines and the clock while the board is out of sight.
func (c *Controller) SetAway(away bool) {
	if away != c.away {
		if away {
			c.EndPractice()
		}
		c.away = away
		c.replay.stop()
		c.update(NewPosition)
	}
}

// update starts whatever the position now calls for, and drops what the last one did.
func (c *Controller) update(change Change) {
	c.notice = notice{}
	c.dismissCoach()
	c.dismissMate()
	c.restartClock()
	c.rethink()
	c.config.Changed(change)
}

// commit is update after a change that must not be lost.
func (c *Controller) commit(change Change) {
	c.save()
	c.update(change)
}

func (c *Controller) toMove() rules.Side { return c.game.Position().State().ToMove() }

func (c *Controller) isComputer(side rules.Side) bool { return c.game.Players[side].Engine != "" }

func (c *Controller) atEnd() bool { return len(c.game.Cursor().Children()) == 0 }

// Running reports whether a game is being played at the cursor right now.
func (c *Controller) Running() bool {
	return c.live && c.practice == nil && !c.away && !c.Analysing() && !c.game.Outcome().Over()
}
