#!/bin/sh
# Tries the packages in dist/ (linux, windows or both) in a temporary folder, as a player would: each is
# installed, started from its menu entry, played and removed. Pictures of the windows are left in dist/.
set -eu
cd "$(dirname "$0")/.."
root=$PWD
[ $# -gt 0 ] || set -- linux windows
scripts/packages.sh window trial
version=$(scripts/version.sh)

fail() { echo "try-packages.sh: $*" >&2 && exit 1; }
# shellcheck source=scripts/linux/try.sh
. scripts/linux/try.sh
# shellcheck source=scripts/windows/try.sh
. scripts/windows/try.sh

away=$(mktemp -d)
started=
finish() {
	WINEPREFIX=$away/wine wineserver -k 2>/dev/null || true
	# shellcheck disable=SC2086 # $started is a list
	kill $started 2>/dev/null || true
	wait
	for system in "$away/debian" "$away/rpm/root"; do
		[ ! -d "$system" ] || as_root rm -rf --one-file-system "$system"
	done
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
	fail "gave up waiting for $what"
}
window() { xdotool search --onlyvisible --name '^Marbles'; }
no_window() { ! window; }

# Usage: answers PROGRAM...
answers() {
	"$@" --version | grep "marbles $version"
	"$@" check --json - <"$root/game/solitaire/notation/testdata/plain.txt" | grep -o '"result":"perfect"'
}

# Usage: keeps JUMP PROGRAM..., which succeeds if one of the program's games has that jump. They are left in exported/.
keeps() {
	jump=$1
	shift
	rm -rf exported
	"$@" export exported >/dev/null && grep -rq --include='*.marbles' "$jump" exported
}

# Usage: plays PICTURE KEYS JUMP PROGRAM..., in the window that has been started, which stays open.
plays() {
	picture=$1 keys=$2
	shift 2
	await "the window" window
	# shellcheck disable=SC2086 # $keys is a list
	xdotool sleep 6 windowactivate --sync "$(window | head -n 1)" key $keys
	await "the jump $1 to be saved" keeps "$@"
	sleep 1
	import -window root "$root/dist/tried-$picture.png"
}
# Enter starts the centre game. An arrow shows the cursor on a marble that can jump, and the spaces lift and place it.
first_move="Return sleep 4 key --delay 500 Down space space"
next_move="--delay 500 Down space space" second_jump=b3-d3

close_window() {
	xdotool windowactivate --sync "$(window | head -n 1)" key alt+F4
	await "the window to close" no_window
}

# Usage: none_left FOLDER...
none_left() { if find "$@" -xdev ! -type d -iname '*marbles*' | grep .; then fail "uninstalling left those"; fi; }

cd "$away"
Xvfb -displayfd 3 -screen 0 1280x800x24 -nolisten tcp 3>display 2>/dev/null &
started=$!
await Xvfb test -s display
DISPLAY=:$(cat display)
export DISPLAY MARBLES_WINE_PREFIX="$away/wine" LANG=en_US.UTF-8 LC_ALL='' LANGUAGE=''
unset MARBLES_DATA_DIR
openbox >/dev/null 2>&1 &
started="$! $started"
await openbox xdotool get_num_desktops

for system in "$@"; do
	case $system in
	linux) trials="tarball rpm deb" ;;
	windows) trials="exe setup" ;;
	*) fail "choose linux or windows, not $system" ;;
	esac
	for trial in $trials; do
		mkdir "$away/$trial" && cd "$away/$trial"
		"try_$trial"
		echo "The $trial works."
	done
done
