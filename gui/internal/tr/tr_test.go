package tr

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"
	"syscall"
	"testing"
	"unicode"

	"github.com/BurntSushi/toml"
	"golang.org/x/image/font/sfnt"

	"sakiyomi/history"
	"sakiyomi/rules/catalog"
)

func speak(t *testing.T, l Language) {
	Use(l)
	t.Cleanup(func() { Use(English) })
}

// sampleArguments returns distinct arguments that suit a format.
func sampleArguments(format string) (args []any) {
	for i, found := range verb.FindAllStringSubmatch(format, -1) {
		text := string(rune('α' + i))
		args = append(args, map[string]any{"d": 70 + i, "g": 0.5, "c": rune('α' + i), "q": text, "s": text, "v": text, "w": errors.New(text)}[found[2]])
	}
	return args
}

func TestFinishedTextIsTranslatedAsItsFormatWouldBe(t *testing.T) {
	speak(t, Japanese)
	for format := range japanese().translations {
		args := sampleArguments(format)
		english, want := fmt.Errorf(format, args...).Error(), T(format, args...)
		if got := Text(english); got != want || strings.Contains(want, "%!") {
			t.Errorf("%q reads %q, and as finished text %q", format, want, got)
		}
		for _, arg := range args {
			if text := fmt.Sprint(arg); strings.ContainsAny(text, "αβγδεζ") && !strings.Contains(want, text) {
				t.Errorf("%q loses an argument: %q", format, want)
			}
		}
	}
}

func TestWrappedErrorsAreTranslatedAllTheWayDown(t *testing.T) {
	speak(t, Japanese)
	play := func(name, moves string) error {
		game, _ := catalog.Find(name)
		return history.NewPosition(game.Start()).PlayText(moves)
	}
	for want, err := range map[string]error{
		`7手目（"1"）：1列目はいっぱいです`:           play("connect4", "1111111"),
		`1手目（"P*5e"）：先手の持ち駒に歩がありません`:    play("shogi", "P*5e"),
		`3手目（"3h3f"）：銀はそのようには動けません`:     play("shogi", "3i3h 3c3d 3h3f"),
		"write /a/b.yomi：ディスクに空きがありません": &fs.PathError{Op: "write", Path: "/a/b.yomi", Err: syscall.ENOSPC},
		`1手目（"8d8e"）：８四に先手の駒はありません`:     play("shogi", "8d8e"),
		"nobody has translated this":    errors.New("nobody has translated this"),
	} {
		if got := Error(err); got != want {
			t.Errorf("%q became %q, want %q", err, got, want)
		}
	}
}

func TestEnglishCountsHaveSeparatorsAndSingulars(t *testing.T) {
	speak(t, English)
	if got := T("%d moves", 1) + ", " + T("%d nodes", 12345); got != "1 move, 12,345 nodes" {
		t.Error(got)
	}
}

func TestTheSystemsLanguageIsFollowedUnlessOverridden(t *testing.T) {
	if _, err := os.Stat("/proc/self"); err != nil {
		t.Skip("only on Linux does the environment set the language")
	}
	for _, c := range []struct {
		system       string
		chosen, want Language
	}{{"ja_JP.UTF-8", System, Japanese}, {"de_DE.UTF-8", System, English}, {"C", System, English}, {"ja_JP.UTF-8", English, English}, {"en_GB", Japanese, Japanese}} {
		t.Setenv("LC_ALL", c.system)
		t.Setenv("LANGUAGE", "")
		if speak(t, c.chosen); Current() != c.want {
			t.Errorf("%q on %s gives %q", c.chosen, c.system, Current())
		}
	}
}

func TestNoPageRepeatsAnothersKey(t *testing.T) {
	total := 0
	names, _ := fs.Glob(pages, "ja/*.toml")
	for _, name := range names {
		var page map[string]string
		if _, err := toml.DecodeFS(pages, name, &page); err != nil {
			t.Fatal(err)
		}
		total += len(page)
	}
	if distinct := len(japanese().translations); distinct != total {
		t.Errorf("%d of %d keys are distinct", distinct, total)
	}
}

func TestTheFontHasEveryJapaneseCharacter(t *testing.T) {
	data, err := os.ReadFile("../look/fonts/NotoSansCJK-subset.otf")
	if err != nil {
		t.Fatal(err)
	}
	font, err := sfnt.Parse(data)
	if err != nil {
		t.Fatal(err)
	}
	for _, translation := range japanese().translations {
		for _, r := range translation {
			if glyph, _ := font.GlyphIndex(nil, r); glyph == 0 && r > unicode.MaxLatin1 && !unicode.In(r, unicode.Pd, unicode.Po) {
				t.Errorf("%c, in %q, is missing", r, translation)
			}
		}
	}
}
