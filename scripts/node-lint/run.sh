#!/bin/sh
# Checks the manual's links with remark, and the phones' script with tsc and ESLint, installing the pinned tools into .cache/ first.
# There they are out of the way of Go, which would look for packages in a node_modules here.
set -eu
cd "$(dirname "$0")"
root=$(cd ../.. && pwd)
tools=$root/.cache/node-lint

if ! cmp -s package-lock.json "$tools/installed"; then
	echo "Installing remark, tsc and ESLint into $tools" >&2
	mkdir -p "$tools"
	cp package.json package-lock.json .npmrc "$tools"
	(cd "$tools" && npm ci --silent)
	cp package-lock.json "$tools/installed"
fi
cp eslint.config.js remark.json "$tools"

cd "$root"
"$tools/node_modules/.bin/remark" --rc-path "$tools/remark.json" --frail --quiet --no-stdout README.md CHANGELOG.md docs

cd ui/internal/phone/page
"$tools/node_modules/.bin/tsc" --noEmit --allowJs --checkJs --strict --noUnusedLocals --target es2020 --lib es2020,dom,dom.iterable page.js
"$tools/node_modules/.bin/eslint" --max-warnings 0 --config "$tools/eslint.config.js" page.js
