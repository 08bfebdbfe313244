# Additions to a bundled language, in the first release's format.
spelling:
  variants:
    không: [hônk]
cues:
  yes: [y bóc]
  question: [răng]
  question_end: [hỉ]
  not: [nỏ]
notes:
  cues:
    befell: [mắc]
    negation: [mô có]
search:
  asks:
    whether: [nỏ]
  short_forms:
    bảo hành: [bhành]
dialogue:
  self: [choa]
  cues:
    it: [kiện của SELF]
replies:
  say:
    thanks: Dạ, có chi mô.
