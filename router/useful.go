package router

import (
	"intake/internal/engine/comment"
	"intake/internal/wire"
)

// IsUseful reports whether a first comment or reply would give its reader something to use.
func IsUseful(in *wire.Intake, inChat bool) bool {
	setting := comment.Setting{Public: !in.Private && !inChat, Useful: true, Asks: in.Asks()}
	content := comment.Of(in, setting)
	switch {
	case inChat && content.Emergency:
		return true
	case in.Type == wire.Chatter:
		return false
	case in.Type == wire.Question:
		return len(content.Duplicates) > 0 || content.Answer != nil
	}
	return content.HasNews()
}
