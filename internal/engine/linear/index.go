package linear

import (
	"math/bits"
	"slices"
)

// Index finds rows of one length that each start with a hash, and are sorted by it. It reads them in place.
type Index struct {
	rows   []byte
	stride int
	// buckets cut the range of keys evenly, with about two rows to each.
	buckets []bucket
}

// bucket is cut into 32 cells. Few cells have a row and fewer have two, so it mostly tells without a search whether a key has a row, and which.
type bucket struct {
	// filled has a bit for each cell that has a row.
	filled   uint32
	firstRow int32
}

// NewIndex keeps rows, which must not change afterwards.
func NewIndex(rows []byte, stride int) Index {
	x := Index{rows, stride, make([]bucket, len(rows)/stride/2+1)}
	// A new page that is read before it is written costs two faults.
	clear(x.buckets)
	for at := len(rows) - stride; at >= 0; at -= stride {
		b, cell := x.cell(le.Uint32(rows[at:]))
		b.filled, b.firstRow = b.filled|1<<cell, int32(at)
	}
	return x
}

func (x *Index) cell(key uint32) (*bucket, uint64) {
	place := uint64(key) * uint64(len(x.buckets))
	return &x.buckets[place>>32], place >> 27 & 31
}

// guess returns the start of the first row that could be a key's, or -1.
func (x *Index) guess(key uint32) int32 {
	b, cell := x.cell(key)
	before := bits.OnesCount32(b.filled & (1<<cell - 1))
	return (b.firstRow + int32(before*x.stride)) | (int32(b.filled>>cell&1) - 1)
}

// Row returns where a key's row starts, or -1.
func (x *Index) Row(key uint32) int32 { return x.search(int(x.guess(key)), key) }

// Rows is Row for each key, in the memory of found. Rows are seldom in the processor's cache.
// In short passes whose branches are easy to predict, it fetches many at once, where Row would wait for each in turn.
func (x *Index) Rows(found []int32, keys []uint32) []int32 {
	found = slices.Grow(found[:0], len(keys))[:len(keys)]
	x.touch(keys)
	for i, key := range keys {
		found[i] = x.guess(key)
	}
	if len(x.rows) == 0 {
		return found
	}
	for i, at := range found {
		absent := at >> 31 // all ones or none
		if (le.Uint32(x.rows[at&^absent:])^keys[i])&^uint32(absent) != 0 {
			found[i] = x.search(int(at), keys[i])
		}
	}
	return found
}

// touch reads the keys' buckets. Its result only keeps the compiler from dropping the reads.
//
//go:noinline
func (x *Index) touch(keys []uint32) (sum uint32) {
	for _, key := range keys {
		b, _ := x.cell(key)
		sum += b.filled
	}
	return sum
}

func (x *Index) search(at int, key uint32) int32 {
	for ; at >= 0 && at < len(x.rows) && le.Uint32(x.rows[at:]) <= key; at += x.stride {
		if le.Uint32(x.rows[at:]) == key {
			return int32(at)
		}
	}
	return -1
}
