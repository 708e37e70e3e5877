package config

import (
	"slices"
	"time"

	"intake/internal/wire"
)

// Agents configures the queue from which coding agents claim items.
type Agents struct {
	RequireApproval bool          `yaml:"require_approval" help:"Only an item that a triager wrote or approved can be claimed. Without it, anyone who can file an item can put words before an agent."`
	ClaimFor        time.Duration `yaml:"claim_for" help:"How long a claim lasts unless its agent renews it or asks for another time, from 1s to 24h."`
}

func (a *Agents) check(complain Complaint) {
	complain.Unless(a.ClaimFor >= wire.MinClaim && a.ClaimFor <= wire.MaxClaim, "agents.claim_for", "must be from 1s to 24h")
}

// RoutesByApproval reports whether any route matches on approved.
func (c *Config) RoutesByApproval() bool {
	return slices.ContainsFunc(c.Routes, func(r Route) bool { return r.Match.Approved != nil })
}

// UsesApproval reports whether agents or routes depend on approval.
func (c *Config) UsesApproval() bool { return c.HTTP.ItemsToken != "" || c.RoutesByApproval() }
