id: sua-xe-te-te-sieu-toc
documents:
  bang-gia.md: |
    # Chuỗi sửa xe máy Tê Tê Siêu Tốc: giá dịch vụ

    Giá dưới đây đã gồm công thợ và vật tư.

    | Hạng mục | Xe số | Xe tay ga | Xe côn tay | Thời gian làm |
    |---|---|---|---|---|
    | Thay dầu máy | 98.000 đ | 137.000 đ | 184.000 đ | 12 phút |
    | Bảo dưỡng toàn bộ | 275.000 đ | 395.000 đ | 460.000 đ | 95 phút |
    | Thay má phanh | 115.000 đ | 168.000 đ | 212.000 đ | 25 phút |
    | Thay lốp sau | 340.000 đ | 525.000 đ | 690.000 đ | 35 phút |
    | Thay ắc quy | 310.000 đ | 428.000 đ | 455.000 đ | 18 phút |
    | Vệ sinh kim phun | 124.000 đ | 152.000 đ | 176.000 đ | 40 phút |

    ## Việc lặt vặt

    - Vá lốp không săm: 33.000 đ một lỗ.
    - Rửa xe bọt tuyết: 42.000 đ một lượt.
    - Xử lý xe ngập nước, chết máy: trọn gói 230.000 đ.
    - Vệ sinh nồi xe ga bị rung đầu khi lên ga: 146.000 đ.
    - Kiểm tra, đọc lỗi bằng máy: không thu tiền, kể cả khi khách không sửa.
  cuu-ho.md: |
    # Cứu hộ và chi nhánh

    ## Khi xe hỏng giữa đường

    1. Dắt xe vào lề, mở tetesieutoc.example/cuu-ho rồi bấm nút Gọi Tê Tê.
    2. Gửi định vị, mô tả tình trạng xe và ảnh biển số cho tổng đài viên.
    3. Thợ có mặt sau khoảng 22 phút.
    4. Lỗi nhẹ được sửa tại chỗ; lỗi nặng thì xe được chở về chi nhánh gần nhất.

    Đội cứu hộ trực suốt ngày đêm, kể cả lễ. Phí cứu hộ là 85.000 đ cho 6 km đầu. Từ 22h đến 5h sáng, phụ thu thêm 57.000 đ.

    ## Chi nhánh

    - **Gò Vấp:** 14 đường Bu Lông, mở cửa 7h10–19h30.
    - **Thủ Đức:** 203 đường Ốc Vít, mở cửa 6h50–21h15.
    - **Biên Hòa:** 76 đường Mỏ Lết, mở cửa 7h40–18h20.

    Xe máy điện hiện chỉ được tiếp nhận tại xưởng Thủ Đức. Phòng chờ của cả ba nơi đều có máy lạnh, wifi và trà đá.
  bao-hanh.md: |
    # Chính sách bảo hành

    Điều 1. Thời hạn. Phụ tùng do Tê Tê cung cấp được bảo hành 8 tháng hoặc 9.000 km, tùy mốc nào đến trước. Riêng ắc quy được bảo hành 14 tháng. Lỗi cũ tái phát trong 45 ngày sau sửa chữa được khắc phục miễn phí.

    Điều 2. Thủ tục. Khách hàng không cần giữ hóa đơn giấy vì lịch sử sửa chữa được tra theo biển số xe. Yêu cầu bảo hành được giải quyết ở bất kỳ chi nhánh nào trong chuỗi. Kết quả thẩm định có trong vòng 48 giờ.

    Điều 3. Loại trừ. Bảo hành không áp dụng cho hư hỏng do tai nạn, té ngã hoặc do nơi khác đã can thiệp. Phụ tùng khách tự mang đến vẫn được lắp với tiền công 64.000 đ mỗi món, nhưng không được bảo hành.

    Điều 4. Báo giá. Thợ chỉ thay thế sau khi khách duyệt báo giá. Phụ tùng cũ được đóng túi trả lại khách khi giao xe.
  hoi-dap.md: |
    # Anh em hay hỏi

    *Có cần đặt lịch trước không?*

    Không bắt buộc. Tuy vậy, khách hẹn trước trên website được giảm 7% hóa đơn và không phải xếp hàng. Lịch hẹn được giữ thêm 20 phút nếu bạn tới trễ.

    *Xe phải để lại qua đêm thì tôi đi bằng gì?*

    Tiệm cho mượn một chiếc xe số, lâu nhất là ba ngày. Bạn đặt cọc 1.200.000 đ và tự đổ xăng.

    *Bao lâu nên thay dầu máy?*

    Chạy trong thành phố thì nên thay sau mỗi 1.700 km.

    *Tài xế công nghệ có ưu đãi gì?*

    Mở ứng dụng tài xế cho thu ngân xem, bạn được tặng lần thay dầu thứ sáu.

    *Tiệm có độ xe không?*

    Tê Tê không nhận độ pô, đôn dên hay bất cứ việc gì làm thay đổi kết cấu xe.

    *Trả tiền bằng cách nào?*

    Quầy nhận tiền mặt, quét mã QR và thẻ ngân hàng.
questions:
  - {kind: direct, turns: ["va vo ko ruot bn 1 lo"], expect: ["33.000 đ một lỗ"]}
  - {kind: direct, turns: ["Chiều qua mưa lớn, em ráng chạy qua khúc ngập tới nửa bánh, xe tắt ngúm đề hoài hổng lên, dắt bộ về muốn xỉu. Sửa vụ này hết nhiêu anh?"], expect: ["trọn gói 230.000 đ"]}
  - {kind: direct, turns: ["con vision cua e cu len ga la rung dau"], expect: ["146.000 đ"]}
  - {kind: direct, turns: ["ghé coi bệnh thôi chưa sửa có tính tiền hông"], expect: ["không thu tiền"]}
  - {kind: direct, turns: ["2h sang co cuu ho ko"], expect: ["trực suốt ngày đêm"]}
  - {kind: direct, turns: ["tiệm bên gò vấp nằm khúc nào z"], expect: ["14 đường Bu Lông"]}
  - {kind: direct, turns: ["Do you fix electric scooters?"], expect: ["tiếp nhận tại xưởng Thủ Đức"]}
  - {kind: direct, turns: ["muốn bảo hành mà quăng mất cái bill r"], expect: ["tra theo biển số xe"]}
  - {kind: direct, turns: ["bua san sale e mua dc cap phuoc tren mang, ve tu rap hoai ko dc. dem qua tiem gan gium thi cong bn"], expect: ["64.000 đ mỗi món"]}
  - {kind: direct, turns: ["em con gái hổng rành xe sợ bị luộc đồ lắm, đồ cũ tháo ra có đưa lại em ko"], expect: ["đóng túi trả lại khách"]}
  - {kind: direct, turns: ["chay bn cay thi nen thay nhot"], expect: ["sau mỗi 1.700 km"]}
  - {kind: direct, turns: ["dạo này ế cuốc quá anh ơi, chạy xe công nghệ có ưu đãi j ko"], expect: ["tặng lần thay dầu thứ sáu"]}
  - {kind: direct, turns: ["muon do po cho con ex no to xiu"], expect: ["không nhận độ pô"]}
  - {kind: direct, turns: ["Cho mình hỏi cửa hàng có cà thẻ được không ạ?"], expect: ["quét mã QR và thẻ ngân hàng"]}
  - {kind: direct, turns: ["mới sửa tuần trước mà giờ bị lại y chang, có tốn tiền nữa ko"], expect: ["được khắc phục miễn phí"]}
  - {kind: table, turns: ["thay nhot xe ga nhiu tien"], expect: ["137.000 đ"], reject: ["395.000 đ", "168.000 đ", "525.000 đ", "428.000 đ", "152.000 đ"]}
  - {kind: table, turns: ["bố thắng xe số thay hết bn"], expect: ["115.000 đ"], reject: ["98.000 đ", "275.000 đ", "340.000 đ", "310.000 đ", "124.000 đ"]}
  - {kind: table, turns: ["thay vo sau xe con tay gia sao a"], expect: ["690.000 đ"], reject: ["184.000 đ", "460.000 đ", "212.000 đ", "455.000 đ", "176.000 đ"]}
  - {kind: table, turns: ["bảo dưỡng full xe ngồi đợi lâu ko"], expect: ["95 phút"], reject: ["12 phút", "25 phút", "35 phút", "18 phút", "40 phút"]}
  - {kind: table, turns: ["how much is a new battery for an automatic scooter"], expect: ["428.000 đ"], reject: ["137.000 đ", "395.000 đ", "168.000 đ", "525.000 đ", "152.000 đ"]}
  - {kind: followup, turns: ["ve sinh kim phun xe so bn", "xe ga thi sao"], expect: ["152.000 đ"]}
  - {kind: followup, turns: ["gọi cứu hộ tốn nhiêu", "khuya có mắc hơn ko"], expect: ["phụ thu thêm 57.000 đ"]}
  - {kind: followup, turns: ["để xe lại tiệm có cho mượn xe chạy đỡ ko", "dc mấy bữa", "phải thế chân j hông"], expect: ["đặt cọc 1.200.000 đ"]}
  - {kind: followup, turns: ["cai chi nhanh o bien hoa a", "may gio nghi v"], expect: ["mở cửa 7h40–18h20"]}
  - {kind: followup, turns: ["thay bình ắc quy xe số giá sao", "cái đó bh bao lâu"], expect: ["bảo hành 14 tháng"]}
  - {kind: followup, turns: ["phu tung bao hanh bao lau", "rua xe bn tien"], expect: ["42.000 đ một lượt"]}
  - {kind: followup, turns: ["thay nhớt xe côn bn", "book lịch trước trên web có dc giảm ko"], expect: ["giảm 7% hóa đơn"]}
  - {kind: two, turns: ["cuu ho bao lau tho toi, phi bn"], expect: ["sau khoảng 22 phút", "85.000 đ cho 6 km đầu"]}
  - {kind: two, turns: ["Phụ tùng được bảo hành bao lâu ạ, và em sửa ở Gò Vấp thì qua tiệm khác bảo hành được không?"], expect: ["8 tháng hoặc 9.000 km", "bất kỳ chi nhánh nào"]}
  - {kind: uncovered, turns: ["thay nhong sen dia xe so bn"], expect: []}
  - {kind: uncovered, turns: ["sơn lại dàn áo hết nhiêu anh"], expect: []}
  - {kind: uncovered, turns: ["mat chia smartkey co lam lai dc ko"], expect: []}
  - {kind: uncovered, turns: ["tiệm xài nhớt hãng j"], expect: []}
  - {kind: uncovered, turns: ["Bên mình có thu mua xe cũ không ạ?"], expect: []}
  - {kind: uncovered, turns: ["Do you sell motorbike insurance?"], expect: []}
  - {kind: uncovered, turns: ["co nhan hoc viec ko a"], expect: []}
  - {kind: uncovered, turns: ["bọc lại yên xe giá sao"], expect: []}
  - {kind: uncovered, turns: ["có đo khí thải xe máy hông"], expect: []}
  - {kind: uncovered, turns: ["thay lop sau xe ga bn", "con lop truoc"], expect: []}
  - {kind: uncovered, turns: ["xe điện có sửa ko", "thay pin cho nó tầm nhiêu"], expect: []}
