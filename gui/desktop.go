//go:build !ci

package gui

const hasWindows = true
