//go:build !linux

package gui

// favourDrawing is needed only on Linux: other systems favour the foreground window themselves.
func favourDrawing() {}
