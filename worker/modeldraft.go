package worker

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"time"

	"intake/internal/bus"
	"intake/internal/config"
	"intake/internal/load/llm"
	"intake/internal/store"
	"intake/internal/wire"
	"intake/router"
)

const (
	// draftQueues is how many queues people's items have, and as many again the rest.
	// A process takes one job at a time from each.
	draftQueues = 2
	// A model that does not answer is asked draftTries times, draftRetryDelay apart.
	draftTries      = 3
	draftRetryDelay = 30 * time.Second
	// draftExpiry bounds the backlog of a model that cannot keep up.
	draftExpiry = 24 * time.Hour
)

// draftJob asks for the language model's draft of an item. It holds none of the item's text.
type draftJob struct {
	Source string `json:"source"`
	ID     string `json:"id"`
	Key    string `json:"key"`
	// AfterReply is set when the author's reply was all that changed the prompt.
	AfterReply bool `json:"after_reply,omitempty"`
}

// prompt is what the language model is asked about an item whose draft is plain, or nil.
func (w *Worker) prompt(item *store.Item) *llm.Prompt {
	if w.Model == nil {
		return nil
	}
	intake := item.Intake
	if w.mayLeaveRepository(item) {
		// A connector can leave a private repository's paths out of a public issue, but not out of a sentence.
		intake.ScopeHints = nil
	}
	return llm.NewPrompt(&intake, append([]string{item.Answer}, item.Replies...)...)
}

// mayLeaveRepository reports whether the item may be copied to an issue that anyone can read.
func (w *Worker) mayLeaveRepository(item *store.Item) bool {
	allowsPublic := slices.ContainsFunc(w.Config.Routes, func(r config.Route) bool { return r.AllowPublic })
	return !w.Config.IsIssue(item.Origin.Place) && (allowsPublic || !item.Intake.Private)
}

// requestModelDraft follows classify. It stores a job with the plain revision,
// unless the model has had the same prompt already, whose answer then still holds.
func (j *job) requestModelDraft(afterReply bool) error {
	item, intake := j.Item, &j.Item.Intake
	prompt := j.prompt(item)
	if prompt == nil {
		item.ModelDraft = store.ModelDraft{}
		return nil
	}
	key := prompt.Key()
	if key == item.ModelDraft.Key {
		if wording := item.ModelDraft.Wording; wording != nil {
			wording.Apply(&intake.Draft)
		}
		return nil
	}
	item.ModelDraft = store.ModelDraft{Key: key}
	data, err := wire.Encode(draftJob{Source: intake.Source, ID: intake.ID, Key: key, AfterReply: afterReply})
	j.Send(j.draftSubject(intake.Source, key), data)
	return err
}

// draftSubject keeps people's items apart, so that they do not wait behind a storm of alerts.
func (w *Worker) draftSubject(source, key string) string {
	lane := "others-"
	if w.Config.Traits(source).People {
		lane = "people-"
	}
	return bus.DraftPrefix + lane + strconv.Itoa(int(key[0])%draftQueues)
}

// serveDraftJobs works until ctx ends. It abandons a request in progress then, and its job stays stored.
func (w *Worker) serveDraftJobs(ctx context.Context) error {
	if w.Model == nil {
		return nil
	}
	return w.Bus.ConsumeApart(ctx, "draft", bus.DraftPrefix+"*", bus.Each(func(_ context.Context, m *bus.Message) error {
		err := w.runDraftJob(ctx, m)
		if err != nil && ctx.Err() != nil {
			return wire.Later(fmt.Errorf("%w: %w", bus.ErrBusy, err), 0)
		}
		return err
	}))
}

// runDraftJob asks the model, and takes its answer into the item like any other input.
func (w *Worker) runDraftJob(ctx context.Context, m *bus.Message) error {
	var asked draftJob
	if err := json.Unmarshal(m.Data, &asked); err != nil {
		return wire.Permanent(err)
	}
	item, err := w.Store.Item(ctx, asked.Source, asked.ID)
	if item == nil || !awaitsDraft(item, asked.Key) || w.clock().Since(m.Stored) > draftExpiry {
		return err
	}
	prompt := w.prompt(item)
	if prompt == nil {
		return nil
	}
	wording, err := w.Model(ctx, prompt)
	switch {
	case err == nil:
	case ctx.Err() != nil:
		return err
	case !wire.IsPermanent(err) && m.Deliveries < draftTries:
		return wire.Later(fmt.Errorf("%w: %w", bus.ErrBusy, err), draftRetryDelay)
	default:
		w.Log.Info("kept the plain draft", "id", asked.ID, "cause", err)
		return nil
	}
	// As a wake-up, the input brings no text and revives no item.
	in := &input{
		Message: &bus.Message{Subject: bus.DueSubject, Stored: w.clock().Now(), Deliveries: m.Deliveries},
		event:   wire.Event{ID: asked.ID, Source: asked.Source, Update: &wire.Update{Wake: true}},
		drafted: store.ModelDraft{Key: asked.Key, Wording: &wording},

		draftedAfterReply: asked.AfterReply,
	}
	w.process(ctx, []*input{in})
	return in.Err
}

// awaitsDraft reports whether the item is open, unchanged since the job was stored, and still plain.
func awaitsDraft(item *store.Item, key string) bool {
	return item.Intake.State == wire.Open && item.ModelDraft == store.ModelDraft{Key: key}
}

// applyModelDraft takes in the model's answer, and reports whether that changed the draft.
func (j *job) applyModelDraft(in *input) bool {
	wording := in.drafted.Wording
	if wording == nil || !awaitsDraft(j.Item, in.drafted.Key) {
		return false
	}
	j.Item.ModelDraft, j.dirty = in.drafted, true
	wording.Apply(&j.Item.Intake.Draft)
	return !wording.IsEmpty()
}

// keepToEdits leaves a revision that no person caused only the Actions that edit a text which an earlier revision wrote.
// The router would start a new one if the configuration had changed while the job waited.
func keepToEdits(plan *router.Plan, outlets []wire.Outlet) {
	if len(plan.Outlets) > len(outlets) {
		plan.Actions, plan.Outlets = nil, outlets
	}
	plan.Actions = slices.DeleteFunc(plan.Actions, func(a wire.Action) bool { return !a.Create })
}
