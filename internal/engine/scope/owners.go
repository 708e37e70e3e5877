package scope

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"intake/internal/text"
)

// ownerRule is one line of CODEOWNERS.
type ownerRule struct {
	globs  []string
	owners []string
}

var (
	// ownerFields splits a line at the spaces that no backslash escapes.
	ownerFields = text.LazyRegexp(`(?:\\.|\S)+`)
	ownerName   = text.LazyRegexp(`^(?:@[\w.-]+(?:/[\w.-]+)?|[^@]+@[^@]+\.[^@,;]+)$`)
	lineEnds    = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\uFEFF", "")
)

// mostOwnerFaults is how many bad lines are named; the rest are counted.
const mostOwnerFaults = 5

// parseOwners skips the lines that are not valid, as GitHub does, and says which they are.
func parseOwners(data []byte) (rules []ownerRule, skipped error) {
	var faults []string
	number, bad := 0, 0
	for line := range strings.Lines(lineEnds.Replace(string(data))) {
		number++
		fields := ownerFields().FindAllString(line, -1)
		if comment := slices.IndexFunc(fields, func(f string) bool { return f[0] == '#' }); comment >= 0 {
			fields = fields[:comment]
		}
		if len(fields) == 0 {
			continue
		}
		if rule, err := newOwnerRule(fields[0], fields[1:]); err == nil {
			rules = append(rules, rule)
		} else if bad++; bad <= mostOwnerFaults {
			faults = append(faults, fmt.Sprintf("line %d: %v", number, err))
		}
	}
	if bad > mostOwnerFaults {
		faults = append(faults, fmt.Sprintf("and %d more", bad-mostOwnerFaults))
	}
	if bad > 0 {
		skipped = fmt.Errorf("CODEOWNERS has lines that are skipped: %s", strings.Join(faults, "; "))
	}
	return rules, skipped
}

func newOwnerRule(pattern string, owners []string) (ownerRule, error) {
	for _, owner := range owners {
		if !ownerName().MatchString(owner) {
			return ownerRule{}, fmt.Errorf("%q is not a @user, an @org/team or an e-mail address (write a space in a path as \\ and a space)", text.Clip(owner, 60))
		}
	}
	glob := escapeBrackets(strings.Trim(pattern, "/"))
	switch {
	case pattern[0] == '!':
		return ownerRule{}, errors.New("a pattern cannot be negated with !")
	case glob == "" || !doublestar.ValidatePattern(glob):
		return ownerRule{}, fmt.Errorf("%q is not a pattern", text.Clip(pattern, 60))
	case !strings.Contains(strings.TrimSuffix(pattern, "/"), "/"):
		glob = "**/" + glob
	}
	switch inside := glob + "/**/*"; {
	case strings.HasSuffix(pattern, "/"):
		return ownerRule{[]string{inside}, owners}, nil
	case strings.HasSuffix(pattern, "/*"):
		// Unlike Git, GitHub does not take this to cover subfolders.
		return ownerRule{[]string{glob}, owners}, nil
	default:
		return ownerRule{[]string{glob, inside}, owners}, nil
	}
}

// escapeBrackets makes brackets and braces plain characters, since GitHub has neither ranges nor alternatives.
var escapeBrackets = strings.NewReplacer(
	`\\`, `\\`, `\[`, `\[`, `\]`, `\]`, `\{`, `\{`, `\}`, `\}`,
	`[`, `\[`, `]`, `\]`, `{`, `\{`, `}`, `\}`,
).Replace

// OwnersWarning names the lines of CODEOWNERS that could not be read, or is nil.
func (r *Repo) OwnersWarning() error {
	if r == nil {
		return nil
	}
	return r.skippedRules
}

// Owners lists who CODEOWNERS names for paths, each once, in the order of paths.
func (r *Repo) Owners(paths []string) []string {
	if r == nil {
		return nil
	}
	var names []string
	seen := map[string]bool{}
	for _, p := range paths {
		for _, name := range r.ownersOf(p) {
			if !seen[name] {
				seen[name], names = true, append(names, name)
			}
		}
	}
	return names
}

// ownersOf answers by the last rule that matches.
func (r *Repo) ownersOf(p string) []string {
	for _, rule := range slices.Backward(r.rules) {
		if slices.ContainsFunc(rule.globs, func(glob string) bool { return doublestar.MatchUnvalidated(glob, p) }) {
			return rule.owners
		}
	}
	return nil
}
