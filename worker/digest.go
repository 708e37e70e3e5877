package worker

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"intake/internal/text"
	"intake/internal/wire"
)

// digestDays are the lengths of the periods that the commands pack names.
var digestDays = map[string]int{"day": 1, "": 7, "week": 7, "fortnight": 14, "month": 30}

// orderDigest asks for a digest of the period that ends now, or says why there can be none.
func (j *job) orderDigest(in *input, c *command, place wire.Place) (_ *wire.DigestOrder, refusal string) {
	if !j.Config.Traits(place.Connector).Chat {
		return nil, `I give the digest in a chat, or with the command "intake digest".`
	}
	digests, zone := j.Config.DigestsIn(place), time.UTC
	if len(digests) > 0 {
		zone = digests[0].Zone()
	}
	order := &wire.DigestOrder{
		Since: digestStart(c, in.Stored.In(zone)).UTC(), Before: in.Stored.UTC(),
		Shared: j.Item.Origin.Shared || in.event.Origin.Shared,
	}
	for _, d := range digests {
		if len(d.Projects) == 0 {
			order.Projects = nil
			break
		}
		order.Projects = slices.Compact(slices.Sorted(slices.Values(slices.Concat(order.Projects, d.Projects))))
	}
	if project := c.slot("project"); project != "" {
		if len(order.Projects) > 0 && !text.ContainsFold(order.Projects, project) {
			return nil, "This channel's digest covers only " + strings.Join(order.Projects, ", ") + "."
		}
		order.Projects = []string{project}
	}
	return order, ""
}

// digestStart is when the period that a command names began. A weekday begins at its midnight.
func digestStart(c *command, now time.Time) time.Time {
	for back := range 7 {
		if day := now.AddDate(0, 0, -back); strings.EqualFold(day.Weekday().String(), c.slot("weekday")) {
			return time.Date(day.Year(), day.Month(), day.Day(), 0, 0, 0, 0, now.Location())
		}
	}
	days, _ := strconv.Atoi(c.slot("days")) // 0 without the slot
	return now.AddDate(0, 0, -cmp.Or(days, digestDays[c.slot("period")]))
}
