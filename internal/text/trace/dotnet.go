package trace

import (
	"slices"
	"strings"

	"intake/internal/text"
)

// dotnetLeads are the words for "at" in the languages that .NET speaks.
var dotnetLeads = strings.Fields("bei à en em in w v в bij vid ved kohteessa konum: hely: σε 場所 在 於 于 위치: ב- عند")

// translatedFrame reads a frame of .NET on a system in another language, such as "bei Shop.Cart.Total()".
func translatedFrame(s string) (Frame, bool) {
	lead, call, _ := strings.Cut(strings.TrimPrefix(s, "a következő helyen"), " ")
	if lead != ":" && !slices.Contains(dotnetLeads, lead) {
		return Frame{}, false
	}
	at, ok := dotnetFrame(call)
	return at, ok && text.IsUpper(at.Function[0])
}

// dotnetFrame reads "Shop.Cart.Total(Int32 id) in C:\src\Cart.cs:line 12", where the file is optional.
func dotnetFrame(s string) (Frame, bool) {
	call, place, located := strings.Cut(s, " in ")
	if !located {
		call, place, located = cutTranslatedPlace(s)
	}
	open := strings.IndexByte(call, '(')
	if open < 1 || !text.HasAnySuffix(call, ")", "]") {
		return Frame{}, false
	}
	at := Frame{Function: strings.TrimSpace(call[:open])}
	if strings.Contains(at.Function, " ") || !strings.Contains(at.Function, ".") {
		return Frame{}, false
	}
	if !located {
		return at, call[open-1] != ' '
	}
	colon := strings.LastIndexByte(place, ':')
	if file := strings.TrimSuffix(place[:max(0, colon)], " içinde"); languageOf(file) != "" {
		at.File = file
		at.Line, _, _ = cutNumber(strings.TrimLeftFunc(place[colon:], func(r rune) bool { return r < '0' || r > '9' }))
	}
	return at, true
}

// cutTranslatedPlace splits a frame at the word for "in", whatever it is. Turkish has none before the path.
func cutTranslatedPlace(s string) (call, place string, ok bool) {
	end := strings.Index(s, ") ")
	if end < 0 || !text.ContainsAny(s[end:], ".cs:", ".vb:", ".fs:", ".cshtml:", ".razor:", " içinde:") {
		return s, "", false
	}
	place = s[end+len(") "):]
	if word, path, _ := strings.Cut(place, " "); !strings.ContainsAny(word, `/\.`) {
		place = path
	}
	return s[:end+1], place, true
}

// endsInnerException recognises "--- End of inner exception stack trace ---" and its translations.
func endsInnerException(s string) bool {
	return strings.HasPrefix(s, "--- ") && text.ContainsAny(s, "inner exception", " intern", "内部", "內部", "내부", "внутренн", "wewnętrzn", "vnitřní", "İç ")
}
