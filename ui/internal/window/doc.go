// Package window tests and measures the program in a real window, on Linux, under Xvfb and with
// xdotool for hands. Its files need the build tag "window".
package window
