package pack

import (
	"slices"
	"strings"
	"unicode"
)

const intentKeys = "name intent description keywords patterns regexes signals examples semantic_examples " +
	"slots required_slots optional_slots argument_extraction responses subject info fallback"

func (r *reader) intent(p *Pack, in entry) {
	intent := Intent{Name: in.key, Line: in.line}
	var fallback *bool
	for _, e := range r.entries(in.value, "an intent") {
		switch key := canonical(e.key); key {
		case "name", "intent":
			intent.Name = r.text(e.value, "an intent's name")
		case "description":
			intent.Description = r.text(e.value, e.key)
		case "keywords", "patterns", "regexes", "regex":
			intent.Patterns = append(intent.Patterns, r.patterns(key, e.value)...)
		case "signals":
			for _, signal := range r.named(e.value, e.key) {
				r.signal(&intent, signal)
			}
		case "examples", "semantic_examples":
			intent.Examples = append(intent.Examples, r.texts(e.value, "an example")...)
		case "slots", "required_slots", "optional_slots", "argument_extraction":
			for _, slot := range r.named(e.value, e.key) {
				r.slot(&intent, slot, key == "required_slots")
			}
		case "responses":
			intent.Responses = map[string]Phrase{}
			for _, response := range r.entries(e.value, e.key) {
				intent.Responses[canonical(response.key)] = r.phrase(response)
			}
		case "subject":
			intent.Subject = r.subject(e)
		case "info":
			intent.Info = map[string]any{}
			for _, field := range r.entries(e.value, e.key) {
				intent.Info[field.key] = r.data(field.value, 0)
			}
		case "fallback":
			fallback = new(r.flag(e))
		default:
			r.unknown(e, "an intent", intentKeys)
		}
	}
	if fallback == nil {
		fallback = new(intent.Name == "fallback" || strings.HasSuffix(intent.Name, ".fallback"))
	}
	r.addIntent(p, intent, *fallback)
}

const maxNameBytes = 100

func validName(name string) bool {
	return name != "" && len(name) <= maxNameBytes && !strings.ContainsFunc(name, unicode.IsControl)
}

func (r *reader) addIntent(p *Pack, intent Intent, fallback bool) {
	switch earlier := p.Index(intent.Name); {
	case !validName(intent.Name):
		r.failf(intent.Line, "an intent needs a name: one line of at most %d bytes", maxNameBytes)
	case earlier >= 0:
		r.failf(intent.Line, "intent %q is already on line %d", intent.Name, p.Intents[earlier].Line)
	case len(p.Intents) == MaxIntents:
		r.failf(intent.Line, "a pack has at most %d intents", MaxIntents)
	case fallback && p.Fallback != nil:
		r.failf(intent.Line, "the pack's fallback is already %q, on line %d", p.Fallback.Name, p.Fallback.Line)
	case fallback:
		p.Fallback = &intent
		p.OffTopic = append(p.OffTopic, intent.Examples...)
	default:
		for _, pattern := range intent.Patterns {
			pattern.Intent = len(p.Intents)
		}
		p.Patterns = append(p.Patterns, intent.Patterns...)
		p.Intents = append(p.Intents, intent)
	}
}

// signal reads a named group of patterns that share a weight.
func (r *reader) signal(intent *Intent, in entry) {
	name, weight, when := in.key, 0.0, ""
	var patterns []*Pattern
	for _, e := range r.entries(in.value, "a signal") {
		switch key := canonical(e.key); key {
		case "name":
			name = r.text(e.value, e.key)
		case "weight":
			if weight = r.number(e, -10, 10); weight == 0 {
				r.failf(e.line, "a signal with weight 0 does nothing; remove it")
			}
		case "keywords", "patterns", "regexes", "regex":
			patterns = append(patterns, r.patterns(key, e.value)...)
		case "when":
			if when = strings.ToLower(r.text(e.value, e.key)); when != "exists" && when != "absent" {
				r.failf(e.line, "when must be exists or absent, not %q", when)
			}
		default:
			r.unknown(e, "a signal", "name weight keywords patterns regexes when")
		}
	}
	if name == "" || (len(patterns) == 0) == (when == "") {
		r.failf(in.line, "a signal needs a name, and either patterns or `when`")
	}
	for _, pattern := range patterns {
		if pattern.Signal = name; weight != 0 {
			pattern.Weight = weight
		}
	}
	intent.Patterns = append(intent.Patterns, patterns...)
	if when != "" {
		if weight == 0 {
			weight = KeywordWeight
		}
		intent.Conditions = append(intent.Conditions, Condition{Signal: name, Exists: when == "exists", Weight: weight})
	}
}

// subject reads a NATS subject that a pack may send requests to.
func (r *reader) subject(e entry) string {
	subject := r.text(e.value, e.key)
	tokens := strings.Split(subject, ".")
	switch {
	case strings.ContainsAny(subject, "*>"):
		r.failf(e.line, "subject %q has a wildcard; name one subject", subject)
	case strings.EqualFold(tokens[0], "intake") || tokens[0] == "_INBOX" || strings.HasPrefix(subject, "$"):
		r.failf(e.line, "subject %q is reserved: intake., _INBOX. and $ belong to Intake and NATS", subject)
	case len(subject) > 255 || slices.Contains(tokens, "") ||
		strings.ContainsFunc(subject, func(c rune) bool { return unicode.IsSpace(c) || !unicode.IsPrint(c) }):
		r.failf(e.line, "subject %q must be words between dots, such as deploy.rollback, in at most 255 bytes", subject)
	}
	return subject
}
