package pieces_test

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"sakiyomi/rules"
	"sakiyomi/rules/rulestest"
	"sakiyomi/rules/shogi"
	"sakiyomi/rules/testdata/cases"
)

const (
	generals = ",K=K,G=WfF,S=FfW,+S=WfF,P=fW,+P=WfF,B=B,+B=BW,R=R,+R=RF,king=K,pawn=P,drops"
	asShogi  = "pieces:start=lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL,N=fN,+N=WfF,L=fR,+L=WfF,zone=3" +
		generals
	asMinishogi = "pieces:start=rbsgk/4p/5/P4/KGSBR,zone=1" + generals
)

func position(t *testing.T, game, sfen string) rules.State {
	t.Helper()
	s, err := rulestest.Game(t, game).ParsePosition(sfen)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func legal(s rules.State) (texts []string) {
	for _, m := range s.AppendMoves(nil) {
		texts = append(texts, s.FormatMove(m))
	}
	slices.Sort(texts)
	return texts
}

func play(t *testing.T, s rules.State, text string) {
	t.Helper()
	m, err := s.ParseMove(text)
	if err != nil {
		t.Fatalf("%v: %s: %v", s, text, err)
	}
	s.Play(m)
}

func TestPerft(t *testing.T) {
	for _, c := range cases.Table(t, "testdata/perft.tsv") {
		depth, _ := strconv.Atoi(c[2])
		if got := rules.Perft(t.Context(), rulestest.State(t, c[0], c[1]), depth); strconv.FormatUint(got, 10) != c[3] {
			t.Errorf("%v: got %d", c, got)
		}
	}
}

func TestGamesEndAsTheirOptionsSay(t *testing.T) {
	for _, c := range cases.Table(t, "testdata/status.tsv") {
		s := rulestest.State(t, c[0], "")
		seen := map[uint64]int{s.Hash(): 1}
		for _, text := range s.Game().SplitMoves(c[1]) {
			play(t, s, text)
			seen[s.Hash()]++
		}
		status := s.Outcome().Status
		if repetition := s.Game().Repetition(); seen[s.Hash()] == repetition.Limit {
			status = repetition.Status
		}
		if status.String() != c[2] {
			t.Errorf("%v: got %v", c, status)
		}
	}
}

func TestShogiAsALineAgreesWithShogi(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for line, real := range map[string]rules.Game{asShogi: shogi.Standard(), asMinishogi: shogi.Mini()} {
		game := rulestest.Game(t, line)
		for range cases.Times(6) {
			ours, theirs := game.Start(), real.Start()
			for range 200 {
				moves := legal(theirs)
				if !slices.Equal(legal(ours), moves) || ours.Outcome() != theirs.Outcome() {
					t.Fatalf("%v: got %v, want %v", theirs, legal(ours), moves)
				}
				if len(moves) == 0 {
					break
				}
				text := moves[rng.IntN(len(moves))]
				play(t, ours, text)
				play(t, theirs, text)
			}
		}
	}
}

// Reading a move judges it by playing it, where the generator works out checks and pins beforehand.
func TestInRandomGamesTheMovesThatAreReadAreThoseGenerated(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range cases.Times(40) {
		s := cases.Pieces(rng, 5).Start()
		for range 25 {
			if read := readable(s); !slices.Equal(read, legal(s)) {
				t.Fatalf("%s: %v: read %v, generated %v", s.Game().Name(), s, read, legal(s))
			}
			moves := s.AppendMoves(nil)
			if len(moves) == 0 {
				break
			}
			s.Play(moves[rng.IntN(len(moves))])
		}
	}
}

func readable(s rules.State) (texts []string) {
	scene := s.Scene()
	var origins []string
	for _, p := range scene.Pieces {
		if p.Side == s.ToMove() {
			origins = append(origins, scene.ColLabels[p.Cell.Col]+scene.RowLabels[p.Cell.Row])
		}
	}
	for _, held := range scene.Hands[s.ToMove()] {
		origins = append(origins, string(held.Kind)+"*")
	}
	for _, from := range origins {
		for i := range 2 * scene.Cols * scene.Rows {
			text := from + scene.ColLabels[i/2%scene.Cols] + scene.RowLabels[i/2/scene.Cols] + "+"[:i%2]
			if _, err := s.ParseMove(text); err == nil {
				texts = append(texts, text)
			}
		}
	}
	slices.Sort(texts)
	return texts
}

func TestGoals(t *testing.T) {
	for _, c := range []struct{ game, sfen, moves, want string }{
		{"dobutsu", "2l/L2/3/3 b -", "3b3a", "first_wins far_rank"},
		{"dobutsu", "1g1/L2/2l/3 b -", "3b3a", "ongoing "},
		{"dobutsu", "1g1/L2/2l/3 b -", "3b3a 2a3a", "second_wins lion_captured"},
		{"dobutsu", "1g1/L2/2l/3 b -", "3b3a 1c1d", "first_wins far_rank"},
		{"hexapawn", "p2/3/P2 b -", "3c3b", "first_wins no_legal_move"},
		{"gorogoro", "2k2/5/2G2/5/5/K4 b G", "G*3b", "first_wins checkmate"},
	} {
		s := position(t, c.game, c.sfen)
		for text := range strings.FieldsSeq(c.moves) {
			play(t, s, text)
		}
		if o := s.Outcome(); o.Status.String()+" "+string(o.Reason) != c.want {
			t.Errorf("%v: got %v", c, o)
		}
	}
}

func TestBadMovesNameTheirRule(t *testing.T) {
	for _, c := range [][4]string{
		{"dobutsu", "l2/1C1/3/2L b -", "2b2a", "the chick must promote: write 2b2a+"},
		{"dobutsu", "startpos", "1d2c", "own chick"},
		{"dobutsu", "startpos", "4d4c", "not on the board"},
		{"dobutsu", "startpos", "E*1c", "no elephant in hand"},
		{"hexapawn", "startpos", "2c1b", "the pawn cannot move that way"},
		{"hexapawn", "startpos", "P*1b", "not dropped in this game"},
		{"judkins", "startpos", "1f1a", "in the way"},
		{"gorogoro", "k4/2G2/1G3/5/5/K4 b P", "P*5b", "pawn-drop mate"},
		{"gorogoro", "k4/5/5/5/4P/K4 b P", "P*1c", "two pawns"},
		{"gorogoro", "k4/5/5/5/5/K4 b P", "P*1a", "never move"},
	} {
		if _, err := position(t, c[0], c[1]).ParseMove(c[2]); err == nil || !strings.Contains(err.Error(), c[3]) {
			t.Errorf("%v: got %v", c, err)
		}
	}
}

func TestImpossiblePositionsAreRefused(t *testing.T) {
	for _, c := range [][3]string{
		{"dobutsu", "l2/3/3/2L b 3C", "chick ×2"},
		{"dobutsu", "3/3/3/2L b -", "Gote has no lion"},
		{"dobutsu", "l2/3/3/1LL b -", "more than one lion"},
		{"dobutsu", "l2/3/3/2L b L", "a hand can hold"},
		{"dobutsu", "l2/3/3/+E1L b -", "not a piece"},
		{"hexapawn", "P2/p2/3 b -", "reached the far rank"},
		{"gorogoro", "k4/G4/5/5/5/K4 b -", "not to move is in check"},
	} {
		if _, err := rulestest.Game(t, c[0]).ParsePosition(c[1]); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%v: got %v", c, err)
		}
	}
}

func TestOnlyAPositionWithTooManyMovesIsStopped(t *testing.T) {
	const line = "pieces:start=abcdefghz/9/9/9/9/9/9/9/ABCDEFGHZ,A=W,B=W,C=W,D=W,E=W,F=W,G=W,H=W,Z=W,drops"
	if _, err := rulestest.Game(t, line).ParsePosition("8z/9/9/9/9/9/9/9/8Z b ABCDEFGH"); err == nil {
		t.Error("a position with 634 moves is read")
	}
	s := position(t, line, "8z/9/9/9/9/9/9/9/8Z w ABCDEFGH")
	if play(t, s, "1a1b"); s.Outcome().Reason != rules.TooManyMoves || len(legal(s)) > 0 {
		t.Errorf("got %v with %d moves", s.Outcome(), len(legal(s)))
	}
}

func TestOnlyAKingIsEverInCheck(t *testing.T) {
	for game, want := range map[string]bool{"dobutsu": false, "hexapawn": false, "judkins": true} {
		s := rulestest.State(t, game, "").Clone()
		if _, checks := s.(rules.Checker); checks != want || rules.PunishesChecks(s) {
			t.Errorf("%s has checks: %t", game, checks)
		}
	}
}

func TestPiecesAreValuedInShogisOrder(t *testing.T) {
	last := 0
	for _, hand := range []string{"P", "N", "L", "S", "G", "B", "R"} {
		lead := position(t, asShogi, "4k4/9/9/9/9/9/9/9/4K4 b "+hand).(rules.Evaluator).Evaluate()
		if t.Log(hand, lead); lead <= last {
			t.Errorf("%s is worth %d, after %d", hand, lead, last)
		}
		last = lead
	}
}

func TestKeysTellPositionsApartAndTheCensusBoundsThem(t *testing.T) {
	for _, game := range []string{"hexapawn", "pieces:start=l2/3/C1L,L=W,C=fW,+C=F,lion=L,zone=1,drops=free"} {
		s, keys := rulestest.State(t, game, ""), map[uint64]uint64{}
		var visit func()
		visit = func() {
			key := s.(rules.Enumerable).Key()
			if hash, seen := keys[key]; seen {
				if hash != s.Hash() {
					t.Fatalf("%v shares its key", s)
				}
				return
			}
			keys[key] = s.Hash()
			for _, m := range s.AppendMoves(nil) {
				undo := s.Play(m)
				visit()
				s.Undo(m, undo)
			}
		}
		if visit(); float64(len(keys)) > s.(rules.Enumerable).Census() {
			t.Errorf("%s has %d positions, and a census of %g", game, len(keys), s.(rules.Enumerable).Census())
		}
	}
}
