package pack

import (
	"fmt"
	"strings"
	"testing"
)

const rasaLayout = `version: "3.1"
nlu:
- intent: balance
  examples: |
    - what is my balance
    - how much is in [savings](account)
    - and on my [visa]{"entity": "account", "value": "credit", "role": "from"}
    - show [the pot](account:savings) number [12345678][{"entity": "number"}]
- intent: greet
  metadata: {sentiment: neutral}
  examples:
  - text: hello
- intent: greet
  examples: |
    - good morning
- intent: out_of_scope
  examples: |
    - order a pizza
- synonym: credit
  examples: |
    - plastic
- lookup: account
  examples: |
    - checking
- lookup: banks
  examples: |
    - First Bank
- regex: number
  examples: |
    - \d{8}
    - (?<=no )\d+
responses: {}
`

func TestRasaFileLoadsAsAPack(t *testing.T) {
	p, err := Parse("nlu.yml", []byte(rasaLayout))
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range [][2]string{
		{fmt.Sprint(p.Intents[0].Examples), "[{what is my balance 5} {how much is in savings 6} {and on my visa 7} {show the pot number 12345678 8}]"},
		{fmt.Sprint(len(p.Intents), p.Intents[1].Examples, p.OffTopic), "2 [{hello 12} {good morning 15}] [{order a pizza 18}]"},
		{p.Intents[0].Slots[0].Entity + " " + p.Intents[0].Slots[1].Entity, "account number"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %s, want %s", c[0], c[1])
		}
	}
	account := p.Entities["account"]
	for words, want := range map[string]string{"visa": "credit", "plastic": "credit", "the pot": "savings", "checking": "checking"} {
		if hits := account.Matcher.First(words); len(hits) != 1 || account.Values[hits[0].Intent] != want {
			t.Errorf("%q: %+v, want %s", words, hits, want)
		}
	}
	if len(p.Entities["number"].Matcher.First("87654321")) != 1 {
		t.Error("the regex does not find its entity")
	}
	for _, want := range []string{":7: a pack has no counterpart for the role", `:10: a pack has no counterpart for "metadata"`, `:25: lookup "banks"`, ":31: a regex", `"responses"`} {
		if len(p.Warnings) != 5 || !strings.Contains(fmt.Sprint(p.Warnings), want) {
			t.Errorf("%q lacks %q", p.Warnings, want)
		}
	}
}
