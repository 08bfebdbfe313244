# What the secrets guard knows of English. An entry is one phrase, or several with commas between them.
# Any list may be left out. Where phrases overlap, the longer one wins.
#
# Each kind of secret (card, expiry, cvv, password, pin, otp, key) has up to three lists:
#   names  always mean that secret
#   maybe  have other meanings too, so the value must stand closer and look more like one
#   hints  set the scene: they confirm a `maybe`; an OTP or a key of the most typical shape goes on a hint alone
format: 2
guard:
  card:
    names:
      - card number, card numbers, card no, card num, cc number, cc num, long number, card details
    maybe:
      - card, cards, cc, pan, visa, mastercard, master, amex, american express, jcb, unionpay, discover, diners, maestro
      - debit, credit, debit card, credit card, bank card, payment card
  expiry:
    names:
      - exp, expiry, expires, expire, expired, expiring, expiration, expiry date, expiration date, exp date, date
      - valid thru, valid through, valid until, valid till, valid to, good thru, expires on, expires in
  cvv:
    names:
      - cvv, cvv2, cvc, cvc2, ccv, csc, cvn, card security code, card verification value, card verification code
      - security code, digits on the back, numbers on the back, number on the back, code on the back, digits at the back
      - sec code, signature strip, signature panel, reverse of the card
      - back of the card, back of my card, back of card, 3 digit code, three digit code
    maybe:
      - on the back, 3 digits, three digits, cid
  password:
    names:
      - password, passwords, passwd, pwd, pword, pswd, psw, passw, pass word, pasword, passwrd, passowrd, pw, p/w
      - passphrase, pass phrase, passcode, pass code, seed phrase, recovery phrase, secret phrase, secret word
      - password's, my pass, new pass, old pass, wifi pass, wifi key, pgpassword, passw0rd, secret answer
    maybe:
      - pass
    hints:
      - login, log in, logging in, logged in, logon, log on, sign in, signin, signing in, credentials, creds, login details
  pin:
    names:
      - pin's, my pin, your pin, her pin, his pin, new pin, old pin, pin code, pin number, card pin, atm pin, mpin
      - wallet pin, app pin, sim pin, security pin, puk, unlock code, secret number, atm code, door code, lock code
    maybe:
      - pin
    hints:
      - atm, terminal, withdraw, cash machine, blocked, wrong, incorrect, card, debit, bank, declined, door
  otp:
    names:
      - otp, otps, totp, 2fa, mfa, one time password, one time passcode, one time code, one time pin, onetime code
      - verification code, verify code, verification number, authentication code, auth code, authenticator, sms code
      - login code, log in code, sign in code, security code, confirmation code, activation code, access code
      - reset code, recovery code, backup code, backup codes, two factor, digit code, text code, what code, which code, o t p, 0tp
    maybe:
      - code, code's, codes, token
    hints:
      - sms, texted, text message, the text, a text, bank sent, just sent, sent me, you sent, just got, just received
      - i got, i received, came through, verify, do not share, don't share, never share, valid for, six digits, 6 digits
      - code expired, expired code, invalid code, wrong code, code is wrong, code is invalid, got a code, sent a code
      - to confirm your, to log in, to sign in, a message, the message, your message, notification, popped up, pop up
      - just arrived, just came, was given, gave me, emailed, anyone, anybody, nobody, expires in, my phone, six numbers
  key:
    names:
      - api key, api keys, api token, api secret, secret key, access key, access token, auth token
      - refresh token, bearer token, client secret, app secret, private key, signing key, signing secret
      - webhook secret, session token, bot token, license key, licence key, encryption key, hash secret, checksum key
    maybe:
      - key, token, secret, session, sessionid, cookie
    hints:
      - api, webhook

  words:
    # Names of values that are no secret. They keep the value after them, and cancel a cue that they overlap.
    other:
      - order, orders, order number, order code, order no, invoice, receipt, ticket, case, booking, reservation, ref
      - reference, reference number, tracking, tracking number, tracking code, parcel, shipment, waybill, transaction
      - transaction number, txn, id, request, trace, contract, policy, serial, serial number, imei, barcode, sku, model
      - product, item, version, build, size, sizes, room, flat, apartment, port, extension, ext, phone, phone number
      - mobile, tel, hotline, call, zip, postcode, account number, account no, bank account, iban, tax, passport
      - error, status, timestamp, commit, hash, checksum, job, session id, class, route, bus, lot, batch, quantity, qty
      - ending, ending in, ending with, ends in, ends with, last 4, last four, last 4 digits, last four digits
      - error code, status code, zip code, postal code, postal pin code, area pin code, post code, area code, country code, promo, promo code, coupon
      - coupon code, discount code, voucher, voucher code, referral code, invite code, product code, item code, tax code
      - customer code, customer number, branch code, sort code, swift code, bank code, qr code, source code, booking code
      - reference code, response code, store code, booking confirmation code, order confirmation code, flight
      - id card, identity card, citizen card, membership card, member card, loyalty card, gift card, reward card
      - rewards card, student card, library card, insurance card, health card, sim card, business card, residence card
      - boarding pass, day pass, season pass, bus pass, gym pass, pass number, map pin, location pin, dropped a pin
      - public key, publishable key, primary key, foreign key, idempotency key, cache key, sort key, page token
      - battery, iphone, ipad, ios, android, windows, win, galaxy, macbook, chrome, sha, utf, ssid
      - branch, store number, unit, suite, gate, seat, table, floor, member, employee, customer id, year
      - your name, my name, full name, first name, last name, your address, my address
    # Words before a sum of money. They count as `other`, except before a number as long as a card.
    amount:
      - price, amount, total, balance, fee, cost, costs, limit, paid, charged, withdrew, refund of
    # Names of a user's identifier. They keep the value after them, and open a "user/password" pair.
    account:
      - user, username, handle, user name, user id, userid, login id, account, acct, acc, email, e mail, mail, gmail
    # Words that tie a value to its name: "my PIN is …".
    link:
      - is, was, are, were, it's, its, be, as, to, equals, reads, says, shows, password's, pin's, code's, that's, here's
    # Verbs after which the value is what someone typed.
    enter:
      - enter, entered, entering, type, typed, typing, tried, try, use, used, using, input, put, set, chose, with
    # The word between an old value and a new one.
    becomes:
      - to, into
    # Words that join two values or two names.
    joiner:
      - and, or, then, nor
    # Words that can follow a password made of letters, and so show where it ends.
    closer:
      - but, please, pls, thanks, if, so, btw, which, can, could, i, lol, now
    # Words that can stand between a cue and its value, or around a value sent alone.
    filler:
      - my, your, his, her, our, their, the, a, this, that, it, here, there, new, old, current, currently, temporary, temp
      - default, now, still, just, actually, please, pls, ok, okay, sure, yes, yeah, oh, sorry, thanks, you, go, number
      - no, one, wifi, should, got, i, think, maybe, probably, of, code
    # Prepositions whose object is not the secret: "the password for binh7".
    aside:
      - for, of, on, at, in, from, since, by, about, after, before, within, than, sent to, send to, send it to, go to
      - on my, on a, on an
    # Words that show the secret is talked about and not given: it is lost, late, asked about or warned against.
    talk:
      - forgot, forget, forgotten, lost, reset, resetting, recover, how, where, why, never, don't, dont, do not, didn't
      - didnt, haven't, not received, not receive, not getting, not arrive, no need, without, must, required, invalid
      - did you, have you, do you
    # Words of goods and faults. Near one, a plain "code" may be a product's, and "pass" a verb.
    goods:
      - stock, available, size, colour, color, price, discount, coupon, promo, checkout, delivered, damaged, return
      - printer, machine, device, crash, crashes, mean, means
    # Words that deny or complain, so that the words around them are a remark and no passphrase.
    denial:
      - not, wrong, incorrect, expired, failed, too, can't, cannot, won't, doesn't, isn't, what, locked, only, again
      - which, blocked, delayed, hasn't, hasnt
    # Words that make a label ask about a secret and not for it: "password_changed_at".
    about:
      - count, length, attempts, tries, retries, status, url, link, hint, policy, strength, required, enabled, verified
      - changed, updated, method, channel, ttl, expires at, expires in, last 4, last four, last4, issue, problem, brand
      - max, min, usage, phone number, holder, name, sent at, created at, issued at, used at, timestamp
    # Verbs that offer or ask for a value, so that the next message may hold it.
    offer:
      - send, sending, paste, give, share, tell, read, provide, enter, type, here, here's, next message, what is, what's
    # Words that ask for a moment, after which the secret just named may follow.
    wait:
      - one sec, one second, one moment, a sec, a moment, hold on, hang on, let me check, let me find, let me look, brb
    # Words that put a value right, send it anew, or say that it failed. The secret last spoken of is then meant.
    amend:
      - sorry, oops, whoops, typo, mistake, mistyped, my bad, i mean, i meant, meant, correction, actually, rather, instead
      - wrong, incorrect, invalid, expired, again, resend, resent, resending, new one, another one, other one, this one
      - should be, make that, scratch that, no wait, wait no, didn't work, doesn't work, not working, try, retry
    # Those of `other` that come up while someone fetches a code, and so do not change the subject.
    incidental:
      - phone, mobile, battery, room, error, call, iphone, ipad, android
    # Words that ask for a sum or a count, which the next number then is. One that is in `denial` too asks for any value.
    quantity:
      - how much, how many, which, what
    # Keys whose value is named by another key: {"name": "password", "value": …}.
    value:
      - value, values, val, answer, response, content, text, data, v, a
    # Shops, banks and apps, which can stand between a name and its value: "password Facebook …".
    brand:
      - google, facebook, apple, icloud, microsoft, outlook, yahoo, instagram, paypal, amazon, netflix, ebay, stripe
    # Units, which make the number before them a quantity.
    unit:
      - times, time, attempts, digits, digit, characters, chars, character, letters, seconds, sec, secs, s, minutes, min
      - mins, hours, hour, h, hrs, days, day, weeks, months, years, am, pm, st, nd, rd, th, usd, eur, gbp, dollars, euros
      - pounds, k, m, kg, g, gb, mb, tb, mah, wh, w, v, hz, ghz, cm, mm, ml, percent, points, items, pcs, x, fa, bit, p

  # How to tell an ordinary word from a password made of letters alone.
  spelling:
    # A word with one of these endings is ordinary.
    endings:
      - ed, ing, tion, tions, sion, ment, ments, able, ible, ness, less, ful, ous, ive, ity, ical, ance, ence, ize
      - lly, tly, ely, sly, dly, rly, nly, gly, ily, bly, kly, hly, mly, ply
    # So is one of these, with or without a final s. List what people say about a password.
    ordinary:
      - not, wrong, right, correct, incorrect, valid, weak, strong, long, short, simple, easy, hard, complex, secure
      - insecure, safe, unsafe, fine, good, bad, great, same, different, similar, empty, blank, gone, broken, stolen
      - hidden, visible, known, unknown, shown, given, taken, written, sent, kept, stuck, frozen, forgotten, mandatory
      - optional, necessary, important, private, personal, public, secret, unique, random, numeric, alphanumeric
      - lowercase, uppercase, too, very, quite, rather, pretty, super, also, always, already, again, almost, often
      - sometimes, somehow, somewhere, maybe, perhaps, only, even, ever, yet, once, twice, what, when, whatever, who
      - something, nothing, anything, everything, someone, anyone, everyone, mine, yours, them, they, these, those
      - some, any, all, both, each, every, either, neither, other, another, more, most, much, many, few, enough, such
      - under, over, out, off, down, back, below, above, between, inside, through, because, although, though, however
      - unless, until, while, like, least, due, have, has, had, does, did, done, will, would, shall, might, cannot, cant
      - wont, isnt, doesnt, wasnt, been, get, make, made, work, need, want, help, know, keep, fail, seem, look, come
      - change, update, unlock, unblock, lock, block, check, confirm, create, choose, remember, retrieve, restore, remove
      - delete, access, open, close, continue, proceed, start, stop, save, show, view, find, see, wait, cancel, contact
      - complete, finish, activate, protect, match, mismatch, accept, reject, apply, pay, buy, sign, register, submit
      - manager, field, box, page, screen, form, button, prompt, rule, recovery, support, service, system, server
      - website, site, app, portal, dashboard, device, laptop, computer, browser, internet, network, online, offline
      - problem, trouble, question, answer, mess, pain, joke, nightmare, rubbish, garbage, mistake, typo, message, history
      - birthday, birthdate, date, name, surname, address, word, letter, symbol, plain, plaintext, text, part, kind
      - two, three, four, five, six, seven, eight, nine, ten, twelve, first, second, third, last, next, previous, latest
      - today, tomorrow, yesterday, tonight, later, soon, monday, tuesday, wednesday, thursday, friday, saturday, sunday
      - hello, thank, cheers, alright, nevermind, goodbye, nope, yep, hold, minute, moment, ready, understood, perfect
      - difficult, tough, weird, strange, odd, null, false, true, standard, normal, common, automatic, dead, slow, late
      - customer, staff, agent, human, person, people, team, company, bank, store, shop, refund, delivery, payment, router
