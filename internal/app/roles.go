package app

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"intake/internal/connector"
	"intake/internal/text/spelling"
)

// Besides these, each connector is a role.
const (
	workerRole = "worker"
	eventsRole = "events"
)

// roleGroups maps each word of --roles to the roles that it stands for.
func roleGroups(kinds connector.Kinds) map[string][]string {
	groups := map[string][]string{workerRole: {workerRole}, eventsRole: {eventsRole}, "connectors": {eventsRole}}
	for _, kind := range kinds {
		groups[kind.Name], groups["connectors"] = []string{kind.Name}, append(groups["connectors"], kind.Name)
	}
	groups["all"] = slices.Concat(groups["connectors"], groups[workerRole])
	return groups
}

// RoleWords lists the words that ParseRoles takes.
func RoleWords(kinds connector.Kinds) []string { return slices.Sorted(maps.Keys(roleGroups(kinds))) }

// ParseRoles expands words into a sorted list of roles.
func ParseRoles(words []string, kinds connector.Kinds) ([]string, error) {
	var roles []string
	for _, word := range words {
		group, ok := roleGroups(kinds)[strings.ToLower(strings.TrimSpace(word))]
		if !ok {
			return nil, fmt.Errorf("unknown role %q; %s", word, spelling.Advice(word, RoleWords(kinds)))
		}
		roles = append(roles, group...)
	}
	if len(roles) == 0 {
		return nil, errors.New("it names no role")
	}
	return slices.Compact(slices.Sorted(slices.Values(roles))), nil
}
