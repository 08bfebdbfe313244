# Invented businesses. The documents, the questions and their labels are model-written.
# A question stands with words that its quote must have; `|` separates words that it must all have.
bakery:
  documents:
    policy.md:
      Đặt bánh: Bánh kem cần đặt trước ít nhất 6 tiếng. Bánh cưới và bánh nhiều tầng cần đặt trước 5 ngày. Đơn trên 600.000đ phải cọc 50%.
      Giao bánh: Phí giao dưới 5 km là 15.000đ, từ 5 đến 12 km là 30.000đ. Tiệm giao từ 8h đến 20h. Tiệm không gửi bánh đi tỉnh.
      Hủy và đổi: Khách được hủy đơn trước giờ nhận 4 tiếng và được hoàn cọc. Bánh bị đổ hoặc sai mẫu được làm lại miễn phí.
      Thanh toán: Tiệm nhận tiền mặt, chuyển khoản và VNPay. Có xuất hóa đơn cho công ty.
      Cơ sở Cầu Giấy: "Địa chỉ: 41 Trần Thái Tông. Mở cửa 7h-22h."
      Cơ sở Hà Đông: "Địa chỉ: 9 Quang Trung. Mở cửa 8h-21h."
    prices.xlsx:
      Bảng giá: |-
        Tên: Bánh kem dâu; Cỡ: 16 cm; Giá: 260000
        Tên: Bánh kem socola; Cỡ: 16 cm; Giá: 280000
        Tên: Tiramisu; Cỡ: 18 cm; Giá: 340000
        Tên: Mousse chanh leo; Cỡ: 18 cm; Giá: 310000
        Tên: Bánh su kem; Cỡ: hộp 10 cái; Giá: 65000
        Tên: Bông lan trứng muối; Cỡ: 20 cm; Giá: 190000
        Tên: Trà đào; Cỡ: 500 ml; Giá: 35000
    faq.md:
      Bánh để được bao lâu?: Bánh kem để ngăn mát được 2 ngày. Không nên để ngăn đá.
      Có bánh cho người ăn kiêng không?: Có, tiệm làm bánh ít đường theo yêu cầu, phụ thu 20.000đ.
      Có viết chữ lên bánh không?: Có, miễn phí tối đa 30 ký tự.
      Bánh có kèm nến và dao không?: Mỗi bánh kèm 1 dao, 6 đĩa và nến số.
  asked:
    tiramisu bn tien: "340000"
    xin giá bánh su kem: "65000"
    banh kem dau gia sao shop: "260000"
    báo giá giúp mình bông lan trứng muối: "190000"
    mousse chanh leo nhiêu v: "310000"
    How much is the tiramisu?: "340000"
    trà đào bán sao: "35000"
    cho xin bảng giá: 260000|35000
    đặt bánh kem trước bao lâu: 6 tiếng
    tháng sau em cưới, bánh cưới phải đặt trước mấy ngày ạ: 5 ngày
    có phải cọc ko: 50%
    ship bn tien v: "15.000"
    nhà mình cách 8km thì phí ship nhiêu: "30.000"
    co ship di tinh k: đi tỉnh
    gửi về Nam Định được không shop: đi tỉnh
    9h tối còn giao ko: 20h
    mai mình bận đột xuất hủy đơn được không: 4 tiếng
    bánh tới nơi bị đổ hết rồi giờ sao: làm lại
    ck được ko em: chuyển khoản
    cty mình cần hóa đơn có xuất được không: hóa đơn
    tiệm ở đâu vậy: Trần Thái Tông|Quang Trung
    mấy giờ đóng cửa: 22h|21h
    cơ sở hà đông mở lúc mấy giờ: 8h-21h
    cho xin địa chỉ bên cầu giấy: Trần Thái Tông
    ăn không hết để tủ lạnh được mấy ngày: 2 ngày
    mẹ mình bị tiểu đường có bánh ít đường không: ít đường
    ghi chữ lên bánh có tính tiền ko: 30 ký tự
    co kem nen ko: nến số
    Can I cancel my order?: 4 tiếng
    Do you take bank transfer?: chuyển khoản
  uncovered: [
    bánh trung thu giá bao nhiêu, banh mi bn tien, trà sữa bao nhiêu một ly, bánh kem bắp giá sao, "How much is a croissant?",
    có chỗ đậu ô tô không, tiệm có dạy làm bánh ko, có tuyển part time không, có thẻ tích điểm không, bánh có đậu phộng không,
  ]
gym:
  documents:
    rules.md:
      Freezing: You can freeze a membership for up to 60 days a year. Freezing costs $5 a month. It is free with a doctor's note.
      Cancelling: Monthly plans can be cancelled with 14 days' notice. Annual plans are not refundable. Memberships cannot be transferred to another person.
      Guests: Members may bring one guest on Saturdays. Children under 14 are not allowed on the gym floor.
      Facilities: |-
        Every club has:
        - showers and lockers
        - a sauna
        - free parking for two hours
        - a water station
      Riverside club: "Address: 12 Mill Lane. Open 6am to 10pm every day."
      Old Town club: "Address: 80 Castle Street. Open 7am to 9pm, closed on Sundays."
    prices.csv:
      Prices: |-
        Item: Monthly plan; Price: $39
        Item: Annual plan; Price: $390
        Item: Day pass; Price: $9
        Item: Yoga class; Price: $12
        Item: Boxing class; Price: $15
        Item: Personal training; Price: $45 an hour
        Item: Towel rental; Price: $2
    faq.md:
      Is there a free trial?: Yes, your first visit is free. Bring a photo ID.
      I lost my key fob. What do I do?: Ask at the front desk. A new fob is $8.
      How do I book a class?: Book in the app up to 7 days ahead.
      Do students get a discount?: Students get 20% off the monthly plan.
  asked:
    how much is a day pass: $9
    yoga class price pls: $12
    whats the annual plan cost: $390
    price for boxing?: $15
    how much for a personal trainer: $45
    can i rent a towel: $2
    lớp yoga giá bao nhiêu: $12
    send me your price list: $39|$45
    im going travelling for a month can i freeze my membership: 60 days
    does freezing cost anything: $5
    can i pause my membership?: 60 days
    how do i cancel: 14 days
    i'm moving house next week, can I get a refund on my annual plan?: not refundable
    can i give my membership to my brother: transferred
    can i bring a friend: one guest
    can my 10 year old son come with me?: under 14
    do u have showers: showers
    is there parking: parking
    got a sauna?: sauna
    where are you: Mill Lane|Castle Street
    what time do you open: 6am|7am
    is old town open on sunday: closed on Sundays
    riverside address?: Mill Lane
    can i try before joining: first visit
    my fob fell down a drain how do i get a new one: front desk
    how do i sign up for a class: in the app
    any student discount: 20%
    sinh viên có được giảm giá không: 20%
    có chỗ gửi xe không: parking
    are there lockers: lockers
  uncovered: [
    how much is a pilates class, "price of the family plan?", how much is a protein shake, do you have a pool,
    is there wifi, are you hiring, "do seniors get a discount?", can i pay with paypal, lớp zumba giá bao nhiêu,
    how do i reset my app password,
  ]
