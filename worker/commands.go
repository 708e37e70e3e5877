package worker

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"intake/internal/config"
	"intake/internal/engine/detect"
	"intake/internal/store"
	"intake/internal/wire"
	"intake/router"
)

const help = `Under a report, you can tell me "this is actually a bug" (or another type), "why?", "file this in OWNER/REPO", ` +
	`"label area/cart", "priority high", "assign octocat", "ask for more information", "approve" (for agents), ` +
	`"duplicate of #191", "split", "make this an epic", "leave this one alone" or "triage this". In a chat, you can also ask "what came in this week?".`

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

// commandResult is what a comment leaves for the later steps to do.
type commandResult struct {
	// requested is whether a person wants a revision. A command can make such a request or withdraw it.
	requested bool
	// commandOnly is set when the item itself turns out to be a command, and no report.
	commandOnly bool
	// isNew is set for a comment that was not seen before, and isCommand if it was read as a command.
	isNew, isCommand bool
	// replied is set when the comment has become part of the report.
	replied bool

	// decision is what a command, or the input itself, has decided.
	decision *wire.Decision

	// approval is what a triager has given or withdrawn.
	approval *wire.Approval

	// split is what triagers have said about splitting the issue, when this comment adds to it.
	split *wire.SplitCommands

	// The reply is the answer, the reasons for the type, a digest, or what the call returns.
	answer  string
	explain bool
	digest  *wire.DigestOrder
	call    *wire.Call
	// neutral is set if the answer tells nothing of the item.
	neutral bool
}

func (r *commandResult) needsClassifying() bool { return r.requested || r.commandOnly }

// runCommand carries out the input's comment, if its author may ask for that.
func (j *job) runCommand(in *input, c *command, result *commandResult) {
	item, comment := j.Item, in.event.Update.Comment
	if j.isOpeningMessage(comment) && len(item.Subjects) == 0 {
		item.Command, result.commandOnly, result.requested = true, true, false
	}
	result.neutral = c.isTriage() || c.is("help", "digest")
	switch place := j.answerPlace(in); {
	case !comment.MayTriage && j.Config.IsIssue(place):
		// Anyone can comment on a public issue, so an answer would let anyone spend Intake's writes.
	case !comment.MayTriage && !c.is("help", "explain"):
		result.answer = "Only the people in " + place.Connector + ".triagers can ask me that."
	case c.is("digest"):
		result.digest, result.answer = j.orderDigest(in, c, place)
	case c.is("help") || item.Command && c.pack == config.BuiltinCommands:
		result.answer = help
	case len(c.Missing) > 0:
		item.Pending = &store.PendingCommand{Author: comment.Author, Text: c.text, Pack: c.pack, Intent: *c.Intent, Slots: c.Slots}
		result.answer = c.Prompt
	case c.Subject != "":
		result.call = &wire.Call{Subject: c.Subject, Intent: *c.Intent, Slots: c.Slots, Text: c.text, Author: comment.Author}
	case c.pack != config.BuiltinCommands:
		result.answer = cmp.Or(c.Response, "I know that command, but its pack gives it no subject or response.")
	case c.isTriage():
		result.decision, result.answer = j.readDecision(comment, c, place)
	case c.is("split", "confirm"):
		result.split, result.answer = j.readSplit(comment, c, place)
	case c.is("duplicate"):
		var original int
		if original, result.answer = j.readOriginal(c.slot("original"), place); original != 0 {
			result.decision = &wire.Decision{ID: comment.ID, By: comment.Author, DuplicateOf: original}
		}
	default:
		j.runBuiltin(comment, c, place, result)
	}
}

// readCommand takes the comment as a new command, or else as the argument that its author was asked for.
func (j *job) readCommand(comment *wire.Comment, now time.Time) command {
	packs, options := j.Engine.Packs(), detect.Options{Now: now}
	fresh := j.detectCommand(comment, options)
	pending := j.Item.Pending
	if pending != nil && pending.Author == comment.Author {
		// Intake asks once: the author's next comment ends the wait, whatever it says.
		j.Item.Pending = nil
		// Any words can be a label or a login, so a new command comes first.
		awaited := command{Result: detect.Result{Intent: &pending.Intent}, pack: pending.Pack}
		overruled := awaited.isTriage() && fresh.Intent != nil
		if detector := packs[pending.Pack]; detector != nil && !overruled {
			if result, filled := detector.Fill(pending.Intent, pending.Slots, comment.Text, options); filled {
				// Only a triager is asked, and a connector looks up no rights for a plain comment.
				comment.MayTriage = true
				return command{result, pending.Pack, pending.Text}
			}
		}
	}
	return fresh
}

func (j *job) detectCommand(comment *wire.Comment, options detect.Options) (best command) {
	packs := j.Engine.Packs()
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
		if !result.Defaulted && isBetterMatch(&result, &best.Result) {
			best = command{result, name, comment.Text}
		}
	}
	return best
}

// isBetterMatch prefers a result that has an intent, and then the more confident one.
func isBetterMatch(result, best *detect.Result) bool {
	if found := result.Intent != nil; found != (best.Intent != nil) {
		return found
	}
	return result.Confidence > best.Confidence
}

// runBuiltin carries out a built-in command. One that changes the item shows in Intake's own comment, and gets no other answer.
func (j *job) runBuiltin(comment *wire.Comment, c *command, place wire.Place, result *commandResult) {
	item := j.Item
	switch *c.Intent {
	case "explain":
		result.explain = true
		return
	case "approve", "unapprove":
		result.approval = &wire.Approval{By: comment.Author, At: comment.At, Withdrawn: c.is("unapprove")}
		return
	case "ignore":
		item.Muted, result.requested = true, false
		result.answer = `I will leave this one alone. Say "triage this" to bring me back.`
		return
	case "file":
		if result.answer = j.file(c.slot("repo"), &wire.Asker{Place: place, Comment: comment.ID}); result.answer != "" {
			return
		}
	case "retype":
		j.chooseType(wire.Triage{Type: wire.Type(c.slot("type")), By: comment.Author, At: comment.At, Direct: true})
	case "set_profile":
		item.Profile = c.slot("profile")
	}
	item.Muted, item.Origin.Requested, result.requested = false, true, true
}

// file gives the item an issue in a repository, or says why not.
func (j *job) file(repo string, asker *wire.Asker) (refusal string) {
	item, outlet := j.Item, router.FileIn(j.Config, repo)
	switch policy, tracker := j.Config.Policy(outlet.Place), outlet.Place.Connector; {
	case j.Config.IsIssue(item.Origin.Place):
		return "This is a " + j.Config.Sources.Named(item.Origin.Place.Connector).Title + " issue already."
	case len(item.Intake.Links) > 0:
		return "This is filed already: " + item.Intake.Links[0].URL
	case !policy.Named:
		return fmt.Sprintf("I file only in the repositories in %s.repos, and %s is not one of them.", tracker, repo)
	case !policy.Write:
		return fmt.Sprintf("Writing to %s is off; see %s.write.", repo, tracker)
	}
	// This replaces an earlier attempt that made no issue.
	item.Outlets = slices.DeleteFunc(item.Outlets, func(o wire.Outlet) bool { return o.Kind.Verb() == wire.OpenIssue })
	outlet.Asker = asker
	item.Outlets = append(item.Outlets, outlet)
	return ""
}
