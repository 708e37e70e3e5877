package bench

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"intake/internal/learn"
	"intake/internal/testkit"
	"intake/internal/testkit/intaketest"
	"intake/internal/wire"
)

// medians runs the commands in turn, several times, and returns each one's median in seconds.
func medians(b *testing.B, runs int, commands ...func() *exec.Cmd) []float64 {
	took := make([][]float64, len(commands))
	for range runs {
		for i, command := range commands {
			cmd := command()
			start := time.Now()
			testkit.Must(b, cmd.Run())
			took[i] = append(took[i], time.Since(start).Seconds())
		}
	}
	var middle []float64
	for _, times := range took {
		middle = append(middle, slices.Sorted(slices.Values(times))[runs/2])
	}
	return middle
}

func intake(b *testing.B, args ...string) func() *exec.Cmd {
	return func() *exec.Cmd { return intaketest.Command(b, args...) }
}

// BenchmarkTypeOnly classifies the same rows on one thread with Intake and with
// fastText. Each one's time for a single row is taken off, so loading a model does not count.
func BenchmarkTypeOnly(b *testing.B) {
	const items = 15_000
	if _, err := exec.LookPath("fasttext"); err != nil {
		b.Skip("fasttext is not installed")
	}
	oneLine := func(title, body string) string { return strings.Join(strings.Fields(title+" "+body), " ") + "\n" }
	labelled, err := learn.ReadRows(learn.NeedType, testkit.Shared(b, "data/types-train.jsonl"))
	testkit.Must(b, err)
	var training, plain, rows strings.Builder
	for _, row := range labelled {
		training.WriteString("__label__" + row.Label + " " + oneLine(row.Title, row.Body))
	}
	model := filepath.Join(b.TempDir(), "model")
	testkit.Must(b, exec.Command("fasttext", "supervised", "-wordNgrams", "2", "-thread", "2",
		"-input", intaketest.File(b, "training", training.String()), "-output", model).Run())

	issue := realIssues(b)
	var commands []func() *exec.Cmd
	for n := range items {
		line, _ := wire.Encode(issue(n))
		fmt.Fprintf(&rows, "%s\n", line)
		if plain.WriteString(oneLine(issue(n).Title, issue(n).Body)); n != 0 && n != items-1 {
			continue
		}
		rowFile, plainFile := intaketest.File(b, "rows", rows.String()), intaketest.File(b, "plain", plain.String())
		commands = append(commands, func() *exec.Cmd {
			cmd := intaketest.Command(b, "classify", "--jsonl", "--type-only", rowFile)
			cmd.Env = append(cmd.Env, "GOMAXPROCS=1")
			return cmd
		}, func() *exec.Cmd { return exec.Command("fasttext", "predict-prob", model+".bin", plainFile, "4") })
	}
	took := medians(b, 3, commands...)
	report(b, (items-1)/(took[2]-took[0]), (items-1)/(took[3]-took[1]), "rows/s", "fasttext")
}

// BenchmarkStart times intake classify on one issue, from start to exit, beside intake --help.
func BenchmarkStart(b *testing.B) {
	issue := realIssues(b)(0)
	took := medians(b, 21, intake(b, "classify", intaketest.File(b, "issue", issue.Title+"\n\n"+issue.Body)), intake(b, "--help"))
	report(b, took[0]*1000, took[1]*1000, "ms", "help")
	b.ReportMetric((took[0]-took[1])*1000, "ms-more")
}
