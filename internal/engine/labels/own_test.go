package labels

import (
	"fmt"
	"testing"
)

func TestAFamilyStaysSureWhileTheTeamLetsIntakesAnswersStand(t *testing.T) {
	parts, people := []string{"basket", "query", "parcel"}, []string{"ada", "bo", "cy"}
	history := func(ownTitle string) (rows []Row) {
		for i := range 600 {
			part := i * 7 % 11 % 3
			row := Row{Title: fmt.Sprintf("The %s fails", parts[part])}
			switch area := []string{"area/" + people[part]}; {
			case i < 300:
				row.Labels, row.Assignees = area, people[part:part+1]
			case i%25 == 0:
				// The few that people corrected are all that they still label.
				other := (part + 1) % 3
				row.Labels, row.Assignees = []string{"area/" + people[other]}, people[other:other+1]
			default:
				row.Own, row.OwnAssignees = area, people[part:part+1]
				if part == 0 {
					row.Title += ownTitle
				}
			}
			rows = append(rows, row)
		}
		return rows
	}
	model, err := Train(history(" with a zebra"), Options{})
	if err != nil {
		t.Fatal(err)
	}
	if !model.Families[0].CanBeSure() || !model.Assignees.CanBeSure() {
		t.Errorf("got %+v and %+v", model.Families[0].Report, model.Assignees.Report)
	}
	with, _ := model.Suggest("A zebra", "")
	without, _ := model.Suggest("A giraffe", "")
	if with[0].Confidence != without[0].Confidence {
		t.Errorf("a word that only Intake's own answers have was learned: %+v, %+v", with, without)
	}
}
