package solutions_test

import (
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"sakiyomi/ai/solutions"
	"sakiyomi/rules/rulestest"
)

// BenchmarkDobutsuBesideClausecker needs gentb, of clausecker/dobutsu, on the PATH. It compares
// CPU time and peak memory, so it must be the only thing that its process runs.
func BenchmarkDobutsuBesideClausecker(b *testing.B) {
	path, err := exec.LookPath("gentb")
	if err != nil {
		b.Skip(err)
	}
	for b.Loop() {
		if _, err := solutions.Solve(b.Context(), rulestest.Game(b, "dobutsu"), b.TempDir(), nil); err != nil {
			b.Fatal(err)
		}
	}
	var ours syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &ours); err != nil {
		b.Fatal(err)
	}
	cmd := exec.CommandContext(b.Context(), path, "-j", "1", filepath.Join(b.TempDir(), "dobutsu.tb"))
	if err := cmd.Run(); err != nil {
		b.Fatal(err)
	}
	peer := cmd.ProcessState.SysUsage().(*syscall.Rusage)
	seconds := func(r *syscall.Rusage) float64 { return time.Duration(r.Utime.Nano() + r.Stime.Nano()).Seconds() }
	b.ReportMetric(seconds(&ours)/float64(b.N), "CPU-s")
	b.ReportMetric(seconds(peer)/seconds(&ours)*float64(b.N), "×peer")
	b.ReportMetric(float64(ours.Maxrss>>10), "MB")
	b.ReportMetric(float64(peer.Maxrss>>10), "peer-MB")
}
