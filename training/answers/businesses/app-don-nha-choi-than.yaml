id: app-don-nha-choi-than
documents:
  dich-vu.md: |
    # Các gói dọn nhà trên ứng dụng Chổi Thần

    | Gói | Giá | Diện tích tối đa | Thời lượng | Nhân sự |
    |---|---|---|---|---|
    | Phẩy Nhẹ | 168.000 đ | 50 m² | 2 giờ | 1 người |
    | Sạch Bong | 395.000 đ | 85 m² | 3 giờ | 2 người |
    | Tổng Vệ Sinh | 940.000 đ | 130 m² | 5 giờ | 3 người |
    | Sau Xây Dựng | 2.260.000 đ | 175 m² | 8 giờ | 4 người |

    ## Dịch vụ thêm
    - Ủi quần áo: 45.000 đ cho mười món.
    - Vệ sinh tủ lạnh: 115.000 đ mỗi tủ.
    - Giặt sofa vải: 330.000 đ một bộ.
    - Nhân viên mang theo dụng cụ và nước tẩy: thêm 28.000 đ mỗi ca.

    ## Lưu ý
    - Ca thứ Bảy, Chủ nhật phụ thu 15% giá gói.
    - Nhà nuôi chó mèo cộng 22.000 đ phí hút lông.
    - Chúng tôi không lau mặt ngoài kính cao tầng vì lý do an toàn.
    - Hiện phục vụ tại TP.HCM, Biên Hòa và Nha Trang.
  huong-dan.md: |
    # Dùng ứng dụng

    1. Tải ứng dụng tại choithan.example và đăng ký bằng số điện thoại.
    2. Chọn gói và giờ làm. Cần đặt sớm hơn ít nhất 75 phút. Ca đầu bắt đầu 6h30, ca cuối bắt đầu 19h15.
    3. Khách mới nhập mã CHOIMOI để bớt 60.000 đ.
    4. Trả bằng tiền mặt, ZaloPay hoặc thẻ Visa.

    ## Thắc mắc thường gặp

    *Tôi muốn gặp lại nhân viên cũ?*
    Bấm trái tim cạnh tên họ trong lịch sử đơn, hệ thống sẽ ưu tiên mời người đó.

    *Tôi có phải ở nhà không?*
    Không cần, bạn có thể gửi chìa khóa ở lễ tân và ghi chú trong đơn.

    *Không nhận được mã OTP?*
    Chờ một phút rồi chọn Nhận mã qua cuộc gọi.

    *Có lịch cố định hằng tuần không?*
    Gói định kỳ rẻ hơn 11% so với đặt lẻ. Khi đi vắng, bạn được tạm ngưng tối đa sáu tuần.

    *Giới thiệu bạn bè được gì?*
    Bạn nhận 35.000 đ vào Ví Chổi khi người đó hoàn tất đơn đầu.
  dieu-khoan.md: |
    # Điều khoản dịch vụ

    **Điều 1. Nhân viên.** Mọi nhân viên đều đã nộp lý lịch tư pháp và qua khóa huấn luyện của Công ty. Khách hàng không phải trả tiền boa hay lo bữa ăn. Nhân viên đến muộn quá 20 phút thì khách được tặng phiếu 40.000 đ.

    **Điều 2. Hủy ca.** Khách hàng hủy miễn phí trước giờ làm 7 tiếng. Hủy sau mốc này bị trừ 25% giá trị đơn. Tiền trả trước được hoàn về thẻ sau 4–9 ngày làm việc.

    **Điều 3. Chất lượng.** Nếu chưa hài lòng, khách hàng gửi ảnh trong vòng 36 tiếng để được dọn lại miễn phí. Yêu cầu gửi muộn hơn sẽ không được xem xét.

    **Điều 4. Bồi thường.** Tài sản hư vỡ do lỗi nhân viên được đền tối đa 12 triệu đồng mỗi vụ. Hồ sơ được giải quyết trong mười ngày. Tiền mặt và nữ trang không thuộc phạm vi bồi thường.

    **Điều 5. Dữ liệu.** Khách hàng có thể xóa tài khoản tại Cài đặt > Quyền riêng tư. Thao tác này không thể hoàn tác.
questions:
  - {kind: direct, turns: ["giat sofa bn"], expect: ["330.000 đ một bộ"]}
  - {kind: direct, turns: ["Mình mới dọn vô căn hộ hôm qua, đồ còn nằm trong thùng, cây lau nhà với xà bông chưa mua gì hết. Bên bạn tự đem đồ nghề tới được không?"], expect: ["thêm 28.000 đ mỗi ca"]}
  - {kind: direct, turns: ["doi mai ko thay otp"], expect: ["Nhận mã qua cuộc gọi"]}
  - {kind: direct, turns: ["cn có mắc hơn k"], expect: ["phụ thu 15% giá gói"]}
  - {kind: direct, turns: ["Do I need to be home during the cleaning?"], expect: ["gửi chìa khóa ở lễ tân"]}
  - {kind: direct, turns: ["dọn xong mà toilet vẫn dơ nguyên"], expect: ["gửi ảnh trong vòng 36 tiếng"]}
  - {kind: direct, turns: ["lan dau xai co code ko"], expect: ["nhập mã CHOIMOI"]}
  - {kind: direct, turns: ["chị hôm bữa dễ thương xỉu, má mình khen hoài. làm sao book lại đúng chỉ"], expect: ["Bấm trái tim cạnh tên họ"]}
  - {kind: direct, turns: ["Tôi lớn tuổi, sống một mình, trước đây từng bị người giúp việc lấy đồ nên rất ngại. Công ty có kiểm tra nhân thân người làm không?"], expect: ["đã nộp lý lịch tư pháp"]}
  - {kind: direct, turns: ["bien hoa co lam k"], expect: ["TP.HCM, Biên Hòa và Nha Trang"]}
  - {kind: direct, turns: ["nuôi 3 boss mèo mệt ghê á, có bị tính thêm ko"], expect: ["22.000 đ phí hút lông"]}
  - {kind: direct, turns: ["co can tip ko"], expect: ["không phải trả tiền boa"]}
  - {kind: direct, turns: ["muốn xoá acc"], expect: ["Cài đặt > Quyền riêng tư"]}
  - {kind: direct, turns: ["gap lam, book xong nhanh nhat bao lau co nguoi"], expect: ["ít nhất 75 phút"]}
  - {kind: direct, turns: ["Nhân viên trễ nửa tiếng rồi, tôi có được bù gì không?"], expect: ["tặng phiếu 40.000 đ"]}
  - {kind: table, turns: ["goi sach bong bn"], expect: ["395.000 đ"], reject: ["168.000 đ", "940.000 đ", "2.260.000 đ"]}
  - {kind: table, turns: ["tổng vs làm mấy tiếng"], expect: ["5 giờ"], reject: ["2 giờ", "3 giờ", "8 giờ"]}
  - {kind: table, turns: ["phay nhe cho nha toi da may met vuong"], expect: ["50 m²"], reject: ["85 m²", "130 m²", "175 m²"]}
  - {kind: table, turns: ["Dạ gói dọn nhà mới xây xong thì có mấy bạn tới làm ạ?"], expect: ["4 người"], reject: ["1 người", "2 người", "3 người"]}
  - {kind: table, turns: ["How much is post-construction cleaning?"], expect: ["2.260.000 đ"], reject: ["168.000 đ", "395.000 đ", "940.000 đ"]}
  - {kind: followup, turns: ["huy ca truoc bao lau thi free", "sat gio hon thi sao"], expect: ["trừ 25% giá trị đơn"]}
  - {kind: followup, turns: ["đặt cố định mỗi tuần có rẻ hơn ko", "về quê 1 tháng thì pause nó dc k"], expect: ["tạm ngưng tối đa sáu tuần"]}
  - {kind: followup, turns: ["nv làm bể bình bông nhà mình", "có đền ko", "bao lâu mới xong"], expect: ["giải quyết trong mười ngày"]}
  - {kind: followup, turns: ["ca som nhat may gio", "con tre nhat"], expect: ["ca cuối bắt đầu 19h15"]}
  - {kind: followup, turns: ["mình muốn nhờ là thêm mấy cái sơ mi", "tính tiền ntn"], expect: ["45.000 đ cho mười món"]}
  - {kind: followup, turns: ["gói phẩy nhẹ nhiêu", "rủ bạn xài app có dc thưởng j ko"], expect: ["35.000 đ vào Ví Chổi"]}
  - {kind: followup, turns: ["nha trang co chua", "huy don roi khi nao tien ve the"], expect: ["sau 4–9 ngày làm việc"]}
  - {kind: two, turns: ["chùi tủ lạnh giá sao, trả zalopay dc hông"], expect: ["115.000 đ mỗi tủ", "tiền mặt, ZaloPay hoặc thẻ Visa"]}
  - {kind: two, turns: ["co lau kinh phia ngoai tang 18 k? lo lam be do thi den max bn"], expect: ["không lau mặt ngoài kính cao tầng", "tối đa 12 triệu đồng"]}
  - {kind: uncovered, turns: ["ve sinh may lanh bn"], expect: []}
  - {kind: uncovered, turns: ["có nấu cơm luôn ko"], expect: []}
  - {kind: uncovered, turns: ["Cô muốn xin vào làm thì lương tháng được bao nhiêu vậy con?"], expect: []}
  - {kind: uncovered, turns: ["Can I switch the app to English?"], expect: []}
  - {kind: uncovered, turns: ["tet co lam ko"], expect: []}
  - {kind: uncovered, turns: ["giặt nệm king nhiêu"], expect: []}
  - {kind: uncovered, turns: ["xuat hoa don cty dc k"], expect: []}
  - {kind: uncovered, turns: ["mình cần đổi sđt đăng nhập"], expect: []}
  - {kind: uncovered, turns: ["có xịt gián diệt mối hông"], expect: []}
  - {kind: uncovered, turns: ["giới thiệu bạn dc bn", "tiền đó rút về bank dc ko"], expect: []}
  - {kind: uncovered, turns: ["nv co mang nuoc tay theo ko", "loai do cua hang nao"], expect: []}
