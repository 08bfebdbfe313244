# Plain answers whose words, without diacritics, are those of a request to stop.
other: |
  Pham Hai Yen
  nguyen thi yen
  le hoang yen
  Yen
  yen nhi
  em ten yen
  Bảo Yến
  chi la Kim Yen
  tran ngoc yen a
  Yến Nhi
  Vo Trong Nhan
  nguyen thanh nhan
  Nhan
  minh ten nhan
  le thi thanh nhan
  Thiện Nhân
  do huu nhan nhe
  Nhàn
  anh Nhan day
  TRAN TRONG NHAN
  Bui Trung Tin
  nguyen duc tin
  Tin
  em la tin
  Trọng Tín
  ho chanh tin
  toi ten Tin
  LE VAN TIN
  Dang Gia Huy
  huy
  tran quoc huy
  Huy Hoang
  e ten huy
  anh la Huy nhe
  pham huy thong
  Huy Nhan
  Huỳnh Đức Huy
  NGUYEN DUC HUY
  Phan My Dung
  nguyen tien dung
  le anh dung
  Dung Nguyen
  chi Dung nhe
  toi la dung
  Thuy Dung
  vu tri dung
  Dung Tran
  DO VIET DUNG
  Lam Gia Nghi
  Nghi
  nguyen phuong nghi
  Đông Nghi
  Tran Van Tha
  Thạ
  Ngo Van Phien
  Phiên
  Ly Thi Thoi
  Ha Van Khoi
  dinh minh khoi
  Khoi
  Cam
  nguyen thi cam
  Le Van Chan
  Vu Dinh Kien
  kien
  Mai
  ngoc mai
  Hoai
  pham thu hoai
  Lam
  Tran Bao Lam
  Le Van Thuc
  Nguyen Van Hoi
  Dinh Van Bo
  Ta Thi Mien
  Luu Van Tat
  Yen Bai
  hung yen
  tp tuy hoa phu yen
  xa yen so, hoai duc
  An Nhon, Binh Dinh
  phuong nhan chinh, thanh xuan
  Nghi Loc, Nghe An
  kcn Dung Quat
  Bien Hoa
  Cam Ranh
  duong Huy Can
  so 8 Tran Nhan Tong
  Vinh Yen
  Thuong Tin, Ha Noi
  thi xa Nghi Son
  cong ty Dai Tin
  Sacombank Thuong Tin
  ko phai Nam Tin
  cty Tin Nghia
  cua hang Uy Tin
  tin dung
  vay tin chap
  the tin dung
  cong nghe thong tin
  ky su tin hoc
  lam cong nhan may
  nhan vien van phong
  ca nhan
  nhan su
  giao vien day nhac
  nghi huu
  dang nghi thai san
  tieu dung
  xay dung
  mua do gia dung
  khong dung
  ko dung dau
  dung the
  dung nhu vay
  tin duoc ko
  gui tiet kiem
  nhan luong tien mat
  nhan tai nha
