package markdown

import (
	"strings"
	"testing"
)

func TestPublicTextHoldsNoAddressOrCard(t *testing.T) {
	said := "ann@shop.example paid with 4111 1111 " + "1111 1111"
	in := filledWith(said)
	for _, to := range []Audience{{Public: true}, {}} {
		title, body := Issue(in, to)
		for _, text := range []string{title, body, commentOn(in, to), Answer(in, said, "1", to)} {
			if strings.Contains(text, "ann@") == to.Public || strings.Contains(text, "4111 1111") == to.Public {
				t.Errorf("to %+v: %s", to, text)
			}
		}
		if titleEdited, bodyEdited := Edited(title, body); titleEdited || bodyEdited {
			t.Errorf("to %+v: the marker is of another text", to)
		}
	}
}
