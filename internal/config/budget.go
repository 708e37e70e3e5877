package config

import "cmp"

const (
	// defaultBudget leaves a channel, with its summary and a critical alert, ten posts in a flood.
	defaultBudget = 8
	maxBudget     = 3600
)

// PostBudget is how many new posts a route may make in a channel per hour, or 0 if it has no budget.
// A route that has one also summarises the issues past its max_per_hour.
func (r *Route) PostBudget() int {
	if r.Incidents {
		return cmp.Or(r.Budget, defaultBudget)
	}
	return r.Budget
}

// BudgetOf is the PostBudget of the route with a name, or 0 if there is none.
func (c *Config) BudgetOf(route string) int {
	for i := range c.Routes {
		if c.Routes[i].Name == route {
			return c.Routes[i].PostBudget()
		}
	}
	return 0
}

// HasBudgets reports whether any route has a budget.
func (c *Config) HasBudgets() bool {
	for i := range c.Routes {
		if c.Routes[i].PostBudget() > 0 {
			return true
		}
	}
	return false
}
