# Vietnamese near misses: much the same words under different labels. Model-written and model-labelled.
constraint: |
  em chưa khỏi hen
  chị vẫn chưa hết tiểu đường thai kỳ
  bé chưa hết dị ứng sữa
  toi bi di ung lac
  chi di ung voi nhong tam
  anh bi tieu duong
  e bi viem hong man tinh
  đừng xóa chuyện chị dị ứng nhé
  chị dị ứng tôm thì ăn được món nào
  em bị tiểu đường uống loại này được không
  mình đang bầu dùng kem này được ko
  tôi bị dị ứng sữa, có bánh nào hợp không
  con chị bị hen thì nên chọn loại nào
  anh bi gut an lau nay dc ko
  dị ứng đậu nành nha em
  mình dị ứng mè đen
  chị bị dị ứng hạt điều
  tôi dị ứng nặng với ong đốt
  em cũng dị ứng cả cá biển nữa
  chị còn bị tiểu đường nữa
  anh vẫn chưa hết dị ứng
  bệnh dạ dày của tôi chưa khỏi
  đừng quên là chị dị ứng nghêu sò
  đừng quên mình ăn chay nhé
  mẹ tôi bị tiểu đường
  chồng em dị ứng hải sản
  bố anh bị tim nên không đi xa được
  bà ngoại em không nhai được đồ cứng
  giờ chị không ăn được đồ cay nữa
  bác sĩ không cho tôi ăn mặn nữa
  giờ mình ăn mặn lại rồi
  cổ tay anh yếu, không xách nặng được
  em bị viêm da cơ địa
  tôi bị Parkinson
  mình bị rối loạn tiền đình
  cả nhà chị ăn chay trường
  tôi kiêng đồ nếp
  chị không ăn được hành tỏi
complaint: |
  phà đi trễ làm cô lỡ giờ khám
  tài xế tới muộn làm chị trễ làm
  xe khởi hành chậm làm mình lỡ chuyến nối
  chị không hài lòng chút nào
  anh chưa hài lòng với lần sửa này
  tôi rất bực
  mình khó chịu thật sự
  thùng nước giao thiếu hai chai
  bộ chén giao sai màu
  túi gạo bị thủng
  xe chạy trễ làm anh lỡ việc
  chuyến bay hoãn làm tôi mất buổi phỏng vấn
  bếp lên món chậm làm khách của chị bỏ về
  in sai ngày làm em phải đặt lại
  giao muộn làm mình lỡ tiệc
  lọ tinh dầu vơi mất nửa
  cái vòi mới lắp đã rỉ
  hang ve tre 5 ngay
  goi hang bi rach nat
  ao bi lem mau
  tien coc chua dc tra lai
  bàn ủi không nóng
  lịch hẹn bị dời ba lần
  lớp học ồn, máy chiếu thì hư
  thuốc giao nhầm loại
  vé bị in sai tên
  cơm sống, thịt thì dai
  hàng bên em giao chậm, chị rất bực
  chị mua bên shop mình bị giao sai, bực lắm
  đơn trước giao trễ cả tuần, mình không vui đâu
  lần trước shop giao thiếu cho anh
  mình mua ở đây cái nồi mà bị móp
  bên em làm ăn tệ quá
  nhân viên bên bạn cúp máy ngang
  app của bên mình hay bị lỗi
  cái bình bị nứt rồi
  ly bị mẻ miệng
  hộp bị rách
  cái đèn bị hỏng
  máy bị rò nước
  áo bị sứt chỉ
  quần hơi ngắn
  đôi dép chật quá
  bánh bị mốc
  giao trễ quá
  đơn giao muộn 2 ngày
  rất thất vọng
  quá tệ
  sao vẫn chưa giao cho tôi
  sao tiền của chị chưa được hoàn
  sao lại trừ của anh hai lần
  sao gọi mãi không ai nghe vậy
  vì sao hàng của mình bị trả về
  máy không chạy nữa
  cái loa không lên nguồn nữa rồi
  mới dùng ba hôm đã không sạc được nữa
  tài khoản không vào được nữa
  giao không đúng mẫu tôi chọn
  số tiền trên hóa đơn không đúng
  shop quên bỏ quà tặng vào đơn của mình
  bên em quên gửi dây sạc
  mưa làm thùng hàng ướt hết bên trong
  xe đón muộn làm tôi trễ họp
  đã báo ba lần mà chưa ai xử lý
  nhân viên hứa gọi lại mà chẳng thấy đâu
  tôi nhận được cái áo khác màu
  bên bạn giao cho người khác mất rồi
  mẹ chị nhận giùm thì thấy hàng bị bể
  chờ lâu quá trời
  dùng được một tuần thì tịt
  cái máy hút bụi yếu xìu
  phần cơm ít hơn hẳn mọi khi
  ship lấy thêm 20k ngoài app
  hệ thống bên em lag quá
  nạp tiền mà ví chưa cộng
preference: |
  chị thích giao buổi sáng
  mình thích nến mùi cam
  anh thích cà phê sữa
  tôi thích màu xanh dương
  em thích trà đào
  mình không thích màu cam
  chị hay trả bằng thẻ
  chỉ gọi cho anh sau 8 giờ tối
  đừng giao giờ trưa nhé
  nhắn tin thôi, đừng gọi
  đừng quên gọi trước mỗi lần giao
  giờ mình thích vị dâu hơn
  mình chuyển sang dùng sữa hạt rồi
  từ nay giao buổi chiều cho chị
  từ nay đừng bỏ đá nữa
  tiệm anh đóng cửa sau 5 giờ chiều
  cô chỉ rảnh buổi tối
  nhà chị ai cũng thích ăn cay
  mình toàn mua loại túi lớn
  anh khoái mẫu cổ điển
fact: |
  số của tôi là 0903 456 789
  chị đổi số rồi, số mới 0868111222
  số của chồng mình là 0911222333
  email mới của mình là thu.ha@example.com
  hóa đơn gửi về ketoan@example.com nhé
  mình ở 27 Trần Phú
  chị dọn qua 88 Bạch Đằng rồi
  địa chỉ mới của anh là 6 Hùng Vương, Huế
  ship cho mình về 102 Cách Mạng Tháng Tám
  từ tháng sau giao tới 33 Hai Bà Trưng
  kho bên anh ở 15 Quốc lộ 13
  nhà mẹ mình ở 4 Ngô Quyền
  giờ anh mặc XL
  mình mang giày số 38
  bé lớn rồi, giờ mặc size 110
  con mèo nhà chị nặng 5kg
  giờ mèo lên 6kg rồi
  chị học lớp pilates buổi tối
  tôi dạy đàn ở nhà
  anh nuôi cá cảnh
  mình làm thợ mộc
  nhà em có sân thượng
  quán chị bán 20 món
  tôi đang theo gói cơ bản
order: |
  đơn MN4410 là cái bàn ăn
  đơn số 30218 là hai hộp trà
  cái nệm là đơn #7719
  mình có đơn AB5502 đặt hôm thứ ba
  chị đặt cái máy ép, mã đơn ME902
  tôi mới mua một cái ấm siêu tốc
  em đặt đôi bông tai hôm kia
  anh mua cái máy bơm bên mình năm ngoái
promise: |
  bên em hứa đền cho chị một cái khác
  nhân viên nói sẽ tặng tôi một tháng dùng thử
  quản lý hứa miễn phí giao cho mình
  shop cam kết thứ năm hàng tới
  bạn Linh bảo sẽ giảm 50k cho đơn tới
  hôm qua tổng đài hẹn 24 giờ sẽ xử lý xong
  bên bạn hứa hoàn cọc cho anh
  em hứa với chị là có quà đó nha
retraction: |
  minh het di ung sua roi
  a het bi tieu duong roi
  c khoi di ung r
  toi khong an chay nua
  quen chuyen giao buoi toi di
  xoa ghi chu di ung di
  cai do khong dung dau
  chi noi dua thoi
  minh khong thich mau den nua
  e ko o do nua
  anh hết dị ứng cua rồi
  mình hết dị ứng rồi nha
  tôi khỏi bệnh rồi
  em khỏi hen rồi
  chị hết tiểu đường rồi em
  cô hết đau lưng rồi
  con mình không còn dị ứng sữa
  giờ em không dị ứng nữa
  anh không bị dị ứng nữa đâu
  chị không ăn chay nữa nha
  mình không kiêng đường nữa
  tôi thôi ăn chay rồi
  em không còn bầu nữa
  mình không thích cà phê nữa
  anh hết mê bia rồi
  chị không còn thích mùi hoa nhài
  tôi không ở Đà Lạt nữa
  mình không còn ở 27 Trần Phú
  chị không xài email đó nữa
  số cũ anh không dùng nữa
  mình không còn là khách vip
  anh không đi Vios nữa
  chị không mặc size M nữa
  không cần giao buổi sáng nữa
  không cần nhắn zalo nữa đâu
  không phải gọi sau 8 giờ nữa
  quên chuyện dị ứng đi em
  quên cái mình nói về buổi chiều đi
  hãy quên việc tôi thích màu xanh
  em quên điều chị vừa kể đi nhé
  quên địa chỉ đó đi
  quên lời anh dặn đi
  xóa ghi chú ăn chay đi
  xóa chuyện mình thích trà đào nhé
  xóa thông tin về bệnh của chị
  xóa ghi chú vừa rồi
  bỏ ghi chú về giờ gọi giúp anh
  bỏ lưu ý dị ứng cho chị nhé
  bỏ lời dặn giao cuối tuần đi
  bỏ chuyện nuôi chó đi, không đúng đâu
  đừng ghi chuyện đó
  đừng nhớ điều đó nữa
  không cần nhớ chuyện mình làm ca đêm
  chuyện đó không đúng đâu
  cái chị vừa nói không đúng
  điều đó không còn đúng
  nãy mình nói đùa đấy
  anh đùa đó
  chị nói giỡn thôi
  em nói xạo đó
  mình nói nhầm, mình không dị ứng tôm
  chị nhầm, chị không bị tiểu đường
  thật ra tôi không ăn chay
  thật ra em không thích màu đó
  mình rút lại câu vừa nãy
  cho anh rút lại phản ánh hôm qua
  coi như chị chưa dặn
  bỏ qua điều tôi vừa nói
question: |
  chị bị dị ứng gì nhỉ?
  mình dị ứng món gì?
  anh bị dị ứng cái gì em nhớ không?
  em dị ứng gì vậy
  tôi có bị dị ứng không?
  tôi có dị ứng gì không
  chị có ăn chay không nhỉ
  mình bị bệnh gì?
  tôi không ăn được gì?
  anh kiêng gì ấy nhỉ
  con chị dị ứng gì em nhớ không
  chị có nói là chị bị tiểu đường không
  mình thích gì?
  tôi thích màu nào?
  chị dặn giao giờ nào?
  anh bảo gọi lúc mấy giờ
  tôi ở đâu?
  mình đã khiếu nại gì chưa
  đơn trước của chị bị gì
  đơn HG2231 giao chưa?
  đơn #6610 đến đâu rồi em
  don 55120 sao roi
  đơn TK908 khi nào tới
  mã DH7001 là đơn gì
  dị ứng thì có dùng được không
  ai bị tiểu đường có ăn được không?
  hàng vỡ có được hoàn tiền không?
  giao sai thì đổi thế nào?
  có hay giao chậm không?
  số 19001234 có phải tổng đài không
  shop ở 20 Lê Lợi phải không
  gửi mail vào hotro@example.com đúng không
  có giao sau 6 giờ tối được không?
  size 40 còn không
  sao để được hoàn tiền
  sao phí cao vậy
  tại sao lại cần email
  vụ hôm trước xử lý tới đâu rồi
  lần này có kịp không
  xóa ghi chú được không nhỉ
request: |
  đừng giao nhầm nữa nhé
  đơn tới đừng để móp nữa
  kỳ này làm cẩn thận, đừng sai nữa
  dung cham nua nha shop
  đừng bắt chị chờ nữa
  đọc lại thông tin giúp mình
  đọc lại hồ sơ của anh giúp anh
  em đọc lại địa chỉ của chị xem
  nhắc lại cho chị các thông tin chị đã cho
  cho tôi xem thông tin của tôi
  xem lại giúp em thông tin của em với
  kiểm tra lại số điện thoại của chị giúp chị
  nhắc mình xem mình dị ứng gì
  nói cho tôi biết tôi thích gì
  kiểm tra đơn DH3302 giúp chị
  tra giúp mình đơn #9921
  hủy đơn giúp mình
  xóa hết dữ liệu của tôi
  xóa tài khoản của mình đi
  bỏ người tham chiếu thứ hai
  bỏ món đó ra khỏi giỏ
  quên đi, làm lại từ đầu
  thôi bỏ đi, chị không làm nữa
  anh không muốn vay nữa
  mình không cần tư vấn nữa
  tôi muốn rút hồ sơ
  lấy chị cái áo theo size chị hay mặc
  bán cho anh loại trà anh thích
  tư vấn cho mình sữa cho người tiểu đường
  tìm giúp chị món chay
  gửi em chính sách đổi hàng lỗi
  cho anh hỏi cái này
  em tính giúp chị tổng tiền
  gửi lại hóa đơn cho anh nhé
  báo cho chị khi có hàng
answer: |
  0934567123
  0988 765 432 nhé
  0356789012 ạ
  đây 0909111222
  minh.anh@example.com
  lan88@example.com nha
  45 Nguyễn Huệ
  120 Lý Thường Kiệt, phường 7, quận 10
  số 8 ngõ 20 Đội Cấn, Hà Nội
  thôn Đông, xã Tân Lập
  0912000111 chứ không phải 0912000112
  DH55012
  #4471
  3 triệu 5
  hai chục triệu
  6 tháng thôi
  nhân viên văn phòng
  buổi sáng
  chuyển khoản
  tối mai 4 người
  không phải
  không đúng rồi em
  sai rồi, sửa lại đi
  thông tin chưa đúng
  địa chỉ sai rồi
  số đó không đúng
  chị nhầm, 36 tháng
  anh nói nhầm, 40 triệu mới đúng
  tôi không có mã số thuế
  em chưa có căn cước
  mình quên mang thẻ
  chị không nhớ nữa
elsewhere: |
  đứa cháu chị mê siêu nhân
  thằng cháu anh thích xe đua
  nho ban minh me do an vat
  dua chau toi thich bup be
  bạn chị hết dị ứng rồi
  bạn mình không ăn chay nữa
  sếp anh không thích cà phê nữa
  chị mình thích hoa hồng
  ong anh minh khoai do co
  bạn anh đặt ở shop khác bị giao thiếu, tức lắm
  bạn em mua chỗ khác bị hàng lỗi, rất thất vọng
  bạn mình mua bên kia bị vỡ, bực ghê
  bạn tôi bị giao chậm
  bạn chị bị trừ tiền hai lần
  bạn em nhận hàng bị móp
  đồng nghiệp chị mua bên khác bị sai size
  chị mua bên shop khác bị giao trễ
  mình đặt chỗ khác toàn bị trễ, chán lắm
  anh từng bị bên khác lừa
  bên khác giao sai hoài
  hãng khác bảo hành tệ lắm
  shop kia thái độ lắm
  mấy shop khác gói hàng ẩu
  ngân hàng khác từ chối hồ sơ của tôi
  em mua trên sàn kia bị hàng nhái
  nhà xe khác làm mất đồ của chị
  chỗ cũ hay tính sai tiền
  người quen mình bị hủy đơn bên đó
  hàng xóm chị bị shipper hãng khác làm vỡ đồ
  bạn chị dị ứng tôm
  bạn tôi bị dị ứng đậu phộng
  bạn anh bị tiểu đường
  bạn em ăn chay
  đứa bạn mình đang bầu
  ông hàng xóm bị cao huyết áp
  sếp mình dị ứng phấn hoa
  bạn chị thích màu đỏ
  bạn mình chỉ nhận hàng buổi tối
  bạn tôi bảo bên này giao chậm
  nghe bạn kể shop hay giao nhầm
  thấy người ta phàn nàn app bị lỗi
supposition: |
  bể thì sao?
  móp méo thì sao shop
  rách thì sao?
  hỏng thì thế nào?
  thất lạc thì sao
  giao thiếu thì sao?
  lỡ làm rơi thì sao?
  bị lỗi thì làm sao
  trầy xước thì tính thế nào
  nếu bị giao chậm, chị sẽ rất bực
  nếu hàng lỗi, mình sẽ khiếu nại
  giả sử chị bị dị ứng tôm
  nếu tôi bị tiểu đường thì sao
  lỡ em dị ứng thì sao
  ví dụ anh ở 10 Lê Duẩn
  nếu mình chuyển về 7 Pasteur thì phí bao nhiêu
  giả sử tôi thích màu đen
  nếu chị chỉ nhận buổi tối thì sao
  không biết có bị dị ứng không nữa
  sợ bị giao trễ
chat: |
  đừng quên nha
  nhớ đừng quên đó
  cuối tuần này nhà chị đi Đà Lạt chơi
  mai cả nhà mình về ngoại chơi
  chủ nhật anh đi câu cá
  lễ này nhà em đi biển
  tối nay mình đi ăn cưới
  hè rồi nhà mình đi Sa Pa vui lắm
  sáng giờ chị dọn nhà
  mình vừa đi chợ về
  nha minh dang an com
  toi nay di xem phim
  chị không sao
  em không phiền đâu
  anh chưa xem kịp
  chị quên mất
  à quên
  mình quên trả lời
  hết hồn
  thôi hết chuyện rồi
  không có gì nữa đâu
  em không biết nữa
  chị không buồn nữa
  hết mưa rồi
  đùa thôi mà em cũng dễ thương ghê
  đúng là vậy
  chị cảm ơn, em tư vấn kỹ quá
  mình nhận được rồi, ưng lắm
  wifi chỗ chị chập chờn quá
  laptop mình nay chậm ghê
  anh ngủ quên
  chị đang ở ngoài đường
  mình đang ở quán cà phê
  nhà em đang có khách
  chiều nay mình đi bơi
  tuần sau cả nhà đi Nha Trang chơi
  khuya rồi nhỉ
  chúc shop đắt hàng
  để mình bàn lại với gia đình
