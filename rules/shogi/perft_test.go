package shogi_test

import (
	"fmt"
	"os"
	"strconv"
	"testing"

	"sakiyomi/rules"
	"sakiyomi/rules/rulestest"
	"sakiyomi/rules/shogi"
	"sakiyomi/rules/testdata/cases"
)

// position reads an SFEN of either game.
func position(t testing.TB, sfen string) rules.State {
	t.Helper()
	s, err := shogi.Standard().ParsePosition(sfen)
	if err == nil {
		return s
	}
	s, miniErr := shogi.Mini().ParsePosition(sfen)
	if miniErr != nil {
		t.Fatalf("%s: %v; %v", sfen, err, miniErr)
	}
	return s
}

func TestPerft(t *testing.T) {
	const quick = 5_000_000
	for i, row := range cases.Table(t, "testdata/perft.tsv") {
		depth, _ := strconv.Atoi(row[2])
		want, _ := strconv.ParseUint(row[3], 10, 64)
		t.Run(fmt.Sprint(i+1), func(t *testing.T) {
			if want > quick && os.Getenv("SAKIYOMI_LONG") == "" {
				t.Skipf("%d sequences are counted only where SAKIYOMI_LONG is set", want)
			}
			s, err := rulestest.Game(t, row[0]).ParsePosition(row[1])
			if err != nil {
				t.Fatal(err)
			}
			if got := rules.Perft(t.Context(), s, depth); got != want {
				t.Errorf("%s (%s) at depth %d: got %d, want %d", row[1], row[4], depth, got, want)
			}
		})
	}
}

func BenchmarkPerft(b *testing.B) {
	for _, c := range []struct {
		name, sfen string
		depth      int
	}{
		{"start", "startpos", 5},
		{"matsuri", "l6nl/5+P1gk/2np1S3/p1p4Pp/3P2Sp1/1PPb2P1P/P5GS1/R8/LN4bKL w RGgsn5p 1", 3},
	} {
		b.Run(c.name, func(b *testing.B) {
			s, total := position(b, c.sfen), uint64(0)
			for b.Loop() {
				total += rules.Perft(b.Context(), s, c.depth)
			}
			b.ReportMetric(float64(total)/b.Elapsed().Seconds()/1e6, "Mpositions/s")
		})
	}
}
