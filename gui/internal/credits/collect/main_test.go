package main

import (
	"strings"
	"testing"

	"sakiyomi/gui/internal/credits"
)

func TestEverythingInTheAppIsCredited(t *testing.T) {
	const remedy = "run go generate ./gui/internal/credits"
	credited := map[string]string{}
	for _, credit := range credits.All() {
		credited[credit.Name] = credit.Licence
	}
	// Go's text is not compared, because some distributions of Go leave its file out.
	if !strings.Contains(credited["Go"], "The Go Authors") {
		t.Errorf("Go's licence is missing; %s", remedy)
	}
	delete(credited, "Go")

	parts, err := appParts()
	if err != nil {
		t.Fatal(err)
	}
	for _, p := range parts {
		want, err := p.licence()
		if err != nil {
			t.Fatal(err)
		}
		if credited[p.name] != want {
			t.Errorf("the licence of %s is missing or out of date; %s", p.name, remedy)
		}
		delete(credited, p.name)
	}
	for name := range credited {
		t.Errorf("%s is no longer in the app; %s", name, remedy)
	}
}
