//go:build !long

package store

const damageCases, mergeCases = 60, 12
