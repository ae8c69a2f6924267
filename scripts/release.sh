#!/bin/sh
# Readies dist/ for the release of a tag, such as v2.0.0: checks that every package is there, and writes
# SHA256SUMS and notes.md, which is the version's section of the changelog.
set -eu
cd "$(dirname "$0")/.."
fail() { echo "release.sh: $*" >&2 && exit 1; }
version=$(scripts/version.sh)
[ "${1:-}" = "v$version" ] || fail "FyneApp.toml says $version, so the tag must be v$version, not '${1:-}'"

notes=$(awk -v heading="## $version" '/^## / { inside = $0 == heading; next } inside' CHANGELOG.md)
[ -n "$notes" ] || fail "CHANGELOG.md has no section for $version"

set --
for kind in linux-amd64.deb linux-amd64.rpm linux-amd64.tar.xz windows-amd64-setup.exe windows-amd64.exe macos.dmg; do
	[ -s "dist/marbles-$version-$kind" ] || fail "dist/ lacks marbles-$version-$kind"
	set -- "$@" "marbles-$version-$kind"
done
(cd dist && sha256sum "$@" >SHA256SUMS)

# On a release's page, a link from the changelog must say which repository and tag it is in.
echo "$notes" | sed "s|](docs/|](${REPOSITORY_URL:?is the address of the repository}/blob/v$version/docs/|g" >dist/notes.md
