package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var licenceFile = regexp.MustCompile(`^(LICEN[CS]E|COPYING|NOTICE)`)

type module struct {
	dir      string
	licences []string
}

// linkedModules finds, by their paths, the modules in the app on any of its systems.
func linkedModules() (map[string]module, error) {
	const columns = "{{with .Module}}{{.Path}}\t{{.Dir}}\t{{$.Dir}}{{end}}"
	modules := map[string]module{}
	for _, system := range []string{"linux", "windows", "darwin"} {
		env := []string{"GOOS=" + system, "GOARCH=amd64", "CGO_ENABLED=1"}
		packages, err := runGo(env, "list", "-deps", "-tags=", "-f", columns, ownModule)
		if err != nil {
			return nil, err
		}
		for line := range strings.SplitSeq(packages, "\n") {
			fields := strings.Split(line, "\t")
			path, moduleDir, packageDir := fields[0], fields[1], fields[2]
			found, err := licencesOver(packageDir, moduleDir)
			if err != nil {
				return nil, err
			}
			found = append(found, modules[path].licences...)
			slices.Sort(found)
			modules[path] = module{dir: moduleDir, licences: slices.Compact(found)}
		}
	}
	return modules, nil
}

// licencesOver lists the licence files from a package's folder up to its module's.
func licencesOver(dir, moduleDir string) (files []string, err error) {
	for ; strings.HasPrefix(dir, moduleDir); dir = filepath.Dir(dir) {
		entries, err := os.ReadDir(dir)
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			if licenceFile.MatchString(entry.Name()) {
				files = append(files, filepath.Join(dir, entry.Name()))
			}
		}
	}
	return files, nil
}

func runGo(env []string, args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Env = append(os.Environ(), env...)
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", args[0], err)
	}
	return strings.TrimSpace(string(out)), nil
}
