package bench

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"intake/internal/testkit"
	"intake/internal/testkit/intaketest"
)

// BenchmarkTrainOnAHistory runs intake train at three sizes. The smallest is the baseline. The public
// histories are shuffled into one project, which has three teams' labels and words at every size.
func BenchmarkTrainOnAHistory(b *testing.B) {
	var histories [][][]byte
	for _, name := range []string{"rust", "go", "titanium"} {
		data, err := os.ReadFile(testkit.Shared(b, "data/history-"+name+".jsonl"))
		testkit.Must(b, err)
		histories = append(histories, bytes.Split(data, []byte("\n")))
	}
	for _, size := range []int{2500, 5000, 10_000} {
		var rows bytes.Buffer
		for i := range size {
			var row map[string]any
			testkit.Must(b, json.Unmarshal(histories[i%3][i/3], &row))
			row["project"], row["created_at"] = "acme/shop", nil
			testkit.Must(b, json.NewEncoder(&rows).Encode(row))
		}
		file := intaketest.File(b, "rows.jsonl", rows.String())
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			for b.Loop() {
				cmd := intaketest.Command(b, "train", "--data", file, "--out", filepath.Join(b.TempDir(), "team.model"))
				testkit.Must(b, cmd.Run())
				b.ReportMetric((cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()).Seconds(), "CPU-s")
				b.ReportMetric(float64(cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)/1024, "peak-MB")
			}
		})
	}
}
