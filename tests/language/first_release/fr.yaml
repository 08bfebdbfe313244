# A new language, as the first release's docs/flows.md told users to write one.
spelling:
  variants:
    merci: [mrc]
types:
  phone: [téléphone, portable]
hints:
  name: ["{self} suis"]
address_forms:
  forms: {madame: [madame]}
  around: [pour _]
cues:
  self: [je, mon, ma, madame]
  is: [est, c'est]
  not: [pas]
  supposed: [peut-être]
  hearsay: [entendu]
  and: [et]
  but: [mais]
  question: [combien]
  question_start: [avez]
  question_end: [hein]
  why: [pourquoi]
  yes: [oui]
  thanks: [merci]
vocabulary:
  ordinary: [vous des bonjour]
notes:
  filler: [le, la, les, un, une, de, du, est, je, mon, ma, au, aux, suis]
  cues:
    joiner: [puis]
    self: [je, mon, ma]
    asks: [quel prix]
    opens_question: [comment]
    ends_question: [non]
    particle: [alors]
    supposing: [si]
    negation: [jamais]
    befell: [arrivé]
    fault: [cassé, mouillé]
    health: [allergique]
    liking: [adore|préfère le|la]
search:
  short_forms:
    livraison: [livr]
    frais de port: [fdp, frais port]
  filler: {greetings: [bonjour]}
  common: [le, la, les, de, des, est]
  requests: [dites-moi]
  asks:
    time: [quand]
    whether: [peut-on]
  synonyms:
    shipping: [livraison]
dialogue:
  self: [moi]
  cues:
    recollection: [souvenez de SELF]
guard:
  password:
    names: [mot de passe]
replies:
  language_name: French
  say:
    thanks: De rien.
