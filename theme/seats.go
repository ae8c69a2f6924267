package theme

// Colour names a seat's marbles.
type Colour string

// Colours lists the eight, in the order in which seats take them.
func Colours() []Colour {
	return []Colour{"red", "blue", "yellow", "green", "white", "black", "purple", "sky"}
}

// Glass is a marble of the colour: Body is the colour itself and Swirl is ink that shows on it.
// The eight differ in lightness as well as hue, so that they stay apart without red-green vision.
func (c Colour) Glass() Glass {
	const pale, dark = 0xffffff, 0x1c1a18
	glass := func(body, ink uint32, s Symbol) Glass { return Glass{Body: hex(body), Swirl: hex(ink), Symbol: s} }
	switch c {
	case "blue":
		return glass(0x1547d6, pale, Diamond)
	case "yellow":
		return glass(0xffd21e, dark, Star)
	case "green":
		return glass(0x0e8560, pale, Triangle)
	case "white":
		return glass(0xf6f3ea, dark, Dot)
	case "black":
		return glass(0x2a2a30, pale, Square)
	case "purple":
		return glass(0x9a3c9c, pale, Moon)
	case "sky":
		return glass(0x62c8ff, dark, Plus)
	}
	return glass(0xd42016, pale, Heart)
}
