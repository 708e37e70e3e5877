package linear

import "slices"

// Index finds rows of one length that each start with a hash, and are sorted by it. It reads them in place.
type Index struct {
	rows   []byte
	stride int
	// starts cuts the range of keys into even buckets, and has the first row of each.
	starts []int32
}

// NewIndex keeps rows, which must not change afterwards.
func NewIndex(rows []byte, stride int) Index {
	x := Index{rows, stride, make([]int32, len(rows)/stride+2)}
	for at := 0; at < len(rows); at += stride {
		x.starts[x.bucket(le.Uint32(rows[at:]))+1] += int32(stride)
	}
	var sum int32
	for i, size := range x.starts {
		sum += size
		x.starts[i] = min(sum, max(int32(len(rows)-stride), -1))
	}
	return x
}

func (x *Index) bucket(key uint32) uint64 { return uint64(key) * uint64(len(x.starts)-1) >> 32 }

// Row returns where a key's row starts, or -1.
func (x *Index) Row(key uint32) int32 {
	if len(x.rows) == 0 {
		return -1
	}
	return x.search(int(x.starts[x.bucket(key)]), key)
}

// Rows is Row for each key, in the memory of found. Rows are seldom in the processor's cache,
// and in separate passes it fetches many at once, where Row would wait for each in turn.
func (x *Index) Rows(found []int32, keys []uint32) []int32 {
	found = slices.Grow(found[:0], len(keys))[:len(keys)]
	for i, key := range keys {
		found[i] = x.starts[x.bucket(key)]
	}
	if len(x.rows) == 0 {
		return found
	}
	x.touch(found)
	for i, key := range keys {
		found[i] = x.search(int(found[i]), key)
	}
	return found
}

// touch reads some rows. Its result only keeps the compiler from dropping the reads.
//
//go:noinline
func (x *Index) touch(places []int32) (sum byte) {
	for _, at := range places {
		sum += x.rows[at]
	}
	return sum
}

func (x *Index) search(at int, key uint32) int32 {
	for le.Uint32(x.rows[at:]) < key && at+x.stride < len(x.rows) {
		at += x.stride
	}
	if le.Uint32(x.rows[at:]) != key {
		at = -1
	}
	return int32(at)
}
