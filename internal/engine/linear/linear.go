package linear

import (
	"encoding/binary"
	"errors"
	"math"
	"slices"
	"sync"
)

// Linear holds a weight for each feature and class. It is used in the form in
// which it is stored, so loading one costs little.
type Linear struct {
	data    []byte
	classes int
	unknown float32   // the rarity of a feature that has no row
	dense   []float32 // a row of weights for the bias, then one for each dense input
	rows    []byte    // sorted by key
	stride  int
	// index is made on first use, since most texts need only some of a model's weights.
	index func() *Index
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

// Signed is each byte's value as an int8. Looking it up is quicker than converting it.
var Signed = func() (table [256]float32) {
	for i := range table {
		table[i] = float32(int8(i))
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
	m.index = sync.OnceValue(func() *Index { return new(NewIndex(m.rows, m.stride)) })
	return m, nil
}

// Bytes is the stored form, without a version or checksum; see Seal. Don't change it.
func (m *Linear) Bytes() []byte { return m.data }

// Classes is the number of classes.
func (m *Linear) Classes() int { return m.classes }

// places holds buffers for Index.Rows.
var places = sync.Pool{New: func() any { return new([]int32) }}

// Rarity is a feature's inverse document frequency: 1 + ln(examples / those that held it).
func (m *Linear) Rarity(key uint32) float32 {
	if at := m.index().Row(key); at >= 0 {
		return float32(m.rows[at+rarityAt]) * rarityUnit
	}
	return float32(math.Inf(1))
}

// Score adds each class's score to scores. Either input may be nil. It returns
// the share of f, by weight and outside flags, that the model has seen before.
func (m *Linear) Score(f *Features, dense []float32, scores []float32) (known float32) {
	scores = scores[:m.classes]
	addScaled(scores, m.dense, 1)
	for i, value := range dense[:min(len(dense), len(m.dense)/m.classes-1)] {
		if value != 0 {
			addScaled(scores, m.dense[(i+1)*m.classes:], value)
		}
	}
	if f == nil {
		return 0
	}
	var buffer [32]float32
	sums := append(buffer[:0], scores...)
	all := places.Get().(*[]int32)
	defer places.Put(all)
	*all = m.index().Rows(*all, f.keys)
	var total float32
	start := 0
	for _, g := range f.groups {
		if g.end == start {
			continue
		}
		found := (*all)[start:g.end]
		seen, count := m.sum(sums, found, g)
		unseen := float32(len(found)-count) * m.unknown * m.unknown
		addScaled(scores, sums, g.scale(seen+unseen))
		if !g.flags {
			known, total = known+g.weight*seen/(seen+unseen), total+g.weight
		}
		start = g.end
	}
	return known / max(total, 1e-9)
}

// sum sets sums to the weights of the rows that were found. It returns the squares of their values, and their number.
func (m *Linear) sum(sums []float32, found []int32, g group) (squares float32, count int) {
	for _, at := range found {
		found[count] = at
		count += int(^uint32(at) >> 31)
	}
	clear(sums)
	for _, at := range found[:count] {
		row := m.rows[at:][:m.stride]
		value := g.value(float32(row[rarityAt]))
		squares += value * value
		value *= scales[row[scaleAt]]
		for class, weight := range row[weightsAt:][:len(sums)] {
			sums[class] += value * Signed[weight]
		}
	}
	return squares, count
}

// Explain calls visit with each known feature's origin and how far it moved
// the score of class ahead of the score of rival.
func (m *Linear) Explain(f *Features, class, rival int, visit func(origin int, push float32)) {
	all := places.Get().(*[]int32)
	defer places.Put(all)
	*all = m.index().Rows(*all, f.keys)
	start := 0
	for _, g := range f.groups {
		found := (*all)[start:g.end]
		var squares float32
		for _, at := range found {
			rarity := m.unknown
			if at >= 0 {
				rarity = float32(m.rows[at+rarityAt])
			}
			squares += rarity * rarity
		}
		scale := g.scale(squares)
		for i, at := range found {
			if at >= 0 {
				row := m.rows[at:]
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
