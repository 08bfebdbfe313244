id: xuong-moc-hai-ly-rang-khenh
documents:
  bao-gia.md: |
    # Báo giá xưởng mộc Hải Ly Răng Khểnh

    | Sản phẩm | MDF chống ẩm | Gỗ sồi | Gỗ óc chó | Thời gian đóng |
    |---|---|---|---|---|
    | Giường 1m8 | 6,4 triệu | 12,7 triệu | 28,5 triệu | 16 ngày |
    | Tủ áo bốn cánh | 9,3 triệu | 19,8 triệu | 41,2 triệu | 23 ngày |
    | Bàn ăn sáu ghế | 7,6 triệu | 15,1 triệu | 33,9 triệu | 19 ngày |
    | Kệ tivi 2m | 3,2 triệu | 8,7 triệu | 17,4 triệu | 11 ngày |

    Giá đã gồm VAT. Giá giường chưa bao gồm nệm.

    ## Hạng mục khác
    - Tủ bếp phủ acrylic: 4.350.000 đồng/mét dài.
    - Nâng cấp bản lề giảm chấn: 68.000 đồng mỗi chiếc.
    - Sơn màu theo yêu cầu: cộng 7% giá sản phẩm.
    - Thu gom đồ gỗ cũ khi giao hàng mới: 320.000 đồng mỗi món.

    Mời khách xem mẫu tại 35 ngõ Mùn Cưa, Thạch Thất, Hà Nội. Phòng trưng bày mở 8h15–17h45, kể cả Chủ nhật.
  quy-trinh.md: |
    # Đặt đóng theo kích thước

    1. **Gửi ý tưởng.** Gửi ảnh mẫu hoặc mặt bằng về thietke@hailyrangkhenh.example.
    2. **Khảo sát.** Thợ đến nhà đo đạc với phí 250.000 đồng, khoản này được trừ vào đơn khi ký hợp đồng.
    3. **Duyệt thiết kế.** Bản vẽ 3D có sau 5 ngày làm việc. Khách được chỉnh sửa miễn phí ba lượt.
    4. **Ký hợp đồng.** Khách tạm ứng 45% giá trị, số còn lại trả sau nghiệm thu. Đơn trên 20 triệu được trả góp 0% trong chín tháng qua thẻ tín dụng.
    5. **Giao và lắp.** Nội thành Hà Nội được miễn phí vận chuyển, lắp đặt. Các tỉnh phía Bắc tính 14.000 đồng mỗi km từ xưởng. Xưởng chưa giao từ Đà Nẵng trở vào.

    Nhà không có thang máy chịu phí bê vác 85.000 đồng mỗi tầng. Nếu nhà chưa sẵn sàng, xưởng giữ hàng miễn phí 40 ngày.
  bao-hanh.md: |
    # Chính sách bảo hành

    Điều 1. Thời hạn. Sản phẩm gỗ tự nhiên được bảo hành 6 năm. Sản phẩm gỗ công nghiệp được bảo hành 30 tháng. Ray trượt và bản lề hỏng được thay mới trong 18 tháng đầu.

    Điều 2. Phạm vi. Xưởng sửa miễn phí các lỗi cong vênh, nứt mộng và mối mọt từ bên trong. Hư hỏng do ngập nước hoặc phơi nắng không thuộc diện bảo hành. Sau khi nhận phản ánh, kỹ thuật viên có mặt trong vòng 72 giờ.

    Điều 3. Đổi trả. Hàng có sẵn được đổi trong 12 ngày nếu còn nguyên vẹn. Hàng đóng riêng chỉ được trả khi sai lệch quá 8 mm so với bản vẽ đã duyệt.

    Điều 4. Tiến độ. Trường hợp giao chậm so với hợp đồng, xưởng bồi thường 0,3% giá trị mỗi ngày. Khoản này được trừ thẳng vào đợt thanh toán cuối. Thời gian khách yêu cầu tạm dừng không tính là giao chậm.
  cham-soc.md: |
    # Hỏi đáp về vật liệu và chăm sóc

    ### Gỗ của xưởng từ đâu?
    Sồi và óc chó đều nhập khẩu từ Bắc Mỹ, được sấy kỹ trước khi đưa vào sản xuất. Mỗi tấm có vân khác nhau nên thành phẩm không giống hệt ảnh mẫu.

    ### Sơn có an toàn cho trẻ em không?
    Xưởng dùng sơn gốc nước không chì. Mùi đồ mới thường bay hết sau khoảng một tuần mở cửa thoáng.

    ### Lau chùi thế nào?
    Dùng khăn mềm vắt kiệt nước, tránh cồn và chất tẩy. Nên thoa dầu lanh mỗi quý để mặt gỗ không bị khô.

    ### Mặt bàn có vết xước nhẹ?
    Chà sáp ong theo chiều vân rồi đánh bóng bằng vải khô. Không tự dùng giấy ráp vì sẽ làm mất lớp phủ.

    ### Chuyển nhà có được hỗ trợ không?
    Xưởng nhận tháo và lắp lại sản phẩm của mình với giá 750.000 đồng một lần, không gồm xe chở.
questions:
  - {kind: direct, turns: ["tu bep acrylic bn 1m"], expect: ["4.350.000 đồng/mét dài"]}
  - {kind: direct, turns: ["giường có kèm đệm k"], expect: ["chưa bao gồm nệm"]}
  - {kind: direct, turns: ["Vợ chồng mình sắp đón em bé, đang sửa lại phòng ngủ mà đọc báo thấy nói đồ gỗ mới độc lắm. Bên bạn xài sơn gì vậy?"], expect: ["sơn gốc nước không chì"]}
  - {kind: direct, turns: ["nha tap the tang 5, chi co thang bo"], expect: ["85.000 đồng mỗi tầng"]}
  - {kind: direct, turns: ["Where does your walnut come from?"], expect: ["nhập khẩu từ Bắc Mỹ"]}
  - {kind: direct, turns: ["ship sg ko"], expect: ["chưa giao từ Đà Nẵng trở vào"]}
  - {kind: direct, turns: ["con mèo cào xước mặt bàn r"], expect: ["Chà sáp ong theo chiều vân"]}
  - {kind: direct, turns: ["Xin hỏi xưởng cho người tới nhà đo thì có mất tiền không?"], expect: ["đo đạc với phí 250.000 đồng"]}
  - {kind: direct, turns: ["mua nha xong vi rong tuech :(( co tra gop ko shop"], expect: ["trả góp 0% trong chín tháng"]}
  - {kind: direct, turns: ["Đội thợ xây nhà anh bỏ về quê giữa chừng, sàn còn chưa lát, mà tủ bên em thì sắp xong. Gửi lại xưởng ít lâu được không?"], expect: ["giữ hàng miễn phí 40 ngày"]}
  - {kind: direct, turns: ["coc bn %"], expect: ["tạm ứng 45% giá trị"]}
  - {kind: direct, turns: ["mình cần tống cái tủ cũ đi lúc nhận tủ mới"], expect: ["320.000 đồng mỗi món"]}
  - {kind: direct, turns: ["giao tre co den ko"], expect: ["0,3% giá trị mỗi ngày"]}
  - {kind: direct, turns: ["vợ t mê xanh mint, chịu luôn. đổi màu sơn có đắt hơn ko"], expect: ["cộng 7% giá sản phẩm"]}
  - {kind: direct, turns: ["ray ngăn kéo gãy, mua dc 1 năm, có dc thay ko"], expect: ["thay mới trong 18 tháng đầu"]}
  - {kind: table, turns: ["giuong m8 soi bn"], expect: ["12,7 triệu"], reject: ["19,8 triệu", "15,1 triệu", "8,7 triệu"]}
  - {kind: table, turns: ["tủ quần áo 4 cánh làm mấy hôm xong"], expect: ["23 ngày"], reject: ["16 ngày", "19 ngày", "11 ngày"]}
  - {kind: table, turns: ["Price of the walnut dining set with 6 chairs?"], expect: ["33,9 triệu"], reject: ["28,5 triệu", "41,2 triệu", "17,4 triệu"]}
  - {kind: table, turns: ["ke tv mdf gia nhiu"], expect: ["3,2 triệu"], reject: ["6,4 triệu", "9,3 triệu", "7,6 triệu"]}
  - {kind: table, turns: ["Báo giúp cô giá tủ áo bốn cánh bằng óc chó nhé."], expect: ["41,2 triệu"], reject: ["28,5 triệu", "33,9 triệu", "17,4 triệu"]}
  - {kind: followup, turns: ["go tu nhien bh bao lau", "con go cong nghiep"], expect: ["bảo hành 30 tháng"]}
  - {kind: followup, turns: ["bao giờ có bản 3d", "ko ưng thì sửa nó dc mấy lần"], expect: ["chỉnh sửa miễn phí ba lượt"]}
  - {kind: followup, turns: ["showroom ở đâu", "cn có mở k"], expect: ["8h15–17h45, kể cả Chủ nhật"]}
  - {kind: followup, turns: ["canh tu bi venh co dc sua ko", "ok minh bao luon", "bao lau thi ho qua"], expect: ["có mặt trong vòng 72 giờ"]}
  - {kind: followup, turns: ["nhà mình ở Hải Dương", "chở về đấy tính sao"], expect: ["14.000 đồng mỗi km"]}
  - {kind: followup, turns: ["kệ tivi sồi giá sao", "đồ gỗ thì vệ sinh bằng gì"], expect: ["khăn mềm vắt kiệt nước"]}
  - {kind: followup, turns: ["co tra gop k", "hang mua san ko ung doi dc ko"], expect: ["được đổi trong 12 ngày"]}
  - {kind: two, turns: ["lên bản lề giảm chấn thêm bn, sau này dọn nhà nhờ tháo lắp thì hết bn"], expect: ["68.000 đồng mỗi chiếc", "750.000 đồng một lần"]}
  - {kind: two, turns: ["xem mau o dau? gui hinh pinterest cho xuong qua mail nao"], expect: ["35 ngõ Mùn Cưa", "mặt bằng về thietke@hailyrangkhenh.example"]}
  - {kind: uncovered, turns: ["sofa chu L bn"], expect: []}
  - {kind: uncovered, turns: ["giường gỗ gõ đỏ giá sao"], expect: []}
  - {kind: uncovered, turns: ["Tôi là kiến trúc sư, giới thiệu khách cho xưởng thì có hoa hồng không?"], expect: []}
  - {kind: uncovered, turns: ["How much weight can the bed hold?"], expect: []}
  - {kind: uncovered, turns: ["van mdf day may ly"], expect: []}
  - {kind: uncovered, turns: ["có nhận đóng bàn thờ ko"], expect: []}
  - {kind: uncovered, turns: ["nha co san go, thue dong thi tien cong bn"], expect: []}
  - {kind: uncovered, turns: ["xưởng có nhận học việc k ạ"], expect: []}
  - {kind: uncovered, turns: ["black friday có sale ko"], expect: []}
  - {kind: uncovered, turns: ["tủ bếp acrylic giá ntn", "có gồm mặt đá chưa"], expect: []}
  - {kind: uncovered, turns: ["ban an 6 ghe go soi bn", "no dai rong bao nhieu"], expect: []}
