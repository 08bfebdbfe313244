# Word lists that tell Vietnamese names and addresses from other talk.

format: 2
addresses:
  # Comes with a building, street or hamlet.
  spot: [số nhà, đường, phố, ngõ, ngách, hẻm, kiệt, thôn, xóm, ấp, bản, buôn, làng, khóm, tổ, tổ dân phố, tdp, khu,
    khu phố, kp, khu đô thị, kđt, khu công nghiệp, kcn, khu dân cư, kdc, lô, căn, căn hộ, phòng, tầng, lầu, tòa,
    tòa nhà, chung cư, cư xá, tập thể, chợ, sạp, ki ốt, kiot, quốc lộ, ql, tỉnh lộ, hương lộ, đại lộ, km, đội,
    ký túc xá, ktx, biệt thự, liền kề, ngã ba, ngã tư, vinhomes, dãy, cụm, khối, khối phố, tiểu khu, kiốt, khu vực,
    khu tập thể, khu tái định cư, cụm công nghiệp, ccn, đg, phum, quầy, cc]
  # Comes with a commune.
  ward: [xã, thị trấn, tt, đặc khu]
  # Comes with somewhere larger, which is not an address by itself.
  area: [phường, p, f, quận, q, huyện, thị xã, tx, thành phố, tp, tỉnh]
  # Typed against their number, as in "q3".
  short_areas: [p, q, f]
  # Goes on to a landmark.
  landmark: [gần, đối diện, cạnh, bên cạnh, kế bên, phía sau]
  # Provinces from before and after the mergers of 2025, and well-known towns and districts.
  place: [việt nam, vn, hà nội, hn, hồ chí minh, hcm, tphcm, sài gòn, sg, hải phòng, hp, đà nẵng, đn, cần thơ, huế, thừa thiên huế,
    hà giang, cao bằng, bắc kạn, tuyên quang, lào cai, điện biên, lai châu, sơn la, yên bái, hòa bình, thái nguyên, lạng sơn, quảng ninh, bắc giang,
    phú thọ, vĩnh phúc, bắc ninh, hải dương, hưng yên, thái bình, hà nam, nam định, ninh bình, thanh hóa, nghệ an, hà tĩnh, quảng bình, quảng trị,
    quảng nam, quảng ngãi, bình định, phú yên, khánh hòa, ninh thuận, bình thuận, kon tum, gia lai, đắk lắk, đắc lắc, daklak, đắk nông, lâm đồng, bình phước,
    tây ninh, bình dương, đồng nai, bà rịa, vũng tàu, brvt, long an, tiền giang, bến tre, trà vinh, vĩnh long, đồng tháp, an giang, kiên giang, hậu giang,
    sóc trăng, bạc liêu, cà mau, nha trang, đà lạt, quy nhơn, vinh, hội an, hạ long, biên hòa, buôn ma thuột, bmt, pleiku, phan thiết, phan rang, mỹ tho,
    long xuyên, rạch giá, phú quốc, châu đốc, cao lãnh, sa đéc, thủ dầu một, dĩ an, thuận an, bến cát, tân uyên, việt trì, vĩnh yên, tam kỳ, tuy hòa, đồng hới, đông hà,
    bảo lộc, cam ranh, sa pa, móng cái, cẩm phả, uông bí, từ sơn, phủ lý, sầm sơn, long thành, nhơn trạch, đức hòa, bến lức, châu thành,
    ba đình, hoàn kiếm, đống đa, hai bà trưng, cầu giấy, thanh xuân, hoàng mai, long biên, tây hồ, hà đông, từ liêm, nam từ liêm, bắc từ liêm, gia lâm, đông anh,
    sóc sơn, thanh trì, hoài đức, mê linh, ba vì, sơn tây, mỹ đình, thủ đức, bình thạnh, gò vấp, phú nhuận, tân bình, tân phú, bình tân, bình chánh, nhà bè, hóc môn,
    củ chi, cần giờ, thảo điền, bến thành, bến nghé, hải châu, thanh khê, sơn trà, ngũ hành sơn, liên chiểu, cẩm lệ, ninh kiều, cái răng, bình thủy, lê chân, hồng bàng,
    kiến an, thủy nguyên]

# Single words, separated by spaces. A word may be in several lists.
vocabulary:
  family:
    - nguyễn trần lê phạm hoàng huỳnh phan vũ võ đặng bùi đỗ hồ ngô dương lý đinh đoàn trịnh trương lâm mai đào cao hà lưu lương thái châu chu tạ
    - phùng tô vương quách tăng kiều tống triệu hứa lại la lã lữ mạc nghiêm diệp doãn đàm thân ông ninh nông lò lường vi vy hoa giang khổng tôn văn
    - thạch sơn danh kim trang từ tiêu thiều lục liêu âu bạch cù chế chung dư đồng giáp hàn khương khúc lạc ma mã nhữ phí phó quản sầm thi uông ung
    - vàng giàng sùng thào vừ mùa lù lèo quàng cầm bế nguỵ ngụy trà tưởng biện cấn lăng lai lô khuất kha hình hồng huỳnh đậu đới hạ hoàng bành
    - lư ưng ôn ong viên tào tề trình thẩm điền hầu cung cát chử chiêm bì giản hạp hy kiên lộ liễu mạch mông ngọ nhan nhâm
    - phương sử sái thang thịnh tiết tòng trác trưng vòng ngân hán lỗ khâu khưu lìu voòng chau néang điểu
    - ng y ksor siu rơ kpă niê mlô
  # Comes between the family name and the given name.
  middle: [thị văn hữu đình công viết nữ]
  # Two of these in a row are one given name, as in "Út Em".
  birth_order: [út bé em]
  given:
    - an ân anh ánh ái bá bắc bạch bách bảo băng bằng bé bích biên bình bửu cẩm cảnh cát cao châu chánh chi chí chiến chinh chính chung chương cúc cương cường cẩn
    - danh dân diễm diệp diệu dinh doanh du duẩn dung dũng duy duyên dương dưỡng đại đan đạo đào đạt đăng điệp điền định đoan đô đông đức gia giang giao giàu gấm
    - hà hạ hải hân hằng hạnh hào hảo hậu hiên hiền hiển hiến hiệp hiếu hiệu hoa hòa hoài hoan hoàn hoàng học hồng hợp hợi huân huấn huê huệ hùng huy huyền huynh huỳnh hưng hương hường hướng
    - khả thuyên ngát nhạn nhuận thiệu huyên triển
    - kha khải khang khanh khánh khiêm khoa khôi khuê khương khuyên kiên kiệt kiều kim kính kỳ lam lâm lan lân lành lập lệ lễ liêm liên liễu linh lĩnh loan lộc lợi long
    - luân luận lụa lực lương lượng luyến lưu ly lý mai mẫn mạnh mến minh mơ my mỹ nam nga ngà ngân nghi nghị nghĩa ngọc ngoan nguyên nguyệt nhã nhàn nhân nhật nhất nhi nhiên
    - như nhung nhựt ninh nương oanh phát phi phong phú phúc phụng phước phương phượng quang quảng quân quế quốc quý quyên quyền quyết quỳnh sa sáu san sang sáng sâm sen sinh
    - sơn sương sĩ sỹ tài tâm tân tấn thạch thái thắm thắng thanh thành thảo thế thi thiên thiện thịnh thọ thoa thoại thơ thơm thông thu thư thuận thuần thục thức thương thường
    - thúy thùy thủy thụy tiên tiến tiệp tín tình tịnh toàn toản trà trâm trầm trân trang trí triết triều trinh trình trọng trúc trung trường tú tuân tuấn tuệ tùng tươi
    - tường tuyên tuyền tuyến tuyển tuyết tý uy uyên uyển út vân vi vĩ viên việt vinh vĩnh vũ vương vượng vy vỹ xuân xuyến ý yên yến
  # Follows a number that counts something, and so is not a house number.
  unit:
    - giây phút giờ tiếng ngày hôm bữa tuần tháng năm tuổi cái chiếc người đứa lần đơn món ly chai hộp gói bộ đôi kg ký gam lít mét cây k nghìn ngàn triệu tr tỷ đồng đ
    - vnd số chữ mặt sao suất phần thùng bịch chỗ sản củ h m km
  # Used whatever the language, so they do not show which one is spoken.
  borrowed: [ok oke okay okie cccd cmnd mst cc shop ad admin email mail gmail zalo sorry thanks thank tks thx bye ship check id haha hihi hehe hmm um uh ah oh a m h km]
  # Everyday words, beyond the cues.
  ordinary:
    - ăn áo ấm chua vay ba bài bàn bán bánh bao báo bảo bảng bận bật bây bắt bằng bệnh bên biết biển bình bóng bộ bớt buổi buồn bữa bước ca cà các cách cảm cám càng cao cáo cấp cầm
    - cần câu cầu chán chào chạy chậm chất chắc chẳng chỉ chị chia chiếc chiều chính chịu chơi chọn chủ chúc chung chúng chuyện chuyển chữ chức chưa cơm cùng cuối cuộc cũng cứ
    - cửa cực dài dám dành dạo dần dễ dịch dịp do dở dù dụng dùng duyệt dưới dữ đã đánh đau đặt đắt đầu đầy đẹp đêm đến đều để đi điểm điện điều đói đóng đồ độ đổi đời đủ được đường
    - gấp gặp gần ghét ghê giá giải giảm gian giao giày giữ giữa gói góp hai hàng hành hạn hay hãng hẳn hệ hết hiểu hình hỏng hoàn hoạt học hỏi hôm hồi hơi hơn hủy huỷ hư hướng ít kênh kết
    - khá khác khám khi khiếu khó khỏe khoản khuyến kiểm kiểu kịp kỹ ký là lãi làm lạ lạnh lâu lấy lần lên liền liệu lo lỗi lời lớn lúc luôn lừa lượng lý mãi mạng màu máy mát mặc mặt mất mẫu
    - mệt mọi món mong mỗi mở một mua mùa mưa mức nại nào này năm nắng nặng ngay ngày nghe nghĩ nghỉ ngoài ngon ngủ nhà nhanh nhau nhận nhập nhất nhẹ nhiều nhìn nhỏ nhu những nói nóng nổi
    - nợ nước nữa phát phê phép phí phục qua quan quần quà quen rảnh rất rẻ riêng rõ rộng rút sách sai sao sáng sản sẵn sẽ sớm sợ suất sữa sự tạo tải tất tăng tập tế thanh thật thẻ thêm
    - thích thiệt thôi thông thời thuế thuốc thứ thực thường tiếng tiền tiện tin tính toán tới trả trái trăm trễ trị trình trời trợ trưa tuần tuyển tư tự uống ưu đãi vài vào vấn việc vội vui vụ xa xe
    - xấu xác xử yêu lắm chi mình vẫn vừa sáu bảy tám chín mười bốn đừng cơ nó họ bot dốt ngu điên tệ sốt ho ngứa bụng họng lạc ứng hả hử đâu mấy từ mã bị nhờ sửa vì nên tối chờ thử
