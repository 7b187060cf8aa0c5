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
	"sakiyomi/history/internal/csa"
	"sakiyomi/history/internal/kif"
	"sakiyomi/history/internal/usi"
	"sakiyomi/history/internal/yomi"
	"sakiyomi/rules"
)

// Native is the extension of the app's own format, the one that holds everything.
const Native = ".yomi"

// MaxSize is the size in bytes of the largest record.
const MaxSize = 16 << 20

// ErrUnknown is the error for data in none of the formats.
var ErrUnknown = errors.New("not a game record in any format that Sakiyomi reads")

var errTooBig = fmt.Errorf("a record may be at most %d MB", MaxSize>>20)

type format struct {
	extension string
	recognise func(data []byte) bool
	read      func(data []byte) (*history.Record, error)
	write     func(r *history.Record) ([]byte, error)
	// caveat says what the format has no place for.
	caveat string
}

// formats is in the order in which they are tried. One without a reader is read as the one above it.
var formats = []format{
	{Native, yomi.Recognise, yomi.Read, yomi.Write, ""},
	{".csa", csa.Recognise, csa.Read, csa.Write, ""},
	{".kif", kif.Recognise, kif.Read, kif.Style{ShiftJIS: true}.Write, ""},
	{".kifu", nil, nil, kif.Style{}.Write, ""},
	{".ki2", nil, nil, kif.Style{KI2: true, ShiftJIS: true}.Write, noTimes},
	{".ki2u", nil, nil, kif.Style{KI2: true}.Write, noTimes},
	{".usi", usi.Recognise, usi.Read, usi.WriteCommand, "A USI file holds only the legal moves of the main line."},
	{".sfen", nil, nil, usi.WritePosition, "An SFEN file holds only the last position of the main line."},
}

const noTimes = "KI2 does not hold the time of each move."

// Extensions lists the extensions of all formats, [Native] first.
func Extensions() (extensions []string) {
	for _, f := range formats {
		extensions = append(extensions, f.extension)
	}
	return extensions
}

// ExtensionsFor lists the extensions of the formats that can hold a game, [Native] first.
func ExtensionsFor(game rules.Game) []string {
	blank := history.NewRecord(game.Start())
	return slices.DeleteFunc(Extensions(), func(extension string) bool {
		_, err := Write(blank, extension)
		return err != nil
	})
}

// Read returns the record in a file's bytes or in pasted text.
func Read(data []byte) (*history.Record, error) {
	if len(data) > MaxSize {
		return nil, errTooBig
	}
	if len(bytes.TrimSpace(data)) == 0 {
		return nil, errors.New("it is empty")
	}
	i := slices.IndexFunc(formats, func(f format) bool { return f.recognise != nil && f.recognise(data) })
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
	i := indexOf(extension)
	if i < 0 {
		return nil, errExtension()
	}
	data, err := formats[i].write(r)
	if err == nil && len(data) > MaxSize {
		return nil, errTooBig
	}
	return data, err
}

// Caveat returns a sentence on what a record loses in the format of an extension, or "" if there is nothing to say.
func Caveat(extension string) string {
	if i := indexOf(extension); i >= 0 {
		return formats[i].caveat
	}
	return ""
}

func errExtension() error {
	return fmt.Errorf("the name must end in one of %s", strings.Join(Extensions(), " "))
}

func indexOf(extension string) int {
	return slices.IndexFunc(formats, func(f format) bool { return f.extension == strings.ToLower(extension) })
}
