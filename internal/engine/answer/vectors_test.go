package answer

import "testing"

func TestATrioGivesEachVectorsOwnCosine(t *testing.T) {
	table, negative := words(), 0
	for first := int32(0); first < 300; first += 3 {
		var three trio
		for lane := range 3 {
			three.put(lane, table.vector(first+int32(lane)))
		}
		for row := range int32(300) {
			for lane, got := range three.cosines(table.vector(row)) {
				if want := table.vector(row).cosine(table.vector(first + int32(lane))); got != want {
					t.Fatalf("rows %d and %d have the cosine %v, want %v", row, first+int32(lane), got, want)
				}
				if got < 0 {
					negative++
				}
			}
		}
	}
	if negative == 0 {
		t.Error("no cosine was negative, so no lane borrowed from another")
	}
}
