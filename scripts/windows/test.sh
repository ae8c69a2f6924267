#!/bin/sh
# Runs go test with these arguments, building the tests as Windows programs and running them under Wine.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
"$here/../packages.sh" build wine

work=$(mktemp -d)
export MARBLES_WINE_PREFIX="$work/wine" WINEPREFIX="$work/wine"
trap 'wineserver -k 2>/dev/null || true; wineserver -w; rm -rf "$work"' EXIT
trap 'exit 130' INT TERM
# Wine's own programs are started now and kept, or they would hold a test's output open.
"$here/wine.sh" cmd /c exit </dev/null >/dev/null
wineserver -w
wineserver -p
"$here/wine.sh" wineboot </dev/null >/dev/null 2>&1

# Wine 8 lacks the call with which Go removes a test's folder, so the tests take Go's way for older systems.
cat >"$work/wine.go" <<'SOURCE'
package testing

import "internal/syscall/windows"

func init() { windows.TestDeleteatFallback = true }
SOURCE
printf '{"Replace": {"%s": "%s"}}' "$(go env GOROOT)/src/testing/wine.go" "$work/wine.go" >"$work/overlay.json"

GOOS=windows GOARCH=amd64 CGO_ENABLED=1 CC=x86_64-w64-mingw32-gcc go test -vet off -overlay "$work/overlay.json" -exec "'$here/wine.sh'" "$@"
