id: spa-may-ngu-trua
documents:
  dich-vu.md: |
    # Spa Mây Ngủ Trưa: thực đơn thư giãn

    | Dịch vụ | Thời lượng | Giá buổi lẻ | Thẻ 10 buổi |
    |---|---|---|---|
    | Gội đầu dưỡng sinh | 50 phút | 165.000 VNĐ | 1.390.000 VNĐ |
    | Massage cổ vai gáy | 40 phút | 245.000 VNĐ | 2.080.000 VNĐ |
    | Massage đá nóng toàn thân | 95 phút | 520.000 VNĐ | 4.460.000 VNĐ |
    | Chăm sóc da mụn | 75 phút | 385.000 VNĐ | 3.270.000 VNĐ |
    | Massage bầu | 65 phút | 435.000 VNĐ | 3.710.000 VNĐ |

    ## Chọn thêm

    - Xông hơi lá thuốc: 90.000 VNĐ một lượt.
    - Phòng riêng cho hai người: phụ thu 140.000 VNĐ.
    - Chỉ định kỹ thuật viên quen: cộng 35.000 VNĐ mỗi buổi.

    ## Ưu đãi

    - Khách đến lần đầu được tặng ngâm chân gừng muối.
    - Giờ vàng 11h đến 14h ngày thường giảm 18% giá lẻ.
    - Nhóm từ bốn người được bớt 12% hóa đơn.

    Giá niêm yết đã bao gồm tiền tip.
  dat-lich.md: |
    # Đặt lịch và đến spa

    Mây Ngủ Trưa nằm ở 46 kiệt Gió Hiu, thành phố Huế, mở cửa từ 9h15 mỗi ngày và nhận lượt khách cuối lúc 20h30.

    1. Chọn dịch vụ và giờ tại hen.mayngutrua.example. Cuối tuần nên đặt sớm hai ngày.
    2. Đặt cọc 100.000 VNĐ mỗi người để giữ giường. Khoản này được trừ khi thanh toán.
    3. Muốn dời hoặc hủy hẹn, hãy báo trước ít nhất 5 tiếng để không mất cọc.
    4. Đến nơi, xe máy để trong sân; ô tô gửi ở bãi Cây Sứ đầu kiệt, spa trả phí gửi.
    5. Làm thủ tục ở lễ tân và cất tư trang vào tủ khóa số. Khăn, áo choàng và đồ lót giấy đều có sẵn.

    Chúng tôi giữ giường thêm 20 phút nếu bạn tới muộn, sau đó lịch sẽ chuyển cho khách đang chờ. Sau buổi trị liệu, mời bạn dùng chè hạt sen ở hiên sau.
  dieu-khoan-the.md: |
    # Điều khoản thẻ liệu trình và phiếu quà tặng

    Điều 1. Thời hạn. Thẻ liệu trình có giá trị 8 tháng tính từ buổi đầu tiên. Chủ thẻ ốm đau hoặc đi xa được bảo lưu tối đa 70 ngày. Yêu cầu bảo lưu phải gửi khi thẻ còn hiệu lực.

    Điều 2. Dùng chung và chuyển nhượng. Mỗi thẻ được dùng chung với hai người thân đã đăng ký tên. Việc sang tên hẳn cho người khác chịu phí 55.000 VNĐ. Thời hạn của thẻ không thay đổi sau khi sang tên.

    Điều 3. Hoàn tiền. Các buổi chưa sử dụng không quy đổi thành tiền mặt. Riêng khách bị kích ứng do sản phẩm của spa được hoàn toàn bộ và thanh toán tiền khám da liễu.

    Điều 4. Phiếu quà tặng. Phiếu được phát hành với mệnh giá từ 300.000 VNĐ. Người nhận cần sử dụng trong 26 tuần kể từ ngày mua. Phiếu không áp dụng cùng ưu đãi khác.
  hoi-dap.md: |
    # Những điều khách hay băn khoăn

    ## Mang thai có massage được không?
    Spa nhận mẹ bầu từ tuần 14 đến tuần 34. Mẹ sinh mổ nên chờ đủ ba tháng rồi mới quay lại.

    ## Ai không nên xông hơi?
    Người cao huyết áp, bệnh tim hoặc vừa uống rượu bia không được vào phòng xông.

    ## Spa có nhận khách nam không?
    Có, nam giới được phục vụ ở khu riêng trên tầng hai. Toàn bộ kỹ thuật viên là nữ.

    ## Bao nhiêu tuổi thì được làm da?
    Khách từ 13 tuổi, có phụ huynh đi cùng nếu chưa thành niên.

    ## Sau khi lấy mụn cần kiêng gì?
    Không trang điểm trong 36 giờ và tránh nắng gắt. Vết đỏ thường lặn sau một đêm.

    ## Spa dùng sản phẩm gì?
    Nước gội nấu từ bồ kết và vỏ bưởi. Mỹ phẩm cho da mặt là của hãng Sương Mai Lười, không chứa cồn.

    ## Có nên ăn trước khi massage?
    Chỉ nên ăn nhẹ, cách giờ hẹn một tiếng rưỡi.
questions:
  - {kind: direct, turns: ["co phai bo them cho nhan vien k"], expect: ["đã bao gồm tiền tip"]}
  - {kind: direct, turns: ["tối muộn nhất mấy h còn nhận khách v"], expect: ["lượt khách cuối lúc 20h30"]}
  - {kind: direct, turns: ["spa mình ở chỗ mô rứa"], expect: ["46 kiệt Gió Hiu"]}
  - {kind: direct, turns: ["dang ket xe, chac toi tre 15p"], expect: ["giữ giường thêm 20 phút"]}
  - {kind: direct, turns: ["Cô 63 tuổi, ngày nào cũng uống thuốc huyết áp. Mấy bà bạn cứ rủ đi xông cho nhẹ người. Cô xông có được không con?"], expect: ["không được vào phòng xông"]}
  - {kind: direct, turns: ["Do you take male customers?"], expect: ["khu riêng trên tầng hai"]}
  - {kind: direct, turns: ["e bau 5 thang mat xa dc chua"], expect: ["tuần 14 đến tuần 34"]}
  - {kind: direct, turns: ["Con gái chị học lớp 9, dạo này mụn đầy trán, nó tự ti không dám chụp ảnh. Tuổi đấy bên em đã nhận làm chưa?"], expect: ["Khách từ 13 tuổi"]}
  - {kind: direct, turns: ["mai e đi ăn cưới nyc :)) nặn mụn xong makeup luôn đc k"], expect: ["Không trang điểm trong 36 giờ"]}
  - {kind: direct, turns: ["minh can cho do xe 7 cho"], expect: ["bãi Cây Sứ"]}
  - {kind: direct, turns: ["hội chị 5 người ngoài Hà Nội vào chơi, Huế đẹp quá em ạ. đi đông có đc giảm ko"], expect: ["bớt 12% hóa đơn"]}
  - {kind: direct, turns: ["làm mặt bên bạn về bị ngứa rát nổi mẩn hết lên"], expect: ["thanh toán tiền khám da liễu"]}
  - {kind: direct, turns: ["goi dau bang dau goi j the"], expect: ["bồ kết và vỏ bưởi"]}
  - {kind: direct, turns: ["Can my husband and I get a private room together?"], expect: ["phụ thu 140.000 VNĐ"]}
  - {kind: direct, turns: ["book lich co phai ck truoc k"], expect: ["100.000 VNĐ mỗi người"]}
  - {kind: table, turns: ["goi duong sinh 1 buoi bn"], expect: ["165.000 VNĐ"], reject: ["245.000 VNĐ", "520.000 VNĐ", "385.000 VNĐ", "435.000 VNĐ"]}
  - {kind: table, turns: ["How long is the hot stone massage?"], expect: ["95 phút"], reject: ["50 phút", "40 phút", "75 phút", "65 phút"]}
  - {kind: table, turns: ["combo 10 buổi trị mụn giá sao ạ"], expect: ["3.270.000 VNĐ"], reject: ["1.390.000 VNĐ", "2.080.000 VNĐ", "4.460.000 VNĐ", "3.710.000 VNĐ"]}
  - {kind: table, turns: ["Cho bác hỏi đấm bóp vai gáy một lần hết mấy tiền?"], expect: ["245.000 VNĐ"], reject: ["165.000 VNĐ", "520.000 VNĐ", "385.000 VNĐ", "435.000 VNĐ"]}
  - {kind: table, turns: ["masage bau lam bao lau"], expect: ["65 phút"], reject: ["50 phút", "40 phút", "95 phút", "75 phút"]}
  - {kind: followup, turns: ["đá nóng 1 buổi nhiêu", "mua thẻ thì răng"], expect: ["4.460.000 VNĐ"]}
  - {kind: followup, turns: ["co ban voucher tang me k", "cai do han bao lau"], expect: ["trong 26 tuần"]}
  - {kind: followup, turns: ["thẻ gội 10 buổi bn", "hạn đến khi nào", "cho mẹ mình dùng ké đc ko"], expect: ["dùng chung với hai người thân"]}
  - {kind: followup, turns: ["chi muon dung be lan truoc lam cho chi", "co tinh them ko"], expect: ["cộng 35.000 VNĐ"]}
  - {kind: followup, turns: ["chăm sóc da mụn giá mấy em", "làm có lâu không"], expect: ["75 phút"]}
  - {kind: followup, turns: ["xong hoi bn 1 luot", "huy lich thi phai bao truoc bao lau"], expect: ["ít nhất 5 tiếng"]}
  - {kind: followup, turns: ["spa mở cửa mấy giờ", "Mới đẻ mổ thì bao lâu đi massage được ạ?"], expect: ["chờ đủ ba tháng"]}
  - {kind: two, turns: ["khách mới có quà j ko, đi buổi trưa có rẻ hơn k"], expect: ["ngâm chân gừng muối", "giảm 18% giá lẻ"]}
  - {kind: two, turns: ["di cong tac thi the dc bao luu bao lau, con pass lai cho ban thi mat phi k"], expect: ["tối đa 70 ngày", "phí 55.000 VNĐ"]}
  - {kind: uncovered, turns: ["triet long nach bn"], expect: []}
  - {kind: uncovered, turns: ["có cho người tới tận nhà làm cho mệ không con"], expect: []}
  - {kind: uncovered, turns: ["quet the visa dc ko"], expect: []}
  - {kind: uncovered, turns: ["Tôi bị thoát vị đĩa đệm thì có massage đá nóng được không?"], expect: []}
  - {kind: uncovered, turns: ["có ai trông bé giúp trong lúc mẹ làm k"], expect: []}
  - {kind: uncovered, turns: ["ben minh co day nghe ko a"], expect: []}
  - {kind: uncovered, turns: ["mới tiêm filler 1 tuần làm mặt đc ko"], expect: []}
  - {kind: uncovered, turns: ["nhân viên có nói được tiếng Hàn không em"], expect: []}
  - {kind: uncovered, turns: ["co lam nail luon k"], expect: []}
  - {kind: uncovered, turns: ["mỹ phẩm spa dùng hãng nào", "mua 1 bộ về thì bao nhiêu"], expect: []}
  - {kind: uncovered, turns: ["xông hơi giá mấy", "trong đó nóng bao nhiêu độ"], expect: []}
