package wire

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// maxName is the longest name in a place, in bytes.
const maxName = 256

// CheckPlain fails for an Event that could direct writes or correct a type.
func (e *Event) CheckPlain() error {
	if e.Update != nil || e.Origin != (Origin{}) {
		return errors.New(`"origin" and "update" are set by Intake's own connectors only`)
	}
	return nil
}

func (o *Origin) check() error {
	switch {
	case o.Occurrences < 0:
		return errors.New(`"origin.occurrences" is negative`)
	case o.ExpiresAfter < 0:
		return errors.New(`"origin.expires_after" is negative`)
	case len(o.MovedFrom) > MaxID:
		return fmt.Errorf(`"origin.moved_from" is longer than %d bytes`, MaxID)
	}
	return cmp.Or(readType("origin.type", &o.Type), readType("origin.form_type", &o.FormType), o.Place.check())
}

func (u *Update) check() error {
	switch {
	case u == nil:
		return nil
	case u.Comment != nil && len(u.Comment.ID) > MaxID:
		return fmt.Errorf(`"update.comment.id" is longer than %d bytes`, MaxID)
	case len(u.Earlier) > MaxEarlier:
		return fmt.Errorf(`"update.earlier" has more than %d replies`, MaxEarlier)
	case u.Link != nil && (u.Link.Number < 0 || u.Link.Repo == "" || !isName(u.Link.Repo)):
		return errors.New(`"update.link" names no issue`)
	case u.Decision != nil && u.Decision.Check() != nil:
		return fmt.Errorf(`"update.decision": %w`, u.Decision.Check())
	case u.Triage != nil:
		return readType("update.triage.type", &u.Triage.Type)
	}
	return nil
}

// readType checks an optional type, and puts it in lower case.
func readType(field string, t *Type) error {
	parsed, known := ParseType(string(*t))
	if !known && *t != "" {
		return fmt.Errorf("%q is %.40q; use one of %v", field, *t, Types)
	}
	*t = parsed
	return nil
}

func (p Place) check() error {
	inTracker, inChat := p.Repo != "" || p.Number != 0 || p.Key != "", p.Channel != "" || p.Thread != ""
	for _, name := range []string{p.Connector, p.Repo, p.Key, p.Channel, p.Thread} {
		if !isName(name) {
			return fmt.Errorf(`"origin.place" holds %.40q, which is not a name`, name)
		}
	}
	switch {
	case p == Place{}:
		return nil
	case inTracker == inChat:
		return errors.New(`"origin.place" needs either a "repo" or a "channel"`)
	case p.Number < 0:
		return errors.New(`"origin.place.number" is negative`)
	case p.Number != 0 && p.Repo == "", p.Thread != "" && p.Channel == "":
		return errors.New(`"origin.place" has a "number" without a "repo", or a "thread" without a "channel"`)
	}
	return nil
}

// isName reports whether text stays one name in the path of a URL.
func isName(text string) bool {
	breaksPath := func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsControl(r) || strings.ContainsRune(`?#%\`, r)
	}
	return len(text) <= maxName && !strings.ContainsFunc(text, breaksPath) && !slices.Contains(strings.Split(text, "/"), "..")
}
