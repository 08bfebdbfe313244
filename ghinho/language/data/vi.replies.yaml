# What the agent says. A list holds variants, used in turn. {you} and {me} follow the customer's form of
# address, and a slot written with a capital, such as {You}, starts with one.
format: 2
replies:
  language_name: Vietnamese
  forms:  # by what the customer calls themself
    default: {you: anh/chị, me: em}
    anh: {you: anh, me: em}
    chị: {you: chị, me: em}
    em: {you: em, me: bên mình}
    cô: {you: cô, me: cháu}
    chú: {you: chú, me: cháu}
    bác: {you: bác, me: cháu}
    dì: {you: dì, me: cháu}
    ông: {you: ông, me: cháu}
    bà: {you: bà, me: cháu}
  labels:  # for a field with no label of its own, by type
    name: họ tên
    cccd: số CCCD
    tax_code: mã số thuế
    address: địa chỉ
    phone: số điện thoại
    email: email
    file: tệp đính kèm
    id_card: ảnh CCCD
  say:
    and: và
    or: hay
    "yes": có
    "no": không
    date: "{day}/{month}/{year}"
    thousands: "."
    decimals: ","
    member: "{label} {item}"
    hello: Chào {you} ạ! Đây là trợ lý tự động.
    hello_by_name: Chào {you} {name} ạ! Đây là trợ lý tự động.
    purpose: "{Me} xin hỏi vài thông tin {purpose}."
    any_purpose: để hoàn tất hồ sơ
    identity: Dạ, đây là trợ lý tự động. Nếu cần người hỗ trợ, {you} nhắn “gặp nhân viên” nhé.
    greeting: Dạ, chào {you} ạ.
    thanks: Dạ, không có gì ạ.
    goodbye: Dạ, chào {you}, hẹn gặp lại ạ.
    wait: Dạ, {you} cứ thong thả ạ.
    okay: Dạ vâng ạ.
    offer_help: ["{Me} có thể giúp gì cho {you} ạ?", "{You} cần hỗ trợ gì cứ nhắn {me} nhé."]
    secret: Để an toàn, {me} đã xóa {secrets} khỏi tin nhắn. {You} đừng gửi thông tin này qua chat, kể cả cho nhân viên nhé.
    secret_card: số thẻ
    secret_expiry: ngày hết hạn thẻ
    secret_cvv: mã CVV
    secret_password: mật khẩu
    secret_pin: mã PIN
    secret_otp: mã OTP
    secret_key: khóa bí mật
    taken: ["Dạ, {me} đã ghi nhận {labels}.", "{Me} đã lưu {labels} rồi ạ."]
    taken_values: ["Dạ, {me} đã ghi {values}.", "{Me} đã lưu {values} ạ."]
    labelled_value: "{label} là {value}"
    taken_name: Cảm ơn {you} {name}.
    corrected: Dạ, {me} đã sửa {label} thành {value}.
    refused: "{Label} chưa hợp lệ ạ: {reason}."
    kept: "{Me} vẫn giữ {label} đã có."
    deferred: Dạ không sao, {me} tạm để {labels} lại sau.
    skipped: Dạ, {me} bỏ qua {labels}.
    reopened: Dạ, {me} sẽ ghi lại {labels}.
    removed: Dạ, {me} đã bỏ {item} khỏi hồ sơ.
    to_check_again: Hồ sơ “{title}” cũng dùng thông tin này nên cần được xác nhận lại.
    unclear: Xin lỗi, {me} chưa nhận ra {label} trong tin nhắn vừa rồi.
    why: "{Me} cần {label} {why} ạ."
    on_file: "{Label} đang lưu trong hồ sơ là {value} ạ."
    not_on_file: Hồ sơ của {you} chưa có {label} ạ.
    ask:
      - "{You} cho {me} xin {label} nhé?"
      - "{You} gửi giúp {me} {label} được không ạ?"
      - "{Label} của {you} là gì ạ?"
    value_is: "{label} là {value}"
    ask_value: Ý {you} là {values} phải không ạ?
    ask_place: "{Value} là {labels} ạ?"
    option_field: "{Label}"
    option_neither: Không phải
    ask_new: Dạ, {you} gửi giúp {me} {label} mới nhé.
    ask_choice: ["{You} cho {me} biết {label} nhé: {choices}?", "Về {label}, {you} chọn {choices} ạ?"]
    ask_yes_no: ["Về {label}, {you} trả lời giúp {me} có hay không nhé?", "{Label}: có hay không ạ?"]
    optional: Mục này không bắt buộc, {you} có thể nhắn “bỏ qua”.
    missing: Hồ sơ của {you} còn thiếu {labels}.
    still_missing: Hồ sơ còn thiếu {labels}, khi nào tiện {you} gửi {me} nhé.
    ask_consent: ["{You} có đồng ý không ạ?", "Nếu đồng ý, {you} nhắn “đồng ý” giúp {me} nhé."]
    consent_given: Cảm ơn {you} đã đồng ý.
    consent_refused: Dạ, {me} đã ghi nhận {you} không đồng ý và sẽ không hỏi thêm thông tin. Khi muốn đăng ký tiếp, {you} cứ nhắn {me} nhé.
    read_back: "{You} kiểm tra lại giúp {me}:"
    ask_confirm: [Thông tin trên đã đúng chưa ạ?, "Nếu đã đúng, {you} nhắn “đúng rồi” giúp {me} nhé."]
    ask_which: Thông tin nào chưa đúng ạ? {You} gửi lại giúp {me} nhé.
    in_review: Hồ sơ của {you} đang chờ nhân viên xét duyệt. Có kết quả {me} sẽ báo ngay ạ.
    approved: Hồ sơ của {you} đã được duyệt.
    rejected: "Hồ sơ của {you} chưa được duyệt. Lý do: {reason}"
    done: Hồ sơ của {you} đã hoàn tất. Cảm ơn {you}!
    about: "Về “{title}”:"
    ask_start: Có phải {you} muốn bắt đầu “{title}” không ạ?
    ask_flow: "{You} muốn làm hồ sơ nào ạ?"
    paused: Dạ, {me} giữ nguyên hồ sơ. Khi nào tiện, {you} nhắn “tiếp tục” là mình làm tiếp ạ.
    form_waits: Hồ sơ của {you} đang làm dở; khi nào muốn làm tiếp, {you} nhắn “tiếp tục” nhé.
    ask_withdraw: "{You} muốn rút hồ sơ này phải không ạ? Hồ sơ đã rút sẽ không mở lại được."
    withdrawn: Dạ, {me} đã rút hồ sơ của {you}. Khi cần làm hồ sơ mới, {you} cứ nhắn {me} nhé.
    not_withdrawn: Dạ, {me} vẫn giữ hồ sơ.
    was_withdrawn: Hồ sơ của {you} đã được rút. Khi cần làm hồ sơ mới, {you} cứ nhắn {me} nhé.
    ask_restart: "{You} muốn xóa những thông tin vừa khai và làm lại từ đầu phải không ạ?"
    restarted: Dạ, mình làm lại từ đầu nhé.
    urgent: Việc này gấp nên {me} đã báo ngay cho nhân viên.
    abilities: "{Me} có thể trả lời câu hỏi theo tài liệu của bên mình, nhớ những điều {you} dặn và chuyển sang nhân viên khi cần."
    abilities_forms: "{Me} cũng giúp {you} điền, sửa, tạm dừng hoặc rút hồ sơ."
    cannot_go_on: Thiếu {label} thì hồ sơ chưa hoàn tất được, vì {me} cần thông tin này {why}.
    other_ways: "{You} có thể bổ sung sau, hoặc nhắn “gặp nhân viên” để được hướng dẫn cách khác."
    ask_staff: Nếu không bổ sung được, {you} nhắn “gặp nhân viên” để được hướng dẫn nhé.
    all_on_file: "{Me} đang lưu {values}."
    all_noted: "{You} từng nhắn: {notes}."
    nothing_on_file: "{Me} chưa lưu thông tin nào của {you} ạ."
    only_to_confirm: Thông tin đã đủ, chỉ còn bước xác nhận ạ.
    ask_confirm_again: ["Thông tin {me} vừa đọc lại đã đúng chưa ạ?", "Nếu thông tin ở trên đã đúng, {you} nhắn “đúng rồi” giúp {me} nhé."]
    option_restart: Làm lại từ đầu
    case_closed: Hồ sơ này đã đóng nên không sửa được nữa ạ. {You} có thể làm hồ sơ mới.
    try_again: Xin lỗi, {me} gặp trục trặc nên chưa xử lý được tin nhắn vừa rồi. {You} vui lòng gửi lại sau ít phút nhé.
    file: tệp đã gửi
    ask_file: "{You} gửi giúp {me} {label} nhé (ảnh hoặc PDF, tối đa 10 MB)."
    ask_id_card: "{You} chụp giúp {me} mặt có mã QR của thẻ CCCD hoặc căn cước nhé, {me} sẽ điền sẵn thông tin."
    card_or_number: Nếu không chụp được, {you} nhắn số CCCD cũng được ạ.
    card_says: "{Me} đọc được trên thẻ:"
    card_differs: "(hồ sơ đang ghi: {value})"
    ask_card: Đây đúng là thông tin của {you} chứ ạ? Mục nào đã khác, {you} nhắn lại mục đó nhé.
    card_dropped: Dạ, {me} đã xóa ảnh và không dùng thông tin trên đó.
    file_refused_card: "{Me} không dùng được thẻ này nên không lưu ảnh ạ."
    file_one_side: "{Me} chỉ cần một ảnh có mã QR nên không lưu tệp còn lại."
    file_for_staff: Dạ, {me} đã lưu tệp để nhân viên xem.
    file_unreadable: "{Me} không đọc được mã QR của CCCD trong ảnh nên không lưu ảnh này. Mã ở mặt trước thẻ CCCD, mặt sau thẻ căn cước mới; {you} chụp gần, rõ nét, tránh lóa, hoặc nhắn thông tin bằng chữ cũng được ạ."
    file_unasked: "{Me} không xem được nội dung ảnh hay tệp, và hiện chưa cần nên không lưu ạ. {You} nhắn bằng chữ, hoặc nhắn “gặp nhân viên” nhé."
    file_too_large: Tệp này lớn quá nên {me} không nhận được. {You} gửi giúp bản nhỏ hơn, dưới 10 MB nhé.
    file_wrong_type: "{Me} không nhận được loại tệp này. {You} gửi giúp ảnh JPEG, PNG hoặc WebP nhé."
    file_heic: "{Me} chưa mở được ảnh HEIC hay AVIF. {You} chụp màn hình ảnh đó rồi gửi, hoặc gửi bản JPEG nhé."
    file_damaged: Tệp bị lỗi hoặc chưa tải lên hết nên {me} không mở được. {You} gửi lại giúp {me} nhé.
    file_not_fetched: Xin lỗi, {me} chưa tải được tệp vừa rồi. {You} gửi lại giúp {me} nhé.
    file_sticker: Dạ, {me} nhận được sticker rồi ạ.
    file_voice: "{Me} chưa nghe được tin nhắn thoại, {you} nhắn bằng chữ giúp {me} nhé."
    file_other: "{Me} chưa xem được loại tin nhắn này, {you} nhắn bằng chữ giúp {me} nhé."
    option_agree: Đồng ý
    option_disagree: Không đồng ý
    option_correct: Đúng rồi
    option_incorrect: Chưa đúng
    option_withdraw: Rút hồ sơ
    option_keep: Giữ hồ sơ
    option_skip: Bỏ qua
    option_staff: Gặp nhân viên
    option_go_on: Tiếp tục
    option_go_on_with: "Tiếp tục: {title}"
    needs_staff: Việc này cần nhân viên xử lý ạ.
    offer_person: "{You} có muốn {me} chuyển sang nhân viên hỗ trợ không ạ?"
    handed_over: Dạ, {me} đã chuyển cuộc trò chuyện cho nhân viên. {You} cứ nhắn tiếp, nhân viên sẽ đọc và trả lời tại đây ạ.
    with_staff: Cuộc trò chuyện đang được nhân viên phụ trách, {you} vui lòng chờ phản hồi ạ.
    handed_back: Trợ lý tự động xin tiếp tục hỗ trợ {you} ạ.
    offer_says: "Khi trao đổi với nhân viên, {you} có gửi:"
    ask_offer: "{Me} ghi vào hồ sơ như trên, đúng không ạ? Mục nào chưa đúng, {you} nhắn lại mục đó nhé."
    offer_dropped: Dạ, {me} sẽ không dùng các thông tin đó.
    no_reminders: Dạ, {me} sẽ không nhắn nhắc {you} nữa ạ.
    reminders_off: "Để khỏi làm phiền, {me} đã tắt tin nhắc; nếu vẫn cần, {you} nhắn “bật lại nhắc nhở” nhé."
    reminders_on: Dạ, tin nhắc đang bật, nhưng {me} không hẹn giờ được và mỗi hồ sơ còn dở chỉ nhắc tối đa một lần, nên {you} tự đặt lời nhắc cho chắc nhé.
    how_to_stop: Nếu không muốn nhận tin nhắc, {you} nhắn “đừng nhắc nữa” là được ạ.
    nudge: Dạ, hồ sơ của {you} còn dở và {me} vẫn đang giữ. Khi nào tiện, mình làm tiếp nhé ạ.
    welcome_back: Chào mừng {you} quay lại!
    welcome_back_by_name: Chào mừng {you} {name} quay lại!
    have: Hồ sơ đã có {labels}.
    quote: "Theo tài liệu {source}: “{quote}”"
    sourced: Theo tài liệu {source}, {sentence}
    title: “{name}”
    section: mục “{name}”
    untitled: của bên mình
    row: Với {row} thì {cells}
    cell: "{column} là {value}"
    as_above: "Như {me} vừa gửi: “{quote}”"
    nothing_more: Về việc này, tài liệu chỉ có nội dung {me} vừa gửi ạ. {You} có thể nhắn “gặp nhân viên” để hỏi thêm.
    topics: ["{Me} chưa chắc mình hiểu đúng ý {you}. {You} chọn mục gần nhất, hoặc nhắn “gặp nhân viên” nhé:", "{Me} chưa tìm thấy câu trả lời chắc chắn. {You} xem thử mục nào dưới đây, hoặc nhắn “gặp nhân viên” nhé:"]
    other_topics: "{You} cũng có thể xem:"
    rest_topics: "Ý còn lại {me} chưa chắc, {you} xem thử mục nào dưới đây nhé:"
    rest_unknown: Ý còn lại thì {me} chưa có thông tin; {you} có thể nhắn “gặp nhân viên” để hỏi thêm.
    unknown:
      - Xin lỗi, {me} chưa có thông tin về việc này. Nếu cần, {you} nhắn “gặp nhân viên” để được hỗ trợ nhé.
      - Việc này {me} chưa tìm thấy trong tài liệu ạ. {You} có thể nhắn “gặp nhân viên” để hỏi thêm.
    heard: Dạ, {me} nghe ạ.
    noted: Dạ, {me} đã ghi lại rồi ạ.
    unchanged: Hồ sơ chưa thay đổi ạ; cần sửa mục nào, {you} nhắn tên mục đó kèm giá trị mới nhé.
    noted_only: "{Me} đã ghi chú lại, nhưng hồ sơ chưa thay đổi; cần sửa mục nào, {you} nhắn tên mục đó nhé."
    sorry: "{Me} rất xin lỗi và đã ghi lại phản ánh của {you}."
    noted_complaint: "{Me} rất xin lỗi về việc này và đã ghi lại phản ánh của {you}. Nếu cần xử lý ngay, {you} nhắn “gặp nhân viên” nhé."
    retracted: Dạ, {me} đã bỏ ghi chú đó rồi ạ.
    retract_which: "{Me} có vài ghi chú như vậy nên chưa bỏ cái nào; {you} nhắn “bỏ ghi chú” kèm nội dung cần bỏ nhé."
    remembered: "{Me} có ghi lại: “{note}”."
    nothing_newer: Ngoài ra {me} chưa có thông tin mới hơn; {you} có thể nhắn “gặp nhân viên” để được hỗ trợ tiếp.
    tier: Cảm ơn {you} đã là khách hàng {tier}.
    valued: Cảm ơn {you} đã là khách hàng thân thiết.
    past_complaint: "{Me} vẫn nhớ {you} từng phản ánh “{note}” và rất xin lỗi về việc đó."
    past_trouble: "{Me} rất xin lỗi vì lần trước {you} đã gặp sự cố."
    past_complaint_again: "{Me} hiểu {you} lo và xin lỗi vì sự cố lần trước."
    careful: Nếu lần này có gì chưa ổn, {you} nhắn “gặp nhân viên” là {me} chuyển ngay ạ.
    tool_result: "{Me} vừa tra cứu: {result}"
    tool_failed: Xin lỗi, hiện {me} chưa tra cứu được. {You} thử lại sau ít phút hoặc nhắn “gặp nhân viên” nhé.
    tool_unsaid: Xin lỗi, {me} đã kiểm tra nhưng chưa trả lời được ngay. {You} nhắn “gặp nhân viên” để được hỗ trợ nhé.
    ask_tool: "{You} có đồng ý để {me} thực hiện “{action}”{details} không ạ?"
    tool_acted: "Dạ, kết quả là: {result}"
    tool_done: Dạ, {me} đã thực hiện yêu cầu của {you}.
    tool_not_done: Xin lỗi, {me} gặp trục trặc nên chưa chắc yêu cầu đã được thực hiện. {You} nhắn “gặp nhân viên” để được kiểm tra nhé.
    decision_approved: Hồ sơ {flow} đã được duyệt.
    decision_rejected: "Hồ sơ {flow} chưa được duyệt: {reason}"

dialogue:
  # Forms of address that are as often said to the agent, so they never replace one already known.
  unsure_forms: [em]
  # Words that open a sentence, and that one reply says only once.
  openers: ["Dạ,", "Xin lỗi,"]
  # What to search the customer's complaints for, when they chase an order.
  late_delivery: đơn hàng giao chậm, giao trễ
  # Words that make a chat model's clause a condition, and no claim about the customer's file.
  conditions: [khi, nếu]
  cues:
    # Stands for the last order named.
    it: [nó, đơn đó, đơn ấy, đơn này, đơn kia, đơn nãy, đơn lúc nãy, đơn hồi nãy, đơn vừa rồi, "đơn của {self}", "đơn hàng của {self}",
      hàng đó, kiện đó]
    # Asks how far something has come. With no subject of its own, that is the last order named.
    chasing: [tới đâu, đến đâu, đâu rồi, sao rồi, thế nào rồi, giao chưa, tới chưa, đến chưa, bao giờ tới, bao giờ đến,
      khi nào tới, khi nào đến, chừng nào tới, bao giờ giao, khi nào giao, bao giờ nhận được, khi nào nhận được]
    # Asks what we remember of the customer, so notes come before documents.
    recollection: ["nhớ {self}", còn nhớ, có nhớ, đang lưu, có lưu, đã lưu, "của {self} là gì", "của {self} là số", "của {self} là bao nhiêu",
      "của {self} ở đâu", "nào của {self}", "{self} mặc size gì", "{self} mặc size nào", "{self} mặc size mấy", "{self} có phải", "{self} hay mua",
      "{self} hay dùng", "{self} hay uống", "{self} thích gì", "{self} đã dặn", "{self} có dặn", "{self} dặn gì"]
    # Wants to sign up. Said of nothing else, by someone who already has, it is told how the application stands.
    signing_up: [đăng ký, đk, mở tài khoản, làm hồ sơ]
    # Says that the customer wants something, so that a flow's `starts_with` can name what.
    wishes: [muốn, cần, định, tính, xin, "cho {self}", "giúp {self}", đăng ký, đk, làm hồ sơ, mở hồ sơ, bắt đầu]
    # Adds nothing to what is wished for.
    light: [mà thôi, thêm, ít, khác, lần nữa, để, làm, được, giúp, giùm, dùm, lại, khoảng, tầm, cỡ, đang, đồng, luôn, cái]
    # After a flow's subject, hints at a wish for it.
    again: [lại, lần nữa]
    # Takes an unfinished form up again.
    goes_on: [tiếp tục, làm|mần tiếp, tiếp đi, điền tiếp, khai tiếp, quay lại hồ sơ, quay lại rồi]
    # Asked for an ID card's photo, a customer who denies a `photo`, calls it `faulty` or speaks of `typing` will type.
    photo: [ảnh, hình, chụp, camera, cam]
    faulty: [hư, hỏng, bể, vỡ, lỗi]
    typing: [gõ, đánh máy|chữ, nhập|điền|ghi|viết|khai tay, tự nhập|điền|ghi|viết|khai, nhập thông tin, nhắn chữ, bằng tay|chữ, thủ công]
    # Takes an item out of a group.
    removes: [xóa, bỏ, gỡ, hủy]
    # Answers "one more item?".
    no_more: [hết rồi, đủ rồi, vậy thôi, thế thôi, nhiêu đó, không còn]
    # What the agent cannot do by itself, so it offers staff.
    needs_staff: [xóa thông tin, xóa hết thông tin, xóa dữ liệu, xóa hết dữ liệu, xóa hồ sơ, xóa tài khoản,
      hủy giúp, hủy giùm, hủy dùm, muốn hủy, "cho {self} hủy", hủy đơn, cấp cứu, khẩn cấp,
      khóa thẻ, khóa tài khoản]
    # Confirms a read-back in so many words, unlike a passing "ok".
    vouches: [đúng, chính xác, xác nhận]
    # Consent that was given is taken back.
    withdraws_consent: [rút lại đồng ý, rút lại sự đồng ý, rút đồng ý, thu hồi đồng ý, thu hồi sự đồng ý, hủy đồng ý,
      không đồng ý nữa, ko đồng ý nữa, k đồng ý nữa]
