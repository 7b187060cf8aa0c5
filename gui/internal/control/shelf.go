package control

import "sakiyomi/history/library"

// Library returns the saved games, with the one on the board up to date.
func (c *Controller) Library() library.Library {
	c.flush()
	return c.library
}

// Rename gives a saved game a title.
func (c *Controller) Rename(path, title string) error {
	if path != c.game.Path() {
		return c.library.Rename(path, title)
	}
	c.game.Title = title
	c.commit(NewPosition)
	return c.saveErr
}

// Discard moves a saved game to the trash, and returns the way to bring it back.
// If it was on the board, a fresh game takes its place, lest the next save revive it.
func (c *Controller) Discard(path string) (restore func() error, err error) {
	if restore, err = c.Library().Delete(path); err == nil && path == c.game.Path() {
		c.unsaved = false
		setup := c.Setup()
		setup.Start = setup.Start.Game().Start()
		c.adopt(c.library.Add(setup.record()), true)
		c.update(NewPosition)
	}
	return restore, err
}
