#!/bin/sh
# Installs @NAME@ for this user. It needs no root.
set -eu

if [ $# -gt 0 ]; then
	echo "install.sh takes no arguments: it installs @NAME@ under ~/.local." >&2
	exit 1
fi
bin=$HOME/.local/bin
data=${XDG_DATA_HOME:-$HOME/.local/share}
CDPATH='' cd -- "$(dirname -- "$0")"

# exec_line prints the desktop entry's command, escaped as the Desktop Entry Specification asks.
# xdg-utils misread quotes, so only a path that needs them gets them.
exec_line() {
	case $1 in
	*[!A-Za-z0-9/._-]*) printf 'Exec=env SAKIYOMI_DESKTOP=1 "%s" %%f\n' "$(printf %s "$1" | sed 's/["`$\\]/\\&/g; s/\\/\\\\/g; s/%/%%/g')" ;;
	*) printf 'Exec=env SAKIYOMI_DESKTOP=1 %s %%f\n' "$1" ;;
	esac
}

install -D sakiyomi "$bin/sakiyomi"
ln -sf sakiyomi "$bin/sakiyomi-usi"
install -D uninstall.sh "$data/@ID@/uninstall.sh"
install -D -m 644 LICENCES.txt "$data/@ID@/LICENCES.txt"
install -D -m 644 icon.png "$data/icons/hicolor/256x256/apps/@ID@.png"
install -D -m 644 file-types.xml "$data/mime/packages/@ID@.xml"
mkdir -p "$data/applications"
{
	grep -v '^Exec=' sakiyomi.desktop
	exec_line "$bin/sakiyomi"
} >"$data/applications/@ID@.desktop"

touch "$data/icons/hicolor" # marks a cache of icons as out of date
if ! { update-mime-database "$data/mime" && update-desktop-database "$data/applications"; } 2>/dev/null; then
	echo "To open records by a double-click, install shared-mime-info and desktop-file-utils, and run this again."
fi

echo "@NAME@ is in the applications menu, and at $bin/sakiyomi"
case :$PATH: in
*:"$bin":*) ;;
*) echo "To run its commands by name, add $bin to PATH." ;;
esac
echo "To remove it, run $data/@ID@/uninstall.sh"
