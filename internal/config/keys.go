package config

import (
	"fmt"
	"reflect"
)

// Key is one key of a mapping in the file.
type Key struct {
	Name  string
	Tag   reflect.StructTag
	Value reflect.Value
}

// Keys lists the keys of Config or of a struct within it, with those that the connectors add.
func (s Sources) Keys(section reflect.Value) (keys []Key) {
	help := func(text string) reflect.StructTag { return reflect.StructTag(fmt.Sprintf("help:%q", text)) }
	for field, value := range section.Fields() {
		if !field.IsExported() {
			continue
		}
		switch held := value.Interface().(type) {
		case Sources:
			for _, source := range held {
				keys = append(keys, Key{source.Name, help(source.Help), reflect.ValueOf(source.Section).Elem()})
			}
		case []Post:
			if held == nil {
				held = s.emptyPosts()
			}
			if value.CanSet() {
				value.Set(reflect.ValueOf(held))
			}
			for i, post := range held {
				keys = append(keys, Key{post.Connector, field.Tag, reflect.ValueOf(&held[i].Channel).Elem()})
			}
		default:
			keys = append(keys, Key{field.Tag.Get("yaml"), field.Tag, value})
		}
	}
	return keys
}

func (s Sources) emptyPosts() (posts []Post) {
	for _, source := range s {
		if source.Chat {
			posts = append(posts, Post{Connector: source.Name})
		}
	}
	return posts
}

// Secrets lists the configured values that must never be shown.
func (c *Config) Secrets() []string {
	var secrets []string
	var walk func(reflect.Value)
	walk = func(section reflect.Value) {
		for _, key := range c.Sources.Keys(section) {
			if key.Value.Kind() == reflect.Struct {
				walk(key.Value)
			} else if key.Tag.Get("secret") != "" && key.Value.String() != "" {
				secrets = append(secrets, key.Value.String())
			}
		}
	}
	walk(reflect.ValueOf(c).Elem())
	return secrets
}
