stop: |
  stop
  /stop
  STOP please
  stop it
  please stop
  just stop
  stop messaging me
  stop texting me
  stop sending me messages
  stop sending these
  pls stop msging me
  stop contacting me
  stop reminding me
  stop the reminders
  stop bothering me
  stop spamming me
  stop nagging
  stop pinging me
  stop chasing me about this
  quit messaging me
  quit bugging me
  don't message me again
  dont msg me
  do not message me anymore
  don't text me
  do not contact me
  please do not contact me again
  never contact me again
  never write to me again
  don't remind me
  dont send me reminders
  don't send me anything else
  don't bother me
  do not disturb
  don't follow up
  please don't chase me, I'll come back myself
  no need to remind me
  no need to follow up
  you don't have to remind me
  no reminders please
  no more reminders
  no more messages
  no more texts thanks
  no further contact please
  no follow-ups
  I don't want any reminders
  I don't want to be contacted
  I do not wish to receive further messages
  i dont want to hear from you again
  I'd rather not get reminders
  I'd prefer you didn't message me
  unsubscribe
  unsubscribe me
  unsubscribe me from these messages
  opt out
  opt me out
  I want to opt out of messages
  take me off your list
  remove me from your mailing list
  turn off reminders
  turn off notifications
  disable the reminders
  mute these messages
  cancel the reminders
  leave me alone
  just leave me be
  go away
  enough with the messages
  this is spam, stop
  message me again and I'll block you
  I'll finish it when I can, don't nudge me
  later, and don't remind me
  I'm busy, please don't write, I'll get back to you
  cancel it and never message me again
  not interested, stop writing
  can you stop messaging me
  could you not send me reminders
  would you please stop texting
  don't call or text me
  don't reach out again
  cease all contact
remind: |
  remind me tomorrow
  remind me later
  please remind me
  send me a reminder
  send me a reminder tomorrow please
  don't forget to remind me
  nudge me if I forget
  ping me tomorrow
  can you remind me to finish this
  turn reminders back on
  you can message me again
  I'd like reminders again
  feel free to follow up
  chase me if I don't come back
other: |
  remind me what the amount was
  can you remind me what you asked
  remind me of the fee
  do you send reminders before a payment is due
  will you contact my references
  don't contact my employer
  please don't message my wife
  I didn't get any message
  I never received the text
  why has nobody contacted me
  no one messaged me back
  text me when it's approved
  contact me on this number
  how do I contact you
  message me the result
  sorry to bother you
  no bother
  it went to spam
  is this message a scam
  don't send it yet
  don't send the parcel on Sunday
  do not send cash
  stop the payment
  stop my card
  can I stop the loan early
  I want to stop my subscription
  how do I unsubscribe from the premium plan
  near the bus stop
  it stopped working
  the app won't stop crashing
  stop asking for my ID
  stop, that number is wrong
  wait, stop, I made a mistake
  don't stop
  don't cancel
  don't call me sir
  don't change anything
  no more questions
  no more references
  no need
  no need for an invoice
  I don't want insurance
  I don't want to give that
  opt out of the insurance
  leave it blank
  leave it as it is
  leave it at the door
  turn off auto renewal
  remove my second reference
  no
  no thanks
  skip
  later
  continue
