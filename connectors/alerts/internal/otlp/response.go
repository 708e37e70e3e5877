package otlp

import (
	"strconv"

	"google.golang.org/protobuf/encoding/protowire"
)

// The generated types of these two small messages would bring gRPC into the binary.

const rejectedCause = "records that are binary or too long were skipped"

// Status encodes a google.rpc.Status that holds only a message, which is the body of an error.
func Status(message string) []byte { return appendField(nil, 2, []byte(message)) }

// ProtobufResponse encodes an ExportLogsServiceResponse.
func ProtobufResponse(rejected int) []byte {
	if rejected == 0 {
		return nil
	}
	partial := protowire.AppendVarint(protowire.AppendTag(nil, 1, protowire.VarintType), uint64(rejected))
	return appendField(nil, 1, appendField(partial, 2, []byte(rejectedCause)))
}

// JSONResponse is an ExportLogsServiceResponse, to be encoded as JSON.
func JSONResponse(rejected int) map[string]any {
	response := map[string]any{}
	if rejected > 0 {
		response["partialSuccess"] = map[string]string{"rejectedLogRecords": strconv.Itoa(rejected), "errorMessage": rejectedCause}
	}
	return response
}

func appendField(message []byte, number protowire.Number, value []byte) []byte {
	return protowire.AppendBytes(protowire.AppendTag(message, number, protowire.BytesType), value)
}
