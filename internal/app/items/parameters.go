package items

import (
	"errors"
	"fmt"
	"maps"
	"net/url"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"

	"intake/internal/app/index"
	"intake/internal/text"
	"intake/internal/text/spelling"
)

// Query is what a route takes from its URL.
type Query interface{ index.Query | DigestQuery }

// Parameter is one field of a Query, as a parameter of the URL or a flag.
type Parameter struct {
	Name, Help string
	field      reflect.Value
}

// Parameters lists the fields of q that have a JSON name. Setting one changes q.
func Parameters[Q Query](q *Q) (all []Parameter) {
	for field, value := range reflect.ValueOf(q).Elem().Fields() {
		if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); name != "-" {
			all = append(all, Parameter{name, field.Tag.Get("jsonschema"), value})
		}
	}
	return all
}

// Type names what the Parameter takes.
func (p Parameter) Type() string {
	switch p.field.Interface().(type) {
	case *bool:
		return "bool"
	case int:
		return "int"
	case time.Time:
		return "time"
	}
	return "string"
}

// Set reads a value. A list gains it.
func (p Parameter) Set(value string) error {
	switch field := p.field.Addr().Interface().(type) {
	case **bool:
		flag, err := strconv.ParseBool(value)
		if *field = &flag; err != nil {
			return errors.New("use true or false")
		}
	case *int:
		if *field, _ = strconv.Atoi(value); *field < 1 { // an error gives 0, or a size that the Query refuses
			return errors.New("use a whole number from 1")
		}
	case *time.Time:
		return parseTime(value, field)
	case *[]string:
		*field = append(*field, value)
	default:
		p.field.SetString(value)
	}
	return nil
}

func parseTime(value string, into *time.Time) (err error) {
	for _, layout := range []string{time.RFC3339, time.DateOnly} {
		// A URL's unescaped plus sign arrives as a space.
		if *into, err = time.Parse(layout, strings.ReplaceAll(value, " ", "+")); err == nil {
			return nil
		}
	}
	return errors.New("use a time such as 2026-03-02T09:00:00Z, or a date, which is in UTC")
}

func (p Parameter) String() string { return strings.Join(p.values(), ",") }

func (p Parameter) values() []string {
	if p.field.IsZero() {
		return nil
	}
	switch value := reflect.Indirect(p.field).Interface().(type) {
	case []string:
		return value
	case time.Time:
		return []string{value.Format(time.RFC3339Nano)}
	default:
		return []string{fmt.Sprint(value)}
	}
}

func encodeQuery[Q Query](q Q) string {
	values := url.Values{}
	for _, p := range Parameters(&q) {
		values[p.Name] = p.values()
	}
	return values.Encode()
}

// parseQuery refuses what it does not understand, since a filter that is dropped would widen the answer.
func parseQuery[Q Query](encoded string) (q Q, _ error) {
	given, err := url.ParseQuery(encoded)
	if err != nil {
		return q, fmt.Errorf("malformed query: %w", err)
	}
	known := map[string]Parameter{}
	for _, p := range Parameters(&q) {
		known[p.Name] = p
	}
	for _, name := range slices.Sorted(maps.Keys(given)) {
		p, isKnown := known[name]
		if !isKnown {
			return q, fmt.Errorf("unknown parameter %.40q; %s", name, spelling.Advice(text.Clip(name, 40), slices.Sorted(maps.Keys(known))))
		}
		if err := p.setAll(given[name]); err != nil {
			return q, err
		}
	}
	return q, nil
}

func (p Parameter) setAll(values []string) error {
	if len(values) > 1 && p.field.Kind() != reflect.Slice {
		return fmt.Errorf("%s is given %d times; it takes one value", p.Name, len(values))
	}
	for _, value := range values {
		if err := p.Set(value); err != nil {
			return fmt.Errorf("%s is %.40q; %w", p.Name, value, err)
		}
	}
	return nil
}
