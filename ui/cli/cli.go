// Package cli is the command line: thin doors onto the engine that need no display.
package cli

import (
	"errors"
	"fmt"
	"io"
	"net/netip"

	"github.com/alecthomas/kong"

	"marbles/game/solitaire"
	"marbles/ui/internal/desktop/alert"
	"marbles/ui/internal/desktop/console"
)

// status is the program's exit status.
type status int

const (
	statusDone status = iota
	// statusNo is the answer for an unsolvable position or an illegal jump.
	statusNo
	statusBadInput
	statusTimedOut
)

// Program is what the commands need from the world around them.
type Program struct {
	Version string
	Stdin   io.Reader
	Stdout  io.Writer
	Stderr  io.Writer
	// Window opens the window, on the file at path unless that is empty.
	Window func(path string) error
	// Launch, if there is one, stands in for Window when nobody would see Stderr. It shows its own errors.
	Launch func(path string) error
	// Phones is Window with phones let in at an address. It prints the joining link.
	Phones func(path string, at netip.AddrPort) error
}

// AttachConsole must be called before the standard streams are used: on Windows it may replace them.
func AttachConsole() { console.Attach() }

func (p Program) unseen() bool { return console.Unseen(p.Stdin, p.Stdout, p.Stderr) }

type commands struct {
	Version kong.VersionFlag `help:"Print the version."`

	Open  openCommand  `cmd:"" default:"withargs" help:"Open the window, on FILE if one is given. The word open can be left out."`
	Check checkCommand `cmd:"" help:"Replay a solitaire move list or saved game, and say how it ends."`
	Solve solveCommand `cmd:"" help:"Solve a solitaire position, or prove that it cannot be solved."`
	Plays playsCommand `cmd:"" help:"List the legal plays of each Pegs & Marbles position line on standard input, as JSON."`
	Match matchCommand `cmd:"" help:"Play Pegs & Marbles between computer players, and say who wins how often."`

	Export exportCommand `cmd:"" help:"Write the household into a new folder: every kept game as a file, and household.json."`
}

type openCommand struct {
	File string `arg:"" optional:"" help:"A saved game, a move list or diagram, a shared puzzle, a Pegs game ID, or a Pegs & Marbles position line."`

	NoTerminal bool `help:"Report a file that cannot be opened in the window, and other errors on the desktop. For launchers."`

	Phones *string `placeholder:"ADDRESS:PORT" help:"Let phones join at this private address, and print their link. Port 0 picks one."`
}

func (c openCommand) Run(p *Program) error {
	if c.Phones != nil {
		return p.openWithPhones(c.File, *c.Phones)
	}
	if p.Launch != nil && (c.NoTerminal || p.unseen()) {
		return p.Launch(c.File)
	}
	defer console.Leave(&p.Stderr)()
	return p.Window(c.File)
}

func (p *Program) openWithPhones(path, address string) error {
	at, err := netip.ParseAddrPort(address)
	switch {
	case err != nil:
		return fmt.Errorf("--phones needs an address in figures and a port, such as 192.168.1.20:8080, not %.60q", address)
	case p.Phones == nil:
		return errors.New("this program cannot serve phones")
	}
	return p.Phones(path, at)
}

// exit is an error with a status other than statusBadInput. With no cause, nothing more is printed.
type exit struct {
	status status
	cause  error
}

func (e exit) Error() string { return fmt.Sprint(e.cause) }

// Run carries out the command in args, which leave out the program's name. It returns the exit status:
// 0 if done, 1 for an unsolvable position or an illegal jump, 2 for bad input, and 3 after a timeout.
func (p Program) Run(args []string) int { return int(p.run(args)) }

func (p Program) run(args []string) status {
	// Kong asks to exit after --help and --version, and goes on parsing if that returns.
	answered := false
	parser := kong.Must(&commands{},
		kong.Name("marbles"),
		kong.Description("Marble solitaire and Pegs & Marbles. With no command, it opens the window."),
		kong.Vars{"version": "marbles " + p.Version, "boards": solitaire.BoardNames()},
		kong.Writers(p.Stdout, p.Stderr),
		kong.Exit(func(int) { answered = true }))
	command, err := parser.Parse(args)
	switch {
	case answered:
		return statusDone
	case err != nil:
		// As when two files are dropped on the program's icon.
		if p.unseen() && forWindow(err) {
			_ = alert.Show("Marbles", err.Error())
		}
		return p.fail(fmt.Errorf("%w (see marbles --help)", err))
	}
	err = command.Run(p, &p)
	return p.fail(err)
}

// forWindow reports whether arguments that were refused name no command but the window's.
func forWindow(err error) bool {
	refused, ok := errors.AsType[*kong.ParseError](err)
	return ok && (refused.Context.Selected() == nil || refused.Context.Selected().Name == "open")
}

func (p Program) fail(err error) status {
	if err == nil {
		return statusDone
	}
	e := exit{statusBadInput, err}
	errors.As(err, &e)
	if e.cause != nil {
		_, _ = fmt.Fprintln(p.Stderr, "marbles:", e.cause)
	}
	return e.status
}
