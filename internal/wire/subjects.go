package wire

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"net/url"
	"strings"
)

// The prefixes of the public subjects, and the request subject.
const (
	InPrefix        = "intake.in."
	SubmitPrefix    = "intake.submit."
	RoutedPrefix    = "intake.routed."
	ToPrefix        = "intake.to."
	DeadPrefix      = "intake.dead."
	ClassifySubject = "intake.classify"
)

// maxToken bounds a subject token: a subject near 4,096 bytes closes the connection.
const maxToken = 128

// InSubject carries a source's Events.
func InSubject(source string) string { return InPrefix + Token(source) }

// RoutedSubject carries the Intakes of one type, source and project.
func RoutedSubject(t Type, source, project string) string {
	return RoutedPrefix + string(t) + "." + Token(source) + "." + Token(project)
}

// ToSubject carries what a named route matched.
func ToSubject(route string) string { return ToPrefix + Token(route) }

// Token makes any name one subject token. Bytes that NATS reserves are
// percent-encoded, an overlong name is hashed, and no name is "_".
func Token(name string) string {
	switch name {
	case "":
		return "_"
	case "_":
		return "%5F"
	}
	var token strings.Builder
	for _, r := range strings.ToValidUTF8(name, "\uFFFD") {
		if r <= ' ' || r == 0x7f || strings.ContainsRune(".*>%", r) {
			fmt.Fprintf(&token, "%%%02X", r)
		} else {
			token.WriteRune(r)
		}
	}
	if token.Len() > maxToken {
		return "sha256-" + Hash(name)
	}
	return token.String()
}

// Hash names its parts in 32 characters that are safe in any subject or key.
func Hash(parts ...string) string {
	sum := sha256.Sum256([]byte(strings.Join(parts, "\x00")))
	return hex.EncodeToString(sum[:16])
}

// Untoken gives back the name that Token encoded, or the token itself if it is not such a one.
func Untoken(token string) string {
	if name, err := url.PathUnescape(token); err == nil && Token(name) == token {
		return name
	}
	return token
}
