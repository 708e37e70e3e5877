package code

import (
	"strings"
)

// spreadingPassages is how many of those that match best, and of those that are named, pass their scores on.
const spreadingPassages = 10

// bestMatching looks only in the files whose best passages are best. It must be called before the features are scaled.
func (s *search) bestMatching() []scored {
	best := s.passagePodium(spreadingPassages)
	for _, f := range s.bestFiles(spreadingPassages, func(id int32) float32 { return s.of[id][passageAll] }) {
		for id := s.files[f.id].first; id < s.files[f.id].end; id++ {
			best.offer(id, s.matches.all[id])
		}
	}
	return best.top
}

func (s *search) bestNamed() []scored {
	best := s.passagePodium(spreadingPassages)
	for id, named := range s.matches.named {
		best.offer(id, named)
	}
	return best.top
}

// spread passes scores on from the files that match to those that they lead to, since a fault often lies one call below the symptom.
func (s *search) spread(matching []scored) {
	const tests = 5
	for rank, p := range matching {
		s.spreadFrom(p.id, 1/float32(2+rank), usedByBest)
	}
	for _, p := range s.bestNamed() {
		s.spreadFrom(p.id, p.score, usedByNamed)
	}
	for i := range s.names {
		if name := &s.names[i]; name.marked && name.weight() >= 0.5 {
			holders := s.impactsOf(inContent, name.term, s.list(inContent, name.term)).ranked
			for _, holder := range holders {
				s.of[holder.file][usesNamed] += name.weight() * holder.uses / sqrt(float32(len(holders)+1))
			}
		}
	}
	for rank, t := range s.bestApart(test, tests) {
		s.spreadFrom(s.files[t.id].first, 1/float32(2+rank), usedByTests)
		module := s.files[t.id].module
		for _, id := range s.byModule[tested(module[len(module)-1])] {
			s.of[id][testNamesake] += 1 / float32(2+rank)
		}
	}
}

func (s *search) spreadFrom(passage int32, weight float32, to feature) {
	for _, used := range s.usedBy(passage) {
		s.of[s.passages[used.passage].file][to] += weight * used.weight
	}
}

// bestApart ranks the tests or the docs among themselves.
func (s *search) bestApart(k kind, n int) []scored {
	return s.bestFiles(n, func(id int32) float32 {
		if s.files[id].kind != k {
			return 0
		}
		of := &s.of[id]
		return of[contentAll] + of[contentTitle]/2 + of[nameTitle]/4
	})
}

// tested is the name of the file that a test's file is named after.
func tested(name string) string {
	for _, ending := range testEndings {
		name = strings.TrimSuffix(name, ending)
	}
	return strings.TrimPrefix(name, "test_")
}
