package art_test

import (
	"strings"
	"testing"

	"github.com/fyne-io/oksvg"

	"sakiyomi/gui/internal/art"
	"sakiyomi/rules"
	"sakiyomi/rules/rulestest"
)

func TestPiecesThatDifferLookDifferent(t *testing.T) {
	var pieces []art.Piece
	for _, name := range []string{"dobutsu", "judkins", "hexapawn"} {
		for kind, face := range rulestest.Game(t, name).Start().Scene().Faces {
			pieces = append(pieces,
				art.Piece{Kind: kind, Own: true, Face: face}, art.Piece{Kind: kind, Own: true, Face: face, Inverted: true})
		}
	}
	for _, betza := range strings.Fields("W mW cW R mR cR mWcR mRcW D mD cD WD F A N fN sN") {
		game := rulestest.Game(t, "pieces:start=x1y/3/X1Y,Y=W,X="+betza)
		pieces = append(pieces, art.Piece{Kind: "X", Own: true, Face: game.Start().Scene().Faces["X"]})
	}
	for letter := 'A'; letter <= 'Z'; letter++ {
		pieces = append(pieces, art.Piece{Kind: "+" + rules.Kind(letter), Own: true, Face: pieces[len(pieces)-1].Face})
	}
	seen := map[string]art.Piece{}
	for _, p := range pieces {
		p.Look = rules.Tiles
		if _, err := oksvg.ReadIconStream(strings.NewReader(p.SVG()), oksvg.StrictErrorMode); err != nil {
			t.Errorf("%v: %v", p, err)
		}
		if other, taken := seen[p.SVG()]; taken {
			t.Errorf("%v looks like %v", p, other)
		}
		seen[p.SVG()] = p
	}
}
