package faults

import (
	"context"
	"encoding/json"
	"fmt"
	"log/slog"
	"strings"
	"testing"

	"github.com/nats-io/nats.go/jetstream"

	"intake/internal/bus"
	"intake/internal/config"
	"intake/internal/engine/scope"
	"intake/internal/store"
	"intake/internal/testkit"
	"intake/internal/testkit/configtest"
	"intake/internal/testkit/intaketest"
	"intake/internal/testkit/storetest"
	"intake/internal/wire"
	"intake/worker"
)

// dead runs intake dead against the rig's NATS.
func (r *rig) dead(args ...string) string {
	r.t.Helper()
	return intaketest.Output(r.t, "", append([]string{"dead", "--config", r.running()[0].ClientConfig()}, args...)...)
}

func (r *rig) awaitDeadLetter() bus.DeadLetter {
	r.t.Helper()
	testkit.Eventually(r.t, "a dead letter", func() bool {
		letters, _ := r.bus().DeadLetters(r.t.Context(), 1)
		return len(letters) > 0
	})
	var letters []bus.DeadLetter
	testkit.Must(r.t, json.Unmarshal([]byte(r.dead("list", "--format", "json")), &letters))
	if len(letters) != 1 {
		r.t.Fatalf("dead letters: %+v", letters)
	}
	return letters[0]
}

func TestAPanicLeavesADeadLetterThatARetryRepairs(t *testing.T) {
	r := newRig(t)
	r.outside(1, "", "")
	r.start("connectors")

	// No known input panics the binary, so a worker with a defect runs here, on the same NATS.
	cfg, err := config.Load(r.settings.File(t), configtest.Kinds.Sources()...)
	testkit.Must(t, err)
	faulty := &worker.Worker{Config: cfg, Log: slog.New(slog.DiscardHandler)}
	faulty.Bus, faulty.Store = storetest.Open(t, cfg)
	faulty.Tree = func(context.Context, *wire.Event) (*scope.Repo, bool) { panic("a defect in this release") }
	stop := testkit.Background(t, faulty.Run)
	r.send(r.openIssue(repos[0], texts[0]))

	letter := r.awaitDeadLetter()
	number := fmt.Sprint(letter.Sequence)
	if list := r.dead("list"); letter.Stage != "worker" || !strings.Contains(list, "panic: a defect in this release") {
		t.Errorf("the list is %s", list)
	}
	if shown := r.dead("show", number); !strings.Contains(shown, "dead_test.go") || !strings.Contains(shown, texts[0]) {
		t.Errorf("the stack or the message is missing from %s", shown)
	}
	stop()
	r.start("worker")
	r.dead("retry", number)
	r.verify()
}

func TestADamagedItemFailsOnlyItsOwnEvents(t *testing.T) {
	r := newRig(t)
	r.start("all")
	subject := store.ItemSubject("api", "burst-0-7")
	_, err := r.bus().JetStream().Publish(t.Context(), subject, []byte(`{"version":1,"inta`))
	testkit.Must(t, err)
	r.burst(0, 20)
	if letter := r.awaitDeadLetter(); !strings.Contains(letter.Reason, subject) {
		t.Errorf("the reason is %s", letter.Reason)
	}
	r.await(append(r.items[:7:7], r.items[8:]...)...)

	stream, err := r.bus().JetStream().Stream(t.Context(), bus.OutStream)
	testkit.Must(t, err)
	testkit.Must(t, stream.Purge(t.Context(), jetstream.WithPurgeSubject(subject)))
	r.dead("retry", "--all")
	r.verify()
}
