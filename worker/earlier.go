package worker

import (
	"cmp"
	"hash/maphash"
	"sync"
	"time"

	"intake/internal/engine/duplicate"
	"intake/internal/store"
	"intake/internal/wire"
)

// earlierItems is the index of duplicates and its two feeds. Revisions reach it at once, and the stored
// history a moment later and with more to tell, so neither may undo what the other has said.
type earlierItems struct {
	index *duplicate.Index
	seed  maphash.Seed
	// A shard is locked while an issue's text is read, so there are more than there are cores.
	shards [64]issueShard
}

type issueShard struct {
	sync.Mutex
	issues map[issueKey]issueState
}

type issueKey struct{ source, id string }

// issueState is what is known of a tracker's issue that a revision does not repeat.
type issueState struct {
	createdAt, updatedAt        time.Time
	resolution                  wire.Resolution
	private, sensitive, removed bool
}

func newEarlierItems(capacity int) *earlierItems {
	e := &earlierItems{index: duplicate.NewIndex(capacity), seed: maphash.MakeSeed()}
	for i := range e.shards {
		e.shards[i].issues = map[issueKey]issueState{}
	}
	return e
}

func (e *earlierItems) lock(key issueKey) *issueShard {
	shard := &e.shards[maphash.String(e.seed, key.id)%uint64(len(e.shards))]
	shard.Lock()
	return shard
}

// add indexes a revision, and returns its entry with what the history adds.
func (e *earlierItems) add(entry duplicate.Entry, updatedAt time.Time) duplicate.Entry {
	entry, _ = e.merge(entry, updatedAt, false)
	return entry
}

// merge indexes an item as of a time, unless a later state is known. An entry that is Lasting is an issue, and so is any later one with its id.
func (e *earlierItems) merge(entry duplicate.Entry, updatedAt time.Time, fromHistory bool) (_ duplicate.Entry, isNew bool) {
	key := issueKey{entry.Source, entry.ID}
	shard := e.lock(key)
	defer shard.Unlock()
	had, known := shard.issues[key]
	if !known && !entry.Lasting {
		e.index.Add(entry)
		return entry, false
	}
	entry.Lasting, entry.Sensitive, entry.CreatedAt = true, entry.Sensitive || had.sensitive, cmp.Or(entry.CreatedAt, had.createdAt)
	if entry.State == wire.Closed {
		entry.Resolution = cmp.Or(entry.Resolution, had.resolution)
	} else {
		entry.Resolution = ""
	}
	if !fromHistory && updatedAt.Equal(had.updatedAt) {
		// A repository's going private changes no issue's time, so only the history hears of it.
		entry.Private = entry.Private || had.private
	}
	outdated := updatedAt.Before(had.updatedAt) && !had.updatedAt.After(time.Now().Add(maxClockSkew))
	switch {
	case had.removed:
	case outdated:
		// A reply can show an issue to be sensitive, and its repository can go private, with no change to the issue's time.
		had.private, had.sensitive = had.private || fromHistory && entry.Private, entry.Sensitive
		shard.issues[key] = had
		e.index.Hide(entry.Source, entry.ID, had.private, had.sensitive)
	default:
		shard.issues[key] = issueState{createdAt: entry.CreatedAt, updatedAt: updatedAt, resolution: entry.Resolution, private: entry.Private, sensitive: entry.Sensitive}
		e.index.Add(entry)
	}
	return entry, !known
}

// addPast takes in an issue of the stored history, and reports whether no feed had brought it before.
func (e *earlierItems) addPast(issue *store.PastIssue) (isNew bool) {
	if issue.IsRemoved() {
		e.remove(issue.Source, issue.ID, true)
		return false
	}
	_, isNew = e.merge(duplicate.Entry{
		ID: issue.ID, Source: issue.Source, Project: issue.Project, URL: issue.URL, Title: issue.Title, Body: issue.Body,
		State: issue.State, Resolution: issue.Resolution, Private: issue.Private, Sensitive: issue.Sensitive,
		CreatedAt: issue.CreatedAt, Lasting: true,
	}, issue.UpdatedAt, true)
	return isNew
}

// remove forgets an item. An issue is remembered as gone, since an old copy may still come from the history.
func (e *earlierItems) remove(source, id string, isIssue bool) {
	key := issueKey{source, id}
	shard := e.lock(key)
	defer shard.Unlock()
	if isIssue {
		shard.issues[key] = issueState{removed: true}
	}
	e.index.Remove(source, id)
}
