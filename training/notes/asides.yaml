chat: |
  điện thoại chị hôm nay đơ quá nên nhắn hơi chậm
  laptop em cùi quá, gõ hoài không ra chữ
  may tinh cua minh bua nay cham qua
  bàn phím anh bị liệt nên gõ sai hoài
  dt e lag qua, doi e xiu
  mạng nhà cô bữa nay yếu ghê
  máy anh cũ rồi nên hơi lag, thông cảm nha
  wifi quan cafe nay chap chon qua
  máy tính công ty chị hôm nay treo suốt
  bua nay dien thoai anh giat lag ghe
  shipper bên em lịch sự ghê
  bạn tư vấn nhiệt tình quá trời
  nhan vien ben minh de thuong that
  anh giao hàng vui tính lắm nha
  đóng gói đẹp quá, cảm ơn shop
  nhân viên phục vụ chu đáo lắm
  giao hàng nhanh dễ sợ luôn
request: |
  khoan nộp hồ sơ nha em
  đúng rồi mà chờ chút, chị sửa lại số đã
  à thôi, anh vẫn làm tiếp
  all fine, but don't send it in yet
  please do not submit for now
  no wait, I still want to go ahead
question: |
  ba em nhờ hỏi có loại trà nào cho người cao huyết áp
  chị hỏi giùm bà ngoại về thực phẩm cho người bệnh thận
  mình hỏi hộ bạn về bánh cho người tiểu đường
  me e nho hoi thuoc bo cho nguoi dau khop
  dì mình muốn hỏi về kem cho da dị ứng
  ông xã nhờ chị hỏi về gối cho người thoái hóa cổ
  em hỏi giúp chị gái về sữa cho bà bầu
  bố mình nhờ hỏi về máy đo đường huyết
complaint: |
  I ordered a kettle last week. It came with a dented lid
  Bought a mirror on Friday and it turned up in pieces
  I ordered two chairs. One arrived with a split leg
  We purchased a fan on Tuesday. It was delivered with a bent blade
  I ordered a vase for my aunt and it arrived chipped
  chị đặt cái ấm hôm thứ ba, nhận về thì nắp bị móp
  anh mua cái kệ tuần trước, giao tới thì gãy một chân
