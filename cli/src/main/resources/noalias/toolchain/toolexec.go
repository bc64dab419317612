// Toolexec runs a tool for the go command, with the compiler that lies beside
// this program in place of the toolchain's own.
package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

func main() {
	err := run(os.Args[1], os.Args[2:])
	if exit := new(exec.ExitError); errors.As(err, &exit) && exit.Exited() {
		os.Exit(exit.ExitCode())
	} else if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(tool string, args []string) error {
	name := filepath.Base(tool)
	compiles := strings.TrimSuffix(name, ".exe") == "compile"
	if compiles {
		tool = filepath.Join(filepath.Dir(os.Args[0]), name)
		// The experiment is part of this compiler's version, so the check would fail.
		if i := slices.Index(args, "-goversion"); i >= 0 {
			args = slices.Delete(args, i, i+2)
		}
	}
	cmd := exec.Command(tool, args...)
	cmd.Stdin, cmd.Stderr = os.Stdin, os.Stderr
	if compiles && slices.Equal(args, []string{"-V=full"}) {
		return identify(cmd)
	}
	if !compiles || !slices.Contains(args, "-S") || os.Getenv("NOALIAS_ABRIDGE_ASSEMBLY") == "" {
		cmd.Stdout = os.Stdout
		return cmd.Run()
	}
	listing, err := cmd.StdoutPipe()
	if err != nil {
		return err
	}
	if err := cmd.Start(); err != nil {
		return err
	}
	return errors.Join(abridge(listing), cmd.Wait())
}

// identify sets this compiler's version apart from the stock one's, which is
// the same. The go command keys its cache by it, and would otherwise take what
// a build without this wrapper has left there.
func identify(cmd *exec.Cmd) error {
	version, err := cmd.Output()
	line := strings.TrimSpace(string(version))
	// A development version ends in a hash of the program, which must stay last.
	if !strings.Contains(line, "buildID=") {
		line += " frees"
	}
	fmt.Println(line)
	return err
}

// abridge drops the assembly that nobody reads, which the go command would
// otherwise hold in memory and in its cache: hundreds of megabytes for std.
func abridge(listing io.Reader) error {
	in, out := bufio.NewReader(listing), bufio.NewWriter(os.Stdout)
	for {
		line, err := in.ReadString('\n')
		if isWanted(line) {
			out.WriteString(line)
		}
		if err != nil {
			return out.Flush()
		}
	}
}

func isWanted(line string) bool {
	if strings.HasPrefix(line, "\t0x") {
		return strings.Contains(line, "\tTEXT\t") || strings.Contains(line, "runtime.growslice")
	}
	isSymbol := strings.Contains(line, " size=") && !strings.Contains(line, ": alias analysis: ")
	return !isSymbol && !strings.HasPrefix(line, "\trel ")
}
