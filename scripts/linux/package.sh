#!/bin/sh
# Builds the tarball, the .deb and the .rpm. scripts/package.sh runs it in a copy of the source.
set -eu
here=$ROOT/scripts/linux
id=games.marbles.desktop
files=marbles/files

go build -tags release,migrated_fynedo -o $files/bin/marbles .
install -Dm644 "$here/entry.desktop" $files/share/applications/$id.desktop
install -Dm644 "$here/type.xml" $files/share/mime/packages/$id.xml
mkdir $files/share/metainfo
sed "s/@VERSION@/$VERSION/; s/@DATE@/$(date -u +%F)/" "$here/metainfo.xml" >$files/share/metainfo/$id.metainfo.xml
for side in 32 48 64 128 256; do
	icons=$files/share/icons/hicolor/${side}x$side/apps
	mkdir -p $icons
	convert resources/icon.png -resize ${side}x$side -strip PNG32:$icons/$id.png
done

ARCH=$(go env GOARCH)
install -m644 "$here/Makefile" marbles
tar -cJf "$ROOT/dist/marbles-$VERSION-linux-$ARCH.tar.xz" --owner=0 --group=0 marbles

# The least glibc depends on the system that builds.
GLIBC=$(objdump -p $files/bin/marbles | sed -n 's/.*GLIBC_\([0-9.]*\)$/\1/p' | sort -V | tail -n 1)
echo "It needs glibc $GLIBC or later."
export ARCH GLIBC
for kind in deb rpm; do
	"$ROOT/scripts/tool.sh" nfpm package --config "$here/nfpm.yaml" --packager $kind --target "$ROOT/dist/marbles-$VERSION-linux-$ARCH.$kind"
done
