package retrain

import (
	"fmt"
	"log/slog"
	"testing"

	"intake/internal/engine/classify"
	"intake/internal/store"
	"intake/internal/testkit"
	"intake/internal/testkit/storetest"
	"intake/internal/wire"
)

func TestWhatOnlyTheAdaptedModelGotRightIsNotOrdinary(t *testing.T) {
	const project, report = "acme/shop", "The save button does nothing when I click it. It is broken since yesterday."
	b, s := storetest.New(t)
	base, err := classify.Builtin()
	testkit.Must(t, err)
	unadapted, err := classify.New(base, classify.Options{})
	testkit.Must(t, err)
	for id, verdict := range map[string]wire.Verdict{
		"plain": {Type: wire.Bug, Sure: true}, "taught": {Type: wire.Compliance, Sure: true},
		"unsure": {Type: wire.Bug}, "corrected": {Type: wire.Bug, Sure: true},
	} {
		data, err := wire.Encode(wire.Intake{ID: id, Source: "github", Project: project, Title: report, Verdict: verdict})
		testkit.Must(t, err)
		_, err = b.JetStream().Publish(t.Context(), wire.RoutedSubject(verdict.Type, "github", project), data)
		testkit.Must(t, err)
	}
	trainer := &Trainer{Bus: b, Store: s, Base: base, Log: slog.New(slog.DiscardHandler)}
	// The correction of another source's item with the same id does not count.
	corrected := map[itemName]bool{{"github", "corrected"}: true, {"helpdesk", "plain"}: true}
	rows, err := trainer.ordinary(t.Context(), unadapted, map[string]bool{project: true}, 0, corrected)
	if err != nil || len(rows) != 1 || rows[0].ID != "plain" {
		t.Errorf("got %+v, %v", rows, err)
	}
}

func TestTheStreamIsReadOnceForAllProjects(t *testing.T) {
	b, s := storetest.New(t)
	trainer, projects := &Trainer{Bus: b, Store: s}, map[string]bool{}
	for i := range 100 {
		projects[fmt.Sprint("acme/shop", i)] = true
	}
	conn := b.JetStream().Conn()
	before := conn.Stats().OutMsgs
	_, err := trainer.ordinary(t.Context(), nil, projects, 0, nil)
	if requests := conn.Stats().OutMsgs - before; err != nil || requests == 0 || requests >= uint64(len(projects)) {
		t.Errorf("%d requests for %d projects: %v", requests, len(projects), err)
	}
}

func TestRestoreDeletesTheDroppedModel(t *testing.T) {
	_, s := storetest.New(t)
	kept, err := s.PutModel(t.Context(), []byte("kept"))
	testkit.Must(t, err)
	dropped, err := s.PutModel(t.Context(), []byte("dropped"))
	testkit.Must(t, err)
	testkit.Must(t, s.UpdateModels(t.Context(), func(m *store.Models) error {
		m.Live, m.Previous = store.Adaptation{Object: dropped}, &store.Adaptation{Object: kept}
		return nil
	}))
	testkit.Must(t, Restore(t.Context(), s))
	if _, err := s.Model(t.Context(), dropped); err == nil {
		t.Error("the dropped model is still stored")
	}
	_, err = s.Model(t.Context(), kept)
	testkit.Must(t, err)
}
