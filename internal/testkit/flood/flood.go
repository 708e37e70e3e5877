// Package flood writes the logs of a bad day, and the critical alert that comes behind them.
package flood

import (
	"fmt"
	"strings"
	"time"
)

const (
	// Lines is the length of each log.
	Lines = 8000
	// Errors is how many items each log makes.
	Errors = 5000
)

// Alike is a log of four errors, each about many users, hosts or paths.
func Alike() string {
	templates := []string{
		"cannot open /srv/%s/cart.db: permission denied",
		"failed to load the profile of user %s",
		"cannot reach %s.shop.internal: connection refused",
		`relation "%s" does not exist`,
	}
	return logOf(func(n int) string {
		return fmt.Sprintf(templates[n%len(templates)], fmt.Sprintf("zq%c%c%c", 'g'+n/400, 'g'+n/20%20, 'g'+n%20))
	})
}

// Different is a log of errors that have no pattern in common.
func Different() string {
	verbs := strings.Fields("load save delete refresh validate render sign archive deliver merge copy publish count encode decode sort fetch approve restore compress")
	things := strings.Fields("invoice receipt basket coupon refund parcel review banner picture price catalog wish voucher reminder survey badge menu recipe ticket letter tariff ledger discount photo contract")
	whens := strings.Fields("payment login startup shutdown migration cleanup delivery recovery rotation maintenance")
	return logOf(func(n int) string {
		return fmt.Sprintf("could not %s the %s during %s", verbs[n%20], things[n/20%25], whens[n/500])
	})
}

// logOf makes one error in a hundred fatal.
func logOf(message func(n int) string) string {
	var log strings.Builder
	now := time.Now().UTC().Format(time.RFC3339)
	for line := range Lines {
		n, level := line%Errors, "ERROR"
		if n%100 == 99 {
			level = "FATAL"
		}
		fmt.Fprintln(&log, now, level, message(n))
	}
	return log.String()
}

// Alert is Alertmanager's notification of one critical alert, whose name is its title.
func Alert(name string) string {
	return fmt.Sprintf(`{"status": "firing", "groupKey": "{}:{}", "alerts": [{"labels": {"alertname": %q, "severity": "critical"}, "startsAt": %q}]}`,
		name, time.Now().UTC().Format(time.RFC3339))
}
