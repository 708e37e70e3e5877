// Package tail follows the log files that match a pattern, through renames,
// truncation and restarts. An offset is saved only after the errors before it
// were delivered, and a log is read once under however many names it has.
package tail

import (
	"crypto/rand"
	"log/slog"
	"os"
	"slices"
	"time"

	"intake/connectors/alerts/internal/logs"
)

const (
	// smallFile is the size under which a file that is there at the first start is read whole.
	smallFile = 1 << 20
	// rotatedTimeout is how long a file that left the pattern is watched for its writer's last lines.
	rotatedTimeout = time.Minute
)

// State is what a Follower needs to resume where another stopped.
type State struct {
	Files []Cursor `json:"files"`
	// Newest is the latest change to a file that has been seen, in Unix nanoseconds.
	Newest int64 `json:"newest"`
}

// Cursor is how far one log has been delivered.
type Cursor struct {
	// PassID names this pass over the log; with an offset, it identifies a line permanently.
	PassID string `json:"reading"`
	Path   string `json:"path"`
	Inode  uint64 `json:"inode"`
	Position
}

// Options say what to follow and where it goes.
type Options struct {
	Pattern string
	// Except are patterns whose files are left to another Follower.
	Except    []string
	NewParser func() *logs.Parser
	Deliver   func(path, reading string, found []*logs.Error) error
	Save      func(*State) error
	Log       *slog.Logger
}

// Follower reads the files of one pattern. It is not safe for concurrent use.
type Follower struct {
	Options
	readers []*reader
	// saved is nil until the very first poll has been recorded.
	saved  *State
	buffer []byte
	warned map[string]bool
}

// New resumes from saved, which is nil at the very first start.
func New(saved *State, options Options) *Follower {
	f := &Follower{Options: options, saved: saved, buffer: make([]byte, logs.MaxLine), warned: map[string]bool{}}
	if saved != nil {
		for _, cursor := range saved.Files {
			f.readers = append(f.readers, &reader{Cursor: cursor, at: cursor.Position, parser: f.NewParser()})
		}
	}
	return f
}

// Poll reads a share of each file, the oldest first, and reports whether more is
// waiting. It fails only when Deliver or Save does, and must not be called again then.
func (f *Follower) Poll(now time.Time) (more bool, err error) {
	matched := f.match()
	var disturbed []string
	for _, r := range slices.Clone(f.readers) {
		if path := r.Path; f.locate(r, matched, now) {
			disturbed = append(disturbed, path)
		}
	}
	for _, file := range matched {
		if r := f.readerOf(file); r != nil {
			r.Path, r.active = file.path, now
		} else if f.begin(file, now) && f.saved != nil {
			disturbed = append(disturbed, file.path)
		}
	}
	for _, path := range disturbed {
		f.catchUp(path, now)
	}
	// A PassID is saved before it is used, so that it is the same after a crash.
	if err := f.save(); err != nil {
		return false, err
	}
	for _, r := range slices.Clone(f.readers) {
		last := r.file == nil || now.Sub(r.active) > rotatedTimeout
		if r.at.Offset == 0 && f.isCopy(r) {
			if last {
				f.drop(r)
			}
			continue
		}
		waiting, err := r.read(f.buffer, now, last)
		if err != nil {
			f.warn("cannot read a log file", r.Path, err)
		}
		if r.parser.Skipped > 0 {
			f.warn("skipping lines that are binary, broken JSON or JSON spread over several lines", r.Path, nil)
		}
		if found := r.parser.Take(); len(found) > 0 {
			if err := f.Deliver(r.Path, r.PassID, found); err != nil {
				return false, err
			}
		}
		if more = more || waiting; last && !waiting && (r.file == nil || r.active != now) {
			f.drop(r)
		}
	}
	return more, f.save()
}

// begin follows a file that is new.
func (f *Follower) begin(file candidate, now time.Time) bool {
	r := &reader{Cursor: Cursor{PassID: rand.Text()[:10]}, parser: f.NewParser(), active: now}
	if !f.open(r, file, func(*os.File) bool { return true }) {
		return false
	}
	if f.saved == nil && r.info.Size() >= smallFile {
		r.at = positionAt(r.file, r.info.Size())
		r.Position = r.at
	}
	f.Log.Info("following a log file", "path", r.Path, "offset", r.Offset)
	f.readers = append(f.readers, r)
	return true
}

func (f *Follower) drop(r *reader) {
	r.close()
	f.readers = slices.DeleteFunc(f.readers, func(other *reader) bool { return other == r })
}

func (f *Follower) save() error {
	state := &State{}
	if f.saved != nil {
		state.Newest = f.saved.Newest
	}
	for _, r := range f.readers {
		state.Files = append(state.Files, r.Cursor)
		if r.info != nil {
			state.Newest = max(state.Newest, r.info.ModTime().UnixNano())
		}
	}
	if f.saved != nil && state.Newest == f.saved.Newest && slices.Equal(state.Files, f.saved.Files) {
		return nil
	}
	f.saved = state
	return f.Save(state)
}

// warn logs each warning once, since the next poll would meet it again.
func (f *Follower) warn(message, path string, err error) {
	if !f.warned[message+path] {
		f.warned[message+path] = true
		fields := []any{"path", path}
		if err != nil {
			fields = append(fields, "error", err)
		}
		f.Log.Warn(message, fields...)
	}
}

// Close lets go of the files. Entries that are still open are read again at the next start.
func (f *Follower) Close() {
	for _, r := range f.readers {
		r.close()
	}
}
