package display

import "golang.org/x/sys/windows"

// holdLibraries keeps XInput loaded. GLFW unloads it as the window closes, before the last changes are saved,
// and Wine's has a thread that is still running then, which crashes the program.
func holdLibraries() { _ = windows.NewLazySystemDLL("xinput1_4.dll").Load() }
