package config

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"intake/internal/text/spelling"
	"intake/internal/text/yamldoc"
)

// decoder fills a Config from YAML nodes. It stands in for yaml.v3's own, which
// cannot name the nearest spelling and drops null items and mistakes within entries.
type decoder struct {
	file, dir string
	sources   Sources
	// lines remembers where each key stood, for the checks that follow.
	lines    map[string]int
	walker   yamldoc.Walker
	problems []error
}

func (d *decoder) fail(line int, key, format string, args ...any) {
	if key != "" {
		format = strings.ReplaceAll(key, "%", "%%") + ": " + format
	}
	d.problems = append(d.problems, fmt.Errorf("%s:%d: %s", d.file, line, fmt.Sprintf(format, args...)))
}

// complain reports a problem at a key, or at the nearest section that the file has.
func (d *decoder) complain(key, format string, args ...any) {
	at := key
	for d.lines[at] == 0 && at != "" {
		at = at[:max(strings.LastIndexAny(at, ".["), 0)]
	}
	d.fail(max(d.lines[at], 1), key, format, args...)
}

func isNull(node *yaml.Node) bool { return node.Kind == yaml.ScalarNode && node.Tag == "!!null" }

// failAt reports the walker's problems under a key.
func (d *decoder) failAt(key string) yamldoc.Fail {
	return func(line int, cause string) { d.fail(line, key, "%s", cause) }
}

func (d *decoder) decode(node *yaml.Node, into reflect.Value, key string, tag reflect.StructTag) {
	d.lines[key] = node.Line
	if node = d.walker.Open(node, d.failAt("")); node == nil {
		return
	}
	switch {
	case strings.HasPrefix(node.Tag, "!") && !strings.HasPrefix(node.Tag, "!!"):
		d.fail(node.Line, key, "YAML reads a leading ! as a tag; write %q", strings.TrimSpace(node.Tag+" "+node.Value))
	case isNull(node):
		// An empty section or label is harmless; an empty filter would match everything.
		if kind := into.Kind(); node.Value == "" && kind != reflect.Struct && kind != reflect.Map &&
			(strings.HasPrefix(key, "routes[") || tag.Get("filter") != "") {
			d.fail(node.Line, key, "has no value (quote one that starts with #)")
		}
	case into.Kind() == reflect.Struct:
		d.section(node, into, key)
	case into.Kind() == reflect.Slice:
		d.list(node, into, key, tag)
	case into.Kind() == reflect.Map:
		into.Set(reflect.MakeMap(into.Type()))
		d.pairs(node, key, func(name, value *yaml.Node) {
			entry := reflect.New(into.Type().Elem()).Elem()
			d.decode(value, entry, key+"."+name.Value, tag)
			if into.Type() == reflect.TypeFor[Labels]() {
				name.Value = strings.ToLower(name.Value)
			}
			into.SetMapIndex(reflect.ValueOf(name.Value), entry)
		})
	case into.Kind() == reflect.Pointer:
		into.Set(reflect.New(into.Type().Elem()))
		d.decode(node, into.Elem(), key, tag)
	case node.Kind != yaml.ScalarNode:
		d.fail(node.Line, key, "takes one value, not a list or mapping")
	default:
		if err := d.scalar(node.Value, into, tag); err != nil {
			d.fail(node.Line, key, "%v", err)
		}
	}
}

func (d *decoder) section(node *yaml.Node, into reflect.Value, key string) {
	var names []string
	fields := d.sources.Keys(into)
	for _, field := range fields {
		if node.Kind == yaml.ScalarNode && field.Tag.Get("short") != "" {
			d.decode(node, field.Value, key, field.Tag)
			return
		}
		names = append(names, field.Name)
	}
	d.pairs(node, key, func(name, value *yaml.Node) {
		i := slices.Index(names, strings.ToLower(name.Value))
		if i < 0 {
			d.fail(name.Line, key, "unknown key %q; %s", name.Value, spelling.Advice(name.Value, names))
			return
		}
		d.decode(value, fields[i].Value, strings.TrimPrefix(key+"."+names[i], "."), fields[i].Tag)
	})
}

// list also takes a single value for a list of one.
func (d *decoder) list(node *yaml.Node, into reflect.Value, key string, tag reflect.StructTag) {
	items := []*yaml.Node{node}
	if node.Kind == yaml.SequenceNode {
		items = node.Content
	}
	into.Set(reflect.MakeSlice(into.Type(), len(items), len(items)))
	for i, item := range items {
		itemKey := fmt.Sprintf("%s[%d]", key, i)
		if isNull(item) {
			d.fail(item.Line, itemKey, "is empty (quote a value that starts with #)")
			continue
		}
		d.decode(item, into.Index(i), itemKey, tag)
	}
}

// pairs visits a mapping's entries, those merged in with << first.
func (d *decoder) pairs(node *yaml.Node, key string, visit func(name, value *yaml.Node)) {
	if node.Kind != yaml.MappingNode {
		d.fail(node.Line, key, "takes a mapping of keys to values")
		return
	}
	own, merged := d.walker.Pairs(node, d.failAt(key))
	slices.Reverse(merged)
	for _, pair := range append(merged, own...) {
		visit(pair.Key, pair.Value)
	}
}
