id: mam-non-hat-de-cuoi
documents:
  hoc-phi.md: |
    # Trường mầm non Hạt Dẻ Cười: biểu phí năm học

    | Lớp | Độ tuổi | Học phí tháng | Sĩ số tối đa | Giáo viên |
    |---|---|---|---|---|
    | Sóc Nhí | 15–35 tháng | 4.650.000 đồng | 12 bé | 4 cô |
    | Thỏ Bông | 3–4 tuổi | 4.180.000 đồng | 18 bé | 3 cô |
    | Nhím Xù | 4–5 tuổi | 3.920.000 đồng | 22 bé | 2 cô |
    | Gấu Mật | 5–6 tuổi | 3.770.000 đồng | 26 bé | 1 cô, 1 thầy |

    ## Các khoản khác

    - Tiền ăn: 58.000 đồng một ngày, gồm bữa sáng, bữa trưa và quà chiều.
    - Cơ sở vật chất: 2.300.000 đồng, thu vào đầu năm học.
    - Đồng phục: 135.000 đồng một bộ, mặc vào thứ Hai và thứ Năm.
    - Xe đưa đón: 980.000 đồng mỗi tháng, chỉ nhận trẻ đã tròn ba tuổi.
    - Năng khiếu tự chọn (múa, vẽ, võ): 340.000 đồng mỗi môn một tháng.

    Anh chị em ruột cùng học thì bé thứ hai được giảm 13%. Phụ huynh nộp học phí trước ngày mùng 8 hằng tháng.
  noi-quy.md: |
    # Nội quy dành cho phụ huynh

    **Điều 1. Đón và trả trẻ.** Nhà trường nhận trẻ từ 6h50 đến 8h20, thứ Hai đến thứ Sáu. Giờ trả trẻ là 16h10 đến 17h30. Sau giờ này, phí trông muộn là 27.000 đồng mỗi nửa tiếng. Người đón thay phải có tên trong phiếu ủy quyền và mang theo căn cước.

    **Điều 2. Sức khỏe.** Trẻ sốt từ 37,8 độ phải nghỉ ở nhà. Trẻ mắc tay chân miệng, thủy đậu hoặc sởi chỉ đi học lại khi có giấy xác nhận khỏi bệnh. Nhân viên y tế chỉ cho uống thuốc có đơn của bác sĩ, do phụ huynh ký gửi vào buổi sáng.

    **Điều 3. Nghỉ học.** Phụ huynh báo nghỉ trước 19h tối hôm trước thì được hoàn tiền ăn của ngày đó. Trẻ nghỉ liên tục trọn tháng đóng phí giữ chỗ 600.000 đồng thay cho học phí. Gia đình cho trẻ thôi học cần nộp đơn trước 25 ngày.

    **Điều 4. Tư trang.** Trẻ không đeo trang sức vàng bạc đến lớp. Nhà trường không chịu trách nhiệm về đồ chơi mang từ nhà.
  nhap-hoc.md: |
    # Năm bước nhập học

    Trường tuyển sinh quanh năm nếu lớp còn chỗ, không phân biệt nơi thường trú của gia đình.

    1. Đặt lịch tại thamquan.hatdecuoi.example. Trường mở cửa cho khách tham quan lúc 9h45 sáng thứ Tư hằng tuần.
    2. Cho bé học thử miễn phí 3 buổi. Buổi đầu, một người thân được ngồi cùng bé trong lớp.
    3. Nộp hồ sơ gồm bản sao giấy khai sinh, sổ tiêm chủng và hai ảnh thẻ của bé.
    4. Đóng phí ghi danh 750.000 đồng. Khoản này không hoàn lại nếu gia đình đổi ý.
    5. Chuẩn bị ba lô cho ngày đầu: hai bộ quần áo, bình nước, dép đi trong nhà và bỉm nếu bé còn dùng. Chăn gối do trường cấp và giặt mỗi tuần.

    Sau khi hoàn tất, giáo viên chủ nhiệm sẽ gọi điện để hỏi về nếp ăn, nếp ngủ và những thói quen riêng của bé.
  bo-me-hoi.md: |
    # Bố mẹ hỏi, nhà trường trả lời

    *Tôi có xem được camera lớp không?*

    Có, qua ứng dụng Mắt Sóc. Mỗi gia đình được cấp hai tài khoản đăng nhập. Hình ảnh được lưu trong 10 ngày.

    *Con bị dị ứng thức ăn thì sao?*

    Bếp sẽ nấu suất riêng không phụ thu, sau khi bố mẹ khai báo với phòng y tế. Thực đơn được gửi vào tối Chủ nhật.

    *Con có được học tiếng Anh không?*

    Các lớp mẫu giáo có bốn tiết mỗi tuần với giáo viên người Ireland. Chi phí đã nằm trong học phí.

    *Trường có trông thứ Bảy không?*

    Có lớp ghép cuối tuần, giá 210.000 đồng một ngày. Bố mẹ đăng ký chậm nhất trưa thứ Năm.

    *Trường nghỉ hè bao lâu?*

    Trường chỉ nghỉ tuần cuối tháng Bảy để sửa sang lớp học.

    *Có thể tổ chức sinh nhật cho con tại lớp không?*

    Được, vào giờ ăn xế. Bánh phải có nhãn và hạn sử dụng rõ ràng.
questions:
  - {kind: direct, turns: ["tien an 1 ngay bn v co"], expect: ["58.000 đồng một ngày"]}
  - {kind: direct, turns: ["nhà e gửi 2 đứa luôn có đc bớt ko ạ"], expect: ["bé thứ hai được giảm 13%"]}
  - {kind: direct, turns: ["Em mới chuyển chỗ làm, 6h tối mới tan mà đường lại hay tắc, ông bà thì ở quê cả. Đón con trễ thì trường tính tiền thế nào ạ?"], expect: ["27.000 đồng mỗi nửa tiếng"]}
  - {kind: direct, turns: ["chiều ni mạ cháu bận, tui là mệ ngoại muốn tới rước cháu"], expect: ["có tên trong phiếu ủy quyền"]}
  - {kind: direct, turns: ["sang som nhat may h gui be dc"], expect: ["6h50 đến 8h20"]}
  - {kind: direct, turns: ["con ho, muon nho co cho uong siro buoi trua"], expect: ["thuốc có đơn của bác sĩ"]}
  - {kind: direct, turns: ["Sắp tới tôi sinh đứa nữa, định cho cháu lớn về Nghệ An với ông bà nguyên một tháng. Tháng đó có phải đóng tiền học không?"], expect: ["phí giữ chỗ 600.000 đồng"]}
  - {kind: direct, turns: ["Can my daughter try a few days before we enrol?"], expect: ["học thử miễn phí 3 buổi"]}
  - {kind: direct, turns: ["xin hoc can giay to j"], expect: ["bản sao giấy khai sinh"]}
  - {kind: direct, turns: ["bé nhà mk cứ ăn tôm là nổi mẩn"], expect: ["nấu suất riêng không phụ thu"]}
  - {kind: direct, turns: ["đi làm mà nhớ con quá cô ơi huhu, xem cam ở đâu ạ"], expect: ["ứng dụng Mắt Sóc"]}
  - {kind: direct, turns: ["he truong co nghi ko"], expect: ["tuần cuối tháng Bảy"]}
  - {kind: direct, turns: ["Dạo này bà hay quên lắm. Tiền học của cháu hạn đến hôm nào ấy cô nhỉ?"], expect: ["trước ngày mùng 8"]}
  - {kind: direct, turns: ["Do the kids get English lessons?"], expect: ["bốn tiết mỗi tuần"]}
  - {kind: direct, turns: ["be bi tcm do roi, khi nao dc di hoc lai"], expect: ["giấy xác nhận khỏi bệnh"]}
  - {kind: table, turns: ["hoc phi lop soc nhi bn"], expect: ["4.650.000 đồng"], reject: ["4.180.000 đồng", "3.920.000 đồng", "3.770.000 đồng"]}
  - {kind: table, turns: ["lớp Nhím Xù đông nhất là mấy cháu"], expect: ["22 bé"], reject: ["12 bé", "18 bé", "26 bé"]}
  - {kind: table, turns: ["lop tho bong may co trong"], expect: ["3 cô"], reject: ["4 cô", "2 cô", "1 cô, 1 thầy"]}
  - {kind: table, turns: ["Cháu tôi 5 tuổi rưỡi thì mỗi tháng học phí bao nhiêu?"], expect: ["3.770.000 đồng"], reject: ["4.650.000 đồng", "4.180.000 đồng", "3.920.000 đồng"]}
  - {kind: table, turns: ["What age is the Soc Nhi class for?"], expect: ["15–35 tháng"], reject: ["3–4 tuổi", "4–5 tuổi", "5–6 tuổi"]}
  - {kind: followup, turns: ["t7 trường có nhận trẻ k", "phải báo trước khi nào"], expect: ["chậm nhất trưa thứ Năm"]}
  - {kind: followup, turns: ["lop gau mat hoc phi bn", "con tho bong"], expect: ["4.180.000 đồng"]}
  - {kind: followup, turns: ["lớp có camera không cô", "ông bà xem cùng được không", "nó lưu được mấy hôm"], expect: ["lưu trong 10 ngày"]}
  - {kind: followup, turns: ["cho e hoi cai dong phuc", "hom nao phai mac a"], expect: ["thứ Hai và thứ Năm"]}
  - {kind: followup, turns: ["trường có dạy võ không", "rứa đóng thêm mấy"], expect: ["340.000 đồng mỗi môn"]}
  - {kind: followup, turns: ["phi ghi danh bn", "minh muon den xem truong thi di hom nao"], expect: ["9h45 sáng thứ Tư"]}
  - {kind: followup, turns: ["con sốt 38 độ đi học được ko", "Cho con đeo vòng bạc đến lớp được không cô?"], expect: ["không đeo trang sức vàng bạc"]}
  - {kind: two, turns: ["xe bus của trường bn 1 tháng ạ, vs có phải mang chăn gối ko"], expect: ["980.000 đồng mỗi tháng", "Chăn gối do trường cấp"]}
  - {kind: two, turns: ["tien csvc bao nhieu? nghi han thi bao truoc may ngay"], expect: ["2.300.000 đồng", "nộp đơn trước 25 ngày"]}
  - {kind: uncovered, turns: ["truong day theo montessori hay reggio"], expect: []}
  - {kind: uncovered, turns: ["Tết năm nay các cháu nghỉ từ ngày nào?"], expect: []}
  - {kind: uncovered, turns: ["đóng luôn cả năm có đc chiết khấu k"], expect: []}
  - {kind: uncovered, turns: ["cac con ngu trua tu may gio"], expect: []}
  - {kind: uncovered, turns: ["Bé nhà em chậm nói, trường có cô can thiệp riêng không ạ?"], expect: []}
  - {kind: uncovered, turns: ["thịt rau trường lấy ở mô rứa"], expect: []}
  - {kind: uncovered, turns: ["co be boi ko"], expect: []}
  - {kind: uncovered, turns: ["một năm đi dã ngoại mấy lần"], expect: []}
  - {kind: uncovered, turns: ["cho e xin stk cua truong"], expect: []}
  - {kind: uncovered, turns: ["lớp Sóc Nhí có mấy cô", "các cô ấy bằng cấp thế nào"], expect: []}
  - {kind: uncovered, turns: ["trường có xe đưa đón ko", "mấy giờ nó qua nhà"], expect: []}
