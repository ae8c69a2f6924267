package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"unicode/utf8"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/race/bot"
)

// maxPositionLine has room for the longest position, with every power on every card.
const maxPositionLine = 8192

type playsCommand struct {
	Pick *string `placeholder:"LEVEL" help:"Give only the choice of a computer player: easy, normal or expert."`
	Seed uint64  `placeholder:"N" help:"Break the easy player's ties another way."`
}

func (playsCommand) Help() string {
	return "A position line looks like this:\n\n  marbles=S,S,8,20,E5/S,S,S,S,44 turn=1 hand=A,7,9,10,K,JK nine=plain"
}

type playAnswer struct {
	Card    string `json:"card"`
	Marbles string `json:"marbles"`
}

type pickAnswer struct {
	playAnswer
	// Chance is only the expert's.
	Chance *float64 `json:"chance,omitempty"`
}

type playsAnswer struct {
	Discard bool         `json:"discard"`
	Plays   []playAnswer `json:"plays"`
}

type errorAnswer struct {
	Error string `json:"error"`
}

func (c playsCommand) Run(p Program) error {
	var level bot.Level
	if c.Pick != nil {
		var err error
		if level, err = bot.ParseLevel(*c.Pick); err != nil {
			return err
		}
	}
	// Nothing is buffered, so a script can wait for each answer before it asks again.
	out := json.NewEncoder(p.Stdout)
	out.SetEscapeHTML(false)
	for line, err := range game.Lines(p.Stdin, maxPositionLine+1) {
		switch {
		case errors.Is(err, game.ErrEncoding):
			err = out.Encode(errorAnswer{err.Error()})
		case err != nil:
			return fmt.Errorf("reading standard input: %w", err)
		default:
			err = c.answer(out, level, line)
		}
		if err != nil {
			return fmt.Errorf("writing the answer: %w", err)
		}
	}
	return nil
}

func (c playsCommand) answer(out *json.Encoder, level bot.Level, line string) error {
	if utf8.RuneCountInString(line) > maxPositionLine {
		return out.Encode(errorAnswer{fmt.Sprintf("the line is longer than %d characters", maxPositionLine)})
	}
	position, err := race.ParsePosition(line)
	if err != nil {
		return out.Encode(errorAnswer{err.Error()})
	}
	view := position.View()
	describe := func(play race.Play) playAnswer {
		return playAnswer{play.Rank.String(), view.Board.Format(play.After)}
	}
	if level != "" {
		player := bot.Player{Seed: c.Seed}
		play := player.Pick(level, &view)
		answer := pickAnswer{playAnswer: describe(*play)}
		if level == bot.Expert {
			answer.Chance = new(math.Round(10*player.Chance(&view, play).Points()) / 1000)
		}
		return out.Encode(answer)
	}
	answer := playsAnswer{Discard: view.MayDiscard(), Plays: []playAnswer{}}
	for _, play := range view.Plays() {
		answer.Plays = append(answer.Plays, describe(play))
	}
	return out.Encode(answer)
}
