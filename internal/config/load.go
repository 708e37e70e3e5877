package config

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"reflect"

	"intake/internal/text/yamldoc"
)

// maxFile bounds the file, and maxNodes what its aliases may expand to.
const (
	maxFile  = 1 << 20
	maxNodes = 200_000
)

// Load reads a configuration file over the defaults. Paths in it are relative to the file.
func Load(path string) (*Config, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, maxFile+1))
	if err != nil {
		return nil, err
	}
	return Parse(path, data)
}

// Parse is Load for a file that is already read.
func Parse(path string, data []byte) (*Config, error) {
	if len(data) > maxFile {
		return nil, fmt.Errorf("%s: larger than the limit of %d bytes", path, maxFile)
	}
	root, fault := yamldoc.Root(data)
	if fault != nil {
		if fault.Line > 0 {
			path = fmt.Sprintf("%s:%d", path, fault.Line)
		}
		return nil, fmt.Errorf("%s: %s", path, fault.Cause)
	}
	cfg := Default()
	d := &decoder{file: path, dir: filepath.Dir(path), lines: map[string]int{}, walker: yamldoc.Walker{MaxValues: maxNodes, IgnoreCase: true}}
	if root != nil {
		d.decode(root, reflect.ValueOf(cfg).Elem(), "", "")
	}
	if len(d.problems) == 0 {
		cfg.check(d.complain)
	}
	return cfg, errors.Join(d.problems[:min(len(d.problems), 20)]...)
}

// Secrets lists the configured values that must never be shown.
func (c *Config) Secrets() []string {
	var secrets []string
	var walk func(reflect.Value)
	walk = func(section reflect.Value) {
		for field, value := range section.Fields() {
			if value.Kind() == reflect.Struct {
				walk(value)
			} else if field.Tag.Get("secret") != "" && value.String() != "" {
				secrets = append(secrets, value.String())
			}
		}
	}
	walk(reflect.ValueOf(c).Elem())
	return secrets
}
