pause: |
  Sếp gọi họp rồi, chiều mình khai nốt
  Chừ o mắc đi chợ, trưa về mần tiếp hấy
  máy còn 2% pin, sạc xong tớ quay lại
  Để bác bàn với bác gái đã rồi mai trả lời cháu
  Tôi xin phép dừng tại đây, sáng thứ Hai sẽ hoàn thiện phần còn lại.
  đang lái xe không nhắn được, tối nhé
  Thôi tau đi ngủ, mai tính
  chào em nhé anh đi đây
  Cứ lưu đấy, khoan hẵng nộp, chị muốn nghĩ thêm
  bữa khác làm tiếp hỉ
  Con bé dậy khóc ầm lên rồi, lúc nào nó ngủ lại em vào
  Khoản này to quá, cho mình cân nhắc vài hôm
  Mệ mỏi mắt rồi, nghỉ cái đã, chiều mệ viết tiếp
  sắp vào ca, tan làm nói chuyện sau
  Quán đông khách quá xoay không kịp, vắng vắng tui đăng ký nốt nghe
  Hẹn bạn hôm khác nhé
  Đợi chồng em ở Nhật gọi về hỏi ý anh ấy đã, cuối tuần em nhắn lại
  tàu sắp chui hầm Hải Vân mất sóng, tới Huế mình làm tiếp
  Dừ bận rồi, túi ni nói tiếp
  bai nha
  Anh chưa bỏ đâu, chỉ là hôm nay hết thời gian rồi
  Đề nghị bảo lưu hồ sơ đến khi tôi đi công tác về.
  cô giáo vào lớp rồi, em cất máy đây
  Mưa to quá phải ra hốt ló, khi mô rảnh choa khai tiếp
  Ăn cơm đã, đầu giờ chiều nhé
  Mình tạm ngưng ở bước này nha
  Để tui ngủ một đêm suy nghĩ cho kỹ rồi mới quyết
  Đến lượt chú vào khám rồi, về nhà chú nhắn
  off đây, mai gặp
  Hôm nay thế thôi, phần sau để ngày kia
  Nhà đang có giỗ, khách khứa đầy ra, xong việc chị liên lạc lại
  Chưa gửi đi vội nhé, tối anh đưa vợ xem qua một lượt
  chặp nữa ta vô lại, chừ đi đón con
  Máy bay sắp cất cánh, tôi phải tắt điện thoại
  Ông đi tập dưỡng sinh đây, chào cháu
  bận. lúc khác
  Eng về hỏi ba mạ cái đã, có chi mốt eng báo
  Khuya rồi, chúc bạn ngủ ngon nhé
  Mạng chập chờn bực cả mình, về chỗ có wifi điền sau vậy
  Có cách nào để dành đó mai làm không, giờ em phải chạy rồi
  Tôi cần trao đổi với người góp vốn trước, tuần tới ta tiếp tục
  Hết giờ nghỉ trưa mất rồi, năm giờ mình trở lại
  thuyền sắp ra khơi, ba bữa nữa vô bờ tui mần cho xong
  Gác lại đã em ơi, đầu anh đang ong hết cả lên
  Xin chào và hẹn gặp lại.
  Đợi thằng cháu đi học về nó bấm hộ, bà nghỉ tay đến tối đã
  Nổ cuốc rồi, em chạy khách xong mới ngồi khai tiếp được
  Ra Tết mình hoàn tất nhé, mấy hôm nay lu bu quá
  Rứa đã hấy, dì đi đây
  giữ nguyên bản nháp cho tớ, tớ ra ngoài vài tiếng
  Chị muốn đọc kỹ điều khoản bảo hiểm, đọc xong mai chị vào lại
  Cúp điện cả xóm rồi, có điện tui lên lại
  Mình phải đi bây giờ
  Đang đi đám cưới ồn lắm, về rồi nói
  Cho em khất đến mai, nay em sốt không ngồi nổi
  Mần tới đây đã, còn mấy để sáng mai
  Do có việc đột xuất, tôi chưa thể tiếp tục trong hôm nay.
  anh đi đá bóng cái, tầm chín giờ điền nốt
  Thư thư cho cô ít bữa để cô tính lại tiền nong
  Mẹ đòi lại điện thoại rồi, mai cháu mượn được thì làm tiếp
  Thôi chào mi, tau đi làm
  Xe hàng về, phải xuống kho kiểm cả buổi, đơn cứ để đó
  ngưng chút, hai tiếng nữa quay lại
  Em vẫn muốn mở thẻ mà giờ đuối quá, cho em nghỉ đã
  Nay chưa tiện làm nốt, rảnh tôi tự nhắn
  Chú ra đồng cho kịp nác, trưa chú về khai
  Hôm nào con gái về chơi bác hỏi nó rồi mình làm tiếp nhá
  bye bye, cảm ơn nhiều
  Sắp hết dung lượng 4G, tối về nhà nhắn tiếp
  Chừ chưa chốt được mô, để chị coi lại vài ngày
  Vào phòng thi đây, thi xong em điền
  Phiền quý công ty giữ đơn ở trạng thái chờ, gia đình tôi cần họp bàn thêm.
  Thang máy tới rồi, lên là họp luôn, nói sau nha
  Tui đi lễ chùa, xế xế tui trở lại
  mai nhé
  Bão sắp vô, lo chằng mái nhà đã, qua bão làm tiếp
  Anh thoát ra đây, hôm sau vào lại đúng chỗ này nhé
  Nấu nốt bữa cơm với tắm cho hai đứa xong chị mới quay lại được
  Dời việc đăng ký này sang buổi tối giúp mình
  Xin lỗi, đối tác vừa đến, tôi sẽ liên hệ lại sau
  buồn ngủ díp cả mắt, dậy rồi khai
  Hượm đã, chuyện vay mượn phải hỏi ông nhà tôi, mai tôi nói lại
  Đi nhậu đã, mai tỉnh mần tiếp
  Em dừng tạm nhé, quản lý đang đi kiểm tra, không cầm máy được
  Tới bến rồi, xuống xe đây, lúc khác nhắn
  Thôi mệ chào con nghe
  Chuyển sang máy tính cho dễ gõ, nhưng phải tối về mới có, hẹn tối
  Bao giờ lĩnh lương xong mình vào làm nốt, đừng xoá nhé
  Nghỉ giải lao nửa tiếng rồi tiếp
  Tôi kết thúc trò chuyện ở đây, chúc một ngày tốt lành
  Ả đang dở tay cho lợn ăn, chiều ả nhắn lại cho
  Hỏi lắm thế, thôi để đấy mai trả lời nốt
  Cho tớ thời gian so mấy gói cước đã, thứ Sáu tớ quay lại
  Đưa mẹ đi tái khám cả ngày, chắc mốt mới xong cái đơn ni được
  lượn đây, tối online
  Đừng trình duyệt vội, anh còn lăn tăn, để anh nghĩ hết tuần
  Có người tới sửa ống nước, trưa cô nói chuyện tiếp hỉ
  Cháu tới giờ trực rồi ạ, sáng mai giao ca cháu điền tiếp
  Máy nóng quá, tắt cho nguội, chiều dùng tiếp
  Hôm nay mùng một kiêng vay, ngày mai chị làm nốt
  Treo hồ sơ đó giùm, tui về quê vô rồi tính tiếp
  Vậy nhé, gặp lại sau
  Mình sẽ trở lại khi thu xếp xong việc nhà
  Chờ kế toán đi phép về bàn đã, đầu tháng bên anh khai tiếp
  Không kịp nữa rồi, trễ giờ dạy, hẹn em sau tiết năm
  Bựa ni nhọc quá, bựa sau hấy
  Đang ngoài đường nắng loá không thấy chữ, về tới nhà làm sau
  Em xin phép đi trước ạ
  Tạm thời để đó, khi mô thong thả anh vô làm cho trọn
withdraw: |
  Thôi anh không vay nữa
  Huỷ hồ sơ giúp chị
  Tui mượn được của bà con rồi, khỏi cần nữa mô
  Tôi xin rút lại đề nghị cấp tín dụng đã nộp.
  lằng nhằng quá, dẹp
  Bên kia giải ngân cho mình rồi, đơn này bỏ nhé
  Nỏ mần nữa mô, xoá đi
  Vợ nhất quyết không cho, đành thôi hẳn em ạ
  Lãi rứa ai chịu nổi, tui không theo nữa
  Em đổi ý, không mở gian hàng nữa ạ
  Bác lắp mạng nhà khác rồi, cháu gạch tên bác đi
  huỷ đăng ký
  Có cái sim mà hỏi như hỏi cung, khỏi mua luôn
  Gia đình đã thống nhất không tham gia gói bảo hiểm này.
  Xe bán mất rồi thì còn mua bảo hiểm làm gì, đóng đơn đi
  Mệ không ưng nữa, con bỏ cái đơn nớ đi
  Xin dừng hẳn, đừng liên hệ lại
  Coi như tớ chưa từng đăng ký nhé
  Sửa hết có ba trăm, mình tự trả, không đòi bồi thường nữa
  Tiệm sang nhượng rồi nên việc lên sàn chấm dứt ở đây
  tau bỏ, mệt
  Nghĩ kỹ rồi, mang nợ khổ lắm, cô xin thôi
  Công ty chúng tôi đã chọn nhà cung cấp khác, vui lòng khép hồ sơ.
  Hết nhu cầu rồi bạn
  Phí thường niên cao thế thì thẻ này em xin kiếu
  Vứt cái đơn ấy đi, anh chả thiết nữa
  Con trai cho đủ tiền rồi, chú khỏi phải vay
  Mình nhận việc chỗ khác nên xin rút đơn ứng tuyển
  Chuyến đi hoãn vô thời hạn, phòng vừa đặt bỏ giúp chị
  Không học khoá đó nữa mô, xoá tên em với
  Biết rắc rối ri thì tui đã không làm, thôi nghỉ luôn
  cancel đơn vay hộ cái
  Tôi không còn ý định mở tài khoản tại quý ngân hàng
  Ở lại mạng cũ cho lành, khỏi chuyển nữa
  Nhà đó người ta bán cho người khác rồi, khoản vay ni không cần nữa
  Xoá sạch đi, tôi không làm với bên này nữa đâu
  Chiết khấu ăn hết lãi, chị không bán trên đây nữa
  Bỏ cuộc, chịu thua cái thủ tục nhà các ông
  Cảm ơn em đã tư vấn nhưng anh quyết định không mua
  Cơ quan đóng bảo hiểm cho rồi, cái đang khai thành thừa, bỏ nha
  Thôi khỏi, o ra quỹ tín dụng xã vay cho rồi
  Cho mình rút lui khỏi vụ này
  Đơn ni đừng xét nữa, tui không lấy tiền mô
  Em sắp đi Hàn mấy năm, thuê bao này không đăng ký nữa
  Mất hết niềm tin rồi, chấm dứt đăng ký tại đây
  Đề nghị ngừng xử lý vĩnh viễn yêu cầu của tôi
  mua đứt rồi, trả góp chi nữa, huỷ
  Tìm được trọ gần trường hơn nên phòng này em không thuê nữa ạ
  Lỡ bấm đăng ký chứ bà có cần đâu, bỏ hộ bà
  Không mai mốt gì hết, tôi thôi luôn
  Choa bán được con trâu, đủ rồi, nỏ vay nữa
  Thẻ hội viên này chẳng được gì, mình không làm nữa
  Chốt là không tham gia nhé
  Chờ lâu quá anh ký với chỗ khác mất rồi, chào hẳn
  Làm ơn gỡ đơn của tui ra khỏi danh sách chờ duyệt
  Kế hoạch mở quán đổ bể, vốn liếng cũng chẳng cần nữa em ơi
  Đọc điều khoản xong hết muốn mua, dẹp giùm
  Sau khi cân nhắc, tôi từ chối tiếp tục và xin huỷ toàn bộ.
  đếch cần nữa
  Đòi thế chấp sổ đỏ thì thôi, bác không vay đâu
  Suất của em nhường người khác đi, em không theo nữa
  Bên gây tai nạn đền đủ rồi, tôi rút yêu cầu bồi thường
  Mạ la quá trời, em bỏ ý định mở thẻ luôn rồi
  Hồ sơ này cho vào sọt rác được rồi đấy
  Thôi tui bán ngoài chợ như cũ, online ôn liếc chi cho mệt, bỏ đi
  Mình muốn huỷ lịch lắp cáp quang, không dùng nữa
  Đường ai nấy đi nhé, anh sang ngân hàng khác làm
  Mới mất việc, vay vào không trả nổi, cho em xin huỷ
  Khỏi giữ số đẹp đó nữa, chị không lấy
  Từ bỏ khoản vay này, xác nhận giúp tôi
  Rứa thì thôi, dì không mua bảo hiểm ni nữa mô
  Tưởng miễn phí mới đăng ký, mất tiền thì xin vĩnh biệt
  Đừng hỏi thêm nữa, tôi quyết không làm rồi
  Ban giám đốc không thông qua nên bên em rút đăng ký đại lý
  tớ quay xe, không mở ví nữa đâu
  Ông già rồi, đóng hai chục năm sao nổi, thôi không tham gia cháu ạ
  Bấm chỗ mô để huỷ cái đơn ni, tui không muốn nữa
  Chả bõ công, bỏ quách cho xong
  Em được học bổng toàn phần rồi nên đơn vay học phí xin thu hồi ạ
  Chủ nhà kéo sẵn mạng rồi, đơn lắp đặt không cần nữa nhé
  Ngưng luôn đi, không có lần sau
  Hạn mức bèo thế thì giữ lấy mà dùng, tôi không mở nữa
  Vui lòng vô hiệu đơn đăng ký, tôi không có nhu cầu sử dụng.
  Eng tính lại rồi, không làm là hơn, huỷ giúp eng
  Thôi xí xoá, chị chẳng đăng ký gì nữa hết
  Cái lịch hẹn mở sổ đó bỏ hẳn đi, cô gửi nơi khác rồi
  Mất cả buổi chẳng đâu vào đâu, từ giờ cạch, đóng hồ sơ
  nỏ thích nữa, huỷ đi mi
  Cho phép tôi khép lại việc vay vốn, gia đình đã tự lo liệu được
  Bạn hùn vốn rút rồi, mình cũng dẹp luôn chuyện mở shop
  Cưới xin không thành nữa, tiệc đã đặt xin huỷ
  Đọc đánh giá thấy ớn quá, tui rút
  Anh chuyển vào Nam hẳn nên hợp đồng đang làm dở cho thôi luôn
  Không ký, không nộp, không làm nữa. Hết.
  Mua của đứa em họ mất rồi, gói bên bạn mình thôi nhé
  Ả hết cần tiền rồi, em đóng cái đơn lại cho ả
  Giấy tờ nhiều ri thì thà nhịn, khỏi vay
  Em xin lỗi đã làm mất thời gian, em không theo hồ sơ này nữa đâu ạ
  Duyệt hay không cũng kệ, tôi không lấy khoản đó nữa
  Bỏ yêu cầu lên trả sau đi, dùng trả trước mãi cũng được
  Tiền đền chẳng đủ tiền xăng đi lại, thôi tôi bỏ không đòi
  xé đơn đi em
  Tui suy đi tính lại ba đêm rồi, quyết là không mở tiệm trên ni
  Mình chính thức ngừng đăng ký và sẽ không quay lại
  Máy quẹt thẻ bên khác lắp xong rồi, bên em khỏi làm nữa
  Thôi cháu ơi, bác sợ nợ lắm, đừng làm cho bác nữa
  Xin được chấm dứt thủ tục tham gia bảo hiểm nhân thọ.
  Phòng tập xa quá đi không nổi, đăng ký đó huỷ nghe
  Hết hứng rồi, bỏ hẳn
  Chừ có cho không tau cũng không làm nữa
restart: |
  Làm lại từ đầu đi em
  Sai be bét rồi, xoá hết khai lại
  Mần lại từ đầu cho tui với
  Tôi đề nghị xoá toàn bộ nội dung đã nhập để kê khai lại.
  reset form giúp mình
  Nãy giờ điền nhầm thông tin của chồng, bỏ hết đi chị điền lại của chị
  Cho bác tờ đơn trắng, bác viết lại cả
  quay về câu đầu tiên, mấy câu trước không tính
  Lộn tùng phèo hết rồi, mình bắt đầu lại hỉ
  Thằng cu nghịch máy bấm bậy cả, làm mới toàn bộ hộ anh
  Em muốn nhập lại tất tần tật
  Bỏ bản này, mở bản mới tinh rồi hỏi lại tôi từ tên trở đi
  Trật lất cả rồi, xoá sạch mần lại
  Sửa từng chỗ lâu lắm, khai lại cả đơn cho nhanh
  Quên hết những gì tớ nói đi, ta đi lại từ bước một
  Mệ trả lời lung tung quá, con hỏi lại hết từ đầu cho mệ
  đập đi xây lại cái hồ sơ này
  Lúc nãy em gõ thử thôi, giờ xoá trắng để em điền thật
  Xin cho tôi thực hiện lại quy trình đăng ký ngay từ bước đầu.
  Về vạch xuất phát nào, sai nhiều quá
  Thông tin hôm trước cũ hết rồi, dọn sạch cho chị nhập mới
  Khởi tạo lại đơn vay, đừng giữ mục nào
  Răng mà sai hết rứa, thôi làm lại nguyên cái đi
  Đổi sang mẹ đứng tên nên tất cả phải điền lại, xoá giúp mình
  lại từ đầu
  Tôi vẫn vay, nhưng bỏ hết câu trả lời cũ và làm lại
  Cho o khai lại một lượt mới, lượt vừa rồi bỏ
  Cầm nhầm bộ giấy tờ của xe khác, xoá hết để anh khai bồi thường lại
  Tẩy trắng mẫu này rồi điền lại được không bạn
  Đăng ký shop lại từ số không giúp em ạ
  Chẳng nhớ đã ghi gì nữa, thôi xoá cả đi làm lượt mới
  Hồi túi say khai tầm bậy, chừ cho khai lại hết
  Vui lòng đặt lại tất cả các ô về trống, tôi sẽ điền lần nữa
  Coi như chưa nhập gì, mình làm lại nhé
  Chạy lại toàn bộ bảng hỏi đi
  Chú muốn viết đơn mới thay hẳn cái đang dở, bắt đầu từ họ tên
  Rối như canh hẹ, bỏ hết điền lại cho chuẩn
  Nỏ đúng mục mô cả, cho tui ghi lại từ trên xuống
  Đừng dùng dữ liệu cũ, anh muốn khai mới hoàn toàn
  xoá hết, nhập lại
  Em trả lời lệch dòng từ câu một, cho em làm lại cả bài
  Tờ khai này hỏng rồi, lập lại tờ khác từ đầu cho cô
  Bắt đầu lại thủ tục đăng ký sim nhé, lần này tớ sẽ cẩn thận
  Kế toán cũ khai sai toàn bộ, bên tôi cần xoá đi và kê lại
  Tua về đầu, xoá luôn mấy cái đã điền
  Mi xoá hết đi rồi tau đọc lại từng cái
  Có thể cho mình làm một lượt mới toanh thay lượt này không
  Gạch tất, ông khai lại từ đầu đến cuối
  Hồ sơ bảo hiểm ni chị muốn điền lại trọn bộ
  Clear hết giúp em rồi mình đi lại nha
  Không sửa nữa, làm mới cả đơn luôn
  Nãy nhìn theo chứng minh cũ nên sai ráo, bỏ hết cho dì khai lại
  Huỷ các câu trả lời vừa rồi và hỏi lại tôi từ câu số một.
  Dẹp bản nháp đó, ta điền bản khác từ đầu
  Cháu xin khai lại toàn bộ vì bạn cháu điền hộ không đúng
  Trở lại lúc chưa có thông tin gì đi, anh nhập lại
  Làm ván mới đi, đơn này nhập loạn hết rồi
  Eng ưng làm lại hết cho chắc ăn
  Mọi mục đều cần nhập lại, bạn xoá một thể đi
  Mở tài khoản lại từ bước đầu tiên nhé, phần đã khai bỏ
  Cho tui xí lại, khai từ đầu tới đuôi
  Nhầm người rồi, toàn bộ là của em gái, xoá rồi ghi lại theo tôi
  Bấm khởi động lại cái đơn hộ chị
  Để lâu quá số liệu đổi cả, ta soạn lại hồ sơ từ con số không
  Thôi thì chịu khó lần nữa, xoá sạch, hỏi lại hết đi
held: |
  Em đang ghi số điện thoại nào của anh?
  Đọc lại hết thông tin cho bác nghe
  Nãy tui khai vay mấy triệu hè
  Vui lòng cho tôi xem các dữ liệu đã cung cấp.
  Tên o trong đơn viết ra răng?
  Địa chỉ lắp mạng mình đưa là ở đâu ấy nhỉ
  email đang lưu là cái nào
  Cho chị soát lại bản khai một lượt
  Ngày sinh của mệ con ghi ngày mô rứa
  Tớ chọn kỳ hạn bao nhiêu tháng rồi, quên béng mất
  Tóm tắt những gì em đã điền với ạ
  Trong hồ sơ ai là người thụ hưởng của tôi?
  Mi nhớ tau tên chi không
  Sợ gõ nhầm, hiện lại số căn cước vừa nhập hộ cái
  Tên shop tôi đăng ký lúc nãy là gì
  Lương anh báo với em là bao nhiêu nhỉ
  Bên mình đang giữ những thông tin cá nhân nào của tôi?
  coi lại đơn cái
  Tài khoản nhận tiền cô cho là của ngân hàng nào thế cháu
  Biển số xe ghi trong yêu cầu bồi thường là số mấy
  Hồi nãy ta nói gói cước mô rứa
  Liệt kê các câu trả lời của mình ra đây
  Người tham chiếu em để là mẹ hay chị gái vậy
  Vợ anh muốn xem anh khai những gì, gửi lại giúp
  Xin xác nhận mã số thuế hiện có trên hồ sơ công ty tôi.
  Nãy giờ ghi được những chi rồi, đọc nghe coi
  Mục nghề nghiệp của chú đang để thế nào
  Lịch hẹn chị chọn là mấy giờ ấy em
  số tui mô, đọc lại coi
  Hệ thống lưu họ tên tôi có dấu hay không dấu, cho xem
  Hôm qua mình báo ngày xảy ra tai nạn là ngày nào?
  Nhắc hộ ông cái địa chỉ ông vừa đọc
  Có lưu số phụ nào của em không ạ
  Mục đích vay tôi đã nêu là gì?
  Mở phần đã điền ra cho tớ ngó tí
  Quê quán ghi Nam Đàn hay Thanh Chương rứa em
  Kho lấy hàng của shop đang để chỗ nào
  Trước khi gửi, tôi muốn rà lại toàn bộ nội dung
  Dì khai mấy người phụ thuộc hè
  Nãy nói nhanh quá, không biết em chép tên công ty anh thành gì
  thông tin của tôi đâu, show ra
  Hạn mức thẻ mình đề nghị trong đơn là bao nhiêu
  Cháu ghi bà bao nhiêu tuổi đấy
  Kiểm tra giúp em đã chọn chi nhánh nào để nhận thẻ
  Ngành hàng tui khai là chi rứa
  Cho xin bản tổng hợp các mục tôi đã trả lời
  Tài sản thế chấp trong đơn anh đang ghi những gì?
  Bên nớ có địa chỉ mô của tui rồi
  Mình đã nói với bạn mình làm ở đâu chưa, bạn ghi sao
  Số sim em chốt ban nãy đuôi mấy ạ
  Ngày cấp giấy tờ đang hiện là ngày bao nhiêu
  Tôi muốn biết quý công ty đã ghi nhận gì về tình trạng sức khoẻ của tôi.
  Đánh vần lại cái mail chị vừa cho xem nào
  Hai số liên lạc anh đưa là những số nào
  Ả đăng ký cho mấy người, em dò lại hộ
  Tình trạng hôn nhân tớ tích ô nào thế
  Câu vừa rồi em lưu thành giá trị gì vậy
  Đơn đang đứng tên ai?
  Trí nhớ kém quá, bác đã bảo trả nợ vào ngày mấy hằng tháng nhỉ
  Gửi lại nguyên tờ khai để mình chụp màn hình
  Thường trú của eng trên nớ ghi xã chi
  Số tiền thiệt hại tôi kê là bao nhiêu, đọc lại giúp
  Rốt cuộc máy nắm được gì về tao rồi
  Em có ghi số nhà chưa, cho chị xem dòng địa chỉ
  Mình chọn đóng phí theo quý hay theo năm ấy nhỉ
  Nói thử coi tui đã cung cấp những chi
  Tên con gái tôi trong phần người được bảo hiểm viết thế nào?
  Doanh thu cửa hàng lúc nãy em điền con số nào ạ
  đọc lại sđt
  Cho tôi đối chiếu số hộ chiếu bên bạn đang có
  Ngày bắt đầu hợp đồng chú đã chọn là hôm nào
  Bữa trước mệ có cho số con trai, số nớ là số mấy
  Hồ sơ của mình hiện chứa những dữ liệu gì
  Xem hộ anh khoản trả trước anh khai mấy phần trăm
  Em đặt phòng từ ngày nào đến ngày nào trong phiếu vậy ạ
  Lớp tớ ghi danh là ca tối hay ca sáng nhỉ
  Người liên hệ khẩn cấp tôi điền là ai
  Trích lại phần mô tả sự cố tôi đã viết.
  Chừ trong máy để giới tính tui là chi
  Còn nhớ chị ở phường nào không, nói chị nghe
  In ra đây mọi thứ anh kể từ đầu buổi
  Thâm niên công tác em vừa ghi cho cô là mấy năm
  Không chắc đã đưa mail công ty hay mail riêng, bạn xem giùm
  Choa khai mấy sào ruộng rứa hầy
  Số hợp đồng tôi nhập khi nãy là gì ấy nhỉ
  Phần thông tin chủ hộ đang ghi ra sao
  Cho em nghía lại mấy ô em điền xong rồi
  Mình để lại tên gì cho bên bạn thế
  Kính đề nghị cung cấp bản ghi thông tin của tôi trong đơn này.
left: |
  Còn bao nhiêu câu nữa em?
  Hồ sơ của tui còn thiếu chi nữa không
  Xin cho biết đơn vay của tôi đã được phê duyệt chưa.
  Rồi chừ mần chi tiếp
  Bước sau là gì thế cháu
  Mình đi được mấy phần trăm rồi
  Thế là đủ rồi hay phải khai thêm?
  giờ sao nữa
  Gian hàng của chị được duyệt chưa em
  Còn mục mô trống nữa rứa
  Anh cần bổ sung gì để hoàn tất đơn này
  Yêu cầu bồi thường của tôi đang ở khâu nào?
  Gần tới đích chưa bạn ơi
  Khai xong mấy cái ni rồi thì tới chi
  Bác còn phải làm gì nữa không
  Liệt kê những phần tôi chưa điền
  Đơn mở thẻ nộp hôm thứ Ba có kết quả chưa
  răng rồi, đậu hay rớt
  Tiến độ đăng ký của em tới đâu rồi ạ
  Còn dài không để tớ biết đường cắm cơm
  Vậy là hồ sơ đã gửi đi rồi đúng không?
  Mệ trả lời rứa đã đủ chưa con
  Tiếp theo tôi phải thực hiện thao tác nào?
  mấy bước nữa
  Sim của anh đăng ký thành công chưa thế
  Nãy giờ được nửa chưa em
  Đơn tui nộp cả tuần rồi im re, chừ tới mô rồi
  Có sót thông tin nào của mình không nhỉ
  Ảnh gửi rồi đấy, còn gì nữa
  Kính hỏi hồ sơ của công ty chúng tôi hiện đã đầy đủ hay chưa.
  Hỏi mãi thế, bao giờ mới hết câu hỏi
  Sau đoạn này còn đoạn nào không
  Chị đang ở bước mấy trên mấy?
  Rứa là xong xuôi hết rồi hỉ?
  Bên thẩm định đã gật đầu với khoản của chú chưa
  Giờ em ngồi chờ hay phải làm thêm gì ạ
  Còn lưa mấy mục nữa
  Trạng thái đơn của tôi
  Mình bỏ dở hôm qua, nay còn những gì phải điền
  Chừng mấy phút nữa thì khai xong cái ni
  Ông muốn biết đơn của ông đã ổn thoả chưa
  Thiếu giấy nào nữa thì nói một thể để anh lấy luôn
  Hợp đồng bảo hiểm của cô được chấp thuận rồi chứ?
  rồi, tiếp đến là gì
  Cần thêm chi từ tui nữa không
  Bấm xác nhận rồi, giờ chuyện gì diễn ra tiếp
  Tớ còn nợ bạn thông tin nào
  Việc đăng ký của tôi đã hoàn thành đến phần nào rồi?
  Hết chưa hay còn nữa đây
  Sốt ruột quá, khoản vay của em có qua không ạ
  Đơn lắp mạng nhà mình xử lý đến đâu rồi
  O mần ri là nộp được chưa
  Phần còn lại có nhiều không em
  Đếm hộ anh còn mấy ô chưa xong
  Từ đây tới lúc nhận tiền tôi còn phải qua những bước nào
  ủa rứa là hết rồi à
  Hồ sơ xin việc của cháu đã được xét chưa ạ
  Còn vướng chỗ nào mà đơn chị chưa đi được
  Đã đến đoạn ký chưa bạn
  Tôi có cần khai gì thêm trước khi gửi không?
  Mi còn định hỏi tau mấy câu nữa
  Check giúp mình shop đã qua vòng xét duyệt chưa
  Xong phần cá nhân rồi thì sang phần gì
  Dừ tui phải mần răng nữa
  Mười phút nữa anh vào họp, còn nhiều mục không
  Báo cho tôi tình hình xét duyệt hồ sơ.
  Cái đơn của bà đi tới đâu rồi hả cháu
  Em hoàn thành hết các mục bắt buộc chưa nhỉ
  duyệt chưa vậy
  Đủ điều kiện bấm gửi chưa, hay còn trống chỗ nào
  Eng điền chừng nớ rồi, còn xa không
  Việc kế tiếp của mình là gì đây
  Có tin gì về đơn trả góp của anh chưa
  Chặng cuối rồi phải không em
  Mình muốn xem danh sách việc còn phải làm cho hồ sơ này
  Thủ tục chuyển mạng của tôi hoàn tất rồi hay vẫn đang chờ?
  Khai từ sáng tới chừ mà chưa xong à, còn mấy cái
  Sao, đơn chị ổn hết chưa
  Nộp xong cái này rồi em làm gì nữa ạ
  Tài khoản tôi xin mở đã được thông qua hay bị từ chối
  Còn chi nữa nói luôn đi
  Ta đang ở khúc mô của cái đơn ni rồi
why: |
  Hỏi số căn cước để làm gì?
  Răng lại cần địa chỉ nhà tui
  Xin cho biết mục đích thu thập thông tin thu nhập.
  Mua cái sim thì liên quan gì đến nghề nghiệp mà hỏi
  cần cái đó chi rứa
  Số của vợ anh bên em dùng vào việc gì
  Tại sao bác phải chụp ảnh mặt hả cháu
  Lấy email mần chi
  Mình thắc mắc vì sao mở shop lại đòi mã số thuế
  Ngày sinh thì phục vụ gì cho đơn này?
  Sao tò mò chuyện chồng con của chị thế
  Lý do gì tôi phải nộp sao kê
  Mệ hỏi chơ con xin số tài khoản để làm chi
  Câu này hơi riêng tư, bạn cần biết để làm gì vậy
  Bệnh cũ của tôi thì các anh hỏi nhằm mục đích gì
  sao phải khai
  Cho em hỏi hai người tham chiếu là để làm gì ạ
  Biết tên công ty tớ thì giúp được gì cho bên bạn
  Giải thích hộ vì sao cần cả tạm trú lẫn thường trú
  Mắc chi mà hỏi lương tau
  Ảnh mặt tiền cửa hàng sẽ được sử dụng thế nào?
  Vì cớ gì mà phải có số khung số máy
  Thông tin ấy dùng vào đâu
  Cân nặng chiều cao mà cũng hỏi, để tính cái gì thế
  Tôi chưa rõ sự cần thiết của việc cung cấp trình độ học vấn.
  Đòi giấy kết hôn làm gì hả em
  O không hiểu răng phải cho số điện thoại mới được
  Nói anh nghe lý do cần biết nơi cấp rồi anh đưa
  Hỏi kỹ rứa để mần chi hè
  Sao đăng ký internet lại phải khai năm sinh nhỉ
  Các bạn xin hoá đơn tiền điện nhằm xác minh điều gì
  Mục quê quán có tác dụng gì
  Tiền vay tôi tiêu gì kệ tôi, sao phải nói
  Căn cứ vào đâu mà yêu cầu tôi đưa ảnh hai mặt giấy tờ?
  Tên mẹ em thì cần cho việc gì ạ
  hỏi chi rứa
  Ông muốn biết người ta lấy chữ ký của ông để làm gì
  Vị trí nhà mình có gì quan trọng mà bạn phải xin
  Đã có số di động rồi, thêm số bàn để làm gì nữa
  Tại răng bảo hiểm xe lại hỏi bằng lái của eng
  Doanh thu của tiệm bên em lấy về làm gì đấy
  Vì sao phần này lại bắt buộc phải điền?
  Ơ hay, nợ chỗ khác của tôi thì hỏi làm gì
  Xin tài khoản mạng xã hội của mình có mục đích gì không
  Cô hơi ngại, cháu cần biết số người trong nhà để làm gì thế
abilities: |
  Em giúp được những việc gì?
  Mi mần được chi
  Vui lòng giới thiệu các chức năng của trợ lý này.
  ở đây hỗ trợ gì
  Bác có thể nhờ cháu những chuyện nào
  Ngoài điền đơn ra bạn còn biết làm gì nữa
  Khung chat ni dùng được vô việc chi rứa
  Cho xem danh sách việc bạn xử lý được
  Mình được hỏi về những chủ đề nào
  bot có tính năng gì hay
  Lần đầu vào đây, chưa biết em lo được khoản nào cho chị
  Con giúp mệ được cái chi nói mệ nghe
  Phạm vi hỗ trợ của bạn đến đâu?
  Có tài gì kể xem nào
  Những thủ tục nào làm được qua em
  Rốt cuộc mày làm được trò gì
  Tôi muốn biết hệ thống chat này giải quyết được loại yêu cầu nào
  Cậu thạo những mảng gì thế
  Nhắn vô đây thì được giúp những chi
  Cái gì em làm được, cái gì không, nói rõ anh biết
  Khả năng của bạn gồm những gì ạ
  Gợi ý vài việc tớ có thể nhờ đi
  Chỗ ni đỡ được chi cho dân buôn bán như tui
  Trợ lý có thể làm hộ khách những thao tác nào
  menu chức năng đâu
  Em chỉ trả lời câu hỏi thôi hay còn làm được việc khác?
  Ông chưa dùng bao giờ, cái này giúp ích được gì
  Kể sơ sơ mấy thứ bạn kham được coi
  Về mảng ngân hàng thì em hỗ trợ được các việc nào
  Tôi trông đợi được gì ở kênh trò chuyện này?
  O hỏi được những chuyện chi ở đây hè
  Bạn nhận giải đáp các vấn đề gì
  biết làm chi không
  Xem nào, em có thể làm gì cho anh hôm nay
  Cho cháu hỏi mình có thể trợ giúp những nội dung gì ạ
repeat: |
  Em vừa hỏi gì ấy nhỉ
  Nói lại coi, tui nỏ hiểu
  hả?
  Xin vui lòng nhắc lại câu hỏi.
  Cháu nói gì bác chưa hiểu
  Chi rứa, hỏi lại đi
  Tin nhắn trôi mất rồi, gửi lại câu vừa nãy giúp mình
  Ý bạn là sao cơ
  Đọc ba lần vẫn không thủng, diễn đạt dễ hơn được không
  Con nói chi mệ không rõ
  câu hỏi là gì
  Mải trông con không để ý, em bảo gì chị
  Tôi chưa nắm được nội dung bạn vừa trao đổi
  Lặp lại hộ cái
  Câu cuối bị lỗi chữ, nhắn lại nhé
  Mi nói cấy chi rứa
  Gì cơ ạ, em chưa theo kịp
  Viết ngắn lại câu vừa rồi đi, dài quá không hiểu
  Nãy mạng lag, bạn đang hỏi tớ cái gì
  Nói từ từ lại cho ông nghe nào
  là răng, chưa hiểu
  Phiền bạn trình bày lại ý vừa xong bằng lời đơn giản.
  Anh lỡ xoá mất tin cuối, nó viết gì thế
  Một lần nữa được không em
  Ủa đang hỏi tới cái chi, nhắc lại giùm
  Chả hiểu câu đấy muốn hỏi gì
  Cho xin lại câu lúc nãy
  Toàn từ chuyên môn, nói lại kiểu dân quê cho o hiểu với
  Bạn bảo mình làm gì cơ
  Vừa nghe điện thoại xong quên mất câu em hỏi rồi
  sao cơ
  Hỏi lại theo cách khác xem nào
  Tui đọc không kịp, nhắn lại cái
  Xin lỗi, tôi bỏ lỡ lời vừa rồi của bạn
  Cái đoạn em mới nói nghĩa là sao, nói lại đi
  Nghe như vịt nghe sấm, nhắc lại hộ cô
  Eng chưa bắt được ý, em lặp lại hỉ
  Tin vừa gửi hiện có một nửa, còn lại là gì
  Rứa tóm lại câu nớ hỏi chi
  nói lại
  Em đọc mà lú luôn, anh chị hỏi lại giúp em ạ
  Mình phải trả lời câu nào ấy nhỉ, nêu lại đi
  Ồn quá mất tập trung, bạn mới nói gì
  Câu trên tối nghĩa quá, viết lại cho rõ
  Hử, cháu vừa bảo sao
identity: |
  Em là người hay máy đấy?
  Mi là ai
  Xin hỏi tôi đang trao đổi với ai?
  bot à
  Cháu tên là gì nhỉ
  Người thiệt hay rô bốt rứa
  Trả lời nhanh thế này chắc AI đúng không
  Bạn giới thiệu về bản thân đi
  Ai đang nhắn với tui đó
  Đầu bên kia có phải nhân viên thật không vậy
  Con tên chi để mệ gọi cho dễ
  Đây là tin nhắn tự động phải không ạ
  Nói thật đi, cậu là phần mềm hả
  Cho tôi biết danh tính người đang tư vấn.
  ai đấy
  Nãy giờ chị nói chuyện với cái máy à?
  Xưng hô với bạn thế nào nhỉ, có tên không
  Mày là cái thứ gì thế
  Bên nớ là ngài thật hay máy trả lời
  Em có phải trợ lý ảo không
  Giọng văn nghe lạ lạ, có phải con người đang gõ không
  Quý danh của bạn là gì
  Bác đang nói với cô nhân viên hay với máy tính thế
  Chatbot ni tên chi hè
  Bạn bằng xương bằng thịt hay được lập trình
  Tò mò tí, đằng ấy là trí tuệ nhân tạo à
  Ai trực khung chat này vậy
  Tôi muốn xác định đây là hệ thống hay tư vấn viên đang trả lời.
  O hỏi thiệt, em là ai rứa
  tên gì
  Có người ngồi sau màn hình không hay tự chạy đấy
  Em thuộc loại chương trình gì vậy
  Chưa thấy xưng tên, ai đang tiếp tôi đây
  Hình như mình đang chat với người máy nhỉ?
  Vẫn là máy hay đã là người đang nhắn thế
person: |
  Cho anh gặp nhân viên
  Kêu người thiệt ra nói chuyện với tui
  Tôi đề nghị được làm việc trực tiếp với cán bộ tín dụng.
  gặp tổng đài viên
  Máy móc chả hiểu gì, chuyển người đi
  Bảo ai gọi lại cho bác với, bác gõ chậm lắm
  Quản lý mô, ra đây
  Mệ ưng nói với người thôi, con kêu giùm
  Có ai bằng xương bằng thịt không, vào giúp tôi cái
  Chán con bot này lắm rồi, đổi người
  Em muốn được tư vấn viên gọi điện ạ
  Tau nỏ nói với máy nữa
  Chuyện này phức tạp, phải có chuyên viên trao đổi với chị mới được
  Gọi sếp của em ra đây
  người thật đi
  Xin chuyển cuộc trò chuyện cho nhân sự phụ trách.
  Nhờ bạn nào bên bồi thường alo cho mình ngay giờ
  Vòng vo mãi, cho tôi nói với người có thẩm quyền
  O cần gặp giao dịch viên, nhắn ri mệt quá
  Ai đang trực thì vào tiếp tôi
  Làm sao để nói chuyện với người bây giờ, tôi cần họ
  Cho kỹ thuật viên liên lạc với anh nhé
  Đừng trả lời tự động nữa, tôi cần một con người
  Điện cho tui đi, nói miệng cho lẹ
  Bà muốn nghe cô nhân viên giải thích cơ
  Mời trưởng phòng vào cuộc chat này
  Shop em cần gặp người hỗ trợ nhà bán luôn ạ
  Ba lần trả lời sai rồi, đưa người khác không phải máy vào đây
  chuyển hotline
  Tôi chỉ cung cấp tiếp khi có nhân viên thật tiếp chuyện
  Cho eng gặp đại lý bảo hiểm phụ trách với
  Bạn không giải quyết được đâu, gọi đồng nghiệp là người đi
  Kính mong quý công ty cử người liên hệ với tôi qua điện thoại.
  Có chị tư vấn nào rảnh không, cho em nói chuyện chút
  Thoát chế độ bot, vào chat với nhân viên
  Tui muốn khiếu nại thẳng với giám đốc chi nhánh, nối máy đi
  Gọi vào số này cho chú, chú đang cầm máy đây
  Cần người hỗ trợ chứ không cần câu soạn sẵn
  admin đâu vào rep hộ cái
  Kiếm cho dì một đứa nhân viên, dì hỏi cho ra lẽ
  Mình thích trao đổi với người hơn, bạn chuyển giúp nhé
  Nói với mày phí lời, gọi người ra
  Yêu cầu kết nối điện thoại viên.
  Anh Tuấn tư vấn hôm trước đâu, cho tôi gặp anh ấy
  Có ngài mô đó không, cho tui gặp với
  Chờ cũng được, miễn là xếp cho chị một nhân viên
  Cấp trên của bạn là ai, tôi muốn nói chuyện ngay
  Em không quen nhắn với máy, xin gặp anh chị nào đó ạ
  Bàn giao ca này cho người đi
  Nhờ bên thẩm định gọi tôi, tôi trình bày trực tiếp
  Lặp đi lặp lại như vẹt, cho gặp CSKH
  Ông nặng mắt rồi, cho người gọi điện hướng dẫn ông
  Bấm phím mấy để gặp người đây, tôi cần gặp
  Tớ muốn một bạn nhân viên xem trường hợp của tớ
  Cho tui nói đôi câu với người quản lý cửa hàng
  nhân viên!!!
  Vấn đề hợp đồng tôi cần người chịu trách nhiệm trả lời, không phải phần mềm
  Hú giùm ai đó bên kinh doanh vô đây
  Đặt cho mình một cuộc gọi lại từ tư vấn viên
  Hết kiên nhẫn rồi nhé, người đâu
  Xin phép được trò chuyện cùng chuyên viên khách hàng doanh nghiệp
  Răng không cho tui gặp người, chuyển liền đi
  Cô cần người thật chỉ từng bước, cháu gọi hộ cô
  Đưa máy cho ai biết việc đi em
  Live chat với người được không, mình đang cần
  Mấy câu này AI không hiểu đâu, xin gặp bộ phận hỗ trợ
  Bảo nhân viên địa bàn gọi anh ngay nhé
  Ả muốn gặp người bên ngân hàng hỏi cho chắc
  Tôi không đồng ý để máy xử lý, hãy chuyển cho cán bộ
  Cho cháu xin gặp cô chú phụ trách hồ sơ ạ
  Tổng đài có ai không, bắt máy nói chuyện với tôi đi
  Bot nghỉ đi, để người vào làm
  Chị muốn giám sát ca trực tiếp nhận việc này
  Nhắn cả buổi không xong, kêu ai điện cho tui cái
  Vui lòng bố trí một nhân viên tiếp tôi lúc này.
  Có bạn nào người Huế không, cho mệ gặp nói cho dễ
  Mình cần nghe giọng người thật thì mới yên tâm vay, gọi mình nhé
  Đẩy lên cho bên hỗ trợ trực tiếp đi bạn
  Tìm hộ anh người nào rành về cước để anh hỏi thẳng
  Mi không hiểu mô, kêu chủ mi ra
  Em xin kết nối với giám định viên ạ
  Đừng gửi link nữa, cho người vào nói chuyện
  Tôi là khách lâu năm, tôi muốn người thật phục vụ
  Phiền em báo quầy gọi ra cho bác
  cần gặp người, không gặp máy
  Nhờ một anh chị bên sàn vào chat cùng em với
  Ai cũng được, trừ con robot này
  Choa muốn nói thẳng với cán bộ cho vay
  Chuyển tiếp tôi sang đường dây có người nghe
  Giờ chị rảnh, em cho tư vấn viên gọi luôn đi
  Tự động tự điếc chi, cho gặp nhân viên mau
  Làm ơn, tôi chỉ muốn được nói với một con người thôi
  Cho gặp lãnh đạo
  Tớ bó tay với cậu rồi, gọi hỗ trợ viên giùm
  Mong được chuyên viên bảo hiểm gọi lại trong ít phút tới
  Có người trực thì mời họ vô giúp tui hỉ
  Thôi em nhường cho bạn nào là người trả lời anh đi
  Tôi muốn đối thoại với đại diện công ty chứ không phải hộp chat
urgent: |
  Tài khoản anh vừa bị trừ 18 triệu mà anh không mua gì
  Tui rớt mất cái ví có thẻ trong nớ rồi
  Tôi nghi ngờ có kẻ đang truy cập trái phép ngân hàng điện tử của tôi.
  mất thẻ, khoá ngay
  Bác lỡ đọc mã OTP cho đứa xưng công an rồi cháu ơi
  Chuyển lộn năm chục triệu cho người lạ rồi, mần răng chừ
  Có người lấy căn cước của mình đi vay, giờ giấy đòi nợ gửi về nhà
  Bọn đòi nợ đang đứng trước cổng doạ đánh tôi
  Shop bị hack, tài khoản nhận tiền bị đổi sang tên ai ấy
  Sim tự dưng mất sóng rồi mail báo đổi mật khẩu ngân hàng
  Mệ bị họ lừa lấy hết tiền tiết kiệm rồi con ơi
  Xe vừa đâm trên quốc lộ, vợ tôi chảy nhiều máu lắm
  bị lừa rồi cứu với
  Thẻ nằm trong túi mà tin nhắn báo quẹt ở nước ngoài liên tục
  Bấm vô cái link lạ xong tiền bay sạch
  Tôi xin trình báo việc bị đánh cắp giấy tờ tuỳ thân cùng thẻ tín dụng sáng nay.
  Cục modem bốc khói khét lẹt, lửa bén vô rèm rồi
  Ai đó đang nhắn doạ tung ảnh em nếu không chuyển tiền
  Gõ sai một số, tiền hàng sang tài khoản người khác mất rồi
  Trộm vô nhà khoắng mất sổ tiết kiệm với căn cước
  Mã xác thực đổ về dồn dập mà chị có giao dịch gì đâu
  Tau bị chiếm nick bán hàng rồi, hắn đang nhắn khách đòi cọc
  Nộp phí giải ngân cho người xưng bên em xong họ chặn số luôn
  Tôi đang đau thắt ngực, khó thở, ở nhà một mình
  Có khoản vay 70 triệu đứng tên tôi mà tôi chưa hề ký
  Để quên thẻ ở cây ATM, quay lại thì không còn nữa
  Cài cái app thuế giả xong máy tự chuyển tiền, không tắt được
  Ví điện tử của mình bị rút cạn đêm qua
  Hắn doạ đốt nhà tui nếu túi ni không trả
  Có thiết bị lạ vừa đăng nhập và đá tôi ra ngoài
  Dây cáp nhà mạng đứt kéo theo dây điện, đang toé lửa trước cửa nhà em
  O bị móc túi ở chợ Vinh, mất cả điện thoại cả thẻ
  Sao kê có ba giao dịch lúc hai giờ sáng không phải của tôi
  Người ta mạo danh tôi xin cấp lại sim, số của tôi bị cướp rồi
  hack tài khoản rồi, chặn giùm
  Em đóng tiền làm nhiệm vụ cộng tác viên, giờ mới biết là lừa đảo
  Chồng cũ đang ép tôi ký vay, anh ta cầm dao ở ngoài phòng
  Cháu ơi lương hưu của ông bị ai rút hết rồi
  Doanh nghiệp chúng tôi vừa thanh toán theo một email giả mạo, đề nghị phong toả lệnh.
  Căn cước em rơi đâu mất chiều nay, sợ người ta đem đi vay quá
  Kho hàng đang cháy, còn người kẹt bên trong
  Quét mã QR dán đè xong tiền đi đâu mất tiêu
  Chừ có đứa đang gọi bắt tui chuyển hết tiền vô tài khoản an toàn, tui chuyển một nửa rồi
  Email và số điện thoại trong tài khoản bị đổi mà không phải mình làm
  Bỏ quên máy trên taxi, gọi thì tắt, mọi mật khẩu lưu trong đó
  Tiền cứ bị trừ từng triệu một, năm phút một lần
  Tôi phát hiện chữ ký của mình bị giả để rút tiền hợp đồng bảo hiểm
  Nác lụt vô tới ngực rồi, cả nhà tui đang kẹt trên gác
  Chúng nó ghép ảnh tôi gửi khắp cơ quan, còn đe bắt con tôi
  Lỡ nhập mật khẩu vào trang nhái rồi, làm sao đây
  Eng bị cướp túi xách ngay đầu cầu, thẻ với giấy tờ mất sạch
  Ai mở thẻ tín dụng bằng tên chị rồi tiêu hết hạn mức
  có kẻ rút trộm tiền tôi
  Đứa giả làm shipper lừa mình bấm liên kết, mất chín triệu rồi
  Con tôi uống sữa mua trên sàn xong đang nôn và tím tái
  Thẻ của cô tìm khắp không thấy, mà vừa có tin báo rút tiền
  Gian hàng tự nhiên có lệnh rút toàn bộ số dư, tôi không hề tạo
  Mất điện thoại rồi, khoá sim hộ anh với
  Họ gọi video giả mặt con gái, dì tin nên gửi ba mươi triệu rồi
  Tôi đang bị người lạ bám theo từ cây rút tiền, sợ quá
  Thông tin thẻ của mình bị đăng lên một nhóm chat công khai
  Nhân viên thu phí cầm tiền của bác rồi trốn, biên lai hoá ra giả
  Điện thoại em bị điều khiển từ xa, nó đang mở app ngân hàng
  Chết rồi, gửi nhầm người rồi, hai trăm triệu tiền mua đất
  Có đứa dùng ảnh giấy tờ của tui lập shop đi lừa thiên hạ
  Tài khoản công ty xuất hiện lệnh chi không do ai bên tôi phê duyệt.
  Nợ dí quá, em đang định uống thuốc cho xong đời
  Mình vừa gửi ảnh căn cước và quay mặt cho một trang mạo danh bên bạn
  Bị ép lên xe bắt đọc mã pin, tôi vừa chạy thoát
  Thợ lắp mạng ngã thang ở nhà tôi, đang bất tỉnh
  Cước báo bốn triệu gọi quốc tế đêm qua, có ai xài trộm số tôi rồi
  Người thuê cũ lấy cắp thẻ và đang quẹt ở tiệm vàng
  Tôi đang bị tống tiền
  Khách đưa ảnh chuyển khoản giả, ôm hàng của em chạy mất rồi
  Ả nghe họ báo trúng thưởng, nạp mười triệu xong mới biết mắc lừa
  Máy rút tiền có gắn cái gì lạ, tôi vừa đút thẻ xong là bị trừ tiền
  Tra ra năm số thuê bao lạ đứng tên mình đang đi lừa người ta
  Xin hỗ trợ khẩn, hộ chiếu và thẻ của tôi bị lấy trộm ở nước ngoài.
  Ô tô lật dưới mương, tui kẹt chân không ra được
  Có người vừa tất toán sổ online của chị, chị không biết gì hết
  tiền đi nhầm tài khoản rồi, chặn lại mau
  Tụi nó gọi mấy chục cuộc, nói biết trường con em học và sẽ tới xử
  Mật khẩu bị lộ, tôi thấy có người đang thêm tài khoản thụ hưởng mới
  Thẻ lương của chú rơi ngoài công trường, mã pin ghi ngay mặt sau
  Tự nhiên nhận tin giải ngân thành công trong khi tớ chưa vay bao giờ
  Bạn quen qua mạng dụ đầu tư, em chuyển hết rồi giờ nó biến mất
  Ai đặt mười cái điện thoại bằng ví trả sau của tôi thế này
  Tui cho họ coi màn hình, chừ số dư còn có mấy ngàn
  Tôi không thực hiện giao dịch 42 triệu lúc 9 giờ 15, đề nghị can thiệp.
  Số của mình bị người khác chiếm, đang nhắn vay tiền khắp họ hàng
  Nhóm cho vay xông vào nhà đập đồ, mẹ con em đang trốn trong buồng
  Bà bị hai đứa lạ mặt dỗ đưa thẻ, chúng cầm đi mất rồi
  Tài khoản bán hàng hiện toàn sản phẩm lạ, mật khẩu cũ không vào được nữa
  Pin cục phát wifi nổ, tay em bỏng rộp hết
  Có ngài cầm giấy uỷ quyền giả đang ra quầy rút tiền của tui
  Thẻ bị trừ tiền quảng cáo gì đó cả chục lần, mình chưa bao giờ chạy
  Người ta giữ tôi lại không cho về, bắt vay tiền nộp cho họ
  Hợp đồng của cô bị ai lén đổi người thụ hưởng rồi rút tạm ứng
  Tin nhắn báo sinh trắc học vừa được đăng ký trên máy khác, không phải tôi
cannot: |
  Tôi là người nước ngoài, không có căn cước Việt Nam
  Bác làm gì có email, cả đời không dùng
  Tui bán rau ngoài chợ, mã số thuế mô ra
  Em chưa đi làm nên không có thu nhập nào cả
  Lương nhận tiền mặt, không thể có sao kê được
  Nỏ có sổ đỏ, đất ni ở nhờ
  Chạy xe ôm tự do lấy đâu ra hợp đồng lao động
  Mệ không có tài khoản ngân hàng, cũng không mở được
  Tôi không còn người thân nào để cung cấp số tham chiếu.
  Hoá đơn gốc không có, tiệm đóng cửa rồi nên hết đường xin
  không có giấy phép kinh doanh, không xin được
  Chủ trọ nhất định không cho đăng ký nên giấy tạm trú em chịu
  Hôm đó không gọi công an, giờ chẳng thể có biên bản
  Nhà anh không lắp điện thoại bàn, chả có số nào mà điền
  Công ty cũ giải thể rồi, không ai xác nhận lương cho mình được
  O chưa khi mô có hộ chiếu hết
  Chúng tôi là hộ cá thể nên không hề có con dấu
  Tài sản thế chấp thì chịu, hai bàn tay trắng
  Hai đứa không đăng ký nên giấy kết hôn không tồn tại
  Máy cục gạch không có camera, ảnh chân dung ông chịu thôi
  Tớ không biết lái, bằng đâu mà đưa
  Bán online thuần, không có mặt bằng nào để chụp
  Tui học hết lớp năm, bằng cấp chi mô mà nộp
  Cái đó tôi không có và cũng không cách gì xin được
  Chẳng ai chịu bảo lãnh cho em hết, mục này em bó tay
  Sống trên đò, choa nỏ có địa chỉ thường trú
  Làm nông cả đời, có đóng bảo hiểm xã hội đâu mà có sổ
  Xe sửa xong lâu rồi, ảnh hiện trường không chụp nên không thể cung cấp
  Điện nước chủ nhà đứng tên, mình không thể có hoá đơn tên mình
  Quốc tịch Lào, tôi không được cấp số định danh
  Rất tiếc, đơn vị tôi không lập báo cáo tài chính nên không thể nộp.
  Hàng nhà tự làm, giấy chứng nhận xuất xứ kiếm mô cho ra
  Cô không có lương hưu hay khoản thu nào để khai
  mail thì chịu, không có
  Thầy lang bốc thuốc thì làm gì có bệnh án mà gửi
  Em nghỉ học rồi, trường không cấp thẻ sinh viên nữa
  Xe mua trao tay, chủ cũ mất rồi, đăng ký chính chủ anh không thể có
  Eng không có cơ quan, lấy chi mà điền số công ty
  Shop chẳng có website hay trang nào cả
  Giấy khai sinh của bà thời chiến không ai làm, xã bảo không cấp được
other: |
  Ký hợp đồng rồi thì có được huỷ không em?
  Nếu lỡ mất thẻ thì thủ tục cấp lại ra răng
  Nhân viên bên mình làm việc đến mấy giờ
  Thông thường một khoản vay xét duyệt mất mấy ngày?
  Vay tín chấp nói chung cần giấy tờ gì
  Răng phí cao dữ rứa
  Đừng huỷ nhé, anh vẫn vay
  Khỏi gọi nhân viên, em làm với chị là được rồi
  Tui còn đây, chưa đi mô hết
  Không cần làm lại từ đầu đâu, sửa mỗi cái tên thôi
  Năm ngoái bác bị lừa một lần, công an lấy lại được rồi
  Rút tiền ở cây khác ngân hàng mất phí bao nhiêu
  Mình khởi động lại app thì vào được rồi
  Em đang tạm trú ở Cầu Giấy
  Tôi làm quản lý nhà hàng
  Duyệt nhanh giúp anh nhé, cuối tuần phải đặt cọc rồi
  Huỷ đơn cái nồi cơm điện hôm qua giúp chị
  Đợi xíu, đang lục ví lấy căn cước
  Ảnh giấy tờ tối em gửi, hỏi câu khác trước đi
  Đổi số tiền thành 80 triệu nhé
  Mạng nhà tui chậm như rùa
  Nguyễn Thị Hoài Thương
  Cảm ơn cháu nhiều nhé
  Chào em
  Lãi suất gửi sáu tháng bao nhiêu
  Tôi muốn vay mua ô tô
  Phí tất toán trước hạn tính thế nào
  Giả sử sau này đổi ý thì bảo hiểm có hoàn tiền không
  Khách của shop huỷ đơn thì ai chịu tiền ship
  Thằng em tôi bỏ ngang hồ sơ vì lười, chứ tôi thì làm tới cùng
  Cho o rút bớt kỳ hạn xuống một năm
  Anh bỏ thuốc lá được ba năm rồi
  Chị thôi việc ở công ty cũ từ tháng Tư, giờ làm chỗ mới
  Ai nói tui không vay nữa, vay chứ
  Bỏ số phụ đi, giữ số chính thôi
  Suýt thì nản, may mà cũng dễ, làm tiếp nào
  Thời gian cân nhắc của hợp đồng nhân thọ là bao nhiêu ngày?
  Tôi đã huỷ thẻ bên ngân hàng khác để chuyển sang đây
  Không lấy gói truyền hình kèm, chỉ lắp internet thôi
  Rút một phần sổ tiết kiệm có mất lãi không
  Đơn để lâu có bị tự động huỷ không nhỉ
  Chuyến bay bị huỷ thì bảo hiểm du lịch đền mấy
  Từ bỏ sao được, mất công cả buổi rồi
  Tắt tin nhắn quảng cáo kiểu gì
  Hồi trước định không mua, giờ nghĩ lại thấy cần
  Đổi ý rồi, lấy gói 12 tháng thay cho gói 6
  Kiện hàng đặt nhầm cỡ, mình muốn trả lại
  0912 473 865
  Bốn lăm triệu
  Số 27 ngõ 164 Vương Thừa Vũ, Thanh Xuân
  ừ đúng rồi
  Dạ không
  Tui ở xóm 5, Hưng Nguyên
  Có gói nào nhiều data mà rẻ không
  Ngoài Hà Nội hôm nay rét ghê
  Mở cho tôi tài khoản thanh toán
  Mình thích nhận thông báo qua tin nhắn
  Chờ tí, anh đeo cái kính
  Khoan, để tui coi lại số trên thẻ đã
  Một giây, mã đang về
  Đang làm dở mà thoát thì hệ thống có lưu không, hỏi cho biết thôi
  Không bận đâu, cứ hỏi tiếp đi
  Chị quay lại rồi đây
  Hôm qua hết pin giữa chừng, nay khai nốt nhé
  Thuê bao có được tạm ngưng khi đi nước ngoài không
  Mục email để sau được không, qua mục khác đã
  Mai anh ở nhà cả ngày, thợ đến lúc nào cũng được
  Nghề của em là lái xe tải
  Hỏi vợ rồi, vợ đồng ý
  Shop có chế độ tạm nghỉ dịp Tết không
  Mệ nghỉ hưu mười năm ni rồi
  Khỏi đợi mai, làm luôn chừ đi
  Chồng em đi vắng, tối mới về, nhưng em tự đứng tên được
  Pin cục phát wifi dùng được mấy tiếng
  Mình chọn trả sau
  Nghĩ kỹ rồi, nộp đi em
  Mã số thuế chưa nhớ, cho nợ mục đó nghe
  Đang ăn cơm nhưng vẫn nhắn được
  Giữ máy nhé, giấy ở ngay ngăn kéo
  Họp xong rồi, tiếp thôi
  Có được hoãn đóng phí một kỳ không ạ
  Sinh ngày 14 tháng 8 năm 1967
  hoaithu.pham@example.com
  Lương tháng tầm mười hai triệu
  Tiệm tên là Mắm Ruốc O Bê
  Bảo hiểm xe máy một năm hết bao nhiêu tiền
  Alo
  Hay quá, tiện thật
  Cho cháu đăng ký sim sinh viên ạ
  Nhà có hai đứa con đang đi học
  Modem reset xong có phải cài lại mật khẩu không
  Đừng xoá gì cả, giữ nguyên đấy làm tiếp
  Cho nhập lại mỗi ngày sinh thôi
  Làm lại căn cước ở phường mất bao lâu nhỉ
  Sau đợt dịch anh gây dựng lại từ đầu, giờ có hai cửa hàng
  Lỡ sai một ô thì có phải khai lại hết không?
  Dung lượng được làm mới lúc mấy giờ mỗi ngày
  Ảnh mờ à, để chụp lại
  Tôi muốn đặt lại mật khẩu ứng dụng
  Lần trước web lỗi bắt điền lại ba lượt, lần ni êm hơn
  Hợp đồng bắt đầu từ đầu tháng sau nhé
  Lùi lại một câu, tớ gõ nhầm tên phường
  Vay để làm lại cái mái nhà
  Gửi lại mã xác nhận giúp mình
  Điểm thưởng sang năm có bị xoá hết không
  Tắt máy bật lại rồi mà vẫn một vạch sóng
  Hai tư tháng
  Độc thân ạ
  Phải rồi đó
  nỏ phải
  Kiệt 82 Nguyễn Lương Bằng, Liên Chiểu
  Thẻ tín dụng có hoàn tiền khi đi siêu thị không
  Kính chào quý công ty.
  Bác thích gói đơn giản, dễ dùng
  Mình cần khai bồi thường xe
  Đội nhà tối qua đá chán quá
  Số tổng đài có mất cước không
  Địa chỉ chi nhánh ở Vinh là chỗ mô
  Dữ liệu khách hàng được lưu trong bao nhiêu năm?
  Khỏi đọc lại, đúng cả rồi
  Ghi giúp chị số mới là 0987 316 402
  Tôi tự xem lại rồi, không sai chỗ nào
  Làm sao đổi địa chỉ sau khi đã ký
  Quên mất mã bưu chính, đang tra đây
  Nhớ ghi tên tui có chữ lót nghe
  Bên bạn có bán thông tin cho bên thứ ba không
  Cho xem bảng giá các gói
  Tên tôi là Khuê chứ không phải Khê
  Em biết gì về bảo hiểm liên kết đầu tư, giải thích anh nghe
  Sổ đỏ đang đứng tên bố mẹ
  Ngân hàng có giữ bản gốc đăng ký xe không
  Lưu số này làm số liên hệ chính
  Tỷ giá yên hôm nay thế nào
  Được
  Tôi đồng ý với các điều khoản trên.
  Bán đồ khô, mực với cá chỉ vàng
  Trần Đình Quý, 58 tuổi
  Lấy số đuôi 68 nhé
  Phí sàn mỗi đơn mấy phần trăm
  chào buổi sáng nha
  Đội ơn con hỉ
  Tiếp tục đăng ký giúp tôi
  Tớ hay đi công tác vùng núi
  Đơn hàng áo khoác của mình giao tới đâu rồi
  Khuyến mãi còn đến ngày nào
  Số đẹp đuôi 79 còn không em
  Anh còn nợ bên kia hai chục triệu
  Trung bình tiền bồi thường mấy hôm thì về
  Nhà xây xong rồi, giờ cần tiền sắm nội thất
  Bạn em được duyệt trong một ngày, sướng thật
  Điều kiện để mở gian hàng là gì
  Còn bao nhiêu câu cũng được, cô rảnh cả chiều
  Thiếu một ngày công có bị coi là lương không đều không
  Gửi xong ảnh rồi đó
  Ship chi mà năm ngày chưa tới rứa
  Hồ sơ bị từ chối thì người ta có được nộp lại không
  Con gái bác còn hai năm nữa ra trường
  Ngân hàng có xét duyệt vào thứ Bảy không
  Nợ xấu nhóm hai vay được không
  Căn cước còn hạn tới 2034
  Chuẩn
  Không có gì thay đổi
  Biển 37A-482.16
  Kế toán, làm được bảy năm
  Nhận tại quầy đi
  Lắp mạng có tặng modem không
  Ăn cơm chưa em
  hihi dễ thương ghê
  Tui muốn bán mè xửng trên ni
  Mình ưu tiên trả ít mỗi tháng
  Tại sao lãi thả nổi lại tăng thế
  Sao sóng ở quê yếu vậy
  Vì sao app bắt cập nhật suốt
  Lý do vay là mua thêm bò giống
  Hiểu vì sao cần rồi, để anh gửi
  Không cần giải thích đâu, số của chị đây 0903 528 174
  Mã giảm giá này dùng để làm gì
  Răng chi nhánh Đông Ba đóng cửa sớm rứa
  Bảo hiểm khoản vay có tác dụng gì cho người vay
  Vợ cứ hỏi vay làm gì, tôi bảo để sửa bếp
  Sao gói này đắt hơn gói kia
  Cần gì cứ hỏi, bác không giấu
  Thẻ phụ để làm chi hè
  Mười lăm hằng tháng
  Dạ có ạ
  Người thụ hưởng là con trai, Lê Bá Khang
  Trả góp điện thoại cần trả trước bao nhiêu
  Huế mưa cả tuần ni rồi
  Em tư vấn nhiệt tình quá
  Bắt đầu luôn đi
  Cô chỉ nghe máy được buổi chiều
  Ừm
  Thẻ này làm được những gì
  Gói bảo hiểm vàng chi trả các khoản nào
  Giúp anh tính tiền lãi vay 100 triệu với
  Em có thể làm ca đêm và biết dùng Excel
  Máy POS có tính năng in hoá đơn không
  Khả năng trả của tui tầm ba triệu một tháng
  Nhờ bạn đổi ngày hẹn sang thứ Năm
  Sàn có hỗ trợ phí vận chuyển cho shop mới không
  Con rể giúp bác cài ứng dụng rồi
  Sim này phát wifi được chứ
  Nghe rõ rồi, không phải nhắc lại
  Tôi nhắc lại, tôi cần 200 triệu chứ không phải 20
  Có tin nhắn nhắc lịch trả nợ không
  Lỗi rớt mạng cứ lặp lại mỗi tối
  À hiểu rồi
  Dư nợ giảm dần nghĩa là gì
  Gói cước có tự lặp lại hằng tháng không
  Gọi điện toàn nghe rè, bên kia nói gì cũng không rõ
  Để mình viết lại tên cho đúng dấu
  Câu này dễ, ba người
  Cho hỏi thêm một câu về phí
  Mức miễn thường là cái chi rứa
  Nam
  Tôi chọn phương án thứ hai.
  Phường Vỹ Dạ
  rứa cũng được
  Nhà thuê, mỗi tháng bốn triệu rưỡi
  Mở thẻ có quà gì không
  Chúc cả công ty năm mới phát tài
  Em muốn ứng tuyển giao dịch viên
  Ông dùng số này hai chục năm rồi
  Đắt thế
  Tôi là chủ hộ kinh doanh
  Ai được đứng tên người thụ hưởng?
  Shop em bán robot hút bụi
  Khách của mình toàn người thật, không mua đánh giá ảo
  Máy hay người cũng được, miễn làm cho xong
  Tên gói cước đó là gì nhỉ
  Em là sinh viên ngành trí tuệ nhân tạo
  Sàn có công cụ trả lời tự động cho người bán không
  Bot mà nói chuyện khéo phết
  Ai sẽ trả phí công chứng
  Con tên Na, còn mệ tên Lài
  Công ty mình thành lập năm nào vậy
  Chủ nhật tổng đài có người trực không, hỏi để biết
  Chị là nhân viên chăm sóc khách hàng ở siêu thị
  Không phải gọi lại đâu, nhắn thế này tiện hơn
  Hôm qua bạn nhân viên ở quầy hướng dẫn kỹ lắm
  Cửa hàng tui có bốn nhân viên
  Quản lý trực tiếp của em tên Hồ Văn Sỹ
  Sau này vướng gì thì tôi mới cần tư vấn viên, giờ chưa
  Thẩm định có gọi về công ty không
  Ứng dụng có mục quản lý chi tiêu không
  Bên mình có đang tuyển tổng đài viên không
  Đừng cho ai gọi điện, anh hay họp
  Giám đốc ký giấy xác nhận lương cho mình rồi
  Thợ tới lắp có phải trả thêm tiền công không
  Tui gặp người ta ở chi nhánh rồi, họ biểu lên đây khai
  Tài khoản shop thêm được mấy người quản trị
  Tự làm được, khỏi phiền ai
  Vay sáu chục, trả trong ba năm
  Đúng tên đấy
  Không, cảm ơn
  Cấp ngày 03/06/2021
  Kho ở Hoà Khánh
  Chuyển khoản quốc tế phí ra sao
  Chào o, tui mới vô
  Dùng thử thấy ổn đấy
  Đăng ký cáp quang cho nhà bố mẹ ở quê
  Mình ăn chay trường
  Nhỡ chuyển nhầm tiền thì ngân hàng có quy trình gì không, mình hỏi phòng xa
  Bảo hiểm có đền khi xe bị trộm không
  Hàng xóm nhà bác từng bị lừa qua điện thoại, nên bác cẩn thận lắm
  Tưởng mất ví hoá ra để trong cốp, hú hồn
  Em không bị hack đâu, chỉ quên mật khẩu thôi
  Cần gấp cái sim để mai đi du lịch
  Có cách nào phòng tránh tin nhắn lừa đảo
  Khoản trừ hôm qua là vợ anh mua, rõ rồi nhé
  Mất bao lâu thì thẻ gửi về tới nhà
  Hồi 2019 tui mất chứng minh, làm căn cước mới lâu rồi
  Gói cháy nổ cho kho hàng giá thế nào
  Người liên hệ khẩn cấp là chị gái em
  Tính năng khoá thẻ nằm ở mục nào, xem trước cho biết
  Lẹ lẹ giùm, tui nóng ruột lắm
  Tôi công tác ở phòng chống gian lận của một công ty tài chính
  Nằm viện cấp cứu có được bảo lãnh viện phí không
  Hàng nhà em đang cháy hàng, cần vốn nhập thêm
  Giá này khác gì ăn cướp
  Mất ngủ kinh niên có phải kê khai không
  Đọc báo thấy dạo này nhiều vụ chiếm sim ghê
  Tháng trước chuyển lộn mà người ta trả lại liền, may quá
  Bảo mật hai lớp bật thế nào
  Xe xước nhẹ cái gương tuần trước, người không sao
  Tiền vẫn còn nguyên, mình chỉ hỏi về phí duy trì
  Mẹo hack não để tiết kiệm tiền có không
  Tầm 9 giờ sáng
  Có, một chiếc xe máy
  Đã kết hôn
  Đặng Thị Mỹ Duyên ạ
  Gửi tiết kiệm online lãi cao hơn tại quầy à
  Trời Vinh nóng như rang
  Tôi quan tâm bảo hiểm sức khoẻ cho cả nhà
  Anh không thích thẻ màu mè
  Cứ theo mặc định đi
  Không có hộ khẩu Hà Nội thì có vay được không nhỉ, hỏi hộ đứa bạn
  Căn cước để ở nhà, mục đó bổ sung sau nhé
  Em có mã số thuế rồi
  Tôi không có nợ xấu
  Không có bệnh nền chi hết
  Người nước ngoài mở tài khoản dùng giấy tờ gì
  Trước không có email, cháu nó mới lập cho rồi
  Sao kê thì mai ra ngân hàng in được, giờ khai phần khác
  Chẳng có thắc mắc gì thêm
  Giấy phép đang chờ cấp, thứ Sáu là có
  Mình có cả hộ chiếu lẫn căn cước, dùng cái nào
  Chưa từng có tai nạn nào
  Không nhớ số hợp đồng nhưng tìm trong mail là ra
  Hộ nhỏ lẻ có bắt buộc đăng ký thuế không
  Thu nhập không cố định, khoảng tám đến mười triệu
  Sai rồi, ngõ 46 chứ không phải 64
  Sửa giúp em cái mail, thừa một chữ n
  Chuyển người tham chiếu sang anh trai nhé
  Cho tăng hạn mức lên 50 triệu
  À quên, tui dọn qua Sơn Trà rồi
  Tên shop đổi thành Cam Vinh Nhà Mự
  Năm sinh 1989, nãy bấm lộn
  App gì mà đơ suốt
  Ra quầy chờ cả tiếng, bực hết sức
  Tin nhắn rác nhiều quá thể
  Giao diện chữ nhỏ, người già khó đọc lắm
  Quảng cáo thì hay mà tốc độ chẳng ra chi
  Tôi không hài lòng với việc tăng phí tin nhắn.
  Form dài thật đấy, nhưng thôi cố
  Shipper quăng hàng móp cả hộp
  Giục bên vận chuyển giao cái ốp lưng giùm
  Không lấy đôi giày nữa, huỷ kiện đó đi
  Bưu phẩm của bà bao giờ tới
  Bỏ qua câu này
  Phần ảnh cửa hàng mai chụp, giờ cứ đi tiếp
  Từ từ, đang gõ
  Hượm tí, bác lật mặt sau xem
  Chờ chút hỉ, hỏi con số nhà cái, hắn ngồi kế bên
  Vay tối đa được mấy lần lương
  Trả chậm ba ngày bị phạt bao nhiêu
  Có cho vay nuôi tôm không
  Sáu mươi lăm tuổi còn mua bảo hiểm được chứ
  Thai sản chờ bao nhiêu tháng
  Khám răng có nằm trong quyền lợi không
  Bệnh viện nào ở Đà Nẵng có liên kết
  Tiền bán hàng mấy ngày đối soát một lần
  Rượu nếp nhà nấu có được đăng bán không
  Một người mở hai shop được không
  eSIM giá mấy
  Chuyển mạng giữ số tốn phí không
  Ở Con Cuông có 5G chưa
  Đóng trước một năm được tặng mấy tháng
  Đi Thái thì dùng gói chuyển vùng nào
  Tài khoản có yêu cầu số dư tối thiểu không ạ
  Hạn mức chuyển một ngày là bao nhiêu
  Lãi này cố định hay thay đổi
  So giúp chị gói bạc với gói vàng
  Thanh toán cước bằng cách nào
  Cây ATM gần chợ Hàn nằm đâu
  Có xuất hoá đơn cho công ty không
  Học phí khoá kế toán buổi tối là bao nhiêu
  Phòng đó có chỗ để xe không
  Đặt bàn sáu người tối thứ Bảy
  Cho anh làm thẻ hội viên
  Tôi có nguyện vọng vay vốn mở rộng xưởng mộc.
  Mần cái thẻ ATM cho tui với
  Muốn lên trả sau
  Khai tiếp cái đơn bữa trước đi
  Sẵn sàng rồi, hỏi đi
  Ừ gửi luôn
  Tôi xác nhận thông tin trên là chính xác.
  Chốt gói đó
  Nhất trí
  dạ phải
  Không đúng
  Chắc là có
  Cái nào cũng được
  Tuỳ em chọn
  Hình như khoảng năm năm
  Giáo viên tiểu học
  Tui đi biển, có chiếc ghe nhỏ
  Công nhân may ở khu công nghiệp Phú Bài
  Buôn vải chợ Đồng Xuân
  Bộ đội về hưu
  Nội trợ, có cho thuê hai phòng trọ
  Cao 1m62, nặng 54 cân
  Va quệt lúc 5 giờ chiều ngày 12, đã đưa vào gara
  Viện phí hết 7.850.000 đồng
  Doanh thu cỡ chín chục triệu mỗi tháng
  Đất 120 mét vuông ở Đông Anh
  Quê Diễn Châu, sống ở Hà Đông
  Số mẹ em là 0368 904 217
  Công ty TNHH Gỗ Lam Phúc Thịnh
  Đóng theo quý
  Tầng 12, căn 1208
  Xe đời 2018, màu bạc
  Tốt nghiệp cao đẳng
  Ba người lớn một trẻ em
  Bằng tiền mặt
  Ảnh đây nhé
  Mình gửi file rồi đấy
  Xin trân trọng cảm ơn sự hỗ trợ.
  Quý hoá quá
  thanks nha
  May có em chỉ cho
  Ê
  Chào cháu, bác là Thịnh
  Cho hỏi chút
  Xin lỗi gõ nhầm
  Tay to bấm sai hoài, thông cảm nghe
  Haha
  Bữa ni giá vàng lên ghê hè
  Kể chuyện cười nghe chơi
  Cháu nội bà vừa đỗ đại học đấy
  Đường Nguyễn Trãi tắc kinh khủng
  Mùa ni khách du lịch đông, bán cũng được
  Lần đầu vay nên hơi run
  Nhà tôi có ba đời làm nón
  Cứ gọi anh là Dũng
  Nhắn tiếng Việt có dấu cho cô dễ đọc nhé
  Mình chủ yếu xem phim, ít gọi
  Tôi muốn nhận hợp đồng bản giấy
  Đứa bạn giới thiệu nên vô coi thử
  Em hay quên nên thích trừ tự động
  Chị đang bầu tháng thứ năm
  Dùng mạng này từ hồi sinh viên
  Rút hồ sơ giữa chừng có ảnh hưởng điểm tín dụng không, em hỏi vậy thôi chứ vẫn làm
  Bên kia mời lãi thấp hơn nhưng anh vẫn chọn bên em
  Thôi được rồi, lấy gói ấy
  Thôi chết, ghi nhầm số nhà
  Dẹp chuyện phí qua một bên, nói tui nghe quyền lợi đã
  Không cần thẻ cứng, thẻ ảo là đủ
  Hợp đồng cũ chấm dứt năm ngoái rồi, nay tôi mua mới
  Công ty có quyền đơn phương huỷ hợp đồng trong trường hợp nào?
  Mẹ em không mua nữa, còn em thì vẫn đăng ký
  Nhà bán huỷ nhiều đơn có bị phạt không
  Tui nghỉ bán ở chợ để chuyển hẳn lên mạng
  Bỏ tích ô nhận khuyến mãi hộ mình
  Cáp rút ra cắm lại là có mạng
  Ai lại bỏ cuộc lúc này, tiếp đi em
  Muốn rút lương hưu qua thẻ thì đăng ký ở mô
  Máy huỷ giấy thuộc ngành hàng nào
  Chưa chào tạm biệt đâu, còn hỏi nữa
  Con ngủ rồi, giờ chị rảnh tay
  Xin lỗi để bạn chờ, nãy có khách
  Hẹn lắp vào sáng mai nhé
  Tối nào tôi cũng đi bộ một tiếng
  Khoá học có cho bảo lưu không
  Mình ngồi trên xe buýt, khai thoải mái
  Tạm tính giúp anh số tiền mỗi kỳ
  Cứ ghi tạm địa chỉ cơ quan
  Bàn với ba mạ xong xuôi rồi, làm thôi
  Nhân viên nghỉ trưa từ mấy giờ
  Tạm ứng từ hợp đồng bảo hiểm lãi bao nhiêu
  Em làm ca chiều, sáng thì ở nhà
  Sạc đầy pin rồi, không lo tắt giữa chừng
  Tuần sau tôi đi công tác nên muốn xong ngay hôm nay
  Phiên chat để yên bao lâu thì hết hạn
  Cho mình sang câu kế, câu thu nhập trả lời cuối cùng
  Giữ hết phần trên, chỉ thay ảnh chân dung
  Làm lại sim cũ bị gãy hết bao nhiêu
  Xin đừng bắt tôi khai lại từ đầu
  Tái tục thì thời gian chờ có tính lại từ đầu không
  Ông bạn tôi phải điền lại cả tờ vì sai tên, buồn cười thật
  Khôi phục cài đặt gốc có mất eSIM không
  Xoá mỗi dòng ghi chú thôi em
  Tôi bắt đầu kinh doanh từ 2016
  Tải lại trang rồi, thấy nút rồi
  Muốn vay thêm một khoản mới sau khi trả hết thì có ưu đãi không
  Hoá đơn điện tử thường ghi những thông tin gì
  Số tài khoản của công ty để đóng phí là số nào
  Đọc giúp bác điều khoản loại trừ
  Tên in trên thẻ có dấu được không
  Anh nhớ mà, khỏi nhắc, 36 tháng
  Thông tin như cũ, không đổi chi
  Em ghi thêm là nhà có chó dữ nhé
  Mình vừa chụp màn hình lưu lại rồi
  Khách mua có nhìn thấy số điện thoại của shop không
  Chính sách bảo mật đọc ở đâu
  Kho còn bao nhiêu máy màu đen
  Vay mua nhà thường trải qua mấy vòng thẩm định
  Xong cái này anh sẽ giới thiệu cho cả tổ
  Nhà tui còn thiếu ba chục nữa là đủ mua xe
  Ai là người có thẩm quyền duyệt các khoản trên một tỷ
  Đời máy tiếp theo khi nào mở bán
  Sắp hết tháng rồi nhanh thật
  Sản phẩm mới đăng thường chờ kiểm duyệt mấy tiếng
  Khoản cũ tôi trả xong từ tháng Ba
  Lớp tháng sau còn chỗ không
  Gói hàng báo đang giao mà chưa thấy ai tới
  Sao thẻ ghi nợ không trả góp được
  Tại sao xe cũ phí bảo hiểm lại cao hơn
  Vì nhà xa nên tôi mới làm online
  Răng bữa ni cây rút tiền hết tiền hoài
  Hỏi rứa cũng phải, tui làm thợ hồ
  Số CVV in trên thẻ có công dụng gì
  Ví điện tử dùng được ở những đâu
  Em làm tốt lắm, cứ thế phát huy
  Có giúp chị đổi sang gói rẻ hơn được không
  Tổ hợp tác bên tôi làm được cả mây tre lẫn cói
  Bác đọc kịp, cháu cứ nhắn bình thường
  Nói lại cho rõ, nhà ni là của vợ chồng tui
  Ân hạn gốc là thế nào nhỉ
  Mình hỏi lại cho chắc, phí là 99 nghìn một tháng đúng không
  Tôi là người Tày, quê Lạng Sơn
  Xác thực khuôn mặt là máy chấm hay người chấm
  Ai cũng khen gói này nên em thử
  Biết là trợ lý ảo rồi, làm tiếp đi
  Tên người nhận để là Bùi Xuân Hạnh
  Chị họ tôi làm trưởng phòng bên đó
  Gặp trực tiếp ký hay ký điện tử vậy
  Hotline cửa hàng em là 0935 207 648
  Nhân viên ngân hàng vay có được ưu đãi không
  Sáng nay tổng đài gọi xác nhận rồi, ổn cả
  Không muốn gặp ai hết, chat là đủ
  Đại lý được hưởng hoa hồng bao nhiêu
  Mua bảo hiểm cho người lao động, bên tôi 25 người
  Bạn giao dịch viên hôm nọ hơi cộc, góp ý vậy thôi
  Gọi nội mạng có miễn phí không
  Nếu điện thoại bị cướp thì gói này bồi thường bao nhiêu phần trăm
  Vụ tra soát hồi hè giải quyết xong rồi, cảm ơn bên em
  Thẻ không mất, chỉ sắp hết hạn
  Mình muốn vay lắp camera chống trộm
  Khẩn trương lên em, trưa rồi
  Có dịch vụ cứu hộ ô tô kèm theo không
  Quỹ dự phòng khẩn cấp nên để mấy tháng lương
  Phim tối qua có cảnh hack ngân hàng hay phết
  Mất công ra quầy quá nên tui làm ở đây
  Ba tui hồi xưa bị tai nạn, từ đó nhà ai cũng mua bảo hiểm
  Sàn bảo vệ người bán khỏi đơn ảo bằng cách nào
  Chuyển đúng người rồi, bên kia báo nhận được
  Cứu tinh đây rồi, đúng gói mình tìm
  Trừ 11 nghìn là phí tin nhắn à, thế thì đúng rồi
  Không có con nhỏ
  Bằng lái có chứ, hạng B
  Tưởng không có sổ tạm trú, hoá ra chủ nhà làm cho rồi
  Người không có lương thì thường vay theo diện nào
  Hoá đơn vợ đang cầm, lát nhắn sang là tôi gửi
  Không có mã giới thiệu có được giảm giá như thường không
  Mự ưng cái gói có tặng phút gọi hơn
