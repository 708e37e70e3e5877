package split

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"intake/internal/engine/draft"
	"intake/internal/engine/scope"
	_ "intake/internal/testkit" // seeds the property tests
	"intake/internal/text"
	"intake/internal/wire"
)

var drafter = sync.OnceValue(func() *draft.Drafter {
	d, err := draft.New(nil)
	if err != nil {
		panic(err)
	}
	return d
})

func breakdown(body string, repo *scope.Repo) wire.Breakdown {
	doc := text.Parse("Saved carts", body)
	return Breakdown(doc, drafter().Spec(doc), repo)
}

func TestTitlesSayWhatToDo(t *testing.T) {
	for body, want := range map[string]string{
		"- As a shopper, I want to save my cart for later, so that I can compare prices":                          "Save my cart for later",
		"- As a shopper, I want my cart to keep its prices, so that I am not surprised":                           "My cart should keep its prices",
		"- As a shopper, I want my cart tied to my account, so that it follows me":                                "My cart tied to my account",
		"- The system must send a reminder after seven days":                                                      "Send a reminder after seven days",
		"- The system must not send reminders at night":                                                           "The system must not send reminders at night",
		"- Given an empty cart, when it is saved, then an error is shown":                                         "An error is shown",
		"- Every saved cart must be kept for a year after its last change; a job removes older ones in the night": "Every saved cart must be kept for a year after its last change",
		"### FR-1: Share a cart by link\n\nUsers must be able to send the link to anyone.":                        "Share a cart by link",
		"### 2.1 Export\n\n- CSV files":                                                                           "Export: CSV files",
		"### What we will not store\n\n- The card numbers of any shopper":                                         "What we will not store: The card numbers of any shopper",
	} {
		if got := breakdown("## Requirements\n\n"+body, nil).Tickets; len(got) != 1 || got[0].Title != want {
			t.Errorf("%s\ngives %+v", body, got)
		}
	}
}

func TestATicketHasWhatTheDocumentSaysUnderItsUnit(t *testing.T) {
	got := breakdown(`# Saved carts

## Requirements

### Storage

- Users must be able to save a cart, as `+"`cart/save.go`"+` does for guests. It keeps the prices.
  - Guests too
  - Acceptance criteria:
    - A name has at most 60 characters
- [x] Users must be able to empty a cart
- Reminder emails must go out after seven idle days

## Acceptance criteria

- No reminder emails go out before seven idle days
- The docs are updated
`, scope.New([]string{"cart/save.go", "main.go"}, nil))
	if len(got.Tickets) != 2 || got.Ticked != 1 {
		t.Fatalf("got %+v", got)
	}
	save, remind := got.Tickets[0], got.Tickets[1]
	if said := fmt.Sprint(save.Section, save.Notes, save.Criteria, len(save.Hints), save.Hints[0].Path); said !=
		"Requirements / Storage[{It keeps the prices. 0 false} {Guests too 1 false}] [{A name has at most 60 characters 1 false}] 1cart/save.go" {
		t.Errorf("got %s", said)
	}
	if len(remind.Criteria) != 2 || !strings.HasPrefix(remind.Criteria[1].Text, "No reminder") || len(remind.Hints) > 0 {
		t.Errorf("got %+v", remind)
	}
}

func TestEveryTicketComesAfterThoseItWaitsFor(t *testing.T) {
	things := []string{"carts", "orders", "invoices", "coupons", "reviews", "refunds"}
	rapid.Check(t, func(t *rapid.T) {
		body := "## Requirements\n\n"
		for i, thing := range things {
			body += fmt.Sprintf("- FR-%d: Users must be able to export %s. Depends on FR-%d.\n", i+1, thing, rapid.IntRange(1, 8).Draw(t, "after"))
		}
		got := breakdown(body, nil)
		for i, ticket := range got.Tickets {
			if len(got.Tickets) != len(things) || slices.ContainsFunc(ticket.WaitsFor, func(earlier int) bool { return earlier >= i }) {
				t.Fatalf("got %+v", got)
			}
		}
	})
}

func TestAnyTextGivesTicketsWithTitles(t *testing.T) {
	pieces := []string{"\n", "\n\n", "## Requirements\n", "### FR-1", "- ", "  - ", "[x] ", "| a | b |\n", "|---|---|\n", "```\n", "Users must save carts", "As a user, I want ", "설정", "…", ": ", ". ", "`"}
	rapid.Check(t, func(t *rapid.T) {
		for _, ticket := range breakdown(strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 40).Draw(t, "text"), ""), nil).Tickets {
			if strings.TrimSpace(ticket.Title) == "" {
				t.Fatalf("got %+v", ticket)
			}
		}
	})
}

func TestRewordedPairsOnlyWhatIsAlike(t *testing.T) {
	old := []string{"Export a monthly report as CSV", "Send a reminder email after seven idle days"}
	now := []string{"Send a reminder email after three idle days", "Show a banner to guests"}
	if got := Reworded(old, now); !maps.Equal(got, map[int]int{0: 1}) {
		t.Errorf("got %v", got)
	}
}

func TestWhatFollowsANameIsItsCriterion(t *testing.T) {
	const rule = "A cart that nobody opens for a year is removed."
	got := breakdown("## Requirements\n\n- **Cart cleanup.** "+rule+"\n- **Sharing by link.** Anyone with the link sees the cart.\n", nil).Tickets
	if len(got) != 2 || got[0].Title != "Cart cleanup" || len(got[0].Notes) > 0 || !slices.Equal(got[0].Criteria, []wire.Note{{Text: "Cart cleanup: " + rule, Depth: 1}}) {
		t.Errorf("got %+v", got)
	}
}

func TestATestCaseIsNoTicketBesideTheCriteriaThatItChecks(t *testing.T) {
	got := breakdown(`## Acceptance

- Saved carts keep their prices for a week.
- Reminder emails go out after seven idle days.

## Test cases

### TC-1: Prices are kept

- Given a saved cart
- When the prices change
- Then it keeps the old prices for a week
`, nil).Tickets
	if len(got) != 2 {
		t.Errorf("got %+v", got)
	}
}
