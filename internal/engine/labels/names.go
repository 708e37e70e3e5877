package labels

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"intake/internal/text"
	"intake/internal/text/yamldoc"
	"intake/rules"
)

var naming = yamldoc.Embedded[struct {
	Universal        []string `yaml:"universal"`
	WorkflowPrefixes []string `yaml:"workflow_prefixes"`
	WorkflowWords    []string `yaml:"workflow_words"`
}](rules.FS, "labels.yaml")

var (
	// A firm separator is used for nothing but a prefix. A loose one also joins the words of a name.
	firmSeparator  = regexp.MustCompile(`^ *(?:[/:|>\]]+|- ) *`)
	looseSeparator = regexp.MustCompile(`^[-_. ]+`)
	// grade is a name such as P1.
	grade         = regexp.MustCompile(`^(\pL)\d\b`)
	releaseNumber = regexp.MustCompile(`\d\.[\dx]`)
)

// prefix is a start of a label's name, with its separator, that other labels may share.
type prefix struct {
	text string
	// labels is how many must share it before it counts as a family's.
	labels int
}

// prefixesOf lists the ways in which a name may start with a prefix, the shortest first.
func prefixesOf(name string) []prefix {
	if found := grade.FindStringSubmatch(name); found != nil {
		return []prefix{{found[1], 2}}
	}
	var prefixes []prefix
	for at := 1; at < len(name); at++ {
		if separator := firmSeparator.FindString(name[at:]); separator != "" && at+len(separator) < len(name) {
			return append(prefixes, prefix{name[:at+len(separator)], 2})
		}
		separator := looseSeparator.FindString(name[at:])
		if separator == "" || len(prefixes) > 0 || at+len(separator) == len(name) {
			continue
		}
		switch start := name[:at+len(separator)]; {
		case isUniversal(name[:at]) && words(start) != "feature", at <= 2 && separator != " ":
			prefixes = append(prefixes, prefix{start, 2})
		case separator != " ":
			prefixes = append(prefixes, prefix{start, 3})
		}
	}
	return prefixes
}

func isUniversal(prefix string) bool { return slices.Contains(naming().Universal, words(prefix)) }

// isWorkflow reports whether a label tells of an issue's progress or release, which its text cannot.
func isWorkflow(name string) bool {
	for _, p := range prefixesOf(name) {
		if slices.Contains(naming().WorkflowPrefixes, words(p.text)) {
			return true
		}
		if isUniversal(p.text) {
			return false
		}
	}
	spaced := " " + words(name) + " "
	return releaseNumber.MatchString(name) ||
		slices.ContainsFunc(naming().WorkflowWords, func(phrase string) bool { return strings.Contains(spaced, " "+phrase+" ") })
}

// words spells a name as lower-case words with one space between them.
func words(name string) string {
	var parts []string
	for _, rest := range strings.FieldsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
		for rest != "" {
			var part string
			part, rest = text.CutPart(rest)
			parts = append(parts, strings.ToLower(part))
		}
	}
	return strings.Join(parts, " ")
}
