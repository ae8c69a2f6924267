#!/bin/sh
# Runs a Windows program under Wine: scripts/windows/wine.sh PROGRAM.exe [ARGUMENT...]
#
# The Wine prefix is a temporary folder. Making one is slow, so several runs can share one: set
# MARBLES_WINE_PREFIX to a folder, which is then yours to remove.
set -eu
[ $# -gt 0 ] || { echo "usage: $0 PROGRAM.exe [ARGUMENT...]" >&2 && exit 2; }
"$(dirname "$0")/../packages.sh" wine >&2 </dev/null

if [ -n "${MARBLES_WINE_PREFIX:-}" ]; then
	mkdir -p "$MARBLES_WINE_PREFIX"
	WINEPREFIX=$(cd "$MARBLES_WINE_PREFIX" && pwd)
else
	WINEPREFIX=$(mktemp -d)
	trap 'wineserver -k 2>/dev/null || true; wineserver -w; rm -rf "$WINEPREFIX"' EXIT
	trap 'exit 130' INT TERM
fi
# The overrides stop Wine offering to download .NET and a browser, adding menu entries, and holding a crashed program in its debugger.
export WINEPREFIX WINEDEBUG="${WINEDEBUG:--all}" WINEDLLOVERRIDES="mscoree=;mshtml=;winemenubuilder.exe=;winedbg.exe="

# Go needs Windows 10, and its bcryptprimitives.dll. Wine 8 plays Windows 7 unless told, and lacks the library.
dll=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
[ -e "$dll" ] || { wine wineboot --init && wine winecfg -v win10; } >"$WINEPREFIX/wineboot.log" 2>&1 </dev/null ||
	{ cat "$WINEPREFIX/wineboot.log" >&2 && exit 1; }
[ -e "$dll" ] || x86_64-w64-mingw32-gcc -shared -o "$dll" -x c - -ladvapi32 <<'SOURCE'
#include <windows.h>
BOOLEAN NTAPI SystemFunction036(PVOID, ULONG);
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T size) { return SystemFunction036(data, size); }
SOURCE

wine "$@"
