package config

import (
	"cmp"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/dustin/go-humanize"

	"intake/internal/text/spelling"
)

var variable = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\$\{(\w+)(:-[^}]*)?\}`) })

// expand fills in ${NAME} and ${NAME:-default}. It runs after parsing, so a value cannot change the file's shape.
func expand(text string) (expanded string, err error) {
	expanded = variable().ReplaceAllStringFunc(text, func(reference string) string {
		parts := variable().FindStringSubmatch(reference)
		value := os.Getenv(parts[1])
		if value == "" && parts[2] == "" {
			err = fmt.Errorf("the environment variable %[1]s is not set; set it, or write ${%[1]s:-} to allow that", parts[1])
		}
		return cmp.Or(value, strings.TrimPrefix(parts[2], ":-"))
	})
	return strings.TrimSpace(expanded), err
}

func (d *decoder) scalar(written string, into reflect.Value, tag reflect.StructTag) error {
	text, err := expand(written)
	if err != nil {
		return err
	}
	var value any
	var wanted string
	switch into.Interface().(type) {
	case time.Duration:
		value, err = ParseDuration(text)
		wanted = "a duration with its unit, such as 60s, 5m, 24h or 7d"
	case Size:
		value, err = humanize.ParseBytes(text)
		wanted = "a size such as 512MB or 2GiB"
	case bool:
		value, err = parseBool(text)
		wanted = "true or false"
	case int, int64:
		value, err = strconv.ParseUint(strings.ReplaceAll(text, "_", ""), 10, 62)
		wanted = "a whole number, 0 or more"
	case float64:
		value, err = strconv.ParseFloat(text, 64)
		if wanted = "a number such as 0.9"; err == nil && math.IsNaN(value.(float64)) {
			err = strconv.ErrSyntax
		}
	default:
		if value, err = d.word(text, tag); err != nil {
			return err
		}
	}
	if err != nil {
		return fmt.Errorf("%q is not %s", written, wanted)
	}
	into.Set(reflect.ValueOf(value).Convert(into.Type()))
	return nil
}

// word resolves a string: one of a list in any letter case, or a path beside the file.
func (d *decoder) word(text string, tag reflect.StructTag) (string, error) {
	if enum := tag.Get("enum"); enum != "" {
		choices := strings.Split(enum, ",")
		i := slices.IndexFunc(choices, func(choice string) bool { return strings.EqualFold(choice, text) })
		if i < 0 {
			return "", fmt.Errorf("unknown value %q; %s", text, spelling.Advice(text, choices))
		}
		return choices[i], nil
	}
	kind := tag.Get("path")
	namesFile := kind == "file" || kind == "pack" && strings.ContainsAny(text, `./\`)
	if namesFile && text != "" && !filepath.IsAbs(text) {
		return filepath.Join(d.dir, text), nil
	}
	return text, nil
}

func parseBool(text string) (bool, error) {
	switch strings.ToLower(text) {
	case "true", "yes", "on":
		return true, nil
	case "false", "no", "off":
		return false, nil
	}
	return false, strconv.ErrSyntax
}

// ParseDuration reads a duration that is not negative, in Go's units or in days.
func ParseDuration(text string) (time.Duration, error) {
	unit := time.Duration(1)
	if days, ok := strings.CutSuffix(text, "d"); ok {
		text, unit = days+"h", 24
	}
	d, err := time.ParseDuration(text)
	if d < 0 || d > math.MaxInt64/unit {
		return 0, strconv.ErrRange
	}
	return d * unit, err
}
