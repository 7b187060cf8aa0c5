package library

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"

	"sakiyomi/history"
	"sakiyomi/history/format"
	"sakiyomi/history/internal/yomi"
	"sakiyomi/history/safefile"
)

const importedPrefix = "imported-"

// Copy is [Library.Open] for a record that has no file of its own, which it leaves as it is.
func (l Library) Copy(r *history.Record) (*Game, error) {
	place, err := l.placeOf(r)
	if err != nil {
		return nil, err
	}
	if game := l.copyAt(place); game != nil {
		return game, nil
	}
	data, err := yomi.Write(r)
	if err == nil {
		r, err = yomi.Read(data)
	}
	return &Game{Record: r, library: l, path: freePath(place)}, err
}

// copyOf returns the library's copy of a record that was read from a file outside. A new copy is not yet saved.
func (l Library) copyOf(r *history.Record, file openedFile) (*Game, error) {
	place, err := l.placeOf(r)
	if err != nil {
		return nil, err
	}
	game := l.copyAt(place)
	if game == nil {
		game = l.misreadCopy(r, file)
	}
	if game == nil {
		game = &Game{Record: r, library: l, path: freePath(place)}
	}
	game.source = cmp.Or(game.source, filepath.Base(file.path))
	return game, nil
}

// placeOf returns where the copy of a record belongs. The name comes from the original's
// content, so it leads to the copy however the file is renamed and the copy is edited.
func (l Library) placeOf(r *history.Record) (string, error) {
	data, err := yomi.Write(r)
	return filepath.Join(l.Folder(), fmt.Sprintf("%s%.10x%s", importedPrefix, sha256.Sum256(data), format.Native)), err
}

// copyAt returns the copy at a place, or nil. One that is damaged or read-only gives way to the next in number.
func (l Library) copyAt(place string) (found *Game) {
	for n := 1; ; n++ {
		path := numbered(place, n)
		if _, err := os.Lstat(path); err != nil {
			return found
		}
		if game, err := l.read(path); err == nil {
			found = game
			if safefile.Check(path) == nil {
				return found
			}
		}
	}
}

// misreadCopy returns the copy that the first release made of a file that it read differently, or nil.
// Unless the user has changed that copy, the right record takes its place.
func (l Library) misreadCopy(right *history.Record, file openedFile) *Game {
	misread := file.ReadUncorrected()
	if misread == nil {
		return nil
	}
	place, err := l.placeOf(misread)
	game := l.copyAt(place)
	if err != nil || game == nil {
		return nil
	}
	cursor := game.Cursor()
	game.JumpToMainLine() // looking through a game does not change it
	if now, _ := l.placeOf(game.Record); now == place {
		game.Record, game.outdated = right, true
	} else {
		game.Jump(cursor)
	}
	return game
}
