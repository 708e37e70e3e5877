package chat

import (
	"regexp"
	"strings"
	"sync"
	"unicode"

	"intake/internal/engine/report"
	"intake/internal/text"
	"intake/internal/text/yamldoc"
	"intake/rules"
)

type wordLists struct{ Openings, Announcements, Closings, Leaning, Asking, Joints, Dangling, Requirements, Courtesies []string }

var words = yamldoc.Embedded[wordLists](rules.FS, "chat.yaml")

type compiled struct {
	openings, announcements                        []*regexp.Regexp
	closing, joint, leaning, requirement, courtesy *regexp.Regexp
}

var patterns = sync.OnceValue(func() (c compiled) {
	c.openings, c.announcements = atStart(words().Openings), atStart(words().Announcements)
	c.closing = regexp.MustCompile(`(?i)(?:^|[ ,]+)(?:` + strings.Join(words().Closings, "|") + `)$`)
	c.joint = regexp.MustCompile(`(?i), |: |,? (?:` + strings.Join(words().Joints, "|") + `) `)
	c.leaning = regexp.MustCompile(`(?i)^(?:` + strings.Join(words().Leaning, "|") + `) `)
	c.requirement = regexp.MustCompile(`(?i)\b(?:` + strings.Join(words().Requirements, "|") + `)\b`)
	c.courtesy = regexp.MustCompile(`(?i)^(?:(?:` + strings.Join(words().Courtesies, "|") + `)[ ,.!]*)+$`)
	return c
})

func atStart(phrases []string) (compiled []*regexp.Regexp) {
	for _, phrase := range phrases {
		compiled = append(compiled, regexp.MustCompile(`(?i)^(?:`+phrase+`)(?:[ ,:!]+|$)`))
	}
	return compiled
}

var (
	link     = text.LazyRegexp(`!?\[([^\]]*)\]\([^)]*\)`)
	address  = text.LazyRegexp(`(?i)(?:\b(?:see|at|on|in|to|here|like):? )?https?://\S*[^\s.,!?)]`)
	emoji    = text.LazyRegexp(`(?:^|\s)(?::[a-z+][\w+-]*:)+|\s[:;]-?[()D]\B|[\p{So}\x{FE0F}\x{200D}\x{1F3FB}-\x{1F3FF}]`)
	emphasis = text.LazyRegexp(`(^|\s)[*_~]+([^*_~]+)[*_~]+`)
	// A chat gives a person or a channel as an id, which means nothing elsewhere.
	personID  = text.LazyRegexp(`@[UW][A-Z0-9]+\b`)
	channelID = text.LazyRegexp(`#C[A-Z0-9]{4,}\b`)
	// The report's sentences follow a writer's capitals, which a chat often lacks.
	boundary = text.LazyRegexp(`(?:[!?]+|\.{2,}|…|;| [-–]|—)\s+|—|\n|[。！？]`)
	fullStop = text.LazyRegexp(`(\pL{2}|\d|\))\.\s+`)
)

// plain leaves what a reader sees of a text, without pictures and addresses.
func plain(s string) string {
	s = address().ReplaceAllString(link().ReplaceAllString(s, "$1"), "")
	s = emphasis().ReplaceAllString(emoji().ReplaceAllString(s, "\n"), "$1$2")
	return strings.NewReplacer("`", "", "’", "'").Replace(channelID().ReplaceAllString(s, "a channel"))
}

func sentences(s string) []string {
	return boundary().Split(fullStop().ReplaceAllString(s, "$1\n"), -1)
}

// unpad takes off all that is said before and after a sentence's point, and tells whether any of that announced it.
func unpad(s string) (point string, announced bool) {
	s = text.OneLine(s)
	for before := ""; s != before; {
		before = s
		s = strings.TrimLeft(trimPunctuation(s), " ,:-")
		for _, opening := range patterns().openings {
			s = opening.ReplaceAllString(s, "")
		}
		for _, announcement := range patterns().announcements {
			if at := announcement.FindStringIndex(s); at != nil {
				s, announced = s[at[1]:], true
			}
		}
		if s = patterns().closing.ReplaceAllString(s, ""); s == before {
			s = withoutPreamble(s)
		}
	}
	return personID().ReplaceAllString(s, "someone"), announced
}

var firstClause = text.LazyRegexp(`^((?:[^ ,]+ ){0,6}?[^ ,]+)(?:,? but |, )(.+)`)

// withoutPreamble drops a short first clause that the model finds beside the point: "not to alarm anyone, but".
func withoutPreamble(s string) string {
	parts := firstClause().FindStringSubmatch(s)
	if parts == nil || isOnlyCondition(parts[1]) || wordCount(parts[2]) < enoughWords || leans(parts[2]) || report.Answers(parts[1]) {
		return s
	}
	return parts[2]
}

func trimPunctuation(s string) string {
	return strings.TrimRightFunc(s, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(".,:;!?-–—…", r) })
}

// trimEnd drops the words that a cut has left hanging.
func trimEnd(s string) string {
	for {
		s = trimPunctuation(s)
		space := strings.LastIndexByte(s, ' ')
		if space < 0 || !text.ContainsFold(words().Dangling, s[space+1:]) {
			return s
		}
		s = s[:space]
	}
}
