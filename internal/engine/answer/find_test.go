package answer

import (
	"fmt"
	"reflect"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"intake/internal/testkit"
	"intake/internal/text"
)

const filesURL = "https://git.example/acme/shop/blob/main"

var shopFiles = [][2]string{
	{"README.md", `# Shop

A small web shop for one seller.

## Install

Download the binary, and start it:

~~~
shop serve
~~~

## Backups

Everything is kept in one SQLite file.

To back up the database while the shop is running, use the dump command:

~~~
shop dump backup.db
~~~

## Themes

Put a stylesheet in the theme folder to change colours and fonts.
`},
	{"docs/taking payments.md", `# Payments

## Refunds

Open the order and choose Refund. The money goes back to the customer's card within five days.

## Currencies

Prices are in euros, unless the currency setting names another.
`},
}

func indexOf(files ...[2]string) *Index {
	var b Builder
	for _, file := range files {
		b.Add(file[0], []byte(file[1]))
	}
	return b.Build()
}

func TestAQuestionGetsItsSectionAndPassageOrNothing(t *testing.T) {
	docs := indexOf(shopFiles...)
	for _, c := range []struct{ title, body, url, excerpt string }{
		{"", "How do I back up the database?", "/README.md#backups", "To back up the database while the shop is running, use the dump command: `shop dump backup.db`"},
		{"", "how can a customer get their money back?", "/docs/taking%20payments.md#refunds", "Open the order and choose Refund."},
		{"[Question] Changing the fonts", "Hi!\n\nIs there a way to use my own colours? Thanks.", "/README.md#themes", "Put a stylesheet"},
		{body: "How do I deploy the shop on Kubernetes?"},
		{body: "Does the shop send shipping labels to a printer?"},
		{body: "Who is on call this week?"},
		{body: "Is the shop down?"},
		{body: "shop?"},
		{body: "how do I?"},
		{},
	} {
		found := docs.Find(text.Parse(c.title, c.body), filesURL)
		switch {
		case c.url == "" && found == nil:
		case len(found) != 1 || found[0].URL != filesURL+c.url || !strings.HasPrefix(found[0].Excerpt, c.excerpt):
			t.Errorf("%s %q: %+v", c.title, c.body, found)
		}
	}
}

func TestAnIndexIsStoredWholeWhateverTheOrderOfFiles(t *testing.T) {
	docs, question := indexOf(shopFiles...), text.Parse("", "How do I back up the database?")
	stored := indexOf(shopFiles[1], shopFiles[0]).Encode()
	opened, err := Decode(stored)
	testkit.Must(t, err)
	if got, want := opened.Find(question, ""), docs.Find(question, ""); len(want) == 0 || !reflect.DeepEqual(got, want) || opened.Size() != docs.Size() {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if _, err := Decode(stored[:len(stored)-1]); err == nil {
		t.Error("a cut file was opened")
	}
}

func TestAFullIndexTakesNoMore(t *testing.T) {
	b := Builder{size: MaxIndexBytes - 2000}
	b.Add("README.md", []byte(strings.Repeat("# Heading\n\nText.\n\n", 100)))
	if docs := b.Build(); b.Wants("docs/a.md", 1) || docs.Size() == 0 || docs.Size() > 2000 {
		t.Errorf("it took %d bytes", docs.Size())
	}
}

func TestAnyPageGivesShortValidExcerpts(t *testing.T) {
	piece := rapid.SampledFrom([]string{
		"\n", "\n\n", " ", "    ", "# ", "== ", "---", "====", "```", "`", "``", "::", ".. ", "note", "confval", ":", ">>> ", "| ", "<!--", "[", "](", ")", "<h2>", "</h2>",
		"refund the order. ", "Größe? ", "\xff", "_", strings.Repeat("é", 200),
	})
	testkit.Property(t, func(t *rapid.T) {
		content := strings.Join(rapid.SliceOfN(piece, 0, 80).Draw(t, "pieces"), "")
		docs := indexOf([2]string{"README.md", content}, [2]string{"README.rst", content}, [2]string{"README.adoc", content})
		q := docs.search().query(text.Parse("", "How do I refund an order?"))
		for _, c := range docs.candidates(q) {
			excerpt := q.excerpt(&docs.sections[c.section], &q.search.sections[c.section])
			if !utf8.ValidString(excerpt) || strings.Contains(excerpt, "\n") || len(excerpt) > maxExcerpt+maxExample+10 {
				t.Errorf("the excerpt is %q", excerpt)
			}
		}
	})
}

// BenchmarkOddPages indexes and searches a file of the largest size. Prose is the baseline.
func BenchmarkOddPages(b *testing.B) {
	for name, piece := range map[string]string{
		"prose": "Open the order and choose Refund.\n\n", "headings": "refund\n======\norder\n\n", "brackets": "[`<a ", "one paragraph": "refund\n",
		"nested notes": ".. note:: refund\n .. note:: a\n  .. note:: b\n", "blank lines": ".. note::\n" + strings.Repeat("\n", 1000),
	} {
		for _, extension := range []string{"md", "rst"} {
			b.Run(fmt.Sprint(name, "/", extension), func(b *testing.B) {
				for b.Loop() {
					indexOf([2]string{"README." + extension, strings.Repeat(piece, MaxFileBytes/len(piece))}).Find(text.Parse("", "How do I refund an order?"), "")
				}
			})
		}
	}
}

func TestATablesRowIsQuotedWithItsColumnsNames(t *testing.T) {
	const page = "# Settings\n\n| Key | Unit | **Default** | Meaning |\n|---|---|---|---|\n" +
		"| `port` | | 8080 | The port on which the server listens, as `a\\|b` |\n| `workers` | | 2 | How many jobs run at once |\n"
	docs, err := Decode(indexOf(append(shopFiles, [2]string{"docs/settings.md", page})...).Encode())
	testkit.Must(t, err)
	found := docs.Find(text.Parse("", "How do I change the port that the server listens on?"), "")
	if len(found) != 1 || found[0].Excerpt != "Key: `port`. Default: 8080. Meaning: The port on which the server listens, as `a|b`." {
		t.Errorf("found %+v", found)
	}
}
