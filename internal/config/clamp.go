package config

import "cmp"

// Clamper is a Section with values that are replaced, with a warning, rather than refused.
type Clamper interface {
	Clamp(warn Complaint)
}

// AtLeast raises a value to least, and warns if it did.
func AtLeast[T cmp.Ordered](warn Complaint, key string, value *T, least T) {
	if *value < least {
		warn(key, "%v is too small, so %v is used", *value, least)
		*value = least
	}
}

// Warnings names each value of the file that was replaced, with its line.
func (c *Config) Warnings() []error { return c.warnings }

func (c *Config) clamp(warn Complaint) {
	for _, source := range c.Sources {
		if section, ok := source.Section.(Clamper); ok {
			section.Clamp(warn)
		}
	}
}
