package linear

import (
	"cmp"
	"math"
	"slices"
)

// Example is one labelled text.
type Example struct {
	Features *Features // may be nil
	Dense    []float32 // may be nil; a sentence vector, for instance
	Class    int
	// Target, if set, replaces Class with a probability for each class.
	Target []float32
	// Weight is how much the example counts; 0 means 1.
	Weight float32
	// Offset, if set, holds another model's scores, which the fit then corrects.
	Offset []float32
}

// Options steer Fit. Only Classes is needed.
type Options struct {
	Classes int
	// C is the inverse of the L2 penalty: the larger, the closer the fit. The default is 10.
	C float64
	// Epochs is the number of passes over the examples. The default is 10.
	Epochs int
	// MinCount drops features that fewer examples hold.
	MinCount int
	// Keep, if set, drops the features for which it is false.
	Keep func(key uint32) bool
	// Bias is the value of the constant input; the smaller, the more the bias is penalised. 0 fits none.
	Bias float32
	// Standardize centres the dense inputs and evens out their spread while fitting. Score takes them as they are.
	Standardize bool
}

// Fit finds the weights of a multinomial logistic regression.
func Fit(examples []Example, opts Options) *Linear {
	opts.C, opts.Epochs = cmp.Or(opts.C, 10), cmp.Or(opts.Epochs, 10)
	words := newVocabulary(examples, opts.MinCount, opts.Keep)
	denseRows := 1
	for _, example := range examples {
		denseRows = max(denseRows, 1+len(example.Dense))
	}
	inputs := make([][]input, len(examples))
	for i, example := range examples {
		inputs[i] = words.inputs(example, opts.Bias, denseRows)
	}
	var spreads []spread
	if opts.Standardize {
		spreads = standardize(inputs, denseRows-1)
	}
	weights := solve(examples, inputs, denseRows+len(words.keys), opts)

	for class := range opts.Classes {
		weights[class] *= opts.Bias
	}
	unstandardize(weights, spreads, opts.Classes)
	data := le.AppendUint32(nil, uint32(opts.Classes))
	data = le.AppendUint32(le.AppendUint32(data, uint32(denseRows)), uint32(words.unknown))
	for _, weight := range weights[:denseRows*opts.Classes] {
		data = le.AppendUint32(data, math.Float32bits(weight))
	}
	for i, key := range words.keys {
		data = appendRow(data, key, words.rarities[i], weights[(denseRows+i)*opts.Classes:][:opts.Classes])
	}
	m, err := Load(data)
	if err != nil {
		panic("model: Fit needs a number of classes between 1 and 65536")
	}
	return m
}

// vocabulary is the features that get a row, with their inverse document frequencies.
type vocabulary struct {
	keys     []uint32
	rarities []uint8
	places   map[uint32]int32
	unknown  uint8
}

func newVocabulary(examples []Example, minCount int, keep func(uint32) bool) *vocabulary {
	counts := map[uint32]int32{}
	for _, example := range examples {
		if example.Features != nil {
			for _, key := range example.Features.keys {
				counts[key]++
			}
		}
	}
	rarity := func(count int32) uint8 {
		return uint8(min(255, (1+math.Log(float64(1+len(examples))/float64(1+count)))/rarityUnit))
	}
	v := &vocabulary{unknown: rarity(int32(min(max(minCount-1, 0), len(examples))))}
	for key, count := range counts {
		if int(count) >= minCount && (keep == nil || keep(key)) {
			v.keys = append(v.keys, key)
		}
	}
	slices.Sort(v.keys)
	v.places = make(map[uint32]int32, len(v.keys))
	for i, key := range v.keys {
		v.places[key] = int32(i)
		v.rarities = append(v.rarities, rarity(counts[key]))
	}
	return v
}

// input is one non-zero entry of an example's vector.
type input struct {
	row   int32
	value float32
}

// inputs weighs an example exactly as Score does.
func (v *vocabulary) inputs(example Example, bias float32, denseRows int) []input {
	f := cmp.Or(example.Features, &Features{})
	inputs := append(make([]input, 0, 1+len(example.Dense)+len(f.keys)), input{0, bias})
	for i, value := range example.Dense {
		inputs = append(inputs, input{int32(1 + i), value})
	}
	start := 0
	for _, g := range f.groups {
		first, squares := len(inputs), float32(0)
		for _, key := range f.keys[start:g.end] {
			rarity := float32(v.unknown)
			if place, ok := v.places[key]; ok {
				rarity = float32(v.rarities[place])
				inputs = append(inputs, input{int32(denseRows) + place, g.value(rarity)})
			}
			squares += rarity * rarity
		}
		scale := g.scale(squares)
		for i := first; i < len(inputs); i++ {
			inputs[i].value *= scale
		}
		start = g.end
	}
	return inputs
}

// spread maps a dense input x to (x − mean) × scale.
type spread struct{ mean, scale float32 }

// standardize gives each of the examples' dense inputs a mean of 0, and together about unit length. Every example must have all of them.
func standardize(inputs [][]input, dense int) []spread {
	// floor keeps an input that hardly varies from being blown up.
	const floor = 1e-8
	sums, squares := make([]float64, dense), make([]float64, dense)
	for _, example := range inputs {
		for i, in := range example[1 : 1+dense] {
			sums[i] += float64(in.value)
			squares[i] += float64(in.value) * float64(in.value)
		}
	}
	spreads, count := make([]spread, dense), float64(len(inputs))
	for i := range spreads {
		mean := sums[i] / count
		spreads[i] = spread{float32(mean), float32(1 / math.Sqrt((squares[i]/count-mean*mean+floor)*float64(dense)))}
	}
	for _, example := range inputs {
		for i, s := range spreads {
			example[1+i].value = (example[1+i].value - s.mean) * s.scale
		}
	}
	return spreads
}

// unstandardize moves the spreads into the dense weights and the bias.
func unstandardize(weights []float32, spreads []spread, classes int) {
	for i, s := range spreads {
		row := weights[(1+i)*classes:][:classes]
		for class := range row {
			row[class] *= s.scale
			weights[class] -= row[class] * s.mean
		}
	}
}
