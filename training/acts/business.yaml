other: |
  my sister gave up on her application with another lender, too many forms
  my mother gave up applying at her bank
  his brother gave up on the loan somewhere else
  Khi nào kiện hàng của chị được giao?
  gói hàng của em tới đâu rồi
  bao giờ tôi nhận được hàng
  đơn của anh mấy hôm nữa tới
  hàng mình đặt hôm thứ hai đã gửi đi chưa
  bưu kiện của tôi đang nằm ở kho nào
  don cua e khi nao toi v shop
  chừng nào đồ của tui về tới
  mã vận đơn của tôi là gì
  shipper của đơn này số mấy
  đơn hàng của tôi tổng bao nhiêu tiền
  thẻ của tôi bao giờ gửi tới nhà
  tiền hoàn của tôi khi nào về
  lịch bảo trì máy của tôi là hôm nào
  gói cước của tôi còn bao nhiêu dung lượng
  điểm thưởng của tôi dùng được vào việc gì
  bảo hành của tôi kéo dài bao lâu
  hóa đơn tháng này của tôi sao cao vậy
  số dư của tôi xem ở đâu
  kết quả xét nghiệm của tôi mấy ngày có
  chuyến xe của tôi mấy giờ chạy
  phòng của tôi có ăn sáng không
  when will my parcel get here?
  where is my package right now
  has my order shipped yet
  what's my tracking number
  how long until my refund arrives
  when does my new card arrive
  what time is my delivery slot
  how long is my warranty
  why is my bill higher this month
  where can I see my balance
  what is my daily withdrawal limit
  why is my transfer still pending
  my top-up hasn't shown up yet
  why was my card declined at the shop
  what exchange rate did my payment get
  when does my subscription renew
  how do I see my past statements
  is my booking refundable
  what does my plan include
  why is there a fee on my statement
  how do I activate my card
  how do I change my PIN
  I forgot my app password, how do I reset it
  my card isn't working in the machine
  the ATM gave me the wrong amount
  can I get a second card for my daughter
  which documents prove my identity
  how long does identity verification take
  which countries do you support
  can I cancel a transfer I just made
  I want to cancel my order of shoes
  how do I cancel my gym membership
  can I return a jacket that doesn't fit
  what's the cancellation policy for rooms
  is there a penalty if I withdraw my application later
  if I wanted to cancel down the line, would it cost anything
  suppose I pull out after approval, what happens
  can people cancel once the money is paid out
  what happens to my data if I ever close the account
  if my card ever gets stolen, what should I do
  what do you do to prevent fraud
  how do I keep my account safe from hackers
  do your staff work on Sundays
  will someone call me to verify
  do you deliver to Da Nang
  what are your opening hours
  how much is the premium plan
  do you have this in a size 40
  what kinds of loans do you have
  what services does the clinic offer
  what's on the lunch menu
  can I pay in instalments
  what do I need to bring to the appointment
  what are the steps to return an item
  how many days are left in the sale
  who makes this blender
  why is shipping so expensive
  can I take the course again if I fail
  how do I restart the router
  how do I reset the device to factory settings
  can I pause my subscription for a month
  Nếu mai này tôi muốn rút hồ sơ thì thủ tục thế nào
  sau này lỡ không vay nữa thì có bị tính phí không
  giả sử duyệt rồi mà chị hủy thì có sao không em
  hủy hồ sơ có tốn tiền không
  neu sau nay muon huy thi co bi phat ko
  ký xong rồi còn hủy được không
  lỡ đổi ý thì rút hồ sơ được chứ
  hủy giữa chừng có ảnh hưởng điểm tín dụng không
  nếu điền sai thì sau có được làm lại không
  nếu bị mất thẻ thì phí cấp lại bao nhiêu
  làm sao để khỏi bị lừa đảo khi mua online
  bên mình có bảo hiểm khi bị hack không
  nhân viên có gọi xác minh không
  mấy giờ thì có nhân viên làm việc
  chính sách hủy phòng thế nào
  hủy vé trước một ngày có được hoàn không
  tôi muốn hủy đơn giày hôm qua
  muốn đổi size thì làm sao
  áo này còn màu đen không
  ship về Cà Mau hết bao nhiêu
  học phí một khóa là bao nhiêu
  có được bảo lưu khóa học không
  tạm ngưng gói tập một tháng được không
  thi rớt có được học lại không
  khởi động lại modem kiểu gì
  phòng khám có những dịch vụ nào
  bên mình có các gói vay nào
  quán có món chay không
  đi khám cần mang giấy tờ gì
  đổi trả gồm những bước nào
  khuyến mãi còn mấy ngày nữa
  sao phí ship đắt vậy
  tại sao thẻ của tôi thanh toán không được
  quên mật khẩu app thì lấy lại sao
  chuyển tiền bao lâu thì tới
  máy này hãng nào sản xuất
  trả góp qua thẻ có mất phí không
  có xuất hóa đơn đỏ không
  co cho dau xe hoi ko shop
  gia si bn vay ad
  Tôi dị ứng với hạt điều
  em bị dị ứng hải sản nặng lắm
  chị dị ứng đậu nành nhé
  con tôi dị ứng sữa bò
  minh bi di ung tom cua
  cô bị tiểu đường nên kiêng ngọt
  anh bị cao huyết áp
  tôi bị hen suyễn
  em đang mang bầu tháng thứ năm
  chú bị gút, không ăn nội tạng được
  da em bị kích ứng với cồn
  tui ăn đậu phộng vô là nổi mề đay
  bác bị đau dạ dày
  tôi bị dị ứng penicillin
  mình bị say xe
  em bị cận nặng
  hết dị ứng rồi cháu
  tôi không còn kiêng đường nữa
  I'm allergic to shellfish
  I have a severe nut allergy
  my son can't have dairy
  I'm diabetic
  I have asthma, so no strong scents
  I've got coeliac disease
  I get a rash from latex
  I'm not allergic any more
  khỏi kêu nhân viên, em trả lời là được rồi
  không cần chuyển cho ai đâu, chat vầy ổn mà
  thôi khỏi gặp người thật, nhắn ở đây tiện hơn
  đừng gọi nhân viên làm gì
  khoi can nv, bot tra loi cung dc
  chị nói chuyện với em được rồi, khỏi nối máy
  chưa cần tư vấn viên đâu
  don't bother getting an agent, this is fine
  I'm happy chatting with you, no staff needed
  no need to transfer me
  sửa số tiền thành 55 củ giùm mình
  đổi qua trả trong một năm nha
  năm sinh bị sai rồi em
  số của chị Hoa ghi sai rồi
  cho anh sửa lại thu nhập chút
  tăng khoản vay lên chút được không
  ghi lộn rồi, lương 12 còn vay 20
  họ của tôi bị viết sai
  yes but make it 45 million
  Anna's number is wrong
  my surname is misspelled
  can I change the amount
  the year of birth is off
  vừa ăn tô phở 50k no ghê
  mới bị phạt 200k vì quên đội nón
  hôm qua làm rơi 100k tiếc quá
  just paid a fortune for parking
  my sister dropped her application with some other lender, it took forever
  a mate of mine gave up halfway through his mortgage forms
  my dad cancelled his loan at a different bank last year
  my neighbour withdrew hers because of the fees
  her husband quit the process at another company
  my friend had to redo the whole form somewhere else
  my uncle got scammed years ago, so I'm careful
  chị dâu mình từng hủy hồ sơ bên ngân hàng khác
  bạn em nộp chỗ kia rồi bỏ ngang vì lâu quá
  ông anh tôi rút đơn vay bên app nọ rồi
  hồi trước má tui làm nửa chừng rồi thôi
  thằng em họ phải khai lại từ đầu ở bên kia
  thôi trả trong một năm cho gọn
  thoi gop 6 thang cho nhanh
  thôi lấy 20 triệu thôi
  sáu tháng gấp quá, để một năm đi
  để hai năm cho thong thả
  thôi để kỳ hạn ngắn cho mau xong
  tôi đã nói là 30 triệu mà, sao ghi khác
  bảo 24 tháng mà ghi gì kỳ vậy
  I told you 50 million, why did you write something else
  công ty mình ở đâu vậy
  địa chỉ bên mình ở đâu
  shop minh o cho nao z
  số điện thoại cửa hàng mình là gì
  văn phòng bên mình nằm đường nào
  email của công ty là gì
  do you sell my details to marketers?
  will my number be passed to third parties
  is my data shared with anyone
  bên mình có đưa số của tôi cho bên thứ ba không
  muốn xem đơn hàng đang đi tới đâu
  check giúp đơn mình giao tới đâu rồi
  mở thẻ cần những giấy tờ gì
  đăng ký cho công ty thì cần hồ sơ nào
  xác minh danh tính cần gì vậy shop
  máy này kết nối với điện thoại được không
  có kết nối được với máy in không
  tôi muốn chuyển nhượng gói tập cho người khác
  chuyển hợp đồng sang tên vợ được không
  cho hỏi phí quản lý tòa nhà tính sao
  em muốn đăng ký lịch vào cuối tuần
  we land late at night, how do we check in
  do I have to talk to an agent to update my address
  help me change my password
  show me how to reset the app
  I'm abroad right now, can I still use the service
pause: |
  gotta dash, I'll finish this tonight
  have to go, will continue later
  gtg, back later
  need to run, finish tomorrow
  heading out, will do the rest later
  boss is calling, later
  hang on, let me go find my payslip and come back
  give me ten minutes to dig out my documents
  đợi anh chút, anh đi lấy giấy tờ rồi quay lại
  chờ em xíu, em chạy đi kiếm cái căn cước
  để cô vô nhà tìm sổ lương rồi nhắn tiếp
  chờ tí nha, chị đi hỏi kế toán xong quay lại liền
  doi e ti e di tim sao ke r vao lai
  khoan, tui đi lục lại hợp đồng cái đã rồi tính tiếp
  có khách vô, lát chị làm tiếp
  đang lái xe, tối nhắn lại
  con khóc rồi, tí nữa nha
  tới giờ họp rồi, chiều em điền nốt
held: |
  what do you know about me so far?
  so what do you know about me
  what do you actually know about me?
  what do you remember about me?
  what else do you know about me?
  do you know anything about me?
  bạn biết gì về tôi rồi?
  em biết những gì về chị?
  sorry, lost the thread. whose name is this under?
  the chat got cleared, which phone did I give you
  my screen froze, what amount did I put
  what name is the form in
  tin nhắn bị trôi mất, hồ sơ đang đứng tên ai vậy
  máy lag quá, nãy chị khai lương bao nhiêu nhỉ
  hồ sơ đang để tên gì
  hồ sơ này đang ghi vay bao nhiêu
  don dang de ky han may thang z
  đơn vay của mình đang để số tiền nào
  trong đơn đang ghi lương nhiêu
  ho so dang de sdt nao
  nãy mình đăng ký vay bao nhiêu tiền ta
urgent: |
  there's a payment on my card that I never approved
  I see a 2 million transaction I didn't make
  a charge just appeared that isn't mine
  someone took money out without my permission
  I never authorised this transfer
  my credit report shows a loan with you that I never signed
  somebody opened an account in my name
  tra lịch sử tín dụng thấy khoản nợ lạ mang tên tôi
  có hợp đồng đứng tên tôi mà tôi chưa từng ký
  ai đó lấy căn cước của tôi đi vay bên các anh
  tự nhiên bị đòi nợ khoản tôi không hề vay
  vừa thấy trừ 3 triệu mà tôi không giao dịch gì
  chữ ký trên hợp đồng đó không phải của tôi
  co khoan vay ten e ma e ko he dang ky
person: |
  tôi không nói chuyện với máy
  tôi không thích làm việc với hệ thống tự động
  tôi không tiếp tin nhắn tự động đâu
  chán trả lời tự động lắm rồi
  khỏi máy móc gì hết, kêu người ra đây
  ko muon chat vs may
  I don't deal with automated systems
  I refuse to do this with a machine
  enough of the auto replies
restart: |
  tôi muốn nhập lại toàn bộ thông tin
  cho em điền lại hết các mục
  mình muốn khai lại tất cả
  xin được làm lại toàn bộ hồ sơ ạ
  cho chị ghi lại hết thông tin từ đầu
  muon dien lai het thong tin
  I'd like to re-enter all my information
  let me fill in everything again
left: |
  vậy bây giờ sao
  thế giờ sao
  vay gio sao em
  vậy giờ làm sao đây
  giờ sao
  rồi sao nữa
  vậy giờ tính sao
  thế bây giờ làm gì
  so what now?
  còn thiếu gì nói hết một lần đi
  thieu j nua noi not di
  cần thêm cái gì thì kể luôn ra
  con can j nua hoi 1 the di
  còn mục nào chưa có thì báo luôn
  just tell me everything that's still missing
withdraw: |
  tính kỹ thấy không kham nổi, mình dừng hẳn, khỏi nộp
  xin dừng luôn tại đây, không gửi hồ sơ nữa
  thôi ngưng hẳn đi, đừng trình lên làm gì
  I've decided against it for good, don't send it in
