//go:build encoder

package encoder

import (
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
)

func openReal(t testing.TB) (*Encoder, string) {
	dir := os.Getenv("INTAKE_TEST_ENCODER")
	if dir == "" {
		t.Skip("needs INTAKE_TEST_ENCODER")
	}
	e, err := Open(dir)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = e.Close() })
	return e, dir
}

func near(a, b []float32) bool {
	return slices.EqualFunc(a, b, func(x, y float32) bool { return math.Abs(float64(x-y)) < 1e-4 })
}

// The expected values come from Hugging Face's tokenizers and onnxruntime, in Python.
func TestAgreesWithTheReference(t *testing.T) {
	e, _ := openReal(t)
	for _, c := range []struct {
		text   string
		pieces []int64
		start  []float32
	}{
		{"The checkout page crashes on submit.", []int64{101, 1996, 4638, 5833, 3931, 19119, 2006, 12040, 1012, 102}, []float32{0.04095, -0.04300, 0.00940}},
		{"Café naïve 검증 日本語 don't 🙂", []int64{101, 7668, 15743, 1455, 30008, 30023, 30000, 30017, 30025, 1864, 1876, 1950, 2123, 1005, 1056, 100, 102}, []float32{0.03178, 0.00368, 0.09729}},
		{"", []int64{101, 102}, []float32{-0.11884, 0.04830, -0.00255}},
	} {
		if got := e.tokenize(c.text); !slices.Equal(got, c.pieces) {
			t.Errorf("%q: pieces %v, want %v", c.text, got, c.pieces)
		}
		if got, err := e.Embed(c.text); err != nil || len(got) != Size || !near(got[:3], c.start) {
			t.Errorf("%q: got %.3v (%v), want it to start %v", c.text, got, err, c.start)
		}
	}
}

func TestDescribeAddsInnerLayers(t *testing.T) {
	e, _ := openReal(t)
	const text = "The checkout page crashes on submit."
	embedded, _ := e.Embed(text)
	got, err := e.Describe(text)
	if err != nil || len(got) != 3*Size {
		t.Fatalf("got %d numbers (%v)", len(got), err)
	}
	if !near(got[:Size], embedded) || !near(got[Size:][:2], []float32{-0.00840, -0.02706}) || !near(got[2*Size:][:2], []float32{-0.00952, -0.02131}) {
		t.Errorf("the layers start %.5f, %.5f and %.5f", got[:2], got[Size:][:2], got[2*Size:][:2])
	}
}

func TestBatchesAndGoroutinesChangeNothing(t *testing.T) {
	e, _ := openReal(t)
	texts := []string{"red cat", "blue dog", "a longer line", "\xff\x00", strings.Repeat("word ", 200_000), strings.Repeat("x", 1<<20)}
	all, err := e.EmbedAll(t.Context(), texts)
	if err != nil {
		t.Fatal(err)
	}
	var calls sync.WaitGroup
	for i, text := range texts {
		calls.Go(func() {
			if alone, err := e.Embed(text); err != nil || !near(alone, all[i]) {
				t.Errorf("%.20q differs when embedded alone (%v)", text, err)
			}
		})
	}
	calls.Wait()
	if err := e.Close(); err != nil {
		t.Fatal(err)
	}
	if _, err := e.Embed("late"); err == nil {
		t.Error("a closed encoder answered")
	}
}

func TestDirectories(t *testing.T) {
	pulled, source := openReal(t)
	vocabulary, err := readVocabulary(filepath.Join(source, "tokenizer.json"))
	if err != nil {
		t.Fatal(err)
	}
	lines := make([]string, len(vocabulary))
	for piece, id := range vocabulary {
		lines[id] = piece
	}
	dir := t.TempDir()
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	refused := func(want string) {
		t.Helper()
		if _, err := Open(dir); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	refused("has no model.onnx; run `intake encoder pull")
	weights := filepath.Join(dir, "onnx", "model.onnx")
	must(os.Mkdir(filepath.Dir(weights), 0o755))
	must(os.WriteFile(weights, []byte("not a model"), 0o644))
	refused("has no tokenizer.json")
	must(os.WriteFile(filepath.Join(dir, "vocab.txt"), []byte(strings.Join(lines, "\n")+"\n"), 0o644))
	refused("model.onnx does not load")

	must(os.Remove(weights))
	original, err := filepath.Abs(filepath.Join(source, "model.onnx"))
	must(err)
	must(os.Symlink(original, weights))
	snapshot, err := Open(dir)
	must(err)
	defer snapshot.Close()
	got, _ := snapshot.Embed("Same words, same vector.")
	if want, _ := pulled.Embed("Same words, same vector."); !near(got, want) || snapshot.ID() != pulled.ID() {
		t.Error("a snapshot's layout gives another vector")
	}
}
