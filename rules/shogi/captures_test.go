package shogi_test

import (
	"strings"
	"testing"

	"sakiyomi/rules"
	"sakiyomi/rules/rulestest"
)

func TestCapturesComeDearestFirst(t *testing.T) {
	s := rulestest.State(t, "shogi", "7g7f 3c3d 2g2f 8c8d 2f2e 2c2d")
	var got []string
	for _, m := range s.(rules.Capturer).AppendCaptures([]rules.Move{rules.NoMove})[1:] {
		got = append(got, s.FormatMove(m))
	}
	if strings.Join(got, " ") != "8h2b+ 8h2b 2e2d" {
		t.Errorf("got %v", got)
	}
}
