package wire

import "time"

// MaxEarlier is the most replies that an Update brings along.
const MaxEarlier = 40

// Remark is a reply in an item's thread, as the issue that Intake opened for the item carries it.
type Remark struct {
	ID string    `json:"id"`
	At time.Time `json:"at"`
	// Text is empty for a reply that adds nothing any more. Its time still keeps a late, older copy out.
	Text string `json:"text,omitempty"`
	// ByAuthor is set if the item's author wrote it.
	ByAuthor bool `json:"by_author,omitempty"`
	Deleted  bool `json:"deleted,omitempty"`
}

// Closure is the news that an issue which Intake opened has been closed.
type Closure struct {
	Issue      Link       `json:"issue"`
	Resolution Resolution `json:"resolution,omitempty"`
}
