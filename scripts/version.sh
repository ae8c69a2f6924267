#!/bin/sh
# Prints the version, which is written only in FyneApp.toml.
sed -n 's/^[[:space:]]*Version *= *"\(.*\)".*/\1/p' "$(dirname "$0")/../FyneApp.toml" | grep .
