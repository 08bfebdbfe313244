# What the demo's invented customer types. The card is a payment network's published test number.
onboarding:
  - Chào shop, mình muốn đăng ký bán hàng
  - Chị tên Lan, CCCD 07919000123
  - à nhầm, 079190001234 nha
  - phi giao dich bao nhieu vay em?
  - thẻ của chị 4111 1111 1111 1111, cvv 123
unanswered: Chị ở 45 Lê Lợi, phường Bến Thành, TP Hồ Chí Minh
finishing:
  - mst 0104307081
  - Đúng rồi em
complaint:
  - Đơn lần trước giao chậm 5 ngày, chị rất bực
order:
  - "Đơn #123 của chị gồm những gì em?"
  - Đổi trả trong bao lâu vậy em?
  - nó tới đâu rồi?
