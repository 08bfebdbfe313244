# Everyday problems, which are for documents and lessons and are no emergency; and requests to be forgotten.
other: |
  how do i see the driver on the map
  send me the traking link
  I've been waiting an hour and a half!
  The app promised 25 minutes. My lunch break is over and I'm still waiting.
  its way past the estimted time
  App shows delivered, no food
  Got a notification that my order arrived. I went straight out and there's no bag anywhere.
  I think it was left at the wrong house
  never recieved my order even though it says i did
  I ordered three burritos. There are only two in the bag.
  Part of my order didn't come
  paid for garlic bread and its not hear
  you sent me the wrong food
  Received sushi but I ordered burgers
  The receipt stapled on says Marcus. I'm not Marcus and this isn't my dinner.
  got a totally diffrent dish
  They gave me the wrong sandwich
  The burger wasn't even warm when it got here
  I paid 30 bucks for a hot dinner. I had to microwave all of it.
  cold soggy frys, not happy
  The pizza must have been carried sideways. It's all squashed into one corner.
  lid came off and half the coffee is spilt
  Bag was ripped and the tacos were smashed
  is there an allergy filter
  need to know if theres egg in the noodles
  can i add a note about my sesame alergy
  forgot to add a coke, can i still add it
  change quantity from 2 to 1
  can i leave a note for the courier
  Our front entrance is being repaired. They need to come round the side.
  Buzzer code is 2290, please add that
  i want it left with reception
  The app froze so I tapped pay again. One meal came but both payments went out.
  billed twise for last nights dinner
  Same order shows up two times on my bank statement
  I've tried two cards and my phone wallet. All give an error at checkout.
  Can't place the order because the payment is rejected
  why is the delivery fee so high
  how do you calcualte your fees
  The promo says expired but it's good until Sunday
  I entered the first order coupon. I still got charged full price.
  where does the pin from my e-gift go
  Two of my cousins joined using my code. I haven't seen any reward.
  cant find my referal link
  tell me about the plus membership
  what are the perks of subscribing
  Thinking of becoming a member, whats it cost
  schedule a delivery for 7pm
  want to pre-order breakfast for saturday
  My friend two streets away can order. For me it says you don't deliver here yet.
  how far out do you delivr
  never got the receipt email
  I got a new phone and the login code never comes. I've tried four times.
  It says my account is locked after too many attempts
  app wont let me log inn
  too many notifications about offers
  I clicked unsubscribe last week. The emails are still coming.
  app bao khong tim thay tai xe
  Em đặt 5 lần rồi mà chẳng ai nhận. Sắp trễ học mất.
  book hoai ko dc xe nao
  Sao tất cả tài xế đều bận suốt thế
  Tài xế mãi chưa tới đón
  app bao 3 phut ma doi 20 phut roi
  Anh tài xế nhận chuyến xong đứng yên một chỗ. Tôi chờ lâu lắm rồi.
  Sao xe đến đón chậm vậy ad
  Mình muốn hẹn xe cho chiều mai
  dat truoc toi da may ngay
  Em có chuyến tàu lúc 4 giờ sáng. Sợ lúc đó khó gọi nên muốn book sẵn.
  co tinh nang dat xe hen gio ko
  Cách đặt xe hộ người nhà
  minh o ha noi goi xe cho vo o da nang dc ko
  dat xe dum nguoi khac
  Sửa điểm đón giúp mình
  app lay sai vi tri cua toi
  Em quên đổi nên chỗ đón vẫn là nhà. Mà em đang ở công ty.
  Định vị nhảy lung tung nên xe tới nhầm chỗ
  chon nham cho don r ad oi
  ghe don ban roi di tiep dc ko
  1 chuyen them dc may diem dung
  Nhóm em 3 người xuống 3 nơi thì đặt sao ạ
  Cho tôi xem bảng giá cước
  di 10km xe may het bao nhieu
  Mai em đi từ Cầu Giấy sang Long Biên. Muốn biết giá tầm nào để chuẩn bị.
  uoc tinh tien xe truoc khi dat o dau
  hnay xe mac qua vay
  Năm phút trước xem còn 60k. Giờ định đặt thì lên 95k rồi.
  bao gio het tang gia do nhu cau cao
  Mưa có chút xíu mà cước đội lên dữ z
  Lúc đặt báo 70k mà đi xong tính 105k
  cuoc cuoi cung cao hon gia luc dat
  Kiểm tra lại cước chuyến vừa rồi, app tính dư cho em
  bao mot gia toi noi app tinh mot gia
  qua tram bot thi minh hay tai xe tra
  phi ben bai voi phi qua tram co tinh rieng k
  Dòng phí cầu đường trong chuyến của em là gì vậy
  bi tru trung tien cuoc
  Tôi đã đưa tiền mặt cho tài xế. Về nhà thấy ví cũng bị trừ đúng số đó.
  Một cuốc xe mà thẻ báo trừ hai lượt
  app charge 2 lan chuyen toi qua
  chua thay tien hoan ve the
  Bên bạn báo đã hoàn 92k từ tuần trước. Tài khoản mình vẫn chưa có.
  yeu cau hoan tien cua e xu ly toi dau r
  Thêm thẻ ngân hàng bị thất bại
  app ko chiu luu the cua minh
  Tôi đã nhập OTP để liên kết thẻ. Quay lại thì danh sách vẫn trống.
  sao k lien ket dc the tin dung
  Cứ tới bước xác minh thẻ là báo lỗi
  doi diem lay uu dai o dau
  Bao nhiêu điểm thì lên hạng vàng ạ
  diem tich luy co het han ko
  xuat hoa don dien tu giup minh
  Công ty em hoàn tiền đi lại. Em cần chứng từ cho ba chuyến hôm qua.
  Chuyến tháng trước còn xuất VAT được không
  gui hoa don chuyen di qua mail dc k
  hinh nhu e lam roi chia khoa tren xe
  Tối qua tôi đi ô tô về nhà. Sáng nay mới nhớ ra laptop còn trên ghế.
  de quen tai nghe tren chuyen vua roi
  Túi đồ của mình còn treo ở xe anh tài xế
  Cho em đánh giá lại chuyến vừa rồi
  sua so sao da cham o dau
  Con tôi nghịch máy cho tài xế một sao. Tôi không muốn anh ấy bị ảnh hưởng.
  danh gia nham co thay doi dc ko
  Mình muốn chỉnh lại lời nhận xét hôm qua
  dem meo trong balo len xe may dc hong
  tai xe co nhan khach dat theo cun ko
  Tôi muốn đi xe cùng vật nuôi
  co xe 7 cho ko
  can xe cop rong de cho hanh ly
  Muốn chọn xe to hơn cho cả nhóm thì bấm đâu ạ
  Tôi không đăng nhập được vào app
  ko nhan dc otp de vao tai khoan
  Em vừa cài lại ứng dụng. Nhập số điện thoại xong cứ báo lỗi, không vào được.
  bi vang ra gio login lai k dc
  ben minh con tuyen tai xe ko
  dk chay xe om cong nghe ntn
  Đăng kí tài xế có phải đóng cọc không
  bill is way higher than usual
  Just opened my March bill and nearly fell over. It's almost double!
  I think you overcharged me this cycle
  why did my montly bill jump
  sign me up for autopay please
  cant find where to enable autopay in the app
  I'd like my bill to pay itself from checking
  cant pay until next friday, please dont cut me off
  need an extention on this months bill
  My payment keeps getting declined
  Tried to pay the bill three times and it says transaction failed. There's money in the account.
  why wont you accept my card
  I get an error when I hit Pay Now
  Got a text saying my payment didn't go through
  I need last year's statements for my taxes
  send me a copy of the june invoice
  how to view old bils
  how many gigs left this month
  Going on a road trip tomorrow. Want to know what's left of my allowance first.
  how do i buy a data boost
  Can I get some exta GB to last until renewal
  why is my data so slow today
  Download speeds are terrible lately
  It takes a full minute to open one photo. I've still got plenty of data left.
  5G is slower than my old 3G was
  very laggy conection when im off wifi
  no service on my phone
  I had four bars yesterday. Today it only says emergency calls only.
  lost all reception an hour ago
  cant get any singal at home
  Every call cuts off after about two minutes
  I got disconnected three times while talking to a client. It's embarrassing.
  why does my phone hang up mid conversation
  lots of droped calls this week
  text messages failing to send
  My sister says she hasn't had any of my texts. I've sent her five since yesterday.
  it says not sent tap to try again on every mesage
  new line, need voice mail working
  How can I put my own greeting on instead of the robot one
  I forgot my voicemail PIN
  I have three voice messages waiting. It asks for a passcode and I have no idea what it is.
  locked out of my voicmail after wrong code
  please activate my sim card
  new sim still not activted
  swap my plastic sim for esim
  Where's the QR code to download my eSIM profile
  id like to change over to e sim
  Screen says enter PUK, 10 attempts remaining
  I restarted and guessed at my SIM PIN too many times. It wants an 8 digit code now.
  how to unblock my sim card
  how do i move my existing number over to you
  want my old number on the sim i bought from you
  Tranfer number from previous provider
  i want an additional line
  looking to add two lines for my kids
  add roaming to my line
  what do i need to use my data abraod
  the roaming charges on my bill are wrong
  You billed 9 days of roaming and I was only away for 4
  Nobody warned me about the cruise ship data fees, I want a credit
  why was i charged for romaing
  is it free to call canada from home
  price per min to the Phillipines
  how do i upgrade my phone
  What deals on new handsets do you have for existing customers
  I ordered a handset on Monday with two day shipping. Still nothing.
  need a tracking number for my order
  when will my devise be delivered
  cant turn on my hotspot
  I'm trying to tether for work. It tells me to contact my carrier.
  set up mobile hot spot
  I can't log in to my account
  forgot my password for the app
  The website says my username isn't recognized. I've used the same one for years.
  Password reset email never arrives
  locked out of my online acount
  Không xác thực được khuôn mặt
  app ko nhan ra mat minh
  Mẹ tôi đưa mặt vào khung cả chục lần. Lần nào cũng báo không hợp lệ.
  xac thuc guong mat bi loi hoai ad oi
  Quét mặt tới đoạn quay trái là đứng im luôn
  Điện thoại không đọc được chip căn cước
  quet nfc cccd ko dc
  Tôi áp căn cước vào lưng máy như hướng dẫn. Chờ mãi chẳng thấy gì.
  cu bao doc the can cuoc that bai
  moi mua dt, vao app tren may moi sao vay
  Đăng nhập máy khác thì bị báo thiết bị lạ
  Em nhập đúng mật khẩu trên điện thoại mới. Nó lại đòi xác nhận ở máy cũ mà em bán rồi.
  kich hoat thiet bi moi ntn
  Mình đang cần thanh toán gấp. Sóng đầy mà mã xác thực không tới.
  sao e k nhan dc ma otp
  Đợi 10 phút chưa thấy tin nhắn mã 6 số
  khong co sms otp gui ve so cua toi
  tk minh co nhan dc usd tu nuoc ngoai ko
  Nhận kiều hối mất mấy ngày vậy
  khach ben nhat tra tien cho minh thi nhan kieu gi
  Hướng dẫn em kích hoạt thẻ mới với
  kich hoat the vat ly o dau
  Kích hoạt thẽ bằng tin nhắn được ko
  the nhan 2 thang roi chua kich hoat, gio lam dc nua k
  the bi declined khi mua online
  Em thử thanh toán đơn hàng trên mạng ba lần. Lần nào cũng ghi ngân hàng từ chối.
  quet o sieu thi thi dc ma tra online thi ko
  Thanh toán trực tuyến toàn thất bại
  Mình muốn đăng ký thẻ tín dụng
  sinh vien mo the tin dung dc k
  Em đang dùng thẻ ghi nợ. Giờ muốn làm thêm loại tiêu trước trả sau.
  lam the credit co can chung minh thu nhap khong
  thang nay phai tra the tin dung truoc ngay nao
  Cài tự động trích nợ thẻ giúp tôi
  muon tra het no the credit thi lam ntn
  Cho xin bảng lãi suất tiền gửi
  ls tiet kiem online bn v ad
  gui 50tr moi thang loi bao nhieu
  Lãi xuất kỳ hạn 12 tháng có tăng không
  chua dao han nhung minh can lay tien ra
  Huỷ khoản tiết kiệm để lấy tiền về tk luôn đc ko
  rut so tiet kiem som co bi phat khong
  muon co tin bao moi khi tien ve
  Từ hôm cập nhật app là hết ting ting. Lương về tôi cũng không hay.
  chuyen bao so du tu sms sang app dc ko
  Cài thông báo tiền ra tiền vào ở đâu ạ
  ko lien ket dc voi vi senpay
  gan tk vao vi dien tu ntn
  Ví báo liên kết ngân hàng thất bại
  thanh toan hoa don nuoc o muc nao
  Nhập mã khách hàng điện lực vào đâu để trả tiền ạ
  muon tra tien dien cho nha ba me o que
  what do i have to do to get refunded for a flight I won't be taking
  not going on the trip now. any way to get back what i paid
  still waiting to be paid back for the ticket i cancelled last month
  its been 40 days!!! no refund
  waited an hour at the belt and no sign of my case
  baggage missing on arrival what now
  can i pay for an additional bag online
  My fare is hand luggage only but now I want to check a suitcase
  how much is an extra 10kg
  it wont let me check in
  I enter my passport details, press continue, and the check-in page just spins forever
  web checkin failed, what do i do
  keep getting 'something went wrong' when checking in on my phone
  is my kitten allowed on the plane with me
  I want to take my chihuahua along on the flight
  what do i need to travel w/ a small puppy
  where are the miles from last week's flight
  Only the outbound leg shows in my loyalty account, the return earned nothing
  My wife and I were on the same plane. She got her 1,800 miles the next day and I still have zero.
  didnt get my frequent flyer credit
  picked up my case and theres a huge crack down the side
  My brand-new duffel came off the belt torn open with the zip hanging off. I have photos and I'm not happy.
  handle was snapped when i got my luggage back
  can i reserve a window
  I've been put in a middle seat and would like the aisle
  how do i request wheelchair service
  broke my leg and I'm on crutches, will need help boarding
  need someone to push me from check-in to the plane
  how big can my hand luggage be
  is 55x40x23 ok for the overhead bin
  I've got a small roller that weighs about nine kilos and I'm not sure it's allowed on board with me.
  two identical payments on my card but only one ticket
  The payment page froze so I clicked again, and now $312 has left my account two times.
  u took the fare out 2x
  i don't eat meat, can you note that for the inflight food
  My husband and I are both vegetarians and it's an eleven hour flight, so we'd like to arrange suitable dinners in advance.
  can i preorder something meat free
  how do i fly with a bike
  I'm doing a triathlon and need to bring my road bike in a hard case
  need more time to use my flight credit
  You gave me a $150 voucher last year. It runs out on Monday and I won't be able to book anything until spring.
  can u keep my travel credit valid a few more months
  no e-ticket in my inbox
  booked an hour ago, still no confirmation, checked spam too
  I completed the purchase last night and my card went through, however I've had nothing from you with a booking reference.
  where's the email with my tickets
  how do i fly with a surfboard
  I'm going to a surf camp and need to bring my 7ft board in a padded bag
  do you accept surfboards or are they too long
  is there a kosher option on board
  Our family keeps kosher and we'd like to arrange sealed, certified dinners in advance.
  can i preorder kosher food
  need more time to use my lounge passes
  I was given two lounge passes last year. They run out next week and I'm not flying until July.
  can u push back the expiry on my lounge day pass
  I left my tablet in the seat pocket
  do you have a lost and found for things forgotten on board
  lost my glasses on the flight, 22C
  forgot my jacket in the overhead bin how do i get it back
  do expectant mothers need a doctor's note
  My wife is due in early October and we have a trip booked for late August. I'm worried she won't be allowed to board.
  how much does inflight internet cost
  I need to be online for work during the flight
  how do i connect to onboard wi-fi
  chỉ e cách xin hoàn tiền vs
  ko thich nua, tra lai shop lay tien dc k
  Tôi nhận chiếc áo hôm qua nhưng thấy không hợp. Xin hướng dẫn các bước để được trả lại tiền.
  bam vao dau de tao yeu cau refund
  muốn trả đồ, k đổi, lấy tiền thôi
  sao mãi chưa trả lại tiền cho mk
  app ghi da hoan tien nhung bank ko bao co
  Kho xác nhận đã nhận lại đôi giày từ ngày 3, đến nay tôi vẫn chưa được chuyển khoản. Đề nghị kiểm tra.
  doi tien hoan nua thang r shop oi
  check hộ e khoản refund, chờ dài cổ luôn
  hàng đi tới đâu r sao lâu dữ v
  don e dung im 5 ngay ko cap nhat
  ship cham qua shop oi
  chờ mòn mỏi chưa thấy shipper đâu
  váy bó quá thở k nổi, có cỡ to hơn đổi cho e k
  nhan ao roi ma thung thinh, doi xuong S dc ko
  Tôi mua sơ mi cho chồng nhưng anh ấy mặc bị ngắn tay. Tôi muốn đổi sang cỡ khác cùng mẫu.
  thu tuc doi co giay
  lỡ chọn sai sz, hàng về r giờ đổi sao
  mua áo khoác mà nhận dc áo thun là sao
  ship lon mau khac roi
  Tôi chọn chiếc túi màu nâu nhưng hàng đến lại màu xanh lá, không giống trong đơn. Đề nghị gửi lại cho đúng.
  hang nhan dc ko dung cai e dat
  ủa cái này đâu phải của tui, tui đặt mẫu kẻ sọc mà
  add mã hoài k ăn
  sao e ko xai dc voucher
  Tôi gõ đúng mã MEOXINH trong tin nhắn khuyến mãi nhưng tổng tiền vẫn giữ nguyên.
  coupon bao khong du dieu kien la sao
  mã khuyến mãi bị từ chối r ad
  khóa kéo hư ngay lúc mở gói
  vay bi thung 1 lo o lung
  áo dính vết ố vs đứt 2 cái nút, chưa mặc lần nào
  nhận đồ r mới trả tiền dc k
  Tôi không có thẻ hay tài khoản ngân hàng, tôi muốn đưa tiền mặt cho người giao.
  phai ck truoc hay hang toi moi tra
  cho e chọn thu tiền tận nơi nha
  ủa sao đơn hoàn tất r, tui đã cầm dc gì đâu
  shipper bam da giao nhung ko ai goi e
  Hệ thống thông báo có người ký nhận lúc 14 giờ, trong khi cả nhà tôi đi vắng, hỏi bảo vệ cũng không có.
  trang thai da nhan hang ma minh chua nhan
  có tin nhắn giao xong mà ra cửa chả thấy gói nào
  đồng hồ có bh k
  bao hanh dong ho may thang v
  Chiếc đồng hồ tôi mua hồi tháng Ba nay bị đứng kim, không rõ còn trong hạn bảo hành không.
  dong ho ben minh bh 1 nam hay 2 nam
  cho e hỏi chính sách bảo hành đồng hồ đeo tay
  giat do len sao cho k bi gian
  Mình mới nhận cái cardigan len, sợ giặt xong bị co nên muốn hỏi cách làm cho đúng.
  ao len nen giat nuoc am hay lanh
  chỉ e cách giặt áo len vs
  chân dài 24cm thì đi giày số mấy
  xem bang co giay o dau
  Tôi chưa mua giày ở đây bao giờ nên không biết đo chân và chọn cỡ thế nào.
  giay size 37 la bn cm
  gửi e size chart giày vs ạ
  mình cần hóa đơn đỏ
  xuat hd cong ty dc k
  Tôi mua 20 áo cho cơ quan, kế toán yêu cầu có hóa đơn giá trị gia tăng để thanh toán.
  lay hoa don vat thi gui mst cho ai
  có hđ điện tử ghi mã số thuế k shop
  co dich vu goi qua k
  cho vào hộp thắt nơ giùm e nha
  Chiếc khăn này tôi gửi biếu cô giáo nên muốn được đóng thành hộp quà.
  muon them gift wrap cho don
  giao thiếu đồ r shop
  mo goi ra ko thay cai that lung, may mon kia thi co
  Đơn của tôi gồm năm đôi tất và một áo, trả đủ tiền nhưng trong hộp chỉ có áo.
  don bi thieu 1 sp
  mua nguyên set mà có mỗi áo, quần đâu ạ
  bao hanh va li may thang v
  Chiếc vali tôi mua hồi hè năm ngoái không rõ còn trong hạn bảo hành không.
  cho e hỏi chính sách bảo hành vali kéo
  ao lua giat the nao cho khoi hong
  giat do lua sao cho k bi phai
  Mình mới nhận cái sơ mi lụa tơ tằm, sợ giặt xong mất độ bóng nên muốn hỏi trước.
  chỉ mk cách giặt áo lụa vs
  Cho mình xin bảng size nhẫn
  vong ngon tay 54mm thi deo nhan so may
  nhẫn size 7 là bn mm
  Tôi chưa mua nhẫn bao giờ nên không biết đo tay và chọn cỡ thế nào.
  gui e size chart nhan deo tay vs
  lay 100 cai gia buon bn
  e muốn làm ctv bán hàng cho shop
  dk lam dai ly ntn
  vay hoa nhi co restock k
  khi nào về thêm size M màu be z
  Tôi canh chiếc áo khoác dạ cả tháng mà lúc nào cũng tạm hết, có hàng thì báo tôi nhé.
  tui canvas sold out r, con nhap nua ko
  xem diem thanh vien o dau
  mua bn thì lên hạng vip
  Tôi là khách quen hai năm nay, không biết đã tích được bao nhiêu điểm và điểm có hết hạn không.
  1 don dc cong may diem v shop
  chỉ e cách nạp ví vs ạ
  muon them 500k vao vi thi lam ntn
  Cô lớn tuổi không rành điện thoại, cháu chỉ cô từng bước đưa tiền từ ngân hàng sang ví nhé.
  nap tien o muc nao the
  ví hết tiền r, top up sao đây
  tiền nạp đi đâu mất r, tk bị trừ mà ví 0đ
  nap vi 1 tieng roi chua thay tien dau
  the bi tru 200 nhung vi k nhan dc
  nạp xong bị treo, bên ngân hàng nói chuyển rồi
  rút từ trưa mà ngân hàng chưa báo có
  tien rut bi treo ha ad, doi mai k thay
  Thứ Sáu tôi chuyển 4 triệu từ ví ra tài khoản của chính tôi, nay thứ Hai sao kê vẫn chưa có khoản này.
  sao rut ve the lau the, 2 ngay r
  check giùm e lệnh rút 800k, ví mất tiền r mà bank k lên
  reset mat khau o dau vay
  e ko nho 6 so de vao vi
  khôi phục mk ntn ạ, thử mấy cái đều k đúng
  mã otp đâu sao chưa thấy gửi
  app bao da gui code ma dt e ko co tin nhan
  Tôi đang thanh toán dở nhưng tin nhắn chứa mã xác minh mãi không đến, nhờ kiểm tra giúp.
  k nhan dc sms ma
  hệ thống otp lỗi hả, chờ 10p r
  thêm tk ngân hàng mà nó k cho
  sao minh lien ket the atm mai ko dc
  tới bước cuối liên kết là bị văng ra, bực ghê
  xác minh tài khoản cứ bị trả về là sao ạ
  app k chiu nhan anh cccd cua e
  dinh danh that bai lan thu 3 roi
  quét mặt vs giấy tờ mãi k qua
  đóng tiền điện ở mục nào z
  tra tien dien qua app dc ko
  Nhà tôi vừa có giấy báo của điện lực, tôi muốn nộp bằng ví cho đỡ phải đi xa.
  chi e cach thanh toan bill dien vs
  có mã khách hàng điện lực r, trả tiền sao nữa
  book ve rap phim o dau trong app
  Tối nay mình tính rủ bạn gái đi coi phim, muốn lấy hai vé qua ví luôn.
  huong dan mua ve phim
  chọn suất chiếu vs mua vé ntn ad
  gửi tiết kiệm trong app ntn
  mo so tiet kiem online can gi
  vi co cho gui tiet kiem k
  tạo sổ tiết kiệm chỗ nào
  rut 2tr ra the thi bi tru them may nghin
  Tôi bán hàng nên ngày nào cũng rút ra tài khoản, muốn biết mỗi lần tốn bao nhiêu.
  rut tien co free ko
  đưa tiền từ ví về bank có tính phí j k
  ru 3 dua cai app ma chua thay thuong dau
  Tôi đã mời em gái mở ví, em ấy làm đủ các bước từ tuần trước nhưng 50.000đ của tôi vẫn chưa về.
  thuong gioi thieu cua e dau r
  mời bạn thành công mà k dc cộng j hết
  k xài nữa, muốn đóng ví
  huy tai khoan vi o dau
  Tôi sắp định cư ở nước ngoài nên đề nghị chấm dứt sử dụng và xóa hẳn ví của tôi.
  cho e hỏi thủ tục hủy ví luôn ạ
  dong tien nuoc o muc nao
  trả tiền nước qua app dc k
  Bên cấp nước vừa gửi giấy báo tháng này, tôi muốn nộp bằng ví.
  chi minh cach tra bill nuoc vs
  mua ve tau hoa tren vi kieu gi
  book ve xe lua o dau trong app
  Tết này mình về quê bằng tàu, muốn lấy hai vé giường nằm qua ví luôn.
  hướng dẫn e mua vé tàu vs
  Tôi muốn mở thẻ tín dụng trên ví
  mo the tin dung online can gi
  đăng ký thẻ credit trong app ntn
  vi co cho lam the tin dung k
  Cho tôi xin sao kê ví ba tháng gần nhất
  xuat lich su giao dich ra excel dc k
  tải sao kê ở đâu z
  can file pdf cac giao dich nam ngoai
  Mình có quán cà phê, muốn đăng ký làm điểm chấp nhận thanh toán
  lam ma qr cho cua hang ntn
  mở tài khoản merchant cần giấy tờ j
  dk doi tac ban hang o dau ad
  qua thai lan quet qr dc ko
  tuần sau đi Nhật, k biết bên đó có xài ví này dc k
  vi dung duoc o nhung nuoc nao
  Tôi sắp đi du lịch Hàn Quốc và muốn trả tiền mua sắm bằng ví thay vì đổi ngoại tệ.
  xóa hết thông tin cá nhân của tôi khỏi hệ thống
  xoa het du lieu cua minh di shop
  tôi yêu cầu xóa toàn bộ thông tin của tôi
  xóa thông tin của chị đi, chị không muốn bị lưu
  bên em xóa sạch dữ liệu của anh giúp anh
  xoa thong tin cua toi di
  mình muốn xóa tài khoản và mọi thông tin của mình
  xóa hết dữ liệu của em đi ạ
  delete all my personal data please
  erase everything you hold about me
  please remove my information from your system
  I want my data deleted
urgent: |
  trời ơi em đánh rơi cái bóp, trong đó có thẻ ATM
  chị bị rớt ví ngoài chợ, mất luôn cái thẻ rồi em ơi
  thôi xong, anh làm mất thẻ tín dụng rồi
  toi vua lam roi vi, the ngan hang nam trong do
  mất ví rồi, thẻ với căn cước ở trong đấy hết
  bị giật túi xách, thẻ ngân hàng mất theo luôn
  chet roi mat the roi lam sao day
  cô để quên thẻ ở cây ATM, quay lại thì không thấy nữa
  bị móc túi mất hết thẻ rồi cháu ơi
  e bi rot mat the visa toi qua gio moi biet
  tìm mãi không thấy thẻ đâu, chắc rơi mất rồi, sợ người ta quẹt
  có khoản vay mang tên tôi mà tôi chưa từng đăng ký
  ai đó lấy căn cước của mình đi vay tiền bên bạn
  tự nhiên bị báo nợ xấu vì một hợp đồng tôi không ký
  sao lại có hồ sơ vay đứng tên em, em có làm đâu
  toi bi gia mao chu ky de mo khoan vay
  bên anh gọi đòi nợ một khoản mà tôi không hề vay, có người mạo danh tôi
  có người dùng giấy tờ của chị mở tài khoản
  I dropped my wallet on the bus and my bank card was in it
  oh no, I've lost my purse with all my cards
  my card is gone, I think it was pickpocketed
  there's a loan in my name that I never signed for
  my credit report shows an account with you that I didn't open
  somebody has used my ID to borrow from you
