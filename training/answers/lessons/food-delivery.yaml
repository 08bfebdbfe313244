- {topic: track_order,
   taught: [],
   asked: ["Where's my order right now?", "how do i see the driver on the map", "I just ordered and closed the app by accident. Where can I follow the delivery?", "Has my food been picked up yet?", "send me the traking link"]}
- {topic: order_late,
   taught: ["My order is 40 minutes late", "The ETA keeps getting pushed back", "It was supposed to be here at 7. It's nearly 8 and the kids are starving.", "why is my food taking so long", "delivery is way overdue"],
   asked: ["food is late again", "I've been waiting an hour and a half!", "The app promised 25 minutes. My lunch break is over and I'm still waiting.", "Why is my delivery delayed?", "its way past the estimted time"]}
- {topic: marked_delivered_not_received,
   taught: ["It says delivered but I don't have it", "The photo shows a door that isn't mine. My food isn't here.", "order marked complete, never arrived", "I checked the porch and the lobby and there's nothing, but the app says dropped off", "driver marked it deliverd and never came"],
   asked: ["App shows delivered, no food", "Got a notification that my order arrived. I went straight out and there's no bag anywhere.", "I think it was left at the wrong house", "never recieved my order even though it says i did", "How can it be delivered when nobody came to my door?"]}
- {topic: missing_item,
   taught: [],
   asked: ["My fries are missing", "I ordered three burritos. There are only two in the bag.", "they forgot the drinks", "Part of my order didn't come", "paid for garlic bread and its not hear"]}
- {topic: wrong_food,
   taught: ["I got the wrong order", "This bag has someone else's name on it", "I ordered chicken pad thai. They sent beef fried rice.", "wrong pizza delivered", "None of this is what I asked for"],
   asked: ["you sent me the wrong food", "Received sushi but I ordered burgers", "The receipt stapled on says Marcus. I'm not Marcus and this isn't my dinner.", "got a totally diffrent dish", "They gave me the wrong sandwich"]}
- {topic: food_cold,
   taught: ["My food arrived cold", "The pizza was stone cold and the cheese had gone hard", "Driver didn't use an insulated bag. Everything needed reheating.", "soup was barely lukewarm", "Can I get something back for a cold meal?"],
   asked: ["everything is cold", "The burger wasn't even warm when it got here", "I paid 30 bucks for a hot dinner. I had to microwave all of it.", "cold soggy frys, not happy", "Why does my curry feel like it came out of the fridge?"]}
- {topic: spilled_or_damaged,
   taught: ["My drink spilled all over the bag", "The container was cracked and sauce leaked everywhere", "Box arrived crushed. The cake inside is ruined."],
   asked: ["soup leaked everywhere", "The pizza must have been carried sideways. It's all squashed into one corner.", "My order arrived damaged", "lid came off and half the coffee is spilt", "Bag was ripped and the tacos were smashed"]}
- {topic: allergen_information,
   taught: ["How do I know if a dish contains nuts?", "Where can I see allergen info?", "My son has celiac disease. Can I check what's gluten free before ordering?", "does the korma have dairy in it", "How do I tell the restaurant about my shellfish allergy"],
   asked: ["is there an allergy filter", "I'm severely allergic to peanuts. How can I find out which meals are safe?", "Do menus list allergens?", "need to know if theres egg in the noodles", "can i add a note about my sesame alergy"]}
- {topic: food_safety_complaint,
   taught: [],
   asked: ["I think I got food poisoning from my order", "There's a hair in my salad", "I cut into the chicken and it's raw in the middle. That's dangerous.", "found a peice of plastic in the rice", "We were both throwing up all night after eating the prawns"]}
- {topic: cancel_order,
   taught: [],
   asked: ["Cancel my order please", "I ordered by mistake two minutes ago. Can you stop it?", "is it too late to cancel", "Plans changed and we don't want the food anymore", "how do i cancle an order"]}
- {topic: restaurant_cancelled,
   taught: ["Why was my order cancelled?", "The restaurant cancelled on me", "I waited half an hour and then it just said order cancelled. I didn't do that.", "my order got rejected by the store", "Got a message that the place can't fulfil my order"],
   asked: ["restaurant canceled my order with no reason", "Who cancelled my dinner? It wasn't me", "This is the second time they've declined my order. Why are they shown as open?", "order was cancelled automaticaly", "The shop accepted it and then called it off"]}
- {topic: edit_order_items,
   taught: ["Can I add something to the order I just placed?", "I picked a medium by mistake. Can you make it a large?", "need to remove an item from my order"],
   asked: ["forgot to add a coke, can i still add it", "How do I edit my order after checkout?", "I just ordered the wings in hot. Could you change them to mild before they start cooking?", "change quantity from 2 to 1", "Is it too late to swap the side dish?"]}
- {topic: change_delivery_address,
   taught: ["I put in the wrong address", "Can I change the delivery address?", "The order is going to my office. I'm at home!", "update my address", "typed 41 instead of 14 for the house number"],
   asked: ["need to change where my order is going", "I moved last week and the app used my old place. Can you redirect it?", "wrong adress on my order", "Can the driver bring it to a different street instead?", "How do I correct my delivery address"]}
- {topic: delivery_instructions,
   taught: ["How do I give the driver my gate code?", "Please leave it at the door", "The baby is asleep. Can you tell them not to ring the bell?", "add delivery instructions", "Where do I select contactless drop off"],
   asked: ["can i leave a note for the courier", "Our front entrance is being repaired. They need to come round the side.", "Buzzer code is 2290, please add that", "i want it left with reception", "How do I edit my drop-off instuctions?"]}
- {topic: contact_driver,
   taught: [],
   asked: ["How do I call my driver?", "I missed a call from the courier. How can I ring back?", "need the drivers number", "Is there a way to chat with the person delivering?", "cant get hold of my rider"]}
- {topic: driver_complaint,
   taught: ["The driver was really rude", "I want to report my courier", "He swore at me for taking a minute to come down. That's not okay.", "delivery guy made me feel unsafe", "How do I complain about a driver's behaviour?"],
   asked: ["report a rude driver", "The courier kept commenting on my looks and asked if I live alone. I never want him here again.", "Your delivery person yelled at my mother", "very unproffesional rider tonight", "I'd like to file a complaint about the woman who dropped off my food"]}
- {topic: change_tip,
   taught: [],
   asked: ["Can I add a tip after delivery?", "I meant to tip $2 and typed $20. Please fix it.", "how do i change the tip", "She came out in a storm and I'd like to give her a bit extra", "remove the gratuity from my last order"]}
- {topic: refund_status,
   taught: ["Where is my refund?", "How long do refunds take?", "You approved a refund last Tuesday. Nothing has shown up in my bank.", "still waiting for my money back", "check refund status"],
   asked: ["refund hasnt arrived yet", "When will the money be back on my card?", "I got an email saying $18 was refunded. That was ten days ago and I don't see it.", "Has my refund been processed?", "any update on my refnd"]}
- {topic: charged_twice,
   taught: ["I was charged twice for one order", "There are two identical payments on my card. I only ordered once.", "duplicate charge"],
   asked: ["you double charged me", "Why do I see 27.40 taken two times?", "The app froze so I tapped pay again. One meal came but both payments went out.", "billed twise for last nights dinner", "Same order shows up two times on my bank statement"]}
- {topic: payment_failed,
   taught: ["My card keeps getting declined", "Payment failed at checkout", "I'm trying to order and it won't take my card. It works everywhere else.", "why cant i pay", "It says unable to process payment"],
   asked: ["payment wont go through", "Why was my debit card declined?", "I've tried two cards and my phone wallet. All give an error at checkout.", "transaction unsuccesful every time", "Can't place the order because the payment is rejected"]}
- {topic: update_payment_method,
   taught: ["How do I add a new card?", "I want to remove my old credit card", "My bank sent me a replacement card. Where do I update the details?", "change default payment method", "switch my saved card to a different one"],
   asked: ["update my card", "How can I delete a saved payment method?", "Orders keep going on my work card. I want my personal one as the default.", "need to put in my new expiry date", "Where do I add another debit crad"]}
- {topic: fees_explained,
   taught: [],
   asked: ["What is the service fee for?", "My food is $14 but the total is $23. What are all these extras?", "why is the delivery fee so high", "What's a small order fee?", "how do you calcualte your fees"]}
- {topic: promo_code_not_working,
   taught: ["My promo code isn't working", "It says the coupon is invalid", "You emailed me 30% off this morning. The code won't apply at checkout.", "discount didnt come off my total", "Why am I not eligible for this voucher?"],
   asked: ["code TASTY10 doesnt work", "The promo says expired but it's good until Sunday", "I entered the first order coupon. I still got charged full price.", "cant apply my vouchar", "Why won't it accept my discount code?"]}
- {topic: redeem_gift_card,
   taught: [],
   asked: ["How do I use a gift card?", "My coworkers gave me a $50 card for your app. Where do I enter it?", "redeem giftcard", "Can I load a gift certificate onto my account?", "where does the pin from my e-gift go"]}
- {topic: referral_credit,
   taught: ["I referred a friend and didn't get my credit", "How does refer a friend work?", "My roommate signed up with my link and ordered. When do I get the $10?", "where is my referral code", "do i get anything for inviting people"],
   asked: ["referral bonus missing", "How do I invite a friend and earn credit?", "Two of my cousins joined using my code. I haven't seen any reward.", "cant find my referal link", "How much do I get for each person I refer?"]}
- {topic: membership_benefits,
   taught: ["What do I get with Plus?", "How much is the membership?", "I order about twice a week. Would the subscription save me money?", "is there a free trial of plus", "Do members get free delivery everywhere?"],
   asked: ["tell me about the plus membership", "Is there a monthly pass for free delivery?", "I keep seeing ads for Plus. What's actually included?", "what are the perks of subscribing", "Thinking of becoming a member, whats it cost"]}
- {topic: cancel_membership,
   taught: [],
   asked: ["Cancel my Plus membership", "How do I stop the monthly subscription?", "My trial ends tomorrow. I don't want it to renew.", "stop charging me 9.99 every month, i dont use it", "want to end my subscribtion but keep my account"]}
- {topic: schedule_order,
   taught: ["Can I order now for delivery later?", "How do I schedule an order?", "We have a team lunch on Friday. I'd like the food to come at 12:30 exactly.", "preorder for tomorrow", "can i choose a delivery time"],
   asked: ["schedule a delivery for 7pm", "How far in advance can I order?", "I get off shift at midnight. Can I set it up now so dinner arrives then?", "want to pre-order breakfast for saturday", "Is there a later time slot option instead of ASAP?"]}
- {topic: delivery_area,
   taught: ["Do you deliver to my area?", "It says my address is outside the delivery zone", "We're moving to Fernhill next month. Are you available there?"],
   asked: ["do you cover oakmere", "Why am I out of range?", "My friend two streets away can order. For me it says you don't deliver here yet.", "Which towns do you operate in?", "how far out do you delivr"]}
- {topic: get_receipt,
   taught: ["I need a receipt for my order", "Can you email me an invoice?", "It was a work dinner. I need something itemized for expenses.", "download past receipts", "where do i get a tax invoice"],
   asked: ["resend my reciept please", "How do I get a PDF invoice?", "Accounting wants proof of payment for Tuesday's lunch. Where can I find that?", "never got the receipt email", "Can I print receipts for all of last month's orders?"]}
- {topic: login_trouble,
   taught: [],
   asked: ["I can't sign in", "forgot my password", "I got a new phone and the login code never comes. I've tried four times.", "It says my account is locked after too many attempts", "app wont let me log inn"]}
- {topic: delete_account,
   taught: [],
   asked: ["How do I delete my account?", "Please erase my profile and all my data", "I'm trying to cook more. I want my account closed for good.", "permanently remove my acount", "Where's the option to deactivate my profile?"]}
- {topic: stop_marketing_messages,
   taught: ["Stop sending me promo emails", "How do I turn off marketing notifications?", "You ping me with deals three times a day. I only want order updates.", "unsubscribe from texts", "take me off your mailing list"],
   asked: ["too many notifications about offers", "How can I opt out of promotional SMS?", "I clicked unsubscribe last week. The emails are still coming.", "no more newsleters please", "Can I mute the ads you push to my phone?"]}
