stop: |
  tắt giùm mấy tin quảng cáo
  Em không muốn nhận tin quảng cáo nữa
  Tắt tin nhắn quảng cáo kiểu gì
  tắt thông báo kiểu gì
  hiểu rồi, khỏi nhắc nữa
  too many notifications about offers
  I clicked unsubscribe last week. The emails are still coming.
  Mai đừng nhắc tôi
  Tối nay đừng nhắn cho chị nhé
  Tuần sau cũng không cần nhắc đâu
  Chiều khỏi nhắc, anh tự nhớ
  Nhớ là đừng nhắc tôi nữa
  Đừng gọi, cũng đừng nhắn
  Đừng gọi điện hay nhắn tin cho mình nữa
  khoi goi khoi nhan gi het
  Xin đừng gọi và đừng gửi tin cho tôi
  Điện thoại cứ kêu hoài vì tin của shop, thôi giùm
  Máy rung cả đêm vì các bạn đấy
  Thông báo của bên em kêu suốt, ồn lắm
  Sao bên bạn gửi nhiều tin thế
  Sao cứ gửi tin cho tôi mãi vậy
  Một ngày mấy tin, ai đọc nổi
  Shop nhắn nhiều làm mình ngại quá, dừng nhé
  Nhắc hoài nghe mệt lắm em ơi
  Nhắc một lần là đủ rồi
  Đủ rồi, không gửi nữa
  Tin nhắn của các bạn làm phiền tôi quá
  Bên em đang làm phiền chị đấy
  Cần gì mình sẽ tự nhắn
  Để anh tự liên hệ lại khi cần nhé
  Bao giờ cần cô sẽ gọi, cháu khỏi liên lạc
  Lúc nào sẵn sàng tôi chủ động báo, không cần hỏi
  Vợ mình không thích mình nhận mấy tin này, ngưng nhé
  Người nhà hay mượn máy, bạn đừng nhắn cho mình
  Sếp ngồi cạnh, tin cứ hiện lên ngại lắm, đừng gửi nữa
  Em sợ chồng thấy, shop không nhắn cho em nữa được không
  Có thể ngừng gửi tin cho tôi được không
  Bạn thôi nhắn cho mình được chứ
  Mình muốn tắt tin nhắc thì làm sao
  Không muốn bị nhắn nữa thì phải làm gì
  Tôi chặn bây giờ đấy
  Còn nhắn là mình bấm báo cáo đó
  Tôi không cho phép gửi tin nhắn cho tôi
  Xin miễn cho tôi khoản nhắn tin
  Đừng để tôi thấy tin nhắn nào nữa
  Tôi không cần các bạn quan tâm, đừng gửi gì
  Neither call nor text me
  Please don't phone or message me again
  Don't email or text me any more
  No nudge tomorrow, thanks
  Remember not to message me
  Don't chase me next week either
  Your texts keep my phone buzzing all night
  Why do you send so many messages
  I'm getting far too many texts from you
  One reminder was plenty
  I don't like being reminded
  I don't want to be messaged
  I'd like to be left alone
  Leave me in peace
  I'll get in touch myself if I want to go ahead
  When I need you I'll write, until then nothing please
  My partner checks my phone, don't text me
  I don't want my family seeing your messages
  I'll block this number if you carry on
  You do not have my consent to send me messages
  How can I make these messages stop
  Could you not message me, please
other: |
  Nhớ nhắn cho mình khi hàng về nhé
  Đừng quên nhắn tin báo giờ giao nha
  dung quen nhan cho minh ma don
  Đừng quên liên hệ lại khi có hàng
  Đừng ngại liên hệ nếu cần thêm giấy tờ
  dung ngai nhan tin cho anh neu thieu gi
  Đừng ngưng giữa chừng nha, tui đang cần
  Đừng ngừng gửi sao kê hàng tháng cho tôi
  Đừng có quên tui đó nha
  Đừng chặn em nha, em hỏi thật mà
  Đừng xoá số của chị, chị vẫn dùng
  dung tat chat nhe, minh quay lai lien
  Mình đâu có nói là không muốn nhận tin
  Không phải em chê phiền đâu
  ko sao, nhan luc nao cung dc
  Nhắn giờ nào cũng được, chị thức khuya
  Tin nhắn của em không làm phiền anh đâu
  Nhắn nhiều cũng không sao
  Có làm phiền em không nếu chị hỏi thêm
  Em có thấy chị phiền không
  Mình nhắn liên tục vậy có phiền shop không
  xin loi vi da lam phien nhieu
  Xin lỗi em, anh nhắn hơi trễ
  Xin lỗi nãy giờ không trả lời tin nhắn
  Sorry shop mình bận nên không nhắn lại được
  Phiền bạn gửi lại tin nhắn lúc nãy
  Phiền em nhắn lại số tài khoản
  lam phien ban nhan giup minh dia chi chi nhanh
  Cảm phiền anh chị xem giúp em
  Thôi anh không quấy em nữa, mai anh hỏi tiếp
  Hứa là câu cuối, không làm phiền nữa đâu
  Ngại ghê, hối shop hoài
  Em không spam đâu, tại mạng gửi hai lần
  Đừng nhắn cho con trai tôi, nó không biết gì đâu
  Đừng gửi tin cho chồng em nha
  dung lien he voi bo me minh
  Đừng làm phiền người nhà tôi
  Đừng làm phiền người tham chiếu nhiều quá nhé
  Khỏi nhắn cho kế toán, gửi thẳng cho anh
  Không cần liên hệ chủ nhà đâu
  Xin đừng liên lạc với cơ quan tôi
  Người nhận không biết, đừng nhắn cho họ, quà bất ngờ mà
  Đừng gọi nữa, có gì nhắn tin
  dung goi dien nua, nhan tin la dc roi
  Mình không thích nghe điện thoại, cứ nhắn nhé
  Ngừng gọi giùm, chị chỉ đọc tin nhắn thôi
  Nhắn tin thôi nha, đừng điện
  Gọi hoài phiền lắm, nhắn cho tiện
  Đừng nhắn tin, gọi điện cho tôi
  dung nhan nua, goi cho anh di
  Nhắn tin mỏi tay quá, gọi được không
  Thôi khỏi nhắn, em gọi chị luôn đi
  Cô không rành nhắn tin, con gọi cho cô nha
  Đừng gửi SMS, gửi Zalo cho mình
  Đừng gửi mail nữa, nhắn ở đây thôi
  Nhắn qua Messenger chứ đừng nhắn Zalo
  Tạm dừng ở đây nhé, lát mình nhắn lại
  Dừng một lát, con khóc
  Cho mình ngưng tí đi đón con
  Hôm nay tới đây thôi nhé
  Khoan hỏi nữa, để chị tìm giấy tờ
  Từ từ, đừng gửi câu tiếp vội
  Chờ chút, đừng hỏi dồn
  dung lai chut, minh xem lai so tien
  Đang họp, lát nói tiếp
  Giờ mình không tiện nhắn, tối mình quay lại
  Đang lái xe không nhắn được, chờ nhé
  Tôi sắp lên máy bay nên sẽ tắt điện thoại
  Ngân hàng cứ gửi tin quảng cáo hoài, chán thật
  Nhà mạng spam tin nhắn suốt ngày
  Tôi bị mấy số lạ nhắn tin làm phiền, có phải lộ thông tin không
  Sao ngân hàng không nhắn tin báo số dư nữa
  Làm sao tắt tin nhắn của ngân hàng, tốn phí quá
  Mình vừa huỷ dịch vụ tin nhắn bên ngân hàng
  Công ty tài chính kia gọi nhắn khủng bố tôi cả tháng
  ben kia nhan tin doi no ca dem
  Tôi đã bảo bên kia đừng nhắn nữa mà họ vẫn nhắn
  Mẹ tôi nhận được tin nhắn lạ đòi mã OTP
  Bạn mình nhắn giới thiệu bên này
  Khách nhắn nhiều quá trả lời không xuể
  Khách hay chặn tin của shop mình, có cách nào không
  Con gái nhắc hoài nên cô mới làm
  Vợ tôi bảo đừng vay nữa
  Chồng em không cho nhắn tin với người lạ, mà đây là bot thì chắc được
  Tin nhắn ngân hàng báo đã trừ tiền rồi mà
  Tôi nhận được tin báo nợ quá hạn là sao
  Tin nhắn báo giao thành công mà chưa thấy hàng
  Mã trong tin nhắn hết hạn rồi
  Sao tin nhắn của tôi không gửi đi được
  Tin nhắn bị gửi lặp hai lần kìa
  App không hiện thông báo nữa
  Tự nhiên không nhận được tin nhắn nữa là sao
  Lâu rồi không thấy ai liên hệ
  Bảo sẽ nhắn lại mà mãi không thấy
  Sao không ai nhắc tôi ngày đóng tiền
  Không ai báo nên tôi mới trễ hạn
  Nhắn mãi mới thấy trả lời
  goi hoai ko ai nghe, nhan hoai ko ai rep
  Dừng hợp đồng thì có mất phí không
  Ngừng tính lãi từ ngày nào
  Cho tôi dừng đơn hàng này
  Đừng trừ tiền thẻ của tôi nữa
  Đừng giao nữa, tôi đi vắng
  Đừng gửi hoá đơn giấy nữa
  Đừng gửi hàng mẫu cho tôi nữa
  Không nhận đơn này nữa nhé
  Tôi không muốn nhận thẻ phụ
  Huỷ đăng ký gói data giúp tôi
  Huỷ lịch hẹn chiều nay nhé
  Tắt giúp mình tính năng trả góp tự động
  Xoá ảnh vừa gửi giúp em
  Gỡ thẻ khỏi tài khoản kiểu gì
  Bỏ tôi khỏi danh sách chờ lớp tối
  Đừng hỏi ngày sinh nữa
  Đừng lặp lại câu đó nữa
  Đừng xin lỗi nữa, giải quyết đi
  Đừng dạ vâng nữa, trả lời thẳng đi
  Đừng nhắn dài quá, khó đọc
  Đừng gửi nhãn dán nữa
  Đừng nhắc tên thật của tôi
  Đừng hiểu lầm, tôi vẫn muốn vay
  Đừng làm khó tôi chứ
  Đừng để tôi phải đợi nữa
  Thôi đừng đổi nữa, giữ vậy đi
  Không cần giải thích nữa, tôi hiểu rồi
  Không cần gửi lại đâu, thấy rồi
  Không cần đọc lại thông tin đâu
  Khỏi tư vấn nữa, chốt gói này
  Tôi tự nhắn cho người tham chiếu trước đã
  Mình tự liên hệ bên giao hàng được không
  Khi nào cần nộp bản gốc vậy
  Khi nào có lương mình sẽ trả
  Chiều mình nhắn lại nha
  Tối anh gửi ảnh cho
  Mai em làm tiếp nhé
  Tuần sau tôi quay lại
  Lát chị liên hệ lại sau nhé
  Để em hỏi chồng rồi nhắn lại
  Để tôi tự nhắc mình vậy, hạn là ngày mấy
  Hệ thống có tự nhắc lịch hẹn không
  Tin nhắc nợ gửi trước mấy ngày
  Bên mình có hay nhắn quảng cáo không
  Tôi vừa nhận được tin nhắc nên vào làm tiếp
  Nhắc tôi xem còn thiếu giấy gì
  Nhắc giúp chị hạn mức là bao nhiêu
  Chồng tôi cũng đọc được tin này, không sao đâu
  Máy dùng chung nhưng không vấn đề gì
  Nhầm số rồi, số đúng là số đuôi 68
  Yên tâm, tôi trả đúng hạn
  Cho tôi yên tâm cái, có chắc duyệt không
  Mệt quá, hôm nay làm cả ngày
  Phiền thật, lại quên mang căn cước
  Rắc rối quá, sao nhiều bước vậy
  Không được duyệt là tôi qua bên khác đấy
  Thẻ tôi bị ngân hàng chặn rồi
  Tôi muốn báo cáo lỗi ứng dụng
  Don't forget to text me the tracking number
  Remember to message me once it ships
  Do contact me if there's a problem
  Don't stop sending my monthly statements
  Don't block me, I'm a real customer
  Don't delete my number, I still use it
  I'm not asking you to stop, just to slow down
  Your messages don't bother me
  Message any time, I'm always up
  Am I bothering you with all this?
  Sorry to disturb you again
  Sorry I didn't text back sooner
  Sorry, I know I message a lot
  I didn't mean to spam, it sent twice
  Don't text my son about this
  Please don't bother my references too much
  Stop contacting my employer, talk to me
  No need to message the seller, I've done it
  Stop calling and just text me
  I hate phone calls, keep it to chat
  Stop texting and call me
  Enough typing, can someone phone me
  No SMS please, use email
  Don't email, message me here
  Let's stop there, I'll pick it up after dinner
  Hang on, don't send the next question yet
  Can't text right now, back soon
  Stop a moment, someone's at the door
  My phone company keeps spamming me with offers
  How do I stop my bank's text alerts? They charge for them
  I told the other lender to stop messaging me
  I've been getting weird texts from unknown numbers
  My dad got a text asking for his code
  My customers keep messaging me about delivery
  The text from my bank says I was charged twice
  Notifications stopped working on the app
  Nobody reminded me the payment was due
  You said you'd text and never did
  I keep messaging and get no answer
  Stop the delivery, I've moved
  Please stop taking money from my account
  Don't send any more samples
  No more paper bills please
  Unsubscribe me from the magazine, keep the digital plan
  Turn off the round-up savings
  Remove my card from the account
  Don't ask for my birthday again
  No need to explain again
  No need to resend, I found it
  I'll text you back this evening
  I'll get back to you tomorrow
  I'll call the courier myself
  Let me ask my wife and message you after
  Do you send a lot of marketing texts?
  How many days before do the payment reminders go out?
  Wrong number, the right one ends in 68
  My wife can see this chat too, that's fine
  What a nuisance, I left my ID at home
remind: |
  Nhắc mình nha
  nhac e voi
  Nhắc tôi sau nhé
  Nhớ nhắc anh đấy
  Mai nhắn nhắc mình làm tiếp
  Tối nay nhắc chị gửi ảnh nhé
  Chủ nhật nhắc tôi một tiếng
  Ba ngày nữa nhắc lại mình nhé
  Trưa mai bạn nhắn mình nhé, mình điền nốt
  sang mai nhan cho minh de minh nho
  Có gì mai em nhắn hỏi lại anh nha
  Đừng quên nhắc chị làm hồ sơ
  dung quen mai nhac anh
  Đừng ngưng nhắc nha, mình cần lắm
  Không phiền đâu, cứ nhắc mình
  Cứ gửi nhắc nhở cho tôi bình thường
  Bạn nhắn lại cho mình được rồi đó
  Từ giờ cứ liên hệ với tôi nhé
  Bật thông báo lên giúp chị
  Mở tin nhắc lại cho anh
  Cho mình nhận lại tin nhắn nhé
  Tôi muốn được nhắc
  Mình cần người nhắc mới nhớ
  Giục em với, không em lại bỏ dở
  Remind me tonight
  Remind me on Sunday to do the rest
  Please send a nudge in two days
  Message me tomorrow so I remember
  Do remind me, I get distracted
  Don't forget to nudge me next week
  You may text me again
  Go ahead and send reminders
  Turn the messages back on
  I do want to hear from you after all
  Follow up tomorrow please
  I need reminding
