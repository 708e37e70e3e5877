package report

import (
	"math"
	"slices"

	"intake/internal/engine/linear"
	"intake/internal/wire"
)

// Context is the first model's scores of a text, from which the second model's inputs are made.
type Context struct {
	sample *Sample
	first  []Scores
	// block holds, for each unit, the mean score in its paragraph or list.
	block []Scores
	// best is the body's unit that scores highest for each label.
	best [NumLabels]int
	// announced has a bit for each label that a heading announces somewhere.
	announced uint32
	// topEcho is the most that any unit repeats of the title.
	topEcho float32
}

// Context prepares the second model's inputs from the first model's scores.
func (s *Sample) Context(first []Scores) *Context {
	c := &Context{sample: s, first: first, block: make([]Scores, len(first))}
	for start := 0; start < len(first); {
		sum, end := first[start], start+1
		for ; s.joins(end); end++ {
			for label, p := range first[end] {
				sum[label] += p
			}
		}
		for label := range sum {
			sum[label] /= float32(end - start)
		}
		for ; start < end; start++ {
			c.block[start] = sum
		}
	}
	for i := range first {
		c.topEcho = max(c.topEcho, s.echoes[i])
		c.announced |= 1 << s.Units[i].Announced
		for label, best := range c.best {
			if s.Units[best].Shape == Title || first[i][label] > first[best][label] {
				c.best[label] = i
			}
		}
	}
	return c
}

// joins reports whether unit i is in the same paragraph or list as the one before.
func (s *Sample) joins(i int) bool {
	if i <= 0 || i >= len(s.Units) {
		return false
	}
	unit, before := &s.Units[i], &s.Units[i-1]
	return unit.Block == before.Block || unit.Shape == Item && before.Shape == Item && unit.Numbered == before.Numbered
}

func (s Scores) top() Label { return Label(slices.Index(s[:], slices.Max(s[:]))) }

func bit(holds bool) uint32 {
	if holds {
		return 1
	}
	return 0
}

// Inputs collects the second model's features of unit i, and appends its dense inputs to dense.
func (c *Context) Inputs(i int, f *linear.Features, dense []float32) []float32 {
	s, own := c.sample, c.first[i]
	for _, p := range own {
		dense = append(dense, float32(math.Log(float64(p)+0.005))/4+0.6)
	}
	dense = append(dense, c.block[i][:]...)
	for _, side := range [...]struct {
		at     int
		joined bool
	}{{i - 1, s.joins(i)}, {i + 1, s.joins(i + 1)}} {
		var near, far Scores
		switch {
		case side.joined:
			near = c.first[side.at]
		case side.at >= 0 && side.at < len(c.first) && s.Units[side.at].Shape != Title:
			far = c.block[side.at]
		}
		dense = append(append(dense, near[:]...), far[:]...)
	}
	// A part that another paragraph gives better is less likely to be given here.
	for label, best := range c.best {
		dense = append(dense, max(0, c.block[best][label]-c.block[i][label]))
	}
	dense = append(dense, s.echoes[i], s.echoes[i]/max(c.topEcho, 0.3))
	f.Reset()
	c.addFlags(i, f)
	f.EndFlags(0.4)
	return dense
}

func (c *Context) addFlags(i int, f *linear.Features) {
	s := c.sample
	unit, form, guess := &s.Units[i], s.form(i), uint32(c.first[i].top())
	s.addShape(i, f)
	if s.Kind == wire.Bug || s.Kind == wire.Idea {
		flag(f, fieldKind, bit(s.Kind == wire.Bug))
		flag(f, fieldKind, bit(s.Kind == wire.Bug), guess)
	}
	flag(f, fieldTitle, guess, uint32(3*s.echoes[i]+0.5))
	flag(f, fieldGuess, guess, form)
	flag(f, fieldBefore, form, s.form(i-1), bit(s.joins(i)))
	flag(f, fieldAfter, form, s.form(i+1), bit(s.joins(i+1)))
	flag(f, fieldPlace, magnitude(i), magnitude(len(s.Units)))
	flag(f, fieldPlace, 100, bit(s.joins(i)), bit(s.joins(i+1)), guess)
	for label, best := range c.best {
		if best == i {
			flag(f, fieldBest, uint32(label))
		}
	}
	if unit.Announced == Other {
		for label := range uint32(NumLabels) {
			if label > 0 && c.announced&(1<<label) != 0 {
				flag(f, fieldCount, label)
			}
		}
		return
	}
	heading := uint32(unit.Announced)
	flag(f, fieldHeading, heading)
	flag(f, fieldHeading, heading, 1, uint32(min(unit.underHeading, 2)))
	flag(f, fieldHeading, heading, 2, form)
	flag(f, fieldHeading, heading, 3, guess)
}
