package comment

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"intake/internal/text"
	"intake/internal/text/trace"
	"intake/internal/wire"
)

const (
	maxFiles = 3
	// maxBody is as much of an item's text as an Action carries.
	maxBody = 32 << 10
	// shortTrace is the most frames that a reader takes in at a glance.
	shortTrace = 3
)

// Location is a place in the code that the item's own text points to, or that the ranker is sure of.
type Location struct {
	Path, Symbol string
	Line         int
	// Error is set for a trace's frame.
	Error string
	// Why is set for the ranker's, and URL if that has a permalink.
	Why, URL string `json:",omitempty"`
	// Guessed is set if only shared words point to the symbol.
	Guessed bool `json:",omitempty"`
	// Obvious is set if the text shows it so plainly that it is no reason to comment.
	Obvious bool
}

func locations(in *wire.Intake, s Setting) []Location {
	body := text.Clip(in.Body, maxBody)
	if ranked := sureLocations(in, in.Title+"\n"+body); s.Useful && len(ranked) > 0 {
		return ranked
	}
	if in.Type == wire.Bug || in.Type == wire.Signal {
		if frame, ok := firstOwnFrame(in, body); ok {
			return []Location{frame}
		}
	}
	// The ranker has weighed the files that the text names, and is not sure of them.
	if in.Type == wire.Question || s.Useful && len(in.Locations) > 0 {
		return nil
	}
	return namedFiles(in, in.Title+"\n"+body)
}

// sureLocations are the ranker's first ones, as far as it is sure, for an item that asks for a change to the code.
func sureLocations(in *wire.Intake, said string) (sure []Location) {
	if !slices.Contains([]wire.Type{wire.Bug, wire.Signal, wire.Performance, wire.Security, wire.Idea}, in.Type) {
		return nil
	}
	for _, l := range in.Locations {
		if !l.Sure || len(sure) == maxFiles {
			break
		}
		name := l.Symbol[strings.LastIndexByte(l.Symbol, '.')+1:]
		why := cmp.Or(l.Why, "it matches the text best")
		if defined, ok := strings.CutPrefix(why, "defines "); ok && name != "" && strings.HasSuffix(defined, name) {
			why = "the text names it"
		}
		// The symbol is a guess where the text gives only the file.
		isGiven := strings.Contains(said, l.Path) || namesAlone(said, path.Base(l.Path)) && !strings.Contains(said, name)
		sure = append(sure, Location{Path: l.Path, Symbol: l.Symbol, Line: l.Line, Why: why, URL: l.URL, Guessed: l.SymbolGuessed, Obvious: isGiven})
	}
	return sure
}

func firstOwnFrame(in *wire.Intake, body string) (Location, bool) {
	signal := trace.Find(body)
	// A failed import is nearly always about the reporter's installation.
	if signal == nil || signal.Class == "" || text.HasAnySuffix(signal.Class, "ImportError", "ModuleNotFoundError") {
		return Location{}, false
	}
	for _, frame := range signal.Frames {
		file := projectFile(in, frame)
		if file != "" && frame.Line > 0 && !mentions(frame.Function+" "+path.Base(file), phrases().Relays) {
			return Location{Path: file, Symbol: frame.Function, Line: frame.Line, Error: errorOf(signal), Obvious: len(signal.Frames) <= shortTrace}, true
		}
	}
	return Location{}, false
}

// errorOf is the error's class, with its message if that is short.
func errorOf(signal *trace.Signal) string {
	if signal.Message == "" || len(signal.Message) > maxName || strings.Contains(signal.Message, signal.Class) {
		return signal.Class
	}
	return signal.Class + ": " + signal.Message
}

// projectFile is a frame's file within the project, or "". In a public project, a frame
// outside any library is as often the reporter's own program, so it needs more evidence.
func projectFile(in *wire.Intake, frame trace.Frame) string {
	file := path.Clean(strings.ReplaceAll(frame.File, `\`, "/"))
	name := strings.ToLower(path.Base(in.Project))
	for _, folder := range []string{"site-packages/", "dist-packages/", "node_modules/"} {
		if _, installed, _ := strings.Cut(file, folder); strings.HasPrefix(installed, name+"/") {
			return installed
		}
	}
	if !frame.Own {
		return ""
	}
	for _, hint := range in.ScopeHints {
		// Without the repository's file list, a hint is the frame's path as it was pasted.
		if strings.Contains(hint, "/") && strings.HasSuffix(file, "/"+hint) && !strings.Contains(in.Body, " "+hint) {
			return hint
		}
	}
	if inCheckout := withinCheckout(file, name); inCheckout != "" || !in.Private {
		return inCheckout
	}
	return file
}

// withinCheckout is the part of a path below the project's folder. People name their
// own folders after a library too, so a plain name must be followed by a source folder.
func withinCheckout(file, project string) string {
	_, below, _ := strings.Cut("/"+file, "/"+project+"/")
	below = strings.TrimPrefix(below, project+"/")
	if first, _, _ := strings.Cut(below, "/"); strings.ContainsAny(project, ".-") || slices.Contains(phrases().SourceFolders, first) {
		return below
	}
	return ""
}

// namedFiles are the hints that the text names by less than their path, which only the repository's file list can have supplied.
func namedFiles(in *wire.Intake, said string) []Location {
	var files []Location
	for _, hint := range in.ScopeHints {
		name := path.Base(hint)
		sameName := func(other string) bool { return other != hint && path.Base(other) == name }
		completed := path.Ext(name) != "" && namesAlone(said, name) && !strings.Contains(said, hint)
		if completed && !slices.ContainsFunc(in.ScopeHints, sameName) && len(files) < maxFiles {
			files = append(files, Location{Path: hint})
		}
	}
	return files
}

// namesAlone reports whether a file's name stands in the text as a word, with no folder.
func namesAlone(said, name string) bool {
	for word := range strings.FieldsSeq(said) {
		if word, _, _ = strings.Cut(word, ":"); strings.Trim(word, "`'\"()[],.;*") == name {
			return true
		}
	}
	return false
}
