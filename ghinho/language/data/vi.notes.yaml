# What is worth remembering about a customer, and what a later message is about.
# The classifier of notes reads these cues beside the words, and rules give topics by them. Any list may be left out.
format: 2
notes:
  # The cosine that the default embedder gives two unrelated chat messages, at most, in this language.
  unrelated_cosine: 0.42
  # Words that, without diacritics, are more often other words. Alone, each is then a cue only right after `suffered`.
  needs_diacritics: [hỗn, quát, chửi, cữ, mê, ưng, ưa, thối, tràn, phồng, vỡ, bể, mẻ, gãy, méo, thủng, rò, gỉ, rỉ, mốc,
    hôi, bẩn, dơ, ố, dập, héo, úng, nguội, cháy, mờ, xù, lỏng, kẹt, đơ, giặt, giật, văng, sập, rè, ồn, muộn, nhầm, lộn,
    mất, chật, đứt, sọc, hở, đổ, tệ, chó, chờ, đợi, lâu, ăn, ví, bố, bồ, vợ, chồng, quê, kiện, đừng, chả, chống,
    cũ, bỏ, đôi, đêm, đầm, vải, sóng, thợ, trừ, cọc, giá, bún, phở, tông, lớp, khám, thường, cỡ, chân, nhẫn,
    tã, hạng, vàng, bạc, đồng, tuổi, hẹn, dù, mãi, vé, thằng, nãy, ghê, dữ, á, chắc, cũng, thiệt, ngay, liền, lẹ, mặn,
    nhạt, nấu, tươi, cấm, đủ, sót, bụi, gián, sạch, ốp, sạp, quầy, lưng, tim, thận, gan, ruột, răng, đau, yếu, mổ, khớp,
    phổi, kỵ, ngán]

  cues:
    # Phrases whose words would mislead. No cue or subject is read inside one.
    idiom: [bồ kết, bồ câu, bồ đào nha, xin lỗi, hàng xóm, hàng ngày, hàng tuần, hàng tháng, hàng năm, khách hàng,
      cửa hàng, gian hàng, nhà hàng, ngân hàng, giao diện, giao thông, giao lưu, đơn giản, đơn vị, cô đơn, thực đơn,
      giải thích, tương thích, thích hợp, cho mình hỏi, cho em hỏi, cho chị hỏi, cho anh hỏi, cho tôi hỏi,
      mình muốn hỏi, em muốn hỏi, địa chỉ shop, bên mình có, shop mình, chuẩn bị, thiết bị, không sao, không có gì,
      không vấn đề gì, hứa hẹn, bể bơi, bể cá, gói quà, đóng gói, đánh giá, giá sách, giá đỡ, trả lời, hay quá, hay lắm,
      hay đấy, hay ghê, hay là, hay sao, hay không, nghe hay, bình thường, thông thường, chỉ hỏi, chỉ xem,
      chỉ tham khảo, chăm chỉ, chỉ giúp, chỉ mình, đừng lo, đừng giận, đừng buồn, từ từ, hồng kông, ai cũng, gì cũng,
      nào cũng, đâu cũng, sao cũng, mấy bữa, mấy hôm, mấy ngày nay, mấy tuần nay, mấy lần, hẹn gặp lại,
      nồi chiên không dầu, không dây, em ơi, anh ơi, chị ơi, bạn ơi, làm phiền, ngủ muộn, ngủ trễ, dậy trễ, dậy muộn,
      nhắn trễ, rep trễ, nhắn sau, nhắn lại sau, gọi lại sau, gọi là, gọi món, sữa chua, cà chua, canh chua, sửa chữa,
      rớt giá, mất giá, lời nhắn, lợi ích, quyền lợi, tiện lợi, trẻ em, mang về, mang đi, dịch|phục vụ,
      gửi|nhắn|gõ nhầm|lộn tin|người|chat|nhóm, bấm|nhắn|gõ nhầm|lộn, cho cô|chú|bác|tui|a|c|t hỏi,
      cho mình|tôi|em|anh|chị xem|xin|coi, đừng|chớ|không quên|xóa|xoá, chưa|không hết|khỏi]
    # The customer, speaking of themselves.
    self: [mình, tôi, tớ, em, anh, chị, cô, chú, bác, a, t, nhà mình, bên mình]
    # Someone else, whose tastes and doings are not the customer's.
    other: [chị|anh em thì|lại, mẹ|ba|bố|chị|anh|em|bạn cô|chú|tui|e thì|lại, bạn thân, bạn của, sếp, đồng nghiệp,
      em gái, em trai, chị gái, anh trai, chị họ, anh họ, em họ, chị dâu, em dâu, ông xã, bà xã, người yêu, bạn gái,
      bạn trai, mẹ chồng, mẹ vợ, bà nội, bà ngoại, ông nội, ông ngoại, người ta, mọi người, hàng xóm, khách của, kh của,
      con gái, con trai, bồ, ghệ, ny, crush, ba mẹ, bố mẹ, anh rể, em rể, cô mình, chú mình, con bé, bạn cùng phòng,
      chồng, vợ, bà chị, ông anh, thông gia, bà dì, ông chú, chị mình, anh mình, em mình, anh tôi, chị tôi, em tôi,
      học trò, cháu|con|bạn cô|chú|bác, ông|bà nhà|cụ|già, cháu nội|ngoại|gái|trai, thằng, tụi|bọn|mấy nhỏ|trẻ|nhóc,
      con dâu|rể, chồng|vợ|mẹ|má|bố|ba|con|cháu|bạn mình|tôi|em|anh|chị, dì|cậu mình|tôi,
      thằng|nhỏ|đứa|cậu út|cháu|em|bạn|nhóc]
    # Talk about life around the customer: weather, meals, traffic, moods, leisure.
    chat: [mưa quá, nắng quá, nóng quá, lạnh quá, thời tiết, kẹt xe, tắc đường, ăn cơm, ăn trưa, ăn tối, đang họp,
      buồn ngủ, mất ngủ, đi ngủ, đau đầu, nhức đầu, cảm cúm, bị cảm, bị ốm, mệt quá, bóng đá, đá banh, đội tuyển,
      xem phim, coi phim, bộ phim, nghe nhạc, cúp điện, mất điện, vắng khách, ế quá, nghỉ sớm, logo, livestream,
      đi làm muộn, đi làm trễ, trễ giờ làm, nói chuyện với, tám chuyện, haha, hihi, kkk, ngủ dậy, mới dậy, bận quá,
      đang bận, rảnh quá, cho vui, kinh tế, giá xăng, đi nhậu, đi chơi, sắp tết, hay quên, tin tức, trả lời nhanh,
      trả lời chậm, trả lời trễ, trời mưa, trời nắng, trời đẹp, trời nóng, trời lạnh, trời hôm nay, nay trời, trời oi,
      trời trở, trời rét, xem|thấy|coi quảng cáo, đi du lịch, đi|về quê, bận tay|việc|chút|xíu,
      lướt mạng|web|face|facebook|tiktok, đi cắm trại, đang lái|chạy xe, đang nấu|tắm|ăn|nhậu, ngoài đường,
      ăn|uống|tắm xong, tan làm|ca|học, đón con]
    # Thanks, praise, browsing and requests of the moment: not noted merely for naming the company's service.
    passing: [cảm ơn, chào, ok, oke, đẹp, xinh, tuyệt, ngon, dễ thương, nhiệt tình, khen, hài lòng, chúc, đang xem,
      đang coi, đang tìm, xem thử, xem lại, tham khảo, cho xin, xin, muốn, hỏi, để mình, để em, để anh, để chị, để tôi,
      cũng được, lát, tí, chút, xíu, cho mình, cho em, cho chị, cho anh, cho tôi, nghe nói, nhanh quá, nhanh ghê,
      rất nhanh, tốt quá, rất tốt, tốt lắm, vui, ưng quá, xịn, mình thấy, đi chơi, đang ngắm|lướt|lựa|tính, phân vân,
      mình|tôi|em|anh|chị cần, em|bạn tư vấn, mình|tôi|em|anh|chị tên, chuyện khác]
    # The tone of a passing remark. A fault told so, with no word of the company, is no complaint.
    mood: [hơi, quá, ghê, phết, nãy, ủa, thiệt, dữ, á, trời ơi, hình như, chắc, cũng]
    # Asks for the cause of something that did happen.
    why: [sao, tại sao, vì sao]
    # Makes a fault only a possibility, as `grammar.supposing` does.
    feared: [trường hợp, có hay, có dễ, có bị, trễ|muộn|chậm|sớm hơn là|thì]
    # Cancels a complaint or a health cue that starts within the next two words, as a denial does.
    averts: [khỏi, chống, kẻo, tránh, hết]

    # A complaint in itself.
    grievance: [bực, bực mình, bực bội, thất vọng, khiếu nại, phàn nàn, phản ánh, bức xúc, khó chịu, không hài lòng,
      chưa hài lòng, quá tệ, tệ quá, rất tệ, tệ hại, dở tệ, quá kém, kém quá, lừa đảo, làm ăn kiểu, vô trách nhiệm,
      thái độ, cáu gắt, cộc lốc, bất lịch sự, thô lỗ, hỗn, quát, chửi, cúp máy, dập máy, không chấp nhận, không ai,
      chưa ai, chẳng ai, chả ai, không thấy ai, chưa thấy ai, vẫn chưa, vẫn không, mãi chưa, mãi không, hoài không,
      mà chưa, rồi chưa thấy, chưa nhận được, không nhận được, chưa thấy, chưa được hoàn, chưa hoàn, chưa về, chờ mãi,
      đợi mãi, chờ cả, đợi cả, chờ hoài, đợi hoài, phải chờ, phải đợi, bắt chờ, bắt đợi, trừ tiền, bị trừ, trừ dư,
      trừ 2 lần, trừ hai lần, thu dư, thu thêm, thu sai, thu 2 lần, tính dư, tính trùng, mất tiền, bị từ chối, bị khóa,
      bị hủy, tự hủy, tự ý, thất lạc, thất hứa, trễ hẹn, lỡ hẹn, sai hẹn, giao chậm, giao trễ, giao muộn, sai màu,
      sai size, sai mẫu, sai tên, thiếu hàng, hàng giả, hàng nhái, hết hạn sử dụng, quá hạn, hết date, cận date,
      khác hình, không giống hình, không giống mô tả, không đúng, không hoạt động, không lên, không chạy, không vào,
      không nhận, không kết nối, không dùng được, không xài được, không mở được, không in được, không đăng nhập,
      không sạc, không mát, không lạnh, không nóng, không khớp, không vừa, báo lỗi, bị lỗi, lỗi hoài, sự cố, trục trặc,
      chập chờn, rớt mạng, mất mạng, mất kết nối, mất sóng, tự tắt, sập nguồn, chảy nước, rò rỉ, rỉ nước, phai màu,
      ra màu, lem màu, bung chỉ, sứt chỉ, bong tróc, bong keo, móp méo, trầy xước, gỉ sét, rỉ sét, mùi hôi, ôi thiu,
      nguội ngắt, nguội lạnh, có gián, kêu to, ồn ào, nổi mẩn, dập nát, vỡ nát, ướt nhẹp, ướt sũng, đau bụng, quá lâu,
      lâu quá, bom hàng, khó nghe, cọc cằn, hách dịch, xấc, cẩu thả, tắc trách, chán ghê, chán thật, hết chịu nổi,
      ức chế, tức quá, điên tiết, không ổn, phiền quá, mất công, mất thời gian, không tới, không đến, bỏ lửng, im luôn,
      im re, bặt vô âm tín, leo cây, hết lượt, không áp dụng được, không áp được, không nhập được, bị chặn, bị out,
      đứng máy, không vô, chưa vô, có sợi tóc, có mùi lạ, có mùi hôi, có mùi khét, xấu hổ, mất mặt, quê mặt, bẽ mặt,
      ngại với, nản, phát cáu|điên|bực|ngán, cạch mặt, hết hồn, không|chẳng|chưa ưng ý, không|chẳng|chưa vừa ý,
      giao|gửi|in|pha|làm|lắp|cắt|may|soạn|ghi|tính|báo sai|nhầm|lộn|thiếu|ngược|sót, chẳng|chả thấy ai|đâu|tới]
    # Something wrong: a complaint only beside `suffered`, `outcome`, `trade` or a subject.
    fault: [hư, hỏng, lỗi, vỡ, bể, nứt, gãy, rách, móp, méo, trầy, xước, mẻ, sứt, tróc, bong, bung, thủng, rỉ, rò, gỉ,
      mốc, thiu, hôi, bẩn, dơ, ố, ướt, dập, héo, úng, thối, nát, nguội, cháy, khét, chập, mờ, nhòe, lem, phai, xù,
      co rút, lệch, lỏng, cong vênh, kẹt, treo, đơ, lag, giật, văng, sập, rè, ồn, chậm, trễ, muộn, sai, nhầm, lộn,
      thiếu, mất, chật, phồng, chai pin, đứt, liệt, sọc, hở, tràn, đổ, rớt, delay, tệ]
    # The company's goods and service in general.
    trade: [hàng, đơn, sản phẩm, sp, shop, bên bạn, bên em, dịch vụ, mua, nhận, đặt, dùng, xài, giặt, mở ra, khui, hộp,
      thùng]
    # The company at work. A report on it is worth keeping even when it has no other cue.
    service: [giao hàng, shipper, tài xế, kiện hàng, bưu kiện, bưu cục, gói hàng, đơn hàng, đơn, nhân viên, tổng đài,
      lễ tân, kỹ thuật, thợ, bảo vệ, bác sĩ, giáo viên, bảo hành, giao dịch, hoàn tiền, thanh toán, chuyển khoản, phí,
      cước, hóa đơn, tài khoản, phần mềm, app, ứng dụng, mã giảm giá, voucher, bên bạn, bên em, của shop, mua, nhận về,
      giao tới, giao đến, hợp đồng, đổi trả, trả hàng, lắp, cái máy, máy pos, máy in, máy quét, máy quẹt, modem, camera,
      loa báo, mã qr, website, đường truyền, bảo trì, quản lý, thu ngân, phục vụ, ship, phản hồi, xử lý]
    # Something goes on that should have ended.
    lingering: [vẫn, mãi, hoài, cứ, tới giờ, đến giờ, cả tuần, cả tháng, mấy lần, trong khi, dù, vậy mà, thế mà,
      mới dùng, mới mua, mới xài]
    # An earlier dealing with the company.
    past: [lần gần nhất, mới mua, mua về, mua tháng trước, mua tuần trước, mua hôm, bữa đó,
      lần|đợt|kỳ|chuyến|lô|đơn|mẻ|buổi|bữa trước|rồi|nọ, vừa rồi, hôm|bữa trước|nọ|kia|bữa|hổm,
      hôm|lần|đợt|chuyến đó|ấy]
    # Opens a clause that is about an object, most likely one that the customer bought.
    thing: [cái, chiếc, bộ, máy, đôi, hộp, chai, thùng, sản phẩm, hàng, món, đồ, áo, quần, túi]
    # Marks that something bad happened to the subject.
    suffered: [bị]
    # Marks how something turned out.
    outcome: [đã, mới, vừa, cứ, hoài, liên tục, suốt, toàn, quá, hết, mất, lại, rồi, mà]
    # Health that limits what can be offered.
    health: [dị ứng, tiểu đường, đái tháo đường, huyết áp, hen suyễn, bị hen, bệnh tim, tim mạch, suy thận, bệnh thận,
      bệnh gan, bị gút, bệnh gút, dạ dày, bao tử, mỡ máu, mang thai, mang bầu, có bầu, đang bầu, có thai, cho con bú,
      không dung nạp, bất dung nạp, da nhạy cảm, viêm da, bị chàm, kích ứng, mẫn cảm, xe lăn, khiếm thính, khiếm thị,
      lãng tai, nặng tai, mù màu, thoát vị, say xe, say sóng, sốc phản vệ, đang uống thuốc, đang điều trị,
      mới phẫu thuật, sỏi thận, viêm gan, viêm xoang, đau lưng, xương khớp, bị mụn, vảy nến, nổi mề đay, ăn vào là,
      uống vào là, thiếu men, men gan, ung thư, động kinh, bà bầu, mẹ bầu, bầu tháng, bị bệnh, mắc bệnh, có bệnh,
      bệnh nền, tiền sử, bác sĩ dặn|cấm|khuyên, là nổi, phát ban, là ngứa|sưng|ói|nôn|mẩn, khó thở, trào ngược,
      đại tràng, tuyến giáp, cường giáp, tiền đình, thiếu máu, loãng xương, thoái hóa, tai biến, đột quỵ, chạy thận,
      hóa trị, khuyết tật, chống nạng, mắt kém, bị điếc|suyễn|gout|tim|thận|sỏi, máy trợ thính|tim, ở cữ, mới sinh,
      mổ xong]
    # A whole way of eating. A later one replaces an earlier one.
    diet: [ăn chay, chay trường, thuần chay, ăn mặn, ăn kiêng, keto, low carb, eat clean, halal, đạo hồi]
    # Food or drink that is ruled out.
    abstains: [không ăn, không uống, kiêng, cữ, không được ăn, không được uống]
    # What someone's body does not allow.
    unable: [không|chẳng ăn|uống|nhai|nuốt|ngửi|leo|hít được|nổi, không đi|tự lại|đi được, khó nuốt|tiêu,
      là đau|tiêu|say|chóng|buồn bụng|chảy|mặt|nôn]
    # A part of the body, and what may be wrong with it: together, a matter of health.
    body: [đầu gối, khớp, lưng, cột sống, vai gáy, cổ chân|tay, mắt cá, bàn chân, tim, phổi, thận, gan, ruột, răng]
    ailing: [đau, yếu, viêm, mổ, chấn thương, thoái hóa, ê buốt, nhức, bong gân]
    # A loyalty tier.
    tier: [vip, vvip, thân thiết, hạng vàng, hạng bạc, hạng đồng, kim cương, bạch kim, hạng gold, thẻ vàng,
      thành viên vàng, thành viên bạc, thành viên hạng, hội viên, khách lâu năm, khách hàng lâu năm, đại lý cấp,
      khách ưu tiên, khách hàng ưu tiên, khách|mối quen|ruột|sỉ|lớn|sộp, bạn hàng, nhà phân phối]
    # A tier can also be said in two parts: a rank, and a word for belonging.
    rank: [vàng, bạc, đồng, gold, silver, diamond, platinum, titan, premium, elite, priority, ưu tiên, cao cấp,
      cao nhất, chiến lược, lâu năm, bạch kim, kim cương, ruby, sapphire, thân thiết, trung thành, đặc biệt, danh dự,
      trọn đời, vip, pro, plus, chính thức, độc quyền, hạng nhất|a|1]
    member: [khách, khách hàng, thành viên, hạng, đối tác, đại lý, member, rank, hội viên, chủ thẻ, nhà phân phối,
      cộng tác viên, có|giữ thẻ, cấp]
    # Says that someone is or has become something.
    being: [là, đang, đã, lên hạng, được lên, thuộc, có thẻ, hạng, xuống]
    # Wanting what one does not have yet.
    wish: [muốn lên, muốn làm, muốn thành, để lên, để được, để thành]
    # Getting in touch, and the means of doing so.
    reach: [gọi, nhắn, liên hệ, liên lạc, báo, nghe máy, bắt máy, nghe điện thoại, trao đổi, inbox, ib, thông báo,
      gửi mail, gửi email, alo, phone, email cho, mail cho, zalo cho, sms cho, qua zalo, qua email, qua mail, qua sms,
      qua viber, dùng zalo, xài zalo, check mail, đọc mail, đọc tin, kết bạn, nt, để lại tin|lời, tin nhắn thoại]
    channel: [zalo, sms, email, mail, viber, telegram, messenger, whatsapp, gọi điện, tin nhắn, nhắn tin, nghe máy,
      bắt máy, số lạ, đừng gọi, gọi thẳng, gọi trực tiếp, nghe điện thoại, nt, inbox, facebook, fb, cứ gọi, hãy gọi,
      qua điện thoại]
    # Taking a delivery or a visit.
    receive: [giao, ship, nhận hàng, nhận đồ, lấy hàng, ở nhà, có nhà, vắng nhà, nhận được hàng, có người nhận, rảnh,
      có người, mở cửa, đóng cửa, nhận, đi vắng, ghé, chở, lắp, đi làm về, nhập|đưa|xuống|dỡ|chuyển|trả hàng,
      hàng tới|đến|về|phải, mang|đem tới|đến|qua]
    # A part of the day or the week.
    hours: [buổi sáng, buổi trưa, buổi chiều, buổi tối, ban ngày, ban đêm, giờ hành chính, giờ làm, giờ trưa, nghỉ trưa,
      sáng sớm, cuối tuần, ngày thường, trong tuần, giờ cao điểm]
    # A day of the week, which makes a rule only beside `habit`.
    weekday: [thứ hai, thứ ba, thứ tư, thứ năm, thứ sáu, thứ bảy, chủ nhật, thứ 2, thứ 3, thứ 4, thứ 5, thứ 6, thứ 7,
      t7, cn]
    # Limits a request to one occasion.
    today: [hôm nay, sáng nay, trưa nay, chiều nay, tối nay, mai, ngày mai, lát, lát nữa, tí nữa, đơn này, lần này]
    # Follows a number that is a time of day.
    clock: [h, g, giờ, rưỡi]
    # Beside a time, sets when the customer can be served.
    limit: [chỉ, cấm, trước, sau, ngoài giờ]
    # The customer's place. Its opening times say when they can be served.
    premises: [quán, tiệm, sạp, quầy, văn phòng, công ty, cty, cơ quan, xưởng, kho, chung cư, tòa nhà, cửa hàng,
      công trình, phòng khám]
    # Tells the company how to act.
    instruction: [đừng, chỉ, thôi, cứ, nhớ, vui lòng, làm ơn, lưu ý, giúp, giùm, dùm, nhé, nha, tránh, ưu tiên, có gì,
      không được, không tiện, không cần, khỏi, xin, hãy, mới được, phải, tiện hơn, qua, sau, trước, đừng gọi, đừng giao,
      đừng nhắn, đừng gửi, đừng ship, cứ nhắn, cứ gọi, cứ email, cứ gửi, cứ để, cần gì]
    # Says that something holds as a rule.
    habit: [luôn, luôn luôn, lúc nào cũng, lần nào cũng, đơn nào cũng, tháng nào cũng, thường, thường xuyên, mình hay,
      em hay, anh hay, chị hay, tôi hay, mình chỉ, em chỉ, anh chỉ, chị chỉ, tôi chỉ, chỉ dùng, chỉ xài, chỉ uống,
      chỉ ăn, chỉ mặc, chỉ lấy, chỉ nhận, chỉ mua, toàn dùng, toàn xài, toàn mua, toàn uống, quen dùng, quen uống,
      mỗi lần, mọi đơn, các đơn, mặc định, không bao giờ, định kỳ, lần sau, từ giờ, từ nay, về sau, sau này, nhớ, lưu ý,
      đừng, mỗi tháng, mỗi tuần, mỗi ngày, hàng tháng, hàng tuần, hằng tháng, hằng tuần, đừng bỏ, đừng để, đừng cho,
      đừng giao, mình thường, em thường, anh thường, chị thường, tôi thường]
    # Asks to be given something.
    fetch: [lấy|bán|pha|gói|đặt|giao|ship|gửi|chọn cho|giúp|giùm|mình|tôi|em|anh|chị|cô|chú,
      cho mình|tôi|em|anh|chị|cô|chú]
    # Someone only asks about it.
    enquiry: [hỏi về, hỏi mua, hỏi giá, nhờ hỏi, hỏi thử]
    # A like or a dislike.
    liking: [thích, ưng, mê, chuộng, khoái, ghét, ưa, ưu tiên, gu, sở thích, không hợp, không chịu được, không dùng,
      không xài, không lấy, ít đường, ít ngọt, ít đá, ít cay, không đường, không cay, không hành, chỉ|rất|mới hợp,
      không ưa|khoái|quen, sợ đồ|mùi|vị|loại|món|cay|ngọt, kỵ, ngán]
    # Replaces something said before.
    change: [đổi, chuyển sang, chuyển qua, chuyển về, thay, mới, từ giờ, từ nay, giờ, bây giờ, dạo này, nữa, cập nhật,
      bỏ, nâng lên, nâng cấp, hạ xuống, lên gói, xuống gói, đổi ý]
    # Gives up an earlier preference or decision for another.
    switch: [đổi ý, đổi gu, thay vì, nữa rồi, hết thích, giờ thích, giờ chỉ, giờ mình thích, giờ mình chỉ,
      giờ chị thích, giờ anh thích, giờ em thích, chuyển|đổi sang|qua|thành, tăng|giảm lên|xuống|còn, không còn,
      nghĩ lại, đính chính, cập nhật lại, lên đời]
    # Says that this is how things stand now, so that it replaces an earlier note on the same matter.
    now: [giờ, bây giờ, dạo này, hiện tại, gần đây, từ nay, nữa, hiện giờ|nay, đo lại]
    # Says that something is added to what holds already, and replaces nothing.
    besides: [thêm, cũng, ngoài ra]
    # Marks a value as the one that no longer holds.
    former: [cũ, trước đây, hồi trước, lúc trước, nữa, bỏ, thay vì, thay cho, chứ không, không phải]
    # The words of taking something back, as opposed to those that say what is taken back.
    retracting: [quên, xóa, xoá, bỏ, gỡ, hủy, huỷ, rút lại, ghi chú, ghi, lưu, lưu ý, dặn, lời, kể, chuyện, vụ, điều,
      việc, thông tin, yêu cầu, đùa, giỡn, xạo, nói chơi|nhầm|lộn|sai, thật|thực ra, có|sự thật, coi như, hết, khỏi, hẳn,
      không còn, nữa]
    # Refers to what was said before. That takes nothing back by itself: "đã bảo là hai năm".
    recounting: [đã bảo|nói]
    # Asks outright that something be forgotten, or not recorded.
    forgetting: [đừng|khỏi ghi|lưu vào|vô|lại|chuyện|vụ|nhé|nha, đừng có ghi|lưu vào|vô|lại|chuyện|vụ, đừng nhớ chuyện|vụ,
      xóa|xoá chuyện|vụ, xóa|xoá cái chuyện|vụ, xóa|xoá|gỡ ghi chú]
    # Placing or having an order.
    purchase: [đặt, đã mua, vừa mua, mới mua, có mua, chốt, đặt cọc, đã cọc, book, đăng ký, vừa order, đã order,
      mới order, có order, lên đơn]
    # Comes just before the number of an order, a booking or a ticket.
    reference: [đơn, đơn hàng, mã đơn, đơn số, vận đơn, phiếu, hợp đồng, vé, đặt phòng, đặt chỗ, hồ sơ, hóa đơn, mã số,
      booking, ticket, mã vận đơn, mã giao dịch, mã phiếu, mã vé, số vé]
    # What the company said it would do.
    promise: [hứa, cam kết, cam đoan, đảm bảo sẽ, bảo sẽ, nói sẽ, báo sẽ, kêu sẽ, hẹn, bảo là, nói là, báo là,
      đã đồng ý, có nói, có bảo, xác nhận sẽ, được tặng, được giảm, được miễn, nhân viên nói, nhân viên bảo,
      nhân viên báo, shop nói, shop bảo, shop báo, bên em nói, bên em bảo, bên em báo, bên bạn nói, bên bạn bảo,
      bên bạn báo, báo giá cho, thỏa thuận, đồng ý giảm, đồng ý tặng, đồng ý hoàn, đồng ý cho, đồng ý đền, chốt giá,
      sẽ được, nói tặng, bảo tặng, nói với mình, nói với tôi, nói với chị, nói với anh, bảo mình, bảo tôi, bảo chị,
      bảo anh, nói miễn, nói giảm, nói được, bảo được, sale|thợ nói|bảo|báo|kêu|dặn, kỹ thuật nói|bảo|báo,
      quản lý nói|bảo|báo, tư vấn nói|bảo|báo, tổng đài nói|bảo|báo]
    # What the customer has settled on or means to do.
    decision: [quyết định, dự định, kế hoạch, sẽ mở, sẽ mua, sẽ lấy, sẽ chuyển, sẽ trả, sẽ thanh toán, sẽ gia hạn,
      sẽ dùng, sẽ đặt, định mở, định mua, tính mở, tính mua, sắp mở, sắp khai trương, sắp cưới, sắp sinh, sắp chuyển,
      chọn, không gia hạn, muốn hủy, thống nhất, ngân sách, đồng ý đổi, đồng ý nhận]
    # A lasting fact about the customer, their home or their business.
    lasting: [sinh nhật, ngày sinh, ngày cưới, đang dùng, đang xài, đang sử dụng, đang chạy, đang học, đang sống,
      sống ở, chuyển nhà, dọn nhà, kinh doanh, chi nhánh, làm nghề, làm ca, có nuôi, đang nuôi, nhà nuôi, mình bán,
      anh bán, chị bán, tôi bán, thang máy, thang hàng, hẻm nhỏ, ngõ nhỏ, da dầu, da khô, da hỗn hợp, tóc nhuộm,
      thuận tay, tháng tuổi, tuổi, cân nặng, biển số, gọi mình là, gọi tôi là, mã số thuế, mst, nhà mình có, nhà chị có,
      nhà anh có, nhà em có, nhà tôi có, số tài khoản, stk, đang thuê, đang vay, đang gửi, đang nhập, công ty mình có,
      quán mình có, tiệm mình có, chạy xe, đi xe, cao 1m, đang đi|tập|đeo|mở|làm, đã lắp, mới lắp,
      mình|tôi|em|anh|chị dùng|xài|chạy|đeo|nuôi|thuê, xe|máy mình|tôi|em|anh|chị là, đang ở trọ|ghép]
    # Introduces where the customer lives or takes deliveries.
    address: [địa chỉ, đ c, dc, giao về, giao tới, giao đến, giao qua, giao ở, giao tại, giao hàng về, giao hàng tới,
      giao hàng đến, gửi về, gửi tới, gửi đến, gửi qua, gửi hàng về, ship về, ship tới, ship đến, ship qua, nhận hàng ở,
      nhận hàng tại, nhận ở, chuyển nhà, chuyển về, chuyển sang, chuyển qua, chuyển đến, chuyển tới, dọn về, dọn qua,
      dọn sang, dời về, dời sang, dời qua, nhà mới, đang ở số, chỗ ở, nơi ở, chuyển chỗ, chuyển trọ]
    # Comes just before a house number.
    toward: [về, tới, đến, qua, sang, ở, tại, số, ngõ, hẻm, kiệt]
    # Says where the customer is, when a house number follows.
    located: [ở, tại]
    # A part of an address.
    place: [đường, phố, phường, quận, huyện, thị xã, thị trấn, thôn, ấp, hẻm, ngõ, ngách, kiệt, chung cư, tòa, căn hộ,
      khu đô thị, kcn, khu công nghiệp, số nhà, block, lô, tp]
    # Follows a number that is an amount, and so neither a house number nor an order number.
    unit: [cái, chiếc, bộ, hộp, thùng, gói, chai, ly, phần, đôi, túi, bao, cuốn, con, món, suất, người, đứa, bé, lần,
      ngày, tuần, tháng, năm, giờ, phút, tiếng, tuổi, h, k, kg, ký, g, gr, ml, l, lít, m, cm, mm, km, gb, w, đ, đồng,
      vnd, nghìn, ngàn, tr, triệu, tỷ, sao, chỗ, nơi, đơn, chi nhánh, tầng, sáng, chiều, tối, hôm, bữa]
    # Follows a number that is a sum of money.
    currency: [k, đ, vnd, đồng, nghìn, ngàn, tr, triệu, tỷ]
    # Names a clothing or shoe size.
    size: [size, sz, cỡ, mặc số, mang số, đi số, giày số, số đo, xs, xl, xxl, xxxl, 2xl, 3xl, mặc s, mặc m, mặc l]
    # A size that is not a number. A message that gives no size replaces none.
    letter_size: [xs, s, m, l, xl, xxl, xxxl, 2xl, 3xl, nb, freesize, size|cỡ nhỏ|vừa|lớn|đại]
    # Wearing, as opposed to ordering one item in a size.
    wears: [mặc, mang, đi, đeo, chân, là, lên, xuống, vừa, dùng, xài]
    # Names a subscription, and being on one.
    plan: [gói, gói cước]
    subscribes: [theo|ký|mua|lấy|chọn|học|tập|chạy gói,
      đang dùng, đang xài, đang sử dụng, dùng gói, xài gói, đăng ký, nâng lên, nâng cấp, lên gói, xuống gói,
      chuyển sang, chuyển qua, đổi sang, đổi qua, đang ở gói, gói hiện tại, đang tập, đang học]
    # A way to pay.
    tender: [tiền mặt, chuyển khoản, ck, cod, momo, zalopay, vnpay, ví điện tử, quẹt thẻ, bằng thẻ, thẻ tín dụng,
      trả góp]
    # Asking for invoices.
    invoicing: [xuất hóa đơn, hóa đơn đỏ, hóa đơn vat, xuất vat, hóa đơn công ty, hóa đơn điện tử, lấy hóa đơn,
      cần hóa đơn]
    # A language to be served in.
    tongue: [tiếng việt, tiếng anh, tiếng trung, tiếng hàn, tiếng nhật]
    # Asking when something happened, and saying when.
    asks_when: [khi nào, lúc nào, hôm nào, ngày nào, hồi nào, bao giờ, bao lâu]
    tells_when: [hôm qua, hôm kia, hôm nay, ngày mai, tối qua, sáng nay, tuần trước, tuần sau, tuần này, tháng trước,
      tháng sau, năm ngoái, năm sau, vừa rồi, gần đây, cuối tuần]
    # In a later message: makes it about the customer's own affairs, and not about terms in general.
    mine: [của|cho|giúp|giùm|nhà mình|tôi|tớ|em|anh|chị|cô|chú|bác|a|t,
      mình|tôi|tớ|em|anh|chị|cô|chú|bác|a|t đã|báo|đặt|gửi|chờ|đợi, chưa, sắp tới, vẫn, lại, nữa, liệu,
      có thật|thiệt|kịp]
    # In a later message: points back at an earlier trouble, at the customer's habits, or at a promise.
    recalls_complaint: [lặp lại, như trước, vụ, xử lý, giải quyết, khiếu nại, phản ánh, khắc phục, sửa xong, đền bù,
      bồi thường, yên tâm, lại bị, nữa không, lần nữa, ổn chưa, được chưa, sao rồi, thế nào rồi, ra chưa, xong chưa,
      đã báo, đảm bảo, chắc chắn, có chắc, tin được, có ổn, rút kinh nghiệm, cẩn thận,
      lần|đợt|kỳ|chuyến|lô|mẻ|bữa này|tới|sau|trước|rồi|nọ, lần|đợt|kỳ|chuyến|lô|mẻ|đơn sắp tới, đơn|buổi tới|sau|trước,
      hôm|bữa trước|nọ|kia|bữa|đó|hổm, mong|vọng là|lần|đừng|không|sẽ, hy|hi vọng, khá|tốt|ổn|kỹ hơn, đàng hoàng, tử tế,
      có chuẩn|kịp|đúng|đủ|còn bị, có chuẩn|kịp, tái diễn, tình hình, tiến độ, kết quả chưa, sửa|fix|hoàn|tra|trả chưa,
      chuyện cũ|đó|hôm, đừng như]
    recalls_preference: [như mọi khi, như mọi lần, như cũ, như thường lệ, mọi khi, gợi ý, tư vấn, hợp với, đúng ý,
      đúng gu, đã dặn, nên mua, nên chọn, nên lấy, món quen, lấy cho, book giúp, đặt lại, như lần trước, loại quen,
      phù hợp, giới thiệu cho, chuẩn bị cho, gợi ý cho, chọn|lựa|soạn|pha|làm|đặt giúp|giùm|hộ|cho,
      mình|tôi|em|anh|chị hay|vẫn|thường|quen|thích, hợp gu|ý|mình|tôi|em|anh|chị, như mọi|thường]
    recalls_promise: [hứa, cam kết, như đã nói, đã hẹn, thỏa thuận, ưu đãi]
    recalls_order: [tới đâu, đến đâu, đâu rồi, đơn của, đã đặt, đặt lại, mã đơn, giao|gửi|tới|về chưa, gửi đi chưa]

  # Whose address, phone, email or size it is, when not the customer's main one. Each is a topic of its own.
  owners:
    office: [văn phòng, công ty, cty, cơ quan, chỗ làm, kế toán, công việc]
    warehouse: [kho, xưởng]
    branch: [chi nhánh, cơ sở 2]
    hometown: [quê]
    parents: [mẹ, bố, ba mẹ, ba mình, ba em, má mình, ông bà, nhà ngoại, nhà nội, bà ngoại, bà nội, mẹ mình, mẹ em,
      mẹ tôi, mẹ chị, mẹ anh, của mẹ, nhà mẹ, bố mình, bố em, bố tôi, bố mẹ]
    partner: [chồng, vợ, ông xã, bà xã, người yêu, bạn gái, bạn trai, vợ mình, vợ anh, vợ tôi, chồng mình, chồng em,
      chồng chị, chồng tôi]
    child: [con mình, con chị, con anh, con em, con tôi, con gái, con trai, bé nhà, cho bé, của bé, bé mặc, bé mang,
      bé đi, bỉm, tã]
    spare: [số phụ, email phụ, dự phòng, địa chỉ phụ, số bàn]
    once: [đơn này, lần này, riêng đơn, tạm thời, người nhận]
  # What a size is for, when not for clothes in general.
  garments:
    shoes: [giày, dép, sandal, chân, mang size, đi size, mang số, đi số]
    trousers: [quần]
    ring: [nhẫn, đeo nhẫn, nhẫn size]
    nappies: [bỉm, tã]
  # Preferences of which a customer has one at a time.
  tastes:
    colour: [màu, tông]
    scent: [mùi, hương]
    seat: [ghế ngồi, chỗ ngồi, ngồi]
    carrier: [ghn, ghtk, viettel post, vnpost, ahamove, hãng vận chuyển, đơn vị vận chuyển]

  # What a message is about. A note and a message on one subject are related, whatever their words.
  subjects:
    delivery: [giao, giao hàng, ship, shipper, vận chuyển, kiện hàng, kiện, gói hàng, bưu kiện, bưu cục, nhận hàng,
      gửi hàng, tài xế, chuyển phát, kho, hàng về, hàng tới, hàng đến, đóng gói, đóng hàng, gửi về, địa chỉ, chở]
    delay: [trễ, chậm, muộn, đúng hẹn, đúng giờ, kịp, chờ, đợi, lâu, delay, leo cây, đúng lịch, đúng ngày, xếp hàng,
      nhanh, sớm, gấp, cả tuần, mấy ngày, trễ hẹn, bao lâu, ngay, liền, lẹ, tức thì, lập tức, đúng hạn, trước hạn,
      chầu chực, dời lịch, hoãn, mau lên|giúp|giùm]
    damage: [vỡ, bể, nứt, móp, dập, gãy, mẻ, trầy, nát, đóng gói, bọc, chống sốc, cẩn thận, nguyên vẹn, gói kỹ]
    money: [tiền, phí, thanh toán, trả tiền, giao dịch, hoàn tiền, hoàn lại, chuyển khoản, tiền mặt, cod, momo, thu phí,
      cước, trừ, miễn phí, trả góp, sao kê, số dư, công nợ, giảm giá, chiết khấu, voucher, ưu đãi, bằng thẻ, quẹt thẻ,
      mã giảm giá, khuyến mãi, cọc, tiền cọc, giảm, đối soát, rút tiền, báo giá, nạp, nạp tiền, ví, cộng tiền, khoản,
      tính tiền, giá, tăng giá, giữ giá, lên giá]
    invoice: [hóa đơn, vat, biên lai, mã số thuế, mst, chứng từ, hđ]
    plan: [gói, gói cước, gia hạn, thuê bao, nâng cấp]
    repair: [sửa, bảo hành, kỹ thuật, thợ, lắp đặt, đổi trả, trả hàng, đổi hàng]
    software: [app, ứng dụng, phần mềm, đăng nhập, tài khoản, hệ thống, đồng bộ]
    network: [mạng, wifi, internet, đường truyền, sóng, modem]
    staff: [nhân viên, tổng đài, lễ tân, phục vụ, thái độ, tư vấn viên, cskh, tài xế, bảo vệ, thu ngân, quản lý, quát,
      chửi, mắng, hỗn, lịch sự, thô lỗ, cộc lốc, cáu gắt, nhẹ nhàng, niềm nở]
    food: [ăn, món, bánh, cơm, đồ ăn, bữa trưa, bữa tối, cay, phở, bún, lẩu, thực đơn, bếp, nêm, vừa miệng, mặn, nhạt,
      nấu, suất, khẩu vị, tươi]
    drink: [uống, cà phê, cafe, cf, trà, trà sữa, ly, sinh tố, nước ép]
    clothes: [size, sz, cỡ, mặc, áo, quần, váy, đầm, sơ mi, vải]
    shoes: [giày, dép, sandal, đôi]
    skin: [da, kem, serum, mỹ phẩm, sữa rửa mặt, chống nắng, toner]
    pet: [mèo, chó, cún, thú cưng, pate]
    scent: [mùi, hương, nước hoa, nến thơm, tinh dầu]
    colour: [màu, tông, màu sắc]
    vehicle: [xe, nhớt, lốp, bảo dưỡng, ắc quy]
    gadget: [điện thoại, iphone, ipad, samsung, laptop, macbook, máy tính, ốp, cường lực, củ|dây|cáp sạc]
    hygiene: [sạch, bẩn, dơ, vệ sinh, hôi, bụi, gián, dọn phòng|dẹp]
    mistake: [sai, nhầm, lộn, thiếu, sót, đủ, chuẩn, chính xác, đúng mẫu|màu|loại|món|hàng]
    lessons: [học, lớp, khóa học, giáo viên, học phí, buổi học]
    appointment: [lịch, đặt lịch, lịch hẹn, khám, đặt bàn, đặt chỗ]
    stay: [phòng, khách sạn, đặt phòng, đêm, nhận phòng, homestay]
    travel: [vé, chuyến, ghế, chỗ ngồi, chuyến bay]
    phone: [số điện thoại, sđt, số đt, sim, số nào, gọi, số máy]
    email: [gửi vào|về đâu,
      email, mail, gmail, hộp thư, thư xác nhận, vé điện tử, hóa đơn điện tử]
    address: [địa chỉ, giao về, gửi về, ship về, giao tới, giao đến, về đâu, về nhà, tới nhà, đến nhà, tận nhà,
      chuyển nhà]

  # Dates that a question can name: each month, and periods under their first and last day, counted back from today.
  months:
    1: [tháng 1, tháng một]
    2: [tháng 2, tháng hai]
    3: [tháng 3, tháng ba]
    4: [tháng 4, tháng tư]
    5: [tháng 5, tháng năm]
    6: [tháng 6, tháng sáu]
    7: [tháng 7, tháng bảy]
    8: [tháng 8, tháng tám]
    9: [tháng 9, tháng chín]
    10: [tháng 10, tháng mười]
    11: [tháng 11, tháng mười một]
    12: [tháng 12, tháng mười hai]
  periods:
    1-1: [hôm qua, tối qua]
    2-2: [hôm kia]
    13-3: [tuần trước, tuần rồi]
    60-15: [tháng trước, tháng rồi]

  # Words that say nothing of what a message is about. They also tell which language it is in.
  filler: [à, ạ, ừ, ơi, ok, dạ, vâng, nhé, nha, nhỉ, hả, vậy, thế, đó, đấy, này, kia, ấy, nó, là, thì, mà, và, với, của,
    cho, để, ở, về, từ, tới, đến, ra, vào, lên, xuống, qua, lại, đi, có, không, chưa, đã, đang, sẽ, rồi, vẫn, còn, cũng,
    nữa, mới, vừa, được, bị, phải, cần, muốn, nên, hay, hoặc, nhưng, vì, nếu, khi, lúc, nào, gì, sao, đâu, ai, bao,
    nhiêu, mấy, một, cái, con, chiếc, các, những, mọi, mỗi, cả, rất, quá, lắm, hơn, thôi, chỉ, luôn, thường, đừng, giúp,
    giùm, dùm, xin, hỏi, xem, biết, thấy, làm, lấy, mua, đặt, gửi, dùng, xài, mình, tôi, em, anh, chị, bạn, a, t, shop,
    ad, bên, nhà, hàng, đơn, hôm, nay, mai, giờ, ngày, tuần, tháng, năm, lần, trước, sau, trong, trên, như, thêm, loại,
    đúng, số, cảm ơn, chào, nhớ, thích, bằng, hết, nhiều, xong, mã, theo, cứ, oke, alo, hihi, haha, ừm, ủa, nè, á, chút,
    tạm biệt, cô, chú, bác, cháu, tớ, hộ, sắp, đây, chứ, tiếng, nãy, hơi, ghê, hiểu, nói, nghĩ, coi, thử, tạm]
