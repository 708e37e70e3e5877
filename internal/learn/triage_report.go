package learn

import (
	"cmp"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"intake/internal/engine/labels"
	"intake/internal/text"
)

const maxNamesShown = 3

// WriteFamilies prints a model's reports for a person.
func WriteFamilies(out io.Writer, m *labels.Model) error {
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	var weak []string
	heading, unjudged := "FAMILY\tWOULD LABEL\tRIGHTLY\tBEST GUESS RIGHT\tUSUAL ANSWER RIGHT\n", false
	for _, f := range m.Families {
		r := f.Report
		if f.Kind == labels.YesOrNo && !r.BeatsUsual {
			weak = append(weak, f.Name)
			continue
		}
		fmt.Fprintf(w, "%s%s\t%s\t%s\t%s\t%s\n", heading, familyName(f), wouldLabel(f), outOf(r.SureRight, r.Sure),
			outOf(r.Right, r.Judged), usual(r))
		heading, unjudged = "", unjudged || r.SureUnjudged > 0
	}
	if err := w.Flush(); err != nil {
		return err
	}
	if unjudged {
		fmt.Fprintln(out, "An issue that the team left without such a label is counted as neither right nor wrong.")
	}
	if f := m.Assignees; f != nil && f.Report.Labelled > 0 {
		r := f.Report
		fmt.Fprintf(out, "The assignee was among three suggestions for %s, and among the busiest three for %s.\n",
			outOf(r.InThree, r.Labelled), percent(r.UsualInThree, r.Labelled))
		if f.CanBeSure() && r.Sure > 0 {
			fmt.Fprintf(out, "Where Intake was sure of one person, it was right for %s.\n", outOf(r.SureRight, r.Sure))
		}
	}
	writeNames(out, "No better than never applying them", weak)
	writeNames(out, "Left out, as workflow or automatic", m.LeftOut)
	return nil
}

func writeNames(out io.Writer, heading string, names []string) {
	if len(names) > 0 {
		fmt.Fprintf(out, "%s: %s.\n", heading, someOf(names, 2*maxNamesShown))
	}
}

func someOf(names []string, shown int) string {
	if len(names) <= shown {
		return text.Printable(strings.Join(names, ", "))
	}
	return fmt.Sprintf("%s and %d more", text.Printable(strings.Join(names[:shown], ", ")), len(names)-shown)
}

func familyName(f *labels.Family) string {
	if f.Kind == labels.Prefixed {
		return fmt.Sprintf("%s* (%d labels)", text.Printable(f.Name), len(f.Labels))
	}
	return someOf(f.Labels, maxNamesShown)
}

func wouldLabel(f *labels.Family) string {
	r := f.Report
	switch sure := r.Sure + r.SureUnjudged; {
	case sure == 0:
		return "none"
	case f.CanBeSure():
		return outOf(sure, r.Issues)
	default:
		return fmt.Sprintf("none; a trial on %d failed", sure)
	}
}

func usual(r labels.Report) string {
	if r.Judged == 0 {
		return "-"
	}
	line := percent(r.UsualRight, r.Judged) + " " + text.Printable(cmp.Or(r.Usual, "(no label)"))
	if !r.BeatsUsual {
		line += ", not beaten"
	}
	return line
}

func percent(part, whole int) string { return fmt.Sprintf("%.0f%%", 100*float64(part)/float64(whole)) }

func outOf(part, whole int) string {
	if whole == 0 {
		return "-"
	}
	return fmt.Sprintf("%d of %d (%s)", part, whole, percent(part, whole))
}
