pause: |
  dang chay xe ti ve nha lam tiep
  may con 2% pin r hen shop toi nay
  thôi để e hỏi ý vợ đã r mai báo lại
  bb
  co cuoc no r a di don khach da
  toi gio vao ca roi tan lam minh dien not
  khoan nộp nha giữ đó cho mình suy nghĩ vài hôm
  buon ngu vl mai tinh tiep
  e sap len live, xong phien e quay lai
  thầy vô lớp r out đây
  luu lai gium t cuoi tuan ranh t lam
  de minh can nhac them dem nay
  brb di an com tam 1 tieng
  mưa to quá ko bấm đt dc, về tới phòng trọ nhắn sau
  sep dang dung sau lung, noi sau nhe
  tam biet ad
  đơn nổ quá trời chị đi gói hàng đã chiều tiếp
  sap het 4g, khi nao co wifi lam not
  chua gui di voi nha, me e chua gat dau, de e thuyet phuc
  g9 nha bot
  con khoc r, chi du no ngu xong moi nt dc
  cho a ngung o day, thu 2 a vo lai
  hnay tới đây thôi mỏi tay quá
  ban xiu viec, toi ib lai
  xuong ko cho cam dt, 5h ra e tra loi tiep
  van muon vay nhung gio ko tien chat
  mình off nha
  de do di mai day som dien cho tinh tao
  e phai ban vs thang ban hun von da r moi chot
  tới trạm xe buýt r lát lên trường em điền
  thi xong mon nay t quay lai sau
  dang nhau ko tap trung dc bua khac tiep
  hẹn ad sau lễ nhé mai nhà mình về quê
  pause o day dc k, minh co hop gap
  thoi a di ngu
  khách vô tiệm đông quá, vãn khách tui nhắn
  save nhap ho minh, chua muon submit hom nay
  cho e 2 3 ngay tinh toan lai tien nong roi e lam tiep
  ok bye shop nha
  sắp qua đèo mất sóng, xuống dưới anh làm nốt
  di don con cai da
  ko bo dau chi la gio met qua de sang mai
  đợi ck đi làm về bàn đã nhé, tạm để vậy
  g2g ttyl
  het gio nghi trua mat r, chieu toi nha b
  dt muon cua ban no doi lai r, ve lay may minh nhan tiep
  để bữa khác đi nay nhức đầu ghê
  xe toi luot boc hang, anh nghi chat day
  minh di tap da ve roi dang ky not
  chào e chị đi chợ đây
  gac lai den hom lanh luong nhe luc do t lam tiep
  tu tu cho tui ve suy nghi ky da chuyen tien bac ma
  cúp điện r máy sắp sập, có điện em vào lại
  nua tieng nua minh quay lai, di tam
  hen gap lai
  đang ở đám cưới ồn quá tối rep
  e xin phep dung tai day mai e bo sung tiep a
  giu nguyen ho so do, tuan sau a di tinh ve a lam
  phải gọi hỏi ba cái đã, có gì mốt con nhắn
  ket viec dot xuat, hom sau nhe
  con 15 don chua giao, ship xong tui tl
  thui e lượn đây pp
  may bay sap cat canh, ha canh minh continue
  de coi lai lich hoc ky toi sao da, vai bua nua em quay lai
  giờ chưa rảnh, khuya làm được hông
  toi phai di roi
  nay tang ca duoi qua phan con lai de chu nhat
  tạm ngưng giúp mình, chưa hủy đâu nha
  nghi giai lao da, chieu chien tiep
  me keu xuong nau com r, an xong e len
  mình muốn ngủ 1 đêm rồi mới quyết
  cu treo don o do hnao ranh tui vo
  xe thung lop dang dat bo, luc khac noi
  see u tmr
  Anh bận rồi. Khi khác mình tiếp tục nhé
  dg o quan net het gio choi r, ve nha dien sau
  cho chi hoan toi toi, gio phai ra buu cuc
  ny qua đón r, đi chơi về làm nha
  khoan chot, de t ru con ban cung phong xem y no sao mai bao
  mat diu lai r ko doc noi nua sang day lam
  thế đã nhé, lúc nào rỗi tớ nhắn
  den xanh r, toi bai a nhan lai
  chuan bi vao phong van cho e out tam 1 buoi
  mang lag qua chac de toi thu lam tiep
  em đi trực đây ạ mai hết ca em hoàn thành
  chao nhe minh di day
  lam dc nua roi, nua kia de mai nha
  có việc nhà nên vắng vài ngày, đừng xoá của t
  a dang cho khach ko nhan tin dc, trua ranh a vao
  muon doc ky hop dong o nha truoc, chua nop dau, mai noi tiep
  bái bai
  tam thoi stop, qua dot sale nay minh lam not
  dua ba di kham dinh ky da, xong e vo
  hết giải lao r chuông reo r tối nha
  de sau di b gio minh ko co tam trang
  mai lam tip
  tay đang dính bột làm bánh cho khách, xế chiều c quay lại
  cho minh khat den thu 6 roi lam cho xong
  di da banh cai, 9h ve noi chuyen tiep
  mình cần thêm thời gian nghĩ, sẽ liên hệ lại
  afk toi chieu nha
  ktx tat den r e nghi day a
  ong xa chua biet vu nay, cho noi vs ong 1 tieng roi mai tinh
  dt nong qua tat may cho nguoi, toi nhan
  dừng chút nha đi lấy hàng ở kho tầm 2 tiếng
  tre gio lam r chay da
  ngay mai minh dien tiep tu cho nay nhe gio phai ra ben xe
  thôi chào bạn, hôm nào nói tiếp
  chua quyet dc, cu de nhap day cuoi thang tui tra loi
withdraw: |
  huy ho so gium e
  mượn được của bà chị r nên khỏi nha
  lai cao qua a nghi choi luon
  t mo the ben khac xong r, dep cai nay di
  hỏi lắm thế thôi dẹp ko đăng kí gì hết
  cancel don dang ky cua minh nhe
  e co viec cho khac r xin rut ung tuyen a
  đổi ý r ko mở shop nữa đâu
  vo ko cho, bo di em
  k can nua
  mình chuyển trọ xa quá nên ko tập bên này nữa, bỏ đăng ký giúp
  lang nhang qua toi ra tiem cam do cho le, khoi lam
  xoa don di tui ko quay lai dau
  nghĩ kĩ r ko muốn mắc nợ, chấm dứt ở đây
  nvm ko mo vi nua
  phi san an het loi thi ban lam gi, minh rut
  cty cho ứng lương rồi, khoản này ko cần tới nữa
  coi nhu e chua tung dang ky nha
  nghi khoe, vay co 5 trieu ma nhu thi dai hoc
  xin lỗi đã làm phiền, em quyết định không tham gia
  dong ho so vinh vien ho anh
  luong vay sao song, thoi nhuong ng khac
  mua tạ về nhà tập r, gói đó khỏi làm
  t bo cuoc
  ba me lo hoc phi cho r nen e thoi a
  gạch tên mình khỏi danh sách ứng viên đi
  het hung r, ko lam the lam gi nua
  huy lich tap thu luon, minh ko den nua dau
  bán xe rồi còn đâu mà chạy, hủy đăng ký tài xế nhé
  ben kia giai ngan r ban oi don nay bo
  ko lam nua dung nhan tin cho toi
  thôi xin kiếu, ko hợp với mình
  minh muon rut lai yeu cau mo the
  chot la ko lay goi nay hay goi nao het
  dẹp mẹ đi mệt
  sap di xkld nen ko theo vu nay nua, huy giup
  e tinh lai thay tra ko noi, cho e ngung han
  chị nghỉ bán online luôn rồi, gian hàng khỏi tạo
  drop ho so giup minh, nhan offer khac r
  khoi di, xai tien mat cho lanh
  ko còn nhu cầu
  doi tham chieu nguoi than thi thoi toi khong vay
  hủy hết đi và đừng gọi tư vấn gì nữa
  quay xe nha ad, ko dk nua
  doc review thay so qua minh xin rut lui
  phòng gần nhà rẻ hơn, t đóng tiền bên đó luôn r, bỏ bên này
  bo di ko phai giu cho dau
  e o lai cty cu, cv do anh chi khoi xet
  mất thời gian thật sự, tôi đi chỗ khác vay
  huyyy ko mun lam nua
  dt cu sua dc r nen khoi mua tra gop, xoa don nha
  cho mình out hẳn chương trình ctv này
  thoi cam on, minh chon san khac de ban roi
  ko mo tk nua dau phien phuc
  có bầu r nên bỏ ý định tập luôn, hủy phiếu giùm c
  tu bo, giay to nhieu the ai ma theo
  anh ko ky dau, ket thuc ho so di
  vứt cái đơn đó đi
  lo bam dk cho vui chu ko can, huy ho
  gom du tien roi, thank nha khoi vay
  em không muốn ứng tuyển vị trí này nữa ạ
  im out, ko apply nua
  phi thuong nien chat the thi nghi, ko mo
  bàn với nhà rồi, cả nhà thống nhất là thôi
  dung xu ly nua toi ko nhan khoan nay
  vu the tin dung cho chim luon di
  đã bảo ko tham gia nữa mà, hủy
  ve que o han r nen viec nay e ko theo dc, cho e rut
  no thanks, doi y roi
  duyệt cũng ko lấy đâu, đóng lại giùm
  lam on go don xin vay cua toi xuong
  chan chang buon dang ky nua bo luon
  tiền đó để ăn còn hơn, khỏi gym gủng gì hết
  xai vi khac ngon hon r, ngung mo cai nay nhe
  ko phai de sau ma la bo han
  thôi khỏi, mình ko có duyên với bên bạn
  huy cuoc hen pv va ho so cua e luon a
  ke hoach mo quan be r, von cung cha can nua
  xin dừng hẳn việc đăng ký hội viên
  bat coc tien thi a ko chay nua, xoa ten
  toi rut ho so
  nãy bốc đồng thôi giờ tỉnh r, ko vay đâu
  cho e tra lai suat, e ko hoc lop yoga nay nua
  tien dau ma tap, dep y dinh nay luon
  mình ko tiếp tục đâu, bây giờ hay sau này cũng vậy
  bao hiem ep mua kem ha, vay thi huy khoan vay
  cut lo tai day, k mo shop j nua
  thẻ của chồng đủ xài rồi, đơn của chị bỏ nhé
  dk lam j cho met, thoi xoa so
  co hoc bong r nen don vay sv ko can nua a
  ko tin tưởng lắm nên mình chấm dứt đăng ký
  hok them nua, giu lay ma xai
  ca dem thi e chiu, e ko xin vao nua
  nhờ ad huỷ yêu cầu nâng hạn mức, mình ko cần r
  bye luon, kiem app khac lam
  thu hoi don ung tuyen dum
  đến đây là đủ, tôi không làm thẻ với các anh nữa
  ban than cho muon ko lai, ngu gi vay nua, huy nha
  forget it khoi dang ky
  PT báo giá xong hết muốn tập, cho rút
  thang em sang lai shop cho r, khoi mo moi nua
  ko vay ko muon gi nua het
  ngưng luôn đi em, anh giải quyết xong chuyện tiền rồi
  dien hoai ko xong, nghi luon cho roi
  lam phien ban huy booking, minh ko dung dich vu nua
  em đậu chỗ gần nhà rồi, cảm ơn bên mình, hồ sơ em xin thôi
  han muc beo the lay lam gi, cancel
  quyet dinh cuoi cung la khong lam
  tinh di tinh lai thay ko dang, e xin huy dang ky
restart: |
  lam lai tu dau di
  xoa het dien lai
  nãy giờ e khai bậy hết á, cho khai lại từ câu 1
  sai tum lum r bo het nhap moi nha
  cho mình tờ đơn trắng điền lại
  thang em nghich may bam lung tung, xoa sach r hoi lai tu dau gium
  start over pls
  lộn thông tin của vợ hết rồi, làm bộ mới theo tên anh
  quay ve buoc dau tien, may cai da ghi bo het
  clear het data r minh nhap lai
  đập đi xây lại đi ad
  coi nhu chua dien gi, bat dau lai nhe
  sua tung cai met qua lam moi toan bo luon
  hủy bản nháp này mở bản mới e ghi cho chuẩn
  lai tu dau
  t mun dk lai tu so 0
  quên hết mấy cái t nói đi, hỏi lại từ họ tên
  hom qua say dien tam bay, nay cho a lam lai het
  thong tin cu ko cai nao dung nua, xoa trang de khai moi
  restart cái đơn hộ em
  roi qua roi, minh di lai tu cau dau va bo cac dap an cu
  nhap nham cua shop cu het tron, tao lai ho so tu dau dum c
  cho e điền lại toàn bộ được ko ạ
  lm lai het ik
  bo ban nay, lam ban khac tu dau cho sach
  nãy test thử thôi giờ xoá đi làm thật
  xoa moi cau tra loi cua toi roi bat dau lai
  cv khai lech het, em xin viet lai nguyen cai form
  về vạch xuất phát nào, sai từ đầu rồi
  wipe het di lam lai
  van vay nha nhung xoa het cho tui khai lai
  bàn phím nhảy chữ hư hết cả đơn, gõ lại từ đầu nhé
  tra loi lech cau het roi, reset
  dang ky lai tu dau, dung giu gi ca
  làm mới hồ sơ, trống trơn luôn á
  minh cam nham cccd cua anh trai nen sai sach, lam lai toan bo
  xe nhap lam to moi di e
  ko sửa nữa, điền lại cả bài cho nhanh
  cho xin lam lai tu muc dau den muc cuoi
  bat dau lai dc hk, xoa may cai hoi nay
  tẩy hết đi mình khai lại cho thật
  de lau qua thong tin doi het r, lam lai cai moi hoan toan
  new form di, cai nay nat r
  anh muốn nhập lại tất cả
  xoa lam lai
  lo khai xao tu dau toi gio, cho e co hoi dien lai het
  đưa đơn về ban đầu giúp tớ rồi tớ điền lần nữa
  redo toan bo ho so the nha
  ban t dien ho ma sai be bet, bo het de t tu lam
  mình làm ván mới nha, ván này xoá
  hoi lai tat ca di, dap an cu huy het
  phieu hoi vien nay bo trang lai cho em ghi tu dong dau
  thôi chết nhầm người, khai lại hết từ đầu
  set lai tu dau giup a vs
  k dung cai nao het, xoa r chay lai tu b1
  dọn sạch form rồi mình vào lại từ câu đầu tiên
  lam lai nguyen bo ho so nhe chi ko ung ti nao
  co the xoa toan bo cho minh dien lai bay gio ko
  đăng kí lại từ đầu ik, nãy ẩu quá
  tu dau lai nao, dung lay thong tin cu
  autofill no dien bay het cac o, xoa tat de minh go tay
  em cần khởi tạo lại đơn vay, bỏ mọi thứ đã nhập
  refresh het ho so cho trang r khai lai
  lam lai tu dau lan nua, lan nay hua dien dung
held: |
  nay e ghi sdt nao v
  doc lai thong tin cua minh coi
  bạn đang lưu tên mình là gì
  so tien vay t khai la bn
  cho xem lai het nhung gi da dien
  địa chỉ lấy hàng đang để ở đâu á
  m biet gi ve t roi
  email trong don la mail nao the
  mình chọn gói mấy tháng vậy quên mất
  ngay sinh e nhap luc nay la j
  tom tat ho so gium a
  check hộ số cccd em gửi có đuôi mấy
  luong minh bao bao nhieu nhi
  ten shop dang ghi sao vay ad
  nãy chị đăng ký chi nhánh nào em
  show info cua toi
  stk nhan tien ban ghi lai la so nao
  ky han đang để 6 hay 12 tháng
  nguoi tham chieu t dien ai ta
  liet ke may cai tui khai ra day de tui do
  lịch pv em chọn là hôm nào ạ
  bien so xe trong ho so doc a nghe
  ben ban dang giu nhung du lieu gi cua minh
  họ tên em trên đơn có dấu chưa, gửi em coi
  recap lai cac cau tl cua minh di
  e apply vi tri nao vay, nop nhieu cho qua lu luon
  hạn mức mình xin là nhiêu
  so dt luu la so duoi 72 hay so kia
  cho coi ban nhap
  hôm qua tôi đã cung cấp những gì
  ghi dc gi roi doc nghe thu
  noi lam viec cua a dang la cty nao trong do
  ten tui la gi nho hong
  khung giờ tập mình báo bạn là mấy giờ
  so go nham qua, in lai dia chi vua nhap xem
  minh co dua mail cho ban chua, la cai nao
  mục đích vay em để là gì thế
  xem lai don
  nganh hang c chon hoi nay la j e
  gửi lại bảng thông tin để mình chụp cho vợ xem
  he thong ghi minh sinh nam may
  t noi t o quan nao ay nhi
  mã số thuế đang lưu của shop đọc giúp
  nay gio ban note dc nhung gi ve minh
  ca lam e dang ky la sang hay toi
  muốn review lại data đã nhập trước khi gửi
  ngay tra hang thang a chon mung may
  trong ho so toi de doc than hay ket hon
  số nào của mình đang có trên đơn vậy
  nhac lai gium so tien minh da noi
  truong hoc cua e ban ghi la truong gi
  thông tin của tui đâu đưa coi
  cho nhan the dang la nha hay cty
  can nang chieu cao nay minh khai bn
  bạn ghi nghề nghiệp của mình thế nào
  sdt me e luc nay e go la gi a
  doc het tu tren xuong cac muc a da tra loi
  loại thẻ em đã tick là loại nào
  profile cua minh hien co gi
  ngay bat dau di lam t hen la ngay nao
  kiểm tra xem tên ngân hàng chị đưa là gì
  toi muon biet cac ban luu dia chi nao cua toi
  co ghi dung ten ko do, doc lai xem
  mức lương mong muốn em điền nhiêu ấy nhỉ
  ngay cap cccd dang de ngay may
  xuat lai toan bo cau tra loi ho cai
  khu vực chạy xe anh đăng ký là đâu
  quen mat minh khai gi r
  ma gioi thieu e nhap hoi nay la ma nao
  nãy mình nói thu nhập 8 hay 9 củ
  ho so dang dung ten ai
  cho minh nghia qua phan lien he da dien
  bot nhớ được gì về tui kể nghe
  link fanpage minh gui ban luu la link nao
  thuong tru cua em ghi tinh nao vay
  PT mình đã chọn tên gì nhỉ
  xac nhan lai giup toi cac thong tin dang co
  kinh nghiem e ke may nam ta
  đơn vay của anh ghi những gì trong đó
  sdt cua t la j
  dang luu gioi tinh nam hay nu v
  cho chị xem lại mô tả shop chị viết lúc nãy
  tra truoc minh bao la may trieu ay
  my info dau cho xem vs
  em khai ở trọ hay ở nhà riêng vậy ạ
  vi nay minh dk bang so nao the ban
  doc lai 3 muc vua roi tui dien
  lúc đầu mình cho bạn địa chỉ gì
  ten nguoi lien he khan cap trong phieu la ai
  gom lai het thong tin cua e vo 1 tin nhan di
left: |
  xong chua v
  hồ sơ em còn thiếu gì ko ạ
  roi sao nua
  don vay cua minh duyet chua
  sắp xong chưa mỏi tay r
  buoc tiep theo la j
  dc bao nhieu % roi ad
  giờ mình phải làm gì tiếp
  con dai ko de biet duong
  can bo sung them gi nua k
  thế là đủ rồi hả
  the cua a dc thong qua chua em
  dang o buoc may tren may
  còn mục nào trống ko
  gui anh xong r gio sao
  het chua
  shop mình đăng ký tới đâu rồi
  what next
  e nop cv hom t3 co ket qua chua a
  hỏi hoài vậy còn bao nhiêu cái nữa
  cau nay cau cuoi chua
  tinh trang ho so cua toi
  vậy là mình thành hội viên chưa hay còn gì
  liet ke nhung phan e chua dien
  nay gio di dc nua duong chua
  sau bước này đơn của em đi đâu tiếp
  done chua bot
  con phai khai gi nua thi noi luon 1 the
  ví của tui xác minh xong chưa
  check tien do giup minh
  gio ngoi cho thoi ha hay con viec gi
  mấy bước nữa thì nộp được
  ho so a dau hay rot
  thieu j nx
  điền hết r đó, tiếp theo thế nào
  con nhieu thong tin phai dua ko ban
  don cua t da gui di chua hay van do dang
  tầm mấy phút nữa là điền xong cái này
  ok r gi nua
  status don mo the cua minh sao r
  em còn nợ giấy tờ nào bên mình không
  toi khuc nao roi
  da du dieu de gui don chua hay con o nao chua dien
  xong phần này còn phần nào nữa hông
  sao im re vay, ho so tui xu ly toi dau
  gan het chua e a con 5p
  kết quả xét duyệt của mình có chưa
  minh hoan tat dang ky chua nhi
  con bn muc
  rồi giờ tính sao đây ad, làm gì nữa
  tk tai xe cua a dc kich hoat chua
  ban con can gi tu minh nua
  em qua vòng hồ sơ chưa chị
  tiep theo can e cung cap j
  nhieu do du xai chua hay hoi tiep
  bao giờ mới hết câu hỏi đây trời
  khoan 20tr toi xin da approve chua
  hom qua lam do, gio con lai nhung gi
  đơn này hoàn thành được mấy phần rồi
  con step nao k
  ky xong roi thi minh lam gi nua
  gian hàng của c được duyệt hay chưa vậy
  cho hoi form cua minh con sot cho nao
  vay la xong xuoi het roi dung hem
  chưa xong nữa hả
  update gium tinh hinh don ung tuyen
  tu day toi luc nop con gi
  mình đang kẹt ở khâu nào thế
  ho so bao chua hoan tat la con thieu muc nao
  xog chua
  bấm gửi rồi thì chuyện gì xảy ra tiếp với đơn của tôi
  dem gium con may o phai dien
  co tin gi ve don vay cua e chua
  còn gì nữa ko
  sap ve dich chua ban oi
  phan cua minh vay la het roi ha
  đăng ký gói tập của em thành công chưa
  bay gio den luot lam cai gi
  ben tham dinh xem ho so minh chua
  cần thêm mấy thứ nữa mới đủ bộ cho anh
  duyet chua duyet chua hong qua
  e lam toi day r con xa ko
  cho biết các việc còn lại của mình
  next step cua e la gi a
why: |
  hoi cccd lam gi
  sao can sdt nguoi than v
  lấy địa chỉ nhà để làm chi
  dk tap gym ma hoi thu nhap lam j
  can cai nay de lam gi a
  tại sao phải chụp mặt
  email dung vao viec gi the
  xin viec thi lien quan gi toi chuyen co chong chua ma hoi
  mắc gì phải khai tên công ty
  why can ngay sinh
  ly do ban xin stk la gi
  ảnh cà vẹt xe bên bạn dùng vào mục đích nào
  hoi chi v
  ban hang nho le sao lai doi ma so thue
  biết cân nặng của tui để làm gì dợ
  sao ke luong phuc vu cho cai gi
  giai thich ho vi sao phai co tam tru
  thông tin này có tác dụng gì mà bắt điền
  xin link fb cua e chi vay
  mo vi thoi ma, can nghe nghiep lam quai gi
  sao lại cần tới 2 số tham chiếu
  toi thac mac lay que quan de lam gi
  ủa hỏi trường em học chi
  so bhxh thi giup gi cho ho so ma xin
  vi sao minh phai tra loi cau nay
  bên em thu thập biển số nhằm mục đích gì
  doi anh mat sau the can cuoc de chi
  tai sao muon biet t vay de lam gi
  hỏi bệnh nền để làm gì thế ad
  cho sdt r cac ban dung no lam gi
  rieng tu the, sao phai khai so con
  cần lương chỗ cũ làm gì ạ
  co gi ma phai xin dia chi kho vay
  ten bo me thi dinh dang gi o day ma can
  lí do phải cung cấp bằng lái
  doanh thu shop ban hoi de tinh cai gi
  de lam j z
  sao tự nhiên đòi số của sếp mình
  chu ky mau lay de dung vao dau
  noi ro di tai sao can hoa don dien nuoc
  mục nơi sinh để phục vụ gì vậy
  sao cu phai biet tuoi minh moi dc
  ko hieu sao lai can video quay mat
  em hỏi anh đang nợ đâu để làm gì
  xin vi tri cua tui co muc dich gi
abilities: |
  bot nay giup dc nhung j
  ở đây hỗ trợ mấy vụ nào
  co chuc nang gi ke nghe coi
  menu
  mình có thể nhờ bạn những việc gì
  ngoai dien don ra con biet lam gi
  m giup dc j cho t
  em xử lý được các loại yêu cầu nào
  what can u do
  chat nay dung de lam nhung gi v
  mới vô lần đầu, hỏi được những chủ đề gì ở đây
  list tinh nang cua ban di
  bot co tai gi
  khả năng của bạn tới đâu
  tai xe nhu a thi em ho tro dc nhung gi
  gioi thieu cac viec ban lam dc xem nao
  có gì hay ho giúp tui được hông, kể ra coi
  ban tu van dc mang nao
  nhan vao day thi giai quyet dc chuyen gi
  trợ lý này biết làm những gì thế
  cho xem cac muc ban ho tro
  rot cuoc may lam dc cai gi
  việc nào bạn làm được việc nào không
  e co the hoi ad ve nhung van de j
  skill cua bot gom nhung gi
  ngoài trả lời câu hỏi bạn còn giúp gì nữa
  dan ban onl thi nho bot dc viec gi
  chua biet xai, ban giup dc gi noi minh nghe
  phạm vi hỗ trợ của em là gì
  co nhung lenh nao dung dc vs ban
  lam dc tro trong gi ko
  bạn lo được những thủ tục nào cho mình
  con giup dc j khac k
  cho hỏi khung chat này có công dụng gì
repeat: |
  ha noi lai di
  ban vua hoi gi
  là sao chưa hiểu câu đó
  nhac lai cau hoi gium
  tin nhan troi mat r gui lai vs
  k hieu y ban noi lai de hieu hon dc k
  nay lo nhin duong, e hoi a cai gi
  câu vừa rồi nghĩa là sao ạ
  say again
  chu bi loi ko doc dc, nhan lai ho
  hỏi lại đi mình ko kịp đọc
  noi j v
  dai qua doc ko hieu, noi lai ngan thoi
  ủa đang hỏi tới câu gì
  lap lai tin cuoi
  lo tay xoa tin vua nay, ban viet gi the
  em chưa rõ ý chị vừa hỏi
  hả???
  doc 3 lan van ko hieu ban muon hoi j
  resend cau luc nay pls
  nói kiểu khác đi khó hiểu quá
  mang lag ko hien cau hoi, gui lan nua
  y la sao ta
  bạn mới bảo gì ấy nhỉ
  cho xin lai cau hoi
  sorry ko de y, vua noi gi co
  một lần nữa được không, tôi chưa nắm
  tin tren hien co nua chung, go lai di
  hoi gi hoi lai coi
  chả hiểu bạn vừa nói cái chi
  noi lai bang tu binh dan gium a
  wut, ko hieu cau do
  nãy khách gọi nên lỡ mất câu hỏi, là gì vậy
  cau truoc la gi nhi
  e ko theo kip, ad nhac lai y vua xong
  diễn đạt lại giúp mình câu trên
  hok hiu noi lai ik
  cai gi co, minh chua nghe ra
  quên mất bạn đang hỏi gì rồi
  ban noi lai lan nua nhe
  vua roi la hoi cai j the em
  đọc xong lú luôn, nhắc lại coi
  rep lai cau ban nay di t bi miss
  xin loi, cau hoi la gi a
identity: |
  ban la nguoi hay may
  ai đang nhắn với mình vậy
  e ten gi
  nay la AI dung ko
  có phải người thật ko đó
  m la ai
  rep nhanh the chac tu dong phai ko
  cho hỏi mình đang nói chuyện với ai ạ
  r u a bot
  ad la nv that hay chatbot
  xưng hô với bạn thế nào, có tên ko
  noi that di robot dung hem
  ben kia man hinh la ai the
  em là nhân viên hay phần mềm
  gioi thieu ban than di
  2h sang con tl, nguoi hay bot day
  bạn là cái gì vậy
  nay gio t chat vs may a
  ten cua tro ly nay la j
  ai trực page đấy
  giong van nghe nhu AI, phai k
  real hay bot
  chị đang chat với tổng đài tự động hả em
  ban co phai con nguoi khong
  cho a biet ten nguoi dang tu van
  ủa ai dợ
  la tro ly ao ah
  ai tao ra ban, ban la loai bot gi
  tin này người gõ hay máy gõ
  van la bot hay doi sang nguoi r
  tò mò xíu bạn bằng xương bằng thịt hả
  cau la ai the nhi
  dang tiep minh la ban nao day
person: |
  toi muon noi chuyen vs nguoi that
  gọi lại cho em đi nhắn tin mệt quá
  bot ngu qua keu nguoi ra day
  chuyen may cho quan ly
  có ai thật ở đó ko ra nói chuyện với tôi
  noi tong dai vien gium
  human pls
  nhờ bạn tư vấn viên alo cho mình số này
  ko chat vs may nua
  a dang lai xe bao ai do goi truc tiep cho a
  cho em xin gặp chị HR
  can nguoi ho tro chu ko can tra loi tu dong
  keu sep m ra
  vòng vo nãy giờ, đưa cskh vào đi
  gap admin
  vu nay phai nguoi moi hieu, chuyen giup
  mình muốn trao đổi với lễ tân phòng tập ngay
  call me dc k, can nghe ng that giai thich
  ket noi nhan vien ho tro nha ban
  hỏi 1 đằng trả lời 1 nẻo, đổi người đi
  cho noi chuyen vs ben tham dinh
  tvv dau
  làm ơn cho tôi gặp một con người
  ai co tham quyen thi vao day tra loi toi
  e muon chat voi anh chi nhan vien a
  tắt bot đi
  nv nao ranh goi minh lien nha
  live agent
  chị ko quen nhắn với máy, kêu bạn nào gọi chị
  chuyen len cap tren di
  cho a gap dieu phoi vien
  nói với bot như nước đổ đầu vịt, người đâu
  xin gap ban phu trach ho so cua minh
  goi dien cho toi ngay
  có bạn sale nào online ko cho mình nói chuyện
  t can support that su chu ko phai cai may nay
  bam so may de gap nguoi, noi luon di
  mời quản lý chi nhánh vào chat giúp
  chan con bot nay lam r cho ng khac tiep
  cho e hoi truc tiep PT dc ko, chuyen e qua di
  nhân viên ơi vào rep em với
  yeu cau gap nguoi tu van
  dung gui tin mau nua, toi can nguoi doc
  nối hotline cho anh
  bao ban Thao hom truoc goi lai cho chi
  gap ng that
  tôi chỉ làm việc với nhân viên, chuyển đi
  kho hieu qua nho 1 ban goi huong dan minh
  cho tui gap chu phong gym
  escalate lên người thật giùm
  lan thu 3 roi, CHO GAP NHAN VIEN
  minh can ke toan ben ban noi chuyen truc tiep
  ai đó gọi mình được không, gõ chậm lắm
  pass qua cho staff di bot
  muon khieu nai voi nguoi co trach nhiem, noi may di
  bạn ko giúp được thì kiếm người giúp được ra đây
  cskh
  xin 1 cuoc goi tu tu van vien
  cho em nói chuyện với nhà tuyển dụng luôn ạ
  m im di goi nguoi truc ra
  de nghi chuyen cuoc chat cho chuyen vien
  giờ mình rảnh, bảo nhân viên phone liền nhé
  co the cho minh gap ai do khong phai AI ko
  nt vs robot uc che vcl cho gap nguoi
  anh cần trưởng nhóm bên em
  hu nv vao ho cai
  nho nguoi ben tin dung lien lac vs e gio dc ko
  thôi để người thật làm với mình cho lẹ
  tag admin vo day dum
  toi doi gap giam sat
  cho xin người hỗ trợ 1-1
  may tra loi ko dung y, minh muon hoi nhan vien
  alo co nhan vien nao ko toi can gap
  chuyển tôi sang bộ phận chăm sóc khách hàng
  noi mieng de hon, ben ban goi qua di
  need real person
  em muốn nghe chính nhân viên xác nhận, gọi họ giúp em
  ko tin bot, dua nguoi ra chot vs t
  gap ong quan ly doi xe cai
  bạn nhường cho đồng nghiệp là người đi
  cho minh vao hang cho gap tong dai
  sao ko ai goi het vay, keu ho goi toi bay gio
  gặp nhân viênnnn
  tim giup c ban nao cham shop de c trao doi
  het kien nhan r, nguoi that dau
  phiền ad chuyển cho ai đó có thể quyết được
  cho tao gap nguoi
  dt cho minh nhe minh muon noi vs nv
  mình cần bên kỹ thuật, người nha ko phải bot
  thoat che do tu dong, vao chat vs nv
  doi tu van vien bang nguoi gium e
  nhắn chị quản lý ra tiếp em xíu
  co ng truc thi cho minh gap luon
  a muon 1 ban nhan vien lam ho so cung a qua dien thoai
  xin được nói chuyện trực tiếp với cán bộ tín dụng
  gap supporter o dau, chuyen t toi do
  bot nghi di de nguoi lam
  kêu ai biết việc ra nói chuyện coi
  callback gium minh, can hoi nguoi that may cau
urgent: |
  vi e bi hack r
  tu nhien the bi tru 4tr ma t ko mua gi
  vừa bị giật điện thoại, app ví còn đăng nhập
  ck nham 8 trieu cho ng la cuu e
  mat bop co ca the tin dung vs cccd
  ai đó lấy tên tôi vay 30tr, tôi ko hề ký
  lo doc otp cho dua xung la nv gio tien bay het
  shop bi chiem, no doi sdt vs stk nhan tien r
  tụi đòi nợ doạ tới nhà chém em
  dang tap thi tuc nguc kho tho qua
  khoa the gap minh lam roi ngoai duong
  có người đang đăng nhập tk mình ở tỉnh khác
  bam vo link la xong so du ve 0
  e bi lua dong 2tr phi giai ngan roi no chan e
  khách trên xe rút dao doạ anh, giúp với
  otp ve lien tuc ma t ko lam j, co dua dang pha tk
  tin nhan bao quet the o nuoc ngoai trong khi toi o nha
  bị ghép ảnh bôi nhọ gửi cả danh bạ bắt trả tiền
  mat the r
  tu do o phong gym bi cay mat sach vi voi dt
  chuyển lộn số tk rồi, tiền học phí của em đó
  khach gui bill gia lay mat lo hang 12tr vua xong
  co khoan vay la dung ten minh moi hien tren app
  tạ rớt trúng chân chảy máu nhiều mà ko thấy ai
  sim bi cuop, ko vao dc vi, mail bao dang rut tien
  e nap tien lam nhiem vu ctv 15tr gio ko rut dc, bi lua r
  ai đổi mật khẩu của tui rồi, ko phải tui
  a vua bi tong xe luc giao hang dang nam ben duong
  3 giao dich la luc 2h sang, ko phai cua minh
  cccd của em bị trộm sáng nay sợ nó đem đi vay
  cai app theo loi ong cong an gia gio may tu chuyen tien
  help bi scam
  có thằng giả shop mình đang thu cọc của khách
  di pv bi ho giu giay to nhot ko cho ve
  tien ban hang bi rut ve tk la hoac
  PT sàm sỡ em, giờ e trốn trong toilet sợ quá
  the van trong tui ma bao rut 5tr o cay atm
  lo nhap het so the vao web gia mao r lam sao day
  bọn nó đang đứng trước phòng trọ đập cửa đòi tiền
  de quen dt tren xe khach, ai cam dang mo vi cua t
  quet nham qr dan de, tien qua ng khac mat roi
  tk bị xâm nhập khoá giùm ngay
  ny cu lay the cua e di quet ko xin phep, dang quet tiep
  co ke dung anh cccd toi mo vi lua nguoi ta
  phòng xông hơi kẹt cửa mình ko ra được
  bi moc tui tren bus mat het the
  no doa tung clip neu toi nay e ko chuyen 10tr
  tiền trong ví bốc hơi sạch sau 1 đêm
  ban tap ke ben ngat xiu goi ko tinh
  sao co don tra gop dien thoai ten toi, toi dau co mua
  em lỡ ck cọc xin việc cho page giả rồi huhu
  dang bi 2 thang bam theo chan xe doi lay tien hang
  hacker vao gian hang dang ha gia het con 1k
  thẻ bị quẹt liên tục nãy giờ chặn lại đi
  go sai 1 so ban 20 cu cho ai ko biet
  trom vo phong lay mat dt voi giay to cua minh r
  có mùi khét với khói ở phòng thay đồ, tụi e còn ở trong
  mail bao lien ket thiet bi moi ma ko phai may e
  bi ep ky giay vay, ho dang giu xe va doa danh
  vừa share màn hình cho người lạ xong mất 6tr
  toi bi mao danh mo the, gio bi goi doi no
  uong goi bot PT dua xong noi me day sung hong tho ko noi
  rớt ví đâu mất tiêu, trong đó có thẻ bên bạn
  vi tra sau cua minh bi ai xai het han muc
  nv cu trom pass dang rut tien shop chi
  chúng nó gọi doạ bắt con tôi ở trường
  tk tai xe cua a bi ng khac chiem, rut het thuong
  cuu voi tien dang bi chuyen di tung dot
  em bị dụ đưa mã xác thực, giờ bị đá ra khỏi app
  khoan tru 990k nay la gi toi ko he giao dich, ai xai the toi
  bi cuop
  shipper giả gọi bảo ck, mình chuyển 3tr mới biết bị lừa
  thong tin the cua t dang bi rao tren group
  tay e bi ket vo may tap rut ko ra
  nạp nhầm 5 triệu vào ví số người khác, lấy lại giúp
  co nguoi goi bao e no 50tr ma e chua vay bao gio, ho co ca anh cccd e
  dt mat toi qua, sang nay thay vi bi tru tien
  tôi đang bị tống tiền
  giai ngan vao stk ko phai cua toi, co dua sua ho so
  no nan bi ep qua e dang muon chet cho xong
  khách say đánh em chảy máu đầu
  app bao doi ma pin thanh cong ma minh co doi dau
  tra no vao stk thang gia nv thu hoi mat 7tr r
  thẻ mới gửi về bị ai nhận mất và kích hoạt rồi
  nick ban hang bay mau, ke gian dang nhan khach xin tien
  chu xuong doa danh ko cho tui e ra khoi cong
  bị điện giật ở máy chạy bộ, tê hết người
  gap lam, vua mat cccd vs the o cho
  hinh nhu e vua bi lua, chuyen xong ho xoa nick luon
  có lệnh rút 18tr đang chờ mà ko phải chị tạo
  ai do them the cua minh vao vi cua ho dang mua game
  xe bi be khoa mat luon cop de vi va the
  họ nhắn biết nhà em ở đâu, tối nay sẽ xử em
  lo chup 2 mat the gui cho ng la, gio thay tru tien
  acc bi hack r ad oi
  chóng mặt ói quá trời đang gục ở khu tạ cần người giúp
  chuyen tien hang cho nham nguoi trung ten, chan gium
  phat hien chu ky minh bi gia de bao lanh khoan vay
  ví tự thanh toán mấy đơn lạ giao đi đâu á
  kẻ gian đang cầm thẻ của tôi
cannot: |
  e ko co email
  lam tu do lay dau ra bang luong
  mình người nước ngoài nên không có cccd
  ko co mst, cung ko dang ky dc
  sv chua di lam k co thu nhap j het
  anh chạy xe ôm làm gì có hợp đồng lao động
  t ko co tk ngan hang nao ca
  ban onl tai nha nen ko co giay phep kd
  em mồ côi, không có người thân nào để cho số
  luong tien mat, sao ke la chiu
  chu tro ko chiu lam tam tru nen ko the co giay do
  bằng lái hả, ko có, mắt kém ko thi được
  cai do minh k co va cung ko xin dc
  nghi hoc tu lop 9 dau co bang cap 3
  cty ko đóng bhxh nên ko có số
  xe muon cua ng ta, ca vet ten e thi khong co
  hong co cai do
  hàng tự làm nên chả có hoá đơn nhập nào hết
  toi khong dung mang xa hoi, ko co link ma dua
  cho cu giai the r xin xac nhan sao dc
  không có tài sản gì để thế chấp cả
  o ghep nen ko co hoa don dien dung ten
  doi sao ke the tin dung ha, e co cai the nao dau ma dua
  mình ko có địa chỉ cố định, đi công trình suốt
  ko ai chiu bao lanh cho e het, chiu thua
  the sv bi truong thu r ko cap lai nua
  tiệm nhỏ xíu làm gì có con dấu
  chi co 1 sim thoi, so thu hai ko co
  no cccd, e quoc tich lao
  sếp nhất quyết ko ký xác nhận lương, em bó tay
  dang that nghiep nen ko co ten cty de dien
  kho bai gi dau, t dropship ma
  chứng chỉ đó em chưa từng học nên không có
  ho chieu a ko co, doi nao di nuoc ngoai
  may cui hu camera, ko cach nao co anh selfie dc
  ko tồn tại giấy đó đâu, xã bảo ko cấp
  minh lam gi co website
  chua di lam bao gio nen k co quan ly cu de tham chieu
  sổ đỏ thì chịu, nhà thuê mà
  giay to goc chay het ko xin lai dc, ko co ma nop
other: |
  1s de e coi lai so
  chờ tí mở app ngân hàng copy stk
  anh cccd toi gui sau, hoi cau khac truoc di
  bo qua muc email dc k
  mình vẫn ở đây nha chưa đi đâu
  ko ban dau cu hoi tiep
  dien do dang thi he thong co luu ko
  gói tập có cho tạm ngưng khi đi công tác ko
  pin con nhieu lam luon di
  tam tru o binh tan
  hôm qua bận quá giờ quay lại làm nốt nè
  mai e di lam dc luon
  khoi can de mai, xong trong toi nay di
  hỏi vợ rồi, bả ok
  shop muon bat che do tam nghi tet thi bam dau
  a chay xe ca ngay tu 6h toi 8h
  cái mã số thuế để sau nha, qua mục kế
  wait dang go
  khach cua e cu bao de suy nghi roi lan mat
  nếu lỡ thoát giữa chừng có phải điền lại ko
  toi nay minh ranh tu 7h, xep lich tap gio do
  khoan de lat mat sau the xem
  suy nghĩ xong rồi, chốt gói 1 năm
  the co tinh nang tam khoa ko
  sdt tham chieu lat e bo sung, gio dien cai khac
  giữ máy xíu em lục ví
  ban pin sac du phong co bi cam ko
  tap xong hay buon ngu co sao k
  nghỉ trưa bên xưởng được mấy tiếng
  ky xong co huy dc ko
  dung huy nha e van vay
  rút tiền mặt từ thẻ phí bn
  huy don hang 5821 gium minh
  khach huy don hoai shop co bi phat ko
  bạn mình từng hủy hồ sơ rồi làm lại vẫn đậu
  rut ve ngan hang mat may phut
  gia su ko tap nua thi co hoan tien k
  ai bảo bỏ đâu, làm tiếp đi
  ko lay bao hiem, khoan vay thi van giu
  tai xe huy cuoc nhieu co bi khoa app ko
  năm ngoái em bỏ tập giữa chừng giờ muốn tập lại
  phi huy the la nhieu
  e moi nghi viec cho cu thang truoc
  đổi ý, lấy kỳ hạn 9 tháng
  tat thong bao khuyen mai o dau
  ben kia lai cao qua nen t qua day
  hơi rườm rà nhưng thôi ráng làm cho xong
  cancel cai ao size M, giao cai size L thoi
  bo ten dem trong ten shop di
  có rút ngắn kỳ hạn được ko
  lo bam nut huy chu minh ko co y do
  ko can khan voi tu do dau
  duyệt rồi mà ko nhận tiền thì có bị phạt không
  chinh sach rut ho so ntn, hoi cho biet thoi
  a bo thuoc la dc 2 nam r
  thôi lấy thẻ thường cũng được
  huy lenh nap dien thoai vua roi dc ko
  nho e toi no rut don vi xa nha, con toi thi gan
  ti le hoan huy cua shop tinh sao
  restart app roi van trang man hinh
  dung lam lai tu dau nha met lam
  sửa mỗi ngày sinh thôi, còn lại giữ nguyên
  reset mat khau kieu j
  bi tu choi thi bao lau dc nop lai
  em mới làm lại cccd gắn chip
  cho chup lai tam anh nay mo qua
  han muc co reset dau thang ko
  nghỉ lâu quá giờ tập lại chắc như người mới
  xoa cai sdt cu thay bang so moi gium
  khoi dong lai may xong vao dc r
  ko cần xoá hết đâu, sai có 1 chữ
  bat dau di lam tu dau thang sau
  doi dt co phai xac minh lai tu dau k
  hôm bữa con bạn phải điền lại cả form, tội nó
  nhap lai dia chi nhe, 27 hem 4 duong so 9
  xoa san pham trong gian hang sao
  lãi tính trên dư nợ ban đầu hả
  go app cai lai co mat so du ko
  tung pha san gio gay dung lai bang nghe ban onl
  nhầm, 15 triệu chứ ko phải 50
  doi mail thanh tramy.ng@example.com
  ten e la Huyen ko phai Huyn
  chuyển lịch tập thử sang thứ 7 giùm
  luong sua thanh 11tr nha moi dc tang
  thong tin khach hang co dc bao mat ko
  bên bạn lưu dữ liệu trong bao lâu
  dia chi phong tap o dau
  ko can doc lai dau dung het r
  số tài khoản công ty để trả góp là gì
  xem lich su giao dich cho nao trong app
  nho ghi ten minh co dau nha
  mình tự nhớ số rồi khỏi nhắc
  nguoi mua co thay sdt cua shop k
  ten day du cua cty ban la gi
  cho xem bảng giá các gói
  toi vua doc lai hop dong thay on
  ghi chu them la e di ca dem dc
  đổi thông tin cá nhân sau này có khó ko
  ban biet gi ve an kieng keto ko
  luu so nay lam so chinh nhe
  khách hỏi lại địa chỉ shop hoài mệt ghê
  cho xin mau cv
  ho so co bi chia se cho ben thu 3 ko
  thuong duyet mat bao lau
  vay tín chấp cần giấy tờ gì
  con slot lop zumba ko
  don hang cua minh toi dau r
  còn size 39 ko shop
  quy trinh tuyen dung ben minh may vong
  ban t dc duyet trong 1 ngay luon
  em còn 2 kỳ nữa là ra trường
  ti le dau the co cao ko
  shipper lay hang chua sao lau vay
  mở gian hàng nói chung có mấy bước
  xong roi do, anh vua gui
  con tuyen phu kho ko a
  cuối tuần có xét duyệt không
  thang nay thieu tien nha nen moi vay
  giao thieu 1 mon trong kien hang
  khuyến mãi còn tới ngày nào
  no xau nhom 2 co dc duyet k
  e tra xong khoan cu tu nam ngoai
  đợt sale tiếp theo là khi nào
  dieu kien lam tai xe gom nhung gi
  dai may cung dc t dang ranh
  sao phi cao the
  tại sao app hay lag vậy
  vi sao lai suat moi nguoi moi khac
  sao phong tap dong cua som v
  sao sản phẩm của mình ko lên tìm kiếm
  ly do vay la sua xe
  khoi giai thich, minh hieu can cccd ma
  điểm thưởng dùng để làm gì
  tai sao tap hoai ko xuong can
  may keo cap dung de tap co nao
  sao ship ra đảo mắc dữ
  e nghi cho cu vi xa nha
  vo hoi vay lam gi thi a noi mua tu lanh
  sao chưa thấy mã giảm giá
  cu hoi thoai mai t ko ngai
  tai sao cuoi tuan cuoc lai tang
  thẻ này có ưu đãi gì
  vi co tra tien dien dc ko
  e biet lam excel vs chay ads
  nhân viên kho phải làm những việc gì
  goi vip dc dung nhung gi
  PT co giup len thuc don k
  em làm được ca gãy
  giup minh mo the vs
  app nguoi ban co chuc nang in don ko
  bạn giỏi ghê cái gì cũng biết
  kha nang tra cua a tam 2tr 1 thang
  vay 10tr thi lam an dc gi ta
  de e noi lai cho ro, e vay 12 trieu
  hiểu rồi ko cần lặp lại
  gui lai ma otp gium
  moi hiep lap lai may lan
  đáo hạn nghĩa là gì
  cai dat chuyen tien lap lai hang thang sao
  co nhac lich tra no qua tin nhan k
  mình gửi lại ảnh rồi đó
  khach noi gi t cung cha hieu, toan tieng anh
  cod la j
  phỏng vấn thường hỏi câu gì
  nghe ro roi
  toi nhac lai la toi chon goi 3 thang
  giao lại đơn hôm qua giúp, hôm qua ko có nhà
  cic la cai gi vay
  shop minh ban robot hut bui
  em là người Nghệ An
  PT lop toi t3 ten gi
  ai la nguoi ky hop dong lao dong
  follow của shop toàn người thật ko phải ảo
  minh muon cai chatbot cho gian hang
  bot cung dc mien la nhanh
  ảnh chân dung dùng AI chỉnh có được ko
  toi la chu shop
  ai cung vay dc ha
  biết là máy rồi nhưng vẫn cảm ơn nha
  e hoc nganh tri tue nhan tao
  bot phi chut dc ko
  nv lam viec may gio
  ko cần gọi đâu nhắn ở đây được rồi
  minh lam quan ly quan cafe
  khoi chuyen nhan vien, ban tra loi la dc
  em ứng tuyển nhân viên cskh
  hom qua nv goi tu van roi nhiet tinh lam
  tong dai co tinh cuoc ko
  bên mình có gọi cho người thân ko
  phong tap co bao nhieu hlv
  dung goi gio hanh chinh nha
  shop chị có 3 nhân viên
  luong truc tong dai nhieu 1 thang
  quan ly kho tren app o muc nao
  sau này cần thì có người hỗ trợ không hay chỉ có bot
  t ngai noi dt lam chat vay khoe hon
  nguoi tham chieu la to truong cua e
  anh lễ tân hôm trước dễ thương xỉu
  nv co dc tap mien phi ko
  them tk nhan vien cho shop ntn
  sếp em giới thiệu qua đây
  tu dien dc ko can ai giup
  tham dinh co xuong tan nha k
  chủ nhật hotline có làm ko
  a hay gap khach kho tinh nen quen r
  neu mat the thi phai lam sao
  vi nay co de bi hack ko
  năm kia bị lừa 1 lần, lấy lại được rồi, giờ kỹ lắm
  can tien gap trong hom nay
  lam le gium e sap tre han hoc phi
  lỡ ck nhầm thì có lấy lại được ko, hỏi phòng thôi
  tuong mat vi ai de nam trong cop
  phi cap lai the bi mat bn
  đọc báo thấy nhiều vụ lừa ctv ghê
  lam sao nhan biet link gia
  khoan 200k do la minh mua, nho ra r
  tuyển gấp ko ạ em cần việc liền
  ko bi mat gi het chi quen pass thoi
  ong anh hoi xua bi giat dt ma khoa kip
  bảo hiểm có đền khi tài xế gặp tai nạn ko
  gia nay dung la cat co
  tap chan xong moi muon xiu haha
  có mẹo nào hack dáng ko
  shop dang chay hang can nhap them
  cuu e mon nay voi, chon the nao hoan tien nhieu
  mất gốc tiếng anh có làm được ko
  bat bao mat 2 lop o dau
  phong gym co camera chong trom k
  giao hoả tốc đơn này giúp mình
  tra cham co bi doi no kieu giang ho ko
  vu tk bi hack thang truoc xu ly xong r cam on nha
  mình bán khoá chống trộm xe máy
  mat bao nhieu tien de mo shop
  so lien he khan cap la so chi gai
  sàn có bảo vệ người bán nếu gặp bill giả không
  deal soc qua chot gap cho e
  the ko mat, chi bi tray thoi
  thi rớt môn chết em rồi =))
  ko co bang luong thi vay dc ko nhi, hoi gium dua ban
  cccd de o nha toi chup sau, cu dien tiep
  có email chứ, đợi xíu
  e ko co no xau
  ko co cau hoi gi them
  người nước ngoài có mở ví được ko
  mst co ma chua nho, de muc do lai
  minh khong co benh nen
  sao kê tuần sau ngân hàng mới in, mình nộp bù nhé
  ko co j dau
  chua co con
  không có xe thì bên mình có cho thuê ko
  hoi truoc ko co tk ngan hang gio co roi
  thang ban ko co bang lai ma cung doi chay
  ko có yêu cầu gì về PT nam hay nữ
  hop dong thi co, ban photo dc chu
  app cui bap load mai ko len
  phòng tập nóng như lò, máy lạnh để trưng à
  tin nhan quang cao nhieu qua dang
  phi san tang hoai ai chiu noi
  hàng giao móp hết hộp
  thuong thang nay beo qua
  form gi chu be xiu
  chiết khấu cao quá chạy ko có lời
  hoan tien cham nhu rua
  nha tam ban kinh khung
  hơi thất vọng về hạn mức
  otp ve cham ghe
  may chay bo hu ca tuan chua sua
  voucher gì mà ko áp được
  don bi giao tre 3 ngay roi do
  tra truoc han co mat phi ko
  thử việc mà nghỉ ngang có được trả lương ko
  het han goi co tu gia han k
  chuyen nhuong the tap cho ban dc ko
  đóng shop một thời gian có tụt hạng ko
  vua sac pin xong, tiep nao
  tới nơi rồi giờ rảnh tay r
  dang tim cai bang lai, ngay day thoi
  skip cau nay
  để trống phần ghi chú nhé
  tu tu dang nho nam tot nghiep
  ok cho 10 giay
  ảnh đang up, mạng hơi chậm
  doi nguoi tham chieu sang anh trai
  ghi lon quan roi, go vap moi dung
  hạ số tiền xuống 8tr đi
  cap nhat bien so moi gium a
  thay ca sang bang ca chieu
  tên shop đổi thành Mây Nhỏ nha
  hoi dai nhung t ko bo dau
  khong phai huy, y minh la doi ngay
  đừng đóng hồ sơ của em nha
  chua muon nghi, lam toi luon
  gui di luon khoi cho
  ko gấp đâu cứ từ từ
  neu vo ko dong y thi co can chu ky ko
  lo sau nay mat viec thi co dc gian no k
  nhỡ khách bom hàng ai chịu ship
  gia su chuyen nha thi doi chi nhanh dc chu
  truong hop quen ma pin thi xu ly sao
  chị họ em vay xong trả sớm luôn
  ba toi hoi do cung chay xe tai
  dua cung phong bo gym vi luoi
  mẹ em cứ sợ bị lừa nên dặn đọc kỹ
  rut toi thieu bao nhieu 1 lan
  tien ban hang may ngay moi rut dc
  cây atm nào rút ko mất phí
  tra hang hoan tien lam ntn
  kien hang dung o kho 4 hom r giuc ho minh
  đặt trùng 2 đơn, bỏ bớt 1 đơn giúp
  huy lien ket the cu de them the moi kieu gi
  khach doi gap chu shop thi e tra loi sao
  mình từng làm trưởng ca 2 năm
  co lop nao cho nguoi moi bat dau ko
  vay lai lan 2 co nhanh hon k
  tin nhắn chào tạm biệt khách cài ở đâu
  xe dung cho khach co tinh them tien ko
  luong co bi giu lai thang dau ko
  phí quản lý tài khoản là bao nhiêu
  ten nguoi nhan co hien ra truoc khi chuyen k
  so du toi da trong vi la may
  thẻ phụ cho người nhà có được ko
  ca dem ket thuc luc may gio
  bao luu toi da may thang
  nghỉ phép năm được mấy ngày
  lam mat the gui xe phat nhieu tien, hoi truoc cho chac
  hop dong dien tu co gia tri that ko
  duyệt nhanh giúp em nha em cảm ơn
  minh la khach cu quay lai
  thoi dc roi lay goi do di
  thôi kệ phí hơi cao cũng làm
  het hang thi an san pham sao
  ung luong truoc dc ko
  lý do em chọn bên mình là gần trọ
  cau hoi bao mat chon ten thu cung nhe
  a ko doc dc chu nho nen lay ban hop dong in to
  báo mất hàng thì bên vận chuyển đền mấy phần trăm
  danh gia 1 sao co xoa dc ko
  co can nguoi bao lanh k
  em sợ rớt quá
  dang o tro, chua co y dinh chuyen di
  lam them gio tinh sao
  xác minh khuôn mặt lỗi hoài bực ghê
  t bam nham nut gap nv, ko can dau
  vua nay noi huy la gion thoi
  hẹn phỏng vấn chiều mai được ạ
  mai minh ghe phong tap luc 6h, dat cho gium
  tra sau la sao, co lai ko
  cuối tháng mới có lương nên chọn ngày trả mùng 5
  nhan vien giao the co goi truoc ko
  luc dau dinh thoi ma thay uu dai ngon nen lam
  xoá nền ảnh sản phẩm bằng gì
  co gioi han so lan nop cv ko
  minh quen ten dang nhap
  bạn cứ ghi y như trên căn cước
  e dang ngoi quan cafe, ranh ca chieu
  dang ky ho me dc ko
  tập tạ có nguy hiểm cho người đau lưng không
  the het han thi ben ban tu gui the moi ha
  a noi nhanh qua khach ko nghe kip suot
  đơn hoàn về kho chưa shop
  dung quen ap ma giam cho minh
  cho minh xin lich cac lop trong tuan
  Nguyen Thi Kieu Oanh
  0937 418 265
  20 triệu
  12 thang
  sinh 14/8/2002
  em tên Lò Văn Thuận ạ
  mail la khoa.dinh98@example.com
  58/3 duong so 6 thu duc
  công nhân may
  tam 9 cu ruoi tinh ca tang ca
  sv nam 3
  xe so doi 2019
  bien 59X2 481.37
  shop tên Tiệm Nhà Bơ
  ban do an vat vs tra sua
  1m62 54kg
  chi nhánh cầu giấy
  ca toi
  2 nam kinh nghiem ban hang
  quê ở Sóc Trăng lên đây 4 năm rồi
  nhan luong qua ck
  so chi hai e 0862 905 173 ten Dao
  vay đóng học phí
  goi 6 thang di
  nu
  bằng B2
  moi ngay co 30 40 don
  tot nghiep cao dang dien
  trả trước 3tr
  kho o di an
  han muc 25tr la dep
  thứ 2 4 6 sau 5h
  cai thu hai
  hoc het 12
  mình muốn giảm 5kg trước tết
  o voi bo me
  lương mong muốn 10-12tr
  cap ngay 3 thang 6 nam 2021
  dạ đúng rồi
  chuan r
  hông phải
  dc nha
  chưa ạ
  oki la
  ừ gửi đi
  sai r
  chac vay
  cái nào cũng được
  tks
  cam on ad nhiu
  dạ em cảm ơn nhiều ạ, rõ ràng ghê
  thank kiu, hoi them cai nua nha
  tuyet voi ong mat troi
  alo shop
  helu
  e chao anh chi a
  hí lô cho hỏi xíu
  kkk
  troi nay nong vai
  nay ế quá chưa có đơn nào
  toi qua coi da banh ko
  an com chua bot
  ví mỏng như lá lúa
  ket xe muon khung
  hehe ngai qua
  mới lãnh lương vui ghê
  :))
  ôi xịn thế
  lai suat bn 1 thang
  vay 15tr 1 nam moi thang dong nhieu
  gói tháng giá sao
  sinh vien co giam gia ko
  the hoan tien may %
  miễn lãi bao nhiêu ngày
  nap vi co mat phi k
  hoa hong san lay nhieu
  có hồ bơi ko
  gui xe free ko ad
  cty co bao com ko
  việc part time có ko ạ
  co xe dua don cong nhan k
  thue PT 1 buoi nhieu tien
  ví liên kết được ngân hàng nào
  mo cua tu may gio
  tra gop 0% ap dung o dau
  bán mỹ phẩm xách tay được không
  freeship ai tra
  vay toi da dc bn
  có chỗ ở cho người ở xa ko
  dong phuc tai xe phai mua ha
  gioi thieu ban dc thuong gi
  thẻ ảo xài mua game được chứ
  18t vay dc chua
  lop boxing hoc phi ntn
  livestream cần bao nhiêu follow
  ngay sao ke la ngay may
  goi nao re nhat
  quét qr ở chợ được hông
  co do inbody mien phi ko
  tet co thuong thang 13 k
  chạy quảng cáo tối thiểu mấy chục
  thanh toan bang tien mat dc ko
  the vang khac the bac cho nao
  mình muốn vay tiền
  dk mo the
  cho e ung tuyen vs
  tạo gian hàng giúp chị
  bat dau thoi
  muốn đăng ký tập thử
  a mun chay giao hang ben em
  mo vi cho minh nha
  hỏi tiếp đi em
  lam not ho so hom bua nao
  san sang r
  thấy quảng cáo tuyển ctv, mình xin một chân
  lets go
  nang han muc cho toi
  em muốn gia hạn thẻ tập
  minh thich tap buoi sang vang nguoi
  e hoi nhat, chua di gym bao gio
  uu tien viec gan khu cong nghiep
  t hay mua do onl nen can the hoan tien
  cứ gọi mình là Bin
  a thuoc duong khu quan 7 lam
  e vua hoc vua lam
  chị bán đồ trẻ em được 3 năm
  dau goi hoi yeu
  thich tra it moi thang keo dai cung dc
  nhắn tiếng việt thôi nha
  tui xai android
  nha co 2 be nho
  em chịu khó lắm, tăng ca thoải mái
  thu nhap ko deu thang cao thang thap
  PT nu thi tot hon
  hàng mình lấy từ xưởng của dì
  lan dau xai the tin dung
  go ko dau thong cam nha
  mình cú đêm nên ca 3 hợp
  dang de danh mua laptop
  gui roi do
  đây nè
  a ra vay
  nghe cũng hợp lý
  re hon minh tuong
  anh nay ro chua
  ủa hay vậy
  da e hieu
  lay mau den nha
  có xuất hoá đơn đỏ ko
  thu 7 nay co su kien gi k
  mac do gi di pv
  tải app ở đâu
  ma gioi thieu HANA27
  di 2 nguoi co bot ko
  tớ thấy bài đăng trong nhóm sinh viên
  chup ngang hay doc
  ghi so hay ghi chu
  địa chỉ theo phường mới hay cũ
  file pdf dc ko
  nam nay 24 tuoi
  mình làm ở xưởng gỗ từ hồi tháng 3
  tien tro 1tr8
  chot
  nhận tiền qua ví cho tiện
