// Package engine is the one path from text to Intake, for the worker, the
// commands and MCP. It does no I/O, and is safe for concurrent use.
package engine

import (
	"cmp"
	"slices"
	"strings"
	"sync/atomic"

	"intake/internal/engine/classify"
	"intake/internal/engine/detect"
	"intake/internal/engine/draft"
	"intake/internal/engine/labels"
	"intake/internal/engine/report"
	"intake/internal/engine/scope"
	"intake/internal/text"
	"intake/internal/wire"
)

// plausible is the probability of security from which a public place gets no analysis.
const plausible = 0.15

// Engine classifies and drafts.
type Engine struct {
	settings Settings
	types    atomic.Pointer[classify.Classifier]
	drafter  *draft.Drafter
	packs    atomic.Pointer[Packs]
	// Labels, from a model file, serve a Request that brings none. Set them before the first Run.
	Labels labels.Set
}

// Settings is what the configuration says about an item's source.
type Settings interface {
	Traits(source string) wire.Traits
	// PacksFor names the packs that each add a facet to an item.
	PacksFor(*wire.Event) []string
}

// Packs are detectors by the name or file that the configuration gives.
type Packs map[string]*detect.Detector

// New makes an Engine. The drafter may be nil if every Request is TypeOnly.
func New(types *classify.Classifier, drafter *draft.Drafter, settings Settings) *Engine {
	e := &Engine{drafter: drafter, settings: settings}
	e.types.Store(types)
	e.UsePacks(nil)
	return e
}

// UseModel answers every later Request with another model.
func (e *Engine) UseModel(model *classify.Model) {
	e.types.Store(e.types.Load().Using(model))
}

// UsePacks answers every later Request with these packs.
func (e *Engine) UsePacks(packs Packs) { e.packs.Store(&packs) }

// Packs are those in use, which must not be changed.
func (e *Engine) Packs() Packs { return *e.packs.Load() }

// Request is an item's text and what people have said about it.
type Request struct {
	Event *wire.Event
	// Triage is a person's choice of type, and Profile of profile.
	Triage  wire.Triage
	Profile string
	// Asked is the question put to an idea's author, and Answer the reply.
	Asked, Answer string
	// Replies are what a bug report's author has added to it since.
	Replies []string
	// AskedFor is what its author has been asked for and still owes. Unless it is nil, nothing else is listed as missing.
	AskedFor []string
	Repo     *scope.Repo
	// Versions, if set, tells whether a project without issue forms expects a version.
	Versions *Versions
	// Labels is what was learned from the project's history.
	Labels *labels.Model
	// Wanted keeps the item from being skipped: someone asked, or it is routed already.
	Wanted bool
	// TypeOnly stops at the Verdict, without its evidence.
	TypeOnly bool
}

// Direct is the source of text given to a command, to MCP or on intake.classify.
const Direct = "direct"

// Run makes the Intake for a Request. Its revision is the caller's to assign.
func (e *Engine) Run(req Request) wire.Intake {
	event := req.Event
	in := wire.Intake{Schema: wire.Schema, Facets: map[string]wire.Facet{}, Duplicates: []wire.Duplicate{}}
	in.Describe(event)
	doc := text.Parse(event.Title, event.Body)
	talk := (e.settings.Traits(in.Source).Chat || in.Source == Direct) && !event.Origin.Bot
	result := e.types.Load().Classify(classify.Input{
		Doc: doc, Project: event.Project, FormType: event.Origin.FormType,
		NoChatter: !talk || req.Wanted, NoEvidence: req.TypeOnly,
	})
	in.Verdict = result.Verdict
	switch {
	case req.Triage.Type != "":
		decide(&in, result, req.Triage.Type, wire.ByPerson, "chosen by "+cmp.Or(req.Triage.By, "a person"))
	case event.Origin.Type != "":
		decide(&in, result, event.Origin.Type, wire.BySource, "its source sends nothing but "+string(event.Origin.Type))
	case in.Sure && event.Origin.FormType != in.Type && (event.Origin.FormType != wire.Bug || in.Type != wire.Signal):
		in.FormType = event.Origin.FormType
	}
	in.Concerns = result.Concerns(in.Type)
	if req.TypeOnly {
		return in
	}
	if talk && (!req.Wanted || req.Triage.Type == wire.Chatter) {
		in.Skipped = e.skipReason(&in, doc)
	}
	in.Sensitive = in.Type == wire.Security || event.Origin.FormType == wire.Security ||
		e.suggestsSecurity(result, doc) ||
		slices.ContainsFunc(req.Replies, func(reply string) bool { return e.drafter.MentionsSecurity(text.Parse("", reply)) })

	if req.Answer != "" && !report.Answers(req.Answer) {
		req.Answer = ""
	}
	parts := read(doc, in.Type, req.Replies)

	item := draft.Input{
		Doc: doc, Type: in.Type, Source: in.Source, Severity: in.Severity, Labels: in.Labels,
		Asked: req.Asked, Answer: req.Answer, Repo: req.Repo, Report: parts.Report,
	}
	if in.Type == wire.Chatter && !in.Sure && len(in.Alternatives) > 0 {
		// It is routed, so it needs a profile and a route, but small talk makes no criteria.
		item.Type, item.Doc = in.Alternatives[0].Type, nil
	}
	in.Draft = e.drafter.Draft(item)
	req.Repo.Link(in.Locations)
	in.Profile = cmp.Or(req.Profile, in.Profile)
	parts.assess(&in, &req)
	// The docs may be private, and a question must not draw them out to another organisation.
	if MayBeQuestion(&in) && !event.Origin.Shared {
		in.Answers = req.Repo.Answers(doc)
	}
	if req.Labels.IsEmpty() && !e.settings.Traits(in.Source).Chat {
		req.Labels = e.Labels.For(event.Project)
	}
	in.SuggestedLabels, in.SuggestedAssignees = req.Labels.Suggest(event.Title, event.Body)
	e.addFacets(&in, doc, req)
	return in
}

func (e *Engine) addFacets(in *wire.Intake, doc *text.Doc, req Request) {
	var options detect.Options
	if req.Repo != nil {
		options.Exists = req.Repo.Has
	}
	for _, name := range e.settings.PacksFor(req.Event) {
		if detector := e.Packs()[name]; detector != nil {
			opening := strings.TrimSpace(doc.Title + "\n" + text.Clip(doc.WithoutUnticked(), detect.MaxTextBytes))
			value, confidence := detector.Intent(opening, options)
			in.Facets[detector.Pack().Name] = wire.Facet{Value: value, Confidence: confidence}
		}
	}
}

// decide overrules the model. Its own best guesses stay as the alternatives.
func decide(in *wire.Intake, result classify.Result, chosen wire.Type, by, reason string) {
	guesses := append([]wire.Alternative{{Type: result.Type, Confidence: result.Confidence}}, result.Alternatives...)
	guesses = slices.DeleteFunc(guesses, func(a wire.Alternative) bool { return a.Type == chosen })
	in.DecidedBy = by
	in.Verdict = wire.Verdict{
		Type: chosen, Confidence: 1, Sure: true,
		Alternatives: guesses[:min(len(guesses), 3)], Evidence: []string{reason},
	}
}

func (e *Engine) skipReason(in *wire.Intake, doc *text.Doc) string {
	whole := strings.TrimSpace(doc.Title + "\n" + doc.Body)
	switch {
	case in.DecidedBy == "" && e.drafter.Shortcut(whole):
		return wire.SkippedShortcut
	case in.Sure && in.Type == wire.Chatter:
		return wire.SkippedChatter
	case in.Sure && in.Type == wire.Question && in.DecidedBy == "" && !strings.Contains(whole, "\n"):
		return wire.SkippedQuestion
	}
	return ""
}
