// Package bench measures the built binary beside its limit, in the same run.
// docs/performance.md has the commands and the figures.
package bench

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"testing"
	"time"

	"intake/internal/learn"
	"intake/internal/testkit"
	"intake/internal/testkit/intaketest"
	"intake/internal/wire"
)

func TestMain(m *testing.M) { intaketest.Main(m) }

type settings = intaketest.Settings

const (
	issuesFile = "data/nlbse24-train.jsonl"
	cpuUnit    = "CPU-µs/item"
)

var syncs = []string{"always", "interval"}

// scaled is a fifth of the work under -short, for a quick look.
func scaled(items int) int {
	if testing.Short() {
		return items / 5
	}
	return items
}

// realIssues gives the nth of an endless run of real issues, each with an id of its own.
func realIssues(b *testing.B) func(n int) wire.Event {
	rows, err := learn.ReadRows(learn.NeedNothing, testkit.Shared(b, issuesFile))
	testkit.Must(b, err)
	return func(n int) wire.Event {
		row := rows[n%len(rows)]
		return wire.Event{ID: fmt.Sprint(n), Project: row.Project, Title: row.Title, Body: row.Body}
	}
}

func report(b *testing.B, own, baseline float64, unit, name string) {
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(own, unit)
	b.ReportMetric(baseline, name+"-"+unit)
	b.ReportMetric(own/baseline, "ratio")
}

func procFile(b *testing.B, s *intaketest.Server, name string) string {
	data, err := os.ReadFile(fmt.Sprintf("/proc/%d/%s", s.PID(), name))
	if err != nil {
		b.Skip("a process's CPU time and memory are read from Linux's /proc")
	}
	return string(data)
}

// cpuTime is what the processes have used so far. Other work on the machine changes it less than it does a rate.
func cpuTime(b *testing.B, servers ...*intaketest.Server) (total time.Duration) {
	const userField, systemField, tick = 13, 14, 10 * time.Millisecond
	for _, s := range servers {
		for _, field := range strings.Fields(procFile(b, s, "stat"))[userField : systemField+1] {
			ticks, err := strconv.Atoi(field)
			testkit.Must(b, err)
			total += time.Duration(ticks) * tick
		}
	}
	return total
}

// peakMemory is the most that has been resident, in MB.
func peakMemory(b *testing.B, s *intaketest.Server) float64 {
	_, rest, _ := strings.Cut(procFile(b, s, "status"), "VmHWM:")
	kib, err := strconv.ParseFloat(strings.Fields(rest)[0], 64)
	testkit.Must(b, err)
	return kib * 1024 / 1e6
}
