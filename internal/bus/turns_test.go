package bus_test

import (
	"testing"

	"github.com/nats-io/nats.go/jetstream"

	"intake/internal/testkit"
	"intake/internal/testkit/storetest"
)

func TestAProcessPassesOneTurnForEachThatAnotherFinishes(t *testing.T) {
	b, _ := storetest.New(t)
	first, second := b.TrimTurns(), b.TrimTurns()
	defer first.Stop()
	defer second.Stop()
	first.Finished()
	testkit.Eventually(t, "the second to pass", func() bool { return !second.IsMine() })
	if !first.IsMine() || !second.IsMine() {
		t.Error("a turn is passed though no other process has taken one")
	}

	b.Refused(&jetstream.APIError{ErrorCode: 10047})
	first.Finished()
	testkit.Must(t, b.JetStream().Conn().Flush())
	if !second.IsMine() {
		t.Error("a process that met a full store passes its turn")
	}
}
