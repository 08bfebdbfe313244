# How Vietnamese chat is spelled, where its clauses start, and what they do. en.grammar.yaml explains each list.
format: 2
grammar:
  and: [chứ|chớ không phải, và, còn, với lại, chứ, vì, nên, tại vì, bởi vì, tiện thể, à mà, có gì]
  but: [nhưng, nhưng mà, mà, tuy nhiên, có điều, mỗi tội]
  opens_clause: [đừng, từ giờ, từ nay]
  question: [bao nhiêu, nhiêu, bn, bao lâu, bao giờ, khi nào, chừng nào, gì, nào, sao, ở đâu, đâu, ai, thế nào, ra sao,
    mấy, mấy giờ|hôm|lần|ngày|tuần|tháng|năm|tiếng|phút|tuổi|loại|cỡ|size|người|ký|kg, thứ|size|ngày|đa mấy, đến|về|vào đâu, đâu rồi,
    làm sao, làm|để chi, chi vậy, có phải, hay không|chưa, được|đúng|ok không|chưa, phải không, không|chưa ta,
    không|chưa vậy ta]
  question_end: [không, chưa, à, hả, hở, hử, nhỉ, chăng]
  indefinite: [gì, nào, đâu, ai, sao, ở đâu, bao giờ, bao nhiêu, bao lâu, có phải, mấy, đến|về|vào đâu]
  whichever: [gì, nào, ai, đâu, ở đâu, khi nào, chừng nào, bao giờ]
  correlative: [cũng, đều, thì, cứ, nhớ]
  request: [hỏi, cho hỏi, muốn biết, cho biết, tư vấn, hướng dẫn, giải thích, kiểm tra, báo giá, cho xin, xin, cần, muốn, nhờ, vui lòng,
    hãy, giúp, hỗ trợ, thắc mắc, nhắc lại, hỏi thăm, hỏi cái này, hỏi cái, hỏi một chút, hỏi một câu, cho xem, cách,
    cho tôi|mình|em|anh|chị xem]
  denial: [chứ|chớ không phải, không, không phải, chẳng, chả, chưa, đâu phải, đâu có, đừng, không còn, kp]
  supposing: [nếu, giả sử, lỡ, nhỡ]
  hearsay: [nhặt, nhặt được, lượm, lượm được, nghe nói, nghe bảo, nghe đồn, thấy trên mạng, trên mạng, thấy ghi,
    thấy có, nhìn thấy, tình cờ, đi ngang, ai đó ghi, ai ghi, tờ rơi, biển quảng cáo, số lạ, ngẫu nhiên, bịa]
  idiom: [gì|nào|ai|đâu|sao|nhiêu cũng, gì|nào|ai|đâu đó, đâu chừng|khoảng|cỡ|tầm, ai ngờ|dè, xin chào|phép|cảm, cách đây|mạng, sao kê, 1|2|3|4|5 sao,
    mấy hôm|ngày|tuần|tháng|năm|tiếng|lần nay|rồi|trước|qua|liền|nữa|mà|đã|vẫn|không|chưa,
    mấy hôm|ngày|tuần|tháng|lần thì|là hỏng|hư|bị, cả|đợi|chờ|hơn|gọi|báo|nhắn|hỏi mấy, bị ai,
    mấy bữa|cái|con|đứa|bạn|anh|chị|em|bé|nhỏ|món|thứ|chỗ|vụ, lỡ hẹn|chuyến|việc|tàu|xe|buổi|giờ|mất|cả|tay,
    có gì cứ|thì|nhắn|gọi|báo|liên|alo|gửi|ib|inbox|nt|email|mail|nhớ|xin|hãy|vui|mình|em|anh|chị|tôi|shop|bạn,
    cần gì cứ|thì, sữa|cà|canh|bị|vị|hơi|quá chua]

spelling:
  variants:
    không: [ko, k, kh, khg, hok, hông, hong, hem, khum, hk, kô, hổng]
    được: [đc, dc]
    được không: [đk|dk k|ko|không|khong]
    đăng ký: [đk, dk]
    bị hỏng: [bi hong]
    màu hồng: [mau hong]
    quên mật khẩu: [quên|quen mk]
    đổi mật khẩu: [đổi|doi mk]
    em: [e]
    chị: [c]
    bạn: [b]
    mình: [m, mk, mik, mjk, mh]
    tôi: [tui]
    rồi: [r, rùi, rui, ròi, òi, ùi, rồy, roài, gòi]
    gì: [j, ji]
    vậy: [v, z, zậy, zay, dzậy, dzay, vại, dợ]
    với: [vs]
    biết: [bít, bit, bik, bjt]
    chưa: [chx]
    người: [ng, ngừi]
    ơi: [ui, ưi, ới]
    nhé: [nhe, nhá, nhen, nghen, nka, nhó, hen]
    phải: [pải, fải]
    gửi: [gởi]
    ký: [kí]
    cảm: [cám]
    cảm ơn: [camon, tks, thks]
    của: [cuả]
    nhiêu: [nhiu]
    bao nhiêu: [bn, bnh, bnhiu, bnhieu]
    bao giờ: [bh, bjo]
    như thế nào: [ntn]
    thế nào: [tnao]
    muốn: [mún, mun]
    có: [cóa]
    đó: [đóa, đoá]
    vợ: [vk]
    giờ: [h]
    sản phẩm: [sp]
    chuyển khoản: [ck]
    tài khoản: [tk, stk]
    số điện thoại: [sđt, sdt]
    điện thoại: [đt, dt]
    khuyến mãi: [km]
    nhân viên: [nv]
    thanh toán: [ttoan]
    thời gian: [tg, tgian]
    miễn phí giao hàng: [freeship, free ship]
    Hà Nội: [hn]
    chủ nhật: [cn]
  # Cues that mean something else too often when typed without diacritics.
  needs_diacritics: [má, bà, dì, mợ, nó, họ, hộ, ổng, bả, cậu, đâu, mấy, hả, à, hử, mã, lộn, ủa, từ, cọc, chả, đừng,
    thuê, bỏ, giá, tiền, ảnh, thím, dượng, hàng, bé, lô, tí, ừ, chớ, rưỡi, tầm, sửa, đổi, nhờ, bị, vô, lát, tối, chờ, thử, định, sổ, đứa, thằng, mượn,
    mốt, lỡ, nhỡ, từng, dư, thừa, tặng, hẹn, chăng, hở, tạm, trừ, tùy, miễn, ghé, quê, nên, chứ, vì, kêu, đòi, ớ, ý, ê, tiệm, hãy]
  # Names that are an everyday word when typed without diacritics.
  not_bare_names: [nhã, lã, tô, đỗ, lữ, cẩn, sỹ, ý, ái, đan, mẫn, hợi, tý]
  # The shape of a syllable without diacritics. An unlisted word of this shape is more likely a word than a name.
  syllable: (ngh?|[cknpt]h|g[hi]|tr|qu|[bcdghklmnprstvx])?[aeiouy]{1,3}(ch|n[gh]|[cmnpt])?
