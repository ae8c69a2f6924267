package eval

import (
	_ "embed"
	"encoding/binary"
	"sync"

	"marbles/game/race"
)

// Judge says how a game stands if experts play it on. The expert's own network cannot: it learnt against
// weaker players, and expects to beat them.
type Judge struct {
	Net *Net
	Calibrations
}

// Calibrations corrects a judge's chances: those from one Seat's view, and those with all hands Open.
type Calibrations struct{ Seat, Open Calibration }

var (
	//go:embed judge-alone.bin
	aloneJudgeWeights []byte
	//go:embed judge-teams.bin
	teamJudgeWeights []byte
	//go:embed calibration-alone.bin
	aloneCalibrations []byte
	//go:embed calibration-teams.bin
	teamCalibrations []byte

	aloneJudge, teamJudge = judgeOnce(aloneJudgeWeights, aloneCalibrations), judgeOnce(teamJudgeWeights, teamCalibrations)
)

func judgeOnce(weights, calibrations []byte) func() *Judge {
	return sync.OnceValue(func() *Judge {
		j := &Judge{Net: load(weights)}
		if _, err := binary.Decode(calibrations, binary.LittleEndian, &j.Calibrations); err != nil {
			panic("the calibration does not fit its curves; run go generate: " + err.Error())
		}
		return j
	})
}

// JudgeOf is the judge for a table.
func JudgeOf(teams race.Teams) *Judge {
	if teams.Alone() {
		return aloneJudge()
	}
	return teamJudge()
}
