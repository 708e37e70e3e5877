package retrain

import (
	"log/slog"
	"testing"

	"intake/internal/engine/classify"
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
		data, err := wire.Encode(wire.Intake{ID: id, Project: project, Title: report, Verdict: verdict})
		testkit.Must(t, err)
		_, err = b.JetStream().Publish(t.Context(), wire.RoutedSubject(verdict.Type, "github", project), data)
		testkit.Must(t, err)
	}
	trainer := &Trainer{Bus: b, Store: s, Base: base, Log: slog.New(slog.DiscardHandler)}
	rows, err := trainer.ordinary(t.Context(), unadapted, project, 0, map[string]bool{"corrected": true})
	if err != nil || len(rows) != 1 || rows[0].ID != "plain" {
		t.Errorf("got %+v, %v", rows, err)
	}
}
