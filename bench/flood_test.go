package bench

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"intake/internal/testkit"
	"intake/internal/testkit/flood"
	"intake/internal/testkit/githubfake"
	"intake/internal/testkit/intaketest"
	"intake/internal/testkit/slackfake"
)

// BenchmarkFlood times critical alerts from their webhook to their post: one on a quiet server, and then
// six, two seconds apart, behind a flood of logs. Flushing and the pace of writes are the defaults.
func BenchmarkFlood(b *testing.B) {
	const channel, repo = "C0OPS", "acme/shop"
	for name, log := range map[string]string{"alike": flood.Alike(), "different": flood.Different()} {
		b.Run(name, func(b *testing.B) {
			github, slack := githubfake.New(b), slackfake.New(b)
			github.SetRepo(githubfake.Repo{Name: repo, Private: true, Incidents: true})
			paced := settings{"write_interval": "1s"}
			s := intaketest.Serve(b, intaketest.Local(b).With(intaketest.GitHub(github, repo)).With(intaketest.Slack(slack)).With(settings{
				"nats": settings{"sync": "always"}, "github": paced, "slack": paced,
				"routes": []settings{{"name": "oncall", "match": settings{"source": "alerts"}, "incidents": true, "slack": channel, "issue": repo}},
			}))
			timeAlert := func(name string) (seconds float64) {
				sent := time.Now()
				s.Post("/hooks/alertmanager", flood.Alert(name))
				testkit.Eventually(b, "the post of "+name, func() bool {
					return slices.ContainsFunc(slack.Posts(channel), func(m slackfake.Message) bool { return strings.Contains(m.Text, name) })
				})
				return time.Since(sent).Seconds()
			}
			quiet := timeAlert("QuietDay")
			s.Settle()

			began := time.Now()
			s.Post("/hooks/logs", log)
			var behind []float64
			for n := range 6 {
				behind = append(behind, timeAlert(fmt.Sprint("DatabaseDown", n)))
				time.Sleep(2 * time.Second)
			}
			b.Logf("seconds for each alert: %.1f", behind)
			report(b, slices.Max(behind), quiet, "worst-s", "quiet")
			flood.Drain(b, s)
			b.ReportMetric(time.Since(began).Seconds(), "drained-s")
		})
	}
}
