- {topic: bill_higher_than_usual,
   taught: ["Why is my bill so high this month?", "I normally pay 45 and this time it's 78. Nothing changed on my end.", "my bill went up and i dont know why", "There are extra charges on my latest statement", "Can you explain why I owe more than last month"],
   asked: ["bill is way higher than usual", "Just opened my March bill and nearly fell over. It's almost double!", "What's the additional $22 for?", "I think you overcharged me this cycle", "why did my montly bill jump"]}
- {topic: change_bill_due_date,
   taught: [],
   asked: ["Can I change my due date?", "I started a new job and get paid on the 20th now. I'd like the bill to always fall after that.", "move my billing date to the 1st of each month", "Is it possible to pick which day the bill is due", "the 5th doesnt work for me, need a diffrent payment day going forward"]}
- {topic: set_up_autopay,
   taught: ["How do I set up autopay?", "I want the bill taken from my account automatically", "I keep forgetting to pay. Can you just charge my card every month?", "enroll in auto pay", "Where do I turn on recurring payments"],
   asked: ["sign me up for autopay please", "Can I pay by direct debit each month?", "I travel a lot and don't want to miss a bill. Is there an automatic payment option?", "cant find where to enable autopay in the app", "I'd like my bill to pay itself from checking"]}
- {topic: payment_extension,
   taught: ["I need a few more days to pay my bill", "Can I get a payment extension?", "My hours got cut and I'm short this month. Could I pay half now and half later?"],
   asked: ["cant pay until next friday, please dont cut me off", "How do I make a payment arrangement?", "I had an unexpected vet bill. Can you give me another week just this once?", "need an extention on this months bill", "Is there a grace period if I can't pay on time?"]}
- {topic: payment_declined,
   taught: [],
   asked: ["My payment keeps getting declined", "Tried to pay the bill three times and it says transaction failed. There's money in the account.", "why wont you accept my card", "I get an error when I hit Pay Now", "Got a text saying my payment didn't go through"]}
- {topic: get_bill_copy,
   taught: [],
   asked: ["Where can I download my bill as a PDF?", "I need last year's statements for my taxes", "send me a copy of the june invoice", "My employer reimburses my phone. They want the itemized bill, how do I get it?", "how to view old bils"]}
- {topic: check_data_balance,
   taught: ["How much data do I have left?", "check my data usage", "I've been streaming all weekend. Am I close to my limit?", "Where in the app does it show remaining GB", "is there a code to see my data balence"],
   asked: ["how many gigs left this month", "Can you tell me how much data I've used so far?", "data balance please", "Going on a road trip tomorrow. Want to know what's left of my allowance first.", "Have I gone over my data yet?"]}
- {topic: buy_extra_data,
   taught: ["I ran out of data, can I buy more?", "add 5GB to my line", "How much is a data add-on?", "My home wifi is down and I've burned through my allowance. I need a one-off boost until the 14th.", "want to purchase extra data just for this month"],
   asked: ["need more data now", "Do you sell one time data packs?", "My son used up all his gigs already. Can I get him another 2 without changing plans?", "how do i buy a data boost", "Can I get some exta GB to last until renewal"]}
- {topic: slow_data,
   taught: ["My mobile data is really slow", "Full bars but pages take forever to load", "are you throttling me?", "Videos have been buffering since Monday. Speed test shows 0.4 Mbps on LTE.", "internet on my phone crawls every evening"],
   asked: ["why is my data so slow today", "Download speeds are terrible lately", "It takes a full minute to open one photo. I've still got plenty of data left.", "5G is slower than my old 3G was", "very laggy conection when im off wifi"]}
- {topic: no_signal,
   taught: ["I have no signal", "Phone says No Service since this morning", "Is there an outage in my area? Nobody in the house has any bars.", "stuck on SOS only", "My phone won't connect to the network at all, already restarted it"],
   asked: ["no service on my phone", "Is the network down in Millbrook?", "I had four bars yesterday. Today it only says emergency calls only.", "lost all reception an hour ago", "cant get any singal at home"]}
- {topic: dropped_calls,
   taught: [],
   asked: ["My calls keep dropping", "Every call cuts off after about two minutes", "I got disconnected three times while talking to a client. It's embarrassing.", "why does my phone hang up mid conversation", "lots of droped calls this week"]}
- {topic: texts_not_sending,
   taught: ["My texts won't send", "I keep getting message not delivered", "Calls work fine. But every SMS I send fails with a red exclamation mark.", "cant text anyone", "Why are my messages stuck on sending?"],
   asked: ["text messages failing to send", "My sister says she hasn't had any of my texts. I've sent her five since yesterday.", "Outgoing SMS isn't working", "it says not sent tap to try again on every mesage", "Is something wrong with texting? Mine aren't going out"]}
- {topic: voicemail_setup,
   taught: ["How do I set up voicemail?", "Callers hear that my mailbox hasn't been set up yet", "want to record a voicemail greeting"],
   asked: ["activate my voicemail", "I'm job hunting and people can't leave me a message. How do I get that turned on?", "What number do I dial to set up my mailbox?", "new line, need voice mail working", "How can I put my own greeting on instead of the robot one"]}
- {topic: voicemail_pin_reset,
   taught: [],
   asked: ["I forgot my voicemail PIN", "reset voicemail password", "I have three voice messages waiting. It asks for a passcode and I have no idea what it is.", "locked out of my voicmail after wrong code", "Can you give me a new PIN for my mailbox?"]}
- {topic: activate_sim,
   taught: ["How do I activate my new SIM?", "The SIM card came in the mail today. What do I do now?", "sim activation", "I put the new card in and it says SIM not provisioned", "need to get the sim from my starter kit working"],
   asked: ["please activate my sim card", "Just got your welcome pack. I've inserted the SIM, how do I get it going?", "Where do I enter the ICCID to activate?", "new sim still not activted", "How long does SIM activation take?"]}
- {topic: switch_to_esim,
   taught: ["Can I switch to eSIM?", "My new phone has no SIM tray. How do I move my line onto it?", "need an esim QR code", "convert physical sim to e-sim", "Do you offer eSIM for existing customers"],
   asked: ["How do I get an eSIM?", "I want to free up my SIM slot. Can my number go on the digital one?", "swap my plastic sim for esim", "Where's the QR code to download my eSIM profile", "id like to change over to e sim"]}
- {topic: puk_code,
   taught: ["I need my PUK code", "My toddler typed the wrong PIN three times. Now the SIM is blocked.", "phone is asking for a puk", "Where do I find the SIM unblocking key?", "SIM locked after wrong pin attempts"],
   asked: ["whats my PUK", "Screen says enter PUK, 10 attempts remaining", "I restarted and guessed at my SIM PIN too many times. It wants an 8 digit code now.", "how to unblock my sim card", "Threw away the card with the puck number on it, can you send it?"]}
- {topic: unlock_phone,
   taught: [],
   asked: ["How do I unlock my phone for another carrier?", "I've paid the handset off. Please remove the network lock.", "need a network unlock code", "Is my device eligible to be unlocked?", "sold my old phone and the buyer says it only works with your sims"]}
- {topic: lost_or_stolen_phone,
   taught: ["My phone was stolen", "I left my phone on the train and it's gone. Please block the line.", "report lost phone", "Someone snatched my mobile, how do I stop them using it?", "can you blacklist the imei of my missing phone"],
   asked: ["lost my phone, what do i do", "My bag was taken at the gym with my phone inside. I don't want anyone running up charges.", "I need to report a stolen device", "Please suspend my SIM, the phone went missing last night", "daughters phone got stollen at school"]}
- {topic: port_number_in,
   taught: ["Can I bring my number from another carrier?", "I just joined you and want to keep my old number. How do I transfer it?", "port my number in"],
   asked: ["how do i move my existing number over to you", "I'm with Norvo right now. If I switch to you can I keep the same number?", "What info do you need to port in my number?", "want my old number on the sim i bought from you", "Tranfer number from previous provider"]}
- {topic: port_number_out,
   taught: [],
   asked: ["I need a transfer PIN to take my number elsewhere", "I'm moving to another carrier. They're asking for a port-out code from you.", "how do i keep my number when i leave", "Please release my number to my new provider", "port out pin pls"]}
- {topic: change_phone_number,
   taught: ["I want a new phone number", "How do I change my number?", "I moved to another state. Can I get a local area code?", "keep getting calls for the previous owner, give me a different number", "Is there a fee for a number change"],
   asked: ["can i change my phone number", "My ex has this number and I want a fresh start. I'd like a new one on the same plan.", "Could I pick a different number?", "dont like the number i was assigned", "need a new numbr asap"]}
- {topic: change_plan,
   taught: ["I'd like to change my plan", "Can I move to unlimited?", "I barely use my allowance. Is there something cheaper I can switch to?", "downgrade my plan", "How do I go from Basic to Plus"],
   asked: ["switch me to the 20GB plan", "What other plans can I move to?", "I run out every single month. Time to go up to a bigger package permanently.", "want a cheeper monthly plan", "Can I upgrade my plan mid cycle?"]}
- {topic: add_a_line,
   taught: ["How do I add a line?", "My daughter is getting her first phone. I want to put her on my account.", "add my husband to my plan", "How much would a second line cost?", "need another line on the family plan"],
   asked: ["Can I add one more person to our plan?", "i want an additional line", "My mom is moving in with us. Can she get a number under my account?", "Price for adding a 4th line?", "looking to add two lines for my kids"]}
- {topic: cancel_service,
   taught: [],
   asked: ["I want to cancel my service", "I'm emigrating next month and won't need this number. Please close the account.", "how do i end my contract", "Is there a termination fee if I cancel now?", "disconect my line for good"]}
- {topic: roaming_setup,
   taught: [],
   asked: ["Will my phone work in Italy?", "How do I turn on international roaming?", "I fly to Japan on Saturday for two weeks. Do you have a travel pass?", "add roaming to my line", "what do i need to use my data abraod"]}
- {topic: roaming_charge_dispute,
   taught: ["I was charged for roaming but never left the country", "Came back from Mexico to $190 in roaming fees. I had the travel pass!", "dispute roaming charges", "Why am I billed for data abroad when my phone was in airplane mode?", "i want these roaming fees refunded"],
   asked: ["the roaming charges on my bill are wrong", "I live near the border and my phone picked up a Canadian tower. Can you take those fees off?", "You billed 9 days of roaming and I was only away for 4", "Nobody warned me about the cruise ship data fees, I want a credit", "why was i charged for romaing"]}
- {topic: international_call_rates,
   taught: ["How much is it to call India?", "Are international calls included in my plan?", "My parents live in Poland. What would I pay per minute to ring them from here?"],
   asked: ["rates for calling overseas", "What does a call to a UK landline cost?", "I phone family in Nigeria every week. Is there a cheap international calling bundle?", "is it free to call canada from home", "price per min to the Phillipines"]}
- {topic: device_upgrade,
   taught: ["Am I eligible for a phone upgrade?", "I want a new phone", "My handset is three years old and the battery is shot. What can I upgrade to?", "when is my upgrade due", "Can I trade in my phone for the newer model?"],
   asked: ["how do i upgrade my phone", "Can I get a new device early?", "I saw the new Lumo 12 is out. Do I qualify to swap mine for it?", "check upgrade eligability", "What deals on new handsets do you have for existing customers"]}
- {topic: device_order_tracking,
   taught: [],
   asked: ["Where is the phone I ordered?", "I ordered a handset on Monday with two day shipping. Still nothing.", "need a tracking number for my order", "Has my new phone shipped yet?", "when will my devise be delivered"]}
- {topic: block_spam_calls,
   taught: ["How do I block spam calls?", "I get ten robocalls a day", "Someone keeps ringing about my car warranty. Can you stop it?", "block a number", "do you have a scam call filter"],
   asked: ["too many spam calls, help", "Can you block telemarketers on my line?", "My elderly dad keeps getting calls from scammers. Is there a way to screen them out?", "how to stop unknown numbers calling me", "sick of these robo calls"]}
- {topic: hotspot_help,
   taught: ["How do I use my phone as a hotspot?", "Hotspot isn't working", "My laptop connects to my phone but gets no internet. The phone itself is fine.", "is tethering included in my plan", "personal hotspot option is greyed out"],
   asked: ["cant turn on my hotspot", "Can I share my phone's data with my tablet?", "I'm trying to tether for work. It tells me to contact my carrier.", "set up mobile hot spot", "Why does my computer keep getting kicked off the hotspot?"]}
- {topic: account_login_problem,
   taught: [],
   asked: ["I can't log in to my account", "forgot my password for the app", "The website says my username isn't recognized. I've used the same one for years.", "Password reset email never arrives", "locked out of my online acount"]}
