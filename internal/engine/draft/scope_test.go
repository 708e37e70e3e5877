package draft

import (
	"slices"
	"testing"

	"intake/internal/engine/code"
	"intake/internal/engine/scope"
	"intake/internal/text"
	"intake/internal/wire"
)

func TestLocationsGiveTheHintsOwnersAndAnIdeasSize(t *testing.T) {
	var b code.Builder
	b.Add("pay/out.py", []byte("def render_receipt(order):\n    # The receipt lists the order's lines and its tax.\n    pass\n"))
	b.Add("auth/in.py", []byte("def check_password(user):\n    pass\n"))
	names := func() *scope.Repo {
		return scope.New([]string{"pay/out.py", "auth/in.py"}, []byte("/pay/ @acme/pay\n"))
	}
	idea := Input{Doc: text.Parse("Let customers see the tax of each order line in render_receipt", ""), Type: wire.Idea, Answer: "For all customers."}

	idea.Repo = names()
	if d := builtIn().Draft(idea); d.Profile != wire.Standard || d.Locations != nil {
		t.Errorf("by names: %s, %+v", d.Profile, d.Locations)
	}
	idea.Repo = names().WithCode(b.Build())
	d := builtIn().Draft(idea)
	if len(d.Locations) == 0 || d.Locations[0].Symbol != "render_receipt" || d.ScopeHints[0] != "pay/out.py" {
		t.Fatalf("got %+v and %v", d.Locations, d.ScopeHints)
	}
	if d.Profile != wire.Patch || !slices.Equal(d.Owners, []string{"@acme/pay"}) {
		t.Errorf("got %s and %v for %+v", d.Profile, d.Owners, d.Locations)
	}
}
