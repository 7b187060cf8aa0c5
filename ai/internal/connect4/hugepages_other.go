//go:build !linux

package connect4

// adviseHugePages does nothing where huge pages need privileges.
func adviseHugePages([]bucket) {}
