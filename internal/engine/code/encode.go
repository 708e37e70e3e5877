package code

import (
	"encoding/binary"
	"errors"
	"math"
	"slices"

	"intake/internal/engine/linear"
)

// Version covers an encoded Index's layout, and how files are read into it.
const Version = 2

const indexKind = "Intake code index"

var errMalformed = errors.New("the code index is malformed")

// Bytes encodes the Index for Open.
func (x *Index) Bytes() []byte {
	var w writer
	w.numbers(int32(len(x.files)))
	for _, f := range x.files {
		w.text(f.path)
		w.numbers(int32(f.kind), f.commentLength)
	}
	w.numbers(int32(len(x.symbols)))
	for _, s := range x.symbols {
		w.text(s.name)
		w.text(s.owner)
		w.numbers(s.line, int32(s.role))
	}
	w.numbers(int32(len(x.passages)))
	for _, p := range x.passages {
		w.numbers(p.file, p.symbol+1, p.line, p.length)
	}
	return linear.Seal(indexKind, Version, w, x.termRows, x.postings)
}

// Open reads what Bytes wrote. It refuses another version, and damaged data, which it does not keep.
func Open(data []byte) (*Index, error) {
	parts, err := linear.Unseal(indexKind, Version, data)
	if err != nil {
		return nil, err
	}
	if len(parts) != 3 || len(parts[1])%termBytes != 0 {
		return nil, errMalformed
	}
	r := reader{rest: parts[0]}
	x := &Index{termRows: slices.Clone(parts[1]), postings: slices.Clone(parts[2])}
	x.files = make([]file, r.count())
	for i := range x.files {
		x.files[i] = file{path: r.text(), kind: kind(r.below(int(leftOut))), commentLength: r.number()}
	}
	x.symbols = make([]symbol, r.count())
	for i := range x.symbols {
		x.symbols[i] = symbol{name: r.text(), owner: r.text(), line: r.number(), role: role(r.below(int(modifier)))}
	}
	x.passages = make([]passage, r.count())
	for i := range x.passages {
		x.passages[i] = passage{file: r.below(len(x.files)), symbol: r.below(len(x.symbols)+1) - 1, line: r.number(), length: r.number()}
	}
	if r.failed || !x.isSound() {
		return nil, errMalformed
	}
	x.derive()
	return x, nil
}

// isSound reports whether the passages are in order and every posting is of one of them.
func (x *Index) isSound() bool {
	inOrder := slices.IsSortedFunc(x.passages, func(a, b passage) int { return int(a.file - b.file) })
	if !inOrder || x.postingsFrom(len(x.termRows)) != len(x.postings) {
		return false
	}
	for row := 0; row < len(x.termRows); row += termBytes {
		from, to := x.postingsFrom(row), x.postingsFrom(row+termBytes)
		if from > to || to > len(x.postings) {
			return false
		}
		left := uint64(len(x.passages))
		for list := x.postings[from:to]; len(list) > 0; {
			step, size := binary.Uvarint(list)
			if size <= 0 || size == len(list) || step == 0 || step > left {
				return false
			}
			left, list = left-step, list[size+1:]
		}
	}
	return true
}

type writer []byte

func (w *writer) numbers(numbers ...int32) {
	for _, n := range numbers {
		*w = binary.AppendUvarint(*w, uint64(n))
	}
}

func (w *writer) text(s string) {
	w.numbers(int32(len(s)))
	*w = append(*w, s...)
}

// reader gives zeros once it has failed.
type reader struct {
	rest   []byte
	failed bool
}

func (r *reader) below(limit int) int32 {
	n, size := binary.Uvarint(r.rest)
	if size <= 0 || n >= uint64(limit) {
		r.rest, r.failed = nil, true
		return 0
	}
	r.rest = r.rest[size:]
	return int32(n)
}

func (r *reader) number() int32 { return r.below(math.MaxInt32) }

// count reads a number of things that follow, each of a byte or more.
func (r *reader) count() int32 {
	n := r.number()
	if int(n) > len(r.rest) {
		r.rest, r.failed = nil, true
		return 0
	}
	return n
}

func (r *reader) text() string {
	n := r.count()
	s := string(r.rest[:n])
	r.rest = r.rest[n:]
	return s
}
