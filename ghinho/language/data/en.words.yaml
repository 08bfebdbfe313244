# Word lists that tell English names and addresses from other talk.

format: 2
addresses:
  # Comes with a building or a street.
  spot: [street, st, road, rd, avenue, ave, boulevard, blvd, lane, alley, drive, highway, apartment, apt, flat, unit,
    suite, room, floor, level, block, building, tower, villa, lot, hamlet, village, plaza, square, court, terrace,
    residences, industrial park, po box, shophouse, stall, kiosk, market, mall, quarter, zone, estate, condo]
  # Comes with a commune.
  ward: [commune]
  # Comes with somewhere larger, which is not an address by itself.
  area: [ward, district, dist, city, town, province, county]
  # Typed against their number, as in "D1".
  short_areas: [d, w]
  # Goes on to a landmark.
  landmark: [near, opposite, next to, behind]
  place: [vietnam, hanoi, saigon, hcmc, danang, haiphong, dalat, singapore, bangkok, tokyo, seoul, sydney, melbourne, london, paris, berlin, toronto,
    new york, los angeles, san francisco, california, texas, australia, canada, usa, uk, united states, united kingdom]

# Single words, separated by spaces. A word may be in several lists.
vocabulary:
  # Names, above all those that are also everyday words or very short.
  given:
    - aaron adam al alan alex alice amber amy andrew andy angel ann anna anne april art ashley autumn barbara ben beth bill billy bob brian carl carol charles chase chloe chris
    - christian cliff crystal daisy dan daniel dave david dawn dean don drew earl ed edward eli elizabeth ella emily emma eric eve faith frank gary gene george ginger grace grant
    - guy hannah harry hazel heather helen henry holly hope hunter ian iris ivy jack jade james jane jason jay jean jeff jennifer jenny jessica jim jo joe john joseph josh joy julia
    - june karen kate kelly ken kevin kim laura lee leo liam lily linda lisa liz lucy luke maria mark mary matt max may meg mia michael mike miles nancy nick noah oliver olivia
    - pam pat paul pearl penny peter rachel ray rich richard rob robert robin ron rose roy ruby ryan sam sandy sara sarah scott sean sophie steve sue summer sunny susan ted
    - thomas tim tina tom tony victor violet wade will william zoe
    - baker banks bell best bird black brooks brown bush carter clark cook cross davis day fields fisher ford fox gray green hall hill johnson jones king lane little long love
    - miller moon park price reed rice rivers short smith snow stone strong swift taylor walker ward waters wells west white williams wilson winter wolf wood woods young
    - chan chen li lin liu ng tan wang wong wu yang zhang
  # Comes before a name, and is dropped from a full one.
  title: [mr mrs ms miss dr]
  # Stays in lower case inside a name.
  linking: [de del della da di du la le van von der den bin binti al el]
  # Follows a number that counts something, and so is not a house number.
  unit:
    - second seconds sec minute minutes min mins hour hours day days week weeks month months year years am pm people persons adults kids children guests times items pieces
    - digits dollars usd percent star stars of more o'clock thousand million
  # Everyday words, beyond the cues. Plurals and other regular forms follow from `spelling.endings`.
  ordinary:
    - able about above abroad access across act active actual add admin adult advance advice afraid after afternoon against age ago ahead air alcohol allow alone along already
    - always amazing among angry animal annoy anonymous another answer anybody anyhow anymore anyone anything anytime anywhere app apologies apparently appear appointment approve
    - area arrange arrive aside asap assist assistance attend automatic available avoid away awful baby back bad bag balance bar basic bathroom beautiful became become bed beef beer
    - began behind being believe below beside best better between big bill billing birthday bit black block blue board body book booth bored born borrow boss bot both bother bottle
    - bottom bought box boy bread break breakfast brilliant bring broke broken brought brunch budget bug build busy buy buyer by cake came cancel cancellation car care case cash
    - catch cause cent center centre certain chair chance charge cheap cheaper checkout chef chicken children chill choice christmas city class clean clear click close clothes
    - coffee cold color colour come comfortable comment common complain complaint complete computer concern confirmation confuse confused consider contact cook copy corner cost
    - cough count counter country couple course cover crazy create credit cuisine curious custom customer cut daily damage damn dark date day deal dear debit decide delay delete
    - delicious deposit describe desk dessert detail diet difference different difficult dine diner dinner direct direction discount discuss dish dizzy document dollar done door
    - doubt down download dress drink drive drop due during each earlier early easy eat eaten edit either else empty end english enjoy enough enquiry entire error estimate even evening
    - event ever every everybody everywhere exact excellent exchange excite excuse expect expensive experience express extra eye face fact fail fair false family fancy fantastic far fast
    - fault favorite favourite feature fee feedback feel felt fever few figure file fill final finish fish fit fix flight floor follow food foot forget form forward free fresh
    - friendly front fruit fuck fun funny further future game garden gateway gave general gift girl given glad glass gluten go goes gone gonna goodness gotcha gotta grab green group
    - grow guarantee guess guest guide guy had hair half hand handle happen happy hard hate head headache health hear heard heavy held high highchair him himself hire history hit hold
    - honest hope horrible hospital hot hour huge huh hungry hurry hurt ice idea ignore ill image immediate important impossible include increase indoor inner inquire inquiry inside
    - install instruction insurance interest internet into invalid issue its job join joke keep kept key kidding kind kindly kitchen knew know known lady language large last late
    - later laugh learn least leave left less let letter level lie life light like likely limit line link list listen little load loan local location lock log long look lose lot loud
    - love lovely low lower luck lunch machine made main make man manage many map market married match matter meal mean meant meat medicine medium member membership men mention menu
    - merchant message method midday middle midnight mind minute miss missing mobile moderate moment money month more morning most move much music must nearby nearly negative
    - neighborhood neighbourhood neither nevermind news next night nobody noon nor normal nothing notice nowhere nut obviously occasion off offer offline often oil online only onto open opening
    - opposite other otherwise out outdoor outer outside over overall own owner pack page pain pair paper pardon park parking part party past patient patio pay payment peanut people per
    - perfectly period photo picture piece pizza place plan play pleasure plenty point poor popular position positive possible post power prefer preference premium prepare present
    - press pretty print privacy problem process profile program promo promotion proper provide public pull purchase push quality quantity quarter query question quick quiet quit quite
    - quote rain random range rash rate rather rating read ready real reason receive recent recommend record red reduce refund regard regular relax remain remove rent repair repeat
    - reply report request reschedule reservation reserve reset respond response rest restart result retry return review rice ring robot rooftop room round rude rule run rush sad safe
    - said sale salad sample sat save saw say scam schedule school screen seafood search season seat secret section secure security see seek seem seen select sell seller sense sent
    - separate serious serve server service set setting setup several shame shirt shit shoe short show shut sick side sign silly similar simple single sit site size sleep slot slow small
    - smoke solve some something sometime somewhere sore sort sound space spare special specific spell spend spicy splendid spoke spot stand standard state status steak step stock stomach
    - stop story straight strange student stuff stupid subject submit subscription success such suggest suit super superb supply support surely surprise sweet switch table take taken tea
    - tell terrible terrific test text than them themselves therefore they thing think thought throat through till time tip tired together told took top touch toward town track
    - travel treat trial trip trouble true trust truth turn twice type unable unavailable under understand understood undo unfortunately unhappy unknown until unusual up upgrade upload upon
    - upset upstairs downstairs urgent useful useless user usual valid value vegan vegetarian verify version very via video view visit voice waiter wake walk wall wallet wanna warm warranty waste watch
    - water way wear weather wedding week weekday weekend weird welcome went whatever whatsoever wheelchair whenever wherever white whole wholesale wide wifi willing win window wine wish within
    - woman women wonder wonderful word work world worry worse worst worth wow written wrote yay year yet yourself ugh meh nada naw yikes okey
    - bakery barbecue bistro buffet burger burrito cocktail curry grill lobster noodle oyster pancake pasta pub ramen salmon sandwich shrimp snack soup steakhouse sushi taco tapas tofu veggie
    - balcony banquet couch lounge veranda anniversary celebrate graduation reunion allergic celiac halal kosher lactose starve thirsty browse compare explore freelance hobby ridiculous trader
    - zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty hundred
    - thousand million dozen first second third fourth fifth sixth seventh eighth ninth tenth am pm monday tuesday wednesday thursday friday saturday sunday january february march
    - july august september october november december american british chinese french indian italian japanese korean mexican thai vietnamese foreigner male female null undefined
