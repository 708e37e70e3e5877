package engine_test

import (
	"fmt"
	"maps"
	"runtime"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"intake/internal/engine"
	"intake/internal/engine/duplicate"
	"intake/internal/testkit"
	"intake/internal/text"
	"intake/internal/wire"
)

// A shape is Markdown whose odd parts are repeated to fill any size. In them, %d counts up.
type shape []string

func (s shape) fill(size int) string {
	var b strings.Builder
	for i, part := range s {
		if i%2 == 0 {
			b.WriteString(part)
			continue
		}
		for n, end := 1, b.Len()+size/(len(s)/2); b.Len() < end; n++ {
			b.WriteString(strings.ReplaceAll(part, "%d", fmt.Sprint(n)))
		}
	}
	return b.String()
}

const requirements = "## Requirements\n"

var shapes = map[string]shape{
	"cells":        {requirements, "|a"},
	"wordy cell":   {requirements + "| Requirement | Priority |\n| ", "users must export ", "| P0 |"},
	"wordy header": {requirements + "| a | ", "p95 before ", "|\n", "| load | 5 ms |\n"},
	"rows":         {requirements + "| ID | Requirement | Depends on |\n", "| R%d | Users must pay %d | R1 |\n"},
	"list":         {requirements, "- R%d: The report must expire after %d days. Depends on R1.\n"},
	"chain":        {requirements, "- R%d: Users can see page%d after R%d1 and before R%d2.\n"},
	"conflicts":    {requirements, "- Users must export reports.\n- Users must not export reports.\n"},
	"sublist":      {requirements + "- ", "users must pay and ", ":\n", "  - card %d\n"},
	"long item":    {requirements + "- Users must pay.", " It must take %d s."},
	"headings":     {"", "## Feature %d\nUsers must pay.\n"},
	"steps":        {"## Steps to reproduce\n", "1. Click save%d\n"},
	"figures":      {"", "it takes %d ms, was 2 s, "},
	"quotes":       {"", "> "},
	"nested":       {"", "> - > - > - > - > - > - a\n"},
	"blank lines":  {"- - - - - - - a", "\n"},
	"indent":       {"- a\n", "\t", "- b\n", " "},
	"brackets":     {"", "[(*<a _"},
	"open label":   {"[", "a\n"},
	"definitions":  {"", "[a%d]: b\n"},
	"open title":   {"[a]: b \"", "c\n"},
	"links":        {"", "[a](http://b.example/%d) "},
	"fences":       {"", "```\na\n```\n"},
	"ticks":        {"", "`"},
	"html":         {"", "<details>\n<!--"},
	"wrapped":      {"", "a,\n"},
	"boxes":        {"", "- [ ] a%d\n"},
	"digits":       {"a", "1"},
	"paths":        {"", "My App/cart%d.py "},
	"deep path":    {"", "a/", "cart.py"},
	"frames":       {"TypeError: x\n", "    at f%d (src/cart.js:%d:1)\n"},
	"advisories":   {"", "CVE-2024-1%d GDPR "},
	"secrets":      {"", "password=a%d://"},
}

// markdown draws shapes from a grammar: sections of blocks, nested in quotes and lists, with one piece of each repeated.
func markdown(t *rapid.T) shape {
	pick := func(choices ...string) string { return rapid.SampledFrom(choices).Draw(t, "choice") }
	inline := func() (s string) {
		for range rapid.IntRange(1, 3).Draw(t, "pieces") {
			s += pick("a ", "users must export ", "R%d ", "depends on R1. ", "%d ms ", "p95 ", "[a](b) ", "[", "![a](", "`x` ", "`", "**", "<b>",
				"|", "| a ", "src/cart%d.py ", "password: x%d ", "CVE-2024-1%d ", "when I click, ", "Expected: ", "é", "\t", "? ")
		}
		return s
	}
	s := shape{""}
	for range rapid.IntRange(1, 3).Draw(t, "sections") {
		nest := strings.Repeat(pick("", "> ", "- ", "1. ", "> - ", "  "), rapid.IntRange(0, 6).Draw(t, "depth"))
		frames := [][2]string{
			{"", ""}, {"- ", ""}, {"- [ ] ", ""}, {"1. ", ""}, {"### ", ""}, {"| ", " | 5 ms |"}, {"[", "]: b"},
			{"| Requirement | Before |\n| ", " | P0 |"}, {"```\n", "\n```"}, {"<details>", "</details>"},
		}
		frame := rapid.SampledFrom(frames).Draw(t, "block")
		s[len(s)-1] += pick("", requirements, "## Steps to reproduce\n", "## Expected\n", "**Proposal**\n")
		if rapid.Bool().Draw(t, "one long block") {
			s[len(s)-1] += nest + frame[0]
			s = append(s, inline(), frame[1]+"\n")
		} else {
			s = append(s, nest+frame[0]+inline()+frame[1]+pick("\n", "\n\n"), "")
		}
	}
	return s
}

// everyStep masks, classifies, drafts as each type, adds a facet and looks for duplicates.
func everyStep(e *engine.Engine, body string) {
	event := &wire.Event{ID: "1", Source: "github", Title: "PRD: export", Body: text.Mask(body)}
	var in wire.Intake
	for _, typ := range wire.Types {
		in = e.Run(engine.Request{Event: event, Triage: wire.Triage{Type: typ}, Repo: shop})
		_ = in.Block()
	}
	index, entry := duplicate.NewIndex(2), duplicate.EntryOf(&in)
	index.Add(entry)
	index.Similar(entry, 1)
}

func allocatedPerByte(e *engine.Engine, body string) float64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	everyStep(e, body)
	runtime.ReadMemStats(&after)
	return float64(after.TotalAlloc-before.TotalAlloc) / float64(len(body)*len(wire.Types))
}

// Bounds on the bytes allocated for a byte of input, as the mean over the types.
const (
	mostPerByte = 600
	// goldmark keeps a record for each line and each list around it, and a blank line is one byte.
	mostPerBlankLine = 2500
)

func TestHostileShapesRunInBoundedMemory(t *testing.T) {
	e := newEngine(t)
	everyStep(e, shapes["list"].fill(8<<10)) // builds what is built on first use
	for name, s := range shapes {
		limit := float64(mostPerByte)
		if name == "blank lines" {
			limit = mostPerBlankLine
		}
		if got := allocatedPerByte(e, s.fill(24<<10)); got > limit {
			t.Errorf("%s: %.0f bytes allocated per byte", name, got)
		}
	}
}

func TestAnyMarkdownRunsInBoundedMemory(t *testing.T) {
	e := newEngine(t)
	everyStep(e, shapes["list"].fill(8<<10))
	testkit.Property(t, func(t *rapid.T) {
		s := markdown(t)
		if got := allocatedPerByte(e, s.fill(8<<10)); got > mostPerByte {
			t.Fatalf("%q: %.0f bytes allocated per byte", s, got)
		}
	})
}

// BenchmarkShapes shows what allocations don't: a shape's speed must not fall with its size.
func BenchmarkShapes(b *testing.B) {
	e := newEngine(b)
	for _, name := range slices.Sorted(maps.Keys(shapes)) {
		for _, size := range []int{32 << 10, 256 << 10} {
			body := shapes[name].fill(size)
			b.Run(fmt.Sprintf("%s/%dKB", name, size>>10), func(b *testing.B) {
				b.SetBytes(int64(size))
				b.ReportAllocs()
				for b.Loop() {
					everyStep(e, body)
				}
			})
		}
	}
}
