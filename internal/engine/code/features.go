package code

// feature is one thing that is known of a file and an item. None is particular to a language or a project.
type feature int

// The features up to firstUnscaled are divided by their largest value in the repository, since only that says which file stands out.
const (
	contentTitle feature = iota
	contentProse
	contentAll
	contentPairs
	codeAll
	commentsAll
	stringsAll
	passageTitle
	passageAll
	passagesTop
	definitionsTitle
	definitionsAll
	symbolTitle
	nameTitle
	nameAll
	folderTitle
	folderAll
	usedByBest
	usedByNamed
	usesNamed
	usedByTests
	testNamesake
	siblings

	titleCovered
	nameCoveredTitle
	nameCoveredAll
	definesTitle
	definesTitleWord
	definesProse
	definesProseWord
	definesSnippet
	definesTrace
	definesQualified
	definesMember
	definesType
	definesFunction
	pathSaid
	pathInTrace
	moduleSaid
	moduleInSnippet
	inStack
	stackDepth
	innermost
	quotesMessage
	quotesLine

	size
	functionCount
	userCount
	testUserCount
	commentShare
	isAside
	isEntryFile
	noFunctions
	isPrivate
	depth

	// NumFeatures is how many features a Candidate has.
	NumFeatures

	firstUnscaled = titleCovered
	firstPrior    = size
)

// featureNames are the keys of a stored Model.
var featureNames = [NumFeatures]string{
	contentTitle: "content_title", contentProse: "content_prose", contentAll: "content_all", contentPairs: "content_pairs",
	codeAll: "code_all", commentsAll: "comments_all", stringsAll: "strings_all", passageTitle: "passage_title",
	passageAll: "passage_all", passagesTop: "passages_top", definitionsTitle: "definitions_title", definitionsAll: "definitions_all",
	symbolTitle: "symbol_title", nameTitle: "name_title", nameAll: "name_all", folderTitle: "folder_title", folderAll: "folder_all",
	usedByBest: "used_by_best", usedByNamed: "used_by_named", usesNamed: "uses_named", usedByTests: "used_by_tests",
	testNamesake: "test_namesake", siblings: "siblings", titleCovered: "title_covered", nameCoveredTitle: "name_covered_title",
	nameCoveredAll: "name_covered_all", definesTitle: "defines_title", definesTitleWord: "defines_title_word",
	definesProse: "defines_prose", definesProseWord: "defines_prose_word", definesSnippet: "defines_snippet",
	definesTrace: "defines_trace", definesQualified: "defines_qualified", definesMember: "defines_member",
	definesType: "defines_type", definesFunction: "defines_function", pathSaid: "path_said", pathInTrace: "path_in_trace",
	moduleSaid: "module_said", moduleInSnippet: "module_in_snippet", inStack: "in_stack", stackDepth: "stack_depth",
	innermost: "innermost", quotesMessage: "quotes_message", quotesLine: "quotes_line", size: "size",
	functionCount: "function_count", userCount: "user_count", testUserCount: "test_user_count", commentShare: "comment_share",
	isAside: "is_aside", isEntryFile: "is_entry_file", noFunctions: "no_functions", isPrivate: "is_private", depth: "depth",
}

// Features describes a file, given an item.
type Features [NumFeatures]float32
