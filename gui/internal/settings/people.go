package settings

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"sakiyomi/history"
	"sakiyomi/rules/words"
)

const (
	peopleFile  = "people.json"
	longestName = 40
)

// Person is someone who plays on this computer. Their games are those in the library that bear their name.
type Person struct {
	// Name is "" for the first person, until they take one. Earlier are the names that they had, the first one first.
	Name    string   `json:"name"`
	Earlier []string `json:"earlier,omitempty"`
	// Removed keeps them off the list. All that is theirs waits for their name to be added again.
	Removed bool `json:"removed,omitempty"`
	// Experience is their latest answer to how well they play, which stands for the games that they have not tried.
	Experience string `json:"experience,omitempty"`
	// Choices are those of their last new game, by the game's name.
	Choices map[string]Choices `json:"choices,omitempty"`
}

// Choices are how a game is begun.
type Choices struct {
	// Game names the rules, and Start is the handicap's position or "".
	Game       string              `json:"game"`
	Start      string              `json:"start,omitempty"`
	Engines    [2]string           `json:"engines"`
	Swapped    bool                `json:"swapped,omitempty"`
	Clock      history.TimeControl `json:"clock,omitzero"`
	Experience string              `json:"experience,omitempty"`
}

// NameKey returns what the ways to type one name have in common.
func NameKey(name string) string { return strings.ToLower(tidy(norm.NFKC.String(name))) }

func tidy(name string) string { return strings.Join(strings.Fields(name), " ") }

// Keys returns those of all the person's names, the first one first.
func (p Person) Keys() (keys []string) {
	for _, name := range append(slices.Clone(p.Earlier), p.Name) {
		keys = append(keys, NameKey(name))
	}
	return keys
}

// Title returns what to call the person.
func (p Person) Title() words.Message {
	if p.Name == "" {
		return words.Say("You")
	}
	return words.Verbatim(p.Name)
}

// Folder returns where the person's record of puzzles is. For the first person that is the app's folder itself.
func (p Person) Folder(home string) string {
	if key := p.Keys()[0]; key != "" {
		return filepath.Join(home, "people", fmt.Sprintf("%.6x", sha256.Sum256([]byte(key))))
	}
	return home
}

// People are those who share the computer.
type People []Person

// LoadPeople returns them. Even with an error there is the first person.
func LoadPeople(home string) (People, error) {
	people, err := ReadList[People](home, peopleFile)
	return people.With(""), err
}

func (people People) index(name string) int {
	key := NameKey(name)
	return slices.IndexFunc(people, func(p Person) bool { return slices.Contains(p.Keys(), key) })
}

// With returns the people with one more, unless someone has or had that name.
func (people People) With(name string) People {
	if people.index(name) >= 0 {
		return people
	}
	return append(slices.Clip(people), Person{Name: tidy(name)})
}

// Find returns the person who has or had a name, or else a new one.
func (people People) Find(name string) Person {
	people = people.With(name)
	return people[people.index(name)]
}

func (people People) checkFree(name string, own int) error {
	switch i := people.index(name); {
	case tidy(name) == "":
		return errors.New("the name is empty")
	case utf8.RuneCountInString(tidy(name)) > longestName:
		return words.Errorf("a name may have at most %d characters", longestName)
	case i >= 0 && i != own:
		return words.Errorf("the games under that name belong to %s", people[i].Title())
	}
	return nil
}

// AddPerson saves a new one, or brings back one who was removed.
func AddPerson(home, name string) error {
	return UpdateList(home, peopleFile, func(people People) (People, error) {
		if i := people.index(name); i >= 0 && people[i].Removed && tidy(name) != "" {
			people[i].Removed = false
			return people, nil
		}
		return people.With("").With(name), people.checkFree(name, -1)
	})
}

// RemovePerson takes one off the list. If they have no name they get one, by which to come back.
func RemovePerson(home, name, orElse string) error {
	if tidy(name) == "" {
		if err := RenamePerson(home, name, orElse); err != nil {
			return err
		}
	}
	return changePerson(home, name, func(people People, i int) error {
		people[i].Removed = true
		return nil
	})
}

// RenamePerson gives a person another name. The games under the old one stay theirs.
func RenamePerson(home, old, name string) error {
	return changePerson(home, old, func(people People, i int) error {
		if err := people.checkFree(name, i); err != nil {
			return err
		}
		p := &people[i]
		p.Earlier, p.Name = append(p.Earlier, p.Name), tidy(name)
		return nil
	})
}

// Remember saves a person's choices for a game.
func Remember(home, name, game string, choices Choices) error {
	return changePerson(home, name, func(people People, i int) error {
		p := &people[i]
		if p.Choices == nil {
			p.Choices = map[string]Choices{}
		}
		if p.Choices[game] = choices; choices.Experience != "" {
			p.Experience = choices.Experience
		}
		return nil
	})
}

func changePerson(home, name string, change func(people People, i int) error) error {
	return UpdateList(home, peopleFile, func(people People) (People, error) {
		people = people.With("").With(name)
		return people, change(people, people.index(name))
	})
}
