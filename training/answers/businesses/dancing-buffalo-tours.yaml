id: dancing-buffalo-tours
documents:
  tours.md: |
    # Dancing Buffalo Tours: small-group trips from Hanoi

    | Tour | Adult price | Child price | Departs | Largest group |
    |---|---|---|---|---|
    | Ninh Binh day trip | 58 USD | 37 USD | 7:20 am | 14 guests |
    | Lan Ha Bay overnight cruise | 186 USD | 124 USD | 8:10 am | 22 guests |
    | Sapa three-day trek | 219 USD | 153 USD | 6:35 am | 9 guests |
    | Street food walk | 33 USD | 21 USD | 5:45 pm | 7 guests |

    ## Good to know
    - Child prices apply from age 4 to 11. Younger children travel free on a parent's lap.
    - Prices cover transport, entrance tickets and all meals. Drinks and tips are extra.
    - Solo travellers who want their own cabin on the cruise pay a 64 USD supplement.
    - Parties of six or more get 8% off the total.
    - Tours are guided in English. A French-speaking guide costs 42 USD per day.
    - The food walk runs every evening except Monday.
  booking-terms.md: |
    # Booking terms

    **Article 1. Payment.** A deposit of 25% confirms the booking. The balance falls due five days before departure. Card payments carry a 2.6% processing fee, while bank transfers carry none.

    **Article 2. Changes by the guest.** Guests who cancel at least 96 hours ahead receive a full refund. Later cancellations forfeit the deposit. Refunds reach the original account within 12 business days. The first change of date is free, and each further change costs 17 USD.

    **Article 3. Weather.** The port authority may close the bay during storms. In that event the guest may choose a new date or all money back. Land tours go ahead in ordinary rain, with ponchos provided.

    **Article 4. Documents and insurance.** Overnight guests must carry their original passport, as copies are refused. The Company does not arrange visas. Travel insurance is compulsory for the trek only and must be bought by the guest.
  faq.md: |
    # Before you go

    ### Where do you pick up?
    We collect free of charge from any hotel in the Old Quarter. If you stay elsewhere, meet us at our office, 19 Tickled Horn Lane. The van waits no more than ten minutes for latecomers.

    ### Can you fetch me from the airport?
    A private car from Noi Bai costs 23 USD each way.

    ### Can I leave my bags?
    Our office has a locked luggage room, free for up to a week.

    ### What about special diets?
    Vegan and gluten-free meals are available with two days' notice. We cannot guarantee peanut-free cooking at street stalls.

    ### How hard is the trek?
    Expect about 13 km a day on steep, muddy paths. Trekkers must be aged eight or over. Rubber boots can be borrowed at the trailhead. Nights are spent in a Red Dao family homestay with shared hot showers.

    ### What is the boat like?
    Every cabin has air conditioning and a private bathroom. Wi-Fi works only near the harbour. Kayaking is included, and we are back in Hanoi around 3:40 pm on the second day.

    ### Should I tip?
    It is optional; most people give 120,000 VND a day to their guide.
questions:
  - {kind: direct, turns: ["lunch included?"], expect: ["entrance tickets and all meals"]}
  - {kind: direct, turns: ["So we check out of our hostel the morning of the trip and we've got two massive backpacks plus a guitar, long story. Anywhere we can dump them till we're back?"], expect: ["locked luggage room"]}
  - {kind: direct, turns: ["my wife is coeliac"], expect: ["available with two days' notice"]}
  - {kind: direct, turns: ["extra charge if i pay w mastercard?"], expect: ["2.6% processing fee"]}
  - {kind: direct, turns: ["be 2 tuoi co tinh tien ko"], expect: ["free on a parent's lap"]}
  - {kind: direct, turns: ["just saw theres a typhoon coming, ugh my luck. what happens if the boat cant go"], expect: ["new date or all money back"]}
  - {kind: direct, turns: ["need a ride from the airport"], expect: ["23 USD each way"]}
  - {kind: direct, turns: ["My passport is stuck at the Chinese embassy until Friday and all I have is a photo on my phone. Will that do for the cruise?"], expect: ["original passport, as copies are refused"]}
  - {kind: direct, turns: ["Nhóm mình 7 người thì có được giảm giá không ạ?"], expect: ["8% off the total"]}
  - {kind: direct, turns: ["how much upfront"], expect: ["deposit of 25%"]}
  - {kind: direct, turns: ["im a terrible snorer lol, how much more for a room to myself on the boat"], expect: ["64 USD supplement"]}
  - {kind: direct, turns: ["my parents only speak french"], expect: ["42 USD per day"]}
  - {kind: direct, turns: ["do i need insurence"], expect: ["compulsory for the trek only"]}
  - {kind: direct, turns: ["trên tàu có wifi k"], expect: ["only near the harbour"]}
  - {kind: direct, turns: ["food tour on mondays?"], expect: ["every evening except Monday"]}
  - {kind: table, turns: ["ninh binh price 1 adult"], expect: ["58 USD"], reject: ["186 USD", "219 USD", "33 USD"]}
  - {kind: table, turns: ["what time do we leave for sapa"], expect: ["6:35 am"], reject: ["7:20 am", "8:10 am", "5:45 pm"]}
  - {kind: table, turns: ["ve tre em di vinh lan ha bn"], expect: ["124 USD"], reject: ["37 USD", "153 USD", "21 USD"]}
  - {kind: table, turns: ["max ppl on the food tour?"], expect: ["7 guests"], reject: ["14 guests", "22 guests", "9 guests"]}
  - {kind: table, turns: ["Hi, could you tell me what the Sapa trip costs for my 10 year old?"], expect: ["153 USD"], reject: ["37 USD", "124 USD", "21 USD"]}
  - {kind: followup, turns: ["can i cancel and get my money back", "how long does it take to arrive"], expect: ["within 12 business days"]}
  - {kind: followup, turns: ["is the sapa hike tough", "ok doable", "and where do we sleep"], expect: ["Red Dao family homestay"]}
  - {kind: followup, turns: ["is moving my date free", "and a second time?"], expect: ["further change costs 17 USD"]}
  - {kind: followup, turns: ["tour vịnh Lan Hạ mấy giờ đi", "thế mấy giờ về"], expect: ["around 3:40 pm"]}
  - {kind: followup, turns: ["do u do hotel pickup", "what if im in tay ho"], expect: ["19 Tickled Horn Lane"]}
  - {kind: followup, turns: ["how much is the cruise", "whats a normal tip for guides"], expect: ["120,000 VND a day"]}
  - {kind: followup, turns: ["any veggie food?", "can you sort my vietnam visa"], expect: ["does not arrange visas"]}
  - {kind: two, turns: ["min age for the trek? also can i get boots there"], expect: ["aged eight or over", "borrowed at the trailhead"]}
  - {kind: two, turns: ["when do i pay the rest, and do the cabins have AC"], expect: ["five days before departure", "air conditioning and a private bathroom"]}
  - {kind: uncovered, turns: ["ha giang loop price"], expect: []}
  - {kind: uncovered, turns: ["student discount?"], expect: []}
  - {kind: uncovered, turns: ["can i fly my drone off the boat"], expect: []}
  - {kind: uncovered, turns: ["Tết Nguyên đán bên mình có chạy tour không?"], expect: []}
  - {kind: uncovered, turns: ["My dad uses a wheelchair, would Ninh Binh work for him?"], expect: []}
  - {kind: uncovered, turns: ["how cold is sapa in january"], expect: []}
  - {kind: uncovered, turns: ["do u sell sim cards"], expect: []}
  - {kind: uncovered, turns: ["looking for a gift voucher for my sister"], expect: []}
  - {kind: uncovered, turns: ["any spots left tmrw"], expect: []}
  - {kind: uncovered, turns: ["what time is the street food walk", "how many dishes do we get on it"], expect: []}
  - {kind: uncovered, turns: ["how much is the airport car", "does it have a baby seat"], expect: []}
