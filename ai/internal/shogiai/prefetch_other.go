//go:build !amd64

package shogiai

func prefetch(*bucket) {}
