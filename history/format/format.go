// Package format reads and writes records. A file is read by what it holds,
// whatever its name, and written in the format of its extension.
package format

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"sakiyomi/history"
	"sakiyomi/history/internal/yomi"
)

// Native is the extension of the app's own format, the one that holds everything.
const Native = ".yomi"

// MaxSize is the size in bytes of the largest record.
const MaxSize = 16 << 20

// ErrUnknown is the error for data in none of the formats.
var ErrUnknown = errors.New("not a game record in any format that Sakiyomi reads")

var errTooBig = fmt.Errorf("a record may be at most %d MB", MaxSize>>20)

type format struct {
	extensions []string
	recognise  func(data []byte) bool
	read       func(data []byte) (*history.Record, error)
	write      func(r *history.Record) ([]byte, error)
}

// formats is in the order in which they are tried.
var formats = []format{
	{[]string{Native}, yomi.Recognise, yomi.Read, yomi.Write},
}

// Extensions lists the extensions of all formats, [Native] first.
func Extensions() (extensions []string) {
	for _, f := range formats {
		extensions = append(extensions, f.extensions...)
	}
	return extensions
}

// Read returns the record in a file's bytes or in pasted text.
func Read(data []byte) (*history.Record, error) {
	if len(data) > MaxSize {
		return nil, errTooBig
	}
	if len(bytes.TrimSpace(data)) == 0 {
		return nil, errors.New("it is empty")
	}
	i := slices.IndexFunc(formats, func(f format) bool { return f.recognise(data) })
	if i < 0 {
		return nil, ErrUnknown
	}
	r, err := formats[i].read(data)
	if err != nil {
		return nil, err
	}
	return r, nil
}

// Write returns the record in the format of an extension, in any letter case.
func Write(r *history.Record, extension string) ([]byte, error) {
	i := slices.IndexFunc(formats, func(f format) bool { return slices.Contains(f.extensions, strings.ToLower(extension)) })
	if i < 0 {
		return nil, fmt.Errorf("the name must end in one of %s", strings.Join(Extensions(), " "))
	}
	data, err := formats[i].write(r)
	if err == nil && len(data) > MaxSize {
		return nil, errTooBig
	}
	return data, err
}
