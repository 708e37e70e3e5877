// Package mcp offers the engine, the packs and a server's queue of items to coding agents, as MCP tools.
package mcp

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"intake/internal/app/items"
	"intake/internal/bus"
	"intake/internal/engine"
	"intake/internal/engine/detect"
	"intake/internal/engine/scope"
	"intake/internal/load/packs"
	"intake/internal/text"
	"intake/internal/text/spelling"
	"intake/internal/wire"
)

// Instructions makes an agent classify before it starts work.
const Instructions = "Before you start on a request, pass its text to classify_input and work from the [Intake] block: " +
	"take its intent, profile and route, begin at its scope hints, and ask its open questions first. " +
	"If its details say unsure, the type is a guess: check it before you follow the rest. " +
	"Do not do this for a shortcut such as @patch, for a one-line question, or when you are resuming earlier work."

// Tools is what the tools answer from.
type Tools struct {
	Engine *engine.Engine
	Packs  *packs.Set
	// Default is the pack for a call that names none.
	Default string
	Repo    *scope.Repo
	// Queue, if set, reaches a running Intake, where claims are made under the name Agent.
	Queue *items.Client
	Agent string
}

// Server has five tools, and the queue's if there is one.
func (t *Tools) Server(version string) *sdk.Server {
	instructions := Instructions
	if t.Queue != nil {
		instructions += queueInstructions
	}
	server := sdk.NewServer(&sdk.Implementation{Name: "intake", Version: version}, &sdk.ServerOptions{Instructions: instructions})
	tool := func(name, description string) *sdk.Tool {
		return &sdk.Tool{Name: name, Description: description, Annotations: &sdk.ToolAnnotations{ReadOnlyHint: true, OpenWorldHint: new(false)}}
	}
	sdk.AddTool(server, tool("classify_input", "Classify a request, report, trace or document, and draft its [Intake] block: "+
		"type, intent, profile, scope hints, acceptance criteria, open questions and route."), t.classify)
	sdk.AddTool(server, tool("detect_intent", "Find which of a pack's intents a text has, with its arguments. The intent is null when unsure."), t.detect)
	sdk.AddTool(server, tool("get_intent_suggestions", "Rank a pack's likeliest intents for an ambiguous text, with a question to ask."), t.suggest)
	sdk.AddTool(server, tool("list_intent_patterns", "List a pack's intents with their patterns, examples and slots."), t.list)
	sdk.AddTool(server, tool("refresh_intent_detector", "Read the pack files again. A bad one is refused, and its last good version stays."), t.refresh)
	if t.Queue != nil {
		addQueue(server, t.Queue, t.Agent)
	}
	return server
}

type classifyInput struct {
	Text    string `json:"text" jsonschema:"The input, as it was given."`
	Title   string `json:"title,omitempty"`
	Project string `json:"project,omitempty" jsonschema:"The project, for a model adapted to it."`
	Answer  string `json:"answer,omitempty" jsonschema:"The author's answer to the question that an earlier call asked about this idea."`
}

type classifyOutput struct {
	Block string `json:"block" jsonschema:"The [Intake] block as text."`
	wire.Intake
}

func (t *Tools) classify(_ context.Context, _ *sdk.CallToolRequest, in classifyInput) (*sdk.CallToolResult, classifyOutput, error) {
	event := wire.Event{ID: "text", Source: engine.Direct, Project: in.Project, Title: in.Title, Body: in.Text}
	bus.Tidy(&event)
	out := classifyOutput{Intake: t.Engine.Run(engine.Request{Event: &event, Answer: text.Mask(in.Answer), Repo: t.Repo})}
	out.Block = out.Intake.Block()
	return saying(out.Block), out, nil
}

type packInput struct {
	Pack string `json:"pack,omitempty" jsonschema:"A pack's name; list_intent_patterns names them all."`
}

// detector finds a pack by its own name. It opens no file that the server was not started with.
func (t *Tools) detector(in packInput) (detector *detect.Detector, names []string, err error) {
	packs := t.Engine.Packs()
	wanted := cmp.Or(in.Pack, t.Default)
	for _, key := range slices.Sorted(maps.Keys(packs)) {
		name := packs[key].Pack().Name
		if names = append(names, name); key == wanted || detector == nil && strings.EqualFold(name, wanted) {
			detector = packs[key]
		}
	}
	if detector == nil {
		err = fmt.Errorf("unknown pack %q; %s", wanted, spelling.Advice(wanted, names))
	}
	return detector, names, err
}

type detectInput struct {
	Text string `json:"text"`
	packInput
	Threshold *float64 `json:"threshold,omitempty" jsonschema:"The confidence, from 0 to 1, below which the intent is null."`
}

func (t *Tools) run(text string, pack packInput, options detect.Options) (detect.Result, error) {
	detector, _, err := t.detector(pack)
	if err != nil {
		return detect.Result{}, err
	}
	if t.Repo != nil {
		options.Exists = t.Repo.Has
	}
	return detector.Detect(text, options), nil
}

func (t *Tools) detect(_ context.Context, _ *sdk.CallToolRequest, in detectInput) (*sdk.CallToolResult, detect.Result, error) {
	if in.Threshold != nil && (*in.Threshold < 0 || *in.Threshold > 1) {
		return nil, detect.Result{}, errors.New("threshold must be from 0 to 1")
	}
	result, err := t.run(in.Text, in.packInput, detect.Options{Threshold: in.Threshold})
	return nil, result, err
}

type suggestInput struct {
	Text string `json:"text"`
	packInput
	Limit uint8 `json:"limit,omitempty" jsonschema:"The most suggestions; 3 unless set."`
}

type suggestOutput struct {
	Suggestions []detect.Suggestion `json:"suggestions" jsonschema:"The likeliest intents, best first."`
	Prompt      string              `json:"prompt,omitempty" jsonschema:"The question to ask, if one is needed."`
}

func (t *Tools) suggest(_ context.Context, _ *sdk.CallToolRequest, in suggestInput) (*sdk.CallToolResult, suggestOutput, error) {
	result, err := t.run(in.Text, in.packInput, detect.Options{Suggestions: cmp.Or(int(in.Limit), 3)})
	return nil, suggestOutput{result.Suggestions, result.Prompt}, err
}

type listOutput struct {
	Pack    string           `json:"pack"`
	Intents []detect.Listing `json:"intents"`
	Packs   []string         `json:"packs" jsonschema:"The names of all packs."`
}

func (t *Tools) list(_ context.Context, _ *sdk.CallToolRequest, in packInput) (*sdk.CallToolResult, listOutput, error) {
	detector, names, err := t.detector(in)
	if err != nil {
		return nil, listOutput{}, err
	}
	return nil, listOutput{detector.Pack().Name, detector.Intents(), names}, nil
}

type refreshOutput struct {
	Loaded []string `json:"loaded" jsonschema:"The packs that were read again."`
}

func (t *Tools) refresh(ctx context.Context, _ *sdk.CallToolRequest, _ struct{}) (*sdk.CallToolResult, refreshOutput, error) {
	loaded, err := t.Packs.Refresh(ctx, true)
	if err != nil {
		err = fmt.Errorf("refused, and the last good version stays: %w", err)
	}
	return nil, refreshOutput{loaded}, err
}
