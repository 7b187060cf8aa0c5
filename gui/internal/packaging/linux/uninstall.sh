#!/bin/sh
# Removes what install.sh installed. Saved games and settings stay.
set -eu

if [ $# -gt 0 ]; then
	echo "uninstall.sh takes no arguments: it removes @NAME@ from ~/.local." >&2
	exit 1
fi
bin=$HOME/.local/bin
data=${XDG_DATA_HOME:-$HOME/.local/share}

rm -f "$bin/sakiyomi" "$bin/sakiyomi-usi" \
	"$data/@ID@/uninstall.sh" "$data/@ID@/LICENCES.txt" \
	"$data/icons/hicolor/256x256/apps/@ID@.png" \
	"$data/mime/packages/@ID@.xml" \
	"$data/applications/@ID@.desktop"

# Each of these may be absent, and then there is nothing to tidy.
{
	rmdir "$data/@ID@" || true
	update-mime-database "$data/mime" || true
	update-desktop-database "$data/applications" || true
} 2>/dev/null

echo "@NAME@ is removed. Your games and settings were kept."
