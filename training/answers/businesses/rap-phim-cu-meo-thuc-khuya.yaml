id: rap-phim-cu-meo-thuc-khuya
documents:
  gia-ve.md: |
    # Giá vé rạp Cú Mèo Thức Khuya

    | Loại vé | Thứ Hai đến thứ Năm | Thứ Sáu đến Chủ nhật | Ngày lễ |
    |---|---|---|---|
    | 2D ghế thường | 68.000 đ | 89.000 đ | 102.000 đ |
    | 2D ghế VIP | 83.000 đ | 107.000 đ | 121.000 đ |
    | 3D | 96.000 đ | 128.000 đ | 144.000 đ |
    | Ghế đôi (hai người) | 174.000 đ | 216.000 đ | 252.000 đ |
    | Giường nằm (hai người) | 310.000 đ | 385.000 đ | 440.000 đ |

    ## Vé ưu đãi

    - Học sinh, sinh viên: đồng giá 52.000 đ cho ghế thường. Ưu đãi này chỉ bán tại quầy, cần trình thẻ.
    - Trẻ em cao dưới 95 cm được miễn vé khi ngồi chung với người lớn.
    - Suất Cú Đêm sau 22h30: giảm 30% mọi loại ghế.

    ## Bắp nước

    - Combo Cú Lẻ (một bắp, một nước): 79.000 đ.
    - Combo Cú Cặp (một bắp lớn, hai nước): 113.000 đ.
    - Đổi sang vị phô mai hoặc caramel: thêm 14.000 đ một phần.
  dat-ve.md: |
    # Đặt vé trực tuyến

    1. Chọn phim và suất chiếu trên ứng dụng hoặc tại cumeothuckhuya.example.
    2. Chọn chỗ ngồi trên sơ đồ phòng chiếu, tối đa 9 ghế mỗi giao dịch.
    3. Hệ thống giữ ghế trong 7 phút để bạn thanh toán bằng thẻ, MoMo hoặc VNPAY.
    4. Đưa mã QR trên điện thoại cho nhân viên soát vé, không cần in vé giấy.

    Nếu đã bị trừ tiền mà chưa có vé, hãy gửi ảnh giao dịch đến hotro@cumeothuckhuya.example. Giao dịch lỗi được hoàn tiền trong 4 ngày làm việc.

    ## Đường đến rạp

    - Rạp nằm ở tầng 6 tòa nhà Trăng Khuyết, 81 đường Sao Băng, TP. Hồ Chí Minh.
    - Xe máy gửi ở hầm B2, phí 6.000 đ một lượt.
    - Bãi xe đóng cửa lúc 2h15 sáng.
    - Mỗi phòng chiếu có ba chỗ dành cho xe lăn, đi vào bằng thang máy phía đông.
  noi-quy.md: |
    # Nội quy và điều khoản

    **Điều 1. Đổi, trả vé.** Vé đã mua thành công không được trả lại để lấy tiền. Khách được đổi sang suất khác nếu yêu cầu trước giờ chiếu 75 phút. Phí đổi là 17.000 đ mỗi vé.

    **Điều 2. Độ tuổi.** Khán giả xem phim nhãn T16, T18 phải xuất trình căn cước hoặc ứng dụng VNeID. Người chưa đủ tuổi không được vào dù có phụ huynh đi kèm. Rạp không bồi hoàn trong trường hợp này.

    **Điều 3. Trong phòng chiếu.** Khách không mang đồ ăn, thức uống bên ngoài vào rạp, trừ nước lọc. Hành vi quay phim, phát trực tiếp màn hình sẽ bị lập biên bản và mời ra ngoài. Khách đến muộn quá 25 phút sẽ không được vào phòng.

    **Điều 4. Tài sản và sự cố.** Đồ bỏ quên được giữ tại quầy dịch vụ trong 21 ngày. Nếu suất chiếu bị hủy do mất điện hoặc lỗi kỹ thuật, mỗi khách nhận hai vé mời. Vé mời có hạn dùng 60 ngày.
  thanh-vien.md: |
    # Hội Cú Mèo: hỏi và đáp

    ## Làm thẻ thành viên có mất tiền không?
    Thẻ được mở miễn phí trên ứng dụng, chỉ cần số điện thoại của bạn.

    ## Điểm được tính thế nào?
    Bạn được tích 6% giá trị hóa đơn, gồm cả vé lẫn bắp nước. Điểm hết hạn sau 18 tháng kể từ ngày tích.

    ## Sinh nhật có quà gì?
    Thành viên nhận một vé 2D kèm bắp ngọt, dùng được trong tháng sinh nhật.

    ## Làm sao lên hạng Cú Vàng?
    Bạn cần chi tiêu đủ 2.700.000 đ trong một năm. Hạng này được mua vé sớm 48 giờ với các phim bom tấn.

    ## Có thuê nguyên phòng chiếu được không?
    Được, phòng Tổ Cú cho thuê với giá 3.650.000 đ một suất, hợp để cầu hôn hay họp lớp. Phòng chứa được 34 người. Bạn vui lòng đặt trước ít nhất mười ngày để rạp kịp xếp lịch.
questions:
  - {kind: direct, turns: ["ve hssv bn z"], expect: ["đồng giá 52.000 đ"]}
  - {kind: direct, turns: ["Cuối tuần chị hai em gửi nhỏ cháu qua cho em giữ, nó mới 2 tuổi cao chừng 85 phân, em tính dẫn đi coi hoạt hình. Bé có phải mua vé không ạ?"], expect: ["dưới 95 cm được miễn vé"]}
  - {kind: direct, turns: ["coi suat khuya co re hon ko"], expect: ["giảm 30% mọi loại ghế"]}
  - {kind: direct, turns: ["lần đầu đi date run quá, combo 2 nước 1 bắp nhiêu dạ"], expect: ["113.000 đ"]}
  - {kind: direct, turns: ["momo tru tien r ma ko thay ve dau het"], expect: ["gửi ảnh giao dịch"]}
  - {kind: direct, turns: ["Do I need to print my ticket?"], expect: ["không cần in vé giấy"]}
  - {kind: direct, turns: ["rạp nằm lầu mấy dị"], expect: ["tầng 6 tòa nhà Trăng Khuyết"]}
  - {kind: direct, turns: ["dem tra sua vo dc hong"], expect: ["không mang đồ ăn, thức uống"]}
  - {kind: direct, turns: ["em 17t đi với mẹ thì coi phim 18+ dc ko"], expect: ["không được vào dù có phụ huynh"]}
  - {kind: direct, turns: ["kẹt xe muốn khùng luôn, trễ nhiêu phút thì hết dc vô"], expect: ["muộn quá 25 phút"]}
  - {kind: direct, turns: ["toi qua coi phim xong ve toi nha moi nho de quen cai bop tren ghe, ma e dang di cong tac tuan sau moi ve. rap giu do bao lau"], expect: ["quầy dịch vụ trong 21 ngày"]}
  - {kind: direct, turns: ["sn member có dc tặng j hông"], expect: ["một vé 2D kèm bắp ngọt"]}
  - {kind: direct, turns: ["Ba mình ngồi xe lăn, mình cần chỗ phù hợp cho ba."], expect: ["ba chỗ dành cho xe lăn"]}
  - {kind: direct, turns: ["1 lan book dc max may ve"], expect: ["9 ghế mỗi giao dịch"]}
  - {kind: direct, turns: ["muốn đổi qua bắp phô mai"], expect: ["thêm 14.000 đ một phần"]}
  - {kind: table, turns: ["ve 2d thuong t7 bn"], expect: ["89.000 đ"], reject: ["107.000 đ", "128.000 đ", "216.000 đ", "385.000 đ"]}
  - {kind: table, turns: ["ghế couple thứ 3 giá nhiêu"], expect: ["174.000 đ"], reject: ["68.000 đ", "83.000 đ", "96.000 đ", "310.000 đ"]}
  - {kind: table, turns: ["le 2/9 giuong nam gia sao"], expect: ["440.000 đ"], reject: ["102.000 đ", "121.000 đ", "144.000 đ", "252.000 đ"]}
  - {kind: table, turns: ["How much is a 3D ticket on Sunday?"], expect: ["128.000 đ"], reject: ["89.000 đ", "107.000 đ", "216.000 đ", "385.000 đ"]}
  - {kind: table, turns: ["Cho em hỏi ghế VIP ngày thứ Tư bao nhiêu ạ?"], expect: ["83.000 đ"], reject: ["68.000 đ", "96.000 đ", "174.000 đ", "310.000 đ"]}
  - {kind: followup, turns: ["mua lộn suất đổi dc ko", "có mất tiền hông"], expect: ["17.000 đ mỗi vé"]}
  - {kind: followup, turns: ["bao nguyen phong bn tien", "ngoi dc may dua"], expect: ["chứa được 34 người"]}
  - {kind: followup, turns: ["làm thẻ thành viên tốn phí ko", "tích điểm sao", "để lâu có mất ko"], expect: ["hết hạn sau 18 tháng"]}
  - {kind: followup, turns: ["ghe doi cuoi tuan bn", "con ngay le"], expect: ["252.000 đ"]}
  - {kind: followup, turns: ["cái hạng cú vàng á ad", "xài nhiêu tiền mới lên dc"], expect: ["2.700.000 đ trong một năm"]}
  - {kind: followup, turns: ["ve 3d thu 2 bn", "gui xe may het nhiu"], expect: ["6.000 đ một lượt"]}
  - {kind: followup, turns: ["sv có giá rẻ ko", "đang coi mà cúp điện hủy suất thì rạp đền j"], expect: ["nhận hai vé mời"]}
  - {kind: two, turns: ["chon ghe xong dc giu may phut, vs bai xe may gio dong cua"], expect: ["giữ ghế trong 7 phút", "lúc 2h15 sáng"]}
  - {kind: two, turns: ["coi phim T18 cần đem giấy tờ j? combo 1 người giá bn?"], expect: ["căn cước hoặc ứng dụng VNeID", "79.000 đ"]}
  - {kind: uncovered, turns: ["toi nay co phim ma j ko"], expect: []}
  - {kind: uncovered, turns: ["rạp có phòng imax hông"], expect: []}
  - {kind: uncovered, turns: ["Are Vietnamese films shown with English subtitles?"], expect: []}
  - {kind: uncovered, turns: ["gui o to bn 1 luot"], expect: []}
  - {kind: uncovered, turns: ["Người cao tuổi có được giảm giá vé không ạ?"], expect: []}
  - {kind: uncovered, turns: ["nước ngọt có dc refill ko"], expect: []}
  - {kind: uncovered, turns: ["suat som nhat buoi sang la may gio"], expect: []}
  - {kind: uncovered, turns: ["muốn mua gift card tặng bồ"], expect: []}
  - {kind: uncovered, turns: ["quảng cáo đầu phim dài mấy phút z"], expect: []}
  - {kind: uncovered, turns: ["giuong nam t6 bn", "co san men goi ko"], expect: []}
  - {kind: uncovered, turns: ["thuê nguyên phòng giá sao", "có gói trang trí bong bóng luôn hông"], expect: []}
