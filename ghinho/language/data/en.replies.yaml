# What the agent says. A list holds variants, used in turn. A slot written with a capital, such as {Label},
# starts with one. A language that leaves out a sentence gets the one here.
format: 2
replies:
  language_name: English
  forms:
    default: {you: you, me: I}
  labels:  # for a field with no label of its own, by type
    name: full name
    cccd: CCCD (citizen ID) number
    tax_code: tax code
    address: address
    phone: phone number
    email: email address
    file: document
    id_card: ID card photo
  say:
    and: and
    or: or
    "yes": "yes"
    "no": "no"
    date: "{number} {month_name} {year}"
    thousands: ","
    decimals: "."
    member: "{item}'s {label}"
    hello: Hello! I'm an automated assistant.
    hello_by_name: Hello, {name}! I'm an automated assistant.
    purpose: I'll ask for a few details {purpose}.
    any_purpose: to complete your file
    identity: I'm an automated assistant. Say “talk to a person” if you'd like our staff.
    greeting: Hello!
    thanks: You're welcome.
    goodbye: Goodbye, and talk soon.
    wait: Of course, take your time.
    okay: All right.
    offer_help: ["How can I help?", "Just tell me if you need anything."]
    secret: For your safety, I removed the {secrets} from your message. Please never send that in a chat, even to our staff.
    secret_card: card number
    secret_expiry: card's expiry date
    secret_cvv: security code
    secret_password: password
    secret_pin: PIN
    secret_otp: one-time code
    secret_key: secret key
    taken: ["Thanks, I have your {labels}.", "I've saved your {labels}."]
    taken_values: ["Thanks, I have {values}.", "I've saved {values}."]
    labelled_value: your {label} as {value}
    taken_name: Thank you, {name}.
    corrected: I've changed your {label} to {value}.
    refused: "I can't accept that {label}: {reason}."
    kept: I'm keeping the {label} I already have.
    deferred: No problem, we can leave your {labels} for later.
    skipped: All right, I'll skip your {labels}.
    reopened: All right, let's take your {labels} again.
    removed: I've removed {item}.
    to_check_again: “{title}” uses this too, so it needs to be confirmed again.
    unclear: Sorry, I couldn't find your {label} in that message.
    why: I need your {label} {why}.
    on_file: The {label} I have for you is {value}.
    not_on_file: I don't have your {label} yet.
    ask: ["Could you give me your {label}?", "What is your {label}?", "May I have your {label}, please?"]
    value_is: your {label} is {value}
    ask_value: Do you mean that {values}?
    ask_place: Is {value} your {labels}?
    option_field: "{Label}"
    option_neither: Neither
    ask_new: Of course. What should your {label} be?
    ask_choice: ["What is your {label}: {choices}?", "For your {label}, is it {choices}?"]
    ask_yes_no: ["{Label}: yes or no?", "About {label}, is that a yes or a no?"]
    optional: This one is optional, so you can say “skip”.
    missing: I still need your {labels}.
    still_missing: I still need your {labels}, whenever you're ready.
    ask_consent: ["Do you agree?", "If you agree, please say “I agree”."]
    consent_given: Thank you for agreeing.
    consent_refused: I've recorded that you don't agree, and I won't ask for more details. Just tell me if you want to sign up later.
    read_back: "Please check these details:"
    ask_confirm: ["Is that all correct?", "If that is all correct, please say “yes”."]
    ask_which: Which detail is wrong? Please send it again.
    in_review: Your application is waiting for our staff to review it. I'll tell you as soon as they have.
    approved: Your application has been approved.
    rejected: "Your application has not been approved. The reason: {reason}"
    done: Your registration is complete. Thank you!
    about: "About “{title}”:"
    ask_start: Would you like to start “{title}”?
    ask_flow: Which would you like to start?
    paused: I'll keep your application as it is. Say “continue” whenever you're ready.
    form_waits: Your application is unfinished; say “continue” when you'd like to go on with it.
    ask_withdraw: Do you want to withdraw this application? It can't be reopened afterwards.
    withdrawn: I've withdrawn your application. Just tell me if you'd like to start a new one.
    not_withdrawn: All right, I'm keeping your application.
    was_withdrawn: Your application was withdrawn. Just tell me if you'd like to start a new one.
    ask_restart: Do you want to clear what you've entered and start again?
    restarted: All right, let's start again.
    urgent: That sounds urgent, so I've flagged it for our staff.
    abilities: I can answer questions from our documents, remember what you tell me, and pass you to our staff.
    abilities_forms: I can also help you fill in, correct, pause or withdraw an application.
    cannot_go_on: I can't finish the application without your {label}, which I need {why}.
    other_ways: You can send it later, or say “talk to a person” to ask about another way.
    ask_staff: If you can't provide that, say “talk to a person” to ask about another way.
    all_on_file: I have {values}.
    all_noted: "You've told me: {notes}."
    nothing_on_file: I don't have anything on file for you yet.
    only_to_confirm: I have everything, and only need you to confirm it.
    ask_confirm_again: [Are the details above all correct?, "If the details above are correct, please say “yes”."]
    option_restart: Start again
    case_closed: That application is closed, so it can't be changed. You can start a new one.
    try_again: Sorry, something went wrong on my side and I couldn't handle that message. Please send it again in a few minutes.
    file: the file you sent
    ask_file: Please send your {label} (a photo or a PDF, up to 10 MB).
    ask_id_card: Please send a photo of the side of your ID card (CCCD) that has the QR code, and I'll fill in its details.
    card_or_number: If you can't, type the card's number.
    card_says: "The card says:"
    card_differs: "(on file now: {value})"
    ask_card: Are these your details? If one has changed, type the new one.
    card_dropped: All right, I've deleted the photo and won't use its details.
    file_refused_card: I can't use this card, so I haven't kept the photo.
    file_one_side: I only need one photo with the QR code, so I haven't kept the other.
    file_for_staff: Thanks, I've saved that for our staff.
    file_unreadable: I couldn't read an ID card's QR code in that photo, so I haven't kept it. The code is on the front of a CCCD, and on the back of the 2024 card. Try a close, sharp photo without glare, or just type your details.
    file_unasked: I can't look at photos or files, and none is needed just now, so I haven't kept it. Please write to me, or say “talk to a person”.
    file_too_large: That file is too large for me. Please send a smaller one, under 10 MB.
    file_wrong_type: I can't take that kind of file. Please send a JPEG, PNG or WebP photo.
    file_heic: I can't open HEIC or AVIF photos. Please send a screenshot of it, or a JPEG.
    file_damaged: That file is damaged or incomplete, so I couldn't open it. Please send it again.
    file_not_fetched: Sorry, I couldn't download that file. Please send it again.
    file_sticker: Thanks for the sticker.
    file_voice: I can't listen to voice messages. Please type it for me.
    file_other: I can't open that kind of message. Please type it for me.
    option_agree: I agree
    option_disagree: I don't agree
    option_correct: That's correct
    option_incorrect: Something is wrong
    option_withdraw: Withdraw it
    option_keep: Keep it
    option_skip: Skip
    option_staff: Talk to a person
    option_go_on: Continue
    option_go_on_with: "Continue: {title}"
    needs_staff: That needs a member of our staff.
    offer_person: Would you like me to pass you to a member of staff?
    handed_over: I've passed this conversation to our staff. You can keep writing, and they will answer here.
    with_staff: Our staff have this conversation, and will answer here.
    handed_back: This is the automated assistant again.
    offer_says: "While you were with our staff, you gave:"
    ask_offer: Is that right for your file? If anything is wrong, please type it again.
    offer_dropped: All right, I won't use those details.
    no_reminders: Understood. I won't send you any reminders.
    reminders_off: I've turned reminders off so as not to bother you; say “turn reminders back on” if you do want them.
    reminders_on: Reminders are on, but I can't time them and send at most one for an unfinished application, so please set your own too.
    how_to_stop: If you don't want reminders, say “stop reminders”.
    nudge: Hello again! Your application is saved, and we can finish it whenever you're ready.
    welcome_back: Welcome back!
    welcome_back_by_name: Welcome back, {name}!
    have: I already have your {labels}.
    quote: "According to {source}: “{quote}”"
    sourced: According to {source}, {sentence}
    title: “{name}”
    section: under “{name}”
    untitled: our documents
    row: For {row}, {cells}
    cell: "{column} is {value}"
    as_above: "As above: “{quote}”"
    nothing_more: What I just sent is all that our documents say on this. Say “talk to a person” to ask our staff.
    topics: ["I'm not sure I have the answer. Pick the closest of these, or say “talk to a person”:", "I found nothing certain. One of these may help, or you can say “talk to a person”:"]
    other_topics: "These may also help:"
    rest_topics: "I'm not sure about the rest. One of these may help:"
    rest_unknown: I have nothing on the rest; say “talk to a person” to ask our staff.
    unknown:
      - Sorry, I don't have information on that. You can say “talk to a person” to ask our staff.
      - I couldn't find that in our documents. Say “talk to a person” if you'd like to ask our staff.
    heard: I see.
    noted: Thanks, I've made a note of that.
    unchanged: I haven't changed anything; to change a detail, tell me which one and its new value.
    noted_only: I've made a note of that, but your details are unchanged; to change one, tell me which.
    sorry: I'm very sorry, and I've recorded that.
    noted_complaint: I'm very sorry about that, and I've recorded your complaint. Say “talk to a person” if it needs attention now.
    retracted: Understood, I've dropped that note.
    retract_which: I have more than one note like that, so I've kept them; say “forget” and the one that you mean.
    remembered: "I have this noted: “{note}”."
    nothing_newer: I have nothing newer than that; say “talk to a person” to ask our staff.
    tier: Thank you for being one of our {tier} customers.
    valued: Thank you for being a valued customer.
    past_complaint: I remember that you told us “{note}”, and I'm sorry about that.
    past_trouble: I'm sorry about the trouble that you had last time.
    past_complaint_again: I understand your concern, and I'm sorry about last time.
    careful: If anything goes wrong this time, say “talk to a person” and I'll pass you on at once.
    tool_result: "I've just checked: {result}"
    tool_failed: Sorry, I can't look that up right now. Please try again in a few minutes, or say “talk to a person”.
    tool_unsaid: Sorry, I've checked but can't give you the answer right now. Say “talk to a person” to ask our staff.
    ask_tool: Shall I go ahead with “{action}”{details}?
    tool_acted: "Here is the result: {result}"
    tool_done: I've carried out your request.
    tool_not_done: Sorry, something went wrong, and I can't be sure that it was done. Say “talk to a person” to have it checked.
    decision_approved: The {flow} application was approved.
    decision_rejected: "The {flow} application was not approved: {reason}"

dialogue:
  # Words that open a sentence, and that one reply says only once.
  openers: ["Sorry,", "Thanks,", "All right,", "Of course."]
  # What to search the customer's complaints for, when they chase an order.
  late_delivery: my order was delivered late
  # Words that make a chat model's clause a condition, and no claim about the customer's file.
  conditions: [once, when, if, after, until]
  cues:
    # Stands for the last order named.
    it: [where is it, where's it, is it here, is it coming, is it on its way, is it still, has it, did it ship, did it arrive,
      will it arrive, will it come, will it get, will it be here, will it be delivered, does it arrive, its status, on it,
      about it, that order, this order, the order, my order, that one, my parcel, my package]
    # Asks how far something has come. With no subject of its own, that is the last order named.
    chasing: [any news, any update, any updates]
    # Asks what we remember of the customer, so notes come before documents.
    recollection: [do you remember, what is my, what's my, which is my, am i a, am i an, do i usually, did i tell, did i say,
      did i give, size do i, size am i, on file, have for me]
    # Wants to sign up. Said of nothing else, by someone who already has, it is told how the application stands.
    signing_up: [sign up, register, open an account]
    # Says that the customer wants something, so that a flow's `starts_with` can name what.
    wishes: [want, wanna, need, would like, i'd like, we'd like, looking for, looking to, interested in, can i get, could i get,
      can i have, help me, let me, give me, apply, sign up, sign me up, register, start]
    # Adds nothing to what is wished for.
    light: [another, more, get, take out, make, about, around, also, just, again, application, with]
    # After a flow's subject, hints at a wish for it.
    again: [again, after all]
    # Takes an unfinished form up again.
    goes_on: [continue, i'm back, go on, carry on, resume, keep going, where we left off, back to my application, back to the application]
    # Asked for an ID card's photo, a customer who denies a `photo`, calls it `faulty` or speaks of `typing` will type.
    photo: [photo, photos, picture, pictures, pic, image, scan, camera]
    faulty: [broken, broke, cracked, dead]
    typing: [type, typing, key in, enter it|them|the|my, write it|them, by hand, manually]
    # Takes an item out of a group.
    removes: [remove, delete, drop, take off, take out, leave out, cancel]
    # Answers "one more item?".
    no_more: [that's all, that's it, that is all, no more, nobody else, no one else, nothing else]
    # What the agent cannot do by itself, so it offers staff.
    needs_staff: [delete my, erase my, remove my data, remove my details, close my account, cancel my, cancel order,
      cancel the order, please cancel, emergency help, is an emergency, it's an emergency, block my card, freeze my]
    # Confirms a read-back in so many words, unlike a passing "ok".
    vouches: [correct, confirm, confirmed, that's right]
    # Consent that was given is taken back.
    withdraws_consent: [withdraw my consent, withdraw consent, revoke my consent, revoke consent, no longer agree,
      no longer consent, take back my consent]
