- {topic: khong_tim_duoc_tai_xe,
   taught: ["Đặt mãi không có tài xế nào nhận", "tim xe 20 phut roi ko co", "Tôi đứng ở bến xe từ nãy. App cứ quay rồi báo không có xe quanh đây.", "sao k ai nhan cuoc vay", "Không tìm được tài xế là sao ạ"],
   asked: ["app bao khong tim thay tai xe", "Em đặt 5 lần rồi mà chẳng ai nhận. Sắp trễ học mất.", "Khu này hết xe rồi hả?", "book hoai ko dc xe nao", "Sao tất cả tài xế đều bận suốt thế"]}
- {topic: tai_xe_den_tre,
   taught: [],
   asked: ["Tài xế mãi chưa tới đón", "app bao 3 phut ma doi 20 phut roi", "Anh tài xế nhận chuyến xong đứng yên một chỗ. Tôi chờ lâu lắm rồi.", "tx den tre qua", "Sao xe đến đón chậm vậy ad"]}
- {topic: tai_xe_huy_chuyen,
   taught: ["Tài xế tự ý hủy chuyến của tôi", "bi tx huy 3 lan lien", "Mình chờ 10 phút, xe gần tới nơi. Tự nhiên họ hủy không nói gì.", "Sao bác tài nhận rồi lại huỷ?", "tai xe che gan nen huy cuoc"],
   asked: ["Chuyến của em bị tài xế hủy", "nhan cuoc xong lai huy la sao", "Bác tài gọi hỏi đi đâu. Nghe xong thì bỏ chuyến luôn.", "tai xe cu huy chuyen cua minh hoai", "Sáng giờ hai ông tài xế cancel tui rồi đó"]}
- {topic: cach_huy_chuyen,
   taught: [],
   asked: ["Tôi muốn hủy chuyến vừa đặt", "nut huy chuyen o dau", "Bạn mình qua chở rồi. Giờ không cần xe nữa thì bấm gì?", "lo dat nham, huy giup e vs", "Có tài xế nhận rồi thì còn huỷ đc ko"]}
- {topic: phi_huy_chuyen,
   taught: ["Sao tôi bị tính phí hủy chuyến?", "huy co 1 phut ma tru 10k", "Tài xế nhờ mình bấm hủy. Giờ mình lại là người bị phạt tiền.", "Khi nào hủy thì bị mất phí?", "hoan lai phi huy cho minh"],
   asked: ["phi huy chuyen la bao nhieu", "Em không đi mà vẫn bị thu 15k tiền hủy", "Xe không đến nên tôi mới hủy. Trừ phí của tôi là vô lý.", "tai sao bi phat khi huy cuoc", "Xin miễn phí huỷ lần này được k ạ"]}
- {topic: dat_xe_truoc,
   taught: ["Có đặt xe trước được không?", "hen gio don 5h sang mai", "Thứ bảy tôi phải đi khám sớm. Muốn đặt lịch xe từ hôm nay."],
   asked: ["Mình muốn hẹn xe cho chiều mai", "dat truoc toi da may ngay", "Em có chuyến tàu lúc 4 giờ sáng. Sợ lúc đó khó gọi nên muốn book sẵn.", "Chọn giờ đón ở chỗ nào vậy?", "co tinh nang dat xe hen gio ko"]}
- {topic: dat_xe_ho,
   taught: ["Tôi đặt xe cho người khác được không?", "dat ho me thi lam sao", "Bố mình không dùng điện thoại thông minh. Mình muốn gọi xe giúp ông từ xa.", "Đặt giùm bạn thì nhập số của bạn ở đâu", "book xe cho ng than dc k"],
   asked: ["Cách đặt xe hộ người nhà", "minh o ha noi goi xe cho vo o da nang dc ko", "Bạn em say quá không tự đặt được. Em dùng tài khoản mình đặt cho bạn nhé?", "dat xe dum nguoi khac", "Người đi không phải tôi thì điền thông tin thế nào?"]}
- {topic: sai_diem_don,
   taught: ["Tôi ghim sai điểm đón", "dinh vi bi lech sang hem ben canh", "Mình đang ở cổng sau. App lại để chỗ đón là cổng trước, sửa sao đây?", "doi diem don dc ko", "Vị trí đón trên bản đồ không đúng chỗ em đứng"],
   asked: ["Sửa điểm đón giúp mình", "app lay sai vi tri cua toi", "Em quên đổi nên chỗ đón vẫn là nhà. Mà em đang ở công ty.", "Định vị nhảy lung tung nên xe tới nhầm chỗ", "chon nham cho don r ad oi"]}
- {topic: doi_diem_den,
   taught: ["Đang đi có đổi điểm đến được không?", "nhap sai dia chi den", "Bạn tôi vừa đổi quán hẹn. Tôi lên xe rồi và muốn tới chỗ mới.", "Sửa nơi đến ở đâu ạ", "muon xuong cho khac xa hon thi chinh sao"],
   asked: ["doi diem den giup minh", "Em chọn nhầm điểm trả sang quận khác", "Đang về nhà thì sếp gọi quay lại công ty. Đổi địa chỉ đến trên app thế nào?", "len xe roi co thay noi den dc k", "Tôi muốn thay đổi điểm đến của chuyến này"]}
- {topic: them_diem_dung,
   taught: [],
   asked: ["Làm sao thêm điểm dừng?", "ghe don ban roi di tiep dc ko", "Tôi cần tạt qua trường thả con. Sau đó mới đến cơ quan, đặt một chuyến được không?", "1 chuyen them dc may diem dung", "Nhóm em 3 người xuống 3 nơi thì đặt sao ạ"]}
- {topic: xem_gia_truoc,
   taught: ["Từ quận 7 lên quận 1 hết khoảng bao nhiêu?", "gia 1km bn tien", "Mình chưa đặt ngay. Có cách nào xem trước giá không?"],
   asked: ["Cho tôi xem bảng giá cước", "di 10km xe may het bao nhieu", "Mai em đi từ Cầu Giấy sang Long Biên. Muốn biết giá tầm nào để chuẩn bị.", "Giá mở cửa ô tô là bao nhiêu?", "uoc tinh tien xe truoc khi dat o dau"]}
- {topic: gia_tang_cao_diem,
   taught: ["Sao giờ này giá cao thế?", "troi mua la gia gap doi", "Ngày nào tôi cũng đi đoạn này 40 nghìn. Chiều nay mở app thấy 85 nghìn.", "Giá cao điểm áp dụng lúc mấy giờ?", "sao gia cu nhay len lien tuc v"],
   asked: ["Tại sao giá tăng vào giờ tan tầm?", "hnay xe mac qua vay", "Năm phút trước xem còn 60k. Giờ định đặt thì lên 95k rồi.", "bao gio het tang gia do nhu cau cao", "Mưa có chút xíu mà cước đội lên dữ z"]}
- {topic: cuoc_cao_hon_bao_gia,
   taught: [],
   asked: ["Lúc đặt báo 70k mà đi xong tính 105k", "cuoc cuoi cung cao hon gia luc dat", "Tôi không đổi lộ trình gì cả. Sao số tiền bị trừ khác giá đã hiện?", "Kiểm tra lại cước chuyến vừa rồi, app tính dư cho em", "bao mot gia toi noi app tinh mot gia"]}
- {topic: tai_xe_doi_them_tien,
   taught: [],
   asked: ["Tài xế đòi thêm tiền ngoài app", "tx xin them 30k vi ket xe", "Ứng dụng ghi 120 nghìn. Bác tài bắt tôi đưa 150 mới cho xuống.", "tai xe voi them tien chieu ve co dung ko", "Anh lái xe nói giá rẻ quá, kêu em bù thêm"]}
- {topic: phi_cau_duong,
   taught: ["Phí cầu đường ai trả?", "gia da gom ve cao toc chua", "Chuyến của tôi đi qua trạm thu phí. Khoản đó có cộng vào cước không?", "Vé vào cổng sân bay khách phải chịu hả", "sao co them phi cau duong 35k"],
   asked: ["qua tram bot thi minh hay tai xe tra", "Cước đã bao gồm phí cầu đường chưa?", "Mình định đi cao tốc cho nhanh. Tiền vé tính thế nào?", "phi ben bai voi phi qua tram co tinh rieng k", "Dòng phí cầu đường trong chuyến của em là gì vậy"]}
- {topic: bi_tru_tien_hai_lan,
   taught: ["Tôi bị trừ tiền hai lần cho một chuyến", "tra tien mat roi ma the van bi tru", "Mình chỉ đi một cuốc 58k. Ngân hàng báo hai giao dịch giống hệt nhau.", "1 chuyen tru 2 lan la sao", "Ví bị thanh toán trùng chuyến sáng nay"],
   asked: ["Sao thu tiền em tới 2 lần vậy?", "bi tru trung tien cuoc", "Tôi đã đưa tiền mặt cho tài xế. Về nhà thấy ví cũng bị trừ đúng số đó.", "Một cuốc xe mà thẻ báo trừ hai lượt", "app charge 2 lan chuyen toi qua"]}
- {topic: tinh_trang_hoan_tien,
   taught: [],
   asked: ["Bao lâu thì tôi được hoàn tiền?", "chua thay tien hoan ve the", "Bên bạn báo đã hoàn 92k từ tuần trước. Tài khoản mình vẫn chưa có.", "yeu cau hoan tien cua e xu ly toi dau r", "Chuyến không thành thì khi nào tiền về lại ví?"]}
- {topic: doi_phuong_thuc_thanh_toan,
   taught: ["Đổi từ tiền mặt sang thẻ thế nào?", "muon tra bang vi thay vi tien mat", "Em lên xe rồi mới biết quên mang tiền. Đổi cách thanh toán được không ạ?", "Chọn phương thức thanh toán mặc định ở đâu", "lo chon the, gio tra tien mat dc k"],
   asked: ["doi hinh thuc thanh toan", "Chuyến này tôi muốn chuyển qua trả tiền mặt", "App cứ tự chọn thẻ của mình. Mình muốn từ giờ trả bằng ví.", "dang di co doi cach tra tien dc ko", "Làm sao chuyển sang thanh toán bằng thẻ đã lưu?"]}
- {topic: loi_them_the,
   taught: ["Tôi không thêm được thẻ vào app", "lien ket the bao loi", "Mình nhập đúng số thẻ và ngày hết hạn. Ứng dụng vẫn nói thẻ không hợp lệ.", "add the ko dc", "Sao thẻ nội địa của em liên kết hoài không xong?"],
   asked: ["Thêm thẻ ngân hàng bị thất bại", "app ko chiu luu the cua minh", "Tôi đã nhập OTP để liên kết thẻ. Quay lại thì danh sách vẫn trống.", "sao k lien ket dc the tin dung", "Cứ tới bước xác minh thẻ là báo lỗi"]}
- {topic: ma_khuyen_mai_loi,
   taught: ["Mã giảm giá không dùng được", "nhap ma km bao ko hop le", "Mình đã chọn voucher 30k trước khi đặt. Đi xong vẫn phải trả nguyên giá.", "Mã còn hạn sao app báo hết hạn?", "ko ap dc ma khuyen mai"],
   asked: ["voucher bi mo khong bam dc", "Sao chuyến của em không được trừ khuyến mãi?", "Tôi nhận tin nhắn tặng mã cho khách mới. Nhập vào thì báo không đủ điều kiện.", "ma DIXE50 bi loi a", "Áp mã giãm giá mà tiền vẫn y nguyên"]}
- {topic: diem_thuong,
   taught: [],
   asked: ["Điểm thưởng dùng để làm gì?", "doi diem lay uu dai o dau", "Tuần này mình đi sáu chuyến. Sao điểm tích lũy không tăng?", "Bao nhiêu điểm thì lên hạng vàng ạ", "diem tich luy co het han ko"]}
- {topic: xuat_hoa_don,
   taught: ["Tôi cần xuất hóa đơn VAT cho chuyến đi", "lay hoa don cong ty ntn", "Mình đi công tác tuần trước. Kế toán cần hóa đơn đỏ để thanh toán."],
   asked: ["xuat hoa don dien tu giup minh", "Nhập mã số thuế ở đâu để lấy hoá đơn?", "Công ty em hoàn tiền đi lại. Em cần chứng từ cho ba chuyến hôm qua.", "Chuyến tháng trước còn xuất VAT được không", "gui hoa don chuyen di qua mail dc k"]}
- {topic: quen_do_tren_xe,
   taught: ["Tôi để quên điện thoại trên xe", "bo quen vi o ghe sau", "Em xuống xe vội quá. Cái vali vẫn còn trong cốp, giúp em với.", "quen do tren xe lien he ai", "Cho mình xin số tài xế lúc nãy để lấy lại túi xách"],
   asked: ["Làm sao tìm lại đồ bỏ quên?", "hinh nhu e lam roi chia khoa tren xe", "Tối qua tôi đi ô tô về nhà. Sáng nay mới nhớ ra laptop còn trên ghế.", "de quen tai nghe tren chuyen vua roi", "Túi đồ của mình còn treo ở xe anh tài xế"]}
- {topic: thai_do_tai_xe,
   taught: [],
   asked: ["Tài xế nói chuyện rất thô lỗ", "muon khieu nai thai do tai xe", "Tôi chỉ nhờ bật điều hòa. Anh ta quát lại rồi cằn nhằn suốt đường.", "tx chui khach luon ad oi", "Bác tài cọc cằn, bất lịch sự với mẹ em"]}
- {topic: lai_xe_khong_an_toan,
   taught: ["Tài xế chạy quá nhanh, vượt đèn đỏ", "vua lai vua bam dien thoai", "Anh tài xế lạng lách rồi đi ngược chiều. Em ngồi sau sợ muốn khóc.", "Tôi muốn báo cáo lái xe nguy hiểm", "tai xe co mui ruou"],
   asked: ["tx chay au qua", "Bác tài ngủ gật trên cao tốc", "Mình nhắc đi chậm lại mấy lần. Họ vẫn phóng và tạt đầu xe tải.", "Tài xế xem video trong lúc lái, rất mất an toàn", "phan anh tai xe vuot den do 2 lan"]}
- {topic: sai_bien_so_tai_xe,
   taught: ["Biển số xe không giống trên app", "nguoi don ko phai tai xe trong hinh", "Ứng dụng ghi xe trắng. Xe tới lại màu đen, biển khác, tôi có nên lên không?", "tai xe den bang xe khac", "Thông tin tài xế không khớp với người chở em"],
   asked: ["Xe đến đón sai biển số", "anh tren app mot nguoi, lai xe lai la nguoi khac", "Tài xế bảo xe hỏng nên mượn xe bạn. Biển số không trùng với ứng dụng.", "bien so ko khop co sao k", "App hiện tài xế nữ mà người tới là nam"]}
- {topic: bao_tai_nan,
   taught: [],
   asked: ["Xe tôi đang đi vừa bị tai nạn", "bi nga xe khi dang di chuyen cua app, co bao hiem ko", "Hôm qua tài xế va chạm với ô tô. Em bị trầy chân phải vào viện, ai chịu chi phí?", "Thủ tục bồi thường tai nạn cho hành khách thế nào?", "xe bi dung, minh bi thuong can ho tro"]}
- {topic: sua_danh_gia,
   taught: ["Tôi lỡ chấm 1 sao, sửa được không?", "doi danh gia tai xe", "Bác tài rất dễ thương mà mình bấm nhầm 2 sao. Chỉnh lên 5 giúp mình.", "Muốn xóa nhận xét đã gửi", "rate nham sao r lam sao"],
   asked: ["Cho em đánh giá lại chuyến vừa rồi", "sua so sao da cham o dau", "Con tôi nghịch máy cho tài xế một sao. Tôi không muốn anh ấy bị ảnh hưởng.", "danh gia nham co thay doi dc ko", "Mình muốn chỉnh lại lời nhận xét hôm qua"]}
- {topic: mang_thu_cung,
   taught: ["Có được mang chó lên xe không?", "cho meo di cung dc ko", "Mình cần đưa cún đi thú y. Bé nặng 6 ký, có lồng thì xe nhận không?", "Đi với thú cưng có phụ phí không ạ", "co loai xe nao cho mang pet k"],
   asked: ["Quy định chở thú cưng thế nào?", "dem meo trong balo len xe may dc hong", "Nhà em có con chó khá to. Đi ô tô cùng nó có cần báo trước không?", "tai xe co nhan khach dat theo cun ko", "Tôi muốn đi xe cùng vật nuôi"]}
- {topic: chon_xe_lon_hanh_ly,
   taught: [],
   asked: ["Nhà tôi 6 người thì đặt loại xe nào?", "co xe 7 cho ko", "Mình có ba vali lớn và một thùng đồ. Xe 4 chỗ có chở hết không?", "can xe cop rong de cho hanh ly", "Muốn chọn xe to hơn cho cả nhóm thì bấm đâu ạ"]}
- {topic: khong_dang_nhap_duoc,
   taught: [],
   asked: ["Tôi không đăng nhập được vào app", "ko nhan dc otp de vao tai khoan", "Em vừa cài lại ứng dụng. Nhập số điện thoại xong cứ báo lỗi, không vào được.", "bi vang ra gio login lai k dc", "Quên mật khẩu đăng nhập thì làm sao?"]}
- {topic: xoa_tai_khoan,
   taught: ["Tôi muốn xóa tài khoản", "xoa acc vinh vien kieu gi", "Mình mua xe riêng rồi nên không dùng nữa. Nhờ xóa tài khoản và dữ liệu.", "huy tai khoan giup e", "Đóng tài khoản ở mục nào vậy?"],
   asked: ["cach xoa tk tren app", "Hãy gỡ toàn bộ thông tin cá nhân và tài khoản của tôi", "Em lỡ tạo hai tài khoản. Muốn bỏ hẳn một cái.", "Xoá tài khoản mất bao lâu ạ", "k xai nua, muon huy tai khoan luon"]}
- {topic: dang_ky_lam_tai_xe,
   taught: ["Tôi muốn đăng ký làm tài xế", "chay xe cho app can giay to gi", "Em là sinh viên, có xe máy riêng. Muốn chạy thêm buổi tối thì nộp hồ sơ ở đâu?"],
   asked: ["ben minh con tuyen tai xe ko", "Điều kiện trở thành đối tác lái xe là gì?", "Tôi có ô tô đời 2019 đang để không. Muốn tham gia chở khách thì làm thế nào?", "dk chay xe om cong nghe ntn", "Đăng kí tài xế có phải đóng cọc không"]}
