#!/bin/sh
# Builds the single .exe and its installer. scripts/package.sh runs it in a copy of the source.
set -eu
name=$ROOT/dist/marbles-$VERSION-windows-amd64

"$ROOT/scripts/tool.sh" fyne help >/dev/null # builds the tool, if need be, with this system's compiler

# fyne package sets C flags of its own, which would compile OpenGL's bindings all over again.
cat >go-with-usual-flags <<'SCRIPT'
#!/bin/sh
unset CGO_CFLAGS CGO_LDFLAGS
exec go "$@"
SCRIPT
chmod +x go-with-usual-flags
: >marbles.exe # or fyne builds it twice, the second time without GOFLAGS
GO=$PWD/go-with-usual-flags CC=x86_64-w64-mingw32-gcc GOARCH=amd64 "$ROOT/scripts/tool.sh" fyne package --tags release --os windows --exe marbles.exe
mv Marbles.exe "$name.exe"

"$ROOT/scripts/windows/setup.sh" "$VERSION" "$name.exe" "$name-setup.exe"
