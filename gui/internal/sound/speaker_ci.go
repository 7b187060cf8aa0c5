//go:build ci

package sound

// Play is silent in a build without a window, which needs no sound library either.
func Play(Effect) {}
