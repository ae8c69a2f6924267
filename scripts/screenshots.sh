#!/bin/sh
# Retakes the manual's pictures by playing the program in a real window.
# The old ones go only once every picture that a page shows has been taken.
set -eu
cd "$(dirname "$0")/.."
taken=$(mktemp -d)
trap 'rm -rf "$taken"' EXIT
MARBLES_PICTURES=$taken go test -count 1 -tags window,long -run TestTakeTheManualsPicture ./ui/internal/window

shown=$(grep -rhoE --include='*.md' 'pictures/[a-z-]+\.jpg' README.md docs | sed 's|.*/||' | sort -u)
if [ "$shown" != "$(ls "$taken")" ]; then
	printf 'The pages show:\n%s\nThe tests took:\n%s\n' "$shown" "$(ls "$taken")" >&2
	exit 1
fi
rm -rf docs/pictures
mkdir docs/pictures
cp "$taken"/*.jpg docs/pictures
