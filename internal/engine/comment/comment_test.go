package comment

import (
	"reflect"
	"strings"
	"testing"
	"testing/fstest"

	"intake/internal/wire"
)

func fullBug() *wire.Intake {
	return &wire.Intake{
		Title: "Checkout fails", Body: "The sum in total.go is wrong.", Author: "ann", Project: "acme/shop", State: wire.Open,
		Verdict:    wire.Verdict{Type: wire.Bug, Sure: true, Confidence: 0.9},
		Draft:      wire.Draft{Profile: "STANDARD", Route: "Explorer", ScopeHints: []string{"cart/total.go", "cart/guess.go"}},
		Duplicates: []wire.Duplicate{{Project: "acme/shop", URL: "https://git.example/acme/shop/issues/7", Title: "Wrong total", State: wire.Closed, Likely: true}},
	}
}

var asksForSteps = Setting{Public: true, Useful: true, Asks: []string{"steps"}}

func worded(t *Template, in *wire.Intake, s Setting) string {
	return strings.Join(t.Render(in, Of(in, s), Place{Markup: plain{}, Repo: "acme/shop", Listening: true}), "\n\n")
}

func TestItLeadsWithWhatTheReaderCanUse(t *testing.T) {
	const want = "Thanks for the report, ann. One more thing would help:\n\n" +
		"- How can we reproduce it? The exact steps, or a small example, would let someone else see it happen.\n\n" +
		"You can edit the issue or reply here.\n\n" +
		"This may be the same as #7, “Wrong total” (closed).\n\n" +
		"Where to look: the text names cart/total.go.\n\n" +
		"Intake read this as a bug report. A maintainer can change the label, or comment `/intake this is a …`."
	if got := worded(BuiltIn(), fullBug(), asksForSteps); got != want {
		t.Errorf("got:\n%s", got)
	}
	if err := BuiltIn().try(); err != nil {
		t.Error(err)
	}
}

func TestHowADuplicateIsNamed(t *testing.T) {
	for _, c := range []struct {
		change func(*wire.Duplicate)
		public bool
		want   string
	}{
		{func(d *wire.Duplicate) { d.Resolution = wire.Completed }, true, "#7, “Wrong total” (closed as fixed)"},
		{func(d *wire.Duplicate) { d.Resolution = wire.NotPlanned }, true, "#7, “Wrong total” (closed as not planned)"},
		{func(d *wire.Duplicate) { d.Firing, d.Title = true, "" }, false, "an alert (firing now)"},
		{func(d *wire.Duplicate) { d.Sensitive = true }, true, ""},
		{func(d *wire.Duplicate) { d.Private = true }, true, ""},
	} {
		in := fullBug()
		c.change(&in.Duplicates[0])
		got := worded(BuiltIn(), in, Setting{Public: c.public, Useful: true})
		if strings.Contains(got, "the same as "+c.want) != (c.want != "") {
			t.Errorf("want %q in:\n%s", c.want, got)
		}
	}
}

func TestOnlyALikelyVulnerabilityGetsTheNotice(t *testing.T) {
	for _, c := range []struct {
		kind         wire.Type
		sure         bool
		title        string
		details      wire.Details
		wantedNotice bool
	}{
		{wire.Security, true, "Search runs a user's SQL", wire.Details{Vulnerability: "SQL injection"}, true},
		{wire.Security, true, "The login can be bypassed", wire.Details{}, true},
		{wire.Security, false, "The login can be bypassed", wire.Details{}, false},
		{wire.Security, true, "Add protection against XSS", wire.Details{Vulnerability: "XSS"}, false},
		{wire.Security, true, "Vulnerability in lodash", wire.Details{IDs: []string{"CVE-2021-23337"}}, false},
		{wire.Security, true, "XSS vulnerability, CVE-2021-23337", wire.Details{Vulnerability: "XSS", IDs: []string{"CVE-2021-23337"}}, false},
		{wire.Security, true, "XSS vulnerability in reviews", wire.Details{Vulnerability: "XSS", IDs: []string{"CVE-2021-23337"}}, true},
		{wire.Bug, true, "The login leaks memory", wire.Details{}, false},
	} {
		in := fullBug()
		in.Type, in.Sure, in.Title, in.Details, in.Sensitive = c.kind, c.sure, c.title, c.details, true
		if got := Of(in, asksForSteps); !reflect.DeepEqual(got, Content{Withheld: true, Vulnerability: c.wantedNotice}) || got.HasNews() != c.wantedNotice {
			t.Errorf("%s, in public: %+v", c.title, got)
		}
		if got := Of(in, Setting{}); got.Withheld || got.Vulnerability || len(got.Duplicates) == 0 {
			t.Errorf("%s, in private: %+v", c.title, got)
		}
	}
}

func TestATraceGivesTheProjectsNearestFrame(t *testing.T) {
	for file, want := range map[string]string{
		"/srv/shop/src/cart.py":                   "src/cart.py",
		"/usr/lib/site-packages/shop/cart.py":     "shop/cart.py",
		"/usr/lib/site-packages/flask/helpers.py": "",
		"/home/ann/try.py":                        "",
	} {
		in := fullBug()
		in.Body = "Traceback (most recent call last):\n  File \"" + file + "\", line 12, in total\n    x = d['a']\nKeyError: 'a'"
		var got string
		for _, l := range locations(in, Setting{}) {
			got += l.Path
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", file, got, want)
		}
	}
}

func teamTemplate(source string) (*Template, error) {
	return Load(fstest.MapFS{File: {Data: []byte(source)}})
}

func TestATeamsTemplate(t *testing.T) {
	sensitive := fullBug()
	sensitive.Sensitive = true
	for _, c := range []struct {
		name, source string
		in           *wire.Intake
		has, hasNot  string
	}{
		{"the whole", "Danke, {{.Author}}: {{list .Asks}}", fullBug(), "Danke, ann: steps", "Thanks"},
		{"one part", `{{define "footer"}}The shop team{{end}}`, fullBug(), "total.go.\n\nThe shop team", "Intake read"},
		{"withheld stays so", `{{define "withheld"}}[{{.Author}}{{.Kind}}{{list .Asks}}{{list .Files}}]{{end}}`, sensitive, "[]", "Thanks"},
		{"failing on one item", `{{if eq .Author "ann"}}{{index .Asks 5}}{{end}}Danke`, fullBug(), "Thanks for the report", "Danke"},
	} {
		team, err := teamTemplate(c.source)
		if err != nil {
			t.Fatalf("%s: %v", c.name, err)
		}
		if got := worded(team, c.in, asksForSteps); !strings.Contains(got, c.has) || strings.Contains(got, c.hasNot) {
			t.Errorf("%s: got:\n%s", c.name, got)
		}
	}
}

func TestABadTemplateIsRefusedWithItsCause(t *testing.T) {
	for source, cause := range map[string]string{
		"Hello\n{{if .Asks}}":              "comment.tmpl:2",
		"{{if .Asks}}{{.Writer}}{{end}}":   "Writer",
		`{{template "nowhere" .}}`:         "nowhere",
		strings.Repeat("x", maxTemplate+1): "64 KiB",
	} {
		if _, err := teamTemplate(source); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%.40q: got %v", source, err)
		}
	}
}

func TestOnlyTheRankersSureLocationsAreShownAndOnlyUnderUseful(t *testing.T) {
	in := fullBug()
	in.Body, in.Duplicates = "The sum is wrong.", nil
	in.Locations = []wire.Location{
		{Path: "cart/total.go", Symbol: "Cart.sum", Line: 4, Why: "defines sum", Sure: true}, {Path: "cart/tax.go", Why: "mentions sums"},
	}
	check := func(s Setting, want string, isNews bool) {
		t.Helper()
		if got, _, _ := strings.Cut(worded(BuiltIn(), in, s), "Intake read"); strings.TrimSpace(got) != want || Of(in, s).HasNews() != isNews {
			t.Errorf("news is %v in:\n%s", Of(in, s).HasNews(), got)
		}
	}
	useful := Setting{Public: true, Useful: true}
	const one = "Where to look: cart/total.go:4, in Cart.sum: the text names it."
	check(useful, one, true)
	check(Setting{Public: true}, "", false)
	in.Body = "sum in cart/total.go is wrong."
	check(useful, one, false)
	in.Locations[1].Sure = true
	check(useful, "Where to look:\n- cart/total.go:4, in Cart.sum: the text names it.\n- cart/tax.go: mentions sums.", true)
	in.Locations[1].Symbol, in.Locations[1].SymbolGuessed = "rate", true
	check(useful, "Where to look:\n- cart/total.go:4, in Cart.sum: the text names it.\n- cart/tax.go, perhaps in rate: mentions sums.", true)
	in.Locations[0].Sure = false
	check(useful, "", false)
}
