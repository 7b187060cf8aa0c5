package format

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"

	"sakiyomi/history"
)

// ReadFile returns the record in a file.
func ReadFile(path string) (*history.Record, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, MaxSize+1))
	if err != nil {
		return nil, err
	}
	r, err := Read(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return r, nil
}

// CheckName returns the reason why a record cannot be written to a path, if that is plain before trying.
func CheckName(path string) error {
	if indexOf(filepath.Ext(path)) < 0 {
		return fmt.Errorf("%s: %w", path, errExtension())
	}
	if _, err := os.Stat(filepath.Dir(path)); errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%s: its folder does not exist", path)
	}
	return nil
}

// WriteFile replaces a file in one step: if it fails, the old file is whole.
func WriteFile(path string, r *history.Record) error {
	if err := CheckName(path); err != nil {
		return err
	}
	data, err := Write(r, filepath.Ext(path))
	if err == nil {
		target, _ := filepath.EvalSymlinks(path) // empty for a new file
		err = atomic.WriteFile(cmp.Or(target, path), bytes.NewReader(data))
	}
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}
