package linear

import (
	"encoding/binary"
	"errors"
	"math"
	"math/bits"
	"slices"
)

// Linear holds a weight for each feature and class. It is used in the form in
// which it is stored, so loading one costs a single pass.
type Linear struct {
	data    []byte
	classes int
	unknown float32   // the rarity of a feature that has no row
	dense   []float32 // a row of weights for the bias, then one for each dense input
	rows    []byte    // sorted by key
	stride  int
	starts  []uint32 // for each value of a key's top bits, its first row
	shift   int
}

// A stored Linear is three uint32 (classes, dense rows, unknown rarity), the
// dense weights as float32, then the rows. A row is a key, a rarity, a scale
// and one int8 per class.
const (
	headerSize  = 12
	rarityAt    = 4
	scaleAt     = 5
	weightsAt   = 6
	rarityUnit  = 1.0 / 16
	maxClasses  = 1 << 16
	scalesPerX2 = 8
	scaleOfOne  = 224
)

var le = binary.LittleEndian

var scales = func() (table [256]float32) {
	for i := range table {
		table[i] = float32(math.Exp2(float64(i-scaleOfOne) / scalesPerX2))
	}
	return table
}()

var errMalformed = errors.New("the weights are malformed")

// Load reads what Bytes returned. It keeps data, which must not change afterwards.
func Load(data []byte) (*Linear, error) {
	if len(data) < headerSize {
		return nil, errMalformed
	}
	classes, denseRows := int64(le.Uint32(data)), int64(le.Uint32(data[4:]))
	if classes < 1 || classes > maxClasses || denseRows < 1 || 4*classes*denseRows > int64(len(data)-headerSize) {
		return nil, errMalformed
	}
	m := &Linear{data: data, classes: int(classes), stride: weightsAt + int(classes), unknown: float32(le.Uint32(data[8:]))}
	m.dense = make([]float32, classes*denseRows)
	for i := range m.dense {
		m.dense[i] = math.Float32frombits(le.Uint32(data[headerSize+4*i:]))
	}
	if m.rows = data[headerSize+4*len(m.dense):]; len(m.rows)%m.stride != 0 {
		return nil, errMalformed
	}
	width := bits.Len(uint(len(m.rows) / m.stride))
	m.shift, m.starts = 32-width, make([]uint32, 1<<width+1)
	for at := 0; at < len(m.rows); at += m.stride {
		m.starts[le.Uint32(m.rows[at:])>>m.shift+1]++
	}
	for i := 1; i < len(m.starts); i++ {
		m.starts[i] += m.starts[i-1]
	}
	return m, nil
}

// Bytes is the stored form, without a version or checksum; see Seal. Don't change it.
func (m *Linear) Bytes() []byte { return m.data }

// Classes is the number of classes.
func (m *Linear) Classes() int { return m.classes }

func (m *Linear) row(key uint32) []byte {
	bucket := key >> m.shift
	for i, end := m.starts[bucket], m.starts[bucket+1]; i < end; i++ {
		if row := m.rows[int(i)*m.stride:]; le.Uint32(row) == key {
			return row[:m.stride]
		}
	}
	return nil
}

// warm reads the start of each key's rows. With no branch that depends on them,
// the processor fetches many at once, where row would wait for each in turn.
// The result only keeps the compiler from dropping the reads.
//
//go:noinline
func (m *Linear) warm(keys []uint32) (sum byte) {
	if len(m.rows) == 0 {
		return 0
	}
	for _, key := range keys {
		sum += m.rows[min(int(m.starts[key>>m.shift])*m.stride, len(m.rows)-1)]
	}
	return sum
}

// Rarity is a feature's inverse document frequency: 1 + ln(examples / those that held it).
func (m *Linear) Rarity(key uint32) float32 {
	if row := m.row(key); row != nil {
		return float32(row[rarityAt]) * rarityUnit
	}
	return float32(math.Inf(1))
}

// Score adds each class's score to scores. Either input may be nil. It returns
// the share of f, by weight and outside flags, that the model has seen before.
func (m *Linear) Score(f *Features, dense []float32, scores []float32) (known float32) {
	scores = scores[:m.classes]
	addScaled(scores, m.dense, 1)
	for i, value := range dense[:min(len(dense), len(m.dense)/m.classes-1)] {
		addScaled(scores, m.dense[(i+1)*m.classes:], value)
	}
	if f == nil {
		return 0
	}
	m.warm(f.keys)
	var buffer [256]float32
	sums := append(buffer[:0], scores...)
	var total float32
	start := 0
	for _, g := range f.groups {
		clear(sums)
		var seen, unseen float32
		for _, key := range f.keys[start:g.end] {
			row := m.row(key)
			if row == nil {
				unseen += m.unknown * m.unknown
				continue
			}
			value := g.value(float32(row[rarityAt]))
			seen += value * value
			value *= scales[row[scaleAt]]
			for class, weight := range row[weightsAt:][:len(sums)] {
				sums[class] += value * float32(int8(weight))
			}
		}
		addScaled(scores, sums, g.scale(seen+unseen))
		if !g.flags && g.end > start {
			known, total = known+g.weight*seen/(seen+unseen), total+g.weight
		}
		start = g.end
	}
	return known / max(total, 1e-9)
}

// Explain calls visit with each known feature's origin and how far it moved
// the score of class ahead of the score of rival.
func (m *Linear) Explain(f *Features, class, rival int, visit func(origin int, push float32)) {
	var buffer [512][]byte
	start := 0
	for _, g := range f.groups {
		rows, squares := buffer[:0], float32(0)
		for _, key := range f.keys[start:g.end] {
			row, rarity := m.row(key), m.unknown
			if row != nil {
				rarity = float32(row[rarityAt])
			}
			rows, squares = append(rows, row), squares+rarity*rarity
		}
		scale := g.scale(squares)
		for i, row := range rows {
			if row != nil {
				lead := float32(int8(row[weightsAt+class])) - float32(int8(row[weightsAt+rival]))
				visit(int(f.origins[start+i]), lead*scales[row[scaleAt]]*g.value(float32(row[rarityAt]))*scale)
			}
		}
		start = g.end
	}
}

// value is a feature's value before its group is scaled.
func (g group) value(rarity float32) float32 {
	if g.flags {
		return 1
	}
	return rarity
}

// scale turns values, whose squares add up as given, into the model's inputs.
func (g group) scale(squares float32) float32 {
	if g.flags || squares == 0 {
		return g.weight
	}
	return g.weight / float32(math.Sqrt(float64(squares)))
}

func addScaled(dst, src []float32, factor float32) {
	for i, value := range src[:len(dst)] {
		dst[i] += factor * value
	}
}

// appendRow stores weights as int8, with the smallest scale that holds them.
func appendRow(data []byte, key uint32, rarity uint8, weights []float32) []byte {
	largest := 1e-30
	for _, weight := range weights {
		largest = max(largest, math.Abs(float64(weight)))
	}
	scale := uint8(min(max(math.Ceil(math.Log2(largest/127)*scalesPerX2)+scaleOfOne, 0), 255))
	data = append(le.AppendUint32(data, key), rarity, scale)
	for _, weight := range weights {
		data = append(data, byte(int8(math.Round(float64(weight/scales[scale])))))
	}
	return data
}

// Softmax writes the probabilities of scores × sharpness to probabilities.
func Softmax(scores []float32, sharpness float64, probabilities []float64) {
	top, sum := slices.Max(scores), 0.0
	for i, score := range scores {
		probabilities[i] = math.Exp(float64(score-top) * sharpness)
		sum += probabilities[i]
	}
	for i := range scores {
		probabilities[i] /= sum
	}
}
