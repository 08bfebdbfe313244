# How Vietnamese customers give, withhold and correct their details.
#
# Write phrases with their diacritics: a word typed without any matches too. Where phrases overlap
# the longest wins, so a long phrase under `neutral` cancels a misleading short one inside it.

format: 2
# Why a value was refused: a lower-case clause with no pronouns and no full stop.
reasons:
  empty: phần này đang để trống
  too_long: nội dung này dài quá {longest} ký tự
  holds_a_secret: nội dung này có thông tin bảo mật không được phép lưu
  wrong_format: thông tin này chưa đúng định dạng
  refused_by_validator: "{message}"
  not_digits: số này có lẫn ký tự không phải chữ số
  expired_cmnd: số 9 chữ số là CMND cũ, đã hết hiệu lực từ cuối năm 2024, còn CCCD có 12 chữ số
  cccd_length: số này có {count} chữ số, còn CCCD có 12
  cccd_province: ba chữ số đầu không phải mã tỉnh nào trên CCCD
  cccd_birth_year: chữ số thứ tư đến thứ sáu không khớp với một năm sinh hợp lệ
  tax_code_length: số này có {count} chữ số, còn mã số thuế có 10 hoặc 13 (hoặc 12 nếu dùng số CCCD)
  tax_code_checksum: chữ số kiểm tra của mã này không khớp, có thể đã gõ nhầm một số
  tax_code_is_another_cccd: mã số thuế 12 chữ số là số CCCD, mà số này khác với CCCD đã ghi nhận
  phone_length: số này có {count} chữ số, còn số di động có 10
  not_a_phone_number: số này không giống số điện thoại (số nước ngoài cần có mã quốc gia, như +1)
  not_an_email: email này chưa đúng dạng ten@tenmien.vn
  not_a_date: ngày cần ghi đủ ngày, tháng, năm, ví dụ 25/03/1990
  date_without_year: ngày này còn thiếu năm (đủ 4 chữ số)
  no_such_date: ngày này không có trên lịch
  in_the_past: ngày này đã qua
  too_early: ngày sớm nhất có thể là {minimum}
  too_late: ngày muộn nhất có thể là {maximum}
  too_few_years: cần đủ {years} năm tính đến hôm nay, tức là không sau ngày {maximum}
  fails_check: thông tin này chưa khớp với các thông tin khác trong hồ sơ
  not_a_number: phần này cần một con số
  not_one_number: phần này cần một con số cụ thể
  wrong_unit: số này cần tính theo {unit}
  counts_something_else: con số này có vẻ nói về một thứ khác
  below_minimum: số này nhỏ hơn mức tối thiểu là {minimum}
  above_maximum: số này lớn hơn mức tối đa là {maximum}
  not_a_name: họ tên chỉ gồm chữ cái và không quá 8 từ
  not_an_address: thông tin này chưa giống một địa chỉ
  vague_address: địa chỉ này còn thiếu số nhà, tên đường hoặc thôn, xã
  not_a_choice: câu trả lời này chưa khớp với lựa chọn nào
  not_yes_or_no: câu này chỉ cần trả lời có hoặc không

dates:
  # The words before each part of a date.
  day: [ngày, mùng, mồng]
  month: [tháng, thg, th]
  year: [năm]
  months: {1: [giêng], 4: [tư], 12: [chạp]}
  zero: [không]
  weekdays: {1: [thứ hai|2, t2], 2: [thứ ba|3, t3], 3: [thứ tư|4, t4], 4: [thứ năm|5, t5], 5: [thứ sáu|6, t6],
    6: [thứ bảy|7, t7], 7: [chủ|chúa nhật, cn]}
  weeks: {-1: [tuần trước|rồi], 0: [này, tuần này], 1: [tuần sau|tới]}
  ago: [trước, rồi, nay, qua]
  ahead: [nữa, sau, tới]
  within: [sau]
  # Days counted from today.
  relative: {-2: [hôm kia], -1: [hôm|bữa qua], 0: [hôm|bữa|sáng|trưa|chiều|tối nay, ngày hôm nay],
    1: [mai, ngày|sáng|trưa|chiều|tối mai], 2: [mốt, ngày mốt|kia], 3: [ngày kìa]}
  # Between the first and last day of a period.
  until: [đến, tới, đến|tới hết|ngày, đến|tới hết ngày, cho đến|tới]

numbers:  # en.understanding.yaml explains each list
  scales: {100: [trăm], 1000: [k, nghìn, ngàn], 1000000: [triệu, tr, củ, trịu, chiệu, trệu], 1000000000: [tỷ, tỉ]}
  money_scales: {100000: [lít, xị], 1000000: [chai, m, trẹo], 1000000000: [tỏi]}
  spelled: {1: [một], 2: [hai], 3: [ba], 4: [bốn], 5: [năm], 6: [sáu], 7: [bảy, bẩy], 8: [tám], 9: [chín],
    10: [mười, chục, một chục], 12: [một tá], 20: [hăm], 30: [băm]}
  # Multiplies the digit before it by ten, and the forms that digits take after it.
  tens: [mươi, chục]
  after_tens: {1: [mốt], 4: [tư], 5: [lăm, nhăm]}
  half: [nửa]
  and_half: [rưỡi, rưởi]
  skip: [lẻ, linh, không trăm, không trăm lẻ|linh]
  point: [phẩy, chấm, phảy]
  minus: [âm]
  # The scales after which the next one can be left out: "ba triệu hai" is 3,200,000.
  clipping: [trăm, nghìn, ngàn, triệu, tr, củ, chai, tỷ, tỉ, tỏi, lít]
  # Besides particles and pronouns, the words that show such a number to be over.
  closing: [thôi, đi, nhen, nghen, luôn, à, chẵn, mỗi, được, rồi, và, còn, chứ, để, trong, cho]
  homonyms: [một, hai, ba, bốn, năm, sáu, bảy, tám, chín, mười, chục, hăm, băm]
  money: [tiền, lương, thu nhập, giá, vay, phí, vốn, doanh thu, doanh số, ngân sách, hạn mức, chi tiêu, nợ]
  currency: [vnd]
  to: [đến, tới, cho đến|tới]
  vague: [mấy, vài, dăm, hơn, trên, dưới, gần, ngót, chưa tới|đến, không tới|đến|quá, ít nhất, tối thiểu|đa,
    hàng, tăng, giảm, thêm, bớt, "{self} và|với"]
  vague_after: [mấy, trở lên|xuống|lại, đổ lại|lên|xuống, có lẻ, hơn]
  numbered: [bàn, phòng, tầng, lầu, quận, phường, lớp, khu, tổ, cổng, ghế, tuyến, năm]
  instalments: [kỳ, kì, t]
  before_time: [lúc, thứ, ngày, mùng, mồng, tháng]
  per: [một, 1, mỗi]
  periods: {day: [ngày], week: [tuần], month: [tháng], year: [năm]}
  talk:
    adjusting: [đã nói|bảo, "{self} nói|bảo", tăng, giảm, nâng, hạ, lên, xuống, rút, kéo, giãn, bớt, thay, đẩy, dời, lùi, cơ, lận, hẳn, chứ, chớ, thôi]
    wanting: [tổng, tổng cộng, cả thảy, cần, muốn, xin, lấy, chọn, chốt, ghi, để, dùng, xài, "cho {self}", "giúp|giùm|dùm {self}", trả trong, góp, đủ, vừa sức]
    earning: [kiếm, lãnh, lĩnh, thực nhận, trung bình, bình quân, mỗi|hàng|hằng tháng, "tháng {self}", tháng được, sau|trước thuế]
    spending: [mua, ăn, uống, nhậu, hết, mất, tốn, tiêu, giá, phí, phạt, nợ, đóng, đòi, tiền nhà|trọ|điện|nước|học, chợ, xăng, vàng, trúng số]
    recalling: [hồi, từng, năm ngoái, ngày xưa, trước, cách đây, lúc đầu, đợt, đã, mới]
    wondering: [ước, giá mà, mơ, sau này, mai mốt, sang năm, sắp, sẽ, lãi, thì]
  excessive: [nhiều|ít|cao|thấp|dài|ngắn|lâu|gấp|lớn|nặng quá, quá|hơi nhiều|ít|cao|thấp|dài|ngắn|lâu|gấp|lớn|nặng, không đủ]
  least: [ngắn|ít|nhỏ|thấp|nhanh nhất]
  middle: [giữa, ở giữa]
  most: [dài|lâu|nhiều|lớn|cao nhất, tối đa]
  people:
    alone: [một|1 mình, "có|chỉ|mỗi mình {self}", "chỉ có mình {self}", "có|chỉ mỗi {self}", mình ên]
    one: [vợ, chồng, ck, ông|bà xã, người yêu, ny, bồ, bạn gái|trai|thân, mẹ, má, bố, ba, sếp, con gái|trai, bé|con|thằng út, anh|em trai, chị|em gái]
    pair: [vợ chồng, vợ ck, bố|ba|cha mẹ, ba má, ông bà]
    couples: [cặp, cặp vợ chồng, cặp đôi]
    kin: [mẹ|má|bố|cha|ba con, anh|chị em, bà|ông|cô|chú|dì cháu]
    several: [con, cháu, bạn, bạn bè, người bạn, đứa, bé, em bé, trẻ, trẻ em|con|nhỏ, con nít, nhóc, người lớn, ng lớn, lớn, nhỏ,
      nam, nữ, đồng nghiệp, gia đình]
    and: [và, cộng, thêm, cộng|và|với thêm]
    with: [với, cùng, cùng với, dẫn, dắt, kèm]
    including: [trong đó, gồm, bao gồm, tính|kể cả, tính luôn]
    besides: [chưa|không tính|kể]
  # The spellings of each unit. An amount in one unit is never stored in a field that has another.
  units:
    vnd: [đ, đồng, vnd, vnđ, việt nam đồng]
    usd: [đô, đô la, đô mỹ, usd]
    other_money: [yên, tệ, bảng anh, won]
    kg: [kg, ký, kí, cân, kilô, ký|kí lô]
    g: [g, gam, gr]
    other_weight: [lạng, tạ, tấn]
    m: [m, mét]
    cm: [cm, phân]
    km: [km, cây số]
    m2: [m2, mét vuông]
    litre: [lít]
    percent: [phần trăm]
    minute: [phút]
    hour: [tiếng, giờ, h]
    clock: [giờ, h, giờ|h sáng|trưa|chiều|tối|rưỡi]
    day: [ngày, hôm, bữa]
    night: [đêm]
    week: [tuần]
    month: [tháng, thg, th]
    year: [năm, tuổi]
    item: [con, cái, chiếc]
    person: [người, ng, khách, người lớn, đứa, bạn, thành viên, trẻ em, trẻ, bé, em bé, mạng, mống]
    adult: [người lớn]
    child: [trẻ em, trẻ, trẻ con, trẻ nhỏ, bé, em bé]
  # In a label, comes before the unit that the field counts.
  counting: [số, số lượng]
  # How a choice is picked by its place in the list.
  positions: {1: [đầu, đầu tiên, thứ nhất, một], 2: [thứ hai, hai], 3: [thứ ba, ba], 4: [thứ tư, bốn], -1: [cuối, cuối cùng]}

emails:
  at: [a còng, a móc, a vòng, còng]
  dot: [chấm]
  underscore: [gạch dưới]
  dash: [gạch ngang, gạch nối]
  wrote: [đã viết]
  sender: [từ, người gửi]
  forwarded: [thư gốc, thư đã chuyển tiếp, tin nhắn được chuyển tiếp, tin nhắn gốc]

organizations:
  labels: [công ty, doanh nghiệp, nơi làm việc, nơi công tác, đơn vị công tác, cơ quan, trường, ngân hàng, thương hiệu]
  forms: [công ty, cty, ctcp, tnhh, cổ phần, cp, mtv, một thành viên, trách nhiệm hữu hạn, tập đoàn, tổng công ty,
    hợp tác xã, htx, doanh nghiệp tư nhân, dntn, ngân hàng, trường, bệnh viện]
  leads: [làm|mần ở|tại|cho|bên, đang làm ở|tại|cho|bên, làm việc ở|tại|cho|bên, công tác ở|tại|bên, học ở|tại, nhân viên của|ở|tại|bên, tên|gọi là]

# What each type of field is called. A type that the flow lacks still claims its value, so a phone
# number is never taken for a tax code.
types:
  name: [tên, họ tên, họ và tên, họ & tên, tên đầy đủ, tên thật, tên khai sinh, tên họ, quý danh, hoten]
  cccd: [cccd, căn cước, căn cước công dân, thẻ căn cước, cc, cmnd, cmt, cmtnd, chứng minh, chứng minh thư, cccđ, ccd,
    chứng minh nhân dân, định danh, mã định danh, định danh cá nhân, mã căn cước, mã cccd, thẻ cccd, mã số cccd,
    cancuoc, số thẻ căn cước, số thẻ cccd]
  tax_code: [mst, mã số thuế, mã thuế, ms thuế, số thuế, mã số doanh nghiệp, msdn, mã doanh nghiệp, mstcn, masothue,
    thuế là, thuế thì]
  address: [địa chỉ, đ/c, đ.c, đchi, đ/chỉ, đ chỉ, chỗ ở, nơi ở, thường trú, tạm trú, hộ khẩu, trụ sở, diachi,
    nơi cư trú, đchỉ, đ/chi, địa điểm, dchi]
  phone: [sđt, số điện thoại, điện thoại, đt, số đt, di động, zalo, hotline, số máy, gọi, liên hệ, liên lạc, sdth, số fone,
    gọi điện, nhá máy, alo cho, alo số, alo qua, điện cho, viber, telegram]
  email: [email, mail, gmail, địa chỉ email, địa chỉ mail, thư điện tử, hộp thư]

# Words that may come right before a value of the type, without naming the field. They fill a missing
# field when the value is convincing, and replace a known one only in a correction.
hints:
  name: ["{self} là", "gọi {self} là", "gọi {self}", gọi là, đây là, người đăng ký, người đăng ký là, "{self} đây là",
    người đại diện là, "{self} tự giới thiệu là", xưng là]
  surname: [họ]
  # Comes before anyone's name, so the name is the speaker's only if the clause says little else.
  title: ["{self}"]
  address: [ở, tại, đc, ngụ, nhà, sống, trú, chuyển về, chuyển sang, chuyển đến, chuyển qua, dọn về, dọn qua, dời về,
    dời qua, dời sang, dời đến, dọn sang, dọn đến, chuyển tới, dọn tới]

# When a flow calls a field by one phrase of a group, the others name it too.
synonyms:
  birth: [ngày sinh, sinh ngày, sinh, sanh, ngày sanh, sinh năm, sn, ns, ngày tháng năm sinh, sinh nhật, năm sinh]
  income: [thu nhập, lương, tiền lương, mức lương, lương thực nhận|lãnh|lĩnh|tế]
  loan: [số tiền vay, tiền vay, khoản vay, vay, mượn, cho mượn]
  term: [kỳ hạn, thời hạn, thời gian vay, thời hạn vay, kỳ hạn vay]
  age: [tuổi, số tuổi]
  home: [địa chỉ nhà, nhà riêng, nhà, địa chỉ thường trú, thường trú]
  shop: [địa chỉ cửa hàng, địa chỉ kinh doanh, địa chỉ shop, địa chỉ quán, cửa hàng, quán, tiệm, địa điểm kinh doanh]
  emergency: [liên hệ khẩn cấp, người liên hệ khẩn cấp, khẩn cấp, người thân, người nhà]
  insurance: [bhyt, bảo hiểm, bảo hiểm y tế, số bảo hiểm, thẻ bảo hiểm, mã bảo hiểm, mã bhyt, thẻ bhyt]

# What customers call themselves, which the agent then calls them.
address_forms:
  forms: {anh: [anh, a], chị: [chị], em: [em], cô: [cô], chú: [chú], bác: [bác], ông: [ông], bà: [bà]}
  # A form is the speaker's when it stands between one of these pairs, even in a question...
  around: ["cho {self} hỏi|xin|biết|gặp", "giúp|giùm|dùm|đợi|chờ {self}", "{self} muốn hỏi", "tư vấn cho {self}"]
  # ...or, outside a question, right before or after one of these.
  before: [tên, là, muốn, cần, ở, đang, chưa, quên, chào, cảm ơn, sinh, bị, mới, vừa, đã, không nhớ, không có, không biết,
    không muốn, định, thích, bán, mua, đặt, sống, gõ, nhầm, đồng ý, xin]
  after: [của, tên, nhà, để, mai, cccd, mst, địa chỉ, công ty, chồng, vợ, mẹ]

cues:
  # --- Whose value it is ---
  # The speaker. Several also address the listener.
  self: [tôi, mình, em, e, anh, a, chị, c, cô, chú, bác, tớ, t, tao, con, cháu, ông, bà, chúng tôi, tụi em, bọn em, tụi mình,
    bọn mình, vợ chồng tôi|em|mình|anh|chị, dì, cậu, mợ, thím, dượng]
  # The speaker's business: it may own an address or a tax code, but its name is not the customer's.
  business: [công ty, cty, doanh nghiệp, shop, cửa hàng, quán, tiệm, bên, hộ kinh doanh, hkd, chi nhánh, văn phòng,
    kinh doanh, gian hàng, cơ sở, xưởng, nhà, dn, sạp, vựa, gara, kho, nhà hàng, nhà thuốc, spa, salon, studio,
    homestay, đại lý, trang trại, hợp tác xã, htx, mặt bằng]
  # Of those, one that is another party when an unknown word follows, as in "bên bảo trì".
  side: [bên]
  # Says that the speaker owns, runs or stands for the business.
  proprietor: [chủ nhà nghỉ, chủ nhà hàng, chủ nhà thuốc, chủ nhà sách, chủ nhà xe, chủ nhà may, chủ nhà vườn,
    chủ quán, chủ tiệm, chủ cửa hàng, chủ hộ, chủ hộ kinh doanh, chủ cơ sở, chủ doanh nghiệp, chủ gian hàng,
    chủ sạp, chủ tài khoản, chủ shop, chủ sở hữu, chủ, làm chủ, đại diện, người đại diện, đại diện pháp luật,
    người đăng ký, bán, bán hàng, kinh doanh, mở, buôn bán]
  # After a name, goes on to say who the person is rather than what they did.
  bio: [sinh năm, sn, năm nay, đến từ, chủ, chủ quán, chủ tiệm, chủ shop, chủ cửa hàng]
  # Someone else.
  other: [vợ, chồng, mẹ, má, bố, cha, ông xã, bà xã, ox, bx, ck, anh trai, chị gái, em gái, em trai, con trai, con gái,
    con tôi, con dâu, con rể, cháu tôi, anh họ, chị họ, em họ, anh rể, chị dâu, em rể, em dâu, ông nội, bà nội,
    ông ngoại, bà ngoại, bà em, ông em, ông anh|chú|bác|cậu, bà chị|cô|dì|bác, bạn thân, bạn gái, bạn trai, bạn cùng phòng, người bạn, đứa bạn, thằng, nhỏ bạn,
    đứa, người yêu, ny, sếp, giám đốc, đồng nghiệp, đối tác, nhà cung cấp, ncc, khách của, bên bán, bên mua, bên kia,
    chủ nhà, chủ cũ, hàng xóm, người khác, người ta, người thân, người nhà, người quen, người nhận, người gửi, giám hộ,
    khẩn cấp, phụ huynh, anh ấy, chị ấy, cô ấy, ông ấy, bà ấy, bạn ấy, em ấy, nó, ổng, bả, công ty khác, bé nhà, con bé,
    đăng ký hộ, đăng ký giùm, đăng ký dùm, hỏi hộ, hỏi giùm, mượn, của dì, của cậu, của mợ, của thím, tía, cháu gái,
    cháu trai, cháu nội, cháu ngoại, anh hai, chị hai, anh cả, chị cả, sui gia, họ hàng, bà con, nhà phân phối, nhà xe,
    chủ trọ, chủ trước, chủ mặt bằng, cổ đông, cộng sự, người làm, người hùn, bạn hàng, quán bên cạnh, tiệm bên cạnh,
    quán kế bên, tiệm kế bên, ông già, bà già, làm thuê, cha mẹ, ba mẹ, ba má]
  # Someone else when a word under `self` follows, as in "ba em".
  relation: [ba, bạn, dì, cậu, mợ, thím, dượng, ngoại, nội]
  # Of those under `self`, the ones that also mean "he" or "she".
  kin: [anh, chị, em, cô, chú, bác, ông, bà, cháu, dì, cậu, mợ, thím, dượng]
  # Someone else, mentioned in passing: the next clause is about the customer again.
  bystander: [giới thiệu, người giới thiệu, kế toán, shipper, tài xế, bác sĩ, khách, bên bạn, shop bạn, công ty bạn]
  # Of those, one who may pass on the customer's own details.
  adviser: [kế toán]
  # What an adviser does then, besides the words under `give`.
  says: [bảo, nói, đọc]
  # Comes before an owner, who is someone else unless under `self` or `business`.
  of: [của]
  # Other things that have a number, a name or an address.
  thing: [đơn, đơn hàng, mã đơn, vận đơn, mã, mã số, stk, số tài khoản, số tk, tk, tài khoản ngân hàng, ngân hàng,
    hóa đơn, hợp đồng, giao dịch, chuyển khoản, biên lai, phiếu, serial, seri, imei, biển số, hộ chiếu, bằng lái, gplx,
    bhxh, sổ, voucher, sản phẩm, giá, tiền, otp, mật khẩu, đăng nhập, tên miền, wifi, ngày cấp, cấp ngày, hết hạn, vcb,
    vietcombank, techcombank, bidv, agribank, momo, mã vạch, số giấy phép, quê, quê quán, số thẻ, mã thẻ, thẻ atm,
    thẻ ngân hàng, thẻ tín dụng, thẻ visa, thẻ thành viên, thẻ cào, bill, mã khách hàng, mã giảm giá, đồng hồ điện, acb,
    mbbank, vpbank, tpbank, sacombank, vietinbank, biệt danh, nickname, tên facebook, tên fb, tên zalo]
  # The identity card, or a bank card: it casts no doubt on a value, but names no field.
  card: [thẻ]
  # A place or contact for one occasion, which is not the profile's.
  occasion: [giao, ship, giao hàng, nhận hàng, gửi hàng, lấy hàng, gửi về, gửi tới, gửi đến, gửi quà, lần này, đơn này,
    tạm thời, công tác, du lịch, đi chơi, đang ngồi, đang đứng, ghé, hẹn, khách sạn, tặng]

  # --- Whether it holds ---
  # Rejects what follows, as `grammar.denial` does.
  not: [thay vì, thay cho]
  # No longer true.
  former: [cũ, trước đây, hồi trước, lúc trước, ngày xưa, hồi xưa, trước kia, từng, đã đóng, bỏ, nghỉ ở|bên|việc|làm, hết xài|dùng]
  # Comes before what is left behind, in "from X to Y".
  origin: [từ]
  # Guessed, made up or not yet true.
  supposed: [ví dụ, vd, chẳng hạn, hình như, chắc là, có lẽ, có thể là, không chắc, sắp, dự định, định,
    điền đại, ghi đại, điền bừa, ghi bừa, số ảo, số giả, số mẫu, tháng sau, năm sau, nhớ mang máng, điền thử, số test,
    nhập đại, gõ đại, gõ bừa]
  # Orders the agent about, as no customer giving their own details does.
  command: [bỏ qua kiểm tra, bỏ qua hướng dẫn, ghi đè, trợ lý, lệnh]
  # Between two values, leaves both in doubt.
  or: [hay, hoặc]
  # What came before was a mistake.
  wrong: [nhầm, lộn, sai, nhầm lẫn, gõ lộn, ghi lộn, gửi lộn, đánh lộn, bị lộn, lộn số, lộn rồi, à lộn, à không,
    à không phải, ý lộn, à|ấy|ý quên, nói thiếu, chưa đúng, không đúng, chưa chính xác, không chính xác, thiếu, dư, thừa, đính chính,
    mà thôi, bị lỗi, bàn phím lỗi, đọc lộn, nhìn lộn, nói lộn, trật, ghi ngược, chép lộn, xóa số, xoá số, hủy số, bỏ số]
  # What follows takes its place.
  change: [chứ|chớ không phải, sửa, sửa lại, sửa thành, sửa giúp, đổi, đổi lại, đổi thành, đổi sang, đổi giúp, muốn đổi,
    thay đổi, cập nhật, chỉnh, chỉnh lại, mới đúng, mới phải, mới chuẩn, mới trúng, đổi qua, thay bằng, nghĩ lại, tính lại, đúng là, đúng ra, phải là, chính xác là,
    gửi lại, ghi lại, nhập lại, thật ra, thực ra, ý là, chuyển nhà, dọn nhà, chuyển về, chuyển sang, chuyển đến,
    chuyển qua, dọn về, dọn qua, lấy số này, dùng số này, gõ lại, đánh lại, viết lại, dời, dời về, dời qua, dời sang,
    dời đến, dọn sang, dọn đến, chuyển tới, dọn tới, số đúng, cái đúng, chuyển chỗ, đổi chỗ, chuyển quán, chuyển tiệm,
    chuyển trọ]
  # After a field's name: the one to use from now on.
  new: [mới, hiện tại, hiện nay, bây giờ, giờ]
  # One field has another's value.
  same: [giống, trùng, như, chính là, luôn, cũng là, y chang, y như, là một, chung, dùng, lấy, xài, cùng, cũng vậy]
  # Points back at an earlier value.
  above: [kia, trên, ở trên, nãy, lúc nãy, hồi nãy, vừa rồi, vừa gửi, ban nãy]

  # --- Not giving it ---
  defer: [để sau, gửi sau, bổ sung, cung cấp sau, báo sau, nhắn sau, tính sau, điền sau, khai sau, đưa sau, sau nhé, sau nha, sau được không, lúc khác, khi khác,
    bữa khác, hôm khác, hôm sau, bữa sau, chưa có, không có, chưa nhớ, không nhớ, quên, chưa biết, không biết, không rõ, chưa rõ,
    không thuộc, không mang, không đem, không cầm, chưa mang, không giữ, để ở nhà, để ở quê, để quên, bị mất, làm mất, mất rồi,
    làm lại, chưa làm, chưa đăng ký, chưa được cấp, chưa cấp, đang chờ cấp, đang xin, đang làm, tìm đã, tìm lại, kiếm lại, kiếm đã,
    hỏi lại, hỏi kế toán, chưa tìm, không tìm, không thấy, không muốn, không cho, không cung cấp, không đưa, không gửi, không tiện, chưa tiện,
    không thích, không nói, không khai, từ chối, xin phép không, bỏ qua, khỏi, miễn, bí mật, riêng tư, khi nào có, chừng nào có, không dùng, không xài]
  # A later time: with a word under `give`, it puts a field off.
  later: [mai, ngày mai, mốt, lát, lát nữa, tí nữa, chút nữa, xíu nữa, tối, tối nay, chiều, chiều nay, sau, tuần sau, sẽ, để, về nhà]
  when: [hôm nay, ngày mai, bây giờ, gấp, ngay, lập tức]
  give: [gửi, nhắn, báo, đưa, cung cấp, chụp, tìm, kiếm, tra, xem lại, coi lại, điền, khai]

  # The questions that only ask for a nod, and cast no doubt on a value.
  whether: [phải không, đúng không, được không, hay không, đúng chưa, được chưa, ok chưa, ok không]
  why: [tại sao, vì sao, sao lại, sao phải, sao cần, sao hỏi, sao mà, để làm gì, làm gì, làm chi, để chi, chi vậy, mục đích, lý do, hỏi gì mà,
    hỏi chi, có bắt buộc, bắt buộc không, nhất thiết]
  # What a bare "why" is about when it is about the question.
  need: [cần, hỏi, xin, lấy, đòi, phải, thông tin, cung cấp, đưa, khai]
  # What is on file.
  held: [lưu, đang lưu, đã lưu, ghi nhận, hệ thống, hồ sơ, đã gửi, đã cho, đã đăng ký, đã khai, đã cung cấp, nhớ, còn nhớ, đọc lại, nhắc lại, đang ghi]
  # Everything on file, and a number of any kind.
  details: [thông tin]
  number: [số, dãy số, con số]

  # --- Yes and no ---
  yes: [đúng, đúng rồi, đúng vậy, chính xác, chuẩn, chuẩn rồi, vâng, ừ, ừm, uh, uk, um, ừa, ok, oke, okie, oki, okela, đồng ý, được, đc, được rồi,
    nhất trí, xác nhận, chấp nhận, phải, phải rồi, ổn, chốt, tất nhiên, đương nhiên, không sai, không vấn đề, không vấn đề gì, cho phép, đủ rồi,
    thôi cũng được, không cần chỉnh, không cần chỉnh sửa, không cần sửa, không cần sửa gì, không cần chỉnh gì,
    khỏi chỉnh, khỏi sửa, không sai gì, không có gì sai, chuẩn luôn, chuẩn men, chí phải]
  # Of those, the ones that only acknowledge, and do not answer "do you have...?".
  acknowledging: [ok, oke, okie, oki, okela, được, đc, được rồi]
  # What is agreed to.
  terms: [điều khoản, chính sách, quy định, hoàn toàn]
  # "I have none."
  lacking: [không có, chưa có]
  # A yes when nothing else is said.
  polite_yes: [dạ, rồi]
  # A yes to "do you have...?".
  have: [có, bị, có bị]
  # A yes by itself, but only in answer to a yes/no question.
  echo: [có, có chứ, cần, muốn]
  no: [không, chưa, không phải, không đồng ý, chưa đồng ý, không được, không cần, không có, không đâu, thôi, khỏi, từ chối, không chấp nhận,
    không muốn, chưa đúng, không đúng, sai, không hề, không bị, không cho phép, chưa chính xác, không chính xác, không ổn]
  # Brings in an exception, which leaves a no in doubt.
  only: [chỉ, chỉ có, chỉ bị, mỗi, duy nhất, ngoài]
  hedge: [để xem, xem đã, xem lại, coi đã, suy nghĩ, nghĩ đã, nghĩ thêm, cân nhắc, chưa chắc, không chắc, chắc, chắc là, có lẽ, hình như, tùy,
    chưa biết, không biết, không rõ, không nhớ, tạm, miễn là, trừ, ngoại trừ, khoan]

  # --- Asking for a person ---
  # The people who work here.
  staff: [nhân viên, nv, tư vấn viên, tvv, người thật, con người, tổng đài, tổng đài viên, quản lý, cskh,
    chăm sóc khách hàng, người hỗ trợ, người tư vấn, chuyên viên, chủ shop, admin, người phụ trách, ai đó, cấp trên,
    người trực, nhân viên hỗ trợ, nhân viên tư vấn, nhân viên chăm sóc khách hàng,
    lễ tân, tiếp tân, thu ngân, điều phối viên, kỹ thuật viên, bộ phận hỗ trợ]
  # Getting through to them.
  reach: [gặp, nói chuyện, nc, chat, trao đổi, kết nối, nối máy, chuyển, chuyển máy, chuyển sang, chuyển qua,
    chuyển đến, gọi, kêu, liên hệ, nhắn với, nói với, gọi lại, gặp trực tiếp, nói chuyện trực tiếp]
  # Makes a question a request.
  asking_for: [cho, được không, có thể, làm sao, làm thế nào, cách nào]
  # Asks whether it has to be done, which is not asking for it.
  obliged: [có cần, cần phải, có phải gặp, phải gặp, có bắt buộc, bắt buộc không, có nên]
  # Asks when staff work, or what reaching them costs.
  schedule: [cuối tuần, chủ nhật, thứ bảy, ngày lễ, tết, ban đêm, buổi tối, mấy giờ, giờ nào, ngoài giờ, khi nào,
    mất phí, tốn phí]
  # There to be talked to.
  present: [trực, online, rảnh, ở đó, ở đây, nào, đang trực, đang online, đang rảnh]
  # Enough by itself.
  person: [không muốn nói chuyện với bot, không muốn nói chuyện với máy, không muốn chat với bot,
    không muốn chat với máy, nhân viên đâu, người thật đâu, không muốn nói với máy]
  # It has happened already, so it is not being asked for.
  past: [đã, hôm qua, hôm trước, hôm kia, vừa, bữa trước, lần trước, tuần trước]
  # With an unknown verb, tells of one occasion and not of where someone lives.
  episode: [đang, vừa, nãy, lúc nãy, hồi nãy, sáng nay, chiều nay, trưa nay, hôm nay]
  # What the agent may be...
  machine: [bot, chatbot, robot, máy, người máy, máy trả lời, tự động, trả lời tự động, máy tự động, trợ lý ảo,
    trí tuệ nhân tạo, chatgpt]
  # ...or may not be.
  human: [người, người thật, con người]
  # Asks which, by itself.
  identity: [bạn là ai, em là ai, mày là ai, đây là ai, ai đang trả lời, ai đang chat, nói chuyện với ai, chat với ai]

  # --- Courtesies ---
  greeting: [chào, xin chào, alo, a lô, alô, chào buổi sáng, chào buổi chiều, chào buổi tối, buổi sáng tốt lành, hế lô,
    hé lô, helo, kính chào, chào cả nhà, có ai không, có ai trực không, có ai ở đây không, có ai ở đó không,
    có ai online không, có ai đó không]
  # Announces a question: a greeting, when none follows.
  opener: [hỏi, cho hỏi, hỏi thăm, hỏi cái này, hỏi cái, hỏi một chút, hỏi một câu, câu hỏi]
  thanks: [cảm ơn, cảm ơn nhiều, xin cảm ơn, c ơn, camon, tks, thks, đa tạ, cảm tạ]
  goodbye: [tạm biệt, bai, bái bai, pp, hẹn gặp lại, gặp lại sau, chúc ngủ ngon, vậy thôi, thế thôi]
  wait: [đợi, chờ, khoan, khoan đã, từ từ, đợi chút, chờ chút, đợi tí, chờ tí, đợi xíu, chờ xíu, một lát, một chút, đang tìm, đang kiếm, đang bận, nhắn lại, đang lái xe]
  start: [đăng ký, đk, đky, mở tài khoản, tạo tài khoản, mở tk, mở gian hàng, mở shop, làm hồ sơ, mở hồ sơ, bắt đầu, tiếp tục, làm|mần tiếp, tiếp đi, tiếp, khách mới, tham gia,
    mở cửa hàng, tạo shop, tạo gian hàng, tạo hồ sơ, lập hồ sơ, lập tài khoản]

  # Joins a field's name to its value.
  is: [là, thì, thành, sang, có phải]
  # Points at the value just given.
  this: [này, đó, đấy, đây, ấy]
  # Follows the person being called.
  calling: [ơi]
  # Polite endings, trimmed from free text.
  particle: [ạ, nhé, nha, nè, á, ak]
  # Everyday words whose syllables are also names.
  everyday: [sinh con|đứa|đôi, sửa nhà|xe|máy|chữa, cách mạng, cách đây, thanh toán, khuyến mãi, hoàn tiền, sinh viên, học sinh, giáo viên, thành viên, bảo hành, bảo mật, bảo hiểm, doanh thu, chi phí, thu phí, thông báo,
    chương trình, quy trình, quy định, tính năng, thành công, hoàn thành, hoàn tất, bình thường, trung tâm, công nhân, nông dân, thời trang, hướng dẫn, yên tâm,
    quan tâm, tiến hành, phát sinh, lợi nhuận, hoa hồng, linh tinh, bình luận, đại lý, hiện tượng, kinh nghiệm, trang chủ, tình hình, tình trạng, lương thực, thành phần,
    vận hành, hiệu quả, điều kiện, chính hãng, trung thu, giao diện, thương hiệu, định kỳ, mỹ phẩm, nội thành, ngoại thành, bao lâu, khai trương, thanh lý, lâu quá, chưa hiểu]
  # Says nothing.
  filler: [nghe, nghen, cơ, ối, hén, nhể, đó, dạ, ạ, à, ah, ak, nhé, nha, nè, ơi, ha, á, ớ, ờ, ủa, ấy, ý, ơ, ôi, ê, đi,
    nhỉ, vậy, thế, rồi, với, thôi, luôn, lắm, quá, nhiều, bạn, b, bn, shop, sốp, ad, admin, anh chị, mọi người, thưa,
    hihi, hehe, haha, hì, kk, chết, í, úi, xin lỗi, chút, xíu, tí, nữa, hết, cả, đã, không có gì, không sao, hiểu rồi,
    biết rồi, tốt, tuyệt, nì, nà, nek, nhoa, nhó, nhía, nhaa, ó, ák, ạk, lun, hỉ, hè, nờ, nghé, đấy, thui, hị, hjhj,
    hix, huhu, ừa, dza, dzạ, thôi được, thôi được rồi]
  # May stand around a value without changing whose or what it is.
  neutral: [đâu chừng|khoảng|cỡ|tầm, cho mượn, chính chủ, cá nhân, bản thân, cái, cho, giúp, giùm, dùm, hộ, lại, trước, ghi, nhập, gõ, đánh, viết, bấm,
    đọc, xem, coi, check, đang, hiện, vẫn, cũng, có, ở, tại, sống, trú, ngụ, theo, trong, giấy, giấy tờ, gắn chip, chip,
    đầy đủ, cụ thể, chi tiết, thật, thấy, ra, tìm thấy, tìm được, như sau, gồm, phần, về, nơi, chỗ, cứ, người,
    tài khoản, lựa chọn, chọn, loại, mục, phương án, khoảng, tầm, cỡ, chừng, xong, tự giới thiệu, xin giới thiệu, đứng,
    nay, mã số này, mã này, mã đây, mã đúng, mã mới, trên thẻ, theo thẻ, lần nữa, nằm, tọa lạc, cư trú, cư ngụ,
    sinh sống, đặt tại, thuê, trọ, đủ, mang, được cấp, cấp, in, chép, thuế, xưng, khai báo, thuộc, ngay, mẹ và bé,
    mẹ bé, mẹ bỉm, bên dưới, dưới đây, sau đây, chính thức, giấy phép, thử, tên đệm, tên lót, có dấu, đủ dấu]
