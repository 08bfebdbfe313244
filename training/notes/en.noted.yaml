# English messages that are worth a note, by its kind. Model-written and model-labelled.
complaint: |
  the blender I bought from you stopped working after a week
  my parcel turned up soaked and torn
  you sent the wrong colour again
  I've been waiting twelve days for my order
  nobody answers your support line
  your driver was really rude to my wife
  I was billed twice this month
  why have you taken an extra fee from my account
  why is my refund still not here
  the app crashes every time I try to pay
  internet has been dropping all week
  the jumper shrank in the first wash
  it looks nothing like the photo
  two items were missing from the box
  our room smelled of smoke and the shower was cold
  the food arrived cold
  your engineer never showed up
  the car is making the same noise after your repair
  I'm very disappointed with the service
  this is the third time it's been late
  absolutely unacceptable, I want to complain
  the sole came off after three days
  left earbud has no sound
  the cream gave me a rash
  milk was already out of date when it came
  you spelled my daughter's name wrong on the cake
  my class was cancelled without notice
  waited two hours past my appointment
  the card reader keeps declining payments
  my payout from Friday never arrived
  the discount code you emailed doesn't work
  tracking says delivered but I got nothing
  courier left it out in the rain
  screen has a dead line down the middle
  the table came without screws
  flowers were wilted on arrival
  ur site wont let me log in since the update
  still no reply to my emails
  been on hold for 50 mins
  order #8841 came damaged
  I cancelled but you kept charging me
  my points have disappeared
  the price at checkout was higher than advertised
  there was a hair in my salad
  I asked for no onions and it was full of them
  you lost my suitcase
  the mattress is sagging already
  the zip broke on day one
  the heater leaks
  it arrived with a chipped rim
  the export gives wrong totals
  my account was locked for no reason
  I bought it for my mum and it was faulty
  other shops manage two days, yours took three weeks
  your cleaner scratched our floor
  the dress is way smaller than your size chart says
  I keep getting sales calls from you and it's annoying
  battery barely lasts an hour
  the technician left a mess
  my claim has been sitting there for months
  not happy with the quality at all
  the printer you sold us jams constantly
  last delivery was a day late and half melted
  the fan I got here died yesterday
  it won't turn on
  I never received the replacement
constraint: |
  I'm allergic to shellfish
  I have a severe nut allergy
  my son is allergic to eggs
  im lactose intolerant
  I can't eat gluten
  I'm diabetic
  I have high blood pressure so no salty food
  I'm six months pregnant
  I'm breastfeeding at the moment
  we're vegetarian
  I'm vegan
  we only eat halal
  we keep kosher
  I use a wheelchair
  I'm hard of hearing
  my skin reacts to fragrance
  latex gives me hives
  I have asthma
  I'm on blood thinners
  my mother can't manage stairs
  I have a bad back
  just had knee surgery
  I'm colour blind
  I get very seasick
  please note I'm allergic to penicillin
  my doctor told me to avoid caffeine
  I don't drink alcohol
  I have epilepsy
  our daughter has eczema
  I'm still allergic to sesame
  I have a pacemaker
  strawberries make my throat swell
  I suffer from migraines with bright light
  I've got Crohn's disease
preference: |
  I prefer dark roast
  I love anything in navy
  I don't like sweet wine
  I hate strong perfume
  I always take an aisle seat
  I usually pay by card
  oat milk for me, always
  please always leave parcels with the concierge
  never ring the bell, the baby sleeps
  text me rather than calling
  don't call before noon
  mornings are best for deliveries
  I'm only home at weekends
  email is the best way to reach me
  stop sending me marketing messages
  no plastic packaging please, ever
  I like a quiet room on a high floor
  I only book with Maria
  my favourite is the lemon one
  I'm not a fan of slim fit
  from now on send invoices monthly
  I'd rather have paper statements
  we tend to order organic
  I've switched to decaf
  these days I go for lighter colours
  call me Sam
  i like my steak well done
  evening classes suit me best
  I only wear cotton
  cant stand coriander
  next time call before you come
  I always want gift receipts
  I'm into minimalist designs
  I only drink herbal tea now
fact: |
  I live on the fourth floor with no lift
  we have two kids under five
  I work night shifts
  I run a small bakery
  I'm a nurse
  I'm retired
  we have a labrador and two cats
  my dog weighs 22 kilos
  I'm 5 foot 4
  I wear a medium
  my shoe size is 9
  I have oily skin
  I use a Pixel 8
  I drive a 2018 Corolla
  our company has 40 staff
  we need 15 seats now
  our team has 12 users
  we have three branches
  my birthday is on 3 June
  I live in Leeds
  we just moved to Da Nang
  my address is 14 Mill Road
  ship to 220 Harbor Street from now on
  my new number is 0912 888 777
  you can reach me at jo.park@example.com
  I'm on the family plan
  our street is too narrow for a van
  I'm left handed
  I travel a lot for work
  I get paid on the 25th
  I handle purchasing for our school
  our kitchen has an induction hob
  I'm training for a marathon
  I play the cello
  my daughter is in year six
  I'm a complete beginner at Spanish
  we run everything on Linux
  the gate code is at the porter's desk
  I buy these to resell
  our basement gets damp in winter
  invoices go to our finance team
  I'm a student
order: |
  I ordered a pair of boots yesterday
  I bought a coffee machine from you last month
  my order number is 55821
  it's order #A2290
  we booked a table for eight on Friday
  I've paid the deposit on the sofa
  I reserved a double room for the 12th
  signed up for the evening course last week
  my booking reference is XK49TR
  just placed an order for two lamps
  I sent the jacket back on Tuesday
  I dropped my laptop off for repair, ticket 3391
  I preordered the blue one
  we purchased 30 chairs in March
  the rug is order RG7781
  I have an appointment booked for Monday
  i got the annual pass last week
  I ordered a bookcase on Sunday
promise: |
  your agent promised me a refund by Friday
  I was told delivery would be free
  the manager agreed to 20% off my next order
  you said someone would call me back today
  support said they'd waive the fee
  the rep quoted me 400 all in
  your colleague guaranteed a replacement this week
  I was promised a late checkout
  the engineer said he'd come back on Monday
  you guys offered me two free months
  sales confirmed the price is locked for a year
  Anna from your team said she would send a voucher
  we agreed on 30 day payment terms
  the shop promised to hold one for me
decision: |
  I've decided to go with the oak one
  we'll renew for another year
  I won't be renewing
  we're opening a second shop in May
  I'm getting married in October
  my budget is around 2000
  I'll pay in three instalments
  we chose the premium package
  I'm going to keep it after all
  we plan to move offices next spring
  I'll take the store credit instead of a refund
  we've settled on option B
  I'm planning to upgrade in January
  we are going to order monthly
tier: |
  I'm a gold member
  I'm one of your VIP customers
  I have platinum status
  we're a wholesale partner of yours
  I've been a loyal customer for ten years
  I just reached silver tier
  im a premium member
  I hold your diamond card
  I'm a regular here
  we are a priority account
retraction: |
  forget what I told you about the colour
  forget that I said evenings only
  please forget about my allergy
  forget I said that
  ignore what I said earlier
  disregard my last message
  scratch that
  never mind what I said about the doorbell
  that isn't true
  what I said was not true
  that's no longer true
  that doesn't apply anymore
  I was only joking
  just kidding, I'm not really a VIP
  I take that back
  I withdraw my complaint
  I'm no longer allergic to eggs
  I'm not vegetarian anymore
  im not pregnant any more
  turns out I'm not diabetic
  my son has outgrown his milk allergy
  my back is fully healed now
  I don't live there anymore
  I no longer use that number
  we don't have the dog anymore
  I don't like lavender any more
  I stopped working nights
  no need to call first anymore
  delete the note about weekend delivery
  remove that note
  don't remember that
  please don't keep what I said about my health
  I never said I was vegan
  you've got that wrong, I don't have asthma
  I was wrong about the damage, it's fine
  drop the instruction about texting only
  we're not opening the second shop after all
  that note is out of date
  I made that up
  I gave up the keto diet
  erase what I mentioned about my size
  actually that was a lie
  my allergy is gone
  you can forget the thing about afternoons
