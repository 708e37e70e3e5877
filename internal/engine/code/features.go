package code

// feature is one thing that is known of a file and an item. None is particular to a language or a project.
type feature int

// The features up to firstUnscaled are divided by their largest value in the repository, since only that says which file stands out.
const (
	// BM25 of the title, the prose or all of the item, on a file, its best passages, its defined names and its path.
	contentTitle feature = iota
	contentProse
	contentAll
	codeAll
	commentsAll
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
	// How much denser the item's words are in the file than in the repository.
	likelihood
	// Whether the passages and tests that match use what the file defines, and whether it uses what the item names.
	usedByBest
	usedByNamed
	usesNamed
	usedByTests
	testNamesake

	// How much of the title the file has, and how much of the file's names the item has.
	titleCovered
	symbolSaidTitle
	symbolSaid
	fileSaidTitle
	fileSaid
	nameCoveredTitle
	nameCoveredAll
	// Whether it defines a name that the item has there. A Word is one that nothing marks as code.
	definesTitle
	definesTitleWord
	definesProse
	definesProseWord
	definesSnippet
	definesTrace
	definesQualified
	// Whether the item names or quotes it.
	pathSaid
	pathInTrace
	moduleSaid
	moduleInSnippet
	inStack
	stackDepth
	innermost
	quotesMessage
	quotesLine

	// What it is, whatever the item.
	size
	functionCount
	userCount
	testUserCount
	commentShare
	isAside
	isEntryFile

	// NumFeatures is how many features a Candidate has.
	NumFeatures

	firstUnscaled = titleCovered
	firstPrior    = size
)

// featureNames are stored with a Model, which is refused if they have changed.
var featureNames = [NumFeatures]string{
	contentTitle: "content_title", contentProse: "content_prose", contentAll: "content_all", codeAll: "code_all",
	commentsAll: "comments_all", passageTitle: "passage_title", passageAll: "passage_all", passagesTop: "passages_top",
	definitionsTitle: "definitions_title", definitionsAll: "definitions_all", symbolTitle: "symbol_title", nameTitle: "name_title",
	nameAll: "name_all", folderTitle: "folder_title", folderAll: "folder_all", likelihood: "likelihood", usedByBest: "used_by_best",
	usedByNamed: "used_by_named", usesNamed: "uses_named", usedByTests: "used_by_tests", testNamesake: "test_namesake",
	titleCovered: "title_covered", symbolSaidTitle: "symbol_said_title", symbolSaid: "symbol_said", fileSaidTitle: "file_said_title",
	fileSaid: "file_said", nameCoveredTitle: "name_covered_title", nameCoveredAll: "name_covered_all", definesTitle: "defines_title",
	definesTitleWord: "defines_title_word", definesProse: "defines_prose", definesProseWord: "defines_prose_word",
	definesSnippet: "defines_snippet", definesTrace: "defines_trace", definesQualified: "defines_qualified", pathSaid: "path_said",
	pathInTrace: "path_in_trace", moduleSaid: "module_said", moduleInSnippet: "module_in_snippet", inStack: "in_stack",
	stackDepth: "stack_depth", innermost: "innermost", quotesMessage: "quotes_message", quotesLine: "quotes_line", size: "size",
	functionCount: "function_count", userCount: "user_count", testUserCount: "test_user_count", commentShare: "comment_share",
	isAside: "is_aside", isEntryFile: "is_entry_file",
}

// Features describes a file, given an item.
type Features [NumFeatures]float32
