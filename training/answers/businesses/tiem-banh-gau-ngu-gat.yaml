id: tiem-banh-gau-ngu-gat
documents:
  banh-kem.md: |
    # Bánh kem Gấu Ngủ Gật

    Giá áp dụng cho toàn hệ thống, đã gồm thuế.

    | Loại bánh | Cỡ 16 cm | Cỡ 20 cm | Cỡ 24 cm | Đặt trước |
    |---|---|---|---|---|
    | Kem tươi dâu tây | 245.000 đồng | 335.000 đồng | 465.000 đồng | 3 tiếng |
    | Tiramisu | 289.000 đồng | 398.000 đồng | 542.000 đồng | 8 tiếng |
    | Mousse chanh dây | 268.000 đồng | 372.000 đồng | 515.000 đồng | 10 tiếng |
    | Bông lan trứng muối | 215.000 đồng | 308.000 đồng | 426.000 đồng | 5 tiếng |

    ## Chọn cỡ bánh
    - Bánh 16 cm vừa cho 3–4 người.
    - Bánh 20 cm vừa cho 6–8 người.
    - Bánh 24 cm vừa cho 12–14 người.

    ## Trang trí và phụ kiện
    - Viết chữ lên mặt bánh miễn phí, tối đa 35 ký tự.
    - In ảnh ăn được phụ thu 55.000 đồng mỗi tấm.
    - Bánh tạo hình fondant theo mẫu riêng cần đặt trước 4 ngày.
    - Mỗi bánh tặng kèm dao, nến và mười đĩa giấy.
    - Nón sinh nhật bán riêng, 7.000 đồng một chiếc.
  dat-hang-giao-hang.md: |
    # Đặt bánh và giao hàng

    1. Chọn mẫu tại gaungugat.example hoặc nhắn cho trang của tiệm.
    2. Đơn từ 600.000 đồng trở lên cần cọc 40% giá trị. Phần còn lại trả khi nhận bánh.
    3. Thanh toán bằng tiền mặt, chuyển khoản hoặc ví MoMo.
    4. Tiệm gửi ảnh thành phẩm qua Zalo để bạn duyệt trước khi giao.
    5. Kiểm tra bánh ngay khi tài xế đến.

    ## Phí giao
    Dưới 4 km tiệm giao miễn phí. Từ 4 đến 15 km, phí đồng giá 32.000 đồng; xa hơn tiệm không nhận giao. Chuyến giao cuối trong ngày rời tiệm lúc 20h15.

    ## Hủy đơn và sự cố
    Khách hủy trước giờ nhận ít nhất 16 tiếng được trả lại toàn bộ cọc. Bánh bị nghiêng, vỡ do vận chuyển sẽ được làm lại trong 150 phút. Nếu giao trễ quá nửa giờ, tiệm tặng phiếu mua hàng 70.000 đồng. Doanh nghiệp cần hóa đơn VAT gửi mã số thuế về ketoan@gaungugat.example trong ngày mua.
  hoi-dap.md: |
    # Gấu trả lời

    **Bánh kem bảo quản thế nào?**
    Giữ nguyên hộp trong ngăn mát và dùng trong vòng 48 giờ. Khi mang đi đường, bánh chịu được nhiệt độ thường khoảng 90 phút.

    **Có bánh cho người ăn kiêng không?**
    Dòng Gấu Thon dùng đường la hán quả, không có đường mía. Khách ăn thuần chay có thể chọn bánh chuối yến mạch, không trứng, không sữa.

    **Bánh có chứa chất gây dị ứng không?**
    Các dòng bánh làm chung một bếp nên đều có thể lẫn vết đậu phộng và hạnh nhân. Riêng tiramisu có một ít rượu rum, không phù hợp với trẻ nhỏ.

    **Thẻ thành viên có lợi gì?**
    Mỗi 25.000 đồng mua hàng được cộng một điểm. Điểm có hạn dùng 14 tháng. Trong tuần sinh nhật, thành viên được giảm 12% bánh kem.

    **Cuối ngày có giảm giá không?**
    Bánh mì và bánh ngọt trên kệ còn nửa giá sau 19h45 mỗi tối.
  cua-hang.md: |
    # Hệ thống cửa hàng

    Gấu Ngủ Gật hiện có ba cửa hàng, đều ở TP. Hồ Chí Minh. Bánh được nướng tại bếp trung tâm và chuyển tới từng nơi bằng xe lạnh vào mỗi sáng sớm.

    ## Gấu Gò Vấp
    - Địa chỉ: 27 đường Mây Bông
    - Mở cửa 6h30 đến 21h30 hằng ngày
    - Chỉ bán mang đi, có mái che cho khách chờ lấy bánh

    ## Gấu Thủ Đức
    - Địa chỉ: 114 đường Hũ Mật
    - Mở cửa 7h00 đến 22h15 hằng ngày
    - Có khu ngồi lại 26 chỗ trên lầu, phục vụ trà và cà phê
    - Ô tô đậu ở bãi nhà văn hóa đối diện

    ## Gấu Tân Phú
    - Địa chỉ: 9 đường Gối Ôm
    - Mở cửa 6h00 đến 20h45 hằng ngày
    - Lớp làm bánh cho bé từ 6 tuổi diễn ra vào sáng Chủ nhật, học phí 185.000 đồng một buổi

    Dịp Tết Nguyên đán, cả hệ thống nghỉ từ 29 tháng Chạp và bán lại vào mùng 5.
questions:
  - {kind: direct, turns: ["in hinh len banh them bn"], expect: ["55.000 đồng mỗi tấm"]}
  - {kind: direct, turns: ["ship 7 cây nhiêu"], expect: ["đồng giá 32.000 đồng"]}
  - {kind: direct, turns: ["Chuyện là mai mình về quê thăm ngoại, tính mua cái bánh kem xách theo mà xe đò không có tủ lạnh gì hết. Để ở ngoài được bao lâu vậy tiệm?"], expect: ["khoảng 90 phút"]}
  - {kind: direct, turns: ["mẹ mk phải kiêng đường"], expect: ["đường la hán quả"]}
  - {kind: direct, turns: ["banh toi noi mop het 1 ben roi, buc ghe"], expect: ["làm lại trong 150 phút"]}
  - {kind: direct, turns: ["Do you have anything vegan?"], expect: ["bánh chuối yến mạch"]}
  - {kind: direct, turns: ["co kem dao dia j ko"], expect: ["dao, nến và mười đĩa giấy"]}
  - {kind: direct, turns: ["Dạ cho em hỏi chi nhánh Gò Vấp nằm ở đâu ạ?"], expect: ["27 đường Mây Bông"]}
  - {kind: direct, turns: ["cty e cần xuất hđ đỏ"], expect: ["gửi mã số thuế về ketoan@gaungugat.example"]}
  - {kind: direct, turns: ["nay tăng ca đuối quá trời. trễ nhất mấy giờ còn ship z"], expect: ["rời tiệm lúc 20h15"]}
  - {kind: direct, turns: ["tra momo dc k"], expect: ["chuyển khoản hoặc ví MoMo"]}
  - {kind: direct, turns: ["Bé nhà chị hồi trước ăn kẹo lạc bị nổi mẩn phải đi viện, từ đó mua gì chị cũng sợ. Bánh bên em có dính lạc không?"], expect: ["lẫn vết đậu phộng"]}
  - {kind: direct, turns: ["tet mung may ban lai"], expect: ["bán lại vào mùng 5"]}
  - {kind: direct, turns: ["sinh vien ngheo ne hihi, may gio banh mi sale"], expect: ["nửa giá sau 19h45"]}
  - {kind: direct, turns: ["cancel đơn có mất cọc hông"], expect: ["ít nhất 16 tiếng"]}
  - {kind: table, turns: ["tiramisu 20cm bn"], expect: ["398.000 đồng"], reject: ["335.000 đồng", "372.000 đồng", "308.000 đồng"]}
  - {kind: table, turns: ["bông lan trứng muối size bự nhất giá sao"], expect: ["426.000 đồng"], reject: ["465.000 đồng", "542.000 đồng", "515.000 đồng"]}
  - {kind: table, turns: ["mouse chanh leo phai order truoc bao lau"], expect: ["10 tiếng"], reject: ["3 tiếng", "8 tiếng", "5 tiếng"]}
  - {kind: table, turns: ["How much is the 16cm strawberry cream cake?"], expect: ["245.000 đồng"], reject: ["289.000 đồng", "268.000 đồng", "215.000 đồng"]}
  - {kind: table, turns: ["Cho mình xin giá bánh mousse chanh dây 24 phân nhé."], expect: ["515.000 đồng"], reject: ["465.000 đồng", "542.000 đồng", "426.000 đồng"]}
  - {kind: followup, turns: ["có lớp dạy con nít làm bánh hả", "bn 1 buổi"], expect: ["học phí 185.000 đồng"]}
  - {kind: followup, turns: ["tiem o thu duc dia chi sao", "may gio dong"], expect: ["7h00 đến 22h15"]}
  - {kind: followup, turns: ["thẻ member tích điểm ntn", "nó có hết hạn ko"], expect: ["hạn dùng 14 tháng"]}
  - {kind: followup, turns: ["e muon lam banh fondant hinh khung long", "phai bao truoc may hom"], expect: ["đặt trước 4 ngày"]}
  - {kind: followup, turns: ["bánh 16 mấy người ăn", "20 thì sao", "còn 24?"], expect: ["12–14 người"]}
  - {kind: followup, turns: ["tiramisu có rượu ko", "à mà mũ sinh nhật bán nhiêu 1 cái"], expect: ["7.000 đồng một chiếc"]}
  - {kind: followup, turns: ["chi nhanh tan phu o dau", "banh kem bo tu lanh de dc may ngay"], expect: ["trong vòng 48 giờ"]}
  - {kind: two, turns: ["ghi chữ lên bánh có tốn tiền k, với đơn 900k phải cọc bn"], expect: ["miễn phí, tối đa 35 ký tự", "cọc 40% giá trị"]}
  - {kind: two, turns: ["tiem nao co cho ngoi an? sn thanh vien dc giam j ko"], expect: ["khu ngồi lại 26 chỗ", "giảm 12% bánh kem"]}
  - {kind: uncovered, turns: ["bánh kem sầu riêng 20cm nhiêu"], expect: []}
  - {kind: uncovered, turns: ["co banh trung thu chua"], expect: []}
  - {kind: uncovered, turns: ["Tôi muốn mở cửa hàng nhượng quyền thì cần bao nhiêu vốn?"], expect: []}
  - {kind: uncovered, turns: ["1 miếng tiramisu bn calo"], expect: []}
  - {kind: uncovered, turns: ["Are your cakes halal certified?"], expect: []}
  - {kind: uncovered, turns: ["lay si cho quan cf chiet khau sao"], expect: []}
  - {kind: uncovered, turns: ["tiệm còn tuyển part time hong"], expect: []}
  - {kind: uncovered, turns: ["croissant bn 1 cai"], expect: []}
  - {kind: uncovered, turns: ["kem bên mình là whipping hãng nào v"], expect: []}
  - {kind: uncovered, turns: ["lớp làm bánh cho bé học ngày nào", "mỗi lớp mấy bé"], expect: []}
  - {kind: uncovered, turns: ["mua bn thì dc 1 điểm", "100 điểm đổi dc gì"], expect: []}
