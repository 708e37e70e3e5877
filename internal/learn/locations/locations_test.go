package locations

import (
	"bytes"
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"intake/internal/engine/code"
)

var topics = strings.Fields("coupon invoice refund session thumbnail webhook")

// madeUp is three projects in which an issue's words match one file best, and the fix is always in the file that it calls.
func madeUp(t *testing.T) ([]Example, *code.Model) {
	t.Helper()
	trees := map[string]fstest.MapFS{}
	var rows []Row
	for _, project := range []string{"ant", "bee", "cod"} {
		trees[project] = fstest.MapFS{}
		for i, topic := range topics {
			topic = project + topic
			view, core := fmt.Sprintf("view%d.py", i), fmt.Sprintf("core%d.py", i)
			trees[project][view] = &fstest.MapFile{Data: fmt.Appendf(nil, "def show():\n    # %s %[1]s\n    work_%s()\n", topic, topics[(i+1)%6]+"x")}
			trees[project][core] = &fstest.MapFile{Data: fmt.Appendf(nil, "def work_%s():\n    pass\n", topics[(i+1)%6]+"x")}
			for range 4 {
				rows = append(rows, Row{Project: project, Tree: project, Title: "The " + topic + " is broken", Files: []string{core}})
			}
		}
	}
	words := code.NewModel(nil)
	examples, err := Examples(rows, words, func(tree string) (*code.Index, error) { return IndexTree(trees[tree]) })
	if err != nil {
		t.Fatal(err)
	}
	return examples, words
}

func TestWhatIsLearnedHoldsOnAnotherProject(t *testing.T) {
	r, err := ByProject(madeUp(t))
	if err != nil || r.Rows != 72 || r.First != r.Rows || r.SureRight != r.Rows {
		t.Errorf("got %+v, %v", r, err)
	}
}

func TestTheSameRowsGiveTheSameModelAndItOpens(t *testing.T) {
	examples, words := madeUp(t)
	var stored [2][]byte
	for i := range stored {
		m, err := Train(examples, words)
		if err != nil {
			t.Fatal(err)
		}
		if stored[i], err = m.Bytes(); err != nil {
			t.Fatal(err)
		}
	}
	opened, err := code.OpenModel(stored[0])
	if err != nil || !bytes.Equal(stored[0], stored[1]) {
		t.Fatalf("the models differ, or %v", err)
	}
	if r := Evaluate(opened, examples); r.First != r.Rows {
		t.Errorf("got %+v", r)
	}
}

func TestRowsThatCannotTeachAreRefused(t *testing.T) {
	examples, words := madeUp(t)
	if _, err := Train(examples[:5], words); err == nil || !strings.Contains(err.Error(), "two projects") {
		t.Errorf("one project gave %v", err)
	}
	if _, err := Examples([]Row{{Tree: "ant"}}, words, nil); err == nil || !strings.Contains(err.Error(), "row 1") {
		t.Errorf("a row without files gave %v", err)
	}
}

func TestOneProjectsOwnWordsAreNotCommon(t *testing.T) {
	var rows []Row
	for i := range 150 {
		rows = append(rows, Row{Project: topics[i%3], Title: "Expected behaviour of " + topics[i%3]})
	}
	m, err := CommonWords(rows)
	if err != nil || m.Words["expect"] != 1 || m.Words["coupon"] != 0 {
		t.Errorf("got %v, %v", m, err)
	}
}
