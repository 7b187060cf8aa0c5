//go:build !ci && !linux

package sound

// hushDriver is needed only for ALSA.
func hushDriver() {}
