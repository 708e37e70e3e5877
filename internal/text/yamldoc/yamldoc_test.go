package yamldoc

import (
	"strings"
	"testing"
)

func TestPastedAndWindowsFilesReadTheSame(t *testing.T) {
	for _, file := range []string{
		"a:\n  b: c\n", "a:\n\u00a0\u00a0b:\u00a0c\u00a0\n", "\ufeffa:\r\n  b: c\r\n", "---\na: {b: c}\n---\n",
		"\xff\xfea\x00:\x00 \x00{\x00b\x00:\x00 \x00c\x00}\x00",
	} {
		root, fault := Root([]byte(file))
		if fault != nil {
			t.Fatalf("%q: %+v", file, fault)
		}
		var got map[string]map[string]string
		if err := root.Decode(&got); err != nil || got["a"]["b"] != "c" {
			t.Errorf("%q reads as %q: %v", file, got, err)
		}
	}
}

func TestFaultsSayWhereAndHowToMend(t *testing.T) {
	for file, want := range map[string]Fault{
		"a:\n\tb: c":           {2, "not tabs"},
		"```yaml\na: b\n```":   {1, "Markdown fences"},
		"a: b\n---\nc: d":      {2, "remove the --- line"},
		"a: b\nc: *draft":      {0, "quote a value that starts with *"},
		"a: b\nc: d\xe9faut\n": {0, "save the file as UTF-8"},
	} {
		if _, got := Root([]byte(file)); got == nil || got.Line != want.Line || !strings.Contains(got.Cause, want.Cause) {
			t.Errorf("%q: got %+v, want %+v", file, got, want)
		}
	}
}
