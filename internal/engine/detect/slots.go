package detect

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"intake/internal/engine/pack"
	"intake/internal/text"
)

// Fill takes the answer to an earlier result's prompt, given that result's
// intent and slots. It reports false, and asks again, if the answer fills nothing.
func (d *Detector) Fill(intent string, slots map[string]any, answer string, options Options) (Result, bool) {
	i := d.pack.Index(intent)
	if i < 0 {
		return newResult(d.pack, 0), false
	}
	answer = prepare(answer)
	open := d.pack.Intents[i]
	open.Slots = slices.DeleteFunc(slices.Clone(open.Slots), func(slot pack.Slot) bool {
		return slots[slot.Name] != nil && (slot.Required || slot.Default == nil)
	})
	found := d.extract(&open, answer, options)
	if asked := slices.IndexFunc(open.Slots, needsValue); asked >= 0 && found[open.Slots[asked].Name] == nil {
		// A bare answer lacks the words around it that the slot's patterns look for.
		slot := open.Slots[asked]
		framed := slices.ContainsFunc(slot.Patterns, func(p *pack.Pattern) bool { return p.Regexp().MatchString(answer) })
		if value := d.finder(answer, options).within(slot, span{0, len(answer)}); value != nil && !framed {
			found[slot.Name] = value
		}
	}
	filled := slices.ContainsFunc(open.Slots, func(slot pack.Slot) bool { return needsValue(slot) && found[slot.Name] != nil })
	values := map[string]any{}
	maps.Copy(values, slots)
	maps.Copy(values, found)
	result := newResult(d.pack, 1)
	result.Intent = &intent
	d.complete(&result, &d.pack.Intents[i], answer, values)
	return result, filled
}

func needsValue(slot pack.Slot) bool { return slot.Required && slot.Default == nil }

// complete adds defaults to the values, then the response and the prompt for a missing slot.
func (d *Detector) complete(result *Result, intent *pack.Intent, s string, values map[string]any) {
	result.Slots, result.Info, result.Subject = values, maps.Clone(intent.Info), intent.Subject
	for _, slot := range intent.Slots {
		switch {
		case values[slot.Name] != nil:
		case slot.Default != nil:
			values[slot.Name] = slot.Default
		case slot.Required:
			if result.Missing = append(result.Missing, slot.Name); result.Prompt == "" {
				general := strings.Replace(say("ask_slot", s), "{slot}", strings.ReplaceAll(slot.Name, "_", " "), 1)
				result.Prompt = cmp.Or(slot.Prompt.For(s), general)
			}
		}
	}
	template := intent.Responses["success"]
	if result.Missing != nil {
		template = intent.Responses["slot_missing"]
	}
	result.Response = Placeholder().ReplaceAllStringFunc(template.For(s), func(placeholder string) string {
		name, part, _ := strings.Cut(strings.Trim(placeholder, "{}"), ".")
		if !slices.ContainsFunc(intent.Slots, func(slot pack.Slot) bool { return slot.Name == name }) {
			return placeholder
		}
		if parts, ok := values[name].(map[string]any); ok {
			return Show(parts[cmp.Or(part, "text")])
		}
		return Show(values[name])
	})
}

// Placeholder matches {slot} and {slot.part} in a response.
var Placeholder = text.LazyRegexp(`\{[^{}\s]+\}`)

// Show writes a slot's value for a person.
func Show(value any) string {
	switch value := value.(type) {
	case nil:
		return ""
	case float64:
		return strconv.FormatFloat(value, 'f', -1, 64)
	case map[string]any:
		return Show(value["text"])
	}
	return fmt.Sprint(value)
}

// extract finds the slots that s gives a value. No words serve two slots, so
// the slots whose values are hardest to mistake choose first.
func (d *Detector) extract(intent *pack.Intent, s string, options Options) map[string]any {
	values := map[string]any{}
	f := d.finder(s, options)
	for _, slot := range intent.Slots {
		for _, pattern := range slot.Patterns {
			if at, ok := capture(pattern, slot.Name, s); ok {
				if value := f.within(slot, at); value != nil {
					values[slot.Name] = value
					break
				}
			}
		}
	}
	rank := func(slot pack.Slot) int {
		if entity := d.pack.Entities[slot.Entity]; entity != nil && entity.Forms != nil {
			return -2
		}
		return slices.Index([]string{pack.Email, pack.Date, pack.Boolean, pack.Number}, slot.Entity)
	}
	for _, slot := range slices.SortedStableFunc(slices.Values(intent.Slots), func(a, b pack.Slot) int { return rank(a) - rank(b) }) {
		if values[slot.Name] != nil || slot.Patterns != nil || f.isFreeText(slot) {
			continue
		}
		mentions := f.mentions(slot.Entity)
		if slot.Entity == pack.Boolean {
			// A stray "no" or "right" in a sentence answers nothing.
			mentions = yesOrNo(slot.Wordings, s)
		}
		if value := f.take(mentions); value != nil {
			values[slot.Name] = value
		}
	}
	return values
}

func (d *Detector) finder(s string, options Options) *finder {
	if options.Now.IsZero() {
		options.Now = time.Now()
	}
	return &finder{pack: d.pack, text: s, now: options.Now}
}

// capture returns where a pattern's group matched: the one called name, else the first that took part, else the whole.
func capture(pattern *pack.Pattern, name, s string) (span, bool) {
	re := pattern.Regexp()
	at := re.FindStringSubmatchIndex(s)
	if at == nil {
		return span{}, false
	}
	found := group(re, name, at)
	if strings.Contains(pattern.Text, "?)") && lazyEnding().MatchString(pattern.Text) {
		// A lazy group with nothing needed after it stops at once; its author meant the rest of the line.
		if toEnd, err := regexp.Compile(`(?i:` + pattern.Text + `)(?m:$)`); err == nil {
			if at := toEnd.FindStringSubmatchIndex(s); at != nil {
				found = group(toEnd, name, at)
			}
		}
	}
	return found, true
}

var lazyEnding = text.LazyRegexp(`[*+]\?\)((\[[^\]]+\]|\\?[^)])[?*])*$`)

func group(re *regexp.Regexp, name string, at []int) span {
	if i := re.SubexpIndex(name); i > 0 && at[2*i] >= 0 {
		return span{at[2*i], at[2*i+1]}
	}
	for i := 2; i < len(at); i += 2 {
		if at[i] >= 0 {
			return span{at[i], at[i+1]}
		}
	}
	return span{at[0], at[1]}
}
