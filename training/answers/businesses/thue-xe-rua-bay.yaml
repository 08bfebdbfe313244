id: thue-xe-rua-bay
documents:
  bang-gia.md: |
    # Rùa Bay – giá thuê ô tô tự lái tại Đà Nẵng

    | Dòng xe | Ngày thường | Thứ Bảy, Chủ nhật | Giới hạn mỗi ngày | Tiền thế chân |
    |---|---|---|---|---|
    | Kia Morning | 520.000 đ | 615.000 đ | 220 km | 8 triệu |
    | Toyota Vios | 740.000 đ | 865.000 đ | 260 km | 11 triệu |
    | Mitsubishi Xpander | 930.000 đ | 1.085.000 đ | 310 km | 16 triệu |
    | Ford Everest | 1.470.000 đ | 1.690.000 đ | 340 km | 27 triệu |

    Một ngày thuê tính đủ 24 giờ kể từ lúc ký biên bản. Giá chưa gồm nhiên liệu.

    ## Phụ phí và ưu đãi
    - Chạy quá giới hạn: 4.500 đ mỗi km vượt.
    - Trả xe muộn: 95.000 đ mỗi giờ.
    - Ngày lễ, Tết: cộng 35% giá ngày thường.
    - Thuê liên tục từ bảy ngày: giảm 13% tổng tiền.
    - Ghế an toàn cho trẻ em: 60.000 đ mỗi chuyến.
    - Thuê kèm tài xế: thêm 580.000 đ/ngày, khách lo bữa ăn cho tài xế.
  dieu-khoan.md: |
    # Điều khoản thuê xe

    **Điều 1. Người thuê.** Bên thuê phải từ đủ 22 tuổi và có giấy phép lái xe đã cấp tối thiểu 18 tháng. Khi nhận xe, Bên thuê xuất trình căn cước gắn chip hoặc VNeID; Công ty chỉ đối chiếu, không giữ bản gốc. Người nước ngoài cần hộ chiếu và giấy phép quốc tế IDP 1968.

    **Điều 2. Sử dụng xe.** Xe được lưu thông trên toàn quốc nhưng không được đưa qua biên giới. Nghiêm cấm cầm cố xe hoặc dùng xe chạy dịch vụ chở khách. Hút thuốc trong xe chịu phí khử mùi 450.000 đ. Thú cưng được lên xe nếu ở trong lồng suốt hành trình.

    **Điều 3. Tổn thất.** Mọi xe đều có bảo hiểm thân vỏ. Khi va chạm, Bên thuê chịu tối đa 3.200.000 đ mỗi vụ. Bảo hiểm không chi trả thiệt hại thủy kích do lái vào vùng ngập. Mất chìa khóa bồi thường 2.750.000 đ.

    **Điều 4. Hoàn tiền thế chân.** Công ty hoàn tiền ngay khi nhận lại xe, trừ khoản 1.500.000 đ để đối soát phạt nguội. Khoản này được chuyển trả sau 20 ngày nếu không có vi phạm.

    **Điều 5. Hủy chuyến.** Bên thuê được hủy miễn phí trước 72 giờ so với giờ nhận xe. Hủy muộn hơn sẽ mất tiền giữ xe.
  nhan-tra-xe.md: |
    # Nhận và trả xe

    1. Chọn xe tại ruabay.example và chuyển 300.000 đ tiền giữ xe.
    2. Đến bãi ở 58 đường Mai Rùa, Hải Châu. Bãi làm việc từ 6h15 đến 21h45.
    3. Cùng nhân viên quay video quanh xe, ghi lại vạch xăng và số công tơ mét.
    4. Khi trả, đổ xăng về đúng vạch ban đầu; thiếu thì tính 130.000 đ mỗi vạch.

    ## Hỏi nhanh

    *Có giao xe tận nơi không?*
    Giao tại sân bay Đà Nẵng không mất phí. Giao ở Hội An thu 280.000 đ một lượt.

    *Xe hỏng dọc đường thì làm gì?*
    Bấm nút SOS trong ứng dụng, đội cứu hộ trực cả ngày lẫn đêm. Nếu không sửa được tại chỗ, chúng tôi đổi xe khác trong 5 giờ.

    *Qua trạm thu phí trả thế nào?*
    Xe đã dán sẵn thẻ VETC, phí cầu đường được cộng vào lúc quyết toán.

    *Muốn thuê thêm ngày?*
    Hãy báo điều phối viên trước hạn trả 9 tiếng để được gia hạn.
questions:
  - {kind: direct, turns: ["lo km tinh sao"], expect: ["4.500 đ mỗi km vượt"]}
  - {kind: direct, turns: ["e 20t thuê dc k"], expect: ["từ đủ 22 tuổi"]}
  - {kind: direct, turns: ["Nhà mình bay từ Hà Nội vào, hai ông bà với ba cái vali nên ngại bắt taxi đi lòng vòng lắm. Bên bạn mang xe ra sân bay được không?"], expect: ["sân bay Đà Nẵng không mất phí"]}
  - {kind: direct, turns: ["xe chet may giua deo roi"], expect: ["Bấm nút SOS trong ứng dụng"]}
  - {kind: direct, turns: ["I'm a foreigner, what licence do I need?"], expect: ["giấy phép quốc tế IDP 1968"]}
  - {kind: direct, turns: ["bãi xe ở mô rứa"], expect: ["58 đường Mai Rùa"]}
  - {kind: direct, turns: ["con corgi nhà t bám chủ lắm =)) cho nó lên xe dc ko"], expect: ["ở trong lồng suốt hành trình"]}
  - {kind: direct, turns: ["tam bien lam rot mat chia khoa xe"], expect: ["bồi thường 2.750.000 đ"]}
  - {kind: direct, turns: ["Xin hỏi công ty có giữ căn cước của tôi trong thời gian thuê không?"], expect: ["chỉ đối chiếu, không giữ bản gốc"]}
  - {kind: direct, turns: ["30/4 gia co tang k"], expect: ["cộng 35% giá ngày thường"]}
  - {kind: direct, turns: ["Lần trước thuê chỗ khác, anh lùi xe quẹt cái cột mà họ bắt đền cả chục triệu. Bên em lỡ đụng thì khách phải trả nhiều nhất bao nhiêu?"], expect: ["tối đa 3.200.000 đ mỗi vụ"]}
  - {kind: direct, turns: ["chay qua Lao dc ko"], expect: ["không được đưa qua biên giới"]}
  - {kind: direct, turns: ["đang kẹt xe, chắc trả trễ 2 tiếng"], expect: ["95.000 đ mỗi giờ"]}
  - {kind: direct, turns: ["xe co the etc chua"], expect: ["dán sẵn thẻ VETC"]}
  - {kind: direct, turns: ["mới được nghỉ phép sướng ghê, lấy xe 10 hôm có bớt ko shop"], expect: ["giảm 13% tổng tiền"]}
  - {kind: table, turns: ["vios t7 bn"], expect: ["865.000 đ"], reject: ["615.000 đ", "1.085.000 đ", "1.690.000 đ"]}
  - {kind: table, turns: ["xpander 1 ngày dc chạy mấy cây"], expect: ["310 km"], reject: ["220 km", "260 km", "340 km"]}
  - {kind: table, turns: ["everest the chan bao nhiu"], expect: ["27 triệu"], reject: ["8 triệu", "11 triệu", "16 triệu"]}
  - {kind: table, turns: ["Weekday rate for the Kia Morning?"], expect: ["520.000 đ"], reject: ["740.000 đ", "930.000 đ", "1.470.000 đ"]}
  - {kind: table, turns: ["Cho chị hỏi thuê Xpander vào thứ Tư thì giá một ngày là bao nhiêu?"], expect: ["930.000 đ"], reject: ["520.000 đ", "740.000 đ", "1.470.000 đ"]}
  - {kind: followup, turns: ["trả xe xong có bị giữ tiền phạt nguội ko", "khi mô lấy lại dc"], expect: ["chuyển trả sau 20 ngày"]}
  - {kind: followup, turns: ["co giao xe san bay k", "hoi an thi sao"], expect: ["280.000 đ một lượt"]}
  - {kind: followup, turns: ["mình cần ghế ngồi cho bé 2 tuổi", "cái đó tính thêm nhiêu"], expect: ["60.000 đ mỗi chuyến"]}
  - {kind: followup, turns: ["cho xin dia chi bai xe", "ok gan nha", "may h mo"], expect: ["từ 6h15 đến 21h45"]}
  - {kind: followup, turns: ["trả xe có phải đổ xăng lại ko", "ko kịp đổ thì răng"], expect: ["130.000 đ mỗi vạch"]}
  - {kind: followup, turns: ["vios ngày thường giá sao", "hút thuốc trên xe bị phạt ko"], expect: ["phí khử mùi 450.000 đ"]}
  - {kind: followup, turns: ["tra xe tre tinh sao", "bang lai moi lay 6 thang thue dc ko"], expect: ["tối thiểu 18 tháng"]}
  - {kind: two, turns: ["book xe phải ck trước bn, huỷ lúc nào thì ko mất tiền"], expect: ["300.000 đ tiền giữ xe", "miễn phí trước 72 giờ"]}
  - {kind: two, turns: ["thue them tai xe bn? xe ngap nuoc bao hiem co den k"], expect: ["thêm 580.000 đ/ngày", "không chi trả thiệt hại thủy kích"]}
  - {kind: uncovered, turns: ["vf8 bn 1 ngay"], expect: []}
  - {kind: uncovered, turns: ["vios đời mấy vậy"], expect: []}
  - {kind: uncovered, turns: ["Tôi có chiếc xe ít dùng, muốn ký gửi cho công ty thì ăn chia thế nào?"], expect: []}
  - {kind: uncovered, turns: ["Can I drop the car off in Hue?"], expect: []}
  - {kind: uncovered, turns: ["co xuat vat ko"], expect: []}
  - {kind: uncovered, turns: ["xe có cam hành trình k"], expect: []}
  - {kind: uncovered, turns: ["thuê xe hoa rước dâu có trang trí sẵn ko"], expect: []}
  - {kind: uncovered, turns: ["de xe may lai bai dc k"], expect: []}
  - {kind: uncovered, turns: ["vợ mình thay lái thì có phải đăng ký thêm tên không"], expect: []}
  - {kind: uncovered, turns: ["morning cuối tuần nhiêu", "số sàn hay tự động"], expect: []}
  - {kind: uncovered, turns: ["có thuê kèm tài xế ko", "ảnh biết tiếng Hàn ko"], expect: []}
