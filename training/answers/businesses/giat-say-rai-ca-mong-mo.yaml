id: giat-say-rai-ca-mong-mo
documents:
  bang-gia.md: |
    # Bảng giá Giặt Sấy Rái Cá Mộng Mơ

    ## Giặt sấy theo cân

    Quần áo thông thường có giá 13.500đ mỗi kg, đã gồm giặt, sấy và gấp gọn. Mỗi mẻ tính tối thiểu 3 kg. Đồ của từng khách được giặt trong lồng riêng, không gộp với đơn khác.

    ## Giặt theo món

    | Món đồ | Giá tiêu chuẩn | Giá hỏa tốc | Thời gian trả (tiêu chuẩn) |
    |---|---|---|---|
    | Chăn bông, ruột chăn | 78.000đ / cái | 112.000đ / cái | 26 giờ |
    | Bộ vest hai mảnh | 135.000đ / bộ | 189.000đ / bộ | 4 ngày |
    | Áo dài lụa | 96.000đ / bộ | 143.000đ / bộ | 60 giờ |
    | Giày thể thao | 67.000đ / đôi | 104.000đ / đôi | 52 giờ |
    | Thú nhồi bông dưới 1 m | 59.000đ / con | 87.000đ / con | 32 giờ |
    | Rèm cửa | 41.000đ / kg | 63.000đ / kg | 5 ngày |

    ## Dịch vụ thêm

    - Là hơi áo sơ mi, quần âu: 9.500đ mỗi chiếc.
    - Tẩy vết ố cà phê, mực, dầu mỡ: từ 22.000đ mỗi vết.
    - Nước giặt không hương liệu cho da nhạy cảm và trẻ sơ sinh: phụ thu 16.000đ mỗi mẻ.
  giao-nhan.md: |
    # Đặt lấy đồ tận nơi

    1. Nhắn địa chỉ và ảnh túi đồ qua Zalo của tiệm, hoặc điền phiếu tại raicamongmo.example/dat-lich.
    2. Nhân viên đến lấy trong vòng 45 phút kể từ lúc xác nhận đơn.
    3. Đồ được cân trước mặt khách, phiếu điện tử gửi lại ngay sau đó.
    4. Đơn giặt theo cân hoàn tất sau 7 tiếng; tiệm nhắn tin trước khi đi giao.
    5. Khách thanh toán lúc nhận đồ bằng tiền mặt, chuyển khoản hoặc MoMo.

    ## Phí giao nhận

    - Miễn phí trong bán kính 2,5 km tính từ tiệm.
    - Xa hơn, phụ phí là 6.500đ cho mỗi km vượt.
    - Nếu khách vắng nhà, tiệm có thể gửi bảo vệ hoặc lễ tân khi khách đồng ý qua tin nhắn.

    ## Cửa hàng

    - Địa chỉ: 27 hẻm Bong Bóng, phường Mây Trắng, TP. Hồ Chí Minh.
    - Thứ Hai đến thứ Bảy mở cửa từ 6h45 đến 21h30.
    - Chủ nhật chỉ làm việc từ 8h15 đến 17h.
  dieu-khoan.md: |
    # Điều khoản dịch vụ

    **Điều 1. Tiếp nhận.** Khách hàng có trách nhiệm kiểm tra túi áo, túi quần trước khi gửi. Tiền và giấy tờ bỏ quên được niêm phong, cất tại két của quầy để hoàn trả. Cửa hàng từ chối đồ da thật và lông thú.

    **Điều 2. Khiếu nại.** Mọi phản ánh về chất lượng phải được gửi trong 36 giờ sau khi nhận đồ, kèm hình ảnh. Đồ còn mùi hôi hoặc ẩm được giặt lại không tính tiền. Cửa hàng không giải quyết đối với đồ đã mặc lại.

    **Điều 3. Bồi thường.** Trường hợp làm thất lạc, cửa hàng bồi thường gấp 12 lần phí giặt của món đó. Đồ bị lem màu hoặc co rút do lỗi vận hành được đền 55% giá trị theo hóa đơn mua. Khoản bồi thường được chi trả trong 9 ngày làm việc.

    **Điều 4. Lưu giữ.** Đồ giặt xong được giữ miễn phí 18 ngày. Quá hạn này, phí lưu kho là 3.500đ một ngày. Sau 80 ngày không có người nhận, đồ được chuyển cho tổ chức từ thiện.
  hoi-dap.md: |
    # Khách hay hỏi

    **Sinh viên có ưu đãi không?**
    Có nha. Bạn đưa thẻ sinh viên còn hạn là được giảm 14% tổng đơn. Ưu đãi chạy vào thứ Ba và thứ Năm hằng tuần.

    **Tiệm có gói tháng không?**
    Gói Rái Cá Lười có giá 449.000đ một tháng. Mỗi tháng bạn được giặt đến 42 kg quần áo. Số cân chưa dùng hết được cộng sang tháng kế tiếp, chỉ cộng một lần.

    **Có được chọn mùi nước xả không?**
    Được, tiệm có ba mùi là sả chanh, hoa bưởi và oải hương. Bạn ghi mùi mình thích vào phần ghi chú của đơn.

    **Mất phiếu thì nhận đồ thế nào?**
    Bạn chỉ cần đọc số điện thoại đặt đơn và tả vài món trong túi.

    **Tiệm có nhận đồ lót không?**
    Có, với điều kiện bạn bỏ sẵn vào túi lưới. Nếu chưa có, quầy bán túi với giá 19.000đ một chiếc.
questions:
  - {kind: direct, turns: ["do mac binh thuong bn 1 ky v shop"], expect: ["13.500đ mỗi kg"]}
  - {kind: direct, turns: ["có ủi sơ mi hông, nhiêu 1 cái dạ"], expect: ["9.500đ mỗi chiếc"]}
  - {kind: direct, turns: ["Sáng nay em chạy xe đi làm, tay cầm ly bạc xỉu mà sụp ổ gà cái đổ hết lên áo trắng mới mua. Tiệm tẩy chỗ đó thì tính sao ạ?"], expect: ["từ 22.000đ mỗi vết"]}
  - {kind: direct, turns: ["da mk de di ung lam, can giat bang loai ko co mui"], expect: ["phụ thu 16.000đ mỗi mẻ"]}
  - {kind: direct, turns: ["cn tiệm mấy h đóng cửa z"], expect: ["từ 8h15 đến 17h"]}
  - {kind: direct, turns: ["tiem o dau v"], expect: ["27 hẻm Bong Bóng"]}
  - {kind: direct, turns: ["Can I pay by bank transfer?"], expect: ["tiền mặt, chuyển khoản hoặc MoMo"]}
  - {kind: direct, turns: ["đồ lấy về mở bịch ra còn ẩm ẩm hôi rình luôn á"], expect: ["giặt lại không tính tiền"]}
  - {kind: direct, turns: ["hom qua gui 1 bich do, toi ve dem lai thay thieu cai quan jean, kiem khap phong ko ra. tiem lam mat thi den sao"], expect: ["gấp 12 lần phí giặt"]}
  - {kind: direct, turns: ["cuối tháng nghèo quá trời huhu, sv có dc bớt hong"], expect: ["giảm 14% tổng đơn"]}
  - {kind: direct, turns: ["lo lam mat to phieu roi shop oi"], expect: ["đọc số điện thoại đặt đơn"]}
  - {kind: direct, turns: ["Dạ cho em hỏi tiệm có giặt chung đồ của em với người khác không ạ?"], expect: ["giặt trong lồng riêng"]}
  - {kind: direct, turns: ["troi mua lam bieng ra duong ghe, may cay so thi dc freeship z"], expect: ["bán kính 2,5 km"]}
  - {kind: direct, turns: ["nước xả có mấy mùi j á"], expect: ["sả chanh, hoa bưởi và oải hương"]}
  - {kind: direct, turns: ["do you take real leather jackets?"], expect: ["từ chối đồ da thật"]}
  - {kind: table, turns: ["giat men bong loai thuong het nhiu"], expect: ["78.000đ / cái"], reject: ["135.000đ / bộ", "96.000đ / bộ", "67.000đ / đôi", "59.000đ / con", "41.000đ / kg"]}
  - {kind: table, turns: ["bộ vest giặt gấp giá bn"], expect: ["189.000đ / bộ"], reject: ["112.000đ / cái", "143.000đ / bộ", "104.000đ / đôi", "87.000đ / con", "63.000đ / kg"]}
  - {kind: table, turns: ["giày sneaker giặt thường bao lâu lấy dc"], expect: ["52 giờ"], reject: ["26 giờ", "4 ngày", "60 giờ", "32 giờ", "5 ngày"]}
  - {kind: table, turns: ["gau bong 60cm giat thuong gia sao"], expect: ["59.000đ / con"], reject: ["78.000đ / cái", "135.000đ / bộ", "96.000đ / bộ", "67.000đ / đôi", "41.000đ / kg"]}
  - {kind: table, turns: ["Cho mình xin giá hỏa tốc của màn cửa nha."], expect: ["63.000đ / kg"], reject: ["112.000đ / cái", "189.000đ / bộ", "143.000đ / bộ", "104.000đ / đôi", "87.000đ / con"]}
  - {kind: followup, turns: ["áo dài lụa giặt nhiêu", "rồi chừng nào có"], expect: ["60 giờ"]}
  - {kind: followup, turns: ["goi thang gia sao shop", "dc may ky", "xai ko het thi sao"], expect: ["cộng sang tháng kế tiếp"]}
  - {kind: followup, turns: ["sinh viên có giảm ko", "bữa nào cũng dc hả"], expect: ["thứ Ba và thứ Năm"]}
  - {kind: followup, turns: ["do giat xong ma minh ket ve que chua lay dc", "tiem giu gium free toi da bao lau"], expect: ["giữ miễn phí 18 ngày"]}
  - {kind: followup, turns: ["ship có free ko", "còn xa hơn thì nhiêu"], expect: ["6.500đ cho mỗi km vượt"]}
  - {kind: followup, turns: ["giat giay bn 1 doi", "thu 2 tiem mo cua may gio"], expect: ["từ 6h45 đến 21h30"]}
  - {kind: followup, turns: ["tiệm nằm đâu dạ", "à mà có nhận giặt đồ lót hông"], expect: ["bỏ sẵn vào túi lưới"]}
  - {kind: two, turns: ["dat xong bao lau co ng qua lay, vs it nhat phai may ky"], expect: ["trong vòng 45 phút", "tối thiểu 3 kg"]}
  - {kind: two, turns: ["giặt ký mấy tiếng xong ạ? lỡ tiệm làm lem màu thì đền ntn?"], expect: ["hoàn tất sau 7 tiếng", "đền 55% giá trị"]}
  - {kind: uncovered, turns: ["co giat non bao hiem ko"], expect: []}
  - {kind: uncovered, turns: ["giặt nệm cao su tại nhà giá bn"], expect: []}
  - {kind: uncovered, turns: ["Tết tiệm nghỉ từ mùng mấy tới mùng mấy ạ?"], expect: []}
  - {kind: uncovered, turns: ["chi say thoi ko giat thi bn 1 ky"], expect: []}
  - {kind: uncovered, turns: ["có nhận lên lai quần, thay dây kéo hông"], expect: []}
  - {kind: uncovered, turns: ["Do you have self-service coin machines?"], expect: []}
  - {kind: uncovered, turns: ["tiem xai nuoc giat hang nao z"], expect: []}
  - {kind: uncovered, turns: ["bên mình có xuất hóa đơn đỏ cho cty ko"], expect: []}
  - {kind: uncovered, turns: ["máy sấy ở bao nhiêu độ vậy shop"], expect: []}
  - {kind: uncovered, turns: ["giat vest bn", "con vay cuoi thi sao"], expect: []}
  - {kind: uncovered, turns: ["gói tháng nhiêu tiền", "đóng nguyên năm có rẻ hơn ko"], expect: []}
