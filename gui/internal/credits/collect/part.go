package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const (
	fyne = "fyne.io/fyne/v2"
	gl   = "github.com/go-gl/gl"
	glfw = "github.com/go-gl/glfw/v3.4/glfw"
)

// bundles are the fonts and the C code that modules carry under licences other than their own.
var bundles = []struct{ name, module, pattern, notice string }{
	{name: "Noto Sans CJK and Noto Serif CJK fonts", module: ownModule, pattern: "gui/internal/*/fonts/OFL.txt"},
	{
		name: "Noto Sans font", module: fyne, pattern: "theme/font/LICENSE.txt",
		notice: "Copyright 2015 Google Inc. All Rights Reserved.",
	},
	{name: "DejaVu Sans Mono font", module: fyne, pattern: "theme/font/LICENSE_DejaVu-Powerline.txt"},
	{name: "EmojiOne Color font", module: fyne, pattern: "theme/font/LICENSE_EmojiOneColor.txt"},
	{name: "Inter font", module: fyne, pattern: "theme/font/LICENSE_Inter.txt"},
	{name: "GLFW", module: glfw, pattern: "glfw/LICENSE.md"},
	{name: "Wayland protocols", module: glfw, pattern: "glfw/include/*-protocol-code.h"},
	{name: "Khronos platform header", module: gl, pattern: "v2.1/gl/KHR/khrplatform.h"},
}

// part is something inside the app, with the files that hold its licence.
type part struct {
	name   string
	files  []string
	notice string // the copyright, where the files leave it out
}

// licence joins the part's texts, each once.
func (p part) licence() (string, error) {
	if len(p.files) == 0 {
		return "", fmt.Errorf("%s has no licence file", p.name)
	}
	var texts []string
	if p.notice != "" {
		texts = append(texts, p.notice)
	}
	for _, file := range p.files {
		text, err := readLicence(file)
		if err != nil {
			return "", err
		}
		if !slices.Contains(texts, text) {
			texts = append(texts, text)
		}
	}
	return strings.Join(texts, "\n\n\n"), nil
}

var (
	copyrightComment = regexp.MustCompile(`(?s)/\*\n([ *]*Copyright.*?)\*/`)
	commentMargin    = regexp.MustCompile(`(?m)^ ?\*+ ?`)
	trailingSpace    = regexp.MustCompile(`(?m)[ \t\r]+$`)
)

// readLicence reads a licence file, or the licence at the top of a C header.
func readLicence(file string) (string, error) {
	data, err := os.ReadFile(file)
	if err != nil {
		return "", err
	}
	text := trailingSpace.ReplaceAllString(string(data), "")
	if filepath.Ext(file) == ".h" {
		comment := copyrightComment.FindStringSubmatch(text)
		if comment == nil {
			return "", fmt.Errorf("%s has no comment with its copyright", file)
		}
		text = commentMargin.ReplaceAllString(comment[1], "")
	}
	return strings.Trim(text, "\n "), nil
}
