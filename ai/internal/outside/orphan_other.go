//go:build unix && !linux

package outside

import "syscall"

// dieWithParent has no means here. An orphan sees its input close, at which engines quit.
func dieWithParent(*syscall.SysProcAttr) {}
