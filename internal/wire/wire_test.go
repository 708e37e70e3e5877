package wire

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/nats-io/nats-server/v2/server"
	"pgregory.net/rapid"

	"intake/internal/testkit"
)

func TestRoutedSubject(t *testing.T) {
	for project, want := range map[string]string{
		"acme/shop": "acme/shop", "": "_", "_": "%5F", "acme/.github": "acme/%2Egithub", "a b*>%\n": "a%20b%2A%3E%25%0A", "가게": "가게",
	} {
		if got := RoutedSubject(Bug, "github", project); got != "intake.routed.bug.github."+want {
			t.Errorf("%q: got %s", project, got)
		}
	}
}

func TestAnyNameIsOneBoundedToken(t *testing.T) {
	testkit.Property(t, func(t *rapid.T) {
		name := strings.Repeat(rapid.String().Draw(t, "name"), rapid.IntRange(1, 500).Draw(t, "times"))
		token := Token(name)
		if strings.Contains(token, ".") || len(token) > maxToken || !server.IsValidPublishSubject("a."+token) {
			t.Fatalf("token %q", token)
		}
		if name != "" && !strings.HasPrefix(token, "sha256-") && Untoken(token) != name {
			t.Fatalf("%q comes back as %q", name, Untoken(token))
		}
	})
}

func TestDecodeEvent(t *testing.T) {
	for input, wantID := range map[string]string{
		`{"id":"a","title":"t"}`: "a", `{"id":12345678901234567890,"body":"b"}`: "12345678901234567890",
		"\uFEFF" + `{"id":"a","state":"Closed"}`: "a", "{\"id\":\"a\",\"body\":\"\xff\"}": "a",
		`{"id":"a","title":"","body":""}`: "a",
	} {
		if event, err := DecodeEvent([]byte(input)); err != nil || event.ID != wantID {
			t.Errorf("%s: got %q, %v", input, event.ID, err)
		}
	}
	for input, want := range map[string]string{
		`{"title":"t"}`: `needs an "id"`, `{"id":"a"}`: `needs a "title" or a "body"`, `{"id":{},"title":"t"}`: `"id" must be a string`,
		`{"id":"a","title":1}`: `"title" must be of type string`, `[1]`: "is a JSON object", `{"id":`: "malformed JSON",
		`{"id":"a","title":"t","state":"gone"}`: "use open, closed", `{"id":"a","title":"t","updated_at":"today"}`: "today",
		`{"title":"t","id":"` + strings.Repeat("a", MaxID+1) + `"}`: "longer than",
	} {
		if _, err := DecodeEvent([]byte(input)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40s: got %v, want %s", input, err, want)
		}
	}
}

func FuzzDecodeEvent(f *testing.F) {
	f.Add(`{"id":1,"title":"t","labels":["a"],"update":{"wake":true}}`)
	f.Fuzz(func(t *testing.T, input string) {
		event, err := DecodeEvent([]byte(input))
		if err == nil && event.ID == "" {
			t.Error("an Event without an id was accepted")
		}
	})
}

func TestAPlaceOfTheFirstReleaseGetsItsConnector(t *testing.T) {
	for stored, want := range map[string]Place{
		`{"repo":"acme/shop","number":7}`:                    {Connector: "github", Repo: "acme/shop", Number: 7},
		`{"channel":"C1","thread":"1.1"}`:                    {Connector: "slack", Channel: "C1", Thread: "1.1"},
		`{"connector":"tickets","repo":"ABC","key":"ABC-1"}`: {Connector: "tickets", Repo: "ABC", Key: "ABC-1"},
		`{}`: {},
	} {
		var got Place
		if err := json.Unmarshal([]byte(stored), &got); err != nil || got != want {
			t.Errorf("%s: got %#v, %v", stored, got, err)
		}
	}
}
