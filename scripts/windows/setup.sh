#!/bin/sh
# Wraps a program in the installer: scripts/windows/setup.sh VERSION PROGRAM.exe SETUP.exe, with whole paths.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
icon=$(mktemp)
trap 'rm -f "$icon"' EXIT
convert "$here/../../resources/icon.png" -define icon:auto-resize=256,48,32,16 "ico:$icon"
LC_ALL=C.UTF-8 makensis -WX -V2 -INPUTCHARSET UTF8 "-DVERSION=$1" "-DPROGRAM=$2" "-DSETUP=$3" "-DICON=$icon" "$here/setup.nsi"
