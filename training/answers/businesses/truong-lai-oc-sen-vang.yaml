id: truong-lai-oc-sen-vang
documents:
  hoc-phi.md: |
    # Học phí Trung tâm dạy lái xe Ốc Sên Vàng

    | Khóa học | Học phí | Thời gian đào tạo | Lệ phí thi | Khai giảng |
    |---|---|---|---|---|
    | A1 (xe máy) | 780.000 đồng | 2 tuần | 265.000 đồng | thứ Hai hằng tuần |
    | B số tự động | 16.400.000 đồng | 11 tuần | 815.000 đồng | ngày 5 hằng tháng |
    | B số sàn | 17.900.000 đồng | 14 tuần | 845.000 đồng | ngày 12 hằng tháng |
    | C1 (xe tải) | 21.600.000 đồng | 17 tuần | 935.000 đồng | ngày 23 hằng tháng |

    - Học phí đã gồm xăng xe, sân tập và giáo trình.
    - Khóa ô tô được chia làm ba đợt đóng, không tính lãi. Đợt đầu nộp 6.500.000 đồng khi ghi danh.
    - Sinh viên xuất trình thẻ được bớt 900.000 đồng cho khóa ô tô.
    - Nhóm từ ba người đăng ký cùng lúc được giảm 4% mỗi người.
    - Thuê xe gắn chip để tập trước kỳ thi: 370.000 đồng/giờ.
    - Bổ túc tay lái cho người đã có bằng: 290.000 đồng/giờ.
  ghi-danh.md: |
    # Hướng dẫn ghi danh

    1. Điền phiếu tại ocsenvang.example hoặc tới văn phòng ở 46 phố Vỏ Xoắn, Hà Đông. Văn phòng tiếp khách từ 7h45 đến 18h30.
    2. Nộp bản sao căn cước và sáu ảnh 3x4 nền xanh.
    3. Nộp giấy khám sức khỏe. Trung tâm có bác sĩ khám tại chỗ vào sáng thứ Năm, phí khám 340.000 đồng.
    4. Nhận tài khoản và lịch học qua tin nhắn.

    ## Câu hỏi thường gặp

    ### Đi làm cả ngày có học được không?
    Có ca thực hành buổi tối 18h00–20h30 và ca cuối tuần, không phụ thu. Lý thuyết học trực tuyến trên ứng dụng Sên Chăm.

    ### Tập lái ở đâu?
    Sân tập nằm trong khu Đồng Lá Me, Chương Mỹ. Xe đưa đón miễn phí rời văn phòng lúc 6h50 mỗi sáng.

    ### Mấy người một xe?
    Mỗi xe chỉ một thầy kèm một trò. Học viên muốn học với giáo viên nữ thì ghi chú vào phiếu đăng ký.

    ### Bị cận có học được không?
    Được, nếu thị lực khi đeo kính đạt từ 8/10.
  quy-che.md: |
    # Quy chế đào tạo

    Điều 1. Lịch học. Học viên vắng buổi thực hành phải báo trước ít nhất 16 giờ. Vắng không báo bị thu 175.000 đồng tiền xếp lịch bù. Học viên có nồng độ cồn bị đình chỉ buổi học hôm đó.

    Điều 2. Giáo viên. Giáo viên không được nhận tiền bồi dưỡng dưới bất kỳ hình thức nào. Học viên được đổi giáo viên tối đa hai lần trong khóa mà không cần nêu lý do. Mọi phản ánh gửi về thanhtra@ocsenvang.example.

    Điều 3. Bảo lưu và rút hồ sơ. Học viên ốm đau, sinh con hoặc đi công tác được bảo lưu không quá 9 tháng. Rút hồ sơ trước khai giảng được hoàn 85% số đã nộp. Sau khai giảng, Trung tâm không hoàn học phí.

    Điều 4. Sát hạch. Học viên hạng B phải hoàn thành 825 km đường trường có thiết bị DAT ghi nhận mới được dự thi. Thi lại lý thuyết nộp 120.000 đồng. Thi lại sa hình nộp 410.000 đồng. Giấy phép lái xe được trả sau 13 ngày làm việc kể từ khi thi đạt; học viên ở xa có thể nhận qua bưu điện với cước 38.000 đồng.
questions:
  - {kind: direct, turns: ["hoc phi co tien xang chua"], expect: ["đã gồm xăng xe, sân tập"]}
  - {kind: direct, turns: ["trả góp dc k"], expect: ["chia làm ba đợt đóng"]}
  - {kind: direct, turns: ["Chị lấy bằng từ 2017 rồi cất tủ luôn, giờ nhà mới mua xe mà ngồi lên là run. Bên em có kèm lại cho quen tay không, giá thế nào?"], expect: ["290.000 đồng/giờ"]}
  - {kind: direct, turns: ["e can 4 do"], expect: ["đeo kính đạt từ 8/10"]}
  - {kind: direct, turns: ["Can I study the theory online?"], expect: ["trực tuyến trên ứng dụng Sên Chăm"]}
  - {kind: direct, turns: ["ông thầy quát ghê quá, mình muốn học người khác"], expect: ["đổi giáo viên tối đa hai lần"]}
  - {kind: direct, turns: ["sv co dc giam ko"], expect: ["bớt 900.000 đồng"]}
  - {kind: direct, turns: ["Cho tôi hỏi hồ sơ cần chuẩn bị mấy tấm ảnh, cỡ nào ạ?"], expect: ["sáu ảnh 3x4 nền xanh"]}
  - {kind: direct, turns: ["bằng B chạy dat bn cây"], expect: ["825 km đường trường"]}
  - {kind: direct, turns: ["vua thi do xong mung qua troi, bao lau co bang the"], expect: ["sau 13 ngày làm việc"]}
  - {kind: direct, turns: ["Em đang học dở thì công ty điều vào Nam nửa năm, không từ chối được. Em tạm dừng rồi về học tiếp có được không ạ?"], expect: ["bảo lưu không quá 9 tháng"]}
  - {kind: direct, turns: ["co phai phong bi cho thay k"], expect: ["không được nhận tiền bồi dưỡng"]}
  - {kind: direct, turns: ["mk chỉ rảnh sau giờ hành chính"], expect: ["buổi tối 18h00–20h30"]}
  - {kind: direct, turns: ["tính mình nhát, ngại người lạ lắm. có phải ghép xe vs ai ko"], expect: ["một thầy kèm một trò"]}
  - {kind: direct, turns: ["thue xe chip bn 1h"], expect: ["370.000 đồng/giờ"]}
  - {kind: table, turns: ["hoc phi b so san"], expect: ["17.900.000 đồng"], reject: ["780.000 đồng", "16.400.000 đồng", "21.600.000 đồng"]}
  - {kind: table, turns: ["học số tự động mất bao lâu"], expect: ["11 tuần"], reject: ["2 tuần", "14 tuần", "17 tuần"]}
  - {kind: table, turns: ["c1 hôm nào mở lớp"], expect: ["ngày 23 hằng tháng"], reject: ["thứ Hai hằng tuần", "ngày 5 hằng tháng", "ngày 12 hằng tháng"]}
  - {kind: table, turns: ["le phi thi bang xe may bn"], expect: ["265.000 đồng"], reject: ["815.000 đồng", "845.000 đồng", "935.000 đồng"]}
  - {kind: table, turns: ["What's the tuition for the automatic car course?"], expect: ["16.400.000 đồng"], reject: ["780.000 đồng", "17.900.000 đồng", "21.600.000 đồng"]}
  - {kind: followup, turns: ["khám sk ở trung tâm luôn dc ko", "hết nhiêu"], expect: ["phí khám 340.000 đồng"]}
  - {kind: followup, turns: ["truot ly thuyet thi lai bn", "the sa hinh"], expect: ["nộp 410.000 đồng"]}
  - {kind: followup, turns: ["sân tập ở đâu", "xa nhỉ", "có xe chở ra đấy k"], expect: ["rời văn phòng lúc 6h50"]}
  - {kind: followup, turns: ["nghi 1 buoi thuc hanh can bao truoc ko", "lo quen thi sao"], expect: ["175.000 đồng tiền xếp lịch bù"]}
  - {kind: followup, turns: ["mình nộp tiền r nhưng lớp chưa bắt đầu", "giờ rút thì lấy lại dc bn"], expect: ["hoàn 85% số đã nộp"]}
  - {kind: followup, turns: ["c1 học phí sao", "văn phòng làm đến mấy giờ"], expect: ["từ 7h45 đến 18h30"]}
  - {kind: followup, turns: ["hoc xe may bn tien", "co co giao day lai ko"], expect: ["ghi chú vào phiếu đăng ký"]}
  - {kind: two, turns: ["4 đứa đk chung có ưu đãi j ko, mà nộp hồ sơ ở địa chỉ nào"], expect: ["giảm 4% mỗi người", "46 phố Vỏ Xoắn"]}
  - {kind: two, turns: ["hoc oto lan dau dong bn? bang co ship ve nha dc k"], expect: ["Đợt đầu nộp 6.500.000 đồng", "bưu điện với cước 38.000 đồng"]}
  - {kind: uncovered, turns: ["nang hang D bn"], expect: []}
  - {kind: uncovered, turns: ["tỉ lệ đỗ bên mình cao ko"], expect: []}
  - {kind: uncovered, turns: ["Tôi bị mất bằng lái, trung tâm có làm thủ tục cấp lại không?"], expect: []}
  - {kind: uncovered, turns: ["Do you have English-speaking instructors?"], expect: []}
  - {kind: uncovered, turns: ["xe tap la vios hay i10"], expect: []}
  - {kind: uncovered, turns: ["thẻ học nghề bộ đội xuất ngũ dùng dc k"], expect: []}
  - {kind: uncovered, turns: ["de ly thuyet bn cau"], expect: []}
  - {kind: uncovered, turns: ["ở tỉnh lên có ký túc xá ko ạ"], expect: []}
  - {kind: uncovered, turns: ["bố em 63 tuổi còn học được không"], expect: []}
  - {kind: uncovered, turns: ["thi lại sa hình mất bn", "phải chờ mấy hôm mới dc thi tiếp"], expect: []}
  - {kind: uncovered, turns: ["san tap cho nao", "o do co cang tin k"], expect: []}
