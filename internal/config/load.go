package config

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"slices"

	"intake/internal/text/yamldoc"
)

// maxFile bounds the file, and maxNodes what its aliases may expand to.
const (
	maxFile  = 1 << 20
	maxNodes = 200_000
)

// Load reads a configuration file over the defaults. Paths in it are relative to the file.
func Load(path string, sources ...Source) (*Config, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, maxFile+1))
	if err != nil {
		return nil, err
	}
	return Parse(path, data, sources...)
}

// Parse is Load for a file that is already read.
func Parse(path string, data []byte, sources ...Source) (*Config, error) {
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
	cfg := Default(sources...)
	d := &decoder{file: path, dir: filepath.Dir(path), sources: sources, lines: map[string]int{}, walker: yamldoc.Walker{MaxValues: maxNodes, IgnoreCase: true}}
	if root != nil {
		d.decode(root, reflect.ValueOf(cfg).Elem(), "", "")
	}
	for i, route := range cfg.Routes {
		cfg.Routes[i].Posts = slices.DeleteFunc(route.Posts, func(post Post) bool { return post.Channel == "" })
	}
	if len(d.problems) == 0 {
		warnings := decoder{file: path, lines: d.lines}
		cfg.clamp(warnings.complain)
		cfg.warnings = warnings.problems
		cfg.check(d.complain)
	}
	return cfg, errors.Join(d.problems[:min(len(d.problems), 20)]...)
}
