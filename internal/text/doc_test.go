package text

import (
	"fmt"
	"reflect"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"intake/internal/testkit"
)

func TestParseKeepsStructure(t *testing.T) {
	body := "## Steps\r\n\r\n3. Open\r\n   the cart\r\n   - twice\r\n\r\n> said so\r\n\r\n<!-- hint -->\r\n```go\r\nx := 1\r\n```\r\n<details>"
	want := []Block{
		{Kind: Heading, Text: "Steps", Level: 2},
		{Kind: Item, Text: "Open\nthe cart", Level: 1, Number: 3},
		{Kind: Item, Text: "twice", Level: 2},
		{Kind: Paragraph, Text: "said so", Quoted: true},
		{Kind: Code, Text: "x := 1"},
		{Kind: HTML, Text: "<details>"},
	}
	if got := Parse("", body).Blocks; !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v\nwant %+v", got, want)
	}
}

func TestNoBreakSpacesReadAsSpaces(t *testing.T) {
	const body = "## Steps to take\n\n1. Open the cart\n- twice"
	if got, want := Parse("", strings.ReplaceAll(body, " ", "\u00a0")), Parse("", body); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v\nwant %+v", got, want)
	}
}

func TestParseTellsTheTemplateFromTheAuthor(t *testing.T) {
	for body, want := range map[string]string{
		"It broke.\nSecurity impact: none\nSince Monday.":                  "It broke.|Since Monday.",
		"It broke.\n\n- **Security impact:** N/A\n- Browser: Safari":       "It broke.|Browser: Safari",
		"### What\nIt broke.\n### Security\n\n_No response_":               "What|It broke.",
		"### Security\nNone\n### What\nIt broke.":                          "What|It broke.",
		"### What\nIt broke.\n### Security\n<!-- any? -->\n### Logs":       "What|It broke.",
		"It broke.\n\n**Is this a vulnerability?**\nNo":                    "It broke.",
		"It broke.\n\n**Is this a vulnerability?**\n\nNo.":                 "It broke.",
		"Is this a vulnerability? Yes":                                     "Is this a vulnerability? Yes",
		"Tasks:\n- [x] I have searched the issues\n- [ ] Users can export": "Tasks:|[ ] Users can export",
		"- [x] 1. I have searched the issues\n\nIt broke.":                 "It broke.",
		"# Plan\n## Goals\nShip it.":                                       "Plan|Goals|Ship it.",
		"Expected: none\nKeyError: None\nresult: no rows":                  "Expected: none\nKeyError: None\nresult: no rows",
		"### Expected\nA total\n### Actual\nNone":                          "Expected|A total|Actual|None",
		"```\nvalue: none\n```":                                            "value: none",
		"no":                                                               "no",
	} {
		var own []string
		for _, block := range Parse("", body).Blocks {
			if !block.Template {
				own = append(own, block.Text)
			}
		}
		if got := strings.Join(own, "|"); got != want {
			t.Errorf("%q: the author wrote %q, want %q", body, got, want)
		}
	}
}

func TestNestingIsBoundedAndLosesNoWords(t *testing.T) {
	for _, marker := range []string{"> ", "- ", "1. ", "> - "} {
		blocks := Parse("", strings.Repeat(marker, 5000)+"deep").Blocks
		if len(blocks) != 1 || blocks[0].Level > maxDepth || !strings.HasSuffix(blocks[0].Text, "deep") {
			t.Errorf("%q: %d blocks", marker, len(blocks))
		}
	}
}

func TestLinesPastTheLimitAreOneBlock(t *testing.T) {
	blocks := Parse("", strings.Repeat("- a\n", maxLines)+"- b\n- c\n").Blocks
	if last := blocks[len(blocks)-1]; len(blocks) != maxLines+1 || last.Text != "- b\n- c" {
		t.Errorf("%d blocks, the last %+v", len(blocks), last)
	}
}

func TestTokens(t *testing.T) {
	tokens := AppendTokens(nil, "Can’t open café.md: 1,200.5ms (https://a.example/x?y=1) 'v2'", 100)
	var got []string
	for _, token := range tokens {
		got = append(got, fmt.Sprint(token.Kind, token.Text))
	}
	want := "0Can’t 0open 0café 3. 0md 3: 11,200.5 0ms 3( 2https://a.example/x?y=1 3) 3' 0v2 3'"
	if strings.Join(got, " ") != want {
		t.Errorf("got  %s\nwant %s", strings.Join(got, " "), want)
	}
	for a, b := range map[string]string{"Can’t": "cant", "DOESN'T": "doesnt", "ÉCHEC": "échec", "12": "3.5"} {
		if AppendTokens(nil, a, 1)[0].Hash != AppendTokens(nil, b, 1)[0].Hash {
			t.Errorf("%q and %q hash differently", a, b)
		}
	}
	if got := AppendTokens(tokens[:1], "a b c", 2); len(got) != 3 {
		t.Errorf("a limit of 2 added %d tokens", len(got)-1)
	}
}

func TestTokensCoverAllButSpace(t *testing.T) {
	testkit.Property(t, func(t *rapid.T) {
		s := rapid.StringMatching(`[a-cA-C0-9 \n.,'’é한:/]*`).Draw(t, "text")
		var joined strings.Builder
		for _, token := range AppendTokens(nil, s, len(s)) {
			joined.WriteString(token.Text)
		}
		if want := strings.Join(strings.Fields(s), ""); joined.String() != want {
			t.Fatalf("tokens spell %q, want %q", joined.String(), want)
		}
	})
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"### A\n_No response_", "- [x] I agree\n\t1. a\n> b:\nnone\nno", "```\n\xff", "\ta\r\n<!--"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, body string) {
		for _, block := range Parse("", body).Blocks {
			if block.Text == "" || !utf8.ValidString(block.Text) {
				t.Fatalf("bad block %+v", block)
			}
			AppendTokens(nil, block.Text, len(block.Text))
		}
	})
}

// BenchmarkParseGrowth shows that the bytes parsed a second hold as hostile shapes grow.
func BenchmarkParseGrowth(b *testing.B) {
	for _, shape := range [][3]string{
		{"prose", "", "some plain words\n\n"}, {"line", "", "word "}, {"quotes", "", ">"}, {"bullets", "", "- "}, {"items", "", "- item\n"},
		{"blanks", "- - - - - - a\n", "\n"}, {"quoted-lines", "", "> > > a\n"}, {"loose-items", "", "- a\n\n  - b\n\n"}, {"tabs", "- a\n", "\t"},
		{"indented", "    a\n", "    \n"}, {"answers", "", "a: no\n"}, {"underlines", "", "a\n=\n"}, {"tags", "<a", " b=c"}, {"lazy", "> - a\n", "b\n"},
	} {
		for _, size := range []int{100 << 10, 1 << 20} {
			body := shape[1] + strings.Repeat(shape[2], size/len(shape[2])) + "x"
			b.Run(fmt.Sprint(shape[0], "-", size>>10, "KB"), func(b *testing.B) {
				b.SetBytes(int64(size))
				for b.Loop() {
					Parse("", body)
				}
			})
		}
	}
}
