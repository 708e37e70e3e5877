package slack

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode/utf16"

	"github.com/slack-go/slack"

	"intake/internal/engine/comment"
	"intake/internal/text"
	"intake/internal/wire"
)

const (
	// maxSection is Slack's 3,000 characters, less room for a heading or a fence.
	maxSection = 2900
	maxValue   = 100
	// maxSections keeps a long template within Slack's 50 blocks.
	maxSections = 10
	maxButtons  = 3
)

// content is a message as it is sent. All input in it has been through escape.
type content struct {
	// fallback is what a notification shows.
	fallback string
	blocks   []slack.Block
	mark     mark
	// inChannel shows a thread's reply in the channel too.
	inChannel bool
}

func (c *content) options() []slack.MsgOption {
	return []slack.MsgOption{
		slack.MsgOptionText(c.fallback, false), slack.MsgOptionBlocks(c.blocks...), slack.MsgOptionMetadata(c.mark.metadata()),
		slack.MsgOptionParse(false), slack.MsgOptionDisableLinkUnfurl(), slack.MsgOptionDisableMediaUnfurl(),
	}
}

func (c *content) digest() string {
	blocks, _ := json.Marshal(c.blocks) // they hold only strings
	return wire.Hash(c.fallback, string(blocks))
}

// mrkdwn is verbatim, or Slack would turn a bare @name into a mention.
func mrkdwn(text string) *slack.TextBlockObject {
	return &slack.TextBlockObject{Type: slack.MarkdownType, Text: text, Verbatim: true}
}

func plain(text string) *slack.TextBlockObject {
	return &slack.TextBlockObject{Type: slack.PlainTextType, Text: text}
}

func (c *content) section(text string) {
	section := slack.NewSectionBlock(mrkdwn(text), nil, nil)
	if len(c.blocks) == 0 {
		section.BlockID = c.mark.blockID()
	}
	c.blocks = append(c.blocks, section)
}

// note adds a line of small print, unless there are no parts.
func (c *content) note(heading string, parts []string) {
	if len(parts) > 0 {
		c.blocks = append(c.blocks, slack.NewContextBlock("", mrkdwn(heading+strings.Join(parts, " · "))))
	}
}

func renderAnswer(answer string, k mark) *content {
	c := &content{fallback: escape(answer, maxSection), mark: k}
	c.section(c.fallback)
	return c
}

// renderSay draws an answer, a digest, or a triager's question to the item's author.
func renderSay(a *wire.Action, wording *comment.Template, k mark) *content {
	if a.Digest != nil {
		return renderDigest(a.Digest.Made, k)
	}
	if a.Inquiry == nil {
		c := renderAnswer(a.Text, k)
		// A reply notifies only those who follow the thread, and an old post may have none.
		c.inChannel = a.TellsOfRound() && a.Intake.IsCriticalAlert()
		return c
	}
	c := &content{fallback: escape(a.Text, maxSection), mark: k}
	c.section(wording.Inquiry(a.Intake.Author, a.Inquiry, comment.Place{Markup: markup{}, Chat: true, Listening: true}))
	return c
}

// code adds a code block. Slack folds a long one behind "Show more".
func (c *content) code(text string) {
	c.section("```\n" + escape(strings.TrimSpace(text), maxSection) + "\n```")
}

// render draws a Reply or a Post. A Post stands alone, so it also names its item.
func render(a *wire.Action, said comment.Content, wording *comment.Template, k mark) *content {
	in, isPost := &a.Intake, a.Kind.Verb() == wire.Post
	c := &content{fallback: "[Intake] " + escapeLine(in.Type.Title(), maxValue), mark: k}
	if !in.Sure {
		c.fallback += " (not sure)"
	}
	if isPost {
		c.fallback += ": " + escapeLine(headline(in), maxLabel)
		if in.Incident != nil {
			c.fallback = incidentNotification(in)
		}
		c.section("*" + link(in.URL, headline(in)) + "*")
	}
	for _, section := range sections([]string{strings.Join(incidentLines(in), "\n")}) {
		c.section(section)
	}
	paragraphs := wording.Render(in, said, comment.Place{Markup: markup{}, Chat: true, Elsewhere: isPost, Listening: true})
	for _, section := range sections(paragraphs) {
		c.section(section)
	}
	c.note("", facts(in, isPost))
	c.note(sharedLabels(in))
	if in.Skipped == "" && !in.HasMoved() {
		c.code(in.Block())
	}
	c.blocks = append(c.blocks, chooser(in))
	return c
}

// sections packs lines into as few sections as hold them. A cut could break a link, so a line that is too long is left out.
func sections(paragraphs []string) []string {
	var packed []string
	for line := range strings.Lines(strings.Join(paragraphs, "\n\n")) {
		switch last := len(packed) - 1; {
		case last >= 0 && len(packed[last])+len(line) <= maxSection:
			packed[last] += line
		case len(line) <= maxSection && strings.TrimSpace(line) != "" && len(packed) < maxSections:
			packed = append(packed, line)
		}
	}
	return packed
}

// fingerprint names what a message has to say.
func fingerprint(a *wire.Action, said comment.Content) string {
	in := &a.Intake
	shown := append(facts(in, true), said.Fingerprint(in))
	if a.Kind.Verb() == wire.Post {
		shown = append(shown, in.URL, headline(in))
	}
	_, labels := sharedLabels(in)
	return strings.Join(slices.Concat(shown, incidentLines(in), labels), "\n")
}

// markup is mrkdwn, for a template.
type markup struct{}

func (markup) Prose(text string, limit int) string { return escapeLine(text, limit) }
func (markup) Bold(inert string) string            { return "*" + inert + "*" }
func (markup) Bullet() string                      { return "•" }

func (markup) Code(text string, limit int) string {
	if text = escapeLine(strings.ReplaceAll(text, "`", "'"), limit); text == "" {
		return ""
	}
	return "`" + text + "`"
}

// Link drops the label's backticks, which Slack would show as they are.
func (markup) Link(label, address string) string {
	target := broadcast().ReplaceAllString(inURL.Replace(address), "%40$1")
	if !isWebURL(address) || len(target) > maxURL {
		return label
	}
	return "<" + target + "|" + strings.ReplaceAll(label, "`", "") + ">"
}

// headline is the title, or the first line of an item that has none.
func headline(in *wire.Intake) string {
	if title := strings.TrimSpace(in.Title); title != "" {
		return title
	}
	for line := range strings.Lines(in.Body) {
		if line = strings.TrimSpace(line); line != "" && !strings.HasPrefix(line, fence) {
			return line
		}
	}
	return in.ID
}

func facts(in *wire.Intake, withOrigin bool) []string {
	var parts []string
	add := func(holds bool, fact string) {
		if holds {
			parts = append(parts, escapeLine(fact, maxValue))
		}
	}
	add(in.State != "" && in.State != wire.Open && in.Incident == nil, "State: "+string(in.State))
	add(withOrigin, "From "+in.Sender())
	add(withOrigin && in.Project != "", in.Project)
	add(in.Severity != "", "Severity: "+in.Severity)
	add(in.Count > 1, fmt.Sprintf("Seen %d times", in.Count))
	return parts
}

// chooser is the menu of types, after buttons for the likeliest ones if Intake is unsure.
func chooser(in *wire.Intake) slack.Block {
	var elements []slack.BlockElement
	if !in.Sure && in.Incident == nil {
		likeliest := append([]wire.Alternative{{Type: in.Type}}, in.Alternatives...)
		for i, guess := range likeliest[:min(len(likeliest), maxButtons)] {
			if t, ok := wire.ParseType(string(guess.Type)); ok {
				elements = append(elements, slack.NewButtonBlockElement(fmt.Sprintf("%s_%d", chooseType, i), string(t), plain(t.Title())))
			}
		}
	}
	var options []*slack.OptionBlockObject
	for _, t := range wire.Types {
		options = append(options, slack.NewOptionBlockObject(string(t), plain(t.Title()), nil))
	}
	elements = append(elements, slack.NewOptionsSelectBlockElement(slack.OptTypeStatic, plain("Change the type"), chooseType, options...))
	return slack.NewActionBlock("", elements...)
}

// invisible is a zero-width space, which breaks up what Slack would act on.
const invisible = "\u200b"

var (
	entities = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")
	inURL    = strings.NewReplacer("&", "&amp;", "<", "%3C", ">", "%3E", "|", "%7C", " ", "%20", "`", "%60")

	// A longer word matches too, since cutting it short could leave one of these.
	broadcast = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?i)@(everyone|channel|here|group)`) })
)

// escape makes text safe in mrkdwn, in a code block too, and cuts it to limit
// characters as Slack counts them: after escaping, in UTF-16.
// It hides e-mail addresses and card numbers, since a channel may have guests.
func escape(s string, limit int) string {
	s = strings.ToValidUTF8(s[:min(len(s), 4*limit+4)], "\uFFFD")
	s = text.MaskPersonal(s)
	s = broadcast().ReplaceAllString(entities.Replace(s), "@"+invisible+"$1")
	for strings.Contains(s, "``") {
		s = strings.ReplaceAll(s, "``", "`"+invisible+"`")
	}
	length, cut := 0, 0
	for i, r := range s {
		if length < limit {
			cut = i
		}
		if length += utf16.RuneLen(r); length > limit {
			s = s[:cut]
			if amp := strings.LastIndexByte(s, '&'); amp > strings.LastIndexByte(s, ';') {
				s = s[:amp]
			}
			return s + "…"
		}
	}
	return s
}

// escapeLine is escape for a value that must not add lines.
func escapeLine(text string, limit int) string {
	return escape(strings.Join(strings.Fields(text), " "), limit)
}

const (
	maxURL   = 600
	maxLabel = 200
)

// link is a label that leads to address, or the label alone if that is no fit web address.
func link(address, label string) string {
	return markup{}.Link(escapeLine(label, maxLabel), address)
}
