#!/bin/sh
# Runs the pinned version of a Go tool, building it into .cache/ first if it is not on the PATH.
set -eu

name=$1
shift
case $name in
golangci-lint) module=github.com/golangci/golangci-lint/v2 version=v2.15.0 ;;
fyne) module=fyne.io/tools version=v1.7.4 ;;
nfpm) module=github.com/goreleaser/nfpm/v2 version=v2.48.0 ;;
actionlint) module=github.com/rhysd/actionlint version=v1.7.12 ;;
*) echo "tool.sh: no tool $name" >&2 && exit 2 ;;
esac

if found=$(command -v "$name") && go version -m "$found" 2>/dev/null | grep -q "mod.$module.${version}[[:space:]]"; then
	exec "$found" "$@"
fi

dir=$(cd "$(dirname "$0")/.." && pwd)/.cache/$name-$version
if [ ! -x "$dir/$name$(go env GOEXE)" ]; then
	echo "Building $name $version into $dir" >&2
	GOBIN=$dir go install "$module/cmd/$name@$version"
fi
exec "$dir/$name" "$@"
