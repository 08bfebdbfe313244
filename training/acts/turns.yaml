pause: |
  it all looks right but hold off on sending it
  don't submit it yet, I want to check with my wife
  fine so far, but please do not send this in today
  hold the application for now, don't file it
  not ready to submit yet
  wait before submitting, I need a day
  đúng hết rồi nhưng khoan nộp nha em
  đừng gửi vội, để anh hỏi lại vợ
  chưa nộp nhé, chị cần nghĩ thêm
  thong tin dung roi ma dung gui voi
  cứ để đó đã, đừng nộp hôm nay
left: |
  why was my application turned down
  what was the reason you rejected me
  how come it wasn't approved
  vì sao hồ sơ của anh bị từ chối
  lý do không duyệt là gì vậy em
  sao ho so minh bi tra ve
  tại sao chị không được duyệt
  anh về rồi đây, nãy mình làm tới đâu
  back now, where were we
  minh quay lai roi, dang toi muc nao
other: |
  lãi suất mỗi tháng bao nhiêu vậy
  phí bao nhiêu em
  lai bn vay shop
  tiền lời là bao nhiêu
  giá bao nhiêu thế bạn
  mỗi tháng trả bao nhiêu em
  phạt trễ hạn bao nhiêu
  how much is the interest
  thứ sáu tuần sau
  sáng thứ ba tuần tới nhé
  đầu tháng sau đi em
  cuoi tuan sau
  ngày mốt nha
  next Wednesday morning
  early next month
  text only please, I can't take calls
  don't phone me, email is better
  please message rather than call
  đừng gọi điện, nhắn tin cho chị thôi
  chi nhan tin thoi dung goi
  tôi yêu cầu xóa dữ liệu cá nhân của tôi khỏi hệ thống
  xóa hết thông tin của mình đi, đừng lưu nữa
  mình muốn bên bạn xóa toàn bộ dữ liệu về mình
  xoa thong tin ca nhan cua toi di
  please erase all my personal data
  delete everything you store about me
  không, đừng rút, chị vẫn làm
  à thôi vẫn làm tiếp nha
  no no, keep it, I still want it
  rút rồi thì có mở lại được không
  anh quay lại rồi nè
  ok I'm back
