#!/bin/sh
# Wraps a program in the installer: scripts/windows/setup.sh VERSION PROGRAM.exe SETUP.exe, with whole paths.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
icon=$here/../../resources/icon.png
art=$(mktemp -d)
trap 'rm -rf "$art"' EXIT
convert "$icon" -define icon:auto-resize=256,48,32,16 "$art/icon.ico"
# The pages' picture, at twice its size for sharp screens: the icon on the table's felt.
convert -size 328x628 'gradient:#1f5a3c-#123a27' "$icon" -gravity center -geometry +0-90 -composite -alpha off -type TrueColor "BMP3:$art/side.bmp"
LC_ALL=C.UTF-8 makensis -WX -V2 -INPUTCHARSET UTF8 "-DVERSION=$1" "-DPROGRAM=$2" "-DSETUP=$3" "-DART=$art" "$here/setup.nsi"
