package code

import (
	"strings"
)

// spread passes scores on from the files that match to those that they lead to, since a fault often lies one call below the symptom.
func (s *search) spread() {
	const passages, tests = 10, 5
	for rank, p := range s.bestPassages(passages, func(id int32) float32 { return s.matches[id].all }) {
		s.spreadFrom(p.id, 1/float32(2+rank), usedByBest)
	}
	for _, p := range s.bestPassages(passages, func(id int32) float32 { return s.matches[id].named }) {
		s.spreadFrom(p.id, p.score, usedByNamed)
	}
	for i := range s.names {
		if name := &s.names[i]; name.marked && name.weight() >= 0.5 {
			holders := s.gather(s.list(inContent, wholeTerm(name.word)))
			for _, hit := range s.hits {
				s.of[hit.file][usesNamed] += name.weight() * saturate(float32(hit.code+hit.quoted), 2) / sqrt(float32(holders+1))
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
