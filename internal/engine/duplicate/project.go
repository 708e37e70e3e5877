package duplicate

import "slices"

type projectKey struct{ source, name string }

// project is what the index knows of one repository, channel or service.
type project struct {
	projectKey
	// salt keeps its counts of terms apart from other projects'.
	salt uint32
	// moments holds its items' places in time, in order.
	moments []moment
	// lines counts the lines of its latest items, to tell its templates. seen counts those items.
	lines map[uint32]uint16
	seen  int
}

// moment is a place in time: seconds since 1970, and below them a count that orders the items of one second.
type moment int64

const countingBits = 24

func momentAt(seconds, count int64) moment {
	return moment(min(max(seconds, 0), 1<<38)<<countingBits | count&(1<<countingBits-1))
}

func (m moment) seconds() int64 { return int64(m >> countingBits) }

func newProject(key projectKey) *project {
	return &project{projectKey: key, salt: mix(hashOf(key.source), hashOf(key.name)) | 1, lines: map[uint32]uint16{}}
}

// before counts the items that came before m.
func (p *project) before(m moment) int {
	i, _ := slices.BinarySearch(p.moments, m)
	return i
}

func (p *project) latest() moment {
	if len(p.moments) == 0 {
		return 0
	}
	return p.moments[len(p.moments)-1]
}

func (p *project) insert(m moment) { p.moments = slices.Insert(p.moments, p.before(m), m) }

func (p *project) delete(m moment) {
	i := p.before(m)
	p.moments = slices.Delete(p.moments, i, i+1)
}

// A line is a template's once templateCount items have had it. Counts halve every templateSpan items, so about one item in twenty must.
const (
	templateCount = 6
	templateSpan  = 100
	countedLines  = 100
)

func (p *project) markTemplates(lines []line) {
	for i := range lines {
		lines[i].isTemplate = p.lines[lines[i].hash] >= templateCount
	}
}

func (p *project) countLines(lines []line) {
	lines = lines[:min(len(lines), countedLines)]
	for i, l := range lines {
		if l.hash != 0 && !slices.ContainsFunc(lines[:i], func(o line) bool { return o.hash == l.hash }) {
			p.lines[l.hash]++
		}
	}
	if p.seen++; p.seen%templateSpan != 0 {
		return
	}
	kept := map[uint32]uint16{}
	for hash, count := range p.lines {
		if count > 1 {
			kept[hash] = count / 2
		}
	}
	p.lines = kept
}
