package fact

import (
	"strconv"
	"strings"

	"sakiyomi/rules"
	"sakiyomi/rules/words"
)

// The names of the pieces that have phrases of their own.
const king, rook, pawn = "king", "rook", "pawn"

var shogiNames = map[rules.Kind]string{
	"P": pawn, "L": "lance", "N": "knight", "S": "silver", "G": "gold", "B": "bishop", "R": rook, "K": king,
	"+P": "tokin", "+L": "promoted lance", "+N": "promoted knight", "+S": "promoted silver", "+B": "horse", "+R": "dragon",
}

// english returns what a kind is called in the voice's game, or "" if it goes by its letter.
func (v Voice) english(k rules.Kind) string {
	if faces := v.State.Scene().Faces; faces != nil {
		return faces[k].Name
	}
	return shogiNames[k]
}

func (v Voice) piece(k rules.Kind) words.Message {
	if name := v.english(k); name != "" {
		return words.Term(name)
	}
	return words.Say("piece %s", string(k))
}

// onePiece is [Voice.piece] with its indefinite article.
func (v Voice) onePiece(k rules.Kind) words.Message {
	if strings.IndexAny(v.english(k), "aeiou") == 0 {
		return words.Say("an %s", v.piece(k))
	}
	return words.Say("a %s", v.piece(k))
}

// squareName writes a cell as the board labels it: 23 or ２三, and 2c in a game that has only one notation.
func squareName(c rules.Cell, v Voice) words.Message {
	scene := v.State.Scene()
	file, rank := scene.Cols-c.Col, scene.Rows-c.Row
	files, ranks := []rune("１２３４５６７８９"), []rune("一二三四五六七八九")
	_, hasNotations := v.State.(rules.Notator)
	switch labelled := min(file, rank) >= 1 && max(file, rank) <= len(files); {
	case labelled && !hasNotations:
		return words.Verbatim(strconv.Itoa(file) + string(rune('a'+rank-1)))
	case labelled && v.Notation == rules.Japanese:
		return words.Verbatim(string([]rune{files[file-1], ranks[rank-1]}))
	}
	return words.Verbatim(strconv.Itoa(file) + strconv.Itoa(rank))
}
