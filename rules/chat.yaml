# What people say in a chat around their point: for the title of an issue that is filed from there, and the replies that it carries.
# Each is a regular expression for whole words, in any letter case.

# These come off the start of a sentence, with the punctuation after them, as long as any is left.
openings:
  # Greetings, and whom they are for.
  - '(?:hi+|dear|hey+|hello|hiya|heya|yo|howdy|(?:good )?(?:morning|afternoon|evening)|happy \w+day|hola|hallo|bonjour|salut|안녕하세요)(?: there| again)?(?: (?:\w+ )?(?:team|folks)| all| everyone| everybody| guys| y''all| people| friends| zusammen| a todos| à tous)?(?: \pL+ ?[,!])?'
  - '(?:team|folks|guys|all|everyone)[,:!]'
  - '(?:cc:? )?@[\w.-]+(?: (?:and|or) @[\w.-]+)?(?: (?:says|said|mentioned|noticed|found|reported|pointed out)(?: that)?)?'
  # Throat-clearing.
  - 'ok(?:ay)?|so|um+|uh+|hm+|ugh+|oh|oof|well|also|and|but|anyway|basically|honestly|btw|by the way|fyi|fwiw|psa|just|unfortunately|sadly|please|pls|apparently|long story short|tl;?dr'
  - '(?:(?:a|an|one|another) )?(?:(?:quick|small|random|dumb|silly|weird|minor|tiny|little|more|other|possible|urgent) )*(?:question|q|one|thing|thought|idea|bug|bug report|issue|request|feature request|suggestion|ask|nit|gripe|feedback|note|urgent|update)(?: though| (?:for|from) [^:,]{1,40})? ?(?:[:,!]|but\b|$)'
  - '(?:sorry|apologies)\b[^,]{0,60}?(?:,|\bbut\b|$)'
  - '(?:not sure|no idea|dunno|i don''t know) (?:if|whether|who|where)\b[^,]{0,60}?(?:,|\bbut\b|$)'
  - '(?:not urgent|no rush|low priority|probably nothing|thinking out loud(?: here)?|(?:i''m )?new here|(?:i''m|i am) (?:from|in|on) (?:the )?\w+ (?:team|office)|(?:this )?(?:might|may) be (?:just me|nothing|a \w+ question)|maybe it''s just me)'
  - 'hope\b[^,]{0,40}(?:,|$)'
  - '(?:thanks|thank you|congrats|great (?:job|work)|nice work|love the)\b[^,]{0,60}?(?:,|\bbut\b|$)'
  # Where the author comes from.
  - '(?:following(?: up)?|as (?:discussed|mentioned|promised)|per our|(?:i |we )?(?:had|got off|was on|came out of) an? (?:chat|call|meeting))\b[^,:]{0,60}(?:[,:]|$)'
  - '(?:i|we) (?:was|were|am|are|have been) (?:just )?trying to|(?:i|we) tried to|i''m trying to|trying to'

# These come off too, and show that the point follows.
announcements:
  - '(?:a )?(?:quick )?heads[ -]up(?: that)?'
  # How the author came to know.
  - '(?:i|we)(?:''ve| have)? (?:just |also )?(?:noticed|realized|realised|found out|found that|saw that|discovered|think|guess|believe|feel like|(?:wanted|want|would like) to (?:flag|mention|report|say|let you know))(?: (?:today|yesterday|this morning))?(?: that)?'
  - '(?:noticed|flagging|wanted to (?:flag|mention|report|let you know)|letting you know|turns out|(?:it )?(?:looks|seems|feels) like|it (?:seems|appears))(?: that)?'
  - '(?:is it just me or|(?:has |is |does |did )?any(?:one|body)(?: else)? (?:noticed?|noticing|seen|seeing|getting|know(?: why| if)?)|(?:do you know|any idea) why)(?: that)?'
  - '(?:i''m|i am|we''re|we are|i keep|we keep) (?:seeing|getting)|getting|seeing'
  - '(?:\w+ ){0,4}(?:customers?|clients?|users?|people|they|she|he|support|sales) (?:(?:is|are|keeps?|just|have|has) )?(?:says?|said|saying|report(?:s|ed|ing)?|complain(?:s|ed|ing)?|mentioned|told (?:me|us)|wrote in(?: saying| to say)?) that'
  - '(?:i|we) (?:was|were|am|are|have been) (?:just )?(?:thinking(?: that)?|wondering (?:if|whether))'
  # The politeness of a request.
  - '(?:can|could|would) (?:someone|somebody|anyone|you)(?: please)? (?:(?:take a )?look (?:at|into)|check|help with)(?: why)?'
  - '(?:can|could|shall|should) (?:we|you|someone)(?: please| maybe)?(?: get| have)?'
  - '(?:it would|it''d|would) be (?:really |so |super |very )?(?:nice|great|good|cool|awesome|amazing|helpful|useful|handy)(?: if (?:we|i|you) (?:could|had)| to have| to be able to| to| if)'
  - '(?:is there|any) (?:a |any )?(?:way|chance)(?: to| (?:we|you|i) (?:can|could)(?: get| have)?)|(?:would it be|is it) possible to'
  - '(?:what if we|how about|i wish (?:we|i) (?:could|had)|(?:maybe )?we (?:really |probably )?(?:should|could|need to)(?: really| probably)?|(?:i''d|we''d|i would|we would|would) (?:really )?(?:love|like)(?: to be able to| to have| to see| to)?)'

# These come off the end.
closings:
  - 'thanks(?: in advance)?|thank you|thx|ty|tia|cheers|please|pls|lol|haha+|btw|fyi|tbh|imo|i think|i guess|for me|for some reason|or something|right now|at the moment|again'
  - 'any (?:ideas?|thoughts|clue)|thoughts|wdyt|what do you think|is (?:that|this) (?:expected|known|normal|just me|intended)|anyone else(?: seeing (?:this|that|it))?'
  - '(?:can|could) (?:someone|somebody|anyone|you)(?: please)? (?:take a look|have a look|look|check|help|fix)(?: (?:at|into|with))?(?: (?:it|this|that))?'
  - '(?:cc:? )?@[\w.-]+|see (?:the )?(?:screenshot|attached|below)'

# A sentence that starts like this needs the one before it.
leaning:
  - 'its|this|that|that''s|these|those|nothing|now|then|same|instead'
  - '.* (?:do|doing) (?:that|this)'
  - '(?:(?:could|can|since \w+|today|sometimes) )?(?:it|it''s|they|they''re)'

# A long title is cut before one of these.
joints: [because, so, which, and, but, since, even though, although, instead of, while, so that, like]

# A title that starts with one of these keeps its question mark.
asking: [why, how, what, where, which, who, is, are, does, do, can]

# A title that was cut does not end in one of these.
dangling: [a, an, the, and, or, but, to, of, in, on, at, for, with, from, by, is, are, that, if, when]

# A reply with one of these states a requirement, whatever the model makes of it.
requirements:
  - '(?:must|should|shouldn''t|has to|have to|needs? to) \w+ \w+'
  - 'deadline|(?:by|before) (?:\w+day|tomorrow|next \w+|end of|the (?:launch|release|end)|q\d)'

# A reply that is nothing but these adds nothing.
courtesies:
  - '\+1|yes|yeah|yep|oh|please|thanks|same|agreed|me too|for this'
  - '(?:that|this|it)(?:''d| would| will) be (?:really |so |super |very )?(?:nice|great|good|cool|awesome|amazing|helpful|useful|handy)'
  - '(?:i''m )?(?:happy|glad) to help(?: \w+)?|(?:i|we)(?:''d| would)? (?:love|want|need) (?:this|that|it)(?: too)?'
