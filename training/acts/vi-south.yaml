pause: |
  tui ra lùa bầy vịt vô chuồng cái đã, tối rảnh làm tiếp nghen
  máy còn có 2 phần trăm hà, dìa nhà cắm sạc rồi nhắn lại
  để chị bàn với ông xã coi ổng chịu hông rồi mai trả lời
  bái bai nghen
  khoan nộp nha, cứ để y vậy đó cho tui suy nghĩ ít bữa
  tới giờ rước nhỏ con rồi, chiều mình tính tiếp
  quán đông quá trời, bán hết nồi hủ tiếu cô quay lại
  đang chạy xe qua cầu hông bấm được, tới nơi anh khai nốt
  buồn ngủ díp con mắt rồi, sáng mai đi ha
  sếp lại kìa, trưa em vô lại
  thôi chú đi nghỉ nghen con
  cho em khất tới cuối tuần, mấy bữa nay tăng ca đuối quá
  mưa lớn sóng chập chờn gửi hoài hông đi, đợi tạnh tui điền tiếp
  giữ giùm cái hồ sơ, đi đám giỗ bên ngoại về mình làm cho xong
  bữa nay tới đây thôi
  học phí này con phải xin ý ba má trước, có gì con nhắn sau ạ
  ghe cặp bến rồi, tui xuống cân lúa, xế xế nói chuyện sau
  mai tiếp
  em vô ca đây, xưởng hổng cho cầm điện thoại, 5 giờ ra mới làm được
  đừng có xóa nghen, chị đi chợ về chị trả lời hết cho
  thằng nhỏ thức dậy khóc um sùm, hẹn bạn lúc khác nha
  tạm ngưng ở khúc này giùm anh
  mướn nhà là chuyện lớn, để vợ chồng tui tính kỹ một đêm
  off đây
  má kêu ăn cơm, rửa chén xong tui lên lại
  mấy ông bạn réo qua nhậu rồi, mơi tỉnh táo mần tiếp
  lưu nháp được rồi, thứ hai mình mới gửi
  chào tạm biệt em, chúc buôn may bán đắt
  sắp lên máy bay phải tắt nguồn, đáp xuống tôi đăng ký tiếp
  hổng phải bỏ đâu, tại giờ kẹt công chuyện nên tối mới ngồi lại được
  cô hỏi lại mấy đứa nhỏ coi đi được hông rồi bữa sau đặt tiếp
  nhức đầu quá, nằm một giấc dậy rồi tính
  thầy vô lớp rồi, tan học em nhắn
  có cuốc nổ rồi bạn ơi, chạy xong ca sáng mình ghé lại
  gác vụ này lại vài hôm nghe, nhà đang lu bu gả con
  tui dìa à nghen
  chắc để lãnh lương xong em vô điền nốt, giờ cứ treo đó đi
  hết dung lượng tới nơi rồi, kiếm được chỗ có wifi mình nói tiếp
  anh họp tới 4 giờ lận, xong anh quay vô
  ngủ ngon nha, mai gặp
  điện thoại mượn của nhỏ em, nó đòi rồi, tối mượn lại làm nữa
  cho mình thời gian cân nhắc, khi nào chốt mình báo
  nước lớn rồi phải ra xổ vuông, khuya tui trả lời
  dừng chút nghen, cỡ hai tiếng nữa chị mới rảnh tay
  bác sĩ kêu tới số của má em, em dẫn má vô khám, về em khai sau
  để đó đi, qua rằm dì làm
  nhà có khách bất tử, xin phép ngưng ngang, lát tôi trở lại
  mắt mũi kèm nhèm, chờ chiều thằng cháu đi học về nó bấm tiếp cho ông
  vẫn muốn học mà giờ đầu óc rối quá, bữa khác ghi danh tiếp nha
  tới trạm rồi tui xuống xe buýt đây, nói sau hen
  khoan gửi lên công ty, em muốn về đọc điều khoản cho kỹ, mốt em báo
  cúp điện tối thui, có điện lại tui mới làm được
  mình đi tắm rửa cơm nước đã, tầm 9 giờ nhắn lại
  đi nha, rảnh ghé
  tay đang dính bột hông à, đổ bánh xong chế vô liền
  phần còn lại chừa cho ngày mai đi em
  bà xã giữ tiền nên phải đợi bả đi làm về hỏi một tiếng, tối anh cho hay
  giờ hông tiện nhắn, chủ nhật nha
  xe tải tới xuống hàng, ngưng ngang đây chút xế làm nốt
  em đi công tác Cà Mau ba bữa, về sẽ hoàn tất, giữ giúp em
  thôi khuya rồi hông làm phiền nữa, chào cưng
  nghỉ giải lao cái, chiều chiến tiếp
  tui qua coi thêm một căn nữa cho biết rồi mai quay lại, hồ sơ để nguyên nghe
  trời chuyển mưa, chạy gom lúa cái đã, hồi nữa tính
  tới giờ đi lễ, về con làm sau ạ
  pp shop
  mình chưa chốt liền được, để hỏi ý cả nhóm rồi tối vô lại
  hết giờ nghỉ trưa mất tiêu, tan tầm điền tiếp vậy
  bữa nào thong thả chú khai cho hết, nay mắc đi xịt thuốc
  save lại giùm, em out đây
  ngoài đường ồn quá tập trung hông nổi, về phòng rồi mình làm
  ừa vậy hen, tui cúp đây
  chị lên bàn gội đầu rồi, một tiếng sau nhắn em
  cái máy nóng hổi sắp sập, cho nó nghỉ tới tối rồi mình tiếp tục
  xin tạm hoãn việc đăng ký, tuần sau tôi làm tiếp
  đang đút cháo cho bà nội, xong xuôi hết mới ngồi khai được, hẹn chiều
  để tao ngẫm lại đã, mai nói
  sắp vô phòng thi rồi, thi xong mình nhắn hen
  thôi nghỉ tay, sáng sớm dậy mần nốt cho
  coi đá banh cái đã, hết trận anh trở vô
  em chưa dám bấm gửi, cho em ngủ một đêm rồi quyết
  đò tới rồi, qua bển tui nhắn
  mình phải đi gấp, chỗ dang dở để bữa sau
  cảm ơn nhiều, chị đi đây, bye em
  hai đứa em còn đang tính, phiền bên mình để hồ sơ chờ tới thứ sáu
  mắc đi họp phụ huynh rồi con ơi, trưa cô lên
  toi lam tiep nha, gio mac ban do
  tiệm net sắp đóng cửa, mai em ra làm phần sau
  ngồi lâu đau lưng quá, bác đi nằm, chiều hỏi tiếp nghen
  chuyện góp xe này để tui về thưa với tía cái rồi mới đi tiếp được
  lát nữa nói chuyện sau, giờ dắt chó đi chích ngừa
  thợ tới sửa mái tôn, tui phải ra coi, xong việc quay lại sau
  tạm biệt, khi khác tám tiếp
  đang trực mà bệnh vô đông, ra trực em bổ sung hết
  qua Tết mình làm tiếp cái đơn này nha, giờ dọn nhà bù đầu
  ngưng hỏi đi cưng, chị bận rồi, tối hỏi nữa
  anh còn phân vân, cứ ngâm đó cho anh vài ngày
  kiếu trước nghen
  vô rạp phim rồi, hai tiếng nữa tui ra tui rep
  hết kẹt xe rồi phải chạy đây, về tới Hóc Môn tính tiếp
  hôm nay mệt, hẹn bạn hôm sau mình hoàn thành
  để em nhờ anh hai coi qua giùm rồi mới nộp, mai em lên lại
  lái tới coi sầu riêng, chú ra vườn nghe, chạng vạng chú vô
  cất đó giùm nha, tui đi hốt hụi về tui điền
  chút tối đi, giờ đang ngồi đám cưới
  mình thoát ra đây, lần tới vô làm tiếp từ chỗ này
  thôi chào nghen, bữa nào cần hỏi thêm tui ghé
  tới giờ tập rồi, huấn luyện viên la, tập xong em quay lại
  bận rùi, sau nha
withdraw: |
  thôi dẹp đi, hông vay nữa
  bà chị cho mượn đủ rồi nên khỏi làm hồ sơ chi nữa em
  hủy giùm cái phòng đang đặt, cả nhà đổi ý ở nhà hết trơn
  hỏi gì mà dữ thần, mệt quá tui bỏ luôn
  anh mua trả thẳng bên tiệm kia rồi, vụ góp coi như thôi
  nghỉ khỏe, hổng đăng ký gì hết
  em kiếm được phòng khác gần công ty, cọc luôn rồi, xin rút đơn ạ
  lãi vầy ăn hết lúa của tui, thôi xin kiếu luôn
  bé hết sốt chạy giỡn ào ào rồi nên chị bỏ lịch khám nha
  khỏi đi, hết ham rồi
  ông xã nhất định hông cho, em đóng hồ sơ giùm chị luôn
  tiệc bể rồi, bàn đó nhường cho người ta đi
  suy đi tính lại mình quyết định không theo khóa này
  cái ví này rắc rối quá, tui xài tiền mặt cho lành, khỏi mở
  bán được bầy heo rồi, đâu cần mượn nữa, cảm ơn nghen
  cancel đơn đăng ký giúp mình
  coi như tui chưa từng hỏi vay nha
  xé bỏ cái đơn đi con, chú hổng mần nữa đâu
  công ty điều em ra Bình Dương nên căn này em hông mướn nữa
  bên kia giải ngân cho anh hồi sáng rồi, bên em khỏi
  gạch tên em khỏi danh sách lớp giùm, em không học đâu
  thôi xài cái máy cũ tiếp, góp chi cho mang nợ, bỏ đi
  tôi xin chấm dứt việc đăng ký tại đây và sẽ không tiếp tục
  dẹp dẹp dẹp
  mới bị cho nghỉ việc, tiền đâu mà trả, hủy hồ sơ cho em
  chuyến Phú Quốc tiêu rồi, khỏi giữ phòng nữa nghen
  tui rút lui, hổng có quay lại đâu
  hông phải để bữa khác, là bỏ hẳn luôn á
  má em dắt đi khám chỗ quen xong rồi, cái hẹn này hết cần
  nãy hứng lên bấm đại chứ giờ hết muốn mua, ngừng luôn đi
  thủ tục lằng nhằng vầy thà đi cầm chiếc xe còn lẹ, thôi khỏi làm
  xóa đơn đi, đừng liên lạc với tui nữa
  cảm ơn em tư vấn nhiệt tình mà chị chọn trung tâm khác mất rồi
  hết nhu cầu rồi bạn
  nhà tự nấu đãi luôn cho rẻ, bỏ vụ đặt bàn nha
  chủ trọ cũ chịu bớt giá nên tụi em ở lại, không thuê bên mình nữa ạ
  đọc tới phí phạt là ớn, tui không tham gia nữa
  huy ho so dum, het can roi
  con gái la quá trời, nó cho tiền rồi, thôi cô hổng vay
  ba triệu một đêm thì chịu thua, khỏi book
  mình xin thôi, suất đó để bạn khác
  đóng luôn đi, duyệt tui cũng hông lấy
  đổi ý rồi, hổng mở ví đâu
  em đậu đại học ngoài Huế rồi nên lớp này em bỏ ạ
  khai hoài hông xong, dẹp tiệm, tui đi chỗ khác
  ông anh cho cái tủ lạnh rồi, đơn trả góp đó bỏ giùm
  chốt là không làm nha em
  hốt được dây hụi nên khoản này khỏi nữa hen
  anh hông muốn dính tới nợ nần, cho anh rút lại yêu cầu
  bỏ kèo
  hai đứa chia tay rồi còn đặt tiệc gì nữa, hủy hết đi
  có người bà con cho ở nhờ, mình ngưng hẳn chuyện mướn nhà
  thôi tui tự học trên mạng, khỏi ghi danh mất công
  đơn này vô hiệu giùm tôi, tôi không còn ý định vay
  nghĩ kỹ rồi, cái răng để vậy luôn, hông đặt khám nữa
  phiền phức quá đi, cho không tui cũng hổng thèm làm nữa
  vợ chồng bàn xong rồi, quyết là khỏi mua
  mất thời gian của bạn rồi, mình không đi tiếp với bên bạn đâu
  quăng cái hồ sơ đó vô sọt rác giùm, hết xài rồi
  tàu ngưng chạy, đoàn giải tán, bỏ đặt chỗ nha em
  kế hoạch mở quán dẹp rồi nên vốn liếng gì cũng khỏi
  em lỡ ký với chỗ khác rồi, bên đây cho em xin hủy
  tao không vay nữa, nghe rõ chưa
  xa quá đi hổng nổi, thôi bác bỏ, bác ra trạm xá khám
  stop luôn, mình không đăng ký nữa đâu
  thằng con hổng chịu học, ép cũng vậy, rút tên nó ra đi cô
  ai dè phải trả trước nhiều vậy, thôi em nghỉ mua
  tui hết tin bên này rồi, chấm dứt hồ sơ cho tui
  khỏi hỏi thêm chi, chị bỏ cuộc
  vụ thuê mặt bằng coi như xong phim, anh không lấy nữa
  đặt được khách sạn sát biển rồi, cái này thôi nha
  không mượn nữa đâu, nhịn ăn vài tháng cũng qua
  làm ơn thu hồi cái đơn em vừa điền, em hối hận rồi
  có một cái ví xài đủ rồi, cái này bỏ ngang luôn đi
  thôi xù nha, hông góp nữa
  tưởng đơn giản mới làm, vầy thì thôi vĩnh viễn
  trúng mùa tôm rồi em ơi, dẹp cái khoản vay qua một bên luôn, hết cần
  giờ học đụng ca làm hết trơn, em đành từ bỏ khóa này
  sếp đổi qua quán khác rồi, bạn xóa lượt đặt của mình nhé
  không cho nuôi mèo thì mình khỏi thuê, chấm hết
  tôi từ chối khoản vay này, kết thúc hồ sơ đi
  ừ hủy luôn, chắc chắn
  dì hổng ưng nữa, con bỏ tờ đăng ký của dì ra nghen
  chờ lâu quá nên tui mua ngoài chợ rồi, khỏi xét nữa
  sắp đi xuất khẩu lao động nên em thôi không theo vụ này nữa
  đừng giữ chỗ cho chị mất công, chị không tới đâu
  hủy lịch hẹn nha, khỏi dời
  tính ra góp mắc hơn cả mấy triệu, ngu gì làm nữa, bỏ
  công ty cho ứng lương rồi nên mình xin dừng hẳn
  mình với bên bạn chắc hông có duyên, cho mình rút
  hông chơi nữa, gỡ đăng ký ra đi
  nhà có tang, chuyến đi bỏ luôn rồi, em hủy đặt phòng giúp anh
  ba em cản dữ quá, em nghe lời ba, không làm hợp đồng này nữa
  thôi khỏi, tiền đó tui xoay xong xuôi rồi
  cho chú trả lại cái suất, chú hết muốn học lái
  dìa quê ở luôn rồi, phòng trọ đó ai mướn thì cho họ đi
  đã nói hổng cần nữa mà, đóng đơn lẹ giùm
  bấm lộn vô đăng ký thôi chứ đâu có muốn, hủy đi
  coi đánh giá thấy sợ quá, mình bỏ ý định khám ở đây
  mai mốt gì nữa, nghỉ luôn cho khỏe cái thân
  xe cũ sửa chạy ngon lành, hồ sơ mua xe mới em cho nó đi luôn nha
  anh quyết định không nộp, giờ không mà sau cũng không
  nản quá, tui đầu hàng, khỏi mở tài khoản gì ráo
  bên nhà gái lo nhà hàng rồi, phần tui đặt thành ra dư, bỏ nghen
  em được học bổng chỗ khác nên xin phép không nhập học
  rút hồ sơ
  cho vay có nhiêu đó thì làm được gì, thôi tui hổng lấy, dẹp
  chị mua được nhà rồi, chuyện thuê khép lại nha cưng
  không tiếp tục nữa, hủy vĩnh viễn giúp tôi
  tới đây là đủ rồi, tui kiếm công ty khác làm ăn
restart: |
  trật lất hết trơn rồi, xóa làm lại từ đầu giùm tui
  nãy giờ khai theo giấy của ông xã, bỏ hết đi chị khai lại
  cho em cái đơn trắng mới tinh, em điền lại
  thằng cháu bấm tầm bậy không hà, con xóa sạch rồi hỏi lại bà từng câu
  reset form giùm mình
  rối nùi rồi, quay về câu số một làm lại hết nha
  dẹp bản này, mở bản mới khai cho đàng hoàng
  hồi tối xỉn gõ bậy, giờ anh muốn nhập lại toàn bộ
  sửa từng cái lâu lắc, xóa ráo điền lại cho lẹ
  coi như chưa nói gì hết, mình bắt đầu lại hen
  mần lại hết đi con
  thông tin cũ từ năm ngoái sai sạch rồi, bỏ hết cho tui ghi mới
  em điền thử cho biết thôi, giờ xóa đi em điền thiệt
  xin hủy toàn bộ câu trả lời để tôi kê khai lại
  đặt phòng lại từ bước đầu tiên nha, mấy cái nãy đừng lấy cái nào
  xé nháp, viết tờ khác
  đổi qua má đứng tên nên phải xóa trắng khai lại hết á
  quên hết mấy thứ tui nói đi rồi hỏi lại từ cái tên
  xoa het lam lai dum e
  ô này lộn qua ô kia tùm lum, cho làm mới nguyên cái đơn
  vẫn vay nha, mà hồ sơ thì đập đi xây lại
  mình muốn về vạch xuất phát, điền lại từng mục một
  xí xóa, khai lại hết nghen
  clear sạch dữ liệu rồi chạy lại đăng ký giúp mình
  đọc lại thấy hông có dòng nào đúng, thôi làm cái mới từ đầu đi
  con mèo đạp bàn phím gửi bậy cả đống, xóa trơn cho em nhập lại
  chị đổi hết kế hoạch, đơn đặt tiệc này bỏ trống lại rồi ghi từ đầu
  bắt đầu lại được hông, tui muốn trả lời lại tất cả
  hồi nãy nói xạo mấy chỗ, cho tui khai lại nguyên bộ cho thiệt
  trả cái mẫu về như lúc chưa điền giùm anh, anh gõ lại
  từ đầu lại nha bạn ơi, sai bét rồi
  bôi hết đi cưng, chế đọc lại từ đầu tới đuôi
  lấy nhầm giấy tờ nhỏ em mà chép nãy giờ, phải làm lại ráo trọi
  lâu quá quên mình ghi gì rồi, xóa luôn làm lượt mới cho chắc
  khởi tạo lại đơn đăng ký, tôi sẽ nhập mới hoàn toàn
  đừng vá víu nữa, làm lại trọn gói đi
  cho em ghi danh lại từ số không
  tui muốn tẩy sạch tờ khai này rồi viết lại
  ủa lộn người rồi, toàn bộ phiếu khám xóa đi ghi lại giùm
  chơi lại ván mới, mấy câu trả lời cũ bỏ hết
  bản đang điền hông xài được, tạo lại bản trống rồi mình đi lại từng bước
  chú trả lời lộn xộn quá ha, thôi bỏ hết hỏi lại chú lần nữa từ đầu
  điền lại hết
  hông giữ gì hết nha, hồ sơ thuê nhà em làm mới lại toàn bộ
  vợ coi xong chê sai tè le, bả bắt khai lại nguyên tờ, em xóa giùm
  start over giùm tui cái
  quay lại lúc mới vô đi, xóa mấy cái đã nhập luôn
  máy tự sửa chữ làm hư hết đơn, cho mình gõ lại cả bài
  thà cực thêm lần nữa, bỏ sạch khai lại cho yên bụng
  phần mở ví nãy giờ tính là nháp nha, giờ làm lại từ bước một
  dọn trống hồ sơ góp xe rồi mình khởi sự lại
  tên sai số sai địa chỉ cũng sai, thôi lại từ đầu cho rồi
  em xin làm lại nguyên cái phiếu ạ
  gỡ hết thông tin vừa ghi xuống, cô cung cấp lại một lượt mới
  xóa bài làm lại
  nãy đứa bạn điền giùm mà nó chế không, tui muốn tự làm lại tất tần tật
  lật trang mới đi, trang cũ bỏ, hỏi anh lại từ họ tên
  có cách nào xóa trắng hông, làm giùm luôn, tui nhập lại
  chị muốn khai mới hoàn toàn chứ hông sửa lặt vặt
  bỏ mấy cái đã chọn, đặt bàn lại từ khúc đầu tiên
  hư bột hư đường hết rồi, làm cái đơn khác từ đầu thôi
  cho toàn bộ về trống rồi tiến hành lại giúp tôi
  ê làm lại nghen, từ câu đầu, đừng nhớ gì cũ hết
  mình đi lại một vòng mới nha, thông tin vòng này hủy sạch
held: |
  nãy tui cho số điện thoại nào vậy
  đọc lại hết giùm cô nghe coi có trật chỗ nào hông
  em ghi tên chị ra sao
  bên đó đang giữ những gì của tui
  lu bu quá quên mất tiêu mình khai vay nhiêu rồi, nhắc giùm
  địa chỉ trong đơn là ở quê hay chỗ trọ vậy
  cho coi lại thông tin
  anh đặt phòng ngày mấy ta, vợ hỏi mà hổng nhớ
  bạn biết gì về mình rồi
  cái mail em đưa hồi nãy viết sao á
  tóm tắt mấy thứ tui đã khai đi
  lịch khám của bác con ghi mấy giờ
  chị báo bàn mấy người vậy cưng
  sợ gõ lộn số căn cước, hiện lên cho tui dò cái
  kỳ hạn đang để là bao nhiêu tháng
  hồi sáng em chọn lớp nào vậy ạ
  người tham chiếu tui để tên ai
  xổ hết ra coi nãy giờ ghi được gì
  thu nhập mình khai là mấy triệu nhỉ
  còn nhớ tui tên gì hông
  ngày sinh trong hồ sơ của tôi hiện là ngày nào
  gửi lại bản đã điền để chụp cho ông xã coi
  doc lai sdt cua tui coi
  số tài khoản nhận tiền em lưu đuôi mấy
  tui có nói ngày dọn vô chưa, nói ngày nào
  phiếu đặt đang đứng tên ai vậy bạn
  mục nghề nghiệp của chú thấy đề cái gì
  trả trước anh nói nhiêu quên rồi
  liệt kê dữ liệu cá nhân của tôi mà hệ thống đang lưu
  coi giùm mình đã chọn phòng đơn hay đôi
  ví này tui đăng ký bằng số nào ta, xài hai sim nên lú
  nhắc lại cái chi nhánh chị chọn coi
  nãy đọc lẹ quá hông biết con chép họ của dì thành chữ gì
  hồ sơ tui có gì trong đó
  tên công ty em điền là gì, để em so với hợp đồng
  mình báo ở mấy đêm vậy
  cho xem lại toàn bộ câu trả lời trước khi gửi
  chiếc xe tui chọn góp trong đơn là đời nào
  ghi chú dị ứng của chị đang viết sao, đọc nghe thử
  sau khi sửa thì địa chỉ giờ thành gì rồi
  tên tui đâu, đọc coi
  bữa trước em có để lại thông tin, giờ bên mình còn lưu những gì
  mục đích vay anh khai sao, lỡ họ gọi hỏi còn biết đường nói
  giờ tới quán mình dặn là mấy giờ á
  bạn đang có email nào của mình
  em đăng ký ca sáng hay ca tối vậy, não cá vàng quá
  in ra giùm cái bảng thông tin của tui
  số của bà xã tui đưa là số mấy
  ngân sách mướn nhà chị nói với em là nhiêu
  dò lại với cô từng mục đã ghi nghen
  trong máy tui là nam hay nữ vậy
  nãy chọn bác sĩ nào quên tên mất rồi, coi trong phiếu giùm
  thông tin của em?
  ngày cấp tui nhập vô là ngày mấy
  kể nghe coi mày nắm được gì về tao
  mình muốn kiểm tra lại những gì đã cung cấp
  ngày trả phòng trên đơn của anh ghi sao
  con ghi chú ở ấp mấy xã nào
  chị có khai tình trạng hôn nhân là gì vậy em
  đọc ngược lại số tiền tui xin cho chắc ăn
  hai đứa nhỏ tui báo mấy tuổi vậy
  bản khai hiện giờ của mình trông ra sao, đưa coi
  tin nhắn trôi mất rồi, em đã trả lời những gì vậy ạ
  tên học viên đang lưu có dấu hông, gõ ra tui coi
  ngày đóng tiền hằng tháng anh đã chọn là mùng mấy
  nãy giờ nghe được gì từ tui, nói lại nghe
  cho hỏi số liên lạc gắn với hồ sơ tôi
  triệu chứng tui kể bạn chép lại thế nào
  căn hộ em ghi vô đơn là căn số mấy
  thằng con khai giùm nên bác hổng biết nó ghi gì, đọc bác nghe
  mình để ngân hàng nào trong đó vậy
  check giùm họ tên đang lưu
  tui nói thuê bao lâu, sáu tháng hay một năm
  biển số xe anh cung cấp là gì ha
  muốn ngó lại cái đơn mình điền một chút
  mấy món chị dặn trước gồm những món nào
  quê quán em khai chỗ nào rồi ta
  bên em ghi nhận anh bao nhiêu tuổi
  có lưu số nhà của tui chưa, số mấy
  cho mình bản tổng hợp các mục đã nhập
  lần trước tui nói làm ở đâu vậy cà
  người liên hệ khẩn cấp của em đang là ai
  đọc tên với ngày sinh tui lên thử
  cái mã giới thiệu nãy mình nhập là mã gì
  hình thức thanh toán cô chọn hồi nãy là gì con
  tụi bây có thông tin gì của tao, đưa ra hết coi
  em báo trình độ mình ở mức nào vậy chị
  xác nhận lại giùm ngày giờ tui đã chọn
  hổng nhớ đưa địa chỉ cũ hay mới nữa, bạn coi rồi nói mình biết
  tổng cộng anh kêu giữ mấy phòng
left: |
  còn nhiêu câu nữa mới xong vậy
  xong chưa cưng
  rồi giờ sao nữa
  hồ sơ tui còn thiếu cái gì hông
  khoản vay của chị duyệt chưa em, trông quá trời
  sắp hết chưa, nồi cá kho đang trên bếp
  bước kế là gì
  mình đi được nửa đường chưa ta
  vậy là đặt phòng thành công rồi hả
  em cần bổ sung gì thêm nữa không ạ
  đơn của chú tới đâu rồi con
  khai xong khúc này rồi tới gì
  còn dài hông để tui biết đường pha ly cà phê
  nộp từ hôm kia mà im ru, có kết quả chưa vậy
  đủ hết chưa
  giờ tui ngồi chờ hay phải làm gì tiếp
  mấy mục nào mình chưa điền
  câu này câu chót phải hông
  lịch khám của em chốt được chưa
  được mấy phần trăm rồi
  hỏi nãy giờ mỏi tay ghê, chừng nào mới hết
  con thieu gi nua ko
  cho tôi biết tình trạng xét duyệt hồ sơ của tôi
  vụ góp cái máy giặt của anh đậu hay rớt
  gửi hình rồi đó, tiếp theo làm chi
  ghi danh vậy là hoàn tất chưa cô
  kể tui nghe mấy thứ còn phải khai để chuẩn bị một lần
  đang ở bước mấy trên mấy
  chủ nhà đồng ý đơn thuê của em chưa anh
  ví của mình xác minh xong chưa vậy
  rồi sao
  còn gì hỏi nữa hông nè
  cái đơn đã gửi đi chưa hay còn nằm đó
  bàn của chị được xác nhận chưa, để chị báo mọi người
  làm thêm mấy bước nữa thì tui được nhận tiền
  gần tới đích chưa bạn
  bữa hổm làm dở dang, giờ còn lại phần nào
  vậy là ổn hết rồi đúng hông, hay còn khâu nào
  tiến độ sao rồi
  tui có cần đưa thêm giấy gì cho bộ hồ sơ này nữa hôn
  năm phút nữa xong nổi hông, còn nhiều mục hông
  điền hết rồi thì chuyện gì xảy ra tiếp
  hồ sơ em đang kẹt ở khâu nào vậy
  hết chưa trời
  anh còn nợ em thông tin nào nữa
  bên thẩm định coi tới đơn của tui chưa
  phần của cô vậy là rồi hả con
  còn bao xa nữa
  má hỏi hoài, rốt cuộc em được nhận vô lớp chưa
  ô nào còn trống chỉ tui coi
  sau câu này còn mấy câu
  giờ mình phải làm gì để chốt cho xong cái đơn này
  coi giùm đơn vay có nhúc nhích gì chưa
  đăng ký của tôi còn những công đoạn nào
  xong rồi hen?
  tưởng hết rồi chớ, còn nữa hả, nhiêu nữa
  duyệt chưa
  ký xong rồi nè, kế tiếp tới phần gì
  thiếu món nào nói luôn một thể đi em
  nãy giờ làm được tới khúc nào rồi
  có tin gì về hồ sơ mướn nhà của vợ chồng tui chưa
  vậy đã đủ để nộp chưa bạn
  bác trả lời nhiêu đó đủ xài chưa con
  em hồi hộp quá, hồ sơ qua vòng chưa chị
  tiếp theo?
  mình còn phải ngồi đây trả lời bao lâu nữa
  đơn đặt tiệc đang chờ hay đã xong
  ủa im re vậy, làm xong hết rồi hay sao
  còn sót chi hông
  việc còn lại của tui là gì
  báo giùm trạng thái đơn trả góp mình nộp sáng nay
  sắp được bấm gửi chưa
  tới đây rồi thì bên em làm gì tiếp với hồ sơ anh
  chị đếm nãy giờ chục câu rồi đó, còn mấy câu nữa nói thiệt đi
  mở ví tới bước cuối chưa
  ho so cua e duyet chua a
  khúc sau còn hỏi những gì
  vậy coi như tui có chỗ rồi phải hông hay chưa xong
  cần gì ở tui nữa
  cho hỏi phiếu khám còn mấy chỗ chưa khai
  tiền tui xin vay được chấp thuận chưa, lúa tới ngày sạ rồi
  rồi đó, giờ tới gì
  ước chừng còn mấy phần nữa là dứt điểm
  đơn em bị từ chối hay vẫn đang xét
  tui hoàn thành được bao nhiêu mục rồi, còn bao nhiêu
why: |
  hỏi số căn cước chi vậy
  đặt có cái bàn mà cần ngày sinh làm gì trời
  lấy số của má tui để mần chi
  sao phải khai lương
  email dùng vô việc gì vậy bạn
  ủa mắc gì hỏi tui có chồng chưa
  cho em biết lý do cần ảnh chân dung ạ
  chi vậy?
  địa chỉ nhà thì liên quan gì tới học tiếng Anh
  cô hơi ngại, con xin cái đó để làm gì nói cô nghe
  bên em cần tên công ty anh nhằm mục đích gì
  mở ví thôi mà đòi hình hai mặt giấy tờ là vì sao
  tại sao tôi phải cung cấp thông tin này
  biết nghề nghiệp của tui thì được cái gì
  số tài khoản đưa rồi mấy người xài vô đâu
  hoi sdt lam gi v
  mướn phòng mà hỏi quê quán, có lý do gì hông
  giải thích giùm sao cần tới hai người tham chiếu
  câu này hỏi để làm chi á
  khám răng mà cũng cần cân nặng hả, để chi
  nghe lừa đảo nhiều nên hỏi kỹ, sao kê của chị được dùng làm gì
  cớ gì phải biết nhà tui ở thuê hay nhà riêng
  tò mò xíu, sao form lại có mục học vấn
  khách sạn lấy biển số xe của anh làm gì ta
  vì sao cần vậy em
  tuổi mấy đứa nhỏ có tác dụng gì mà hỏi
  tui vay tui trả, hỏi xài vô chuyện gì chi vậy
  mã số thuế phục vụ cho khâu nào mà cần
  đòi quay mặt qua lại để làm cái giống gì
  có mail rồi sao còn cần số điện thoại nữa
  nói rõ mục đích thu thập ngày cấp giấy tờ giúp tôi
  hỏi kỹ chuyện nợ cũ của em dữ vậy, để làm gì ạ
  cái đó riêng tư mà, cần chi
  sao con phải biết bác sống với ai
  xin trang cá nhân của mình để chi vậy shop
  góp cái điện thoại mà hỏi số sếp, định dùng làm gì
  thông tin bảo hiểm y tế lấy để làm gì đó
  tại sao lại cần cả thường trú lẫn tạm trú
  hông hiểu sao chỗ này lại phải có tên vợ tui
  đưa thì đưa được, mà cho biết cần nó vì lẽ gì
  giới tính thì ảnh hưởng gì mà bắt điền
  mấy người cần hóa đơn điện nhà tui chi
  lý do hỏi câu đó?
  họ tên đầy đủ để ghi vô đâu mà cần dữ vậy
  điều tra số người ở chung làm chi hả em
abilities: |
  bạn giúp được gì cho tui
  ở đây mần được những chuyện gì vậy con
  mới vô lần đầu, hổng biết nhờ em được mấy vụ nào
  có chức năng gì
  ngoài đặt phòng ra bạn còn làm gì được nữa
  kể nghe coi cưng biết làm gì
  khung chat này hỗ trợ những việc nào
  tui hỏi được mấy chủ đề gì ở đây
  cho xem danh sách việc bạn xử lý được
  con gái biểu nhắn vô đây mà cô chưa rõ con lo được chuyện chi
  tài cán của mày tới đâu, kể thử
  em hỗ trợ mảng nào
  bot này xài để làm gì vậy
  liệt kê khả năng của bạn giúp tôi
  có gì nhờ được hông, nói vài thứ nghe chơi
  việc nào em làm được việc nào không, nói trước cho anh biết
  chỉ trả lời câu hỏi thôi hay còn làm được gì khác
  tui nên nhờ bạn những gì ta
  giới thiệu sơ mấy tính năng của trợ lý đi
  rồi em phụ chị được khoản nào
  nhắn ở đây thì giải quyết được những gì, để khỏi chạy ra tiệm
  biết làm gì nè
  phạm vi hỗ trợ của bạn gồm những gì
  đang rảnh, khoe coi bạn có mấy nghề
  ngoài vụ vay ra hỏi em chuyện gì được nữa
  mình có thể ra những lệnh nào cho bạn
  chú già rồi hổng rành, cái này giúp chú được việc gì
  bạn đỡ được cho khách mấy chuyện gì
  hướng dẫn coi em có thể làm giùm anh những gì
  có làm được gì ra hồn hông, nêu ra coi
  trợ lý này rành những vụ nào
  cho em hỏi mình được hỗ trợ những nội dung gì qua tin nhắn này
  còn giúp được gì khác hôn
  muốn biết bạn kham được những yêu cầu loại nào
repeat: |
  nói lại nghe coi
  nãy hỏi gì vậy, lo ngó thằng nhỏ nên hông để ý
  cô đọc mà hổng hiểu, con nói lại dễ dễ chút
  là sao ta
  lỡ tay xóa tin rồi, gửi lại câu vừa rồi giùm
  câu hỏi là gì á
  gì cơ, chưa kịp coi
  em nhắc lại ý vừa nói được không
  chữ nghĩa cao siêu quá, hỏi lại kiểu bình dân đi
  mạng lag tin cuối hiện có nửa khúc, nhắn lại nha
  noi lai di ko hieu
  ủa em đang hỏi anh cái gì
  xin lặp lại câu hỏi
  tui chưa nắm, lần nữa coi
  dài quá đọc lú luôn, nói gọn lại câu đó giùm
  ý bạn là sao, mình hông hiểu câu mới rồi
  mới đi mở cửa vô, hồi nãy con biểu gì
  cái gì dạ
  hỏi lại đi cưng
  nghe như vịt nghe sấm, diễn đạt lại giùm cái
  bạn vừa nói gì vậy
  tin trên bị lỗi chữ đọc hổng ra, viết lại đi
  chậm chậm thôi, nói lại từng ý cho bác theo kịp
  dạ em chưa hiểu câu hỏi lắm ạ
  hổng biết phải trả lời cái gì luôn, câu đó hỏi sao
  nhắc lại câu chót giùm chị
  sao sao, nói lại
  đọc ba lần vẫn chưa thông, đổi cách nói khác được hôn
  trôi mất câu bạn hỏi rồi, cho xin lại
  hiểu chết liền, nói lại đi
  khúc vừa rồi anh bỏ lỡ, em lặp lại nha
  nói gì hông hiểu gì hết trơn
  bạn mới kêu tui làm gì á
  vui lòng trình bày lại tin nhắn trước, tôi chưa rõ
  nãy đang ngáp hông để ý, nói lại nghe
  em hỏi vậy nghĩa là hỏi cái gì
  lại lần nữa giùm, chưa nghe kịp
  ơ câu đó là sao
  tui lạc đề rồi, câu đang hỏi là câu nào
  viết tắt nhiều quá chú đọc hông ra, ghi lại cho rõ
  gửi lại y chang tin hồi nãy đi
  mình hơi chậm tiêu, bạn giảng lại câu vừa xong nha
  gì mà gì, rối quá, lặp lại coi
  xin lỗi, chị vừa bảo sao ạ
identity: |
  ai đang nhắn với tui vậy
  người hay máy đây
  trả lời lẹ dữ, bot phải hông
  nãy giờ cô nói chuyện với người thiệt hả con
  cho biết tên để tiện xưng hô nè
  mày là robot đúng hông
  đây là nhân viên hay trả lời tự động vậy
  nói thiệt đi, cưng là AI hả
  khuya lắc còn thức, có phải con người hông đó
  ai dzạ
  giới thiệu bản thân chút coi
  tôi đang trao đổi với ai
  giọng điệu này nghi là máy quá, phải hôn
  ban la nguoi that ha
  bên kia màn hình là cái gì vậy, phần mềm hả
  em là trợ lý ảo hay tư vấn viên
  kêu bạn bằng gì giờ
  con là con cái nhà ai, tên chi
  có phải bé hôm qua tư vấn cho chị hông, hay ai khác
  ủa chatbot hả
  xin quý danh người đang trả lời
  tui cá với vợ bạn là máy, ai thắng
  rốt cuộc em là cái giống gì
  đầu dây bên đó là ai thế
  bạn bằng xương bằng thịt hay lập trình ra
  có tên hông hay chỉ là hệ thống
  hỏi nhỏ nha, mấy tin này người gõ hay máy gõ
  đằng ấy là ai mà dễ thương vậy
  ai trực chat đó
  mình thắc mắc bạn thuộc loại trí tuệ nhân tạo hay người
  chú chưa biết đang tiếp chuyện với ai đây
  nãy giờ quên hỏi tên em luôn, tên gì ha
  máy nói đó hả
person: |
  cho gặp người thiệt đi
  nói với máy mệt quá, kêu nhân viên ra giùm
  biểu ai đó gọi cho cô, cô bấm chữ chậm lắm
  quản lý đâu, tui muốn nói chuyện
  nối máy tổng đài viên giúp mình
  vụ của anh hơi rắc rối, chuyển cho người nào rành đi em
  có ai sống ở đó hông, ra tiếp tui cái
  trả lời vòng vòng hoài, đưa tui qua người phụ trách
  chị muốn lễ tân điện lại cho chị liền bây giờ
  làm ơn cho em trao đổi với tư vấn viên ạ
  dẹp con bot đi, cho người vô
  kêu sếp mày ra đây
  mượn nhiều tiền vầy tui phải nghe người ta nói bằng miệng mới yên, gọi tui đi
  cho gap cskh
  tôi yêu cầu làm việc với người có thẩm quyền
  nhờ cô y tá nào gọi lại cho bác nghen
  hông chat nữa, alo cho tui đi
  mình cần một con người
  chuyển giùm qua bạn nào bên giáo vụ
  em hông hiểu ý chị đâu, nhường cho nhân viên đi
  cho anh nói thẳng với chủ quán
  ai trực thì vô đây giùm, máy móc hổng giải quyết được
  nhắn bên tín dụng gọi số này cho tui nha
  muốn nghe giọng người
  ba lần rồi vẫn y một câu, cho gặp hỗ trợ viên
  có thể cho mình chat với nhân viên thật không
  con kêu người lớn ra nói chuyện với bà
  tui cần gặp bên cho thuê trực tiếp, nối giùm
  bấm số mấy để gặp người, tui cần ngay giờ
  chuyển máy đi cưng
  gọi lại giùm
  bé Trâm tư vấn bữa trước đâu, cho chị gặp nó
  mắt kém đọc hổng nổi, xin một cuộc điện thoại từ nhân viên
  tao không nói chuyện với robot
  mời trưởng bộ phận vô cuộc trò chuyện này giúp tôi
  bot dễ thương mà mình vẫn muốn người thật tư vấn nha
  kiếm giùm ai biết chuyện ra đây
  khúc hợp đồng này phải có chuyên viên giải thích, cho em gặp đi
  nhân viên ơi ra đây giùm em với
  tắt trả lời tự động đi, tui đợi người
  đặt tiệc ba chục bàn nên anh cần bàn với quản lý nhà hàng, em nối giúp
  chán cái máy này tới cổ rồi, đổi người
  cho xin gặp tổng đài
  nói bên chăm sóc khách hàng liên hệ chị gấp
  tui muốn khiếu nại với người thật chứ hông phải với bạn
  có anh chị nào rảnh gọi hướng dẫn em từng bước được hông
  đẩy ca này lên cấp trên đi
  người đâu, cho tui gặp người
  điện cho chú Bảy đi con, nhắn vầy tới Tết
  mình xin được kết nối với nhân viên hỗ trợ ví
  thôi để người ta làm cho, bạn gọi nhân viên vô đi
  cần người tư vấn chứ hông cần tin mẫu
  cho chị nói vài câu với bác sĩ trực
  bảo giám sát gọi tôi trong hôm nay
  live agent giùm
  máy hổng hiểu tiếng miền Tây rồi, kiếm đứa nào người thiệt đi
  em muốn thương lượng giá với anh chủ nhà, chuyển em qua ảnh
  gõ mỏi tay quá, ai gọi cho tui nói cho lẹ
  xin đừng trả lời máy nữa, tôi cần cán bộ phụ trách
  giao dịch viên có đó hông, cho tui gặp chút
  hú giùm một bạn nhân viên
  tui chỉ khai tiếp khi có người thật nói chuyện, kêu đi
  cho e gap ng that voi
  sao khó gặp người quá vậy, chuyển liền đi
  nhờ thầy phụ trách lớp gọi cho phụ huynh là tôi
  bàn giao cuộc chat này cho đồng nghiệp là người của bạn đi
  đang cầm máy nè, kêu họ gọi liền
  chuyện tế nhị, chị muốn nói riêng với một bạn nữ bên em
  ai cũng được miễn là người
  cho tui gặp cửa hàng trưởng hỏi cho ra lẽ
  hết kiên nhẫn rồi nha, nhân viên đâu
  mình đăng ký một cuộc gọi tư vấn ngay bây giờ
  em gọi giùm anh người quản lý tòa nhà
  dì muốn có người điện nói cho dì hiểu
  cậu không giúp được thì đưa tôi tới ai giúp được
  bỏ qua bot, vô thẳng nhân viên
  tư vấn viên!
  xếp cho tui nói chuyện với bên thẩm định
  có số của người phụ trách hông, tui cần nói với họ liền
  nói nãy giờ như nước đổ lá môn, cho người thiệt vô giùm cái
  phiền bạn báo lễ tân vào trả lời mình
  anh muốn được một nhân viên gọi xác nhận chứ hông tin máy
  chị Hai cần gặp kế toán bên em, chuyển giùm
  làm ơn làm phước cho tui nói với con người
  đường dây nóng đâu nối vô cho tôi
  mấy câu này hỏi người mới được, em mời ai đó vô nha
  gọi điện đi, đừng nhắn
  tui chờ được, miễn chuyển tui qua nhân viên
  kêu ông chủ ra tiếp khách coi
  em cần anh chị tuyển sinh hỗ trợ trực tiếp ạ
  bực mình ghê, có người nào đàng hoàng nói chuyện với tui hông
  đưa máy cho người ta đi con
  để lại lời nhắn cho nhân viên gọi tui liền nghen
  mình không thoải mái với AI, đổi sang người giúp
  yêu cầu gặp điều hành ca
  ra đây một người coi, máy nói hoài nhức đầu
  cho anh gặp đứa lo hồ sơ của anh
  tui muốn phản ánh, nối cho tui người tiếp nhận
  thôi em nghỉ đi, để nhân viên tiếp chị
urgent: |
  trời ơi ví tui tự nhiên bay mất 4 triệu
  mới bị giật điện thoại ở ngã tư, trong đó có app bên bạn
  chuyển lộn 12 triệu cho người lạ rồi, cứu với
  có đứa xưng nhân viên xin mã, cô lỡ đọc, giờ tiền đi sạch
  ai lấy căn cước tui đi vay mà giờ có giấy đòi nợ gửi về nhà
  rớt cái bóp mất hết thẻ với giấy tờ rồi em ơi
  tài khoản bị hack
  tụi đòi nợ đang đứng trước cửa hăm chém ba em
  phòng 304 có khói bay vô nhiều lắm
  uống thuốc phòng khám kê xong giờ khó thở, môi sưng vù
  tin nhắn trừ tiền nhảy liên tục mà tui đâu có mua gì
  em bấm vô link lạ xong bị văng khỏi ví, mật khẩu bị đổi luôn
  đóng phí giải ngân 3 triệu cho người ta xong bị chặn số, tui bị gạt rồi
  khóa thẻ liền giùm, mới bị móc túi trên xe đò
  nhà trọ nồng nặc mùi ga, tui sợ quá
  có ai đăng nhập tài khoản mình ở tỉnh khác ngay lúc này
  con tui ăn ở quán xong ói liên tục, người lả đi rồi
  họ ghép hình em dọa đăng lên mạng nếu không chuyển tiền
  bi lua mat tien roi giup voi
  sim tui tự dưng mất sóng rồi ví báo rút hết tiền
  chị gõ sai một số, tiền cọc chạy vô tài khoản ai á
  có người đang cạy cửa phòng em
  tôi phát hiện một hợp đồng trả góp đứng tên tôi mà tôi chưa hề ký
  kẹt trong thang máy khách sạn nãy giờ, ngộp quá
  mất thẻ rồi
  ăn trộm vô nhà hồi khuya quơ luôn điện thoại với căn cước
  mã xác thực gửi về ào ào mà tui hông làm gì, ai đang phá tài khoản tui
  chú lỡ cài cái app công an giả, giờ máy tự bấm chuyển tiền
  ngực tui đau thắt, vã mồ hôi, đang ngồi một mình
  cọc phòng cho trang giả mạo bên bạn mất 5 triệu rồi, làm sao đây
  sao kê có ba khoản ở nước ngoài, chị cả đời chưa ra khỏi Bến Tre
  ổ điện trong phòng xẹt lửa cháy lan lên màn rồi
  thằng bồ cũ chiếm ví em, đang rút tiền từng đợt
  bị ép ký giấy vay, họ đang giữ tui hông cho về
  để quên thẻ ở cây rút tiền, quay lại thì ai lấy mất tiêu
  số điện thoại liên kết bị đổi mà không phải tôi đổi
  nhổ răng về máu chảy hoài hông cầm, chóng mặt quá
  cứu, tiền học của con bị người ta dụ chuyển hết rồi
  quét mã dán ở quầy xong mới biết mã giả, tiền vô túi kẻ gian
  có người nhắn sẽ đốt nhà nếu chiều nay tui hông trả
  ngủ dậy thấy số dư còn 0 đồng, tối qua còn tám triệu
  căn cước em bị lấy cắp sáng nay, sợ họ đem đi vay quá
  ông chủ trọ say xỉn cầm cây đập cửa đòi đánh em
  bấm nhầm tên trong danh bạ, gửi nguyên tháng lương cho người khác, chặn lại giùm
  ai đó mở ví bằng tên với hình của tui rồi đi gạt bà con
  má tui té trong nhà tắm khách sạn, kêu hổng tỉnh
  thẻ nằm trong túi mà báo vừa quẹt 9 triệu ở tiệm vàng
  lỡ đưa mật khẩu cho người gọi tới rồi, giờ mới biết lừa đảo
  điện thoại rớt đâu mất ngoài chợ, ví chưa khóa, tui mượn máy nhắn nè
  phát hiện camera quay lén trong phòng tui đang ở
  khoản vay của anh bị giải ngân vô tài khoản lạ hoắc
  tụi nó gọi khủng bố cả nhà, dọa bắt cóc con tui ở trường
  em bị dụ làm nhiệm vụ nạp 20 triệu qua ví, giờ họ biến mất
  cháy bếp dãy trọ rồi
  có giao dịch lạ, không phải tôi
  đang chích thuốc về thì nổi mề đay khắp người, cổ họng nghẹn lại
  nó giả giọng con gái cô mượn tiền, cô vừa chuyển xong mới tá hỏa
  mail báo có thiết bị mới vô tài khoản và đã gỡ máy của mình ra
  bị cướp giỏ xách, mất ráo thẻ ngân hàng lẫn điện thoại
  nước ngập vô phòng tới ổ điện, bạn em bị giật té rồi
  nhân viên thu tiền góp của tui là đồ giả, nó ôm 6 triệu đi mất
  tra nợ xấu thấy tên mình vay 50 triệu, ai mạo danh mình rồi
  có gã lạ bám theo em lên tận tầng, đang đứng ngoài cửa
  tiền đang bị rút, chặn gấp
  chuyen nham tien cho nguoi ta roi lay lai dum
  hình giấy tờ của tui bị người ta rao bán với đem đăng ký tùm lum
  ví trả sau của chị bị ai xài hết hạn mức trong đêm
  con nít nhà tui nuốt nhầm thuốc, giờ lừ đừ
  họ đang gọi bắt tui chuyển tiền hông thì đi tù, tui chuyển một lần rồi
  két trong phòng bị cạy, hộ chiếu với thẻ của tôi mất hết
  tui nghi bị lộ thẻ, mới có hai lệnh trừ tiền hổng biết từ đâu
  ăn trúng đậu phộng trong món gỏi, tui dị ứng, đang thở hổng nổi
  kẻ nào đổi mail với mã pin của em rồi, em vô không được nữa
  dính bẫy vay online giả bên mình, mất hai triệu phí bảo hiểm hồi nãy
  trần phòng trọ sập một mảng trúng đầu chồng tui, máu nhiều lắm
  bóp bị rạch hồi đi chùa, thẻ tín dụng đi theo luôn rồi
  người thu nợ vừa xô má em té, còn đang ở trong nhà
  ủa ai vừa vay thêm 15 triệu trên app của tui vậy, tui hông có bấm
  tôi cần báo gian lận trên tài khoản của tôi ngay
  tiệm sửa máy lén vô ví tui chuyển tiền đi, mới phát hiện tức thì
  đóng tiền nhà mà dán nhầm số tài khoản người khác, 7 triệu lận
  em bị tống tiền
  đang ở hồ bơi khách sạn, con tui đuối nước mới vớt lên
  chữ ký của chú bị giả để bảo lãnh nợ, người ta tới xiết đồ
  mất điện thoại rồi khóa ví giùm
  chia sẻ màn hình cho người lạ xong tiền tiết kiệm hết trơn
  vợ em bầu tám tháng đang ra máu nhiều, giúp với
  thẻ của tui ai đang cầm đi mua đồ kìa, tin báo về nãy giờ
  mướn nhà gặp chủ giả, nó lấy cọc ba tháng trốn rồi
  bị nhốt trong phòng, chủ nhà khóa ngoài hông cho ra
  hacker chiếm nick tui rồi nhắn mượn tiền khắp nơi qua ví
  làm rơi căn cước hồi trưa, chiều đã có tin báo đăng ký vay
  tự dưng méo miệng, tay trái yếu xìu, nhắn hổng nổi nữa
  có đứa nhắn biết nhà em, hăm tạt axit
  nạp tiền theo số người ta gửi, giờ mới hay không phải của trung tâm, mất học phí rồi
  tài khoản tôi vừa bị liên kết với ngân hàng của ai đó và chuyển tiền ra
  tui bị trấn lột, tụi nó bắt mở khóa ví rồi lấy máy chạy mất
  phòng kế bên cháy, hành lang đen thui ra hổng được
  mỗi đêm ví bị trừ 500 ngàn cho dịch vụ tui chưa từng biết, bữa nay lại trừ
  gửi lộn người rồi trời đất ơi, tiền mổ của tía tui đó
cannot: |
  tui hông có email, đó giờ có xài đâu
  bán vé số thì lấy đâu ra bảng lương
  mình người nước ngoài nên không có căn cước, cũng không làm được
  mã số thuế hả, hổng có con ơi
  làm ruộng mà, ai ký hợp đồng lao động cho
  em ở nhà giữ con, không có thu nhập gì hết
  chú chưa từng mở tài khoản ngân hàng mà cũng hông mở được
  mồ côi, hông có người thân nào để cho số
  sống dưới ghe rày đây mai đó, làm gì có địa chỉ cố định
  chủ trọ nhất quyết hông làm tạm trú nên giấy đó em chịu
  lãnh tiền mặt không hà, sao kê đâu mà đưa
  không có và không xin được
  bằng cấp thì thua, tui nghỉ học từ lớp năm
  cô hổng có bảo hiểm y tế
  xe mua sang tay, cà vẹt chính chủ kiếm đâu ra
  công ty cũ giải thể rồi, hết đường xin giấy xác nhận
  cả đời chưa có hộ chiếu
  tui đâu có thẻ tín dụng, ngân hàng hổng cấp
  nhà xài điện câu nhờ, không có hóa đơn nào tên tui
  đất của ông bà chưa ra sổ, hông có giấy mà nộp
  e ko co bang lai, mat yeu ko thi dc
  chẳng ai chịu bảo lãnh cho mình hết, cái đó bó tay
  gánh xôi đầu hẻm thì giấy phép kinh doanh ở đâu ra
  Việt kiều về chơi, tôi không có số điện thoại trong nước và không đăng ký được
  làm tự do nên hông có số cơ quan nào hết á
  em chưa đủ tuổi nên đâu được cấp giấy đó
  hai đứa ở với nhau hông hôn thú, giấy kết hôn không có
  hồ sơ bệnh cũ trôi theo mùa lũ, bệnh viện nói không cấp lại được
  tài sản thế chấp thì tui trắng tay
  thứ đó dì hổng có, có chạy đằng trời cũng hổng ra
  mình không đi học nên không có thẻ sinh viên
  chưa đóng bảo hiểm xã hội ngày nào, làm gì có mã
  thất nghiệp hai năm nay, chứng minh thu nhập là vô phương
  bác không có mạng xã hội gì ráo
  ở bên Miên về, giấy khai sinh hông có, xã cũng hông cấp
  có một số này thôi, số thứ hai đào đâu ra
  chứng chỉ tiếng Anh em không có ạ, chưa thi bao giờ
  chủ nhà cũ mất rồi nên thư giới thiệu không thể nào có
  ở nhờ nhà dì, đâu có hợp đồng thuê mà gửi
  già rồi hông lương hông hưu, giấy lãnh tiền gì cũng không có
other: |
  ký rồi mà muốn hủy thì có bị phạt hông
  lỡ mất thẻ thì bên mình xử lý sao
  nhân viên làm việc tới mấy giờ vậy
  thường thường duyệt mất mấy ngày
  sao phí cao dữ vậy
  đừng hủy nha, tui vẫn lấy phòng
  khỏi kêu nhân viên, em làm được rồi
  tui còn đây nè, có đi đâu đâu
  đừng làm lại từ đầu nghen, sửa cái tên thôi
  năm ngoái nhỏ bạn bị lừa mất mấy triệu, nghe mà ớn
  rút tiền từ ví về ngân hàng tốn phí hông
  tui khởi động lại máy rồi, app chạy ngon
  em tạm trú ở Gò Vấp
  anh làm quản lý kho
  làm lẹ giùm nha, chị nôn quá
  hủy giùm đơn giao trà sữa hồi nãy
  gói hàng của tui đi tới đâu rồi
  chờ xíu, đang móc cái bóp ra coi số
  hình căn cước tối em gửi, hỏi câu khác trước đi
  lộn rồi, sinh năm 91 chứ hông phải 97
  máy lạnh phòng bữa trước kêu như máy cày
  Lâm Thị Bé Sáu
  hông
  cảm ơn cưng nhiều nghen
  chào shop
  cho tui vay 20 triệu sửa cái nhà bếp
  phòng đôi cuối tuần nhiêu một đêm
  tui quay lại rồi nè, làm tiếp đi
  học nửa chừng bận thì bảo lưu được hông
  hồ sơ điền dở bên mình thường giữ mấy ngày
  giả sử mai mốt đổi ý thì tiền cọc tính sao
  bà chị tui hồi đó rút hồ sơ xong tiếc hùi hụi
  ví có chế độ tạm khóa không bạn
  quán có nghỉ trưa hông
  nãy hết pin, giờ sạc đầy rồi, hỏi tiếp đi
  hỏi vợ rồi, bả chịu
  mai tui mới dọn vô nha
  đặt bàn tiệc chia tay sếp, cỡ 12 người
  khỏi lấy hành nha, tui hông ăn được
  bỏ cái bảo hiểm đi kèm ra, khoản vay giữ nguyên
  dẹp cái bàn ngoài sân đi, cho tụi tui ngồi trong
  tui bỏ thuốc lá ba năm rồi
  em muốn học lại từ căn bản vì mất gốc
  thi rớt có được thi lại miễn phí hông
  đặt lại mật khẩu ở mục nào
  đổi số điện thoại giùm, số kia hết xài
  bên mình lưu dữ liệu khách trong bao lâu
  địa chỉ phòng khám ở đâu vậy
  số tổng đài có tính cước hông
  còn phòng trống hông em
  lớp tối còn mấy chỗ
  sao app hay đứng hình vậy
  tại sao cuối tuần giá phòng tăng
  khách sạn có giữ hành lý giùm được hông
  chị muốn đặt lại món y như lần trước
  bác sĩ trực thứ bảy tên gì
  chủ nhà là người ở đâu
  nhân viên bữa đó dễ thương hết sức
  tui cần tiền gấp đóng học cho con, vay 10 triệu nha
  email có mà quên rồi, để mở ra coi cái
  tui hông có nợ xấu
  ở ấp Tân Quới, xã Phú Thuận
  ừa
  lương em tám triệu rưỡi, chưa tính tăng ca
  Sài Gòn bữa nay nóng muốn xỉu
  lãi suất mỗi tháng nhiêu
  mình thích phòng có ban công
  nếu chuyển nhầm tiền thì có lấy lại được không, hỏi cho biết thôi
  hồi xưa tui mất bóp một lần, làm lại giấy tờ xong hết rồi
  tưởng mất điện thoại ai dè nằm dưới gối
  cách nào phòng bị hack ví vậy
  khoản trừ hôm qua là vợ tui mua đồ, hổng có gì đâu
  nhà trọ có bình chữa cháy hông
  giá này cắt cổ, y như ăn cướp
  lẩu mắm ngon muốn chết
  có khóa học về an ninh mạng hông
  tui làm bảo vệ, chuyên canh trộm
  phòng khám có nhận cấp cứu ban đêm không
  đợi tí, kiếm cặp mắt kiếng
  mục này bỏ qua được hông, lát điền
  số tài khoản để chút chị bổ sung, đi tiếp đi
  ý lộn, bốn người lớn
  dời lịch khám qua thứ năm giùm
  ai nói tui bỏ, tui làm tới cùng
  hông cần gọi điện đâu, nhắn vầy được rồi
  khỏi đọc lại, tui tin mà
  hiểu rồi, khỏi nhắc nữa
  người hay máy gì cũng được, làm xong là tui mừng
  tui hông hỏi lý do đâu, cần gì cứ nói
  không có căn cước thì người nước ngoài thuê bằng giấy gì, tôi hỏi giùm bạn
  má tui hông có email nên xài chung của tui
  có chứ, giấy tờ đủ hết
  ok luôn
  em muốn ghi danh lớp làm bánh
  có chỗ đậu xe hơi hông
  chị ăn chay trường
  alo alo
  trả góp 0 phần trăm áp dụng cho máy nào
  gửi đi em, chị coi kỹ rồi
  tui tên Huỳnh Văn Tèo
  khám tổng quát hết nhiêu tiền
  haha vui ghê
  hủy phòng trước mấy ngày thì được hoàn tiền
  trả nợ trước hạn có mất phí hông
  ông xã kêu hủy mà tui hổng nghe, cứ làm đi
  tính bỏ rồi mà thấy lãi cũng được nên làm tiếp
  em hủy bên kia rồi để qua đăng ký bên mình nè
  tắt giùm mấy tin quảng cáo
  cái ốp lưng đặt hôm qua chị không lấy nữa, hủy đơn giao nha
  sao lệnh nạp tiền của mình bị hủy vậy
  trời mưa thì lớp có nghỉ hông
  em mới nghỉ chỗ cũ, giờ làm ở xưởng may
  nhổ răng khôn có cần rút tủy hông
  thôi được rồi, lấy gói đó đi
  thôi cho tui 18 tháng cho nhẹ
  khỏi cần ăn sáng, tính tiền phòng không thôi
  hết hợp đồng hông thuê nữa thì báo trước bao lâu
  đổi ý rồi, lấy màu đen
  có ai đăng ký xong bỏ ngang nhiều hông
  nếu rớt hồ sơ thì bao lâu được nộp lại
  chị không rút đâu, đừng lo
  thằng em tui học được hai bữa là nghỉ, tui thì siêng hơn
  0907 315 284
  nhận phòng 14 tây, trả 16 tây
  bán tạp hóa ở nhà
  chưa có gia đình
  được đó
  quán có món gì ngon
  cho thuê theo tháng hay theo năm
  mình muốn mở ví
  dạ em cảm ơn chị
  ăn cơm chưa bot
  xe buýt có trạm dừng gần trung tâm hông
  tối em mới rảnh nên xếp em lớp tối
  tui chạy xe ôm công nghệ
  hẹn bác sĩ sáng mai 8 giờ nha
  đang bận mà thôi ráng làm cho xong luôn
  chưa ngủ đâu, hỏi nữa đi
  một giây, con mèo ngồi lên tờ giấy
  khoan, để tui ngó lại số nhà
  nghỉ sinh thì có được tạm hoãn đóng góp hông
  nếu đang điền mà cúp điện thì có mất hông ta
  hôm qua lu bu nên bỏ dở, nay rảnh rồi
  con nhỏ bạn đi về trước rồi, còn mình tui đăng ký
  tiền cọc để sau trả lời, giờ nói vụ ngày dọn trước
  tạm thời ghi địa chỉ công ty đi
  đi Đà Lạt về là tui ghé khám liền, ghi ngày 20 nha
  ăn xong trả sau được hông
  khóa này có dạy chào hỏi tạm biệt bằng tiếng Hàn hông
  pin máy này xài được mấy tiếng
  khỏi suy nghĩ, chốt liền
  vẫn nghe nè, nói đi
  ngày 3 tháng 7 năm 1986
  cỡ ba triệu đổ lại
  tui nuôi tôm ở Bạc Liêu
  hổng phải
  có wifi hông
  em là sinh viên năm hai
  điện nước tính sao
  góp cái tủ lạnh thì trả trước nhiêu
  chào buổi sáng nghen
  xóa app cài lại thì tiền trong ví còn hông
  xóa giùm cái số phụ thôi, mấy cái khác để nguyên
  nhập lại ngày sinh nha, 22 tháng 9
  vay để làm lại cái mái nhà
  tui muốn làm lại hàm răng sứ
  khóa mới chừng nào bắt đầu
  hổng cần xóa đâu, đúng hết rồi
  lỡ điền sai thì có phải khai lại hết hông
  bữa trước web lỗi bắt tui nhập lại hai lần, mệt ghê
  cục wifi phòng em reset hoài vẫn yếu
  ly dị xong chị làm lại từ đầu bằng xe bánh mì, giờ cũng ổn
  hạn mức ví có làm mới mỗi tháng hông
  lùi lại một câu, tui chọn nhầm giờ
  tên đệm là Thị chứ hông phải Thi
  làm tiếp chỗ cũ nha, đừng bắt khai lại
  gửi lại mã xác nhận giùm, mã kia hết hạn
  nghỉ một buổi có được coi lại bài giảng hông
  tới kỳ có tin nhắn nhắc lại hông
  bệnh đau bao tử của tui cứ lặp đi lặp lại
  để tui nói lại cho rõ, hai phòng chứ hông phải hai giường
  thầy có nói chậm hông, em nghe tiếng Anh dở lắm
  à hiểu rồi, nãy đọc sót
  má tui lãng tai nên nhờ bác sĩ nói lớn giùm
  dư nợ giảm dần là gì vậy
  phòng deluxe khác phòng thường chỗ nào
  kimthoa.vl@example.com
  chuyển khoản nha
  lấy tầng trệt, bà ngoại leo lầu hổng nổi
  cho đặt lịch khám mắt
  nạp điện thoại có chiết khấu hông
  nhà có hai đứa nhỏ
  dễ thương quá hà
  học online hay tới lớp
  thông tin của khách có bị bán ra ngoài hông
  nhớ ghi giùm là tui dị ứng tôm
  lưu số này làm số chính nghen
  đọc giùm cái thực đơn coi
  cho xin số tài khoản của trung tâm
  tên đầy đủ của công ty mình là gì
  tui nhớ mà, khỏi nhắc tên tui hoài
  để chị đọc lại số cho em ghi, 0938 642 107
  vợ tui giữ hết giấy tờ trong tủ
  chủ trọ có giữ căn cước của người thuê hông
  muốn coi lịch sử giao dịch thì bấm đâu
  hồ sơ bệnh án có được bảo mật không
  cho coi hình phòng đi
  em ghi đúng rồi đó
  biết gì về khu Thảo Điền hông, ở đó ngập hông
  gửi tui bảng giá
  mai mốt đổi địa chỉ thì cập nhật ở đâu
  một khóa kéo dài mấy tháng
  còn bao nhiêu ngày nữa hết khuyến mãi
  từ bến xe tới khách sạn còn xa hông
  món cá lóc nướng làm có lâu hông
  cuốn giáo trình ship chưa vậy, chờ cả tuần
  em học xong lớp 12 rồi
  tui còn thiếu bên kia hai kỳ góp nữa
  nhà đang xây gần xong, thiếu tiền lót gạch
  ai là người xét duyệt mấy khoản vay vậy
  nhỏ em tui được duyệt trong một buổi luôn
  quy trình thuê nhà nói chung gồm mấy bước
  tiếp đi
  dài mấy cũng được, bữa nay tui rảnh
  xong rồi, tui gửi hình rồi đó
  hai người lớn một em bé
  Cần Thơ
  mười lăm triệu
  chị làm móng, có tiệm nhỏ trong hẻm
  chưa em
  có xuất hóa đơn đỏ hông
  phòng này nuôi chó được hông
  anh muốn mua góp chiếc tay ga
  tốt quá, đỡ lo
  sao quán đóng cửa sớm vậy
  vì sao lãi bên này cao hơn ngân hàng
  tui vay tại vì ghe hư máy
  học cái này ra làm được gì
  phí dịch vụ là để chi trả cho những gì
  điểm thưởng dùng làm gì
  sao hôm nay hông có khuyến mãi
  hèn chi, giờ mới biết cần số đó để nhận mã
  con tui cứ hỏi sao ba phải đi học
  sao cũng mưa hoài vậy trời
  xét nghiệm máu sao phải nhịn ăn
  lý do khám là nhức mỏi hai đầu gối
  cần thì tui đưa, có gì đâu mà ngại
  ví này đóng tiền điện được hông
  phòng khám có làm nội soi hông
  máy giặt đó có chức năng sấy không
  giúp chị đặt cái bàn tối nay
  tui biết may với thêu chút đỉnh
  khả năng trả của em cỡ hai triệu mỗi tháng
  trung tâm có hỗ trợ việc làm sau khóa hông
  em giỏi ghê, cái gì cũng biết
  nhà hàng nhận nấu tiệc tại nhà hông
  thẻ thành viên có quyền lợi gì
  giáo viên là người bản xứ hay người Việt
  tui là người thiệt nha, hông phải nick ảo
  con trai tui mê robot, có lớp nào cho nó hông
  khách sạn nhận phòng bằng máy tự động hả
  ai đứng tên hợp đồng cũng được phải hông
  cứ kêu tui là Út
  em tên Diễm, bạn của chị Loan giới thiệu
  quán này của ai mở mà đông dữ
  cho hỏi có lớp học về AI không
  đuôi 4471 đó
  bảy giờ tối
  ở trọ, được ba năm rồi
  vâng ạ
  có phòng nào nhìn ra sông hông
  mình chọn gói cơ bản
  trẻ em mấy tuổi thì tính tiền
  chúc cả nhà năm mới phát tài
  quê tui mùa này nước nổi, cá linh nhiều lắm
  tui muốn hỏi vụ mướn ki ốt
  chủ nhật tổng đài có làm hông
  tui là nhân viên văn phòng
  quản lý của em tên Phát, ảnh làm người tham chiếu
  phí quản lý chung cư bao nhiêu
  hôm qua có bạn gọi tư vấn rồi, rõ hết rồi
  đừng cho ai gọi nha, tui đang trong xưởng
  nói với bot khỏe hơn, khỏi ngại
  lỡ sau này trục trặc thì có người hỗ trợ hông
  bên mình có tuyển nhân viên phục vụ không
  lễ tân có biết tiếng Anh hông, bạn tui người Úc
  thẩm định có gọi cho người thân hông
  ông anh tui đòi gặp quản lý um sùm, mắc cỡ muốn chết
  bàn cho sáu người nha
  tiệc có bao nhiêu người phục vụ
  để tui tự làm, chưa cần chuyển ai hết
  chị từng làm tổng đài viên năm năm
  nhân viên giao hàng bữa đó đi trễ cả tiếng
  app quản lý chi tiêu nằm mục nào
  em gọi cho má rồi, má cho số nè 0776 208 519
  có người ở chung nữa, là em gái tui
  bảo vệ có trực đêm hông
  gặp bác sĩ nữ thì phải đặt trước mấy ngày
  gửi lời khen tới bếp trưởng giùm nha
  bên bạn có bao giờ gọi xin mã xác thực hông, hỏi để đề phòng
  coi tivi thấy lừa đảo qua mạng nhiều ghê
  tháng trước bị trừ nhầm mà được hoàn đủ rồi, cảm ơn nha
  khu trọ đó an ninh hông, có hay mất xe hông
  bảo hiểm có đền nếu máy bị giật không
  tui hông bị lừa gì hết, chỉ hỏi giá thôi
  cần phòng gấp tối nay, còn cái nào lấy cái đó
  gấp gấp, cho em ghi danh kẻo hết ưu đãi
  mất ngủ mấy tháng nay nên muốn đặt khám
  đi từ Mỹ Tho lên mất bao lâu
  cháy hàng rồi hả, tiếc ghê
  phí cấp lại thẻ là nhiêu
  hàng xóm hồi đó bị giả danh vay tiền, công an xử xong lâu rồi
  cứu tui, hông biết chọn màu nào hết
  đói xỉu rồi, tới là có món liền nha
  suýt chuyển lộn mà may coi lại kịp
  ví có bảo mật vân tay hông
  nhắn lộn khung chat, xin lỗi nha
  ví dụ có người lạ vô tài khoản thì app có báo hông
  em quên mật khẩu, lấy lại sao
  mua xe trả góp có tặng khóa chống trộm hông
  hồi nhỏ bị suyễn mà hết lâu rồi
  căn cước để ở nhà, chiều về chụp, giờ khai cái khác đi
  bảng lương cuối tháng công ty mới phát, em nộp sau nha
  không có yêu cầu gì thêm
  hông có dị ứng thuốc
  không có bảng lương thì người ta có vay được không, hỏi giùm ông anh
  có bắt buộc phải có email hông
  mã số thuế có, mà phải lục lại chút
  hồi trước chưa có tài khoản, mới mở tuần rồi
  thứ bảy tui hông đi được, chủ nhật nha
  chưa có hình sẵn, chụp liền nè
  em hông muốn cho số công ty, bỏ trống ô đó nha
  xài hộ chiếu thay được hông, tui có cả hai
  Trần Ngọc Mỹ Duyên ạ
  hẻm 52 đường số 8, Bình Tân
  trả ngày 10 hằng tháng cho tiện
  uh đúng òi
  mỗi tháng góp nhiêu vậy em
  tui khoái ngồi gần cửa sổ
  học phí chia hai lần được hông
  mình bắt đầu đăng ký luôn đi
  trời đất, rẻ vậy
  đồ ăn bữa trước mặn chát, lên món thì chậm
  app gì mà quảng cáo nhảy tùm lum
  chờ khám hai tiếng đồng hồ, lần sau sắp xếp lại giùm
  vòi nước phòng em nhỏ giọt cả tuần rồi
  phí phạt trễ một ngày mà nặng quá đáng
  hỏi nhiều ghê á, mà thôi hỏi đi
  tin nhắn nhắc nợ gửi sớm quá, mới 6 giờ sáng
  mã giảm giá nhập hoài hông ăn
  lớp đông quá thầy kèm hông xuể
  hình trên mạng đẹp hơn ngoài đời nhiều
  đổi giùm chị qua chi nhánh Quận 7
  tăng lên 30 triệu được hông, tính lại thấy thiếu
  bớt một phòng nha, còn hai phòng thôi
  mail nãy dư chữ n, bỏ chữ đó ra
  người tham chiếu đổi thành chị ruột tui
  hông phải Long An, Long Xuyên
  cho em chuyển từ lớp sáng qua lớp chiều
  thêm một ghế em bé nữa
  số nhà 27 mới đúng, tay mập bấm lộn
  lương khai thiếu rồi, cộng phụ cấp là mười một triệu
  từ từ, đang mở app ngân hàng chép số
  hình đang tải lên, chút xíu hà
  để hỏi nhỏ ngồi kế bên cái, nửa phút
  ờ ờ đang lật sổ nè
  giữ máy nghen, tui với cái giỏ là có liền
  câu thu nhập cho nợ lại, qua câu sau giùm
  ngày về chưa chắc, chừa trống ô đó đi
  món ăn tới nơi gọi sau, giữ bàn trước đã
  ảnh chân dung mai chụp cho đẹp, mấy mục kia làm luôn
  shipper giao cái nồi chưa em
  đơn thuốc giao tận nhà sao ba bữa chưa thấy
  trả lại cái áo đặt qua ví được hông, bận chật quá
  bỏ món chè ra khỏi đơn mang về giùm
  thẻ nhựa gửi bưu điện mấy ngày tới
  kiện hàng giao lộn màu rồi shop
  cây rút tiền gần chợ Bà Chiểu nằm đâu
  một ngày rút tối đa nhiêu
  rút ngắn kỳ hạn còn chín tháng nha
  chương trình rút thăm trúng thưởng còn hông
  hẻm đó mưa xong nước rút lẹ hông
  đăng ký tạm trú chủ nhà lo hay mình lo
  em muốn ứng tạm năm triệu tới kỳ lương
  cô nghỉ hưu rồi, lãnh bốn triệu hai
  nhà nghỉ có tính theo giờ hông
  uống thuốc này bao lâu thì hết bệnh, khỏi hẳn hông
  tiền dọn dẹp phòng có tính riêng hông
  tui bỏ mối nước đá cho mấy quán
  nợ cũ tất toán xong hồi tháng ba rồi
  dạ nữ
  42 tuổi
  công nhân giày da bên Tân Tạo
  cho chú mượn ít vốn mua cây giống
  có bao ăn sáng hông
  mình cần phòng yên tĩnh để làm việc
  thôi nôi con gái nên muốn trang trí màu hồng
  lớp yoga cho người lớn tuổi có hông con
  ví liên kết được mấy ngân hàng
  giờ giấc nhà trọ có tự do hông
  khám có nhận bảo hiểm không ạ
  đem rượu vô có tính phí hông
  bằng lái hạng B học mấy tiền
  xin chào, tôi muốn tìm hiểu khoản vay tiêu dùng
  ê
  có chớ
  hông dám đâu, mắc quá, có loại rẻ hơn hông
  ngon lành
  cái đầu tiên á
  tùy em sắp xếp
  tui mới trúng số được hai trăm ngàn nè
  bữa nay đội nhà đá thắng vui quá
  nhắn chậm thông cảm nghen, cô mới tập xài
  em ở Trà Vinh mới lên thành phố tháng trước
  chồng tui đi biển, tháng về một lần
  nhận tiền mặt tại quầy được hông
  cọc mấy tháng vậy anh
  có gác lửng hông
  mấy giờ được nhận phòng
  ra sân bay có xe đưa đón không
  học thử một buổi được hông cô
  thi xong có cấp chứng chỉ hông
  hoàn tiền khi quét mã là mấy phần trăm
  sáu mươi tuổi còn vay được hôn
  đóng góp ở cửa hàng tiện lợi được hông
  trám răng có đau hông, tui nhát lắm
  chị muốn khám cho bé, nó biếng ăn
  giữ cho anh cái phòng riêng có karaoke
  mình làm tiếp cái đơn hôm bữa nha
  rồi, sẵn sàng, hỏi đi
  chuẩn luôn
  hông sao đâu em
  làm phiền em quá hà
  tên trên giấy là Thạch Sa Rin
  nhà tui lợp tôn, đất của ba má cho
  tiền mặt
  khoảng đầu tháng sau
  tui uống thuốc huyết áp mỗi sáng
  mua cho con cái máy tính đi học
  em có xe máy, đứng tên em
  khách quen có bớt hông
  Tết có phụ thu không bạn
  cho xin cái định vị
  tui thích nhắn tin hơn mail
  ghi chú giùm là tới trễ mười lăm phút
  phòng không hút thuốc nha
  so với gói kia thì gói nào lợi hơn
  điện thoại cũ có thu lại hông
  mùa này ra đảo sóng lớn hông ta
  kể chuyện cười nghe chơi
  ủa vậy hả, hay ghê
  mình đăng ký cho hai chị em luôn
  lần đầu đi vay nên hơi run
  hợp đồng có cho sang lại người khác hông
  khách tới trễ thì bàn có tự hủy không
  trường hợp trung tâm hủy lớp thì học phí đi đâu
  lỡ mà tui bận đột xuất thì dời lịch được mấy lần
  chừng nào muốn khóa ví luôn thì có tốn tiền hông, hỏi trước vậy thôi
  tui chưa nói hủy à nghen
  bấm nhầm nút thoát thôi, vẫn đăng ký bình thường
  hồi năm kia có đặt rồi hủy vì bão, năm nay đi bù
  ông hàng xóm xúi bỏ đi mà tui thấy bên đây được
  nộp luôn đi, khỏi chờ tới mai
  ba má đồng ý rồi, con học được rồi cô ơi
  mới tấp xe vô lề, giờ nhắn thoải mái
  con ngủ rồi, chị rảnh tay, mình tiếp nha
  người ta hay nói để suy nghĩ chứ tui quyết lẹ lắm
  đăng ký ban đêm có được hông hay phải giờ hành chính
  đổi điện thoại mới có phải đăng ký ví lại hông
  bạn tui điền sai phải làm lại hết, nên tui gõ kỹ
  giữ y nguyên nha, đừng đụng gì hết
  sơn lại phòng trước khi tui vô được hông
  vay lần hai có cần nộp lại giấy tờ hông
  tái khám có tính tiền lần nữa hông
  mấy giờ bếp ngưng nhận món
  giải ngân thường rơi vô buổi sáng hay chiều
  điều kiện để được duyệt trả góp là gì
  nhận phòng cần đem theo giấy gì
  sau khóa sơ cấp thì có khóa nào cao hơn
  tiệm còn bao nhiêu máy màu xanh
  kết quả xét nghiệm thường trả qua đâu
  tui hông hối đâu, cứ thong thả
  chị biết còn mấy câu nữa thôi nên ráng nè
  đọc kỹ rồi, thông tin hổng sai chỗ nào
  người khác có coi được hồ sơ của khách hông
  tên wifi của quán là gì
  số phòng có được tự chọn hông
  nãy tui nói rồi đó, Sóc Trăng
  nhắc lại lần nữa là tui hông ăn cay nha
  câu hỏi dễ ẹc, ba người
  nghe rõ rồi, lấy gói sáu tháng
  bot bên kia dở ẹc, bên này đỡ hơn
  biết em là máy rồi mà vẫn muốn cảm ơn
  khách hàng của tiệm tui toàn người quen trong xóm
  chủ nhà có ở chung hông
  sếp tui trả tiền, xuất hóa đơn tên công ty nha
  một lớp có mấy trợ giảng
  chỗ đó có gần đồn công an hông, tui hay đi làm khuya
  ai cũng dặn coi chừng lừa đảo nên tui chỉ vô trang chính thức
  bên mình có giấy phép cho vay đàng hoàng hông
  trễ hạn thì bên bạn nhắc nợ kiểu gì
  khách làm mất chìa khóa phòng thì đền nhiêu
  thẻ cũ hết hạn, tui có thẻ mới rồi
  tiền vô ví rồi nha, nãy mạng chậm thôi
  lẹ lẹ giùm, tui muốn có máy trước Tết
  xếp giùm suất khám sớm nhất, tui còn về đi làm
  vay nhanh trong ngày có hông
  hết hồn, tưởng bị trừ hai lần, coi lại có một
  em làm điều dưỡng khoa cấp cứu
  tui có hai nguồn thu, vườn dừa với cho thuê rạp cưới
  giấy tạm trú đang làm, thứ sáu có tui gửi bổ sung
  ko can dua don dau, tui tu chay xe
  dat ban 4 nguoi toi nay
  lai suat nhiu z
  dạ hông có chi
  chế ở Cà Mau nè cưng
  cho hỏi thăm chút xíu
  ừ thì lấy cái đó
  năm đêm
  mình thuận tay trái, học đàn được hông
  tiền lời bán cá mỗi ngày chừng ba trăm
  ưng căn góc hơn, mát
  nhà hàng có lối cho xe lăn hông
  giới thiệu bạn bè có được thưởng gì hông
  ký hợp đồng trên điện thoại luôn hả, tiện ghê
  tui đi với ông bà già nên cần hai giường
  chị coi trên mạng thấy quảng cáo nên nhắn thử
  ghi danh rồi mà nghỉ ngang thì trung tâm có trả lại đồng nào hông, hỏi cho biết
  hồi trẻ chú từng bị giựt hụi, giờ chuyện qua lâu rồi, chỉ muốn vay chỗ đàng hoàng
  nhỏ cháu làm lễ tân bên đó khen dữ lắm nên dì mới đặt
  khoan qua câu khác, cho sửa giờ ăn thành sáu rưỡi
  tui mướn để mở tiệm hớt tóc, mặt tiền chừng bốn thước là vừa
