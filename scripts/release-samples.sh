#!/bin/sh
# Writes the data folders in game/store/testdata/releases afresh, and each shown.json, with the code of the
# release that they are named after. It needs those commits, so a shallow clone will not do.
set -eu
cd "$(dirname "$0")/.."
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'exit 130' INT TERM

# sample COMMIT PACKAGE runs that release's generator as a test of the package.
sample() {
	kept=game/store/testdata/releases/$1 tree=$work/$1 out=$work/$1-out
	mkdir -p "$tree/$2" "$out"
	git archive -o "$tree.tar" "$1"
	tar -xf "$tree.tar" -C "$tree"
	cp "$kept/write_test.go.txt" "$tree/$2/write_test.go"
	(cd "$tree" && TZ=America/Los_Angeles SAMPLE_DIR=$out go test -count=1 -run '^TestWriteSample$' "./$2")
	rm -rf "$kept/folder"
	mv "$out/folder" "$out/shown.json" "$kept"
}

sample 7ce8eb0 ui/internal/samples
sample d5c7fb5 ui/internal/solitaireui/daily

# The second release changed how card games are credited, so its league is the one to keep to.
first=game/store/testdata/releases/7ce8eb0
mkdir "$work/again"
cp -R "$first/folder" "$work/again"
(cd "$work/d5c7fb5" && SAMPLE_DIR=$work/again go test -count=1 -run '^TestShowEarlierSample$' ./ui/internal/solitaireui/daily)
mv "$work/again/shown.json" "$first/shown-by-d5c7fb5.json"
