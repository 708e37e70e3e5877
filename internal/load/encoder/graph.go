//go:build encoder

package encoder

import (
	"bytes"
	"fmt"
	"iter"

	"google.golang.org/protobuf/encoding/protowire"
)

// innerLayers are those that Describe reads besides the last, counted from 0. Stored models depend on them.
var innerLayers = [...]int{4, 3}

// Field numbers from onnx.proto.
const (
	modelGraph  = 7
	graphNode   = 1
	graphOutput = 12
	nodeInput   = 1
	nodeOutput  = 2
	valueName   = 1
)

// exposeInnerLayers makes their results outputs of the model, and returns their names.
func exposeInnerLayers(model []byte) (_ []byte, names []string, _ error) {
	var outputs []byte
	for _, layer := range innerLayers {
		// Exporters name nodes as they like, but keep the names of the weights.
		name := resultOf(model, fmt.Appendf(nil, "encoder.layer.%d.output.LayerNorm.bias", layer))
		if name == nil {
			return nil, nil, fmt.Errorf("it is not all-MiniLM-L6-v2: it has no layer %d", layer)
		}
		names, outputs = append(names, string(name)), appendField(outputs, graphOutput, appendField(nil, valueName, name))
	}
	// Protobuf merges a repeated message into the first, so the file is only added to.
	return appendField(model, modelGraph, outputs), names, nil
}

// resultOf names the output of the node that takes a weight, or is nil.
func resultOf(model, weight []byte) []byte {
	for graph := range fields(model, modelGraph) {
		for node := range fields(graph, graphNode) {
			for input := range fields(node, nodeInput) {
				if bytes.HasSuffix(input, weight) {
					for output := range fields(node, nodeOutput) {
						return output
					}
				}
			}
		}
	}
	return nil
}

// fields yields a message's strings or messages of one number, up to any damage.
func fields(message []byte, want protowire.Number) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		for rest := message; len(rest) > 0; {
			number, kind, size := protowire.ConsumeField(rest)
			if size < 0 {
				return
			}
			if number == want && kind == protowire.BytesType {
				if value, _ := protowire.ConsumeBytes(rest[protowire.SizeTag(number):]); !yield(value) {
					return
				}
			}
			rest = rest[size:]
		}
	}
}

func appendField(message []byte, number protowire.Number, value []byte) []byte {
	return protowire.AppendBytes(protowire.AppendTag(message, number, protowire.BytesType), value)
}
