# Word lists for `intake rules vary`.
# {core} is an example without its opener, and {object} is what follows its verb.

# Phrases that precede a request's verb, in the order in which they are stripped.
openers: [please, i want to, i need to, i would like to, "i'd like to", can you, could you, can i, could i, how do i, how can i, let me, help me, please]
verbs: [add, book, buy, cancel, change, check, close, compare, create, delete, explain, file, find, fix, get, give, ignore, issue, list,
  make, mark, modify, move, open, order, pay, place, print, refund, remove, reset, restart, return, save, search, send, set, show,
  start, stop, switch, tell, track, update]

endings:
  request: ["please {core}", "I'd like to {core}", "{core}, thanks", "I need to {core}"]
  statement: ["{core}, please", "hi, {core}", "{core}, thanks"]
  korean: ["{core} 부탁해요", "저기, {core}", "{core} 감사합니다"]

context:
  request: ["I was here a minute ago and need to {core}", "{core} as soon as you can", "about what I asked earlier: {core}"]
  statement: ["about what I asked earlier: {core}", "one more thing, {core}", "I'm in a hurry, {core}"]
  korean: ["아까 말한 건데 {core}", "급한데 {core}"]

indirect:
  request: ["I was wondering whether I could {core}", "is there a way to {core}"]
  statement: ["I was just wondering, {core}", "not sure if this is the right place, but {core}"]
  korean: ["혹시 {core}"]
  cancel: ["I don't want {object} anymore", "I changed my mind about {object}"]
  delete: ["I have no more use for {object}", "{object} shouldn't be there"]
  remove: ["I have no more use for {object}", "{object} shouldn't be there"]
  change: ["I made a mistake with {object}", "{object} isn't right"]
  update: ["{object} is out of date", "{object} isn't right"]
  check: ["I haven't heard anything about {object}", "I wonder about {object}"]
  track: ["I haven't heard anything about {object}", "I wonder about {object}"]
  find: ["I can't see {object} anywhere", "I've been looking for {object}"]
  order: ["I could do with {object}", "{object} would be nice"]
  buy: ["I could do with {object}", "{object} would be nice"]
  reset: ["I forgot {object}", "{object} no longer works"]
  save: ["I don't want to lose {object}"]
  fix: ["something is wrong with {object}"]

synonyms:
  - [cancel, revoke, undo, call off]
  - [change, modify, edit, update]
  - [delete, remove, get rid of]
  - [check, look up, see]
  - [show, display, list]
  - [find, search for, look for]
  - [create, make, set up]
  - [buy, purchase]
  - [start, begin]
  - [stop, end, halt]
  - [send, forward]
  - [fix, repair]
  - [save, keep, store]
  - [book, reserve]
  - [help, assist]
  - [want, need, would like]
  - [my order, my purchase]
  - [product, item]
  - [price, cost]
  - [receipt, proof of purchase]
  - [problem, issue, trouble]
  - [broken, not working]
  - [wrong, incorrect]
  - [arrive, come, get here]
  - [details, information]
  - [status, progress]
  - [can I, may I, could I]
  - [hello, hi, hey]
  - [thanks, thank you]
  - [취소, 철회]
  - [변경, 수정]
  - [확인, 조회]

abbreviations: {please: plz, thanks: thx, you: u, your: ur, want to: wanna, cancel: cxl, account: acct, information: info,
  number: "no.", tomorrow: tmrw, because: cuz, password: pw, message: msg, about: abt, what is: whats}

# Values to try in a slot, by system entity. `any` is for an intent that has no slots.
samples:
  sys.number: [two, "3"]
  sys.date: [tomorrow, next Friday]
  sys.email: [kim@example.com]
  any: ["{core}, reference 48213", "{core} by Friday"]
