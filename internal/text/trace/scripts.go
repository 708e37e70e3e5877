package trace

import (
	"strings"

	"intake/internal/text"
)

// erlangFrame reads "in function  cart:total/1 (src/cart.erl, line 14)".
func erlangFrame(s string) (Frame, bool) {
	if !text.HasAnyPrefix(s, "in function ", "in call from ") {
		return Frame{}, false
	}
	call, place, _ := strings.Cut(s, " (")
	file, number, _ := strings.Cut(place, ", line ")
	line, _, ok := cutNumber(number)
	// OTP's own modules are named without a folder.
	return Frame{Function: call[strings.LastIndexByte(call, ' ')+1:], File: file, Line: line, library: !strings.Contains(file, "/")}, ok
}

// haskellStack stands between an error's message and its frames.
const haskellStack = "CallStack (from HasCallStack):"

// haskellFrame reads "error, called at src/Cart.hs:14:9 in main:Cart".
func haskellFrame(s string) (Frame, bool) {
	_, place, _ := strings.Cut(s, ", called at ")
	at, _, ok := cutLocation(place)
	at.library = strings.HasPrefix(at.File, "libraries/")
	return at, ok && strings.HasSuffix(at.File, ".hs")
}

// juliaFrame reads "@ Main ~/shop/cart.jl:14", which stands under the call.
func juliaFrame(s string) (Frame, bool) {
	if !strings.HasPrefix(s, "@ ") {
		return Frame{}, false
	}
	at, ok := findLocation(s)
	at.library = text.HasAnyPrefix(s, "@ Base", "@ Core", "@ ./", `@ .\`) || text.ContainsAny(s, ".julia", "/stdlib/")
	return at, ok && strings.HasSuffix(at.File, ".jl")
}

// powerShellFrame reads "At C:\shop\cart.ps1:14 char:5".
func powerShellFrame(s string) (Frame, bool) {
	place, _, found := strings.Cut(s, " char:")
	if !found || !strings.HasPrefix(s, "At ") {
		return Frame{}, false
	}
	at, ok := splitLocation(strings.TrimPrefix(place, "At "))
	return at, ok && languageOf(at.File) != ""
}

// isUnderItsMessage reports whether the frame s follows a message that nothing marks as an error.
func isUnderItsMessage(s string) bool {
	_, isHaskell := haskellFrame(s)
	_, isPowerShell := powerShellFrame(s)
	return isHaskell || isPowerShell
}

// luaError reads the interpreter's "lua: cart.lua:14: why".
func luaError(s string) (headline, bool) {
	program, rest, _ := strings.Cut(s, ": ")
	if !strings.HasPrefix(baseName(program), "lua") {
		return headline{}, false
	}
	at, message, ok := cutLocation(rest)
	return headline{message: strings.TrimLeft(message, ": "), frames: []Frame{at}}, ok && strings.HasSuffix(at.File, ".lua")
}

// erlangError reads the shell's "** exception error: why".
func erlangError(s string) (headline, bool) {
	rest, ok := strings.CutPrefix(s, "** exception ")
	class, message, found := strings.Cut(rest, ": ")
	return headline{class: class, message: message}, ok && found && !strings.Contains(class, " ")
}
