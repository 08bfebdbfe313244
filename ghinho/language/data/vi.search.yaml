# How a question is read for search. Write every phrase with its diacritics: it also matches without them,
# and it gives a question typed without them its spelling back. The longest phrase at a place wins.
format: 2
search:
  # Greetings, politeness, forms of address and particles. They are dropped from a question,
  # and a message with nothing else but `common` words is small talk.
  filler: [
    ạ, à, á, ơi, ới, nhé, nha, nhen, nhỉ, nè, hả, hở, ha, ừ, ờ, ừm, ủa, ồ, dạ, vâng, vậy, thế, alo, ok, oke, okie, uh, uk,
    hihi, haha, hehe, huhu, shop, sốp, ad, admin, chào, xin chào, chào buổi sáng, tạm biệt, hẹn gặp lại, cảm ơn,
    cảm ơn nhiều, xin lỗi, làm ơn, vui lòng, làm phiền, giúp em, giúp mình, giúp tôi, giúp anh, giúp chị, giùm, dùm, bên mình, bên em, bên bạn, bên shop,
    nhà mình, mọi người, hiểu rồi, biết rồi, được rồi, đúng rồi, tuyệt vời, không sao, không có gì, khỏe không,
    để xem, để mình xem, để em xem, chờ chút, đợi chút, ngủ ngon, tốt lành,
  ]

  # Polite openings. They are dropped too, and ask for no kind of thing in particular.
  requests: [
    cho hỏi, xin hỏi, muốn hỏi, hỏi chút, hỏi xíu, hỏi thăm, cho em hỏi, cho mình hỏi, cho tôi hỏi, cho anh hỏi,
    cho chị hỏi, cho xin, cho em xin, cho mình xin, cho tôi xin, cho xem, cho biết, muốn biết, xin, cho em xem,
    cho mình xem, cho tôi xem, cho anh xem, cho chị xem,
  ]

  # Words that give a sentence its shape but not its subject. A passage need not have them.
  common: [
    tôi, mình, em, anh, chị, bạn, tui, tớ, chúng tôi, chúng ta, họ, nó, ông, bà, là, có, có thể, được, bị, phải,
    nên, sẽ, đã, đang, vẫn, còn, cũng, rồi, thì, mà, và, hay, hoặc, nhưng, nếu, vì, do, bởi, để, của, cho, với,
    về, ở, tại, trong, trên, từ, đến, tới, vào, ra, đi, lại, theo, bằng, khi, lúc, các, những, một, cái, chiếc, này, đó,
    kia, ấy, đây, việc, sự, điều, như, rất, quá, lắm, luôn, nữa, thôi, hết, chỉ, đều, làm, hỏi, xem, giúp, lỡ, thường,
    khoảng, tầm, hiện tại, bây giờ, hôm nay, nhận, dùng, sử dụng, hỗ trợ, áp dụng, cho phép, chính sách,
    quy định, hình thức, phương thức, dịch vụ, xong, xài, lấy, thấy, nhiều, bên, chỗ, xử lý, giải quyết, chứ,
  ]

  # What a question or a request asks for. Questions that ask for different kinds of thing are different
  # questions; `other` is compatible with every kind, and `whether` with every kind but `reason`.
  asks:
    amount: [tính sao, tính thế nào, tính như thế nào, tính ra sao,
      bao nhiêu, hết bao nhiêu, mất bao nhiêu, tốn bao nhiêu, nhiêu, mấy, bán sao, bán thế nào]
    time: [
      bao lâu, mất bao lâu, lâu không, có lâu không, mấy ngày, mất mấy ngày, mấy hôm, mấy tháng, mấy năm, mấy tiếng,
      bao nhiêu ngày, bao nhiêu tháng, bao nhiêu lâu, khi nào, bao giờ, lúc nào, chừng nào, mấy giờ, giờ nào, ngày nào,
    ]
    place: [ở đâu, đâu, chỗ nào, nơi nào]
    way: [làm sao, làm thế nào, cách, cách nào, bằng cách nào, làm cách nào, kiểu gì, phải làm gì]
    reason: [tại sao, vì sao, sao lại]
    person: [ai]
    whether: [không, chưa, được không, phải không, có phải]
    other: [gì, nào, sao, thế nào, như thế nào, ra sao, muốn, cần]

  # Words that an answer of each kind tends to have. A passage with no `time` cue never answers a `time` question.
  answer_cues:
    amount: [đồng, phí, giá, miễn phí, nghìn, triệu]
    time: [thời gian, ngày, giờ, tháng, tuần, năm, phút, tiếng, trong vòng, khi, mở cửa, đóng cửa]
    place: [địa chỉ, tại, quận, phường, đường]
    way: [bước, vui lòng]

  # Ways to say one thing. Lists with the same label are joined across languages.
  # A question with a `price` word is answered from a table only by a row that has what it names.
  synonyms:
    shipping: [giao hàng, vận chuyển, ship, ship hàng, giao, gửi hàng, gửi về, gửi đi, chuyển phát, nhận được hàng, hàng tới, hàng về]
    price: [
      phí, giá, cước, chi phí, lệ phí, tiền, giá cả, tính phí, mất phí, tốn phí, mất tiền, tốn tiền, tính tiền, báo giá,
      bảng giá, miễn phí,
    ]
    free: [miễn phí, free]
    return: [đổi trả, trả hàng, trả lại, hoàn hàng, hoàn trả]
    exchange: [đổi, đổi hàng, đổi trả, đổi lại, thay đổi, sửa, chỉnh sửa, cập nhật, thay]
    refund: [hoàn tiền, trả lại tiền, lấy lại tiền, lấy lại được tiền, nhận lại tiền, hoàn lại tiền, tiền hoàn]
    pay: [thanh toán, trả tiền, chi trả]
    pay_on_delivery: [cod, ship cod, thanh toán khi nhận hàng, trả tiền khi nhận hàng, thu hộ]
    transfer: [chuyển khoản, chuyển tiền]
    card: [thẻ, bằng thẻ, quẹt thẻ, cà thẻ, thẻ tín dụng, thẻ ngân hàng]
    instalments: [trả góp, trả chậm]
    invoice: [hóa đơn, hóa đơn đỏ, bill]
    order: [đơn hàng, đơn, order]
    buy: [mua, mua hàng, đặt hàng, đặt mua, đặt]
    cancel: [hủy, hủy bỏ]
    product: [sản phẩm, hàng, hàng hóa, món hàng, mặt hàng, đồ]
    faulty: [lỗi, hỏng, hư, hư hỏng, trục trặc]
    warranty: [bảo hành]
    repair: [sửa, sửa chữa]
    inspect: [kiểm tra, kiểm hàng, kiểm tra hàng, đồng kiểm, xem hàng, check]
    track: [theo dõi, tra cứu, kiểm tra]
    size: [size, cỡ, kích cỡ, kích thước]
    discount: [giảm giá, khuyến mãi, khuyến mại, ưu đãi, chiết khấu, sale]
    voucher: [mã giảm giá, mã khuyến mãi, mã ưu đãi, phiếu giảm giá, voucher]
    member: [thành viên, hội viên, khách hàng thân thiết, khách quen]
    wholesale: [sỉ, mua sỉ, bán sỉ, bán buôn, số lượng lớn]
    open: [mở cửa, giờ làm việc, làm việc, hoạt động, đóng cửa, mở]
    store: [cửa hàng, chi nhánh, showroom, tiệm, quán, cơ sở]
    address: [
      địa chỉ, địa điểm, trụ sở, cửa hàng ở, cửa hàng tại, shop ở đâu, shop ở chỗ nào, bên mình ở đâu, tiệm ở, quán ở,
    ]
    phone: [số điện thoại, hotline, tổng đài, đường dây nóng]
    contact: [liên hệ, liên lạc, gọi]
    complain: [khiếu nại, phàn nàn, phản ánh, góp ý]
    sign_up: [đăng ký, đăng kí, tạo tài khoản, mở tài khoản]
    sign_in: [đăng nhập]
    account: [tài khoản]
    password: [mật khẩu]
    papers: [giấy tờ, hồ sơ]
    abroad: [nước ngoài, quốc tế, ngoài nước]
    app: [ứng dụng, app]
    website: [trang web, website, web]
    parking: [đỗ xe, đậu xe, gửi xe, giữ xe, để xe, đậu, đỗ, bãi xe]
    express: [hỏa tốc, gấp, cấp tốc]
    duration: [thời gian, thời hạn]
    weekend: [cuối tuần]
    delete: [xóa, xóa bỏ, gỡ]
    forget: [quên]
    approve: [duyệt, phê duyệt, xét duyệt]
    expire: [hết hạn, hạn dùng, hạn sử dụng]
    points: [điểm, điểm thưởng]
    trial: [dùng thử, xài thử]
    hire: [tuyển, tuyển dụng]
    deposit: [cọc, đặt cọc]
    gift: [quà tặng, quà]
    student: [sinh viên]
    children: [trẻ em, trẻ nhỏ, em bé, con nít]
    data: [dữ liệu]
    pregnant: [bầu bí, có bầu, đang bầu, bà bầu, mang thai, có thai]
    rent: [thuê, cho thuê]
    pause: [tạm dừng, tạm ngưng, bảo lưu]

  # Makes it likelier that a question goes on from the one before.
  leaning: [thế, vậy, còn, thì sao, thì, đó, ấy, này, kia, nó, rồi, thêm, nữa]

  # A province that the passages do not name is read as their words for everywhere else. Hà Nội, Hồ Chí Minh and
  # what has been merged into them are not listed, as documents name those in too many ways.
  provinces: [an giang, bạc liêu, bắc giang, bắc kạn, bắc ninh, bến tre, bình định, bình phước, bình thuận, cà mau, cao bằng,
    cần thơ, đà nẵng, đắk lắk, đắk nông, điện biên, đồng nai, đồng tháp, gia lai, hà giang, hà nam, hà tĩnh, hải dương, hải phòng,
    hậu giang, hòa bình, huế, hưng yên, khánh hòa, kiên giang, kon tum, lai châu, lạng sơn, lào cai, lâm đồng, long an, nam định,
    nghệ an, ninh bình, ninh thuận, phú thọ, phú yên, quảng bình, quảng nam, quảng ngãi, quảng ninh, quảng trị, sóc trăng, sơn la,
    tây ninh, thái bình, thái nguyên, thanh hóa, tiền giang, trà vinh, tuyên quang, vĩnh long, vĩnh phúc, yên bái]
  elsewhere: [tỉnh khác, tỉnh thành khác, tỉnh còn lại, tỉnh thành còn lại, khu vực khác, khu vực còn lại, nơi khác]

  # Columns that are said with whichever cell is asked for.
  qualifiers: [đơn vị, đơn vị tính, đvt, tính theo, ghi chú, lưu ý, điều kiện]

  # Subjects so general that a question means the same without them.
  understood: [
    sản phẩm, hàng, hàng hóa, mặt hàng, đồ, mua, bán, có bán, cửa hàng, tiệm, quán, khách, khách hàng, trước, sau, nhà,
  ]

  # Everyday words that are easily misread without their diacritics, or whose syllables mean little apart.
  vocabulary: [
    bán, có bán, bán hàng, bán lẻ, còn hàng, hết hàng, lấy hàng, chính hãng, chất lượng,
    chất liệu, xuất xứ, sản xuất, nhập khẩu, thương hiệu, màu, màu sắc, mẫu, số lượng, cân nặng, chiều cao, đóng gói,
    gói, gói quà, gói cước, tặng, áo, quần, quần áo, cái váy, chiếc váy, áo váy, bán váy, giày, dép, túi xách, mỹ phẩm,
    nước hoa, đồng hồ, máy tính, điện thoại, màn hình, phụ kiện, thực phẩm, đồ ăn, đồ uống, thuốc, giặt, bảo quản,
    lắp đặt, cài đặt, hướng dẫn, thông tin, cá nhân, bảo mật, an toàn, xác nhận, xác minh, xác thực, kích hoạt, gia hạn,
    nâng cấp, điều kiện, thủ tục, yêu cầu, kết quả, hợp đồng, bảo hiểm, ngân hàng, tiền mặt,
    ví điện tử, rút tiền, nạp tiền, vay tiền, khoản vay, lãi suất, hạn mức, số dư, giao dịch, xuất, thuế, mã số thuế,
    căn cước, hộ chiếu, giấy phép, kinh doanh, công ty, doanh nghiệp, nhân viên, khách hàng, cộng tác viên, đại lý,
    hoa hồng, tư vấn, đặt lịch, đặt bàn, đặt phòng, lịch hẹn, khách sạn, nhà hàng, bác sĩ, học phí, khóa học, cho thuê,
    nội thành, ngoại thành, tỉnh, thành phố, toàn quốc, tận nơi, tận nhà, Hà Nội, Sài Gòn, Hồ Chí Minh, Đà Nẵng,
    Hải Phòng, Cần Thơ, Việt Nam, thứ bảy, chủ nhật, ngày lễ, Tết, buổi tối, ngày mai, sinh nhật, tối đa, tối thiểu,
    ô tô, xe máy, trước, sau, chậm, trễ, nhanh, nhầm, sai, thiếu, mới, cũ, vừa, rộng, thử, gửi, nghỉ, khóa,
  ]
