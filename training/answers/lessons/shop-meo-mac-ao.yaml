- topic: cách yêu cầu hoàn tiền
  taught:
    - "Tôi muốn trả hàng lấy lại tiền thì làm thế nào?"
    - "yeu cau hoan tien o dau v shop"
    - "nhận đồ rồi mà k ưng, muốn refund"
    - "thu tuc tra hang hoan tien can nhung gi"
    - "Mình mua cái váy tặng chị mà chị có cái y hệt rồi, còn nguyên tem, mình muốn gửi lại và nhận lại tiền"
  asked:
    - "chỉ e cách xin hoàn tiền vs"
    - "ko thich nua, tra lai shop lay tien dc k"
    - "Tôi nhận chiếc áo hôm qua nhưng thấy không hợp. Xin hướng dẫn các bước để được trả lại tiền."
    - "bam vao dau de tao yeu cau refund"
    - "muốn trả đồ, k đổi, lấy tiền thôi"
- topic: tiền hoàn chưa về
  taught:
    - "Tôi chưa nhận được tiền hoàn"
    - "shop bao hoan roi ma tk chua thay j"
    - "gửi trả hàng 10 ngày rồi, tiền của mình đâu?"
    - "refund lau the, bao gio moi ve"
    - "Yêu cầu của em được duyệt từ thứ Hai tuần trước, em kiểm tra thẻ mỗi ngày mà vẫn chưa có 420k ạ"
  asked:
    - "sao mãi chưa trả lại tiền cho mk"
    - "app ghi da hoan tien nhung bank ko bao co"
    - "Kho xác nhận đã nhận lại đôi giày từ ngày 3, đến nay tôi vẫn chưa được chuyển khoản. Đề nghị kiểm tra."
    - "doi tien hoan nua thang r shop oi"
    - "check hộ e khoản refund, chờ dài cổ luôn"
- topic: đơn giao chậm
  taught:
    - "Đơn của tôi sao chưa giao tới?"
    - "dat 1 tuan r chua thay hang"
    - "quá ngày dự kiến rồi mà đơn cứ nằm ở kho"
    - "giuc ship giup minh vs, lau qua"
    - "Em đặt đầm để thứ Bảy đi đám cưới, hẹn thứ Tư giao mà nay thứ Sáu vẫn chưa ai gọi hết"
  asked:
    - "hàng đi tới đâu r sao lâu dữ v"
    - "don e dung im 5 ngay ko cap nhat"
    - "Tôi được báo ba ngày sẽ có hàng, nay đã sang ngày thứ tám. Bao giờ tôi mới nhận được?"
    - "ship cham qua shop oi"
    - "chờ mòn mỏi chưa thấy shipper đâu"
- topic: hủy đơn
  taught:
    - "Làm sao để hủy đơn hàng?"
    - "huy don giup e"
    - "mình đổi ý không mua nữa, shop đừng gửi nhé"
    - "lo bam dat 2 lan, bo bot 1 don dc ko"
    - "Tối qua con tôi nghịch điện thoại đặt linh tinh, đơn đang chờ xác nhận, tôi không muốn lấy"
  asked:
    - "cancel đơn vừa đặt dc k"
    - "thoi e k lay nua dau, khoi giao"
    - "Tôi mới đặt cách đây mười phút nhưng có việc cần tiền, xin rút lại đơn ấy."
    - "nut huy don nam o dau"
    - "đặt nhầm r shop, xóa đơn hộ mk"
- topic: đổi size
  taught:
    - "Áo bị chật, tôi đổi size được không?"
    - "doi size ntn shop"
    - "quần nhận về rộng quá, muốn lấy nhỏ hơn một số"
    - "mac k vua, cho e doi tu M sang L"
    - "Giày đẹp lắm nhưng mình xỏ vào bị kích mũi chân, chưa đi ra ngoài, shop đổi lên 38 giúp mình nha"
  asked:
    - "váy bó quá thở k nổi, có cỡ to hơn đổi cho e k"
    - "nhan ao roi ma thung thinh, doi xuong S dc ko"
    - "Tôi mua sơ mi cho chồng nhưng anh ấy mặc bị ngắn tay. Tôi muốn đổi sang cỡ khác cùng mẫu."
    - "thu tuc doi co giay"
    - "lỡ chọn sai sz, hàng về r giờ đổi sao"
- topic: giao sai hàng
  taught:
    - "Shop giao sai sản phẩm cho tôi"
    - "dat mau den ma gui mau hong"
    - "mở gói ra không phải đồ mình mua, giờ xử lý sao?"
    - "gui nham hang r shop oi"
    - "Đơn em ghi rõ là chân váy xếp ly mà bên trong lại là cái quần short, chắc kho đóng lộn của ai rồi"
  asked:
    - "mua áo khoác mà nhận dc áo thun là sao"
    - "ship lon mau khac roi"
    - "Tôi chọn chiếc túi màu nâu nhưng hàng đến lại màu xanh lá, không giống trong đơn. Đề nghị gửi lại cho đúng."
    - "hang nhan dc ko dung cai e dat"
    - "ủa cái này đâu phải của tui, tui đặt mẫu kẻ sọc mà"
- topic: mã giảm giá không dùng được
  taught:
    - "Mã giảm giá không áp dụng được"
    - "nhap voucher bao ko hop le"
    - "sao mã còn hạn mà không được trừ tiền?"
    - "code sale bi loi ha shop"
    - "Mình lưu mã 50k trên live tối qua, giỏ hàng đủ mức tối thiểu rồi mà tới bước thanh toán nó cứ mờ đi không chọn được"
  asked:
    - "add mã hoài k ăn"
    - "sao e ko xai dc voucher"
    - "Tôi gõ đúng mã MEOXINH trong tin nhắn khuyến mãi nhưng tổng tiền vẫn giữ nguyên."
    - "coupon bao khong du dieu kien la sao"
    - "mã khuyến mãi bị từ chối r ad"
- topic: phí vận chuyển
  taught:
    - "Phí ship là bao nhiêu?"
    - "ship ve can tho het bn"
    - "mua bao nhiêu thì được miễn phí vận chuyển"
    - "co freeship ko shop"
    - "Mình ở huyện miền núi, chỉ lấy một cái áo thôi nên muốn biết tiền gửi hàng có đắt không"
  asked:
    - "tiền ship tính sao z"
    - "gui ra ha noi mat may chuc"
    - "Cho tôi hỏi ngoài tiền hàng thì phải trả thêm bao nhiêu cước giao đến Đà Nẵng?"
    - "don 300k co dc mien ship k"
    - "nội thành ship nhiêu ạ"
- topic: đổi địa chỉ nhận
  taught:
    - "Tôi muốn đổi địa chỉ nhận hàng"
    - "ghi nham so nha roi, sua giup e"
    - "đơn đặt rồi có chuyển sang giao ở công ty được không?"
  asked:
    - "sửa đc giao hàng ở đâu v"
    - "e quen cap nhat, don dang de dia chi tro cu"
    - "Tuần này tôi về nhà ngoại, nhờ shop gửi đơn hôm qua đến đó thay vì nhà riêng."
    - "doi noi nhan dc k shop"
    - "chọn lộn quận r, chỉnh lại hộ mk"
- topic: hàng bị lỗi
  taught:
    - "Hàng nhận về bị rách"
    - "ao moi mua da bung chi, shop giai quyet sao"
    - "Sản phẩm bị lỗi thì có được đổi cái mới không?"
  asked:
    - "khóa kéo hư ngay lúc mở gói"
    - "vay bi thung 1 lo o lung"
    - "Đôi giày vừa lấy ra khỏi hộp đã bong đế, tôi có quay video. Shop xử lý thế nào?"
    - "hang loi shop oi"
    - "áo dính vết ố vs đứt 2 cái nút, chưa mặc lần nào"
- topic: thanh toán khi nhận hàng
  taught:
    - "Có được thanh toán khi nhận hàng không?"
    - "ship cod k shop"
  asked:
    - "nhận đồ r mới trả tiền dc k"
    - "co cod ko"
    - "Tôi không có thẻ hay tài khoản ngân hàng, tôi muốn đưa tiền mặt cho người giao."
    - "phai ck truoc hay hang toi moi tra"
    - "cho e chọn thu tiền tận nơi nha"
- topic: báo đã giao nhưng chưa nhận
  taught:
    - "Đơn báo giao thành công nhưng tôi chưa nhận được"
    - "app ghi da giao ma co thay hang dau"
  asked:
    - "ủa sao đơn hoàn tất r, tui đã cầm dc gì đâu"
    - "shipper bam da giao nhung ko ai goi e"
    - "Hệ thống thông báo có người ký nhận lúc 14 giờ, trong khi cả nhà tôi đi vắng, hỏi bảo vệ cũng không có."
    - "trang thai da nhan hang ma minh chua nhan"
    - "có tin nhắn giao xong mà ra cửa chả thấy gói nào"
- topic: bảo hành đồng hồ
  taught:
    - "Đồng hồ mua ở shop được bảo hành bao lâu?"
  asked:
    - "đồng hồ có bh k"
    - "bao hanh dong ho may thang v"
    - "Chiếc đồng hồ tôi mua hồi tháng Ba nay bị đứng kim, không rõ còn trong hạn bảo hành không."
    - "dong ho ben minh bh 1 nam hay 2 nam"
    - "cho e hỏi chính sách bảo hành đồng hồ đeo tay"
- topic: cách giặt áo len
  taught:
    - "ao len giat the nao cho khoi hong"
  asked:
    - "Áo len có giặt máy được không?"
    - "giat do len sao cho k bi gian"
    - "Mình mới nhận cái cardigan len, sợ giặt xong bị co nên muốn hỏi cách làm cho đúng."
    - "ao len nen giat nuoc am hay lanh"
    - "chỉ e cách giặt áo len vs"
- topic: bảng size giày
  taught:
    - "Cho mình xin bảng size giày"
  asked:
    - "chân dài 24cm thì đi giày số mấy"
    - "xem bang co giay o dau"
    - "Tôi chưa mua giày ở đây bao giờ nên không biết đo chân và chọn cỡ thế nào."
    - "giay size 37 la bn cm"
    - "gửi e size chart giày vs ạ"
- topic: xuất hóa đơn VAT
  taught:
    - "Shop có xuất hóa đơn VAT không?"
  asked:
    - "mình cần hóa đơn đỏ"
    - "xuat hd cong ty dc k"
    - "Tôi mua 20 áo cho cơ quan, kế toán yêu cầu có hóa đơn giá trị gia tăng để thanh toán."
    - "lay hoa don vat thi gui mst cho ai"
    - "có hđ điện tử ghi mã số thuế k shop"
- topic: gói quà
  taught:
    - "shop co goi qua giup khong"
  asked:
    - "Mình mua tặng sinh nhật, bọc lại cho đẹp giúp mình được không?"
    - "co dich vu goi qua k"
    - "cho vào hộp thắt nơ giùm e nha"
    - "Chiếc khăn này tôi gửi biếu cô giáo nên muốn được đóng thành hộp quà."
    - "muon them gift wrap cho don"
- topic: giao thiếu hàng
  taught:
    - "Tôi đặt 3 món mà chỉ nhận được 2"
  asked:
    - "giao thiếu đồ r shop"
    - "mo goi ra ko thay cai that lung, may mon kia thi co"
    - "Đơn của tôi gồm năm đôi tất và một áo, trả đủ tiền nhưng trong hộp chỉ có áo."
    - "don bi thieu 1 sp"
    - "mua nguyên set mà có mỗi áo, quần đâu ạ"
- topic: bảo hành vali  # untaught; only the product differs from "bảo hành đồng hồ"
  taught: []
  asked:
    - "Vali mua ở shop được bảo hành bao lâu?"
    - "vali co bh k"
    - "bao hanh va li may thang v"
    - "Chiếc vali tôi mua hồi hè năm ngoái không rõ còn trong hạn bảo hành không."
    - "cho e hỏi chính sách bảo hành vali kéo"
- topic: cách giặt áo lụa  # untaught; only the product differs from "cách giặt áo len"
  taught: []
  asked:
    - "ao lua giat the nao cho khoi hong"
    - "Áo lụa có giặt máy được không?"
    - "giat do lua sao cho k bi phai"
    - "Mình mới nhận cái sơ mi lụa tơ tằm, sợ giặt xong mất độ bóng nên muốn hỏi trước."
    - "chỉ mk cách giặt áo lụa vs"
- topic: bảng size nhẫn  # untaught; only the product differs from "bảng size giày"
  taught: []
  asked:
    - "Cho mình xin bảng size nhẫn"
    - "vong ngon tay 54mm thi deo nhan so may"
    - "nhẫn size 7 là bn mm"
    - "Tôi chưa mua nhẫn bao giờ nên không biết đo tay và chọn cỡ thế nào."
    - "gui e size chart nhan deo tay vs"
- topic: mua sỉ và cộng tác viên
  taught: []
  asked:
    - "Shop có bán sỉ không?"
    - "lay 100 cai gia buon bn"
    - "e muốn làm ctv bán hàng cho shop"
    - "Tôi có cửa hàng quần áo ở quê, muốn nhập hàng của bên mình về bán lại thì chiết khấu ra sao?"
    - "dk lam dai ly ntn"
- topic: hàng hết bao giờ có lại
  taught: []
  asked:
    - "Mẫu này hết hàng rồi, bao giờ có lại?"
    - "vay hoa nhi co restock k"
    - "khi nào về thêm size M màu be z"
    - "Tôi canh chiếc áo khoác dạ cả tháng mà lúc nào cũng tạm hết, có hàng thì báo tôi nhé."
    - "tui canvas sold out r, con nhap nua ko"
- topic: điểm tích lũy
  taught: []
  asked:
    - "Điểm tích lũy dùng để làm gì?"
    - "xem diem thanh vien o dau"
    - "mua bn thì lên hạng vip"
    - "Tôi là khách quen hai năm nay, không biết đã tích được bao nhiêu điểm và điểm có hết hạn không."
    - "1 don dc cong may diem v shop"
