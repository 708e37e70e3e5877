package scope

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"intake/internal/text"
)

// match is how a file's path agrees with an item's words.
type match struct {
	fromTitle, fromBody float32
	// word is the last one counted, so that one in both name and folder counts once.
	word             uint16
	inName, inFolder uint8
	// title counts the title's words in the path, and titled those in the name.
	title, titled uint8
	// rare is set when one of those is in few other paths.
	rare bool
}

// tally is the scratch space of one ranking.
type tally struct {
	of      []match
	touched []int32
}

type noun struct {
	word     string
	inTitle  bool
	mentions int
}

// nouns lists the query's words that some path has. A chat message has no title, so its opening serves.
func (r *Repo) nouns(q Query) []noun {
	const maxNouns, opening = 48, 200
	if q.Title == "" {
		q.Title, _, _ = strings.Cut(text.Clip(q.Text, opening), "\n")
		q.Text = q.Text[len(q.Title):]
	}
	var nouns []noun
	common := commonWords()
	for i, s := range []string{q.Title, q.Text} {
		for name := range names(s) {
			for part, rest := text.CutPart(name); part != "" || rest != ""; part, rest = text.CutPart(rest) {
				word := text.Stem(strings.ToLower(part))
				if len(word) < 2 || text.IsDigit(word[0]) || common[word] || r.inName[word] == nil && r.inFolder[word] == nil {
					continue
				}
				if at := slices.IndexFunc(nouns, func(n noun) bool { return n.word == word }); at >= 0 {
					nouns[at].mentions++
				} else if len(nouns) < maxNouns {
					nouns = append(nouns, noun{word, i == 0, 1})
				}
			}
		}
	}
	return nouns
}

// byNouns ranks a folder's files by the rarity of the words that their paths share with the item.
// When other files were named outright, it is strict and takes only those that the title spells out.
func (r *Repo) byNouns(q Query, folder span, strict bool) []int32 {
	const maxGuesses, nearBest = 3, 0.7
	t := r.tallies.Get().(*tally)
	defer r.tallies.Put(t)
	for i, n := range r.nouns(q) {
		r.count(t, n, uint16(i+1), folder)
	}
	type guess struct {
		id    int32
		score float32
	}
	var guesses []guess
	var best float32
	for _, id := range t.touched {
		m, f := t.of[id], r.files[id]
		t.of[id] = match{}
		if f.prior < priorOther || !m.isEnough(f, strict) {
			continue
		}
		covered := float32(m.inName) / float32(max(f.words, 1))
		// A long body shares words with every file, so it only adjusts what the title suggests.
		bodyBoost := min(m.fromBody, max(m.fromTitle/2, 1))
		if score := (m.fromTitle + bodyBoost) * (0.5 + 0.5*covered) * f.centrality; score >= nearBest*best {
			guesses, best = append(guesses, guess{id, score}), max(best, score)
		}
	}
	t.touched = t.touched[:0]
	guesses = slices.DeleteFunc(guesses, func(g guess) bool { return g.score < nearBest*best })
	slices.SortFunc(guesses, func(a, b guess) int { return cmp.Or(cmp.Compare(b.score, a.score), cmp.Compare(a.id, b.id)) })
	// Many files as good as the best are a guess, not a hint.
	if tooMany := 4 * maxGuesses; len(guesses) > tooMany && guesses[tooMany].score > 0.95*best {
		return nil
	}
	var ids []int32
	for _, g := range guesses[:min(len(guesses), maxGuesses)] {
		ids = append(ids, g.id)
	}
	return ids
}

// count adds a noun's weight to each of the folder's files that has it.
func (r *Repo) count(t *tally, n noun, number uint16, folder span) {
	const (
		folderShare, bodyShare = 0.7, 0.25
		fewNames, fewInFolder  = 4, 20
		// In a larger repository some file matches any body by chance.
		smallRepo = 300
	)
	names, folders := folder.of(r.inName[n.word]), folder.of(r.inFolder[n.word])
	files, all := max(len(names), len(folders)), int(folder.end-folder.first)
	// A word that most paths have is the project's name, or the named folder's.
	if files == 0 || files*2 > all && (files > fewInFolder || all < len(r.files) && len(folders) == all) {
		return
	}
	weight := float32(math.Log(1 + float64(all)/float64(files)))
	for i, ids := range [][]int32{names, folders} {
		for _, id := range ids {
			m, share := &t.of[id], float32(1)
			if m.word == 0 {
				if !n.inTitle && all > smallRepo {
					continue
				}
				t.touched = append(t.touched, id)
			}
			switch {
			case m.word == number:
				share = 1 - folderShare
			case i == 1:
				share = folderShare
				m.inFolder++
			default:
				m.inName++
			}
			if !n.inTitle {
				m.word, m.fromBody = number, m.fromBody+share*weight*bodyShare*float32(min(n.mentions, 3))
				continue
			}
			if m.word != number {
				m.title++
			}
			if i == 0 {
				m.titled++
			}
			m.word, m.fromTitle = number, m.fromTitle+share*weight
			m.rare = m.rare || len(names) <= fewNames && len(folders) <= fewInFolder
		}
	}
}

// of returns the sorted ids that lie in the span.
func (s span) of(ids []int32) []int32 {
	first, _ := slices.BinarySearch(ids, s.first)
	end, _ := slices.BinarySearch(ids, s.end)
	return ids[first:end]
}

// isEnough reports whether enough of a file's path is in the item to suggest it.
func (m match) isEnough(f file, strict bool) bool {
	whole := f.words > 0 && int(m.inName) == f.words
	if strict {
		return whole && m.titled == m.inName && f.prior == priorSource
	}
	if m.title == 0 {
		return whole && m.inName+m.inFolder >= 2 && f.prior == priorSource
	}
	if f.prior < priorSource {
		return whole && m.titled > 0
	}
	return whole && m.titled > 0 || m.title >= 2 || m.rare
}
