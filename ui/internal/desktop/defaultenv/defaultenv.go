// Package defaultenv keeps Fyne from logging errors at start-up where the system names no language.
//
// Fyne reads the locale while it is initialised. Go initialises packages in the order of their
// paths as their imports allow, and Fyne's lang package needs text/template, so this one comes
// first as long as it imports nothing but os and runtime.
package defaultenv

import (
	"os"
	"runtime"
)

func init() {
	if runtime.GOOS != "linux" {
		return
	}
	for _, name := range []string{"LC_ALL", "LC_MESSAGES", "LANG"} {
		switch value := os.Getenv(name); {
		case value == "C" || value == "POSIX" || len(value) > 1 && value[:2] == "C.":
			_ = os.Setenv(name, "en_US.UTF-8")
			return
		case value != "":
			return
		}
	}
	_ = os.Setenv("LANG", "en_US.UTF-8")
}
