package store

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game"
	"marbles/game/score"
	"marbles/game/sweep"
)

// damage spoils a file in one of the ways that disks and sync tools do.
func damage(data []byte, random *rand.Rand) []byte {
	data, at := slices.Clone(data), random.IntN(len(data))
	switch random.IntN(5) {
	case 0:
		return data[:at]
	case 1:
		clear(data[at&^4095:][:4096])
	case 2:
		for i := at; i < min(len(data), at+600); i++ {
			data[i] = byte(random.Uint32())
		}
	case 3: // where a page says what it holds
		data[at&^4095+random.IntN(128)] ^= 1 << random.IntN(8)
	default:
		for range 1 + random.IntN(8) {
			data[random.IntN(len(data))] ^= 1 << random.IntN(8)
		}
	}
	return data
}

func TestADatabaseDamagedAnywhereLosesNothingThatItsBackupHas(t *testing.T) {
	sound := start(t, t.TempDir())
	evening(sound)
	for n := range 20 {
		sound.Finish(nthGame(n))
	}
	want := sound.household()
	require.NoError(t, sound.Close())

	damageCases := sweep.Size(20, 3000)
	var cases [][]byte
	for seed := range uint64(damageCases) {
		cases = append(cases, damage(contents(t, sound.database()), rand.New(rand.NewPCG(seed, 8))))
	}
	// These fields of the head say what kind of file it is, and who may write it.
	for _, at := range []int{0, 16, 18, 19, 20, 28, 32, 47, 56, 68} {
		cases = append(cases, contents(t, sound.database()))
		cases[len(cases)-1][at] ^= 4
	}
	recovered := 0
	for seed, spoilt := range cases {
		dir := copyOf(t, sound.dir)
		plant(t, dir+"/"+sound.name(), spoilt)

		p := start(t, dir)
		p.Continue()
		p.Check()
		require.Equal(t, want, p.household(), "seed %d: %v", seed, p.notices())
		p.Finish(nthGame(99))
		require.NoError(t, p.Flush(), seed)
		for _, n := range p.notices() {
			if n.Kind == Recovered {
				recovered++
				require.NotZero(t, n.When)
				require.Len(t, contents(t, n.Path), len(spoilt), "seed %d", seed)
			}
		}
		p = p.restart()
		require.False(t, p.Check(), seed)
		require.Len(t, p.Book().Results, 23, seed)
		require.NoError(t, p.Close())
		require.NoError(t, os.RemoveAll(dir))
	}
	assert.Greater(t, recovered, damageCases/2)
}

func TestWhatIsNewerThanTheBackupIsReadOnPastTheDamage(t *testing.T) {
	p := start(t, t.TempDir())
	check := evening(p)
	p = p.restart()
	for n := range 60 {
		p.Finish(nthGame(n))
	}
	p.flush()
	dir := copyOf(t, p.dir)
	data := contents(t, dir+"/"+p.name())
	// The page that holds one game is wiped.
	at := bytes.Index(data, fmt.Appendf(nil, `"record":{"id":%q`, nthGame(30).ID))
	require.Positive(t, at)
	clear(data[at&^4095:][:4096])
	plant(t, dir+"/"+p.name(), data)

	p = start(t, dir)
	assert.True(t, p.Check())
	require.Equal(t, []NoticeKind{Recovered}, p.kinds())
	assert.Equal(t, data, contents(t, p.notices()[0].Path))
	assert.InDelta(t, 58, len(p.Book().Results), 4)
	for _, n := range []int{0, 59} {
		_, err := p.Finished(score.EndingOf(nthGame(n)))
		require.NoError(t, err)
	}

	// With the games since then taken away, it is the evening again.
	require.NoError(t, p.Close())
	require.NoError(t, os.Remove(p.database()))
	require.NoError(t, os.RemoveAll(p.path(asideFolder)))
	require.NoError(t, os.Remove(p.path(p.latestIn(backupsFolder, p.computer).name)))
	p = start(t, dir)
	check(p)
	assert.Equal(t, []NoticeKind{BackupAdded}, p.kinds())
}

func TestOneChangedLetterIsNeverShown(t *testing.T) {
	p := start(t, t.TempDir())
	check := evening(p)
	require.NoError(t, p.Close())
	plant(t, p.database(), bytes.ReplaceAll(contents(t, p.database()), []byte("Herz"), []byte("Harz")))
	p = start(t, p.dir)
	check(p)
	assert.Equal(t, []NoticeKind{Recovered}, p.kinds())
}

func TestADamagedBackupGivesWayToTheOneBefore(t *testing.T) {
	p := start(t, t.TempDir())
	check := evening(p)
	p = p.restart()
	p.PersonNamed("Ed")
	require.NoError(t, p.Close())
	plant(t, p.database(), []byte("not a database"))
	plant(t, p.path(p.latestIn(backupsFolder, p.computer).name), make([]byte, 8192))
	check(start(t, p.dir))
}

func TestALaterReleasesDatabaseIsLeftUntouchedAndPlayGoesOnBesideIt(t *testing.T) {
	const userVersion = 60
	p := start(t, t.TempDir())
	require.NoError(t, p.Close())
	path, later := p.database(), contents(t, p.database())
	binary.BigEndian.PutUint32(later[userVersion:], 99)
	plant(t, path, later)

	p = start(t, p.dir)
	check := evening(p)
	p.Gather()
	assert.Equal(t, []Notice{{Kind: LeftNewer, Path: path}}, p.notices())
	require.NoError(t, p.Close())
	p = start(t, p.dir)
	check(p)
	_, err := p.Restore(path)
	require.ErrorIs(t, err, ErrNewer)
	p.save(solo(game.Classic, lost[:1]...))
	assert.Equal(t, later, contents(t, path))
	assert.Empty(t, p.datedFiles(backupsFolder, "desk"), "nor are its backups pushed out")
	assert.Len(t, p.files(backupsFolder), 1)
}

func TestDamageThatIsFoundOnQuittingIsToldOnceAtTheNextStart(t *testing.T) {
	p := start(t, t.TempDir())
	evening(p)
	p.flush()
	require.NoError(t, os.WriteFile(p.database(), bytes.ReplaceAll(contents(t, p.database()), []byte("Herz"), []byte("Harz")), 0o600))
	p = p.restart()
	assert.Equal(t, []NoticeKind{Recovered}, p.kinds())
	assert.Empty(t, p.restart().notices())
}
