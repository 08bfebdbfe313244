# Vietnamese messages that are worth a note, by its kind. Model-written and model-labelled.
complaint: |
  cái nồi cơm mua tuần trước nấu toàn bị sống
  hàng giao tới bị móp hết một góc
  chị đặt màu be mà bên em gửi màu nâu
  shipper quăng thùng hàng trước cổng rồi đi luôn
  đợi 10 ngày rồi vẫn chưa thấy hàng đâu
  gọi tổng đài 5 lần không ai bắt máy
  nhân viên quầy nói chuyện trống không với mẹ tôi
  tôi bị trừ phí thường niên hai lần
  app cứ văng ra mỗi khi bấm thanh toán
  mang nha toi rot lien tuc tu toi qua
  ao moi giat 1 lan da ra mau het
  sp ko giong hinh chut nao
  dat 3 hop ma nhan dc co 2
  phòng hôm trước có mùi ẩm mốc, máy lạnh thì kêu
  tài xế đến trễ 40 phút làm anh lỡ chuyến bay
  đồ ăn giao tới nguội ngắt, canh đổ ra túi
  thợ lắp xong để lại một đống rác
  sửa hai lần rồi mà xe vẫn chết máy
  hóa đơn tháng này tính dư của tôi 200 nghìn
  tiền hoàn cả tháng chưa về tài khoản
  sao đơn của tôi tự nhiên bị hủy vậy
  tại sao tôi bị thu thêm phí mà không ai báo
  sao giao lâu thế, cả tuần rồi
  mình rất thất vọng về cách làm việc của bên bạn
  làm ăn kiểu gì mà hẹn ba lần không tới
  bực mình ghê, mua hàng mới mà như hàng cũ
  đôi giày đi được ba hôm thì bong đế
  tai nghe bên trái không có tiếng
  máy lọc nước chảy yếu từ hôm thay lõi
  kem dùng xong mặt em nổi đầy mụn
  sữa nhận về còn có 5 ngày là hết hạn
  trái cây lần trước dập gần nửa thùng
  bánh sinh nhật ghi sai tên con tôi
  cô giáo đổi lịch liên tục mà trung tâm không báo
  hẹn khám 8h mà 10h mới được gọi vào
  phòng gym đông quá, máy chạy hỏng cả tháng không sửa
  máy pos quẹt thẻ toàn báo lỗi
  tiền bán hàng hôm thứ sáu chưa được đối soát
  chuyển khoản rồi mà hệ thống vẫn báo chưa thanh toán
  mã giảm giá bên em gửi không áp được
  e nhan hang thay hop bi boc san roi
  thag ship thai do qua troi
  hang loi ma shop ko chiu doi
  mua cai quat ve cam dien ko quay
  lan truoc giao cham lam chi bi khach mang
  man hinh bi soc sau 2 tuan su dung
  nt cho shop 3 ngay ko ai rep
  cuoc thang nay tang gap doi ma ko ro ly do
  bàn giao tới thiếu ốc, không ráp được
  cái ghế ngồi vào là kêu cót két
  váy may rộng hơn số đo chị gửi
  bộ ga mới mở ra đã có vết ố
  hoa giao đến héo rũ, chị không dám đem tặng
  chai dầu bị hở nắp chảy hết ra ngoài
  sách bị thiếu mất mấy trang cuối
  pin tụt nhanh kinh khủng dù mới thay ở tiệm mình
  bảo hành gần hai tháng chưa trả máy cho tôi
  hồ sơ nộp ba tuần rồi chẳng ai liên hệ
  bên em gọi nhắc nợ trong khi anh đã đóng rồi
  ngày nào cũng bị bên bạn gọi quảng cáo, phiền quá
  lễ tân bắt nhà tôi chờ hai tiếng mới có phòng
  xe khách bỏ tôi lại ở trạm dừng
  vali của tôi bị gãy bánh sau chuyến bay
  gửi đồ giặt mà lấy về mất một cái áo
  nhuộm tóc ở tiệm xong màu loang lổ
  miếng trám làm tuần trước rớt ra rồi
  chó nhà em tắm ở bên mình về bị trầy tai
  phần mềm xuất báo cáo sai số liệu
  từ lúc cập nhật tới giờ không đăng nhập được
  điểm tích lũy của mình tự dưng biến mất
  quảng cáo nói có quà mà mở ra chẳng thấy
  giá lúc tính tiền cao hơn giá niêm yết
  trong tô bún có sợi tóc
  ăn xong cả nhà bị đau bụng
  ly trà sữa hôm qua chua như bị hư
  đã dặn không bỏ hành mà vẫn bỏ
  đã ghi giao buổi chiều mà sáng sớm đã gọi
  đơn báo giao thành công mà tôi chưa hề nhận
  kiện hàng nằm ở kho 6 ngày không nhúc nhích
  gói hàng sơ sài quá nên ly vỡ hai cái
  đây là lần thứ ba giao nhầm rồi đó
  tôi muốn khiếu nại về thái độ của bảo vệ
  dịch vụ bên bạn ngày càng tệ
  chất vải mỏng dính, không đáng tiền
  cái áo hơi rộng so với bảng size
  đèn lắp xong cứ nhấp nháy
  tủ lạnh mới mua không đông đá
  camera mất kết nối suốt
  khóa kéo balo kẹt cứng
  may giat rung lac du doi tu hom lap
  don #5521 giao thieu 1 mon
  đơn DH2207 bị trễ 3 ngày rồi
  nạp thẻ xong mà tài khoản không lên tiền
  rút tiền không ra mà vẫn bị trừ
  thẻ của tôi bị khóa không lý do
  bồi thường bảo hiểm kéo dài nửa năm chưa xong
  mua cho mẹ cái máy đo mà nó chạy sai bét
  chị mua tặng bạn mà hộp rách tả tơi, ngại ghê
  chồng chị ra nhận thì thấy thùng bên em ướt sũng
  shop khác giao 2 ngày mà bên em cả tuần chưa tới
  web bên mình load chậm quá, đặt mãi không xong
  hàng bị lỗi
  giao sai mẫu rồi shop
  mình chưa nhận được hàng
  nước yếu quá, báo ban quản lý mấy lần rồi
  tour cắt mất hai điểm tham quan
  cân thiếu cho cô mất ba lạng
  bình gas đổi hôm kia bị xì
  bao gạo đợt rồi có mọt
  in danh thiếp lệch màu hết cả
  kỹ thuật hứa tới mà cho tôi leo cây
  sạc cắm vào không vô điện
  nệm nằm một tháng đã lún
  k hài lòng tí nào, tư vấn một đằng bán một nẻo
  cái chảo tróc lớp chống dính rồi em ơi
  hôm bữa bên em xuất hóa đơn sai mã số thuế
  loa không đọc tiền về làm anh bị khách quỵt
constraint: |
  chị bị dị ứng tôm cua
  em dị ứng với phấn hoa và lông mèo
  toi di ung thuoc penicillin
  con trai mình dị ứng đạm sữa bò
  bé nhà chị ăn đậu phộng là sưng môi
  anh bị tiểu đường tuýp 2
  cô bị cao huyết áp nên phải ăn nhạt
  mình đang mang thai tháng thứ năm
  e dang bau 3 thang
  chị đang cho con bú
  tôi ăn chay
  nhà mình theo đạo Hồi, không ăn thịt heo
  minh an chay ngay ram mung mot
  em đang ăn kiêng tinh bột
  chú bị gút nên kiêng hải sản
  mình không uống được sữa tươi, uống là đau bụng
  da em rất nhạy cảm với cồn
  da minh de kich ung huong lieu
  bác bị lãng tai, nghe điện thoại không rõ
  tôi ngồi xe lăn
  mẹ chị đi lại khó, không leo cầu thang được
  anh bị thoát vị đĩa đệm
  mình bị hen nên không chịu được khói
  chị say xe nặng lắm
  em bị đau dạ dày, không ăn cay được
  tôi đang uống thuốc chống đông máu
  ba mình suy thận phải kiêng muối
  mình mới mổ đầu gối
  tôi không dung nạp gluten
  con em bị chàm sữa
  chị đeo đồ mạ niken là ngứa
  cứ ăn cua là tôi nổi mề đay
  mình bị mù màu
  mắt cô kém, chữ nhỏ không đọc được
  bác sĩ cấm anh uống rượu bia
  toi co benh tim
  mk bi di ung hai san nha shop
  c ko an dc thit bo
  vợ anh dị ứng bột ngọt, nấu đừng cho vào
  lưu ý giúp chị là chị dị ứng mật ong
  nhớ là em bị dị ứng xoài nhé
  tôi có tiền sử động kinh
  mình bị cường giáp, phải tránh i-ốt
  chị bị trào ngược nên không uống cà phê
  ông nhà tôi răng yếu chỉ ăn được đồ mềm
  em bị viêm xoang, ngửi mùi nồng là nhức
  anh mỡ máu cao nên cữ đồ chiên
  mèo nhà em dị ứng thịt gà
  tôi bị khiếm thị
  mình đang hóa trị nên ăn uống phải kỹ
  chi van con di ung trung nhe
  em bị thiếu men G6PD
  tôi bị sỏi mật
  chị bị lupus nên tránh nắng
  cháu nó tự kỷ, sợ tiếng ồn lớn
  mình ăn thuần chay, không trứng sữa
  anh bị đau lưng mãn tính
  cô có đặt máy tạo nhịp
preference: |
  chị thích màu pastel
  anh chỉ uống cà phê đen không đường
  mình không thích đồ ngọt
  em ghét mùi oải hương
  toi thich ngoi gan cua so
  cho chị ít đá ít đường, lần nào cũng vậy nhé
  mình hay mặc đồ form rộng
  gu của anh là tối giản
  tôi chuộng hàng Nhật hơn
  chị ưng vải lanh hơn cotton
  mình thường thanh toán bằng ví điện tử
  anh quen trả tiền mặt
  từ giờ cứ gửi hàng ở bảo vệ cho mình
  lần sau nhớ gọi trước khi giao
  đừng gọi cho tôi trong giờ làm
  chỉ liên hệ qua zalo thôi nhé
  có gì cứ nhắn tin, chị không tiện nghe máy
  giao cho mình sau 6 giờ tối
  chi chi nhan hang buoi sang
  cuối tuần mình mới có nhà
  đừng gửi tin quảng cáo cho tôi nữa
  đơn nào cũng xuất hóa đơn công ty giúp anh
  gói kín giúp em, đừng ghi tên sản phẩm bên ngoài
  mình không lấy muỗng nhựa với ống hút đâu
  đừng bấm chuông vì nhà có em bé
  tôi muốn phòng tầng cao, yên tĩnh
  chị chỉ làm tóc với bạn Thảo
  anh thích học với giáo viên bản xứ
  em thích tập buổi sáng sớm
  nhà mình ăn nhạt, ít dầu mỡ
  mình mê trà ô long
  cô khoái mấy loại bánh ít ngọt
  k thik mau hong
  e thich do cay cay
  mk toan dung loai khong mui
  a hay di chuyen dem cho do mat thoi gian
  ưu tiên hàng hữu cơ giúp chị
  mình không bao giờ mua đồ da thật
  tôi luôn chọn ghế sát lối đi
  đừng gửi qua hãng vận chuyển đó nữa
  chị muốn nhận sao kê qua email
  cứ gọi tôi là chú Tư
  nói tiếng Việt với mình nhé
  mình thích được kiểm hàng trước khi trả tiền
  giờ chị chuyển sang uống trà xanh rồi
  dạo này anh thích màu tối hơn
  mình đổi gu rồi, giờ thích mùi gỗ
  chị không hợp mấy loại kem đặc
  bò thì anh ăn tái thôi
  massage nhẹ tay thôi, chị sợ đau
  cà phê cứ xay mịn cho mình như mọi lần
  tôi ưa phòng không hút thuốc
  sách thì em chỉ đọc bìa cứng
  mình chỉ mua khi có freeship
  chị ngại đồ bó sát
  hoa thì mình thích tông trắng xanh
  mỗi tháng giao cho cô vào mùng 5
  hàng của anh luôn phải bọc hai lớp nhé
  mình không ăn rau mùi đâu, không thích
  lịch hẹn thì xếp cho tôi chiều thứ bảy là tiện nhất
  bên anh chỉ nhập hàng đầu tuần
  minh thich giay de bet hon cao got
  em ko thich bi goi dien
  sau này cứ để hàng ở tiệm tạp hóa đầu hẻm
  màu yêu thích của chị là xanh rêu
  tôi quen đi xe giường nằm tầng dưới
  anh hay uống bia không cồn
  nước mắm thì nhà cô chỉ dùng loại truyền thống
  giờ em chỉ xài son lì thôi
  chị đổi qua ca tối cho tiện
fact: |
  nhà chị ở tầng 5 không có thang máy
  mình có hai bé, đứa lớn 7 tuổi
  anh làm ca đêm ở khu công nghiệp
  tôi mở quán phở ở Gò Vấp
  em là sinh viên năm ba
  chị là giáo viên tiểu học
  nhà mình nuôi ba con mèo
  con poodle nhà em nặng 4kg
  giờ bé được 9kg rồi
  mình cao 1m62 nặng 54 ký
  chị mặc size M
  chân anh đi cỡ 42
  da em là da dầu mụn
  tóc chị mới tẩy nên khá yếu
  mình đang dùng iPhone 13
  xe anh là Vios đời 2019
  nhà tôi xài bếp từ
  công ty mình có 25 nhân viên
  tiệm em có hai chi nhánh
  bên anh bán vật liệu xây dựng
  sinh nhật chị là 14 tháng 8
  kỷ niệm ngày cưới của tụi mình vào tháng mười
  mình sống ở Đà Lạt
  tôi mới chuyển ra Hải Phòng
  địa chỉ của chị là 18 Nguyễn Du, quận 1
  nhà em ở 250/3 Lê Văn Sỹ
  giao về 9 Phan Chu Trinh giúp anh
  văn phòng tôi ở tầng 12 tòa Sông Đà
  số mới của mình là 0938 222 111
  sdt cua chi 0977123987
  email của anh là duc.pham@example.com
  mình đang dùng gói 200Mbps
  bên tôi đang xài gói doanh nghiệp
  hem nha minh nho, xe tai ko vao dc
  toi nghi huu roi
  e lam ke toan cho cty Han
  nha a co nguoi gia va tre nho
  minh thuan tay trai
  mk dang o tro gan truong
  chị bán hàng online, ngày đi khoảng 40 đơn
  quán tôi đông nhất vào buổi trưa
  phòng khách nhà mình rộng 30 mét vuông
  căn hộ của em hướng tây nên rất nóng
  mình tập chạy bộ được hai năm
  tôi chơi cầu lông mỗi tuần
  anh chơi guitar trong ban nhạc
  con gái chị đang học lớp 9
  bé nhà mình được 8 tháng
  em mất gốc tiếng Anh
  mình đã có bằng lái B2
  tôi hay đi công tác nước ngoài
  anh nhận lương vào ngày 10 hằng tháng
  chị mua để bán lại
  mình là người phụ trách mua hàng của công ty
  kế toán bên anh là chị Hạnh
  người nhận hàng giúp tôi là bác bảo vệ
  nhà cô dùng nước giếng
  vườn nhà chú trồng 200 gốc sầu riêng
  mình cận 3 độ
  máy tính của em chạy Windows 11
  bên mình dùng phần mềm kế toán riêng
  tôi là người nước ngoài đang làm việc ở Bình Dương
  chị ở một mình
  nhà có 6 người ăn
  giờ công ty lên 40 người rồi
  quán mình có 12 bàn
  giờ tiệm em bán thêm đồ ăn sáng
  khu nhà anh hay ngập khi mưa
  chung cư mình không cho shipper lên tầng
  biển số xe tôi là 51H 234.56
  mã số thuế công ty anh là 0312345678
  tôi làm tài xế công nghệ
  em làm y tá nên giờ giấc thất thường
  mình mới sinh bé thứ hai
  chị đang sửa nhà
  cửa hàng tôi mở được 5 năm
  nha minh lap 2 cai may lanh
  con minh mang dep so 28
  giờ chị xuống size S rồi
  ngân hàng tôi dùng là Vietcombank
order: |
  mình vừa đặt hai cái áo khoác hôm qua
  chị đã mua bộ nồi inox bên em tháng trước
  đơn của anh là DH88213
  mã đơn #40917
  em mới order cái máy sấy tóc
  toi da dat ban 6 nguoi toi thu bay
  anh đã cọc 5 triệu cho bộ sofa
  mình book phòng đôi từ 12 đến 15
  chị đăng ký khóa giao tiếp rồi
  tôi mua vé đi Quy Nhơn ngày 20
  hôm trước mình có lấy 3 thùng sữa
  cái tủ giày là đơn TG1190
  số hợp đồng của tôi là HD-20931
  e chot 2 cay son mau 05
  mk dat 1 cai banh kem giao chu nhat
  mình gửi máy bảo hành hôm thứ hai, phiếu BH3321
  anh đã thanh toán đơn máy khoan rồi
  chị đặt may hai bộ áo dài
  tuần trước tôi mua cái tivi 55 inch ở chi nhánh Thủ Đức
  mã vận đơn của em là VN7733102
  mình đã đặt lịch khám sáng thứ tư
  bên anh vừa nhập 50 bao xi măng của bên em
  tôi đã gửi trả đôi giày hôm qua
  cô mua cái máy xay này hồi tết
  minh moi mua goi 12 thang
  chị có đặt một giỏ quà gửi ra Hà Nội
  đơn 77120 là quà sinh nhật cho mẹ mình
  em đã chuyển khoản cho đơn balo
  anh đặt trước con laptop bản 16GB
  mình có hai đơn, một cái đèn và một cái thảm
  vua dat xong cai noi chien
  tôi đang có một đơn bàn học chờ giao
  nhà mình đã đặt tour Phú Quốc tháng sau
  mã đặt chỗ của tôi là QK72PL
  chị lấy cái váy xanh bên em bữa livestream
  hom qua a mua 2 lop xe o cua hang minh
promise: |
  nhân viên hứa sẽ gọi lại cho tôi trước thứ sáu
  bên em nói sẽ hoàn tiền trong 5 ngày
  shop bảo tặng mình voucher 100k cho đơn sau
  bạn tư vấn cam kết miễn phí lắp đặt
  quản lý đã đồng ý giảm 15% cho chị
  kỹ thuật hẹn sáng mai qua sửa
  hôm trước bạn Nam nói sẽ đổi cái mới cho anh
  sale báo giá cho tôi 12 triệu trọn gói
  tong dai bao se mien cuoc thang nay
  shop hua gui bu 1 hop
  ben ban noi giu gia cu cho minh den het nam
  lễ tân hứa cho nhà mình trả phòng muộn
  trung tâm cam kết cho học lại miễn phí
  em có nói là đơn sau được freeship mà
  bên bạn xác nhận sẽ giao trước tết
  chị chủ hứa để dành cho mình một cái
  anh được hứa nâng hạn mức sau 6 tháng
  hai bên đã thỏa thuận công nợ 30 ngày
  nv kêu sẽ bảo hành thêm 6 tháng cho e
  bạn trực chat hôm qua bảo sẽ gửi lại hóa đơn
  cửa hàng đồng ý đền cho tôi nửa giá
  bác sĩ bên mình nói tái khám không mất phí
  bên em hẹn thứ hai trả kết quả cho anh
  thợ bảo tuần sau mang linh kiện tới thay
  mình được báo là sẽ được tặng thêm một buổi
  shop đã hứa đổi size không tính ship
  ngân hàng nói sẽ hoàn phí phạt cho tôi
  bên bạn chốt với mình chiết khấu 8 phần trăm
decision: |
  mình quyết định lấy bản màu đen
  chị chọn gói 6 tháng
  anh sẽ gia hạn thêm một năm
  tôi không gia hạn hợp đồng nữa
  nhà mình thống nhất làm tủ gỗ sồi
  tháng sau em khai trương tiệm nail
  minh dinh mo them chi nhanh o Bien Hoa
  chị sắp cưới vào tháng 12
  cuối năm anh tính đổi xe
  ngân sách của mình tầm 20 triệu
  tôi sẽ trả góp trong 12 tháng
  bên anh quyết định dùng bên em cho cả ba kho
  chị đồng ý nhận voucher thay vì hoàn tiền
  mình chốt phương án hai
  em dự định thi IELTS vào tháng 6
  hè này nhà tôi sẽ chuyển vào Sài Gòn
  a se lay them 2 may nua vao quy sau
  toi quyet dinh giu lai cai ao, ko doi nua
  mình sẽ chuyển sang gói gia đình từ kỳ tới
  công ty tôi có kế hoạch đặt quà tết cho 80 người
  chị tính cho bé học từ tháng 9
  thôi anh chọn sửa chứ không thay mới
  tôi sẽ tất toán khoản vay vào tháng ba
  mình đã quyết là niềng răng trong năm nay
  em sắp đi du học nên sẽ ngưng gói từ tháng 8
  vợ chồng chị chọn căn hai phòng ngủ
  bên mình sẽ đặt định kỳ mỗi tháng 10 thùng
  nghĩ lại rồi, anh lấy bản cao cấp
tier: |
  chị là khách VIP bên em đó
  mình là thành viên hạng vàng
  tôi có thẻ kim cương
  anh la khach quen cua shop
  em mới lên hạng bạch kim
  bên anh là đại lý cấp 1
  cô mua ở đây 7 năm rồi, khách ruột đấy
  minh la hoi vien gold
  tôi là khách hàng ưu tiên của ngân hàng
  tài khoản của mình đang ở hạng bạc
  chị là khách sỉ
  mình là khách thân thiết
  e la member platinum nha
  công ty tôi là đối tác chiến lược của bên bạn
  anh giữ thẻ hội viên trọn đời
  toi la khach vip
  giờ mình xuống hạng đồng rồi
  tôi là khách lâu năm bên này
retraction: |
  chị khỏi dị ứng rồi em
  em hết bị dị ứng tôm rồi
  mình không còn dị ứng sữa nữa
  xét nghiệm lại thì tôi không bị tiểu đường
  anh không ăn chay nữa
  minh het an kieng roi
  chị không còn mang thai nữa
  bé hết dị ứng trứng rồi
  giờ cô khỏi đau dạ dày rồi
  toi het bi gut roi
  e ko con di ung nua
  quên chuyện chị nói về màu hồng đi
  bỏ cái ghi chú giao buổi sáng đi nhé
  xóa ghi chú về dị ứng giúp mình
  đừng nhớ chuyện tôi thích cà phê nữa
  em quên cái vụ gọi sau 5 giờ đi
  bo ghi chu do di
  xoa cai minh vua noi di
  hủy lời dặn gửi bảo vệ nhé
  cái đó không đúng đâu, chị nói đùa thôi
  nãy anh nói nhầm đấy, bỏ đi
  điều mình vừa nói không đúng
  mình đùa thôi, đừng ghi lại
  coi như tôi chưa nói gì
  coi nhu e chua noi nha
  tôi rút lại lời vừa rồi
  chị xin rút lại khiếu nại
  mình rút lại lời phàn nàn về shipper
  à không phải, hàng không bị lỗi, mình nhìn nhầm
  thật ra mình không phải khách VIP
  chị không còn là thành viên hạng vàng nữa
  mình không ở địa chỉ đó nữa
  anh không dùng số đó nữa
  email cũ tôi bỏ rồi
  mình không nuôi mèo nữa
  em hết thích trà sữa rồi
  chị không thích màu tím nữa
  tôi không còn làm ca đêm nữa
  không cần giao buổi tối nữa đâu
  khỏi cần gọi trước nữa nhé
  ko can xuat hoa don nua
  chuyện chỉ nhắn zalo không còn đúng nữa
  thông tin đó cũ rồi, bỏ đi em
  ghi chú đó sai rồi
  tôi chưa bao giờ nói là tôi ăn chay
  chị có dị ứng đậu phộng đâu, em ghi sai rồi
  mình đâu có thích màu đỏ, xóa đi
  bỏ qua những gì mình nói về size nhé
  quên những gì tôi nói lúc nãy đi
  quen cai chi dan ve gio giao di
  đừng lưu chuyện bệnh của tôi
  kế hoạch mở chi nhánh anh bỏ rồi
  mình không định đổi xe nữa
  lời dặn hôm trước không cần nữa
  cai do ko dung nua roi
  vừa rồi em nói sai, không phải vậy đâu
  chị hết kiêng hải sản rồi
  anh bỏ ăn keto rồi
  tôi không bị cao huyết áp nữa
  xóa giúp chị dòng ghi chị thích ít đường
  chị cai sữa cho bé rồi, không cho bú nữa
  mk noi choi thoi chu ko co dau
  quên vụ đó đi
  bỏ yêu cầu không gọi điện đi em
  gỡ lưu ý về cầu thang giúp cô
  hết say xe rồi em ạ
  thực ra anh không bị dị ứng, anh nhớ nhầm
  em không còn bán quán nữa
  chuyện đó không có thật đâu
  không phải đâu, nãy chị nói lộn đó
