retraction: |
  hết dị ứng rồi cháu
  cô hết dị ứng rồi con ơi
  hết bị dị ứng rồi em
  khỏi dị ứng rồi nha
  het di ung roi e
  hết kiêng rồi con
  bác hết tiểu đường rồi cháu
  giờ hết đau dạ dày rồi em ạ
  hết ăn chay rồi nghen
  chú khỏi bệnh đó rồi con
  hết dị ứng tôm rồi shop
  het kieng duong roi chau
  the allergy is gone now
  I've outgrown that allergy
complaint: |
  xe đón trễ làm anh lỡ cuộc hẹn
  hàng để ngoài mưa nên thùng bị ướt hết
answer: |
  vẫn làm tiếp mà
  em vẫn đăng ký mà
  đã nói là 20 triệu mà
  chị vẫn đang nghe mà
  van can ma
  ghi lon roi, luong 9tr
  go lon r, so kia moi dung
  đổi qua trả trong một năm đi em
  sửa tiền vay thành 55 củ giùm mình
  sua so tien thanh 20 cu dum e
  đổi sang gói sáu tháng nha cưng
  ghi lộn rồi, lương 12 triệu
  số điện thoại bị sai một số
  tên chị viết sai rồi
  ngày sinh bị nhầm tháng
  rút xuống 6 tháng thôi
  kéo dài ra hai năm cho nhẹ
  40 triệu không đủ, cho lên 60
  12 tháng ngắn quá
  sim cũ mất rồi, dùng số này
  so kia bo roi doi so khac nha
  nãy bấm nhầm, sửa lại giúp anh
  my surname is wrong
  the phone number has a typo
  Anna's number is wrong
  that amount is too low, raise it
  a year is too short for me
  I gave you the wrong date by mistake
question: |
  gần xong chưa em
  sắp hết chưa vậy
  xong chua ad
  còn lâu không em
  sap xong chua shop
  còn nhiều câu nữa không
  hồ sơ xong chưa
  tới bước cuối chưa
  are we nearly done
  is this going to take much longer
request: |
  cho tôi gặp quản lý bên bạn
  nối máy với tổng đài giúp mình
  chuyen cho nhan vien ho e
  kêu người phụ trách ra nói chuyện với chị
  anh vẫn làm hồ sơ mà
  tới giờ đón cháu rồi, tối cô làm tiếp
  xóa hết đi làm lại từ đầu
  rối quá, cho nhập lại từ đầu
  I've muddled it, clear my answers and start again
  chờ chị chút, chị đi tìm giấy tờ
  máy sắp hết pin, lát anh quay lại
  điện thoại còn 5% pin, sạc xong nhắn tiếp
  khỏi cần gọi nhân viên đâu
  my battery is dying, back soon
chat: |
  sorry, my message got cut off
  oops, that sent too early
  the text got chopped, sorry
  sorry, my connection dropped
  my screen froze for a second
  sorry for the slow reply
  I lost my train of thought
  lost track of the time, sorry
  it's been a long week haha
  the traffic was terrible today
  xin lỗi, tin nhắn bị gửi thiếu
  nãy rớt mạng, xin lỗi nha
  lỡ tay bấm gửi sớm
  sorry e rep cham
  sáng nay kẹt xe kinh khủng
  trận bóng tối qua bị hoãn
  nhà cúp điện từ sáng
  vừa ăn tô bún no quá trời
  moi an com xong buon ngu qua
elsewhere: |
  nó nộp hôm trước mà hôm sau đã được duyệt
  năm ngoái anh rể mình vay mà ba ngày đã có tiền
  bạn tôi nộp hồ sơ chỗ khác bị từ chối
  chị họ em làm thẻ có một tuần là xong
  my cousin got her loan in two days
