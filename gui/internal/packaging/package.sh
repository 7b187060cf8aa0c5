#!/bin/sh
# Builds the Linux archive and the Windows zip into dist. Run it with "make package".
set -eu

fyne_tool=fyne.io/tools/cmd/fyne@v1.7.4
mingw_licences=/usr/share/doc/mingw-w64-common/copyright
export GOAMD64=v1
umask 022

if [ "$(uname)" != Linux ]; then
	echo "The packages are made on Linux; docs/install.md has the command for macOS." >&2
	exit 1
fi

# detail prints a value from FyneApp.toml.
detail() { sed -n "s/^ *$1 *= *\"\(.*\)\".*/\1/p" FyneApp.toml; }

name=$(detail Name)
id=$(detail ID)
version=$(detail Version)
icon=$(detail Icon)
dist=$PWD/dist
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'exit 1' HUP INT TERM

# start makes the folder for a system's package, and sets $folder to its name.
start() {
	folder=sakiyomi-$version-$1
	echo "Building $folder"
	mkdir "$work/$folder"
	cp gui/internal/credits/licences.txt "$work/$folder/LICENCES.txt"
}

# Fyne's own archive has no file types and no Japanese, and installs only to paths without spaces.
package_linux() {
	start "linux-$(go env GOARCH)"
	"$work/fyne" build --os linux --release -o "$work/$folder/sakiyomi"
	cp "$icon" "$work/$folder/icon.png"
	for template in gui/internal/packaging/linux/*; do
		sed "s/@NAME@/$name/g; s/@ID@/$id/g" "$template" >"$work/$folder/${template##*/}"
	done
	chmod +x "$work/$folder"/*.sh
	tar -C "$work" --owner=0 --group=0 --numeric-owner -czf "$dist/$folder.tar.gz" "$folder"
}

# Windows ignores case, so the console build cannot be sakiyomi.exe beside Sakiyomi.exe.
package_windows() {
	start windows-amd64
	GOARCH=amd64 CC=x86_64-w64-mingw32-gcc "$work/fyne" package --os windows --release
	mv "$name.exe" "$work/$folder"
	GOOS=windows GOARCH=amd64 CGO_ENABLED=0 go build -trimpath -tags ci -ldflags '-s -w' -o "$work/$folder/sakiyomi-cli.exe" .
	if [ -f "$mingw_licences" ]; then # the C compiler links its own runtime in
		cp "$mingw_licences" "$work/$folder/LICENCES-mingw-w64.txt"
	fi
	rm -f "$dist/$folder.zip"
	(cd "$work" && zip -qrX "$dist/$folder.zip" "$folder")
}

# Fyne's tool writes into the source and rewrites FyneApp.toml, so it gets a copy.
mkdir -p "$dist" "$work/source"
tar -c --exclude=./.git --exclude=./bin --exclude=./dist --exclude=./sakiyomi . | tar -x -C "$work/source"
cd "$work/source"
GOBIN=$work go install "$fyne_tool"
package_linux
package_windows
ls -lh "$dist"
