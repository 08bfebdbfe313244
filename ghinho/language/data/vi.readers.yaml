format: 2
readers:
  # The code pages that Windows saves this language in, by their Python names. Tried when a file is not Unicode.
  encodings: [cp1258]
  # The language's letters outside ASCII. A code page is accepted when the text that it gives keeps to them.
  letters: àáảãạăằắẳẵặâầấẩẫậđèéẻẽẹêềếểễệìíỉĩịòóỏõọôồốổỗộơờớởỡợùúủũụưừứửữựỳýỷỹỵ

  # How a letterhead or a program's default name begins. A line that begins so is not a document's title.
  not_titles: [cộng hòa xã hội chủ nghĩa, độc lập tự do, công ty, mục lục, trang chủ, kính gửi, tài liệu không có tiêu đề]

  # Headers below match whole, ignoring case, diacritics, spaces, punctuation and a remark in brackets.
  faq:
    # The column of a FAQ sheet that holds the questions.
    question: [câu hỏi, hỏi, câu hỏi thường gặp, nội dung câu hỏi, câu hỏi của khách, câu hỏi của khách hàng,
      khách hỏi, thắc mắc]
    # The column that holds their answers.
    answer: [trả lời, câu trả lời, đáp, đáp án, giải đáp, nội dung trả lời, nội dung câu trả lời, câu trả lời mẫu,
      mẫu trả lời, gợi ý trả lời, phản hồi, hướng dẫn]

  # The columns of a customer list. Within a list, an earlier header wins over a later one.
  columns:
    # The company's own id for the customer.
    customer_id: [mã khách hàng, mã kh, mã khách, mã số khách hàng, id khách hàng, mã thành viên, mã hội viên]
    # The tier that the company gave them.
    tier: [hạng, hạng khách hàng, hạng kh, hạng thành viên, hạng thẻ, phân hạng, cấp độ]
    # The rest are field types: the usual headers for a field of that type.
    name: [họ tên, họ và tên, họ & tên, họ tên khách hàng, họ và tên khách hàng, tên khách hàng, tên kh, tên đầy đủ,
      khách hàng, tên]
    cccd: [cccd, số cccd, căn cước, số căn cước, căn cước công dân, số căn cước công dân, số định danh,
      số định danh cá nhân, cmnd/cccd, số cmnd/cccd, cccd/cmnd, số cccd/cmnd]
    tax_code: [mã số thuế, mst, mã thuế]
    address: [địa chỉ, địa chỉ liên hệ, địa chỉ khách hàng, địa chỉ thường trú, nơi ở, đc]
    phone: [số điện thoại, điện thoại, sđt, số đt, đt, di động, số di động, điện thoại di động]
    email: [thư điện tử, địa chỉ email]
    # A column of family names. The column of names beside it then holds only given names.
    family_name: [họ, họ đệm, họ lót, họ và tên đệm, họ và tên lót, họ và chữ lót]
    given_name: [tên]
  # The order in which those two columns make a full name.
  name_order: [family_name, given_name]
  # Remarks in a header's brackets that leave its meaning alone. Any other, such as "(người thân)", hides the column.
  remarks: [bắt buộc, nếu có, không bắt buộc, tùy chọn, đồng, vnđ, ngày/tháng/năm, có/không]
  # What people and exports put in a cell that has no value, spelled exactly. Not applied to free text or choices.
  blanks: [chưa có, Chưa có, không rõ, Không rõ]
  # The first words of a last row that sums up the list.
  totals: [tổng, tổng cộng, tổng số, cộng]
  # A label with one of these speaks of a secret and has something else for its value: "Tổng đài cấp mã PIN: 1414".
  not_secrets: [
    tổng đài, đường dây nóng, đầu số, gọi, soạn, cú pháp, liên hệ, hỗ trợ, gửi từ, gửi đến, gửi tới, số nào, sđt,
    điện thoại, đổi, tạo, cấp, bước, hướng dẫn, quy định, quy tắc, yêu cầu, định dạng, mã hóa, chuẩn, ví dụ, vd,
    dễ đoán, không dùng, tránh, bị khóa, bị sai, sai, hết hạn, xem, trang, lỗi,
    hiệu lực, thời hạn, thời gian, bao lâu, khi nào, tối đa, cước, tên wifi, tên mạng, chọn mạng, sản phẩm, mã sp,
    mã hàng, khuyến mãi, giảm giá, ứng dụng nào, tên đăng nhập, tên tài khoản,
  ]
