//go:build unix

package pages

import (
	"syscall"
	"unsafe"
)

func fromSystem(n int) ([]uint64, func()) {
	mem, err := syscall.Mmap(-1, 0, 8*n, syscall.PROT_READ|syscall.PROT_WRITE, syscall.MAP_ANON|syscall.MAP_PRIVATE)
	if err != nil {
		return nil, nil
	}
	preferHuge(mem)
	return unsafe.Slice((*uint64)(unsafe.Pointer(&mem[0])), n), func() { _ = syscall.Munmap(mem) }
}
