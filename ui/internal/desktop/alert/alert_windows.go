package alert

import "golang.org/x/sys/windows"

func show(title, text string) error {
	_, err := windows.MessageBox(0, windows.StringToUTF16Ptr(text), windows.StringToUTF16Ptr(title), windows.MB_ICONERROR|windows.MB_SETFOREGROUND)
	return err
}
