package pieces

import (
	"sakiyomi/rules"
	"sakiyomi/rules/words"
)

// animals name the pieces of any game whose lion is L, however they move there.
var animals = map[rules.Kind]string{"L": "lion", "G": "giraffe", "E": "elephant", "C": "chick", "+C": "hen"}

// shogiPieces name those of a game in which all have the letters and the moves that they have in shogi.
var shogiPieces = map[rules.Kind]struct{ name, betza string }{
	"K": {"king", "K"}, "G": {"gold", "WfF"},
	"R": {"rook", "R"}, "+R": {"dragon", "RF"},
	"B": {"bishop", "B"}, "+B": {"horse", "BW"},
	"S": {"silver", "FfW"}, "+S": {"promoted silver", "WfF"},
	"N": {"knight", "fN"}, "+N": {"promoted knight", "WfF"},
	"L": {"lance", "fR"}, "+L": {"promoted lance", "WfF"},
	"P": {"pawn", "fW"}, "+P": {"tokin", "WfF"},
}

const chessPawn = "mfWcfF"

// facesOf returns those that some pieces have in a game of them alone.
func (d *Definition) facesOf(all []piece) map[rules.Kind]rules.Face {
	likeShogi := true
	for _, pc := range all {
		likeShogi = likeShogi && shogiPieces[pc.kind()].betza == formatBetza(d.gaitOf(pc))
	}
	faces := map[rules.Kind]rules.Face{}
	for _, pc := range all {
		face := rules.Face{Gait: d.gaitOf(pc)}
		switch {
		case likeShogi:
			face.Name = shogiPieces[pc.kind()].name
		case d.Lion == letterOf("L"):
			face.Name = animals[pc.kind()]
		case pc.kind() == "P" && formatBetza(face.Gait) == chessPawn:
			face.Name = "pawn"
		}
		faces[pc.kind()] = face
	}
	return faces
}

// term names a piece in a message.
func (g *game) term(pc piece) words.Message {
	if name := g.faces[pc.kind()].Name; name != "" {
		return words.Term(name)
	}
	return words.Say("piece %s", string(pc.kind()))
}
