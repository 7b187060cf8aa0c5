package control

import (
	"cmp"
	"errors"
	"slices"

	"sakiyomi/gui/internal/settings"
	"sakiyomi/gui/internal/tr"
)

// Person returns the one who is at the computer.
func (c *Controller) Person() settings.Person { return c.people.Find(c.settings.Person) }

// People returns all who share it: those who were added, and any others whose name is on a game.
// The error says why the list could not be read.
func (c *Controller) People() (settings.People, error) {
	err := c.readPeople()
	everyone, present := c.accounts.ledger.Everyone(c.people.With(c.settings.Person)), c.Person().Name
	isGone := func(p settings.Person) bool { return p.Removed && p.Name != present }
	return slices.DeleteFunc(slices.Clone(everyone), isGone), err
}

func (c *Controller) readPeople() (err error) {
	c.people, err = settings.LoadPeople(c.config.Home)
	clear(c.accounts.courses)
	return err
}

// ChoosePerson makes new games and puzzles those of a person. So is the game on the board, if it has not begun.
func (c *Controller) ChoosePerson(name string) {
	c.Configure(func(s *settings.Settings) { s.Person = name })
	if g := c.game; g.Stake.IsOpen() && !g.begun() {
		setup := c.Setup()
		c.seatAll(g.Record, setup)
		g.unsaved = true
	}
	c.accounts.version++
	c.config.Changed(NewPosition)
}

// AddPerson adds one, who is then at the computer.
func (c *Controller) AddPerson(name string) error {
	return c.changePeople(name, settings.AddPerson(c.config.Home, name))
}

// RenamePerson gives the one at the computer another name.
func (c *Controller) RenamePerson(name string) error {
	return c.changePeople(name, settings.RenamePerson(c.config.Home, c.settings.Person, name))
}

// RemovePerson takes the one at the computer off the list, and seats the first of the others. No game is lost.
func (c *Controller) RemovePerson() error {
	leaving := c.Person()
	people, err := c.People()
	i := slices.IndexFunc(people, func(p settings.Person) bool { return p.Name != leaving.Name })
	if err != nil || i < 0 {
		return cmp.Or(err, errors.New("the only person cannot be removed"))
	}
	return c.changePeople(people[i].Name, settings.RemovePerson(c.config.Home, leaving.Name, tr.Say(leaving.Title())))
}

func (c *Controller) changePeople(name string, err error) error {
	if err == nil {
		err = c.readPeople()
		c.ChoosePerson(c.people.Find(name).Name)
	}
	return err
}
