#!/bin/sh
# Builds the disk image, for Apple silicon and Intel. scripts/package.sh runs it in a copy of the source.
set -eu
least=12.0 # as for Go 1.26 itself

for arch in arm64 amd64; do
	GOARCH=$arch CGO_ENABLED=1 CGO_CFLAGS="-O2 -mmacosx-version-min=$least" CGO_LDFLAGS=-mmacosx-version-min=$least \
		go build -tags release,migrated_fynedo -o "marbles-$arch" .
done
lipo -create -output marbles marbles-arm64 marbles-amd64
"$ROOT/scripts/tool.sh" fyne package --os darwin --exe marbles

# fyne package claims 10.11, whatever the program needs, and leaves the category unfinished.
plist=Marbles.app/Contents/Info.plist
sed "/<key>LSMinimumSystemVersion</{n;s|<string>.*</string>|<string>$least</string>|;}
s|public.app-category.<|public.app-category.board-games<|" $plist >Info.plist
mv Info.plist $plist
grep -A 1 LSMinimumSystemVersion $plist | grep "<string>$least</string>"

# Apple silicon calls a download damaged if its bundle has no signature at all.
codesign --force --sign - Marbles.app
codesign --verify --strict Marbles.app

mkdir image
mv Marbles.app image
ln -s /Applications image/Applications
hdiutil create -ov -volname Marbles -srcfolder image -fs HFS+ -format UDZO "$ROOT/dist/marbles-$VERSION-macos.dmg"
