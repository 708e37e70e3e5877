package slack

import "testing"

func TestMessagesHoldNoAddressOrCard(t *testing.T) {
	got := renderAnswer("ann@shop.example paid with 4111 1111 "+"1111 1111", mark{}).fallback
	if got != "[email] paid with [card]" {
		t.Error(got)
	}
}
