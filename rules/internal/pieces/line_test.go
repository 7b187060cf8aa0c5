package pieces_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"sakiyomi/rules/catalog"
	"sakiyomi/rules/internal/pieces"
	"sakiyomi/rules/rulestest"
	"sakiyomi/rules/testdata/cases"
)

func TestEqualDefinitionsHaveOneName(t *testing.T) {
	for _, c := range [][2]string{
		{" PIECES: Reach; P = cfFfmW\r\n START=ppp/111/PPP,", "hexapawn"},
		{"pieces:start=ｐｐｐ/3/PPP，P=mfWcfF，reach", "hexapawn"},
		{"pieces:drops=FREE,promote=Must,zone=1,try,lion=L,+C=fFW,C=fW,E=F,G=W,L=FW,start=gle/1c1/1C1/ELG", "dobutsu"},
		{"pieces:Z=BRW,start=za1/3/1AZ,A=fKsNmcD", "pieces:start=za1/3/1AZ,A=DfWfFsN,Z=Q"},
		{asMinishogi, "pieces:start=rbsgk/4p/5/P4/KGSBR,B=B,+B=BW,G=WfF,K=K,P=fW,+P=WfF,R=R,+R=RF,S=FfW,+S=WfF," +
			"king=K,pawn=P,zone=1,drops"},
	} {
		line, want := c[0], c[1]
		if got := rulestest.Game(t, line).Name(); got != want {
			t.Errorf("%q is named %s", line, got)
		}
	}
}

func TestABadDefinitionNamesTheOptionAndTheCause(t *testing.T) {
	const pawns, kings = "start=ppp/3/PPP,P=fW,", "start=k2/3/2K,K=K,"
	for options, want := range map[string]string{
		"":                             "start: a board is needed",
		"start=pp/2/PP,P=W":            "start: the board is 2×3",
		"start=p9/3/PPP,P=W":           "start: the board is 10×3",
		"start=ppp/4/PPP,P=W":          "start: rank b has 4 squares",
		"start=ppp/3/PPQ,P=W":          "start: the piece Q has no moves",
		"start=ppp/3/3,P=W":            "start: the game would be over",
		"start=k2/1K1/3,K=K,king=K":    "start: the player who is not to move is in check",
		pawns + "Q=":                   "Q: moves are needed",
		pawns + "Q=WX":                 `Q: "X" is no move`,
		pawns + "Q=Wf":                 `Q: "f" must come before`,
		pawns + "Q=sB":                 `Q: "sB" has no move`,
		pawns + "q=W":                  "q: a piece is named by one capital",
		pawns + "P=W":                  "P is given twice",
		pawns + "+P=W":                 "+P: nothing promotes without a zone",
		pawns + "+Q=W,zone=1":          "+Q: the piece Q has no moves",
		pawns + "zone=4":               "zone: the board has only 3",
		pawns + "zone=0":               "zone: a number of ranks",
		pawns + "promote=must":         "promote: nothing promotes",
		pawns + "promote":              "promote: write",
		pawns + "drops=all":            "drops: write",
		pawns + "reach=no":             "reach: this option takes no value",
		pawns + "try":                  "try: only a lion",
		pawns + "pawn=Q":               "pawn: the piece Q",
		pawns + "lion=P":               "lion: each side must start with exactly one P",
		pawns + "castling":             `unknown option "castling"`,
		kings + "king=K,lion=K":        "lion: a game cannot have both",
		kings + "king=K,pawn=K":        "pawn: a king or a lion",
		kings + "king=KK":              "king: a piece is named",
		strings.Repeat("reach,", 1000): "at most 4000 characters",
	} {
		if _, err := catalog.Find(pieces.Prefix + options); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.50s: got %v", options, err)
		}
	}
}

func FuzzDefinition(f *testing.F) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 20 {
		f.Add(cases.Pieces(rng, 9).Name())
	}
	f.Add(asShogi)
	f.Fuzz(func(t *testing.T, line string) {
		d, err := pieces.Parse(line)
		if err != nil {
			return
		}
		if draft, err := pieces.ParseDraft(line); err == nil && draft.WithStart(draft.Start()) != draft {
			t.Fatalf("%s changes with its own start", draft)
		}
		game, err := d.Game()
		if err != nil {
			return
		}
		if again, err := pieces.Parse(d.String()); err != nil || again != d {
			t.Fatalf("%s reads back as %s: %v", d, again, err)
		}
		if rulestest.Game(t, game.Name()).Name() != game.Name() || len(legal(game.Start())) == 0 {
			t.Fatalf("%s changes its name, or has no move", game.Name())
		}
	})
}

func FuzzPositionAndMove(f *testing.F) {
	f.Add(uint8(0), "l2/1C1/3/2L b Eg 7", "2b2a+")
	f.Add(uint8(2), "startpos", "P*3c")
	f.Fuzz(func(t *testing.T, index uint8, sfen, move string) {
		game := pieces.Named()[int(index)%len(pieces.Named())]
		s, err := game.ParsePosition(sfen)
		if err != nil {
			return
		}
		if m, err := s.ParseMove(move); err == nil {
			s.Play(m)
		}
		if again, err := game.ParsePosition(s.String()); err != nil || again.Hash() != s.Hash() {
			t.Fatalf("%v does not read back: %v", s, err)
		}
	})
}
