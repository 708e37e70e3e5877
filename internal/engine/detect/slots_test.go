package detect

import (
	"encoding/json"
	"slices"
	"testing"

	"intake/internal/engine/pack"
)

func TestSystemEntities(t *testing.T) {
	for entity, cases := range map[string]map[string]string{
		pack.Number: {
			"12, 1,200 and -2.5":                   `[12,1200,-2.5]`,
			"twenty-two or two hundred and five":   `[22,205]`,
			"three thousand four hundred":          `[3400]`,
			"two dozen, half a dozen, one two":     `[24,6,1,2]`,
			"3x and x4":                            `[3,4]`,
			"3개":                                   `[3]`,
			"ORD-123 v1.2.3 #45 1,5 10:30 someone": `null`,
			"4 on March 5 for a1@b.co":             `[4]`,
		},
		pack.Date: {
			"today, the day after tomorrow, 어제":       `["2026-03-11","2026-03-13","2026-03-10"]`,
			"Wednesday, last Wednesday, last Monday":  `["2026-03-18","2026-03-04","2026-03-09"]`,
			"in three days, 2 weeks ago, for 3 days":  `["2026-03-14","2026-02-25"]`,
			"2026-04-05, 25/12/2026, 12/25/2026":      `["2026-04-05","2026-12-25","2026-12-25"]`,
			"march 5th, 2027; 1st of December; 4월 2일": `["2027-03-05","2025-12-01","2026-04-02"]`,
			"01/02/2026, 2026-02-30, 1.2.3, you may":  `null`,
		},
		pack.Email:   {"to jo.b+x@mail.example.org.": `["jo.b+x@mail.example.org"]`, "@jo or a@b": `null`},
		pack.Boolean: {"Yes please": `[true]`, "of course not": `[false]`, "notably": `null`},
	} {
		for s, want := range cases {
			var values []any
			for _, m := range (&finder{pack: &pack.Pack{}, text: s, now: wednesday}).mentions(entity) {
				values = append(values, m.value)
			}
			if got, _ := json.Marshal(values); string(got) != want {
				t.Errorf("%s in %q: got %s, want %s", entity, s, got, want)
			}
		}
	}
}

func TestAConversationFillsTheSlots(t *testing.T) {
	d := parse(t, `intent_taxonomy:
  - intent: table.book
    examples: [book a table]
    required_slots:
      - {name: guests, entity: "@sys.number", prompt: "For how many?"}
      - {name: guest_name, entity: "@person"}
      - {name: outside, entity: "@boolean", prompt: "Outside?"}
    optional_slots:
      - {name: day, entity: "@sys.date", default: tonight}
    responses:
      success: "{guests} for {guest_name}, {day}; outside: {outside}."
      slot_missing: Nearly there.`, Config{})
	r := d.Detect("book a table", Options{})
	if !slices.Equal(r.Missing, []string{"guests", "guest_name", "outside"}) || r.Prompt != "For how many?" {
		t.Fatalf("got %+v", r)
	}
	for _, turn := range []struct {
		answer           string
		filled           bool
		prompt, response string
	}{
		{"hmm", false, "For how many?", "Nearly there."},
		{"four, tomorrow", true, "What is the guest name?", "Nearly there."},
		{"{guests} Park.", true, "Outside?", "Nearly there."},
		{"no thanks", true, "", "4 for {guests} Park, 2026-03-12; outside: false."},
	} {
		var filled bool
		r, filled = d.Fill(*r.Intent, r.Slots, turn.answer, Options{Now: wednesday})
		if filled != turn.filled || r.Prompt != turn.prompt || r.Response != turn.response {
			t.Fatalf("after %q: filled %v, %+v", turn.answer, filled, r)
		}
	}
	if r, filled := d.Fill("gone", nil, "four", Options{}); filled || r.Intent != nil {
		t.Errorf("an unknown intent gives %+v", r)
	}
}

func TestABareAnswerFillsACommand(t *testing.T) {
	d := load(t, "commands", Config{})
	for _, c := range [][3]string{
		{"file", "acme/web", `file {"repo":"acme/web"}`},
		{"file", "not sure", "file"},
		{"retype", "Feature request", `retype {"type":"idea"}`},
		{"retype", "not a bug", "retype"},
		{"set_profile", "epic", `set_profile {"profile":"EPIC"}`},
	} {
		if r, _ := d.Fill(c[0], nil, c[1], Options{}); brief(r) != c[2] {
			t.Errorf("%q gives %s, want %s", c[1], brief(r), c[2])
		}
	}
}
