package bus_test

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"intake/internal/bus"
	"intake/internal/testkit"
	"intake/internal/testkit/storetest"
)

// The test runs itself as the process that a message ends.
func TestAMessageThatEndsTheProcessBecomesADeadLetter(t *testing.T) {
	t.Parallel()
	const dirVariable, crashed = "INTAKE_TEST_CRASH_DIR", 3
	cfg := storetest.Config(t)
	if dir := os.Getenv(dirVariable); dir != "" {
		cfg.NATS.Dir = dir
		b := open(t, cfg)
		consume(t, b, inputs, func(m *bus.Message) error {
			if string(m.Data) == "poison" {
				time.Sleep(200 * time.Millisecond) // the server stores its count of deliveries in the background
				os.Exit(crashed)
			}
			return nil
		})
		awaitDead(t, b, 1)
		testkit.Eventually(t, "the others to be handled", func() bool { return consumerOf(t, b, bus.InStream).AckFloor.Stream == 3 })
		return
	}
	b := open(t, cfg)
	send(t, b, "intake.in.x", "before", "poison", "after")
	b.Close()
	for crashes := 0; ; crashes++ {
		child := exec.Command(os.Args[0], "-test.run", t.Name())
		child.Env = append(os.Environ(), dirVariable+"="+cfg.NATS.Dir, "TMPDIR="+t.TempDir())
		output, err := child.CombinedOutput()
		if err == nil {
			break
		} else if child.ProcessState.ExitCode() != crashed || crashes > 20 {
			t.Fatalf("after %d crashes: %v\n%s", crashes, err, output)
		}
	}
	b = open(t, cfg)
	letters := awaitDead(t, b, 1)
	letter, err := b.DeadLetter(t.Context(), letters[0].Sequence)
	if err != nil || len(letters) != 1 || string(letter.Data) != "poison" || !strings.Contains(letter.Reason, "the process ended") {
		t.Errorf("of %d dead letters the first is %+v, %v", len(letters), letter, err)
	}
}

func consumerOf(t *testing.T, b *bus.Bus, name string) *jetstream.ConsumerInfo {
	stream, err := b.JetStream().Stream(t.Context(), name)
	testkit.Must(t, err)
	var last *jetstream.ConsumerInfo
	for last = range stream.ListConsumers(t.Context()).Info() {
	}
	return last
}

func TestLatestReadsMoreThanOneAnswerHolds(t *testing.T) {
	t.Parallel()
	b := open(t, storetest.Config(t))
	var subjects []string
	for i := range 300 {
		if subjects = append(subjects, fmt.Sprint(bus.ItemPrefix, "other.", i)); i%3 > 0 {
			send(t, b, subjects[i], "old", subjects[i])
		}
	}
	found, err := b.Latest(t.Context(), subjects)
	if err != nil || len(found) != 200 {
		t.Fatalf("found %d: %v", len(found), err)
	}
	for _, m := range found {
		if string(m.Data) != m.Subject {
			t.Errorf("%s holds %s", m.Subject, m.Data)
		}
	}
}

func TestAnIdleDestinationIsLetGoAndServedAgain(t *testing.T) {
	t.Parallel()
	cfg := storetest.Config(t)
	b := open(t, cfg)
	b.Clock = storetest.FastClock(t, time.Second)
	handled := make(chan struct{}, 2)
	testkit.Background(t, func(ctx context.Context) error {
		return b.ConsumeApart(ctx, "slack", bus.ActionPrefix+"slack.*", func(context.Context, []*bus.Message) { handled <- struct{}{} })
	})
	for range 2 {
		send(t, b, bus.ActionPrefix+"slack.C1", "{}")
		<-handled
		testkit.Eventually(t, "the consumer to be left to expire", func() bool {
			testkit.Must(t, b.Trim(t.Context(), cfg.Retention))
			consumer := consumerOf(t, b, bus.OutStream)
			stored := storetest.Stored[any](t, b, bus.OutStream, ">")
			return len(stored) == 0 && consumer.NumWaiting == 0 && consumer.Config.InactiveThreshold > 0
		})
	}
}

func TestErasingRacesWithRetention(t *testing.T) {
	t.Parallel()
	b := open(t, storetest.Config(t))
	stream, err := b.JetStream().Stream(t.Context(), bus.OutStream)
	testkit.Must(t, err)
	for sequence := range uint64(50) {
		send(t, b, bus.ActionPrefix+"slack.C1", "a")
		purged := make(chan error)
		go func() { purged <- stream.Purge(t.Context()) }()
		if err := b.Erase(t.Context(), bus.OutStream, sequence+1); err != nil {
			t.Error(err)
		}
		testkit.Must(t, <-purged)
	}
}
