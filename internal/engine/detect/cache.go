package detect

import (
	"bytes"
	"context"
	"crypto/sha256"
	"fmt"

	"intake/internal/engine/linear"
	"intake/internal/engine/pack"
)

const (
	cacheKind = "Intake pack cache"
	// cacheVersion grows with any change to the features or the fit.
	cacheVersion = 2
)

// Cache keeps fitted weights by pack and encoder ID. It may lose or damage them; they are then fitted again.
type Cache interface {
	Get(p *pack.Pack, encoder string) []byte
	Put(p *pack.Pack, encoder string, data []byte)
}

// fitCached takes the weights from the cache if they were fitted to the same examples, and otherwise fits and stores them.
func (l *learned) fitCached(ctx context.Context, p *pack.Pack, cache Cache) error {
	if cache == nil {
		return l.fit(ctx)
	}
	encoder := ""
	if l.encoder != nil {
		encoder = l.encoder.ID()
	}
	hash := sha256.New()
	for _, sample := range l.samples {
		fmt.Fprintf(hash, "%d %t %d %s", sample.class, sample.general, len(sample.text), sample.text)
	}
	if stored, ok := openFitted(cache.Get(p, encoder), hash.Sum(nil)); ok {
		l.fitted = stored
		return nil
	}
	if err := l.fit(ctx); err != nil {
		return err
	}
	parts := [][]byte{hash.Sum(nil), l.words.Bytes()}
	if l.meaning != nil {
		parts = append(parts, l.meaning.Bytes(), l.vectors)
	}
	cache.Put(p, encoder, linear.Seal(cacheKind, cacheVersion, parts...))
	return nil
}

func openFitted(data, examplesHash []byte) (f fitted, ok bool) {
	parts, err := linear.Unseal(cacheKind, cacheVersion, data)
	if err != nil || len(parts) < 2 || !bytes.Equal(parts[0], examplesHash) {
		return f, false
	}
	if f.words, err = linear.Load(parts[1]); err == nil && len(parts) == 4 {
		f.meaning, err = linear.Load(parts[2])
		f.vectors = parts[3]
	}
	return f, err == nil
}
