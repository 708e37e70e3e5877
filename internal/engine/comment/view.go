package comment

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"intake/internal/text"
	"intake/internal/text/trace"
	"intake/internal/wire"
)

// Limits in bytes.
const (
	maxName     = 100
	maxPhrase   = 200
	maxSentence = 1000
	// maxVersion tells a version from a pasted description of a machine.
	maxVersion = 24
)

// Markup is how one service shows text. Prose and Code make text inert, on one line of about limit bytes at most.
type Markup interface {
	Prose(text string, limit int) string
	Code(text string, limit int) string
	Bold(inert string) string
	// Link falls back to the label alone if the address is not fit to link to.
	Link(label, address string) string
	Bullet() string
}

// Place is what the wording needs to know of where it appears.
type Place struct {
	Markup
	// Chat is set in a chat, and Elsewhere in a place that is not the item's own.
	Chat, Elsewhere bool
	// Listening is set if a running Intake reads replies.
	Listening bool
	// Repo is the repository that the place is in, and RepoURL its page.
	Repo, RepoURL string
}

// view is a template's data. All its text is inert. Teams' templates use these names.
type view struct {
	Chat, Elsewhere, Listening bool
	Bullet, SecurityPage       string

	Author, Type, Kind, FiledAs string
	Sure, Chosen, Ready         bool

	Incident            bool
	Emergency, Answered bool
	Asks, Given         []string
	Question, Spec      string
	Answer              *answerView
	Duplicates          []duplicateView
	Locations           []locationView
	Files, Tracked      []string
}

type duplicateView struct{ Link, Title, State string }

type answerView struct{ Link, Path, Excerpt string }

type locationView struct {
	Place, Symbol, Error, Why string
	Guessed                   bool
}

var kinds = map[wire.Type]string{
	wire.PRD: "a set of requirements", wire.Idea: "a feature request", wire.Bug: "a bug report", wire.Signal: "an error report",
	wire.Performance: "a performance issue", wire.Security: "a security issue", wire.Compliance: "a compliance issue",
	wire.Feedback: "feedback", wire.Question: "a question", wire.Chatter: "conversation",
}

func viewOf(in *wire.Intake, c Content, p Place) view {
	v := view{Chat: p.Chat, Elsewhere: p.Elsewhere, Listening: p.Listening, Bullet: p.Bullet(), SecurityPage: p.Link("Security page", p.RepoURL+"/security")}
	if c.Withheld {
		return v
	}
	if !p.Chat {
		v.Author = p.Prose(in.Author, maxName)
	}
	v.Type, v.Kind = p.Prose(string(in.Type), maxName), kinds[in.Type]
	if in.FormType != in.Type {
		v.FiledAs = kinds[in.FormType]
	}
	v.Sure, v.Chosen, v.Ready = in.Sure, in.DecidedBy == wire.ByPerson, in.Ready
	v.Incident, v.Emergency, v.Answered = in.Incident != nil, c.Emergency && p.Chat, c.Answered
	if v.Asks = c.Asks; len(c.Asks) > 0 {
		v.Given = given(in, p)
	}
	v.Question, v.Spec = p.Prose(c.Question, maxSentence), p.Prose(c.Spec, maxSentence)
	if a := c.Answer; a != nil {
		v.Answer = &answerView{p.Link(p.Prose(a.Title, maxPhrase), a.URL), p.Code(a.Path, maxPhrase), p.Prose(a.Excerpt, maxSentence)}
	}
	for _, d := range c.Duplicates {
		v.Duplicates = append(v.Duplicates, duplicateView{p.Link(duplicateName(d, p), d.URL), p.Prose(d.Title, maxPhrase), p.Prose(duplicateState(d), maxName)})
	}
	for _, l := range c.Locations {
		place := l.Path
		if l.Line > 0 {
			place += ":" + strconv.Itoa(l.Line)
		}
		place = p.Link(p.Code(place, maxPhrase), l.URL)
		v.Locations = append(v.Locations, locationView{place, p.Code(symbol(l.Symbol), maxName), p.Code(l.Error, maxPhrase), p.Prose(l.Why, maxPhrase), l.Guessed})
		if l.Error == "" && l.Why == "" {
			v.Files = append(v.Files, place)
		}
	}
	for _, l := range c.Tracked {
		v.Tracked = append(v.Tracked, p.Link(p.Code(fmt.Sprintf("%s#%d", l.Repo, l.Number), maxName), l.URL))
	}
	return v
}

// symbol leaves out a runtime's stand-in for a name, such as <module>.
func symbol(function string) string {
	if strings.Contains(function, "<") {
		return ""
	}
	return function
}

// given names the parts that a report has, so that its author sees that it was read.
func given(in *wire.Intake, p Place) []string {
	r := cmp.Or(in.Report, &wire.Report{})
	var parts []string
	if len(r.Steps) > 1 {
		parts = append(parts, "the steps")
	}
	if signal := trace.Find(text.Clip(in.Body, maxBody)); signal != nil && len(signal.Class) > len("error") {
		parts = append(parts, "the error ("+p.Code(signal.Class, maxName)+")")
	}
	if text.ContainsAny(in.Body, "![", "<img ") {
		parts = append(parts, "a screenshot")
	}
	if r.Version != "" && len(r.Version) <= maxVersion {
		parts = append(parts, "the version ("+p.Code(r.Version, maxName)+")")
	}
	return parts
}

func duplicateName(d wire.Duplicate, p Place) string {
	_, number, isIssue := strings.Cut(d.URL, "/issues/")
	switch {
	case d.Firing:
		return "an alert"
	case !isIssue || p.Chat && d.Title == "":
		// With no title, a chat's readers may not be allowed to know the project either.
		return "an earlier item from " + p.Prose(cmp.Or(d.Source, "elsewhere"), maxName)
	case strings.EqualFold(d.Project, p.Repo):
		return p.Code("#"+number, maxName)
	}
	return p.Code(d.Project+"#"+number, maxName)
}

var resolutions = map[wire.Resolution]string{
	wire.Completed: "closed as fixed", wire.NotPlanned: "closed as not planned", wire.Duplicated: "closed as a duplicate",
}

func duplicateState(d wire.Duplicate) string {
	switch {
	case d.Firing:
		return "firing now"
	case d.State == wire.Closed:
		return cmp.Or(resolutions[d.Resolution], string(d.State))
	}
	return string(d.State)
}
