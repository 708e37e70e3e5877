package github

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"time"

	"intake/connectors/github/internal/api"
	"intake/connectors/github/internal/markdown"
	"intake/internal/wire"
)

// rememberedComments bounds the comments that undo can take back from one split.
const rememberedComments = 100

// splitter carries out a Split. The Action says which tickets the text calls for and what triagers
// last said. The record says what was shown and opened, so only the sink can tell the difference.
type splitter struct {
	*writer
	order *wire.SplitOrder
	state *wire.SplitRecord
	to    markdown.Audience
	// issues are those read or written in this attempt, by id. One that is gone is nil.
	issues map[int64]*api.Issue
}

func newSplitter(j *writer) *splitter {
	state := &j.record.Split
	// The caller compares the record with a shallow copy from before.
	state.Tickets, state.Comments = slices.Clone(state.Tickets), slices.Clone(state.Comments)
	return &splitter{writer: j, order: j.action.Split, state: state, issues: map[int64]*api.Issue{}}
}

func (s *splitter) asked() bool     { return s.order.Asked != s.state.Asked }
func (s *splitter) confirmed() bool { return s.order.Confirmed != s.state.Confirmed }

// list names what a list would be made from now.
func (s *splitter) list() string {
	return wire.Hash(s.order.Digest(), fmt.Sprint(s.state.Declined))[:16]
}

func (s *splitter) isSettled() bool {
	busy := s.state.ApprovedBy != "" || !s.record.Trying.IsZero()
	mayWithdraw := s.state.Pending != 0 && s.action.Intake.Sensitive
	return !busy && !mayWithdraw && !s.asked() && !s.confirmed() && s.list() == s.state.List
}

func (s *splitter) run(ctx context.Context) (err error) {
	if s.order == nil || s.isSettled() {
		return nil
	}
	if err := s.reread(ctx); err != nil {
		return err
	}
	if s.to, err = s.audience(ctx); err != nil {
		return err
	}
	if err := s.adoptTickets(ctx); err != nil {
		return err
	}
	refusal := s.refusal()
	if refusal == "" {
		if err := s.takeConfirmation(ctx); err != nil {
			return err
		}
	}
	if s.state.ApprovedBy != "" {
		if err := s.carryOut(ctx, refusal == ""); err != nil {
			return err
		}
	}
	if refusal == "" {
		return s.propose(ctx)
	}
	if err := s.withdraw(ctx); err != nil {
		return err
	}
	return s.answer(ctx, refusal)
}

// refusal says why the issue is not split, if there is a reason.
func (s *splitter) refusal() string {
	switch in := &s.action.Intake; {
	case s.to.Public && (in.Sensitive || in.Private), s.to.WithholdsDraft(in):
		return "I cannot split this issue in a public repository."
	case s.issue.IsClosed():
		return "This issue is closed, so I have not split it."
	case len(s.order.Tickets) < 2 && len(s.state.Tickets) == 0:
		return "I found fewer than two open requirements to split this into. A list under the heading `Requirements` works best."
	}
	return ""
}

// isOfShownList reports whether the confirmation is of the list that the text still calls for.
func (s *splitter) isOfShownList() bool {
	state := s.state
	if state.Pending == 0 || state.ApprovedBy != "" || state.List != s.list() {
		return false
	}
	if s.order.Edition != 0 {
		return s.order.Edition == state.Edition
	}
	// Comments' ids grow, and unlike their times they have no ties.
	id, _ := strconv.ParseInt(s.order.Confirmed, 10, 64)
	return state.Announced != 0 && id > state.Announced
}

// takeConfirmation approves the list, if a new confirmation is of it.
func (s *splitter) takeConfirmation(ctx context.Context) error {
	if !s.confirmed() || !s.isOfShownList() {
		return nil
	}
	diff, err := s.difference(ctx)
	if err != nil {
		return err
	}
	var declined []string
	for _, line := range s.order.Without {
		if line < 1 || line > len(diff.changes) {
			return s.answer(ctx, fmt.Sprintf("The list has no line %d, so I have changed nothing.", line))
		}
		declined = append(declined, diff.changes[line-1].name)
	}
	s.state.Declined = slices.Concat(s.state.Declined, declined)
	s.state.Confirmed, s.state.ApprovedBy, s.state.List = s.order.Confirmed, s.order.By, s.list()
	return nil
}

// propose shows what is left to do, and answers a command that the list itself does not.
func (s *splitter) propose(ctx context.Context) error {
	state := s.state
	if s.asked() {
		// Whoever asks again is also offered what was left out.
		state.Declined = nil
	} else if !s.confirmed() && state.List == s.list() {
		return nil
	}
	diff, err := s.difference(ctx)
	if err != nil {
		return err
	}
	if len(diff.changes) == 0 {
		if err := s.withdraw(ctx); err != nil {
			return err
		}
		state.List = s.list()
		return s.answer(ctx, "The sub-issues match the text, so there is nothing to do.")
	}
	hadList := state.Pending != 0
	if err := s.show(ctx, diff); err != nil {
		return err
	}
	if !hadList {
		state.Asked, state.Confirmed = s.order.Asked, s.order.Confirmed
		return nil
	}
	list := s.to.Link("the list", fmt.Sprintf("%s#issuecomment-%d", s.issue.HTMLURL, state.Pending))
	next := fmt.Sprintf("Please read %s, and then say `%s`.", list, markdown.ConfirmCommand(0))
	if s.confirmed() {
		next = "That may have meant an earlier list, so I have changed nothing. " + next
	}
	return s.answer(ctx, next)
}

// show keeps one comment with the list. A list that waits is edited in place, so an author's edits add no comments.
func (s *splitter) show(ctx context.Context, diff *difference) error {
	state := s.state
	proposal := diff.proposal(&s.order.Breakdown)
	first := proposal.Comment(s.to)
	shown, err := s.search(ctx, markdown.KindSplit, markdown.PendingList)
	switch {
	case err != nil:
		return err
	case shown == nil:
		if shown, err = s.comment(ctx, first); err != nil {
			return err
		}
		state.Announced = shown.ID
	case state.Pending != 0 && state.List == s.list():
		state.Pending = shown.ID
		return nil
	case state.Pending == 0 && markdown.Digest(shown.Body) == markdown.Digest(first):
		// An attempt that was never answered made it.
		s.noteOwnComment(shown)
		state.Announced = shown.ID
	default:
		// From here on, the comment may show either list.
		proposal.Edition, state.Announced, state.List = state.Edition+1, 0, ""
		if err := s.send(ctx, http.MethodPatch, s.commentPath(shown.ID), commentBody{proposal.Comment(s.to)}); err != nil {
			return err
		}
	}
	state.Pending, state.List, state.Edition = shown.ID, s.list(), state.Edition+1
	return nil
}

// withdraw takes back a list that waits.
func (s *splitter) withdraw(ctx context.Context) error {
	if s.state.Pending == 0 {
		return nil
	}
	if err := s.send(ctx, http.MethodPatch, s.commentPath(s.state.Pending), commentBody{markdown.WithdrawnList()}); err != nil && !api.Gone(err) {
		return err
	}
	s.state.Pending, s.state.Announced, s.state.List = 0, 0, ""
	return nil
}

// answer replies once to the commands that are new, if any are.
func (s *splitter) answer(ctx context.Context, markup string) error {
	if !s.asked() && !s.confirmed() {
		return nil
	}
	commands := s.order.Asked + " " + s.order.Confirmed
	said, err := s.search(ctx, markdown.KindAnswer, markdown.AnswerKey(commands, ""))
	if said != nil {
		s.noteOwnComment(said)
	} else if err == nil {
		said, err = s.comment(ctx, markdown.Notice(markup, commands))
	}
	if err != nil {
		return err
	}
	state := s.state
	if state.Asked, state.Confirmed = s.order.Asked, s.order.Confirmed; state.Pending != 0 && state.Announced == 0 {
		state.Announced = said.ID
	}
	return nil
}

func (s *splitter) comment(ctx context.Context, body string) (*api.Comment, error) {
	made := new(api.Comment)
	if err := s.create(ctx, s.issuePath()+"/comments", commentBody{body}, made); err != nil {
		return nil, err
	}
	s.noteOwnComment(made)
	return made, nil
}

func (s *splitter) noteOwnComment(comment *api.Comment) {
	kept := s.state.Comments[max(len(s.state.Comments)-rememberedComments+1, 0):]
	s.state.Comments = append(kept, wire.FieldChange{Name: strconv.FormatInt(comment.ID, 10), At: s.deps.Clock.Now()})
	s.record.Trying = time.Time{}
}
