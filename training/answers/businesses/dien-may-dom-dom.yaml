id: dien-may-dom-dom
documents:
  gia-tivi.md: |
    # Điện máy Đom Đóm: giá tivi tháng này

    | Mẫu | Màn hình | Giá bán | Bảo hành | Quà tặng |
    |---|---|---|---|---|
    | Sao Mai | 32 inch | 3.690.000 đ | 18 tháng | Cáp HDMI |
    | Sao Hôm | 43 inch | 6.490.000 đ | 24 tháng | Chuột bay |
    | Trăng Rằm | 55 inch | 10.790.000 đ | 30 tháng | Loa thanh |
    | Ngân Hà | 65 inch | 17.290.000 đ | 42 tháng | Nồi chiên không dầu |

    Giá trên đã gồm thuế GTGT.

    ## Khuyến mãi đang chạy

    - Thu cũ đổi mới: trợ giá đến 1,4 triệu cho tivi cũ còn lên hình.
    - Hàng trưng bày rẻ hơn 22% so với máy nguyên hộp.
    - Khách có sinh nhật trong tháng nhận phiếu mua hàng 160.000 đ.
    - Trả góp không lãi trong 9 kỳ cho đơn từ năm triệu, thủ tục chỉ cần căn cước gắn chip.

    Cửa hàng ở 27 phố Đèn Dầu, TP Vinh, mở cửa từ 8h15 đến 21h45 tất cả các ngày.
  giao-lap.md: |
    # Giao hàng và lắp đặt

    ## Giao hàng
    - Miễn phí trong phạm vi 14 km tính từ cửa hàng.
    - Xa hơn, mỗi km vượt thu 6.500 đ.
    - Đơn chốt trước 15h30 được giao ngay trong ngày.
    - Nhà không có thang máy: phí khiêng vác 40.000 đ mỗi tầng, tính từ tầng ba.
    - Khách được mở thùng, cắm điện thử rồi mới trả tiền.

    ## Lắp đặt
    - Treo tivi lên tường: 230.000 đ, đã gồm giá đỡ.
    - Điều hòa: công lắp 370.000 đ một bộ; ống đồng tính riêng 195.000 đ mỗi mét.
    - Máy giặt: lắp miễn phí, tặng kèm chân kê chống rung.
    - Tủ lạnh: sau khi vận chuyển cần để đứng yên 4 tiếng rồi mới cấp điện.

    ## Đổi lịch hẹn
    Nếu vắng nhà vào giờ đã hẹn, quý khách chọn lại khung giờ tại lich.domdom.example. Hàng đã thanh toán được giữ ở kho tối đa 3 tuần.
  doi-tra-bao-hanh.md: |
    # Quy định đổi trả và bảo hành

    Điều 1. Sản phẩm lỗi do nhà sản xuất được đổi máy mới trong 35 ngày đầu. Khách hàng phải giữ đủ hộp và phụ kiện. Trường hợp mất vỏ hộp, cửa hàng khấu trừ 2% giá trị máy.

    Điều 2. Sản phẩm không lỗi được trả lại trong tuần đầu tiên, với phí hoàn hàng 15% giá mua. Tai nghe và máy cạo râu đã bóc niêm phong thì không nhận lại vì lý do vệ sinh. Tiền được hoàn qua chuyển khoản sau 72 giờ.

    Điều 3. Bảo hành được tra cứu theo số điện thoại mua hàng, khách không cần giữ phiếu giấy. Thiết bị nặng trên 20 kg được thợ đến sửa tận nhà. Thời gian sửa chữa không quá 12 ngày làm việc. Trong lúc chờ, khách được mượn máy tương đương để dùng tạm.

    Điều 4. Cửa hàng từ chối bảo hành đối với máy rơi vỡ, ngập nước hoặc sét đánh. Máy đã bị tháo sửa ở nơi khác cũng mất quyền lợi này. Máy hết hạn bảo hành vẫn được nhận sửa, phí kiểm tra là 85.000 đ, chưa gồm linh kiện.
questions:
  - {kind: direct, turns: ["toi may gio dong cua v shop"], expect: ["8h15 đến 21h45"]}
  - {kind: direct, turns: ["nhà có cái tv cũ vẫn xem đc, muốn bù tiền lấy cái mới"], expect: ["trợ giá đến 1,4 triệu"]}
  - {kind: direct, turns: ["may bay mau co re hon ko"], expect: ["rẻ hơn 22%"]}
  - {kind: direct, turns: ["Bác ở khu tập thể cũ, tận tầng 5, toàn thang bộ. Hai ông bà già không bê nổi. Các cháu vác lên thì có lấy thêm tiền không?"], expect: ["40.000 đ mỗi tầng"]}
  - {kind: direct, turns: ["tối ni có đá banh, nôn quá. đặt chừ thì hôm ni có hàng luôn không"], expect: ["chốt trước 15h30"]}
  - {kind: direct, turns: ["dc test hang trc khi tra tien k"], expect: ["cắm điện thử rồi mới trả tiền"]}
  - {kind: direct, turns: ["How much to mount the TV on the wall?"], expect: ["230.000 đ"]}
  - {kind: direct, turns: ["tủ lạnh vừa chở đến cắm luôn đc chưa"], expect: ["đứng yên 4 tiếng"]}
  - {kind: direct, turns: ["tivi moi mua 2 tuan tu nhien soc man hinh"], expect: ["đổi máy mới trong 35 ngày đầu"]}
  - {kind: direct, turns: ["Hôm kia mình mua cái lò vi sóng, về mới biết vợ cũng vừa đặt một cái. Máy không hỏng gì, đem trả thì bị trừ bao nhiêu?"], expect: ["15% giá mua"]}
  - {kind: direct, turns: ["lam mat giay bao hanh roi"], expect: ["không cần giữ phiếu giấy"]}
  - {kind: direct, turns: ["bữa trước lụt nác vô nhà, máy giặt ngâm cả đêm, có được bảo hành không"], expect: ["rơi vỡ, ngập nước hoặc sét đánh"]}
  - {kind: direct, turns: ["tháng này sn em nè, già thêm tuổi r :)) shop có quà j k"], expect: ["phiếu mua hàng 160.000 đ"]}
  - {kind: direct, turns: ["I opened the headphones but don't like them, can I return them?"], expect: ["bóc niêm phong thì không nhận lại"]}
  - {kind: direct, turns: ["mai minh di vang, can doi gio giao"], expect: ["chọn lại khung giờ"]}
  - {kind: table, turns: ["tv 55 inch gia bn"], expect: ["10.790.000 đ"], reject: ["3.690.000 đ", "6.490.000 đ", "17.290.000 đ"]}
  - {kind: table, turns: ["con Sao Hôm bh mấy năm"], expect: ["24 tháng"], reject: ["18 tháng", "30 tháng", "42 tháng"]}
  - {kind: table, turns: ["Mua tivi Ngân Hà thì được tặng gì vậy cháu?"], expect: ["Nồi chiên không dầu"], reject: ["Cáp HDMI", "Chuột bay", "Loa thanh"]}
  - {kind: table, turns: ["sao mai man to bn"], expect: ["32 inch"], reject: ["43 inch", "55 inch", "65 inch"]}
  - {kind: table, turns: ["price of the 43 inch tv?"], expect: ["6.490.000 đ"], reject: ["3.690.000 đ", "10.790.000 đ", "17.290.000 đ"]}
  - {kind: followup, turns: ["có cho trả góp ko", "cần mang giấy tờ j"], expect: ["căn cước gắn chip"]}
  - {kind: followup, turns: ["co freeship k", "nha minh 25 cay thi sao"], expect: ["mỗi km vượt thu 6.500 đ"]}
  - {kind: followup, turns: ["tivi Trăng Rằm giá mấy", "có quà chi không", "hắn bảo hành được mấy lâu"], expect: ["30 tháng"]}
  - {kind: followup, turns: ["cho hoi lap may lanh", "tien cong het bn"], expect: ["370.000 đ một bộ"]}
  - {kind: followup, turns: ["gửi bảo hành mất bao lâu", "thế mấy hôm đấy nhà tôi lấy gì mà dùng"], expect: ["mượn máy tương đương"]}
  - {kind: followup, turns: ["tv 65 inch bn tien", "cua hang minh nam o dau"], expect: ["27 phố Đèn Dầu"]}
  - {kind: followup, turns: ["lắp máy giặt có mất phí ko", "quạt hết bảo hành rồi shop có nhận sửa ko"], expect: ["phí kiểm tra là 85.000 đ"]}
  - {kind: two, turns: ["ống đồng bn 1 mét, vs lắp máy giặt có tính công k"], expect: ["195.000 đ mỗi mét", "lắp miễn phí"]}
  - {kind: two, turns: ["doi may ma vut thung roi co bi tru tien k? con tra hang thi bao lau co tien"], expect: ["khấu trừ 2%", "sau 72 giờ"]}
  - {kind: uncovered, turns: ["tu lanh 300 lit gia bn"], expect: []}
  - {kind: uncovered, turns: ["tivi Sao Hôm nước nào sản xuất vậy"], expect: []}
  - {kind: uncovered, turns: ["vệ sinh điều hoà bơm ga hết mấy tiền"], expect: []}
  - {kind: uncovered, turns: ["co ban goi bao hanh mo rong ko"], expect: []}
  - {kind: uncovered, turns: ["Tôi muốn thuê loa kéo hai ngày cho đám cưới, có dịch vụ đó không?"], expect: []}
  - {kind: uncovered, turns: ["cho khac ban re hon thi shop co bu chenh lech k"], expect: []}
  - {kind: uncovered, turns: ["ông bấm nhầm cái gì mà tivi ra toàn tiếng Anh, chỉnh lại thế nào"], expect: []}
  - {kind: uncovered, turns: ["lấy 15 cái tv cho nhà nghỉ có giá sỉ ko"], expect: []}
  - {kind: uncovered, turns: ["black friday nam nay sale bn"], expect: []}
  - {kind: uncovered, turns: ["tivi Ngân Hà giá sao", "nó ăn bao nhiêu số điện một tháng"], expect: []}
  - {kind: uncovered, turns: ["trả góp được mấy tháng", "đóng trễ bị phạt bn"], expect: []}
