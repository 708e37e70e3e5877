package slack

import (
	"context"
	"strings"

	"intake/internal/wire"
)

// keepSummary keeps the one post about what was past the channel's budget.
func (d *delivery) keepSummary(ctx context.Context, a *wire.Action) error {
	w := d.written
	if w.Digest == wire.DeletedDigest {
		return wire.Skip("a person deleted Intake's message")
	}
	if w.Message == "" && !w.Trying.IsZero() {
		if err := d.adopt(ctx); err != nil {
			return err
		}
	}
	// It is about no item, so a reply or a reaction must not be taken for news of one.
	content := renderSummary(a.Overflow, mark{Version: markVersion, Key: d.mark.Key})
	var err error
	switch {
	case w.Message == "" && !a.Create:
		return nil
	case w.Message == "":
		err = d.post(ctx, content)
	case w.Digest != content.digest():
		err = d.update(ctx, content)
	}
	if err == nil {
		w.Digest = content.digest()
	}
	return err
}

func renderSummary(o *wire.Overflow, k mark) *content {
	c := &content{fallback: "[Intake] " + o.Headline("post"), mark: k}
	c.section("*" + o.Headline("post") + "*\n" + o.Explanation("post"))
	if len(o.Commonest) > 0 {
		lines := []string{"*" + o.Caption() + "*"}
		for _, item := range o.Commonest {
			lines = append(lines, "• "+link(item.URL, item.Title)+item.Facts(func(name string) string { return escapeLine(name, maxValue) }))
		}
		for _, section := range sections([]string{strings.Join(lines, "\n")}) {
			c.section(section)
		}
	}
	c.section(o.Pointer(func(name string) string { return markup{}.Code(name, maxValue) }))
	return c
}
