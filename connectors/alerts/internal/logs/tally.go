package logs

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"strings"

	"intake/internal/text"
	"intake/internal/text/trace"
)

// MaxErrors bounds the different errors of one request or read. Any more are counted together.
const MaxErrors = 5000

// Overflow is the fingerprint under which they are counted.
const Overflow = "overflow"

// maxDetails bounds the fields shown under a structured record's text.
const maxDetails = 2 << 10

// Error is the first of Count entries that are the same except for ids, times and numbers. Its text is masked.
type Error struct {
	Fingerprint string
	Project     string
	Title, Body string
	Labels      map[string]string
	Critical    bool
	Count       int
	// Offset is where the first of them begins.
	Offset int64
}

type tally struct {
	project func(labels map[string]string) string
	errors  []*Error
	byPrint map[string]*Error
	// byTemplate lets a repeat skip masking and trace parsing.
	byTemplate map[[sha256.Size]byte]*Error
	buffer     []byte
}

func (t *tally) add(e *entry) {
	if !e.isError() {
		return
	}
	if t.byPrint == nil {
		t.byPrint, t.byTemplate = map[string]*Error{}, map[[sha256.Size]byte]*Error{}
	}
	project, body := t.project(e.labels), e.text()
	_, below, _ := strings.Cut(body, "\n")
	t.buffer = append(append(t.buffer[:0], project...), 0)
	t.buffer = appendTemplate(appendTemplate(t.buffer, text.Clip(e.headline(), maxKeptLine)), below)
	t.buffer = append(t.buffer, statusField(e.details)...)
	template := sha256.Sum256(t.buffer)
	found := t.byTemplate[template]
	if found == nil {
		found = t.place(describe(e, project, body))
		if len(t.byTemplate) < 4*MaxErrors {
			t.byTemplate[template] = found
		}
	}
	found.Count++
}

func (t *tally) place(fresh *Error) *Error {
	if t.byPrint[fresh.Fingerprint] == nil && len(t.errors) >= MaxErrors {
		fresh.Fingerprint, fresh.Project, fresh.Labels = Overflow, "", nil
		fresh.Title = fmt.Sprintf("More than %d different errors were logged at once", MaxErrors)
		fresh.Body = "The rest are counted here. The first of them:\n\n" + fresh.Body
	}
	if t.byPrint[fresh.Fingerprint] == nil {
		t.byPrint[fresh.Fingerprint], t.errors = fresh, append(t.errors, fresh)
	}
	return t.byPrint[fresh.Fingerprint]
}

func (t *tally) take() []*Error {
	errors := t.errors
	t.errors, t.byPrint, t.byTemplate = nil, nil, nil
	return errors
}

func describe(e *entry, project, body string) *Error {
	body = text.Mask(body)
	headline := text.Mask(text.Clip(e.headline(), maxKeptLine))

	// The line above a trace tells of the request that met it; the trace is the error.
	identity := appendTemplate(nil, headline)
	if e.raised != "" {
		identity = appendTemplate(identity, text.Mask(text.Clip(e.raised, maxKeptLine)))
	}
	if e.hasFrames {
		if signal := trace.Find(body); signal != nil && len(signal.Frames) > 0 {
			if signal.Class != "" && e.raised != "" {
				identity = appendTemplate(nil, signal.Class+" "+cmp.Or(signal.Message, headline))
			}
			// Messages go by their template, as they do without a trace.
			identity = appendTemplate(identity, strings.Join(signal.Related, "\n"))
			signal.Message, signal.Related = "", nil
			identity = append(identity, signal.Fingerprint()...)
		}
	}
	if status := statusField(e.details); status != "" && !bytes.Contains(identity, []byte(" "+status+" ")) {
		identity = append(identity, "status "+status+" "...)
	}
	sum := sha256.Sum256(append([]byte(project+"\x00"), identity...))
	if e.details != "" {
		body += fieldsCaption + text.Clip(text.Mask(text.Clip(e.details, maxKeptLine)), maxDetails)
	}
	return &Error{
		Fingerprint: hex.EncodeToString(sum[:8]), Project: project, Title: strings.Clone(headline), Body: strings.Clone(body),
		Labels: e.labels, Critical: e.first.level == critical || e.fatal || e.isAndroidCrash(), Offset: e.offset,
	}
}
