package worker

import (
	"regexp"
	"strconv"
	"strings"

	"intake/internal/config"
	"intake/internal/wire"
	"intake/router"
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

// closeAsDuplicate sends the one Action that closes an issue, which only a person's command leads to.
func (j *job) closeAsDuplicate(in *input, original int) error {
	place := j.Item.Origin.Place
	action := router.NewAction(j.Config, wire.Close.On(place.Connector), place, &j.Item.Intake)
	action.DuplicateOf, action.Answers, action.Requested = original, in.event.Update.Comment.ID, true
	action.Create = j.Config.Policy(place).Comment != config.Never
	return j.sendAction(&action)
}
