package alert

import "os/exec"

// The words are arguments, so that they are never read as script.
func show(title, text string) error {
	return exec.Command("/usr/bin/osascript", "-e", "on run argv",
		"-e", "display alert (item 1 of argv) message (item 2 of argv) as critical", "-e", "end run", "--", title, text).Run()
}
