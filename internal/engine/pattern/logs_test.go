package pattern

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
)

// tuned are the templates that the rules were written against. Neighbours differ by little, on purpose.
var tuned = expand(`
dial tcp {host}:{port}: connect: {{connection refused|connection reset by peer|no route to host|network is unreachable}}
{{open|stat|mkdir|unlink}} {path}: {{permission denied|no such file or directory}}
failed to {{load|save|delete|refresh|validate}} {{profile|session|cart}} for user {user}
user {user} {{is locked out|is not allowed to log in|has no role}}
pq: relation "{table}" does not exist
table {table} {{is full|is marked as crashed}}
upstream {service} returned {{500|502|503|504}}
GET {route} {{404|500|503}} in {n}ms
pod {pod} is in {{CrashLoopBackOff|ImagePullBackOff|ErrImagePull|CreateContainerConfigError}}
payment failed: reason={{card_declined|insufficient_funds|fraud_suspected|processor_busy|do_not_honor}} merchant={org}
{{redis|postgres|kafka|mongo|rabbitmq}}: cannot reach {host}
{user} cannot follow {user}
Error: connect {{ECONNREFUSED|ETIMEDOUT|EHOSTUNREACH|EPIPE}} {ip}:{port}
KeyError: '{field}'
could not send mail to {mail}: {{mailbox full|relay denied}}
user {{login|signup|lookup|import|export}} failed
sync of {service} gave up after {n} attempts
process exited with code {{1|2|137|139}} on {node}
cannot parse {{json|yaml|xml|csv|toml}} in {path}
ORA-{{00942|01017|12541}} while reading {table} for tenant {org}
`)

// heldOut were written with the others, and no rule was changed for them.
var heldOut = expand(`
x509: certificate {{has expired|is not yet valid|is signed by unknown authority}} for {host}
lookup {host} on {ip}:53: {{no such host|server misbehaving|i/o timeout}}
{{AccessDenied|NoSuchKey|SlowDown|InvalidObjectState}}: s3://{org}-assets{path}
Failed to pull image "{service}:v{n}": {{not found|unauthorized|context canceled}}
MountVolume.SetUp failed for volume "{service}-data" : {{secret|configmap}} "{service}" not found
{{Liveness|Readiness|Startup}} probe failed for {pod}
consumer {service} {{fell behind on|was removed from|could not commit to}} topic {table}
duplicate key value violates unique constraint "{table}_{field}_key"
null value in column "{field}" of relation "{table}" violates not-null constraint
Access denied for user '{user}'@'{ip}' (using password: {{YES|NO}})
{{Failed password|Invalid key|Too many authentication failures}} for {user} from {ip} port {port}
rpc error: code = {{Unavailable|DeadlineExceeded|Internal|ResourceExhausted|Aborted}} desc = call to {service} failed
webhook delivery to https://{host}{route} failed with status {{400|401|410|500}}
java.lang.{{NullPointerException|IllegalStateException|OutOfMemoryError}} in job {service}-nightly
ModuleNotFoundError: No module named '{user}'
{{disk|memory|inode}} quota exceeded for {org} on {node}
invoice for {Name} could not be {{rendered|signed|archived|delivered}}
replica {node} is {n} seconds behind {node}
template {path} {{has no block|includes itself}}
rate limit reached org={org} plan={{free|pro}} route={route}
{{backup|restore|vacuum|reindex}} of database {table} was interrupted
circuit breaker for {service} is {{open|half-open}}
feature flag {field} has no default in workspace {org}
Lock wait timeout exceeded on {table}; try restarting transaction
`)

var (
	choice = regexp.MustCompile(`\{\{(.*?)\}\}`)
	slot   = regexp.MustCompile(`\{\w+\}`)
)

// expand makes a template of each {{one|other}}.
func expand(lines string) (templates []string) {
	for line := range strings.SplitSeq(strings.TrimSpace(lines), "\n") {
		at := choice.FindStringSubmatchIndex(line)
		if at == nil {
			templates = append(templates, line)
			continue
		}
		for option := range strings.SplitSeq(line[at[2]:at[3]], "|") {
			templates = append(templates, expand(line[:at[0]]+option+line[at[1]:])...)
		}
	}
	return templates
}

// Many names are ordinary words too, as in real logs.
const (
	people  = "alice bob carol dmitri elena farid grace hiro ines jamal kavya liam mark noor olga priya quinn rose sven tariq uma victor wei yusuf zoe"
	nouns   = "orders billing search cart checkout ledger inventory shipping catalog gateway reports media accounts pricing reviews sessions"
	firms   = "acme globex initech umbrella hooli stark wayne wonka tyrell cyberdyne soylent vandelay aperture oscorp"
	columns = "email user_id created_at total currency sku address phone locale parent_id amount expires_at"
)

func fill(template string, r *rand.Rand) string {
	pick := func(words string) string {
		all := strings.Fields(words)
		return all[r.IntN(len(all))]
	}
	values := map[string]func() string{
		"{user}":    func() string { return pick(people) + strings.Trim(pick("- - - .smith _k 42"), "-") },
		"{Name}":    func() string { name := pick(people); return strings.ToUpper(name[:1]) + name[1:] },
		"{org}":     func() string { return pick(firms) },
		"{table}":   func() string { return pick(nouns) + strings.Trim(pick("- - _archive _items _v2"), "-") },
		"{field}":   func() string { return pick(columns) },
		"{service}": func() string { return pick(nouns) + strings.Trim(pick(". -api -worker -svc"), ".") },
		"{host}":    func() string { return pick(nouns) + "." + pick(firms) + pick(".com .internal .io .svc.cluster.local") },
		"{node}":    func() string { return fmt.Sprintf("%s-%s-%d", pick("web db cache"), pick("eu us ap"), r.IntN(30)) },
		"{pod}":     func() string { return fmt.Sprintf("%s-%x-%s", pick(nouns), r.Uint32(), pick("x7k2p qwzvb m4n9t")) },
		"{path}": func() string {
			return pick("/var/lib/ /srv/ /data/") + pick(firms) + "/" + pick(nouns) + pick(".db .json .tmp")
		},
		"{route}": func() string { return "/api/" + pick(nouns) + "/" + pick(people) },
		"{mail}":  func() string { return pick(people) + "@" + pick(firms) + ".com" },
		"{ip}":    func() string { return fmt.Sprintf("10.%d.%d.%d", r.IntN(256), r.IntN(256), r.IntN(256)) },
		"{port}":  func() string { return fmt.Sprint(1024 + r.IntN(60000)) },
		"{n}":     func() string { return fmt.Sprint(1 + r.IntN(900)) },
	}
	return slot.ReplaceAllStringFunc(template, func(name string) string { return values[name]() })
}

type line struct{ template, text string }

// generate makes a log in which some templates are far commoner than others.
func generate(templates []string, n int, seed uint64) []line {
	r := rand.New(rand.NewPCG(seed, 0))
	order := r.Perm(len(templates))
	lines := make([]line, n)
	for i := range lines {
		template := templates[order[int(r.Float64()*r.Float64()*float64(len(templates)))]]
		lines[i] = line{template, fill(template, r)}
	}
	return lines
}
