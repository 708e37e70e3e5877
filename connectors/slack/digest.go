package slack

import (
	"context"

	"intake/internal/engine/digest"
	"intake/internal/wire"
)

// postDigest posts a scheduled digest, which is never edited.
func (d *delivery) postDigest(ctx context.Context, a *wire.Action) error {
	w := d.written
	if w.Message == "" && !w.Trying.IsZero() {
		if err := d.adopt(ctx); err != nil {
			return err
		}
	}
	if w.Message != "" {
		return nil
	}
	// It is about no item, so a reply or a reaction must not be taken for news of one.
	return d.post(ctx, renderDigest(a.Digest.Made, mark{Version: markVersion, Key: d.mark.Key}))
}

func renderDigest(made *wire.Digest, k mark) *content {
	c := &content{fallback: "[Intake] " + digest.Headline(made), mark: k}
	// Slack folds a long section, so each part has its own.
	for _, paragraph := range digest.Paragraphs(made, markup{}) {
		for _, section := range sections([]string{paragraph}) {
			c.section(section)
		}
	}
	return c
}
