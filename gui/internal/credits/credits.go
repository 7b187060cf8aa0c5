// Package credits holds the licences of everything that is inside the app.
package credits

import (
	_ "embed"
	"regexp"
	"strings"
)

//go:generate go run ./collect licences.txt

// licences is also shipped as it is, so it is laid out for people: each text follows a heading.
//
//go:embed licences.txt
var licences string

var heading = regexp.MustCompile(`(?m)^======== (.+) ========$`)

// Credit names a part of the app. Licence is the full text.
type Credit struct{ Name, Licence string }

// All lists Sakiyomi, Go, the fonts, the C code, and the modules that are linked on Linux, Windows or macOS.
func All() []Credit {
	text := strings.ReplaceAll(licences, "\r\n", "\n") // git may check it out so on Windows
	bodies := heading.Split(text, -1)[1:]
	all := make([]Credit, len(bodies))
	for i, match := range heading.FindAllStringSubmatch(text, -1) {
		all[i] = Credit{Name: match[1], Licence: strings.Trim(bodies[i], "\n")}
	}
	return all
}
