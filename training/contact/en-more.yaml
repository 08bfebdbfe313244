stop: |
  Please take this number out of your system
  Delete my number
  Forget I ever wrote, and don't get in touch
  I'd appreciate it if the messages ended here
  I would like these texts to stop
  These reminders need to stop
  Make it stop, every day another message
  That's enough texts for one lifetime
  Enough already, I heard you the first time
  You message way too much
  Why do you keep messaging me?
  Why am I still getting these?
  Three texts in two days is harassment
  This is bordering on harassment
  You people are relentless
  You're spamming me
  This is just spam at this point
  so much spam from you omg
  Your notifications are driving me up the wall
  My phone hasn't stopped pinging since I signed up with you
  You woke the baby with that text, never again please
  I'm tired of your messages
  I'm fed up with being chased
  I've had it with these automated nudges
  Your constant follow-ups are annoying
  I find these reminders intrusive
  I hate being nagged
  Quit pestering me
  quit hounding me about the form
  Stop badgering me, I'll do it when I do it
  Back off
  back off with the texts
  buzz off
  get lost and stay lost
  piss off with your reminders
  stfu and stop texting
  shut up already
  f off bot
  Give me a break with the messages
  Cut it out with the pings
  Lay off the texts, would you
  Spare me the follow-ups
  Save your reminders for someone else
  Get off my case
  Stay out of my inbox
  Keep out of my DMs
  Stop clogging up my phone
  I just want some peace and quiet from you
  Let me be
  Radio silence from now on, please
  Text me again and you're blocked
  Next message gets reported as spam
  I will report this number if it continues
  Keep this up and I'm blocking you
  If I hear from you again I'm going to the regulator
  Don't make me block you
  Any further messages will be forwarded to my solicitor
  I'm about to mark you as junk
  I'll reach out if I need anything
  I'll contact you myself when I'm ready
  I'll be in touch if I'm interested, no need to write
  If I want it I'll come to you
  Let me be the one to get in touch
  I'll message you, not the other way round
  Wait for me to write first
  Only reply when I message you
  I can remember on my own, thanks
  I have my own calendar, skip the reminders
  I'm an adult, I don't need chasing
  No need to check in on me
  Don't bother checking back
  You needn't write again
  My wife sees my notifications, so nothing more here please
  This is a shared phone, don't send anything to it
  It's my work phone and I can't have you texting it
  My parents can't find out, please don't message first
  My kids use this tablet so no more messages on it
  You have the wrong number, please stop
  I never signed up for these messages
  I didn't ask to be reminded
  Who said you could text me?
  How do I turn these off?
  How do I stop getting messages from you?
  Where's the unsubscribe button for these texts
  What do I type to make you stop
  Can I opt out of the follow-ups?
  Is it possible to disable your notifications
  any way to mute you?
  Can the reminders be switched off
  Switch off the automatic messages
  Kill the notifications
  Silence the alerts for me
  Set my preference to no contact
  Mark me as do not contact
  Add this number to your do not call and do not text list
  Strike my name from your contact list
  Drop me from your follow-up list
  Count me out of any future messages
  I hereby request that you cease all communications with me
  I revoke my permission for you to message me
  I no longer consent to receiving texts
  Under data protection law I object to further direct marketing
  Please treat this as my written opt-out
  You are not authorised to contact me on this or any channel
  Please desist from contacting me
  Please discontinue all reminders with immediate effect
  We do not wish to be approached again
  Further contact is neither required nor welcome
  Please refrain from messaging in future
  I must ask you not to write to me any more
  Sorry, but I'd really rather you didn't text
  No offence, but I don't want to get these
  Thanks for your help, no more messages needed though
  Let this be the last message I get from you
  I don't ever want to see another text from this company
  stop txting me
  dnt msg me agn
  no mor msgs plz
  plz stop dming me
  unsub
  STOPALL
  remove me
  stahp with the notifs
  u text too much, stop
  Please you not send message to me again
  I no want receive the SMS more
  Don't disturb me more please
  Kindly do not revert on this number again
  I went with another lender so you can stop following up
  I'm in hospital, please hold off on all messages
  I'll do it next week, and I don't want a nudge in between
  Don't remind me tomorrow, I know
  I asked for a reminder before but scrap that
  Don't forget I told you not to text me
  No calls, no texts, no emails
  I already told you to stop
  Don't save it, don't remind me, I'm not coming back to this
  wipe my details and dont contact me, im not signing up
remind: |
  Give me a nudge in the morning
  Poke me tonight and I'll finish
  Can you message me on Monday to pick this up?
  Text me next week about finishing the form
  Follow up with me after payday
  Check in with me tomorrow, I'm swamped today
  Bug me about it until I do it
  Feel free to nag me
  Keep the reminders coming
  Don't stop reminding me, I need it
  Please don't turn off the reminders
  Make sure I don't forget to finish
  I'll forget unless you remind me
  I have a terrible memory so a reminder would help
  A reminder on Saturday would be great
  Set a reminder for 6pm
  If you don't hear from me by Thursday, give me a shout
  If I go quiet, message me
  Try me again tomorrow afternoon
  Get back to me in a few days and we'll finish
  I didn't mean to say stop, you can text me
  Ignore what I said about not messaging
  I take it back, do follow up
  It's fine to contact me again now
  I've got my own phone now so messages are ok again
  Resubscribe me
  Opt me back in
  Put me back on the reminder list
  Enable notifications please
  How do I turn reminders on again?
  Unmute the reminders
  Start sending me reminders again
  I consent to receiving reminders
  Kindly send a reminder should I fail to complete the application
  I would be grateful for a reminder next week
  pls remind me tmrw
  ping me l8r
  hit me up tomorrow so i finish this
  Please you remind me tomorrow, I am forget easy
  Remind me to upload my payslip tonight
  Would you mind reminding me this weekend?
  yes I want reminders
other: |
  Don't forget to message me when it's approved
  Don't be shy about asking for more documents
  Never hesitate to contact me about the result
  Don't leave me hanging
  Don't go quiet on me now
  Please don't stop, I want to finish today
  I never told you to stop
  Keep me posted on the decision
  Let me know if anything else is needed
  I don't mind the questions
  It's no bother, ask away
  Why haven't I heard from you?
  You stopped halfway through a sentence
  Have you stopped answering?
  I've been waiting for your text all day
  I stopped getting the login codes
  Your texts aren't coming through
  Apologies for pestering you
  Sorry to keep messaging
  I hope I'm not being a nuisance
  Sorry for the wall of text
  Forgive the late-night message
  I'll stop bothering you now, thanks for everything
  I'll leave you alone after this one question
  Hate to nag, but is there any news?
  I don't want to disturb your lunch
  My toddler sent those, sorry for the spam
  Can you chase the courier for me?
  Could you remind your colleague to call me
  Please nudge the approvals team
  Call me, don't text
  Could you phone instead of messaging? My eyes are bad
  I'd rather talk than type
  Text me, don't call
  Don't ring, I'm at work, just write here
  I can't take calls, messages only
  Email it rather than texting it
  Use my new number, not the old one
  Don't text the landline, use my mobile
  Only call after five please
  Don't message my guarantor yet
  Please leave my family out of this
  Will you be texting my boss?
  Do not send anything to my old address
  Don't tell my husband the amount
  Stop for a second, I need to find my ID
  Can we stop for now and continue tonight?
  I need to stop, my train is here
  Pause this, I'm driving
  Hold off on submitting it
  Give me a minute
  I need a break, back in ten
  That's enough for today
  I'll come back to this later
  I'll message you the number tonight
  I'll send the photo tomorrow
  I'll contact my bank and ask
  I'll fill in the rest myself
  I'll pick it up myself, no need to deliver
  Stop the standing order from June
  Please stop charging my old card
  How can I turn off two-factor login?
  How do I switch off contactless?
  Where do I disable location tracking
  Can I opt out of the overdraft?
  Cancel the gym add-on
  Take the warranty off my order
  Remove me as the second driver
  Take me off the waiting list for the blue one
  Delete my old email and use this one
  Block my card please
  My account got blocked
  I accidentally blocked you, sorry
  I muted my phone and didn't see this
  My inbox is full so it may have bounced
  Found your code in my spam folder
  I get so much spam that I missed it
  Some scammer keeps texting me about a parcel
  Debt collectors won't leave me alone, that's why I need the loan
  My last lender spammed me constantly
  My bank texts me every time I spend
  The bank sent an SMS saying the transfer failed
  Is there a charge for SMS alerts?
  I want to report a phishing text
  Someone is harassing me using your logo
  My ex keeps calling, hang on
  My mum keeps nagging me to apply
  Will I be spammed if I give my email?
  Do you sell numbers to advertisers?
  How do my customers unsubscribe from my shop's newsletter?
  Stop repeating yourself
  Stop apologising and fix it
  Quit asking the same question
  Don't write so much, keep it short
  Don't message in Vietnamese, I can't read it
  No more jargon please
  Enough about insurance, what's the rate?
  Don't send me a link, just tell me
  I don't need a receipt
  No more items, that's the whole order
  I don't want to receive the money in cash
  I do not consent to a credit check
  I object to this late fee
  I wish to terminate my contract
  I'll report you if I don't get my refund
  I'm sick of waiting
  I'm fed up with this app freezing
  This form is so annoying
  The fridge keeps buzzing, is that covered?
  The card reader won't stop beeping
  It's too noisy here, one moment
  Leave the amount alone, just change the term
  Get out, that's a great rate!
  Shut up, really? That cheap?
  I quit my job in March
  I lost my phone and my number changed
  I work at a call centre
  Thanks for the reminder
  Good thing you messaged, I'd forgotten
  Got your nudge, let's carry on
  That reminds me, I have another loan
  Remind me, what documents do I need?
  Remind me who you are
  Don't remind me, that was an awful year for my credit
  I forgot my password
  I always forget my tax number
  Deliver it on Friday please
  Tomorrow morning works for me
  Turn my card back on
  You can use the same address again
  Is it a non-stop flight?
  My contact number is the same
