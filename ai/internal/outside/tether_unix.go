//go:build unix

package outside

import (
	"os/exec"
	"syscall"
)

// startTethered starts a program in a process group of its own, which Ctrl-C
// does not reach. Sweep kills whatever is left in the group.
func startTethered(cmd *exec.Cmd) (sweep func(), err error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	dieWithParent(cmd.SysProcAttr)
	killGroup := func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
	cmd.Cancel = killGroup
	return func() { _ = killGroup() }, cmd.Start()
}
