pause: |
  tạm biệt
  tạm biệt em nhé
  chào nhé, anh đi đây
  hẹn gặp lại
  bai em
  thôi chào em
  cảm ơn, tạm biệt
  để sau nhé
  để mai làm tiếp
  anh đang bận
  chị bận rồi, lát nữa nhé
  giờ mình bận, nói chuyện sau
  tôi phải đi rồi
  tạm dừng nhé
  tạm dừng ở đây đã
  lúc khác đi em
  tối anh quay lại
  mai nói tiếp nha
  để tôi suy nghĩ thêm
  để chị hỏi chồng đã
  anh đang lái xe, nhắn sau
  mình vào họp đây
  máy sắp hết pin, lát tiếp nhé
  lưu lại giúp mình, mai điền nốt
  khoan gửi hồ sơ, để anh tính đã
  hôm nay đến đây thôi
  em đi ngủ đây ạ
  chiều rảnh tôi làm tiếp
  để hôm khác nhé
  chị đi đón con đã
  giờ không tiện, để sau
  mình sẽ liên hệ lại sau
  thôi anh đi làm đây
  tuần sau mình tiếp tục được không
  cho tôi cân nhắc vài hôm
  đang có khách, tí quay lại
  nghỉ chút đã, ăn cơm xong làm tiếp
  bận quá, khi nào rảnh nhắn lại
  chúc ngủ ngon, mai gặp
  để bàn với gia đình rồi báo em
  tôi có việc gấp phải ra ngoài
  hẹn em ngày mai
  mình off đây
  cứ để đó, cuối tuần chị làm
  chào tạm biệt shop
  tam biet
  bye e
  bye shop nha
  pp
  bb nhe
  de sau di
  dang ban, lat nua nhe
  a ban roi
  mai lam tiep
  de minh suy nghi da
  toi phai di day
  hen gap lai nhe
  tam dung giup minh
  luc khac nc nha
  c di cho da, ti nhan lai
  de hoi vo cai da
  gio ko ranh, toi nt sau
  thoi e ngu day
  dang chay xe, noi sau
  luu lai mai tiep nhe
  ok bye
  de bua khac nha shop
  goodbye
  bye bye
  see you
  see you later
  thanks, bye
  I'm busy, later
  I'm busy right now
  gotta go
  talk tomorrow
  let's continue later
  can we pause here
  not now, maybe tonight
  I'll come back to this
  let me think about it
  save it for later
  I have to leave now
  good night
  I need to ask my wife first
  I'm driving, will text after
  I'll finish this tomorrow
  that's all for today
  heading into a meeting, ttyl
withdraw: |
  hủy đăng ký
  hủy hồ sơ giúp tôi
  thôi không vay nữa
  tôi không đăng ký nữa
  mình đổi ý rồi, không làm nữa
  không cần nữa đâu
  thôi bỏ đi, không làm nữa
  cho anh rút hồ sơ
  chị muốn hủy đơn vay
  tôi muốn hủy
  hủy lịch hẹn của mình nhé
  anh vay được chỗ khác rồi
  mình hết nhu cầu rồi
  dừng hẳn đi
  thôi khỏi đăng ký
  phiền quá, tôi bỏ
  không muốn tham gia nữa
  xóa hồ sơ đi, tôi không vay
  em xin rút đơn ạ
  bỏ đăng ký giúp chị
  thôi dẹp đi
  lãi cao quá, anh không vay đâu
  tôi quyết định không mở nữa
  hủy hết đi
  mình không đặt chỗ nữa
  đóng hồ sơ luôn giúp mình
  nhà không đồng ý nên hủy nhé
  tôi không còn quan tâm nữa
  chị đăng ký bên khác rồi em
  rắc rối quá, khỏi làm luôn
  cho mình hủy yêu cầu này
  không học nữa, hủy giúp em
  anh có tiền rồi, khỏi vay
  ngừng đăng ký, tôi không cần
  thôi mình không làm thẻ nữa
  hủy bỏ
  xin hủy đặt bàn tối nay
  tôi từ bỏ hồ sơ này
  đừng xử lý nữa, mình thôi hẳn
  không mở gian hàng nữa đâu
  làm ơn hủy khoản vay đang đăng ký
  nghĩ lại rồi, không tham gia
  tôi không muốn tiếp tục nữa, hủy nhé
  em không ứng tuyển nữa
  huy dang ky
  huy ho so di
  thoi ko vay nua
  k dk nua dau
  minh doi y roi, huy nhe
  ko can nua
  cho a rut ho so
  huy giup minh
  toi muon huy don dang ky
  thoi dep, ko lam nua
  vay cho khac roi e
  het nhu cau r
  huy lich hen dum c
  lang nhang qua, bo luon
  hong muon dk nua
  e xin rut don
  thoi khoi vay
  huy luon di shop, ko tham gia nua
  k lam the nua nhe
  bo ho so nay di
  cancel giup minh cai dang ky
  ko dat phong nua
  cancel
  cancel it please
  I want to cancel
  I changed my mind, cancel
  I don't want it anymore
  no longer interested
  withdraw my application
  I don't need the loan now, close it
  I went with another lender
  I give up
  please cancel my booking
  I'm not signing up after all
  too much hassle, I'm out
  drop my request
  stop the application for good
  count me out
  I'd like to withdraw
  I've decided not to apply
  call off the registration
  never mind, I won't be joining
  delete the application, I don't want it
restart: |
  làm lại từ đầu
  bắt đầu lại
  cho mình điền lại từ đầu
  xóa hết làm lại
  nhập lại toàn bộ nhé
  tôi muốn khai lại hết
  sai hết rồi, làm lại đi
  đăng ký lại từ đầu giúp anh
  hỏi lại từ câu đầu tiên đi
  bỏ hết thông tin cũ, nhập mới
  reset hồ sơ giúp chị
  quay lại từ đầu được không
  xóa trắng đơn rồi điền lại
  mình bắt đầu lại nhé
  làm lại hồ sơ mới hoàn toàn
  cho em khai lại tất cả
  điền nhầm hết, xóa đi làm lại
  làm lại cả đơn
  khởi tạo lại biểu mẫu đi
  thôi làm lại từ bước một
  lam lai tu dau
  bat dau lai di
  xoa het nhap lai
  cho e dien lai het
  reset form giup minh
  sai het r lam lai nha
  khai lai tu dau dc ko
  dk lai tu dau
  bo het di, dien lai cai moi
  lam lai toan bo ho so
  let's start again
  can we begin from scratch
  reset the form
  clear everything and redo it
  I want to redo the whole application
  back to the very beginning please
  wipe my answers and ask again
  start fresh
held: |
  tên tôi là gì
  em ghi tên anh là gì
  số điện thoại của tôi là số nào
  đọc lại thông tin giúp mình
  cho xem lại hồ sơ
  bạn có thông tin gì của tôi
  bạn biết gì về tôi
  nãy tôi khai địa chỉ nào
  email mình đưa là gì nhỉ
  anh đăng ký vay bao nhiêu nhỉ
  em lưu số nào của chị
  tóm tắt thông tin của tôi
  mình đã điền những gì
  xem lại thông tin đã nhập
  đọc lại số căn cước cho anh
  mã số thuế em ghi là gì
  ngày sinh của tôi đang lưu là ngày nào
  bạn còn nhớ tên mình không
  em có số của anh chưa
  tên công ty tôi khai là gì
  chị chọn kỳ hạn mấy tháng nhỉ
  cho mình kiểm tra lại địa chỉ đã ghi
  hồ sơ của tôi ghi những gì
  nãy anh nói lương bao nhiêu
  mình hẹn ngày nào ấy nhỉ
  liệt kê những gì tôi đã cung cấp
  em ghi được gì rồi
  thông tin của tôi
  nhắc lại số điện thoại tôi vừa đưa
  tên shop mình đăng ký là gì
  bên em đang giữ dữ liệu gì của chị
  nghề nghiệp đang ghi là gì vậy
  cho coi lại đơn tôi vừa điền
  địa chỉ của tôi là gì
  em đọc lại họ tên xem
  tôi đã cho email chưa
  mình đặt cho mấy người nhỉ
  gửi lại bản thông tin của anh
  số tài khoản em lưu là số nào
  bạn nhớ gì về mình
  tôi đã nói gì với bạn rồi
  kiểm tra xem đang lưu email nào
  số tiền trong hồ sơ là bao nhiêu
  nãy chị báo dị ứng gì nhỉ
  size mình đã chọn là size nào
  cho tôi xem các câu trả lời của tôi
  em đang để người liên hệ là ai
  đọc lại hết cho cô nghe thông tin của cô
  hệ thống ghi tôi sinh năm mấy
  giờ hẹn em ghi cho anh là mấy giờ
  ten toi la gi
  sdt cua minh la so nao
  doc lai thong tin di
  cho xem lai ho so cua e
  ban biet gi ve minh
  nay a khai dia chi nao
  mail minh dua la j
  e luu cccd so may
  minh dien nhung gi roi
  mst dang ghi la gi
  a dk vay bn nhi
  con nho ten t ko
  tom tat ho so giup c
  shop co sdt minh chua
  xem lai tt da nhap
  ngay sinh e ghi sao
  ten cty dang luu la j
  nay minh chon ngay nao
  check lai dia chi minh dua xem
  ghi dc nhung gi cua toi roi
  doc lai so dt cho a
  luong minh khai bao nhieu
  dang luu thong tin gi cua minh
  ky han t chon la may thang
  cho coi lai may cai da khai
  what's my name
  what do you have on file
  what do you know about me
  read my details back
  show my information
  which phone number did I give
  what address do you have for me
  what email did I use
  how much did I ask for
  what have I told you so far
  can I review my answers
  do you remember my name
  summarize my application
  what ID number did you record
  do you have my number already
  which date did I pick
  what's the tax code you saved
  my details please
  what company name did I enter
  remind me what income I stated
  what did you put for my birthday
  show me what I filled in
  repeat my phone number back to me
  what term did I choose
  let me see my saved address
left: |
  còn thiếu gì không
  còn gì nữa không em
  xong chưa
  xong chưa em ơi
  còn mấy câu nữa
  còn bao nhiêu bước
  tiếp theo là gì
  giờ làm gì nữa
  hồ sơ của tôi đến đâu rồi
  hồ sơ được duyệt chưa
  cần thêm gì nữa không
  vậy là xong rồi à
  sắp xong chưa
  đủ thông tin chưa
  anh còn phải cung cấp gì
  bước kế tiếp thế nào
  mình đang ở bước nào
  đăng ký thành công chưa
  còn mục nào chưa điền
  hồ sơ chị đủ chưa em
  hỏi xong chưa vậy
  còn dài không
  tình trạng hồ sơ của mình
  đơn vay của anh có kết quả chưa
  tôi cần làm gì tiếp
  thế là hết rồi hả
  còn thiếu giấy tờ nào của tôi
  được bao nhiêu phần trăm rồi
  câu cuối chưa
  hồ sơ gửi đi chưa
  giờ mình chỉ việc chờ thôi à
  em cần gì ở anh nữa
  kiểm tra tiến độ hồ sơ giúp tôi
  còn phải điền nhiều không
  hoàn tất chưa bạn
  sau bước này là gì
  thiếu thông tin nào nữa
  bây giờ sao em
  khoản vay của tôi duyệt chưa
  còn lâu không mới xong đơn này
  phần còn lại gồm những gì
  vậy đã đủ để nộp chưa
  có phải bổ sung gì không
  đăng ký của mình tới đâu rồi
  mấy câu nữa thì hết
  xong phần của tôi chưa
  lịch của chị đặt xong chưa
  còn sót gì không nhỉ
  điền xong rồi, giờ thế nào
  con thieu gi ko
  xong chua
  xong chua e
  con may cau nua
  tiep theo lam j
  roi sao nua shop
  ho so toi dau roi
  hs cua minh duyet chua
  can them j nua k
  vay la xong ha
  sap xong chua v
  du thong tin chua ad
  con buoc nao nua
  dk thanh cong chua
  con nhieu ko
  co ket qua ho so chua
  minh dang o buoc may
  con muc nao trong ko
  het cau hoi chua
  a can bo sung gi nua
  don vay cua e sao roi
  con j nua hong
  nop dc chua
  the la ok het chua
  what's left
  what's next
  what now
  are we done
  is that all
  anything else you need
  what's still missing
  am I finished
  is my application complete
  has my loan been approved
  what's my application status
  how far along are we
  almost done?
  what do I do next
  how many steps remain
  did my sign-up go through
  is this the last question
  do you have everything
  what else do you need from me
  which step am I on
  any update on my application
  has it been submitted
  much more to go?
  what happens after this
why: |
  sao lại cần số điện thoại
  hỏi để làm gì
  tại sao cần căn cước
  cần thông tin này làm gì
  lấy email làm gì vậy
  sao phải khai thu nhập
  địa chỉ dùng vào việc gì
  vì sao hỏi ngày sinh
  mã số thuế để làm gì em
  sao em hỏi cái đó
  tại sao tôi phải cung cấp
  xin số người thân chi vậy
  mục đích lấy thông tin này là gì
  cần biết nghề nghiệp làm chi
  sao cần tên công ty của anh
  hỏi tuổi chị làm gì
  lý do cần số tài khoản
  cái này thì liên quan gì mà hỏi
  ảnh giấy tờ dùng để làm gì
  sao phải cho họ tên
  hoi lam gi
  sao can sdt
  lay cccd lam j
  tai sao phai khai luong
  can dia chi chi vay
  xin mail de lam gi
  sao hoi cai nay
  mst dung vao viec j
  vi sao can ngay sinh
  can cai do lam chi
  why do you ask
  what's this for
  why do you want my phone number
  what is my ID used for
  why does my income matter
  what do you need my address for
  why should I give my email
  reason for asking my birthday?
  why is the tax code needed
abilities: |
  bạn làm được gì
  em giúp được gì cho anh
  bạn có chức năng gì
  ở đây hỗ trợ những gì
  tôi có thể hỏi gì
  bot này dùng để làm gì
  em biết làm những việc gì
  bạn hỗ trợ được mảng nào
  kể các việc bạn làm được
  chat này giúp gì được
  mình nhờ bạn được những gì
  khả năng của em là gì
  ban lam dc gi
  e giup dc j
  bot co chuc nang gi
  ho tro nhung gi vay
  hoi dc nhung j o day
  ban biet lam gi
  how can you help me
  what can I ask you
  what do you help with
  list your features
  what are you able to handle
  what is this chat for
repeat: |
  nói lại đi
  nhắc lại giúp mình
  em hỏi gì cơ
  hả
  gì cơ
  tôi không hiểu
  chưa hiểu câu hỏi
  câu hỏi là gì nhỉ
  bạn vừa nói gì
  ý em là sao
  hỏi lại câu vừa rồi đi
  gửi lại tin vừa nãy nhé
  anh chưa kịp đọc, nhắc lại
  nói lại dễ hiểu hơn được không
  là sao em
  noi lai di
  hoi gi co
  ko hieu
  la sao
  nhac lai cau hoi dum
  e vua noi j
  y ban la gi
  say that again
  sorry, what?
  repeat please
  what was the question
  I don't understand
  pardon?
  what do you mean
  I didn't catch that
identity: |
  bạn là ai
  em tên gì
  ai đang trả lời vậy
  người hay máy vậy
  bạn là bot à
  có phải người thật không
  em là AI hả
  tôi đang nói chuyện với ai
  đây là trả lời tự động à
  giới thiệu về bạn đi
  em là nhân viên hay robot
  tên bạn là gì nhỉ
  ban la ai
  e ten j
  bot ha
  nguoi that hay may
  ai dang chat do
  phai AI ko
  who are you
  is this a real person
  am I talking to an AI
  who is this
  human or machine?
person: |
  gặp nhân viên
  cho tôi gặp nhân viên
  tôi muốn nói chuyện với người thật
  gặp tư vấn viên
  chuyển cho nhân viên đi
  cho gặp quản lý
  gọi lại cho tôi
  nhờ nhân viên gọi cho chị
  kết nối tổng đài viên
  không muốn chat với máy
  cần người hỗ trợ trực tiếp
  có ai là người thật không, cho gặp với
  nối máy với chăm sóc khách hàng
  anh muốn gặp sếp em
  kêu người ra nói chuyện
  cho mình chat với chủ shop
  nhân viên đâu rồi, gọi giúp
  bảo ai đó gọi anh ngay
  gặp người phụ trách
  chán bot quá, đổi người đi
  tư vấn viên
  xin gặp bộ phận hỗ trợ
  tôi cần người thật
  chuyển người khác tư vấn đi
  gọi điện tư vấn cho cô nhé
  gap nhan vien
  cho gap nv
  muon nc voi nguoi that
  goi lai cho minh di
  gap cskh
  chuyen tu van vien giup e
  cho gap quan ly
  ko chat voi bot nua, goi nguoi di
  keu nv goi cho a
  can gap admin
  noi may tong dai dum
  cho nguoi that rep di
  human please
  talk to a person
  I want a real human
  get me your manager
  call me back
  connect me to staff
  live agent please
  can I speak to someone
  transfer me to customer service
  no more bot, I need a person
  have someone phone me
urgent: |
  tôi bị lừa đảo
  tài khoản bị hack rồi
  tôi bị mất thẻ
  chuyển nhầm tiền rồi
  có giao dịch lạ trong tài khoản
  bị trừ tiền mà tôi không mua gì
  mình vừa bị giật điện thoại
  ai đó lấy tên tôi đi vay
  lỡ đưa mã OTP cho người lạ
  khóa thẻ gấp, bị trộm ví
  tôi đang bị đe dọa
  tiền trong ví tự nhiên mất hết
  có người đăng nhập tài khoản của chị
  vừa bị móc túi mất căn cước
  ăn xong bị khó thở, cứu với
  máy mới mua đang bốc khói
  anh bấm link giả, mất tiền rồi
  bị kẻ gian đổi mật khẩu
  họ dọa đến nhà đánh tôi
  thẻ của em bị quẹt trộm
  toi bi lua mat tien
  tk bi hack
  mat the roi khoa giup
  ck nham nguoi roi
  co gd la ko phai cua minh
  lo doc otp cho ke gia mao
  bi cuop dt co app
  ai do dung cccd cua e di vay
  bi rut trom tien
  uong xong sung mat kho tho
  I've been scammed
  my account was hacked
  I lost my card
  my phone was just stolen
  I sent money to the wrong person
  there's a charge I didn't make
  someone took a loan in my name
  I gave my OTP to a stranger
  I'm being threatened
  the charger caught fire, help
cannot: |
  tôi không có căn cước
  mình không có email
  không có mã số thuế
  anh không có tài khoản ngân hàng
  chị không dùng email
  tôi không có thu nhập
  em không có giấy phép kinh doanh
  người nước ngoài nên không có CCCD
  không có bảng lương đâu
  tôi không có giấy tờ đó
  làm tự do, không có hợp đồng lao động
  cô không có bằng lái
  mình không thể xin được giấy này
  không có ai làm người tham chiếu
  tôi chẳng có hộ chiếu
  ko co email
  minh k co mst
  e khong co cccd
  ko co tk ngan hang
  a ko xai mail
  lam gi co sao ke luong
  k co gpkd, ko xin dc
  I don't have an email
  I have no tax code
  I'm a foreigner, no ID card
  I don't have a bank account
  I have no income
  I can't get that document
  no payslips, I never get any
  I don't own a business licence
other: |
  Nguyễn Văn Hải
  Trần Thị Mỹ Duyên
  Lê Quốc Bảo
  Phạm Thu Hà ạ
  tôi tên là Hoàng Minh Đức
  mình là Linh
  anh tên Tuấn
  chị là Vũ Thanh Nga
  em tên Khánh Vy ạ
  họ tên: Đặng Hữu Phước
  cứ gọi tôi là Sơn
  tên đầy đủ Bùi Ngọc Ánh
  Hương
  tên tôi là Đỗ Văn Tạm
  vợ tôi tên Ngô Thị Lan
  0903417628
  0987 215 346
  số của tôi là 0912640583
  số điện thoại 0356129874
  em lưu số 0778452190 nhé
  liên hệ qua số 0934871205
  số này có Zalo: 0868314027
  anh dùng số 0975306412
  số người thân là 0397561248
  Mai Văn Lộc, 0946028713
  079192004587
  căn cước 001088013264
  số CCCD của tôi là 036095007142
  chứng minh thư 024517863
  hộ chiếu số C4827193
  cấp ngày 12/08/2021
  nơi cấp là Hà Nội
  0315274986
  mã số thuế 0108642357
  mã số thuế công ty là 3702819465
  MST cá nhân của chị 8412967305
  25 Lê Lợi, quận 1
  nhà tôi ở 118 Trần Phú, Đà Nẵng
  địa chỉ: thôn Đông, xã Tân Lập
  mình ở Cần Thơ
  Hải Phòng
  giao về ngõ 42 Thái Hà
  tạm trú tại Dĩ An, Bình Dương
  thường trú ở Nghệ An
  phòng 1204, chung cư Sen Vàng
  kho ở Long Biên
  Công ty TNHH Minh Phát Lộc
  công ty tôi là Cổ phần Gỗ An Khuê
  tên shop là Tiệm Nhà Mây
  hộ kinh doanh Bảy Hiền
  anh làm ở xưởng may Hồng Ngát
  bên mình bán mỹ phẩm
  công ty có 15 nhân viên
  người đại diện là ông Lý Văn Tín
  nhân viên văn phòng
  tôi là giáo viên
  công nhân
  em đang là sinh viên
  anh chạy xe công nghệ
  chị buôn bán ở chợ
  mình làm quản lý nhà hàng
  tôi nghỉ hưu rồi
  kinh doanh tự do
  nghề của tôi là lái xe
  em làm tư vấn viên
  làm được ba năm rồi
  hai.nguyen88@example.com
  email của mình là thuha@example.com
  gửi vào ketoan@example.org nhé
  thư điện tử: baole@example.net
  50 triệu
  hai mươi triệu
  anh cần 100 triệu
  lương 15 triệu một tháng
  thu nhập khoảng 9 triệu
  tầm 500 nghìn
  doanh thu 200 triệu mỗi tháng
  30.000.000đ
  12 tháng
  trả trong hai năm
  kỳ hạn 6 tháng nhé
  vay để sửa nhà
  mua xe máy
  15/03/1990
  tôi sinh ngày 2 tháng 9 năm 1985
  sinh năm 1997
  mình 32 tuổi
  ngày mai
  thứ bảy tuần này
  7 giờ tối
  sáng mai 9 giờ nhé
  cuối tháng
  bốn người lớn, một trẻ em
  độc thân
  đã kết hôn, hai con
  nữ
  lương nhận bằng tiền mặt
  có
  không
  vâng
  dạ
  ừ
  được
  đúng rồi
  chính xác
  đồng ý
  chuẩn rồi em
  dạ đúng ạ
  ok em
  được rồi
  phải
  xác nhận
  thông tin đúng hết
  gửi hồ sơ đi
  chốt nhé
  không ạ
  chưa
  không phải
  sai rồi
  chưa đúng
  nhầm rồi em
  không đúng đâu
  không, cảm ơn
  hiểu rồi
  sao cũng được
  cái thứ hai
  xong rồi nhé, anh vừa gửi ảnh
  sai tên rồi
  sửa số điện thoại giúp anh
  tên là Hằng chứ không phải Hằn
  đổi địa chỉ thành 9 Nguyễn Du
  à nhầm, 40 triệu
  số đúng là 0918273054
  cho mình đổi email
  năm sinh 1992 mới đúng
  đổi sang 24 tháng đi
  em ghi sai số căn cước rồi
  cho nhập lại mã số thuế
  dời lịch sang chủ nhật
  mình gõ thiếu một số
  chỉ sửa tên công ty thôi
  tôi đổi ý, vay 70 triệu
  cập nhật số mới giúp chị
  không mang căn cước, mai gửi số nhé
  số CCCD để mai anh gửi
  mã số thuế mình bổ sung sau
  bỏ qua câu này
  bỏ qua
  mục này điền sau được không
  hỏi câu khác trước đi
  chưa nhớ số, lát gửi, cứ hỏi tiếp
  giấy tờ để ở nhà, qua mục khác nhé
  email để sau nha
  tôi không nhớ mã số thuế
  ảnh thì tối chị gửi
  chờ chút
  đợi anh một giây
  chờ tí, đang tìm
  để mình xem lại số đã
  khoan, đang lấy ví
  đợi em chụp ảnh
  tôi muốn vay tiền
  mình muốn đăng ký
  cho anh vay 30 triệu
  đăng ký bán hàng
  tôi muốn mở tài khoản
  đặt lịch giúp chị
  muốn đặt bàn tối nay
  làm thẻ thành viên
  em muốn mua trả góp
  tiếp tục
  làm tiếp đi em
  anh quay lại rồi đây
  tiếp tục hồ sơ hôm qua
  bắt đầu thôi
  giờ rảnh rồi, làm nốt nhé
  đừng hủy nhé
  tôi vẫn muốn vay
  mình cần tư vấn gói vay
  cho em ghi danh khóa học
  tôi muốn mua cái này
  lãi suất bao nhiêu
  phí thế nào
  có mất phí đăng ký không
  vay tối đa được bao nhiêu
  mỗi tháng trả bao nhiêu
  trả trước hạn có bị phạt không
  trả chậm thì sao
  nợ xấu vay được không
  có cần thế chấp không
  thường bao lâu thì giải ngân
  điều kiện vay là gì
  sao phí cao thế
  phí thường niên là bao nhiêu
  hoa hồng sàn mấy phần trăm
  giá bao nhiêu vậy
  có khuyến mãi gì không
  bớt chút được không
  giá đã gồm thuế chưa
  có xuất hóa đơn không
  thanh toán bằng cách nào
  chuyển khoản được không
  phí giao hàng bao nhiêu
  mấy ngày thì nhận được hàng
  có giao về tỉnh không
  có miễn phí vận chuyển không
  giao trong hôm nay được không
  được kiểm hàng trước không
  chính sách đổi trả thế nào
  tôi muốn trả hàng
  đổi size được không
  bao lâu thì hoàn tiền
  bảo hành mấy tháng
  mấy giờ mở cửa
  chủ nhật có làm việc không
  shop đóng cửa lúc nào
  cửa hàng ở đâu
  Tết có bán không
  có chỗ đậu xe không
  nhân viên làm việc đến mấy giờ
  vay cần giấy tờ gì
  dùng hộ chiếu được không
  bản sao có cần công chứng không
  mở gian hàng cần những gì
  bao nhiêu tuổi thì được đăng ký
  tải ứng dụng ở đâu
  làm sao đổi mật khẩu
  tôi quên mật khẩu
  cách rút tiền về ngân hàng
  xem lịch trả nợ ở đâu
  đăng sản phẩm thế nào
  nhập mã giảm giá chỗ nào
  không nhận được mã OTP
  ứng dụng không mở được
  liên kết ngân hàng ra sao
  tắt thông báo kiểu gì
  nạp tiền vào ví thế nào
  đơn hàng của tôi đâu
  hàng tới đâu rồi
  khi nào giao vậy shop
  kiểm tra đơn DH48213 giúp mình
  shop gửi hàng chưa
  cho xin mã vận đơn
  hủy đơn hàng cái áo giúp mình
  giao chậm quá
  một tuần rồi chưa nhận được
  hàng bị vỡ
  giao sai màu rồi
  thiếu một món
  máy không lên nguồn
  áo bị rách
  hộp móp hết cả
  hàng không giống hình
  dịch vụ tệ quá
  tôi dị ứng hải sản
  bé nhà mình dị ứng sữa
  mình ăn chay
  không cay nhé
  ít đường, ít đá
  chị mặc size M
  giày cỡ 41
  cao 1m62 nặng 54kg
  mình thích màu đen
  còn size L không
  còn hàng không shop
  da em hơi nhạy cảm
  món này có đậu phộng không
  giao giờ hành chính nhé
  anh thích ngồi gần cửa sổ
  lấy hai cái
  xin chào
  chào em
  shop ơi
  chào buổi sáng
  cho mình hỏi chút
  cảm ơn
  cảm ơn em nhiều nhé
  em khỏe không
  hôm nay nóng quá
  dễ thương ghê
  tuyệt vời
  ăn cơm chưa em
  xin lỗi trả lời muộn
  không sao đâu
  kể chuyện cười đi
  Võ Thị Kim Chi
  mình họ Dương, tên Thắng
  tôi là Huỳnh Gia Huy, ở Huế
  số bàn 02437618529
  số tài khoản 1903562748
  biển số 59H1-482.16
  ấp 3, Bến Lức
  chị làm kế toán
  ở nhà nội trợ
  nhà thuê
  một tỷ rưỡi
  từ ngày 10 đến ngày 14
  gói cơ bản
  trả khi nhận hàng
  ừ đúng vậy
  có chứ
  tất nhiên rồi
  không cần hóa đơn
  chưa vay ở đâu bao giờ
  tôi không có nợ xấu
  không dị ứng gì cả
  anh có căn cước rồi
  địa chỉ giống như trên
  chắc vậy
  mình không rõ lắm
  tên đệm bị thiếu chữ Thị
  quận 7 chứ không phải quận 1
  lương là 18 triệu nhé, nãy ghi nhầm
  bỏ số cũ, lấy số này
  để trống ô đó đi
  câu tiếp đi
  từ từ, anh đang gõ
  cần vay gấp 10 triệu
  đăng ký cho mẹ tôi được không
  muốn gia hạn gói
  tôi muốn trả nợ kỳ này
  lãi cố định hay thả nổi
  có bắt buộc mua bảo hiểm không
  hủy gói có mất phí không
  rút tiền có tốn phí không
  tất toán khoản vay thế nào
  có những gói nào
  cho xem bảng giá
  hàng chính hãng không
  chất vải gì vậy
  có mẫu khác không
  cho xem ảnh thật
  có gói quà không
  tích điểm như thế nào
  có chi nhánh ở Vinh không
  tự đến lấy được không
  ai chịu phí trả hàng
  báo đã giao mà chưa thấy hàng
  đồ ăn nguội hết rồi
  giày chật quá
  chưa thấy tiền hoàn về
  tải ảnh lên bị lỗi
  đổi ngôn ngữ trong app ở đâu
  khởi động lại app vẫn lỗi
  đừng bỏ hành
  nhắn tin thôi, đừng gọi
  mình mua làm quà
  hàng đẹp lắm
  trời mưa to quá
  hôm nay sinh nhật mình
  bạn tôi giới thiệu
  em tư vấn nhiệt tình quá
  nguyen van thanh
  tran thi bich
  e ten ngoc
  minh la Pham Duc Long
  ten a la cuong
  toi ten le thi hue
  ho ten Trinh Xuan Bach
  0961583027
  sdt 0908462135
  so cua minh 0339174826
  sdt e la 0702815943 nha
  zalo 0945 731 068
  cccd 048093006215
  cmnd 285316470
  so can cuoc cua a 031087009426
  mst 0312896547
  ma so thue cty 0106731928
  45 nguyen trai q5
  dc: 12/7 quang trung go vap
  minh o ha noi
  tphcm
  nha e o bien hoa
  ship ve 88 hung vuong nhe
  cty tnhh hoa binh an
  ten shop la Bong Xinh
  lam o cty Dai Phong Viet
  nv ban hang
  e lam cong nhan
  tai xe
  ban hang online
  minh la ky su
  ngoc.tran@example.com
  mail e la vy2001@example.net
  20tr
  vay 35 trieu
  luong 12tr/thang
  300k
  tam 5 cu
  18 thang
  sn 1994
  sinh ngay 7/11/1989
  chieu mai 3h
  t7 nay
  2 nguoi
  co
  ko
  uh
  uk
  da
  vang a
  oke
  okie shop
  dc
  dung roi
  dung r do
  chuan
  dong y
  xac nhan nhe
  sai roi
  ko phai
  ko dung
  nham r
  chua a
  hieu r
  gui di e
  sai sdt roi
  sua ten giup minh
  doi dia chi nha
  nham, 25tr moi dung
  so moi la 0927364150
  ten Thuy chu ko phai Thuyen
  cho nhap lai email
  doi sang thu 6 dc ko
  ngay sinh bi sai
  ko mang cccd, mai gui so
  mst de sau nhe
  bo qua cau nay di
  cai nay bo sung sau
  ko nho so, hoi cai khac di
  anh cccd toi e gui sau
  cho xiu
  doi ti
  doi e tim da
  khoan de xem so
  muon vay tien
  dk giup minh
  e muon dang ky ban hang
  cho a dat lich
  mo the sao shop, minh muon mo
  tiep di
  lam tiep nhe
  minh quay lai roi
  van vay nha, dung co huy
  chot don
  lai suat bn
  phi bao nhieu v
  vay dc toi da bn
  tra gop dc ko
  no xau co vay dc k
  tat toan som co phi ko
  bao lau co tien
  gia sao shop
  bn tien
  xin gia
  co ma giam gia ko
  ck dc ko
  co cod k
  ship bn
  co freeship ko
  may ngay toi
  ship hoa toc dc k
  doi tra sao shop
  muon doi size
  bh bao lau
  may gio dong cua
  cn co mo ko
  shop o dau v
  can giay to gi de vay
  dung bang lai thay dc ko
  tai app o dau
  quen mk
  ko dang nhap dc
  app bi loi
  rut tien kieu j
  chua thay otp
  cach thanh toan tren app
  don cua minh dau roi
  hang toi dau r
  bao gio giao
  check don 77316 giup e
  sao chua giao nua
  giao tre 3 ngay roi
  hang bi be
  giao nham size
  thieu hang shop oi
  tai nghe bi hu
  muon hoan tien
  e di ung tom
  ko an dc cay
  minh mac size xl
  1m70 65kg
  lay mau trang
  con hang ko
  thich mau pastel
  alo
  chao shop
  ad oi
  hi e
  cam on nha
  tks shop
  hihi
  khoe ko
  troi lanh ghe
  cho hoi xiu
  lam minh tri 0382647091
  stk 0451283976
  doc than
  que o thanh hoa
  vay mua dien thoai
  ko co no o dau het
  co cccd gan chip roi
  goi 3 thang
  dc roi do
  hong phai
  thang tra bn
  sao lai cao v
  co ban si ko
  tu van size giup e
  dc xem hang ko
  xem so du o dau
  shipper ko goi
  kem bi het han
  giao buoi toi nha
  cho it ngot thoi
  hang ok lam
  sr nay minh ban, gio tiep nhe
  John Whitfield
  my name is Sarah Okafor
  I'm Daniel
  it's Priya Raman
  call me Tom
  last name Bergstrom
  Emily Tran, 0931752486
  +84 90 264 1738
  my number is 0794138265
  you can reach me on 0852946317
  ID number 052091003876
  my passport is K7381945
  tax code 0309457162
  our tax ID is 0107283946
  14 Maple Road
  I live at 60 Pasteur, District 3
  Da Nang
  deliver to apartment 8B
  Bluefern Trading Ltd
  my company is Harbor Kite Studio
  the shop is called Little Fig
  I'm a teacher
  software engineer
  self-employed
  I work as a store manager
  retired
  sarah.o@example.com
  my email is dan.w@example.org
  40 million
  I need 2,000 dollars
  I earn 25 million a month
  about 800k
  twelve months
  born 4 June 1988
  I'm 29
  next Monday
  tomorrow at 10
  two adults
  married
  yeah
  yep
  nope
  sure
  that's correct
  that's right
  that's wrong
  not quite
  all correct
  looks good
  I agree
  go ahead and submit
  no thanks
  not yet
  got it
  the first one
  I'm not sure
  my name is misspelled
  change my phone number
  sorry, I meant 30 million
  it's Jon, not John
  wrong address
  use this email instead: jw@example.net
  make it Friday
  update my date of birth
  let me retype the ID number
  the last digit should be 7
  I don't have the ID with me, I'll send that number tomorrow
  I'll give the tax code later
  skip this one
  skip
  next question please
  can I leave that blank for now
  I don't remember the number
  my passport's at home, ask the rest first
  hold on a second
  one moment
  wait, let me check
  just grabbing my wallet
  I want to sign up
  I'd like to borrow money
  I need a loan
  book a table please
  I want to open an account
  register me as a seller
  can I make an appointment
  continue
  let's carry on
  I'm back
  resume my application
  let's start
  don't cancel it
  what's the interest rate
  are there any fees
  how much can I borrow
  what's the monthly payment
  can I repay early
  is there a late fee
  how long does approval usually take
  why is it so expensive
  how much is this
  any discounts
  do you take cards
  can I pay in installments
  how much is shipping
  do you deliver on weekends
  how long is delivery
  do you ship abroad
  what's your return policy
  I want a refund
  can I exchange it
  is there a warranty
  what are your opening hours
  are you open Sunday
  where is your store
  what documents does a loan require
  is a passport accepted
  can foreigners apply
  how do I reset my password
  where do I download the app
  how do I upload a photo
  how to withdraw cash
  I can't log in
  the app keeps crashing
  where can I see my invoices
  where is my order
  track my parcel
  has it shipped yet
  when will it arrive
  order 58204
  my delivery is late
  it arrived broken
  you sent the wrong item
  one item is missing
  the zipper doesn't work
  I'm allergic to peanuts
  I'm vegetarian
  no onions please
  is it gluten free
  size medium
  I wear a 39
  do you have it in blue
  I prefer morning delivery
  is this in stock
  hello
  good morning
  hey there
  thanks
  thank you so much
  how are you
  nice weather today
  great
  I have a question
  sorry for the slow reply
  no worries
  you've been helpful
  I have no other debts
  same as my home address
  it's for a new laptop
  cash on delivery
  what plans do you offer
  is there a cancellation fee
  it's a gift for my mum
