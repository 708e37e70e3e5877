package worker

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"intake/internal/config"
	"intake/internal/engine/detect"
	"intake/internal/store"
	"intake/internal/wire"
	"intake/router"
)

const help = `Under a report, you can tell me "this is actually a bug" (or another type), "why?", "file this in OWNER/REPO", ` +
	`"make this an epic", "leave this one alone" or "triage this".`

// command is what a comment asks of Intake.
type command struct {
	detect.Result
	// pack is the configuration's name for the pack that read it.
	pack, text string
}

func (c *command) is(intents ...string) bool {
	return c.pack == config.BuiltinCommands && slices.Contains(intents, *c.Intent)
}

func (c *command) slot(name string) string { return detect.Show(c.Slots[name]) }

// obey carries out a comment, and reports false if it is no command.
func (j *job) obey(s *step, comment *wire.Comment) bool {
	item := j.Item
	c := j.readCommand(s, comment)
	if c.Intent == nil {
		// A report that mentions Intake, or the answer to an idea's question, needs no help.
		if comment.Addressed && comment.MayTriage && !s.requested && !j.isItself(comment) && !j.awaitsAnswerFrom(comment.Author) {
			s.answer = strings.TrimSpace("I did not understand that. " + c.Prompt + " " + help)
		}
		return false
	}
	if j.isItself(comment) && len(item.Subjects) == 0 {
		item.Command, s.rethink, s.requested = true, true, false
	}
	switch onIssue := j.answerPlace(s).Number != 0; {
	case !comment.MayTriage && onIssue:
		// Anyone can comment on a public issue, so an answer would let anyone spend Intake's writes.
	case !comment.MayTriage && !c.is("help", "explain"):
		s.answer = "Only the people in slack.triagers can ask me that."
	case c.is("help") || item.Command && c.pack == config.BuiltinCommands:
		s.answer = help
	case len(c.Missing) > 0:
		item.Pending = &store.PendingCommand{Author: comment.Author, Text: c.text, Pack: c.pack, Intent: *c.Intent, Slots: c.Slots}
		s.answer = c.Prompt
	case c.Subject != "":
		s.call = &wire.Call{Subject: c.Subject, Intent: *c.Intent, Slots: c.Slots, Text: c.text, Author: comment.Author}
	case c.pack != config.BuiltinCommands:
		s.answer = cmp.Or(c.Response, "I know that command, but its pack gives it no subject or response.")
	default:
		j.carryOut(s, comment, &c)
	}
	return true
}

// readCommand takes the comment as a new command, or else as the argument that its author was asked for.
func (j *job) readCommand(s *step, comment *wire.Comment) (best command) {
	packs, options := j.Engine.Packs(), detect.Options{Now: s.Stored}
	pending := j.Item.Pending
	if pending != nil && pending.Author == comment.Author {
		// It is asked for once; whatever comes instead ends the wait.
		j.Item.Pending = nil
		if detector := packs[pending.Pack]; detector != nil {
			if result, filled := detector.Fill(pending.Intent, pending.Slots, comment.Text, options); filled {
				// Only a triager is asked, and a connector looks up no rights for a plain comment.
				comment.MayTriage = true
				return command{result, pending.Pack, pending.Text}
			}
		}
	}
	if !comment.Addressed {
		return best
	}
	if strings.TrimSpace(comment.Text) == "" {
		return command{Result: detect.Result{Intent: new("resume")}, pack: config.BuiltinCommands}
	}
	for _, name := range j.Config.CommandPacks() {
		if packs[name] == nil {
			continue
		}
		result := packs[name].Detect(comment.Text, options)
		if result.Defaulted {
			continue
		}
		if found, had := result.Intent != nil, best.Intent != nil; found && !had || found == had && result.Confidence > best.Confidence {
			best = command{result, name, comment.Text}
		}
	}
	return best
}

// carryOut does a built-in command. One that changes the item shows in Intake's own comment, and gets no other answer.
func (j *job) carryOut(s *step, comment *wire.Comment, c *command) {
	item := j.Item
	switch *c.Intent {
	case "explain":
		s.explain = true
		return
	case "ignore":
		item.Muted, s.requested = true, false
		s.answer = `I will leave this one alone. Say "triage this" to bring me back.`
		return
	case "file":
		repo := c.slot("repo")
		if s.answer = j.file(repo); s.answer != "" {
			return
		}
		if !router.FileIn(j.Config, repo).AllowPublic {
			// Only the connector can tell whether the repository is public.
			s.answer = "I will file this in " + repo + " and link it in my reply, unless that repository is public: no route allows that."
		}
	case "retype":
		j.triage(s, wire.Triage{Type: wire.Type(c.slot("type")), By: comment.Author, At: comment.At, Direct: true})
	case "set_profile":
		item.Profile = c.slot("profile")
	}
	item.Muted, item.Origin.Requested, s.rethink, s.requested = false, true, true, true
}

// file gives the item an issue in a repository, or says why not.
func (j *job) file(repo string) (refusal string) {
	item, github := j.Item, &j.Config.GitHub
	switch settings := github.For(repo); {
	case item.Origin.Place.Number != 0:
		return "This is a GitHub issue already."
	case len(item.Intake.Links) > 0:
		return "This is filed already: " + item.Intake.Links[0].URL
	case !config.IsRepo(repo) || len(github.Repos) == 0 || !settings.Listed:
		return fmt.Sprintf("I file only in the repositories in github.repos, and %s is not one of them.", repo)
	case !settings.Write:
		return fmt.Sprintf("Writing to %s is off; see github.write.", repo)
	}
	// An earlier try that made no issue gives way.
	item.Outlets = slices.DeleteFunc(item.Outlets, func(o wire.Outlet) bool { return o.Kind == wire.OpenIssue })
	item.Outlets = append(item.Outlets, router.FileIn(j.Config, repo))
	return ""
}

// explanation says why an item has its type.
func explanation(in *wire.Intake, public bool) string {
	switch {
	case in.DecidedBy != "":
		return fmt.Sprintf("The type is %s: %s.", in.Type.Title(), strings.Join(in.Evidence, "; "))
	case public && in.Sensitive:
		return "This may be about security, so I keep my reasons out of a public place."
	}
	reason := fmt.Sprintf("I read this as %s, with a confidence of %.0f%%", in.Type.Title(), 100*in.Confidence)
	if !in.Sure {
		reason += ", which is not enough to be sure"
	}
	if len(in.Evidence) > 0 {
		reason += ". What moved me: " + strings.Join(in.Evidence, "; ")
	}
	if len(in.Alternatives) > 0 {
		reason += fmt.Sprintf(". Next was %s, at %.0f%%", in.Alternatives[0].Type.Title(), 100*in.Alternatives[0].Confidence)
	}
	return reason + "."
}

// answerPlace is where the comment was made, which may be under a route's post.
func (j *job) answerPlace(s *step) wire.Place {
	return cmp.Or(s.event.Origin.Place, j.Item.Origin.Place)
}

// sayBack sends the answer to a command, if it has one and Intake may speak there.
func (j *job) sayBack(s *step) error {
	in, place := &j.Item.Intake, j.answerPlace(s)
	if s.explain {
		s.answer = explanation(in, place.Number != 0 && !in.Private)
	}
	if s.answer == "" && s.call == nil || place == (wire.Place{}) {
		return nil
	}
	kind, when := wire.SayInThread, j.Config.Slack.For(place.Channel).Reply
	if place.Number != 0 {
		kind, when = wire.SayOnIssue, j.Config.GitHub.For(place.Repo).Comment
	}
	if when == config.Never {
		return nil
	}
	action := router.NewAction(j.Config, kind, place, in)
	action.Text, action.Call, action.Answers = s.answer, s.call, s.event.Update.Comment.ID
	action.Create, action.Requested = true, true
	return j.act(&action)
}
