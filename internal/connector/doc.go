// Package connector is the seam between Intake and an outside service. A
// connector turns the service's payloads into Events. Writing, undoing, and
// reading history or files are optional interfaces, which callers ask for.
//
// # Adding a connector
//
// A connector is one folder under connectors/ that exports a [Kind], and one line in
// cmd/intake/connectors.go. From that line it gets a section of the configuration, a role,
// metrics, a place in doctor and undo, and an entry in the console's filter.
// internal/testkit/tickets is a whole small one to start from. Add yours to
// internal/testkit/configtest too, and regenerate the key reference:
//
//	go test ./internal/config/schema -update
//
// To take something in, publish an Event on the Bus of [Deps], and answer the sender only when
// that has returned. Give the Event an id that lasts for the item's whole life, and set
// Origin.Place if Intake may write there. Leave slow look-ups to Bus.Enqueue, which keeps a
// queue per repository or channel.
//
// # Writing
//
// A [Sink], whose section is a config.Writable, carries Actions out. An Action states the wanted
// result, and Apply compares it with what is there and writes the difference. Space writes with
// the Pacer, and call save after that wait and directly before each write. If save fails, as it
// does once the Action is overtaken, return without writing. Before a write that cannot be
// repeated, set Written.Trying, and on the next attempt search for that write first. The record,
// the log and the metrics are derived from Written, so keep it true.
//
// Return wire.Later for an outage or a rate limit, wire.Permanent when no retry can help, and
// wire.Skip when there is rightly nothing to write.
//
// # Limits
//
// Routes and commands open issues only in the first tracker of the list. The commands preview,
// backfill, action and train --github have GitHub's flags, so another tracker needs its own on
// top of ops/rollout. For retention.items, a new connector's items count together with those
// of services that publish Events.
package connector
