package slack

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"intake/internal/wire"
)

// chooseType starts the action_id of the type menu and of each type button.
const chooseType = "intake_type"

// reactionTypes gives the type that a reaction on Intake's message chooses.
var reactionTypes = map[string]wire.Type{
	"bug": wire.Bug, "rotating_light": wire.Signal, "bulb": wire.Idea, "clipboard": wire.PRD,
	"snail": wire.Performance, "lock": wire.Security, "scales": wire.Compliance,
	"pencil2": wire.Feedback, "question": wire.Question, "speech_balloon": wire.Chatter,
}

// parseChoice reads a use of the type menu or a type button.
func (c *Connector) parseChoice(ctx context.Context, p *payload) (outcome, error) {
	for _, action := range p.Actions {
		chosen, ok := wire.ParseType(cmp.Or(action.Selected.Value, action.Value))
		if !ok || !strings.HasPrefix(action.ID, chooseType) {
			continue
		}
		if !c.mayTriage(p.User.ID, c.installation(p).inWorkspace(p.User.TeamID, false)) {
			c.deps.Log.Info("ignored a type chosen by someone who may not triage", "user", p.User.ID)
			break
		}
		triage := &wire.Triage{Type: chosen, By: p.User.ID, At: timeOf(action.TS), Direct: true}
		l := &lookup{Channel: p.Container.Channel, TS: p.Container.TS, Update: wire.Update{Triage: triage}}
		if about, ok := p.Message.subject(); ok {
			return outcome{event: l.event(about)}, nil
		}
		return c.correct(ctx, l, true)
	}
	return outcome{}, nil
}

func (c *Connector) parseReaction(ctx context.Context, p *payload, r *reaction) (outcome, error) {
	in := c.installation(p)
	chosen, ok := reactionTypes[r.Name]
	if !ok || r.Item.TS == "" || !c.mayTriage(r.User, in.inWorkspace("", p.IsExtShared)) {
		return outcome{}, nil
	}
	triage := &wire.Triage{Type: chosen, By: r.User, At: timeOf(r.TS), Direct: true}
	l := &lookup{Channel: r.Item.Channel, TS: r.Item.TS, Update: wire.Update{Triage: triage}}
	return c.correct(ctx, l, slices.Contains(in.users, r.ItemUser))
}

// correct sends a choice to the item that Intake's message is about. If the
// message is Intake's but the store has no note of it, Slack is asked.
func (c *Connector) correct(ctx context.Context, l *lookup, own bool) (outcome, error) {
	about, known, err := c.subjectOf(ctx, l)
	switch {
	case err != nil:
	case known:
		return outcome{event: l.event(about)}, nil
	case own && c.cfg.BotToken != "":
		return outcome{lookup: l}, nil
	}
	return outcome{}, err
}
