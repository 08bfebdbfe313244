withdraw: |
  Hủy hồ sơ vay giúp anh, anh xoay được tiền rồi
  chị xin rút đơn ứng tuyển nhé
  Mình đổi ý rồi, không học khóa này nữa
  phí cao thế thì thôi, tôi không đăng ký đâu
  Em đã ký với bên khác nên bỏ đơn này ạ
  thôi dẹp đi, mở cái thẻ mà hỏi lắm quá
  Nhà tôi hết nhu cầu lắp mạng rồi
  vợ anh không đồng ý nên anh thôi hẳn, khỏi giữ hồ sơ
  Chuyến đi bị bỏ rồi, phòng đang đặt dở bạn hủy luôn nhé
  tôi muốn chấm dứt việc đăng ký tại đây
  Cô không mua bảo hiểm nữa đâu cháu
  xóa đơn đi, mình không quay lại nữa
  Tôi bỏ cuộc, thủ tục này quá sức tôi
  gạch tên em khỏi danh sách học viên giùm
  Tìm được căn khác gần chỗ làm rồi, căn này mình không thuê nữa
  không phải tạm dừng, tôi muốn hủy hẳn
  Xe trầy nhẹ tôi tự sửa, khỏi yêu cầu bồi thường nữa
  quán đóng cửa luôn rồi nên chị chẳng mở gian hàng làm gì nữa
  Đóng hồ sơ của tôi lại, tôi từ chối khoản vay này
  coi như tui chưa từng đăng ký nha
  Nghĩ kỹ rồi, anh quyết định không tham gia
  cho mình rút lui, lịch tập không hợp chút nào
  Bạn hủy cái đăng ký này cho tôi được không? Tôi hết cần rồi
  mẹ cho mượn đủ rồi nên em khỏi vay ạ
  Khỏi làm tiếp, chú xài sim cũ cũng được, không lấy sim mới nữa
  ngừng xử lý vĩnh viễn đơn của tôi
  Tôi không còn quan tâm đến vị trí này
  lãi vậy ai chịu nổi, tôi sang ngân hàng khác đây, chào luôn
  Bé nhà chị đậu trường công rồi, chị trả lại suất này nhé
  đừng nộp gì hết, bỏ luôn, anh không mua trả góp nữa
  Tiệc không tổ chức nữa, bỏ yêu cầu đặt bàn này giúp mình
  hủy đi em
  Xin lỗi đã làm mất thời gian, tôi xin thôi không làm hội viên
  chẳng cần làm lại đâu, tôi nghỉ vay luôn
  Công ty tôi đã chốt nhà cung cấp khác, đề nghị hủy phiếu đăng ký
  biết là mất ưu đãi nhưng mình vẫn hủy
  Bác khỏi bệnh rồi, lịch khám này bác không đặt nữa
  năm ngoái đã hủy một lần, giờ tôi cũng xin hủy nốt đơn này
  huy ho so dum e, e ko vay nua
  thoi khoi dang ky, rac roi qua
  mk doi y r, bo don nay di
  a lam ben khac xong roi, ben em khoi nhe
  cho e rut don xin viec a
  hok mua nua dau, dep di
  het nhu cau thue xe roi ban oi
  k mo the nua, dong ho so giup t
  dat qua minh bo luon ko hoc nua
  toi xin ngung han viec tham gia bao hiem nay
  cancel dk giùm, hết ham r
  chong c ko chiu, thoi huy luon e
  xoa ten minh ra di minh k tap nua
  nghi lam luon, ko bao h dk ben nay nua
  e co viec roi nen k ung tuyen nua nha
  bo cai booking nay di, nha minh o nha
  khoi giu cho, tui ko di nua dau
  Cancel my application, I found the money elsewhere
  I'd like to withdraw my candidacy
  changed my mind, I don't want the membership
  Forget the whole thing, it isn't worth the paperwork
  we signed a different lease so close this one
  I give up. Keep your loan.
  Please take me off the course, I won't be attending
  no longer need the policy, sold the car
  I'm pulling out of this sign-up for good
  drop the claim, I'll pay for the repair myself
  Not a pause. I want this booking scrapped.
  at that rate I'm no longer interested
  Could you cancel this registration? My shop has closed down
pause: |
  Anh đang lái xe, tối anh điền tiếp
  máy sắp hết pin rồi, lát chị quay lại
  Để mình hỏi ý chồng đã rồi mai nhắn lại
  tạm dừng ở đây nhé, tôi phải vào họp
  Lưu hồ sơ lại giúp em, cuối tuần em làm nốt
  khoan nộp, cho tôi suy nghĩ vài hôm
  Thôi cô đi ngủ đây, sáng mai tính
  tạm biệt bạn nhé
  Quán đông khách quá, chiều vắng mình nói tiếp nha
  đừng hủy nhé, anh chỉ bận tới thứ hai thôi rồi làm tiếp
  Con khóc rồi, em xin phép dừng, hôm khác em vào
  mình phải lên máy bay, hạ cánh sẽ tiếp tục
  Hôm nay tới đây thôi, mệt quá rồi
  đến giờ đón cháu, bác đi đã
  Sếp gọi, hẹn bạn sau giờ làm
  cứ để đơn đó, lãnh lương xong tôi quay lại
  Chị cần bàn với gia đình trước khi đi tiếp
  nghỉ ăn trưa đã, đầu giờ chiều khai tiếp
  Sóng trên tàu yếu quá, về nhà mình làm sau
  cho em gác vụ đăng ký lại một tuần
  Giờ không tiện nhắn, khi khác nhé
  tôi vào ca đây, mười giờ đêm mới cầm máy lại được
  Anh thoát ra đã, phần còn lại để hôm sau
  chào em, chị đi công việc đây
  Mình muốn cân nhắc thêm, giữ nguyên bản nháp nha
  tới lượt tôi vào khám rồi, xong tôi nhắn
  Hoãn việc này qua Tết giùm chú, chú vẫn muốn làm
  nhà có khách, ngưng chút xíu tối nói chuyện tiếp
  Em sắp vào phòng thi, thi xong em điền ạ
  mai làm tiếp được không, giờ mình buồn ngủ quá
  Cúp điện rồi, có điện tôi vô lại
  chưa chốt vội, để anh ngủ một đêm đã
  Mình off đây, gặp lại sau
  đang dở nồi cơm, một tiếng nữa chị trở lại
  Tôi đi công tác ba ngày, về sẽ hoàn thiện đơn
  dang chay xe, ti nua ve lam tiep
  e ban r mai e dien not nha
  may con 2% pin, hen toi nay
  de hoi vo cai da roi quay lai sau
  tam dung nhe, t vao hoc
  luu lai dum, bua khac minh lam
  bb ad, di ngu day
  khoan gui ho so, de c suy nghi them may bua
  het 4g roi, ve co wifi nt tiep
  sep toi, out day, chieu vao lai
  gio ko ranh, cuoi tuan nhe
  a di an com da, toi noi tiep
  dung xoa nha, mai e vo lai
  thoi muon roi de sang mai di
  minh di don con, lat tiep
  cho tui nghi vai hom roi khai not
  I'm driving, let's finish tonight
  battery's about to die, back later
  Save this, I need to talk it over with my wife
  can we pick this up tomorrow? I'm exhausted
  Don't submit yet, I want to sleep on it
  heading into a meeting, bye for now
  Put my application on hold until Monday
  my shift's starting so I have to leave
  that's enough for today, goodnight
  Boarding now, I'll do the rest from the hotel
  not cancelling, just stepping away for a few hours
  baby woke up, ttyl
restart: |
  Xóa hết đi, mình điền lại từ đầu
  sai tùm lum rồi, cho anh khai lại toàn bộ
  Bắt đầu lại nhé em
  tôi muốn một tờ đơn trắng, bỏ hết cái vừa nhập
  Nãy giờ em ghi nhầm thông tin của chị gái, làm mới cả hồ sơ giúp em
  quay về câu đầu tiên và hỏi lại tất cả đi
  Reset cái đơn này giùm chị
  quên hết những gì tôi khai, mình làm lại
  Không hủy, chỉ xóa sạch để nhập lại thôi
  rối quá, làm lại từ con số không đi
  Cho mình đặt phòng lại từ bước một, mấy cái trước bỏ hết
  thằng cu nhà chị bấm bậy cả rồi, xóa trắng cho chị điền lại
  Sửa từng mục mệt lắm, khai mới hết luôn
  bỏ bản nháp này, mở bản mới cho tôi điền
  Mình làm lại từ đầu được không bạn? Mình nhập sai gần hết
  thông tin cũ không còn cái nào đúng, nhập lại cả nhé
  Đập đi xây lại cái hồ sơ này thôi
  lúc nãy tôi gõ thử, giờ xóa hết để khai thật
  Khởi động lại toàn bộ phần đăng ký giúp tôi
  cháu xóa cả đi, bác đọc lại từng thứ từ đầu
  Đổi sang vợ đứng tên nên anh cần điền lại hết
  làm lại đơn ứng tuyển từ đầu cho em, đừng giữ mục nào
  Tôi muốn kê khai lại yêu cầu bồi thường từ dòng đầu tiên
  dọn sạch câu trả lời rồi mình đi lại một lượt
  Coi như chưa nhập gì, ta bắt đầu lại
  hủy hết dữ liệu vừa điền rồi cho chị đăng ký lại ngay
  Về vạch xuất phát đi, lộn hết trơn rồi
  làm lại hết
  Đơn mở shop này sai từ gốc, tạo lại mới tinh giúp mình
  xoa het lam lai tu dau di ad
  e nhap sai het r cho e dien lai toan bo
  reset form dum minh
  lam lai tu buoc 1 nhe, bo het cai cu
  cho a khai lai tu dau, nay a ghi bua
  xoa trang ho so roi hoi lai di
  bat dau lai dc ko, t lon het roi
  bo het may cau tra loi kia, minh dk lai
  mun dien lai tat ca luon
  nham nguoi roi, clear het nhap lai nha
  lam to don moi di, to nay sai be bet
  quay lai tu dau giup c, ko giu gi het
  Wipe it all and let me start over
  can we begin again from scratch? I messed up
  reset the form please
  I used my brother's details throughout, clear everything and ask again
  Back to question one with a blank application
  scrap my answers, I'll redo the lot
  I want a clean slate on this booking
  too many mistakes, let's take it from the top
  Restart my registration, keep nothing
  forget what I entered and we'll fill it in afresh
held: |
  Số tiền trong hồ sơ của tôi là bao nhiêu?
  nãy anh khai thu nhập mấy triệu nhỉ
  Em đang lưu số điện thoại nào của chị?
  đọc lại địa chỉ mình đã cung cấp xem
  Tên tôi bên bạn ghi thế nào?
  cho xem toàn bộ thông tin tôi đã điền
  Bạn biết những gì về tôi rồi?
  kỳ hạn em chọn lúc nãy là mấy tháng ạ
  Ngày nhận phòng trong đơn mình là ngày nào vậy
  email nào đang nằm trong hồ sơ của anh thế
  Tóm tắt lại những gì chị khai đi
  mình đã đăng ký lớp sáng hay lớp tối, quên mất rồi
  Cháu ghi ngày sinh của bác là ngày mấy?
  tôi đặt bàn cho mấy người ấy nhỉ
  Người thụ hưởng tôi đã ghi là ai?
  tên shop em vừa nhập là gì, sợ gõ sai quá
  Gói cước đang ghi trong đơn của tôi là gói nào
  kiểm tra giúp anh biển số xe em đã lưu là số gì
  Mức lương mong muốn mình điền bao nhiêu vậy?
  liệt kê các câu trả lời của tôi đến giờ
  Hồ sơ chị đang để nơi làm việc ở đâu?
  tôi có nói ngày dọn vào là hôm nào không, nhắc tôi với
  Số căn cước bạn ghi nhận của mình có đuôi mấy
  cho coi lại phiếu của tui trước khi gửi
  Anh báo thiệt hại bao nhiêu trong đơn bồi thường vậy em
  mục nghề nghiệp của tôi hiện ghi gì
  Chi nhánh mình chọn là chỗ nào ta?
  em còn nhớ chị tên gì không
  Không hỏi mức tối đa, tôi hỏi số tôi đã xin vay ấy
  sau khi sửa thì địa chỉ của mình đang là gì
  Hệ thống đang giữ dữ liệu gì của tôi?
  số người tham chiếu em đưa là số nào ạ
  Giờ hẹn tôi đã báo bạn là mấy giờ
  mã số thuế mình vừa gửi, bạn đọc lại được không
  Mục đích vay anh ghi là gì nhỉ?
  so tien e dk vay la bn v
  doc lai sdt cua minh xem
  nay t khai dia chi nao the
  ho so a dang ghi ten gi
  cho xem lai het thong tin da nhap
  mail cua e ben ad luu la j
  minh chon goi may thang ay nhi
  ngay tra phong c bao la ngay nao
  b dang co nhung tt gi cua mk
  luong toi dien trong don la bao nhieu
  stk nhan tien minh dua la so nao v
  check dum ngay sinh cua tui dang luu la ngay may
  e da ghi ung tuyen vi tri nao a
  nhac lai xem anh dat may ve
  What is the amount in my application?
  which phone number do you have for me
  Read back everything I've told you
  how did you spell my surname?
  remind me what move-in date I gave
  What income did I put down?
  show me the address on my form
  Which plan did I pick earlier, I forget
  what have you got on file about me
  How many guests did I say?
  who did I list as my emergency contact
  tell me the term I asked for
left: |
  khi nào thì có kết quả vậy em
  bao lau nua moi co ket qua
  chừng nào mới biết kết quả
  bao giờ thì duyệt xong
  khi nao co ket qua vay
  mấy hôm nữa thì anh biết kết quả
  chung nao duyet xong z
  bao giờ bên em báo kết quả cho chị
  when will I hear back?
  when do I get the decision
  Hồ sơ của tôi còn thiếu gì?
  còn mấy câu nữa thì xong vậy em
  Vậy là xong chưa?
  giờ anh phải làm gì tiếp
  Đơn vay của chị được duyệt chưa em?
  mình đang ở bước mấy rồi
  Sắp hết chưa, mỏi tay quá
  tôi cần bổ sung mục nào nữa không
  Khai xong phần này rồi tới gì nữa?
  đăng ký của em được bao nhiêu phần trăm rồi ạ
  Yêu cầu bồi thường của tôi đến đâu rồi
  còn ô nào mình chưa điền
  Thế đã đủ thông tin để đặt phòng cho chị chưa
  bước tiếp theo của tôi là gì
  Đây là câu cuối chưa cháu?
  rồi sao nữa
  Gian hàng mình đăng ký đã được chấp nhận chưa vậy
  em còn nợ bên mình giấy tờ nào ạ
  Đơn ứng tuyển của mình có kết quả chưa?
  được nửa chặng chưa bạn
  Bạn còn cần gì ở tôi để hoàn tất?
  liệt kê những phần anh chưa trả lời đi
  Hồ sơ tôi đã nộp đi hay vẫn còn dở?
  còn dài không, để chị biết đường
  Gửi ảnh rồi đó, giờ sao?
  tình trạng đơn thuê nhà của tôi hiện thế nào
  Mình ghi danh thành công rồi hả hay còn bước nào
  xem giúp chú còn vướng khâu nào chưa xong
  Phải trả lời thêm bao nhiêu nữa mới lấy được sim đây
  tiến độ hồ sơ mở thẻ của em sao rồi
  Tới đây là hoàn tất phần của tôi rồi phải không?
  con thieu j nua ko ad
  ho so e duyet chua a
  may cau nua moi xong z
  gio lam gi tiep
  xong chua b
  don cua minh toi buoc nao roi
  a can gui them gi nua k
  sap het chua, dai the
  dk cua t ok het chua hay con muc nao
  tiep theo la gi v e
  con bn phan chua dien
  vu boi thuong cua toi xu ly den dau r
  vay la du het roi ha
  co kq don vay cua c chua
  What's still missing from my application?
  how many more questions
  Are we nearly done here?
  has my loan been approved yet
  ok so what do I do now
  Which sections haven't I filled in?
  where does my claim stand
  Is that everything you need from me?
  how far through this sign-up am I
  what's my next step after this
  Was that the last one or is there more
person: |
  Cho tôi gặp nhân viên
  anh muốn nói chuyện với người thật
  Gọi quản lý ra đây cho tôi
  nối máy tới tổng đài viên giúp chị
  Bảo ai đó gọi lại cho mình ngay nhé
  chán bot lắm rồi, chuyển người khác đi
  Có tư vấn viên nào đang trực không, cho em gặp với
  tôi cần chuyên viên tín dụng trao đổi trực tiếp
  Bác không quen nhắn với máy, cho bác gặp cô chú nào đi
  chuyển cuộc chat này sang bộ phận chăm sóc khách hàng
  Việc này phải có người xem mới được, kêu giùm tôi
  mình muốn làm việc với cấp trên của bạn
  Nhờ lễ tân gọi cho tôi bây giờ
  em xin nói chuyện với chị phụ trách tuyển dụng ạ
  Trả lời vòng vo quá, người đâu ra tiếp tôi đi
  cho gặp chủ shop
  Tôi chỉ khai tiếp khi có nhân viên vào nói chuyện
  mời giám định viên liên hệ trực tiếp với anh
  Không cần máy trả lời, cần con người
  chị muốn nghe một bạn tư vấn giải thích qua điện thoại
  Kết nối hỗ trợ viên
  tôi cũng là quản lý đây, cho tôi gặp quản lý bên bạn
  Ai có thẩm quyền thì vào đây trả lời tôi
  bạn chuyển mình cho giáo vụ được không
  Làm ơn để một người bằng xương bằng thịt giúp tôi
  nói mãi không hiểu, đưa máy cho nhân viên đi
  Anh cần bên kỹ thuật alo lại cho anh liền
  xin gặp trưởng chi nhánh
  Nhắn bạn môi giới gọi mình, mình muốn hỏi trực tiếp
  tắt trả lời tự động và gọi người trực giùm
  Lần trước nhân viên giúp nhanh lắm, giờ cho tôi gặp họ
  tôi đợi được, miễn là chuyển tôi tới người thật
  Có ai không phải robot ở đó thì vào giúp cô
  đề nghị cử cán bộ gọi điện cho tôi
  cho gap nv di
  e muon nc vs nguoi that
  keu quan ly ra day
  goi lai cho a di, a ko chat voi may
  chuyen cskh gium
  bot ngu qua cho gap ng khac
  can tu van vien goi truc tiep
  admin that dau vao rep minh voi
  noi may tong dai ho cai
  nho ban sale nao call e vs
  t muon gap sep cua m
  co ai truc ko, cho minh noi chuyen voi nguoi
  xin gap nhan vien phu trach ho so
  ko noi voi bot nua, goi ng di
  cho c gap ben nhan su nhe
  Get me a human
  I want to speak to your manager
  can someone from the branch call me now?
  transfer me to a live agent please
  Enough of the bot, put a real person on
  representative
  I'd rather go through this with a member of staff
  Is a supervisor around? I need to talk to one
  have the letting agent ring me
  Escalate this chat to somebody who can decide
  connect me with the front desk staff
urgent: |
  Tôi vừa mất thẻ, khóa giúp ngay
  tài khoản của anh bị hack rồi
  Có giao dịch 12 triệu tôi không hề thực hiện
  chị lỡ chuyển nhầm tiền cho người lạ, cứu chị
  Em vừa bị giật điện thoại, trong đó có app ngân hàng
  ai đó lấy căn cước của tôi đi vay tiền
  Mình lỡ đọc OTP cho kẻ giả danh nhân viên rồi
  có người đang dọa đến nhà đánh tôi
  Phòng tôi thuê đang nồng nặc mùi gas
  tôi bị lừa đóng phí giải ngân, giờ họ chặn số luôn
  Tiền trong ví cứ bị trừ liên tục mà em không mua gì
  rơi mất bóp có hết giấy tờ với thẻ rồi
  Uống thuốc mua bên bạn xong tôi đang khó thở
  shop mình bị người khác chiếm, đổi luôn tài khoản nhận tiền
  Sim của tôi bị ai cướp, mã xác thực về máy họ hết
  tôi đang kẹt trong thang máy khách sạn
  Bấm vào link lạ xong tài khoản bay sạch tiền
  vừa bị tông xe, chân tôi chảy nhiều máu lắm
  Có thiết bị lạ đang đăng nhập ví của chị, chị không vào được nữa
  họ dọa tung ảnh nếu tối nay em không chuyển tiền
  Ổ điện trong căn hộ đang bốc khói
  tài xế chở tôi đi đường lạ và không cho xuống xe
  Thẻ tôi đang cầm mà báo quẹt ở nước ngoài
  bác bị móc túi ngoài chợ, mất cả căn cước
  Tự nhiên có hợp đồng trả góp tên tôi mà tôi chưa ký bao giờ
  cài app theo lời người xưng công an, giờ máy tôi tự chuyển tiền
  Không phải hỏi cho biết đâu, tôi mất thẻ thật rồi
  có kẻ đang cạy cửa phòng em
  Anh gõ sai số tài khoản, 40 triệu đi mất rồi
  hình như mình vừa bị lừa cọc, tiền chuyển rồi mà họ biến mất
  Tôi đang tập thì đau thắt ngực, choáng quá
  trộm vào nhà lấy mất điện thoại và thẻ của tôi đêm qua
  Mật khẩu bị ai đổi, số dư của tôi đang tụt
  chữ ký của tôi bị giả để rút sổ tiết kiệm
  e bi mat the roi khoa gap dum
  tk bi hack, tien bay het r
  ck nham 8tr cho ng la roi lam sao day
  vua bi cuop dt co vi dien tu trong do
  lo dua otp cho bon lua dao roi
  co ng lay cccd cua minh di vay
  bi tru 3 trieu ma t ko mua j het
  tui no dang doa giet toi
  phong e dang chay, cuu
  roi vi mat het giay to vs the r ad oi
  ai do vao acc shop rut sach tien cua c
  an do ben ban xong minh dang non ra mau
  a vua bi lua mat 20 cu
  sim t bi chiem roi, no dang vao ngan hang
  nhap tt the vao web gia xong bi tru tien lien tuc
  My card was just stolen
  there are three charges here I never made
  someone's in my account and changed the email
  I sent the deposit to the wrong person, help
  A loan was opened in my name and it wasn't me
  I gave my code to a caller and now my savings are gone
  I smell gas in my flat and feel dizzy
  lost my phone with the banking app unlocked
  A collector is outside my door threatening to hurt me
  my throat is swelling after using your cream
  I've just been scammed by a fake seller
why: |
  Sao lại cần số căn cước của tôi?
  hỏi thu nhập của chị để làm gì vậy em
  Email của mình sẽ dùng vào việc gì?
  đặt bàn thôi mà lấy ngày sinh chi vậy
  Tại sao tôi phải khai nơi làm việc
  bạn cần số người thân nhằm mục đích gì
  Tình trạng hôn nhân thì liên quan gì mà hỏi?
  lý do gì phải chụp mặt tôi
  Cần cái này để làm gì?
  giải thích giúp anh vì sao đơn đòi mã số thuế
  Học tiếng Anh mà cũng cần địa chỉ nhà là sao em
  xin sao kê của tôi có tác dụng gì
  Vì cớ gì bên bạn muốn biết lương cũ của mình?
  biển số xe ghi vào để chi cháu
  sao phai dua sdt v
  hoi cccd lam j the
  lay dia chi cua e de lam gi a
  tai sao can biet nghe nghiep cua minh
  stk dung vao viec gi ma xin
  can tt nay chi z
  Why do you need my date of birth?
  what's my passport number used for
  How is my employer relevant to a gym sign-up?
  what's the reason for asking that
  why must I give you a second contact
cannot: |
  Tôi là người nước ngoài nên không có căn cước
  chị bán rau ngoài chợ, làm gì có mã số thuế
  Bác không có email, cũng không biết tạo
  em không có thu nhập nào để khai cả
  Làm tự do nên mình không thể có hợp đồng lao động
  lương trả tiền mặt, anh không lấy đâu ra sao kê
  Tôi không còn người thân nào để cho số
  hóa đơn gốc cháy rồi, nơi bán không cấp lại
  Chủ trọ nhất định không cho đăng ký nên em không có giấy tạm trú
  mình chưa từng học đại học, không có bằng mà nộp
  Công ty cũ giải thể, giấy xác nhận đó tôi chịu không xin được
  chú không có tài khoản ngân hàng và không mở được
  Tôi sống trên ghe, không có địa chỉ cố định
  mắt kém không thi được nên tôi không có bằng lái
  e ko co mst, ko xin dc
  lam gi co bang luong ma gui, t chay xe om
  toi k co ho chieu va cung ko lam duoc
  ban online nho le nen hok co giay phep kd dau
  ko ai bao lanh cho minh dc het
  nha thue nen a khong the co so do
  I'm a foreigner, I can't get a national ID
  I have no payslips, I've never been employed
  there's no receipt and the shop has shut down
  don't have a guarantor and nobody I could ask
  I'm not eligible for a tax number so I can't give one
other: |
  vợ anh đồng ý rồi, làm tiếp nhé
  hỏi ba mẹ xong rồi, mình làm tiếp nha
  ông xã chịu rồi, tiếp đi em
  tui rảnh rồi, mần tiếp nghe
  mạ tui ưng rồi, chừ mần tiếp
  ban voi chong xong roi, lam tiep thoi
  cô về tới nhà rồi, ta làm tiếp hỉ
  họp xong rồi, khai tiếp nào
  nhà tôi nhất trí rồi, tiếp tục đi
  xong việc rồi, mần tiếp hè
  my husband agreed, let's carry on
  talked it over with my wife, we can go on now
  Ký hợp đồng rồi có được hủy không?
  đừng hủy hồ sơ của anh nhé
  Nếu sau này rút đơn thì có mất phí không em
  chị muốn rút tiền mặt ở cây ATM gần nhất
  Em gái tôi đổi ý không học nữa, còn tôi vẫn học
  năm ngoái mình hủy một lần, năm nay muốn đăng ký thật
  Tôi đã hủy bên kia để sang bên bạn
  phí cao thật nhưng thôi tôi vẫn đăng ký
  Chính sách hủy phòng của khách sạn ra sao?
  hủy giúp mình đơn giao đôi giày hôm qua
  Ai bảo tôi không vay nữa, tôi vẫn vay mà
  vợ anh không đồng ý gói năm nên anh lấy gói tháng
  Nhà tôi vẫn có nhu cầu lắp mạng
  khách hàng có quyền chấm dứt hợp đồng trước hạn không
  Cô không mua thêm gói nha khoa, chỉ lấy gói chính
  xóa dấu chấm cuối email giúp mình
  Khó mấy tôi cũng không bỏ cuộc đâu
  nghỉ quá ba buổi có bị gạch tên không ạ
  Bạn mình tìm được căn khác rồi nên mình thuê một mình
  tạm dừng với hủy hẳn thì khác nhau chỗ nào theo quy định
  Xe trầy nhẹ thì có nên yêu cầu bồi thường không?
  quán chị đóng cửa lúc mười giờ tối
  Trường hợp nào ngân hàng từ chối khoản vay?
  tui chưa từng đăng ký ở đây bao giờ
  Nghĩ kỹ rồi, anh quyết định tham gia
  rút ngắn kỳ hạn xuống chín tháng cho mình
  Tôi làm ở bộ phận xử lý hủy vé của hãng bay
  mẹ cho mượn một nửa rồi nên em chỉ vay 15 triệu
  Sim không xài bao lâu thì bị hủy?
  công ty tôi kinh doanh máy hủy tài liệu
  Tôi vẫn rất quan tâm đến vị trí này
  ngân hàng khác lãi cao quá nên tôi mới qua đây
  Lỡ bé đậu trường công thì có được hoàn học phí không
  bỏ phần bữa sáng đi, phòng thì giữ nguyên
  Nếu trời mưa tiệc không tổ chức thì cọc tính sao?
  túi này có tự phân hủy không shop
  Hội viên thôi tập giữa chừng có chuyển nhượng thẻ được không
  tôi nghỉ việc chỗ cũ từ tháng ba
  Đối tác hủy hợp đồng nên công ty tôi cần vay vốn
  hủy trong vòng bảy ngày có mất ưu đãi không
  Chuyến bay bị hủy thì bảo hiểm đền bao nhiêu?
  mình đổi ý, lấy màu xanh nhé
  Rút bảo hiểm xã hội một lần rồi có ảnh hưởng gì đến việc vay không
  thôi được rồi, đăng ký đi
  Em không muốn nhận tin quảng cáo nữa
  anh bỏ thuốc lá năm năm rồi
  Hồ sơ để lâu có tự hủy không nhỉ
  bên bạn có bao giờ đơn phương hủy lịch của khách không
  Suýt nữa thì tôi bỏ, may mà bạn giải thích rõ
  chồng tôi bảo hủy nhưng tôi cứ làm
  Tôi tên Huy, Đặng Quốc Huy
  khỏi cần xuất hóa đơn đâu em
  Rút hồ sơ gốc xe máy ở tỉnh khác có lâu không
  hết hợp đồng mà không thuê nữa thì phải báo trước mấy ngày
  Tôi không hề nói là rút đơn
  dẹp chuyện lãi qua một bên, hạn mức được bao nhiêu?
  Khách của shop mình hay hủy đơn, sàn có phạt mình không
  mình không ở Cần Thơ nữa, chuyển lên Sài Gòn rồi
  Học phí đóng một lần hay chia đợt?
  chị đồng nghiệp rút lui nên em được đề cử thay
  Có gói nào hủy lúc nào cũng được không
  thôi lấy phòng đôi cho rộng
  Bên cũ rắc rối quá nên tôi đã bỏ từ hồi hè
  bấm nhầm nút hủy thôi, mình vẫn làm nha
  huy sau khi ky co bi phat ko
  dung huy nha e van can vay
  rut tien o atm khac mat phi bn
  ban e bo hoc roi con e van dk
  neu doi y thi co dc tra coc k
  huy don ship tra sua hoi nay gium
  a huy ben kia roi, gio lam ben em
  t dau co noi la ko mua nua
  dat qua ma thoi van hoc
  nam ngoai c rut ho so vi thieu tien, gio du roi
  e lam o to tieu huy hang loi
  bo cai bao hiem kem theo di, the van mo
  quy dinh huy ve tet the nao
  ko tap nua thi the co bao luu dc ko, hoi truoc thoi
  xoa so nha cu, ghi 27 giup minh
  thoi ok chot goi nay
  minh k di xe may nua, gio di bus
  han muc rut tien 1 ngay la bn
  ai co quyen huy hop dong thue
  e van muon ung tuyen nha, ko rut dau
  Can people cancel after signing?
  don't cancel anything, I still want it
  How much cash can be withdrawn per day?
  my sister pulled out of the course but I'm staying
  If I changed my mind later, would the deposit be refunded?
  I cancelled with my old insurer last month
  cancel the parcel that's due on Friday
  I work in the cancellations team at an airline
  I'm not giving up that easily
  do these headphones have noise cancelling
  Drop the breakfast, keep the room
  changed my mind, make it the annual plan
  I no longer live in Leeds
  What's the notice period for ending a lease?
  forget the discount, I'll sign up anyway
  I withdrew an application two years ago, does that count against people?
  Anh làm nghề lái xe tải
  máy này pin dùng được mấy tiếng
  Mình hỏi ý chồng rồi, anh ấy đồng ý
  không cần tạm dừng, tôi họp xong rồi
  Hồ sơ nháp thường được lưu trong bao lâu?
  tôi suy nghĩ xong rồi, nộp đi
  Phòng có hai giường ngủ không cháu
  địa chỉ tạm trú của tôi là 18 Lê Lợi, Huế
  Quán mình đông khách nhất vào buổi chiều
  anh không bận đâu, hỏi tiếp đi
  Con em mới ba tuổi, có tính vé không
  mình muốn xe đón lúc máy bay hạ cánh
  Hôm nay tôi rảnh cả ngày
  bác ở nhà trông cháu, có lương hưu
  Sếp tôi giới thiệu chỗ này
  tôi quay lại rồi đây, làm tiếp nhé
  Gói gia đình dùng được mấy người?
  văn phòng có nghỉ trưa không
  Sóng nhà mạng này trên núi có yếu không
  thẻ tập có được tạm ngưng khi mang thai không
  Ảnh căn cước mai em gửi, giờ hỏi câu khác đi
  tôi làm ca đêm ở xưởng may
  Anh chưa thoát đâu, vẫn ở đây
  chào em, chị muốn hỏi về khóa kế toán
  Chờ mình một giây, đang tìm cái thẻ
  đặt cho tôi lịch khám sáng mai
  Có được hoãn trả nợ qua Tết không?
  mục email để sau nhé, qua mục kế đi
  Em muốn học lớp cuối tuần
  ngày mai mình nhận phòng
  Cúp điện thì tòa nhà có máy phát không
  hôm qua hết pin nên anh mới ngưng giữa chừng
  Mình off thứ ba hằng tuần
  chị muốn mua trước trả sau
  Tôi hay đi công tác nên cần gói chuyển vùng
  giả sử đang điền mà rớt mạng thì dữ liệu có mất không
  Vợ tôi bận nên tôi làm thay
  tạm tính hết bao nhiêu tiền vậy
  Đừng để mai, làm cho xong bây giờ đi
  xe buýt có dừng ở đây không
  Tôi cần đặt tiệc tạm biệt đồng nghiệp cho hai chục người
  khoan, số nhà là 52 mới đúng
  Chồng chị đi ngủ rồi, chị tự khai được
  giao hàng sau giờ làm giúp mình
  Đợi tí, tôi mở ví xem số
  tạm thời cứ ghi thu nhập 11 triệu
  Bên kia cứ hẹn hôm khác mãi nên tôi bực
  em đang bảo lưu đại học, đi làm thêm
  Tài xế có được nghỉ giữa ca không?
  tối nay nhà hàng còn bàn không
  Không cần hỏi ai hết, tôi tự quyết
  em chưa đi đâu mà, sao chào em rồi
  e chay xe cong nghe dc 2 nam
  ranh r, lam tiep di
  cam sac roi ko lo het pin
  doi xiu dang kiem cccd
  tam tru o binh duong dc ko
  sao ke gui sau nha, hoi tiep di
  mai shop co mo cua k
  vo a ok roi, tiep tuc thoi
  hqua ban qua nen gio moi rep
  t ko di dau het, cu hoi
  goi cuoc co tam dung 1 thang dc ko
  cho e lich pv chieu mai
  minh dung sim tra sau
  me e di ngu som nen can phong yen tinh
  het 4g thi mua them kieu gi
  vua an com xong, minh day
  I drive for a living
  I'm not leaving, keep going
  one sec, grabbing my wallet
  Can memberships be paused over the summer?
  I'll send the payslip later, next question
  back from my meeting, let's carry on
  my wife and I talked it over and it's a yes
  I need the car tomorrow morning
  how long does the battery last
  I usually work the late shift
  Is there a pay later option?
  we're booking a goodbye dinner for our boss
  the room has to sleep four
  my phone died yesterday, that's why I went quiet
  Đừng xóa hết, chỉ sửa số điện thoại thôi
  sai mỗi cái tên đệm, cho anh sửa lại
  Khi nào lớp bắt đầu lại sau Tết?
  tôi không muốn điền lại từ đầu đâu
  Chị gái em từng phải làm lại cả hồ sơ ở bên khác
  quay về câu vừa rồi, tôi muốn đổi thành 24 tháng
  Reset modem thì bấm nút nào
  tôi quên mật khẩu, đặt lại ở đâu
  Nếu bị từ chối thì có phải khai lại toàn bộ không?
  mình mất gốc, muốn học tiếng Anh từ con số không
  Đặt lại đúng phòng lần trước cho mình nhé
  thằng cu nhà chị lỡ xóa hết ảnh trong máy, có khôi phục được không
  Làm lại căn cước mất bao lâu nhỉ
  tôi mới mở cửa hàng hồi đầu năm
  Điểm thưởng có bị reset mỗi năm không?
  thông tin cũ vẫn đúng hết, cứ giữ nguyên
  Tôi vay để đập nhà cũ xây lại
  khởi động lại app rồi mà ảnh vẫn mờ
  Ngay từ đầu tôi đã chọn gói cơ bản mà
  bác làm ở hợp tác xã từ đầu những năm chín mươi
  Đổi người đứng tên thì theo quy định có cần ký lại không
  em muốn làm lại cuộc đời nên đi học nghề
  Thi rớt có phải học lại từ đầu không ạ
  dịch vụ dọn sạch căn hộ giá bao nhiêu
  Ta bắt đầu nhé, tôi muốn mở thẻ
  chị gửi lại tấm ảnh mặt sau nha
  Xe xuất phát từ bến nào?
  khỏi làm lại, vậy ổn rồi
  Năm ngoái web lỗi làm mình nhập lại ba lần
  trả hết nợ thì lịch sử nợ xấu có được xóa sạch không
  Nghề của tôi là cài lại máy tính
  nhập lại riêng ngày sinh thôi: 14/6/1991
  Gia hạn thì thời gian chờ có tính lại từ đầu không
  mình bắt đầu đi làm lại từ tháng tám
  Tôi cần làm lại hai cái răng sứ
  chỉ xóa mục ghi chú, mấy mục kia để yên
  Mẫu đơn trắng có phát ở quầy không?
  đầu số 09 còn sim nào đẹp không
  Máy khôi phục cài đặt gốc có mất eSIM không
  dung lam lai tu dau nha, met lam
  e nhap sai mail thoi, sua cai do la dc
  reset mk o dau v
  restart may roi van ko co song
  data co reset luc 0h ko
  lam lai the atm het han ton bn
  ben kia bat t khai lai 2 lan, chan ghe
  hoc lai tu bai 1 co mat them tien k
  ko can xoa gi het, tiep di
  a moi khoi nghiep lai sau dich
  neu doi may thi co phai dk lai ko
  cho chon lai gio thoi, 7h toi
  bat dau dk di ad
  Please don't start over, only the postcode is wrong
  how do I restart the router
  Does the allowance reset every month?
  I built my bakery from scratch
  my brother had to redo his whole form at another bank
  If an application expires, must people begin again?
  we moved here for a fresh start
  redo just the date, it should be 9 May
  when do classes start again
  I need to reset my PIN
  does it wipe clean easily?
  Số tiền tối đa được vay là bao nhiêu?
  thu nhập tối thiểu phải mấy triệu nhỉ
  Số tiền trong hồ sơ sửa thành 80 triệu giúp tôi
  tôi nói rồi, tôi vay 50 triệu
  Nãy anh khai 12 triệu, đúng ra là 14
  số điện thoại của cửa hàng là số nào?
  Em lưu số mới này cho chị: 0907 315 826
  địa chỉ chi nhánh Đà Nẵng ở đâu
  Mình nhắc lại địa chỉ nhé, 61 Trần Phú, Nha Trang
  Tên tôi là Thúy, bạn ghi Thủy là sai
  toàn bộ thông tin tôi điền đều chính xác
  Bạn biết gì về gói bảo hiểm du lịch?
  kỳ hạn dài nhất là mấy tháng ạ
  Em chọn 18 tháng như lúc nãy đã nói
  ngày nhận phòng đổi sang 22 nhé
  Giờ nhận phòng sớm nhất là mấy giờ vậy
  email hỗ trợ của công ty là gì thế
  Tóm tắt quyền lợi thẻ vàng cho chị
  lớp sáng hay lớp tối đông hơn
  Ngày sinh của bác là mùng 3 tháng 2 năm 1956
  một bàn ngồi tối đa mấy người
  Người thụ hưởng có thể là những ai?
  tên shop được dài bao nhiêu ký tự
  Gói cước nào đang rẻ nhất
  biển số em lưu bị dư một số 7, bỏ đi
  Mức lương vị trí này bao nhiêu vậy?
  liệt kê các loại phòng cho tôi
  Hồ sơ chị cứ để nơi làm việc là trường mầm non
  tôi đã nói ngày dọn vào là mùng 5 rồi mà
  Ghi số căn cước hay số chứng minh cũ đều được hả
  cho coi bảng giá đi
  Mức bồi thường cao nhất cho xe máy là bao nhiêu em
  mục nghề nghiệp ghi thợ điện
  Chi nhánh nào gần chợ Bến Thành?
  em nhớ ghi tên chị có dấu nha
  Không cần đọc lại đâu, tôi nhớ hết
  công ty lưu dữ liệu khách hàng trong mấy năm
  Theo luật, khách có quyền xem dữ liệu cá nhân không?
  người tham chiếu vẫn là anh Khải như em đưa
  Giờ hẹn tôi báo nhầm, ba giờ chiều mới đúng
  mã số thuế của bên bạn là gì để mình làm chứng từ
  Mục đích vay anh ghi là sửa nhà, giữ vậy đi
  lương 9 triệu thì vay được chừng nào
  Tôi làm nhân viên lưu trữ hồ sơ
  ngân hàng cũ từng ghi sai tên mẹ tôi
  Nếu khai sai số tiền thì sau này có sửa được không
  số tiền thấp nhất cho một khoản tiết kiệm là mấy
  Mình vừa xem lại rồi, không sai chỗ nào
  đơn của tôi là 30 triệu chứ không phải 300
  Người ta thường chọn kỳ hạn nào?
  tiền cọc căn hai phòng ngủ là bao nhiêu
  Thông tin của tôi đừng chia sẻ cho bên thứ ba
  để chị đọc lại số cho em ghi: 0386 204 517
  Tôi nên điền địa chỉ thường trú hay chỗ đang ở?
  hạn mức cao nhất một hồ sơ được xin là gì
  Anh đặt bốn người, nhắc lại là bốn
  ghi thêm vào hồ sơ là tôi ăn chay
  Ngày sinh nhập theo dạng nào
  vẫn số cũ đó em
  Lãi suất hiện đang là mấy phần trăm?
  tên trong hồ sơ có bắt buộc trùng tên trên thẻ không
  vay toi da dc bn v
  so tien e dk la 25tr nha
  sua sdt cua minh thanh 0935 428 160
  nay t khai nham, quan 7 chu ko phai quan 1
  dia chi shop o dau the
  a noi roi ma, ten Phong
  khoi doc lai, dung het r
  mail e la thaovy93@example.com
  goi ngan nhat may thang
  ngay tra phong c doi qua chu nhat
  tt khach hang co dc bao mat ko
  luong bao nhieu thi du dk mo the
  stk cong ty la so nao de minh ck
  bn tuoi thi dc tham gia
  dang tuyen nhung vi tri nao a
  1 nguoi dc dat toi da may ve
  van 40 trieu nhu luc nay
  ho so ghi thieu chu Thi, them vao gium
  so tien tra moi thang tinh sao
  What is the largest amount allowed?
  the amount in my application should be 8,000
  I already told you, it's twelve months
  what's your office phone number
  No need to read it back
  you spelled my surname wrong, it's Harlowe
  What's the earliest move-in date available?
  is there a minimum income
  change the address on my form to 4 Alder Close
  Which plan do most people pick?
  how long do companies keep customer files
  I said six guests, not two
  can an emergency contact live abroad
  like I mentioned, I earn 3,200 a month
  I'm a records clerk at the hospital
  what's the smallest deposit you take
  Vay tín chấp nói chung cần giấy tờ gì?
  còn mấy phòng trống vậy em
  Tôi học xong cao đẳng năm 2019
  giờ anh đang làm thợ hàn
  Thường thì duyệt vay mất mấy ngày?
  nhà mình ở tầng mấy cũng được
  Khuyến mãi sắp hết chưa
  tôi muốn bổ sung một người lái phụ
  Học xong khóa này có chứng chỉ không?
  trả trước bao nhiêu phần trăm ạ
  Gói hàng của tôi giao đến đâu rồi
  còn màu nào khác không
  Chị có đủ giấy tờ hết rồi
  khóa tiếp theo khai giảng ngày nào
  Chuyến cuối chạy lúc mấy giờ cháu?
  rồi, gửi ảnh rồi đó
  Bạn mình đăng ký gian hàng được duyệt trong một ngày
  em còn nợ bên khác 6 triệu ạ
  Ai là người xét duyệt các khoản vay lớn?
  mình mới ở đây được nửa năm
  Tôi còn thiếu 20 triệu để mua xe nên mới vay
  dài mấy cũng được, anh không sốt ruột
  Năm ngoái hồ sơ tôi bị bên kia trả vì thiếu chữ ký
  hợp đồng lao động của chị còn hai năm
  Nếu không được duyệt thì bao lâu mới được nộp lại
  tình trạng căn nhà còn mới không
  Bài thi đầu vào có bao nhiêu câu?
  chú làm ở khâu kiểm hàng
  Sim này mỗi ngày được thêm bao nhiêu data
  dự án chung cư có đúng tiến độ không
  Tôi làm chuyên viên phê duyệt tín dụng
  hàng giao thiếu một hộp sữa
  Tỷ lệ hồ sơ được duyệt bên mình có cao không
  sếp duyệt cho em nghỉ phép rồi nên em đặt tour
  Đóng tiền xong có được nhận biên lai không
  tiếp đi em
  Ưu đãi còn áp dụng cho sinh viên không?
  tôi bị thiếu máu nhẹ, không có bệnh gì khác
  Xong rồi, tôi vừa tìm thấy giấy đăng ký xe
  cuối tuần ngân hàng có xét hồ sơ không
  con size L ko ad
  thuong bao lau thi duyet a
  mo the can nhung giay to j
  don ship cua t toi dau r
  e vua hoc xong lop 12
  lop con may cho trong
  a con thieu no ben kia 2 ky
  ve tet het chua
  ban t dc duyet 70tr lan
  ky tiep theo lai co tang ko
  con bn ngay nua het sale
  ko can biet con may cau, cu hoi di
  no xau co dc duyet ko
  xong r nhe, anh moi gui do
  What documents does a mortgage usually need?
  how many seats are left on the evening flight
  I'm nearly done with my degree
  how long does approval normally take
  my neighbour got approved in a day
  One screw is missing from the box
  where's my parcel
  What happens if a payment is late?
  I have eight months left on my current lease
  when is the next intake
  I approve invoices for a building firm
  it's the last house on the left
  anh không cần gặp người thật, em làm được rồi
  Tôi làm quản lý nhà hàng được sáu năm
  chị là tổng đài viên của một hãng taxi
  Đừng cho ai gọi lại, mình chỉ nhắn tin thôi
  bot này dễ dùng ghê
  Tư vấn viên làm việc từ mấy giờ đến mấy giờ?
  em ứng tuyển vị trí chuyên viên tín dụng
  Bác nhắn với máy cũng quen rồi
  mình làm ở bộ phận chăm sóc khách hàng
  Hôm qua có người gọi tư vấn cho tôi rồi, rõ cả
  cấp trên của mình tên Đỗ Minh Quân
  Lễ tân có trực ban đêm không
  chị phụ trách tuyển dụng bảo em điền đơn ở đây ạ
  Phòng này ở được mấy người
  tôi là chủ shop mỹ phẩm
  Công ty tôi có 45 nhân viên
  giám định viên thường xem những gì trên xe
  Ảnh mẫu là người thật hay ảnh dựng vậy
  nếu sau này cần gặp tư vấn thì có tốn phí không
  Gọi tổng đài tính cước thế nào?
  phần mềm có chức năng quản lý kho không
  Ai có thẩm quyền ký giấy xác nhận lương
  giáo viên là người bản xứ phải không
  Mẹ tôi thì lúc nào cũng đòi gặp nhân viên, tôi thích tự làm
  khỏi chuyển máy, mình hỏi ở đây được rồi
  Anh làm bên kỹ thuật điện lạnh
  ba em từng là trưởng chi nhánh
  Thuê qua môi giới có mất hoa hồng không?
  shop mình muốn bật trả lời tự động cho khách
  Lần trước nhân viên giúp nhanh lắm, cảm ơn nhé
  phí quản lý chung cư bao nhiêu một tháng
  Cô là cán bộ hưu trí
  nhân viên có được đóng bảo hiểm từ tháng đầu không
  Tôi đang gặp khó khăn tài chính nên muốn kỳ hạn dài
  gói này gọi nội mạng miễn phí chứ
  Bên hãng kia chẳng bao giờ gặp được người, chán lắm
  quản lý của tôi sẽ ký giấy xác nhận
  Nhân viên ở quầy có nói được tiếng Hàn không
  chưa cần tới quản lý đâu, chuyện nhỏ mà
  Người liên hệ khẩn cấp là vợ tôi
  tôi muốn mua bảo hiểm cho nhân viên của mình
  Công việc của em là gọi lại cho khách bỏ giỏ hàng
  tôi là người thật nha, không phải tài khoản ảo
  Cứ gọi mình là Na
  ký hợp đồng có bắt buộc gặp trực tiếp không
  e la nv ban hang
  ko can nguoi that dau, chat vay dc r
  minh lam quan ly kho o long an
  dung goi cho a, a ghet nghe dt
  cskh co lam chu nhat k
  tuan truoc gap nv roi, ho bao dk online
  luong tu van vien bn 1 thang
  t lam admin cho 1 page ban do
  vo minh truc tong dai
  ben b con tuyen sale ko
  sep e tra luong qua the
  khoi keu ai het, minh tu dien
  nv giao hang de thuong lam
  c lam nhan su 10 nam roi
  phi quan ly tk la bn
  I'm a branch manager at a furniture store
  no need for anyone to call me
  What hours do your staff work?
  The bot's fine, don't transfer me
  my job title is sales representative
  I spoke to an agent last week and she sorted it
  is the price per person?
  my supervisor can confirm my salary
  Would talking to an adviser cost extra, if it ever came to that?
  I'm applying for the front desk role
  we run a call centre with thirty agents
  are the classes taught by a real person or recorded
  Nếu mất thẻ thì phí cấp lại bao nhiêu?
  tài khoản anh không bị hack đâu, anh quên mật khẩu thôi
  Giao dịch 12 triệu đó đúng là của tôi
  năm ngoái chị chuyển nhầm tiền nhưng lấy lại được rồi
  Bảo hiểm có đền khi bị giật điện thoại không
  làm sao để phòng người khác lấy căn cước đi vay
  Mình biết là không được đọc OTP cho ai mà
  tôi làm ở phòng chống gian lận của ngân hàng
  Phòng thuê dùng bếp gas hay bếp từ?
  hàng xóm tôi hồi trước bị lừa nên tôi hỏi kỹ
  Phí thường niên bị trừ vào tháng mấy
  tưởng mất bóp, hóa ra để trong cốp xe
  Thuốc này có tác dụng phụ gì không
  sàn bảo vệ shop khỏi bị chiếm tài khoản bằng cách nào
  Giá sim gì mà như ăn cướp vậy
  tôi đang kẹt tiền nên muốn vay ít thôi
  Báo đăng nhiều vụ bấm link lạ mất tiền ghê
  ba năm trước tôi bị tông xe, giờ khỏe hẳn rồi
  Một ví đăng nhập được mấy thiết bị?
  em cần gấp cái sim trước thứ sáu
  Căn hộ có chuông báo cháy không
  tôi cần vay gấp để nhập hàng Tết
  Thẻ này quẹt ở nước ngoài được chứ
  bác mất căn cước hồi xưa, đã làm cái mới rồi
  Làm thẻ mất bao lâu
  chồng tôi công tác bên công an phường
  Tôi không mất thẻ, chỉ muốn đổi mẫu mới
  khóa cửa phòng có chống trộm không
  Giả sử gõ sai số tài khoản thì ngân hàng xử lý thế nào
  mẫu này cháy hàng rồi hả shop
  Tôi là điều dưỡng khoa cấp cứu
  shop tôi bán camera chống trộm
  Cái váy này hack dáng lắm
  mình gõ nhầm tên đường thôi, không có gì nghiêm trọng
  Gói nào chi trả cho tai nạn lao động?
  em muốn đăng ký khóa an ninh mạng về chống hacker
  Dạo này tôi mất ngủ nên muốn tập yoga
  công ty cũ từng bị lộ dữ liệu, bên bạn bảo mật ra sao
  Cứu em, hai màu đẹp quá không biết chọn cái nào
  bố tôi mất năm 2015
  Nhanh giúp chị nhé, chị đang vội
  vụ trừ tiền lạ tháng trước đã được hoàn xong, cảm ơn
  Lối thoát hiểm khách sạn có ở mỗi tầng không
  điện thoại mất zin có thu cũ đổi mới không
  Tôi chưa bao giờ bị lừa qua mạng
  app có tính năng tự khóa thẻ không nhỉ
  lo mat the thi co ton phi ko, hoi cho biet
  tk e van bt, ko bi hack j ca
  hoi xua ck nham 1 lan, dc tra lai roi
  bh co den mat cap xe k
  can gap 10tr dong hoc phi
  tim thay vi roi nha, ko mat
  e lam bao ve chong trom o sieu thi
  ban t nam ngoai bi lua nen t hoi ky
  dk co mat tien ko
  ship hoa toc dc k dang can gap
  khoan 3 trieu do la vo a mua, ko sao
  co meo nao tranh lua dao ko ad
  a ban binh chua chay
  mat khau can may ky tu
  gia nay cat co qua
  What happens if a card is stolen abroad?
  I recognise all those charges, no problem
  I'm a fraud analyst
  my uncle was scammed years ago so I'm careful
  Does the policy cover identity theft?
  found my phone, it was under the sofa
  Is gas included in the rent?
  I need the booking confirmed urgently for my visa
  that price is a steal
  I've lost ten kilos since joining
  how do you protect accounts from hackers
  this loan is to top up my emergency fund
  nobody stole it, the card just expired
  Sao phí lại cao thế?
  tại sao cuối tuần giá phòng tăng vậy em
  Điểm tích lũy dùng vào việc gì?
  tôi hiểu vì sao cần căn cước rồi, gửi ngay đây
  Lý do tôi nghỉ chỗ cũ là đi làm xa quá
  mục đích vay là mua máy cày
  Không cần giải thích, hỏi gì tôi trả lời nấy
  cái nút đỏ trên máy lọc nước để làm gì
  Vợ tôi cứ hỏi mua bảo hiểm để làm gì
  vì sao lớp tối bị dời phòng
  Sao hàng giao chậm vậy shop
  thẻ phụ có tác dụng gì
  Ngành tôi học không liên quan gì đến việc đang làm
  bên kia hỏi thu nhập kỹ hơn bên này nhiều
  Khách sạn này mấy sao
  tại sao nên chọn gói cao cấp
  Email thì tôi dùng cho công việc là chính
  sao cũng được em
  Tôi cần xe để chở hàng
  sao lai suat tang v
  voucher nay dung de lam gi
  e vay de lam an thoi
  tai sao app cham the
  ko thac mac gi dau, sdt day 0972 648 305
  ly do chon khoa nay la gan nha
  sao ke 3 thang hay 6 thang
  Why is the premium so high?
  I know why you need it, here you go
  what's the spare key used for
  my reason for moving is a new job
  that's why I picked the bigger room
  why does the pool close so early
  Người nước ngoài không có căn cước thì có mở thẻ được không?
  chị có mã số thuế, để chị tìm
  Bác có email chứ, con gái lập cho rồi
  em không có nợ xấu
  Hợp đồng lao động mình để ở nhà, mai bổ sung
  sao kê thì anh xin được, dễ thôi
  Em trai tôi không có thu nhập nên tôi đứng tên
  hóa đơn gốc tôi không mang theo đây, tối chụp sau, hỏi tiếp đi
  Hồi trước em không có tạm trú, giờ có rồi
  mình không có câu hỏi gì thêm
  Tôi không thể tin là rẻ vậy
  chú không có bệnh nền
  Phòng không có cửa sổ thì giá bao nhiêu
  nếu ai đó không có bằng lái thì thuê xe điện được không
  Đâu phải tôi không có giấy phép, có đủ cả
  tôi không đi được thứ bảy, xếp chủ nhật nhé
  Nhà không có nuôi thú cưng
  ko co gi, cam on ad
  mst e co ma chua nho, ti gui
  ban t ko co bang luong van vay dc do
  k co ma giam gia nao ha shop
  ho chieu moi lam xong tuan roi
  minh ko co di ung gi
  ko co xe dua don a
  Do applicants without an ID have other options?
  I do have payslips, just not on this phone
  I can't wait to move in
  no convictions and no previous claims
  my flatmate has no income but I'm paying the rent
  I didn't have a tax number last year, now I do
  Hủy tour sát ngày thì khách chịu mấy phần trăm?
  anh rể tôi rút cọc bên dự án khác mất cả tháng
  Đơn vẫn giữ nha, chỉ bớt một người thôi
  tôi bán dây rút nhựa với băng keo
  Có ai học nửa chừng rồi bỏ không em
  nếu không ưng thì tôi đã hủy từ nãy rồi, làm tiếp đi
  Sổ tiết kiệm rút trước hạn tính lãi kiểu gì
  chị hết nhu cầu xe số rồi, cho chị xem xe ga
  Điều khoản chấm dứt nằm ở trang mấy
  cái nồi đặt hôm kia chưa giao thì hủy giùm cô
  Tôi từng từ chối lời mời của một công ty ở Hải Phòng
  bỏ qua câu này được không, mình trả lời câu sau
  Trung tâm tạm nghỉ lễ mấy hôm
  video bài giảng có nút tạm dừng không
  Tôi tấp xe vào lề rồi, nhắn thoải mái
  con gái bảo để mai nhưng cô muốn xong luôn
  Cho xin năm giây, kính đâu mất rồi
  hợp đồng cho phép ngưng đóng phí tối đa bao lâu
  Mình cho thuê phòng họp theo giờ
  số người thân thì lát em điền, cho em khai địa chỉ trước
  Bắt đầu lại ở thành phố mới nên tôi cần thuê phòng rẻ
  giữ hết nhé, riêng màu xe đổi sang trắng
  Máy giặt cứ tự chạy lại từ đầu, có được bảo hành không
  sai một chữ mà phải điền lại hết thì ai chịu nổi, may là không phải
  Tôi xóa app rồi cài lại, giờ vào được rồi
  hội viên cũ quay lại có bị xếp hạng từ đầu không
  Trần cho vay với hộ kinh doanh là bao nhiêu
  số tiền của tôi vẫn là 120 triệu, không đổi
  Bạn đọc lại sai rồi, ngõ 16 chứ
  trong đơn cho mình tăng lên ba đêm
  Một hồ sơ được ghi mấy số điện thoại?
  thu nhập tôi khai là sau thuế đấy nhé
  Tên đầy đủ của công ty bảo hiểm là gì
  cập nhật giúp anh nơi làm việc mới ở Biên Hòa
  Ở ngân hàng khác mình từng xin 200 triệu
  ngày trả góp hằng tháng có được tự chọn không
  Tôi xác nhận địa chỉ bạn vừa đọc là đúng
  ai được phép xem hồ sơ của khách hàng
  Kho còn lại bao nhiêu chiếc
  khóa học gồm tất cả mấy buổi
  Tôi trả xong khoản vay cũ hồi tháng tư
  bài đăng bán hàng có phải qua kiểm duyệt không
  Máy này có đếm bước chân không
  nhà xây gần xong, chỉ còn thiếu nội thất
  Chị họ em chờ kết quả visa tận hai tháng
  thực đơn tiệc còn món gì ngoài lẩu
  Tôi quản lý một đội mười hai thợ
  nhân viên dọn phòng đến mấy lần một tuần
  Không phải tôi đòi gặp sếp bạn đâu, hỏi giá thôi
  anh làm ở ban quản lý khu công nghiệp
  Con trai tôi là hỗ trợ viên cho một hãng game
  khách lớn có được quản lý riêng không
  Giám đốc công ty tôi là người đại diện pháp luật
  em thích làm việc với con người nên chọn ngành dịch vụ
  Mất hành lý thì mức đền tối đa là mấy
  tôi viết báo mảng lừa đảo công nghệ
  Chẳng ai dọa nạt gì tôi cả, tôi tự nguyện vay
  khu này có hay mất trộm không em
  Xe tôi từng bị ngập năm 2020, đã sửa xong
  thang máy được bảo trì mấy tháng một lần
  Mình đặt nhầm size, đổi sang M được không
  số khẩn cấp của người nhà tôi là 0913 570 284
  huy goi data thi soan tin gi
  chi t huy the ben kia ma mat ca thang
  van lam nha, dung dong ho so
  e muon rut bot 5tr, vay 20 thoi
  co rut tien bang qr dc ko
  lo ko di dc thi ve co hoan k
  ko bo dau, hoi tiep di b
  a thoi viec o cty cu roi
  don ao khoac chua giao thi cancel ho e
  phi huy co cao ko, e hoi de biet
  toi nghi huu tu 2021
  truoc dinh ko mua ma gio ung roi
  cho 3s, dang mo anh
  ve toi nha r, dien tiep nao
  minh ko ban, cu tu tu
  lop co nghi giai lao ko
  bang cap e nop sau, qua muc khac di
  pin xe dien chay dc bn km
  mai e di lam ngay dau nen can ve thang
  chong e dang lai xe nen e dk gium
  ho so luu tam dc may ngay v
  ko phai tam biet dau, e chao thoi
  t muon doi sang khung gio toi
  dung reset, sap xong roi ma
  lam lai sim co giu so cu k
  chi sua ho thanh Luong thoi, con lai de nguyen
  e tung thi lai tu dau vi rot ly thuyet
  nut khoi dong lai cua dau thu o dau
  minh ghi lai sdt nhe 0358 912 647
  xoa xam o day gia nhieu
  dau thang sau e bat dau hoc
  han muc the cao nhat la nhieu
  e bao 6 thang ma, dau phai 16
  so hotline la j
  doi ten shop thanh Tiem Nha Mo
  it nhat phai gui bn tien
  ngay sinh dung la 21/11/1998 nha
  thong tin tren chuan r do
  ben b luu anh cccd khach bao lau
  vay 30tr hay 40tr thi lai thap hon
  dia chi van nhu nay, ko doi
  luong t 13tr, noi lai cho chac
  phong rong nhat bn m2
  cho ghi 2 email dc k
  ten trung tam viet day du la gi
  con hang ko shop oi
  combo nay con gi hay nua ko
  cuoc goi con thieu 5k cua thang truoc, e dong roi
  dk kinh doanh thuong can gi
  e con 1 nam nua ra truong
  mua tra gop xet duyet co kho ko
  chuyen tiep theo may gio chay
  hang ve toi kho chua ad
  nam ngoai t cho duyet ca tuan ben app khac
  chuc vu: truong phong
  nv ben b mac dong phuc mau gi
  e tung lam cskh 2 nam
  ko can goi lai dau, hieu roi
  quan minh co 4 nhan vien
  bo e la quan doc phan xuong
  hlv la nguoi viet hay nuoc ngoai
  tong dai co mien phi ko b
  bot tra loi on ma, khoi gap ai
  di 2 nguoi lon 1 be
  muon hoc lop quan ly khach san
  sep minh cung xai goi nay
  the co bao hiem gian lan ko
  dt cu mat tu 2022, so do bo lau roi
  neu bi hack thi ben b co den k
  t ko ck nham dau, dung stk ma
  lam le le gium e nha
  mat goc toan hoc lop nao
  e lam linh cuu hoa
  phim ve lua dao do con suat ko
  tru tien tu dong ngay may hang thang
  tro co camera an ninh ko c
  nghe noi app khac lua dao nhieu lam
  sao ship mac du z
  biet la can cccd roi, gui ne
  tai sao ve cuoi tuan het nhanh the
  xu tich dc de lam j
  e co hdld nha, ko phai ko co
  ko co nguoi phu thuoc
  sv ko co thu nhap thi co goi nao rieng k
  nha e ko co thang may, o lau 3
  Who has the right to terminate the contract?
  I almost quit halfway, glad I didn't
  is there a fee for early withdrawal from savings
  My last gym made cancelling a nightmare
  I gave up smoking in 2018
  we sell scrap metal
  Our flight was cancelled so we need an extra night
  never said I wasn't interested
  I've decided against the sea view, standard is fine
  Can a landlord pull out after taking a deposit?
  no need to pause, I can multitask
  Hang on, the number's on the back
  are drafts normally saved automatically
  I'm on maternity leave until June
  skip the photo for now and ask me the rest
  Is late checkout available?
  done thinking, submit it
  my son's the busy one, I've got all day
  Does the course break for Christmas?
  I restarted the app and it works now
  keep every answer except the start time, make that noon
  Do no-claims years go back to zero when people switch?
  I'm restarting my career after raising kids
  there's a scratch on the rear door
  Thank goodness I don't have to fill it all in again
  How high can the credit limit go?
  same email as I gave before
  My application says 5,000 but I meant 15,000
  what's the longest term on offer
  To repeat, the name is Odette Varnley
  do customers have a legal right to see their data
  Put down three adults
  everything you read back is correct
  What amount would you suggest for a first loan?
  tell me what you know about the family plan
  Any rooms left with a balcony?
  I finished my apprenticeship in March
  what proportion of applicants get approved
  How many steps are there up to the flat?
  I don't mind how many questions there are
  is next day delivery extra
  I'm a customer service agent myself
  my manager recommended you
  Is the gym staffed overnight?
  please don't have anybody phone me, text is best
  I'm not much of a morning person
  Dad always asks for a human, I prefer chat
  do employees get a discount
  I'm an estate agent, self-employed
  My account was hacked in 2019 but that's long sorted
  are lost keys covered
  I teach fire safety
  Supposing someone paid the wrong account, could a bank reverse it?
  no emergency, I'd just like it by Friday
  is the neighbourhood safe at night
  I sent the wrong photo, here's the right one
  Why are weekend rates different?
  you needn't explain, I'm happy to share my address
  what are loyalty points for
  I haven't got any pets
  can't complain, the price is fair
  I've got a passport, it's just upstairs
