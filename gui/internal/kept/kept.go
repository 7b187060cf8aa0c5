// Package kept stores the window's reports and leagues. Each has a file of its own, which is
// replaced in one step, so two windows need no lock.
package kept

import (
	"bufio"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"sakiyomi/history/safefile"
	"sakiyomi/rules/words"
)

const version = 1

var (
	errDamaged = errors.New("it is damaged")
	errNewer   = errors.New("it is from a newer version of Sakiyomi")
)

func checkVersion(found int) error {
	switch {
	case found > version:
		return errNewer
	case found < 1:
		return errDamaged
	}
	return nil
}

// readAll reads every file of a folder that has an extension. Its error names the first that cannot be read.
func readAll[T any](folder, extension string, read func(path string) (T, error)) (all []T, first error) {
	entries, err := os.ReadDir(folder)
	if !errors.Is(err, fs.ErrNotExist) {
		first = err
	}
	for _, entry := range entries {
		if !strings.HasSuffix(entry.Name(), extension) {
			continue
		}
		if value, err := read(filepath.Join(folder, entry.Name())); err == nil {
			all = append(all, value)
		} else if first == nil && !errors.Is(err, fs.ErrNotExist) { // another window may have just deleted it
			first = err
		}
	}
	return all, first
}

func readFile(path string, decode func(*json.Decoder) error) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	err = decode(newDecoder(file))
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		err = errDamaged
	}
	if err != nil {
		return words.Errorf("%s cannot be read: %w", path, err)
	}
	return nil
}

// newDecoder passes over the byte order mark that Notepad may have added.
func newDecoder(r io.Reader) *json.Decoder {
	buffered := bufio.NewReader(r)
	if first, _, err := buffered.ReadRune(); err == nil && first != '\uFEFF' {
		_ = buffered.UnreadRune() // which cannot fail after a read
	}
	return json.NewDecoder(buffered)
}

func writeFile(path string, fill func(io.Writer) error) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return safefile.Fill(path, fill)
}

// remove does not mind if another window was first.
func remove(path string) error {
	if err := os.Remove(path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}
