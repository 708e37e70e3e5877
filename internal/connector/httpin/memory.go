package httpin

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"
)

const (
	// A body past largeBody, unpacked, needs one of largeTurns. Ordinary webhooks never wait.
	largeBody  = 256 << 10
	largeTurns = 3
	turnWait   = 30 * time.Second

	// Decoded, a list of empty objects takes a hundred times its size.
	maxObjects = 100_000
	maxValues  = 1_000_000
)

var errNoTurn = errors.New("too many large bodies are being read")

// turn is a request's claim on the memory for large bodies.
type turn struct {
	turns chan struct{}
	taken bool
}

type turnKey struct{}

// Bounded lets only a few of a server's requests hold a large body at once.
func Bounded(next http.Handler) http.Handler {
	turns := make(chan struct{}, largeTurns)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		t := &turn{turns: turns}
		defer func() {
			if t.taken {
				<-turns
			}
		}()
		next.ServeHTTP(w, r.WithContext(context.WithValue(r.Context(), turnKey{}, t)))
	})
}

func awaitTurn(ctx context.Context) error {
	t, bounded := ctx.Value(turnKey{}).(*turn)
	if !bounded || t.taken {
		return nil
	}
	select {
	case t.turns <- struct{}{}:
		t.taken = true
		return nil
	case <-ctx.Done():
	case <-time.After(turnWait):
	}
	return errNoTurn
}

// checkParts counts JSON's objects and values without decoding any.
func checkParts(body []byte) error {
	if len(body) <= maxObjects {
		return nil
	}
	objects, values, quoted := 0, 0, false
	for i := 0; i < len(body); i++ {
		switch c := body[i]; {
		case c == '"':
			quoted = !quoted
		case quoted && c == '\\':
			i++
		case quoted:
		case c == '{':
			objects++
		case c == ',' || c == '[':
			values++
		}
	}
	if objects > maxObjects || values > maxValues {
		return fmt.Errorf("the body is past the limit of %d JSON objects or %d values; send it in parts", maxObjects, maxValues)
	}
	return nil
}
