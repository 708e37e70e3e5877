package detect

import (
	"slices"
	"strings"
	"time"

	"intake/internal/text"
)

var (
	dayWords     = wordsOf(func(v *vocabulary) map[string]int { return v.Days })
	weekdayWords = wordsOf(func(v *vocabulary) map[string]int { return v.Weekdays })
	spanWords    = wordsOf(func(v *vocabulary) map[string]int { return v.Spans })

	writtenDate = text.LazyRegexp(`(?i)\b(\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}\b|(\d{4}년 ?)?\d{1,2}월 ?\d{1,2}일|` +
		`(` + month + ` ` + day + `|` + day + `( of)? ` + month + `)(,? \d{4}\b)?)`)
	dateFields = text.LazyRegexp(`(?i)\d+|` + month)
)

const (
	month = `(jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?)\b`
	day   = `\d{1,2}(st|nd|rd|th)?\b`
)

// dates finds written and relative dates, as YYYY-MM-DD.
func dates(s string, now time.Time) []mention {
	var all []mention
	add := func(start, end int, date time.Time) {
		all = append(all, mention{span{start, end}, date.Format(time.DateOnly)})
	}
	for _, hit := range dayWords().All(s) {
		add(hit.Start, hit.End, now.AddDate(0, 0, hit.Intent))
	}
	for _, hit := range weekdayWords().All(s) {
		// A weekday is the next one after today, unless it is the last.
		ahead := (hit.Intent-int(now.Weekday())+6)%7 + 1
		start := wordBefore(s, hit.Start, "last")
		if start < hit.Start {
			ahead = ahead%7 - 7
		}
		add(min(start, wordBefore(s, hit.Start, "next"), wordBefore(s, hit.Start, "this")), hit.End, now.AddDate(0, 0, ahead))
	}
	if units := spanWords().All(s); units != nil {
		counts := numbers(s)
		for _, unit := range units {
			i := slices.IndexFunc(counts, func(m mention) bool { return m.end == unit.Start-1 })
			if i < 0 || counts[i].value.(float64) > 10_000 {
				continue
			}
			days := int(counts[i].value.(float64)) * unit.Intent
			if start := wordBefore(s, counts[i].start, "in"); start < counts[i].start {
				add(start, unit.End, now.AddDate(0, 0, days))
			} else if strings.HasPrefix(s[unit.End:], " ago") {
				add(counts[i].start, unit.End+len(" ago"), now.AddDate(0, 0, -days))
			}
		}
	}
	if text.HasDigit(s) {
		for _, at := range writtenDate().FindAllStringIndex(s, -1) {
			if date, ok := readDate(s[at[0]:at[1]], now); ok {
				add(at[0], at[1], date)
			}
		}
	}
	return all
}

// wordBefore returns where word starts if it stands just before at, and else at.
func wordBefore(s string, at int, word string) int {
	if start := at - len(word) - 1; start >= 0 && strings.EqualFold(s[start:at], word+" ") && !joined(s, start) {
		return start
	}
	return at
}

// readDate refuses a date that can be read two ways, such as 01/02/2026. One
// without a year is the nearest such day, past or future.
func readDate(written string, now time.Time) (time.Time, bool) {
	fields := dateFields().FindAllString(written, -1)
	for i, field := range fields {
		if !text.IsDigit(field[0]) {
			fields[i] = field[:3]
		}
	}
	written = strings.Join(fields, " ")
	var readings []time.Time
	for _, layout := range []string{"2006 1 2", "2 1 2006", "1 2 2006", "Jan 2 2006", "2 Jan 2006", "Jan 2", "2 Jan", "1 2"} {
		if date, err := time.Parse(layout, written); err == nil && !slices.Contains(readings, date) {
			readings = append(readings, date)
		}
	}
	if len(readings) != 1 {
		return time.Time{}, false
	}
	date := readings[0]
	if date.Year() == 0 {
		earliest := now.AddDate(0, -6, 0)
		for year := earliest.Year(); date.Before(earliest) || date.Day() != readings[0].Day(); year++ {
			date = readings[0].AddDate(year, 0, 0)
		}
	}
	return date, true
}
