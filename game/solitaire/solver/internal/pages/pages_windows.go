package pages

import (
	"syscall"
	"unsafe"
)

func fromSystem(n int) ([]uint64, func()) {
	mapping, err := syscall.CreateFileMapping(syscall.InvalidHandle, nil, syscall.PAGE_READWRITE, 0, uint32(8*n), nil)
	if err != nil {
		return nil, nil
	}
	defer func() { _ = syscall.CloseHandle(mapping) }() // the view keeps it alive
	address, err := syscall.MapViewOfFile(mapping, syscall.FILE_MAP_WRITE, 0, 0, 0)
	if err != nil {
		return nil, nil
	}
	return unsafe.Slice(*(**uint64)(unsafe.Pointer(&address)), n), func() { _ = syscall.UnmapViewOfFile(address) }
}
