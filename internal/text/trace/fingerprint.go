package trace

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"strconv"
	"strings"

	"intake/internal/text"
)

// fingerprintFrames is how many calls tell one error from another.
const fingerprintFrames = 3

// Fingerprint is the same for every occurrence of an error, whatever its times, ids,
// numbers and addresses, and after a deploy that moves its lines. It is 16 hex digits.
func (s *Signal) Fingerprint() string {
	b := make([]byte, 0, 512)
	b = append(append(append(append(b, s.Class...), 0), s.Test...), 0)
	b = appendShape(b, s.Message)
	for _, related := range s.Related {
		b = appendShape(b, related)
	}
	n := 0
	for _, f := range s.Frames {
		if n == fingerprintFrames || !f.Own && s.File != "" {
			continue
		}
		n++
		file, function, bundled := unbundled(f)
		b = appendShape(appendShape(b, file), function)
		// With no function's name, only the line tells two panics in a file apart.
		if f.Function == "" && s.Class != "" && len(s.Frames) == 1 && !bundled {
			b = strconv.AppendInt(b, int64(f.Line), 10)
		}
	}
	sum := sha256.Sum256(b)
	return hex.EncodeToString(sum[:8])
}

// appendShape appends the words of s, with one # for each stretch that varies between occurrences.
func appendShape(b []byte, s string) []byte {
	for i := 0; i < len(s); {
		end := i
		for end < len(s) && (text.IsWordByte(s[end]) && s[end] != '_' || s[end] >= 0x80) {
			end++
		}
		if end == i {
			i++
			continue
		}
		n := cmp.Or(uuidLength(s[i:]), emailLength(s[i:]))
		prefixedID := i > 0 && s[i-1] == '_' && IsGeneratedID(s[i:end])
		if word := s[i:end]; n == 0 && !prefixedID && !varies(word, s[end:]) {
			b = append(append(b, word...), ' ')
		} else if len(b) == 0 || b[len(b)-1] != '#' {
			b = append(b, '#')
		}
		i = max(end, i+n)
	}
	return append(b, 0)
}

// varies reports whether word is a number, an id or part of a date.
func varies(word, after string) bool {
	isHex := strings.Trim(word, "0123456789abcdefABCDEF") == ""
	if !strings.ContainsAny(word, "0123456789") {
		return isHex && (len(word) >= 8 || strings.HasPrefix(after, "::")) ||
			len(word) == 3 && text.IsUpper(word[0]) && strings.Contains("MonTueWedThuFriSatSunJanFebMarAprMayJunJulAugSepOctNovDec", word)
	}
	switch strings.ToLower(word) {
	case "s3", "ec2", "k8s", "utf8", "utf16", "ipv4", "ipv6", "oauth2", "http2", "base64", "md5", "sha1", "sha256", "x509":
		return false
	}
	return true
}

func uuidLength(s string) int {
	const n = 36
	if len(s) < n || s[8] != '-' || s[13] != '-' || s[18] != '-' || s[23] != '-' || strings.Trim(s[:n], "0123456789abcdefABCDEF-") != "" {
		return 0
	}
	return n
}

func emailLength(s string) int {
	n, at := 0, false
	for ; n < min(len(s), 80) && (text.IsWordByte(s[n]) || strings.IndexByte(".+-@", s[n]) >= 0); n++ {
		at = at || s[n] == '@'
	}
	if !at {
		return 0
	}
	return n
}
