package report

import (
	_ "embed"
	"fmt"
	"math"
	"slices"
	"strings"
	"sync"

	"intake/internal/engine/linear"
	"intake/internal/text"
	"intake/internal/wire"
)

// Role is what a sentence can do in an acceptance criterion, where it is read with the title and nothing else.
type Role uint8

// The roles. Stored models depend on their order.
const (
	NoRole   Role = iota
	Wanted        // it states the outcome that the author wants
	Fault         // it states the fault or the lack that must stop
	NumRoles = iota
)

// The version covers the meaning of the features, which include the report model's scores.
const (
	rolesKind    = "Intake roles model"
	rolesVersion = 1
)

//go:embed roles.model
var rolesFile []byte

var builtinRoles = sync.OnceValue(func() *linear.Linear {
	roles, err := openRoles(rolesFile)
	if err != nil {
		panic("the built-in model of roles: " + err.Error())
	}
	return roles
})

// RolesFile is the file of a model of roles.
func RolesFile(roles *linear.Linear) []byte {
	return linear.Seal(rolesKind, rolesVersion, roles.Bytes())
}

func openRoles(data []byte) (*linear.Linear, error) {
	stored, err := linear.Unseal(rolesKind, rolesVersion, data)
	if err != nil {
		return nil, err
	}
	if len(stored) != 1 {
		return nil, fmt.Errorf("the file has %d parts, not 1", len(stored))
	}
	return linear.Load(stored[0])
}

// mostCast bounds the work: a text says early what it wants.
const mostCast = 150

// Cast scores the roles of the units, which must have their labels.
func (s *Sample) Cast(roles *linear.Linear) {
	f := scratch.Get().(*linear.Features)
	defer scratch.Put(f)
	dense := make([]float32, 0, 64)
	for i := range min(len(s.Units), mostCast) {
		if s.mayHaveRole(i) {
			scores := probabilities(roles, f, s.RoleInputs(i, f, dense))
			copy(s.Units[i].Roles[:], scores[:])
		}
	}
}

// mayHaveRole leaves out the kinds of unit of which no example is labelled.
func (s *Sample) mayHaveRole(i int) bool {
	unit := &s.Units[i]
	isPlainStep := unit.Shape == Item && unit.Scores[Step] > 0.85 && unit.Scores[Observed] < 0.15
	isProse := unit.Shape != Code && !unit.Quoted && !unit.Ticked && len(s.tokens[i]) > 1
	return unit.Shape == Title || isProse && !isPlainStep && unit.Scores[Version] < 0.6
}

// RoleInputs collects the features that show the role of unit i, and appends its dense inputs to dense.
func (s *Sample) RoleInputs(i int, f *linear.Features, dense []float32) []float32 {
	s.Words(i, f)
	s.addSkeleton(i, f)
	f.EndGroup(0.6)
	s.addSetting(i, f)
	f.EndFlags(0.25)

	unit := &s.Units[i]
	asks, complains := unit.Scores[Expected]+unit.Scores[Request], unit.Scores[Observed]+unit.Scores[Motivation]
	// A heading can mislead, so the scores of the words alone count too.
	for _, scores := range [...]*Scores{&unit.Scores, &s.first[i]} {
		for _, p := range scores {
			dense = append(dense, p/2, float32(math.Log(float64(p)+0.01))/10)
		}
	}
	for _, at := range [...]int{i - 1, i + 1} {
		var beside Scores
		if at >= 0 && at < len(s.Units) {
			beside = s.Units[at].Scores
		}
		dense = append(dense, beside[Observed]/4, (beside[Expected]+beside[Request])/4, beside[Step]/4, beside[Motivation]/4)
	}
	troubled, asked := float32(bit(s.cues[i]&trouble != 0)), float32(bit(s.cues[i]&asking != 0))
	echo := float32(math.Sqrt(float64(s.echoes[i])))
	if !s.hasTitle() {
		echo = 0.5
	}
	return append(dense, echo, echo*asks, echo*complains, echo*troubled, echo*asked, asks*asked/2, complains*troubled/2, 0.5/float32(1+i))
}

// addSkeleton adds the words of grammar near each end of a sentence, where a "this" or a "below" shows that it leans on something else.
func (s *Sample) addSkeleton(i int, f *linear.Features) {
	tokens := s.tokens[i]
	for at, token := range tokens[:min(len(tokens), 5)] {
		flag(f, fieldOpening, 1, uint32(at/2), token.Hash)
	}
	for _, token := range tokens[max(len(tokens)-3, 0):] {
		flag(f, fieldEnding, 1, token.Hash)
	}
}

// addSetting adds where a unit stands, and whether it is finished without its neighbours.
func (s *Sample) addSetting(i int, f *linear.Features) {
	unit := &s.Units[i]
	isTitle, kind := bit(unit.Shape == Title), bit(s.Kind == wire.Bug)+2*bit(s.Kind == wire.Idea)
	flag(f, fieldKind, kind, isTitle)
	flag(f, fieldKind, kind, isTitle, uint32(unit.Label))
	if unit.Shape == Title {
		return
	}
	opensSection := i == 0 || s.Units[i-1].Shape == Title || s.Units[i-1].Heading != unit.Heading
	heading := uint32(unit.Announced)
	if s.Kind == wire.Idea && unit.Announced == Observed {
		heading = uint32(Other) // "Describe the problem" is where such a form has its author ask.
	}
	var ending uint32
	if last := unit.Text[len(unit.Text)-1]; strings.IndexByte(".:?!", last) >= 0 {
		ending = uint32(last)
	}
	flag(f, fieldHeading, heading, bit(opensSection))
	flag(f, fieldHeading, 100, bit(opensSection), bit(s.joins(i)))
	flag(f, fieldHeading, 101, heading, bit(opensSection), bit(len(s.tokens[i]) < 10))
	flag(f, fieldPlace, magnitude(i))
	flag(f, fieldCount, magnitude(len(s.Units)))
	flag(f, fieldEnding, 2, ending)
	flag(f, fieldAfter, bit(ending == '.'), s.form(i+1))
	flag(f, fieldBefore, s.form(i), s.form(i-1), bit(s.traits[i]&startsLower != 0))
	flag(f, fieldTitle, bit(s.hasTitle()), bit(s.echoes[i] > 0))
	flag(f, fieldGuess, uint32(unit.Label), bit(s.cues[i]&trouble != 0), bit(s.cues[i]&asking != 0), bit(s.cues[i]&(1<<cueFine) != 0))
	flag(f, fieldGuess, 100, heading, bit(s.cues[i]&trouble != 0), bit(s.cues[i]&(1<<cueSelf) != 0))
	for n, holds := range [...]bool{
		s.leansBack(i), s.pointsAway(i, 0, 4), s.pointsAway(i, 4, proseTokens), s.cues[i]&(trouble|asking) == 0,
		text.ContainsAny(unit.Text, "`", "{{"), s.cues[i]&(1<<cueEvidence) != 0,
		s.cues[i]&s.cues[0]&(1<<cueFailure) != 0, s.cues[i]&s.cues[0]&(1<<cueNegation) != 0,
	} {
		if holds {
			flag(f, fieldBest, uint32(n))
		}
	}
}

// pointers are the hashes of words whose meaning is elsewhere on the page.
var pointers = func() (hashes []uint32) {
	for _, token := range text.AppendTokens(nil, "this these those here above below following issue problem bug same them they", proseTokens) {
		hashes = append(hashes, token.Hash)
	}
	return hashes
}()

// pointsAway reports whether a stretch of unit i has one of the pointers. A hash ignores an apostrophe, which they must lack.
func (s *Sample) pointsAway(i, from, to int) bool {
	tokens := s.tokens[i]
	return slices.ContainsFunc(tokens[min(from, len(tokens)):min(to, len(tokens))], func(token text.Token) bool {
		return slices.Contains(pointers, token.Hash) && !strings.ContainsAny(token.Text, "'’")
	})
}
