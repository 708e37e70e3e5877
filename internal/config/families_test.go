package config

import "testing"

func TestAFamilysModeIsItsOwnOrTheClosestPatterns(t *testing.T) {
	top := Families{"*": Off, "a*": Suggest, "Area/": Apply}
	for _, test := range []struct {
		families Families
		name     string
		want     Mode
	}{
		{nil, "area/", Suggest},
		{top, "area/", Apply},
		{top, "arch/", Suggest},
		{top, "os/", Off},
		{top.With(Families{"os/": Apply}), "area/", Apply},
		{top.With(Families{"AREA/": Off}), "area/", Off},
		{top.With(Families{"*": Suggest}), "area/", Suggest},
	} {
		if got := test.families.Mode(test.name); got != test.want {
			t.Errorf("%s in %v: got %s, want %s", test.name, test.families, got, test.want)
		}
	}
}
