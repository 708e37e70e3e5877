package trace

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"
)

// errorEvent is an error tracker's event, as an SDK sends it, the API returns it or a webhook wraps it.
type errorEvent struct {
	Platform string
	// Exception is a list, or an object with the list in "values".
	Exception json.RawMessage
	Entries   []struct {
		Type string
		Data struct{ Values []eventException }
	}
}

type eventException struct {
	Type, Value string
	Stacktrace  struct {
		// Frames has the outermost call first.
		Frames []struct {
			Filename, Function string
			AbsPath            string `json:"abs_path"`
			Lineno             int
			InApp              *bool `json:"in_app"`
			InAppOfAPI         *bool `json:"inApp"`
		}
	}
}

// parseErrorEvent reads JSON that holds a chain of exceptions with their frames as objects.
func parseErrorEvent(s string) *Signal {
	if !strings.Contains(s, `"exception"`) {
		return nil
	}
	var whole struct {
		errorEvent
		Event errorEvent
		Data  struct{ Event, Error errorEvent }
	}
	_ = json.Unmarshal([]byte(s), &whole) // a field of another type is left empty, and the rest is read
	for _, event := range []errorEvent{whole.errorEvent, whole.Event, whole.Data.Event, whole.Data.Error} {
		r := report{kind: stackReport}
		if event.Platform == "python" {
			r.kind = pythonReport
		}
		for _, exception := range slices.Backward(event.exceptions()) {
			if exception.Type != "" && (exception.Value != "" || exception.Stacktrace.Frames != nil) && len(r.chain) < maxChain {
				r.chain = append(r.chain, exception.headline())
			}
		}
		if len(r.chain) > 0 {
			return r.signal()
		}
	}
	return nil
}

// exceptions lists the cause first.
func (e errorEvent) exceptions() []eventException {
	for _, entry := range e.Entries {
		if entry.Type == "exception" {
			return entry.Data.Values
		}
	}
	var exception struct{ Values []eventException }
	if json.Unmarshal(e.Exception, &exception) != nil && exception.Values == nil {
		_ = json.Unmarshal(e.Exception, &exception.Values) // anything but a list holds none
	}
	return exception.Values
}

func (e eventException) headline() headline {
	h := headline{class: firstLine(e.Type), message: e.Value}
	frames := e.Stacktrace.Frames
	for _, f := range slices.Backward(frames[max(0, len(frames)-maxFrames):]) {
		inApp := cmp.Or(f.InApp, f.InAppOfAPI)
		h.frames = append(h.frames, Frame{Function: f.Function, File: cmp.Or(f.Filename, f.AbsPath), Line: max(0, f.Lineno), library: inApp != nil && !*inApp})
	}
	if !slices.ContainsFunc(h.frames, func(f Frame) bool { return !f.library }) { // the SDK was not told which code is the application's
		for i := range h.frames {
			h.frames[i].library = false
		}
	}
	return h
}
