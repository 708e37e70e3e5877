package faults

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"intake/internal/bus"
	"intake/internal/config"
	"intake/internal/testkit"
	"intake/internal/wire"
)

// verify checks what must hold after any fault: every accepted item is on its
// routed subject exactly once a revision and ends at its latest text, the fakes
// show the right label, one comment and one reply, and nothing is dead.
func (r *rig) verify() {
	r.t.Helper()
	r.await(r.items...)
	r.running()[0].Settle()
	r.await(r.items...)
	var letters []bus.DeadLetter
	r.until(func() (err error) {
		letters, err = r.bus().DeadLetters(r.t.Context(), 5)
		return err
	})
	if len(letters) > 0 {
		r.t.Errorf("dead letters: %+v", letters)
	}
	r.t.Logf("%d faults; %d deliveries about %d items; %d writes", r.faults.Load(), r.accepted.Load(), len(r.items), len(r.github.Writes())+len(r.slack.Writes()))
}

// await waits until the items are routed and written to as they should be.
func (r *rig) await(items ...*item) {
	r.t.Helper()
	r.until(func() error {
		history, err := r.history()
		if err != nil {
			return err
		}
		for _, it := range items {
			if err := errors.Join(r.checkRevisions(it, history[it.id]), r.checkWrites(it, history[it.id])); err != nil {
				return fmt.Errorf("%s: %w", it.id, err)
			}
		}
		return nil
	})
}

// until waits for check to pass, and otherwise shows its last complaint.
func (r *rig) until(check func() error) {
	r.t.Helper()
	var err error
	defer func() {
		if err != nil {
			r.t.Error(err)
		}
	}()
	testkit.Eventually(r.t, "the expected state", func() bool {
		if err = check(); err != nil {
			time.Sleep(200 * time.Millisecond)
		}
		return err == nil
	})
}

// history lists each item's revisions as stored, without the notices to subjects that it left.
func (r *rig) history() (map[string][]wire.Intake, error) {
	history := map[string][]wire.Intake{}
	scan := r.bus().Scan
	if r.witness != nil {
		scan = r.witness.Scan
	}
	return history, scan(r.t.Context(), bus.OutStream, wire.RoutedPrefix+">", 1, func(m *bus.RawMessage) bool {
		var in wire.Intake
		testkit.Must(r.t, json.Unmarshal(m.Data, &in))
		if m.Subject == wire.RoutedSubject(in.Type, in.Source, in.Project) {
			history[in.ID] = append(history[in.ID], in)
		}
		return true
	})
}

func (r *rig) checkRevisions(it *item, revisions []wire.Intake) error {
	for i, in := range revisions {
		if i > 0 && in.Revision <= revisions[i-1].Revision {
			r.t.Fatalf("%s: revision %d is stored after %d", it.id, in.Revision, revisions[i-1].Revision)
		}
		// A Slack item gains its link once the process knows its workspace.
		same := func(was wire.Intake) bool {
			return was.Body == in.Body && was.State == in.State && was.URL == in.URL && slices.Equal(was.Labels, in.Labels)
		}
		if i > 0 && same(revisions[i-1]) {
			r.t.Fatalf("%s: revision %d repeats the one before: %.200q", it.id, in.Revision, in.Body)
		}
		if i > 0 && in.UpdatedAt.Before(revisions[i-1].UpdatedAt) {
			r.t.Fatalf("%s: revision %d is older than the one before", it.id, in.Revision)
		}
	}
	if len(revisions) == 0 {
		return errors.New("not routed")
	} else if last := revisions[len(revisions)-1]; last.Body != it.body {
		return fmt.Errorf("ends at %.200q, not at %.200q", last.Body, it.body)
	}
	return nil
}

func (r *rig) checkWrites(it *item, revisions []wire.Intake) error {
	if len(revisions) == 0 {
		return nil
	}
	messages := 1
	var wrong error
	switch it.source {
	case "slack":
		messages = len(r.slack.Replies(it.place.Channel, it.place.Thread))
	case "github":
		issue, want := r.github.Issue(it.place.Repo, it.place.Number), config.NeedsTriage
		if last := revisions[len(revisions)-1]; last.Sure {
			want = config.DefaultLabels()[string(last.Type)]
		}
		if messages = len(issue.Comments); !slices.Equal(issue.Labels, []string{want}) {
			wrong = fmt.Errorf("labelled %q, not %q", issue.Labels, want)
		}
	}
	if messages > 1 {
		r.t.Fatalf("%s has %d comments or replies", it.id, messages)
	} else if messages == 0 {
		return errors.New("no comment or reply")
	}
	return wrong
}
