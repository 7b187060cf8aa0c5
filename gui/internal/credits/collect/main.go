// Collect writes the licences of everything that is inside the app to the file that its argument names.
package main

import (
	"fmt"
	"log"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

const ownModule = "sakiyomi"

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: collect FILE")
	}
	if err := write(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

func write(file string) error {
	parts, err := appParts()
	if err != nil {
		return err
	}
	goRoot, err := runGo(nil, "env", "GOROOT")
	if err != nil {
		return err
	}
	parts = slices.Insert(parts, 1, part{name: "Go", files: []string{filepath.Join(goRoot, "LICENSE")}})
	var sections []string
	for _, p := range parts {
		licence, err := p.licence()
		if err != nil {
			return err
		}
		sections = append(sections, fmt.Sprintf("======== %s ========\n\n%s\n", p.name, licence))
	}
	return os.WriteFile(file, []byte(strings.Join(sections, "\n")), 0o644)
}

// appParts lists Sakiyomi, then what is bundled, then the other modules.
func appParts() ([]part, error) {
	modules, err := linkedModules()
	if err != nil {
		return nil, err
	}
	parts := []part{{name: "Sakiyomi", files: modules[ownModule].licences}}
	for _, b := range bundles {
		files, err := filepath.Glob(filepath.Join(modules[b.module].dir, b.pattern))
		if err != nil {
			return nil, err
		}
		parts = append(parts, part{name: b.name, files: files, notice: b.notice})
	}
	delete(modules, ownModule)
	for _, path := range slices.Sorted(maps.Keys(modules)) {
		parts = append(parts, part{name: path, files: modules[path].licences})
	}
	return parts, nil
}
