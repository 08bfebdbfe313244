# English near misses: much the same words under different labels. Model-written and model-labelled.
constraint: |
  I'm allergic to peanuts so which cake can I have
  can I use this given that I'm pregnant
  as a diabetic what can I order
  allergic to soy btw
  I'm also allergic to celery
  don't forget I'm allergic to fish
  my wife is coeliac
  my dad uses a walking frame
  I can't eat dairy anymore
  I have a sore left shoulder
  I've got a wheat allergy
  I have type 1 diabetes
complaint: |
  I ordered from you and it came late, I'm furious
  your shop sent me the wrong size
  your app is so buggy
  the mug arrived cracked
  the lid is broken
  my lamp died
  the trousers are too tight
  delivery was late
  very disappointed
  why was my card charged again?
  why hasn't my parcel arrived?
  it doesn't work anymore
  the speaker won't charge any more
  you forgot the charger
  the invoice total isn't right
  you promised a call and nobody rang
  the toaster arrived scratched
  I got a different model from the one I paid for
preference: |
  I prefer mornings
  I prefer morning deliveries
  I like green tea
  I prefer recycled wrapping
  I always drink latte
  I usually pay cash
  only ring me after 6pm
  please deliver in the afternoons only
  don't forget to always text first
  I now prefer the mild one
  I don't like mint
  I really like your sourdough
fact: |
  my number is 0933 222 444
  my email is ben@example.com
  I live at 3 Elm Close
  my office is at 18 Canal Street
  I've moved to 61 Park Avenue
  send invoices to accounts@example.org from now on
  I'm a size 12 now
  we have 8 licences
  we're on the Business plan
  I teach piano
  our garden faces north
order: |
  order 66120 is the desk
  I ordered a floor lamp last week
  I bought a kettle here in June
  my order is #5540
promise: |
  you promised me a free upgrade
  your staff said I'd get a credit
  the driver promised to come back tomorrow
  I was assured the fee would be refunded
retraction: |
  forget what I said about weekends
  forget what I said about the peanuts
  forget about the green tea thing
  forget my old address
  please forget that I like blue
  forget that
  ignore what I told you about calling
  ignore that, it was a mistake
  disregard the note about my diet
  that was not true
  that's not true, I was kidding
  none of that was true
  what I told you isn't right
  sorry, that wasn't actually the case
  I was kidding
  I lied about being a member
  I didn't mean that
  I'm not allergic anymore
  I'm not allergic to fish after all
  I no longer have asthma
  I don't have diabetes any more
  I'm no longer vegan
  I'm over my allergy
  actually I'm not allergic to nuts
  I no longer prefer evenings
  I don't drink coffee anymore
  I'm no longer a gold member
  I don't need morning delivery anymore
  remove the allergy from my notes
  delete what I said about my dog
  take that off my record
  I retract what I said
question: |
  what am I allergic to?
  am I allergic to anything?
  do I have any allergies on file?
  did I tell you I'm diabetic?
  which foods can't I eat?
  what do I like?
  when do I prefer deliveries?
  where do I live?
  has order #7120 shipped?
  where's order AB3301
  are damaged items refunded?
  is delivery often late?
  can you deliver after 6pm?
  is help@example.com your email?
  why is shipping so expensive?
  any news on my complaint?
request: |
  don't let it happen any more
  please don't be late again
  read back my information for me
  repeat my details please
  go over my address again
  remind me what I'm allergic to
  check order #3318 for me
  cancel my order
  delete all my data
  remove the second reference
  forget it, let's start again
  I don't want to continue anymore
  bring me the coffee I like
  find me something vegan
answer: |
  0945 123 678
  it's 0977000555
  sara.k@example.com
  19 Queen Street
  72 Hill Road, Bristol
  AB99120
  mornings
  by card
  that's not correct
  no, the address is wrong
  that isn't my name
  I don't have a tax code
elsewhere: |
  my friend isn't allergic anymore
  my niece loves dinosaurs
  I got mine from a different seller
  I bought it somewhere else
  my friend bought from a different shop and it arrived broken, so annoying
  my friend's order was late
  my friend was charged twice
  my colleague got a damaged one from another seller
  I ordered from another store and it never came
  another company overcharged me
  other couriers always lose my parcels
  the last shop I tried was terrible
  my friend has a nut allergy
  my boss is pregnant
  my friend prefers mornings
  people say your app crashes
supposition: |
  what if it breaks?
  what happens if it's damaged?
  and if it's the wrong size?
  if it came late, I'd be very upset
  what if I'm allergic to it
  if I were diabetic
  suppose I lived at 9 High Street
  imagine I preferred evenings
chat: |
  don't forget
  don't forget this please
  do not forget it
  well
  well then
  we're going camping this weekend
  I'm making dinner
  just got home
  oh I forgot
  I don't know anymore
  it's not raining anymore
  true enough
  got it, love it, thanks
  my internet is a little slow today
  sorry, pressed the wrong key
  I'm at a cafe right now
  off to the beach this weekend
  talk after the holidays
  I usually lose track of time
  I like this weather
