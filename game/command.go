package game

// Command asks the Controller to change a game.
type Command interface{ command() }

type (
	// Stage takes a step.
	Stage[P Step] struct{ Step P }
	// Undo drops the last staged step.
	Undo struct{}
	// Cancel drops every staged step.
	Cancel struct{}
	// Commit ends the turn.
	Commit struct{}
	// TakeBack takes back the last committed turn. Like Redo and Seek, it needs Controller.Roams.
	TakeBack struct{}
	// Retract takes back the last committed turn for good, in any mode. It is for a sender who knows
	// that the turn has revealed nothing yet.
	Retract struct{}
	// Redo plays the turn last taken back.
	Redo struct{}
	// Seek moves the cursor to any place in the history.
	Seek struct{ To Place }
	// Graft adds a side line, whose steps Parse reads.
	Graft[P Step] struct {
		Side  SideLine
		Parse func(string) (P, error)
	}
	// Prune removes a side line.
	Prune struct{ Line int }
	// StartClock ends a pause and runs the clock, without waiting for a step.
	StartClock struct{}
	// Pause stops the clock, and play with it.
	Pause struct{}
	// Resume ends a pause.
	Resume struct{}
	// Practise carries the game on as Practice. There is no way back.
	Practise struct{}
	// UseHelp notes that a hint or a suggestion was used.
	UseHelp struct{}
	// Decline notes that the players turned down an offer.
	Decline struct{ Offer string }
	// Split notes the time played so far.
	Split struct{}
	// AllowHints switches suggestions on or off.
	AllowHints struct{ Allowed bool }
	// Annotate adds a note after the turns played so far.
	Annotate struct{ Note Note }
	// Reseat changes who plays a seat, counted from 0.
	Reseat struct {
		Seat   int
		Player Player
	}
)

func (Stage[P]) command()   {}
func (Undo) command()       {}
func (Cancel) command()     {}
func (Commit) command()     {}
func (TakeBack) command()   {}
func (Split) command()      {}
func (Retract) command()    {}
func (AllowHints) command() {}
func (Annotate) command()   {}
func (Redo) command()       {}
func (Seek) command()       {}
func (Graft[P]) command()   {}
func (Prune) command()      {}
func (StartClock) command() {}
func (Pause) command()      {}
func (Resume) command()     {}
func (Practise) command()   {}
func (UseHelp) command()    {}
func (Decline) command()    {}
func (Reseat) command()     {}
