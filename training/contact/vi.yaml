stop: |
  đừng nhắn nữa
  dung nhan nua
  dung nhan tin nua nhe
  đừng nhắn tin cho tôi nữa
  dung nhan tin cho minh nua
  đừng có nhắn cho chị nữa nha
  thôi đừng nhắn gì thêm
  đừng nhắc nữa
  dung nhac nua
  đừng nhắc mình nhé
  khỏi nhắc nha em
  khoi nhac, khi nao can a tu nhan
  không cần nhắc đâu
  ko can nhac minh dau
  k can nhac nhe
  không cần nhắc nhở gì hết
  mình tự nhớ, khỏi cần nhắc
  đừng làm phiền tôi
  dung lam phien toi nua
  làm ơn đừng làm phiền nữa
  xin đừng quấy rầy tôi
  dung co lam phien t
  đừng spam nữa
  dung spam
  spam hoài, dừng đi
  bớt spam giùm
  ngừng nhắn tin
  ngung nhan tin cho toi
  ngưng nhắn giùm chị
  ngưng gửi tin nha
  ngừng gửi thông báo cho tôi
  dừng gửi tin nhắn
  dung gui tin nhan nua
  dừng nhắn tin đi
  dừng nhắc nhở
  dừng ngay
  dừng lại
  ngừng
  đừng gửi tin nữa
  đừng gửi thêm gì cho mình
  dung gui j cho e nua
  đừng gửi mấy tin này nữa
  tôi không muốn nhận tin nhắn nữa
  toi khong muon nhan tin nua
  mình không muốn nhận thông báo
  e ko muon nhan them tin nao nua
  chị không muốn bị nhắc
  không muốn bị làm phiền
  ko muon bi lam phien dau nhe
  từ chối nhận tin
  tu choi nhan tin nhan
  từ chối nhận quảng cáo
  hủy nhận tin
  huy nhan thong bao
  huỷ đăng ký nhận tin nhắn
  tắt thông báo giúp mình
  tat nhac nho di
  tắt tin nhắn tự động đi
  tắt nhắc nhở giùm anh
  bỏ nhắc nhở đi em
  đừng liên hệ với tôi nữa
  dung lien he nua
  đừng liên lạc nữa
  dung lien lac voi toi
  vui lòng không liên hệ lại
  vui lòng không nhắn tin cho tôi
  vui long ngung gui tin
  đề nghị không gửi tin nhắn cho tôi nữa
  yêu cầu ngừng liên hệ
  yêu cầu bên bạn chấm dứt nhắn tin
  khỏi nhắn nữa
  khoi nhan lai nha
  không cần nhắn lại cho anh đâu
  ko can lien he lai
  khỏi liên hệ
  để tôi yên
  de toi yen di
  để yên cho người ta làm việc
  tha cho tôi đi, nhắn hoài
  nhắn hoài phiền quá
  nhan gi ma nhan lam the, thoi di
  phiền quá, đừng nhắn
  phien qua di, dung nt nua
  dung nt cho t nua
  đừng ib nữa
  dung inbox minh nua
  đừng hối nữa
  dung hoi thuc toi
  đừng giục, khi nào rảnh tôi làm
  dung giuc nua
  nhắn nữa là tôi chặn đấy
  con nhan nua la block
  nhắn thêm tin nào nữa tôi báo cáo spam
  khi nào cần tôi sẽ tự liên hệ, đừng nhắn trước
  chị bận lắm, đừng nhắn chị, chị sẽ tự quay lại
  de e suy nghi da, dung nhac e nha
  mai mình làm tiếp, không phải nhắc
  để sau đi, đừng có nhắn nhắc
  thôi để đó, đừng gửi tin cho cô nữa con
  chú không cần nhắc đâu cháu
  bác không muốn nhận tin nữa nhé
  đừng nhắn vô số này nữa
  dung nhan vao zalo nay nua, chong minh doc
  xóa tôi khỏi danh sách nhận tin
  cho tôi ra khỏi danh sách gửi tin
  đừng gọi đừng nhắn gì hết
  ko goi ko nhan gi nua nhe
  hủy hết đi và đừng gọi tư vấn gì nữa
  hủy hồ sơ và đừng nhắn cho tôi nữa
  không vay nữa, đừng liên hệ
  cấm nhắn tin cho tôi
  đã bảo đừng nhắn mà
  noi roi dung nhac nua ma
  thôi khỏi nhắc
  thoi dung nhan nua a
  thôi không nhắn nữa nhé
  im đi
  im lặng giùm, đừng nhắn
  làm ơn ngừng nhắn
  shop đừng gửi tin cho em nữa ạ
  ad dung nhan cho minh nua
  sao cứ nhắn tin hoài vậy, dừng giùm
  từ giờ đừng nhắn cho anh
  sau nay dung gui thong bao nua
  hông cần nhắc đâu nha
  đừng có réo tui nữa
  mình không có nhu cầu nhận tin
  không đồng ý nhận tin nhắn nhắc
  miễn nhắc
  miễn làm phiền
remind: |
  mai nhắc mình nhé
  mai nhac minh nha
  nhắc chị vào ngày mai
  nhắc anh làm tiếp nhé
  nho nhac e nha
  nhớ nhắc tôi
  đừng quên nhắc mình
  dung quen nhac toi nhe
  em cứ nhắc chị nhé, chị hay quên
  cứ nhắn nhắc mình
  cu nhac minh di
  mình hay quên, nhắc giùm nha
  có gì nhắc tôi với
  lát nhắc anh
  bật lại nhắc nhở
  bat nhac nho giup minh
  bật lại thông báo cho tôi
  tôi muốn nhận tin nhắn lại
  cho mình nhận thông báo lại
  nhắn nhắc em làm nốt hồ sơ nha
  nếu tôi quên thì nhắc nhé
  neu quen thi nhac minh
  nhắc lại cho chị sau nha
  cứ nhắn cho anh thoải mái
other: |
  đúng
  dung
  dung roi
  đúng rồi nhé
  dung roi nha em
  dung vay
  dùng được không
  dung nhan vien tu van duoc ko
  nhắc lại giúp mình câu hỏi
  nhac lai di
  em nhắc lại số tiền giúp chị
  sao tôi không nhận được tin nhắn
  toi khong nhan duoc tin nhan otp
  không nhận được thông báo gì cả
  chua nhan duoc tin nao
  mình không nhận được tiền
  ko nhan duoc hang
  tôi không muốn nhận tiền mặt
  không muốn nhận hàng nữa
  từ chối nhận hàng được không
  khong muon nhan qua the
  đừng gửi hàng vào cuối tuần
  dung gui hang nua, minh doi dia chi
  đừng gửi hồ sơ vội
  khoan gửi nhé
  đừng giao buổi sáng
  đừng gọi cho người tham chiếu nhé
  dung nhan tin cho vo toi
  đừng liên hệ công ty tôi
  có gọi làm phiền người thân không
  bên em có nhắn tin nhắc nợ không
  co nhac ngay thanh toan ko
  trước hạn có tin nhắn nhắc không
  phí tin nhắn thông báo bao nhiêu
  xin lỗi làm phiền em
  phiền em kiểm tra giúp
  lam phien shop chut
  không phiền đâu
  nhắn tin cho chị khi có kết quả
  có kết quả thì báo mình
  gửi tin nhắn cho mình nhé
  liên hệ với tôi qua số này
  liên hệ ai để hỏi
  số liên hệ là gì
  sao không ai liên hệ tôi
  sao khong thay nhan lai
  không ai nhắn lại cho tôi cả
  nhắn hoài không ai trả lời
  tôi nhắn mấy lần rồi
  mình nhắn nhầm
  tin nhắn bị lỗi
  không gửi được ảnh
  không cần đâu
  khỏi
  khỏi cần hóa đơn
  không cần người tham chiếu được không
  không cần nhận tiền gấp
  thôi
  thôi được rồi
  thôi để mai
  để sau nhé
  tạm dừng đã
  dừng chút, mình có điện thoại
  ngừng kinh doanh rồi
  công ty ngừng hoạt động
  tôi muốn ngừng dịch vụ
  đừng hỏi câu này nữa
  dung hoi cccd nua
  đừng hủy
  dung huy ho so nhe
  đừng sửa gì hết
  đừng gọi tôi là anh
  đừng nhầm nữa
  đừng lo
  tắt máy rồi bật lại vẫn lỗi
  tôi bị chặn tài khoản
  tin nhắn này có phải lừa đảo không
  có người nhắn tin mạo danh bên bạn
  email vào mục spam
  cân nhắc đã
  để mình cân nhắc thêm
  nghe nhạc
  tên tôi là Dung
  em ten Dung
  Nguyễn Thị Dung
  Trần Văn Nhân
  Dũng
  nhận tiền ngày mai
  không
  không phải
  chưa
  bỏ qua
  tiếp tục
