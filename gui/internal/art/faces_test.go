package art

import (
	"testing"

	"sakiyomi/rules/rulestest"
)

func TestOnlyAPieceThatMovesAsInShogiGetsItsKanji(t *testing.T) {
	for name, want := range map[string]bool{"judkins": true, "hexapawn": false} {
		for kind, face := range rulestest.Game(t, name).Start().Scene().Faces {
			piece := Piece{Kind: kind, Face: face, Own: true}
			lettered := piece
			lettered.Letters = true
			if hasKanji := piece.tile() != lettered.tile(); hasKanji != want {
				t.Errorf("%s: %s has a kanji: %v", name, kind, hasKanji)
			}
		}
	}
}
