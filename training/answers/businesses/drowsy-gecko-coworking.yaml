id: drowsy-gecko-coworking
documents:
  plans.md: |
    # Drowsy Gecko Coworking: plans and prices

    | Plan | Monthly price | Meeting room credit | Free printing | Deposit |
    |---|---|---|---|---|
    | Night Owl | 1,150,000 VND | 2 hours | 30 pages | 400,000 VND |
    | Hot Desk | 2,380,000 VND | 5 hours | 85 pages | 900,000 VND |
    | Dedicated Desk | 3,640,000 VND | 9 hours | 160 pages | 1,750,000 VND |
    | Private Office (four seats) | 13,700,000 VND | 21 hours | 475 pages | 8,200,000 VND |

    All prices include VAT. Night Owl members may work from 6 pm to 6 am only.

    ## Without a plan

    - A day pass costs 185,000 VND.
    - A ten-visit card costs 1,490,000 VND and stays valid for 70 days.
    - Students with a valid card get 22% off day passes.

    ## Extras

    - Locker: 210,000 VND a month.
    - External 27-inch monitor: 45,000 VND a day.
    - Registered business address with mail handling: 690,000 VND a month.
  getting-started.md: |
    # Your first visit

    1. Book a free three-hour trial at drowsygecko.example/try.
    2. Come to 46 Tamarind Moon Lane, Ho Chi Minh City, and take the lift to the fourth floor.
    3. Show your passport or citizen ID at reception.
    4. Pay by card, bank transfer or MoMo; we do not take cash.
    5. Collect your key fob and pick a seat.

    Reception is staffed from 8:15 am to 7:30 pm, Monday to Saturday. Hot Desk, Dedicated Desk and Private Office members have round-the-clock entry with their fob.

    ## Meeting rooms

    - Reserve through the Rooms tab of the member app.
    - The Cricket Room seats six and costs 240,000 VND an hour once your credit runs out.
    - The Firefly Room seats eighteen, has a projector and costs 530,000 VND an hour.
    - Cancel at least 90 minutes ahead to avoid being charged.
  terms.md: |
    # Membership terms

    **Article 1. Billing.** Fees fall due on the 3rd of each month. Late payment incurs a charge of 35,000 VND per day. Unused room credit expires at month end and cannot be exchanged for money.

    **Article 2. Pausing and leaving.** A Member may freeze a plan for up to six weeks a year. Termination requires 20 days' written notice. The deposit is returned within 12 working days of the final day of membership.

    **Article 3. Guests.** A Member may host two guests at a time in the lounge. Visits are free for the first 100 minutes, after which each guest needs a day pass. The Member is responsible for the conduct of every guest.

    **Article 4. Property and conduct.** A lost fob is replaced for 275,000 VND. Items left on shared desks overnight are moved to the lost property cupboard. Smoking and vaping are permitted only on the roof terrace.
  faq.md: |
    # Things people ask

    *How fast is the internet?*

    We run a 750 Mbps fibre line, with a second provider as backup.

    *What happens in a power cut?*

    Our generator starts within 40 seconds and powers the sockets, wifi and air conditioning.

    *Where can I take calls?*

    Use one of our seven soundproof booths, free of charge. Each turn is limited to 50 minutes when others are waiting.

    *Is there coffee?*

    Drip coffee and lotus tea are free all day. The kitchen also has a fridge and two microwaves for your own food.

    *Can I bring my pet?*

    Leashed dogs are welcome on Fridays only. Other animals must stay at home.

    *Where do I park?*

    Motorbikes go in the basement for 8,000 VND per entry. We have no space for cars.
questions:
  - {kind: direct, turns: ["how much to just drop in for one day"], expect: ["costs 185,000 VND"]}
  - {kind: direct, turns: ["broke uni kid here lol, any discount for us?"], expect: ["22% off day passes"]}
  - {kind: direct, turns: ["need somewhere to lock up my stuff"], expect: ["210,000 VND a month"]}
  - {kind: direct, turns: ["My friend and I are starting a little design studio and just found out we can't register the company at our apartment. Could we use your address for that?"], expect: ["690,000 VND a month"]}
  - {kind: direct, turns: ["cho minh lam thu 1 buoi truoc dc ko"], expect: ["free three-hour trial"]}
  - {kind: direct, turns: ["where r u guys located"], expect: ["46 Tamarind Moon Lane"]}
  - {kind: direct, turns: ["is cash ok"], expect: ["we do not take cash"]}
  - {kind: direct, turns: ["i think i dropped my door key thingy in a taxi"], expect: ["replaced for 275,000 VND"]}
  - {kind: direct, turns: ["wifi bên mình mạnh hông, tốc độ nhiêu"], expect: ["750 Mbps fibre line"]}
  - {kind: direct, turns: ["last week the electricity died at the cafe i was in, right in the middle of a client demo, so embarrassing. what happens at yours in a blackout?"], expect: ["generator starts within 40 seconds"]}
  - {kind: direct, turns: ["my corgi is such a clingy baby haha, can he come along?"], expect: ["welcome on Fridays only"]}
  - {kind: direct, turns: ["going back to my hometown for a month and want to put my membership on hold"], expect: ["up to six weeks a year"]}
  - {kind: direct, turns: ["anywhere i can vape"], expect: ["only on the roof terrace"]}
  - {kind: direct, turns: ["gửi xe máy ở đâu, tốn bn z"], expect: ["basement for 8,000 VND per entry"]}
  - {kind: direct, turns: ["Hi, could you tell me what hours the front desk is open?"], expect: ["8:15 am to 7:30 pm"]}
  - {kind: table, turns: ["hotdesk per month how much"], expect: ["2,380,000 VND"], reject: ["1,150,000 VND", "3,640,000 VND", "13,700,000 VND"]}
  - {kind: table, turns: ["whats the deposit on a private office"], expect: ["8,200,000 VND"], reject: ["400,000 VND", "900,000 VND", "1,750,000 VND"]}
  - {kind: table, turns: ["how much meeting room time comes w a dedicated desk"], expect: ["9 hours"], reject: ["2 hours", "5 hours", "21 hours"]}
  - {kind: table, turns: ["goi night owl dc in free may trang"], expect: ["30 pages"], reject: ["85 pages", "160 pages", "475 pages"]}
  - {kind: table, turns: ["monthly rent for the 4 person office pls"], expect: ["13,700,000 VND"], reject: ["1,150,000 VND", "2,380,000 VND", "3,640,000 VND"]}
  - {kind: followup, turns: ["how much is the 10 visit card", "when does it expire"], expect: ["valid for 70 days"]}
  - {kind: followup, turns: ["whats the hot desk price", "and dedicated?", "deposit for that one?"], expect: ["1,750,000 VND"]}
  - {kind: followup, turns: ["got anywhere private for zoom calls?", "how long can i stay in there"], expect: ["limited to 50 minutes"]}
  - {kind: followup, turns: ["so the big meeting room with the projector", "how much is it"], expect: ["530,000 VND an hour"]}
  - {kind: followup, turns: ["when do i have to pay each month", "and if i miss it?"], expect: ["35,000 VND per day"]}
  - {kind: followup, turns: ["how much is a locker", "btw is coffee included"], expect: ["lotus tea are free all day"]}
  - {kind: followup, turns: ["night owl giá nhiêu", "có cho mướn màn hình rời ko"], expect: ["45,000 VND a day"]}
  - {kind: two, turns: ["how early do i tell u if im quitting, and when do i get my deposit back"], expect: ["20 days' written notice", "within 12 working days"]}
  - {kind: two, turns: ["how many friends can i bring? also somewhere to heat up my lunch?"], expect: ["two guests at a time", "a fridge and two microwaves"]}
  - {kind: uncovered, turns: ["do u have showers"], expect: []}
  - {kind: uncovered, turns: ["any discount if i pay a whole year upfront"], expect: []}
  - {kind: uncovered, turns: ["có chỗ ngủ trưa hông ad"], expect: []}
  - {kind: uncovered, turns: ["are there standing desks?"], expect: []}
  - {kind: uncovered, turns: ["Could you help with a business visa letter?"], expect: []}
  - {kind: uncovered, turns: ["whats the wifi pasword"], expect: []}
  - {kind: uncovered, turns: ["any networking nights or workshops coming up"], expect: []}
  - {kind: uncovered, turns: ["looking for an office for a team of 15, need a price"], expect: []}
  - {kind: uncovered, turns: ["are you open over tet"], expect: []}
  - {kind: uncovered, turns: ["how many free prints on hot desk", "how much per page after that"], expect: []}
  - {kind: uncovered, turns: ["how much is the cricket room", "does it have a whiteboard"], expect: []}
