id: bao-hiem-la-sen-xanh
documents:
  quyen-loi.md: |
    # Bảo hiểm sức khỏe Lá Sen Xanh: bảng quyền lợi

    Hạn mức tính cho một người trong một năm hợp đồng. Tiền giường tính theo từng ngày nằm viện.

    | Gói | Phí năm | Nội trú | Ngoại trú | Tiền giường |
    |---|---|---|---|---|
    | Mầm Sen | 1.380.000 đồng | 65 triệu | 4,2 triệu | 550.000 đồng |
    | Búp Sen | 2.940.000 đồng | 140 triệu | 8,6 triệu | 1.150.000 đồng |
    | Hoa Sen | 5.720.000 đồng | 320 triệu | 13,7 triệu | 2.250.000 đồng |
    | Đài Sen | 9.860.000 đồng | 780 triệu | 26,9 triệu | 4.450.000 đồng |

    ## Quyền lợi bổ sung

    - Nha khoa: đóng thêm 690.000 đồng mỗi năm, gồm trám răng, nhổ răng và lấy cao răng.
    - Thai sản: chi trả đến 31 triệu cho một ca sinh, chỉ bán kèm hai gói cao nhất.
    - Xe cấp cứu: thanh toán tới 3,3 triệu mỗi lượt, áp dụng cho mọi gói.
    - Gia đình từ ba người cùng tham gia được giảm 12% tổng phí.
  quy-tac.md: |
    # Quy tắc bảo hiểm (trích)

    ## Điều 1. Đối tượng
    Công ty nhận bảo hiểm cho người từ 60 ngày tuổi đến 68 tuổi. Trẻ dưới sáu tuổi phải tham gia cùng bố hoặc mẹ. Người nước ngoài cần có thẻ tạm trú còn hạn.

    ## Điều 2. Thời gian chờ
    Tai nạn được bảo hiểm ngay khi hợp đồng có hiệu lực. Bệnh thông thường có thời gian chờ 28 ngày. Bệnh có sẵn, kể cả tiểu đường và tăng huyết áp, được chi trả sau 15 tháng tham gia liên tục. Quyền lợi sinh con phải chờ đủ 270 ngày.

    ## Điều 3. Loại trừ
    Công ty không chi trả cho phẫu thuật thẩm mỹ, điều trị vô sinh và thực phẩm chức năng. Thương tích do lái xe khi có nồng độ cồn cũng bị loại trừ. Phạm vi bảo hiểm giới hạn trong lãnh thổ Việt Nam.

    ## Điều 4. Đóng phí và chấm dứt
    Phí được đóng theo năm hoặc chia thành hai kỳ bằng nhau. Bên mua được gia hạn nộp phí 35 ngày kể từ ngày đến hạn. Khi hủy giữa chừng mà chưa phát sinh bồi thường, bên mua nhận lại 70% phí của thời gian còn lại.
  boi-thuong.md: |
    # Cách yêu cầu bồi thường

    Áp dụng khi Quý khách đã tự thanh toán chi phí cho cơ sở y tế.

    1. Chuẩn bị giấy ra viện, đơn thuốc, hóa đơn tài chính và bảng kê chi phí. Trường hợp tai nạn cần thêm bản tường trình sự việc.
    2. Chụp ảnh chứng từ và tải lên ứng dụng Sen Khỏe. Hồ sơ phải nộp trong vòng 120 ngày kể từ khi kết thúc điều trị.
    3. Với yêu cầu trên 18 triệu đồng, gửi thêm bản gốc về số 9 ngõ Ếch Ộp, Hà Nội.
    4. Chờ thẩm định. Kết quả có sau 7 ngày làm việc kể từ lúc đủ giấy tờ.
    5. Nhận tiền. Công ty chỉ chuyển vào tài khoản chính chủ của người được bảo hiểm hoặc người giám hộ, không chi tiền mặt.

    Nếu không đồng ý với kết quả, Quý khách gửi đơn tới phuctra@lasenxanh.example để một hội đồng độc lập xem xét lại.
  hoi-dap.md: |
    # Giải đáp thắc mắc

    ### Bảo lãnh viện phí hoạt động thế nào?
    Tại bệnh viện liên kết, bạn xuất trình thẻ điện tử và căn cước ở quầy tiếp đón, công ty sẽ thanh toán thẳng cho bệnh viện. Việc xác nhận mất khoảng 50 phút. Danh sách cơ sở liên kết đăng tại benhvien.lasenxanh.example.

    ### Đã có bảo hiểm y tế nhà nước thì dùng chung được không?
    Được. Chúng tôi thanh toán phần còn lại sau BHYT, trong hạn mức của gói.

    ### Có phải khám sức khỏe trước khi mua?
    Không, bạn chỉ cần điền tờ khai 11 câu hỏi. Khai sai sự thật có thể khiến hợp đồng vô hiệu.

    ### Tôi muốn nâng gói thì làm khi nào?
    Việc nâng gói chỉ thực hiện vào ngày tái tục hằng năm.

    ### Mất thẻ cứng thì sao?
    Thẻ được cấp lại với lệ phí 45.000 đồng và gửi về tận nhà qua bưu điện.
questions:
  - {kind: direct, turns: ["Bác năm nay 66 rồi, còn mua được nữa không cháu?"], expect: ["đến 68 tuổi"]}
  - {kind: direct, turns: ["bo e bi tieu duong may nam r, mua thi co dc tra tien benh do k"], expect: ["sau 15 tháng"]}
  - {kind: direct, turns: ["cả nhà 4 người mua chung có đc bớt ko"], expect: ["giảm 12% tổng phí"]}
  - {kind: direct, turns: ["lam mui co dc bh tra ko"], expect: ["phẫu thuật thẩm mỹ"]}
  - {kind: direct, turns: ["Am I covered if I get sick while travelling in Thailand?"], expect: ["trong lãnh thổ Việt Nam"]}
  - {kind: direct, turns: ["Tháng ni lụt, buôn bán ế quá, tới kỳ đóng phí rồi mà o chưa xoay ra tiền. Cho o khất được mấy bữa?"], expect: ["gia hạn nộp phí 35 ngày"]}
  - {kind: direct, turns: ["toi muon ngung hop dong lay lai tien"], expect: ["nhận lại 70% phí"]}
  - {kind: direct, turns: ["Em ra viện từ tháng trước, bận con nhỏ quá nên quên béng chưa làm claim. Giờ nộp còn kịp ko ạ"], expect: ["trong vòng 120 ngày"]}
  - {kind: direct, turns: ["hồ sơ của tôi bị từ chối vô lý quá, tôi muốn khiếu nại"], expect: ["gửi đơn tới phuctra@lasenxanh.example"]}
  - {kind: direct, turns: ["co the bhyt roi thi xai ca 2 dc k"], expect: ["phần còn lại sau BHYT"]}
  - {kind: direct, turns: ["mình sợ lấy máu lắm hic. trước khi mua có bắt đi khám ko"], expect: ["tờ khai 11 câu hỏi"]}
  - {kind: direct, turns: ["danh roi mat cai the bao hiem roi"], expect: ["lệ phí 45.000 đồng"]}
  - {kind: direct, turns: ["I'm Korean, living in Hanoi. Can foreigners buy this?"], expect: ["thẻ tạm trú còn hạn"]}
  - {kind: direct, turns: ["xem ds bv lien ket o dau v"], expect: ["đăng tại benhvien.lasenxanh.example"]}
  - {kind: direct, turns: ["Cô già rồi không rành ngân hàng. Tiền bồi thường cô lấy tiền mặt có được không?"], expect: ["không chi tiền mặt"]}
  - {kind: table, turns: ["goi bup sen 1 nam dong bn"], expect: ["2.940.000 đồng"], reject: ["1.380.000 đồng", "5.720.000 đồng", "9.860.000 đồng"]}
  - {kind: table, turns: ["Gói Hoa Sen điều trị nội trú được tối đa bao nhiêu ạ?"], expect: ["320 triệu"], reject: ["65 triệu", "140 triệu", "780 triệu"]}
  - {kind: table, turns: ["mầm sen đi khám rồi về trong ngày thì hạn mức mấy"], expect: ["4,2 triệu"], reject: ["8,6 triệu", "13,7 triệu", "26,9 triệu"]}
  - {kind: table, turns: ["tien phong 1 ngay goi dai sen dc bn"], expect: ["4.450.000 đồng"], reject: ["550.000 đồng", "1.150.000 đồng", "2.250.000 đồng"]}
  - {kind: table, turns: ["What's the yearly premium for Hoa Sen?"], expect: ["5.720.000 đồng"], reject: ["1.380.000 đồng", "2.940.000 đồng", "9.860.000 đồng"]}
  - {kind: followup, turns: ["đi đẻ đc chi trả bn", "phải mua trước bao lâu mới đc hưởng"], expect: ["chờ đủ 270 ngày"]}
  - {kind: followup, turns: ["ngoai tru goi bup sen dc bn", "the dai sen"], expect: ["26,9 triệu"]}
  - {kind: followup, turns: ["đòi tiền bảo hiểm cần giấy tờ chi", "nộp ở mô", "rồi mấy bữa thì xong"], expect: ["7 ngày làm việc"]}
  - {kind: followup, turns: ["e muon mua them phan rang", "gia ntn a"], expect: ["690.000 đồng mỗi năm"]}
  - {kind: followup, turns: ["bảo lãnh viện phí là sao em", "cái đó đợi có lâu không"], expect: ["khoảng 50 phút"]}
  - {kind: followup, turns: ["phi goi mam sen bn", "goi xe cap cuu co dc thanh toan ko"], expect: ["3,3 triệu mỗi lượt"]}
  - {kind: followup, turns: ["làm IVF có được trả không", "Bé 3 tuổi mua riêng một mình được không ạ?"], expect: ["cùng bố hoặc mẹ"]}
  - {kind: two, turns: ["phí có chia nhỏ ra đóng đc k, và khi nào thì đc lên gói cao hơn"], expect: ["hai kỳ bằng nhau", "vào ngày tái tục"]}
  - {kind: two, turns: ["moi mua ma om vat thi cho bao lau? con bi tai nan thi co dc tra luon k"], expect: ["chờ 28 ngày", "ngay khi hợp đồng có hiệu lực"]}
  - {kind: uncovered, turns: ["tiêm vắc xin cho bé có đc thanh toán ko"], expect: []}
  - {kind: uncovered, turns: ["cham cuu bam huyet co dc tinh k"], expect: []}
  - {kind: uncovered, turns: ["Công ty tôi có 80 nhân viên, xin báo giá bảo hiểm nhóm."], expect: []}
  - {kind: uncovered, turns: ["lỡ tui chết thì con cái được nhận mấy tiền"], expect: []}
  - {kind: uncovered, turns: ["ca nam k om thi nam sau co dc giam phi k"], expect: []}
  - {kind: uncovered, turns: ["phí bảo hiểm có được trừ thuế TNCN không"], expect: []}
  - {kind: uncovered, turns: ["muon lam dai ly, hoa hong bn %"], expect: []}
  - {kind: uncovered, turns: ["ở Quảng Trị có văn phòng không rứa"], expect: []}
  - {kind: uncovered, turns: ["quên mk app Sen Khỏe r, lấy lại ntn"], expect: []}
  - {kind: uncovered, turns: ["gói Hoa Sen tiền giường được bao nhiêu", "thế tiền ăn của người nhà đi chăm?"], expect: []}
  - {kind: uncovered, turns: ["phi dong lam 2 lan dc k", "quet the tin dung dc chu"], expect: []}
