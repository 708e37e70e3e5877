package console

import (
	"cmp"
	"context"
	"net/http"
	"strconv"
	"strings"
	"time"

	"intake/internal/config"
	"intake/internal/store"
	"intake/internal/wire"
)

// possibleDuplicate is the probability below which an earlier item is not worth a triager's look.
const possibleDuplicate = 0.15

// detail is all that the page shows of one item, or of a text that is only tried.
type detail struct {
	Row      row             `json:"row"`
	Intake   *wire.Intake    `json:"intake"`
	Block    string          `json:"block"`
	Subjects []string        `json:"subjects,omitempty"`
	Writes   []*store.Record `json:"writes,omitempty"`
	// Fallbacks are those of the item's project.
	Fallbacks store.Fallbacks `json:"fallbacks,omitempty"`
	// Standing is nil for a text that is only tried.
	Standing *standing `json:"standing,omitempty"`
}

// standing is what has been decided about an item, and what is left to decide.
type standing struct {
	Number    int          `json:"number,omitempty"`
	Needs     []store.Need `json:"needs,omitempty"`
	Proposal  proposal     `json:"proposal"`
	Assignees []string     `json:"assignees,omitempty"`
	// Labels are the item's, without the one for its type.
	Labels     []string    `json:"labels,omitempty"`
	Duplicates []duplicate `json:"duplicates,omitempty"`
	// Guess is what Intake had said before a person chose.
	Guess        wire.Type `json:"guess,omitempty"`
	PutOffUntil  time.Time `json:"put_off_until,omitzero"`
	AwaitsAuthor bool      `json:"awaits_author,omitempty"`
	// CanEdit is set if there is an issue to label, assign or close, and CanAsk if there is an author to ask.
	CanEdit bool `json:"can_edit"`
	CanAsk  bool `json:"can_ask"`
	// Reviews are the ids of the latest that were taken, so that a page knows its own.
	Reviews []string `json:"reviews,omitempty"`
}

// duplicate has a Number only if this item can be closed in its favour.
type duplicate struct {
	wire.Duplicate
	Number int `json:"number,omitempty"`
}

func (c *Console) find(ctx context.Context, source, id string) (*store.Item, error) {
	item, err := c.Store.Item(ctx, source, id)
	if err == nil && item == nil {
		err = refuse(http.StatusNotFound, "Intake has no such item; retention may have removed it")
	}
	return item, err
}

func (c *Console) item(r *http.Request) (any, error) {
	item, err := c.find(r.Context(), r.FormValue("source"), r.FormValue("id"))
	if err != nil {
		return nil, err
	}
	return c.detailOf(r.Context(), item)
}

func (c *Console) detailOf(ctx context.Context, item *store.Item) (*detail, error) {
	in := &item.Intake
	d := &detail{Row: c.rowOf(item), Intake: in, Subjects: item.Subjects, Standing: c.standingOf(item)}
	if in.State != wire.Deleted {
		d.Block = in.Block()
	}
	fallbacks, err := c.Store.Fallbacks(ctx)
	if err != nil {
		return nil, err
	}
	d.Fallbacks = fallbacks.Of(in.Project).InForce()
	if d.Standing.Duplicates, err = c.duplicatesOf(ctx, item); err != nil {
		return nil, err
	}
	d.Writes, err = c.Store.Records(ctx, in.Source, in.ID)
	return d, err
}

func (c *Console) standingOf(item *store.Item) *standing {
	in, place := &item.Intake, item.Origin.Place
	policy := c.Config.Policy(place)
	s := &standing{
		Number: place.Number, Needs: item.Needs(), Proposal: c.propose(item), Guess: item.Guess, AwaitsAuthor: item.Decided.AwaitsAuthor(),
		CanEdit: c.Config.IsIssue(place) && policy.Listed || len(in.Links) > 0,
		CanAsk:  place.IsItem() && !item.Origin.Bot && policy.Comment != config.Never && (in.Private || !in.Sensitive),
	}
	if until := item.PutOffUntil(); until.After(time.Now()) {
		s.PutOffUntil = until
	}
	if issue := item.Issue(); issue != nil {
		s.Assignees = issue.Assignees
	}
	for _, label := range in.Labels {
		if _, isType := policy.Labels.TypeOf(label); !isType && !strings.EqualFold(label, policy.Labels[config.NeedsTriage]) {
			s.Labels = append(s.Labels, label)
		}
	}
	for _, answer := range cmp.Or(item.Reviews, new(store.Reviews)).Answers {
		if answer.Refusal == "" {
			s.Reviews = append(s.Reviews, answer.ID)
		}
	}
	return s
}

// duplicatesOf gives each its title and state of today. An Intake leaves a title out where its readers may not see it.
func (c *Console) duplicatesOf(ctx context.Context, item *store.Item) (all []duplicate, _ error) {
	in := &item.Intake
	for _, d := range in.Duplicates {
		if !d.Likely && d.Probability < possibleDuplicate {
			continue
		}
		other, err := c.Store.Item(ctx, cmp.Or(d.Source, in.Source), d.ID)
		switch {
		case err != nil && !wire.IsPermanent(err):
			return nil, err
		case other == nil:
			// It is known from the tracker's history alone.
			d.Source = ""
		case other.Intake.State == wire.Deleted:
			continue
		default:
			d.Source, d.Title, d.State = other.Intake.Source, c.rowOf(other).Headline, other.Intake.State
		}
		all = append(all, duplicate{d, numberBeside(in, d.URL)})
	}
	return all, nil
}

// numberBeside reads an issue's number from its address, if it is in the same repository as the item.
func numberBeside(in *wire.Intake, address string) int {
	repo, _, isIssue := strings.Cut(in.URL, "/issues/")
	last, isBeside := strings.CutPrefix(address, repo+"/issues/")
	if number, err := strconv.Atoi(last); isIssue && isBeside && err == nil {
		return number
	}
	return 0
}
