package exact

import (
	"bufio"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"sakiyomi/history/safefile"
	"sakiyomi/rules"
)

// longestSignature has room for the name of any game.
const longestSignature = 1 << 13

var errDamaged = errors.New("not a solution of this game in this version")

// Path returns where the solution of a game is kept in the app's folder.
func Path(home string, game rules.Game) string {
	name := strings.NewReplacer(":", "-", ",", "-", "=", "", "/", "_").Replace(game.Name())
	// Many blocked cells make a name longer than a file's may be, and some systems take a capital for a small letter.
	const longest = 100
	if len(name) > longest || name != strings.ToLower(name) {
		name = fmt.Sprintf("%.*s-%.8x", longest, name, sha256.Sum256([]byte(name)))
	}
	return filepath.Join(home, "solutions", name+".solved")
}

// Save writes the table of a whole game, all of it or nothing.
func (t *Table) Save(ctx context.Context, path string, game rules.Game) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return safefile.Fill(path, func(w io.Writer) error { return t.write(ctx, w, game) })
}

// Saved reports whether path holds a solution of the game in this version. It reads only the start of the file.
func Saved(path string, game rules.Game) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	r := bufio.NewReaderSize(file, longestSignature)
	if isDense(r, game) {
		return true
	}
	_, err = unpack(r, game)
	return err == nil
}

// Load reads what Save wrote, and refuses a file that is damaged, of another version or of another game.
func Load(ctx context.Context, path string, game rules.Game) (t *Table, err error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	if r := bufio.NewReaderSize(file, longestSignature); isDense(r, game) {
		t, err = readDense(ctx, r, info.Size(), game)
	} else {
		t, err = readListing(ctx, r, game)
	}
	if start, ok := game.Start().(State); err == nil && (!ok || !t.Has(start)) {
		return nil, errDamaged
	}
	return t, err
}
