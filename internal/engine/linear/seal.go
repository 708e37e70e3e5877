package linear

import (
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
)

// Seal joins parts into a file that starts with its kind and version and ends with a checksum.
func Seal(kind string, version uint32, parts ...[]byte) []byte {
	data := le.AppendUint32([]byte(kind+"\x00"), version)
	for _, part := range parts {
		data = append(le.AppendUint32(data, uint32(len(part))), part...)
	}
	return le.AppendUint32(data, crc32.ChecksumIEEE(data))
}

var errDamaged = errors.New("the file is damaged: its checksum does not match")

// Unseal checks what Seal made and returns the parts, which share data's memory.
func Unseal(kind string, version uint32, data []byte) ([][]byte, error) {
	rest, ok := bytes.CutPrefix(data, []byte(kind+"\x00"))
	if !ok {
		return nil, fmt.Errorf("not an %s file", kind)
	}
	if len(rest) < 8 || crc32.ChecksumIEEE(data[:len(data)-4]) != le.Uint32(data[len(data)-4:]) {
		return nil, errDamaged
	}
	if found := le.Uint32(rest); found != version {
		return nil, fmt.Errorf("the file has format version %d, and this Intake reads version %d", found, version)
	}
	var parts [][]byte
	for rest = rest[4 : len(rest)-4]; len(rest) > 0; {
		if len(rest) < 4 || int64(le.Uint32(rest)) > int64(len(rest)-4) {
			return nil, errMalformed
		}
		end := 4 + int(le.Uint32(rest))
		parts, rest = append(parts, rest[4:end:end]), rest[end:]
	}
	return parts, nil
}
