//go:build encoder

package encoder

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync"

	ort "github.com/yalue/onnxruntime_go"
)

// Supported reports whether this build can open an Encoder.
const Supported = true

func load(dir string) (*Encoder, error) {
	path, info, err := findFile(dir, "model.onnx", "onnx/model.onnx")
	if err != nil {
		return nil, err
	}
	tokenize, err := loadTokenizer(dir)
	if err != nil {
		return nil, err
	}
	if err := startRuntime(dir); err != nil {
		return nil, err
	}
	session, err := newSession(path)
	if err != nil {
		return nil, fmt.Errorf("%s does not load (`intake encoder pull %s` fetches it again): %w", path, dir, err)
	}
	return &Encoder{id: fmt.Sprintf("minilm-%d", info.Size()), tokenize: tokenize, network: onnx{session}}, nil
}

// starting guards the runtime, of which a process has one, until it exits.
var starting sync.Mutex

func startRuntime(dir string) error {
	starting.Lock()
	defer starting.Unlock()
	if ort.IsInitialized() {
		return nil
	}
	// Microsoft's builds report usage unless told not to, and the first report is made on loading.
	if err := os.Setenv("ORT_DISABLE_TELEMETRY", "1"); err != nil {
		return err
	}
	ort.SetSharedLibraryPath(findRuntime(dir))
	if err := ort.InitializeEnvironment(ort.WithLogLevelFatal()); err != nil {
		return fmt.Errorf("ONNX Runtime %s or later is needed; run `intake encoder pull %s`, or set %s to the library (%w)",
			oldestRuntime, dir, RuntimeVariable, err)
	}
	return ort.DisableTelemetry()
}

func newSession(path string) (*ort.DynamicAdvancedSession, error) {
	model, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	model, inner, err := exposeInnerLayers(model)
	if err != nil {
		return nil, err
	}
	options, err := ort.NewSessionOptions()
	if err != nil {
		return nil, err
	}
	defer func() { _ = options.Destroy() }()
	// Callers bring their own concurrency, and a pool of threads would spin between calls.
	if err := errors.Join(options.SetIntraOpNumThreads(1), options.SetInterOpNumThreads(1)); err != nil {
		return nil, err
	}
	return ort.NewDynamicAdvancedSessionWithONNXData(model,
		[]string{"input_ids", "attention_mask", "token_type_ids"}, append([]string{"last_hidden_state"}, inner...), options)
}

type onnx struct{ session *ort.DynamicAdvancedSession }

func (n onnx) run(pieces []int64, texts int) ([][]float32, error) {
	var tensors []ort.Value
	defer func() {
		for _, tensor := range tensors {
			_ = tensor.Destroy()
		}
	}()
	rows, length := int64(texts), int64(len(pieces)/texts)
	for _, data := range [][]int64{pieces, slices.Repeat([]int64{1}, len(pieces)), make([]int64, len(pieces))} {
		input, err := ort.NewTensor(ort.NewShape(rows, length), data)
		if err != nil {
			return nil, err
		}
		tensors = append(tensors, input)
	}
	layers := make([][]float32, 1+len(innerLayers))
	for i := range layers {
		layers[i] = make([]float32, len(pieces)*Size)
		output, err := ort.NewTensor(ort.NewShape(rows, length, Size), layers[i])
		if err != nil {
			return nil, err
		}
		tensors = append(tensors, output)
	}
	return layers, n.session.Run(tensors[:3], tensors[3:])
}

func (n onnx) close() error { return n.session.Destroy() }

// findFile returns the first of names that dir holds.
func findFile(dir string, names ...string) (string, os.FileInfo, error) {
	for _, name := range names {
		path := filepath.Join(dir, name)
		if info, err := os.Stat(path); err == nil {
			return path, info, nil
		}
	}
	return "", nil, fmt.Errorf("%s has no %s; run `intake encoder pull %s`", dir, names[0], dir)
}
