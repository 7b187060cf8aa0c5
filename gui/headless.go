//go:build ci

package gui

// The ci tag gives Fyne a driver that draws nowhere, so that a build needs no X11 or GL.
const hasWindows = false
