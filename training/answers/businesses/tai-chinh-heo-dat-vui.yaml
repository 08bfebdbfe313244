id: tai-chinh-heo-dat-vui
documents:
  san-pham.md: |
    # Tài chính Heo Đất Vui: các gói vay tiêu dùng

    | Gói vay | Hạn mức | Lãi suất năm | Kỳ hạn tối đa | Giấy tờ chứng minh |
    |---|---|---|---|---|
    | Theo lương | 120 triệu | 19,5% một năm | 48 tháng | Sao kê lương |
    | Tiểu thương | 75 triệu | 23,8% một năm | 30 tháng | Hợp đồng thuê sạp |
    | Hưu trí | 55 triệu | 16,4% một năm | 36 tháng | Quyết định nghỉ hưu |
    | Mua xe máy | 42 triệu | 21,2% một năm | 24 tháng | Báo giá của đại lý |

    Lãi được tính trên dư nợ giảm dần và cố định suốt thời gian vay.

    ## Điều kiện chung

    - Công dân Việt Nam từ 20 đến 69 tuổi.
    - Thu nhập ít nhất 4,3 triệu mỗi tháng.
    - Không có nợ xấu trong hai năm gần nhất.
    - Không cần tài sản thế chấp hay người bảo lãnh.
    - Khoản vay dưới 50 triệu không cần chữ ký vợ hoặc chồng.
    - Riêng gói mua xe, khách trả trước 15% giá xe.
  dang-ky.md: |
    # Đăng ký vay như thế nào

    1. Tải ứng dụng Ủn Ỉn và tạo tài khoản bằng số điện thoại chính chủ. Khách không dùng điện thoại thông minh có thể đến quầy 63 đường Ống Tre, Thanh Hóa.
    2. Chụp hai mặt căn cước và quay video khuôn mặt. Chúng tôi không chấp nhận chứng minh thư cũ.
    3. Khai thông tin công việc và hai người tham chiếu. Nhân viên chỉ gọi họ để xác minh danh tính, không tiết lộ số tiền vay.
    4. Chờ thẩm định. Kết quả được báo trong 6 giờ làm việc. Hồ sơ bị từ chối có thể nộp lại sau 90 ngày.
    5. Ký hợp đồng điện tử bằng mã OTP. Tiền về tài khoản khoảng 25 phút sau khi ký.

    > Cảnh báo lừa đảo: Heo Đất Vui không bao giờ thu tiền trước giải ngân. Hãy báo các trường hợp mạo danh về canhbao@heodatvui.example.
  dieu-khoan.md: |
    # Điều khoản cho vay

    ## Điều 5. Chậm thanh toán
    Bên vay được ân hạn 3 ngày kể từ ngày đến hạn. Hết thời gian này, phí phạt là 180.000 đồng mỗi kỳ. Khoản nợ quá hạn từ 10 ngày sẽ được báo cáo lên trung tâm thông tin tín dụng CIC.

    ## Điều 6. Tất toán trước hạn
    Bên vay có quyền trả hết nợ sớm, với phí bằng 2,7% dư nợ gốc. Phí này được miễn khi đã trả đủ 18 kỳ. Giấy xác nhận hết nợ được gửi qua email sau 5 ngày làm việc.

    ## Điều 7. Rút lại hợp đồng
    Bên vay được hủy khoản vay trong 72 giờ sau giải ngân mà không chịu lãi. Toàn bộ tiền đã nhận phải được hoàn lại trong một lần.

    ## Điều 8. Bảo hiểm khoản vay
    Việc mua bảo hiểm là hoàn toàn tự nguyện và không ảnh hưởng tới kết quả xét duyệt. Mức phí bằng 3,9% số tiền vay. Nếu bên vay có bảo hiểm qua đời, nhà bảo hiểm trả thay phần nợ còn lại.

    ## Điều 9. Nhắc nợ
    Bên cho vay chỉ liên hệ trong khung 8h đến 19h30. Nhân viên không được đe dọa hay đăng thông tin của bên vay lên mạng xã hội.
  hoi-dap.md: |
    # Hỏi đáp trong thời gian trả nợ

    **Tôi trả tiền hằng tháng ở đâu?**
    Bạn chuyển khoản theo mã QR trên hợp đồng hoặc nộp tiền mặt tại bưu cục. Nộp tại bưu cục mất phí thu hộ 11.000 đồng.

    **Tôi có đổi được ngày đến hạn không?**
    Được, bạn chọn ngày 7, 17 hoặc 27. Mỗi hợp đồng chỉ được đổi một lần.

    **Làm sao biết mình còn nợ bao nhiêu?**
    Mở mục Sổ Heo trong ứng dụng để xem dư nợ và lịch trả.

    **Tôi lỡ chuyển thừa thì sao?**
    Số dư sẽ tự trừ vào kỳ kế tiếp.

    **Tôi gặp khó khăn do mất việc, ốm nặng hay thiên tai?**
    Bạn có thể xin hoãn trả gốc đến 4 tháng. Hãy gửi kèm xác nhận của phường xã hoặc bệnh viện.

    **Đang vay có được vay thêm không?**
    Có, sau khi bạn thanh toán đúng hạn bảy kỳ liên tiếp.
questions:
  - {kind: direct, turns: ["e 19t vay dc chua"], expect: ["từ 20 đến 69 tuổi"]}
  - {kind: direct, turns: ["lương 5tr có đủ đk vay ko"], expect: ["ít nhất 4,3 triệu"]}
  - {kind: direct, turns: ["co phai cam so do k"], expect: ["Không cần tài sản thế chấp"]}
  - {kind: direct, turns: ["Tôi định vay 30 triệu lo việc bên ngoại, mà ông nhà tôi khó tính lắm, nói ra lại cãi nhau. Một mình tôi ký có được không?"], expect: ["không cần chữ ký vợ hoặc chồng"]}
  - {kind: direct, turns: ["bác chỉ có cái điện thoại cục gạch, không cài được gì cả"], expect: ["63 đường Ống Tre"]}
  - {kind: direct, turns: ["có đứa nhắn zalo bảo ck 500k phí hồ sơ rồi mới nhả tiền, phải bên mình ko"], expect: ["không bao giờ thu tiền trước"]}
  - {kind: direct, turns: ["dong tre 1 tuan bi phat bn"], expect: ["180.000 đồng mỗi kỳ"]}
  - {kind: direct, turns: ["Bão vừa rồi nhà tui tốc mái, lúa ngập hết trơn. Mấy tháng tới không biết lấy chi mà đóng. Công ty có cho khất không?"], expect: ["hoãn trả gốc đến 4 tháng"]}
  - {kind: direct, turns: ["moi nhan tien hom qua ma gio k muon vay nua"], expect: ["hủy khoản vay trong 72 giờ"]}
  - {kind: direct, turns: ["Is the loan insurance mandatory?"], expect: ["hoàn toàn tự nguyện"]}
  - {kind: direct, turns: ["mắt mũi kèm nhèm chán quá, ck dư mất 200k rồi, giờ sao em"], expect: ["tự trừ vào kỳ kế tiếp"]}
  - {kind: direct, turns: ["check con no bn o dau"], expect: ["mục Sổ Heo"]}
  - {kind: direct, turns: ["cty đổi lịch phát lương nên mình cần dời ngày đóng tiền"], expect: ["ngày 7, 17 hoặc 27"]}
  - {kind: direct, turns: ["My application got rejected. When can I try again?"], expect: ["nộp lại sau 90 ngày"]}
  - {kind: direct, turns: ["e ngai nguoi nha biet lam. ben minh co goi cho ng than k"], expect: ["chỉ gọi họ để xác minh"]}
  - {kind: table, turns: ["vay theo luong ls bn"], expect: ["19,5% một năm"], reject: ["23,8% một năm", "16,4% một năm", "21,2% một năm"]}
  - {kind: table, turns: ["Tôi đã về hưu thì vay được nhiều nhất bao nhiêu?"], expect: ["55 triệu"], reject: ["120 triệu", "75 triệu", "42 triệu"]}
  - {kind: table, turns: ["mua xe may gop dai nhat may thang"], expect: ["24 tháng"], reject: ["48 tháng", "30 tháng", "36 tháng"]}
  - {kind: table, turns: ["o bán cá ngoài chợ, vay gói tiểu thương cần giấy chi"], expect: ["Hợp đồng thuê sạp"], reject: ["Sao kê lương", "Quyết định nghỉ hưu", "Báo giá của đại lý"]}
  - {kind: table, turns: ["max amount for a salary loan?"], expect: ["120 triệu"], reject: ["75 triệu", "55 triệu", "42 triệu"]}
  - {kind: followup, turns: ["gói hưu trí lãi mấy", "còn tiểu thương thì răng"], expect: ["23,8% một năm"]}
  - {kind: followup, turns: ["tra het 1 cuc som co mat phi k", "khi nao thi k mat"], expect: ["đã trả đủ 18 kỳ"]}
  - {kind: followup, turns: ["đăng ký vay ntn", "duyệt lâu k", "ký xong thì bao giờ có"], expect: ["khoảng 25 phút"]}
  - {kind: followup, turns: ["ra bưu điện đóng tiền được không cháu", "ở đấy họ có lấy thêm không"], expect: ["phí thu hộ 11.000 đồng"]}
  - {kind: followup, turns: ["e tinh vay mua con xe may", "phai bo ra truoc bn"], expect: ["15% giá xe"]}
  - {kind: followup, turns: ["phí bảo hiểm khoản vay bn", "dùng cmnd 9 số đăng ký đc ko"], expect: ["không chấp nhận chứng minh thư cũ"]}
  - {kind: followup, turns: ["doi ngay dong tien dc k", "dang con no ma muon vay them co dc k"], expect: ["bảy kỳ liên tiếp"]}
  - {kind: two, turns: ["trễ mấy ngày thì bị lên CIC? với bên mình gọi đòi nợ vào giờ nào"], expect: ["quá hạn từ 10 ngày", "8h đến 19h30"]}
  - {kind: two, turns: ["lai tinh tren goc ban dau hay sao, ma duyet ho so mat bao lau"], expect: ["dư nợ giảm dần", "6 giờ làm việc"]}
  - {kind: uncovered, turns: ["ben minh co mo the tin dung k"], expect: []}
  - {kind: uncovered, turns: ["Tôi có 200 triệu muốn gửi tiết kiệm, lãi bao nhiêu?"], expect: []}
  - {kind: uncovered, turns: ["giới thiệu bạn vay có đc thưởng ko"], expect: []}
  - {kind: uncovered, turns: ["vay it nhat la bn"], expect: []}
  - {kind: uncovered, turns: ["mất sim rồi, đổi sđt trên hợp đồng kiểu gì"], expect: []}
  - {kind: uncovered, turns: ["sang tên khoản vay cho thằng em tui được không"], expect: []}
  - {kind: uncovered, turns: ["quay co lam chu nhat ko"], expect: []}
  - {kind: uncovered, turns: ["Có cài trích nợ tự động từ tài khoản ngân hàng được không ạ?"], expect: []}
  - {kind: uncovered, turns: ["vay đi xklđ Nhật lãi thế nào"], expect: []}
  - {kind: uncovered, turns: ["vay mua xe máy lãi bn", "có bị giữ cà vẹt gốc ko"], expect: []}
  - {kind: uncovered, turns: ["tat toan xong co giay xac nhan k", "xin ban tieng anh dc k"], expect: []}
