package report

import "intake/internal/text"

var (
	aboutWording = text.LazyRegexp(`(?i)\b(docs?|documentation|readme|typos?|misspel+(ed|ing))\b`)
	ordersWork   = text.LazyRegexp(`(?i)^(\S+: )?(fix|implement|refactor|rewrite|deprecate|investigate|improve|backport|clean up|speed up|tracking issue) `)
	offersFix    = text.LazyRegexp(`(?i)^((fixe?|close|resolve)[sd]?:? +\S*(#|/issues/)\d|this (pr|pull request)\b)`)
	sourceLine   = text.LazyRegexp(`/blob/\S+#L\d`)
	flaggedRun   = text.LazyRegexp(`^(?:[>%] *)?[\w./\\~-]+(?: [\w./\\:-]+){0,2} --?[a-zA-Z]`)
)

// needsNoSteps spots a report whose author would find a request for steps silly.
func (s *Sample) needsNoSteps() bool {
	for i := range s.Units {
		if s.standsInForSteps(i) {
			return true
		}
	}
	return false
}

// standsInForSteps spots work to be done, a matter of wording, a command, a recording, the faulty line and the code as it should be.
func (s *Sample) standsInForSteps(i int) bool {
	unit, has := &s.Units[i], s.traits[i]
	opening := text.Clip(unit.Text, maxQuote)
	switch unit.Shape {
	case Title:
		return aboutWording().MatchString(opening) || ordersWork().MatchString(opening)
	case Task:
		return !unit.Ticked
	case Code:
		return flaggedRun().MatchString(opening)
	}
	isRecording := text.ContainsAny(opening, ".gif", ".mp4", ".mov", ".webm")
	proposesCode := has&hasInlineCode != 0 && s.says(i, Expected) >= likely && unit.Announced != Expected
	showsTheWay := has&hasLink != 0 && (isRecording || sourceLine().MatchString(opening))
	return showsTheWay || proposesCode || offersFix().MatchString(opening)
}
