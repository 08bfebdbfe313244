# What is worth remembering about a customer, and what a later message is about.
# The classifier of notes reads these cues beside the words, and rules give topics by them. Any list may be left out.
format: 2
notes:
  # The cosine that the default embedder gives two unrelated chat messages, at most, in this language.
  unrelated_cosine: 0.2
  # Word endings that may follow a subject's word, or one of the `service` and `trade` cues.
  endings: [s, es, ed, ing]

  cues:
    # Phrases whose words would mislead. No cue or subject is read inside one.
    idiom: [no problem, no worries, never mind, in order to, i'd like, i would like, looks like, sounds like, feel like,
      would love, i'd love, don't worry, don't know, don't mind, don't think, can't wait, talk later, call it a day,
      running late, up late, late reply, sorry i'm late, let me, tell me, only asking, only looking, only browsing,
      gift card, gift cards, good morning, good afternoon, good evening, good night, nice weekend, good weekend,
      great weekend, always a pleasure, as always, lost track, my bad, not bad, too bad, by the way, be right back,
      cold brew, can't remember, don't remember, party size, a small table, vegetarian options, vegan options,
      gluten free options, time of year, i love it, i love this, i love that, i like it, i like that, i said,
      like i said, that said, don't|dont|never|not forget|delete|remove]
    # The customer, speaking of themselves.
    self: [i, i'm, im, i've, ive, i'll, i'd, me, my, mine, we, we're, we've, we'll, our, us]
    # Someone else, whose tastes and doings are not the customer's.
    other: [my friend, a friend, my friends, my boss, my manager, colleague, colleagues, coworker, my sister,
      my brother, my cousin, my aunt, my uncle, my wife, my husband, my partner, my girlfriend, my boyfriend, my mum,
      my mom, my mother, my dad, my father, my parents, my grandma, my grandmother, my son, my daughter, my kids,
      neighbour, neighbor, neighbours, neighbors, roommate, flatmate, everyone, people, my customers,
      my|our nephew|niece|grandson|granddaughter|grandad|grandpa|intern|chef|assistant|teacher|landlord|mate|toddler|kid|children]
    # Talk about life around the customer: weather, meals, traffic, moods, leisure.
    chat: [weather, raining, rainy, sunny, snowing, traffic, in a meeting, headache, a cold, the flu, sleepy, tired,
      overslept, football, the game, the match, movie, film, holiday, power cut, your ad, your ads, logo, new website,
      chatting, talking to you, late for work, my bus, my train, on leave, haha, lol, sorry for, sorry about, sorry i,
      chatbot, chatbots, asleep, long day, my day, your day, the news, beach, typing, always forget, never know,
      joke about, wrong chat, busy morning|day|week, making|cooking|having dinner|lunch|breakfast|coffee,
      heading out|home]
    # Thanks, praise, browsing and requests of the moment: not noted merely for naming the company's service.
    passing: [thanks, thank you, hello, hi, ok, okay, nice, great, good, lovely, love, amazing, helpful, quick, fast,
      happy, looking, browsing, checking, want, need, wondering, ask, question, think, maybe, later, send me, give me,
      show me, heard, saw, like the, looks, enjoy, enjoyed, glad, cute, beautiful, perfect, appreciate, understand,
      let me, my name, about to, see you]
    # The tone of a passing remark. A fault told so, with no word of the company, is no complaint.
    mood: [a bit, a little, kind of, kinda, so, such a, ugh, oops, wow, i guess, i suppose, sorry, brb, finally]
    # Asks for the cause of something that did happen.
    why: [why, how come]
    # Makes a fault only a possibility, as `grammar.supposing` does.
    feared: [in case, whether]
    # Cancels a complaint or a health cue that starts within the next two words, as a denial does.
    averts: []

    # A complaint in itself.
    grievance: [complain, complained, complaint, disappointed, disappointing, unacceptable, frustrated, frustrating,
      annoyed, angry, furious, upset, unhappy, not happy, fed up, ridiculous, appalling, scam, rude, unhelpful, hung up,
      ignored, no reply, no response, no answer, no refund, on hold, still waiting, been waiting, waited, had to wait,
      still no, still not, still hasn't, still haven't, still isn't, still doesn't, still can't, never arrived,
      never came, never received, never got, never showed, never turned up, not arrived, hasn't arrived, didn't arrive,
      haven't received, not received, didn't receive, didn't get, didn't show, charged twice, charged me, billed twice,
      billed me, double charged, double billed, overcharged, was charged, got charged, been charged, was billed,
      declined, rejected, locked out, was cancelled, got cancelled, was canceled, not working, doesn't work,
      does not work, didn't work, isn't working, won't work, stopped, won't turn, won't start, won't charge,
      won't connect, won't load, won't open, won't print, won't close, doesn't fit, didn't fit, doesn't match,
      can't log, cannot log, can't sign, can't connect, unable to, keeps, kept, faulty, defective, damaged, cracked,
      shattered, smashed, crushed, dented, chipped, scratched, torn, ripped, stained, leaking, leaked, leaks, mouldy,
      moldy, rotten, spoiled, stale, soggy, wilted, undercooked, fell apart, fell off, came off, came apart, peeling,
      shrank, shrunk, faded, crashes, crashed, crashing, freezes, overheats, outage, days late, weeks late, week late,
      hours late, hour late, minutes late, delayed, the wrong, was missing, were missing, is missing, are missing,
      not as described, out of date, counterfeit, went down, cuts out, drops out, in pieces, in bits, blocked, stood up,
      no show, messed up, mixed up, screwed up, ruined, useless, waste of, a joke, shouted, not showing, timed out,
      times out, fell out, ripped off, sold out after, not what i ordered, nobody has, nobody came, nobody called,
      nobody answered, nobody replied, no one has, no one came, no one called, no one answered, no one replied,
      embarrassing, embarrassed, humiliating, disgusted, disgusting, shocking, livid, gutted, let down,
      not impressed|acceptable|pleased|satisfied, not good enough, upside down, inside out, really|very|so poor|bad,
      poor|bad|terrible|awful service|quality|experience]
    # Something wrong: a complaint only beside `suffered`, `outcome`, `trade` or a subject.
    fault: [broken, broke, late, slow, wrong, missing, lost, stuck, dead, died, failed, fails, failing, error, bug,
      problem, issue, cold, dirty, filthy, wet, soaked, bent, loose, wobbly, noisy, blurry, smudged, smelled, smells,
      expired, burnt, melted, bruised, rusty, rusted, snapped, split, jammed, jams, flickers, flickering, drops,
      dropping, disconnects, hole, crack, scratch, dent, stain, leak, terrible, awful, horrible, worst, poor, too small,
      too big, too tight, missed, forgot, short, nobody, no one, rattled, rattles, gave way, squeaks, buzzing, loud,
      skipped, left out]
    # The company's goods and service in general.
    trade: [order, item, product, you, your, service, bought, ordered, purchased, received, box, unit, device, machine,
      wash]
    # The company at work. A report on it is worth keeping even when it has no other cue.
    service: [delivery, courier, driver, parcel, package, order, shipment, staff, agent, receptionist, technician,
      engineer, installer, waiter, support, warranty, refund, payment, payout, transaction, fee, bill, invoice, account,
      app, voucher, coupon, you sent, you sold, you delivered, you installed, from you, arrived, contract, returned,
      replacement, machine, device, reader, terminal, printer, router, modem, scanner, charger, battery, screen,
      software, website, checkout, subscription, booking, mechanic, cleaner, plumber]
    # Something goes on that should have ended.
    lingering: [still, pending, even though, although, yet again, supposed to, should have, for weeks, for days,
      only got, only received, second time, third time, brand new]
    # An earlier dealing with the company.
    past: [last time, last stay, last visit, last order, last delivery, last appointment, last box, last batch,
      previous, i got from, i bought, we bought, the|my|our|your|that last|previous|latest]
    # Opens a clause that is about an object, most likely one that the customer bought.
    thing: [the, your, both, one of the, half the, half of, all the]
    # Marks that something bad happened to the subject.
    suffered: [arrived, came, turned up, showed up, was very, was so, was completely, was totally, has been, is already,
      went, has gone]
    # Marks how something turned out.
    outcome: [again, already, after, twice, every, still, since, all night, all day]
    # Health that limits what can be offered.
    health: [allergic, allergy, allergies, intolerant, intolerance, coeliac, celiac, diabetic, diabetes, asthma,
      asthmatic, blood pressure, heart condition, pacemaker, kidney disease, gout, epilepsy, pregnant, breastfeeding,
      eczema, rosacea, sensitive skin, sensitive to, wheelchair, deaf, hard of hearing, visually impaired, colour blind,
      color blind, screen reader, bad back, arthritis, anaphylaxis, blood thinners, on medication, migraines, epipen,
      inhaler, insulin, lactose, nut free, hearing aid, crutches, autistic, dyslexic, psoriasis, acne, hay fever,
      in hives, a rash, rashes, hives, itchy, itch, nauseous, gives me migraines|headaches|cramps|heartburn,
      me break out, break out in, react|reacts|reaction to|badly, swell|swells up, irritate|irritates my, cholesterol,
      hypertension, ibs, crohn's, reflux, ulcer, chemo, chemotherapy, dialysis, surgery, vertigo,
      motion|travel sickness, seasick, i'm blind, low vision, i'm disabled, disability, mobility, walking frame|stick,
      guide dog, medical|skin|chronic condition, disease, disorder, syndrome, doctor says|said|told]
    # A whole way of eating. A later one replaces an earlier one.
    diet: [vegetarian, vegan, pescatarian, plant based, keto, low carb, halal, kosher, eat meat again, eating meat]
    # Food or drink that is ruled out.
    abstains: [don't eat, do not eat, can't eat, cannot eat, never eat, don't drink, can't drink, can't have,
      cannot have, gluten free, dairy free, no pork, no dairy, no nuts, no gluten, no alcohol, no go for me, off limits,
      have to avoid, must avoid, makes me sick, makes me ill, don't touch]
    # What someone's body does not allow.
    unable: [can't|cannot eat|drink|chew|swallow|lift|manage|digest|tolerate|wear|breathe|climb|walk,
      get|gets sick|ill|dizzy, terribly|very|really|violently sick|ill, me|him|her in hospital]
    # A part of the body, and what may be wrong with it: together, a matter of health.
    body: [knee, knees, hip, hips, shoulder, ankle, wrist, spine, neck, lower back, heart, lungs, kidneys, liver,
      stomach, teeth, joints, eyesight, hearing]
    ailing: [bad, weak, sore, dodgy, injured, injury, pain, painful, hurts, sprained, arthritic, sensitive, poor,
      operation, replaced]
    # A loyalty tier.
    tier: [vip, gold member, silver member, bronze member, platinum, diamond member, premium member, elite member,
      gold tier, silver tier, diamond tier, top tier, gold status, silver status, elite status, gold customer,
      gold card, loyalty member, regular customer, premium customer, wholesale customer, long time customer,
      frequent flyer, member since, customer since,
      key|major|priority|strategic|trade|corporate account|client|customer,
      preferred|certified|authorised|authorized partner|reseller|dealer, a regular, regulars,
      loyal|longtime|repeat|valued|best|biggest|oldest customer|customers|client|clients, been with you,
      your member|members]
    # A tier can also be said in two parts: a rank, and a word for belonging.
    rank: [gold, silver, bronze, diamond, premium, elite, priority, preferred, titanium, emerald, enterprise, founding,
      plus, loyal, loyalty, tier 1, tier 2, tier 3, top, highest, premier, prime, executive, ambassador, signature, pro,
      black, ruby, sapphire, lifetime, vip, corporate, wholesale, charter, insider, rewards]
    member: [member, members, membership, customer, client, partner, status, level, tier, guest, cardholder, club,
      account, subscriber, reseller, dealer, distributor, programme, program, scheme, circle, buyer, patron, holder,
      with you, renter, flyer, traveller, traveler, shopper, diner, rider]
    # Says that someone is or has become something.
    being: [i'm, im, am, are, we're, been, as a, have, hold, reached, upgraded, downgraded, became, is, since, i've,
      have had, has, on your, in your, belong, joined, holds]
    # Wanting what one does not have yet.
    wish: [become, want to be, to get, to reach, qualify]
    # Getting in touch, and the means of doing so.
    reach: [call, calls, calling, ring, phone me, text, texts, message, messages, contact, reach, email me, notify,
      updates, get in touch, pick up, answer, write to, whatsapp me, email only, by email, prefer email, by text,
      by sms, by phone, via, over email, on whatsapp, on zalo, emails, phone calls, check my email, keep me posted,
      messages|texts|sms|emails|whatsapp|calls only, leave a voicemail|message]
    channel: [email, e mail, sms, text, texts, whatsapp, zalo, viber, telegram, messenger, phone, calls, don't call,
      do not call, never call, don't ring, voicemail, messages, emails]
    # Taking a delivery or a visit.
    receive: [deliver, delivery, deliveries, delivered, receive, drop off, home, parcels, packages, available, courier,
      someone in, someone is in, nobody is in, i'm in, i'm out, around, we open, we close, drop offs, come by, visits,
      collect, pick ups]
    # A part of the day or the week.
    hours: [morning, mornings, afternoon, afternoons, evening, evenings, noon, midday, lunchtime, at night, daytime,
      during the day, office hours, business hours, working hours, work hours, at work, weekend, weekends, weekday,
      weekdays, mondays, tuesdays, wednesdays, thursdays, fridays, saturdays, sundays]
    # A day of the week, which makes a rule only beside `habit`.
    weekday: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]
    # Limits a request to one occasion.
    today: [today, tonight, tomorrow, this morning, this afternoon, this evening, later, this order, this time]
    # Follows a number that is a time of day.
    clock: [am, pm, o'clock]
    # Beside a time, sets when the customer can be served.
    limit: [only, before, after, between, except, no later|earlier than]
    # The customer's place. Its opening times say when they can be served.
    premises: [my|our shop|store|cafe|stall|kitchen|restaurant|clinic|salon|studio|site, office, warehouse, building,
      reception, loading bay|dock]
    # Tells the company how to act.
    instruction: [please, pls, only, don't, dont, do not, never, just, prefer, rather, instead, best, make sure, avoid,
      must, no calls, no phone, can't, cannot, stop, after, before, between, use]
    # Says that something holds as a rule.
    habit: [always, usually, normally, never, every time, every order, all orders, all my orders, each month,
      every month, every week, i only, we only, by default, from now on, going forward, in future, in the future,
      next time, remember, please note, make sure, please don't, please do not, my usual, please leave, i take my]
    # Asks to be given something.
    fetch: [get|send|give|make|order|book|bring|pick me|us, i'll have|take]
    # Someone only asks about it.
    enquiry: [asked|asking|asks about, wondering about]
    # A like or a dislike.
    liking: [prefer, preferred, preference, i like, i really like, we like, i love, we love, favourite, favorite,
      i hate, dislike, don't like, do not like, can't stand, not a fan, big fan, i'd rather, would rather, i avoid,
      no sugar, i drink]
    # Replaces something said before.
    change: [changed, change, new, now, switched, switch, moved, instead, no longer, anymore, any more, from now on,
      these days, update, updated, upgraded, downgraded, going forward, actually]
    # Gives up an earlier preference or decision for another.
    switch: [switched, switching, changed my mind, changed to, instead, no longer, anymore, any more, gone off,
      now prefer, prefer now, these days, scratch that, gave|given up, went|gone up|down to, on second thoughts|thought,
      correction]
    # Says that this is how things stand now, so that it replaces an earlier note on the same matter.
    now: [now, nowadays, lately, currently, going forward, these days, as of]
    # Says that something is added to what holds already, and replaces nothing.
    besides: [also, too, as well, another, second, added, extra]
    # Marks a value as the one that no longer holds.
    former: [old, previous, used to, no longer, anymore, any more, instead of, not, stop using, don't use]
    # The words of taking something back, as opposed to those that say what is taken back.
    retracting: [forget, ignore, disregard, delete, remove, erase, drop, scratch that, take that|it back, retract,
      withdraw, note, notes, record, true, joking, kidding, lie, lied, actually,
      no longer, anymore, any more, after all, turns out, outgrown, gone, stopped, wasn't, isn't]
    # Refers to what was said before. That takes nothing back by itself: "I said two years".
    recounting: [said, told, mentioned, earlier, mean, i said, already told|asked you, told|asked you to]
    # Asks outright that something be forgotten, or not recorded.
    forgetting: [don't|dont write|note|put that|this|it down, do not write|note|put that|this|it down,
      don't|dont record|note that|this, do not record|note|save|store that|this, please don't|dont save|store|keep that|this,
      delete|erase|remove the|that|my note|notes, forget|delete|erase what i, you to forget|erase]
    # Placing or having an order.
    purchase: [ordered, bought, purchased, booked, reserved, preordered, placed an order, paid a deposit, signed up]
    # Comes just before the number of an order, a booking or a ticket.
    reference: [order, order number, order no, booking, reservation, ticket, invoice, reference, ref, tracking, case,
      claim]
    # What the company said it would do.
    promise: [promised, promise, guaranteed, assured, agreed, was told, were told, told me, told us, you said, said you,
      said i, said we, said it, said they, said she, said he, said the, agent said, offered me, offered us, was offered,
      quoted, committed to, offered, said, confirmed, assured me, gave me their word, would be waived, would get]
    # What the customer has settled on or means to do.
    decision: [decided, plan to, planning, going with, go with, i'll take, we'll take, i chose, we chose, opted,
      intend to, will renew, won't renew, not renewing, want to cancel, we're opening, we are opening, will open,
      i'll pay, will pay, budget, getting married]
    # A lasting fact about the customer, their home or their business.
    lasting: [my birthday, anniversary, i use, we use, i'm using, we're using, i live, we live, moved, i run, we run,
      i own, we own, i drive, i ride, we sell, i sell, i work, branches, locations, employees, no lift, no elevator,
      gate code, buzzer, left handed, oily skin, dry skin, my skin, my hair, years old, months old, year old,
      i have a dog, i have a cat, my dog is, my cat is, i have two, we have two, we have three, i go by, tax code,
      tax id, vat number, my car is, my phone is, we rent, we lease, i rent, we operate, our team, we employ]
    # Introduces where the customer lives or takes deliveries.
    address: [address, deliver to, delivered to, deliveries to, ship to, shipped to, send to, it to, them to,
      everything to, orders to, parcels to, packages to, go to, live at, live on, live in, moved, moving to, relocated,
      is at, are at, i'm at, we're at, now at, based at, located at, new place]
    # Comes just before a house number.
    toward: [to, at, on, in]
    # Says where the customer is, when a house number follows.
    located: [at]
    # A part of an address.
    place: [street, st, road, rd, avenue, ave, lane, drive, boulevard, blvd, crescent, terrace, square, apartment, apt,
      suite, district, ward, tower, building]
    # Follows a number that is an amount, and so neither a house number nor an order number.
    unit: [items, pieces, pcs, boxes, packs, bags, bottles, units, people, times, days, day, weeks, week, months, month,
      years, year, hours, minutes, am, pm, kg, g, lb, lbs, oz, ml, cm, mm, inch, gb, tb, dollars, usd, euros, pounds,
      percent, stars, st, nd, rd, th, seats, users]
    # Follows a number that is a sum of money.
    currency: [dollars, usd, euros, pounds, bucks]
    # Names a clothing or shoe size.
    size: [size, sizes, wear a, i'm a small, i'm a medium, i'm a large, take a small, take a medium, take a large, xs,
      xl, xxl, xxxl, 2xl, 3xl]
    # A size that is not a number. A message that gives no size replaces none.
    letter_size: [xs, s, m, l, xl, xxl, xxxl, 2xl, 3xl, small, medium, large, petite, newborn]
    # Wearing, as opposed to ordering one item in a size.
    wears: [wear, wearing, i'm, am, is, take, feet, fits, gone up, gone down, went up, went down]
    # Names a subscription, and being on one.
    plan: [plan, subscription, package, tariff, membership]
    subscribes: [i|we took|bought|joined|chose|picked,
      i'm on, am on, we're on, are on, been on, now on, subscribed, signed up, upgraded, downgraded,
      switched, moved, we use, i use, i have the, we have the, my plan is, our plan is]
    # A way to pay.
    tender: [cash, bank transfer, by transfer, by card, credit card, debit card, paypal, apple pay, direct debit,
      instalments, installments, cheque]
    # Asking for invoices.
    invoicing: [vat invoice, vat invoices, tax invoice, invoices, company invoice, po number]
    # A language to be served in.
    tongue: [in english, in vietnamese, speak english, speak vietnamese, in french, in spanish]
    # Asking when something happened, and saying when.
    asks_when: [when, how long, what date, which day, what day]
    tells_when: [yesterday, today, tonight, tomorrow, ago, recently, the other day, last night, last week, last weekend,
      last month, last year, next week, next month, next year, this week, this weekend, this month, this morning,
      monday, tuesday, wednesday, thursday, friday, saturday, sunday]
    # In a later message: makes it about the customer's own affairs, and not about terms in general.
    mine: [my, our, mine, me, us, i've, we've, yet, next, will, going to, actually, really, still, again, ever]
    # In a later message: points back at an earlier trouble, at the customer's habits, or at a promise.
    recalls_complaint: [like before, my complaint, the issue, the problem, that issue, that problem, resolved, sorted,
      fixed, reported, compensation, trust, repeat of, progress, any better, looked into, can you promise, guarantee,
      are you sure, be sure, rely on, count on, be better, be ok, be okay, be alright, properly, correctly,
      this|next|last|that time|batch|run|round|visit|stay|trip|lot|shipment|delivery|box, next|last order|one,
      happen|happens|wrong|late|that|not again, i hope, hopefully, smoothly, any update|news|progress|word,
      go better|wrong, what happened, in decent|good|better|proper shape|condition|state|order,
      up to standard|scratch|par]
    recalls_preference: [usual, as always, same as, recommend, suggest, suggestion, suit me, i like, i prefer, my taste,
      my favourite, my favorite, should i get, pick for me, pick something, book me, get me, order me, reserve,
      same again, reorder, i always, i normally, would suit, right for me, for me, choose, put together, pick out,
      pick|find|make|choose|send me, my regular|normal|go to, i usually|tend]
    recalls_promise: [promised, promise, agreed, was told, the deal, the offer]
    recalls_order: [where is my, where's my, my order, reorder, order number, i ordered]

  # Whose address, phone, email or size it is, when not the customer's main one. Each is a topic of its own.
  owners:
    office: [office, work address, work email, work number, work phone, company, accountant, accounts, accounting,
      finance]
    billing: [billing address]
    warehouse: [warehouse, factory]
    branch: [branch]
    parents: [mum, mom, mother, dad, father, parents, mum's, mom's, mother's, dad's, father's]
    partner: [wife, husband, partner, wife's, husband's, partner's]
    child: [son, daughter, kid, baby, son's, daughter's, kid's, nappies, diapers]
    spare: [backup, second number, second email, landline, alternative]
    once: [this order, this one, this time, just once, recipient]
  # What a size is for, when not for clothes in general.
  garments:
    shoes: [shoe, shoes, boots, trainers, sneakers, feet]
    trousers: [trousers, pants, jeans, waist]
    ring: [ring]
    nappies: [nappies, diapers]
  # Preferences of which a customer has one at a time.
  tastes:
    colour: [colour, color, colours, colors]
    scent: [scent, scents, fragrance]
    seat: [seat, seats, aisle]
    milk: [milk]
    roast: [roast]
    carrier: [dhl, fedex, carrier]

  # What a message is about. A note and a message on one subject are related, whatever their words.
  subjects:
    delivery: [deliver, delivery, deliveries, delivered, ship, shipping, shipped, shipment, parcel, parcels, package,
      packages, courier, driver, arrive, arrived, dispatch, depot, warehouse, address, arrives, arriving, delivers,
      delivering, ships, drop off, doorstep, porch, concierge, tracking, get here, coming,
      show|shows|showed|turn|turns|turned up, on its|the way, never came]
    delay: [delivery estimate|date|time|window, eta, reliable,
      late, delay, delayed, on time, in time, slow, waiting, waited, wait, quicker, faster, stuck, on schedule,
      sooner, take long, took ages, forever, queue, no show, never showed, turn up, show up, weeks, days, ages,
      fortnight, sat at, sitting at, straight|right away, promptly, punctual, immediately, asap, kept waiting, overdue,
      postponed]
    damage: [broken, cracked, damaged, crushed, smashed, shattered, dented, chipped, packaging, packed, pack, wrap,
      fragile, one piece, intact, carefully, in pieces, in bits, torn, leaking, leaked, scratched, wrapped, padding,
      bubble wrap]
    money: [pay, paid, payment, charge, charged, overcharged, billed, bill, billing, fee, fees, refund, refunded, money,
      cash, paypal, bank transfer, discount, free, credit, voucher, waive, waived, price, statement, payout, payouts,
      deposit, transfer, balance, cashback, coupon, cost, costs, pending]
    invoice: [invoice, invoices, receipt, receipts, vat, tax, statement, quote]
    plan: [plan, subscription, renew, renewal, upgrade, tariff]
    repair: [repair, fix, warranty, technician, engineer, replacement, replace, return, exchange]
    software: [app, software, login, log in, sign in, account, dashboard, sync]
    network: [wifi, internet, broadband, connection, router, signal]
    staff: [staff, agent, receptionist, waiter, hotline, rude, support team]
    food: [eat, food, meal, lunch, dinner, breakfast, snack, dish, menu, cake, spicy, dessert, desserts, meals, snacks,
      cheese, bread, pizza, salad, recipe, recipes, starter, main course, soup, sandwich, chef, kitchen, fresh]
    drink: [drink, coffee, tea, latte, espresso, cappuccino, beans, roast, wine, milk]
    clothes: [size, wear, shirt, dress, jacket, coat, jeans, trousers, sweater, hoodie, fabric, jumper, cardigan, skirt,
      blouse, shorts, socks, scarf, wool, cotton, linen, leather, polyester]
    shoes: [shoe, shoes, boots, trainers, sneakers, pair]
    skin: [skin, cream, serum, moisturiser, moisturizer, sunscreen, cleanser]
    pet: [dog, cat, puppy, kitten, pet, kibble]
    scent: [scent, scents, fragrance, perfume, candle, candles]
    colour: [colour, color, colours, colors, shade]
    vehicle: [car, bike, tyre, tyres, tire, tires, oil change, vehicle, van, truck, motorbike, scooter, rental]
    gadget: [iphone, ipad, android, laptop, macbook, tablet, charger, screen protector]
    hygiene: [clean, cleaner, dirty, filthy, dust, dusty, spotless, hygiene, smelly]
    mistake: [wrong, missing, missed, skipped, forgot, mixed up, mix up, incomplete, complete, correct, accurate,
      left out]
    lessons: [class, classes, lesson, lessons, course, tutor]
    appointment: [appointment, appointments, slot, reschedule, table]
    stay: [room, rooms, hotel, stay, night stay, nights, suite, check in]
    travel: [flight, flights, seat, seats, aisle, trip]
    phone: [phone, mobile, my number, which number, what number, call, ring, sim]
    email: [email, e mail, inbox, confirmation, newsletter, e ticket, emailed, emails]
    address: [address, ship to, deliver to, my place, my house, my home, sending it]

  # Dates that a question can name: each month, and periods under their first and last day, counted back from today.
  months:
    1: [january, jan]
    2: [february, feb]
    3: [march, mar]
    4: [april, apr]
    5: [may]
    6: [june, jun]
    7: [july, jul]
    8: [august, aug]
    9: [september, sep]
    10: [october, oct]
    11: [november, nov]
    12: [december, dec]
  periods:
    1-1: [yesterday, last night]
    13-3: [last week]
    60-15: [last month]

  # Words that say nothing of what a message is about. They also tell which language it is in.
  filler: [a, an, the, this, that, these, those, it, it's, its, i, i'm, i've, i'll, i'd, me, my, we, we're, our, us,
    you, your, they, them, he, she, is, are, was, were, be, been, am, do, does, did, don't, have, has, had, will, would,
    can, can't, could, should, may, not, no, yes, ok, okay, hi, hello, thanks, thank, please, and, or, but, so, if, as,
    of, to, in, on, at, for, from, with, by, about, up, out, off, after, before, since, what, what's, when, where,
    which, who, why, how, there, here, any, some, all, one, more, much, many, very, too, just, only, also, still, yet,
    now, then, again, always, never, get, got, go, going, make, need, want, like, know, see, let, send, use, take, give,
    come, came, order, ordered, buy, bought, new, last, next, time, day, days, week, month, year, today, tomorrow, good,
    same, other, another, back, something, news, bye, cheers, hey, sure, great, fine, cool, shop, store, lot, well,
    anything, everything, nothing, really, quite, being, than, into, over, thing, things]
