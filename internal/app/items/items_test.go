package items

import (
	"encoding/json"
	"errors"
	"flag"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/google/jsonschema-go/jsonschema"

	"intake/internal/app/index"
	"intake/internal/config"
	"intake/internal/store"
	"intake/internal/testkit"
	"intake/internal/testkit/storetest"
	"intake/internal/wire"
)

var update = flag.Bool("update", false, "rewrite docs/schemas/openapi.json")

const token = "the-items-token"

func serve(t *testing.T) (*API, *Client) {
	b, s := storetest.New(t)
	api, mux := &API{Bus: b, Store: s, Index: index.New(b)}, http.NewServeMux()
	api.Mount(mux, token)
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	return api, &Client{URL: server.URL, Token: token}
}

func save(t *testing.T, api *API, in wire.Intake) {
	in.Schema, in.Revision, in.Type, in.Sure = wire.Schema, 1, wire.Bug, true
	if in.State == "" {
		in.State = wire.Open
	}
	item := &store.Item{Memory: store.Memory{ArrivedAt: time.Now()}, Intake: in, Subject: store.ItemSubject(in.Source, in.ID)}
	batch, err := api.Store.Prepare(&store.Change{Item: item})
	testkit.Must(t, err)
	testkit.Must(t, api.Store.Commit(t.Context(), batch))
}

func TestEveryListedItemCanBeGot(t *testing.T) {
	api, client := serve(t)
	ids := []string{"github:I_kwDO", "acme/shop#12", "a//b/", "/", "..", "../x", "50% + more?", "ü\n日本", "openapi.json"}
	for _, id := range ids {
		save(t, api, wire.Intake{Source: "my/tool", ID: id, Title: "Cart", Body: "about " + id})
	}
	var got []string
	for q := (index.Query{Order: index.Oldest, Limit: 4}); ; {
		page, err := client.List(t.Context(), q)
		if err != nil || page.Total != len(ids) {
			t.Fatalf("total %d: %v", page.Total, err)
		}
		for _, row := range page.Rows {
			item, err := client.Get(t.Context(), row.Source, row.ID)
			if err != nil || item.Intake.Body != "about "+row.ID || !reflect.DeepEqual(&item.Row, row) {
				t.Errorf("%q: got %+v, %v", row.ID, item, err)
			}
			got = append(got, row.ID)
		}
		if q.Cursor = page.Next; q.Cursor == "" {
			break
		}
	}
	if !reflect.DeepEqual(got, ids) {
		t.Errorf("listed %q", got)
	}
}

func TestEveryParameterTravels(t *testing.T) {
	var sent index.Query
	for _, p := range Parameters(&sent) {
		testkit.Must(t, p.Set(map[string]string{"bool": "false", "int": "7", "time": "2026-03-02T09:00:00.5Z", "string": `a&b "#1"`}[p.Type()]))
	}
	sent.Labels = append(sent.Labels, "x,y")
	if got, err := parseQuery[index.Query](encodeQuery(sent)); err != nil || !reflect.DeepEqual(got, sent) {
		t.Errorf("got %+v, %v; sent %+v", got, err, sent)
	}
}

func TestRefusals(t *testing.T) {
	api, client := serve(t)
	save(t, api, wire.Intake{Source: "api", ID: "a/1", State: wire.Deleted})
	expect := func(path string, status int, says string) {
		t.Helper()
		err := client.call(t.Context(), http.MethodGet, Path+path, nil, new(any))
		if refusal, ok := errors.AsType[*Error](err); !ok || refusal.Status != status || !strings.Contains(refusal.Cause, says) {
			t.Errorf("%s: got %#v, want %d %s", path, err, status, says)
		}
	}
	for query, says := range map[string]string{
		"projcet=a": `did you mean "project"`, "type=bugs": `did you mean "bug"`, "type=bug&type=idea": "takes one value",
		"ready=maybe": "true or false", "ready": "true or false", "limit=0": "from 1", "limit=501": "1 to 500", "limit=x": "whole number",
		"since=monday": "such as", "cursor=x": "cursor", "q=%zz": "malformed", "state=deleted": "unknown state",
	} {
		expect("?"+query, http.StatusBadRequest, says)
	}
	expect("/api/2", http.StatusNotFound, `no item "2"`)
	expect("/api/a/1", http.StatusGone, "deleted")
	api.Bus.Close()
	expect("", http.StatusServiceUnavailable, "read the items")
	client.Token = "another"
	expect("", http.StatusUnauthorized, "wrong")
	expect("/api/2", http.StatusUnauthorized, "wrong")
}

func TestConfiguredSecretsAreHidden(t *testing.T) {
	api, client := serve(t)
	const secret = `a "quoted" passphrase`
	api.Bus.Secrets = []string{secret}
	save(t, api, wire.Intake{Source: "api", ID: "1", Title: strings.Repeat(".", 185) + secret, Body: secret})
	item, err := client.Get(t.Context(), "api", "1")
	testkit.Must(t, err)
	if shown := item.Headline + item.Intake.Title + item.Intake.Body; strings.Contains(shown, "quoted") {
		t.Error(shown)
	}
}

func TestNewClient(t *testing.T) {
	for listen, want := range map[string]string{":80": "http://127.0.0.1:80", "0.0.0.0:80": "http://127.0.0.1:80", "[::1]:80": "http://[::1]:80"} {
		if c, err := NewClient(config.HTTP{Listen: listen, ItemsToken: token}, "", ""); err != nil || *c != (Client{want, token}) {
			t.Errorf("%s: got %v, %v", listen, c, err)
		}
	}
	for says, given := range map[string][2]string{"http.items_token": {"", ""}, "must be a URL": {"localhost:8080", token}} {
		if _, err := NewClient(config.Default().HTTP, given[0], given[1]); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("got %v, want %q", err, says)
		}
	}
}

func TestPublishedDescriptionIsCurrent(t *testing.T) {
	description, err := Describe()
	testkit.Must(t, err)
	want, err := json.MarshalIndent(description, "", "  ")
	testkit.Must(t, err)
	path := filepath.Join(testkit.Root(), "docs/schemas/openapi.json")
	if *update {
		testkit.Must(t, os.WriteFile(path, append(want, '\n'), 0o644))
	}
	if got, err := os.ReadFile(path); err != nil || string(got) != string(want)+"\n" {
		t.Errorf("docs/schemas/openapi.json is out of date; run go test ./internal/app/items -update")
	}
}

func TestAnswersFitTheServedDescription(t *testing.T) {
	api, client := serve(t)
	save(t, api, wire.Intake{Source: "api", ID: "1", Title: "Cart", Labels: []string{"p1"}, Facets: map[string]wire.Facet{}})
	var served struct {
		Components struct{ Schemas json.RawMessage }
	}
	testkit.Must(t, (&Client{URL: client.URL}).call(t.Context(), http.MethodGet, descriptionPath, nil, &served))
	for name, path := range map[string]string{"Page": Path, "Item": pathOf("api", "1")} {
		s := jsonschema.Schema{Ref: "#/$defs/" + name}
		testkit.Must(t, json.Unmarshal([]byte(strings.ReplaceAll(string(served.Components.Schemas), "#/components/schemas/", "#/$defs/")), &s.Defs))
		resolved, err := s.Resolve(nil)
		testkit.Must(t, err)
		var answer any
		testkit.Must(t, client.call(t.Context(), http.MethodGet, path, nil, &answer))
		testkit.Must(t, resolved.Validate(answer))
		if resolved.Validate(map[string]any{"items": []any{map[string]any{}}, "total": 1}) == nil {
			t.Errorf("%s admits an empty item", name)
		}
	}
}
