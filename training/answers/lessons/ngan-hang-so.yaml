- {topic: mo_tai_khoan,
   taught: ["Mình muốn mở tài khoản online thì làm thế nào?", "mo tai khoan can giay to gi", "Em vừa đủ 18 tuổi, chưa dùng ngân hàng nào. Đăng ký trên app được không ạ?", "dang ky tk moi co mat phi ko", "Hướng dẫn tôi tạo tài khoản thanh toán"],
   asked: ["cach mo tai khoan tren dien thoai", "Công ty yêu cầu có tài khoản bên bạn để nhận lương. Tôi bắt đầu từ đâu?", "Mở tk có cần ra quầy k ad", "minh la khach moi, muon lap tai khoan", "Điều kiện để mở tài khoản là gì?"]}
- {topic: loi_xac_thuc_khuon_mat,
   taught: ["quet khuon mat mai khong duoc", "App báo khuôn mặt không khớp với giấy tờ", "Tôi đã bỏ kính, ra chỗ sáng rồi. Xác thực khuôn mặt vẫn thất bại.", "Sao bước chụp mặt cứ bắt làm lại hoài z", "loi xac thuc sinh trac hoc guong mat"],
   asked: ["Không xác thực được khuôn mặt", "app ko nhan ra mat minh", "Mẹ tôi đưa mặt vào khung cả chục lần. Lần nào cũng báo không hợp lệ.", "xac thuc guong mat bi loi hoai ad oi", "Quét mặt tới đoạn quay trái là đứng im luôn"]}
- {topic: loi_doc_chip_cccd,
   taught: [],
   asked: ["Điện thoại không đọc được chip căn cước", "quet nfc cccd ko dc", "Tôi áp căn cước vào lưng máy như hướng dẫn. Chờ mãi chẳng thấy gì.", "Máy em không có NFC thì quét chip kiểu gì ạ?", "cu bao doc the can cuoc that bai"]}
- {topic: quen_mat_khau,
   taught: ["Tôi quên mật khẩu đăng nhập", "quen pass app r", "Lâu rồi không vào ứng dụng. Giờ mình không nhớ mật khẩu là gì nữa.", "lam sao lay lai mat khau", "Cấp lại mk giúp em với"],
   asked: ["Đặt lại mật khẩu ở đâu vậy?", "Trước giờ toàn vào bằng vân tay. Nay app hỏi mật khẩu mà tôi quên mất rồi.", "e ko nho mk dang nhap", "reset password giup minh", "Quên mật khẫu ngân hàng thì phải làm sao"]}
- {topic: dang_nhap_thiet_bi_moi,
   taught: ["Mình đổi điện thoại thì đăng nhập lại thế nào?", "app bao thiet bi chua duoc dang ky", "Máy cũ hỏng rồi. Tôi muốn chuyển ứng dụng sang máy mới."],
   asked: ["moi mua dt, vao app tren may moi sao vay", "Đăng nhập máy khác thì bị báo thiết bị lạ", "Em nhập đúng mật khẩu trên điện thoại mới. Nó lại đòi xác nhận ở máy cũ mà em bán rồi.", "kich hoat thiet bi moi ntn", "Đổi máy có phải đăng ký lại app hông?"]}
- {topic: khong_nhan_duoc_otp,
   taught: ["Tôi không nhận được mã OTP", "cho mai ko thay otp ve", "Bấm gửi lại mã 4 lần rồi. Điện thoại vẫn không có tin nhắn nào.", "ma xac nhan ve cham qua, toi noi la het han", "Sao hôm nay k gửi OTP cho mình vậy"],
   asked: ["OTP không về máy", "Mình đang cần thanh toán gấp. Sóng đầy mà mã xác thực không tới.", "sao e k nhan dc ma otp", "Đợi 10 phút chưa thấy tin nhắn mã 6 số", "khong co sms otp gui ve so cua toi"]}
- {topic: doi_so_dien_thoai,
   taught: [],
   asked: ["Tôi muốn đổi số điện thoại đăng ký", "thay sdt lien ket tai khoan o dau", "Sim cũ mình bỏ rồi. Cập nhật số mới cho ngân hàng bằng cách nào?", "doi so nhan otp sang so khac dc ko", "Đổi sđt trên app có cần giấy tờ gì k ạ"]}
- {topic: cap_nhat_giay_to,
   taught: [],
   asked: ["cap nhat cccd moi nhu the nao", "Hồ sơ của tôi vẫn là chứng minh thư 9 số. Giờ muốn thay bằng căn cước.", "App nhắc giấy tờ tùy thân hết hạn", "Em mới làm lại căn cước, có cần báo ngân hàng ko?", "muon sua so cmnd trong ho so"]}
- {topic: chuyen_tien_chua_den,
   taught: ["Chuyển tiền rồi mà bên kia chưa nhận được", "tk bi tru nhung nguoi nhan chua co tien", "Tôi chuyển 5 triệu từ sáng, app báo thành công. Đến giờ chủ nhà vẫn nói chưa thấy.", "Lệnh chuyển khoản đang xử lý mãi là sao?", "ck lien ngan hang bao lau moi toi, minh doi 3 tieng r"],
   asked: ["chuyen khoan thanh cong ma tien chua den", "Em gửi tiền cho mẹ tối qua. Bị trừ rồi mà tài khoản mẹ chưa có.", "Giao dịch chuyển tiền bị treo", "shop bao chua nhan dc tien du minh da ck", "Chuyển nhanh 24/7 sao nửa ngày chưa tới vậy?"]}
- {topic: chuyen_nham_tai_khoan,
   taught: ["Tôi chuyển nhầm tiền cho người khác", "Mình gõ sai một số tài khoản. 2 triệu đi sang người lạ rồi, lấy lại được không?", "ck nham stk cuu e voi", "Làm sao thu hồi lệnh chuyển nhầm?", "lo gui tien sai nguoi nhan"],
   asked: ["Chuyển nhầm tài khoản có đòi lại được không?", "minh bam nham nguoi trong danh ba roi chuyen mat 800k", "Định trả tiền hàng mà lại gửi vào số của người khác. Nhờ ngân hàng liên hệ họ giúp.", "chuyen lon so tk roi gio sao", "E ck nhầm ng rồi ad ơi"]}
- {topic: han_muc_chuyen_tien,
   taught: ["Một ngày chuyển được tối đa bao nhiêu?", "nang han muc chuyen khoan", "Tôi cần chuyển 700 triệu đặt cọc nhà. App báo vượt hạn mức.", "han muc moi lan ck la bn", "Muốn chỉnh giới hạn chuyển tiền thì vào đâu"],
   asked: ["Tăng hạn mức chuyển tiền giúp mình", "sao chi chuyen dc 100tr 1 ngay", "Mình bán hàng nên phải chuyển khoản nhiều. Cứ tới chiều là hết hạn mức ngày.", "Chuyển 1 tỷ một lần có được không?", "bao vuot qua han muc giao dich khi chuyen khoan"]}
- {topic: nhan_tien_tu_nuoc_ngoai,
   taught: [],
   asked: ["Mã SWIFT của ngân hàng là gì?", "Chị tôi ở Úc muốn gửi tiền về. Tôi cần đưa chị những thông tin nào?", "tk minh co nhan dc usd tu nuoc ngoai ko", "Nhận kiều hối mất mấy ngày vậy", "khach ben nhat tra tien cho minh thi nhan kieu gi"]}
- {topic: khoa_the_bi_mat,
   taught: ["Tôi bị mất thẻ, khóa giúp tôi ngay", "mat vi roi, trong do co the atm", "Em làm rơi thẻ lúc đi chợ. Sợ người ta nhặt được đem quẹt.", "khoa the khan cap", "Bị giật túi mất luôn thẻ thì báo ở đâu?"],
   asked: ["Khóa thẻ gấp giúp mình, mất rồi", "tim khong thay the dau, muon tam khoa", "Tối qua tôi bị móc ví trên xe buýt. Cần chặn thẻ ngay bây giờ.", "bao mat the ghi no", "Rớt thẻ ngoài đường r phải làm j ạ"]}
- {topic: mo_khoa_the,
   taught: ["Làm sao mở khóa thẻ?", "hom qua tu khoa the, gio tim thay roi muon dung lai", "Tôi nhập sai PIN ba lần. Thẻ bị khóa rồi, mở lại giúp tôi."],
   asked: ["mo lai the giup e", "Thẻ đang tạm khóa, bật lại ở mục nào?", "Tưởng mất nên mình đã khóa thẻ. Hóa ra nó nằm trong túi áo, giờ xài lại được không?", "the bi khoa co mo tren app dc k", "Tôi cần gỡ khoá thẻ để rút tiền"]}
- {topic: kich_hoat_the,
   taught: ["Kích hoạt thẻ như thế nào?", "vua nhan the, can lam gi de dung", "Thẻ mới giao tới sáng nay. Mình không tìm thấy nút kích hoạt trong app.", "active the giup minh", "Cây ATM báo thẻ chưa kích hoạt"],
   asked: ["Hướng dẫn em kích hoạt thẻ mới với", "kich hoat the vat ly o dau", "Tôi vừa bóc phong bì thẻ. Dùng được luôn hay phải làm bước gì nữa?", "Kích hoạt thẽ bằng tin nhắn được ko", "the nhan 2 thang roi chua kich hoat, gio lam dc nua k"]}
- {topic: theo_doi_giao_the,
   taught: [],
   asked: ["Bao giờ tôi nhận được thẻ?", "dang ky the 2 tuan roi chua thay giao", "App ghi thẻ đã gửi đi từ thứ hai. Mình chưa thấy ai gọi giao cả.", "Cho em xin mã vận đơn của thẻ", "the cua minh ship toi dau r"]}
- {topic: doi_ma_pin,
   taught: ["Tôi muốn đổi mã PIN thẻ", "quen pin the atm", "Lúc rút tiền có người đứng sau nhìn. Mình muốn đặt PIN khác cho yên tâm.", "Cấp lại PIN có mất phí k?", "doi pin tren app dc ko"],
   asked: ["cach doi ma pin", "Em không nhớ 6 số bí mật để rút tiền", "PIN thẻ đang là ngày sinh của tôi. Đổi sang số khác thế nào?", "tao lai pin moi cho the giup minh", "Đổi PIN có phải ra cây ATM không"]}
- {topic: atm_nuot_the,
   taught: ["Cây ATM nuốt thẻ của tôi rồi", "bi nuot the thi lay lai o dau", "Mình đang rút thì máy mất điện. Thẻ kẹt luôn bên trong.", "may atm ko tra the", "ATM ngân hàng khác giữ thẻ của em, giờ sao ạ"],
   asked: ["Bị máy nuốt thẻ phải làm sao?", "Tôi lấy tiền xong chưa kịp rút thẻ ra. Máy hút ngược vào mất rồi.", "the ket trong cay atm", "Bao lâu thì nhận lại được thẻ bị ATM thu?", "dut the vo may roi no k nha ra nua"]}
- {topic: atm_tru_tien_khong_nha,
   taught: [],
   asked: ["Rút tiền không ra mà tài khoản vẫn bị trừ", "atm ko nha tien nhung tru 3tr", "Tôi rút 2 triệu, máy kêu một lúc rồi trả thẻ. Không có tờ nào mà số dư đã giảm.", "rut 5 trieu may chi dua 4 trieu ruoi", "Cây báo lỗi, chưa cầm đc tiền đã thấy tin nhắn trừ"]}
- {topic: giao_dich_la,
   taught: [],
   asked: ["Có giao dịch lạ tôi không hề thực hiện", "Nửa đêm thẻ bị trừ 89 đô ở một trang nước ngoài. Lúc đó mình đang ngủ.", "ai do dung the cua minh mua hang", "tu nhien mat 4tr trong tk, e ko chuyen gi het", "Tôi muốn khiếu nại khoản thanh toán không phải của tôi"]}
- {topic: thanh_toan_online_bi_tu_choi,
   taught: ["Thẻ không thanh toán online được", "mua hang tren mang bao the bi tu choi", "Mình đặt vé máy bay, nhập đúng hết thông tin thẻ. Web vẫn báo thất bại dù đủ tiền.", "Sao trả tiền trên web cứ bị lỗi thẻ v", "thanh toan truc tuyen bang the ko thanh cong"],
   asked: ["the bi declined khi mua online", "Tại sao tôi không trả được tiền gói xem phim bằng thẻ?", "Em thử thanh toán đơn hàng trên mạng ba lần. Lần nào cũng ghi ngân hàng từ chối.", "quet o sieu thi thi dc ma tra online thi ko", "Thanh toán trực tuyến toàn thất bại"]}
- {topic: mo_the_tin_dung,
   taught: ["Điều kiện mở thẻ tín dụng là gì?", "luong 9tr co lam dc the tin dung ko", "Tôi làm tự do, không có bảng lương. Có đăng ký thẻ tín dụng được không?", "muon mo the credit", "Làm thẻ tín dụng duyệt mất bao lâu ạ"],
   asked: ["Mình muốn đăng ký thẻ tín dụng", "sinh vien mo the tin dung dc k", "Em đang dùng thẻ ghi nợ. Giờ muốn làm thêm loại tiêu trước trả sau.", "Hồ sơ làm thẻ tín dụng gồm những gì?", "lam the credit co can chung minh thu nhap khong"]}
- {topic: tra_no_the_tin_dung,
   taught: [],
   asked: ["Thanh toán dư nợ thẻ tín dụng ở đâu?", "thang nay phai tra the tin dung truoc ngay nao", "Kỳ này mình tiêu hết 12 triệu. Trả mức tối thiểu trước có được không?", "Cài tự động trích nợ thẻ giúp tôi", "muon tra het no the credit thi lam ntn"]}
- {topic: chuyen_doi_tra_gop,
   taught: ["Tôi muốn chuyển giao dịch sang trả góp", "tra gop 0% qua the dang ky sao", "Mình vừa quẹt thẻ mua laptop 20 triệu. Chia ra trả 12 tháng được không?", "Phí chuyển đổi trả góp là bao nhiêu?", "don tu bn tien thi dc tra gop"],
   asked: ["dang ky tra gop cho khoan vua quet", "Trả góp qua thẻ có những kỳ hạn nào?", "Hôm kia em cà thẻ mua tủ lạnh. Em muốn trả dần mỗi tháng một ít.", "Giao dịch lên sao kê rồi còn đổi sang trả góp đc k", "chuyen tra gop 6 thang giup minh"]}
- {topic: lai_suat_tiet_kiem,
   taught: ["Lãi suất tiết kiệm hiện nay bao nhiêu?", "gui 6 thang lai may phan tram", "Tôi có 200 triệu nhàn rỗi. Gửi một năm thì được bao nhiêu tiền lãi?"],
   asked: ["Cho xin bảng lãi suất tiền gửi", "ls tiet kiem online bn v ad", "Mình đang phân vân giữa 3 tháng và 9 tháng. Kỳ hạn nào lãi cao hơn?", "gui 50tr moi thang loi bao nhieu", "Lãi xuất kỳ hạn 12 tháng có tăng không"]}
- {topic: rut_tiet_kiem_truoc_han,
   taught: ["Tôi muốn rút tiết kiệm trước hạn", "tat toan so som co mat lai ko", "Nhà có việc cần tiền gấp. Sổ còn hai tháng nữa mới đáo hạn, rút được không?", "rut mot phan tien tiet kiem dc k", "Chưa tới hạn mà đóng sổ thì làm sao ạ"],
   asked: ["Tất toán trước hạn ở mục nào?", "chua dao han nhung minh can lay tien ra", "Em gửi kỳ hạn một năm, mới được 5 tháng. Rút bây giờ thì lãi tính thế nào?", "Huỷ khoản tiết kiệm để lấy tiền về tk luôn đc ko", "rut so tiet kiem som co bi phat khong"]}
- {topic: vay_tieu_dung,
   taught: ["Tôi muốn vay 30 triệu", "vay tin chap can dieu kien gi", "Mình cần tiền sửa nhà mà không có tài sản thế chấp. Bên bạn có cho vay không?", "Đăng ký vay trên app bao lâu giải ngân?", "vay tieu dung lai bn"],
   asked: ["co goi vay online nao ko", "Lương 12 triệu thì vay được tối đa bao nhiêu?", "Em cần 15 triệu đóng học phí cho con. Thủ tục vay thế nào ạ?", "Tư vấn khoản vay tiêu dùng giúp tôi", "muon muon ngan hang it tien tra trong 1 nam"]}
- {topic: sao_ke_tai_khoan,
   taught: [],
   asked: ["Tôi cần sao kê 6 tháng gần nhất", "tai sao ke pdf o dau", "Mình đang làm hồ sơ visa. Họ yêu cầu lịch sử giao dịch có dấu đỏ của ngân hàng.", "In sao kê có tốn phí k ạ", "gui bang ke giao dich thang 8 qua mail giup minh"]}
- {topic: phi_duy_tri_tai_khoan,
   taught: [],
   asked: ["Tài khoản có mất phí duy trì không?", "sao thang nao cung tru 11k phi quan ly", "Lúc mở nghe nói miễn phí. Giờ tôi lại thấy bị thu phí tài khoản hàng tháng.", "de so du bn thi dc mien phi duy tri", "Không xài tk thì có bị tính phí hông"]}
- {topic: thong_bao_bien_dong_so_du,
   taught: ["Tiền vào mà app không báo", "bat thong bao bien dong so du", "Khách chuyển khoản mà điện thoại im re. Mình phải mở app ra mới biết.", "Đăng ký nhận tin nhắn số dư thế nào?", "ko thay thong bao khi tk bi tru tien"],
   asked: ["Sao dạo này không có thông báo biến động số dư?", "muon co tin bao moi khi tien ve", "Từ hôm cập nhật app là hết ting ting. Lương về tôi cũng không hay.", "chuyen bao so du tu sms sang app dc ko", "Cài thông báo tiền ra tiền vào ở đâu ạ"]}
- {topic: lien_ket_vi_dien_tu,
   taught: ["Làm sao liên kết tài khoản với ví điện tử?", "lien ket vi bi loi", "Mình thêm ngân hàng vào ví SenPay. Nó cứ báo thông tin không trùng khớp."],
   asked: ["ko lien ket dc voi vi senpay", "Ngân hàng mình kết nối được với những ví nào?", "Em muốn nạp ví điện tử thẳng từ tài khoản. Cần liên kết ra sao ạ?", "gan tk vao vi dien tu ntn", "Ví báo liên kết ngân hàng thất bại"]}
- {topic: thanh_toan_hoa_don,
   taught: [],
   asked: ["Đóng tiền điện trên app được không?", "thanh toan hoa don nuoc o muc nao", "Tháng nào tôi cũng quên trả cước internet. Có cài tự động thanh toán hóa đơn được không?", "Nhập mã khách hàng điện lực vào đâu để trả tiền ạ", "muon tra tien dien cho nha ba me o que"]}
- {topic: dong_tai_khoan,
   taught: ["Tôi muốn đóng tài khoản", "huy tk ngan hang online dc ko", "Mình sắp đi định cư nên không dùng nữa. Thủ tục đóng tài khoản thế nào?", "xoa tai khoan vinh vien", "Đóng tk thì tiền còn dư xử lý sao ạ"],
   asked: ["Hủy tài khoản có mất phí không?", "k co nhu cau nua, dong tk giup minh", "Tôi có nhiều ngân hàng quá. Muốn bỏ hẳn tài khoản bên này.", "thu tuc dong tai khoan thanh toan", "Em muốn ngưng sử dụng và xoá tài khoản luôn"]}
