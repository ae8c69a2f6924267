// Package sweep sizes the tests that try many cases: a sample for make test, and all of them for make test-long.
package sweep

// Size is full under the build tag long, and otherwise sample.
func Size[T any](sample, full T) T {
	if long {
		return full
	}
	return sample
}
