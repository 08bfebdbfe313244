# Questions typed as keywords or as a bare condition, and notes that use the same words.
question: |
  sdt cua hang quan 3
  so dien thoai chi nhanh da nang
  dia chi chi nhanh ha dong
  địa chỉ showroom cầu giấy
  hotline bảo hành
  gio mo cua chu nhat
  giờ làm việc thứ bảy
  bang gia giat kho
  phi ship noi thanh
  gia ve tre em
  email phòng kế toán
  lich kham bac si mat
  stk cua shop
  link tai app
  menu buoi sang
  sđt tổng đài
  sdt co so binh thanh
  chinh sach doi tra
  thu tuc huy hop dong
  size áo cho người 60kg
  branch phone number
  opening hours sunday
  return policy
  price list
  khi bị mất thẻ
  khi hàng bị hỏng
  khi bị mất hóa đơn
  khi máy bị lỗi
  khi don bi giao tre
  trường hợp bị thất lạc hàng
  trường hợp mất vé
  gửi xe có mất phí không
  doi size co mat tien ko
  có mất tiền không
  rút tiền có bị mất phí ko
  giao lai co mat them tien k
  gửi đồ có mất tiền không shop
  đăng ký có mất gì không
complaint: |
  xe đến muộn làm anh lỡ chuyến bay
  chuyến xe chạy trễ làm em lỡ giờ thi
  tàu khởi hành chậm khiến tôi lỡ việc
  giao trễ làm chị lỡ cả buổi tiệc
  máy bay trễ làm mình lỡ cuộc họp
  tai xe den tre lam minh lo hen
preference: |
  Anh thích cái màu xám giống lần trước hơn màu trắng
  Em thích mẫu cổ tròn như đơn DH20931 hơn cổ tim
  Cô thích loại ít ngọt hơn loại thường
  Mình thích bản màu đỏ giống đơn 55120 hơn bản màu vàng
  Chị thích nồi inox hơn nồi chống dính
  Tôi thích đèn ánh sáng vàng hơn ánh sáng trắng
  chi thich mau be giong don truoc hon mau nau
  Chị ưng cái túi màu kem hơn màu đen
