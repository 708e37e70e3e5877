package alerts

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/exporters/otlp/otlplog/otlploghttp"
	otellog "go.opentelemetry.io/otel/log"
	sdklog "go.opentelemetry.io/otel/sdk/log"
	sdkresource "go.opentelemetry.io/otel/sdk/resource"
	collector "go.opentelemetry.io/proto/otlp/collector/logs/v1"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/encoding/protowire"
	"google.golang.org/protobuf/proto"

	"intake/connectors/alerts/internal/otlp"
	"intake/internal/testkit"
	"intake/internal/wire"
)

// export sends records through OpenTelemetry's own SDK and exporter.
func export(t *testing.T, url, bearer string, compression otlploghttp.Compression, records ...otellog.Record) error {
	exporter, err := otlploghttp.New(t.Context(), otlploghttp.WithEndpointURL(url), otlploghttp.WithCompression(compression),
		otlploghttp.WithHeaders(map[string]string{"Authorization": "Bearer " + bearer}))
	testkit.Must(t, err)
	provider := sdklog.NewLoggerProvider(sdklog.WithProcessor(sdklog.NewBatchProcessor(exporter)),
		sdklog.WithResource(sdkresource.NewSchemaless(attribute.String("service.name", "cart"))))
	for _, record := range records {
		provider.Logger("shop").Emit(t.Context(), record)
	}
	err = provider.ForceFlush(t.Context())
	testkit.Must(t, provider.Shutdown(t.Context()))
	return err
}

func otelRecord(severity otellog.Severity, body string, attributes ...attribute.KeyValue) (record otellog.Record) {
	record.SetSeverity(severity)
	record.SetBody(attribute.StringValue(body))
	record.AddAttributes(attributes...)
	return record
}

func TestTheOpenTelemetryExportersLogsBecomeItems(t *testing.T) {
	r := newRig(t, nil)
	server := httptest.NewServer(r.mux)
	defer server.Close()
	_, stack, _ := strings.Cut(splitTraces["java"], "\n")
	records := []otellog.Record{
		otelRecord(otellog.SeverityWarn4, "ERROR is only a word here"),
		otelRecord(otellog.SeverityError2, "order 1 was not saved", attribute.Int("attempt", 3)),
		otelRecord(otellog.SeverityError, "order 2 was not saved"),
		otelRecord(otellog.SeverityFatal, "checkout stopped", attribute.String("exception.stacktrace", stack)),
	}
	for _, path := range []string{"/v1/logs", "/hooks/logs"} {
		for _, compression := range []otlploghttp.Compression{otlploghttp.NoCompression, otlploghttp.GzipCompression} {
			testkit.Must(t, export(t, server.URL+path, token, compression, records...))
			got := r.fresh()
			if len(got) != 2 {
				t.Fatalf("%s: got %+v", path, got)
			}
			if e := got[0]; e.Title != "order 1 was not saved" || e.Project != "cart" || e.Origin.Occurrences != 2 || !strings.Contains(e.Body, "attempt=3") {
				t.Errorf("%s: got %+v", path, e)
			}
			if e := got[1]; e.Severity != "critical" || e.Origin.Type != wire.Signal || !strings.Contains(e.Body, strings.TrimSpace(stack)) {
				t.Errorf("%s: got %+v", path, e)
			}
		}
	}
	if err := export(t, server.URL+"/v1/logs", "other", otlploghttp.NoCompression, records...); !strings.Contains(fmt.Sprint(err), "token is wrong") {
		t.Errorf("with a wrong token, the exporter says %v", err)
	}
}

func otlpJSON(records string) string {
	return `{"resourceLogs":[{"resource":{"attributes":[{"key":"service.name","value":{"stringValue":"cart"}}]},
		"scopeLogs":[{"future":1,"logRecords":[` + records + `]}]}]}`
}

func TestOTLPAsJSON(t *testing.T) {
	r := newRig(t, nil)
	for record, want := range map[string]string{
		`"severityNumber":17,"body":{"stringValue":"disk full"},"traceId":"5B8EFFF798038103D269B633813FC60C","spanId":"EEE19B7EC3C1B174"`: "trace_id=5b8efff798038103d269b633813fc60c",

		`"severityText":"ERROR","timeUnixNano":"1772359200000000000","body":{"stringValue":"disk full"}`:                     "time=2026-03-01T10:00:00Z",
		`"body":{"stringValue":"[error] disk full"},"traceId":""`:                                                            "disk full",
		`"body":{"stringValue":"{\"level\":\"error\",\"msg\":\"disk full\"}"}`:                                               "disk full",
		`"severityNumber":18,"body":{"kvlistValue":{"values":[{"key":"msg","value":{"stringValue":"disk full"}}]}}`:          "disk full",
		`"severityNumber":17,"body":{"stringValue":"disk full"},"attributes":[{"key":"level","value":{"intValue":"3"}}]`:     "level=error",
		`"eventName":"exception","attributes":[{"key":"exception.message","value":{"stringValue":"disk full"}}],"body":null`: "disk full",
	} {
		body := otlpJSON("{" + record + "}")
		for i, c := range [][2]string{{"/v1/logs", body}, {"logs", body}, {"logs", "[" + body + "]"}, {"logs", "INFO up\n" + strings.ReplaceAll(body, "\n", "")}} {
			got := r.one(c[0], c[1], "Content-Type", "application/json", "User-Agent", fmt.Sprint(i))
			if got.Title != "disk full" || got.Project != "cart" || !strings.Contains(got.Body, want) {
				t.Errorf("%s %s: got %+v", c[0], c[1], got)
			}
		}
	}
}

func TestOTLPAnswers(t *testing.T) {
	r := newRig(t, nil)
	const binary, json = `{"severityNumber":17,"body":{"bytesValue":"YQBi"}}`, "application/json"
	var request collector.ExportLogsServiceRequest
	testkit.Must(t, protojson.UnmarshalOptions{DiscardUnknown: true}.Unmarshal([]byte(otlpJSON(binary+`,{"body":{"stringValue":"ERROR disk full"}}`)), &request))
	encoded, err := proto.Marshal(&request)
	testkit.Must(t, err)
	emptyResources := strings.Repeat(string(protowire.AppendBytes([]byte{'\n'}, nil)), otlp.MaxParts+1)

	for _, c := range []struct {
		contentType, body string
		status            int
		answer            string
	}{
		{json, `{}`, 200, `{}`},
		{json, `{"resourceLogs":[]}`, 200, `{}`},
		{protobufType, "", 200, ""},
		{json, otlpJSON(binary), 200, `"rejectedLogRecords":"1"`},
		{json, `{"level":"error","msg":"disk full"}`, 400, `{"message":"the body has no resourceLogs`},
		{json, `{"resourceLogs":[`, 400, `{"message":"not OTLP logs in JSON`},
		{protobufType, "ERROR disk full", 400, "not OTLP logs in protobuf"},
		{protobufType, emptyResources, 413, "smaller batches"},
	} {
		got := r.post("/v1/logs", packed(c.body), "Content-Type", c.contentType, "Content-Encoding", "gzip")
		if got.Code != c.status || !strings.Contains(got.Body.String(), c.answer) || got.Header().Get("Content-Type") != c.contentType {
			t.Errorf("%.60q: got %d %s %q", c.body, got.Code, got.Header().Get("Content-Type"), got.Body)
		}
	}
	if got := r.one("logs", string(encoded)); got.Title != "disk full" {
		t.Errorf("protobuf without its content type: %+v", got)
	}
	var response collector.ExportLogsServiceResponse
	testkit.Must(t, proto.Unmarshal(r.post("/v1/logs", string(encoded), "Content-Type", protobufType).Body.Bytes(), &response))
	if response.GetPartialSuccess().GetRejectedLogRecords() != 1 {
		t.Errorf("answered %v", &response)
	}
	r.bus.JetStream().Conn().Close()
	if got := r.post("/v1/logs", string(encoded), "Content-Type", protobufType); got.Code != http.StatusServiceUnavailable {
		t.Errorf("without a store: %d %q", got.Code, got.Body)
	}
}
