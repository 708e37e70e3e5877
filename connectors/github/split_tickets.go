package github

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"intake/connectors/github/internal/api"
	"intake/connectors/github/internal/markdown"
	"intake/internal/bus"
	"intake/internal/wire"
)

const (
	// maxSubIssues is GitHub's limit for one parent. Closed ones count.
	maxSubIssues = 100
	// changesPerTurn is how many changes are made before the repository's other Actions get a turn.
	changesPerTurn = 10
)

// children are an issue's sub-issues, by id. It is nil where the server has none.
type children map[int64]bool

func (c children) hasRoom() bool { return c != nil && len(c) < maxSubIssues }

func (s *splitter) children(ctx context.Context) (children, error) {
	issues, err := api.All[api.Issue](ctx, s.session, s.issuePath()+"/sub_issues?per_page=100")
	if api.Unavailable(err) {
		return nil, nil
	}
	found := children{}
	for _, issue := range issues {
		found[issue.ID], s.issues[issue.ID] = true, issue
	}
	return found, err
}

// issueOf reads a ticket's issue, which is nil if it was deleted or has moved.
func (s *splitter) issueOf(ctx context.Context, t *wire.TicketRecord) (*api.Issue, error) {
	if issue, read := s.issues[t.IssueID]; read {
		return issue, nil
	}
	issue := new(api.Issue)
	switch err := s.session.Get(ctx, api.IssuePath(t.Repo, t.Number), issue); {
	case api.Gone(err), err == nil && issue.ID != t.IssueID:
		issue = nil
	case err != nil:
		return nil, err
	}
	s.issues[t.IssueID] = issue
	return issue, nil
}

func (s *splitter) parentKey() string { return markdown.IssueKey(&s.action.Intake)[:16] }

// adoptTickets searches for the issues of a try that was never answered, or whose record was lost.
func (s *splitter) adoptTickets(ctx context.Context) error {
	since := s.record.Trying
	if isNew := s.state.Edition == 0 && len(s.state.Tickets) == 0; isNew {
		since = s.issue.CreatedAt
	}
	if since.IsZero() {
		return nil
	}
	self, err := s.api.Self(ctx)
	if err != nil {
		return err
	}
	for issue, err := range s.issuesBy(ctx, self) {
		if err != nil {
			return err
		} else if issue.CreatedAt.Before(since.Add(-overlap)) {
			break
		}
		key, isTicket := markdown.TicketKeyIn(issue.Body)
		known := slices.ContainsFunc(s.state.Tickets, func(t wire.TicketRecord) bool { return t.IssueID == issue.ID })
		if isTicket && !known && key.Parent == s.parentKey() && self.MayBe(issue.User.Login, issue.User.IsBot()) {
			s.addRecord(issue, key, issue.CreatedAt.Add(time.Second))
		}
	}
	s.record.Trying = time.Time{}
	return nil
}

func (s *splitter) addRecord(issue *api.Issue, key markdown.TicketKey, at time.Time) {
	s.issues[issue.ID] = issue
	s.state.Tickets = append(s.state.Tickets, wire.TicketRecord{
		Link: wire.Link{Repo: s.place.Repo, Number: issue.Number, URL: issue.HTMLURL}, Item: issueID(s.place.Repo, issue), IssueID: issue.ID,
		At: at, Key: key.Ticket, Digest: key.Digest, Edition: s.state.Edition, Outcome: wire.TicketOpened,
	})
}

// carryOut makes the confirmed changes, as long as the text calls for them, and then says what was done.
func (s *splitter) carryOut(ctx context.Context, allowed bool) error {
	if allowed && s.state.List == s.list() {
		if err := s.makeChanges(ctx); err != nil {
			return err
		}
	}
	done := slices.DeleteFunc(slices.Clone(s.state.Tickets), func(t wire.TicketRecord) bool { return t.Edition != s.state.Edition })
	linked, err := s.link(ctx, done)
	if err != nil {
		return err
	}
	if err := s.announceTickets(ctx, done); err != nil {
		return err
	}
	body := markdown.Settled(s.state.ApprovedBy, done, func(t *wire.TicketRecord) bool { return linked[t.IssueID] }, s.to)
	if err := s.send(ctx, http.MethodPatch, s.commentPath(s.state.Pending), commentBody{body}); err != nil && !api.Gone(err) {
		return err
	}
	if err := s.announceSubIssues(ctx, false); err != nil {
		return err
	}
	s.state.Pending, s.state.Announced, s.state.ApprovedBy = 0, 0, ""
	return nil
}

func (s *splitter) makeChanges(ctx context.Context) error {
	diff, err := s.difference(ctx)
	if err != nil {
		return err
	}
	linked, err := s.children(ctx)
	if err != nil {
		return err
	}
	// An issue that was adopted has only what its marker holds.
	defer s.noteFamilies(diff)
	for i, c := range diff.changes {
		switch {
		case i == changesPerTurn:
			return wire.Later(fmt.Errorf("%w: the other sub-issues follow", bus.ErrBusy), time.Millisecond)
		case c.record < 0:
			err = s.openTicket(ctx, diff, c.ticket, linked)
		case c.outcome == wire.TicketClosed:
			err = s.retire(ctx, &s.state.Tickets[c.record])
		default:
			err = s.updateTicket(ctx, diff, c)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// noteFamilies records what each issue that is up to date waits for.
func (s *splitter) noteFamilies(diff *difference) {
	for ticket, r := range diff.records {
		if t := &s.state.Tickets[r]; t.Outcome != wire.TicketLeft && t.Digest == diff.digest(&s.order.Breakdown, ticket) {
			t.WaitsFor = numbers(diff.family(&s.order.Breakdown, ticket).WaitsFor)
		}
	}
}

func (s *splitter) render(diff *difference, ticket int) (issueRequest, markdown.TicketKey) {
	b := &s.order.Breakdown
	family := diff.family(b, ticket)
	family.Parent = wire.Link{Repo: s.place.Repo, Number: s.place.Number}
	key := markdown.TicketKey{Parent: s.parentKey(), Ticket: b.Tickets[ticket].Key(), Digest: diff.digest(b, ticket)}
	title, body := markdown.Ticket(&b.Tickets[ticket], key, family, s.to)
	return issueRequest{Title: title, Body: body}, key
}

func (s *splitter) openTicket(ctx context.Context, diff *difference, ticket int, linked children) error {
	request, key := s.render(diff, ticket)
	if linked.hasRoom() {
		request.Parent = s.issue.ID
	}
	issue, path := new(api.Issue), "repos/"+s.place.Repo+"/issues"
	err := s.create(ctx, path, request, issue)
	if request.Parent != 0 && api.Status(err) == http.StatusUnprocessableEntity {
		// The parent is nested too deep, or has filled up meanwhile.
		request.Parent = 0
		err = s.create(ctx, path, request, issue)
	}
	if err != nil {
		return err
	}
	if request.Parent != 0 {
		linked[issue.ID] = true
	}
	s.addRecord(issue, key, s.deps.Clock.Now())
	diff.records[ticket] = len(s.state.Tickets) - 1
	return nil
}

// updateTicket rewrites an issue, and reopens one that Intake closed. It leaves one that a person has edited or closed.
func (s *splitter) updateTicket(ctx context.Context, diff *difference, c change) error {
	t := &s.state.Tickets[c.record]
	issue, err := s.issueOf(ctx, t)
	if err != nil {
		return err
	}
	request, key := s.render(diff, c.ticket)
	reopens := t.Retired && t.Outcome == wire.TicketClosed
	outcome := wire.TicketLeft
	if s.mayRewrite(t, issue) && (reopens || !issue.IsClosed()) {
		if outcome = c.outcome; issue.IsClosed() {
			request.State, request.Reason = reopening.State, reopening.Reason
		}
		if err := s.patchTicket(ctx, t, request); err != nil {
			return err
		}
	}
	if outcome == wire.TicketOpened {
		t.At = s.deps.Clock.Now()
	}
	t.Key, t.Digest, t.Edition, t.Outcome, t.Retired = key.Ticket, key.Digest, s.state.Edition, outcome, false
	return nil
}

func (s *splitter) patchTicket(ctx context.Context, t *wire.TicketRecord, request issueRequest) error {
	delete(s.issues, t.IssueID)
	return s.send(ctx, http.MethodPatch, api.IssuePath(t.Repo, t.Number), request)
}

// mayRewrite reports whether an issue is there, and as Intake wrote it.
func (s *splitter) mayRewrite(t *wire.TicketRecord, issue *api.Issue) bool {
	if issue == nil || !strings.EqualFold(t.Repo, s.place.Repo) && !s.cfg.For(t.Repo).Write {
		return false
	}
	titleEdited, bodyEdited := markdown.Edited(issue.Title, issue.Body)
	return !titleEdited && !bodyEdited
}

// retire closes an issue that is not wanted any more, unless someone has taken it up.
func (s *splitter) retire(ctx context.Context, t *wire.TicketRecord) error {
	issue, err := s.issueOf(ctx, t)
	if err != nil {
		return err
	}
	item, err := s.deps.State.Item(ctx, connectorName, t.Item)
	if err != nil {
		return err
	}
	byAgent := item != nil && (item.Intake.ClaimedBy != "" || item.Intake.Finished != nil)
	outcome := wire.TicketLeft
	switch {
	case !s.mayRewrite(t, issue):
	case issue.IsClosed() && issue.StateReason == string(wire.NotPlanned):
		// It may be that an attempt was never answered.
		outcome = wire.TicketClosed
	case !issue.IsClosed() && !byAgent && !isTakenUp(issue):
		if err := s.patchTicket(ctx, t, closing(wire.NotPlanned)); err != nil {
			return err
		}
		outcome = wire.TicketClosed
	}
	t.Edition, t.Outcome, t.Retired = s.state.Edition, outcome, true
	return nil
}

func isTakenUp(issue *api.Issue) bool {
	return issue.CommentCount() > 0 || len(issue.Assignees) > 0 || issue.Milestone != nil
}

// link makes sub-issues of the new issues that are none yet, since a server may ignore a new issue's parent. It gives those that are.
func (s *splitter) link(ctx context.Context, done []wire.TicketRecord) (children, error) {
	linked, err := s.children(ctx)
	if err != nil {
		return nil, err
	}
	for _, t := range done {
		if t.Outcome != wire.TicketOpened || linked[t.IssueID] || !linked.hasRoom() {
			continue
		}
		err := s.send(ctx, http.MethodPost, s.issuePath()+"/sub_issues", map[string]int64{"sub_issue_id": t.IssueID})
		if refused := api.Unavailable(err) || api.Status(err) == http.StatusUnprocessableEntity; err != nil && !refused {
			return nil, err
		}
		if err == nil {
			linked[t.IssueID] = true
		}
	}
	return linked, nil
}

// undoSplit closes the issues that were opened since, and deletes the comments.
func (u *undoer) undoSplit(ctx context.Context) error {
	s := newSplitter(&u.writer)
	if err := s.adoptTickets(ctx); err != nil {
		return err
	}
	// The last goes first, so that none becomes ready because what it waits for was closed.
	for i := range slices.Backward(s.state.Tickets) {
		t := &s.state.Tickets[i]
		if !t.StandsSince(u.since) {
			continue
		}
		if err := s.retire(ctx, t); err != nil {
			return err
		}
		if t.Outcome == wire.TicketClosed {
			u.Taken = append(u.Taken, fmt.Sprintf("closed #%d", t.Number))
		} else {
			t.Retired, u.Left = false, append(u.Left, fmt.Sprintf("#%d", t.Number))
		}
	}
	s.state.ApprovedBy, s.state.Pending, s.state.Announced = "", 0, 0
	for len(s.state.Comments) > 0 && u.covers(s.state.Comments[len(s.state.Comments)-1].At) {
		last := len(s.state.Comments) - 1
		if err := u.send(ctx, http.MethodDelete, u.commentPath(s.state.Comments[last].Name), nil); err != nil && !api.Gone(err) {
			return err
		}
		s.state.Comments, u.Taken = s.state.Comments[:last], append(u.Taken, "deleted a comment")
	}
	return s.announceSubIssues(ctx, true)
}
