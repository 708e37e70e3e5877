// Package faults proves, with real processes, that Intake loses and repeats
// nothing under faults. Plain go test runs the short form; -long runs the long one.
//
// The seed fixes the traffic and the choice of faults, not the scheduling of
// processes. Tests wait for conditions, and never require that something is quick.
package faults

import (
	"flag"
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"testing"

	"intake/internal/testkit"
	"intake/internal/testkit/intaketest"
)

var (
	long = flag.Bool("long", false, "run ten times the rounds, with a new seed")
	seed = flag.Uint64("seed", 0, "the seed, to repeat a run")
)

func TestMain(m *testing.M) {
	// The tests mostly wait for timers in other processes, so more run at once than there are cores.
	parallel := "12"
	if testkit.Race {
		parallel = "6" // each process then takes several times the CPU and memory
	}
	_ = flag.Set("test.parallel", parallel)
	flag.Parse()
	if *seed == 0 {
		if *seed = 1; *long {
			*seed += rand.Uint64N(1 << 32)
		}
	}
	fmt.Printf("fault suite: -long=%v -seed=%d\n", *long, *seed)
	intaketest.Main(m)
}

// rounds is n in the short form.
func rounds(n int) int {
	if *long {
		return 10 * n
	}
	return n
}

// source gives each use in each test its own numbers, so that a test repeats when run alone.
func source(t *testing.T, use string) *rand.Rand {
	name := fnv.New64()
	name.Write([]byte(t.Name() + use))
	return rand.New(rand.NewPCG(*seed, name.Sum64()))
}

type settings = intaketest.Settings
