//go:build !darwin

package display

const systemRestoresSize = false

func (*Window) followFullScreen() {}
