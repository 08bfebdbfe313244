# What the invented customers type. {code} is an order number that is never used twice, {n} a small number,
# and {item} and {thing} a product in Vietnamese and in English.
item: [nồi cơm điện, máy sấy tóc, bàn phím, áo khoác, giày chạy bộ, bình giữ nhiệt, đèn bàn, tai nghe, quạt đứng, ba lô]
thing: [kettle, desk lamp, keyboard, raincoat, blender, backpack, monitor, rice cooker]

# Each of these leaves a note.
noted:
  - Đơn {code} giao chậm {n} ngày rồi, chị rất bực
  - Chị vừa đặt đơn {code} gồm {n} cái {item} để tặng mẹ
  - don {code} giao thieu {n} mon, shop kiem tra lai giup minh voi
  - Cái {item} trong đơn {code} bị vỡ khi nhận, hộp thì móp hết một góc
  - My order {code} arrived {n} days late and nobody told me why
  - Mình mới mua {item} hôm qua, mã đơn {code}, đã chuyển khoản rồi nhé
  - shop giao nham mau {item} cho don {code} roi, minh ko hai long chut nao
  - Đơn {code} bị trừ tiền hai lần mà {n} ngày rồi chưa thấy hoàn tiền. Em xem giúp chị được không?
  - I ordered a {thing} yesterday, order {code}, as a present for my brother
  - Chị quyết định đổi {item} của đơn {code} sang loại lớn hơn
  - Shipper giao đơn {code} thái độ rất tệ, để {item} ngoài cổng rồi đi luôn
  - The {thing} in order {code} came broken, and the box was soaked. Can you look into it?
  - e dat don {code} mua {item} tu tuan truoc ma van chua nhan dc hang
  - Bên em hứa hoàn tiền đơn {code} trong {n} ngày mà giờ chị vẫn chưa nhận được
  - Chị thích {item} màu xanh giống đơn {code} hơn màu đen
  - I was charged twice for order {code} and I am still waiting for the refund
  - Chào shop. Cái {item} của đơn {code} mới dùng {n} hôm đã hỏng, bật mãi không lên. Chị thất vọng quá.

# Questions on the sample shop's policies, and small talk.
passing:
  - Đổi trả trong bao lâu vậy em?
  - phi van chuyen di tinh la bao nhieu
  - Cảm ơn em nhiều nha
  - Máy POS được bảo hành mấy tháng?
  - Mấy giờ thì bên em hết hỗ trợ?
  - ok em
  - rut tien nhanh co mat phi ko shop

# From the greeting to the confirmation, with a question and a mistake on the way.
onboarding:
  - Chào shop, mình muốn mở tài khoản bán hàng
  - Mình tên Trần Thu Hà
  - Hồ sơ xét duyệt mất bao lâu vậy?
  - cccd 00119200456
  - "001192004567"
  - 18 Hàng Bông, phường Hoàn Kiếm, Hà Nội
  - mst 0104307081
  - Đúng rồi
