// Package router decides where one revision of an item goes: its subjects, and
// the Actions for the connectors. It is pure, so routes can be tried offline.
package router

import (
	"cmp"
	"slices"
	"strings"

	"intake/internal/config"
	"intake/internal/text"
	"intake/internal/wire"
)

const (
	defaultIssuesPerHour = 10
	// maxActionBody is as much of an item's text as any outside place shows.
	maxActionBody = 32 << 10
)

// Item is a revision, and what the router decided for the ones before it.
type Item struct {
	Intake *wire.Intake
	// Place is the item's own issue or thread.
	Place wire.Place
	// Old is an issue from before Intake began; Muted one that a person asked Intake to leave alone.
	Old, Muted bool
	// Ticket is an issue that Intake split from another. It gets its routes' labels, and nothing else unless a person asks.
	Ticket bool
	// Requested is set when a person asked for this revision.
	Requested bool
	// OnlyReplied is set when the author's reply to a bug report is all that is new.
	OnlyReplied bool
	// Silent is set for a revision that only subscribers hear of, such as an agent's claim.
	Silent bool
	// ThreadChanged keeps the issue that was opened for the item current, even if Silent or OnlyReplied.
	ThreadChanged bool
	// Settled is set when a triager gave the issue a kind that is none of Intake's types, and Assigned when it has an assignee.
	Settled, Assigned bool
	Learned           Learned
	// Declined are the labels that a person has turned down.
	Declined []string
	// Incident is set if the Intake is an incident's.
	Incident Incident
	Review   Review
	// Subjects and Outlets are those of the last Plan.
	Subjects []string
	Outlets  []wire.Outlet
}

// Plan is where a revision goes.
type Plan struct {
	// Subjects are where the item belongs now; Left are those that receive it one last time.
	Subjects, Left []string
	Actions        []wire.Action
	Outlets        []wire.Outlet
	// IncidentRoutes are the matched routes that write about the item's incident in its place.
	IncidentRoutes []string
	// Split is set when a route wants sub-issues proposed.
	Split bool
}

// Route plans one revision.
func Route(cfg *config.Config, item Item) Plan {
	in := item.Intake
	p := planner{cfg: cfg, Item: item, plan: Plan{Outlets: slices.Clone(item.Outlets)}}
	if in.Incident != nil {
		return p.routeIncident()
	}
	var matched []*config.Route
	if in.Skipped == "" {
		p.plan.Subjects = []string{wire.RoutedSubject(in.Type, in.Source, in.Project)}
		for i := range cfg.Routes {
			if route := &cfg.Routes[i]; Mismatch(&route.Match, in) == "" {
				if p.joinsIncident(route) {
					p.plan.IncidentRoutes = append(p.plan.IncidentRoutes, route.Name)
				} else {
					matched = append(matched, route)
				}
				p.plan.Subjects = append(p.plan.Subjects, wire.ToSubject(route.Name))
				p.labels = append(p.labels, fillLabels(route.Labels, in)...)
			}
		}
	}
	if in.PreviousType != "" || in.State == wire.Deleted {
		p.plan.Left = slices.DeleteFunc(slices.Clone(item.Subjects), func(s string) bool { return slices.Contains(p.plan.Subjects, s) })
	}
	p.withholdUnapproved()
	if item.Silent {
		p.carryThread()
		return p.plan
	}
	if item.Muted && in.State != wire.Deleted {
		p.withdraw()
		return p.plan
	}
	if item.OnlyReplied && !p.writesOnReply() {
		p.carryThread()
		return p.plan
	}
	p.annotate()
	p.reply()
	for _, route := range matched {
		p.copyOut(route)
		p.plan.Split = p.plan.Split || route.Split && p.maySplit()
	}
	for _, outlet := range item.Outlets {
		p.keepCurrent(outlet)
	}
	return p.plan
}

type planner struct {
	Item
	cfg  *config.Config
	plan Plan
	// labels are those that the matched routes add.
	labels []string
}

// writesOnReply reports whether a reply may cause a write: only where the configuration asks for what is missing, or routes by it.
func (p *planner) writesOnReply() bool {
	routesByReport := slices.ContainsFunc(p.cfg.Routes, func(r config.Route) bool { return r.Match.Ready != nil || len(r.Match.Missing) > 0 })
	return p.cfg.Policy(p.Place).Comment == config.Useful || routesByReport
}

// withholdUnapproved keeps a text that is not approved from a route that asks for approval, even as the notice that the item has left it.
func (p *planner) withholdUnapproved() {
	if len(p.plan.Left) == 0 || p.Intake.Approved || p.Intake.State == wire.Deleted {
		return
	}
	for _, route := range p.cfg.Routes {
		if wanted := route.Match.Approved; wanted != nil && *wanted {
			p.plan.Left = slices.DeleteFunc(p.plan.Left, func(subject string) bool { return subject == wire.ToSubject(route.Name) })
		}
	}
}

// wantsComment reports whether a comment or reply is wanted under a setting.
func (p *planner) wantsComment(when config.When) bool {
	in := p.Intake
	if when == config.Never || in.State == wire.Deleted {
		return false
	}
	if in.Skipped != "" {
		return when == config.Useful && in.DocsAnswer() != nil
	}
	if when == config.Useful && IsUseful(in, p.cfg.Traits(p.Place.Connector).Chat) {
		return true
	}
	if in.Type == wire.Chatter {
		return false
	}
	switch when {
	case config.Always:
		return true
	case config.WhenSure:
		return p.Requested || in.Sure
	}
	return p.Requested
}

func (p *planner) annotate() {
	if !p.cfg.IsIssue(p.Place) {
		return
	}
	outlet := wire.Outlet{Kind: wire.Annotate.On(p.Place.Connector)}
	// A public analysis is withdrawn from a closed issue too: closing is what a maintainer does to a security report.
	withdraws := p.has(outlet) && p.Intake.Sensitive && !p.Intake.Private
	onRequestOnly := p.Old && !p.has(outlet) || p.Intake.State != wire.Open && !withdraws
	unasked := onRequestOnly && !p.Requested
	if p.Intake.State == wire.Deleted || unasked && !p.Review.Now {
		return
	}
	settings := p.cfg.Policy(p.Place)
	if !settings.Listed {
		return
	}
	if p.Ticket && !p.Requested && !p.Review.Now && !p.has(outlet) {
		p.add(outlet, p.Place, false, slices.Compact(slices.Sorted(slices.Values(p.labels))))
		return
	}
	unasked = unasked || p.Ticket && !p.Requested && !p.has(outlet)
	p.add(outlet, p.Place, !unasked && p.wantsComment(settings.Comment) || p.has(outlet), p.labelsFor(settings))
	action := &p.plan.Actions[len(p.plan.Actions)-1]
	action.Triaged = p.triaged(settings)
	p.followReview(action, unasked)
}

// maySplit reports whether the item is an open issue that reads as a PRD, and was filed since Intake began.
func (p *planner) maySplit() bool {
	isOpenPRD := p.Intake.Type == wire.PRD && p.Intake.State == wire.Open
	return isOpenPRD && p.cfg.IsIssue(p.Place) && !p.Old && !p.Ticket
}

// withdraw is the one write about a muted item: once it is sensitive, what Intake said of it in public goes.
func (p *planner) withdraw() {
	if !p.Intake.Sensitive {
		return
	}
	for _, outlet := range p.Outlets {
		place, verb := cmp.Or(outlet.Place, p.Place), outlet.Kind.Verb()
		publicComment := verb == wire.Annotate && !p.Intake.Private && p.cfg.Policy(place).Listed
		if publicComment || verb == wire.OpenIssue {
			action := NewAction(p.cfg, outlet.Kind, place, p.Intake)
			action.Route, action.AllowPublic, action.KeepLabels = outlet.Route, outlet.AllowPublic, true
			p.plan.Actions = append(p.plan.Actions, action)
		}
	}
}

func (p *planner) labelsFor(settings config.Policy) []string {
	key := config.NeedsTriage
	if p.Intake.Sure {
		key = string(p.Intake.Type)
	} else if p.Settled {
		key = ""
	}
	var labels []string
	for _, label := range append([]string{settings.Labels[key]}, p.labels...) {
		if label != "" && !slices.Contains(labels, label) {
			labels = append(labels, label)
		}
	}
	return labels
}

func (p *planner) reply() {
	outlet := wire.Outlet{Kind: wire.Reply.On(p.Place.Connector)}
	inThread := p.cfg.Traits(p.Place.Connector).Chat && p.Place.IsItem()
	if inThread && (p.has(outlet) || p.wantsComment(p.cfg.Policy(p.Place).Comment)) {
		p.add(outlet, p.Place, true, nil)
	}
}

// copyOut starts a route's post and issue. An issue that is closed or old starts neither.
func (p *planner) copyOut(route *config.Route) {
	if state := p.Intake.State; p.Old || p.Ticket || state == wire.Deleted || state != wire.Open && len(route.Match.State) == 0 {
		return
	}
	p.startOutlets(route)
}

func (p *planner) startOutlets(route *config.Route) {
	for _, to := range route.Posts {
		post := wire.Outlet{Kind: wire.Post.On(to.Connector), Place: wire.Place{Connector: to.Connector, Channel: to.Channel}, Route: route.Name}
		if !p.has(post) {
			p.keepCurrent(post)
		}
	}
	tracker := p.cfg.Sources.Tracker().Name
	issue := wire.Outlet{
		Kind: wire.OpenIssue.On(tracker), Place: wire.Place{Connector: tracker, Repo: route.Issue.Repo}, Route: route.Name,
		AllowPublic: route.AllowPublic, MaxPerHour: cmp.Or(route.Issue.MaxPerHour, defaultIssuesPerHour),
	}
	if route.Issue.Repo != "" && !p.cfg.IsIssue(p.Place) && !p.has(issue) {
		p.keepCurrent(issue)
	}
}

// carryThread brings the issue alone up to date with a reply.
func (p *planner) carryThread() {
	for _, outlet := range p.Outlets {
		if p.ThreadChanged && !p.Muted && outlet.Kind.Verb() == wire.OpenIssue {
			p.keepCurrent(outlet)
		}
	}
}

// keepCurrent sends the revision to a post or an issue of Intake's own.
func (p *planner) keepCurrent(outlet wire.Outlet) {
	switch outlet.Kind.Verb() {
	case wire.Post:
		p.add(outlet, outlet.Place, true, nil)
	case wire.OpenIssue:
		p.add(outlet, outlet.Place, true, p.labelsFor(p.cfg.Policy(outlet.Place)))
	}
}

// has reports whether the item has, or is about to get, this outlet. It gets one issue, wherever that is.
func (p *planner) has(outlet wire.Outlet) bool {
	same := func(kind wire.ActionKind, place wire.Place) bool {
		return kind == outlet.Kind && (kind.Verb() != wire.Post || place == outlet.Place)
	}
	return slices.ContainsFunc(p.plan.Outlets, func(o wire.Outlet) bool { return same(o.Kind, o.Place) }) ||
		slices.ContainsFunc(p.plan.Actions, func(a wire.Action) bool { return same(a.Kind, a.Place) })
}

func (p *planner) add(outlet wire.Outlet, place wire.Place, create bool, labels []string) {
	action := NewAction(p.cfg, outlet.Kind, place, p.Intake)
	action.Route, action.AllowPublic, action.MaxPerHour = outlet.Route, outlet.AllowPublic, outlet.MaxPerHour
	action.Labels, action.Requested, action.Asker = labels, p.Requested, outlet.Asker
	ownPlace, policy := outlet.Place == wire.Place{}, p.cfg.Policy(place)
	action.Useful = ownPlace && policy.Comment == config.Useful
	action.Create = create && p.Intake.State != wire.Deleted && !action.IsSkipped()
	if label := policy.Labels[config.NeedsInfo]; label != "" && len(action.Asks()) > 0 && !slices.Contains(labels, label) {
		action.Labels = append(labels, label)
	}
	action.Labels = p.withoutDeclined(action.Labels)
	// A dry run leaves no outlet, so turning writes on releases nothing.
	if action.Create && !action.Held && !p.has(outlet) {
		p.plan.Outlets = append(p.plan.Outlets, outlet)
	}
	p.plan.Actions = append(p.plan.Actions, action)
}

// FileIn is the outlet for an issue that a person asked for. It may be public only where a route's may.
func FileIn(cfg *config.Config, repo string) wire.Outlet {
	tracker := cfg.Sources.Tracker().Name
	return wire.Outlet{
		Kind: wire.OpenIssue.On(tracker), Place: wire.Place{Connector: tracker, Repo: repo}, Route: "command", MaxPerHour: defaultIssuesPerHour,
		AllowPublic: slices.ContainsFunc(cfg.Routes, func(r config.Route) bool { return r.AllowPublic && strings.EqualFold(r.Issue.Repo, repo) }),
	}
}

// NewAction starts an Action, held unless the configuration lets Intake write in that place.
func NewAction(cfg *config.Config, kind wire.ActionKind, place wire.Place, in *wire.Intake) wire.Action {
	action := wire.Action{Kind: kind, Place: place, Held: !cfg.Policy(place).Write, Intake: *in}
	if len(in.Body) > maxActionBody {
		action.Intake.Body, action.Intake.Truncated = text.Clip(in.Body, maxActionBody), true
	}
	return action
}

// fillLabels puts facets' values in place of {name}, and drops a label whose facet has none.
func fillLabels(labels []string, in *wire.Intake) []string {
	var filled []string
	for _, label := range labels {
		for name, facet := range in.Facets {
			if facet.Value != nil {
				label = strings.ReplaceAll(label, "{"+name+"}", *facet.Value)
			}
		}
		if !strings.Contains(label, "{") {
			filled = append(filled, label)
		}
	}
	return filled
}
