package worker

import (
	"slices"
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
	now := in.Stored.UTC()
	order := &wire.DigestOrder{
		Since: now.Add(-time.Duration(digestDays[c.slot("period")]) * 24 * time.Hour), Before: now,
		Shared: j.Item.Origin.Shared || in.event.Origin.Shared,
	}
	for _, d := range j.Config.DigestsIn(place) {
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
