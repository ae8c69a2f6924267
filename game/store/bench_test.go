package store

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"marbles/game"
	"marbles/game/score"
	"marbles/game/solitaire"
	"marbles/game/solitaire/puzzle"
)

// longGame is a game of random plays that is still going after so many turns.
func longGame(turns int) game.Record {
	for seed := uint64(0); ; seed++ {
		if r := cards(4, seed, turns+1); len(r.Turns) > turns {
			return with(r, r.Turns[:turns]...)
		}
	}
}

// yearsOfPlay is an earlier release's folder with 100 people, 500 puzzles and so many games, each with its
// backup. A third are card games of 300 turns, and a tenth are unfinished.
func yearsOfPlay(b *testing.B, games int) string {
	dir, random, table := b.TempDir(), rand.New(rand.NewPCG(1, 1)), longGame(300)
	write := func(name string, file any) {
		data, err := json.MarshalIndent(file, "", "  ")
		require.NoError(b, err)
		plant(b, dir+"/"+name, data)
		plant(b, dir+"/backup/"+name, data)
	}
	var people []string
	for n := range 100 {
		people = append(people, fmt.Sprint("Player ", n))
	}
	var results []earlierResult
	for n := range games {
		r, folder, at := solo(solitaire.Timed, perfect...), "finished/", started.Add(time.Duration(n)*time.Minute)
		if n%3 == 0 {
			r = stopped(table.Clone())
			r.ID, r.Players = game.NewID(), make([]game.Player, 4)
		}
		booked := earlierResult{}
		for seat, person := range random.Perm(len(people))[:len(r.Players)] {
			r.Players[seat].Name, booked.Players = people[person], append(booked.Players, people[person])
		}
		if n%10 == 0 {
			r, folder = with(r, r.Turns[:len(r.Turns)-1]...), "games/"
		} else {
			booked.Result, _, _ = score.Of(r)
			booked.ID, booked.Finished = r.ID, at
			results = append(results, booked)
		}
		write(folder+string(r.ID)+Extension, gameFile{header{gameFormat, 2}, at, r})
	}
	write("records.json", entry{"format": "marbles-records", "version": 1, "players": people, "results": results})
	for n := range 500 {
		write(fmt.Sprint("puzzles/", game.NewID(), ".json"), entry{
			"format": "marbles-puzzle", "version": 1, "title": fmt.Sprint("Puzzle ", n), "board": "english", "marbles": cross.Marbles,
			"finish": "d4", "earlier": []puzzle.Layout{heart, pair}, "changed": started,
		})
	}
	return dir
}

func BenchmarkHousehold(b *testing.B) {
	b.Run("empty", func(b *testing.B) { benchmarkStart(b, b.TempDir()) })
	for _, games := range []int{5000, 50_000} {
		b.Run(fmt.Sprint(games), func(b *testing.B) {
			p := start(b, yearsOfPlay(b, games))
			began := time.Now()
			p.upgraded()
			upgrade := time.Since(began)
			require.Len(b, p.Book().Results, games*9/10)
			require.NoError(b, p.Close())
			b.Run("upgrade", func(b *testing.B) { b.ReportMetric(float64(upgrade), "ns/op") }) // it can be done only once
			benchmarkStart(b, p.dir)
			benchmarkPages(b, p.dir)
			benchmarkSaving(b, start(b, p.dir))
		})
	}
}

// afresh times work on a program that has just started, and so has read nothing yet.
func afresh(b *testing.B, name, dir string, work func(*program)) {
	b.Run(name, func(b *testing.B) {
		for b.Loop() {
			b.StopTimer()
			p := start(b, dir)
			b.StartTimer()
			work(p)
			b.StopTimer()
			require.NoError(b, p.Close())
			b.StartTimer()
		}
	})
}

func benchmarkStart(b *testing.B, dir string) {
	b.Run("start", func(b *testing.B) {
		for b.Loop() {
			p := start(b, dir)
			p.NeedsUpgrade()
			LoadSettings[prefs](p.Store)
			p.People()
			p.Gather()
			p.Continue()
			require.NoError(b, p.Close())
		}
	})
}

func benchmarkPages(b *testing.B, dir string) {
	afresh(b, "League", dir, func(p *program) { p.Book().League() })
	afresh(b, "Records", dir, func(p *program) { p.Book().AllRecords(p.id("Player 1")) })
	afresh(b, "Recent", dir, func(p *program) { p.Recent(20); p.Book() })
	b.Run("League-after-the-front-page", func(b *testing.B) {
		p := start(b, dir)
		p.Book()
		for b.Loop() {
			p.Book().League()
		}
	})
	afresh(b, "Puzzles", dir, func(p *program) { p.Puzzles() })
	afresh(b, "Check", dir, func(p *program) { p.Check() })
}

func benchmarkSaving(b *testing.B, p *program) {
	for name, r := range map[string]game.Record{"solitaire": solo(game.Classic, perfect[:15]...), "cards": longGame(300)} {
		b.Run("autosave-"+name, func(b *testing.B) {
			var calling time.Duration
			for b.Loop() {
				r.ElapsedMS++
				began := time.Now()
				p.Save(r)
				calling += time.Since(began)
				p.flush()
			}
			b.ReportMetric(float64(calling)/float64(b.N), "caller-ns/op")
		})
	}
	b.Run("backup", func(b *testing.B) {
		for b.Loop() {
			p.FinishStep("ann", "again")
			p.makeBackup()
		}
	})
}
