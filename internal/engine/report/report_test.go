package report

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"intake/internal/text"
	"intake/internal/wire"
)

func unitTexts(body string) []string {
	var texts []string
	for _, unit := range split(text.Parse("", body), nil) {
		if unit.Announced != Other {
			unit.Text = unit.Announced.String() + "> " + unit.Text
		}
		texts = append(texts, unit.Text)
	}
	return texts
}

func TestSplit(t *testing.T) {
	for name, c := range map[string]struct {
		body string
		want []string
	}{
		"sentences":      {"Some types, e.g. Maps, fail in v1.2.3. Call `a. B()` first! why?", []string{"Some types, e.g. Maps, fail in v1.2.3.", "Call `a. B()` first!", "why?"}},
		"wrapped lines":  {"The export stops at the\nlast page.\nOS: Linux", []string{"The export stops at the\nlast page.", "OS: Linux"}},
		"labels":         {"Expected: a list\n**Actual:** nothing\n\nThanks", []string{"expected> a list", "observed> nothing", "Thanks"}},
		"plain headings": {"Steps to reproduce\n1 Open it\n2 Save it\nExpected result:\nA file", []string{"steps> Open it", "steps> Save it", "expected> A file"}},
		"jira":           {"h3. Steps\n# Open it\n# Save it\n{code:java}\nsave();\n\nquit();\n{code}", []string{"steps> Open it", "steps> Save it", "steps> save();\n\nquit();"}},
		"html":           {"{html}<div><p>It is <b>blank</b>.</p></div>{html}", []string{"It is blank."}},
		"unfenced code":  {"It hangs\nfor (;;) {\n  x++;\n}", []string{"It hangs", "for (;;) {\nx++;\n}"}},
		"fenced prose":   {"### Current behavior\n```shell\nThe list is empty when I sort it.\n```", []string{"observed> The list is empty when I sort it."}},
		"empty field":    {"### Steps\n\n_No response_\n\n### Version\n\n2.1", []string{"version> 2.1"}},
		"placeholders":   {"## Steps to Reproduce\n1. [First Step]\n2. [Second Step]\n3. [and so on...]", nil},
		"default steps":  {"**To Reproduce**\nSteps to reproduce the behavior:\n1. Go to '...'\n2. Click on '....'\n3. Scroll down to '....'\n4. See error", nil},
		"form's boxes":   {"### Impact\n- [ ] Production is down\n- [x] Cosmetic only", []string{"Cosmetic only"}},
		"bare tasks":     {"We need two things.\n- [ ] Add the flag\n- [ ] Pick a name", []string{"We need two things.", "Add the flag", "Pick a name"}},
		"bare options":   {"Browser:\n- [ ] Chrome\n- [x] Firefox\n- [ ] Safari", []string{"Browser:", "Firefox"}},
		"author's tasks": {"### Tasks\n- [ ] Add the flag. Document it.\n- [x] Pick a name", []string{"Add the flag. Document it.", "Pick a name"}},
	} {
		if got := unitTexts(c.body); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

const typical = `Thanks for the tool. The totals row vanishes from the ledger when a filter is on.

1. Open a ledger with two accounts
2. Filter by one account
3. Scroll to the bottom

I expected the row to show the filtered total.

Version: 3.4.1`

func TestReadQuotesEachPart(t *testing.T) {
	got := Read(text.Parse("Totals row vanishes", typical), wire.Bug).Wire(wire.Bug)
	if got.Observed != "The totals row vanishes from the ledger when a filter is on." ||
		got.Expected != "I expected the row to show the filtered total." || got.Version != "Version: 3.4.1" {
		t.Errorf("got %+v", got)
	}
	if want := []string{"Open a ledger with two accounts", "Filter by one account", "Scroll to the bottom"}; !slices.Equal(got.Steps, want) || got.Missing != nil {
		t.Errorf("got %+v", got)
	}
}

func TestReadFindsTheRequest(t *testing.T) {
	const ask = "It would be handy to print labels for a whole pallet."
	r := Read(text.Parse("Pallet labels", "Right now we print each label by hand, which takes ages. "+ask+" Thanks!"), wire.Idea)
	if r.Request.Text != ask {
		t.Errorf("request %q", r.Request.Text)
	}
}

func TestRolesTellWhatIsWantedFromWhatIsWrong(t *testing.T) {
	r := Read(text.Parse("Pallet labels", "We run three warehouses. There is no way to print the labels of a whole pallet. "+
		"The pallet page should have a button that prints them all. Thanks for the great tool!"), wire.Idea)
	for i, want := range []Role{NoRole, Fault, Wanted, NoRole} {
		if unit := r.Units[1+i]; unit.Roles[want] < likely {
			t.Errorf("%q has the roles %.2f, want %d", unit.Text, unit.Roles, want)
		}
	}
}

func TestAVersionIsFoundInPassing(t *testing.T) {
	for sentence, isVersion := range map[string]bool{
		"Saving a ledger with an emoji in its name crashes the app since 2.4.1.": true,
		"When I print a ledger in v3.2 the last page comes out blank.":           true,
		"When I print a ledger the window freezes for 2.5 seconds.":              false,
		"When I sync a ledger with 10.0.0.12 the window freezes.":                false,
	} {
		if got := Read(text.Parse("", sentence), wire.Bug).Version.Text; (got == sentence) != isVersion {
			t.Errorf("%q has the version %q", sentence, got)
		}
	}
}

func TestWhatWasExpectedIsNotGuessed(t *testing.T) {
	const contrast = "The link opens the list of ledgers instead of the entry."
	for body, want := range map[string]string{
		"The build fails with a linker error.\n\nI could work around it with\n```\nmake LDFLAGS=-lm\n```": "",
		"The ledger is blank after an import. The same file worked two days ago.":                         "",
		contrast: contrast,
	} {
		if got := Read(text.Parse("", body), wire.Bug).Expected.Text; got != want {
			t.Errorf("%q expects %q", body, got)
		}
	}
}

func TestALongLogIsQuotedFromItsFailure(t *testing.T) {
	body := "### Actual behavior\n```\n" + strings.Repeat("loaded plugin, 0 errors\n", 40) + "panic: nil map\n```"
	if got := Read(text.Parse("", body), wire.Bug).Observed.Text; got != "panic: nil map" {
		t.Errorf("got %q", got)
	}
}

func TestStepsAreTheWholeList(t *testing.T) {
	body := "1. A ledger in euros\n2. Open it\n3. Click Export\n4. The file has no totals\n\nThis has been so for a while, I think."
	got := Read(text.Parse("Export drops totals", body), wire.Bug).Wire(wire.Bug).Steps
	if want := []string{"A ledger in euros", "Open it", "Click Export", "The file has no totals"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestATitleThatAsksBeatsAnAside(t *testing.T) {
	const title = "Add a dark theme to the ledger"
	if got := Read(text.Parse(title, "My eyes hurt at night. Also the manual is old."), wire.Idea).Request.Text; got != title {
		t.Errorf("got %q", got)
	}
}

func TestAFormsOtherAnswersAreNotQuoted(t *testing.T) {
	body := "### Issue type\n\nBug\n\n### How often does this bug happen?\n\nOnly once\n\n### Environment\n\n- Are you using Docker?\n\n### What happened?\n\nThe ledger is blank."
	if got := Read(text.Parse("", body), wire.Bug).Wire(wire.Bug); got.Observed != "The ledger is blank." || got.Expected+got.Version != "" {
		t.Errorf("got %+v", got)
	}
}

func TestStepsAreNotAskedForWhereThatIsSilly(t *testing.T) {
	const thin = "The ledger shows last month's balance in the header."
	if !Read(text.Parse("Stale balance", thin), wire.Bug).Lacks(Step) {
		t.Fatal("the thin report has steps")
	}
	for _, c := range [][2]string{
		{"Typo in the docs of balances", ""},
		{"ledger: fix the stale balance", ""},
		{"Stale balance", "Fixes #12."},
		{"Stale balance", "The cause is https://example.com/acme/ledger/blob/main/header.go#L40"},
		{"Stale balance", "https://example.com/balance.mp4"},
		{"Stale balance", "### Tasks\n- [ ] Clear the cache"},
		{"Stale balance", "```\n./ledger show -m 3\n```"},
	} {
		if Read(text.Parse(c[0], thin+"\n\n"+c[1]), wire.Bug).Lacks(Step) {
			t.Errorf("%q lacks steps", c)
		}
	}
}

func TestMissing(t *testing.T) {
	for _, c := range []struct {
		body    string
		replies []string
		want    []string
	}{
		{body: "It crashes. Please fix.", want: []string{"steps", "observed"}},
		{body: "the thing is broken, help", want: []string{"steps", "observed"}},
		{body: "It crashes. Please fix.", replies: []string{"Let me check"}, want: []string{"steps", "observed"}},
		{body: "It crashes. Please fix.", replies: []string{"Let me check", "When I open a ledger and click Print, the window closes with a segfault."}},
		{body: "The ledger shows last month's balance in the header.", want: []string{"steps"}},
		{body: "The ledger shows a stale balance.\n## Steps to Reproduce\n1. [First Step]\n2. [Second Step]", want: []string{"steps"}},
		{body: "The ledger shows a stale balance after I add an entry and press Back."},
		{body: "The ledger shows a stale balance. https://codesandbox.io/s/ledger"},
		{body: "The balance is negative.\n```\n$ ledger balance --all\n```"},
		{body: "La aplicación se cierra sola. Por favor, arréglenlo."},
		{body: "Das Programm stürzt ab. Bitte beheben."},
		{body: "程序崩溃了，请修复。"},
	} {
		var got []string
		if r := Read(text.Parse("", c.body), wire.Bug, c.replies...).Wire(wire.Bug); r != nil {
			got = r.Missing
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%q with replies %q lacks %v, want %v", c.body, c.replies, got, c.want)
		}
	}
}

func TestAnswers(t *testing.T) {
	for want, replies := range map[bool][]string{
		false: {"", "👍", "Let me check", "will do tomorrow", "thanks", "+1", "any update?", "Thanks! I'll look into it next week.", "> Which version?\n\nlet me find out"},
		true:  {"v2.3.1", "CSV only", "9.0.4", "Only for managers", "Thanks. It happens when I rename a ledger.", "```\npanic: nil map\n```"},
	} {
		for _, reply := range replies {
			if Answers(reply) != want {
				t.Errorf("Answers(%q) = %v", reply, !want)
			}
		}
	}
}

func TestUnitsAreVerbatimAndQuotesBounded(t *testing.T) {
	pieces := rapid.SampledFrom([]string{
		"\n", "\n\n", " ", ". ", ":", "**", "`", "Expected: ", "### Steps\n", "1. ", "2 ", "- [ ] ", "• ", "It fails", "e.g.", "1.2", "。", "\u2003",
		"{", "x();", "é", "<details>", "[", "]", strings.Repeat("long words ", 60),
	})
	rapid.Check(t, func(t *rapid.T) {
		body := strings.Join(rapid.SliceOfN(pieces, 0, 40).Draw(t, "body"), "")
		r := Read(text.Parse("", body), wire.Bug)
		for _, unit := range r.Units {
			for line := range strings.Lines(unit.Text) {
				if !strings.Contains(body, strings.TrimSpace(line)) {
					t.Fatalf("%q is not in the body", line)
				}
			}
		}
		for _, q := range append(r.Steps, r.Observed, r.Expected, r.Version, r.Request) {
			if len(q.Text) > maxQuote+2 {
				t.Fatalf("a quote has %d bytes", len(q.Text))
			}
		}
	})
}

func TestModelFile(t *testing.T) {
	if !bytes.Equal(Builtin().Bytes(), builtin) {
		t.Error("the model does not write the bytes that it read")
	}
	if _, err := Open(builtin[:len(builtin)/2]); err == nil {
		t.Error("half a file opened")
	}
}

func BenchmarkRead(b *testing.B) {
	doc := text.Parse("Totals row vanishes", typical)
	for b.Loop() {
		Read(doc, wire.Bug)
	}
}

func BenchmarkOpen(b *testing.B) {
	for b.Loop() {
		if _, err := Open(builtin); err != nil {
			b.Fatal(err)
		}
	}
}
