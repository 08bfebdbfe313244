stop: |
  dung ib nx
  đừng nt nữa đc k
  ko nt nua nhe ad
  thoi dung rep nua, dung nhan j het
  shop oi dung gui tn cho e nua
  ngung ib cho t
  stop nhan tin di
  stop spam dum
  stop di ma, nhan hoai
  xin dung spam mk
  spam vl
  spam vcl, block day
  spam it thoi
  sao spam t hoai z
  bot nay spam ghe
  toan tin rac
  tin rac suot ngay
  nhan lam the
  nhan j lam v
  nt j ma nt hoai z tr
  nhắn lắm vcl
  nhan nhieu qua r do
  ib quài mệt ghê
  phien vl dung nhan nua
  phiền vãi, tắt đi
  lam phien nguoi ta vua thoi
  phien phuc qua, dung gui nua
  dm dung nhan nua
  clm nhắn hoài, phắn
  vkl nhac j nhac lam
  câm đi bot
  cut, dung lam phien tao
  bien di dung nhan bo may
  nín đi má
  im dum cai
  nhan nua t block
  nt nua la an block nhe
  1 tin nua la report page
  t report spam bay h
  chan day, nhan lam qua
  gui nua la t bao cao lua dao
  cho vao blacklist bh
  ko mun nhan tin nx
  hok mún nhận tb nữa
  hem can nhac dau
  khum cần nhắc đâu ạ
  k cần ib lại đâu
  kh can nhan lai cho minh
  e k co nhu cau nhan tn
  mk k thich bi nhac
  t ghet bi nhan tin giuc
  tat tb dum e
  tắt noti giùm
  off thong bao di ad
  off nhắc nhở hộ mk
  tat auto nhan tin di
  tat bot di, dung cho no nhan nua
  huy dk nhan tin
  huy sub
  unsub giùm mình
  unfollow r dung gui nua
  tu choi qc
  dung gui qc nua
  ko nhan quang cao
  lam sao tat tin nhac v ad
  tat thong bao cua shop kieu j
  sao de bot ko nhan nua z
  co cach nao ko nhan tin nua ko
  huy nhan tin o dau vay
  soan tin gi de tu choi
  can thi mk tu ib
  khi nao can e tu lien he a
  co gi t tu nhan, khoi hoi
  de minh chu dong lien he nhe
  bao gio muon vay minh se tu tim den
  ranh t tu lam, dung co giuc
  tu tu t lam, hoi hoai
  dung dí nữa
  dí như dí deadline, tha t đi
  tha cho e di ma
  buong tha em di shop
  de t yen
  cho minh xin su binh yen
  de yen cho tao ngu
  vk t doc dc la toang, dung nhan
  ck e hay check dt, dung ib nha
  ny mk cam may, dung gui j qua
  me e ma thay tin nay la chet, dung nt
  acc nay dung chung, dung gui tin vao
  so cty do, dung nhan vo day
  nham nguoi r dung nhan nua
  xoa so t di
  xoa sdt minh khoi ds gui tin
  go minh khoi list nhan tin nhe
  dt ting ting suot, met
  thong bao no lien tuc, kho chiu that
  ngay nao cung nhan, chan chua
  sang som da nhan, bo tay, thoi di
  dem hom con nhan tin, vo duyen
  dai nhu dia, nhan mai
  nhay vua thoi, nhan hoai
  kho chiu voi may tin nay lam roi
  toi qua met voi tin nhan ben ban
  khung bo tin nhan a
  dung tra tan toi bang tin nhan nua
  noi bao lan roi, ko nhan nua
  lan cuoi nhe, dung gui gi nua
  tu nay dung lien he so nay
  ve sau khoi nhan cho chi
  dung tim minh nua
  dung hoi tham nua
  dung follow up nua nha
  khoi remind nha
  ko can remind dau
  ko can cskh nhan tin dau
  mai e lam, ko can nhac dau a
  de do di, dung nhac, minh nho ma
  ko quan tam, dung gui nua
  het nhu cau r, ngung nt nhe
  vay dc cho khac r, khoi nhan nua
  cam on nhung dung nhan them nhe
  lam on lam phuoc dung nhan nua
  Tôi yêu cầu quý công ty ngừng mọi hình thức liên lạc với tôi
  Đề nghị đơn vị dừng gửi tin nhắn tự động tới số điện thoại của tôi
  Tôi không đồng ý tiếp tục nhận thông tin từ quý vị
  Tôi xin rút lại sự cho phép liên hệ đã cung cấp trước đây
  Tôi phản đối việc sử dụng số điện thoại của tôi để gửi tin
  Theo Nghị định 91, tôi từ chối nhận tin nhắn quảng cáo
  Số của tôi đã đăng ký danh sách không quảng cáo, đề nghị tuân thủ
  Căn cứ quy định về bảo vệ dữ liệu cá nhân, yêu cầu không liên hệ tôi nữa
  Mọi tin nhắn tiếp theo sẽ bị coi là hành vi quấy rối
  Nếu tiếp tục nhận được tin, tôi sẽ khiếu nại lên cơ quan chức năng
  Kính mong quý công ty không gửi thêm thông báo nào
  Trân trọng đề nghị loại tôi khỏi danh sách nhận thông báo
  Xin vui lòng huỷ dịch vụ nhắc nhở đối với tài khoản của tôi
  Vui lòng vô hiệu hoá tính năng nhắc tự động
  Tôi chưa từng cho phép quý công ty nhắn tin cho tôi
  Tần suất tin nhắn của quý công ty gây phiền hà cho tôi
  Rất mong không phải nhận thêm tin nhắn nào từ quý vị
  Xin phép được từ chối các tin nhắn tiếp theo
  Khi có nhu cầu, chúng tôi sẽ chủ động liên hệ quý công ty
  Mong quý vị tôn trọng sự riêng tư và không liên lạc thêm
  Xin hướng dẫn thủ tục ngừng nhận tin nhắn
  Chúng tôi không có nhu cầu nhận thư nhắc
  Làm phiền bạn tắt giúp tôi các tin nhắc
  Xin lỗi, nhưng tôi không muốn được liên hệ nữa
  Phiền anh chị đừng gửi tin cho em nữa ạ
  Dạ thôi anh chị không cần nhắn em nữa đâu ạ
  Xin dừng hẳn, đừng liên hệ lại
  ko lam nua dung nhan tin cho toi
  xóa đơn đi, đừng liên lạc với tui nữa
remind: |
  mai nhac e vs nha
  mai ib nhac mk nhe
  toi ib lai cho t nha, h ban
  nho nt nhac e
  nhắc t vs, t hay quên vl
  remind minh ngay mai nha
  mai ping e cai nha
  ad nhac e lam tiep vao t7 nhe
  cn nhac minh nop anh cccd
  2 tieng nua nhac t
  set nhac nho giup mk
  bat lai tb dum e
  on lai noti đi ad
  mo lai nhac nho giup minh voi
  dk nhan tin lai
  e muon nhan lai thong bao
  nay e lo bam stop, cho e nhan tin lai nha
  doi y r, cu nhan cho minh nhe
  cu ib thoai mai nha shop
  cứ dí e đi, e lười lắm
  cu giuc minh nhe ko minh quen
  ko thay e rep thi cu nhan nhac nha
  dung quen nhac e do
  dung de minh quen nha
  tuan sau hoi lai minh nhe
  may hom nua nhan lai cho minh de lam not
  mai nhac minh dc ko
  shop nhac giup e vao toi mai dc k a
  van muon dc nhac nhe
  Vui lòng nhắc tôi hoàn thiện hồ sơ vào ngày mai
  Tôi muốn tiếp tục nhận tin nhắn nhắc nhở
  Đề nghị kích hoạt lại thông báo cho tài khoản của tôi
  Tôi cho phép quý công ty liên hệ lại với tôi
  Xin gửi cho tôi một lời nhắc vào đầu tuần tới
  Tôi xin rút lại yêu cầu ngừng nhận tin
  Nhờ anh chị nhắc em nếu em chưa hoàn thành
  Rất mong được nhắc nếu tôi chậm bổ sung giấy tờ
  Tôi đồng ý nhận tin nhắc
other: |
  co kq ib e nha
  duyet xong nt cho mk vs
  dung quen bao gia cho minh nhe
  dung seen ko rep nua
  dung bo e ma shop
  sao ko ib lai cho e
  rep e di ad
  shop ngung rep r a
  check ib giup e
  ib gia cho minh
  sr ad e spam xiu
  e spam ti mong ad thay
  xl vi nhan nhieu nha
  sorry lam phien ad luc nua dem
  phien ad ti nha
  ko phien dau ad cu hoi
  e nhan nham, dung de y
  tn truoc e go sai
  mail vo spam r ad oi
  fb e bi bao cao spam nen phai dung acc nay
  zalo e chan tin nguoi la, de e mo
  e tat noti nen ko thay
  dt e het pin nen ko nhan dc tn
  otp gui hoai ko toi
  otp ve lien tuc ma e ko yeu cau
  bank nhan tin tru 11k la phi j
  huy sms banking co anh huong ho so ko
  tin nhan cua bank bao the bi khoa
  bon lua dao nhan tin cho e suot
  nyc nhan hoai phien vl, doi e xiu
  group lop spam qua troi lam troi tin shop
  app kia khung bo tin nhan ca nha e
  tre han co bi nhan tin khung bo ko
  ben minh co ban sdt cho bon spam ko
  dk xong co bi spam ko ad
  dung call, ib thoi
  ko nghe dt dc, nt nha
  call e di dung nt nua lau lam
  goi zalo cho minh thay vi nhan nhe
  gui mail dung gui sms
  dung nt cho ny e nha
  dung goi cho cty e
  stop xiu, e di an com
  stop stop sai so r
  khoan dung lai da, e nhap nham
  tam dung nha mai e lam
  off day, mai tiep
  thoi di ngu, mai nt tiep
  ngung ban mau nay r a
  huy don giup e
  huy gia han goi vip kieu j
  tat dinh vi trong app o dau
  lam sao tat che do tu dong thanh toan
  xoa sp khoi gio hang sao v
  go app r cai lai van loi
  block the dum e
  bo e ra khoi nhom mua chung nha
  ko nhan hang dau, hoan di
  ko nhan ck, chi nhan tien mat
  e ko nhan luong qua the
  dung gui ship hoa toc, dat lam
  dung gui size M nua, het vua r
  dung hoi nua e tra loi r ma
  dung noi nua, lam tiep di
  dung lag nua ma
  lag vl
  lau vl, cho mai
  phi j ma lam the
  met ghe, dien hoai ko xong
  dung so nay nhe
  dung la so cua minh
  dung r, nhan tin so do cung dc
  minh dung zalo de nhan tin
  e dung sim viettel
  nhan vien ben minh nhiet tinh ghe
  minh nhan dc tin roi
  nhan tien o dau vay
  e tu dien dc
  de e tu tinh
  ti e ib lai
  mai e nhan lai shop sau nha
  nhac chuong nay hay ghe
  nhac lai stk giup e
  thanks da nhac nha
  Vui lòng thông báo cho tôi ngay khi hồ sơ được duyệt
  Xin lỗi đã làm phiền quý công ty ngoài giờ làm việc
  Đề nghị không liên hệ người thân khi chưa có sự đồng ý của tôi
  Tôi yêu cầu ngừng thu phí thường niên
  Tôi muốn chấm dứt hợp đồng trước thời hạn
  Đề nghị tạm dừng giải ngân cho đến khi tôi xác nhận
  Tôi không đồng ý với mức lãi suất này
  Tôi từ chối mua bảo hiểm kèm theo
  Vui lòng không chia sẻ thông tin của tôi cho bên thứ ba
  Xin liên hệ với tôi qua thư điện tử thay cho điện thoại
  Vui lòng chỉ gọi trong giờ hành chính
  Tôi sẽ khiếu nại nếu không được hoàn tiền
  Tôi chưa nhận được bất kỳ thông báo nào từ quý công ty
  Xin cập nhật số điện thoại nhận thông báo của tôi
  Quý công ty gửi thông báo kết quả bằng hình thức nào
  Tôi muốn báo cáo một tin nhắn giả mạo thương hiệu
  Công ty chúng tôi muốn gửi tin nhắn quảng cáo cho khách hàng
  Khách của tôi muốn huỷ nhận tin thì tôi cài đặt ở đâu
  Tôi đồng ý với các điều khoản
  Tôi làm nhân viên chăm sóc khách hàng
  Người liên hệ khẩn cấp là chị gái tôi
  Tôi sẽ liên hệ ngân hàng để xin sao kê
  Mọi liên hệ xin gửi về địa chỉ công ty
  Lê Thị Kim Dung
  Hoàng Đình Nhạc
  Võ Thành Nhân
  Đỗ Bình Yên
  Công ty TNHH Truyền Thông Tin Nhắn Việt
