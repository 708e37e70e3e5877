package draft

import (
	"cmp"
	"strconv"
	"strings"
	"unicode"

	"github.com/charmbracelet/x/ansi"

	"intake/internal/text/trace"
)

const mostFrames = 16

func (it *item) signal() {
	sig := new(*cmp.Or(it.findTrace(), &trace.Signal{})) // a copy, to fill in
	if sig.Class == "" && sig.Test == "" && sig.Message == "" {
		sig.Message = it.errorLine()
	}
	if len(sig.Frames) == 0 {
		it.addMentioned(sig)
	}
	class, file, test := tidy(sig.Class), tidy(sig.File), tidy(sig.Test)
	message := tidy(it.completed(sig.Message))
	d := &it.out.Details
	d.Class, d.Message, d.File, d.Line, d.Test = orUnknown(class), orUnknown(message), orUnknown(file), sig.Line, orUnknown(test)

	place, failure := placeOf(sig), class
	// A remark that names the class is no message of the error's own.
	if message != "" && (class == "" || !strings.Contains(message, class)) {
		failure = strings.TrimSpace(class + " “" + clip(message, phraseBytes) + "”")
	}
	slots := []string{"test", test, "place", place, "failure", failure}
	if test != "" {
		if strings.Contains(test, " ") {
			slots[1] = "“" + test + "”"
		}
		it.accept(it.say("signal-test", slots...))
	}
	// With no place, an error is worth a criterion only if the title does not already tell it.
	switch {
	case failure != "" && place != "":
		it.accept(it.say("signal-place", slots...))
	case place != "":
		it.accept(it.say("signal-site", slots...))
	case !strings.Contains(it.Doc.Title, class) || !strings.Contains(tidy(it.Doc.Title), message):
		it.accept(it.say("signal-failure", slots...))
	}
}

// placeOf is a signal's file with its line, or "".
func placeOf(sig *trace.Signal) string {
	file := portable(tidy(sig.File))
	if file != "" && sig.Line > 0 {
		return file + ":" + strconv.Itoa(sig.Line)
	}
	return file
}

// completed adds to a message that ends in a colon the line that it introduces.
func (it *item) completed(message string) string {
	if message = strings.TrimSpace(message); !strings.HasSuffix(message, ":") {
		return message
	}
	_, after, _ := strings.Cut(it.Doc.Body, message+"\n")
	next, _, _ := strings.Cut(strings.TrimSpace(after), "\n")
	if strings.HasPrefix(next, "at ") || strings.HasPrefix(next, "```") || !strings.ContainsFunc(next, unicode.IsLetter) {
		return message
	}
	return message + " " + trace.Unstamped(next)
}

// addMentioned fills in what the author tells of an error that was not pasted whole.
func (it *item) addMentioned(sig *trace.Signal) {
	told := trace.Mentioned(it.Doc.Title + "\n" + ansi.Strip(clip(it.Doc.Body, longestLine)))
	sig.Class, sig.Test = cmp.Or(sig.Class, told.Class), cmp.Or(sig.Test, told.Test)
	sig.File, sig.Line = told.File, told.Line
	it.paths = appendNew(it.paths, tidy(sig.File), mostHints)
}

// errorLine stands in for a message where no trace is found: an alert's title, or the first line that tells of an error.
func (it *item) errorLine() string {
	if it.Doc.Title != "" {
		return it.Doc.Title
	}
	body := strings.TrimSpace(it.Doc.Body)
	first, _, several := strings.Cut(body, "\n")
	for line := range strings.Lines(body[:min(len(body), 4*longestLine)]) {
		if it.phrase(strings.TrimSpace(line)).has(errorWords) {
			return trace.Unstamped(line)
		}
	}
	// A linter's first line starts with the file that it complains of.
	if !several || it.phrase(first).starts(aFile) {
		return trace.Unstamped(first)
	}
	return ""
}

// findTrace reads the item's trace, if it has one, and points the scope hints at the user's own frames.
func (it *item) findTrace() *trace.Signal {
	sig := trace.InBody(it.Doc)
	if (sig == nil || sig.Class == "" && sig.Test == "") && it.Doc.Title != "" {
		sig = trace.Find(it.Doc.Title + "\n" + it.Doc.Body)
	}
	if sig == nil {
		return nil
	}
	it.paths = appendNew(it.paths, tidy(sig.File), mostHints)
	for _, f := range sig.Frames {
		if f.Own && len(it.frames) < mostFrames {
			it.frames = append(it.frames, f)
			it.paths = appendNew(it.paths, tidy(f.File), 3)
		}
	}
	return sig
}

// tidy makes one bounded line of a trace's value.
func tidy(s string) string {
	return strings.Join(strings.Fields(clip(s, 2*clauseBytes)), " ")
}
