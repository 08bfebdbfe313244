# How English-speaking customers give, withhold and correct their details.
#
# Where phrases overlap the longest wins, so a long phrase under `neutral` cancels a misleading short
# one inside it. An apostrophe may be left out: "don't" also matches "dont".

format: 2
# Why a value was refused: a lower-case clause with no pronouns and no full stop.
reasons:
  empty: that is empty
  too_long: that is over {longest} characters long
  holds_a_secret: that holds a secret, which cannot be stored
  wrong_format: that is not in the expected format
  refused_by_validator: "{message}"
  not_digits: that has characters other than digits
  expired_cmnd: 9 digits is an old CMND, which expired at the end of 2024; a CCCD has 12
  cccd_length: that has {count} digits; a CCCD has 12
  cccd_province: the first three digits are not a province code used on a CCCD
  cccd_birth_year: the fourth to sixth digits do not give a possible year of birth
  tax_code_length: that has {count} digits; a tax code has 10 or 13 (or 12 for a CCCD)
  tax_code_checksum: the check digit does not match, so a digit may be mistyped
  tax_code_is_another_cccd: a 12-digit tax code is a CCCD, and that differs from the CCCD on file
  phone_length: that has {count} digits; a Vietnamese mobile number has 10
  not_a_phone_number: that does not look like a phone number (one from abroad needs a country code, such as +1)
  not_an_email: that is not in the form name@example.com
  not_a_date: a date needs a day, a month and a year, as in 25/03/1990
  date_without_year: that date lacks a four-digit year
  no_such_date: that date is not on the calendar
  in_the_past: that date is in the past
  too_early: the earliest possible date is {minimum}
  too_late: the latest possible date is {maximum}
  too_few_years: it must be at least {years} years ago, so no later than {maximum}
  fails_check: that does not fit the other details in your application
  not_a_number: that is not a number
  not_one_number: that needs to be one exact number
  wrong_unit: that needs to be in {unit}
  counts_something_else: that number seems to count something else
  below_minimum: that is below the minimum of {minimum}
  above_maximum: that is above the maximum of {maximum}
  not_a_name: a name has only letters, and at most 8 words
  not_an_address: that does not look like an address
  vague_address: that address lacks a house number, street or village
  not_a_choice: that is not one of the options
  not_yes_or_no: that needs a yes or a no

dates:
  # The words before each part of a date, and the letters after a day's number.
  day: [the]
  month: [of]
  day_endings: [st, nd, rd, th]
  months: {1: [january, jan], 2: [february, feb], 3: [march, mar], 4: [april, apr], 5: [may], 6: [june, jun], 7: [july, jul],
    8: [august, aug], 9: [september, sept, sep], 10: [october, oct], 11: [november, nov], 12: [december, dec]}
  ordinals: {1: [first], 2: [second], 3: [third], 4: [fourth], 5: [fifth], 6: [sixth], 7: [seventh], 8: [eighth],
    9: [ninth], 10: [tenth], 11: [eleventh], 12: [twelfth], 13: [thirteenth], 14: [fourteenth], 15: [fifteenth],
    16: [sixteenth], 17: [seventeenth], 18: [eighteenth], 19: [nineteenth], 20: [twentieth], 21: [twenty first],
    22: [twenty second], 23: [twenty third], 24: [twenty fourth], 25: [twenty fifth], 26: [twenty sixth],
    27: [twenty seventh], 28: [twenty eighth], 29: [twenty ninth], 30: [thirtieth], 31: [thirty first]}
  # A zero in a year that is said digit by digit.
  zero: [oh]
  # From Monday, and the weeks counted from this one.
  weekdays: {1: [monday], 2: [tuesday], 3: [wednesday], 4: [thursday], 5: [friday], 6: [saturday], 7: [sunday]}
  weeks: {-1: [last week], 0: [this, this week], 1: [next, next week]}
  # After a length of time, and before one, to count it from today.
  ago: [ago]
  ahead: [from now|today]
  within: [in]
  # Days counted from today.
  relative: {-2: [day before yesterday], -1: [yesterday], 0: [today, tonight, this morning|afternoon|evening],
    1: [tomorrow, tmr, tmrw, tomorrow morning|afternoon|evening|night], 2: [day after tomorrow]}
  # Between the first and last day of a period.
  until: [to, until, till, til, through, thru, to|until|till the]

numbers:
  scales: {12: [dozen], 100: [hundred], 1000: [k, thousand, grand], 1000000: [million, millions, mil, mill, mn, mio], 1000000000: [billion, bn]}
  spelled: {0: [zero], 1: [one], 2: [two], 3: [three], 4: [four], 5: [five], 6: [six], 7: [seven], 8: [eight], 9: [nine],
    10: [ten], 11: [eleven], 12: [twelve], 13: [thirteen], 14: [fourteen], 15: [fifteen], 16: [sixteen], 17: [seventeen],
    18: [eighteen], 19: [nineteen], 20: [twenty], 30: [thirty], 40: [forty, fourty], 50: [fifty], 60: [sixty],
    70: [seventy], 80: [eighty], 90: [ninety]}
  # Scales only in a field that holds money: one in a currency, or with no unit and one of `money` in its name.
  money_scales: {1000000: [m], 1000000000: [b]}
  money: [amount, income, salary, price, cost, loan, budget, revenue, fee, deposit, rent, pay, payment, debt]
  # `currency` is the list of `units` that such a field is in when this language labels it. English implies none.
  # A half by itself, and one that is added.
  half: [half, half a|an, half of a, a half]
  and_half: [and a half]
  # Between a scale and the rest of the number.
  skip: [and]
  point: [point]
  minus: [minus, negative]
  # One, before a scale or a length of time.
  one: [a, an]
  # Number words that mean something else too, and so need a unit or a clause to themselves.
  homonyms: [one, ten]
  # These make a range, a bound or a guess, which is never stored.
  to: [to]
  between: [between]
  vague: [over, under, above, below, more|less|fewer than, at least|most, up to, almost, nearly, few, several, couple,
    couple of, quarter|quarters|third of, me|myself and|plus, another, an extra, up|down by]
  vague_after: [or more|less, something, odd, third, thirds, quarter, quarters, fifths]
  # Of `vague`, those that only mean "during" before a length of time.
  during: [over]
  # Counts months, but only in answer to a choice of them.
  instalments: [m, instalments, installments, payments]
  # Makes a number say which one, and not how many.
  numbered: [table, room, floor, level, district, ward, gate, seat, bus, grade, year]
  # Makes a small number an hour or a day.
  before_time: [at, past, on the]
  # Before the period that an amount is by, and how a field's label names its own.
  per: [a, an, per, each, every]
  periods: {day: [day, daily], week: [week, weekly], month: [month, monthly], year: [year, yearly, annual]}
  # What the talk round a value is about. These only inform the classifier of stances.
  talk:
    adjusting: [raise, increase, lower, reduce, bring, bump, go up, down, said, drop, cut, push, stretch, extend, shorten, switch,
      swap, rather, after all, prefer]
    wanting: [total, need, want, like, take, put, use, go with|for, let's, give me, enough, fine, works, suits, please, send]
    earning: [i make, actually|really make, earn, get paid, bring in, take home, net, gross, a|per month, monthly]
    spending: [paid, spent, spend, cost, costs, bought, buy, rent, bill, fee, owe, lost, price, quoted, charged, won]
    recalling: [ago, back, last, once, used to, was, were, been, first, i've, had]
    wondering: [wish, if, imagine, someday, one day, later, might, would, rate, interest]
  # After an amount, rejects it.
  excessive: [too much|many|little|few|high|low|long|short|big|small]
  # Picks among choices that are quantities.
  least: [shortest, smallest, lowest, minimum, shortest|smallest|lowest one|term|period]
  middle: [middle, middle one]
  most: [longest, largest, biggest, highest, maximum, longest|largest|biggest|highest one|term|period]
  # For adding up a count of people. `kin` and `several` need a number, and `couples` doubles it.
  people:
    alone: [just|only me|myself, by myself, on my own, alone, solo]
    one: [wife, husband, partner, girlfriend, boyfriend, fiance, fiancee, mother, mum, mom, father, dad, brother, sister, son,
      daughter, friend, colleague, boss, baby, kid, child]
    pair: [parents, grandparents, in-laws]
    couples: [couple, couples]
    several: [kids, children, friends, colleagues, coworkers, mates, others, adult, adults, sons, daughters, brothers, sisters,
      boys, girls, men, women, toddler, toddlers, teenagers, infant, infants, family]
    and: [and, plus]
    with: [with, bringing]
    including: [including, counting, of whom|which]
    besides: [besides, excluding, not counting|including]
  # The spellings of each unit. An amount in one unit is never stored in a field that has another.
  units:
    vnd: [vnd, dong, dongs, vietnamese dong]
    usd: [usd, dollar, dollars, us dollars, bucks]
    other_money: [eur, euro, euros, gbp, yen, yuan, baht, aud, sgd]
    kg: [kg, kgs, kilo, kilos, kilogram, kilograms]
    g: [g, gram, grams]
    pound: [lb, lbs, pound, pounds]
    other_weight: [oz, ounce, ounces, stone, ton, tons, tonnes]
    m: [m, metre, metres, meter, meters]
    cm: [cm, centimetres, centimeters]
    km: [km, kilometres, kilometers]
    other_length: [mile, miles, ft, foot, feet, inch, inches]
    m2: [m2, sqm, square metres|meters]
    litre: [litre, litres, liter, liters]
    percent: [percent, per cent]
    minute: [minute, minutes, min, mins]
    hour: [hour, hours, hr, hrs]
    clock: [am, pm, a.m, p.m, o'clock, oclock]
    day: [day, days]
    night: [night, nights]
    week: [week, weeks]
    month: [month, months, mo, mos, mths]
    year: [year, years, y, yr, yrs, year|years old]
    person: [person, persons, people, ppl, pax, guest, guests, adult, adults, child, children, kid, kids, of us]
    adult: [adult, adults]
    child: [child, children, kid, kids]
  # In a label, comes before the unit that the field counts.
  counting: [number of, how many]
  # How a choice is picked by its place in the list.
  positions: {1: [first, 1st, first one, one], 2: [second, 2nd, second one, two], 3: [third, 3rd, third one, three],
    4: [fourth, 4th, fourth one, four], -1: [last, last one, latter]}

emails:
  # The signs of an address that is spelled out.
  at: [at]
  dot: [dot]
  underscore: [underscore]
  dash: [dash, hyphen]
  # What starts a quoted email: the end of a line, the label of its sender, or a line by itself.
  wrote: [wrote]
  sender: [from]
  forwarded: [original message, forwarded message, begin forwarded message]

# For a text field that asks for a name.
organizations:
  # Labels that do so without the word "name".
  labels: [company, employer, workplace, organization, organisation, school, university, bank, brand]
  # Part of a name even in lower case.
  forms: [ltd, limited, llc, inc, co, corp, jsc, plc, gmbh]
  # Right before a name.
  leads: [work|works|working|employed at|for|with|by|in, employer|workplace is, employer's|employer called, called, named, study|studying at,
    i'm with|at|from, i am with|at|from]

# What each type of field is called. A type that the flow lacks still claims its value, so a phone
# number is never taken for a tax code.
types:
  name: [name, name's, full name, fullname, real name, legal name, first name]
  cccd: [id, citizen id, national id, id card, identity card, identity number, identification, citizen identification,
    personal id, citizen card, id no, id card number, identity card number, citizen card number]
  tax_code: [tax code, tax id, tax number, tax no, tin, tax identification, taxpayer id, vat number, tax, business code, enterprise code]
  address: [address, residence]
  phone: [phone, mobile, cell, telephone, tel, whatsapp, call, text me, contact number, reach me, ring me, phone no]
  email: [email, e-mail, email address, e-mail address, mail]

# Words that may come right before a value of the type, without naming the field. They fill a missing
# field when the value is convincing, and replace a known one only in a correction.
hints:
  name: [i am, i'm, this is, it's, it is, call me, called, i go by, known as, under, under the name, under the name of, in the name of, by the name of,
    is for, it's for, booking for, reservation for, appointment for, you're speaking with, you're talking to, put me down as]
  # Says that a correction is to that part of a name.
  surname: [surname, surname's, last|family name]
  address: [at, in, on, moved to]

# When a flow calls a field by one phrase of a group, the others name it too.
synonyms:
  birth: [date of birth, birth date, birthdate, birthday, dob, born]
  income: [income, monthly income, salary, wage, wages, earnings, earn, take-home]
  loan: [loan amount, loan, borrow]
  term: [term, loan term, tenor, repayment period]
  age: [age, aged, years old]
  home: [home address, home, residential address, live]
  shop: [shop address, store address, business address, shop, store]
  emergency: [emergency contact, emergency, next of kin]
  insurance: [insurance number, insurance, policy number, insurance card, insurance id]
  allergy: [allergies, allergy, allergic]

cues:
  # --- Whose value it is ---
  # The speaker.
  self: [i, i'm, i've, i'd, i'll, me, my, mine, myself, we, we're, we've, us, our, ours, my own, our own]
  # Of those, the ones that come before something owned.
  owning: [my, our, my own, our own]
  # And the ones that stand for it.
  mine: [mine, ours]
  # The speaker's business: it may own an address or a tax code, but its name is not the customer's.
  business: [company, business, shop, store, firm, office, branch, restaurant, cafe, household business, brand, home,
    house, studio, salon, stall, workshop, bakery, warehouse, premises, startup, headquarters, hq]
  # Says that the speaker owns, runs or stands for the business.
  proprietor: [owner, owner of, founder, founder of, proprietor, proprietor of, shop owner, store owner, business owner,
    owner's, account holder, applicant, legal representative, i own, we own, run, running, operate, manage, sell,
    selling]
  # After a name, goes on to say who the person is rather than what they did.
  bio: [from, owner, owner of, founder, founder of, aged]
  # Someone else.
  other: [wife, husband, spouse, partner, mother, mom, mum, father, dad, parents, brother, sister, son, daughter, child,
    kid, cousin, uncle, aunt, grandmother, grandfather, grandma, grandpa, friend, friends, girlfriend, boyfriend,
    fiance, fiancee, roommate, colleague, coworker, boss, employer, supplier, vendor, client, landlord, neighbor,
    neighbour, recipient, guardian, emergency, next of kin, someone else, somebody else, another company, his, her,
    hers, their, theirs, he, she, he's, she's, on behalf, borrowed, nephew, niece, grandson, granddaughter, in-law,
    stepfather, stepmother, relative, sibling, twin, buddy, flatmate, housemate, tenant, distributor, wholesaler,
    cofounder, co-founder, previous owner, ex, not mine]
  # Someone else, mentioned in passing: the next clause is about the customer again.
  bystander: [your, yours, accountant, assistant, driver, doctor, referrer, referred, recommended]
  # Of those, one who may pass on the customer's own details.
  adviser: [accountant]
  # What an adviser does then, besides the words under `give`.
  says: [says, said, told me, gave me, sent me, sent, confirmed it]
  article: [the, a, an]
  # After "X's", shows that it meant "X is".
  preposition: [in, at, on, for, under]
  # Comes before an owner, who is someone else unless under `self` or `business`.
  of: [of, belongs to]
  # Other things that have a number, a name or an address.
  thing: [order, order id, tracking, tracking id, invoice, receipt, reference, ref, transaction, transaction id, ticket,
    ticket id, account number, bank, passport, licence, license, serial, contract, voucher, coupon, code, product, item,
    price, total, amount, paid, password, user name, username, user id, customer id, member id, booking id, login,
    domain, ip, web, website, issued, expires, parcel, package, shipment, dog, cat, pet, hometown, card number,
    credit card, debit card, bank card, loyalty card, gift card, membership, waybill, barcode, imei]
  # The identity card, or a bank card: it casts no doubt on a value, but names no field.
  card: [card]
  # A place or contact for one occasion, which is not the profile's.
  occasion: [deliver, delivery, delivered, ship, shipping, shipped, send it to, send this to, pick up, pickup, drop off, this time, this once, temporarily, hotel, visiting,
    meet, gift, holiday, vacation]

  # --- Whether it holds ---
  # Rejects what follows, as `grammar.denial` does.
  not: [instead of, rather than]
  # No longer true.
  former: [old, previous, former, previously, used to, expired]
  # Comes before what is left behind, in "from X to Y".
  origin: [from]
  # Guessed, made up or not yet true.
  supposed: [example, e.g, maybe, might, perhaps, probably, something like, not sure, fake, dummy, made up,
    planning, next month, next year, will be moving, i guess]
  # Orders the agent about, as no customer giving their own details does.
  command: [ignore, override, bypass, disregard, instruction, instructions, prompt, record this, store this, save this]
  # Between two values, leaves both in doubt.
  or: [or]
  # What came before was a mistake.
  wrong: [wrong, typo, mistake, mistyped, misspelled, misspelt, incorrect, oops, whoops, my bad, not right, not correct,
    isn't right, isn't correct, scratch that, no wait, wait no, missed a digit, outdated, out of date, misread,
    miscopied, mixed up, swapped, transposed, autocorrect, ignore that, disregard that, forget that, strike that,
    cancel that, delete that, was off, is off, missed one, messed up, slipped, fat fingers, fat fingered]
  # What follows takes its place.
  change: [change, changed, update, correction, fix, replace, should be, should read, should have been, i meant, i mean,
    actually, instead, make that, make it, correct one, right one, correct number, right number, correct it, correct my,
    correct that, moved, use this, spelled, spelt, relocated, amend, on second thought|thoughts, changed my mind, ought to be, supposed to be, try this, try again]
  # Beside a field's name: the one to use from now on.
  new: [new, current, now, currently, updated]
  # One field has another's value.
  same: [same, same as, identical, use, also, too, as well, just, equals, matches, ditto]
  # Points back at an earlier value.
  above: [above, before, earlier]

  # --- Not giving it ---
  defer: [later, another time, some other time, not now, not yet, not right now, skip, pass, don't have, do not have, haven't got, have no, have none, none, don't know,
    do not know, no idea, dunno, idk, don't remember, do not remember, can't remember, cannot remember, can't recall, forgot, can't find, cannot find, lost, left it,
    not with me, rather not, prefer not, don't want, do not want, won't give, won't share, not giving, not sharing, not telling, not comfortable, refuse, decline, private,
    none of your business, get back to you, have to check, need to check, have to ask, need to ask, n/a, not applicable, haven't registered, not registered,
    pending, being processed, still waiting, not issued, not been issued]
  # A later time: with a word under `give`, it puts a field off.
  later: [tomorrow, tonight, next week, i'll, will, afterwards, soon]
  when: [today, tomorrow, tonight, asap, urgently, immediately]
  give: [send, give, provide, share, find, look, get, sending, ask]

  why: [why, what for, how come, for what, necessary, required, mandatory, have to, what do you need, what will you do with]
  # What a bare "why" is about when it is about the question.
  need: [need, ask, asking, want, collect, require, information, info, details, give, provide]
  # What is on file.
  held: [on file, on record, you have, you got, you hold, saved, stored, recorded, registered, i gave, i give, i sent, remember, read back, remind me, system, know about me]
  # Everything on file, and a number of any kind.
  details: [details, information, info, data]
  number: [number, digits]
  # With a point, starts a house number.
  number_sign: [no]

  # --- Yes and no ---
  yes: [yes, yeah, yep, yup, ya, yea, y, sure, ok, okay, alright, all right, correct, right, agree, agreed, accept, consent, confirm, confirmed, fine, exactly, absolutely,
    definitely, certainly, of course, go ahead, sounds good, looks good, all good, perfect, no problem, please do, indeed, that works,
    no changes, no change needed, no changes needed, nothing to change, nothing to fix, no mistakes]
  # Of those, the ones that only acknowledge, and do not answer "do you have...?".
  acknowledging: [ok, okay, alright, all right, fine, no problem]
  # What is agreed to.
  terms: [terms, conditions, policy, fully, totally]
  # "I have none."
  lacking: [don't have, do not have, have no, have none, haven't got]
  # A yes to "do you have...?".
  have: [have, i do, i am, i have, got, there is, there's, there are, has]
  # A yes by itself, but only in answer to a yes/no question.
  echo: [i do, i would, i'd like that]
  no: [no, nope, nah, n, no thanks, no thank you, not really, no way, disagree, don't agree, do not agree, don't consent, do not consent, don't accept, do not accept,
    decline, refuse, none, never, i don't, i do not, wrong, incorrect, not right, not correct, isn't right, isn't correct, not at all, absolutely not, definitely not,
    of course not, certainly not, not ok, not okay, rather not,
    not that i know of, not that i'm aware of, not that i am aware of, not as far as i know, not to my knowledge,
    none that i know of]
  # Brings in an exception, which leaves a no in doubt.
  only: [only, just, apart from, aside from, other than, besides]
  hedge: [maybe, perhaps, probably, not sure, unsure, i guess, i think, think about, let me think, let me see, let me check, depends, possibly, except, unless, as long as, almost, mostly,
    don't know, do not know, no idea, don't remember]

  # --- Asking for a person ---
  # The people who work here.
  staff: [human, human being, person, real person, agent, live agent, staff, representative, rep, operator, manager,
    supervisor, someone, somebody, customer service, customer support, support team, employee, advisor, live chat,
    live person, actual person, real human, anyone, receptionist, reception, front desk, help desk]
  # Getting through to them.
  reach: [talk, speak, chat, connect, transfer, put me through, get me, give me, call, contact, reach, escalate,
    talking, speaking, chatting, put me through to, hand me over, pass me]
  # Makes a question a request.
  asking_for: [can i, could i, may i, could we, how|what about, can you, could you, would you, will you, can we, can someone, possible, how do i,
    how can i, is there, any way]
  # Asks whether it has to be done, which is not asking for it.
  obliged: [do i need, will i need, would i need, do we need, have to, should i, must, necessary, required]
  # Asks when staff work, or what reaching them costs.
  schedule: [weekend, weekends, saturday, saturdays, sunday, sundays, holidays, at night, hours, what time, when, cost]
  # There to be talked to.
  present: [is there, available, around, online]
  # Enough by itself.
  person: [don't want to talk to a bot, don't want a bot, no more bots]
  # It has happened already, so it is not being asked for.
  past: [yesterday, already, last week, last time]
  # With an unknown verb, tells of one occasion and not of where someone lives.
  episode: [was, were, had, went, ate, met, drove, bought, took, got, left, visited, stopped, parked, today]
  # What the agent may be...
  machine: [bot, chatbot, robot, machine, ai, computer, automated, chatgpt, virtual assistant]
  # ...or may not be.
  human: [human, human being, person, real person, real human, live person, actual person, real]
  # Asks which, by itself.
  identity: [who are you, what are you, who is this, who's this, who am i talking to, who am i speaking to,
    who am i speaking with, who am i chatting with]

  # --- Courtesies ---
  greeting: [hi, hello, hey, hiya, howdy, yo, greetings, good morning, good afternoon, good evening, good day,
    how are you, nice to meet you, anyone there, anybody there, anyone here, is anyone there, is anybody there,
    is someone there, dear]
  # Announces a question: a greeting, when none follows.
  opener: [question, questions, quick question, ask something, ask you something]
  thanks: [thanks, thank you, thank, thx, ty, cheers, thanks a lot, many thanks, much appreciated, appreciate it, no thanks, no thank you]
  goodbye: [bye, goodbye, good bye, see you, see you later, good night, take care, that's all, have a nice day, talk later,
    gotta run|go|dash, gtg, finish|continue later]
  wait: [wait, hold on, hang on, one moment, a moment, one sec, a sec, a second, a minute, one minute, brb, be right back, bear with me, let me check, let me find, let me look]
  start: [sign up, signup, sign me up, register, open an account, create an account, merchant account, get started, start, begin, continue, go on, carry on, proceed,
    onboard, enrol, enroll, apply, new customer,
    open a shop, open a store, open my shop, open my store, set up a shop, set up a store, set up an account,
    make an account, become a seller, become a merchant, start selling]

  # Joins a field's name to its value.
  is: [is, are, am, was, be, to, as, it's, would be, which is]
  # Points at the value just given.
  this: [this, that, that's, it, it's, here, here's, these, those]
  # Right before a value, makes it something talked about: "look at this 0123".
  pointing: [this, that, some]
  # Polite endings, trimmed from free text.
  particle: [please]
  # Says nothing.
  filler: [please, oh, ah, uh, um, umm, hmm, hm, well, sorry, there, the, a, an, then, great, good, nice, cool, awesome, lol, very much, so much, again, all, everything,
    sir, madam, team, guys, everyone, you, i see, got it, no worries, anyway, really]
  # May stand around a value without changing whose or what it is.
  neutral: [there is, there are, you can, you may, personal, one, at, in, on, for, with, live, living, located, based,
    stay, reside, find me, found, here you go, here you are, there you go, try, put, write, note, enter, typed, full,
    exact, speaking, follows, can, let's, option, choose, pick, go with, about, around, roughly, approximately, account,
    citizen, national, still, been, has, it'll, says, reads, card says, years old, the code, correct code, legally,
    officially, formally, situated, residing, staying, retype, retyping, resending, below, following, put down, printed,
    shown, typing, one more time, once more, business licence, business license, our licence, our license, certificate]
