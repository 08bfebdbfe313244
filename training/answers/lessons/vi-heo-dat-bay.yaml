- topic: cách nạp tiền vào ví
  taught:
    - "Làm sao để nạp tiền vào ví?"
    - "nap tien vo vi kieu j v ad"
    - "Mình mới cài app, số dư đang 0đ, muốn bỏ ít tiền vào để xài thì bấm chỗ nào"
    - "huong dan nap vi tu tai khoan ngan hang"
    - "có những cách nào cho tiền vào ví z"
  asked:
    - "chỉ e cách nạp ví vs ạ"
    - "muon them 500k vao vi thi lam ntn"
    - "Cô lớn tuổi không rành điện thoại, cháu chỉ cô từng bước đưa tiền từ ngân hàng sang ví nhé."
    - "nap tien o muc nao the"
    - "ví hết tiền r, top up sao đây"
- topic: nạp tiền bị trừ mà ví chưa cộng
  taught:
    - "Tôi nạp tiền, ngân hàng đã trừ nhưng ví chưa có"
    - "nap 300k ma so du ko tang"
    - "sao nạp từ sáng tới giờ tiền chưa vô ví vậy?"
    - "bank bao tru tien roi ma ben vi van ghi dang xu ly, kiem tra giup minh"
    - "Tối qua em nạp 2 triệu để đóng tiền trọ, có tin nhắn trừ tiền rồi mà mở app vẫn thấy y như cũ ạ"
  asked:
    - "tiền nạp đi đâu mất r, tk bị trừ mà ví 0đ"
    - "nap vi 1 tieng roi chua thay tien dau"
    - "Cho tôi hỏi lệnh nạp lúc 9 giờ bao giờ mới được cộng? Thẻ của tôi đã mất 750.000đ rồi."
    - "the bi tru 200 nhung vi k nhan dc"
    - "nạp xong bị treo, bên ngân hàng nói chuyển rồi"
- topic: rút tiền chưa về ngân hàng
  taught:
    - "Rút tiền về ngân hàng mà chưa nhận được"
    - "vi tru roi ma tk bank chua co tien"
    - "lệnh rút báo thành công sao thẻ chưa ting ting?"
    - "rut 1tr5 tu hom qua den gio van chua ve, bao gio moi co"
    - "Mình cần tiền gấp nên rút hết số dư ra tài khoản, đợi ba tiếng rồi vẫn chẳng thấy đâu cả"
  asked:
    - "rút từ trưa mà ngân hàng chưa báo có"
    - "tien rut bi treo ha ad, doi mai k thay"
    - "Thứ Sáu tôi chuyển 4 triệu từ ví ra tài khoản của chính tôi, nay thứ Hai sao kê vẫn chưa có khoản này."
    - "sao rut ve the lau the, 2 ngay r"
    - "check giùm e lệnh rút 800k, ví mất tiền r mà bank k lên"
- topic: chuyển nhầm người
  taught:
    - "Tôi chuyển tiền nhầm người, có lấy lại được không?"
    - "lo ck nham sdt roi cuu e"
    - "bấm sai một số nên tiền qua ví người lạ mất tiêu"
    - "huy giao dich chuyen nham dc k"
    - "Định gửi cho chị gái mà chọn lộn người trùng tên trong danh bạ, gọi họ không nghe máy, bên mình hỗ trợ thu hồi giúp với"
  asked:
    - "gửi lộn 500k cho ng khác r giờ sao"
    - "chuyen sai nguoi nhan thi doi lai kieu gi"
    - "Mẹ tôi mắt kém nên gõ sai số, 3 triệu đã sang tài khoản của một người không quen. Mong công ty giúp đỡ."
    - "e ban tien nham vi, ho ko chiu tra"
    - "ck nhầm ad ơi"
- topic: quên mật khẩu
  taught:
    - "Quên mật khẩu ví thì làm thế nào?"
    - "k nho pass dang nhap"
    - "cho mình đặt lại mật khẩu với"
    - "lau qua ko xai nen quen mat mk roi, lay lai sao"
    - "Trước giờ toàn mở bằng vân tay, nay app bắt nhập mật khẩu mà tôi chịu không nhớ nổi"
  asked:
    - "quên pass r"
    - "reset mat khau o dau vay"
    - "Ví do con trai lập giúp, giờ tôi không biết mật khẩu là gì để vào nữa, xin cấp lại được không?"
    - "e ko nho 6 so de vao vi"
    - "khôi phục mk ntn ạ, thử mấy cái đều k đúng"
- topic: không nhận được OTP
  taught:
    - "Tôi không nhận được mã OTP"
    - "doi mai k thay ma xac thuc gui ve"
    - "sao bấm gửi lại mã 5 lần mà không có tin nhắn nào?"
    - "otp ko ve may"
    - "Sim vẫn nghe gọi bình thường, sóng đầy mà tới bước nhập mã xác nhận thì chờ hết giờ cũng không có SMS"
  asked:
    - "mã otp đâu sao chưa thấy gửi"
    - "app bao da gui code ma dt e ko co tin nhan"
    - "Tôi đang thanh toán dở nhưng tin nhắn chứa mã xác minh mãi không đến, nhờ kiểm tra giúp."
    - "k nhan dc sms ma"
    - "hệ thống otp lỗi hả, chờ 10p r"
- topic: liên kết ngân hàng bị lỗi
  taught:
    - "Không liên kết được ngân hàng"
    - "add the vao vi toan bao that bai"
    - "tại sao liên kết tài khoản lại hiện thông tin không khớp?"
    - "lk bank bi loi hoai"
    - "Em nhập đúng số thẻ với ngày phát hành rồi mà app cứ từ chối, thử cả buổi tối vẫn không gắn được thẻ ạ"
  asked:
    - "thêm tk ngân hàng mà nó k cho"
    - "sao minh lien ket the atm mai ko dc"
    - "Tôi kết nối ví với Ngân hàng Hạt Dẻ Vàng ba lần, lần nào cũng báo có lỗi xảy ra. Nguyên nhân là gì?"
    - "link bank fail"
    - "tới bước cuối liên kết là bị văng ra, bực ghê"
- topic: xác thực danh tính bị từ chối
  taught:
    - "Xác thực CCCD bị từ chối"
    - "chup can cuoc may lan van bao ko hop le"
    - "vì sao hồ sơ định danh của tôi không được duyệt?"
    - "kyc fail hoai lam sao"
    - "Mình đã chụp rõ hai mặt giấy tờ, quét mặt ngoài chỗ sáng mà hệ thống vẫn nói khuôn mặt không trùng khớp"
  asked:
    - "xác minh tài khoản cứ bị trả về là sao ạ"
    - "app k chiu nhan anh cccd cua e"
    - "Tôi gửi căn cước hôm qua, sáng nay nhận thông báo xác thực không thành công. Tôi phải sửa gì?"
    - "dinh danh that bai lan thu 3 roi"
    - "quét mặt vs giấy tờ mãi k qua"
- topic: hủy liên kết ngân hàng
  taught:
    - "Cách hủy liên kết ngân hàng"
    - "muon go the cu ra khoi vi"
    - "Tài khoản ngân hàng đó mình không dùng nữa, xóa khỏi app ở đâu vậy?"
  asked:
    - "bỏ lk bank ntn"
    - "xoa the da lien ket dc ko ad"
    - "Tôi không muốn ví nối với tài khoản nhận lương nữa, xin hướng dẫn ngắt kết nối."
    - "nut huy lien ket nam cho nao"
    - "gỡ giùm e cái thẻ đuôi 27 vs"
- topic: mất điện thoại cần khóa ví
  taught:
    - "Tôi bị mất điện thoại, khóa ví giúp tôi ngay"
    - "bi giat dt, so ngta vao vi lay tien"
    - "làm sao tạm khóa tài khoản khi máy bị thất lạc?"
  asked:
    - "rớt đt ngoài đường r, chặn ví gấp giùm"
    - "mat may thi khoa vi bang cach nao"
    - "Vợ tôi để quên điện thoại trên taxi, ví còn 6 triệu và đang đăng nhập sẵn. Tôi cần phong tỏa lại."
    - "dt e bi trom, lam sao de ho k xai dc vi"
    - "vừa bị móc túi mất iphone, ví có sao k, khóa hộ mình"
- topic: đổi số điện thoại
  taught:
    - "Tôi muốn đổi số điện thoại đăng ký ví"
    - "bo sim cu roi, chuyen vi sang so moi dc ko"
  asked:
    - "thay sđt của ví ở đâu ạ"
    - "cap nhat so dt moi ntn"
    - "Tôi sắp trả sim cho công ty nên cần dùng ví bằng số cá nhân mà vẫn giữ số dư."
    - "doi sdt co phai tao vi khac ko"
    - "mk xài số khác r, sửa lại giúp mk"
- topic: hạn mức chuyển tiền
  taught:
    - "Một ngày được chuyển tối đa bao nhiêu tiền?"
    - "chuyen tien bi bao vuot han muc"
  asked:
    - "hạn mức ck là bn"
    - "1 ngay gui dc nhieu nhat may trieu"
    - "Mai tôi cần chuyển 60 triệu đặt cọc, không biết ví có giới hạn số tiền không."
    - "sao app keu da qua gioi han chuyen trong ngay"
    - "chuyển max dc nhiêu z"
- topic: thanh toán hóa đơn điện
  taught:
    - "Thanh toán hóa đơn tiền điện trên ví như thế nào?"
  asked:
    - "đóng tiền điện ở mục nào z"
    - "tra tien dien qua app dc ko"
    - "Nhà tôi vừa có giấy báo của điện lực, tôi muốn nộp bằng ví cho đỡ phải đi xa."
    - "chi e cach thanh toan bill dien vs"
    - "có mã khách hàng điện lực r, trả tiền sao nữa"
- topic: mua vé xem phim
  taught:
    - "mua ve xem phim tren vi kieu gi"
  asked:
    - "Đặt vé xem phim bằng ví được không?"
    - "book ve rap phim o dau trong app"
    - "Tối nay mình tính rủ bạn gái đi coi phim, muốn lấy hai vé qua ví luôn."
    - "huong dan mua ve phim"
    - "chọn suất chiếu vs mua vé ntn ad"
- topic: mở sổ tiết kiệm
  taught:
    - "Tôi muốn mở sổ tiết kiệm trên ví"
  asked:
    - "gửi tiết kiệm trong app ntn"
    - "mo so tiet kiem online can gi"
    - "Em có dư 10 triệu, muốn gửi lấy lãi ngay trên ví thì bắt đầu từ đâu ạ?"
    - "vi co cho gui tiet kiem k"
    - "tạo sổ tiết kiệm chỗ nào"
- topic: phí rút tiền
  taught:
    - "Rút tiền về ngân hàng có mất phí không?"
  asked:
    - "phí rút bn v"
    - "rut 2tr ra the thi bi tru them may nghin"
    - "Tôi bán hàng nên ngày nào cũng rút ra tài khoản, muốn biết mỗi lần tốn bao nhiêu."
    - "rut tien co free ko"
    - "đưa tiền từ ví về bank có tính phí j k"
- topic: chưa nhận thưởng giới thiệu
  taught:
    - "gioi thieu ban be ma chua nhan duoc tien thuong"
  asked:
    - "Bạn mình nhập mã mời rồi sao mình không có quà?"
    - "ru 3 dua cai app ma chua thay thuong dau"
    - "Tôi đã mời em gái mở ví, em ấy làm đủ các bước từ tuần trước nhưng 50.000đ của tôi vẫn chưa về."
    - "thuong gioi thieu cua e dau r"
    - "mời bạn thành công mà k dc cộng j hết"
- topic: xóa tài khoản ví
  taught:
    - "Làm sao để xóa vĩnh viễn tài khoản ví?"
  asked:
    - "k xài nữa, muốn đóng ví"
    - "huy tai khoan vi o dau"
    - "Tôi sắp định cư ở nước ngoài nên đề nghị chấm dứt sử dụng và xóa hẳn ví của tôi."
    - "xoa acc giup minh"
    - "cho e hỏi thủ tục hủy ví luôn ạ"
- topic: thanh toán hóa đơn nước  # untaught; only the object differs from "thanh toán hóa đơn điện"
  taught: []
  asked:
    - "Thanh toán hóa đơn tiền nước trên ví như thế nào?"
    - "dong tien nuoc o muc nao"
    - "trả tiền nước qua app dc k"
    - "Bên cấp nước vừa gửi giấy báo tháng này, tôi muốn nộp bằng ví."
    - "chi minh cach tra bill nuoc vs"
- topic: mua vé tàu hỏa  # untaught; only the object differs from "mua vé xem phim"
  taught: []
  asked:
    - "mua ve tau hoa tren vi kieu gi"
    - "Đặt vé tàu bằng ví được không?"
    - "book ve xe lua o dau trong app"
    - "Tết này mình về quê bằng tàu, muốn lấy hai vé giường nằm qua ví luôn."
    - "hướng dẫn e mua vé tàu vs"
- topic: mở thẻ tín dụng  # untaught; only the object differs from "mở sổ tiết kiệm"
  taught: []
  asked:
    - "Tôi muốn mở thẻ tín dụng trên ví"
    - "mo the tin dung online can gi"
    - "đăng ký thẻ credit trong app ntn"
    - "vi co cho lam the tin dung k"
    - "Em lương 12 triệu, muốn làm thẻ tín dụng ngay trên ví thì bắt đầu từ đâu ạ?"
- topic: tải sao kê
  taught: []
  asked:
    - "Cho tôi xin sao kê ví ba tháng gần nhất"
    - "xuat lich su giao dich ra excel dc k"
    - "tải sao kê ở đâu z"
    - "Kế toán công ty yêu cầu bảng kê các khoản thu chi qua ví có đóng dấu, tôi lấy bằng cách nào?"
    - "can file pdf cac giao dich nam ngoai"
- topic: đăng ký nhận tiền cho cửa hàng
  taught: []
  asked:
    - "Mình có quán cà phê, muốn đăng ký làm điểm chấp nhận thanh toán"
    - "lam ma qr cho cua hang ntn"
    - "mở tài khoản merchant cần giấy tờ j"
    - "dk doi tac ban hang o dau ad"
    - "Tiệm tạp hóa nhà tôi muốn có bảng mã với loa báo tiền của bên mình thì liên hệ ai?"
- topic: dùng ví ở nước ngoài
  taught: []
  asked:
    - "Ra nước ngoài có thanh toán bằng ví được không?"
    - "qua thai lan quet qr dc ko"
    - "tuần sau đi Nhật, k biết bên đó có xài ví này dc k"
    - "vi dung duoc o nhung nuoc nao"
    - "Tôi sắp đi du lịch Hàn Quốc và muốn trả tiền mua sắm bằng ví thay vì đổi ngoại tệ."
