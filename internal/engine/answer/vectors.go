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

func (t *wordTable) vector(row int32) *packed { return (*packed)(t.vectors[row*Dimensions:]) }

// lookUp gives a stem's row, or -1, and its rarity.
func (t *wordTable) lookUp(stem string) (row int32, rarity float32) {
	row, known := t.rows[stem]
	if !known {
		return -1, unknownRarity
	}
	return row, float32(t.rarities[row]) / rarityScale
}
