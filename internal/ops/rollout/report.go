package rollout

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/dustin/go-humanize/english"

	"intake/internal/text"
)

const (
	maxTitleShown = 70
	maxSamples    = 3
)

// Report prints the Preview for a person, with up to show issues in each list, and a configuration to start from.
func (p *Preview) Report(out io.Writer, show int, starter string) error {
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintf(w, "What Intake would label %d %s of %s. Nothing was written.\n\n",
		len(p.Issues), english.PluralWord(len(p.Issues), "issue", ""), cmp.Or(p.Repo, "the file"))
	p.reportLabels(w)
	if p.Trained > 0 {
		fmt.Fprintf(w, "\nThe model has learned from %d of these issues, so they are not compared.\n", p.Trained)
	}
	if p.All.Compared+p.Trained == 0 {
		fmt.Fprintln(w, "\nNo issue has a type label to compare with.")
	} else if p.All.Compared > 0 {
		fmt.Fprintf(w, "\nAgreement with the labels that they have: %s where Intake is sure, %s in all.\n", p.Sure, p.All)
	}
	reportRows(w, "Disagreements", p.Disagreements(), show)
	reportRows(w, "Issues with no type label", slices.DeleteFunc(slices.Clone(p.Issues), func(r Row) bool { return len(r.Labelled) > 0 }), show)
	if err := w.Flush(); err != nil {
		return err
	}
	p.reportComments(out, min(show, maxSamples))
	if err := p.reportFamilies(out); err != nil {
		return err
	}
	_, err := fmt.Fprintf(out, "\nTo start, save this as intake.yaml (--format config prints it alone), set GITHUB_TOKEN, and run intake serve:\n\n%s", starter)
	return err
}

// reportComments shows the first few comments, without the folded block.
func (p *Preview) reportComments(w io.Writer, show int) {
	rows := slices.DeleteFunc(slices.Clone(p.Issues), func(r Row) bool { return r.Comment == "" })
	fmt.Fprintf(w, "\nWith comment: useful, Intake would have commented on %d of them.\n", len(rows))
	for _, row := range rows[:min(show, len(rows))] {
		fmt.Fprintf(w, "\nOn #%d, %s\n", row.Number, row.shownTitle())
		fmt.Fprint(w, Quote(row.Comment))
	}
}

// Quote shows a comment in a terminal, without its folded block and its marker.
func Quote(comment string) string {
	said, _, _ := strings.Cut(comment, "\n<!--")
	said, _, _ = strings.Cut(said, "\n<details>")
	var quoted strings.Builder
	for line := range strings.SplitSeq(strings.TrimSpace(said), "\n") {
		quoted.WriteString(strings.TrimRight("  | "+text.Printable(line), " ") + "\n")
	}
	return quoted.String()
}

func (r *Row) shownTitle() string {
	return text.Printable(text.Clip(strings.Join(strings.Fields(r.Title), " "), maxTitleShown))
}

func (a Agreement) String() string {
	if a.Compared == 0 {
		return "-"
	}
	return fmt.Sprintf("%d of %d (%.0f%%)", a.Agreed, a.Compared, 100*float64(a.Agreed)/float64(a.Compared))
}

func (p *Preview) reportLabels(w io.Writer) {
	counts, agreement := map[string]int{}, map[string]*Agreement{}
	for _, row := range p.Issues {
		if counts[row.Label]++; agreement[row.Label] == nil {
			agreement[row.Label] = new(Agreement)
		}
		if row.Sure && row.Agrees != nil {
			agreement[row.Label].add(*row.Agrees)
		}
	}
	fmt.Fprintln(w, "LABEL\tISSUES\tAGREES")
	for _, label := range slices.SortedFunc(maps.Keys(counts), func(a, b string) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) }) {
		fmt.Fprintf(w, "%s\t%d\t%s\n", text.Printable(cmp.Or(label, "(none)")), counts[label], agreement[label])
	}
}

func reportRows(w io.Writer, heading string, rows []Row, show int) {
	if len(rows) == 0 || show == 0 {
		return
	}
	if len(rows) > show {
		heading += fmt.Sprintf(" (%d of %d; --show gives more)", show, len(rows))
	}
	fmt.Fprintf(w, "\n%s:\nISSUE\tLABELLED\tINTAKE SAYS\tTITLE\n", heading)
	for _, row := range rows[:min(show, len(rows))] {
		var labelled []string
		for _, kind := range row.Labelled {
			labelled = append(labelled, string(kind))
		}
		verdict := fmt.Sprintf("%s %.2f", row.Type, row.Confidence)
		if !row.Sure {
			verdict += ", not sure"
		}
		fmt.Fprintf(w, "#%d\t%s\t%s\t%s\n", row.Number, cmp.Or(strings.Join(labelled, ", "), "-"), verdict, row.shownTitle())
	}
}
