package main

import (
	"cmp"
	"fmt"
	"io"
	"runtime"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"intake/internal/config"
	"intake/internal/engine"
	"intake/internal/engine/duplicate"
	"intake/internal/engine/scope"
	"intake/internal/learn"
	"intake/internal/load"
	"intake/internal/load/llm"
	"intake/internal/text"
	"intake/internal/wire"
)

// With --duplicates, a row lists its best listedDuplicates among the comparedRows before it.
const (
	comparedRows     = 100_000
	listedDuplicates = 10
)

type classifyCall struct {
	engineFlags
	format, kind                   choice
	jsonl, typeOnly, duplicates    bool
	title, source, project, answer string

	eng  *load.Engine
	tree *scope.Repo
	llm  *llm.Client
	// earlier indexes the rows so far, for --duplicates.
	earlier  *duplicate.Index
	versions engine.Versions
}

func newClassifyCommand() *cobra.Command {
	c := &classifyCall{format: oneOf("block", "json", "yaml"), kind: choice{choices: names(wire.Types)}}
	cmd := &cobra.Command{
		Use:   "classify [FILE|-]",
		Short: "Classify one text and draft its block, with no server",
		Example: "  echo 'Checkout takes 9 seconds for large carts' | intake classify\n" +
			"  intake classify report.md --repo . --format json\n" +
			"  intake classify issues.jsonl --jsonl --type-only",
		Args: cobra.MaximumNArgs(1),
		RunE: c.run,
	}
	c.engineFlags.add(cmd)
	flags := cmd.Flags()
	flags.Var(&c.format, "format", "how to print one text's result")
	flags.Var(&c.kind, "type", "draft under this type, whatever the model says")
	flags.BoolVar(&c.jsonl, "jsonl", false, "read rows (id, title, body, source, project) and write one JSON Intake per row")
	flags.BoolVar(&c.typeOnly, "type-only", false, "stop at type, confidence, sure and alternatives")
	flags.BoolVar(&c.duplicates, "duplicates", false, "with --jsonl, give each row its ten likeliest duplicates among the earlier rows")
	flags.StringVar(&c.title, "title", "", "the text's title")
	flags.StringVar(&c.source, "source", engine.Direct, "treat the text as coming from this source, such as github")
	flags.StringVar(&c.project, "project", "", "the project that the text belongs to, for an adapted model")
	flags.StringVar(&c.answer, "answer", "", "the author's answer to an idea's question")
	cmd.MarkFlagsMutuallyExclusive("jsonl", "title")
	cmd.MarkFlagsMutuallyExclusive("jsonl", "answer")
	return cmd
}

func (c *classifyCall) run(cmd *cobra.Command, args []string) error {
	if c.jsonl && cmd.Flag("format").Changed && c.format.value != "json" {
		return usagef("--jsonl always writes JSON lines; leave --format out")
	}
	if c.duplicates {
		if !c.jsonl {
			return usagef("--duplicates compares rows, so it needs --jsonl")
		}
		c.earlier = duplicate.NewIndex(comparedRows)
	}
	// The collector paces itself by the live heap, which is small here. This ballast is never written, so it costs no memory.
	ballast := make([]byte, 32<<20)
	defer runtime.KeepAlive(ballast)
	name, input, err := openInput(cmd, args)
	if err != nil {
		return err
	}
	defer input.Close()
	var cfg *config.Config
	if cfg, c.tree, err = c.engineFlags.load(cmd); err != nil {
		return err
	}
	if c.eng, err = openEngine(cmd, cfg, c.typeOnly); err != nil {
		return err
	}
	defer c.eng.Close()
	if cfg.Draft.LLM.URL != "" && !c.typeOnly {
		c.llm = llm.New(llm.Config(cfg.Draft.LLM))
	}
	if c.jsonl {
		return answerRows(cmd, name, input, func(row learn.Row, number int, rowErr error) any {
			if rowErr != nil {
				return map[string]string{"id": row.ID, "error": rowErr.Error()}
			}
			row.ID = cmp.Or(row.ID, strconv.Itoa(number))
			return c.result(new(c.classify(cmd, row)))
		})
	}
	body, err := readText(name, input)
	if err != nil {
		return err
	}
	in := c.classify(cmd, learn.Row{ID: "text", Title: c.title, Body: body})
	switch out := cmd.OutOrStdout(); {
	case c.format.value == "json":
		return printJSON(out, c.result(&in))
	case c.format.value == "yaml":
		return printYAML(out, c.result(&in))
	case c.typeOnly:
		return printLine(out, []byte(verdictLine(&in)))
	default:
		fmt.Fprintln(cmd.ErrOrStderr(), verdictLine(&in))
		_, err = io.WriteString(out, in.Block())
		return err
	}
}

func (c *classifyCall) classify(cmd *cobra.Command, row learn.Row) wire.Intake {
	event := wire.Event{
		ID: row.ID, Title: text.Mask(row.Title), Body: text.Mask(row.Body),
		Source: strings.ToLower(cmp.Or(row.Source, c.source)), Project: cmp.Or(row.Project, c.project),
	}
	in := c.eng.Run(engine.Request{
		Event: &event, Triage: wire.Triage{Type: wire.Type(c.kind.value)},
		Answer: text.Mask(c.answer), Repo: c.tree, Versions: &c.versions, TypeOnly: c.typeOnly,
	})
	if c.earlier != nil {
		entry := duplicate.EntryOf(&in)
		c.earlier.Add(entry)
		c.versions.Count(&in)
		in.Duplicates = append(in.Duplicates, c.earlier.Similar(entry, listedDuplicates)...)
	}
	if c.llm != nil {
		c.draftByModel(cmd, &in)
	}
	return in
}

func (c *classifyCall) draftByModel(cmd *cobra.Command, in *wire.Intake) {
	prompt := llm.NewPrompt(in, text.Mask(c.answer))
	if prompt == nil {
		return
	}
	wording, rejected, err := c.llm.Draft(cmd.Context(), prompt)
	if err != nil {
		fmt.Fprintln(cmd.ErrOrStderr(), "intake: kept the plain draft:", err)
	}
	for _, why := range rejected {
		fmt.Fprintln(cmd.ErrOrStderr(), "intake: kept a plain line:", why)
	}
	wording.Apply(&in.Draft)
}

// typeOnly is the result of --type-only.
type typeOnly struct {
	ID           string             `json:"id"`
	Type         wire.Type          `json:"type"`
	Confidence   float64            `json:"confidence"`
	Sure         bool               `json:"sure"`
	Alternatives []wire.Alternative `json:"alternatives"`
	Duplicates   []wire.Duplicate   `json:"duplicates,omitempty"`
}

func (c *classifyCall) result(in *wire.Intake) any {
	if c.typeOnly {
		return typeOnly{in.ID, in.Type, in.Confidence, in.Sure, in.Alternatives, in.Duplicates}
	}
	return in
}
