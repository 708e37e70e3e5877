# Words that the search for duplicates knows. Each stands for all its forms.

# These say that something is wanted or is wrong, but not what. They count for less,
# and two titles that differ only in them name the same subject.
generic: [
  add, allow, support, implement, provide, make, improve, fix, change, update, upgrade, bump, latest, version, new,
  bug, issue, problem, error, fail, failure, broken, break, crash, panic, wrong, incorrect, unable, work, cause, happen, occur,
  due, instead, try, get, run, able, possible, feature, request, proposal, question,
]

# A complaint and an alert that share only these are not about the same thing.
not-subjects: [
  alert, firing, warning, critical, high, low, rate, ratio, above, below, exceed, threshold, down, slow, latency, time, timeout, timing,
  out, many, much, long, large, second, minute, hour, last, today, again, percent, count, number, usage, unavailable, exception, response,
  service, server, app, page, prod, production, user, customer, people, anyone, see, seem, look, keep, load, return, take, found, unknown,
  default, api, job, instance,
]

# A title of only these words, after any tag such as "[Bug]:", is the one that its form offered.
unfilled: [
  bug, issue, feature, request, report, question, proposal, enhancement, problem, new, title, summary, summarize, description, describe,
  descriptive, short, brief, briefly, concise, clear, meaningful, one, line, replace, enter, write, insert, add, put, provide, give, fill,
  please, here, go, goes, text, todo, untitled,
]

# In Chinese and Japanese, these letters are the stop words.
particles: 的了时是在吗呢吧啊和与也都就把被のをがはにでと
