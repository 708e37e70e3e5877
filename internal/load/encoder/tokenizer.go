//go:build encoder

package encoder

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"github.com/sugarme/tokenizer/model"
	"github.com/sugarme/tokenizer/model/wordpiece"
	"github.com/sugarme/tokenizer/normalizer"
	"golang.org/x/text/unicode/norm"

	"intake/internal/text"
)

const (
	maxPieces = 256
	// maxTextBytes bounds the work on a long text; it is far more than maxPieces need.
	maxTextBytes = 8 << 10
)

func loadTokenizer(dir string) (func(string) []int64, error) {
	path, _, err := findFile(dir, "tokenizer.json", "vocab.txt")
	if err != nil {
		return nil, err
	}
	vocabulary, err := readVocabulary(path)
	if err != nil {
		return nil, fmt.Errorf("%s does not load (`intake encoder pull %s` fetches it again): %w", path, dir, err)
	}
	pieces := wordpiece.NewWordPieceBuilder().Vocab(&vocabulary).Build()
	first, last := int64(vocabulary["[CLS]"]), int64(vocabulary["[SEP]"])
	return func(s string) []int64 {
		ids := []int64{first}
		for word := range strings.FieldsSeq(separate(text.Clip(s, maxTextBytes))) {
			// The only error is a vocabulary without [UNK], which readVocabulary refuses.
			tokens, _ := pieces.Tokenize(word)
			for _, token := range tokens {
				ids = append(ids, int64(token.Id))
			}
			if len(ids) >= maxPieces {
				break
			}
		}
		return append(ids[:min(len(ids), maxPieces-1)], last)
	}, nil
}

func readVocabulary(path string) (model.Vocab, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var file struct{ Model struct{ Vocab model.Vocab } }
	if filepath.Ext(path) == ".txt" {
		file.Model.Vocab = model.Vocab{}
		for id, piece := range strings.Split(string(data), "\n") {
			file.Model.Vocab[strings.TrimSuffix(piece, "\r")] = id
		}
	} else if err := json.Unmarshal(data, &file); err != nil {
		return nil, err
	}
	for _, special := range []string{"[CLS]", "[SEP]", "[UNK]"} {
		if _, ok := file.Model.Vocab[special]; !ok {
			return nil, fmt.Errorf("the vocabulary has no %s", special)
		}
	}
	return file.Model.Vocab, nil
}

// separate writes s as uncased BERT reads it, with spaces between words. The
// library's own normalizer keeps the accent of a precomposed letter.
func separate(s string) string {
	var out strings.Builder
	for _, r := range norm.NFD.String(strings.ToLower(s)) {
		switch {
		case unicode.IsSpace(r):
			out.WriteByte(' ')
		case r == unicode.ReplacementChar || unicode.In(r, unicode.Mn, unicode.Cc, unicode.Cf, unicode.Co):
		case normalizer.IsBertPunctuation(r) || unicode.Is(unicode.Ideographic, r):
			out.WriteString(" " + string(r) + " ")
		default:
			out.WriteRune(r)
		}
	}
	return out.String()
}
