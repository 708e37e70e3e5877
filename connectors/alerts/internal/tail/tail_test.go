package tail

import (
	"fmt"
	"log/slog"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"intake/connectors/alerts/internal/logs"
	"intake/internal/testkit"
)

// scene is a directory of logs with a Follower on a test clock.
type scene struct {
	t            rapid.TB
	dir, pattern string
	now          time.Time
	follower     *Follower
	saved        *State
	// counts is by title, each line once however often it is delivered, as the worker counts.
	counts   map[string]int
	episodes map[string]bool
}

func newScene(t rapid.TB, dir, pattern string) *scene {
	return &scene{t: t, dir: dir, pattern: pattern, now: time.Now(), counts: map[string]int{}, episodes: map[string]bool{}}
}

func (s *scene) must(err error) {
	if err != nil {
		s.t.Fatal(err)
	}
}

func (s *scene) path(name string) string { return filepath.Join(s.dir, name) }

func (s *scene) write(name, text string) {
	file, err := os.OpenFile(s.path(name), os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o600)
	s.must(err)
	defer file.Close()
	_, err = file.WriteString(text)
	s.must(err)
	s.now = s.now.Add(time.Millisecond)
	s.must(os.Chtimes(s.path(name), s.now, s.now))
}

func (s *scene) copy(from, to string) {
	data, err := os.ReadFile(s.path(from))
	s.must(err)
	s.write(to, string(data))
}

func (s *scene) stop() {
	if s.follower != nil {
		s.follower.Close()
		s.follower = nil
	}
}

// poll lets time pass and reads all there is, starting the Follower if need be.
func (s *scene) poll(after time.Duration) {
	if s.follower == nil {
		s.follower = New(s.saved, Options{
			Pattern: s.path(s.pattern), Log: slog.New(slog.DiscardHandler),
			NewParser: func() *logs.Parser { return logs.NewParser(nil, func(map[string]string) string { return "" }) },
			Save:      func(state *State) error { s.saved = state; return nil },
			Deliver: func(_, reading string, found []*logs.Error) error {
				for _, e := range found {
					if episode := fmt.Sprint(reading, e.Offset); !s.episodes[episode] {
						s.episodes[episode] = true
						s.counts[e.Title] += e.Count
					}
				}
				return nil
			},
		})
	}
	s.now = s.now.Add(after)
	for more := true; more; {
		var err error
		more, err = s.follower.Poll(s.now)
		s.must(err)
	}
}

// expect lets entries settle, and checks that exactly these errors came, once each.
func (s *scene) expect(titles ...string) {
	s.t.Helper()
	s.poll(0)
	s.poll(2 * time.Second)
	want := map[string]int{}
	for _, title := range titles {
		want[title]++
	}
	if !maps.Equal(s.counts, want) {
		s.t.Fatalf("got %.40v, want %.40v", s.counts, want)
	}
}

func start(t *testing.T, pattern string) *scene {
	s := newScene(t, t.TempDir(), pattern)
	t.Cleanup(s.stop)
	return s
}

func TestOnlyALargeFileAtTheFirstStartIsSkipped(t *testing.T) {
	s, filler := start(t, "**/*.log"), strings.Repeat("INFO nothing much\n", smallFile/10)
	s.write("small.log", "ERROR small\n")
	s.write("large.log", "ERROR history\n"+filler)
	s.expect("small")
	s.stop()
	s.must(os.Mkdir(s.path("sub"), 0o700))
	s.write("sub/new.log", "ERROR new\n"+filler+"ERROR end\n")
	s.write("large.log", "ERROR later\n")
	s.expect("small", "new", "end", "later")
}

func TestLinesAndTracesAcrossReads(t *testing.T) {
	s := start(t, "*.log")
	s.write("a.log", "ERROR half a")
	s.expect()
	s.write("a.log", " line\nINFO on\nTraceback (most recent call last):\n  File \"a.py\", line 1, in f\n")
	s.expect("half a line")
	s.stop()
	s.write("a.log", "KeyError: 'a'\nINFO "+strings.Repeat("x", logs.MaxLine-5)+"ERROR within a long line\nERROR after it\nERROR unended")
	s.expect("half a line", "KeyError: 'a'", "after it")
	s.poll(lineTimeout)
	s.expect("half a line", "KeyError: 'a'", "after it", "unended")
}

func TestEncodings(t *testing.T) {
	const text = "ERROR öne \u0a05\u0100\r\nERROR two\r\n"
	little, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	big, _ := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(text)
	for _, encoded := range []string{"\ufeff" + text, little, big} {
		s := start(t, "*.log")
		for i := range len(encoded) {
			s.write("a.log", encoded[i:i+1])
			s.poll(0)
		}
		s.expect("öne \u0a05\u0100", "two")
	}
}

func TestARenamedFileIsWatchedForLateLines(t *testing.T) {
	s := start(t, "*.log")
	s.write("a.log", "ERROR one\n")
	s.poll(0)
	s.must(os.Rename(s.path("a.log"), s.path("a.log.1")))
	s.write("a.log", "ERROR two\n")
	s.poll(time.Second)
	s.write("a.log.1", "ERROR late\n")
	s.expect("one", "two", "late")
	s.poll(2 * rotatedTimeout)
	if len(s.saved.Files) != 1 {
		t.Errorf("still following %+v", s.saved.Files)
	}
}

func TestLinesBetweenCopyAndTruncationCountOnce(t *testing.T) {
	s := start(t, "a.log*")
	s.write("a.log", "ERROR one\n"+strings.Repeat("INFO filler\n", 100))
	s.poll(0)
	s.copy("a.log", "a.log.1")
	s.write("a.log", "ERROR between\n")
	s.poll(0)
	s.must(os.Truncate(s.path("a.log"), 0))
	s.write("a.log", "ERROR two\n")
	s.write("a.log.2.gz", "ERROR archived\n")
	s.expect("one", "between", "two")
}

func TestACrashBeforeSavingCountsNothingTwice(t *testing.T) {
	s := start(t, "*.log")
	s.write("a.log", "INFO started\n")
	s.expect()
	before := s.saved
	s.write("a.log", "ERROR again\nERROR again\nINFO on\n")
	s.expect("again", "again")
	s.stop()
	s.saved = before
	s.expect("again", "again")
}

func TestEveryLineCountsOnceThroughRotationsAndRestarts(t *testing.T) {
	root := t.TempDir()
	testkit.Property(t, func(t *rapid.T) {
		dir, err := os.MkdirTemp(root, "")
		s := newScene(t, dir, rapid.SampledFrom([]string{"a.log", "a.log*"}).Draw(t, "pattern"))
		s.must(err)
		defer s.stop()
		var written []string
		write := func() {
			title := "no " + strings.Repeat("x", len(written)+1)
			written = append(written, title)
			s.write("a.log", "ERROR "+title+"\n")
		}
		write()
		s.poll(0)
		rotated, copying := 0, rapid.Bool().Draw(t, "copytruncate")
		for _, step := range rapid.SliceOfN(rapid.SampledFrom([]string{"write", "poll", "stop", "rotate"}), 0, 25).Draw(t, "steps") {
			switch step {
			case "write":
				write()
			case "poll":
				s.poll(time.Second)
			case "stop":
				s.stop()
			case "rotate":
				for n := rotated; n > 0; n-- {
					s.must(os.Rename(s.path(fmt.Sprint("a.log.", n)), s.path(fmt.Sprint("a.log.", n+1))))
				}
				if rotated++; copying {
					s.copy("a.log", "a.log.1")
					s.must(os.Truncate(s.path("a.log"), 0))
				} else {
					s.must(os.Rename(s.path("a.log"), s.path("a.log.1")))
				}
				s.write("a.log", "")
			}
		}
		s.expect(written...)
	})
}
