package console

import (
	"context"
	"encoding/json"
	"fmt"
	"math"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"intake/internal/app/index"
	"intake/internal/bus"
	"intake/internal/store"
	"intake/internal/testkit"
	"intake/internal/testkit/storetest"
	"intake/internal/wire"
)

func newConsole(t testing.TB) *Console {
	b, s := storetest.New(t)
	return &Console{Bus: b, Store: s, Index: index.New(b), Config: storetest.Config(t)}
}

// seed stores the items from..to-1. Every hundredth is unsure.
func seed(t testing.TB, c *Console, from, to int, body string) {
	var batch store.Batch
	for n := from; n < to; n++ {
		item := &store.Item{Subject: store.ItemSubject("api", fmt.Sprint(n)), Intake: wire.Intake{
			ID: fmt.Sprint(n), Source: "api", State: wire.Open, Title: fmt.Sprintf("Report n%dx", n), Body: body,
			Verdict: wire.Verdict{Type: wire.Bug, Sure: n%100 != 0},
		}}
		item.ArrivedAt = time.Unix(int64(n+1), 0)
		change, err := c.Store.Prepare(&store.Change{Item: item})
		testkit.Must(t, err)
		if batch.Add(change); batch.Len() == 500 || n == to-1 {
			testkit.Must(t, c.Store.Commit(t.Context(), batch))
			batch = store.Batch{}
		}
	}
}

func ask(c *Console, method, path, body string) *httptest.ResponseRecorder {
	recorder := httptest.NewRecorder()
	c.Handler().ServeHTTP(recorder, httptest.NewRequest(method, path, strings.NewReader(body)))
	return recorder
}

func list(t testing.TB, c *Console, query string) (p page) {
	t.Helper()
	answer := ask(c, http.MethodGet, "/console/items?"+query, "")
	if answer.Code != http.StatusOK {
		t.Fatal(answer.Body)
	}
	testkit.Must(t, json.Unmarshal(answer.Body.Bytes(), &p))
	return p
}

func TestPagesListEachMatchOnceNewestFirst(t *testing.T) {
	const items = 6000
	c := newConsole(t)
	seed(t, c, 0, items, "")
	var unsure []string
	for n := items - 100; n >= 0; n -= 100 {
		unsure = append(unsure, fmt.Sprint(n))
	}
	for query, want := range map[string][]string{"show=unsure": unsure, "q=N7X+report": {"7"}, "source=slack": nil} {
		var got []string
		for p := (page{Older: math.MaxInt64}); p.Older != 0; {
			p = list(t, c, fmt.Sprintf("%s&before=%d", query, p.Older))
			if p.Total != len(want) || p.Newer != len(got) {
				t.Errorf("after %d rows, %s counts %d in all and %d newer", len(got), query, p.Total, p.Newer)
			}
			for _, r := range p.Rows {
				got = append(got, r.ID)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s lists %v, want %v", query, got, want)
		}
	}
}

func TestMistakenFiltersAreRefused(t *testing.T) {
	c := newConsole(t)
	for path, want := range map[string]string{
		"items?type=bugg": "bug", "items?ready=maybe": "true or false", "items?show=all": "sure, unsure",
		"items?until=soon": "until is", "charts?since=monday": "since is",
	} {
		if got := ask(c, http.MethodGet, "/console/"+path, ""); got.Code != http.StatusBadRequest || !strings.Contains(got.Body.String(), want) {
			t.Errorf("%s answers %d %s, want a refusal with %q", path, got.Code, got.Body, want)
		}
	}
}

func TestStatusSaysWhyWorkersArePaused(t *testing.T) {
	const path = "/console/status"
	if got := ask(newConsole(t), http.MethodGet, path, "").Body.String(); got != `{"dead":0,"paused":""}` {
		t.Errorf("with room, the status is %s", got)
	}

	cfg := storetest.Config(t)
	cfg.Retention.Size = 1 << 10
	b, s := storetest.Open(t, cfg)
	_, err := b.JetStream().CreateConsumer(t.Context(), bus.OutStream, jetstream.ConsumerConfig{Durable: "archive", FilterSubject: wire.RoutedPrefix + ">"})
	testkit.Must(t, err)
	_, err = b.JetStream().Publish(t.Context(), wire.RoutedPrefix+"bug.api._", make([]byte, 2<<10))
	testkit.Must(t, err)
	if got := ask(&Console{Bus: b, Store: s, Index: index.New(b)}, http.MethodGet, path, "").Body.String(); !strings.Contains(got, "the durable subscriber archive") {
		t.Errorf("past retention.size, the status is %s", got)
	}
}

func TestStatusSaysWhenTheItemsAreStillBeingRead(t *testing.T) {
	c := newConsole(t)
	isIndexing := func() bool {
		return strings.Contains(ask(c, http.MethodGet, "/console/status", "").Body.String(), `"indexing":true`)
	}
	impatient, giveUp := context.WithCancel(t.Context())
	giveUp()
	testkit.Eventually(t, "a reading to begin and be cut short", func() bool {
		_, err := c.Index.List(impatient, index.Query{})
		return err != nil && isIndexing()
	})
	if list(t, c, ""); isIndexing() {
		t.Error("it is still indexing after a list")
	}
}

func TestSecretsAreHidden(t *testing.T) {
	c := newConsole(t)
	c.Bus.Secrets = []string{`plain"words<here>`}
	seed(t, c, 0, 1, `I typed plain"words<here> and it failed`)
	if got := ask(c, http.MethodGet, "/console/item?source=api&id=0", "").Body.String(); !strings.Contains(got, "I typed [secret] and") {
		t.Errorf("the item is %s", got)
	}
}

func TestMistakesAreRefused(t *testing.T) {
	c := newConsole(t)
	for _, test := range []struct {
		route, body string
		want        int
	}{
		{"correct", `{"source": "api", "id": "1", "type": "bug"}`, http.StatusNotFound},
		{"correct", `{"source": "api", "id": "1", "type": "bugg"}`, http.StatusBadRequest},
		{"decide", `[]`, http.StatusBadRequest},
		{"decide", `[{"source": "api", "id": "1", "review": "r", "type": "bug"}]`, http.StatusBadRequest},
		{"decide", `[{"source": "api", "id": "1", "revision": 1, "type": "bug"}]`, http.StatusBadRequest},
		{"decide", `[{"id": "1", "review": "r", "revision": 1, "type": "bug", "parts": ["mood"]}]`, http.StatusBadRequest},
		{"preview", `{"source": "api", "id": "1"}`, http.StatusNotFound},
		{"inbox", `{}`, http.StatusBadRequest},
		{"retry", `{}`, http.StatusBadRequest},
		{"drop", `{"sequence": 7}`, http.StatusNotFound},
		{"try", `{`, http.StatusBadRequest},
		{"try", `{"text": " "}`, http.StatusBadRequest},
		{"try", `{"text": "` + strings.Repeat("a", maxRequest), http.StatusRequestEntityTooLarge},
	} {
		if got := ask(c, http.MethodPost, "/console/"+test.route, test.body); got.Code != test.want {
			t.Errorf("%s with %.50s answers %d %s, want %d", test.route, test.body, got.Code, got.Body, test.want)
		}
	}
}

func TestAPastedIssueKeepsItsTitle(t *testing.T) {
	for pasted, want := range map[string]string{
		"Saving fails\n\nSteps:\n1. Save": "Saving fails", "Saving fails": "", "### Summary\n\nSaving fails": "", "One\nTwo\n\nThree": "",
	} {
		if title, body := splitTitle(pasted); title != want || strings.TrimSpace(title+"\n\n"+body) != pasted {
			t.Errorf("%q gives the title %q and the body %q", pasted, title, body)
		}
	}
}
