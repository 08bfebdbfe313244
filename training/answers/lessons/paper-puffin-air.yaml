- topic: how to ask for a refund
  taught:
    - "How do I request a refund for my ticket?"
    - "can't travel anymore, want my money back"
    - "Where's the refund form on your site"
    - "Our conference got called off so I don't need the flight on the 14th. What are the steps to get the fare returned to my card?"
    - "i'd like to apply for a refund pls"
  asked:
    - "what do i have to do to get refunded for a flight I won't be taking"
    - "Need to cancel and get reimbursed, where do I start?"
    - "refund request"
    - "Hello, I bought a flexible fare last month and my plans have fallen through. Could you tell me the procedure for claiming the cost back?"
    - "not going on the trip now. any way to get back what i paid"
- topic: refund not arrived
  taught:
    - "My refund still hasn't arrived"
    - "you approved it 3 weeks ago and there's nothing in my bank account"
    - "Where is my money? I cancelled in March and was told 10 days."
    - "can you check the status of my refund"
    - "Got an email saying the fare had been refunded but my card statement shows no credit from Paper Puffin"
  asked:
    - "still waiting to be paid back for the ticket i cancelled last month"
    - "Refund says processed, bank says they've seen nothing. Who's got it?"
    - "its been 40 days!!! no refund"
    - "I filled in your form on 2 June and received a case number, but the money has not come through yet. Is there any update?"
    - "any news on my reimbursment? it's overdue"
- topic: change flight date
  taught:
    - "Can I change the date of my flight?"
    - "need to fly Thursday instead of Tuesday"
    - "how to reschedule a booking"
    - "My exam has been moved and I have to come home a week later than planned, so the return leg needs pushing back."
    - "booked the wrong day by mistake, help"
  asked:
    - "is it possible to move my trip to next month"
    - "I want to leave two days earlier than what's on my ticket"
    - "date change pls"
    - "Hi there, my boss won't give me the Friday off after all. Could you put me on Saturday's flight?"
    - "picked 6 May when I meant 6 June, how do i switch it"
- topic: checked bag did not arrive
  taught:
    - "My suitcase didn't come out on the carousel"
    - "lost luggage"
    - "How do I track a delayed bag?"
    - "We landed last night and only one of our two checked bags made it. All my daughter's clothes are in the missing one."
    - "im here but my baggage isnt, who do i talk to"
  asked:
    - "waited an hour at the belt and no sign of my case"
    - "You've lost my bag."
    - "Has my luggage been found yet? It never turned up after Sunday's flight"
    - "I had a tight connection and I think my checked backpack got left behind at the first airport. How do I get it sent on to me?"
    - "baggage missing on arrival what now"
- topic: buy extra checked baggage
  taught:
    - "How can I add a checked bag to my booking?"
    - "need more kilos, 20 won't be enough"
    - "price for a second suitcase?"
    - "I did far too much shopping and will be coming back with another case. I'd rather pay for it now than at the airport."
    - "forgot to buy hold luggage when i booked"
  asked:
    - "can i pay for an additional bag online"
    - "My fare is hand luggage only but now I want to check a suitcase"
    - "how much is an extra 10kg"
    - "We're moving abroad and have three more bags than our tickets include. What's the way to purchase more allowance?"
    - "top up baggage"
- topic: online check-in fails
  taught:
    - "Online check-in isn't working"
    - "app throws an error every time I try to check in"
    - "Why can't I get my boarding pass?"
    - "My flight is tomorrow morning and the website keeps saying we are unable to check you in, please see an agent. I've tried two browsers."
    - "check in button greyed out"
  asked:
    - "it wont let me check in"
    - "I enter my passport details, press continue, and the check-in page just spins forever"
    - "web checkin failed, what do i do"
    - "Flying in six hours and your app crashes right before it issues the boarding card. Is the system down?"
    - "keep getting 'something went wrong' when checking in on my phone"
- topic: cat or dog in the cabin
  taught:
    - "Can I bring my dog in the cabin?"
    - "flying with a cat, what are the rules"
    - "pet policy"
    - "I have a 4 kg poodle who gets anxious alone and I'd like her under the seat in front of me in her carrier."
    - "do u allow animals on board"
  asked:
    - "is my kitten allowed on the plane with me"
    - "I want to take my chihuahua along on the flight"
    - "Are pets ok?"
    - "We're relocating in August and don't want our elderly tabby to go in the hold. Could he ride with us?"
    - "what do i need to travel w/ a small puppy"
- topic: missing miles
  taught:
    - "My miles weren't credited for my last flight"
    - "how do I claim missing points"
    - "flew twice in May, Puffin Club balance hasn't moved"
    - "I forgot to put my frequent flyer number on the booking and have already travelled. Can the miles still be added?"
    - "no points showing for my trip"
  asked:
    - "where are the miles from last week's flight"
    - "Only the outbound leg shows in my loyalty account, the return earned nothing"
    - "retro claim for points?"
    - "My wife and I were on the same plane. She got her 1,800 miles the next day and I still have zero."
    - "didnt get my frequent flyer credit"
- topic: misspelled name on ticket
  taught:
    - "There's a typo in my name on the ticket"
    - "How do I correct a passenger's surname so it matches the passport?"
    - "put first and last name in the wrong boxes"
  asked:
    - "booking says Jonh instead of John"
    - "Can you fix the spelling of my name?"
    - "my last name is missing a letter on the confirmation, will that be a problem"
    - "I booked for my mother and typed Cathy, but her ID says Catherine. I need that amended before Friday."
    - "name correction"
- topic: damaged bag
  taught:
    - "My suitcase arrived broken"
    - "How do I claim for luggage that was damaged during the flight?"
    - "wheel ripped off my bag, who pays for that"
  asked:
    - "picked up my case and theres a huge crack down the side"
    - "Will you repair or replace a bag your handlers wrecked?"
    - "baggage damage report"
    - "My brand-new duffel came off the belt torn open with the zip hanging off. I have photos and I'm not happy."
    - "handle was snapped when i got my luggage back"
- topic: choose a seat
  taught:
    - "How do I pick my seat?"
    - "my partner and I want to sit together"
  asked:
    - "can i reserve a window"
    - "I've been put in a middle seat and would like the aisle"
    - "where's the seat map"
    - "There are four of us on one booking and we're scattered all over the plane. Is there a way to get one row?"
    - "seat selection after booking possible?"
- topic: wheelchair assistance
  taught:
    - "I need to book a wheelchair at the airport"
    - "My father can't walk long distances, can someone help him get to the gate?"
  asked:
    - "how do i request wheelchair service"
    - "broke my leg and I'm on crutches, will need help boarding"
    - "Do you offer assistance for passengers with reduced mobility?"
    - "Grandma is 88 and can't manage stairs or the long walk through the terminal. What can you arrange for her?"
    - "need someone to push me from check-in to the plane"
- topic: cabin bag size
  taught:
    - "What are the size and weight limits for carry-on bags?"
  asked:
    - "how big can my hand luggage be"
    - "is 55x40x23 ok for the overhead bin"
    - "cabin bag max kg?"
    - "I've got a small roller that weighs about nine kilos and I'm not sure it's allowed on board with me."
    - "Carry on dimensions please"
- topic: charged twice
  taught:
    - "I was charged twice for the same booking"
  asked:
    - "two identical payments on my card but only one ticket"
    - "Why did you bill me double?"
    - "duplicate charge"
    - "The payment page froze so I clicked again, and now $312 has left my account two times."
    - "u took the fare out 2x"
- topic: vegetarian meal
  taught:
    - "How do I order a vegetarian meal for my flight?"
  asked:
    - "i don't eat meat, can you note that for the inflight food"
    - "Is there a veggie option on board?"
    - "vegetarian meal request"
    - "My husband and I are both vegetarians and it's an eleven hour flight, so we'd like to arrange suitable dinners in advance."
    - "can i preorder something meat free"
- topic: taking a bicycle
  taught:
    - "Can I take my bicycle on the flight?"
  asked:
    - "how do i fly with a bike"
    - "I'm doing a triathlon and need to bring my road bike in a hard case"
    - "bicycle fee?"
    - "Does a mountain bike have to be boxed, or will you accept it as it is?"
    - "do u carry bikes"
- topic: extend travel voucher
  taught:
    - "My travel voucher is about to expire, can it be extended?"
  asked:
    - "need more time to use my flight credit"
    - "Any chance of pushing back the expiry date on a voucher?"
    - "voucher extension"
    - "You gave me a $150 voucher last year. It runs out on Monday and I won't be able to book anything until spring."
    - "can u keep my travel credit valid a few more months"
- topic: confirmation email not received
  taught:
    - "I paid but never got my booking confirmation email"
  asked:
    - "no e-ticket in my inbox"
    - "Could you resend my itinerary? It never came."
    - "booked an hour ago, still no confirmation, checked spam too"
    - "I completed the purchase last night and my card went through, however I've had nothing from you with a booking reference."
    - "where's the email with my tickets"
- topic: taking a surfboard  # untaught; only the object differs from "taking a bicycle"
  taught: []
  asked:
    - "Can I take my surfboard on the flight?"
    - "how do i fly with a surfboard"
    - "surfboard fee?"
    - "I'm going to a surf camp and need to bring my 7ft board in a padded bag"
    - "do you accept surfboards or are they too long"
- topic: kosher meal  # untaught; only the object differs from "vegetarian meal"
  taught: []
  asked:
    - "How do I order a kosher meal for my flight?"
    - "is there a kosher option on board"
    - "kosher meal request"
    - "Our family keeps kosher and we'd like to arrange sealed, certified dinners in advance."
    - "can i preorder kosher food"
- topic: extend lounge pass  # untaught; only the object differs from "extend travel voucher"
  taught: []
  asked:
    - "My lounge pass is about to expire, can it be extended?"
    - "need more time to use my lounge passes"
    - "lounge pass extension"
    - "I was given two lounge passes last year. They run out next week and I'm not flying until July."
    - "can u push back the expiry on my lounge day pass"
- topic: item left on the plane
  taught: []
  asked:
    - "I left my tablet in the seat pocket"
    - "do you have a lost and found for things forgotten on board"
    - "lost my glasses on the flight, 22C"
    - "My son's teddy bear stayed on the plane when we got off this morning. Has the crew handed it in?"
    - "forgot my jacket in the overhead bin how do i get it back"
- topic: flying while pregnant
  taught: []
  asked:
    - "Can I fly at 32 weeks pregnant?"
    - "do expectant mothers need a doctor's note"
    - "pregnancy policy"
    - "My wife is due in early October and we have a trip booked for late August. I'm worried she won't be allowed to board."
    - "im 7 months along with twins, ok to travel?"
- topic: wifi on board
  taught: []
  asked:
    - "Is there wifi on the plane?"
    - "how much does inflight internet cost"
    - "I need to be online for work during the flight"
    - "Will I be able to send messages while we're in the air, or is there no connection on your aircraft?"
    - "how do i connect to onboard wi-fi"
