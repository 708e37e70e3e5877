package draft

// A guess that is right on a short, plain report is often wrong on a long one,
// whose words are mostly about something else. These tests say when to guess;
// where they fail, a draft quotes the author or leaves the field unknown.

var (
	awaiting    = named("awaiting")
	smallTalk   = named("small-talk")
	questioning = named("question-opening")
	wavering    = named("wavering")
)

// isBrief reports whether an item is so short that all of it is about one thing.
func (it *item) isBrief() bool {
	const mostSentences, mostWords = 5, 60
	sentences, words := 0, 0
	for _, s := range it.said {
		if words += s.len(); s.role != steps {
			sentences++
		}
	}
	return len(it.code) == 0 && sentences <= mostSentences && words <= mostWords
}

// dangles spots "you should see", whose end is a picture or a block of code.
func dangles(s span) bool {
	return s.ok() && s.toks[s.to-1].after < stop && !s.toks[s.to-1].aside && s.last().is(awaiting) && s.last().whole()
}

// chats reports whether s speaks to the reader or of its author, and not of the product.
func chats(s span) bool {
	return s.asks() || s.starts(questioning) || s.has(smallTalk) && !s.before(s.find(smallTalk)).has(symptoms)
}
