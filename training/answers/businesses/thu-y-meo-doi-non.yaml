id: thu-y-meo-doi-non
documents:
  bang-gia.md: |
    # Phòng khám thú y Mèo Đội Nón: bảng giá

    | Dịch vụ | Mèo | Chó dưới 10 kg | Chó từ 10 kg |
    |---|---|---|---|
    | Khám tổng quát | 115.000 đ | 130.000 đ | 155.000 đ |
    | Vắc-xin tổng hợp (một mũi) | 285.000 đ | 245.000 đ | 268.000 đ |
    | Triệt sản con đực | 470.000 đ | 720.000 đ | 980.000 đ |
    | Triệt sản con cái | 830.000 đ | 1.160.000 đ | 1.540.000 đ |
    | Tắm, cắt tỉa lông | 210.000 đ | 295.000 đ | 435.000 đ |
    | Lưu trú (một đêm) | 125.000 đ | 172.000 đ | 238.000 đ |

    ## Đồng giá cho chó và mèo

    - Tiêm phòng dại: 76.000 đ một mũi.
    - Tẩy giun: 48.000 đ một liều.
    - Nhỏ gáy trị ve, bọ chét: 164.000 đ một tuýp.
    - Siêu âm ổ bụng, siêu âm thai: 190.000 đ một lần.
    - Lấy cao răng có gây mê: 560.000 đ một ca.
    - Gắn chip định danh: 375.000 đ, gồm phí đăng ký.
  phau-thuat.md: |
    # Chuẩn bị cho ca triệt sản

    Phòng khám nhận triệt sản khi thú cưng đủ 6 tháng tuổi và đang khỏe mạnh.

    ## Trước khi mổ

    1. Đặt lịch trước ít nhất hai ngày tại meodoinon.example/lich-mo.
    2. Cho bé nhịn ăn 9 tiếng và ngưng uống nước 3 tiếng trước giờ hẹn.
    3. Bé được xét nghiệm máu tiền mê, chi phí 320.000 đ tính riêng.
    4. Chủ nuôi đọc kỹ và ký giấy đồng ý gây mê tại quầy.

    ## Sau khi mổ

    1. Bé được theo dõi và về nhà sau 5 giờ nếu đã tỉnh hẳn.
    2. Đeo vòng chống liếm liên tục 12 ngày, kể cả lúc ngủ.
    3. Kiêng tắm trong ba tuần, giữ chỗ nằm khô ráo.
    4. Quay lại cắt chỉ vào ngày thứ 11, không tốn thêm phí.

    Nếu vết mổ sưng, chảy dịch hoặc bung chỉ, hãy đưa bé tới khám ngay, không tự bôi thuốc của người.
  luu-tru.md: |
    # Quy định lưu trú

    ### Điều 1. Điều kiện tiếp nhận
    Vật nuôi phải có sổ tiêm phòng còn hiệu lực. Phòng khám không nhận lưu trú đối với vật nuôi đang mang thai hoặc mắc bệnh truyền nhiễm. Mỗi đợt gửi kéo dài không quá 28 đêm.

    ### Điều 2. Chăm sóc
    Giá lưu trú đã gồm hai bữa hạt mỗi ngày. Chủ nuôi có thể gửi kèm thức ăn riêng nhưng không được giảm trừ chi phí. Nhân viên gửi video qua Zalo lúc 16h30 hằng ngày.

    ### Điều 3. Nhận lại vật nuôi
    Chủ nuôi đón vật nuôi trước 13h của ngày cuối. Đón muộn hơn sẽ tính phụ phí 27.000 đ mỗi giờ. Người đón thay phải xuất trình mã gửi gồm sáu ký tự.

    ### Điều 4. Dịp Tết và hủy chỗ
    Dịp Tết Nguyên đán, giá lưu trú tăng 35% so với ngày thường. Khách hủy chỗ trước 72 giờ được hoàn toàn bộ tiền cọc. Hủy sau mốc này thì tiền cọc không được trả lại.
  hoi-dap.md: |
    # Sen hỏi, bác sĩ đáp

    **Phòng khám ở đâu, làm việc giờ nào?**
    Tụi mình ở 39 đường Cá Khô, phường Nắng Sớm, TP. Hồ Chí Minh. Giờ khám thường là 8h10 đến 20h20, cả bảy ngày trong tuần.

    **Ban đêm có cấp cứu không?**
    Có bác sĩ trực cả đêm, bạn bấm chuông ở cổng bên hông. Phí cấp cứu ngoài giờ là 255.000 đ một lượt, chưa gồm thuốc.

    **Bác sĩ có đến nhà không?**
    Có, trong phạm vi 7 km quanh phòng khám. Phí đi lại là 140.000 đ một chuyến.

    **Khi nào chó mèo con tiêm được mũi đầu?**
    Mũi đầu tiêm lúc bé tròn 8 tuần tuổi. Các mũi tiếp theo cách nhau 24 ngày.

    **Ngoài chó mèo, phòng khám nhận con gì?**
    Tụi mình khám thêm thỏ và hamster, chưa nhận chim hay bò sát.

    **Chó mèo hoang được cứu có được hỗ trợ không?**
    Các bé nhặt ngoài đường được giảm 45% viện phí đợt đầu.
questions:
  - {kind: direct, turns: ["chich ngua dai bn 1 mui"], expect: ["76.000 đ một mũi"]}
  - {kind: direct, turns: ["xổ lãi cho cún nhiêu tiền dạ"], expect: ["48.000 đ một liều"]}
  - {kind: direct, turns: ["con cho nha e day ve, gai suot ngay"], expect: ["164.000 đ một tuýp"]}
  - {kind: direct, turns: ["Con mèo nhà em tháng trước trốn đi chơi ba bữa, giờ bụng bự ra mà ăn dữ lắm, em nghi có bầu. Siêu âm hết nhiêu ạ?"], expect: ["190.000 đ một lần"]}
  - {kind: direct, turns: ["meo may thang thi thien dc"], expect: ["đủ 6 tháng tuổi"]}
  - {kind: direct, turns: ["bé nó ham ăn lắm luôn á haha, trước khi mổ phải nhịn bao lâu"], expect: ["nhịn ăn 9 tiếng"]}
  - {kind: direct, turns: ["vết mổ của bé sưng lên với rỉ nước bs ơi"], expect: ["đưa bé tới khám ngay"]}
  - {kind: direct, turns: ["How much is a microchip?"], expect: ["375.000 đ, gồm phí đăng ký"]}
  - {kind: direct, turns: ["tet gui meo co len gia ko"], expect: ["tăng 35% so với ngày thường"]}
  - {kind: direct, turns: ["xa boss chắc em nhớ xỉu, lúc gửi có dc coi clip bé ko"], expect: ["video qua Zalo lúc 16h30"]}
  - {kind: direct, turns: ["pk o dau v a"], expect: ["39 đường Cá Khô"]}
  - {kind: direct, turns: ["Dạ phòng khám mình có nhận khám cho thỏ không ạ?"], expect: ["khám thêm thỏ và hamster"]}
  - {kind: direct, turns: ["toi qua di lam ve e lum dc be meo hoang trong bai rac, om nhom ma mat dinh ghen. e con di hoc ko co nhieu tien, pk co ho tro j ko"], expect: ["giảm 45% viện phí"]}
  - {kind: direct, turns: ["cún con bao lớn thì chích mũi đầu dc"], expect: ["tròn 8 tuần tuổi"]}
  - {kind: direct, turns: ["cần cạo vôi răng cho bé poodle"], expect: ["560.000 đ một ca"]}
  - {kind: table, turns: ["thien meo duc bn"], expect: ["470.000 đ"], reject: ["115.000 đ", "285.000 đ", "830.000 đ", "210.000 đ", "125.000 đ"]}
  - {kind: table, turns: ["chó cái 18kg triệt sản giá sao ạ"], expect: ["1.540.000 đ"], reject: ["155.000 đ", "268.000 đ", "980.000 đ", "435.000 đ", "238.000 đ"]}
  - {kind: table, turns: ["tam vs tia long cho cun 4 ky nhiu"], expect: ["295.000 đ"], reject: ["130.000 đ", "245.000 đ", "720.000 đ", "1.160.000 đ", "172.000 đ"]}
  - {kind: table, turns: ["gửi mèo 1 đêm nhiêu z"], expect: ["125.000 đ"], reject: ["115.000 đ", "285.000 đ", "470.000 đ", "830.000 đ", "210.000 đ"]}
  - {kind: table, turns: ["price of a general checkup for a 25kg dog?"], expect: ["155.000 đ"], reject: ["268.000 đ", "980.000 đ", "1.540.000 đ", "435.000 đ", "238.000 đ"]}
  - {kind: followup, turns: ["vacxin tong hop cho meo bn", "con cho 5kg"], expect: ["245.000 đ"]}
  - {kind: followup, turns: ["nửa đêm có cấp cứu ko", "tính tiền sao"], expect: ["255.000 đ một lượt"]}
  - {kind: followup, turns: ["bs co toi nha kham ko", "ton them bn"], expect: ["140.000 đ một chuyến"]}
  - {kind: followup, turns: ["gửi chó bên mình cần giấy tờ j", "ngày cuối mấy giờ phải rước", "lỡ trễ thì sao"], expect: ["27.000 đ mỗi giờ"]}
  - {kind: followup, turns: ["cái loa đeo cổ sau khi triệt sản á", "mấy bữa mới tháo dc"], expect: ["liên tục 12 ngày"]}
  - {kind: followup, turns: ["tay giun gia sao", "chu nhat pk kham toi may gio"], expect: ["8h10 đến 20h20"]}
  - {kind: followup, turns: ["triệt sản mèo cái nhiêu", "à gửi lưu trú lâu nhất dc mấy đêm"], expect: ["không quá 28 đêm"]}
  - {kind: two, turns: ["mo xong bao lau dc ve, r chung nao cat chi"], expect: ["về nhà sau 5 giờ", "vào ngày thứ 11"]}
  - {kind: two, turns: ["giá gửi có bao ăn chưa ạ, với em bận thì nhờ bạn rước giùm cần gì"], expect: ["hai bữa hạt mỗi ngày", "mã gửi gồm sáu ký tự"]}
  - {kind: uncovered, turns: ["chup x quang bn tien"], expect: []}
  - {kind: uncovered, turns: ["mổ đẻ cho chó giá nhiêu bs"], expect: []}
  - {kind: uncovered, turns: ["Phòng khám có dịch vụ hỏa táng thú cưng không ạ?"], expect: []}
  - {kind: uncovered, turns: ["co ban cat ve sinh vs pate ko"], expect: []}
  - {kind: uncovered, turns: ["Can you issue an export health certificate for my cat?"], expect: []}
  - {kind: uncovered, turns: ["test giảm bạch cầu bao lâu có kq"], expect: []}
  - {kind: uncovered, turns: ["vien phi tra gop dc hong"], expect: []}
  - {kind: uncovered, turns: ["vắc xin bên mình của nước nào v"], expect: []}
  - {kind: uncovered, turns: ["muốn kiếm chỗ dạy cún đi vệ sinh đúng chỗ"], expect: []}
  - {kind: uncovered, turns: ["co kham hamster ko", "1 lan bn tien"], expect: []}
  - {kind: uncovered, turns: ["gửi chó 6kg 1 đêm bn", "có dắt bé đi dạo hông"], expect: []}
