package trace

import (
	"encoding/json"
	"slices"

	"intake/internal/text"
)

// trackerReport is what the SDKs of Bugsnag (Events) and Rollbar (Data) send.
type trackerReport struct {
	Events []struct {
		Exceptions []struct {
			ErrorClass, Message string
			Stacktrace          []struct {
				File, Method string
				LineNumber   int
			}
		}
	}
	Data struct {
		Body struct {
			Trace struct {
				Exception struct{ Class, Message string }
				// Frames has the outermost call first.
				Frames []struct {
					Filename, Method string
					Lineno           int
				}
			}
		}
	}
}

func parseTrackerReport(s string) *Signal {
	if !text.ContainsAny(s, `"errorClass"`, `"frames"`) {
		return nil
	}
	var sent trackerReport
	_ = json.Unmarshal([]byte(s), &sent) // a field of another type is left empty, and the rest is read
	rollbar := sent.Data.Body.Trace
	h := headline{class: firstLine(rollbar.Exception.Class), message: rollbar.Exception.Message}
	for _, f := range slices.Backward(rollbar.Frames) {
		h.frames = append(h.frames, Frame{Function: f.Method, File: f.Filename, Line: max(0, f.Lineno)})
	}
	if len(sent.Events) > 0 && len(sent.Events[0].Exceptions) > 0 {
		bugsnag := sent.Events[0].Exceptions[0]
		h = headline{class: firstLine(bugsnag.ErrorClass), message: bugsnag.Message}
		for _, f := range bugsnag.Stacktrace {
			h.frames = append(h.frames, Frame{Function: f.Method, File: f.File, Line: max(0, f.LineNumber)})
		}
	}
	if h.class == "" {
		return nil
	}
	h.frames = h.frames[:min(len(h.frames), maxFrames)]
	r := report{kind: stackReport, chain: []headline{h}}
	return r.signal()
}
