package notation

import (
	"regexp"
	"slices"

	"marbles/game/internal/text"
	"marbles/game/solitaire/notation/internal/form"
)

// Read finds the game or the position in a text of any form. Its error is TooLarge, game.ErrEncoding,
// NoJumps, a *HeaderError, a *FormError or a *JumpError, or says why what was given does not fit.
func Read(data []byte, given Given) (List, error) {
	if len(data) > maxSize {
		return List{}, TooLarge
	}
	p, err := parse(Text(data), given)
	if err != nil {
		return List{}, err
	}
	starts, err := given.starts(p)
	if err != nil {
		return List{}, err
	}
	most := 0
	for _, s := range starts {
		most = max(most, mostMentions(s.Board))
	}
	var readings []reading
	for candidates := range form.Candidates(p.text, p.drawn.Key(), most) {
		found := p.replayAll(candidates, starts, len(readings))
		if readings = append(readings, found...); slices.ContainsFunc(found, reading.isClean) {
			break
		}
	}
	if !slices.ContainsFunc(readings, reading.writesJumps) {
		drawn, err := p.withoutJumps(given)
		if err != nil {
			return List{}, err
		}
		readings = append(readings, drawn...)
	}
	return p.choose(readings)
}

var colourCode = regexp.MustCompile(`\x1b\[[0-9;]*m`)

// Text is a file's characters as Read sees them, whatever its line ends, and without a terminal's colour codes.
func Text(data []byte) string {
	return colourCode.ReplaceAllString(text.Decode(data), "")
}
