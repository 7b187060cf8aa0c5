package control

import (
	"errors"
	"io/fs"
	"slices"
	"time"

	"sakiyomi/history"
	"sakiyomi/history/format"
	"sakiyomi/history/library"
	"sakiyomi/rules"
	"sakiyomi/rules/catalog"
)

// Setup describes a new game.
type Setup struct {
	Start rules.State
	// Engines names the computer player of each side, or is "" for a person.
	Engines [2]string
	Swapped bool
	Clock   history.TimeControl
}

// DefaultOpponent is whom a person plays until they choose.
const DefaultOpponent = "normal"

// Setup returns the way the game on the board began.
func (c *Controller) Setup() Setup {
	r := c.game.Record
	if c.practice != nil {
		r = c.practice.paused.Record
	}
	return Setup{r.Position().Start(), [2]string{r.Players[0].Engine, r.Players[1].Engine}, r.Swapped, r.Clock}
}

func (s Setup) record() *history.Record {
	r := history.NewRecord(s.Start)
	r.Created, r.Swapped, r.Clock = time.Now().Truncate(time.Second), s.Swapped, s.Clock
	r.Players = [2]history.Player{{Engine: s.Engines[0]}, {Engine: s.Engines[1]}}
	return r
}

// Resume puts the last game on the board, or a first one.
func (c *Controller) Resume() {
	game, err := c.library.Last()
	if err != nil {
		first, _ := catalog.Find("connect4")
		setup := Setup{Start: first.Start(), Engines: [2]string{rules.Second: DefaultOpponent}}
		game, c.settings.Analysing = c.library.Add(setup.record()), false
	}
	// A clock must not run before its player has sat down again.
	c.adopt(game, len(game.Cursor().Children()) == 0 && !game.Clock.Timed())
	c.update(NewGame)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		c.Warn("the last game could not be opened, and was left as it is: %v", err)
	}
}

// leaveGame ends all work on the game on the board.
func (c *Controller) leaveGame() {
	c.replay.stop()
	c.stopReview()
	if c.practice != nil {
		c.practice.task.Stop()
		c.practice = nil
	} else if c.flush(); c.unsaved && c.saveErr != nil && !slices.Contains(c.stranded, c.game) {
		c.stranded = append(c.stranded, c.game)
	}
	c.unsaved = false
}

func (c *Controller) adopt(game *library.Game, live bool) {
	if c.game != nil && c.game.Game().Name() != game.Game().Name() {
		c.retireEngines()
	}
	c.leaveGame()
	c.game, c.live = game, live
}

// begin puts a game on the board in the given mode, and saves both.
func (c *Controller) begin(game *library.Game, analysing bool) {
	c.adopt(game, !analysing)
	c.setMode(analysing)
	c.commit(NewGame)
}

// CheckPlayer returns the reason why a computer player cannot play a game, if there is one.
func (c *Controller) CheckPlayer(name string, game rules.Game) error {
	if name == "" {
		return nil
	}
	_, err := c.newEngine(name, game)
	return err
}

// NewGame starts a game in a file of its own. If a player cannot play it, nothing changes.
func (c *Controller) NewGame(setup Setup, analysing bool) error {
	for _, name := range setup.Engines {
		if err := c.CheckPlayer(name, setup.Start.Game()); err != nil {
			return err
		}
	}
	c.begin(c.library.Add(setup.record()), analysing)
	return nil
}

// Open shows a record file for analysis. If it cannot be read, nothing changes.
func (c *Controller) Open(path string) error {
	c.flush() // it may be this very game
	game, err := c.library.Open(path)
	if err == nil {
		c.begin(game, true)
	}
	return err
}

// Study adds a record to the library and shows it for analysis.
func (c *Controller) Study(r *history.Record) { c.begin(c.library.Add(r), true) }

// SaveAs writes a copy of the game, in the format of the path's extension.
func (c *Controller) SaveAs(path string) error { return format.WriteFile(path, c.game.Record) }

// SetPlayer hands a side to a computer player, or with "" to a person.
func (c *Controller) SetPlayer(side rules.Side, name string) error {
	if c.practice != nil {
		return errors.New("an exercise has no players to change")
	}
	if err := c.CheckPlayer(name, c.game.Game()); err != nil {
		return err
	}
	switch {
	case name == c.game.Players[side].Engine:
	case c.game.Result().Over():
		// Who played a finished game is a fact, so the new player gets a copy up to the cursor.
		setup := c.Setup()
		setup.Engines[side] = name
		copied := setup.record()
		copied.Casual = c.game.Cursor() != c.game.Root()
		if err := copied.PlayText(c.movesFromStart()); err != nil {
			return err
		}
		c.begin(c.library.Add(copied), c.Analysing())
	default:
		c.game.Players[side].Engine, c.game.Casual = name, c.game.Casual || c.game.TotalMoves() > 1
		c.commit(NewPosition)
	}
	return nil
}
