package trace

import (
	"slices"
	"strings"

	"intake/internal/text"
)

// elixirLibraries are the applications of Elixir and Erlang, and common packages. A frame's
// path is relative to its application, so only the name shows whose code it is.
var elixirLibraries = strings.Fields(`elixir eex ex_unit iex logger mix hex stdlib kernel erts crypto ssl inets public_key mnesia
	phoenix plug ecto db_connection postgrex myxql exqlite cowboy cowlib ranch bandit thousand_island websock telemetry opentelemetry
	jason poison decimal absinthe oban broadway gen_stage finch mint req tesla httpoison hackney nimble poolboy redix swoosh bamboo
	gettext guardian timex tzdata floki ash spark sentry ex_aws cachex mox ex_machina bcrypt argon2 amqp grpc nx`)

// elixirError reads "** (ArgumentError) why".
func elixirError(s string) (headline, bool) {
	_, rest, starred := strings.Cut(s, "** (")
	class, message, closed := strings.Cut(rest, ")")
	return headline{class: class, message: strings.TrimSpace(message)}, starred && closed && isTypeName(class)
}

// elixirFrame reads "(shop 0.1.0) lib/shop/cart.ex:14: Shop.Cart.total/1". A script's frames name no application.
func elixirFrame(s string) (Frame, bool) {
	application := ""
	if inner, rest, closed := strings.Cut(s, ") "); closed && s[0] == '(' {
		application, s = firstWord(inner[1:]), rest
	}
	place, function, _ := strings.Cut(s, ": ")
	if !text.ContainsAny(place, ".ex:", ".exs:", ".erl:", ".heex:", ".eex:") || strings.Contains(place, " ") {
		return Frame{}, false
	}
	at, ok := splitLocation(place)
	at.library = strings.HasPrefix(at.File, "deps/") || slices.ContainsFunc(elixirLibraries, func(library string) bool {
		return application == library || strings.HasPrefix(application, library+"_")
	})
	if function == "(file)" || function == "(module)" || function == "(test)" {
		return at, ok
	}
	at.Function = function[strings.LastIndexByte(function, ' ')+1:] // "anonymous fn/2 in Shop.Cart.total/1"
	name, arity, _ := strings.Cut(at.Function, "/")
	return at, ok && (application != "" || strings.Contains(name, ".") && text.IsDigits(arity) && !text.HasAnyPrefix(function, "undefined ", "warning"))
}
