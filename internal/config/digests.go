package config

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"
	_ "time/tzdata" // an image or a Windows machine may have no time zones

	"intake/internal/wire"
)

// Digest is a channel's digest: when it is posted, and what the channel may see.
type Digest struct {
	Posts    []Post   `help:"The id of the channel."`
	Every    string   `yaml:"every" enum:"day,monday,tuesday,wednesday,thursday,friday,saturday,sunday" help:"When to post. A weekday's digest covers seven days. Without it, the channel gets one only by asking."`
	At       string   `yaml:"at" help:"The time of day. The default is 09:00."`
	TimeZone string   `yaml:"time_zone" help:"Such as Europe/Berlin. The default is UTC."`
	Projects []string `yaml:"projects" filter:"true" help:"The projects that the channel's digest covers. The default is all."`
	Private  bool     `yaml:"private" help:"Include private and security issues, alerts, and the messages of the channels that the chat's channels key lists."`
}

const timeOfDay = "15:04"

// Places are the channels that it goes to.
func (d *Digest) Places() (places []wire.Place) {
	for _, post := range d.Posts {
		if post.Channel != "" {
			places = append(places, wire.Place{Connector: post.Connector, Channel: post.Channel})
		}
	}
	return places
}

// Zone is the time zone, or UTC.
func (d *Digest) Zone() *time.Location {
	zone, _ := time.LoadLocation(d.TimeZone) // it was checked
	return cmp.Or(zone, time.UTC)
}

// LastPeriod is the latest that a schedule had completed by now.
func (d *Digest) LastPeriod(now time.Time) (since, before time.Time) {
	at, _ := time.Parse(timeOfDay, cmp.Or(d.At, "09:00")) // it was checked
	now = now.In(d.Zone())
	daysAgo := func(n int) time.Time {
		return time.Date(now.Year(), now.Month(), now.Day()-n, at.Hour(), at.Minute(), 0, 0, now.Location())
	}
	back, length := 0, 1
	if d.Every != "day" {
		length = 7
		for back < length && !strings.EqualFold(((now.Weekday()+7-time.Weekday(back))%7).String(), d.Every) {
			back++
		}
	}
	if daysAgo(back).After(now) {
		back += length
	}
	return daysAgo(back + length), daysAgo(back)
}

// DigestsIn lists the digests of a channel.
func (c *Config) DigestsIn(place wire.Place) (digests []Digest) {
	for _, d := range c.Digests {
		if slices.Contains(d.Places(), wire.Place{Connector: place.Connector, Channel: place.Channel}) {
			digests = append(digests, d)
		}
	}
	return digests
}

func (c *Config) checkDigests(complain Complaint) {
	for i, d := range c.Digests {
		key := fmt.Sprintf("digests[%d]", i)
		complain.Unless(len(d.Places()) > 0, key, "names no channel")
		for _, place := range d.Places() {
			complain.destination(key+"."+place.Connector, c.Sources.Named(place.Connector), place.Channel)
			complain.Unless(c.DigestsIn(place)[0].Private == d.Private, key+".private", "must be the same in every digest of %s, since they have the same readers", place.Channel)
		}
		_, err := time.Parse(timeOfDay, d.At)
		complain.Unless(d.At == "" || err == nil, key+".at", "%q is not a time of day such as 09:00 or 17:30", d.At)
		complain.Unless(d.At == "" || d.Every != "", key+".at", "needs every, such as every: monday")
		_, err = time.LoadLocation(d.TimeZone)
		// Local may differ between the processes of a fleet.
		complain.Unless(err == nil && d.TimeZone != "Local", key+".time_zone", "%q is not a time zone such as Europe/Berlin", d.TimeZone)
	}
}
