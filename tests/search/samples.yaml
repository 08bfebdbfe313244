# An invented kitchenware shop. The questions and their labels are model-written.
policy:
  - heading: Vận chuyển › Cước
    text: Cước giao trong thành phố là 18.000 đồng. Đi tỉnh tính 40.000 đồng một kiện. Đơn từ 800.000 đồng được giao miễn phí.
    asked: {tien ship bn the shop: "18.000", "Gửi về tỉnh tốn bao nhiêu ạ?": "40.000", don bao nhieu thi free ship: "800.000", "What does delivery cost?": "18.000"}
  - heading: Vận chuyển › Thời gian
    text: Trong thành phố, hàng đến sau 24 giờ. Các tỉnh nhận hàng sau 4 ngày. Chúng tôi không giao vào ngày lễ.
    asked: {giao hang lau ko shop: 24 giờ, "Ngày lễ có ship không em?": ngày lễ, "When will my order arrive?": 24 giờ}
  - heading: Hàng vỡ
    text: Nếu hàng bị vỡ hoặc móp khi đến nơi, hãy quay video mở hộp và báo trong 48 giờ. Chúng tôi gửi món mới mà không thu thêm tiền.
    asked: {nhan hang bi vo thi lam sao: video, "Nồi bị móp thì xử lý thế nào?": video, "My plates arrived broken, what now?": video}
  - heading: Trả hàng
    text: Hàng chưa sử dụng được trả lại trong 10 ngày. Dao và thớt đã bóc vỏ không được trả. Tiền được hoàn sau 3 ngày làm việc.
    asked: {k thich co tra lai dc k: 10 ngày, "Mấy ngày thì được hoàn tiền?": 3 ngày, dao co duoc tra ko: Dao}
  - heading: Bảo hành
    text: Nồi gang được bảo hành 5 năm. Đồ điện được bảo hành 1 năm. Lớp chống dính không thuộc diện bảo hành.
    asked: {noi gang bao hanh may nam: 5 năm, "Chảo bong chống dính có được bảo hành không?": chống dính, "How long is the warranty on electrical goods?": 1 năm}
  - heading: Thanh toán
    text: Khách trả bằng tiền mặt, chuyển khoản hoặc ZaloPay. Chúng tôi chưa nhận thẻ tín dụng.
    asked: {ck dc hem: chuyển khoản, "Có quẹt thẻ được không?": thẻ, co nhan zalopay k a: ZaloPay}
  - heading: Nồi gang có dùng được cho bếp từ không?
    text: Được. Nồi dùng được trên mọi loại bếp và trong lò nướng.
    asked: {noi gang nau bep tu dc ko: Được, "Does the cast iron pot work on induction?": Được}
  - heading: Khắc tên
    text: Dao có thể khắc tên với giá 60.000 đồng. Việc khắc mất thêm 2 ngày.
    asked: {khac ten len dao bn tien: "60.000", "Cho em hỏi khắc tên có lâu không ạ": 2 ngày}
uncovered: [
  co tuyen nhan vien ko, "Shop có lớp dạy nấu ăn không?", "Có xuất hóa đơn không?", may xay sinh to con hang k,
  "Do you have a loyalty program?", "Cửa hàng ở đâu?", "Nấu phở thế nào?", co ma giam gia ko shop,
  "Có thu mua nồi cũ không?", "Who founded the company?",
]
small_talk: [
  chao em nha, "Cảm ơn shop nhiều lắm", oke de minh coi, "Mình tên Hạnh", hello there, nay met qua, "nồi đẹp ghê",
  "that's all for now", "ừ được", "shop ngủ chưa",
]
lessons:
  - question: Shop có nhận mài dao không?
    answer: Có, 20.000 đồng một con.
    same: [co mai dao ko shop, "Bên mình có dịch vụ mài dao không ạ?", "Dao cùn mang ra mài được không?", "Do you sharpen knives?"]
    different: ["Shop có bán dao không?", "Có nhận mài kéo không?", dao lam bang gi]
  - question: Có giao hàng buổi tối không?
    answer: Có, đến 21 giờ.
    same: [buoi toi co ship k, "Tối có giao hàng được không shop?", "Do you deliver in the evening?"]
    different: ["Có giao hàng không?", "Buổi tối có mở cửa không?", "Có giao hàng buổi sáng không?"]
  - question: Có trả góp không?
    answer: Có, qua công ty tài chính.
    same: [tra gop dc ko a, "Mình muốn mua trả góp", "Can I pay in instalments?", "Bên em có hỗ trợ trả góp chứ?"]
    different: ["Trả góp lãi suất bao nhiêu?", "Có trả hàng được không?", tra gop can giay to gi, "Trả góp trễ hạn có bị phạt không?"]
  - question: Làm sao để lấy mã giảm giá?
    answer: Đăng ký nhận bản tin để có mã.
    same: [lay voucher kieu gi, "Cách nhận mã khuyến mãi?", "How do I get a coupon?"]
    different: ["Tại sao mã giảm giá không dùng được?", ma giam gia het han khi nao, "Làm sao để nhập mã giảm giá?"]
  - question: How long does a refund take?
    answer: Five working days.
    same: [when do i get my money back, "how many days until I'm refunded?", bao lau thi dc hoan tien]
    different: ["How long does delivery take?", "How do I ask for a refund?", "Why was my refund refused?"]
  - question: Nồi 24 cm nặng bao nhiêu?
    answer: Nặng 4 kg.
    same: [noi 24 cm nang bn, "Nồi 24 cm nặng mấy ký vậy?"]
    different: ["Nồi 28 cm nặng bao nhiêu?", "Nồi 24 cm giá bao nhiêu?"]
