id: mang-dom-dom-bay
documents:
  goi-cuoc.md: |
    # Gói cước cáp quang Đom Đóm Bay

    | Gói | Tốc độ | Cước tháng | Thiết bị đi kèm | Số máy khuyên dùng |
    |---|---|---|---|---|
    | Phòng Trọ | 120 Mbps | 149.000 đồng | Modem Wi-Fi 5 | 6 máy |
    | Tổ Ấm | 350 Mbps | 218.000 đồng | Modem Wi-Fi 6 | 14 máy |
    | Nhà Lầu | 600 Mbps | 297.000 đồng | Bộ mesh hai cục | 25 máy |
    | Game Thủ | 850 Mbps | 386.000 đồng | Router giảm ping | 32 máy |
    | Quán Xá | 1 Gbps | 574.000 đồng | Bộ phát gắn trần | 90 máy |

    Cước trên đã gồm thuế VAT. Mọi gói đều không giới hạn dung lượng.

    ## Trả trước

    - Đóng trước nửa năm: tặng thêm 1 tháng cước.
    - Đóng trước một năm: tặng 3 tháng và miễn phí hòa mạng.

    ## Dịch vụ cộng thêm

    - Truyền hình 135 kênh: 62.000 đồng mỗi tháng.
    - Địa chỉ IP tĩnh: 175.000 đồng mỗi tháng.
    - Thuê thêm cục mesh cho phòng sóng yếu: 37.000 đồng một cục mỗi tháng.
  lap-dat.md: |
    # Lắp mới và xử lý sự cố

    ## Đăng ký lắp mới

    1. Nhập địa chỉ tại domdombay.example/vung-phu để xem nơi bạn ở đã có cáp chưa.
    2. Gửi ảnh hai mặt căn cước. Người nước ngoài dùng hộ chiếu kèm thẻ tạm trú.
    3. Ký hợp đồng điện tử và đóng phí hòa mạng 330.000 đồng.
    4. Kỹ thuật viên đến kéo cáp trong vòng 40 giờ, kể cả cuối tuần.

    Khách thuê trọ đóng thêm tiền cọc thiết bị 480.000 đồng. Khoản này được hoàn khi trả modem nguyên vẹn.

    ## Khi mất kết nối

    - Đèn LOS nháy đỏ: cáp quang có thể đã đứt, hãy bấm Báo hỏng trong ứng dụng và đừng tự nối dây.
    - Đèn vẫn xanh nhưng mạng chậm: rút điện modem 45 giây rồi cắm lại.
    - Sự cố đã báo được khắc phục chậm nhất sau 7 tiếng.
    - Tổng đài kỹ thuật nhận yêu cầu từ 6h30 đến 23h45 hằng ngày.
  hop-dong.md: |
    # Điều khoản hợp đồng

    **Điều 1. Thanh toán**

    Cước phải được thanh toán trước ngày 17 hằng tháng. Thuê bao trễ hạn quá 9 ngày sẽ bị tạm khóa. Đường truyền tự mở lại sau 20 phút kể từ khi nợ cước được thanh toán đủ.

    **Điều 2. Cam kết sử dụng**

    Thời hạn cam kết tối thiểu là 15 tháng. Khách hàng chấm dứt trước hạn chịu khoản phạt 660.000 đồng. Thiết bị phải được hoàn trả tại cửa hàng; nếu làm mất, khách hàng bồi thường 920.000 đồng.

    **Điều 3. Tạm ngưng và di dời**

    Khách hàng được tạm ngưng dịch vụ tối đa 75 ngày mỗi năm. Trong thời gian đó, phí duy trì là 28.000 đồng mỗi tháng. Việc chuyển đường truyền sang địa chỉ mới có phí 195.000 đồng và cần báo trước 4 ngày làm việc.

    **Điều 4. Gián đoạn**

    Nếu mất kết nối liên tục quá 24 giờ do lỗi nhà mạng, khách hàng được trừ gấp đôi cước những ngày gián đoạn. Khoản trừ thể hiện trên hóa đơn kỳ sau.
  hoi-dap.md: |
    # Câu hỏi thường gặp

    **Đổi mật khẩu Wi-Fi ở đâu?**
    Mở ứng dụng Đom Đóm, vào mục Modem của tôi rồi nhập mật khẩu mới. Các máy đang kết nối sẽ phải đăng nhập lại.

    **Tôi đóng cước bằng cách nào?**
    Bạn đóng qua ứng dụng, ví MoMo hoặc ZaloPay. Công ty không cử người đến nhà thu tiền, xin cảnh giác với kẻ mạo danh.

    **Đang dùng có đổi gói được không?**
    Nâng gói thì có hiệu lực ngay trong ngày. Hạ gói chỉ được duyệt khi đã dùng đủ 5 kỳ cước.

    **Muốn sang tên hợp đồng thì sao?**
    Hai bên cùng ký xác nhận trên ứng dụng, lệ phí 53.000 đồng. Thuê bao phải thanh toán hết các khoản còn nợ trước khi làm thủ tục.

    **Giới thiệu bạn bè có quà không?**
    Mỗi người lắp mới bằng mã của bạn mang về cho bạn phiếu trừ cước 110.000 đồng.
questions:
  - {kind: direct, turns: ["dk xong bao lau co ng toi lap"], expect: ["trong vòng 40 giờ"]}
  - {kind: direct, turns: ["cục modem chớp đèn đỏ chữ LOS, rớt mạng luôn r"], expect: ["bấm Báo hỏng trong ứng dụng"]}
  - {kind: direct, turns: ["mang lag qua troi ma den van xanh"], expect: ["rút điện modem 45 giây"]}
  - {kind: direct, turns: ["Em mới ở quê lên nhập học, mướn phòng với nhỏ bạn mà wifi của bà chủ yếu xìu nên tính kéo riêng. Ở trọ có phải cọc gì không ạ?"], expect: ["cọc thiết bị 480.000 đồng"]}
  - {kind: direct, turns: ["I'm a foreigner, what documents do I need to sign up?"], expect: ["hộ chiếu kèm thẻ tạm trú"]}
  - {kind: direct, turns: ["han chot dong tien mang la ngay may"], expect: ["trước ngày 17 hằng tháng"]}
  - {kind: direct, turns: ["hàng xóm xài ké hoài bực ghê, đổi pass wifi sao z"], expect: ["vào mục Modem của tôi"]}
  - {kind: direct, turns: ["nay co ong kia mac ao xanh toi go cua, noi la nv ben minh keu dua tien cuoc, e chua dua. ben minh co thu tai nha ko"], expect: ["không cử người đến nhà thu tiền"]}
  - {kind: direct, turns: ["đóng 1 lần 12 tháng có km j ko"], expect: ["tặng 3 tháng"]}
  - {kind: direct, turns: ["minh can ip tinh de chay server o nha"], expect: ["175.000 đồng mỗi tháng"]}
  - {kind: direct, turns: ["Cho mình hỏi giá trên bảng đã có thuế chưa ạ?"], expect: ["đã gồm thuế VAT"]}
  - {kind: direct, turns: ["ru ban lap chung nha mang thi mk dc j"], expect: ["phiếu trừ cước 110.000 đồng"]}
  - {kind: direct, turns: ["má em ghiền coi cải lương lắm, gắn thêm tivi thì tháng nhiêu"], expect: ["62.000 đồng mỗi tháng"]}
  - {kind: direct, turns: ["bên bạn làm rớt mạng 2 ngày liền có đền bù j hông"], expect: ["trừ gấp đôi cước"]}
  - {kind: direct, turns: ["sao biết hẻm nhà mình kéo dc hay chưa"], expect: ["Nhập địa chỉ tại domdombay.example/vung-phu"]}
  - {kind: table, turns: ["goi phong tro thang bn"], expect: ["149.000 đồng"], reject: ["218.000 đồng", "297.000 đồng", "386.000 đồng", "574.000 đồng"]}
  - {kind: table, turns: ["gói game thủ speed nhiêu dạ"], expect: ["850 Mbps"], reject: ["120 Mbps", "350 Mbps", "600 Mbps", "1 Gbps"]}
  - {kind: table, turns: ["lắp gói nhà lầu thì dc cấp thiết bị j"], expect: ["Bộ mesh hai cục"], reject: ["Modem Wi-Fi 5", "Modem Wi-Fi 6", "Router giảm ping", "Bộ phát gắn trần"]}
  - {kind: table, turns: ["goi quan xa chiu dc bn dt vo 1 luc"], expect: ["90 máy"], reject: ["6 máy", "14 máy", "25 máy", "32 máy"]}
  - {kind: table, turns: ["what's the monthly price of the To Am plan"], expect: ["218.000 đồng"], reject: ["149.000 đồng", "297.000 đồng", "386.000 đồng", "574.000 đồng"]}
  - {kind: followup, turns: ["hợp đồng bắt xài ít nhất bao lâu", "cắt sớm hơn thì sao"], expect: ["khoản phạt 660.000 đồng"]}
  - {kind: followup, turns: ["he ve que tam ngung mang dc ko", "luc do co ton tien j k"], expect: ["28.000 đồng mỗi tháng"]}
  - {kind: followup, turns: ["gói tổ ấm mạnh cỡ nào", "còn nhà lầu", "giá nhiêu"], expect: ["297.000 đồng"]}
  - {kind: followup, turns: ["thang sau e don qua tro moi, muon doi mang theo", "thi het bn a"], expect: ["phí 195.000 đồng"]}
  - {kind: followup, turns: ["trễ tiền mấy ngày thì bị khóa mạng", "đóng rồi bao lâu nó có lại"], expect: ["tự mở lại sau 20 phút"]}
  - {kind: followup, turns: ["goi game thu gia sao", "tong dai ky thuat lam toi may gio"], expect: ["từ 6h30 đến 23h45"]}
  - {kind: followup, turns: ["đổi pass wifi ở đâu", "à mình muốn sang tên hợp đồng cho bạn cùng phòng thì làm ntn"], expect: ["cùng ký xác nhận trên ứng dụng"]}
  - {kind: two, turns: ["phi lap ban dau bn, xai co bi gioi han GB ko"], expect: ["hòa mạng 330.000 đồng", "không giới hạn dung lượng"]}
  - {kind: two, turns: ["muốn xuống gói rẻ hơn dc ko? với trả tiền qua momo dc hông"], expect: ["đã dùng đủ 5 kỳ cước", "ví MoMo hoặc ZaloPay"]}
  - {kind: uncovered, turns: ["co ban sim 4g ko"], expect: []}
  - {kind: uncovered, turns: ["băng thông quốc tế cam kết bao nhiêu v"], expect: []}
  - {kind: uncovered, turns: ["Bên mình có gói lắp kèm camera an ninh không ạ?"], expect: []}
  - {kind: uncovered, turns: ["mo port tren modem ntn"], expect: []}
  - {kind: uncovered, turns: ["Do you support IPv6?"], expect: []}
  - {kind: uncovered, turns: ["có thẻ sv thì dc giảm cước hông"], expect: []}
  - {kind: uncovered, turns: ["cap bien chung nao sua xong z"], expect: []}
  - {kind: uncovered, turns: ["muốn chặn tiktok trên máy thằng em"], expect: []}
  - {kind: uncovered, turns: ["đang xài mạng khác chuyển qua có ưu đãi riêng ko"], expect: []}
  - {kind: uncovered, turns: ["truyen hinh thang bn", "co coi dc ngoai hang anh ko"], expect: []}
  - {kind: uncovered, turns: ["gói game thủ tốc độ bn", "ping qua sing tầm mấy ms"], expect: []}
