package engine_test

import (
	"reflect"
	"slices"
	"testing"

	"intake/internal/engine"
	"intake/internal/engine/classify"
	"intake/internal/engine/detect"
	"intake/internal/engine/draft"
	"intake/internal/engine/pack"
	"intake/internal/engine/scope"
	"intake/internal/wire"
)

type settings struct{}

func (settings) Traits(source string) wire.Traits { return wire.Traits{Chat: source == "slack"} }
func (settings) PacksFor(*wire.Event) []string    { return []string{"area"} }

var shop = scope.New([]string{"src/cart.js", "My App/cart.py", "other/cart.py", "docs/Getting Started.md"}, []byte("* @acme/all"))

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func newEngine(t testing.TB) *engine.Engine {
	e := engine.New(must(classify.New(must(classify.Builtin()), classify.Options{})), must(draft.New(nil)), settings{})
	area := must(pack.Parse("area.yaml", []byte("ui: {keywords: [tooltip]}\nops: {patterns: [production, outage]}")))
	e.UsePacks(engine.Packs{"area": must(detect.New(t.Context(), area, detect.Config{}))})
	return e
}

func TestATraceIsNeverChatterOrFeedback(t *testing.T) {
	e := newEngine(t)
	for _, trace := range []string{
		"Traceback (most recent call last):\n  File \"/srv/shop/cart.py\", line 14, in total\n    return row[\"sku\"]\nKeyError: 'sku'",
		"TypeError: cart is not iterable\n    at addLine (/srv/app/cart.js:1:200)",
		"java.lang.IllegalStateException: empty\n\tat shop.Cart.total(Cart.java:14)",
		"panic: empty cart\n\ngoroutine 1 [running]:\nmain.total()\n\t/srv/cart.go:14 +0x1d",
	} {
		for _, words := range []string{"fyi", "got this", "thanks, now I get", "this one", "lol", "good morning all!", "hmm :eyes:"} {
			for _, body := range []string{words + "\n```\n" + trace + "\n```", words + "\n" + trace, "```\n" + trace + "\n```\n" + words} {
				in := e.Run(engine.Request{Event: &wire.Event{Source: "slack", Body: body}})
				if in.Skipped != "" || in.Type == wire.Chatter || in.Type == wire.Feedback {
					t.Errorf("%q: %s, skipped %q", body, in.Type, in.Skipped)
				}
			}
		}
	}
}

func TestAnUntickedBoxSaysNothing(t *testing.T) {
	e := newEngine(t)
	run := func(options string) wire.Intake {
		body := "### What happened?\n\nThe tooltip is cut off at the right edge.\n\n### Impact\n\n" + options + "- [x] Cosmetic only\n"
		return e.Run(engine.Request{Event: &wire.Event{Source: "github", Title: "Tooltip is cut off", Body: body}})
	}
	want := run("")
	for _, option := range []string{
		"- [ ] Production is down\n", "* [ ] A security vulnerability, such as CVE-2024-1234\n", "1. [ ] An outage,\n   in production\n",
		"[ ] Production is down\n", "☐ GDPR violation\n", "> - [ ] Production is down\n\n",
	} {
		got := run(option)
		if got.Type != want.Type || got.Confidence != want.Confidence || got.Sensitive || !reflect.DeepEqual(got.Draft, want.Draft) || !reflect.DeepEqual(got.Facets, want.Facets) {
			t.Errorf("%q:\n%+v\nwant\n%+v", option, got, want)
		}
	}
	if got := run("- [x] Production is down\n"); got.Scenario != "A" {
		t.Errorf("a ticked box gives scenario %s", got.Scenario)
	}
}

func TestAPathWithASpaceGivesAHint(t *testing.T) {
	e := newEngine(t)
	for named, want := range map[string]string{
		"`My App/cart.py`": "My App/cart.py", "My App/cart.py": "My App/cart.py", `"/srv/My App/cart.py"`: "My App/cart.py",
		"docs/Getting Started.md": "docs/Getting Started.md", "`Getting Started.md`": "docs/Getting Started.md",
	} {
		event := &wire.Event{Source: "github", Body: "The page crashes when I press Save. The fault is in " + named + "."}
		if got := e.Run(engine.Request{Event: event, Repo: shop}).ScopeHints; !slices.Equal(got, []string{want}) {
			t.Errorf("%s: %q", named, got)
		}
	}
}
