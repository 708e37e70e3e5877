package bus

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"intake/internal/config"
	"intake/internal/wire"
)

// The streams. Items share one with what is routed, so that a single atomic
// batch stores an item's new state together with everything that follows from it.
const (
	InStream   = "INTAKE_IN"
	OutStream  = "INTAKE"
	DeadStream = "INTAKE_DEAD"
	// HistoryStream holds one message for each issue of each project, under HistoryPrefix.
	HistoryStream = "INTAKE_HISTORY"
	HistoryPrefix = "intake.sys.history."
	// filesBucket holds what is too large for a message.
	filesBucket = "INTAKE_FILES"
)

// Intake's private subjects, all in OutStream.
const (
	ItemPrefix    = "intake.sys.item."
	ActionPrefix  = "intake.sys.action."
	ExamplePrefix = "intake.sys.example."
	// A message under WakePrefix is scheduled, and appears on DueSubject at its time.
	WakePrefix = "intake.sys.wake."
	DueSubject = "intake.sys.due"
	jobPrefix  = "intake.sys.job."
	// DueFirstSubject is DueSubject for the incidents of critical alerts, which must not wait behind a flood.
	DueFirstSubject = jobPrefix + "incident.critical"
	// DraftPrefix starts the subjects of the jobs for the language model.
	DraftPrefix = jobPrefix + "draft."
)

// The subjects of InStream.
const submitted = wire.SubmitPrefix + ">"

var (
	eventSubjects = []string{wire.InPrefix + ">", submitted}
	inputSubjects = append(slices.Clone(eventSubjects), inProbePrefix+"*", urgentSubject)
)

// layoutVersion covers the streams, their subjects and the buckets.
const (
	layoutVersion = 1
	layoutKey     = "intake.layout"
)

// ActionSubject carries the Actions for one lane of one destination.
// The lane is part of the last token, so that an earlier release serves it too.
func ActionSubject(a *wire.Action) string {
	subject := ActionPrefix + a.Kind.Connector() + "." + wire.Token(a.Destination())
	if lane := a.Lane(); lane != wire.OrdinaryLane {
		subject += ":" + string(lane)
	}
	return subject
}

func (b *Bus) createStreams(ctx context.Context, keep config.Retention) error {
	if err := CheckVersion(b.conn.ConnectedServerVersion()); err != nil && b.conn.IsConnected() {
		return err
	}
	account, err := b.AccountInfo(ctx)
	if err != nil {
		return fmt.Errorf("read the account's JetStream limits: %w", err)
	}
	b.sizes = Sizes(keep, account.SizesRequired)
	// No stream drops work by itself: Trim removes only what was handled.
	for _, stream := range []jetstream.StreamConfig{{
		Name: InStream, Description: "Events, until a worker has handled them",
		Subjects: inputSubjects, Discard: jetstream.DiscardNew,
	}, {
		Name: OutStream, Description: "Routed Intakes, and Intake's items and Actions",
		Subjects: []string{
			wire.RoutedPrefix + ">", wire.ToPrefix + ">",
			ItemPrefix + ">", ActionPrefix + ">", ExamplePrefix + ">", WakePrefix + ">", DueSubject, jobPrefix + ">",
		},
		AllowAtomicPublish: true, AllowRollup: true, AllowMsgSchedules: true,
	}, {
		Name: DeadStream, Description: "What could not be handled",
		Subjects: []string{wire.DeadPrefix + ">"}, Discard: jetstream.DiscardNew,
	}, {
		Name: HistoryStream, Description: "Each project's issues, open and closed",
		Subjects: []string{HistoryPrefix + "*"}, MaxMsgsPerSubject: 1, Discard: jetstream.DiscardNew, AllowAtomicPublish: true,
	}, {
		Name: attemptsStream, Description: "Attempts in progress, to tell a message that ends processes",
		Subjects: []string{attemptsPrefix + "*"}, MaxMsgsPerSubject: 1, MaxAge: b.window + 24*time.Hour,
	}} {
		stream.Replicas, stream.Storage, stream.Duplicates, stream.AllowDirect = b.Replicas, b.Storage, b.window, true
		stream.Metadata = map[string]string{layoutKey: strconv.Itoa(layoutVersion)}
		if err := b.createStream(ctx, stream); isOutOfStorage(err) || says(err, "max bytes exceeds") {
			return fmt.Errorf("create stream %s: %w; NATS must have room for twice retention.backlog, and on some accounts for retention.size, so lower those or give it more", stream.Name, err)
		} else if err != nil {
			return fmt.Errorf("create stream %s: %w", stream.Name, err)
		}
	}
	limit, err := b.MaxBytes(ctx, "OBJ_"+filesBucket)
	if err != nil {
		return err
	}
	_, err = b.js.CreateOrUpdateObjectStore(ctx, jetstream.ObjectStoreConfig{
		Bucket: filesBucket, Description: "Learned models, indexes of code and oversized dead letters", Replicas: b.Replicas, Storage: b.Storage, MaxBytes: limit,
	})
	if err != nil {
		return fmt.Errorf("create object store %s: %w", filesBucket, err)
	}
	return nil
}

func (b *Bus) createStream(ctx context.Context, want jetstream.StreamConfig) error {
	existing, err := b.js.Stream(ctx, want.Name)
	if err == nil {
		if version, _ := strconv.Atoi(existing.CachedInfo().Config.Metadata[layoutKey]); version > layoutVersion {
			return fmt.Errorf("it has layout %d, from a later release than this one (layout %d); upgrade Intake", version, layoutVersion)
		}
	} else if !errors.Is(err, jetstream.ErrStreamNotFound) {
		return err
	}
	if want.MaxBytes, err = b.MaxBytes(ctx, want.Name); err != nil {
		return err
	}
	_, err = b.js.CreateOrUpdateStream(ctx, want)
	return err
}

// restoreInputSubjects gives InStream back the subjects that a process of an earlier release removes as it starts.
func (b *Bus) restoreInputSubjects(ctx context.Context) error {
	stream, err := b.js.Stream(ctx, InStream)
	if err != nil {
		return err
	}
	if config := stream.CachedInfo().Config; len(config.Subjects) < len(inputSubjects) {
		config.Subjects = inputSubjects
		_, err = b.js.UpdateStream(ctx, config)
	}
	return err
}

// PutObject stores data that may be too large for a message.
func (b *Bus) PutObject(ctx context.Context, name string, data []byte) error {
	files, err := b.js.ObjectStore(ctx, filesBucket)
	if err == nil {
		_, err = files.PutBytes(ctx, name, data)
	}
	return err
}

// ObjectLimit is the most that all objects may take, or 0 for no limit.
func (b *Bus) ObjectLimit() int64 { return b.sizes["OBJ_"+filesBucket] }

// Object reads what PutObject stored.
func (b *Bus) Object(ctx context.Context, name string) ([]byte, error) {
	files, err := b.js.ObjectStore(ctx, filesBucket)
	if err != nil {
		return nil, err
	}
	return files.GetBytes(ctx, name)
}

// DeleteObject removes what PutObject stored.
func (b *Bus) DeleteObject(ctx context.Context, name string) error {
	files, err := b.js.ObjectStore(ctx, filesBucket)
	if err != nil {
		return err
	}
	return files.Delete(ctx, name)
}
