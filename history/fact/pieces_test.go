package fact

import (
	"maps"
	"strings"
	"testing"

	"sakiyomi/rules"
	"sakiyomi/rules/shogi"
	"sakiyomi/rules/words"
)

func shogiVoice(game rules.Game, notation rules.Notation) Voice {
	return Voice{State: game.Start(), Sides: [2]words.Message{words.Term("Sente"), words.Term("Gote")}, Notation: notation}
}

func TestAFactAboutPiecesIsAWholeSentenceOrNothingHoweverItWasStored(t *testing.T) {
	cells, pieces := []rules.Cell{{Col: 1, Row: 2}, {Col: -3, Row: 40}}, []rules.Kind{"N", "N", "K", "X", "B", "+B"}
	details := []string{Playable, Threatened, Standing, Missed, Allowed, Ignored, Offered, Traded, Unguarded, Exposed, "newer"}
	voice := shogiVoice(shogi.Standard(), rules.Japanese)
	all := maps.Clone(pieceAdvice)
	maps.Copy(all, goalAdvice)
	for kind, a := range all {
		if a.chance.IsZero() || a.warning.IsZero() || kind.Lesson().IsZero() {
			t.Errorf("%s lacks advice", kind)
		}
		for _, detail := range details {
			for n := range (len(cells) + 1) * (len(pieces) + 1) * 2 {
				f := Fact{Kind: kind, Detail: detail, Count: n % 2, Cells: cells[:n/2%(len(cells)+1)], Pieces: pieces[:n/2/(len(cells)+1)]}
				text, complete := sayOfPieces(f, voice).String(), len(f.Cells) > 0 && len(f.Pieces) >= 4
				if strings.Contains(text, "%") || (complete || text != "") && !strings.HasSuffix(text, ".") {
					t.Fatalf("%+v reads %q", f, text)
				}
			}
		}
	}
}

func TestSquaresAreNamedAsTheBoardLabelsThem(t *testing.T) {
	for want, got := range map[string]words.Message{
		"23": squareName(rules.Cell{Col: 7, Row: 6}, shogiVoice(shogi.Standard(), rules.Western)),
		"２三": squareName(rules.Cell{Col: 7, Row: 6}, shogiVoice(shogi.Standard(), rules.Japanese)),
		"55": squareName(rules.Cell{}, shogiVoice(shogi.Mini(), "")),
	} {
		if got.String() != want {
			t.Errorf("%s, want %s", got, want)
		}
	}
}
