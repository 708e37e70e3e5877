package answer

import "math"

type vector [Dimensions]float32

// add adds a word's vector, if the table has its row.
func (v *vector) add(row int32, weight float32) {
	if row < 0 {
		return
	}
	weight /= vectorScale
	for d, value := range words().vector(row) {
		v[d] += weight * float32(int8(value))
	}
}

func (v *vector) normalise() {
	length := float32(math.Sqrt(float64(v.dot(v))))
	for d := range v {
		v[d] /= max(length, 1e-9)
	}
}

func (v *vector) dot(other *vector) (sum float32) {
	for d := range v {
		sum += v[d] * other[d]
	}
	return sum
}

// packed is a unit vector in a quarter of the memory.
type packed [Dimensions]byte

func (v *vector) pack() (p packed) {
	for d, value := range v {
		p[d] = byte(int8(max(min(math.Round(float64(value)*vectorScale), math.MaxInt8), math.MinInt8)))
	}
	return p
}

func (p *packed) cosine(other *packed) float32 {
	var sum int32
	for d := range p {
		sum += int32(int8(p[d])) * int32(int8(other[d]))
	}
	return float32(sum) / (vectorScale * vectorScale)
}

// trio holds three unit vectors in lanes of one number, so that one multiplication serves them all.
type trio [Dimensions]int64

// laneBits holds the product of two unit vectors at vectorScale, with room to spare.
const laneBits = 21

func (t *trio) put(lane int, p *packed) {
	for d, value := range p {
		t[d] += int64(int8(value)) << (laneBits * lane)
	}
}

func (t *trio) cosines(p *packed) (cosines [3]float32) {
	var sums int64
	for d := 0; d < Dimensions; d += 4 {
		sums += t[d]*int64(int8(p[d])) + t[d+1]*int64(int8(p[d+1])) + t[d+2]*int64(int8(p[d+2])) + t[d+3]*int64(int8(p[d+3]))
	}
	for lane := range cosines {
		sum := sums << (64 - laneBits) >> (64 - laneBits)
		cosines[lane], sums = float32(sum)/(vectorScale*vectorScale), (sums-sum)>>laneBits
	}
	return cosines
}

func (t *wordTable) vector(row int32) *packed { return (*packed)(t.vectors[row*Dimensions:]) }

// lookUp gives a stem's row, or -1, and its rarity.
func (t *wordTable) lookUp(stem string) (row int32, rarity float32) {
	row, known := t.rows[stem]
	if !known {
		return -1, unknownRarity
	}
	return row, float32(t.rarities[row]) / rarityScale
}
