# How a question is read for search. The longest phrase at a place wins.
format: 2
search:
  # The Snowball algorithm that strips this language's word endings. Leave it out if words do not inflect.
  stemmer: english

  # Greetings, politeness and interjections. They are dropped from a question,
  # and a message with nothing else but `common` words is small talk.
  filler: [
    hi, hello, hey, hi there, good morning, good afternoon, good evening, good night, bye, goodbye, see you, thanks,
    thank you, thanks a lot, thank you very much, thank you so much, cheers, please, sorry, excuse me, ok, okay, yes,
    yeah, yep, nope, sure, great, cool, nice, fine, perfect, awesome, alright, oh, hmm, lol, haha, got it, i see,
    sounds good, no problem, never mind, how are you, have a nice day, have a good day, you guys,
  ]

  # Polite openings. They are dropped too, and ask for no kind of thing in particular.
  requests: [tell me, let me know, i wonder, i was wondering, want to know, like to know, quick question, send me, show me]

  # Words that give a sentence its shape but not its subject. A passage need not have them.
  common: [
    a, an, the, i, i'm, i'd, i've, me, my, we, us, our, you, your, he, his, him, she, her, it, it's, its, they, them,
    their, this, that, that's, these, those, there, here, am, be, been, being, was, were, have, has, had, will, would,
    should, may, might, must, like, get, got, take, takes, make, go, use, offer, provide, accept, possible,
    able, of, to, in, on, at, by, for, from, with, about, as, into, and, or, but, if, so, than, then, not, no, don't,
    any, some, all, also, just, still, very, really, usually, now, today, something, anything, one, up, shop,
    policy, policies, option, options, method, methods, service, available, allowed, support, include, included, out,
    can't, cant, cannot, often,
  ]

  # What a question or a request asks for. Questions that ask for different kinds of thing are different
  # questions; `other` is compatible with every kind, and `whether` with every kind but `reason`.
  asks:
    amount: [how much, how many]
    time: [how long, how soon, how fast, how quickly, how many days, how many months, when, what time, how late]
    place: [where]
    way: [how do, how can, how to]
    reason: [why, how come]
    person: [who, whom, whose]
    whether: [do, does, did, is, are, can, could]
    other: [what, which, how, want, need, would like, i'd like, help]

  # Words that an answer of each kind tends to have. A passage with no `time` cue never answers a `time` question.
  answer_cues:
    amount: [fee, cost, price, free]
    time: [time, days, hours, weeks, months, years, minutes, within, after, open]
    place: [address, street, located]
    way: [steps, click, select]

  # Makes it likelier that a question goes on from the one before.
  leaning: [and, what about, how about, it, that, those, them, they, one, then, there, too]

  # How a document says "everywhere else". See `provinces` in vi.search.yaml.
  elsewhere: [other provinces, other areas, other regions, elsewhere, rest of the country]

  # Columns that are said with whichever cell is asked for.
  qualifiers: [unit, units, per, note, notes, conditions]

  # Ways to say one thing. Lists with the same label are joined across languages.
  # A question with a `price` word is answered from a table only by a row that has what it names.
  synonyms:
    shipping: [shipping, ship, delivery, deliver, postage, arrive]
    price: [price, prices, cost, costs, fee, fees, charge, charges, price list, pricing]
    free: [free, free of charge]
    return: [return, returns, send back, send it back]
    exchange: [exchange, change, swap, update, edit]
    refund: [refund, refunds, money back]
    pay: [pay, payment, payments]
    pay_on_delivery: [cash on delivery, pay on delivery]
    transfer: [bank transfer, wire transfer]
    card: [card, cards, credit card, credit cards, debit card]
    instalments: [instalments, installments, instalment, installment, pay in instalments, pay in installments]
    invoice: [invoice, receipt]
    order: [order, orders, parcel, package]
    buy: [buy, purchase]
    cancel: [cancel, cancellation]
    product: [product, products, item, items, goods]
    faulty: [faulty, broken, defective, defect, damaged]
    warranty: [warranty, guarantee]
    repair: [repair, fix]
    inspect: [inspect, check]
    track: [track, tracking]
    size: [size, sizes]
    discount: [discount, discounts, promotion, sale]
    voucher: [voucher, vouchers, coupon, coupons, promo code, discount code]
    member: [member, members, membership, loyalty]
    wholesale: [wholesale, bulk]
    open: [open, opening hours, business hours, close]
    store: [store, stores, branch]
    address: [address, located, location, where are you, where is your shop, where is your store]
    phone: [phone number, hotline]
    contact: [contact, reach, call]
    complain: [complain, complaint]
    sign_up: [sign up, register, create an account, open an account]
    sign_in: [sign in, log in, login]
    account: [account]
    password: [password]
    papers: [documents, paperwork]
    abroad: [abroad, overseas, international, internationally]
    app: [app]
    website: [website, site]
    parking: [parking, park]
    express: [express, urgent]
    weekend: [weekend, weekends]
    delete: [delete, deleted, remove, erase]
    forget: [forget, forgot, forgotten]
    approve: [approve, approved, approval]
    expire: [expire, expires, expiry]
    points: [points]
    trial: [trial, try]
    hire: [hire, hiring, recruit]
    deposit: [deposit]
    gift: [gift, gifts]
    student: [student, students]
    children: [children, child, kids]
    data: [data]
    pregnant: [pregnant, pregnancy]
    rent: [rent, rental]
    pause: [pause, freeze, suspend, on hold]

  # Subjects so general that a question means the same without them.
  understood: [product, products, item, items, goods, buy, sell, store, customer, before, after, during, first]

  # Everyday words that are easily misread without their diacritics, or whose parts mean little apart.
  vocabulary: [in stock, out of stock, gift card, tax code]
