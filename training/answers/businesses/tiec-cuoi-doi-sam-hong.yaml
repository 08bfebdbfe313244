id: tiec-cuoi-doi-sam-hong
documents:
  sanh-va-thuc-don.md: |
    # Nhà hàng tiệc cưới Đôi Sam Hồng

    Địa chỉ: 88 bến Trăng Mật, Ninh Kiều, Cần Thơ.

    | Sảnh | Vị trí | Tối thiểu | Tối đa | Phí trang trí |
    |---|---|---|---|---|
    | Ngọc Trai | tầng trệt | 12 bàn | 24 bàn | 4.800.000 đồng |
    | San Hô | lầu một | 26 bàn | 43 bàn | 7.300.000 đồng |
    | Sao Biển | lầu hai | 45 bàn | 78 bàn | 11.600.000 đồng |
    | Vườn Dừa | sân thượng | 15 bàn | 32 bàn | 9.200.000 đồng |

    ## Thực đơn (mỗi bàn mười khách)
    - **Duyên Thắm**, 3.450.000 đồng/bàn: gỏi củ hũ dừa, súp cua, gà bó xôi, lẩu cá bớp, chè hạt sen.
    - **Trăm Năm**, 4.680.000 đồng/bàn: chả giò hải sản, tôm càng nướng, bò sốt tiêu, lẩu nấm, bánh flan.
    - **Bạc Đầu**, 6.150.000 đồng/bàn: súp bào ngư, heo sữa quay, cá mú hấp, cơm lá sen, yến chưng.
    - Khách ăn chay được dọn phần riêng, 270.000 đồng một suất.
    - Gói bia và nước ngọt không giới hạn: 145.000 đồng mỗi khách.
  hop-dong.md: |
    # Điều khoản hợp đồng tiệc

    ## Điều 1. Thanh toán
    Khách hàng đặt cọc 18 triệu đồng để giữ ngày. Phần còn lại thanh toán trong 48 giờ sau tiệc. Trả bằng thẻ tín dụng chịu phụ phí 1,7%. Giá thực đơn đã gồm phí phục vụ nhưng chưa gồm thuế VAT.

    ## Điều 2. Số lượng bàn
    Số bàn chính thức phải chốt trước tiệc 10 ngày. Nhà hàng chuẩn bị sẵn ba bàn dự phòng và chỉ tính tiền khi sử dụng. Bàn chính thức không có khách vẫn tính đủ tiền, thức ăn được đóng hộp mang về.

    ## Điều 3. Dời và hủy tiệc
    Khách hàng được dời ngày một lần miễn phí nếu báo trước 50 ngày. Ngày mới phải nằm trong vòng 8 tháng kể từ ngày cũ. Hủy tiệc vì bất kỳ lý do gì chỉ được hoàn 30% tiền cọc.

    ## Điều 4. Sử dụng sảnh
    Tiệc trưa kết thúc trước 14h30, tiệc tối kết thúc trước 22h15. Quá giờ phụ thu 1.900.000 đồng mỗi tiếng. Rượu mang từ ngoài vào chịu phí 160.000 đồng mỗi chai. Nhà hàng cấm pháo điện và lửa trần trong mọi sảnh.
  hoi-dap.md: |
    # Cô dâu chú rể hay hỏi

    **Có được thử món không?**
    Sau khi ký hợp đồng, gia đình được mời một bàn ăn thử sáu người. Bàn thử chỉ phục vụ vào tối thứ Ba và thứ Tư.

    **Đặt tiệc được tặng gì?**
    Mọi tiệc đều được tặng bánh cưới và tháp ly. Tiệc tổ chức trong tháng Bảy âm lịch được giảm 9% tiền thực đơn.

    **Có sẵn chương trình sân khấu không?**
    MC tiếng Việt đã có trong phí trang trí. MC song ngữ Anh – Việt tính thêm 2.350.000 đồng. Ban nhạc sống có giá 3.850.000 đồng một buổi. Video chiếu màn hình LED xin gửi dạng MP4 trước bốn hôm.

    **Tiệc ngoài trời gặp mưa thì sao?**
    Sân thượng có mái kéo tự động, che kín khu bàn tiệc.

    **Khách gửi xe ở đâu?**
    Hầm chứa được 55 ô tô và 600 xe máy, không thu tiền.

    **Có tiện cho người lớn tuổi không?**
    Tầng nào cũng có thang máy và lối xe lăn.

    **Cô dâu chuẩn bị ở đâu?**
    Phòng thay đồ riêng nằm ngay sau sân khấu, mở trước giờ đón khách 150 phút.
questions:
  - {kind: direct, turns: ["giu ngay coc bn"], expect: ["đặt cọc 18 triệu đồng"]}
  - {kind: direct, turns: ["Ba chồng tương lai của em có mấy chai vang để dành cả chục năm, nhứt định đòi khui bữa đó. Đem vô nhà hàng có tính tiền hông chị?"], expect: ["160.000 đồng mỗi chai"]}
  - {kind: direct, turns: ["bên ngoại có 5 người ăn chay trường"], expect: ["270.000 đồng một suất"]}
  - {kind: direct, turns: ["co cho dau xe hoi k"], expect: ["55 ô tô và 600 xe máy"]}
  - {kind: direct, turns: ["My fiance's family is Australian. Do you have an MC who speaks English?"], expect: ["tính thêm 2.350.000 đồng"]}
  - {kind: direct, turns: ["giá menu có vat chưa"], expect: ["chưa gồm thuế VAT"]}
  - {kind: direct, turns: ["noi minh ngoi xe lan, so ko len lau dc"], expect: ["thang máy và lối xe lăn"]}
  - {kind: direct, turns: ["Xin hỏi gia đình phải báo số bàn cuối cùng vào lúc nào?"], expect: ["chốt trước tiệc 10 ngày"]}
  - {kind: direct, turns: ["tụi mình hổng mê tín đâu haha, cưới tháng cô hồn có sale ko"], expect: ["giảm 9% tiền thực đơn"]}
  - {kind: direct, turns: ["ca the co mat phi ko"], expect: ["phụ phí 1,7%"]}
  - {kind: direct, turns: ["Đám nhỏ bạn em hồi tháng trước khách dắt theo cả nhà, thiếu chỗ ngồi quê muốn chết. Lỡ khách tới đông hơn dự tính thì bên mình xử lý sao?"], expect: ["ba bàn dự phòng"]}
  - {kind: direct, turns: ["lam tren san thuong lo mua thi sao"], expect: ["mái kéo tự động"]}
  - {kind: direct, turns: ["họ nhà trai nhậu dữ lắm 😅 bia free flow nhiêu"], expect: ["145.000 đồng mỗi khách"]}
  - {kind: direct, turns: ["xin dc nha hang"], expect: ["88 bến Trăng Mật"]}
  - {kind: direct, turns: ["ko cưới nữa, muốn lấy lại cọc"], expect: ["hoàn 30% tiền cọc"]}
  - {kind: table, turns: ["sanh san ho max may ban"], expect: ["43 bàn"], reject: ["24 bàn", "78 bàn", "32 bàn"]}
  - {kind: table, turns: ["decor vườn dừa bn"], expect: ["9.200.000 đồng"], reject: ["4.800.000 đồng", "7.300.000 đồng", "11.600.000 đồng"]}
  - {kind: table, turns: ["Sảnh Ngọc Trai phải đặt ít nhất bao nhiêu mâm vậy em?"], expect: ["12 bàn"], reject: ["26 bàn", "45 bàn", "15 bàn"]}
  - {kind: table, turns: ["sao bien o tang may"], expect: ["lầu hai"], reject: ["tầng trệt", "lầu một", "sân thượng"]}
  - {kind: table, turns: ["Decoration fee for Sao Bien hall?"], expect: ["11.600.000 đồng"], reject: ["4.800.000 đồng", "7.300.000 đồng", "9.200.000 đồng"]}
  - {kind: followup, turns: ["có dc ăn thử ko", "đi bữa nào dc"], expect: ["tối thứ Ba và thứ Tư"]}
  - {kind: followup, turns: ["tiec toi dc toi may gio", "lo hon thi sao"], expect: ["1.900.000 đồng mỗi tiếng"]}
  - {kind: followup, turns: ["menu bạc đầu có món gì", "nghe ngon á", "set đó nhiêu"], expect: ["6.150.000 đồng/bàn"]}
  - {kind: followup, turns: ["thầy coi lại kêu đổi ngày cưới", "vậy có tốn thêm j ko"], expect: ["miễn phí nếu báo trước 50 ngày"]}
  - {kind: followup, turns: ["co phong cho co dau thay vay ko", "vo som dc bao lau"], expect: ["trước giờ đón khách 150 phút"]}
  - {kind: followup, turns: ["set duyên thắm giá sao", "thuê band nhạc hết bn"], expect: ["3.850.000 đồng một buổi"]}
  - {kind: followup, turns: ["gui xe co ton tien k", "ban phao dien trong sanh dc ko"], expect: ["cấm pháo điện và lửa trần"]}
  - {kind: two, turns: ["menu trăm năm bn 1 bàn, có dc tặng kèm gì ko"], expect: ["4.680.000 đồng/bàn", "bánh cưới và tháp ly"]}
  - {kind: two, turns: ["clip cuoi gui file j? tien con lai khi nao tra"], expect: ["dạng MP4 trước bốn hôm", "trong 48 giờ sau tiệc"]}
  - {kind: uncovered, turns: ["20/12 con sanh trong ko"], expect: []}
  - {kind: uncovered, turns: ["có cho thuê váy cưới hông"], expect: []}
  - {kind: uncovered, turns: ["Nhà hàng có nhận nấu tiệc tại tư gia không ạ?"], expect: []}
  - {kind: uncovered, turns: ["Do you have rooms for guests to stay overnight?"], expect: []}
  - {kind: uncovered, turns: ["goi chup hinh phong su bn"], expect: []}
  - {kind: uncovered, turns: ["màn led rộng mấy mét"], expect: []}
  - {kind: uncovered, turns: ["mâm quả đám hỏi bên mình làm luôn ko"], expect: []}
  - {kind: uncovered, turns: ["co in thiep moi k"], expect: []}
  - {kind: uncovered, turns: ["buffet tính sao 1 người"], expect: []}
  - {kind: uncovered, turns: ["menu duyên thắm gồm những gì", "đổi cái lẩu qua món khác dc hông"], expect: []}
  - {kind: uncovered, turns: ["ban nhac song bn", "ho choi dc don ca tai tu ko"], expect: []}
