#!/bin/sh
# Checks the script of the page for phones with the pinned tsc and ESLint, installing them into .cache/ first.
# There they are out of the way of Go, which would look for packages in a node_modules here.
set -eu
cd "$(dirname "$0")"
tools=$(cd ../.. && pwd)/.cache/page-lint

if ! cmp -s package-lock.json "$tools/installed"; then
	echo "Installing tsc and ESLint into $tools" >&2
	mkdir -p "$tools"
	cp package.json package-lock.json .npmrc "$tools"
	(cd "$tools" && npm ci --silent)
	cp package-lock.json "$tools/installed"
fi
cp eslint.config.js "$tools"

cd ../../ui/internal/phone/page
"$tools/node_modules/.bin/tsc" --noEmit --allowJs --checkJs --strict --noUnusedLocals --target es2020 --lib es2020,dom,dom.iterable page.js
"$tools/node_modules/.bin/eslint" --max-warnings 0 --config "$tools/eslint.config.js" page.js
