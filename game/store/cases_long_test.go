//go:build long

package store

const damageCases, mergeCases = 3000, 600
