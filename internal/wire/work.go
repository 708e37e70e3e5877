package wire

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode"
)

// The limits of a claim.
const (
	MinClaim = time.Second
	MaxClaim = 24 * time.Hour

	maxAgentName = 100
	maxWorkURL   = 1024
)

// Approval is a triager's word that an agent may work from an item's text. The latest wins.
type Approval struct {
	By string    `json:"by"`
	At time.Time `json:"at"`
	// Revision is the one that the triager read, where that is known. The Approval then counts only while it is the latest.
	Revision int64 `json:"revision,omitempty"`
	// Label is the one that gave the approval, which ends when it comes off.
	Label string `json:"label,omitempty"`
	// Withdrawn takes an approval back, also that of a triager's own item.
	Withdrawn bool `json:"withdrawn,omitempty"`
}

// ClaimStep is what an agent asks of its claim.
type ClaimStep string

// The steps.
const (
	Take    ClaimStep = "take"
	Renew   ClaimStep = "renew"
	Release ClaimStep = "release"
	Finish  ClaimStep = "finish"
)

// Claim is an agent's request to take an item, or to keep or end its hold on one.
type Claim struct {
	Step ClaimStep `json:"step"`
	// Request names this request, so that its sender finds the answer and a repeat changes nothing.
	Request string `json:"request"`
	// Holder is the hash of a secret that only the agent has. Names are not unique.
	Holder string `json:"holder"`
	// Agent is the name to show, when taking.
	Agent string `json:"agent,omitempty"`
	// For is how long the hold lasts from the request's arrival, when taking or renewing.
	For time.Duration `json:"for,omitempty"`
	// URL is where the result is, when finishing.
	URL string `json:"url,omitempty"`
}

// Finished is an agent's word that it has done an item.
type Finished struct {
	By  string    `json:"by"`
	URL string    `json:"url" jsonschema:"The result, such as a pull request."`
	At  time.Time `json:"at"`
}

// Check says what is wrong with a Claim, in words for the agent that sent it.
func (c *Claim) Check() error {
	switch {
	case c == nil:
		return nil
	case !slices.Contains([]ClaimStep{Take, Renew, Release, Finish}, c.Step):
		return fmt.Errorf("%.40q is no step of a claim", c.Step)
	case c.Request == "" || c.Holder == "" || !isName(c.Request) || !isName(c.Holder):
		return errors.New("a claim needs a request and a holder")
	case c.Step == Take && !isAgentName(c.Agent):
		return fmt.Errorf(`"agent" must be a name of 1 to %d letters, digits, spaces and . _ - @ / :`, maxAgentName)
	case (c.Step == Take || c.Step == Renew) && (c.For < MinClaim || c.For > MaxClaim):
		return fmt.Errorf("a claim lasts from 1 second to %.0f hours", MaxClaim.Hours())
	case c.Step == Finish && !isWorkURL(c.URL):
		return fmt.Errorf(`"url" must be an http or https address of at most %d bytes, such as the pull request's`, maxWorkURL)
	}
	return nil
}

func isAgentName(name string) bool {
	isOdd := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune(" ._-@/:", r)
	}
	return strings.TrimSpace(name) != "" && len(name) <= maxAgentName && !strings.ContainsFunc(name, isOdd)
}

func isWorkURL(text string) bool {
	address := WebURL(text)
	return address != nil && address.User == nil && len(text) <= maxWorkURL && !strings.ContainsFunc(text, unicode.IsSpace)
}

// IsWork reports whether the item is open, routed and ready, and no agent has finished it.
func (in *Intake) IsWork() bool {
	return in.State == Open && in.Skipped == "" && in.Ready && in.Finished == nil
}

func (u *Update) checkClaim() error {
	if u == nil {
		return nil
	}
	return u.Claim.Check()
}
