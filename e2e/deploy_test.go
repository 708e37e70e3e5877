package e2e

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	gh "github.com/google/go-github/v60/github"
	"github.com/nats-io/nats-server/v2/server"
	"gopkg.in/yaml.v3"

	"intake/internal/testkit"
	"intake/internal/testkit/configtest"
	"intake/internal/testkit/intaketest"
	"intake/internal/wire"
)

func repositoryFile(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(testkit.Root(), name))
	testkit.Must(t, err)
	return string(data)
}

// serveDeployed runs a deployment's configuration with its environment. The file
// must load as it is; only then are its listeners and its directory made the test's own.
func serveDeployed(t *testing.T, file string, env map[string]string, args []string) *intaketest.Server {
	t.Helper()
	for _, variable := range regexp.MustCompile(`\$\{(\w+)`).FindAllStringSubmatch(file, -1) {
		t.Setenv(variable[1], env[variable[1]])
	}
	_, err := configtest.Parse("intake.yaml", []byte(file))
	testkit.Must(t, err)
	var deployed settings
	testkit.Must(t, yaml.Unmarshal([]byte(file), &deployed))
	local := intaketest.Local(t)
	delete(local["http"].(settings), "token")
	// Serve learns the addresses from the log, as text.
	return intaketest.Serve(t, deployed.With(local).With(settings{"log": settings{"format": "text"}}), args...)
}

// takesAnEvent passes the probes of the image and the chart, and then routes an Event.
func takesAnEvent(t *testing.T, s *intaketest.Server) {
	t.Helper()
	for _, probe := range []string{"/healthz", "/readyz"} {
		testkit.Eventually(t, probe, func() bool {
			response, err := http.Get(s.Admin + probe)
			return err == nil && response.Body.Close() == nil && response.StatusCode == http.StatusOK
		})
	}
	s.Send(wire.Event{ID: "1", Title: bugTitle, Body: bugBody})
	s.Latest("1", func(in wire.Intake) bool { return in.Type == wire.Bug })
}

type composeService struct {
	Command     []string
	Environment map[string]string
	Volumes     []struct{ Source string }
}

func TestDeployWithCompose(t *testing.T) {
	unpackedDeb(t)
	for profile, want := range map[string]string{"": "intake nats", "cluster": "connectors nats-1 nats-2 nats-3 worker"} {
		t.Run(cmp.Or(profile, "single"), func(t *testing.T) {
			env := []string{"COMPOSE_PROFILES=" + profile}
			for _, variable := range regexp.MustCompile(`\$\{(\w+)`).FindAllStringSubmatch(repositoryFile(t, "docker-compose.yml"), -1) {
				env = append(env, variable[1]+"=")
			}
			env = append(env, "INTAKE_TOKEN="+intaketest.Token, "INTAKE_ADMIN_TOKEN=an-admin-token")
			var project struct{ Services map[string]composeService }
			testkit.Must(t, json.Unmarshal([]byte(runTool(t, testkit.Root(), env, "docker-compose", "config", "--format", "json")), &project))
			names := slices.Sorted(maps.Keys(project.Services))
			if strings.Join(names, " ") != want {
				t.Fatalf("the services are %v, want %s", names, want)
			}
			hosts := startComposeNATS(t, project.Services)
			var front *intaketest.Server
			for _, name := range names {
				if service := project.Services[name]; !strings.HasPrefix(name, "nats") {
					service.Environment["NATS_URL"] = hosts.Replace(service.Environment["NATS_URL"])
					args := service.Command[min(len(service.Command), 1):]
					front = cmp.Or(front, serveDeployed(t, repositoryFile(t, "deploy/intake.yaml"), service.Environment, args))
				}
			}
			takesAnEvent(t, front)
			if report := intaketest.Output(t, "", "doctor", "--config", front.ClientConfig()); !strings.Contains(report, "a worker is running") {
				t.Errorf("doctor says\n%s", report)
			}
		})
	}
}

// startComposeNATS runs each NATS service on the file that it mounts, and maps their addresses to loopback.
func startComposeNATS(t *testing.T, services map[string]composeService) *strings.Replacer {
	services = maps.Clone(services)
	maps.DeleteFunc(services, func(name string, _ composeService) bool { return !strings.HasPrefix(name, "nats") })
	var pairs []string
	var reserved []net.Listener
	for name := range services {
		for _, port := range []string{":4222", ":6222"} {
			socket, err := net.Listen("tcp", "127.0.0.1:0")
			testkit.Must(t, err)
			pairs, reserved = append(pairs, name+port, socket.Addr().String()), append(reserved, socket)
		}
	}
	for _, socket := range reserved {
		testkit.Must(t, socket.Close())
	}
	hosts := strings.NewReplacer(pairs...)
	for name, service := range services {
		file, err := os.ReadFile(service.Volumes[0].Source)
		testkit.Must(t, err)
		t.Setenv("SERVER_NAME", service.Environment["SERVER_NAME"])
		own := strings.ReplaceAll(string(file), "0.0.0.0", name) + fmt.Sprintf("listen: %s:4222\n", name)
		options, err := server.ProcessConfigFile(intaketest.File(t, "nats.conf", hosts.Replace(own)))
		testkit.Must(t, err)
		options.StoreDir, options.HTTPPort, options.NoSigs = t.TempDir(), server.RANDOM_PORT, true
		s, err := server.NewServer(options)
		testkit.Must(t, err)
		s.Start()
		t.Cleanup(func() { s.Shutdown(); s.WaitForShutdown() })
		testkit.Eventually(t, name+" to start", func() bool { return s.ReadyForConnections(time.Second) })
	}
	return hosts
}

func TestDeployWithTheChart(t *testing.T) {
	unpackedDeb(t)
	const chart = "deploy/helm/intake"
	for values, want := range map[string]string{
		"embedded": "ConfigMap Secret Service Service StatefulSet",
		"fleet":    "ConfigMap Deployment Deployment Ingress PodMonitor Service Service",
	} {
		t.Run(values, func(t *testing.T) {
			rendered := runTool(t, testkit.Root(), nil, "helm", "template", "intake", chart, "--values", chart+"/ci/"+values+"-values.yaml")
			var kinds []string
			var file string
			var pods [][]string
			for decoder := yaml.NewDecoder(strings.NewReader(rendered)); ; {
				var object struct {
					Kind string
					Data map[string]string
					Spec struct {
						Template struct {
							Spec struct{ Containers []struct{ Args []string } }
						}
					}
				}
				err := decoder.Decode(&object)
				if errors.Is(err, io.EOF) {
					break
				}
				testkit.Must(t, err)
				kinds, file = append(kinds, object.Kind), cmp.Or(object.Data["intake.yaml"], file)
				for _, container := range object.Spec.Template.Spec.Containers {
					pods = append(pods, container.Args[1:])
				}
			}
			if slices.Sort(kinds); strings.Join(kinds, " ") != want {
				t.Fatalf("the chart makes %v, want %s", kinds, want)
			}
			env := map[string]string{
				"INTAKE_TOKEN": intaketest.Token, "INTAKE_ADMIN_TOKEN": "an-admin-token", "NATS_TOKEN": "a-nats-token",
				"NATS_URL": standaloneNATS(t, &server.Options{JetStream: true}).ClientURL(),
			}
			var front *intaketest.Server
			for _, args := range pods {
				front = cmp.Or(front, serveDeployed(t, file, env, args))
			}
			takesAnEvent(t, front)
		})
	}
}

func TestDeployImageGetsAllThatItsBuildReads(t *testing.T) {
	t.Parallel()
	allowed := strings.Split(repositoryFile(t, ".dockerignore"), "\n")
	for pkg := range strings.FieldsSeq(runTool(t, testkit.Root(), nil, "go", "list", "-deps", "-tags", "encoder", "./cmd/intake")) {
		if path := strings.Split(pkg, "/"); path[0] == "intake" && !slices.Contains(allowed, "!"+path[1]) {
			t.Errorf(".dockerignore leaves out %s", pkg)
		}
	}
}

func TestDeployGitHubAppManifestUsesGitHubsNames(t *testing.T) {
	t.Parallel()
	var manifest struct {
		Permissions json.RawMessage `json:"default_permissions"`
		Events      []string        `json:"default_events"`
	}
	testkit.Must(t, json.Unmarshal([]byte(repositoryFile(t, "deploy/github-app-manifest.json")), &manifest))
	var permissions gh.InstallationPermissions
	decoder := json.NewDecoder(strings.NewReader(string(manifest.Permissions)))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&permissions); err != nil || permissions.GetIssues() != "write" || !slices.Contains(manifest.Events, "issues") {
		t.Errorf("%v, in %s and %v", err, manifest.Permissions, manifest.Events)
	}
	for _, event := range manifest.Events {
		if gh.EventForType(event) == nil {
			t.Errorf("GitHub has no event %q", event)
		}
	}
}

func TestDeployIngressTakesEveryRouteAndTheLargestBody(t *testing.T) {
	unpackedDeb(t)
	const limit = "nginx.ingress.kubernetes.io/proxy-body-size: "
	for annotations, size := range map[string]string{`{"team":"support"}`: "32m", `{"nginx.ingress.kubernetes.io/proxy-body-size":"64m"}`: "64m"} {
		rendered := runTool(t, testkit.Root(), nil, "helm", "template", "intake", "deploy/helm/intake", "--show-only", "templates/ingress.yaml",
			"--set", "ingress.host=intake.example.com", "--set-json", "ingress.annotations="+annotations)
		for _, want := range []string{limit + size, "path: /hooks", "path: /v1/events", "path: /v1/logs"} {
			if !strings.Contains(rendered, want+"\n") {
				t.Errorf("no %q in\n%s", want, rendered)
			}
		}
	}
}

// GitHub has retired Node 20, which setup-go ran on before v6.
func TestTheActionUsesACurrentSetupGo(t *testing.T) {
	if !regexp.MustCompile(`actions/setup-go@v([6-9]|\d\d)`).MatchString(repositoryFile(t, "action.yml")) {
		t.Error("action.yml needs actions/setup-go@v6 or later")
	}
}
