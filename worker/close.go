package worker

import (
	"regexp"
	"strconv"
	"strings"

	"intake/internal/wire"
)

// issueReference is 191, #191, OWNER/REPO#191 or an issue's address.
var issueReference = regexp.MustCompile(`^(?:https?://[^/]+/)?(?:([\w.-]+/[\w.-]+)(?:#|/issues/)|#?)(\d{1,9})(?:\D.*)?$`)

// readOriginal gives the number of the issue that a person says this one repeats, or says why it cannot be that.
func (j *job) readOriginal(reference string, place wire.Place) (number int, refusal string) {
	parts := issueReference.FindStringSubmatch(reference)
	switch {
	case !j.Config.IsIssue(place) || place != j.Item.Origin.Place:
		return 0, "I can close only an issue as a duplicate, when asked in a comment on it."
	case parts == nil:
		return 0, `Please name the other issue by its number, as in "duplicate of #191".`
	case parts[1] != "" && !strings.EqualFold(parts[1], place.Repo):
		return 0, "I can close this only as a duplicate of an issue in this repository, so I have left it as it is."
	}
	if number, _ = strconv.Atoi(parts[2]); number == place.Number {
		return 0, "That is this issue's own number, so I have left it as it is."
	} else if number == 0 {
		return 0, "There is no issue 0, so I have left this one as it is."
	}
	return number, ""
}
