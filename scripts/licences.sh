#!/usr/bin/env bash
# Prints the licence of every library that is linked into the program on any platform.
set -euo pipefail
cd "$(dirname "$0")/.."
export LC_ALL=C

section() { printf '==== %s\n\n' "$1"; shift; cat "$@" | tr -d '\r\f'; printf '\n\n'; }

for os in linux windows darwin; do
	GOOS=$os CGO_ENABLED=1 go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}' .
done | sort -u | while read -r module dir; do
	file=$(find "$dir" -maxdepth 1 -type f \( -iname 'licen[sc]e*' -o -iname 'copying*' \) | sort | head -n 1)
	section "$module" "$file"
	case $module in
	fyne.io/fyne/v2) section "Fyne's typefaces" "$dir"/theme/font/LICENSE*.txt ;;
	github.com/go-gl/glfw/*) section "GLFW" "$dir/glfw/LICENSE.md" ;;
	golang.org/x/text) section "Go" "$file" ;;
	esac
done
section "Vollkorn" theme/font/OFL.txt
