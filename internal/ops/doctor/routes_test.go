package doctor

import (
	"fmt"
	"strings"
	"testing"

	"intake/internal/config"
	"intake/internal/testkit/configtest"
)

func TestIncidentsAreSuggestedWhereAlertsAreWrittenOneByOne(t *testing.T) {
	alerts, issue := config.Match{Source: []string{"alerts"}}, config.Route{}.Issue
	issue.Repo = "acme/shop"
	cfg := configtest.Default()
	cfg.Routes = []config.Route{
		{Name: "grouped", Match: alerts, Issue: issue, Incidents: true},
		{Name: "subject", Match: alerts},
		{Name: "people", Match: config.Match{Source: []string{"slack"}}, Issue: issue},
		{Name: "each", Match: alerts, Issue: issue},
		{Name: "severe", Match: config.Match{Severity: []string{"critical"}}, Issue: issue},
	}
	findings := Routes(cfg)
	if said := fmt.Sprint(findings); len(findings) != 2 || !strings.Contains(said, "route each") || !strings.Contains(said, "route severe") {
		t.Errorf("got %s", said)
	}
}
