#!/bin/sh
# Runs the packages in dist/ away from the checkout, the Windows one under Wine: each must answer
# a command, open its window and save a move played in it. Pictures of the windows are left in dist/.
set -eu
cd "$(dirname "$0")/.."
root=$PWD
scripts/packages.sh window wine
version=$(sed -n 's/^[[:space:]]*Version *= *"\(.*\)".*/\1/p' FyneApp.toml)

away=$(mktemp -d)
started=
finish() {
	WINEPREFIX=$away/wine wineserver -k 2>/dev/null || true
	# shellcheck disable=SC2086 # $started is a list
	kill $started 2>/dev/null || true
	wait
	rm -rf "$away"
}
trap finish EXIT
trap 'exit 130' INT TERM

# Usage: await WHAT COMMAND...
await() {
	what=$1
	shift
	for _ in $(seq 300); do
		if "$@" >/dev/null 2>&1; then return; fi
		sleep 0.2
	done
	echo "try-packages.sh: gave up waiting for $what" >&2
	exit 1
}
window() { xdotool search --onlyvisible --name Marbles; }
no_window() { ! window; }

# Usage: try SYSTEM COMMAND...
try() {
	system=$1
	shift
	export MARBLES_DATA_DIR="data-$system"
	"$@" --version | grep "marbles $version"
	"$@" check --json - <solution.txt | grep '"result":"perfect"'
	"$@" &
	program=$!
	started="$program $started"
	await "the $system window" window
	sleep 3
	# Enter starts the centre game. The arrow shows the cursor on d2, and the spaces lift and place that marble.
	xdotool windowactivate --sync "$(window | head -n 1)" key Return sleep 3 key --delay 400 Down space space
	await "the move to be saved" grep -r d2-d4 "$MARBLES_DATA_DIR/games"
	sleep 1
	import -window root "$root/dist/tried-$system.png"
	xdotool key alt+F4
	await "the $system window to close" no_window
	wait "$program"
	echo "The $system package works."
}

tar -xJf "dist/marbles-$version-linux-$(go env GOARCH).tar.xz" -C "$away"
cp "dist/marbles-$version-windows-amd64.exe" "$away/marbles.exe"
cp game/solitaire/notation/testdata/plain.txt "$away/solution.txt"
cd "$away"

Xvfb -displayfd 3 -screen 0 1280x800x24 3>display 2>/dev/null &
started=$!
await Xvfb test -s display
DISPLAY=:$(cat display)
export DISPLAY MARBLES_WINE_PREFIX="$away/wine"
openbox >/dev/null 2>&1 &
started="$! $started"
await openbox xdotool get_num_desktops

try linux "$(find "$away/marbles" -type f -name marbles)"
try windows "$root/scripts/wine.sh" marbles.exe
