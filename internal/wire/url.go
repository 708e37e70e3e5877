package wire

import "net/url"

// WebURL reads an http or https address, and gives nil for anything else.
func WebURL(text string) *url.URL {
	address, err := url.Parse(text)
	if err != nil || address.Host == "" || address.Scheme != "http" && address.Scheme != "https" {
		return nil
	}
	return address
}
