package faults

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"intake/internal/testkit"
	"intake/internal/testkit/githubfake"
	"intake/internal/testkit/slackfake"
	"intake/internal/wire"
)

// Each hanging call lasts 10 s or more. Taken one after another, or even eight
// at a time, these would take longer than the test waits for the healthy ones.
func TestHangingDestinationsHoldUpNoOther(t *testing.T) {
	const hanging = 30
	r := newRig(t)
	var stuck []string
	for i := range hanging {
		stuck = append(stuck, fmt.Sprint("acme/stuck", i))
		r.github.SetRepo(githubfake.Repo{Name: stuck[i]})
		r.github.Inject(githubfake.Fault{Repo: stuck[i], Hang: true})
	}
	r.slack.Inject(slackfake.Fault{Channel: channels[0], Hang: true})
	r.countFaults(hanging + 1)
	r.github.Grant(repos[0], "triager", "triage")
	r.with(settings{"github": settings{"repos": slices.Concat(repos, stuck)}}).start("all")

	// An issue needs a file list and writes; a person's label on it needs a look-up.
	for _, repo := range stuck {
		it := r.send(r.openIssue(repo, texts[0]))
		r.deliver(toGitHub(r.github.Label(repo, it.place.Number, "reporter", "bug").Post))
	}
	for range 12 {
		r.send(r.say(channels[0], texts[0]))
	}
	issue := r.send(r.openIssue(repos[0], texts[0]))
	r.await(issue, r.send(r.say(channels[1], texts[0])))
	t.Logf("the healthy issue was labelled %v after it was filed", r.github.Writes()[0].At.Sub(issue.at).Round(time.Millisecond))

	r.deliver(toGitHub(r.github.Unlabel(repos[0], issue.place.Number, "triager", "bug").Post))
	r.deliver(toGitHub(r.github.Label(repos[0], issue.place.Number, "triager", "performance").Post))
	r.running()[0].Latest(issue.id, func(in wire.Intake) bool { return in.Type == wire.Performance })

	r.github.Heal()
	r.slack.Heal()
	r.items = slices.DeleteFunc(r.items, func(it *item) bool { return it == issue })
	r.verify()
}

func TestAnOvertakenWriteIsNeverMade(t *testing.T) {
	inEachShape(t, func(r *rig) {
		// The first write of each round is held, so that the Actions behind it wait in the queue.
		var gate sync.RWMutex
		r.github.OnWrite(func(githubfake.Call) {
			gate.RLock()
			defer gate.RUnlock()
		})
		for range rounds(1) {
			gate.Lock()
			earlier := len(r.github.Writes())
			r.send(r.openIssue(repos[0], texts[0]))
			testkit.Eventually(r.t, "the held write", func() bool { return len(r.github.Writes()) > earlier })

			var edited []*item
			for range 3 {
				edited = append(edited, r.send(r.openIssue(repos[0], texts[2]+" on /withdrawn/page")))
			}
			for _, it := range edited {
				r.running()[0].Latest(it.id, nil)
				time.Sleep(time.Until(it.at.Truncate(time.Second).Add(time.Second))) // GitHub dates to the second
				r.deliver(r.edit(it, texts[0]))
			}
			for _, it := range edited {
				r.running()[0].Latest(it.id, func(in wire.Intake) bool { return in.Body == it.body })
			}
			r.countFaults(len(edited))
			// In a fleet, each process may have begun one write before the edits.
			beforeEdits := len(r.github.Writes())
			gate.Unlock()
			r.await(r.items...)
			for _, write := range r.github.Writes()[beforeEdits:] {
				if strings.Contains(write.Body, "withdrawn") || strings.Contains(write.Body, "performance") {
					r.t.Errorf("%s %s wrote what its author had withdrawn: %.300s", write.Method, write.Path, write.Body)
				}
			}
		}
		r.verify()
	})
}
