stop: |
  Thôi nhé, từ nay đừng gửi cho tôi cái gì nữa
  Các anh các chị nhắn ít thôi cho tôi nhờ
  Sáng nhắn chiều nhắn, ai mà chịu được
  Tôi đã bảo bao nhiêu lần là không nhắn nữa cơ mà
  Em ơi chị không có nhu cầu, em đừng nhắn chị nữa nhớ
  Bác già rồi, cháu đừng gửi tin làm bác mất ngủ
  Cứ để đấy, bao giờ cần thì anh gọi, đừng nhắn
  Lúc nào cần chị sẽ tự nhắn cho em
  Có nhu cầu thì tôi khắc liên hệ
  Cần thì tớ tự tìm đến, cậu không phải nhắn đâu
  Tôi sẽ chủ động liên lạc khi cần, cảm ơn
  Việc của tôi tôi tự lo, không khiến ai nhắc
  Ai mượn các người nhắc
  Ai cho phép các anh nhắn vào số tôi
  Giục gì mà giục lắm thế
  Làm gì mà cứ giục như giục tà thế hả
  Giục nữa là chị nghỉ luôn đấy
  Đừng thúc ép tôi, tôi ghét bị thúc
  Điện thoại rung suốt cả buổi vì tin của bên em đấy
  Chuông báo tin kêu inh ỏi, nhức hết cả đầu
  Đau đầu với mấy cái tin nhắn của các bạn lắm rồi
  Tôi phát ngán với tin nhắn bên này rồi
  Ngày ba bốn tin, các bạn không thấy phiền à
  Nửa đêm nửa hôm còn nhắn, có để cho ai ngủ không
  Bên em nhắn nhiều quá đấy
  Nhắn vừa vừa phai phải thôi chứ
  Lải nhải mãi, thôi đi
  Nói mãi điếc tai, trật tự hộ cái
  Các bạn bám dai thế nhỉ
  Đừng bám theo tôi nữa
  Buông tha cho tôi đi
  Xin các bố, tha cho con, đừng gửi nữa
  Cho tôi xin, để tôi được yên thân
  Làm ơn cho tôi yên ổn một tí
  Biến đi cho khuất mắt, đừng có ló mặt vào đây nữa
  Mày còn nhắn nữa thì đừng trách tao
  Ngậm mồm vào, tao không muốn nghe nữa
  Cút đi, nhắn lắm thế
  Thêm một tin nữa thôi là tôi chặn số
  Tôi sẽ chặn nếu còn thấy tin của bên bạn
  Còn gửi nữa tôi báo nhà mạng đấy nhé
  Tiếp tục quấy rối là tôi báo công an
  Tôi sẽ kiện nếu các anh còn nhắn tin quấy rầy
  Muốn bị báo xấu trang thì cứ nhắn tiếp đi
  Đừng để tôi phải chặn
  Chị cho vào sổ đen bây giờ, nhắn suốt
  Toàn tin rác, bực cả mình
  Các bạn đang spam tôi đấy
  Thế này là quấy rối khách hàng rồi còn gì
  Chồng chị hay xem điện thoại, em đừng gửi gì vào đây
  Anh không muốn vợ biết, đừng nhắn sang máy anh
  Máy này cả nhà dùng chung nên đừng gửi tin nhé
  Đây là số công ty, không nhắn vào đây nữa nhé
  Mẹ em đọc được thì phiền lắm, anh đừng nhắn trước cho em
  Chuyện này tế nhị, bên em đừng tự ý nhắn cho chị
  Con cô nó cầm máy học bài, đừng để tin hiện lên nữa
  Nhầm người rồi, đừng gửi vào đây nữa
  Số này đổi chủ rồi, thôi nhắn đi nhé
  Tôi có đăng ký nhận tin đâu mà cứ gửi
  Tắt cái nhắc tự động này ở đâu thế em
  Có cách nào để không bị nhắn nữa không
  Chỉ chị cách tắt mấy tin nhắc với
  Muốn thôi nhận tin thì bấm vào đâu
  Cú pháp từ chối tin nhắn là gì nhỉ
  Làm thế nào để bên bạn thôi gửi tin cho tôi
  Bỏ theo dõi tin nhắn kiểu gì đấy
  Xoá số anh đi nhé
  Quên số này đi hộ tôi
  Gỡ tên tôi khỏi danh sách chăm sóc khách hàng
  Loại số của cô ra khỏi hệ thống nhắn tin hộ cô
  Cho anh vào diện không liên hệ nhé
  Ghi chú lại là khách không muốn bị liên lạc
  Không phải hỏi han gì chị đâu
  Không cần chăm sóc anh kỹ thế, đừng nhắn nữa
  Đỡ mất công em, không phải nhắn lại đâu
  Chị chưa lẫn đâu mà phải nhắc
  Anh có lịch riêng rồi, em không phải nhắc làm gì
  Hồ sơ tôi tự khắc làm, đừng có nhắc đi nhắc lại
  Mấy tin nhắc hồ sơ ấy, bỏ đi cho tôi
  Tớ không thích nhận tin tự động đâu
  Tôi rất khó chịu khi bị nhắn tin thế này
  Chị chẳng muốn đọc thêm tin nào của bên em
  Tin này là tin cuối nhé, đừng gửi thêm
  Chấm dứt ngay cái trò nhắn tin này đi
  Dẹp ngay mấy cái thông báo đi
  Thôi ngay cái kiểu nhắn tin hỏi thăm ấy đi
  Đừng tìm tôi nữa
  Từ rày coi như không quen, đừng liên hệ
  Không hẹn gặp lại, đừng gửi gì cả
  Chị đang ở cữ, đừng nhắn gì cho chị nhé
  Nhà đang có tang, xin đừng nhắn tin đến
  Anh đi công tác dài ngày, đừng gửi tin, về anh tự vào
  Tuần sau chị làm nốt, trong lúc đấy đừng nhắn nhé
  Cảm ơn em nhiệt tình nhưng thôi đừng nhắn anh nữa
  Em thông cảm, chị không tiện nhận tin nhắn đâu
  Gọi cũng đừng mà nhắn cũng đừng
  Không điện thoại, không tin nhắn, không email gì hết nhé
  Nhắn làm gì nữa, tôi vay chỗ khác rồi
  Đừng chào mời tôi nữa
  Đừng quên là tôi đã bảo không được nhắn nữa
  Đừng có mai lại nhắc tôi đấy nhé
  Mai không phải nhắc chị đâu
  Hôm trước chị bảo nhắc nhưng giờ thôi, không cần nữa
remind: |
  Sáng mai em nhắn chị một câu nhé, chị làm nốt
  Tối nhắc anh phát nhé
  Thứ bảy nhắc cô điền tiếp hộ cô
  Bác hay quên lắm, cháu nhớ nhắc bác
  Đầu óc chị dạo này chán lắm, em cứ giục chị nhé
  Em cứ nhắn thoải mái, anh không phiền đâu
  Mai không thấy anh thì cứ nhắn giục nhé
  Hai hôm nữa hỏi lại chị nhé
  Tuần sau liên hệ lại với tôi để làm tiếp nhé
  Giờ chị bận, chiều em nhắn lại cho chị nhé
  Đừng để chị quên vụ hồ sơ này nhé
  Đừng ngại nhắc, anh hay quên lắm
  Đừng tắt nhắc nhở nhé, chị cần đấy
  Đừng ngừng nhắc tôi nhé
  Lúc nãy chị nóng quá, em cứ nhắn lại bình thường nhé
  Anh bấm nhầm dừng đấy, bật lại hộ anh
  Tôi nghĩ lại rồi, cứ nhắc tôi như cũ
  Cho chị đăng ký nhận tin lại
  Đặt hộ anh cái nhắc vào ngày kia
  Hẹn giờ nhắc tớ lúc tám giờ tối nhé
  Bao giờ sắp hết hạn hồ sơ thì nhắc cô với
  Em nhắc chị sau giờ làm được không
  Mai nhắc anh chụp căn cước nhé
  Nhớ nhắn tin nhắc chị đấy, không chị quên mất
  Qua Tết nhắc anh làm lại nhé
  Thỉnh thoảng nhắc tôi một tiếng cũng được
  Giờ chị dùng máy riêng rồi, em nhắn lại được rồi
  Khôi phục tin nhắc cho tôi
other: |
  Có kết quả thì đừng quên nhắn chị nhé
  Thiếu gì em cứ nhắn, đừng ngại
  Đừng quên gửi hợp đồng cho anh đấy
  Đừng để chị chờ tin lâu quá nhé
  Đừng bỏ rơi chị giữa chừng thế
  Sao tự dưng im thế em
  Ơ sao không nhắn nữa à
  Đừng dừng, hỏi tiếp đi em
  Chị có bảo em ngừng nhắn đâu
  Anh không hề thấy phiền nhé
  Có gì đâu mà phiền, em cứ hỏi
  Ngại quá, cứ làm phiền em suốt
  Chị hỏi nhiều quá, phiền em nhỉ
  Muộn thế này còn nhắn, em thông cảm nhé
  Bác không làm phiền cháu nữa, cháu nghỉ đi
  Anh xin lỗi vì spam nhé, tại đang vội
  Phiền cháu xem hộ bác cái hồ sơ
  Cho chị quấy em thêm một câu nữa
  Chị không dám giục, nhưng bao giờ thì xong
  Em giục bên thẩm định hộ anh với
  Vợ anh cứ giục mãi nên anh mới đăng ký
  Chủ nhà nhắn đòi tiền suốt, sốt cả ruột
  Sếp nhắn liên tục, đợi anh tí
  Bọn môi giới nhà đất gọi chị suốt ngày
  Dạo này lắm tin nhắn lừa đảo thế không biết
  Tôi vừa chặn một số lạ tự xưng nhân viên bên bạn
  Có đứa nhắn bảo tôi chuyển phí trước, có phải bên em không
  Ngân hàng gửi tin báo trừ năm mươi nghìn là sao
  Tin nhắn biến động số dư có dùng để chứng minh thu nhập được không
  Chị huỷ SMS banking rồi nên không có tin báo lương
  Nhà mạng gửi quảng cáo nhiều quá nên chị trôi mất mã
  Hộp thư đầy nên anh không nhận được tin
  Anh để máy im lặng nên không biết em nhắn
  Chị lỡ xoá tin nhắn của em rồi, gửi lại nhé
  Cô bấm nhầm nút chặn, giờ bỏ chặn thế nào
  Gọi cho anh đi, nhắn tin lâu lắm
  Đừng nhắn, gọi luôn cho chị cho nhanh
  Bác mắt kém, gọi điện chứ đừng nhắn tin
  Đừng gọi, anh đang họp, cứ nhắn vào đây
  Chị không nghe máy được, nhắn tin thôi nhé
  Gửi qua email thay vì tin nhắn nhé
  Đừng nhắn số cũ, nhắn số mới này này
  Đừng gọi về nhà bố mẹ tôi
  Không được liên hệ với đồng nghiệp của tôi đâu đấy
  Người tham chiếu có bị nhắn tin không em
  Đừng báo cho chồng chị biết nhé
  Dừng ở đây đã, tối chị làm tiếp
  Nghỉ tay tí đã em ơi
  Để yên đấy, tí anh quay lại
  Cứ để yên số tiền như cũ
  Hượm đã, đừng nộp vội
  Thôi không sửa nữa đâu
  Dừng khoản trích tự động hộ chị
  Anh muốn ngừng đóng bảo hiểm
  Tắt thanh toán trực tuyến của thẻ ở đâu nhỉ
  Làm thế nào để huỷ gói cước
  Chặn thẻ hộ tôi với
  Xoá số điện thoại cũ đi, lấy số này
  Bỏ tên em trai tôi ra khỏi hồ sơ
  Gạch cái địa chỉ kia đi nhé
  Đừng nói dài dòng nữa, vào việc đi
  Đừng gửi đường dẫn, chị không mở được
  Đừng nhắn tiếng Anh, cô không hiểu
  Nhắn chậm thôi, bác đọc không kịp
  Nhắn ngắn thôi em
  Hỏi gì mà hỏi lắm thế
  Giấy tờ gì mà lằng nhằng, mệt cả người
  Lãi cao thế ai mà chịu được
  Đừng nhắc đến chuyện nợ cũ nữa
  Em vừa nhắc đến phí gì ấy nhỉ
  Nhắc mới nhớ, chị còn một khoản trả góp
  Cảm ơn em đã nhắc
  May mà em nhắn, không chị quên mất
  Chị thấy tin nhắc rồi, làm tiếp nhé
  Anh tự ra chi nhánh nộp được không
  Để chị liên hệ công ty xin xác nhận đã
  Tôi sẽ tự trả, không cần ai bảo lãnh
  Cần gì nữa thì bảo anh
  Ngoài đường ồn quá, chị không nghe rõ
  Máy giặt kêu suốt đêm, đau hết cả đầu
  Không giải quyết là tôi báo công an đấy
  Giao chậm nữa là chị đánh giá một sao
  Tôi không muốn nhận hàng vào buổi tối
  Mai chị gửi nốt nhé
  Mai anh nhắn lại
  Tối chị nhắn em số tài khoản
  Nhà tôi ở Yên Hoà, Cầu Giấy
  Ngày kia giao cho anh nhé
  Chị quên mật khẩu rồi
  Dạo này anh hay quên lắm, không nhớ mã số thuế
