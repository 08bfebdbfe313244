# How English chat is spelled, where its clauses start, and what they do. Of two phrases, the longer wins.
format: 2
grammar:
  # Starts a new clause; `but` also takes back a yes.
  and: [and, because, so, btw, by the way, plus, while, since]
  but: [but, however, though, although]
  # Starts one without joining it, unless a question is under way.
  opens_clause: [also, can|could you|i, do|will you, is there, what can|do|should, how do|can]
  # Makes a question wherever it stands, at the start of a clause, or at its end before any particles.
  question: [why, how much|many|long|to, what time]
  question_start: [is, are, am, was, were, do, does, did, can, could, will, would, should, may, shall, have, has, isn't, aren't, any]
  question_end: [or not]
  # Of `question`, those that mean "any" after a denial.
  indefinite: [why, how much|many|long|to]
  # Of `question`, those that mean "whichever" when a `correlative` takes them up further on, as in "khi nào giao thì gọi".
  whichever: []
  correlative: []
  # Makes a question only at the start of a clause or after a request. Elsewhere it joins clauses.
  relative: [what, what's, how, how's, when, when's, where, where's, which, who, who's, whose, whether]
  # Of `question_start`, those that also open a statement with no subject ("was charged twice"), and so need a `subject`.
  elliptic: [am, was, were, did, will, would, should, may, have, has]
  subject: [i, you, we, it, he, she, they, there, this, that, these, those, the, my, our, your, anyone, someone]
  # Wants something, unless it is denied.
  request: [tell me, show me, let me know, explain, help, need, want, would like, i'd like, looking for, wondering, interested, remind me, check, please, give me, send me,
    want|like to know, i wonder]
  # Denies what follows. `none` does too, but rejects no value: "no, 0123…".
  denial: [not, isn't, wasn't, aren't, weren't, don't, doesn't, didn't, hasn't, haven't, never, no longer, won't, can't, cannot, without, no need]
  none: [no, nothing]
  supposing: [if, suppose, supposing, let's say, pretend]
  # Found, seen or heard somewhere, and so not the speaker's own.
  hearsay: [saw, seen, spotted, noticed, heard, overheard, came across, stumbled, found this, found a, found some,
    scribbled, scrawled, on the internet, random, someone wrote, somebody wrote, walked past, drove past, passed by,
    apparently]
  # Phrases whose words do none of the above.
  idiom: [when i|we|it|they|he|she|you|the|my|ordering|sending|delivering|calling,
    what a|an|you|they, which is|was|means|made, that's|is why, any time, do me|it]

spelling:
  # Chat spellings, under the words they stand for. A capital letter, or a unit after a number, is left alone.
  variants:
    you: [u, ya]
    your: [ur]
    are: [r]
    please: [pls, plz]
    thanks: [thx, ty]
    what is: [whats, what's]
    where is: [wheres, where's]
    want to: [wanna]
    tomorrow: [tmr, tmrw]
    address: [addr, adress]
    number: [num, nbr]
  # An unknown word with one of these endings is a verb or an adverb, and starts no name.
  verb_endings: [ing, ized, ated, ally, ously, tion]
  # Makes the word before it an owner.
  possessive: ["'s"]
  # Endings that make one everyday word from another; "ing>e" gives "make" from "making".
  endings: [s, es, ies>y, ed, ed>e, ied>y, ing, ing>e, ly, ily>y, est, ful, less, ment, ness, able, "'ll", "'d", "'ve", "'re", "n't"]
