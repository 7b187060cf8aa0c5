package exact

import (
	"bytes"
	"context"
	"encoding/hex"
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"sakiyomi/ai"
	"sakiyomi/history"
	"sakiyomi/rules"
	"sakiyomi/rules/catalog"
	"sakiyomi/rules/rulestest"
)

const (
	animals = ",L=K,G=W,E=F,C=fW,+C=WfF,lion=L,zone=1,promote=must,drops=free"
	// oneChick is Dobutsu with only the lions and a chick.
	oneChick = "pieces:start=1l1/1c1/3/1L1,try" + animals
)

func indexOf(t testing.TB, name string) (rules.Game, rules.Index) {
	game := rulestest.Game(t, name)
	return game, game.(rules.Indexer).Index()
}

func buildDense(t testing.TB, index rules.Index) *Table {
	t.Helper()
	table, err := BuildDense(t.Context(), index, ai.Limits{Memory: solveMemory, Threads: 2}, func(uint64, float64) {})
	if err != nil {
		t.Fatal(err)
	}
	return table
}

// compareWithListing checks every position that can arise against the other solver, which knows only forward moves.
func compareWithListing(t *testing.T, name string) {
	game, index := indexOf(t, name)
	s := game.Start().(State)
	got, want := buildDense(t, index), build(t, s).store.(*listing)
	for i := range want.keys.size {
		s.Load(*want.keys.at(i))
		if v, ok := got.valueOf(s); !ok || v != *want.values.at(i) {
			t.Fatalf("%s: a move to %s is %s (%t), want %s", name, s, v.ofMove(), ok, want.values.at(i).ofMove())
		}
	}
	t.Logf("%s: %d entries, %d listed", name, index.Size(), want.keys.size)
}

func TestDenseAgainstListing(t *testing.T) {
	for _, name := range []string{
		oneChick, "pieces:start=l2/3/G1L" + animals, "hexapawn",
		"pieces:start=k2/3/3/1PK,K=K,P=fW,+P=WfF,king=K,pawn=P,zone=2,drops",
		"pieces:start=1k1/3/K1R,K=K,R=R,king=K", "pieces:start=l2/p2/3/1NL,L=W,+L=K,N=N,P=mfWcfF,lion=L,reach,zone=2",
		"tictactoe", "morris", "row:w=3,h=3,k=3,misere", "row:w=3,h=3,k=3,keep=3,blocked=a1",
		"row:w=3,h=3,k=3,wrap,lose=2",
	} {
		compareWithListing(t, name)
	}
}

// randomPieces returns a line with two royal pieces or none, and two or three others, which may make no game.
func randomPieces(rng *rand.Rand) string {
	pick := func(choices ...string) string { return choices[rng.IntN(len(choices))] }
	gait := func() string {
		return pick("fW", "W", "F", "fN", "N", "R", "B", "fR", "mfWcfF", "FfW", "D", "mRcF", "mWcB", "fsW", "bWfF")
	}
	cols, rows := 3+rng.IntN(2), 3+rng.IntN(2)
	goal := pick(",king=K", ",king=K", ",lion=K", ",lion=K,try", "")
	set := pick("Pp", "PP", "Pg", "Gp", "P")
	if goal == "" {
		set += pick("g", "Pp")
	} else {
		set += "Kk"
	}
	cells := []byte(set + strings.Repeat("1", cols*rows-len(set)))
	rng.Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
	var ranks []string
	for rank := range slices.Chunk(cells, cols) {
		ranks = append(ranks, strings.NewReplacer("1111", "4", "111", "3", "11", "2").Replace(string(rank)))
	}
	line := "pieces:start=" + strings.Join(ranks, "/") + ",P=" + pick("fW", gait()) + ",G=" + gait()
	if goal != "" {
		line += ",K=" + pick("K", "K", "W", gait()) + pick("", "", "", ",+K="+gait())
	}
	return line + goal + pick("", ",+P="+gait()) + pick(",zone=1", ",zone=2") + pick("", ",promote=must") +
		pick("", ",drops", ",drops=free") + pick("", ",pawn=P") + pick("", "", ",reach")
}

func randomRow(rng *rand.Rand) string {
	pick := func(choices ...string) string { return choices[rng.IntN(len(choices))] }
	return "row:" + pick("w=3,h=3,k=3", "w=4,h=3,k=3", "w=3,h=4,k=3") +
		pick("", ",keep=3", ",stones=3", ",stones=4,move=side", ",stones=3,move=any", ",stones=3,move=along") +
		pick("", "", ",misere", ",lose=2") + pick("", "", ",wrap") + pick("", ",exact") +
		pick("", ",blocked=b2", ",blocked=a1+c3")
}

func TestDenseAgainstListingInRandomGames(t *testing.T) {
	if os.Getenv("SAKIYOMI_LONG") == "" {
		t.Skip("set SAKIYOMI_LONG=1")
	}
	rng := rand.New(rand.NewPCG(19, 78))
	for games := 0; games < 330; {
		name := randomPieces(rng)
		if games%11 == 0 {
			name = randomRow(rng)
		}
		if _, err := catalog.Find(name); err == nil {
			compareWithListing(t, name)
			games++
		}
	}
}

// A ladder is an index in which each entry has one move, to the entry before.
type ladder struct{ rules.Index }

const rungs = 700

func (ladder) Size() int                      { return rungs }
func (l ladder) NewReader() rules.IndexReader { return l }

func (ladder) Entry(n int) rules.Entry {
	if n == 0 {
		return rules.Entry{Status: rules.SecondWins}
	}
	return rules.Entry{Moves: 1}
}

func (ladder) AppendSources(buf []int, n int) []int {
	if n == rungs-1 {
		return buf
	}
	return append(buf, n+1)
}

func TestMoreValuesThanAByteHolds(t *testing.T) {
	d := buildDense(t, ladder{}).store.(*dense)
	for n := range rungs {
		if v := d.valueAt(n); v.plies() != n || v.lost() != (n%2 == 0) {
			t.Fatalf("a move to entry %d is %s", n, v.ofMove())
		}
	}
	if _, err := BuildDense(t.Context(), ladder{}, ai.Limits{Memory: rungs}, nil); !errors.Is(err, ai.ErrTooLarge) {
		t.Errorf("with a byte for each entry: %v", err)
	}
}

// TestDenseWithAPast plays games that often go back and forth.
func TestDenseWithAPast(t *testing.T) {
	game, index := indexOf(t, oneChick)
	table, listed, rng := buildDense(t, index), build(t, game.Start().(State)), rand.New(rand.NewPCG(1, 1))
	same := func(a, b ai.Evaluation) bool { return a.Value == b.Value && slices.Equal(a.Line, b.Line) }
	changed := 0
	for range 6 {
		for pos := history.NewPosition(game.Start()); len(pos.Legal()) > 0 && len(pos.Moves()) < 30; {
			got, want := report(t, table, pos).Moves, report(t, listed, pos).Moves
			if !table.Has(pos.State().(State)) || !slices.EqualFunc(got, want, same) {
				t.Fatalf("after %v: got %v, want %v", pos.Moves(), got, want)
			}
			if !slices.EqualFunc(got, report(t, table, history.NewPosition(pos.State())).Moves, same) {
				changed++
			}
			got = slices.DeleteFunc(got, func(e ai.Evaluation) bool { return e.Value.Plies > 0 && e.Value.Plies < 3 })
			if len(got) == 0 {
				break
			}
			pos.Play(got[rng.IntN(len(got))].Move)
		}
	}
	if changed == 0 {
		t.Error("no past changed a value, so this tested nothing")
	}
}

func TestDenseLacksOtherPieces(t *testing.T) {
	game, index := indexOf(t, oneChick)
	table := buildDense(t, index)
	for _, text := range []string{"1l1/3/3/1L1 b - 1", "3/1l1/1L1/3 b - 1"} {
		s, err := game.ParsePosition(text)
		if err != nil || table.Has(s.(State)) {
			t.Errorf("%s, without the chick, is in the table: %v", text, err)
		}
	}
}

func TestDenseFile(t *testing.T) {
	// If an index changes so that these do, raise denseVersion.
	for name, sum := range map[string]string{oneChick: "0574b634", "vanishing": "3d09c9a7", "morris": "a7fd6865"} {
		game, index := indexOf(t, name)
		path, table := filepath.Join(t.TempDir(), "table"), buildDense(t, index)
		if err := table.Save(t.Context(), path, game); err != nil {
			t.Fatal(err)
		}
		loaded, err := Load(t.Context(), path, game)
		good, _ := os.ReadFile(path)
		if err != nil || !Saved(path, game) || hex.EncodeToString(good[len(good)-4:]) != sum ||
			!reflect.DeepEqual(loaded.store.(*dense).codes, table.store.(*dense).codes) {
			t.Errorf("%s ends in %x, and reads back with %v", name, good[len(good)-4:], err)
			continue
		}
		bad := [][]byte{good[:len(good)-1], good[:len(good)/2], good[:len(denseSignature(game))], append(good, 0)}
		for _, at := range []int{0, 7, 8, 9, 10, 11, 14, len(good) / 2} {
			bad = append(bad, slices.Clone(good))
			bad[len(bad)-1][len(denseSignature(game))+at] ^= 2
		}
		for i, data := range bad {
			_, err := readDense(t.Context(), bytes.NewReader(data), int64(len(data)), game)
			if !errors.Is(err, errDamaged) {
				t.Errorf("%s with damage %d: %v", name, i, err)
			}
		}
	}
}

func FuzzReadDense(f *testing.F) {
	game, index := indexOf(f, "tictactoe")
	var good bytes.Buffer
	if err := buildDense(f, index).write(f.Context(), &good, game); err != nil {
		f.Fatal(err)
	}
	f.Add(good.Bytes())
	f.Fuzz(func(t *testing.T, data []byte) {
		_, err := readDense(t.Context(), bytes.NewReader(data), int64(len(data)), game)
		if (err == nil) != bytes.Equal(data, good.Bytes()) {
			t.Errorf("got %v", err)
		}
	})
}

func TestDenseStopsAtOnce(t *testing.T) {
	game := rulestest.Game(t, "row:w=5,h=4,k=3,keep=3")
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var fractions []float64
	start := history.NewPosition(game.Start())
	_, err := NewOracle(game, "", Asked).Build(ctx, start, func(_ uint64, fraction float64) {
		fractions = append(fractions, fraction)
		cancel()
	})
	if !errors.Is(err, context.Canceled) || len(fractions) != 1 || fractions[0] <= 0 || fractions[0] >= 1 {
		t.Errorf("got %v after %v", err, fractions)
	}
}

func BenchmarkDense(b *testing.B) {
	for _, name := range []string{
		"pieces:start=gl1/1c1/1C1/ELG,try" + animals,
		"row:w=4,h=4,k=3,keep=3", "row:w=4,h=4,k=4", "row:w=4,h=4,k=4,stones=5",
	} {
		b.Run(name, func(b *testing.B) {
			_, index := indexOf(b, name)
			for b.Loop() {
				buildDense(b, index)
			}
			b.ReportMetric(float64(index.Size()), "entries")
		})
	}
}
