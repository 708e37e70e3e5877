package report

import (
	"math/bits"
	"strings"
	"sync"

	"intake/internal/engine/linear"
	"intake/internal/text"
)

// cue is a class of words that play the same role in a report. It lets a rare word share the weights of common ones.
type cue uint8

// Stored models depend on this order, and on the words.
const (
	noCue cue = iota
	cueFailure
	cueNegation
	cueContrast
	cueDuty
	cueWish
	cuePraise
	cueChange
	cueCondition
	cueSelf
	cueAction
	cueActing
	cueShown
	cueFine
	cueGuess
	cueSequence
	cueCourtesy
	cueEvidence
	cueSystem
	cueRepeat
	numCues
)

var cueWords = [numCues]string{
	cueFailure: `error errors fail fails failed failing failure crash crashes crashed crashing exception exceptions npe panic panics segfault
		broken breaks broke wrong wrongly incorrect incorrectly invalid hang hangs hung freeze freezes frozen stuck blank empty missing lost
		loses ignored ignores disappear disappears disappeared corrupt corrupted garbled throws thrown raises unexpected unexpectedly twice
		duplicated leak leaks slow stops stopped truncated overlaps flickers inconsistent unresponsive rejected denied warning undefined
		failures faults fault abort aborts aborted deadlock timeout unreadable unusable invisible misaligned misplaced clipped overwritten
		complains refuses refused vanishes vanished messed weird strange odd bogus erroneously mistakenly silently glitch mismatch stale`,
	cueNegation:  `not no never nothing none cannot can't doesn't don't didn't isn't aren't wasn't won't couldn't unable neither t without`,
	cueContrast:  `but however instead although though yet still despite whereas unfortunately even only actually rather`,
	cueDuty:      `should shouldn't must ought expect expected expecting expects expectation supposed needs meant`,
	cueWish:      `would i'd it'd we'd wish propose suggest consider ideally want wanted prefer`,
	cuePraise:    `nice great good better useful helpful cool awesome handy convenient love like appreciated neat optimal`,
	cueChange:    `allow support provide implement expose introduce offer option ability able possible configurable feature improve extend`,
	cueCondition: `when whenever if after while once upon`,
	cueSelf:      `i we you i'm i've we've`,
	cueAction: `open click tap press select choose type enter run start launch create add insert go navigate install build compile call
		set enable disable save load import export upload download delete remove edit change switch drag drop scroll resize rotate copy
		paste close restart log login try use execute submit visit move put make write send check view browse hit apply rename
		pick toggle turn switch reload refresh reopen publish post share attach define configure update upgrade clone checkout hover focus
		highlight mark expand collapse search print wait repeat take give fill place sign connect invoke pass replace undo swipe`,
	cueActing: `opening clicking tapping pressing selecting choosing typing entering running starting launching creating adding inserting
		navigating installing building compiling calling setting enabling saving loading importing exporting uploading deleting removing
		editing changing switching dragging scrolling resizing rotating copying pasting closing trying using executing submitting moving
		opened clicked tapped pressed selected chose typed entered ran started launched created added installed tried used uploaded`,
	cueShown:    `get gets got getting see seeing saw shows shown showing appears appear displays displayed returns returned prints says gives results happens occurs noticed notice observe receive receives received becomes remains stays keeps causes produces reports outputs ends goes`,
	cueFine:     `fine works worked correctly properly ok successfully perfectly`,
	cueGuess:    `think guess maybe perhaps probably suspect believe might likely because cause caused due fix fixed patch workaround solution`,
	cueSequence: `then now again next first finally`,
	cueCourtesy: `thanks thank hi hello please regards help sorry`,
	cueEvidence: `attached attachment attachments screenshot screenshots below above following example sample snippet`,
	cueSystem:   `version versions windows linux ubuntu debian macos mac osx os android ios chrome firefox safari release commit master nightly x64 sdk`,
	cueRepeat:   `reproduce reproduced reproducible reproduction repro steps replicate`,
}

var cuesByHash = sync.OnceValue(func() *text.Table[cue] {
	cues := &text.Table[cue]{}
	for class, words := range cueWords {
		for word := range strings.FieldsSeq(words) {
			*cues.Put(uint64(text.AppendTokens(nil, word, 1)[0].Hash)) = cue(class)
		}
	}
	return cues
})

// cueSet is the cues in a unit, with some that span two words.
type cueSet uint32

const (
	// opensWithAction is "Click Save", and actsUnderCondition "when I click" or "after clicking".
	opensWithAction cueSet = 1 << (numCues + iota)
	actsUnderCondition
	actsInPerson
	// wouldPlease is "would be nice" or "I'd like", and opensWithChange "Allow" or "Please support".
	wouldPlease
	opensWithChange
	// doesUnderCondition is "if you" or "after retiring", with a verb that need not be a known action.
	doesUnderCondition
	numCueBits = uint32(numCues) + iota
)

func appendCues(classes []cue, tokens []text.Token) []cue {
	cues := cuesByHash()
	for _, token := range tokens {
		class := noCue
		if listed := cues.Get(uint64(token.Hash)); listed != nil {
			class = *listed
		}
		classes = append(classes, class)
	}
	return classes
}

func cuesOf(tokens []text.Token, classes []cue) (found cueSet) {
	var last, beforeLast cue
	for i, token := range tokens {
		class := classes[i]
		if class == cueDuty && i > 0 && tokens[i-1].Text == "as" {
			class = cueFine // "as expected" expects nothing
		}
		found |= 1 << class
		if class == cueAction || class == cueActing {
			switch {
			case i == 0 || last == cueSequence:
				found |= opensWithAction
			case last == cueCondition || beforeLast == cueCondition:
				found |= actsUnderCondition
			case last == cueSelf || beforeLast == cueSelf:
				found |= actsInPerson
			}
		}
		if last == cueCondition && (class == cueSelf || isGerund(token.Text)) {
			found |= doesUnderCondition
		}
		if class == cueChange && (i == 0 || last == cueCourtesy) {
			found |= opensWithChange
		}
		if class == cuePraise && found&(1<<cueWish) != 0 {
			found |= wouldPlease
		}
		last, beforeLast = class, last
	}
	return found &^ (1 << noCue)
}

func isGerund(word string) bool {
	return len(word) > len("ring") && strings.HasSuffix(word, "ing") && !strings.HasSuffix(word, "thing")
}

func (c cueSet) addTo(f *linear.Features) {
	for ; c != 0; c &= c - 1 {
		flag(f, fieldCue, uint32(bits.TrailingZeros32(uint32(c))))
	}
}
