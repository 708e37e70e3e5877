package alerts

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"time"

	"intake/internal/text"
	"intake/internal/wire"
)

const (
	maxTitle  = 200
	maxLabels = 64
	maxLabel  = 256

	// tick sets one notice after another of the same instant, since a tie would go to the later arrival.
	tick = time.Millisecond
)

func decode(body []byte, into any) error {
	body, err := io.ReadAll(text.Reader(bytes.NewReader(body)))
	if err == nil {
		err = json.Unmarshal(body, into)
	}
	if err != nil {
		return fmt.Errorf("malformed JSON: %w", err)
	}
	return nil
}

// title makes one short line. It masks first, because half a credential is no longer recognised.
func title(s string) string {
	line, _, _ := strings.Cut(strings.TrimSpace(s), "\n")
	line = strings.TrimSpace(text.Mask(line))
	if len(line) > maxTitle {
		return text.Clip(line, maxTitle) + "…"
	}
	return line
}

// labelList writes labels as name=value, in order.
func labelList(labels map[string]string) []string {
	var list []string
	for _, name := range slices.Sorted(maps.Keys(labels)) {
		if labels[name] != "" && len(list) < maxLabels {
			list = append(list, text.Clip(text.Mask(name+"="+labels[name]), maxLabel))
		}
	}
	return list
}

// paragraphs joins the parts that are not empty.
func paragraphs(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "\n\n")
}

// captioned is "caption: value", or nothing without a value.
func captioned(caption, value string) string {
	if value == "" {
		return ""
	}
	return caption + ": " + value
}

// project is the one that the sender was given, or else the one that labels name.
func (c *Connector) project(given string, labels map[string]string) string {
	for _, name := range c.cfg.ProjectLabels {
		given = cmp.Or(given, labels[name])
	}
	return text.Clip(cmp.Or(c.cfg.Projects[given], given), maxLabel)
}

// known is the last revision of an item, or nil. It serves only to keep a text
// steady, so a store that is slow to answer counts as not knowing.
func (c *Connector) known(ctx context.Context, id string) *wire.Intake {
	ctx, cancel := context.WithTimeout(ctx, 300*time.Millisecond)
	defer cancel()
	item, err := c.deps.State.Item(ctx, connectorName, id)
	if err != nil || item == nil || item.Intake.Title == "" {
		return nil
	}
	return &item.Intake
}
