answer: |
  <amount> please
  it's <amount>
  about <amount>
  my <field> is <amount>
  <choice> please
  <field> <date>
  it is <code>
  I need <amount>
  I'd like to <field> <amount>
  I want <amount> for a motorbike
  <amount> for my son's school fees
  <amount>, it's for my dad's operation
  <amount> to fix the roof
  need <amount> urgently
  my mother is ill so I need <amount>
  dad's in hospital, need <amount>
  looking for <amount>
  hoping for <amount>
  I'm after <amount>
  thinking <amount>
  I was thinking around <amount>
  let's say <amount>
  say <amount>
  let's do <amount>
  put <amount>
  put me down for <choice>
  <amount> should be enough
  <amount> would do
  <amount> will cover everything
  <amount> sounds right
  <amount> is plenty
  <amount> tops
  <amount> give or take
  <amount> or thereabouts
  <amount>, my husband agrees
  <amount>, my parents are covering the rest
  the car is <value> but I just need <amount>
  I'm short by <amount>
  we need <amount>
  my husband and I want <amount>
  can I get <amount>
  could I have <amount> please?
  can I <field> <amount>?
  may I take <amount>
  is <amount> ok?
  would <amount> be possible?
  how about <amount>
  what about <choice>
  can we do <choice>?
  could I go for <choice>
  is <choice> okay
  can you use <code>?
  does <date> work?
  I make <amount> a month
  I <field> <amount>
  I bring in <amount>
  I clear <amount> after tax
  <amount> a month
  <amount> gross
  <amount> net of insurance
  I get paid <amount>
  my company pays me <amount>
  I'm on <amount>
  it averages <amount>
  it comes to <amount> with overtime
  I'm a teacher on <amount>
  the shop nets me <amount>
  my pension is <amount>
  usually <amount>
  <amount> in total
  base <field> is <amount> plus commission
  there will be <amount>
  we are <amount>
  table for <amount>
  a party of <amount>
  a group of <amount>
  book for <amount>
  <amount> counting me
  we're a family of <amount>
  I weigh <amount>
  I'll take <amount>
  I'm <amount>
  the answer is <amount>
  we have <amount>
  our budget is <amount>
  the flat has <amount>
  staying <amount>
  over <choice>
  pay it back in <choice>
  I'll repay within <choice>
  spread it across <choice>
  split it into <choice>
  <choice> works
  <choice> suits me
  <choice> is fine
  <choice> seems doable
  go with <choice>
  I'll take the <choice> plan
  I prefer <choice>
  the <choice> option
  <amount> over <value>
  <value> over <choice>
  <value> for <choice>
  I can clear it in <choice>
  we're a <choice>
  sign me up for <choice>
  <choice> so the payments stay low
  I arrived in the world on <date>
  my ID says <date>
  it's <date> on my passport
  officially <date>
  <date>, same day as my dad
  that'd be <date>
  I'd like to come on <date>
  book me in for <date>
  <date> suits me
  <date>, so I'm getting old
  we arrive <date>
  send it over to <code>
  shoot me a note at <code>
  drop me a line on <code>
  write to <code>
  best one is <code>
  I mostly use <code>
  you can get me on <code>
  <code> is the one I check
  go with <code>
  everything goes to <code>
  send the invoice to <code>
  my son set this up for me <code>
  forward things to <code>
  ping <code>
  I need <amount> to pay the hospital
  I want <amount> to buy a laptop
  <amount> to expand my workshop
  needing <amount> for repairs
  <amount> to clear an old debt
  <amount> for the wedding
  I'm asking for <amount>
  I'd need roughly <amount>
  I reckon <amount>
  I guess <amount>
  I think <amount> is enough
  <amount> ought to do it
  <amount> is what I need
  <amount> would be great
  <amount> if possible
  <amount> at a push
  ideally <amount>
  probably <amount>
  just the <amount>
  a flat <amount>
  <amount> even
  I take home <amount>
  I get <amount> from my job
  they pay <amount>
  I pull in <amount>
  driving brings me <amount>
  as a nurse I get <amount>
  after deductions it's <amount>
  monthly it's <amount>
  <amount> most months
  <amount> on average
  currently <amount>
  two jobs together, <amount>
  it works out to <amount>
  there's <amount> coming
  we'll be <amount>
  only <amount>
  now it's <amount>
  all in all <amount>
  seats for <amount>
  <amount> altogether
  our team is <amount>
  <amount> at <value>
  expect <amount>
  I think <choice> is best
  <choice> is better for me
  <choice> would be easier
  I'd go <choice>
  I can manage <choice>
  I'd like to pay over <choice>
  repay in <choice>
  give me <choice>
  <choice> should be comfortable
  <choice> feels right
  done in <choice>
  the <choice> one
  I came along on <date>
  I entered the world <date>
  my passport says <date>
  the certificate has <date>
  my licence shows <date>
  the big day is <date>
  mine is <date>
  going by my papers, <date>
  try me at <code>
  I'd prefer <code>
  fire it off to <code>
  <code> works best
  my inbox is <code>
  send the result to <code>
  I check <code> every day
  stick with <code>
change: |
  I said <amount>
  I told you <choice>
  I asked for <amount>, not <value>
  I picked <choice> though
  could you make the <field> <amount>
  and the <field> <choice>?
  I want to go up to <amount> on the <field>
  it says <value> but I was <field> in <date>
  sorry, <amount>
  oops, <date>
  I meant <amount>
  make it <amount>
  make that <choice>
  change it to <choice>
  change my <field> to <code>
  update the <field> to <amount>
  <field> should be <date>
  it ought to be <amount>
  it's supposed to be <code>
  that should say <amount>
  correct the <field> to <date>
  set the <field> to <amount>
  fix my <field>, it's <code>
  my new number is <code>
  I've got a new <field>, <code>
  new number <code>
  I switched numbers, it's <code> now
  use <code> instead
  can you use <code> instead?
  swap the <field> for <code>
  replace it with <code>
  that line is dead, try <code>
  better to call <code>
  that was my office line, my own is <code>
  one digit is off, <code>
  <field> is off by a digit: <code>
  I no longer use that one, put <code>
  <code> is the right one
  reach me on <code> rather than the other
  bump it to <amount>
  bump the <field> up to <amount>
  raise it to <amount>
  increase the <field> to <amount>
  push it up to <amount>
  go up to <amount>
  round it up to <amount>
  can I raise it to <amount>?
  could we go up to <amount>?
  add <value> so <amount> in all
  take it from <value> to <amount>
  I'll need <amount> after all
  turns out I need <amount>
  lower it to <amount>
  drop the <field> to <amount>
  cut it to <amount>
  bring it down to <amount>
  reduce the <field> to <amount> please
  knock it down to <amount>
  I only need <amount> now
  I'll just <field> <amount> then
  could you lower it to <amount>?
  <amount> is enough after all
  I was going to ask for <value> but <amount> will do
  <value> is too much, do <amount>
  <value> won't be enough, I need <amount>
  forget the <value>, go with <amount>
  not <value>, <amount>
  <amount>, not <value>
  on second thoughts <amount>
  thinking about it, I'd rather <field> <amount>
  I've changed my mind, <choice>
  I'd rather do <choice>
  I'd prefer <choice> after all
  let's do <choice> instead
  switch to <choice>
  switch me over to the <choice> one
  move me to <choice>
  stretch it to <choice>
  extend it to <choice>
  shorten the <field> to <choice>
  cut it down to <choice>
  can we extend to <choice>?
  could I switch to <choice> please
  <value> is too tight, give me <choice>
  I'd sooner pay over <choice>
  make it <amount> over <value>
  make it <value> over <choice>
  and shorten it to <choice>
  I want <amount> and <value> instead
  two fixes: <field> is <code> and <value>
  also the <field> should be <amount>
  change both, <value> and <choice>
  I actually <field> <amount>
  actually I make <amount> a month
  it's really <amount>
  my <field> is closer to <amount>
  my <field> is <amount> now
  I got a raise, it's <amount>
  I forgot my bonus, so <amount>
  I left out overtime, the total is <amount>
  I added an extra zero, <amount>
  just checked my payslip and it's <amount>
  the <field> is too high, it's <amount>
  I misspoke, <amount>
  my <field> went up to <amount>, please update it
  yes but make it <amount>
  yes but I want <choice>
  ok except the <field>, which is <date>
  all correct apart from my <field>, <code>
  looks good but the <field> is <amount>
  almost, the <field> is <date>
  nearly right, just put <choice>
  no, <choice>
  nope it's <amount>
  that's wrong, <date>
  I was <field> <date>, not <value>
  the year is <date>
  the year should be <date>
  wrong month, it's <date>
  I mixed up day and month, <date>
  that was the lunar date, the real one is <date>
  my ID actually says <date>
  move it to <date>
  push it back to <date>
  can we reschedule to <date>?
  it should read <name>
  my <field> is spelled <name>
  you got my <field> wrong, it's <name>
  I left out my middle name, <name>
  put my legal <field>, <name>
  typo in the surname, <name>
  it's <name>, not <value>
  please use <name> as on my ID
  hold up, <amount>
  wait, I need more, <amount>
  hang on, <choice>
  sorry, <value> was net, gross is <amount>
  with commission it's really <amount>
  both are off: I <field> <amount> and want <value>
  both are off: I <field> <value> and want <amount>
  I undercounted, I make <amount>
  I overstated it, <amount>
  scrap that, <amount>
  <field> -> <amount>
  <field> shud be <amount>
  the <field> needs to be <amount>
  put the <field> at <amount>
  let's reduce it to <amount>
  I'd like to ask for <amount> rather than <value>
  a bit less, <amount>
  a bit more, say <amount>
  I think <choice> is better
  <choice> would suit me better
  give me the <choice> term
  can I have <choice> instead
  everything's fine, only I want <choice>
  oh and the <field>, <choice> please
  go longer, <choice>
  go shorter, <choice>
  I'd like to pay it off sooner, <choice>
  give me <amount> over <value>
  and pay over <choice>
  my current one is <code>
  I can't get calls there, take <code>
  put <code> as my contact
  wrong digit, <code>
  these days I'm on <code>
  the day is wrong, I was <field> on <date>
  it's really <date>
  <field> <date> not <value>
aside: |
  petrol is up to <amount> a litre
  interest of <amount> a month is steep
  a <amount> fee is a lot
  I have <amount> in savings
  why does it say <amount>
  just had a <amount> lunch
  I paid <amount> for a sandwich
  spent <amount> on groceries
  that taxi cost me <amount>
  coffee here is <amount>
  bought shoes for <amount>
  this laptop was <amount> and it's slow
  got a <amount> parking fine
  my rent is <amount>
  rent just went up to <amount>
  the electricity bill hit <amount>
  daycare costs <amount> a month
  I have <amount> left in my wallet
  lost <amount> at cards
  gold is at <amount>
  petrol dropped to <amount>
  the car is <amount> but I just need <value>
  the house sold for <amount>
  the builder quoted <amount>
  I've saved <amount> already
  fixing the bike cost <amount>
  I changed my tyres for <amount>
  they overcharged me <amount> by mistake
  wrong window, the <amount> was meant for my friend
  I owe <amount> elsewhere
  there's <amount> on my credit card
  I could pay <amount> a month
  repayments of <amount> are fine
  my salary is <amount>
  my wage is only <amount>
  I <field> <amount> back in college
  my first <field> was <amount>
  I used to <field> <amount>
  last year I <field> <amount> from another bank
  my old job paid <amount>
  I once took <amount> and repaid it
  I was going to ask for <amount> but <value> will do
  I considered <choice> but I'll keep it
  I thought about <amount> and decided against it
  I nearly picked <choice>
  forget the <amount>, go with <value>
  add <amount> so <value> in all
  take it from <amount> to <value>
  I wish I had <amount>
  if only I <field> <amount>
  imagine making <amount>
  one day I'll <field> <amount>
  if I won <amount> I'd quit
  next year my <field> may reach <amount>
  I might switch to <choice> later
  I hope to <field> <amount> someday
  I'll tell you when I move to <code>
  what's the rate on <amount>?
  what would <amount> cost per month
  do I need collateral for <amount>?
  is <amount> the maximum?
  is <amount> above the limit
  does anyone get <amount>?
  what is this <amount> fee
  would I qualify with <amount>?
  what happens if I <field> <amount>
  is a <field> of <amount> enough to qualify?
  would going up to <amount> change the rate?
  how much is it over <choice>?
  is <choice> cheaper?
  do you offer <choice>?
  what's the difference between <choice> and <value>
  would switching to <choice> cost more?
  can I change to <choice> later?
  could I extend to <choice> after signing?
  is there a fee on the <choice> plan
  can I borrow again after <choice>?
  just curious about <choice>
  why is <choice> more expensive
  don't change it to <choice>
  I never said <amount>
  I'm not raising it to <amount>
  no need to make it <amount>
  I don't want <choice>
  <amount> is way too much
  <choice> would be too tight
  <choice> is too tight, give me <value>
  no way I could afford <amount>
  <amount> won't be enough, I need <value>
  my sister <field> <amount>
  a friend got <amount>
  my boss makes <amount>
  my neighbour took <choice>
  my brother paid his off in <choice>
  my dad says to pick <choice>
  most people choose <choice>
  my cousin switched to <choice>
  the other bank offered <amount>
  your website mentions <amount>
  the advert promised <amount>
  I read about a guy who lost <amount>
  another app gives <choice>
  I've worked here for <choice>
  I've lived here <choice>
  been unemployed <choice>
  my baby is <choice>
  we've been married <choice>
  I switched jobs <choice> back
  my contract ends in <choice>
  my visa is valid for <choice>
  haven't had a holiday in <choice>
  the course takes <choice>
  I've had this phone <choice>
  it has a <choice> warranty
  I waited <choice> last time
  I have <amount> cats
  it's <amount> degrees outside
  I'm on bus <amount>
  we're at table <amount>
  I'm in room <amount>
  battery's at <amount>
  I've called <amount> times
  I have <amount> questions
  we won by <amount> goals
  in <amount> I moved here
  I live in district <amount>
  I'm on episode <amount>
  I got <amount> digit wrong
  <amount> things
  <amount> of them cancelled
  ran <amount> laps today
  <code> keeps ringing me
  I got a text from <code>
  is <code> your number?
  I tried <code> and nobody answered
  who owns <code>
  I blocked <code>
  I wrote to <code> last week
  a message came from <code>
  my old one was <code>
  <code> is my wife's
  the courier's on <code>
  I dialled <code> by mistake
  should I send documents to <code>?
  there's a sticker with <code> on it
  I'm away on <date>
  we married on <date>
  I started work <date>
  my daughter was <field> <date>
  my card expires <date>
  are you open on <date>?
  is today <date>
  I graduated <date>
  I moved house <date>
  I changed jobs <date>
  payday is <date>
  is someone <field> <date> old enough?
  I applied on <date>
  <date> is a holiday
  the lunar date is <date>
  <name> referred me
  I spoke to <name>
  <name> gave me the wrong information
  I love <name>
  my friend's <field> is <name>
  who is <name>
  people mistake me for <name>
  is <name> working today
  bitcoin hit <amount>
  the dollar is at <amount>
  shares fell to <amount>
  my internet bill was <amount>
  the vet charged <amount>
  tickets are <amount> each
  a beer is <amount> now
  dinner came to <amount>
  I tipped <amount>
  just sent <amount> to my mum
  I blew <amount> this weekend
  school fees are <amount>
  the dentist wants <amount>
  found <amount> on the street
  I lent a mate <amount>
  only <amount> in my account
  got these headphones for <amount>
  flats here go for <amount>
  the laptop I want is <amount>
  the bike I like costs <amount>
  I'm eyeing a <amount> sofa
  insurance went up to <amount>
  the repair was <amount>
  that video has <amount> views
  the jackpot is <amount>
  do I need to <field> <amount>?
  is a <field> of <amount> too low?
  can someone on <amount> apply?
  can you get approved on <amount>
  is <amount> too much for me?
  engineers <field> <amount> these days
  my uncle <field> <amount> abroad
  I was on a call for <amount>
  I just turned <amount>
  I slept <amount>
  my lease runs <choice>
  the fridge lasted <choice>
  I've been at this company <choice>
  probation is <choice>
  I was abroad for <choice>
  I picked <choice> last time and regretted it
  they say <choice> is cheaper
  I was only asking about <choice>
  it's been <choice> since I applied anywhere
  I had my first child in <date>
  we bought the house in <date>
  I retired <date>
  will the money arrive by <date>
  rent is due <date>
  I quit smoking <date>
