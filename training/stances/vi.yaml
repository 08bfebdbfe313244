answer: |
  <amount> là vừa vặn
  <amount> là vừa đủ
  <amount> là vừa đẹp
  <choice> là vừa tầm
  <amount> vừa y
  học phí <amount> nên cần đúng vậy
  <amount>
  <amount> nhé
  dạ <amount> ạ
  <choice>
  <choice> nha em
  <code>
  <date>
  <field> <amount>
  <field> là <date>
  <field> của tôi là <code>
  cho anh <field> <amount>
  cho tui <field> <amount> nghen
  em muốn <field> <amount> để mua xe máy
  chị cần <amount>
  cần gấp <amount>
  tôi cần <amount> để sửa nhà
  mình cần tầm <amount> lo viện phí cho bố
  <amount> để đóng học cho con gái
  <amount> cho đám cưới thằng út
  <amount> mua máy cày cho chồng
  bố nằm viện, cần <amount>
  con sắp vào đại học nên cần <amount>
  vợ sắp sinh, cho anh <amount>
  xe hư rồi, cần <amount> mua chiếc khác
  cô xin <field> <amount> con ơi
  e can <amount> de nhap hang
  a lay <amount> nhe
  lấy <amount> đi
  cứ ghi <amount> đi em
  ghi cho chị <amount>
  để <amount> cho tròn
  chốt <amount>
  chot <choice> lun
  <amount> là đủ rồi
  <amount> là đẹp
  <amount> chắc vừa
  <amount> là ổn em ạ
  chừng <amount> là xoay được
  cỡ <amount> đó cưng
  tầm <amount> gì đó
  chắc <amount>
  chắc khoảng <amount> thôi
  anh tính <field> <amount>
  định <field> <amount> mở tiệm
  đang tính lấy <amount> làm vốn
  dự kiến <amount>
  <amount> được không
  <amount> đc ko ad
  <field> <amount> được hông
  cho em <field> <amount> được không ạ
  anh lấy <amount> có được không
  <amount> nhé, được chứ
  <amount> ok ko
  cho chị xin <amount> được không em
  <choice> được không
  chọn <choice> đc hk
  trả <choice> được hông con
  dùng <code> được không
  lấy <code> được chứ
  <amount>, vợ anh đồng ý rồi
  <amount> nha, chồng chị cũng biết
  <amount> thôi, mẹ em cho thêm một ít
  <amount>, còn lại nhà ngoại lo
  <amount> thôi, nhiều quá gánh không nổi
  xe giá <value> mà có sẵn <value> nên cần <amount>
  tổng hết <value>, em chỉ <field> <amount>
  thiếu có <amount> thôi
  còn thiếu <amount> nữa là đủ
  hết <value> nhưng tôi chỉ cần <amount>
  vợ chồng tôi cần <amount>
  nhà em muốn <field> <amount>
  gia đình chú cần <amount> làm chuồng heo
  cho o <field> <amount> hí
  mệ cần <amount> thôi con nờ
  tau cần <amount>
  tháng được <amount>
  mỗi tháng kiếm được <amount>
  một tháng em lãnh <amount>
  tháng lãnh cỡ <amount>
  trung bình <amount> một tháng
  bình quân tháng <amount>
  <amount> một tháng
  <field> cứng <amount>
  <field> cơ bản <amount> chưa tính thưởng
  <field> em <amount>
  <field> tháng của anh khoảng <amount>
  <field> sau thuế <amount>
  thực nhận <amount>
  về tay <amount>
  cầm về <amount> mỗi tháng
  làm thợ hồ, tháng <amount>
  em làm văn phòng được <amount>
  chạy xe ôm tháng cũng được <amount>
  buôn bán lời tầm <amount>
  bán online tháng lãi <amount>
  đi dạy được <amount>
  công ty trả em <amount>
  chủ trả <amount> một tháng
  cộng hết lại được <amount>
  tính cả tăng ca là <amount>
  tổng cộng <amount>
  cả thảy <amount>
  tất cả là <amount>
  tổng là <amount>
  mần ruộng với nuôi heo tháng đặng <amount>
  hưu của bác <amount>
  đều đều <amount>
  tháng nào cũng <amount>
  <amount> tùy tháng
  <amount> chuyển khoản
  hiện giờ được <amount>
  <amount> chưa trừ bảo hiểm
  nhà mình đi <amount>
  nhóm em có <amount>
  tụi tui <amount>
  bọn mình <amount> tất cả
  đặt bàn cho <amount>
  cho anh bàn <amount> lúc <value>
  đoàn có <amount>
  đi <amount> nha
  <amount> tính cả em
  bên chị có <amount> tham dự
  lấy cho anh <amount>
  mua <amount>
  đặt <amount> nhé shop
  em nặng <amount>
  cao <amount>
  năm nay em <amount>
  nhà rộng <amount>
  ở <amount>
  bé nhà em <amount>
  quán có <amount>
  ngân sách tầm <amount>
  số đó là <amount>
  kết quả là <amount>
  trả trong <choice>
  góp <choice>
  cho chị trả dần trong <choice>
  chia ra <choice> cho nhẹ
  anh chọn gói <choice>
  lấy loại <choice>
  <choice> là trả xong
  <choice> là vừa sức
  <choice> cho lẹ
  <choice> cho đỡ lãi
  vay <choice> thôi
  em muốn vay <choice>
  vay <value> trả trong <choice>
  <field> <amount> trả trong <value>
  <amount> trong <value>
  <value> trong <choice>
  <field> <amount> <value>
  <value> <choice> nha
  kéo <choice> đi
  tui dứt nợ trong <choice>
  e gop <choice> nha
  <choice>, lương chị thấp
  <choice> đi, chồng chị cũng bảo vậy
  chị thích <choice> hơn
  em nghĩ <choice> hợp hơn
  theo gói <choice>
  đăng ký <choice>
  bên em là <choice>
  mình thuộc diện <choice>
  cho mình cái <choice>
  em đang là <choice>
  tui đẻ <date>
  cô ra đời <date>
  em chào đời <date>
  chú tuổi Ngọ, <date>
  giấy khai sinh ghi <date>
  trên giấy tờ là <date>
  căn cước để <date>
  hộ chiếu của em ghi <date>
  dương lịch là <date>
  âm là <value> còn dương là <date>
  <date>, trùng ngày với ba em
  <date> đó con
  nhằm <date>
  tính theo dương thì <date>
  đúng <date> luôn
  cho anh hẹn <date>
  em qua <date> nhé
  mình muốn nhận vào <date>
  đặt lịch <date> giúp chị
  <date> được không em
  gửi vô <code> giùm
  gởi qua <code> nghen
  bắn vào <code> cho anh
  cứ gửi về <code> là chị thấy
  chị hay dùng <code>
  em đang xài <code>
  anh có mỗi cái <code>
  cái chính là <code>
  gửi thông báo tới <code>
  gửi hóa đơn vào <code> giúp em
  có gì báo qua <code>
  cần thì ới <code>
  cứ nhắn vào <code>, em xem suốt
  cháu nó tạo cho cô cái này <code>
  liên hệ anh theo <code>
  của tui nè <code>
  lấy tạm <code> đi
  <code> là cái em dùng hằng ngày
  thư từ cứ chuyển vô <code>
  tôi cần <amount> để trả tiền viện
  em cần <amount> để mua cái laptop
  anh muốn <amount> để mở rộng xưởng
  cần <amount> mua phân bón
  muốn <field> <amount> đóng tiền nhà
  em <field> <amount> để sửa xe
  <amount> để trả nợ cũ
  <amount> để lo đám hỏi
  cho tôi <amount> để ăn Tết
  chị <field> <amount> sửa lại cái bếp
  <amount> cho mẹ chữa bệnh
  lấy <amount> sắm đồ nghề
  chắc phải <amount>
  chắc cỡ <amount> là được
  ước chừng <amount>
  áng chừng <amount>
  độ <amount>
  đâu đó <amount>
  khoảng chừng <amount> đổ vô
  em nghĩ <amount> là hợp lý
  anh thấy <amount> vừa
  tính ra cần <amount>
  làm tròn <amount> đi
  đúng <amount>
  <amount> là nhiều rồi
  <amount> đủ xài
  <amount> thôi hà
  <amount> hỉ
  <amount> nghe con
  <amount> á chị
  <amount> đó đa
  có <amount> à
  được có <amount> hà
  mỗi tháng em được <amount>
  tháng anh làm ra <amount>
  một tháng chị bán được lời <amount>
  hàng tháng nhận <amount>
  tháng tui mần được <amount>
  em làm công nhân tháng <amount>
  làm kế toán <amount> một tháng
  phụ quán được <amount>
  chạy ship kiếm tầm <amount>
  đi biển tháng được <amount>
  nhà nước trả <amount>
  tiền công <amount>
  cả <field> cả thưởng <amount>
  gộp hai việc thì <amount>
  hiện tại tầm <amount>
  dạo này được <amount>
  trừ hết chi phí còn <amount>
  cả nhà <amount>
  đoàn mình <amount>
  lớp em <amount>
  tổng là <amount> nha
  có <amount> thôi
  sẽ có <amount> tới
  tối nay bên anh <amount>
  đi tất cả <amount>
  giờ còn <amount>
  chuẩn bị cho <amount> nhé
  xếp chỗ <amount> giùm
  <amount> đi ăn
  <amount> nhé, có cả trẻ con
  trả <choice>
  trả trong vòng <choice>
  xin trả <choice>
  cho tôi trả làm <choice>
  trả dần <choice>
  góp trong <choice>
  tôi trả nổi trong <choice>
  chắc <choice> mới trả hết
  <choice> cho thong thả
  <choice> cho chắc ăn
  <choice> là hợp với em
  <choice> thì vừa
  để <choice>
  làm <choice> đi
  cứ <choice> mà tính
  ưng <choice>
  muốn xong sớm nên <choice>
  <choice> là tui lo xong
  em sinh ra <date>
  mẹ đẻ em <date>
  tui lọt lòng <date>
  bác ra đời <date>
  ngày của chị là <date>
  theo giấy là <date>
  khai sinh để <date>
  <date> theo lịch tây
  còn em thì <date>
  sinh nhằm <date>
  mừng tuổi mới vào <date>
  bằng lái ghi <date>
  thảy vô <code>
  quăng qua <code> cho em
  chuyển tới <code> nhé
  em check <code> thường xuyên
  xài <code> đi
  chị có cái <code>
  nhận ở <code>
  hộp thư chị là <code>
  cứ <code> mà gửi
  báo kết quả về <code>
  anh hay mở <code> nhất
  điền <code> vào
change: |
  tôi nói <amount> mà
  đã bảo <choice> mà
  đã nói là <field> <amount> rồi mà
  chị bảo <amount> cơ mà
  anh chọn <choice> mà
  em khai <amount> mà sao ghi <value>
  nói <choice> mà ghi <value>
  <choice> thôi bạn
  <choice> thoi nha
  <amount> thôi em
  <choice> thôi, anh trả sớm được
  <field> thực nhận có <amount> thôi
  <value> căng quá, cho em <choice>
  <date> chứ có phải <value> đâu
  à nhầm, <amount>
  ý lộn <code>
  nhầm, <date> mới đúng
  sửa thành <amount>
  đổi sang <choice>
  đổi qua <code> nha
  cho sửa lại là <date>
  sửa <field> thành <amount> giúp chị
  sua <field> lai <amount> dum e
  chỉnh <field> về <amount>
  thay <field> bằng <code>
  thay số cũ bằng <code> giùm
  thay cho anh cái <code>
  cập nhật <field> <code>
  cập nhật giúp em <field> mới <code>
  số mới của chị là <code>
  em mới đổi số, giờ dùng <code>
  sim kia mất rồi, dùng <code> nhé
  số cũ khóa rồi, ghi <code>
  số đó không xài nữa, lấy <code>
  bỏ số kia đi, lấy số <code>
  gọi chị vào số <code> thay số kia
  chuyển qua liên lạc bằng <code>
  để số <code> cho dễ gọi
  riêng <field> thì dùng <code>
  số chính của anh là <code> cơ
  lưu số <code> mới phải
  <code> mới là số của em
  <field> sai một số, <code>
  <field> bị thiếu số, phải là <code>
  gõ vội quá, <code> nha
  bấm lộn, <code> mới trúng
  số nớ trật rồi, <code> tề
  nãy đưa nhầm số công ty, số riêng là <code>
  e ghi lộn số của má, số e là <code>
  thôi <field> <amount> thôi
  thôi lấy <amount>
  à thôi <amount> đi
  mà thôi cho anh <amount>
  thôi cho chị <choice> đi
  thoi <choice> cho khoe
  nghĩ lại thì <amount> đủ rồi
  nghĩ kỹ rồi, em <field> <amount>
  tính lại thấy cần <amount>
  suy đi tính lại chị lấy <choice>
  tăng lên <amount>
  tăng <field> lên <amount> giúp anh
  nâng lên <amount> nhé
  cho lên <amount> luôn
  đẩy lên <amount> đi em
  lên <amount> cho chẵn
  <field> hẳn <amount>
  <field> luôn <amount> cho đủ
  tăng lên <amount> được không
  cho em nâng lên <amount> đc ko
  nâng từ <value> lên <amount>
  thêm <value> nữa thành <amount>
  thêm <value> là <amount>
  giảm xuống <amount>
  hạ <field> xuống còn <amount>
  bớt lại còn <amount>
  rút xuống <amount>
  giảm còn <amount> thôi
  xuống <amount> đi
  chỉ cần <amount> thôi, không cần <value>
  giờ chỉ <field> <amount>
  hỏi vợ rồi, anh chỉ lấy <amount> thôi
  giảm từ <value> xuống <amount>
  lúc đầu tính <value> mà giờ cần <amount>
  bớt <value> còn <amount>
  <value> ít quá, cho <amount>
  <value> không đủ, lấy <amount>
  <value> nhiều quá, <amount> thôi
  <value> hổng đủ đâu, cho tui <amount>
  <value> gấp quá, cho <choice>
  <value> lâu quá, lấy <choice>
  không phải <value> mà là <amount>
  <amount> chứ không phải <value>
  <choice> chớ hổng phải <value>
  <value> là mức cũ, giờ <amount>
  bỏ <value> đi, ghi <amount>
  kéo dài thành <choice>
  kéo ra <choice> cho nhẹ
  giãn ra <choice> giùm
  rút ngắn còn <choice>
  rút xuống <choice>
  còn <choice> thôi
  cho lên <choice>
  chuyển sang gói <choice>
  đổi qua trả trong <choice>
  cho trả <choice> thay vì <value>
  <field> cho lên <choice> lun
  <field> để <choice> đi
  đổi sang <choice> được không em
  chuyển qua <choice> đc ko
  cho anh đổi <choice> được chứ
  và rút còn <choice>
  vay <value> và kéo lên <choice>
  đổi thành <amount> trong <value>
  sửa lại <value> trả <choice>
  <field> <amount> còn kỳ hạn <value> mới đúng
  sửa hai chỗ, <field> <amount> và <value>
  sửa giúp <value> với <field> <code>
  mà <field> cũng đổi thành <choice> luôn
  tiện thể cho <field> lên <amount>
  <field> thật ra là <amount>
  thực ra em được <amount>
  <field> <amount> cơ
  <field> <amount> cơ mà
  <field> tới <amount> lận
  nãy nói lộn, tháng được <amount> lận
  quên tính thưởng, tổng là <amount>
  em tính sót, phải <amount>
  <field> mới tăng lên <amount>
  giờ <field> em <amount> rồi
  vừa được lên <field>, giờ là <amount>
  <field> có <amount> thôi, ghi lại nhé
  <field> <amount> chứ
  khai thiếu rồi, cộng phụ cấp là <amount>
  ghi dư số không, <amount> thôi
  ghi ngược rồi, <field> <amount>
  <field> <amount> mới chuẩn
  ghi lại <field> là <amount> cho đúng
  đính chính <field> <amount>
  xin lỗi, con số đúng là <amount>
  coi lại bảng <field> thì là <amount>
  kiểm tra lại thấy <amount>
  đúng hết trừ <field>, <date>
  đúng rồi nhưng <field> là <amount>
  ok nhưng cho chị <choice>
  ừ mà đổi thành <amount> nhé
  được rồi, có điều <field> phải là <code>
  mỗi <field> là chưa đúng, <date> nhé
  mấy cái kia đúng, riêng <field> cho <choice>
  chưa đúng, <amount>
  không, <choice>
  sai rồi, <amount> nha
  <field> <date> mới đúng
  <field> <date> cơ
  <field> <date> lận, nãy bấm lộn
  em <field> <date> chứ
  nãy là ngày âm, ngày dương là <date>
  xem lại giấy tờ thì là <date>
  lấy theo căn cước là <date> nhé
  trên giấy ghi <date>, sửa theo giấy giùm
  nhưng là <date> cơ
  ngày đúng rồi còn năm là <date>
  <date> chứ không phải <value>
  lộn tháng rồi, <date>
  <field> <date> nha, ghi nhầm
  dời sang <date> giúp anh
  lùi lại <date> nhé
  đổi lịch qua <date> được không
  tên đúng là <name>
  <field> chị là <name> cơ
  sai <field> rồi, <name>
  thiếu chữ lót, <name> mới đủ
  <field> đầy đủ phải là <name>
  ghi theo giấy tờ là <name> nhé
  viết sai dấu rồi, <name>
  sửa <field> thành <name>
  <name> mới đúng nha
  <field> viết trật, <name>
  để <field> là <name> giùm cô
  họ bị sai, <name>
  <name> chứ không phải <value>
  nãy ghi thiếu, tháng em được <amount>
  hồi nãy nói thiếu, mỗi tháng kiếm <amount>
  nói lại cho đúng là <amount>
  cho em khai lại, <amount>
  ấy quên, <date> nhé
  ấy chết, <code> cơ
  ủa lộn, <amount> chớ
  ơ nhầm, <choice>
  khoan, <amount>
  khoan đã, lấy <amount>
  từ từ, cho anh <choice>
  ê khoan, <code>
  anh đổi ý, <field> <amount>
  chị đổi ý rồi, lấy <choice>
  cho xin lại, em muốn <amount>
  bàn lại với nhà thì lấy <amount>
  sợ thiếu nên cho em <amount>
  sợ không trả nổi, xuống <amount> thôi
  <field> ít lại, <amount> thôi
  <field> nhiều hơn chút, <amount>
  lấy thêm cho đủ <amount>
  cho tròn <amount> luôn đi
  <field> để <amount> nhé, còn lại giữ nguyên
  mục <field> phải là <amount>
  chỗ <field> ghi <amount> giùm
  phần <field> cho chị <choice>
  trả <choice> đi em, <value> nặng quá
  thôi trả trong <choice> cho rồi
  cho góp <choice> luôn
  muốn trả nhanh hơn, <choice>
  muốn trả chậm lại, <choice>
  mình chuyển sang <choice>
  em muốn <choice> hơn
  <choice> hợp hơn, đổi giúp
  cho chị <value>, trả <choice> nhé
  cho chị <amount>, trả <value> nhé
  lấy <amount> góp <value> nha
  lấy <value> góp <choice> nha
  đúng rồi mà em muốn <choice>
  ok hết, chỉ có điều lấy <choice>
  chừ tui dùng số <code>
  giờ chị xài số <code> rồi
  số kia cho con rồi, lấy <code>
  số đó hay mất sóng, lấy số <code>
  gọi số <code> tiện hơn
  ghi số <code> này nhé
  cho anh đổi số khác <code>
  số hiện tại là <code>
  đọc thiếu một số, <code>
aside: |
  gas lên <amount> một bình
  gạo lên <amount> một ký rồi
  xăng <amount> một lít
  vé lên <amount> rồi
  tiền phòng lên <amount>
  lãi <amount> một tháng là nặng
  phí <amount> là cao quá
  lãi tới <amount> cơ à
  sao lại ghi <amount>
  tiền lời <amount> mắc quá
  có sổ tiết kiệm <amount>
  tháng sau được thưởng <amount>
  vừa ăn bát phở <amount>
  mới uống ly trà sữa <amount>
  trưa nay ăn cơm tấm <amount> ngon ghê
  sáng đi chợ hết <amount>
  đổ bình xăng mất <amount>
  mới mua đôi giày <amount>
  cái áo này <amount> đó
  hôm qua nhậu hết <amount>
  đi taxi tốn <amount>
  gửi xe mà lấy <amount>
  cắt tóc hết <amount>
  ổ bánh mì giờ <amount> rồi
  tiền điện tháng này <amount>
  tiền trọ đã <amount>
  học phí của con <amount> một kỳ
  tiền sữa mỗi tháng ngốn <amount>
  tháng nào cũng tiêu hết <amount>
  đóng bảo hiểm mất <amount>
  mừng cưới hết <amount>
  mới bị phạt <amount>
  làm rơi mất <amount>
  trong ví còn <amount>
  tài khoản còn đúng <amount>
  túi còn có <amount>
  vàng nay lên <amount>
  giá xăng tăng lên <amount> rồi
  thịt heo giảm còn <amount> một ký
  đất chỗ tôi giờ <amount> một mét
  chiếc xe đó giá <amount>
  căn nhà ấy bán <amount>
  con iphone mới ra <amount>
  máy này mua <amount> mà chậm rì
  vé máy bay tận <amount>
  lúa năm nay bán được có <amount>
  xe giá <amount> mà có sẵn <value> nên cần <value>
  tổng hết <amount>, em chỉ <field> <value>
  mình có sẵn <amount> rồi
  mới sửa xe hết <amount>
  sửa cái mái tốn <amount>
  vừa đổi tủ lạnh hết <amount>
  đổi điện thoại mất <amount>
  thay màn hình <amount>
  thợ báo giá <amount>
  người ta đòi <amount>
  bác sĩ nói ca mổ hết <amount>
  siêu thị tính nhầm của tôi <amount>
  hôm trước chuyển nhầm <amount> cho người lạ
  bên điện lực tính sai <amount>
  nhắn nhầm, <amount> đó là tiền hàng của khách
  năm ngoái tôi <field> <amount>
  hồi đó <field> có <amount>
  hồi mới ra trường <field> <amount> thôi
  ngày xưa <field> tháng <amount>
  trước kia từng <field> <amount>
  lần trước <field> <amount> trả xong rồi
  đợt dịch <field> còn <amount>
  thực ra anh đã từng <field> <amount> bên kia
  chỗ làm cũ trả <amount>
  đang nợ thẻ <amount>
  còn nợ ngân hàng <amount>
  lúc đầu tính <amount> mà giờ cần <value>
  tính <field> <amount> mà thôi
  định lấy <choice> nhưng thôi giữ nguyên
  ước gì có <amount>
  giá mà <field> được <amount>
  trúng số <amount> thì sướng
  có <amount> là nghỉ làm luôn
  mơ <field> <amount> hoài
  bao giờ <field> mới được <amount>
  sau này <field> lên <amount> thì tính tiếp
  sang năm chắc <field> tăng lên <amount>
  mai mốt cần thì <field> thêm <amount>
  phấn đấu <field> <amount>
  khi nào đổi sang <code> em báo sau
  sắp tới có thể chuyển sang <choice>
  nếu <field> <amount> thì sao
  <field> <amount> thì lãi bao nhiêu
  <field> <amount> cần giấy tờ gì
  <field> <amount> có phải thế chấp không
  <amount> thì mỗi tháng trả nhiêu
  <field> <amount> có được duyệt không
  <field> <amount> thì vay được bao nhiêu
  tối đa có tới <amount> không
  hạn mức <amount> hả
  phí <amount> là phí gì
  sao lại trừ <amount>
  tăng lên <amount> thì có cần bảo lãnh không
  có ai <field> được <amount> chưa
  <field> <amount> có đủ điều kiện không
  dưới <amount> có cho không
  gói <choice> lãi sao
  <choice> thì trả mỗi tháng bao nhiêu
  đổi sang <choice> thì có mất phí không
  chuyển qua <choice> lãi có cao hơn không
  có gói <choice> không
  <choice> với <value> cái nào lợi hơn
  <value> với <choice> khác gì nhau
  sau này đổi sang <choice> được không
  đang trả mà muốn rút xuống <choice> thì làm sao
  lãi <choice> là mấy phần trăm
  <choice> có lâu quá không
  sau <choice> có được vay tiếp không
  hỏi cho biết thôi, <choice> thì sao
  đừng đổi sang <choice>
  không tăng lên <amount> đâu
  khỏi sửa thành <amount>
  chị không cần tới <amount>
  ai nói <field> <amount> đâu
  có bảo <choice> đâu
  không lấy <choice> nhé
  làm gì có <amount>
  <field> đâu tới <amount>
  <amount> thì nhiều quá
  <choice> thì chịu không nổi
  <amount> sao mà đủ
  <amount> không đủ, lấy <value>
  <choice> ngắn quá
  thêm <amount> nữa thành <value>
  <amount> là mức cũ, giờ <value>
  bỏ <amount> đi, ghi <value>
  nâng từ <amount> lên <value>
  bạn em <field> <amount>
  chị gái tôi <field> <amount> lận
  thằng em <field> được <amount>
  ông anh <field> <amount> mà vẫn than
  sếp em <field> <amount>
  hàng xóm mới <field> <amount>
  em tôi vay <choice>
  bà chị chọn <choice>
  nhỏ bạn khuyên lấy <choice>
  mẹ bảo nên <field> <amount>
  người ta <field> cả <amount>
  ai cũng chọn <choice>
  dì tui đổi sang <choice> rồi
  vợ anh kiếm <amount>
  bên kia cho <field> tới <amount>
  chỗ khác duyệt <amount> liền
  app kia cho trả <choice>
  quảng cáo nói <field> tới <amount>
  thấy web ghi <amount>
  báo đăng có người mất <amount>
  nghe đâu phí tới <amount>
  tin nhắn mời <field> <amount>
  nhân viên nói được <choice>
  ngân hàng khác lãi có <amount>
  mỗi tháng trả <amount> thì lo được
  tháng góp <amount> là vừa
  làm ở đây được <choice> rồi
  tôi đi làm mới <choice>
  thất nghiệp <choice> nay
  ở trọ chỗ này <choice> rồi
  cưới nhau được <choice>
  bé nhà em mới <choice>
  bầu được <choice>
  xài sim này <choice> rồi
  hợp đồng lao động còn <choice>
  mới đổi việc được <choice>
  chuyển nhà cách đây <choice>
  <choice> rồi chưa về quê
  chờ cả <choice> trời
  bảo hành <choice>
  mở quán đã <choice>
  đi nghĩa vụ <choice>
  học xong mất <choice>
  nghỉ thai sản <choice>
  nhà nuôi <amount> chó
  tôi có <amount> đứa nhỏ quậy lắm
  trời nóng <amount> độ
  đang ở quận <amount>
  em ngồi bàn <amount>
  chị ở phòng <amount>
  lên tầng <amount>
  đi tuyến <amount>
  đang học lớp <amount>
  pin còn <amount>
  đội nhà thắng <amount> trái
  năm <amount> tôi vào Nam
  hồi <amount> khổ lắm
  đợi <amount> phút
  gọi <amount> lần không ai nghe
  sai mất <amount> số
  có <amount> câu hỏi
  xem tới tập <amount> rồi
  kẹt xe <amount> cây
  mới chạy bộ <amount> vòng
  lương nhận ngày <amount>
  mà <amount> bạn bận
  số <code> gọi cho tôi hoài
  có số <code> nhắn đòi nợ
  <code> có phải số bên em không
  tổng đài là <code> hả
  gọi <code> không ai bắt máy
  hôm qua <code> gọi xưng là nhân viên
  nhận được thư từ <code>
  thấy <code> dán ngoài cột điện
  chặn số <code> rồi
  shipper số <code> giao nhầm
  anh gửi cho <code> mà chưa ai trả lời
  số cũ là <code>
  <code> là của ông xã
  mã đơn <code>
  gọi nhầm vào <code>
  <code> gửi link lạ
  ai dùng <code> vậy
  cần hỏi thì gửi về <code> đúng không
  <date> tôi đi du lịch
  cưới hồi <date>
  vào làm từ <date>
  <date> là giỗ ông
  con tôi <field> <date>
  chồng chị <field> <date>
  thẻ hết hạn <date>
  cấp <date>
  <date> mới cần tiền
  <date> có làm việc không
  hôm nay là <date> à
  <field> <date> thì đủ tuổi chưa
  <date> bão lớn lắm
  tốt nghiệp <date>
  mua xe từ <date>
  chuyển nhà hồi <date>
  đổi căn cước <date>
  âm là <date> còn dương là <value>
  lãnh lương vào <date>
  <date> anh bận
  nộp hồ sơ từ <date> rồi
  người <field> <date> hợp màu gì
  <name> giới thiệu tôi
  chị <name> tư vấn cho tôi
  nhân viên <name> nói sai
  thích nghe <name> hát
  bạn tôi <field> <name>
  cho gặp <name>
  <name> là ai vậy
  trùng <field> với <name>
  hay bị gọi nhầm là <name>
  đi cùng <name>
  ca sĩ <name> mới đổi <field>
  suýt được đặt <field> là <name>
  lương tôi <amount>
  lương em tháng <amount> lận
  thu nhập có <amount> à
  mới đóng tiền học cho con <amount>
  vừa nộp tiền nước <amount>
  mới trả tiền nhà <amount>
  mới chuyển cho mẹ <amount>
  tháng này xài lố <amount>
  tiêu vặt cũng <amount>
  đi khám mất <amount>
  mua thuốc hết <amount>
  bữa ni đi chợ tốn <amount>
  ăn sáng có <amount>
  ly cà phê <amount>
  tô hủ tiếu <amount> mắc quá
  ký tôm <amount>
  bó rau <amount>
  lì xì hết <amount>
  nạp thẻ <amount>
  vá xe <amount>
  vé xem phim <amount>
  cuốc xe <amount> chát ghê
  ship về tận <amount>
  săn sale được cái nồi <amount>
  nhặt được <amount>
  được thưởng nóng <amount> vui ghê
  thua độ <amount>
  cho thằng bạn mượn <amount> chưa trả
  đô lên <amount> rồi
  cổ phiếu rớt còn <amount>
  bitcoin lên <amount>
  cà phê được giá <amount>
  chung cư giờ toàn <amount>
  cái tivi nhà tôi <amount>
  định mua cái xe <amount>
  đang ngắm con máy <amount>
  cái nhà tính mua giá <amount>
  mới đổi xe hết <amount>
  chị vừa đổi máy giặt <amount>
  nhà mới sửa hết <amount>
  sửa ống nước thợ lấy <amount>
  thầu báo <amount>
  tiệm báo sửa mất <amount>
  siêu thị giảm còn <amount>
  hàng tăng giá lên <amount>
  <field> chưa về, còn mỗi <amount>
  hết tiền rồi, còn <amount> trong người
  <field> bị trừ mất <amount>
  bị nợ <field> <amount>
  có <amount> là khỏi <field>
  <field> <amount> có vay được không
  <field> <amount> thì có được duyệt không
  <field> <amount> liệu có ổn không
  phải <field> <amount> mới được hả
  chú em làm bên Hàn <field> <amount>
  cô tôi đi xuất khẩu <field> <amount>
  anh họ <field> <amount>
  mấy đứa bạn toàn <field> <amount>
  dân văn phòng <field> <amount> là thường
  nghe nói ngành đó <field> <amount>
  cái máy xài <choice> đã hỏng
  thuê nhà này <choice> rồi
  nuôi con mèo được <choice>
  không gặp nó <choice> rồi
  tập gym được <choice>
  làm công ty này tròn <choice>
  thử việc <choice>
  bị bệnh nằm nhà <choice>
  đi Nhật <choice> mới về
  thẻ còn hạn <choice>
  đợt trước chọn <choice> hối hận ghê
  hồi đó góp <choice> mệt lắm
  nghe nói <choice> lãi thấp
  mới đó mà <choice>
  tôi <field> bé đầu <date>
  <field> đứa út <date>
  lấy chồng <date>
  ra trường <date>
  lên thành phố từ <date>
  <field> nhật <date> có quà không
  nghỉ việc <date>
  Tết rơi vào <date>
  <date> giải ngân kịp không
  <date> phải đóng tiền nhà
  bị tai nạn hồi <date>
  mở tiệm <date>
