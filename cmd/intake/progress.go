package main

import (
	"fmt"
	"io"
	"os"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"

	"intake/internal/load/encoder"
	"intake/internal/ops/rollout"
	"intake/internal/text"
)

// How often a meter is drawn on a terminal, and how often a log gets a line in its place.
const (
	redrawInterval = 200 * time.Millisecond
	logInterval    = 10 * time.Second
)

// meter shows how much of a job is done.
type meter struct {
	out         io.Writer
	inPlace     bool
	done, total int64
	describe    func(done int64) string
	shownAt     time.Time
}

func newMeter(out io.Writer, total int64, describe func(done int64) string) *meter {
	return &meter{out: out, inPlace: isTerminal(os.Stderr), total: total, describe: describe, shownAt: time.Now()}
}

func (m *meter) add(count int64) {
	m.done += count
	switch waited := time.Since(m.shownAt); {
	case m.done >= m.total, !m.inPlace && waited >= logInterval:
		m.clear()
		fmt.Fprintln(m.out, m.describe(m.done))
	case m.inPlace && waited >= redrawInterval:
		m.clear()
		fmt.Fprint(m.out, m.describe(m.done))
	default:
		return
	}
	m.shownAt = time.Now()
}

// clear makes room for other output, until the next add.
func (m *meter) clear() {
	if m.inPlace {
		fmt.Fprintf(m.out, "\r%*s\r", len(m.describe(m.total)), "")
		m.shownAt = time.Time{}
	}
}

// Write counts bytes.
func (m *meter) Write(data []byte) (int, error) {
	m.add(int64(len(data)))
	return len(data), nil
}

func meterDownloads(stderr io.Writer) encoder.Progress {
	return func(name string, size int64) io.Writer {
		return newMeter(stderr, size, func(done int64) string {
			return fmt.Sprintf("%s: %d%% of %s", name, 100*done/max(size, 1), humanize.Bytes(uint64(size)))
		})
	}
}

// withProgress returns a printResult that also shows on standard error how many of the places are done.
func withProgress(cmd *cobra.Command, places int) func(rollout.Result) {
	m := newMeter(cmd.ErrOrStderr(), int64(places), func(done int64) string { return fmt.Sprintf("%d of %d done", done, places) })
	return func(result rollout.Result) {
		m.clear()
		printResult(cmd, result)
		m.add(1)
	}
}

func printResult(cmd *cobra.Command, result rollout.Result) {
	if result.Done != "" {
		fmt.Fprintf(cmd.OutOrStdout(), "%s: %s\n", result.Place, text.Printable(result.Done))
	}
	if result.Left != "" {
		fmt.Fprintf(cmd.OutOrStdout(), "%s: left alone: %s\n", result.Place, text.Printable(result.Left))
	}
	if result.Err != nil {
		fmt.Fprintf(cmd.ErrOrStderr(), "intake: %s: %s\n", result.Place, text.Printable(result.Err.Error()))
	}
}

// unfinished explains a job that stopped, or that failed in places.
func unfinished(tally rollout.Tally, err error) error {
	if err == nil && tally.Failed > 0 {
		err = fmt.Errorf("%d failed", tally.Failed)
	}
	if err != nil {
		return fmt.Errorf("%w; the same command goes on from here", err)
	}
	return nil
}
