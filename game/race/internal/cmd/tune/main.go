// Tune learns the weights of the expert, or of the judge, by self-play.
package main

import (
	"fmt"
	"os"

	"github.com/alecthomas/kong"
)

func main() {
	var o options
	command := kong.Parse(&o)
	command.FatalIfErrorf(o.tune())
}

type options struct {
	Out    string  `required:"" help:"The file to write."`
	Teams  bool    `help:"Learn to play in teams, not alone."`
	Games  int     `default:"300000" help:"How many games to learn from."`
	Seed   uint64  `default:"1"`
	Rate   float64 `default:"0.015" help:"The first learning rate; it falls steadily to nothing."`
	Cost   float64 `default:"0.03" help:"The cost of each round, in percentage points of the chance to win, from 0 to 3."`
	Judge  string  `type:"existingfile" help:"Learn to judge the games of the expert who has these weights, starting from them."`
	Lambda float64 `help:"How much of each later turn's miss is learnt from too, from 0 to 1."`
}

func (c options) tune() error {
	if c.Cost < 0 || c.Cost > 3 {
		return fmt.Errorf("--cost must be from 0 to 3, not %v", c.Cost)
	}
	l := newLearner(c)
	if c.Judge != "" {
		if err := l.watch(c.Judge); err != nil {
			return err
		}
	}
	for n := range c.Games {
		if err := l.playAndLearn(c.Rate * (1 - float64(n)/float64(c.Games))); err != nil {
			return err
		}
		if done := n + 1; done%max(c.Games/20, 1) == 0 {
			fmt.Fprintf(os.Stderr, "%d of %d games: %s\n", done, c.Games, l.report())
		}
	}
	return os.WriteFile(c.Out, l.weights.Bytes(), 0o644)
}
