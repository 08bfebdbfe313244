# What the secrets guard knows of Vietnamese. en.guard.yaml explains the layout.
# Write phrases with their diacritics: they then match text typed with or without them.
format: 2
guard:
  # For each kind: `names` always mean it, `maybe` have other meanings, `hints` set the scene.
  card:
    names:
      - số thẻ, mã thẻ ngân hàng, thông tin thẻ, số trên thẻ, số in trên thẻ, dãy số thẻ
    maybe:
      - thẻ, napas, thẻ tín dụng, thẻ ghi nợ, thẻ atm, thẻ nội địa, thẻ ngân hàng, thẻ visa
  expiry:
    names:
      - hết hạn, ngày hết hạn, hạn, hạn thẻ, hạn dùng, hạn sử dụng, hsd, hh, thời hạn, hiệu lực, đát, ngày hiệu lực
  cvv:
    names:
      - mã bảo mật, số bảo mật, mã an ninh, số mặt sau, mã mặt sau, số sau thẻ, mã sau thẻ, mặt sau thẻ, số đằng sau
      - số phía sau, số ở mặt sau, số sau lưng, sau lưng thẻ, số bí mật sau thẻ, 3 số sau, ba số sau, mã cvv, số cvv
      - số bí mật, mã bí mật, số ở sau, số sau của thẻ, cuối mặt sau, lưng thẻ, mã sau lưng, dải chữ ký
    maybe:
      - mặt sau, đằng sau, phía sau, 3 số, ba số
  password:
    names:
      - mật khẩu, mật khảu, mật khẫu, mật khẩn, m khẩu, mật mã, pát, pát quợt, pátword, pas, pát wợt
      - mk cũ, mk mới, mk wifi, đổi mk, cái mk, nhập mk, sai mk, pass cũ, pass mới, pass wifi, đổi pass, nhập pass
      - sai pass, đặt pass, cái pass, pass của, mã đăng nhập, cụm từ khôi phục, m.k, mật khẩu đăng nhập, pát uộc, pát guộc, pạt
    maybe:
      - mk
    hints:
      - đăng nhập, dangnhap, đn
  pin:
    names:
      - mã pin, số pin, pin thẻ, pin ví, pin atm, pin app, pin sim, pin momo, pin giao dịch, nhập pin, sai pin
      - mã mở khóa, mã khóa màn hình, mã số bí mật, số bí mật, mã bí mật, số rút tiền, mã rút tiền, mã két, mã cửa
    hints:
      - rút tiền, cây atm, ngân hàng, ví, bị khóa, thẻ, khóa cửa, két
  otp:
    names:
      - mã otp, ôtp, ô tê pê, opt, mã xác thực, mã xác nhận, mã xác minh, mã kích hoạt, mã bảo mật, mã sms, mxn
      - mã xn, mã 6 số, mã sáu số, mã 4 số, mã một lần, mật khẩu một lần, mật khẩu dùng một lần, mã đăng nhập
      - mã khôi phục, mã dự phòng, số xác nhận, số xác thực, code xác nhận, code xác thực, code xác minh, mã 2 lớp
      - mã mấy, mã vừa nhận, mã vừa gửi, mã gửi về, mã trong tin nhắn, đọc mã
    maybe:
      - mã, mã số
    hints:
      - tin nhắn, nhắn về, gửi về, báo về, về máy, vừa nhắn, vừa gửi, mới gửi, vừa nhận được, nhận được mã, vừa về
      - mã hết hạn, sai mã, mã sai, mã không đúng, nhập mã, nhắn mã, gửi mã, có mã về, về điện thoại, về đt
      - ngân hàng gửi, ngân hàng nhắn, bank gửi, xác thực, xác minh, để xác nhận, để đăng nhập
      - không chia sẻ, không cung cấp, 6 số, sáu số, 6 con số, sáu con số, 6 chữ số, dãy số, con số, có tin, tin báo
      - nhắn cho, mới nhắn, nhắn tới, gửi tới, nhận được, nhận đc, vừa nhận, mới nhận, mới về, mã về, nhảy ra, hiện lên, báo mã, hiện mã, hiệu lực
      - cho ai, đưa ai, với ai, nói ai, giữ kín, tiết lộ, người khác
  key:
    names:
      - khóa api, mã api, key api, khóa bí mật, khóa riêng, khóa truy cập, mã token, chuỗi bí mật, khóa bảo mật

  words:
    # Names of values that are no secret.
    other:
      - đơn, đơn hàng, mã đơn, số đơn, mã đơn hàng, mđh, vận đơn, mã vận đơn, mvđ, hóa đơn, mã hóa đơn, hợp đồng, hồ sơ
      - giao dịch số, mã giao dịch, số giao dịch, mã gd, tham chiếu, mã tham chiếu, phiếu, mã phiếu, biên lai, mã hồ sơ
      - mã xác nhận đơn, mã xác nhận đặt, mã xác nhận đặt phòng, mã xác nhận đặt chỗ, mã xác nhận đặt bàn, mã đặt chỗ
      - mã đặt phòng, mã vé, mã hàng, mã sản phẩm, mã sp, sản phẩm, sp, mã vạch, mã lỗi, lỗi, mã khách, mã khách hàng
      - mã kh, mã giảm giá, mã giảm, mã khuyến mãi, mã km, mã ưu đãi, mã giới thiệu, mã bưu điện, mã bưu chính, mã vùng
      - mã nhân viên, mã nv, mã sinh viên, mã số sinh viên, mã học sinh, mã cửa hàng, mã chi nhánh, mã bảo hành, mã máy
      - mã hợp đồng, mã thành viên, mã tra cứu, mã yêu cầu, mã thanh toán, mã lô, mã kho, mã qr, mã bệnh nhân, mã căn
      - sđt, đt, số điện thoại, số đt, điện thoại, số máy, thuê bao, tổng đài, đầu số, gọi, zalo số, về số, vào số, tới số
      - stk, số tài khoản, số tk, tài khoản ngân hàng số, mst, mã số thuế, cccd, cmnd, căn cước, định danh, hộ chiếu, seri
      - phòng, số nhà, lớp, lô, kiện, vé số, số vé, ghế, chuyến, tuyến, học viên, số lượng, báo danh, nhận được hàng, nhận đc hàng
      - đuôi, số đuôi, số cuối, 4 số cuối, bốn số cuối, biển số, phiên bản, dung lượng, cỡ, mẫu, năm sinh, sinh năm
      - thẻ căn cước, thẻ cccd, thẻ cmnd, thẻ cào, thẻ nạp, thẻ điện thoại, thẻ game, thẻ thành viên, thẻ hội viên
      - thẻ tích điểm, thẻ khách hàng, thẻ quà tặng, thẻ bảo hiểm, thẻ bhyt, bhyt, bhxh, thẻ sinh viên, thẻ học sinh
      - thẻ nhân viên, thẻ thư viện, thẻ bảo hành, thẻ xe, thẻ tạm trú, thẻ cư dân, thẻ sim, thẻ nhớ, thẻ tập
      - thay pin, cục pin, viên pin, sạc pin, chai pin, hết pin, pin sạc, pin dự phòng, mua pin, loại pin, pin laptop
      - pass lại, cần pass gấp, muốn pass, pass đồ, từ khóa, khóa học, ổ khóa, tên, địa chỉ, chi nhánh, quầy, ngõ, hẻm, căn hộ, bàn số
    # Words before a sum of money.
    amount:
      - giá, tiền, số tiền, phí, tổng, số dư, hạn mức, trừ, cọc, nạp, chuyển khoản, ck, thanh toán hết
    # Names of a user's identifier.
    account:
      - tài khoản, tk, taikhoan, tên đăng nhập, tên đn, tên tài khoản, tên người dùng, nick, nik
    # Words that tie a value to its name.
    link:
      - là, lè, thành, sang, nè, đây, ghi, hiện số, hiện ra
    # Verbs after which the value is what someone typed.
    enter:
      - nhập, gõ, điền, bấm, thử, dùng, xài, đặt, để, đọc, bằng
    # The word between an old value and a new one.
    becomes:
      - thành, sang, qua
    # Words that join two values or two names.
    joiner:
      - và, với, vs, hoặc, hay, rồi, còn, lẫn
    # Words that can follow a password made of letters.
    closer:
      - mà, nhưng, nha, nhé, ạ, đó, nè, sao, nhá, á, giúp, thì, đúng
    # Words that can stand between a cue and its value, or around a value sent alone.
    filler:
      - của, em, e, anh, a, chị, c, cô, chú, bác, tôi, tui, t, mình, mk, mik, tớ, cháu, con, bạn, shop, ad, bên, quý khách
      - cũ, mới, hiện tại, hiện, giờ, tạm, tạm thời, mặc định, vẫn, đang, vừa, này, đó, đấy, kia, ấy, thì, chính, số, cái
      - hình như, chắc, thôi, nà, nèk, nek, nak, nhaa, ak, ah, hen, ne, iem, tao, tau, mềnh, mìn, nó
      - ạ, dạ, vâng, nha, nhé, nhá, nghen, nhen, á, à, ơi, ừ, uk, oke, luôn, có, rồi, đúng, lại, gửi, thẻ, mã, app, ví
    # Prepositions whose object is not the secret.
    aside:
      - của, cho, trên, tại, ở, từ, lúc, hôm, ngày, năm, tháng, vào, tới, đến, khoảng, hơn, mất, rút, mua
    # Words that show the secret is talked about and not given.
    talk:
      - quên, lấy lại, cấp lại, đặt lại, khôi phục, không nhớ, ko nhớ, k nhớ, không nhận, ko nhận, k nhận, chưa nhận
      - không về, ko về, k về, chưa về, không thấy, ko thấy, chưa thấy, làm sao, thế nào, ở đâu, cách, bị lộ, đừng
      - không gửi, không cần, không bao giờ, không chia sẻ, không cung cấp, không đúng, không hợp lệ, tối thiểu, ít nhất
    # Words of goods and faults.
    goods:
      - còn hàng, hết hàng, có hàng, được hàng, đc hàng, còn không, còn ko, màu, cỡ, giá, mẫu, giảm, áp dụng, giao hàng
      - đổi trả, bảo hành, bao nhiêu, máy in, máy giặt, lỗi gì
    # Words that deny or complain, so that the words around them are a remark and no passphrase.
    denial:
      - không, ko, k, hông, chưa, sai, bị, gì, nào, sao, hết hạn, quá
    # Words that make a label ask about a secret and not for it.
    about:
      - số lần, độ dài, trạng thái, loại, vấn đề, sự cố, cuối, dung lượng, phương thức, số điện thoại, chưa, chủ thẻ
    # Verbs that offer or ask for a value.
    offer:
      - gửi, gởi, đọc, nhắn, đưa, xin, cung cấp, nhập, cho biết, đây, nè, tin sau
    # Words that ask for a moment.
    wait:
      - đợi, chờ, xíu, tí nha, tí nhé, chút nha, chút nhé, khoan
    # Words that put a value right, send it anew, or say that it failed.
    amend:
      - nhầm, lộn, sai, xin lỗi, sr, sory, à quên, à không, à ko, ý là, mới đúng, phải là, không phải, ko phải, k phải, chứ
      - sửa, đính chính, gửi lại, đọc lại, nhập lại, gõ lại, thử lại, xem lại, thử, thiếu, thừa, báo lỗi, bị lỗi
      - hết hạn, không đúng, ko đúng, chưa đúng, không được, ko được, ko đc, cái mới, mã mới, số mới, mã khác, cái khác, cái này
    # Those of `other` that come up while someone fetches a code.
    incidental:
      - điện thoại, đt, hết pin, sạc pin, phòng, lỗi, gọi, tổng đài
    # Words that ask for a sum or a count. One that is in `denial` too asks for any value.
    quantity:
      - bao nhiêu, bao nhiu, bnhieu, mấy cái, mấy người, nào, gì
    # Keys whose value is named by another key.
    value:
      - giá trị, giatri, trả lời, đáp, nội dung
    # Shops, banks and apps, which can stand between a name and its value: "đơn Shopee …", "mật khẩu Zalo …".
    brand:
      - zalo, momo, shopee, lazada, tiki, tiktok, grab, zalopay, vnpay, vneid, viettel, vinaphone, mobifone, ghn, ghtk
      - vietcombank, vcb, techcombank, tcb, vietinbank, agribank, sacombank, vpbank, tpbank, mbbank, bidv, acb, fb, face
    # Units, which make the number before them a quantity.
    unit:
      - đ, đồng, vnđ, nghìn, ngàn, triệu, tr, tỷ, củ, lần, ký tự, kí tự, chữ số, giây, phút, ph, tiếng, ngày, tuần, tháng
      - chiếc, điểm, xu

  # How to tell an ordinary word from a password made of letters alone.
  spelling:
    # A word is ordinary if it is one syllable: an optional onset, a vowel and an optional coda, without diacritics.
    onsets:
      - b, c, ch, d, g, gh, gi, h, k, kh, l, m, n, ng, ngh, nh, p, ph, q, qu, r, s, t, th, tr, v, x, z, j, w, f, dz
    vowels:
      - a, e, i, o, u, y, ai, ao, au, ay, eo, eu, ia, ie, iu, oa, oe, oi, oo, ua, ue, ui, uo, uu, uy, ye
      - ieu, yeu, oai, oay, oeo, uay, uoi, uou, uya, uye, uyu
    codas:
      - c, ch, m, n, ng, nh, p, t, k
    # Teencode, loanwords and brands that are no syllable.
    ordinary:
      - bnhieu, nhiu, okie, okela, haha, hihi, huhu, alo
      - sale, seller, ship, shipper, web, camera, modem, livestream, inbox
