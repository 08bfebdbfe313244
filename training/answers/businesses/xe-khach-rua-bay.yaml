id: xe-khach-rua-bay
documents:
  tuyen-va-gia-ve.md: |
    # Nhà xe Rùa Bay: tuyến và giá vé

    Tất cả các chuyến khởi hành hằng ngày từ bến Mai Rùa, Hà Nội. Giá dưới đây tính cho một khách, một chiều.

    | Điểm đến | Giường nằm | Cabin đôi | Giờ xuất bến | Thời gian chạy |
    |---|---|---|---|---|
    | Thanh Hóa | 185.000 đồng | 265.000 đồng | 7h15 sáng | 3 tiếng |
    | Vinh | 275.000 đồng | 390.000 đồng | 13h40 chiều | 5 tiếng rưỡi |
    | Đồng Hới | 345.000 đồng | 495.000 đồng | 21h10 tối | 9 tiếng |
    | Huế | 420.000 đồng | 585.000 đồng | 19h25 tối | 12 tiếng |
    | Đà Nẵng | 465.000 đồng | 640.000 đồng | 18h05 tối | 14 tiếng |

    ## Ưu đãi và phụ thu

    - Trẻ em dưới 110 cm nằm chung giường với người lớn được miễn vé.
    - Người cao tuổi từ 65 trở lên được giảm 17% giá vé khi xuất trình căn cước.
    - Sinh viên có thẻ còn hạn được bớt 25.000 đồng mỗi lượt.
    - Mua vé khứ hồi được chiết khấu 8% chiều về.
    - Dịp Tết Nguyên đán phụ thu 35%, áp dụng từ 22 tháng Chạp đến hết mùng 9.
  dieu-le-van-chuyen.md: |
    # Điều lệ vận chuyển hành khách

    **Điều 1. Hủy vé.** Hành khách hủy trước giờ khởi hành từ 24 giờ trở lên được hoàn 90% tiền vé. Hủy muộn hơn thời hạn trên thì chỉ nhận lại một nửa. Tiền hoàn được chuyển về tài khoản trong 6 ngày làm việc.

    **Điều 2. Đổi chuyến.** Mỗi vé được đổi ngày đi một lần duy nhất. Phí đổi là 30.000 đồng một vé. Vé đã đổi không được hủy.

    **Điều 3. Có mặt tại bến.** Hành khách phải đến bến trước 40 phút để làm thủ tục. Trường hợp lỡ chuyến do lỗi của hành khách, vé mất hiệu lực và không được bảo lưu.

    **Điều 4. Hành lý.** Mỗi hành khách được mang miễn cước 23 kg. Phần vượt quá tính 4.500 đồng mỗi cân. Nhà xe từ chối chuyên chở bình gas, xăng dầu và pháo. Hành lý có thẻ gửi bị thất lạc được bồi thường tối đa 2,6 triệu đồng.

    **Điều 5. Vật nuôi.** Chó, mèo phải được nhốt lồng ở khoang thoáng phía sau xe. Cước vận chuyển là 115.000 đồng mỗi con. Chủ nuôi tự chuẩn bị thức ăn và tấm lót.
  hoi-dap.md: |
    # Hành khách thường hỏi

    **Có xe trung chuyển không?**
    Có. Chúng tôi đón tận nhà miễn phí trong bán kính 7 km quanh bến. Quý khách đăng ký với điều hành chậm nhất 4 giờ trước chuyến đi.

    **Trên xe có tiện nghi gì?**
    Mỗi giường có chăn, nước suối và cổng sạc USB. Wifi dùng chung, mật khẩu dán sau ghế lái. Xe không có nhà vệ sinh nhưng ghé trạm nghỉ sau mỗi 150 phút.

    **Tôi hay say xe thì nên chọn chỗ nào?**
    Nên chọn tầng dưới, dãy giữa, gần đầu xe. Phụ xe có sẵn kẹo gừng và túi nôn.

    **Nhà xe có nhận gửi xe máy không?**
    Có, cước đồng giá 530.000 đồng một chiếc cho mọi tuyến. Xe máy phải được rút cạn nhiên liệu và kèm bản sao đăng ký.

    **Bỏ quên đồ thì tìm ở đâu?**
    Đồ bỏ quên được cất tại quầy số 16 của bến Mai Rùa và lưu giữ trong 45 ngày.
  dat-ve.md: |
    # Hướng dẫn đặt vé trực tuyến

    1. Truy cập datve.ruabay.example, chọn điểm đến và ngày đi. Hệ thống mở bán trước 60 ngày so với ngày khởi hành.
    2. Chọn giường trên sơ đồ xe. Mỗi đơn đặt được tối đa 8 chỗ; đoàn đông hơn vui lòng gửi thư tới doan@ruabay.example.
    3. Điền họ tên và số điện thoại của người đi. Chỗ đã chọn được giữ trong 20 phút để chờ thanh toán.
    4. Thanh toán bằng mã QR hoặc thẻ nội địa. Tiền mặt chỉ nhận tại quầy vé, tài xế không được phép thu tiền.
    5. Nhận vé điện tử qua tin nhắn. Khi lên xe chỉ cần đọc mã vé cho phụ xe, không phải in ra giấy.

    Nếu tài khoản đã bị trừ tiền mà chưa có vé, hãy gửi ảnh biên lai tới hotro@ruabay.example. Doanh nghiệp cần hóa đơn GTGT thì tích ô Xuất hóa đơn ngay ở bước thanh toán.
questions:
  - {kind: direct, turns: ["ông năm nay 72 tuổi, đi xe có được bớt đồng nào không cháu"], expect: ["giảm 17% giá vé"]}
  - {kind: direct, turns: ["be nha e 3 tuoi nam vs me co mat tien ve k"], expect: ["dưới 110 cm"]}
  - {kind: direct, turns: ["sv có đc giảm j ko ạ"], expect: ["bớt 25.000 đồng"]}
  - {kind: direct, turns: ["Tui mua vé tuần sau vô Huế ăn cưới đứa cháu, mà chừ bên nớ họ hoãn rồi. Trả vé thì lấy lại được mấy phần rứa?"], expect: ["hoàn 90% tiền vé"]}
  - {kind: direct, turns: ["phai ra ben som bao lau"], expect: ["trước 40 phút"]}
  - {kind: direct, turns: ["mình cần đem con mèo về quê cùng"], expect: ["nhốt lồng ở khoang thoáng"]}
  - {kind: direct, turns: ["Is there a toilet on the bus?"], expect: ["không có nhà vệ sinh"]}
  - {kind: direct, turns: ["de quen cai tui tren xe toi qua roi"], expect: ["quầy số 16"]}
  - {kind: direct, turns: ["bank trừ tiền r mà chả thấy vé đâu"], expect: ["gửi ảnh biên lai"]}
  - {kind: direct, turns: ["Hà Nội rét quá, ngại ra đường ghê. Bên mình có qua nhà đón ko em"], expect: ["bán kính 7 km"]}
  - {kind: direct, turns: ["tet gia ve co tang ko nha xe"], expect: ["phụ thu 35%"]}
  - {kind: direct, turns: ["Mẹ tôi lần trước đi ô tô nôn suốt dọc đường, về ốm mất hai hôm. Lần này nên đặt cho bà nằm chỗ nào cho đỡ ạ?"], expect: ["tầng dưới, dãy giữa"]}
  - {kind: direct, turns: ["Do I have to print my ticket?"], expect: ["chỉ cần đọc mã vé"]}
  - {kind: direct, turns: ["len xe roi dua tien cho bac tai dc k"], expect: ["Tiền mặt chỉ nhận tại quầy vé"]}
  - {kind: direct, turns: ["đi công tác nên cần hoá đơn đỏ, kế toán bên mình khó tính lắm"], expect: ["tích ô Xuất hóa đơn"]}
  - {kind: table, turns: ["giuong nam ve vinh bn tien"], expect: ["275.000 đồng"], reject: ["185.000 đồng", "345.000 đồng", "420.000 đồng", "465.000 đồng"]}
  - {kind: table, turns: ["xe vô Huế mấy giờ chạy rứa"], expect: ["19h25 tối"], reject: ["7h15 sáng", "13h40 chiều", "21h10 tối", "18h05 tối"]}
  - {kind: table, turns: ["How much is the double cabin to Da Nang?"], expect: ["640.000 đồng"], reject: ["265.000 đồng", "390.000 đồng", "495.000 đồng", "585.000 đồng"]}
  - {kind: table, turns: ["hn di dong hoi mat bao lau"], expect: ["9 tiếng"], reject: ["3 tiếng", "5 tiếng rưỡi", "12 tiếng", "14 tiếng"]}
  - {kind: table, turns: ["Cho cô hỏi giá cabin đôi về Thanh Hoá với"], expect: ["265.000 đồng"], reject: ["390.000 đồng", "495.000 đồng", "585.000 đồng", "640.000 đồng"]}
  - {kind: followup, turns: ["giường nằm đi Huế giá mấy", "rứa Đà Nẵng thì răng"], expect: ["465.000 đồng"]}
  - {kind: followup, turns: ["dc mang bn can hanh ly", "hon thi tinh sao"], expect: ["4.500 đồng mỗi cân"]}
  - {kind: followup, turns: ["em lùi vé sang hôm khác đc ko", "có mất thêm tiền k ạ"], expect: ["30.000 đồng một vé"]}
  - {kind: followup, turns: ["e co con wave muon gui ve que", "het bn a"], expect: ["530.000 đồng một chiếc"]}
  - {kind: followup, turns: ["tôi muốn huỷ vé", "huỷ trước 3 hôm thì được trả bao nhiêu", "thế bao giờ mới nhận được"], expect: ["6 ngày làm việc"]}
  - {kind: followup, turns: ["xe co wifi k", "mua ca ve di lan ve ve co re hon k"], expect: ["chiết khấu 8% chiều về"]}
  - {kind: followup, turns: ["cho chó lên xe mất bao nhiêu", "À mà vé đặt trước sớm nhất được bao lâu nhỉ?"], expect: ["mở bán trước 60 ngày"]}
  - {kind: two, turns: ["xe đi Vinh mấy h chạy, với trên xe có chỗ cắm sạc đt ko"], expect: ["13h40 chiều", "cổng sạc USB"]}
  - {kind: two, turns: ["1 lan book dc may cho? chua ck thi giu cho bao lau?"], expect: ["tối đa 8 chỗ", "giữ trong 20 phút"]}
  - {kind: uncovered, turns: ["chiều từ Huế ra Hà Nội mấy giờ xuất bến"], expect: []}
  - {kind: uncovered, turns: ["ve di ha tinh bn"], expect: []}
  - {kind: uncovered, turns: ["Tôi là thương binh thì có được giảm vé không?"], expect: []}
  - {kind: uncovered, turns: ["ve co bao com toi k"], expect: []}
  - {kind: uncovered, turns: ["mình cao 1m85, giường dài bao nhiêu vậy"], expect: []}
  - {kind: uncovered, turns: ["bầu 8 tháng nhà xe có nhận chở ko"], expect: []}
  - {kind: uncovered, turns: ["ben co cho gui o to qua dem khong"], expect: []}
  - {kind: uncovered, turns: ["xe tới trễ làm tui lỡ việc thì có đền chi không"], expect: []}
  - {kind: uncovered, turns: ["thuê nguyên xe đi Sầm Sơn 2 ngày giá sao"], expect: []}
  - {kind: uncovered, turns: ["xe đi Đà Nẵng chạy mấy tiếng", "vô đó trả khách ở đường mô"], expect: []}
  - {kind: uncovered, turns: ["gui xe may het bn", "con tu lanh thi sao"], expect: []}
