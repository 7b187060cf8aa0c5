package control

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"sakiyomi/history/format"
	"sakiyomi/history/library"
)

// saving is what has yet to reach the disk.
type saving struct {
	// unsaved says that the cursor or the evaluations have changed. Those wait for the next save, as moves never do.
	unsaved bool
	// saveErr and settingsErr are the results of the latest saves.
	saveErr, settingsErr error
	// stranded are games that were left while saving failed. Every save tries them again.
	stranded []*library.Game
}

func (c *Controller) save() {
	c.saveErr = nil
	c.stranded = slices.DeleteFunc(c.stranded, func(game *library.Game) bool {
		err := game.Save()
		c.saveErr = cmp.Or(c.saveErr, err)
		return err == nil
	})
	if c.practice == nil { // last, so that the next launch shows this game
		err := c.game.Save()
		c.saveErr, c.unsaved = cmp.Or(err, c.saveErr), err != nil
	}
}

// flush saves what was waiting. A game that nothing has happened in gets no file.
func (c *Controller) flush() {
	if c.unsaved && c.game.Path() != "" || c.saveErr != nil {
		c.save()
	}
}

// Flush tries once more to save every game, and returns the reason if quitting now would lose moves.
func (c *Controller) Flush() error {
	c.flush()
	return c.saveErr
}

// Rescue writes every game that could not be saved into a folder.
func (c *Controller) Rescue(folder string) error {
	games := c.stranded
	if c.unsaved && c.practice == nil && !slices.Contains(games, c.game) {
		games = append(slices.Clone(games), c.game)
	}
	for i, game := range games {
		name := fmt.Sprintf("sakiyomi-%s-%d%s", time.Now().Format("20060102-150405"), i+1, format.Native)
		if err := format.WriteFile(filepath.Join(folder, name), game.Record); err != nil {
			return err
		}
	}
	return nil
}

func (c *Controller) saveSettings() { c.settingsErr = c.settings.Save(c.config.Home) }
