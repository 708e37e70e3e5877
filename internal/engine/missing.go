package engine

import (
	"cmp"
	"slices"

	"intake/internal/engine/report"
	"intake/internal/text"
	"intake/internal/text/trace"
	"intake/internal/wire"
)

// maxMissing is the most things that an author is asked for.
const maxMissing = 3

// byImportance is the order in which missing parts are listed.
var byImportance = []report.Label{report.Step, report.Observed, report.Version, report.Expected}

var crashWords = text.LazyRegexp(`(?i)\b(?:crash|panic|seg(?:mentation )?fault|sigsegv|freez|froze|hangs?\b|abort|fatal|core dump|deadlock)|exception\b|error\b`)

// reading is an item's report, with its author's replies.
type reading struct {
	*report.Report
	// trace is the first error that the text or a reply holds, if any.
	trace *trace.Signal
}

func read(doc *text.Doc, kind wire.Type, replies []string) *reading {
	if kind == wire.Chatter {
		return &reading{Report: &report.Report{}}
	}
	r := &reading{Report: report.Read(doc, kind, replies...)}
	if kind != wire.Bug && kind != wire.Signal {
		return r
	}
	r.trace = trace.InBody(doc)
	for i := 0; r.trace == nil && i < len(replies); i++ {
		r.trace = trace.Find(replies[i])
	}
	return r
}

// needs lists the parts that the item's project wants in a bug report. Once its author has been asked, they are those still owed.
func (req *Request) needs() []report.Label {
	if req.AskedFor != nil {
		return slices.DeleteFunc(slices.Clone(byImportance), func(part report.Label) bool { return !slices.Contains(req.AskedFor, part.String()) })
	}
	if byForms := req.Repo.Needs(); byForms != nil {
		return byForms
	}
	if req.Versions.areUsual(req.Event) {
		return []report.Label{report.Step, report.Observed, report.Version}
	}
	return []report.Label{report.Step, report.Observed}
}

// gaps names those of the needed parts that the report lacks.
func (r *reading) gaps(needs []report.Label) (names []string) {
	for _, part := range byImportance {
		if slices.Contains(needs, part) && r.Lacks(part) && !r.implies(part) {
			names = append(names, part.String())
		}
	}
	return names
}

// implies reports whether a part goes without saying, or a reply has supplied it.
func (r *reading) implies(part report.Label) bool {
	switch {
	case r.repliedWith(part):
		return true
	case part == report.Observed:
		return r.trace != nil
	case part == report.Expected:
		return r.trace != nil || slices.ContainsFunc(r.Units, describesCrash)
	}
	return false
}

func describesCrash(unit report.Unit) bool { return crashWords().MatchString(unit.Text) }

// inReply is the probability from which a reply counts as giving a part. It is low because
// the author was asked for that part, and to go on asking is worse than to stop too soon.
const inReply = 0.2

func (r *reading) repliedWith(part report.Label) bool {
	return slices.ContainsFunc(r.Units, func(u report.Unit) bool { return u.Reply > 0 && u.Scores[part] >= inReply })
}

// likelyBug is the confidence from which an unsure bug is read for what it lacks. Its thinness is often why the type is unsure.
const likelyBug = 0.75

// askable picks the gaps that the item's author may be asked to fill.
func askable(gaps []string, in *wire.Intake, req *Request) []string {
	origin := &req.Event.Origin
	isKnownBug := in.Sure || in.Confidence >= likelyBug || origin.FormType == wire.Bug || len(req.AskedFor) > 0
	// Any answer could tell the public how to exploit it.
	mayExpose := in.Sensitive && !in.Private
	if !isKnownBug || mayExpose || origin.Bot {
		return nil
	}
	return gaps[:min(len(gaps), maxMissing)]
}

// assess fills in the report with what it lacks, and says whether the drafted item is ready.
func (r *reading) assess(in *wire.Intake, req *Request) {
	in.Report = r.Wire(in.Type)
	var gaps []string
	if in.Type == wire.Bug {
		gaps = r.gaps(req.needs())
		in.Report = withMissing(in.Report, askable(gaps, in, req))
		if missing := in.Missing(); len(missing) > 0 {
			in.Report.Ask = r.worthAsking(missing, req)
		}
	}
	leavesQuestions := !in.Sure || len(gaps) > 0 || len(in.OpenQuestions) > 0
	in.Ready = in.Skipped == "" && !leavesQuestions && r.givesAStart(in, req.Answer != "")
}

// withMissing gives nil for a report that is left with nothing to say.
func withMissing(said *wire.Report, missing []string) *wire.Report {
	out := *cmp.Or(said, &wire.Report{})
	out.Missing = missing
	if out.Observed+out.Expected+out.Version == "" && len(out.Steps)+len(missing) == 0 {
		return nil
	}
	return &out
}
