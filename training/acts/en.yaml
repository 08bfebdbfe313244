pause: |
  brb in a couple of hours
  My train's about to go into the tunnel so I'll pick this up at home.
  can we finish tomorrow
  I'd like to talk it over with my wife before going any further.
  phone on 2% sorry
  Right, I'm off. Cheers
  bye
  Kindly keep the application on hold, I will revert by Monday.
  gtg boss is coming
  Let me sleep on it.
  baby just woke up, gonna have to come back to this
  Don't send it off yet, I want the weekend to mull it over
  i am driving now, after i continue
  Save my progress please, I have a dentist appointment
  ttyl
  Can we park this until payday?
  I'll do the rest this arvo
  Too tired to think straight. Morning would be better.
  Lunch break's over, back to the grind, will finish after my shift
  Good night
  need to check with the others which dates suit, I'll message once they've all replied
  Sorry, I must go to class. We speak in the evening?
  pause
  Not a good time, I'm at a funeral
  Papa has to agree first, I will discuss at home and tell you
  They're calling my flight, to be continued
  lets call it a day and do the remaining bits wednesday
  I still want the card, I just can't sit here any longer today.
  see ya
  Could you leave it as a draft? My accountant should look it over next week.
  power cut here, will connect again once current comes
  I need some days for thinking about this offer
  gotta run, school pickup
  That's all for today, thank you. Goodbye.
  hold that thought, heading into a 2 hr meeting
  Something's come up. I'll be in touch.
  ill finsh it latr
  Going to take a break from this and have some dinner
  I'd rather carry on from my laptop tonight, this screen is tiny
  Hang on to what I've given you, I'm away camping till the 9th
  cya tmrw
  Have to dash!
  we're slammed at the shop rn, I'll get back on once we close
  I am not ready to commit. Give me until Friday.
  Hooroo, catch you later
  my data pack is almost over, will resume on wifi
  Put a pin in it for now
  The doctor's just called me in, must stop here for the moment
  Signing off for the night
  wanna read the terms properly first, will come back when i have
  I shall return to this after the bank holiday, if that's acceptable.
  not now, busy
  Guests have come home, rest we will do afterwards
  ok im gonna hit the hay, more in the am
  Don't delete anything! I'm only nipping out to the shops for an hour or two
  Let's take a rain check on the rest
  Excuse me, now is time for my prayer, I return later
  I've a splitting headache so I'm going to lie down and do this another time
  Have a good one, bye now
  My partner handles the money side and he's not home till 8, so let's stop until then
  can't type, cooking. later pls
  I want to shop around a little before deciding, keep my quote open
  Logging off, back Thursday
  oops thats my stop, talk soon
  Please hold off on submitting until I've spoken with my solicitor.
  Today I have no more time, is ok we continue saturday?
  library's closing and I'm on their computer, will have to wrap up next visit
  Ta-ra for now
  gimme a day or two to crunch the numbers
  I'm about to lose reception out on the highway, will jump back on in town
  Must walk the dog before it gets dark. Back afterwards.
  Can I leave this half done and return tonight? I'm late for work.
  g2g
  Bit much to take in, I'm going to step away and look with fresh eyes
  Will ping you post lunch
  Let me run it by my business partner and circle back
  the plumber's here, this'll have to wait
  Farewell and thanks for your assistance today.
  Put it on the back burner, I'll have more time after exams
  i go sleep now, tomorow we make the rest
  Stopping here for today.
  game's starting lol, finish after
  My daughter is visiting on Sunday and I'd prefer to complete it with her beside me.
  im at the checkout with my hands full, another time ok
  Shall we resume at six?
  Heading out. Keep everything as is.
  laptop's about to die and the charger is at the office
  I'm on the fence, so I'll have a think and let you know
  nite nite
  Presently I am travelling out of station, I will complete the formalities upon return.
  leave it with me, ill get back to you next week
  Can't concentrate with the kids screaming. Once they're in bed I'll try again.
  Okay tata
  I have to go but I'm definitely still keen
  smoko's over mate, I'll knock the rest off tonight
  Freeze the form where it is, I'll be back in a few days
  Would you mind terribly if we broke off here? My taxi has arrived.
  save and exit
  First I ask to my husband, then I write you again.
  running into the gym, hit u up after
  I'm going offline for a while
  no time left today unfortunately
  Think I'll wait till I've seen this month's payslip before carrying on with any of this
  Speak soon, take care
  The light's gone green, can't text, will do it when I get there
  pls dont finalise, i need to think overnight
  We're sitting down to eat. Afterwards?
  I'll leave it there for now, thanks
  Got another call I have to take and it'll be a long one
  afk till evening
  I'm in the middle of moving house, so let's shelve it for a fortnight and then finish
  My eyes are closing. Let us continue some other day.
  alright imma head out
  Keep the booking unconfirmed while I ask my boss for the time off, I'll know tomorrow
  Plane's taking off, switching to airplane mode
  do the remainder later yeah? knackered
  I need to step out; please retain my answers.
  Bye bye, nice day to you
  network is very bad here, I'll try at night
  Mum's just turned up so I'm going to have to love you and leave you
  Can this wait till the weekend, work is mental
  I'd like a little time to consider the premium before we proceed. I'll contact you.
  later!
  teacher is looking, cant chat, back at recess
  Let's table this until I hear from my cosigner
  Need to clock in. I'll pick up where we left off around 5.
  im not quitting just taking a breather, be back tonite
  Sorry to cut this short, the movers are at the door
  Until next time
  Its late here, rest of questions tomorrow pls
  I'm going to pray on it and come back to you
  off to bed x
  My shift starts in three minutes, so that's me done until this evening
  Please suspend the process for one week, after that I will continue surely.
  Peace out
  I'll have a chinwag with the missus and get back to ya
  dont have the headspace for this today, will revisit
  Just realised the time! Must fly
  We can stop a while? I must bring my son to the football
  bookmark this for me, i'll return when i'm less swamped
  Thanks, that'll do for now, I'm closing the chat
  I want to cool off for a day before I sign anything
  hairdresser's ready for me, will carry on when i'm out
withdraw: |
  cancel my application
  I've changed my mind, I don't want the loan.
  forget the whole thing
  Went with another bank, sorry
  This is way too much hassle for a store card. I'm out.
  My parents are lending me the money so I won't be needing this
  nah not interested anymore
  Please treat my request as withdrawn.
  We've decided to eat at home instead, so scrap the table
  trip's off, no point booking
  I dont want continue, not today not never
  At that rate? No thank you, I'll take my business elsewhere.
  Bin it, I won't be back
  Kindly close my file as the requirement is no longer there.
  yeah nah, gonna give this one a miss
  sold the car so theres nothing to insure now
  Count me out
  I give up. Keep your membership.
  Found the same cover for half the price and I've already paid for it
  pls cancle the signup
  On reflection I can't afford the repayments and shan't be going ahead.
  I'm pulling the plug on this
  Delete what I entered, I'm not joining after all
  Drop it yaar, I don't need this card
  The wedding has been called off. We no longer require the venue.
  screw this, ill just buy from a shop that doesnt need an account
  i wish to stop the application permanently
  Talked it over with my husband and it's a no from us
  not worth it, im done for good
  The repair came to less than the excess so I'm dropping the claim
  Tear up the form
  I already take credit from other company, this one is no more necessary
  Let's not bother with the subscription, I'd never use it
  abort application
  Thanks for your time, but I've decided against opening the account.
  Twenty questions to book a table?? We'll go to the place next door
  nvm dont want it
  The house sale fell through, so the mortgage is dead in the water. Close it out.
  I'm backing out
  Take my name off, I won't be attending the course
  My bonus came in, no need to borrow now!
  u lost a customer, not finishing this
  I hereby retract my application of this morning.
  can't be arsed with this anymore, scrap it
  Visa got refused so please call off the reservation altogether
  It was a mistake to apply. Please undo it, I don't want any of it.
  Hard pass, end the signup
  We're sticking with our current insurer after all
  I'm throwing in the towel on this one
  No longer required.
  stop the process, i am not going to take it
  After reading the reviews I don't want anything to do with you
  Could you kill the request? My employer is covering the cost.
  I'm moving overseas for good so an account here is pointless, let's ditch it
  deal's off
  Don't save it, don't remind me, I'm not coming back to this
  Sorry for waste your time but I decide to not buy the policy
  cancel booking pls, everyone bailed
  If there's an annual fee then that settles it, I'm not applying.
  I'd like to pull out of the process entirely
  got cold feet, dont want the debt
  Stuff it, I'll save up and pay cash
  Please do the needful and cancel this loan request.
  My credit union just approved me so you can toss this one
  I've gone off the idea completely
  we booked a different hotel, thx anyway
  I am not comfortable sharing so much and will not be proceeding, now or later.
  unregister me, i only started this by accident
  That ship has sailed, I needed the cash last week. Close it.
  never mind the membership, I'll do without
  Void this application
  Lost my job today so there's no way I'm taking on a loan. Please end it.
  i quit, this form is a joke
  The shop isn't opening any more, so we won't need the seller account
  Consider the matter closed; I do not intend to pursue the claim.
  don't want. cancel.
  My roommate already has a plan I can share so I'm not gonna subscribe
  Plan is dropped, family is not willing to travel
  You can release the table, we're not coming
  Think I'll knock this on the head, it's not for me
  How do I get out of this application? I don't want it anymore
  Thanks but no thanks, I'm walking away
  I regret to inform you that we have selected another provider.
  plz remove my request i dnt need
  Life's too short for this. I'll live without the card.
  The dealer gave me 0% finance, so I'm finished here
  not going thru with it
  I prefer to abandon the inscription
  Chuck it in the trash, I've lost interest
  Second thoughts: another monthly bill is the last thing I need. Nix it.
  Our dog passed away this morning, so we won't be taking out the pet policy
  Withdraw me from consideration
  your competitor did it in five minutes, so I'm all set and won't need yours
  I want out
  That's a dealbreaker. We're done.
  Shut this down, I've no intention of signing
  no more loan for me, finish, close all
  Turns out my card already includes travel cover, so this one's redundant, cancel
  I'm no longer in the market
  wipe my details and dont contact me, im not signing up
  Leave it, I will manage from somewhere else only
  We've cancelled the party, hence no need for the private room
  Rather than postponing, let's just cancel outright.
  cba, forget i ever applied
  I've been put off by all the fees and won't be opening it
  Please disregard my application, circumstances have changed.
  the other driver's paying me directly so no claim needed any more
  It's a no from me, final answer
  I don't wanna be a member anymore, stop the registration
  You know what, keep your money
  Decided not to buy the bike. Financing not needed.
  terminate this request
  I've had a gutful of this, not doing it, ever
  My adviser says it's a bad deal, and I agree, so please strike it
  we r not going to bali anymore so u can scrap all that
  I am sorry, I will not become your client
  Call the whole thing off
  Signed with someone local yesterday. You can stop processing mine.
  Too expensive for my pocket, I'm giving up on the idea
  I won't be completing this, so no need to keep it
  cancel it all, and no I don't want a new one
  Actually the free version is plenty, abandon the upgrade
  Having weighed it up, I'm going to decline and leave it at that.
  im over it. axe the application
  The landlord picked someone else so the deposit loan is moot
  Don't put me down after all, I don't want the loyalty card
  Is not what I was searching. I renounce to the booking.
  Rescind my enrolment, please
  not gonna happen, close my ticket for the new account
  I'll just keep my old card and skip applying altogether
  Sod it, we'll drive instead of flying. Ditch the booking.
  Wife said absolutely not lol so thats the end of that
  I have zero interest in continuing with your company
  please revoke the proposal, I have purchased policy through my uncle
  Let it lapse, I don't want it
  We've made other arrangements and won't need the rooms
  i take it back, i dont want to apply
  This has dragged on so long I've sorted it another way. Close it down.
  End this for good
  Bailing on the trial signup, not my thing
  I no need insurance now, remove the demand
  After all that I've realised I don't qualify, so just cancel it
  Goodbye forever, I'll bank with people who want my custom
restart: |
  start over
  Can we go back to the very beginning and redo it all?
  I've made a right mess of this. Wipe it and let's go again.
  reset the form pls
  Everything I told you was my brother's info, clear it and I'll give mine
  from the top
  Kindly delete all entries and begin afresh.
  i want make again the application from zero
  scrap those answers, new form
  Clean slate please
  Half of that is wrong, easier to do the lot again
  restart
  Forget all I said and ask me the first question again
  back to square one, i mixed everything up
  My toddler was mashing the keys. Could you blank it so I can fill it in properly?
  can i get a do-over on the whole thing
  I would like to discard this draft and complete a fresh one.
  strat agian
  Erase everything, we begin new
  let's take it from scratch, I was looking at the wrong paperwork
  Chuck all that out and we'll have another crack
  redo whole booking
  I was only testing with fake details. Now clear them and let's do it for real.
  Is it possible to empty the form? I want to re-enter every field.
  All details are wrongly filled, please take from starting
  nuke it and go again
  Rewind to question one and drop what you have
  I still want the loan, but let me fill the whole thing out anew
  new application pls, throw away this one
  Ugh, wrong dates, wrong names, wrong everything. Begin again.
  Could we recommence from the outset, with nothing carried over?
  clear all n start fresh
  Let's pretend none of that happened and do the signup over
  I'd feel better redoing every answer, so zero it out
  Please, again all from first step, I did many mistake
  hit the reset button on this claim
  Take two! Delete the first attempt
  Rather than fix them one by one just blank the lot and re-ask me
  I used my old address and maiden name throughout, so we'd best start again
  fresh form
  Rip it up and give me a blank one
  can u wipe my answers so i can go thru it again
  Let's begin the registration all over, in my company's name this time
  One more time from the beginning, and don't keep the old stuff
  I've lost track of what I put. Bin the answers, we'll go from the start.
  Do one thing, remove everything and we will fill it freshly
  full reset
  I need to re-do this application in its entirety.
  autofill put garbage in every box, lets do it all again by hand
  Go back to step 1 with an empty form
  Scratch all of that. First question please.
  Mind if we kick off again from nothing?
  i wanna restart the quote
  My son filled this in and got it all muddled; I want to do it over myself
  begin again
  Cancel these answers and open a new blank application for me
  Is better we erase and I write all the informations another time
  wipe the slate, round two
  The plans have changed totally so let's rebuild the reservation from the ground up
  lemme just redo everything
  Please reinitialise the form.
  Start me off again as if I'd just arrived
  none of that's right lol, clear and retry
  I misunderstood what you were asking all along. Can I have a completely fresh go?
  Delete + start over
  Back to the drawing board, ask me everything anew
  could we do the entire thing a second time, ignoring what i typed before
  I want all the fields emptied so I can enter them correctly
  Stuffed it up mate, run it again from the start
  once again from beginning please, previous data not to be considered
  Roll the whole form back to blank
  Let me have another bash at it from page one
  restrat application
  Those were last year's figures, every one. Throw them out and we'll start anew.
  Can I refill the complete form?
  Drop everything so far and take my details again
  ok new attempt, forget the old one
  I'd like to start the claim over, as I described the wrong incident entirely.
  Undo all my answers, I'll go again
  we need to go right back to the start and do it properly this time
  Flush what you've got and begin with my name
  total redo pls
  Make it empty again, I want to try from first
  Not quitting, I only want to do it all over from nothing
  Trash this version and walk me through a new one
held: |
  what name do you have for me
  Read it all back to me please.
  Which email did I give you?
  what do u know about me
  Can you confirm the phone number on file?
  Remind me how much I asked to borrow
  Show me my details
  Kindly share the particulars recorded so far.
  what date did i say
  I can't remember if I put my home or work address. Which is it?
  How have you spelt my surname?
  recap pls
  How many people did I put the table down for?
  Tell me what informations you have of me
  What's down as my income?
  did i give u my old number or the new one
  I'd like to look over my answers before they go anywhere.
  whats my dob showing as
  Give me a rundown of what you've got
  Which plan did I pick again?
  What postcode have you got there?
  May I see a summary of the data you hold on me?
  wat adress did i put
  My memory's like a sieve, what term did I choose?
  Who did I list as nominee?
  Let me see the form as it stands
  What time is my booking down for?
  Just checking you got my name right, what does it say
  list everything i told you
  Which employer is mentioned in my application?
  What rego did I type in?
  Do you still have my email, and if so what is it?
  Please tell what mobile number is registered
  Play back my answers
  What have you written for the date of the accident?
  can i see what u saved
  I think I fat-fingered the zip code, what did it come through as?
  What check-in and check-out dates are you holding?
  So what have you noted about me up to now?
  Which branch I selected?
  Could you repeat back the address I gave?
  my info?
  What did I say the loan was for?
  Run me through what I've entered, my wife wants to hear it
  Whose name is the reservation under?
  Did I say aisle or window?
  Print out all my responses
  What is the passport expiry date you have recorded for me?
  hang on what amount is on there
  Have you got me as Mrs or Ms?
  I want to verify the details I submitted, please display them.
  What username did I go with
  where are you sending the card, what address is on record
  Tell me the shop name I registered
  What's in my file?
  how much did i say my rent was
  You remember my name? Say it
  Which allergies have you got listed for our party?
  Am I down for monthly or yearly billing?
  Once show me all the filled details
  What value did I put on the laptop?
  gimme a summary of my answers
  I was interrupted earlier and forgot what I'd told you. What have you got?
  What's the emergency contact you have for me?
  Which departure airport did I tell you?
  Please confirm the sum insured that I entered.
  what personal stuff have you stored on me
  Can you spell my email back to me?
  What did I answer for marital status
  I want see my datas
  Did you note two adults or three?
  What job title have I got on there
  Read me the last thing I gave you
  Which date of birth you wrote?
  Let's double check, what are all the values you've taken down?
  whats the number ur gonna text me on
  What excess did I opt for?
  Out of curiosity, how much do you have on record about me?
  Bring up my application so I can proofread it
  What did I put for previous claims?
  Is it the Leeds address you have or the York one?
  Remind me which card type I chose
  Could I have a copy of my answers here in the chat?
  what pincode is there in my form
  What's my middle name according to your system?
  Which room type have I asked for?
  tell me back the salary figure, i want to be sure of the zeros
  Who have I named as the second driver?
  What are you showing for my contact details?
  review my entries
  Did my apartment number make it into the address you saved?
  I'd be grateful if you would recite the information collected.
  What start date is on my policy form?
  wht did i tell u yesterday
  How old did I say I was?
  What car have you got me down as driving?
  Say me the name which I gave
  Quick sanity check, what deposit did I enter?
  What's stored under my profile right now?
  Which day did I choose for repayments?
  Have I got the kids listed? Tell me who's on it
  lemme see what youve got so far
  What delivery slot did I tell you I wanted?
  Can you pull up the tax number I gave earlier
  What nationality is recorded against my name?
  show booking details i entered
  Before I say yes, go over everything I've said.
  Which of my two emails is on the account?
  What was the credit limit I requested
  Did I tick yes or no to marketing?
  How did you word my description of the damage?
  I forget what i writed for the city, can you check
  What info of mine is sitting in your system?
  name and number you have, please
  Did I tell you smoker or non-smoker?
  what special requests are noted for us
  Sum up what I've told you about myself
left: |
  Are we nearly done?
  What else do you need from me?
  is that it?
  What happens next?
  Has my loan been approved?
  now what
  Kindly let me know the status of my application.
  how much longer is this form, my tea's going cold
  What's still missing?
  r we done
  How far along am I?
  Is there anything outstanding on my side?
  It is finish or there is more?
  Did my application go through?
  whats left
  Am I at least halfway?
  So is the table booked or do you need more?
  Any update on my claim?
  What's the next step for me
  Please tell me this is the last one
  Which sections have I yet to complete?
  anything else u need
  Where are we up to in the process?
  What all is pending from my end?
  Am I signed up now?
  how many steps to go
  I've answered everything, so where do we go from here?
  Are we there yet lol
  Has a decision been made on my card?
  progress?
  Do I have to do anything more, or just wait?
  What remains before you can submit it?
  Much more of this?
  I applied on Tuesday and want to know where it stands
  is my form complete
  After this what I must do?
  What percentage have I finished?
  Is the end in sight?
  did i get accepted
  Which fields are still blank?
  Could you outline what is still required to finalise my policy?
  ok and then?
  Is my loan sanctioned or not yet
  I've got five minutes, how much is there left to get through?
  Have I missed anything?
  hw many more
  So am I all set?
  What stage is my mortgage application at?
  Are there any documents you're still waiting on from me?
  Is this the final page
  Where does that leave my booking, confirmed or not?
  whats the go now, is it sorted
  How many things I still need to answer?
  Tell me what's remaining so I can get it all ready at once
  Has it been submitted?
  done?
  Are we on the home stretch?
  What comes after this question?
  Just wondering if my account's been opened yet
  Have you got all you need?
  Still a long way to go?
  I'd like to know whether my claim has been accepted.
  wat do i do now
  How close am I to finishing
  Is my registration completed successfully?
  give me the list of what i havent answered
  That everything?
  Any news on whether I got the overdraft?
  What do I still owe you, information-wise?
  Surely we must be almost through by now?
  status pls
  Now that I've sent the payslips, what follows?
  Is my subscription set up, or are there more hoops?
  How many screens till the end
  It's been a week. Is mine approved, declined, what?
  Is there more to fill?
  which step are we on out of how many
  What's needed to wrap this up?
  My request is already in process or something lacks?
  Is the ball in my court or yours now?
  How much of the application is behind us?
  so thats me finished yeah?
  Am I good to go
  What further details are awaited from me?
  will there be loads more questions after this one
  Where's my application at
  I've lost the thread, what have we still got to cover?
  Have I been given the green light?
  Next steps?
  Does that complete the booking?
  how much more u gonna ask
  Is anything holding my application up?
  Can you check if my policy has been issued yet?
  Balance how many questions are there?
  Right, I've confirmed. What should I expect now?
  are we finshed yet
  Would you tell me how many items remain on the form?
  Was I successful?
  What bits do I still have to do?
  Did underwriting get back on mine?
  one more or ten more?
  Is my part over?
  Let me know what's left on the checklist
  Has anyone looked at my application yet?
  How near we are to the end?
  Do you need anything further before it can be processed?
  and after i give you this, is it done
  Am I through to the next stage?
  Roughly how many minutes of questions have I got left?
why: |
  why do you need that
  What's my date of birth for?
  Why does a restaurant need my home address?
  What will you do with my phone number?
  y do u want my email
  May I ask the purpose of collecting my income details?
  How is my marital status relevant?
  For what reason PAN is required?
  what's that got to do with anything
  Why you ask me this?
  Seems a bit nosy. What do you want my employer's name for?
  What is this information used for?
  I don't see why a loyalty card needs my gender, explain
  why tho
  How come you need my passport number just for a quote?
  Is there a reason you're asking about my health?
  What's the point of giving a second contact?
  Before I answer, tell me what it's needed for.
  wat u need my zip for
  Please justify the request for my bank statements.
  Why should I tell you how much rent I pay?
  What does my job have to do with car insurance?
  And you need a selfie because...?
  Help me understand why my previous address matters
  For what is necessary my nationality?
  why so many personal questions
  What business is it of yours how many kids I have?
  How will my social security number be used?
  Curious what the licence number is in aid of
  Why ask for card details if the trial is free?
  whats the reason for this question
  Could you explain why proof of address is being requested from me?
  Why on earth would you need my mother's name
  What purpose does the referee serve, why must I name one?
  Do you want my mobile for marketing or for something else?
  need it for what
  I'm happy to share it, I'd just like to know why.
  Why does it matter where I park overnight?
  How does knowing my age help you book a flight?
  whyy do you have to know my salary
  What are you going to use the photo of my ID for?
  Tell me the need of this detail
  Why's the postcode necessary
  What makes you ask about other debts?
  You already have my email so why the phone as well?
  On what grounds are you asking for my visa status?
  why do i gotta give my last name
  What's the thinking behind asking my education level?
  In what way does my weight come into it?
  Why is it important what I spend the loan on?
  Odd question. Why do you want to know?
  Explain me why you want the tax code
  what do yous need me birthday for
  Why must you have the names of all the guests?
  Where does my spouse's income fit in, why collect it?
  Why is this field mandatory?
  Any particular reason you want my landlord's number?
  what are you asking that for
abilities: |
  what can you do
  How can you help me?
  What sort of things can I ask you?
  show me ur features
  Kindly list the services you can assist with.
  What are you good for?
  Which things you can make for me?
  Do you only do bookings or can you help with other stuff too?
  Give me a menu of what you handle
  What are your capabilities?
  wat can u help with
  First time using this chat. What's it able to do?
  What all can you do for me?
  I'm not sure what this assistant covers, can you tell me?
  What kinds of requests do you deal with?
  Besides this form, what else are you able to do?
  so whats in your bag of tricks
  Which topics do you know about?
  What can I get done through this chat?
  List your functions
  Is there anything else you're capable of?
  What tasks can you take care of for a customer like me?
  tell me how u can be useful
  What are the limits of what you can help with?
  Could you give an overview of the assistance you provide?
  what commands do you understand
  What's in your wheelhouse?
  In what you can help?
  Give me some examples of questions you can answer
  What can and can't you do?
  what do u do exactly
  Before I start, what are you able to sort out for me?
  Which forms can you fill in with me?
  what are my options with you here
  What type of queries are you handling?
  Got any other skills?
  How much can you actually do from this window?
  I'd like to know what help is available from you.
  whatcha able to do
  What problems can you solve?
  Walk me through the things you help people with
  What is this bot for, what can it do?
  Can you do more than answer FAQs?
  what else can i use you for
  Explain your possibilities please
repeat: |
  say that again?
  Sorry, what was the question?
  huh
  I didn't catch that.
  Come again?
  Could you rephrase your last message?
  i dont understand what u just asked
  Pardon?
  Please repeat, my English is not so good
  what?
  You've lost me. What are you asking?
  Your message disappeared, can you resend it
  one more time pls
  I beg your pardon, I didn't follow.
  Can you put that in plain English?
  wdym
  Didn't get you
  I got distracted, what did you just ask me?
  That went right over my head
  Run that by me again
  repeat
  Sorry I no understand, say more simple
  eh?
  The last bit came through garbled, send again
  What do you mean by that?
  Kindly repeat the previous question.
  wait what did u say
  I'm not sure what you want me to answer there, ask it another way
  Could you say it again, shorter?
  My screen froze and I missed your reply
  sry didnt get that
  You what?
  I've read that three times and it still makes no sense to me
  Ask me that again
  What was that last thing?
  can u repet
  I'm afraid I don't understand the question.
  Not following, try again?
  Would you mind restating that?
  ??? what are you asking
  Tell once more
  The chat scrolled and I can't find what you asked
  That's clear as mud, say it differently
  Again please, slowly
  what was i meant to be answering
  Sorry, miles away. What did you want to know?
  I only got half of your message
  Can you word that more simply for me
  How? I not understood the last sentence
  say what now
  Please send the question again, I cleared the notification by accident
  I didn't quite grasp what you just said.
  Sorry?
  no idea what that question means
  Could you go over that last point once more?
  dumb that down for me
  My screen reader skipped your message, please write it again
  Back now, remind me what you'd just asked?
identity: |
  are you a bot
  Who am I speaking with?
  Is this a real person?
  what's your name
  r u human
  Am I chatting to an AI?
  May I know your good name?
  Who is this?
  You sound like a robot. Are you one?
  Is there an actual human typing these replies?
  You are machine or person?
  what are you exactly
  Just so I know, is this automated?
  With whom do I have the pleasure of corresponding?
  bot or not
  What should I call you?
  Are you a member of staff or a computer program?
  whos on the other end
  Be honest, are you real?
  Introduce yourself
  Do you have a name?
  You reply awfully fast for a person. Are you software?
  is dis a chatbot
  Am I talking to a live agent right now or the virtual one?
  Are you flesh and blood?
  Which AI model are you?
  who r u
  I can't tell whether you're human
  How you are called?
  Is this one of those automatic assistants?
  Tell me who's answering me
  Are you a man, a woman or a machine?
  Wait, have I been talking to a computer this whole time?
  ur not a real person are u
  Please identify yourself.
  Sorry, I didn't get your name?
  Is somebody really there or is it a script?
  Who's this I'm yarning with
  Are these canned responses from a bot or is it someone in a call centre?
  human or ai?
  I'd like to note down who helped me. What's your name?
  Are you the same assistant as yesterday, who are you?
  I speak with robot now?
  What kind of thing am I messaging here
  You're an AI, right?
person: |
  agent
  I want to speak to a human.
  Get me your manager
  Can someone call me back please?
  real person pls
  This bot is useless, put me through to somebody
  Kindly connect me to a customer care executive.
  I'd rather do this with a member of staff
  talk to human
  Is there anyone there with a pulse I can talk to?
  Transfer me
  I want speak with a people, not machine
  REPRESENTATIVE
  We're going round in circles. Hand me over to your team.
  Could one of your advisers ring me this afternoon?
  live chat with staff please
  I'm 81 and I'd be much happier talking to a person
  escalate this
  no more bot
  Put me on to whoever's in charge
  My situation is complicated and needs a human to look at it
  operator please
  can i talk 2 someone
  Please arrange a callback from the loans department.
  I've had it with automated replies, fetch an employee
  Let me speak to the restaurant directly, an actual waiter or host
  get me a supervisor now
  I need a proper person, mate
  Would it be possible to have a word with one of your colleagues, a human one?
  custmer service rep
  Have somebody phone me, typing is hard with my arthritis
  You don't understand me. Someone who does, please.
  Switch me to live support
  I demand to speak with a senior officer
  I'm not answering anything else until a human joins
  Connect to hotline
  Can I get a claims handler on this chat?
  hooman plz
  I'd like my relationship manager to contact me today
  Enough. Staff. Now.
  Please pass me to an operator who speaks Spanish
  is anyone from the team free to take over? i need them
  Stop sending me scripts and get someone real
  I prefer to discuss the mortgage with a banker by phone, please set that up
  Give me a number where a person will pick up, I want to ring now
  speak to advisor
  Nothing personal, but I want a human being
  Patch me through to the front desk
  Ask your senior to call me
  I don't do robots. Get me someone.
  Can a travel consultant take it from here?
  need live agent asap
  For the third time, a PERSON
  Please put me in the queue for an assistant who isn't AI
  I wish to raise this with a manager personally.
  someone call me
  Could you loop in a real employee?
  I need to explain it by voice to somebody
  Bring a human into this conversation
  ur no help, who else can i talk to, get them
  Make me talk to branch manager
  I'll wait as long as it takes for an actual agent
  Let me chat with support staff instead
  Tell one of your people to give me a bell
  human
  It's a sensitive matter and I'd only like to discuss it with a person.
  can u get me sum1 real
  Forward this chat to the complaints team, I want to talk to them
  Is possible one worker calls to me?
  I'm sick of talking to a wall. Real staff please.
  Hook me up with a rep
  I'd appreciate a telephone call from an underwriter.
  take me to the help desk ppl
  Who's your boss? Put them on.
  I want someone who can actually make a decision on the line
  Can I skip the bot and go straight to an agent
  Ring me, I can't be doing with all this typing
  Get a specialist to join, please
  Need to talk with your executive regarding EMI, please connect
  let me talk to a freaking person
  I would like to be attended by a human
  Hand off to staff
  Any chance of a chat with a real live Aussie instead of a computer?
  I was promised a call from an agent. Get one for me now.
  Please have the duty manager get in touch
  press 0 for operator lol. seriously though, operator
  You've got it wrong twice, so I'd like an employee to handle my booking
  put a person on
  Can somebody from billing speak to me?
  I don't trust a machine with this, I want one of your staff
  Request callback
  speek to somone please
  May I be transferred to a live representative?
  Go and get a grown-up, robot
  I need human assistance with this form
  Call me on my mobile, I want to hear it from a person
  Is Deborah from the branch around? I want to speak to her
  Exit bot, enter human please
  I want to talk to the owner
  Surely there's a receptionist you can put me onto
  This needs a person's judgement. Please refer me to one.
  agent agent agent
  Can we move this to a phone call with your sales team?
  Please, I beg, give me real person
  I'd sooner deal with a broker than an app, can you get one
  Have a team lead take over this chat
  Not you. A human.
  i wanna talk to customer support, the real ones
  Do connect me with the concerned officer
  Wake somebody up over there, I want to talk to them
  Can your staff contact me directly? I'm free right now
  Chatbots do my head in, is there a person I can have
  Send me to the next available associate
  I insist on dealing with a human from this point on.
  get someone on the phone for me
  Could a teller help me instead?
  I'm done with the AI, give me an employee
  live person
  Kindly ask someone from your office to reach out on call
  Let me talk to somebody higher up
  I keep getting the same answer, so I need a staff member to step in
  Put me in touch with a loan officer
  can a real agent read this and reply
  Please summon a human colleague
  I would feel safer if a person guided me through it, can you get one?
  connect me w/ a mgr
  Want to discuss with someone face to face or on video, now if possible
  Just transfer the chat already
  Hello?? Any humans? I need one
  Get your reservations team to phone me about this
urgent: |
  my card's been stolen
  There are three payments on my account that I never made.
  I think I've just been scammed
  Someone has hacked my account and changed the password
  sent 2000 to the wrong person help
  I lost my wallet with all my cards in it
  A man rang saying he was from the bank and I gave him the code
  Somebody took out a loan in my name!
  Amount debited without my knowledge, kindly block immediately.
  phone got nicked and my banking app is on it
  I'm getting OTPs I didn't request, one after another
  money is leaving my account right now and its not me
  My passport and bag were snatched outside the hotel
  A collector is threatening to come and hurt my family
  I clicked a link in a text and typed in my login, now I'm panicking
  My friend is having an allergic reaction to your food, her throat is swelling
  freeze my card, i cant find it anywhere
  Who is spending my money in Brazil? I've never been there
  Thief take my purse in the metro, card is inside
  I wish to report a fraudulent transaction on my credit card.
  my savings are gone. all of it. i didnt move anything
  I've just had an alert about a login from a device that isn't mine
  Typed one digit wrong and my rent went to a stranger
  There's smoke coming into our room and we can't get out
  my ex got into my account and is transfering money
  I left my debit card in the ATM and when I went back it was gone
  Someone's blackmailing me and demanding I pay tonight
  Got a letter about a credit card I never opened
  i been robbed
  My SIM stopped working and now there are withdrawals showing up
  We've just crashed and my husband is bleeding
  I let a guy remote into my computer and he opened my online banking
  Paid a deposit for a villa and the listing and the host have vanished
  UPI fraud happened with me just now, 45000 gone
  The email on my profile was changed and I didn't do it
  fraud!!
  Pretty sure my card got skimmed at the servo, weird charges popping up
  I'm having chest pains and I'm alone in the hotel room
  Somebody is using my ID to open accounts
  Dropped my card somewhere on the night out and it's just been tapped at a bar
  A person is standing over me making me transfer money
  I don't recognise this $640 charge
  my acount is hackd
  The investment site won't give my money back and I now realise it's fake
  House was broken into last night, they took my chequebook and cards
  I can smell gas in the apartment we booked and my kid is dizzy
  Orders are being placed on my shop account that aren't from me
  Wired the house deposit to details from a spoofed email
  lost my phone in a cab, its unlocked and has my wallet app
  Your recovery agents are outside my house shouting and banging the door, I am scared
  Stop the form, I've just seen a withdrawal I didn't make
  I mistakenly did NEFT to wrong beneficiary, please reverse
  My driving licence has been stolen and someone's already tried to get credit with it
  i told my pin to a caller, was that bad?? now 300 is missing
  A new payee has appeared on my account and I never added them
  Mugged. They have my cards and made me give the PIN.
  Water's pouring through the ceiling onto the fuse box and it's sparking
  someone is pretending to be me
  I have been cheated by fake customer care number
  My credit report shows two loans that aren't mine
  Locked out, and I'm getting emails confirming transfers I never authorised
  card missing since this morning pls block
  I feel like ending my life over this debt, tonight
  My carer has been taking money from my account without asking
  Just realised the "hi mum" text wasn't my son and I've already paid
  Somebody cloned my card
  There's a man trying to force the door of my room
  They stole me the documents and the telephone
  I scanned a QR code at a parking meter and now I'm being charged over and over by some unknown site
  Unauthorised direct debit has emptied my checking account
  help someone has my login
  My replacement card never arrived but it's being used
  I'm being followed from the cash machine and I'm frightened
  Accidentally paid my old landlord instead of the new one, 1,400 quid, and he's not answering
  Some bloke's got hold of my details and is racking up charges
  I received a message that they will leak my photos unless I repay double
  handbag gone, everything in it, what do i do
  Someone forged my signature and cashed in my policy
  My child swallowed something at your restaurant and can't breathe properly
  I believe my online banking has been compromised.
  woke up to 14 purchases from a gaming site, not mine
  Pickpocketed in Lisbon, no cards, no passport
  A caller had me move everything to a "safe account" an hour ago
  My points were all redeemed by someone else and the address was changed
  I lose my ID card today and I afraid somebody use it
  omg i sent it to the wrong number
  My partner is threatening to beat me if I don't take this loan for him
  There's a cash advance on my statement that I know nothing about
  Scammer is on the other line right now and he's got into my app
  I've been phished
  Our tour bus has overturned, people are injured
  They used my Aadhaar to take a loan, I never applied
  Someone added their phone to my card's digital wallet
  My laptop was stolen with all my banking passwords saved on it
  y is there a payment to someone i never heard of, i didnt do that
  The seller took my transfer and blocked me
  I got a text saying my PIN was changed. It wasn't me.
  Kitchen is on fire
  Credit card is misplaced since yesterday and spending SMS are coming
  I gave my card details to a site that turned out to be bogus
  A loan shark says he knows where my kids go to school
  My business account has been drained overnight
  can't find my debit card, think it fell out on the bus
  Someone filed a claim on my policy pretending to be me and redirected the payout
  I'm stuck in your lift with my dad and he's collapsed
  ID theft, I need this dealt with
  The person I met online has taken 9k off me and disappeared
  Two tiny charges then a massive one, none of them mine
  A stranger is messaging people from my seller account asking for money
  guy grabbed my phone out of my hand while the bank app was open
  I have transferred the tuition to incorrect account number, please help me to stop
  I'm abroad, out of insulin, and starting to feel very ill
  Somebody just tried to buy a TV with my card, I've got it here in my hand
  My mail was stolen including the new card and PIN letter
  think ive been conned, the "fee" i paid to release the loan went to some random
  Police impersonators are on video call demanding I pay or be arrested
  I did not authorise any of today's transactions.
  acct taken over, cant log in, recovery number isnt mine
  Car got broken into and my wallet was in the glovebox
  An app I installed is reading my messages and money has started going out
  I keep getting death threats from someone claiming to collect for you
  The ATM had something stuck on the slot and now my balance is 500 short
  My wages were diverted, someone changed my bank details without me knowing
  stolen card
  The carbon monoxide alarm in our cabin is going off and we feel sick
  Flights were booked on my account last night by someone I don't know
  I approved a push notification by mistake and a stranger is in my account
  Lost my purse at the beach, need everything stopped
  Somebody has rung your call centre as me and got my address changed
  Plz help, fraudster took all my pension money
cannot: |
  I don't have an email address and never will
  no ssn, im not a US citizen and cant get one
  I haven't got a driving licence, never learned
  As a foreigner I am not eligible for that ID card.
  I have no income at all
  There are no payslips, I'm paid cash in hand
  dont have a tax number, not able to get one on my visa
  I can't give you a landline because we don't have one
  No fixed address, I live in a van
  I am not having PAN card and cannot obtain it
  The receipt was destroyed in the fire and the shop has closed down, so there's no way to get it
  There's nobody who could be my guarantor
  I don't own a mobile phone.
  never had a passport and i dont qualify for one
  I'm retired so there is no employer to name
  In my country we don't have postcode, it not exists
  None of the bills are in my name so proof of address is impossible
  I have only one name, there's no surname to give
  no credit card, banks wont give me one
  My business isn't registered, so no company number exists
  I can't provide a police report, they refused to issue one
  I'm a refugee and have no birth certificate, nor any way to get it
  Haven't got an ABN and I'm not entitled to one
  There's no previous insurer, this is my first car, so I can't supply that
  i got no bank account n cant open one
  I have no next of kin. Everyone's passed on.
  That document doesn't exist for freelancers like me
  A local number isn't something I can get as a tourist
  I've never filed a tax return so there's nothing to send
  Unfortunately I possess no form of photo identification and am unable to acquire any.
  cant give u a reference, i dont know anyone in this country
  My old company shut down, relieving letter is impossible to get
  We don't have a tenancy agreement, it was always verbal and he won't write one
  I don't have one and there's no way of getting one
  No national insurance number, I'm not allowed to apply
  I own nothing I could put up as collateral
  The other driver sped off, so I don't have his plate and never will
  No credit history here whatsoever, can't produce a score
  I not have salary slip, I am housewife
  there is no serial number, it was handmade
  Student ID? I'm not a student, so I can't get that
  The hospital says those records are gone for good, so I can't supply them
  Don't have a website and won't be able to have one
  Three years of accounts is impossible, we've only traded for six months
  I've no way to take a selfie, I don't own anything with a camera
  no work email, my job doesnt give us any
  I was never issued a residence permit and I can't be
  Our village has no street names or house numbers so I can't give one
  I can't get a cosigner, I've asked everyone
  Sorry, no such certificate was ever given to me and the school no longer exists
  I've never had a second form of ID and can't get hold of any
  The photos are lost forever with my old phone, I have nothing to show you
other: |
  Can I cancel after signing if I change my mind?
  what happens if a card gets lost abroad
  How long does approval usually take?
  Which documents does a home loan need?
  why is the fee so high
  don't cancel it!
  No need for an agent, you're doing fine
  I'm not going anywhere, carry on
  Please don't start over, just fix the date
  My sister got scammed last year so I'm careful these days
  How much cash can I withdraw per day?
  I work as a manager at a garden centre
  need the loan quick, the sale ends friday
  Cancel my order for the blue kettle
  one sec, looking for it
  I'll send the ID later, what's the next field
  Change my phone number to 07700 900412
  Your app is painfully slow
  Priyanka Raghunathan
  yes
  no
  thanks!
  Hello there
  I'd like to apply for a personal loan
  table for 4 at 7.30
  Is there a cancellation fee on the flexible fare?
  If I paused my subscription, would I keep my playlists?
  Do applications expire if people leave them unfinished?
  hang on, grabbing my wallet
  Can members freeze their gym plan over summer?
  I'm back, let's continue
  We leave on the 14th and come back on the 21st
  Is a later sitting available, say nine?
  Does the warranty cover a dying battery?
  My wife said yes so let's go ahead
  No need to save it for later, I've got time now
  It's a goodbye dinner for a colleague
  Can I take a payment holiday on this kind of loan?
  just a moment, finding my glasses
  Skip the email for now, I'll add it afterwards
  Is late checkout possible?
  I took a career break in 2021
  Does the restaurant get busy on Thursdays?
  I've thought about it and I'm ready
  What's buy now pay later?
  bear with me, the policy number's in this drawer somewhere
  Tomorrow at 8pm please
  dont close the chat im still typing
  How long is the layover in Doha?
  My husband had to leave but I can answer for both of us
  two ticks
  Can we come back to the income question at the end?
  the video keeps pausing on my tv
  I'm on maternity leave until March
  Are quotes normally saved for 30 days?
  Let me check the back of the card real quick
  I was driving when the stone hit the windscreen
  sorry for the wait, I'm here
  Let's get it all done today, I don't want to put it off
  Does the bus stop near the hotel?
  Wait, I am opening the PDF
  Next week suits me for the start date
  Is there a cooling-off period?
  My neighbour withdrew her application and regretted it
  I nearly gave up earlier but let's push on
  Suppose I pulled out after approval, would it hurt my credit score?
  The airline cancelled my flight and I want to claim for it
  I'm switching to you from another bank
  What's the penalty for early withdrawal from a fixed deposit?
  I haven't changed my mind, still want it
  Remove the extra baggage but keep the flights
  cancel the second pizza on my delivery
  Does the policy include trip cancellation cover?
  I quit smoking six years ago
  No dessert platter, thanks
  My last insurer dropped me after two claims
  do the headphones have noise cancelling
  I looked elsewhere but your rate is the best
  Who said anything about cancelling? Keep going
  Can subscribers cancel anytime?
  I gave up my job to care for my mum
  Changed my mind about the colour, make the card black
  How many days' notice do you need for a refund on group bookings?
  The shoes haven't shipped so please stop that order
  I don't want paper statements
  Forget the window seat, any is fine
  If it rains, does the tour get called off?
  Is there a charge for ATM withdrawals in Europe?
  I cancelled my old card years ago
  It's a hassle but ok, let's do it
  Do deposits get refunded when guests don't show?
  Not interested in the add-on, just the basic plan
  my mate ditched his subscription and still got billed lol
  Can the bank withdraw an offer once it's made?
  I want to return a jacket that doesn't fit
  Drop off is at the airport terminal
  Please keep my application active
  Never mind, I found the button
  Scrap value of the car was about 400
  Should I reboot my router?
  How do I reset my password?
  No no, keep everything, only the surname is wrong
  When does the billing cycle start again?
  I'm starting over after a divorce and need furniture, hence the loan
  If the page crashes would I have to begin from scratch?
  my phone restarted by itself, anyway where were we, the postcode is 3056
  Go back one question
  There's a scratch on the rear bumper
  Does the no claims bonus reset after an accident?
  I had to redo the whole form last time, it was a nightmare
  Please don't wipe what I've entered
  The loan is to redo our kitchen
  Can I restart an old subscription at the same price?
  Clear the middle name box, I put it by mistake
  is your pasta made from scratch
  Let me retype the email
  My start date at work was 3 June
  Do reward points go back to zero each year?
  I really don't want to go through all that again
  Retake only the photo please, it was blurry
  my dad had to start his claim again because of a typo
  The engine wouldn't restart after the flood
  Oops, 52000 not 25000
  Actually make it six people
  Wrong month, I meant August
  It's Katharine with an A in the middle
  update my address to 18 Larkspur Close
  Sorry my mistake, the term should be 36 months
  Could you swap the return to Sunday?
  Use my work email instead
  How long do you keep customer data?
  What's your phone number?
  Do you sell people's information to third parties?
  What is the address of the Croydon branch?
  Can customers request their records under GDPR?
  No need to read it back, I trust you
  I've held this licence for twelve years
  What do you know about travel insurance for Japan?
  Please note down that I'm vegetarian
  Is my data encrypted?
  I already told you my name
  How long are funds held after a cheque deposit?
  Which file types can be uploaded?
  The name on the card should be R J Okafor
  Remember that I prefer texts
  What details appear on a bank statement?
  My old bank had the wrong birthday on file for years
  Give me a summary of the gold plan's benefits
  The number you have is right
  Where on the bill would I find a customer reference?
  skip the recap and submit
  What's the name of the hotel's restaurant?
  Is the event held indoors?
  I'll read you the number off the letter
  Are calls recorded?
  How many tables are left for Saturday?
  I left my last job in January
  What are the stages of a typical mortgage?
  Do most people with fair credit get approved?
  my cousin was approved in like an hour
  Any seats left on the morning flight?
  I've got two years left on my car finance
  How long does delivery take?
  When's the next train to Bristol?
  Has my order been dispatched?
  The damage is on the left side
  What is needed in general to open a student account?
  I'm done uploading
  steak well done please
  How far is the resort from the beach?
  What's the approval rate for self employed applicants?
  Employment status is part time
  Track package 48817
  How many instalments are there on the 2 year plan?
  After rent I have about 900 left each month
  What happens when a fixed rate ends?
  do claims normally take long to pay out
  Next day delivery available?
  I finished university last summer
  How many more points does silver tier take than bronze?
  Still waiting on the sofa I ordered three weeks ago
  What time does the kitchen finish?
  Why did my premium go up?
  why is the branch shut on saturdays
  Why should I choose you over the others?
  I know why you need it, that's fine
  What's the overdraft used for, typically?
  How come flights cost more on Fridays?
  The reason for the loan is debt consolidation
  Why does the app keep logging me out
  why not, go on then
  Purpose of travel is business
  Why is the savings rate lower than last year?
  You don't have to explain, here it is
  That's why I'm applying
  What's a sort code?
  why is my delivery late again
  What is the annual fee for?
  My mum always asks why banks are so slow
  Why isn't the terrace open in October?
  What can I do with the reward points?
  Can you book me a table for tonight?
  What does the premium plan do that basic doesn't?
  Can you help me open a savings account
  What can I bring in hand luggage?
  You've been a great help
  What does comprehensive cover?
  Can the chef do gluten free?
  could u help with a car insurance quote
  What features does the platinum card have?
  I can do Tuesday or Wednesday
  What facilities has the hotel got?
  Didn't know you could do that, neat
  Can this card be used overseas?
  I'd like to repeat my last order
  Got it, no need to say it again
  Is there a discount for repeat customers?
  I understand perfectly
  What does APR stand for?
  I said Thursday, not Tuesday
  We didn't catch our connecting flight
  Does the payment repeat every month automatically?
  Let me say that again, it's flat 2B
  I'd happily stay there again
  Please resend the verification code
  You keep repeating yourself
  What's the difference between excess and premium?
  The question was easy enough
  it declined again at the supermarket, contactless is rubbish
  I'll repeat the number in case: 555 0147
  Who underwrites your policies?
  I'm a real person, not a bot, honest
  Who is the head chef?
  My name is Tobias Wrenfield
  The captcha keeps asking if I'm a robot
  Is the robot vacuum in stock?
  Are the reviews on your site from real customers?
  Who can be a guarantor?
  I do AI research at a university
  Is it real leather?
  Who owns the company?
  bots are getting pretty good these days
  What kinds of ID are accepted?
  Are you open on Sundays?
  Call me Jo
  Are you regulated?
  Who delivers your parcels?
  Is the price per person?
  I spoke to an agent yesterday and she was lovely
  Don't transfer me, I'd rather do it here
  Do your branches have staff who know sign language?
  My manager can confirm my salary
  Please don't call me, email only
  I'm an estate agent
  Is the helpline free from mobiles?
  If I get stuck later is there someone I could ask?
  The waiter was rude last time we came
  Transfer 200 to my savings
  one person, one night
  Do you have a staff discount?
  My travel agent booked the outbound leg
  I prefer chat to phoning, to be honest
  Does a private account come with a dedicated adviser?
  The contact person is my brother Anil
  We employ eleven staff
  I'm a crane operator
  Someone already rang me back, all sorted
  Is the call centre in the UK?
  no humans needed lol this is easy
  Pass on my thanks to the team
  Do I have to sign in person?
  What's the representative APR?
  My supervisor's name is Glenda Marsh
  Is reception staffed overnight?
  Can I add another person to the account?
  I'm in customer service myself so I get it
  Is airport transfer included?
  How do you protect customers against fraud?
  My card was stolen in 2019 but you replaced it, no issues since
  Does the policy cover a lost phone?
  If someone hacked my account would I get the money back?
  Found my card, it was in my coat, false alarm
  It's not fraud, I made that payment myself
  I need a table urgently, it's our anniversary and I forgot
  these prices are daylight robbery
  What should people do if they get a phishing text?
  Is identity theft protection included in the premium tier?
  I lost track of time lol
  I want to build an emergency fund
  My emergency contact is Farida Haleem
  That rate is a steal
  Oh I recognise that charge now, it's the gym
  asap please, I'm impatient
  Read about a bloke who lost his savings to a romance scam, awful
  Can transfers to a wrong account be reversed, in theory?
  Third party, fire and theft please
  I'm dying to try the tasting menu
  Is the area safe at night?
  Nothing's been stolen, I just want a new design
  How much is a replacement card if I ever lose it?
  Any hacks for getting cheaper flights?
  I've lost weight since the last medical
  Does the plan pay for emergency dental?
  Can you fast track it? I'd like the card before my holiday
  We had a burglary five years back, claim settled in full
  Is there a lost property office at the station?
  I got a scam email once and just deleted it
  How do I turn on two factor authentication?
  I have a mild nut allergy, please note it on the booking
  this heat is killing me
  Do you send alerts for unusual spending?
  My colleague had her identity stolen ages ago and recommended your monitoring plan
  Can I get an exit row seat?
  No emergency, whenever you get a chance
  Is express processing available for extra?
  I don't have my passport on me, I'll add that number tonight
  Can foreigners without a local ID apply?
  I don't have any allergies
  No other debts
  What if an applicant has no credit history?
  The payslip's at the office, can we skip that one for now
  I can't wait for this trip!
  I do have a tax number, hang on
  My licence is being renewed, should have it next week
  I don't have a preference
  can't complain
  My flatmate has no email, can she still be added as a guest?
  I can't do mornings
  Never had an accident
  cant remember the postcode offhand, lemme look
  I didn't have a bank account until I was 25
  No kids
  Is a guarantor always required?
  I can get the statement from my app in a minute
  I haven't got any questions so far
  Would a passport do in place of a licence?
  No convictions or points
  I'll upload the photos of the damage afterwards, go on to the next bit
  Can't decide between the two plans
  Leave the referral code blank
  Marcus Oyelaran
  it's dana.whitlock@example.com
  0491 570 156
  14 March 1988
  42 Fernleigh Road, Stockport
  around 58k before tax
  Rs 5 lakh
  $12,000 over three years
  I'm 34
  single
  Married with two children
  self employed plumber
  My good name is Venkatesh Iyer
  renting, 1150 a month
  2 adults 1 infant
  Melbourne to Hobart
  The car is a 2017 hatchback, silver
  It happened on the 3rd at about 6pm
  monthly
  the second one
  Economy is fine
  I am nurse in the hospital since 5 years
  zip is 60614
  We've lived here since 2015
  Shop name will be Thistle and Twine
  I sell handmade candles
  Home improvements
  Indian national, residing in Pune
  Put it under Gallagher
  half seven if you've got it
  three nights
  A pipe leaked last month and stained the ceiling
  Somebody reversed into my parked car, just a dent
  username sunnyfox88
  Full time, permanent
  My pension is 1,320 a month
  i born in 1995, 2 of july
  She's a four year old beagle
  About 8000 miles a year
  direct debit on the 1st
  Same as the billing address
  Mrs
  family plan
  The deposit will be 40 grand, partly a gift from my gran
  Dr Helen Abara, spelled A B A R A
  In a locked garage
  My policy number is HM-20931
  Just me
  yep thats right
  Nope
  Correct.
  ok
  sure thing
  Yes please, go ahead and submit
  nah
  That's not quite right
  Absolutely
  k
  I agree to the terms
  All looks good
  Sounds fair
  haan ji, correct
  Too right
  Not really
  I suppose so
  confirm
  maybe
  Fine by me
  Thank you so much, that's very clear
  ta
  cheers mate
  thx
  Much obliged.
  You're a lifesaver
  Appreciate the quick reply
  hi
  Good morning!
  g'day
  heyy
  Dear Sir or Madam, I hope this finds you well.
  Namaste
  hiya, quick question
  Evening
  lol
  It's chucking it down here
  Did you watch the cricket?
  tell me a joke
  Sorry for my bad english
  my cat just walked across the keyboard
  Happy Diwali to you and team
  hmm
  Wow, cheaper than I expected
  oops
  First time doing this so I'm a bit nervous
  fingers crossed
  Ugh, Mondays
  What's the interest rate on a 5 year loan?
  how much is the family subscription
  Do you have vegan options?
  Is breakfast included?
  What would the EMI be for 3 lakh?
  Any fee for paying off early?
  Is there a minimum balance?
  do u do student discounts
  Are dogs allowed on the patio?
  What's the baggage allowance?
  Does the card earn cashback on fuel?
  How much costs the insurance for one year?
  Is there parking nearby
  Can I pay in instalments?
  What's today's exchange rate for euros?
  How many screens can stream at once?
  Is shipping free for members?
  Do you cover pre-existing conditions?
  What's the dress code
  Fixed or variable, which is cheaper at the moment?
  any promo codes going
  Is there a free trial?
  What is the maximum I could borrow on 40k?
  Do you offer joint accounts?
  Does a quote affect my credit score?
  Is corkage charged?
  What commission do you take from sellers?
  Are there direct flights to Kochi?
  whats the minimum age
  Is flood damage covered as standard?
  How long is the interest free period?
  Do rooms have aircon
  Where's the nearest ATM?
  Is GST included in that?
  Can I bring a birthday cake?
  Do gift cards expire?
  What's the late payment charge?
  I want to open a current account
  sign me up
  Let's get started
  I wish to lodge a claim for my cracked windscreen.
  Looking to book a week in Crete
  can i get a credit card
  Ready when you are
  carry on
  I'd like to pick up the application I began yesterday
  Want to register as seller
  Hit me with the next one
  I am interesting in your premium subscription
  Need a quote for contents insurance
  ok found it, continuing
  Please proceed further
  I'd like to upgrade to annual
  Keen to join the rewards program
  Renew my policy please
  We'd love a booth if there's one going
  I use a wheelchair so step-free access matters
  I prefer aisle seats
  Been a customer for twenty years
  I get paid fortnightly
  We're expecting a baby in May
  Mornings are best for deliveries
  I travel a lot for work
  My credit isn't great, just so you know
  We are pure veg, no onion no garlic
  I just moved here from Portugal
  Lower monthly payments matter more to me than the total
  not a fan of spicy food
  It's our honeymoon
  I mostly watch documentaries
  Large print letters would help me
  The hotel room was filthy and I'm not happy about it
  Your fees are ridiculous
  This form is so long
  I get far too many marketing emails from you
  The website is a dog's breakfast
  food arrived cold, again
  Very disappointed with the new app design
  The queue at the branch took forty minutes
  You put the price up without adding anything
  upload button isnt working
  The courier left my box in the rain
  Worst hold music I've ever heard
  The discount code didn't apply
  I was sent the wrong size
  If I had to stop halfway, which I don't, would the form remember my answers?
  I was going to leave it till tomorrow but the meeting got moved, so we can finish now
  gimme 10 secs, card's in the other room
  We'll be arriving later than the others, around quarter past eight
  My son keeps telling me to take a break from work, which is why I'm booking this cruise
  Is there a sleeper on the overnight service?
  hold on lemme scroll up
  I have asked my family already and everyone is agreeing
  Nominee details I will furnish later, kindly move to next point
  The shop is closed for lunch between one and two, put that in our seller profile
  Plenty of battery, don't worry
  Does interest keep building during a repayment pause?
  I'm free all afternoon so no rush
  Moment please, I search the paper
  can the first payment be pushed to the 15th
  I run a bed and breakfast
  We said goodbye to our old car last week and need cover for the new one
  Still here, just reading
  Hypothetically, if one of our group drops out, does the price per head change?
  My brother went with another lender and says their service was shocking
  I was tempted to cancel when I saw the fee, but it's still cheaper than what I pay now
  Take the breakdown cover off and leave the rest as is
  Whatever you do, don't let this booking lapse
  pls cancel the parcel redelivery, ill collect it
  Under what circumstances may the insurer terminate a policy?
  I no want cancel, I want only change the hour
  The concert was called off last year and the refund came through fine
  We no longer need the high chair, same table otherwise
  I'm not one to give up easily
  Are withdrawals from the ISA tax free?
  ordered two by accident, can u scrap one of the toasters
  Is foreclosure of loan permitted after six EMIs?
  I dropped out of college, so highest education is high school
  Untick the newsletter
  What would it cost to leave the contract early?
  No thanks to the payment protection, continue without it
  The landlord is selling so we have to be out by June
  Support told me to clear my cache and reinstall, which did the trick
  Nothing needs redoing, it's all accurate
  Does changing the car mean a customer has to fill in a whole new proposal?
  The fish is fresh daily, yeah?
  Just the dates need entering again, I had them back to front
  I'm a complete beginner with credit cards
  Would the free trial begin again if I switched plans?
  We're a start-up, trading since February
  scratch that last answer, it's 3 bedrooms
  How do I restart an episode from the beginning?
  my old phone got wiped when I upgraded, no big deal
  I've moved since, so replace the street with Alder Grove
  Typo in the email, there should be a dot after the j
  Bump the amount up to 9,500
  Not Mr, it's Dr
  Which credit bureaus do lenders report to?
  Where can I find your privacy policy?
  For your records, I go by my middle name
  What information does an airline usually need for an infant?
  Can a spouse see the other's transactions on a joint account?
  Thanks for reading it out, every bit is correct
  Please hold the table for fifteen minutes in case we hit traffic
  My doctor has all my history on file if the insurer wants it
  whats ur email for sending receipts
  Keep my number private from buyers please
  I know what I said, and I'm sticking with 24 months
  What date does the summer menu launch?
  Is there a limit on how many cards one household can have?
  In general, who signs off on business loans, the branch or head office?
  My daughter's application took three days, which I thought was decent
  only 2 rooms left it says, is that just a sales trick
  The builder is about halfway through the extension
  Glad that bit's over
  What are the eligibility criteria for gold loan?
  Is the garage on your approved repairer list?
  Any word on my takeaway? It's been fifty minutes
  There's a button missing from the shirt you sent
  I have an outstanding balance of 2,300 on another card
  How many steps are there up to the entrance? Gran's not great on stairs
  Does pre-approval mean the same as a guarantee?
  We're nearly done paying off the mortgage
  What's next to the hotel, any shops?
  Why do young drivers pay so much more?
  Makes sense that you'd want proof of income, I'll attach it
  no idea why but my surname has two Ls
  What's the point of the premium tier if it still has ads?
  How come there's a service charge for parties of six?
  The van is used for deliveries
  Why did you discontinue the lamb curry, it was the best thing on the menu
  My reason for switching is the lousy interest
  For why the ticket is more expensive today?
  What can a supplementary cardholder spend up to?
  Help me pick between the saver and the flexi fare
  Is the concierge able to arrange theatre tickets?
  I'll do what I can to pay it off early
  What services does the spa offer?
  Can you add a cot to the room?
  What options are there for kids' meals?
  heard you loud and clear
  Sorry, I'll rephrase: I meant gross pay, not take-home
  I don't understand why anyone would pay for first class
  What does half board mean?
  Are repeat prescriptions covered under the health plan?
  Pardon my typos, fat thumbs
  Can I use the same voucher again?
  Ah, now I follow
  My hearing's poor so a quiet corner table would be grand
  I missed a payment once in 2020
  Who's playing at the jazz brunch?
  I don't care if you're a bot so long as I get my table
  What's the name of the airline operating that leg?
  Is the pet plan for dogs only or can I insure a parrot
  My job is building chatbots, funnily enough
  Are claims assessed by software or by people at most insurers?
  Who pays the excess if it wasn't my fault?
  It was human error, I reversed into the gate
  I am the account holder myself
  The lady at the branch said I could do this online, so here I am
  Don't bother the manager over it, it's only a small thing
  Do the hotel staff speak English?
  I was promoted to branch supervisor in April
  Are tips shared among the employees?
  No callback necessary, you've answered it
  Is phone support part of the business plan or extra?
  My boss is paying, so I'll need an invoice
  i hate phone calls so this is perfect
  How many people fit in the private dining room?
  An adviser helped my parents with their mortgage years ago
  Does the card work with Japanese ticket machines without an attendant?
  I'd like a personal trainer session included in my membership
  Were my luggage to go missing, how much would the policy pay?
  There was a dodgy charge two years ago, refunded the same week, and I've been happy with you ever since
  I haven't lost it, the chip's just worn out
  In a bit of a hurry, can we speed through
  what counts as an emergency under the home cover
  My aunt once sent money to the wrong account and it took a month to get back
  Is chargeback available on debit cards as well as credit?
  That dessert should be illegal
  The bike has a tracker and an approved anti-theft lock
  Kindly expedite, as I would like to avail the festive offer.
  I teach a cybersecurity course on avoiding scams
  Do virtual cards make online shopping safer?
  I'm a firefighter
  Forgot my password again, silly me
  Does travel cover include hospital bills in the States?
  Nobody was hurt, it was a slow bump in a car park last month
  Is there a feature for locking a card temporarily? Just curious
  Starving, what's the earliest you can seat us
  the phone I thought was pinched turned up under the sofa haha
  Are your smoke alarm discounts still a thing?
  My tax return's with the accountant, I'll get you that figure Friday, ask me the others meanwhile
  Do you lend to people who have no fixed salary?
  No dietary requirements
  I don't have a problem with a credit check
  My grandad never had a passport and he managed fine
  can't find the reg doc this sec, checking the glovebox
  Can't believe how quick that was
  Is an email address compulsory for everyone who joins?
  We don't have any checked bags
  I lost my job in 2022 but I've been employed again for eighteen months
  Leave the frequent flyer number for now, I can add it at check-in
  I couldn't get a table last Valentine's so I'm booking early
  No modifications to the vehicle
  Don't have the exact figure to hand, call it 30k
  My wife doesn't drive, so it's only me on the policy
  I have both Aadhaar and voter ID, whichever you prefer
  Next question first please, I'll dig out the meter reading after
  Not got a scanner, is a phone photo alright?
  Could we sit outside if the weather's nice
  Annual turnover is roughly 12 lakhs
  That's ace, love it
  I would like to make one reservation for the birthday of my mother
  does the basic tier do 4k
