package form

import "fmt"

// File is a text's lines as the wrappers leave them.
type File struct {
	Lines  []string
	Header Header
	// Asides has, by line number, what stood beside a set-up or was undone. It is never played.
	Asides   map[int]string
	headerAt int
}

// Damage is what is wrong with a program's file.
type Damage struct {
	// Line counts from 1.
	Line int
	Err  error
}

func (d *Damage) Error() string { return fmt.Sprintf("line %d: %v", d.Line, d.Err) }

func (d *Damage) Unwrap() error { return d.Err }

func damaged(index int, format string, args ...any) *Damage {
	return &Damage{index + 1, fmt.Errorf(format, args...)}
}

// Unwrap lets each wrapper rewrite the lines that it knows.
func Unwrap(lines []string) (*File, *Damage) {
	f := &File{Lines: lines, Asides: map[int]string{}}
	for _, unwrap := range wrappers {
		if damage := unwrap(f); damage != nil {
			return nil, damage
		}
	}
	return f, nil
}
