//go:build window

package window

// picturesVariable names the folder into which scripts/screenshots.sh has the manual's pictures taken.
const picturesVariable = "MARBLES_PICTURES"
