id: ngoai-ngu-vet-lem-linh
documents:
  khoa-hoc.md: |
    # Khóa học tại Trung tâm Ngoại ngữ Vẹt Lém Lỉnh

    | Khóa | Học phí | Thời lượng | Sĩ số tối đa | Lịch học |
    |---|---|---|---|---|
    | Tiếng Anh giao tiếp | 3.450.000 đồng | 24 buổi | 14 học viên | Tối Hai, Tư |
    | IELTS mục tiêu 6.5 | 8.920.000 đồng | 46 buổi | 10 học viên | Tối Ba, Năm, Bảy |
    | TOEIC mục tiêu 650 | 4.180.000 đồng | 32 buổi | 18 học viên | Chiều Hai, Sáu |
    | Tiếng Hàn sơ cấp | 2.870.000 đồng | 28 buổi | 16 học viên | Sáng cuối tuần |
    | Tiếng Nhật N5 | 3.960.000 đồng | 38 buổi | 12 học viên | Tối Tư, Sáu |
    | Tiếng Trung HSK 2 | 3.110.000 đồng | 30 buổi | 15 học viên | Chiều Chủ nhật |

    - Mỗi buổi kéo dài 105 phút, ca tối bắt đầu lúc 18h40.
    - Giáo trình bán riêng với giá 265.000 đồng một bộ.
    - Lớp kèm một thầy một trò: 390.000 đồng mỗi giờ.
    - Giáo viên bản ngữ đứng lớp 40% thời lượng của các khóa tiếng Anh.
    - Lớp mới khai giảng vào ngày 6 và 21 hằng tháng.
  ghi-danh.md: |
    # Hướng dẫn ghi danh

    1. Đặt lịch kiểm tra xếp lớp tại vetlemlinh.example/xep-lop. Bài kiểm tra hoàn toàn miễn phí và làm trong 50 phút.
    2. Nhận kết quả qua email trước 11h trưa hôm sau.
    3. Học thử hai buổi không mất tiền ở lớp phù hợp với trình độ.
    4. Đặt cọc 550.000 đồng để giữ chỗ.
    5. Mang căn cước và một ảnh 3x4 đến quầy để làm thẻ học viên.

    ## Ưu đãi và thanh toán

    - Đăng ký theo nhóm từ ba người: mỗi người giảm 11% học phí.
    - Học viên cũ học tiếp khóa sau được trừ 420.000 đồng.
    - Học phí trên 4 triệu có thể chia làm ba đợt, không lãi suất.
    - Các ưu đãi không cộng dồn với nhau.

    ## Cơ sở

    Trung tâm đặt tại 58 đường Lông Vũ, phường Gió Chướng, Cần Thơ. Học viên gửi xe máy miễn phí dưới tầng hầm.
  quy-che.md: |
    # Quy chế học vụ

    ## Điều 1. Nghỉ học
    Học viên vắng mặt phải báo giáo vụ trước ít nhất 4 giờ. Buổi vắng có phép được học bù với trợ giảng, tối đa năm lần mỗi khóa. Buổi vắng không phép không được bố trí lại.

    ## Điều 2. Bảo lưu và chuyển lớp
    Học viên được bảo lưu tối đa 7 tháng. Phí xử lý hồ sơ bảo lưu là 175.000 đồng. Việc chuyển sang lớp khác giờ chỉ được thực hiện trước buổi học thứ chín.

    ## Điều 3. Hoàn phí
    Học viên rút hồ sơ trước ngày khai giảng được hoàn 85% số tiền đã nộp. Sau ngày khai giảng, Trung tâm không hoàn phí nhưng cho phép nhượng suất học cho người thân hoặc bạn bè. Tiền hoàn được chuyển khoản trong 13 ngày làm việc.

    ## Điều 4. Cam kết đầu ra
    Học viên IELTS và TOEIC không đạt điểm mục tiêu được học lại miễn phí một khóa. Điều kiện là đi học từ 92% số buổi và nộp đủ bài tập. Bảng điểm phải do đơn vị tổ chức thi chính thức cấp.
  hoi-dap.md: |
    # Hỏi nhanh đáp gọn

    ### Mất gốc tiếng Anh thì bắt đầu từ đâu?
    Bạn sẽ vào lớp nền tảng Vẹt Con để ôn phát âm và ngữ pháp căn bản, rồi mới lên các khóa chính.

    ### Trung tâm có dạy trực tuyến không?
    Có, hiện lớp qua Zoom chỉ mở cho TOEIC và tiếng Trung. Video bài giảng được lưu 90 ngày để bạn xem lại.

    ### Mấy tuổi thì được nhập học?
    Trung tâm nhận người học từ 13 tuổi trở lên, không giới hạn tuổi tối đa.

    ### Học xong có giấy tờ gì không?
    Bạn được cấp chứng nhận hoàn thành khi bài cuối khóa đạt từ 68 điểm. Giấy này không thay cho chứng chỉ quốc tế.

    ### Ngoài giờ học có chỗ luyện nói không?
    Câu lạc bộ Vẹt Tám sinh hoạt lúc 9h20 sáng Chủ nhật. Học viên vào cửa tự do, khách bên ngoài đóng 35.000 đồng một lần.
questions:
  - {kind: direct, turns: ["1 buoi hoc bao lau v ad"], expect: ["kéo dài 105 phút"]}
  - {kind: direct, turns: ["sách có phải mua thêm hông, nhiêu dạ"], expect: ["265.000 đồng một bộ"]}
  - {kind: direct, turns: ["em nhát lắm, muốn học kèm riêng 1-1 thôi"], expect: ["390.000 đồng mỗi giờ"]}
  - {kind: direct, turns: ["chung nao co lop moi z"], expect: ["ngày 6 và 21 hằng tháng"]}
  - {kind: direct, turns: ["Are the English classes taught by native speakers?"], expect: ["đứng lớp 40% thời lượng"]}
  - {kind: direct, turns: ["Hồi trước em đóng tiền chỗ kia xong vô học thấy hổng hợp, bỏ ngang uổng quá trời. Bên mình có cho học thử trước không ạ?"], expect: ["hai buổi không mất tiền"]}
  - {kind: direct, turns: ["tui e 4 dua dk chung co dc giam j ko"], expect: ["giảm 11% học phí"]}
  - {kind: direct, turns: ["lương chưa về nữa khổ ghê, khóa ielts trả góp dc k"], expect: ["chia làm ba đợt"]}
  - {kind: direct, turns: ["cho xin dia chi trung tam"], expect: ["58 đường Lông Vũ"]}
  - {kind: direct, turns: ["tuan truoc e dong tien r, lop chua khai giang ma cty dieu e di tinh gap. gio rut thi lay lai dc bn"], expect: ["hoàn 85% số tiền đã nộp"]}
  - {kind: direct, turns: ["mình mất gốc tiếng anh, chữ dc chữ mất"], expect: ["lớp nền tảng Vẹt Con"]}
  - {kind: direct, turns: ["nha xa qua, can hoc onl"], expect: ["chỉ mở cho TOEIC và tiếng Trung"]}
  - {kind: direct, turns: ["Dạ cho em hỏi nhỏ em của em 12 tuổi thì đăng ký được chưa ạ?"], expect: ["từ 13 tuổi trở lên"]}
  - {kind: direct, turns: ["giữ slot thì cọc nhiu"], expect: ["cọc 550.000 đồng"]}
  - {kind: direct, turns: ["e tan lam tre lam, lop toi may h vo hoc"], expect: ["bắt đầu lúc 18h40"]}
  - {kind: table, turns: ["hoc phi ielts bn"], expect: ["8.920.000 đồng"], reject: ["3.450.000 đồng", "4.180.000 đồng", "2.870.000 đồng", "3.960.000 đồng", "3.110.000 đồng"]}
  - {kind: table, turns: ["lớp tiếng Hàn đông nhất là mấy người"], expect: ["16 học viên"], reject: ["14 học viên", "10 học viên", "18 học viên", "12 học viên", "15 học viên"]}
  - {kind: table, turns: ["khóa N5 tổng cộng mấy buổi dị"], expect: ["38 buổi"], reject: ["24 buổi", "46 buổi", "32 buổi", "28 buổi", "30 buổi"]}
  - {kind: table, turns: ["toeic hoc thu may v"], expect: ["Chiều Hai, Sáu"], reject: ["Tối Hai, Tư", "Tối Ba, Năm, Bảy", "Sáng cuối tuần", "Tối Tư, Sáu", "Chiều Chủ nhật"]}
  - {kind: table, turns: ["How much is the Chinese HSK 2 course?"], expect: ["3.110.000 đồng"], reject: ["3.450.000 đồng", "8.920.000 đồng", "4.180.000 đồng", "2.870.000 đồng", "3.960.000 đồng"]}
  - {kind: followup, turns: ["bảo lưu dc bao lâu ạ", "có tốn tiền hông"], expect: ["175.000 đồng"]}
  - {kind: followup, turns: ["test dau vao co mat phi k", "lam bao lau", "roi khi nao biet diem"], expect: ["trước 11h trưa hôm sau"]}
  - {kind: followup, turns: ["anh văn giao tiếp học phí nhiêu", "còn tiếng Nhật?"], expect: ["3.960.000 đồng"]}
  - {kind: followup, turns: ["thi ielts ko đủ điểm có dc học lại ko", "cần điều kiện j"], expect: ["đi học từ 92% số buổi"]}
  - {kind: followup, turns: ["cai clb luyen noi a", "ng ngoai vo thi bn tien"], expect: ["35.000 đồng một lần"]}
  - {kind: followup, turns: ["lớp Hàn học bữa nào", "đi xe máy tới có chỗ gửi ko ad"], expect: ["miễn phí dưới tầng hầm"]}
  - {kind: followup, turns: ["toeic gia sao", "lam the hoc vien can dem giay to j"], expect: ["căn cước và một ảnh 3x4"]}
  - {kind: two, turns: ["xin nghỉ thì báo trước bao lâu, với dc học bù mấy lần ạ"], expect: ["trước ít nhất 4 giờ", "tối đa năm lần mỗi khóa"]}
  - {kind: two, turns: ["cuoi khoa may diem thi co chung nhan? hv cu hoc tiep co dc bot ko"], expect: ["đạt từ 68 điểm", "trừ 420.000 đồng"]}
  - {kind: uncovered, turns: ["le phi thi ielts gio bn v"], expect: []}
  - {kind: uncovered, turns: ["có lớp luyện VSTEP B1 ko ạ"], expect: []}
  - {kind: uncovered, turns: ["Trung tâm có hỗ trợ làm hồ sơ du học Hàn không ạ?"], expect: []}
  - {kind: uncovered, turns: ["gv ban ngu la nguoi nuoc nao"], expect: []}
  - {kind: uncovered, turns: ["bên mình đang tuyển trợ giảng part time hông"], expect: []}
  - {kind: uncovered, turns: ["Do you teach Vietnamese to foreigners?"], expect: []}
  - {kind: uncovered, turns: ["mat the hoc vien lam lai ton bn"], expect: []}
  - {kind: uncovered, turns: ["phòng học có máy lạnh ko"], expect: []}
  - {kind: uncovered, turns: ["có học bổng cho sv khó khăn hong ad"], expect: []}
  - {kind: uncovered, turns: ["n5 hoc phi bn", "len n4 thi sao"], expect: []}
  - {kind: uncovered, turns: ["giáo trình giá nhiêu", "có bản pdf ko"], expect: []}
