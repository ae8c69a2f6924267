#!/bin/sh
# Builds packages into dist/, for the systems named (linux, windows, macos) or all that this one can.
set -eu
cd "$(dirname "$0")/.."
case $(go env GOHOSTOS) in
linux) possible="linux windows" ;;
darwin) possible=macos ;;
*) echo "package.sh: packages are built on Linux, for Linux and Windows, and on macOS" >&2 && exit 2 ;;
esac
systems=${*:-$possible}
for system in $systems; do
	case " $possible " in
	*" $system "*) ;;
	*) echo "package.sh: this system can package for $possible, not for $system" >&2 && exit 2 ;;
	esac
done
scripts/packages.sh build package

ROOT=$PWD VERSION=$(scripts/version.sh)
export ROOT VERSION GOFLAGS="-ldflags=-s -buildvcs=false"
umask 022
work=$ROOT/.cache/package
trap 'rm -rf "$work"' EXIT
for system in $systems; do
	echo "Packaging for $system"
	# fyne package writes beside the source and rewrites FyneApp.toml, so each system gets a copy.
	rm -rf "$work"
	mkdir -p "$work" dist
	cp -R ./*.go go.mod go.sum FyneApp.toml game resources theme ui "$work"
	(cd "$work" && "$ROOT/scripts/$system/package.sh")
done
ls -1 dist/marbles-"$VERSION"-*
