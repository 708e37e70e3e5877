package answer

import (
	"bytes"
	"compress/gzip"
	_ "embed"
	"errors"
	"io"
	"math"
	"strings"
	"sync"

	"intake/internal/engine/linear"
)

// Dimensions is the length of a word's vector.
const Dimensions = 256

const (
	wordsKind    = "intake word vectors"
	wordsVersion = 1
	// A vector of unit length is stored in bytes at vectorScale, and a rarity at rarityScale.
	vectorScale = 300
	rarityScale = 16
	// unknownRarity is that of a word that the table lacks.
	unknownRarity = 10
)

//go:embed words.model
var builtinWords string

// A Word is a row of the table that lets a question match a section in other words.
type Word struct {
	Stem string
	// Rarity is the stem's inverse document frequency in issues at large.
	Rarity float64
	// Vector has unit length.
	Vector [Dimensions]float32
}

// EncodeWords gives the table as it is built in: compressed, since only a repository's docs need it.
func EncodeWords(words []Word) []byte {
	var stems, rarities, vectors []byte
	for _, word := range words {
		stems = append(append(stems, word.Stem...), ' ')
		rarities = append(rarities, byte(min(math.Round(word.Rarity*rarityScale), math.MaxUint8)))
		for _, value := range word.Vector {
			vectors = append(vectors, byte(int8(max(min(math.Round(float64(value)*vectorScale), math.MaxInt8), math.MinInt8))))
		}
	}
	var file bytes.Buffer
	// Vectors have no repeats to find. The level is valid, and memory does not fail.
	packer, _ := gzip.NewWriterLevel(&file, gzip.HuffmanOnly)
	_, _ = packer.Write(linear.Seal(wordsKind, wordsVersion, stems, rarities, vectors))
	_ = packer.Close()
	return file.Bytes()
}

type wordTable struct {
	rows              map[string]int32
	rarities, vectors []byte
}

var words = sync.OnceValue(func() *wordTable {
	parts, err := unpackWords()
	if err != nil || len(parts) != 3 || len(parts[2]) != len(parts[1])*Dimensions {
		panic(errors.Join(errors.New("the built-in word vectors do not fit this build"), err))
	}
	table := &wordTable{make(map[string]int32, len(parts[1])), parts[1], parts[2]}
	for stem := range strings.FieldsSeq(string(parts[0])) {
		table.rows[stem] = int32(len(table.rows))
	}
	return table
})

func unpackWords() ([][]byte, error) {
	packed, err := gzip.NewReader(strings.NewReader(builtinWords))
	if err != nil {
		return nil, err
	}
	sealed, err := io.ReadAll(packed)
	if err != nil {
		return nil, err
	}
	return linear.Unseal(wordsKind, wordsVersion, sealed)
}
