id: benh-vien-seu-ngoc
documents:
  dieu-01.txt: |
    Điều 1. Phạm vi điều chỉnh và đối tượng áp dụng
    1. Quy chế này quy định về tuyển dụng, thời giờ làm việc, thời giờ nghỉ ngơi, tiền lương, đào tạo, kỷ luật và quản lý nội bộ tại Tập đoàn Bệnh viện Sếu Ngọc (sau đây gọi tắt là Tập đoàn) và các bệnh viện thành viên (BVTV).
    2. Đối tượng áp dụng bao gồm:
    a) Người lao động (NLĐ) làm việc theo hợp đồng lao động (HĐLĐ) tại Văn phòng Tập đoàn và các BVTV, không phân biệt chức danh, vị trí việc làm;
    b) Học viên, sinh viên đang thực hành tại các khoa lâm sàng, nhưng chỉ đối với các quy định về bảo mật và trang phục.
    3. Quy chế này không áp dụng đối với nhân viên của nhà thầu vệ sinh và bảo vệ; việc quản lý những người này thực hiện theo hợp đồng dịch vụ đã ký kết với Tập đoàn.
    4. Trường hợp quy định riêng của BVTV khác với Quy chế này về cùng một vấn đề thì áp dụng văn bản có lợi hơn cho NLĐ, đồng thời Giám đốc BVTV có trách nhiệm báo cáo Tổng Giám đốc (TGĐ) thông qua Ban Tổ chức cán bộ (TCCB) để trình Hội đồng quản trị (HĐQT) xem xét.
  dieu-02.txt: |
    Điều 2. Tuyển dụng
    1. Việc tuyển dụng phải căn cứ vào định biên đã được phê duyệt và bảo đảm công khai, cạnh tranh. Thông báo tuyển dụng được đăng trên cổng thông tin của Tập đoàn ít nhất 21 ngày trước khi hết hạn nhận hồ sơ.
    2. Người dự tuyển vào vị trí khám bệnh, chữa bệnh (KCB) phải nộp phiếu đăng ký, bản sao văn bằng, giấy phép hành nghề còn hiệu lực và giấy khám sức khỏe được cấp trong vòng 05 tháng tính đến ngày nộp.
    3. Việc tuyển chọn được tiến hành qua hai vòng như sau:
    a) Vòng một kiểm tra kiến thức chuyên môn bằng hình thức trắc nghiệm, người dự tuyển phải đạt từ 65 điểm trở lên trên thang điểm 100;
    b) Vòng hai gồm thực hành tay nghề và phỏng vấn trước Hội đồng tuyển dụng.
    4. Người tốt nghiệp bác sĩ nội trú hoặc có học vị tiến sĩ được miễn vòng một. Trường hợp có từ hai người bằng điểm nhau ở chỉ tiêu cuối cùng thì ưu tiên người từng công tác ở vùng hải đảo; nếu vẫn không xác định được thì do Chủ tịch Hội đồng tuyển dụng quyết định.
  dieu-03.txt: |
    Điều 3. Thử việc
    1. Người trúng tuyển phải trải qua thời gian thử việc, trừ trường hợp đã từng làm việc tại Tập đoàn ở cùng vị trí. Thời gian thử việc được quy định như sau:
    a) 56 ngày đối với bác sĩ, dược sĩ đại học;
    b) 42 ngày đối với điều dưỡng, hộ sinh, kỹ thuật viên;
    c) 06 ngày làm việc đối với hộ lý và nhân viên phục vụ.
    2. Trong thời gian thử việc, NLĐ được hưởng 88% mức lương của chức danh được tuyển dụng, không được bố trí trực độc lập và không được ký các giấy tờ chuyên môn khi chưa có chữ ký kèm theo của người hướng dẫn.
    3. Trưởng khoa, phòng có trách nhiệm phân công người hướng dẫn có tối thiểu 04 năm kinh nghiệm trong cùng lĩnh vực; mỗi người hướng dẫn không kèm cặp quá hai người trong cùng một thời điểm.
    4. Khi kết thúc thử việc, người hướng dẫn lập bản nhận xét gửi Ban TCCB để làm căn cứ giao kết HĐLĐ hoặc thông báo không tiếp nhận.
  dieu-04.txt: |
    Điều 4. Thời giờ làm việc và chấm công
    1. Khối hành chính làm việc từ 07 giờ 45 đến 16 giờ 45 các ngày từ thứ Hai đến thứ Sáu, nghỉ trưa 60 phút. Khối lâm sàng và cận lâm sàng bắt đầu ngày làm việc lúc 06 giờ 50 bằng buổi giao ban tại khoa, trừ các bộ phận được tổ chức làm việc theo ca.
    2. NLĐ phải tự mình chấm công bằng thiết bị nhận diện khuôn mặt khi đến và khi rời nơi làm việc; nghiêm cấm mọi hình thức can thiệp làm sai lệch dữ liệu chấm công.
    3. Các trường hợp bất thường được xử lý như sau:
    a) NLĐ có mặt sau giờ quy định quá 12 phút thì bị ghi nhận là đi muộn, trừ khi đang tham gia cấp cứu hoặc hội chẩn ở đơn vị khác;
    b) NLĐ quên chấm công phải gửi phiếu giải trình mẫu CC-03 có xác nhận của người quản lý trực tiếp trước khi khóa bảng công của tháng đó.
    4. Bảng công sau khi khóa là căn cứ duy nhất để tính lương và chỉ được điều chỉnh khi có ý kiến của Trưởng ban TCCB.
  dieu-05.txt: |
    Điều 5. Chế độ thường trực
    1. Các BVTV tổ chức thường trực liên tục ngoài giờ hành chính, ngày nghỉ và ngày lễ. Lịch trực tháng sau do Phòng Kế hoạch tổng hợp (KHTH) lập và công bố chậm nhất vào ngày 23 hằng tháng; mỗi người không bị phân công quá 07 phiên trong một tháng.
    2. NLĐ có nhu cầu đổi phiên trực phải tự thỏa thuận với người có trình độ tương đương và báo cho Phòng KHTH trước ít nhất 36 giờ. Người trực không được rời vị trí khi người của phiên kế tiếp chưa đến nhận bàn giao.
    3. Không bố trí trực đêm đối với:
    a) Lao động nữ mang thai từ tuần thứ 22 trở đi hoặc đang nuôi con dưới một tuổi;
    b) NLĐ từ đủ 57 tuổi, trừ trường hợp có đơn tự nguyện.
    4. Sau phiên trực 24 giờ vào ngày thường, NLĐ được nghỉ bù trọn ngày hôm sau; nếu phiên trực rơi vào ngày lễ, Tết thì được nghỉ bù hai ngày liền kề và vẫn hưởng nguyên lương.
  dieu-06.txt: |
    Điều 6. Phụ cấp thường trực
    1. NLĐ tham gia thường trực theo lịch đã được phê duyệt được hưởng phụ cấp tính theo phiên, không phụ thuộc vào bậc lương, với các mức như sau:
    a) Tại khoa Hồi sức tích cực (HSTC) và khoa Cấp cứu: 685.000 đồng mỗi phiên;
    b) Tại các khoa lâm sàng còn lại: 470.000 đồng mỗi phiên;
    c) Tại các khoa xét nghiệm, chẩn đoán hình ảnh và khoa Dược: 345.000 đồng mỗi phiên.
    2. Phiên trực vào ngày nghỉ hằng tuần được tính bằng 1,4 lần, vào ngày lễ, Tết được tính bằng 2,2 lần mức quy định tại khoản 1 Điều này.
    3. Người được phân công thường trú tại nhà được hưởng một phần ba mức phụ cấp tương ứng, với điều kiện giữ liên lạc thông suốt và có mặt tại bệnh viện trong vòng 25 phút kể từ khi được gọi.
    4. Phụ cấp thường trực được chi trả cùng kỳ lương của tháng kế tiếp trên cơ sở sổ trực có xác nhận và không dùng làm căn cứ tính tiền thưởng.
  dieu-07.txt: |
    Điều 7. Làm thêm giờ
    1. Việc huy động làm thêm giờ chỉ được thực hiện khi có sự đồng ý của NLĐ và có phiếu đề nghị được Giám đốc BVTV phê duyệt trước, trừ trường hợp cấp cứu hàng loạt, thiên tai hoặc dịch bệnh. Thời gian thường trực theo Điều 5 không được tính là thời gian làm thêm.
    2. Tổng số giờ làm thêm của mỗi người không vượt quá 34 giờ trong một tháng và 190 giờ trong một năm; Trưởng khoa, phòng chịu trách nhiệm theo dõi giới hạn này.
    3. Tiền lương làm thêm được tính trên đơn giá giờ của công việc đang làm như sau:
    a) Vào ngày thường, bằng 160% đơn giá giờ;
    b) Vào ngày nghỉ hằng tuần, bằng 215% đơn giá giờ;
    c) Vào ngày lễ, Tết, bằng 320% đơn giá giờ.
    4. NLĐ làm thêm liên tục từ ba giờ trở lên được cấp một suất ăn trị giá 48.000 đồng; suất ăn không sử dụng thì không được quy đổi thành tiền hoặc chuyển cho người khác.
  dieu-08.txt: |
    Điều 8. Nghỉ hằng năm
    1. NLĐ làm việc đủ một năm được nghỉ phép hưởng nguyên lương 15 ngày làm việc trong điều kiện bình thường; người thường xuyên tiếp xúc với bức xạ hoặc bệnh truyền nhiễm được nghỉ 19 ngày làm việc. Cứ đủ bốn năm công tác tại Tập đoàn thì số ngày phép được tăng thêm một ngày.
    2. Đơn xin nghỉ phép được lập trên phần mềm nhân sự và gửi cho cấp có thẩm quyền theo quy định sau:
    a) Nghỉ đến ba ngày: gửi Trưởng khoa, phòng trước 48 giờ;
    b) Nghỉ trên ba ngày: gửi Giám đốc BVTV trước 11 ngày.
    3. Số ngày phép chưa sử dụng được chuyển sang năm sau nhưng phải nghỉ hết trước ngày 30 tháng 4; quá thời hạn này, phần còn lại chỉ được thanh toán bằng tiền nếu việc chưa nghỉ là do yêu cầu công tác.
    4. Các khoa, phòng phải sắp xếp để số người nghỉ phép trong cùng một thời điểm không vượt quá một phần năm tổng số nhân lực của đơn vị.
  dieu-09.txt: |
    Điều 9. Nghỉ việc riêng, nghỉ không hưởng lương
    1. NLĐ được nghỉ việc riêng mà vẫn hưởng nguyên lương và không bị trừ vào số ngày nghỉ hằng năm trong các trường hợp sau đây:
    a) Bản thân kết hôn: nghỉ 05 ngày;
    b) Con đẻ, con nuôi kết hôn: nghỉ 02 ngày;
    c) Cha, mẹ của mình hoặc của vợ, chồng chết; vợ, chồng hoặc con chết: nghỉ 04 ngày;
    d) Ông, bà, anh, chị, em ruột chết: nghỉ 01 ngày.
    2. NLĐ đã sử dụng hết phép năm mà có lý do chính đáng được đề nghị nghỉ không hưởng lương, tổng cộng tối đa 75 ngày trong một năm dương lịch. Đơn đề nghị phải nêu rõ lý do, phương án bàn giao công việc và phải được Trưởng ban TCCB chấp thuận bằng văn bản.
    3. Thời gian nghỉ không hưởng lương không được tính vào thời gian xét nâng bậc lương. Hết thời hạn nghỉ, NLĐ phải có mặt tại đơn vị và được bố trí trở lại công việc cũ hoặc công việc khác tương đương.
  dieu-10.txt: |
    Điều 10. Chế độ ốm đau, thai sản
    1. NLĐ bị ốm không thể đến làm việc phải báo cho người quản lý trực tiếp chậm nhất 90 phút trước giờ vào ca, và nộp giấy chứng nhận nghỉ việc hưởng bảo hiểm xã hội (BHXH) trong 03 ngày kể từ khi đi làm lại; nếu không nộp thì những ngày vắng mặt bị coi là nghỉ không có lý do.
    2. Ngoài chế độ do cơ quan BHXH chi trả, Tập đoàn hỗ trợ thêm như sau:
    a) Lao động nữ sinh con được trợ cấp 7.600.000 đồng cho mỗi con;
    b) Lao động nam có vợ sinh con được nghỉ thêm 08 ngày hưởng nguyên lương;
    c) NLĐ phải điều trị nội trú từ một tuần trở lên được thăm hỏi với mức 1.350.000 đồng một đợt.
    3. Lao động nữ nuôi con dưới 18 tháng tuổi được rút ngắn 80 phút làm việc mỗi ngày mà không bị giảm lương; thời điểm đến muộn hoặc về sớm do NLĐ thỏa thuận với Trưởng khoa, phòng sao cho không ảnh hưởng đến việc chăm sóc người bệnh.
  dieu-11.txt: |
    Điều 11. Trả lương và tạm ứng lương
    1. Tiền lương của NLĐ gồm lương chức danh, lương hiệu quả và các khoản phụ cấp, được trả một lần vào ngày 08 của tháng liền sau bằng hình thức chuyển khoản qua Ngân hàng Hạt Dẻ Vàng. Trường hợp ngày trả lương trùng với ngày nghỉ thì việc chi trả được thực hiện vào ngày làm việc liền trước.
    2. NLĐ có khó khăn đột xuất được tạm ứng không quá 45% lương chức danh của một tháng khi đáp ứng đủ các điều kiện sau:
    a) Đã ký HĐLĐ chính thức và không trong thời gian bị xem xét kỷ luật;
    b) Đã hoàn trả toàn bộ khoản tạm ứng của lần trước.
    3. Phiếu lương được gửi vào hộp thư điện tử của từng người. Khi phát hiện số liệu không chính xác, NLĐ gửi yêu cầu đối chiếu đến Tổ Tiền lương thuộc Ban Tài chính kế toán (TCKT); khoản chênh lệch, nếu có, được truy lĩnh hoặc khấu trừ vào kỳ lương gần nhất.
  dieu-12.txt: |
    Điều 12. Nâng bậc lương
    1. NLĐ hoàn thành nhiệm vụ và chưa xếp bậc cuối cùng của chức danh được xét nâng bậc lương thường xuyên sau 30 tháng giữ bậc đối với chức danh yêu cầu trình độ đại học trở lên, sau 20 tháng giữ bậc đối với các chức danh còn lại.
    2. Việc nâng bậc lương trước thời hạn được thực hiện theo các nguyên tắc sau:
    a) Chỉ áp dụng cho người có hai năm liên tiếp xếp loại xuất sắc hoặc có sáng kiến được công nhận ở cấp Tập đoàn;
    b) Thời gian được rút ngắn nhiều nhất là 09 tháng;
    c) Số người được xét hằng năm không quá 7% tổng số lao động của từng BVTV.
    3. NLĐ bị khiển trách bằng văn bản thì thời điểm xét nâng bậc bị lùi lại một quý so với thời hạn quy định tại khoản 1 Điều này.
    4. Hội đồng lương họp vào tháng Ba và tháng Chín hằng năm; danh sách dự kiến phải được niêm yết tại đơn vị trước khi trình TGĐ ký quyết định.
  dieu-13.txt: |
    Điều 13. Công tác phí
    1. NLĐ được cử đi công tác trong nước, kể cả đi chỉ đạo tuyến và chuyển giao kỹ thuật, được thanh toán chi phí đi lại, tiền thuê phòng nghỉ và phụ cấp lưu trú; mức phụ cấp lưu trú là 290.000 đồng mỗi ngày, tính từ ngày đi đến hết ngày về.
    2. Tiền thuê phòng nghỉ được thanh toán theo hóa đơn thực tế nhưng không vượt quá:
    a) 1.150.000 đồng một đêm tại các thành phố trực thuộc trung ương;
    b) 720.000 đồng một đêm tại các địa bàn khác.
    3. Vé máy bay hạng phổ thông chỉ được thanh toán khi quãng đường từ 380 km trở lên hoặc khi phải đi chi viện cấp cứu. Người tự túc phương tiện được khoán 4.300 đồng cho mỗi ki-lô-mét thực đi.
    4. Hồ sơ quyết toán gồm quyết định cử đi, giấy đi đường có xác nhận của nơi đến và các hóa đơn hợp lệ, phải gửi về Ban TCKT trong 13 ngày kể từ khi kết thúc chuyến đi.
  dieu-14.txt: |
    Điều 14. Đào tạo, bồi dưỡng
    1. Người hành nghề KCB có nghĩa vụ cập nhật kiến thức y khoa liên tục (CME) tối thiểu 64 giờ tín chỉ mỗi năm; kết quả được Trung tâm Đào tạo ghi nhận và là một trong các căn cứ đánh giá cuối năm.
    2. NLĐ được xem xét cử đi học sau đại học khi có đủ các điều kiện sau:
    a) Đã làm việc liên tục tại Tập đoàn từ đủ 28 tháng;
    b) Không quá 43 tuổi tại thời điểm nộp hồ sơ;
    c) Chuyên ngành dự học phù hợp với quy hoạch phát triển chuyên môn của đơn vị.
    3. Người được cử đi học trong nước được đài thọ toàn bộ học phí và giữ nguyên lương chức danh; người được cử đi học ở nước ngoài được đài thọ 70% học phí cùng một lượt vé khứ hồi.
    4. Sau mỗi học kỳ, người học phải gửi bảng điểm về Trung tâm Đào tạo. Chi phí học lại, thi lại và chi phí phát sinh do kéo dài khóa học vì lý do chủ quan do cá nhân tự chi trả.
  dieu-15.txt: |
    Điều 15. Cam kết phục vụ và hoàn trả chi phí đào tạo
    1. Trước khi nhập học, người được Tập đoàn đài thọ kinh phí phải ký cam kết làm việc sau khi tốt nghiệp trong khoảng thời gian gấp 2,5 lần thời gian đào tạo.
    2. NLĐ phải hoàn trả chi phí đào tạo trong các trường hợp sau:
    a) Tự ý bỏ học hoặc không được cấp văn bằng thì hoàn trả toàn bộ các khoản đã nhận;
    b) Đơn phương chấm dứt HĐLĐ khi chưa hết thời gian cam kết thì hoàn trả theo tỷ lệ thời gian chưa phục vụ.
    3. Nghĩa vụ hoàn trả được miễn đối với người bị suy giảm khả năng lao động từ 61% hoặc phải thôi việc do Tập đoàn thay đổi cơ cấu tổ chức.
    4. Khoản hoàn trả phải được nộp đủ trong 135 ngày kể từ ngày nhận quyết định. Người có hoàn cảnh khó khăn được Công đoàn xác nhận có thể đề nghị chia thành nhiều đợt; quá hạn mà không nộp thì Tập đoàn có quyền khởi kiện theo quy định của pháp luật.
  dieu-16.txt: |
    Điều 16. Trang phục và thẻ nhân viên
    1. Trong giờ làm việc và khi thường trực, NLĐ phải mặc trang phục đúng chức danh, cụ thể như sau:
    a) Bác sĩ, dược sĩ mặc áo choàng trắng có thêu hình chim sếu trên ngực trái;
    b) Điều dưỡng, hộ sinh mặc bộ áo liền viền màu xanh ngọc;
    c) Kỹ thuật viên mặc bộ màu ghi sáng, hộ lý mặc bộ màu tím nhạt.
    2. Mỗi người được cấp ba bộ trang phục và hai đôi dép chuyên dụng mỗi năm. Trang phục y tế phải được giặt tập trung tại khoa Kiểm soát nhiễm khuẩn (KSNK), không được mang về nhà hoặc mặc ra ngoài khuôn viên bệnh viện khi không làm nhiệm vụ.
    3. Thẻ nhân viên phải được đeo ở vị trí dễ nhìn thấy và không được cho người khác mượn. Người làm mất thẻ phải báo ngay cho Phòng Hành chính quản trị để khóa quyền ra vào và nộp 95.000 đồng phí cấp lại; thẻ hỏng do hao mòn tự nhiên được đổi miễn phí.
  dieu-17.txt: |
    Điều 17. Bảo mật và khai thác hồ sơ bệnh án
    1. Hồ sơ bệnh án (HSBA) là tài liệu mật của Tập đoàn. NLĐ chỉ được truy cập HSBA của người bệnh do mình trực tiếp điều trị, chăm sóc; không được chụp ảnh, sao chép hoặc chuyển nội dung hồ sơ qua ứng dụng nhắn tin cá nhân.
    2. Việc khai thác HSBA ngoài mục đích điều trị được thực hiện như sau:
    a) Phục vụ nghiên cứu khoa học thì phải được Hội đồng Đạo đức y sinh chấp thuận và phải xóa thông tin định danh;
    b) Cung cấp cho cơ quan điều tra, tòa án thì phải có văn bản yêu cầu và do Giám đốc BVTV ký duyệt.
    3. HSBA nội trú, ngoại trú thông thường được lưu trữ trong 17 năm; hồ sơ của người bệnh tử vong được lưu trữ trong 35 năm, sau đó được tiêu hủy có lập biên bản.
    4. Mật khẩu truy cập hệ thống bệnh án điện tử phải được thay đổi định kỳ 50 ngày một lần; chủ tài khoản chịu trách nhiệm về mọi thao tác được thực hiện dưới tên mình.
  dieu-18.txt: |
    Điều 18. Báo cáo sự cố y khoa
    1. Mọi NLĐ gây ra hoặc phát hiện sự cố y khoa (SCYK) có trách nhiệm xử trí ngay để bảo đảm an toàn cho người bệnh, giữ nguyên hiện vật có liên quan và báo cáo về Phòng Quản lý chất lượng (QLCL) theo thời hạn sau:
    a) Sự cố gây tử vong hoặc tổn hại nặng: báo bằng điện thoại trong vòng 40 phút;
    b) Sự cố gây tổn hại nhẹ hoặc chưa gây tổn hại: nhập phiếu điện tử trong vòng 72 giờ.
    2. Người tự nguyện báo cáo được giữ kín danh tính và không bị trừ điểm thi đua, trừ trường hợp cố ý làm trái quy trình chuyên môn.
    3. Đối với sự cố quy định tại điểm a khoản 1, BVTV phải thành lập tổ phân tích nguyên nhân gốc do Phó Giám đốc chuyên môn làm tổ trưởng; người có liên quan trực tiếp không được tham gia tổ. Kết luận và khuyến cáo phòng ngừa phải hoàn thành trong 26 ngày và được phổ biến đến toàn bộ các khoa.
  dieu-19.txt: |
    Điều 19. Xử trí phơi nhiễm nghề nghiệp
    1. NLĐ bị vật sắc nhọn đã qua sử dụng đâm phải hoặc bị máu, dịch cơ thể bắn vào niêm mạc phải dừng công việc và sơ cứu như sau:
    a) Đối với tổn thương da, rửa bằng xà phòng dưới vòi nước chảy, tuyệt đối không nặn bóp vết thương;
    b) Đối với mắt, rửa bằng nước muối sinh lý liên tục 15 phút, không dụi mắt.
    2. Sau khi sơ cứu, người bị phơi nhiễm phải đến khoa KSNK để lập biên bản, đánh giá nguy cơ và được cấp thuốc dự phòng khi có chỉ định. Việc xét nghiệm theo dõi được thực hiện vào tuần thứ 6 và tuần thứ 14 sau phơi nhiễm.
    3. Toàn bộ chi phí xét nghiệm, thuốc và tư vấn tâm lý do Quỹ An toàn nghề nghiệp chi trả. Người phải dùng thuốc dự phòng được nghỉ 24 ngày hưởng nguyên lương và phụ cấp; kết quả xét nghiệm chỉ được thông báo cho chính người đó và không được dùng làm lý do thay đổi vị trí việc làm.
  dieu-20.txt: |
    Điều 20. Quà tặng và xung đột lợi ích
    1. NLĐ không được gợi ý hoặc nhận tiền, phong bì của người bệnh và thân nhân dưới bất kỳ hình thức nào. Trường hợp không thể từ chối, người nhận phải nộp lại cho Phòng Công tác xã hội ngay trong ca làm việc để hoàn trả hoặc chuyển vào quỹ hỗ trợ người bệnh nghèo.
    2. Trong quan hệ với doanh nghiệp dược và thiết bị y tế, NLĐ phải tuân thủ các quy định sau:
    a) Chỉ được nhận vật phẩm lưu niệm có giá trị dưới 260.000 đồng;
    b) Chỉ tiếp trình dược viên vào chiều thứ Năm tại phòng thông tin thuốc;
    c) Không nhận hoa hồng hoặc lợi ích khác gắn với việc kê đơn, chỉ định dịch vụ.
    3. Người có vợ, chồng, cha, mẹ hoặc con góp vốn vào doanh nghiệp đang cung ứng hàng hóa cho Tập đoàn phải kê khai với Ban Kiểm soát nội bộ và không được tham gia bất kỳ khâu nào của việc lựa chọn nhà cung cấp có liên quan.
  dieu-21.txt: |
    Điều 21. Mua sắm và quản lý trang thiết bị
    1. Thẩm quyền quyết định mua sắm trang thiết bị y tế (TTBYT) được phân cấp theo giá trị của từng gói như sau:
    a) Giám đốc BVTV quyết định gói dưới 850 triệu đồng;
    b) TGĐ quyết định gói từ mức quy định tại điểm a đến 12 tỷ đồng;
    c) HĐQT quyết định các gói có giá trị lớn hơn.
    2. Hồ sơ đề nghị mua sắm phải có thuyết minh nhu cầu và báo giá của ít nhất bốn nhà cung cấp độc lập; nghiêm cấm chia nhỏ gói mua sắm nhằm thay đổi cấp có thẩm quyền.
    3. Mỗi TTBYT phải có lý lịch máy và được giao cho một cá nhân quản lý. Khi phát hiện máy hỏng, người sử dụng phải ngừng vận hành, treo biển cảnh báo màu cam và báo cho Phòng Vật tư, không được tự ý tháo lắp hoặc thuê người ngoài sửa chữa.
    4. Việc kiểm kê tài sản trong toàn Tập đoàn được tiến hành vào tuần thứ hai của tháng Chạp hằng năm với sự tham gia của Ban TCKT.
  dieu-22.txt: |
    Điều 22. Xử lý kỷ luật lao động
    1. Tùy theo tính chất và mức độ vi phạm, NLĐ bị áp dụng một trong các hình thức khiển trách, kéo dài thời hạn nâng lương, cách chức hoặc sa thải. Không được dùng hình thức phạt tiền, cắt lương thay cho việc xử lý kỷ luật.
    2. Hình thức sa thải được áp dụng đối với người có một trong các hành vi sau:
    a) Làm giả HSBA, giấy chứng sinh hoặc giấy khám sức khỏe;
    b) Chiếm đoạt thuốc, vật tư của bệnh viện hoặc của người bệnh;
    c) Tự ý bỏ việc 06 ngày cộng dồn trong một tháng mà không có lý do chính đáng.
    3. Cuộc họp xử lý kỷ luật phải có đại diện Ban Chấp hành Công đoàn tham dự; giấy mời được gửi cho đương sự trước ít nhất 07 ngày làm việc, và đương sự có quyền tự bào chữa hoặc nhờ luật sư.
    4. Người bị khiển trách đương nhiên được xóa kỷ luật sau 100 ngày nếu không tái phạm. Khi vụ việc có tình tiết phức tạp, TGĐ có thể tạm đình chỉ công việc không quá 16 ngày để xác minh.
  dieu-23.txt: |
    Điều 23. Khiếu nại và giải quyết khiếu nại nội bộ
    1. NLĐ có căn cứ cho rằng quyết định về tiền lương, xếp loại hoặc kỷ luật xâm phạm quyền lợi của mình được gửi đơn khiếu nại trong 55 ngày kể từ khi nhận quyết định. Đơn phải ghi rõ họ tên, đơn vị công tác, nội dung và yêu cầu giải quyết; đơn không có chữ ký thì không được thụ lý.
    2. Thẩm quyền và thời hạn giải quyết được quy định như sau:
    a) Giám đốc BVTV giải quyết lần đầu trong 18 ngày làm việc, sau khi đã đối thoại trực tiếp với người khiếu nại;
    b) Nếu không đồng ý với kết quả lần đầu, NLĐ gửi đơn đến Hội đồng Hòa giải của Tập đoàn để được xem xét lần hai.
    3. TGĐ trực tiếp tiếp NLĐ vào sáng thứ Ba đầu tiên của mỗi tháng tại Văn phòng Tập đoàn. Nghiêm cấm mọi hành vi đe dọa, trù dập người khiếu nại; trong thời gian chờ giải quyết, quyết định bị khiếu nại vẫn phải được chấp hành.
  dieu-24.txt: |
    Điều 24. Chấm dứt hợp đồng lao động và bàn giao
    1. NLĐ đơn phương chấm dứt HĐLĐ phải thông báo bằng văn bản cho Ban TCCB theo thời hạn sau:
    a) Trước 45 ngày đối với hợp đồng không xác định thời hạn;
    b) Trước 27 ngày đối với hợp đồng xác định thời hạn.
    2. Trước ngày làm việc cuối cùng, NLĐ phải hoàn thiện các HSBA còn dở dang, bàn giao người bệnh đang phụ trách và trả lại thẻ nhân viên, chìa khóa tủ, con dấu chức danh; việc bàn giao được lập thành biên bản có xác nhận của Trưởng khoa, phòng.
    3. Tập đoàn thanh toán tiền lương và các khoản còn lại có liên quan trong 09 ngày làm việc kể từ ngày chấm dứt hợp đồng, đồng thời hoàn thành thủ tục xác nhận thời gian đóng BHXH.
    4. NLĐ nghỉ hưu có từ hai mươi năm cống hiến trở lên được tặng kỷ niệm chương Cánh Sếu kèm ba tháng lương chức danh, trích từ quỹ phúc lợi của Tập đoàn.
questions:
  - {kind: direct, turns: ["Quy chế này không áp dụng cho những ai?"], expect: ["nhân viên của nhà thầu vệ sinh và bảo vệ"]}
  - {kind: direct, turns: ["Sinh vien dang thuc hanh o khoa lam sang phai tuan theo nhung phan nao cua quy che?"], expect: ["các quy định về bảo mật và trang phục"]}
  - {kind: direct, turns: ["Ứng viên cần được bao nhiêu điểm bài trắc nghiệm thì mới qua vòng đầu?"], expect: ["từ 65 điểm trở lên"]}
  - {kind: direct, turns: ["Những ai được miễn vòng một khi dự tuyển?"], expect: ["tốt nghiệp bác sĩ nội trú hoặc có học vị tiến sĩ"]}
  - {kind: direct, turns: ["Neu hai ung vien co diem ngang nhau thi ai se duoc chon?"], expect: ["người từng công tác ở vùng hải đảo"]}
  - {kind: direct, turns: ["Thoi gian thu viec cua dieu duong la bao lau?"], expect: ["42 ngày đối với điều dưỡng"]}
  - {kind: direct, turns: ["Trong lúc thử việc tôi được nhận bao nhiêu phần trăm lương?"], expect: ["88% mức lương của chức danh"]}
  - {kind: direct, turns: ["Muốn kèm cặp nhân viên mới thì phải có thâm niên thế nào?"], expect: ["tối thiểu 04 năm kinh nghiệm"]}
  - {kind: direct, turns: ["Khối hành chính làm việc từ mấy giờ đến mấy giờ?"], expect: ["từ 07 giờ 45 đến 16 giờ 45"]}
  - {kind: direct, turns: ["Den tre bao nhieu phut thi bi tinh la di muon?"], expect: ["quá 12 phút"]}
  - {kind: direct, turns: ["Sáng nay tôi quên chấm công, vậy tôi cần làm thủ tục gì?"], expect: ["gửi phiếu giải trình mẫu CC-03"]}
  - {kind: direct, turns: ["Một tháng mỗi nhân viên phải trực nhiều nhất mấy buổi?"], expect: ["quá 07 phiên trong một tháng"]}
  - {kind: direct, turns: ["Toi muon doi ca truc voi dong nghiep thi phai bao truoc bao lau?"], expect: ["trước ít nhất 36 giờ"]}
  - {kind: direct, turns: ["Nhân viên có bầu đến khi nào thì không phải trực đêm nữa?"], expect: ["từ tuần thứ 22 trở đi"]}
  - {kind: direct, turns: ["Phụ cấp một phiên trực ở khoa Cấp cứu là bao nhiêu?"], expect: ["685.000 đồng mỗi phiên"]}
  - {kind: direct, turns: ["Tien truc ngay Tet duoc nhan he so bao nhieu so voi ngay thuong?"], expect: ["bằng 2,2 lần"]}
  - {kind: direct, turns: ["Bác sĩ thường trú tại nhà phải vào viện trong bao lâu sau khi bị gọi?"], expect: ["trong vòng 25 phút"]}
  - {kind: direct, turns: ["Mỗi tháng được tăng ca tối đa bao nhiêu tiếng?"], expect: ["34 giờ trong một tháng"]}
  - {kind: direct, turns: ["Tien luong lam them vao ngay nghi hang tuan duoc tinh nhu the nao?"], expect: ["bằng 215% đơn giá giờ"]}
  - {kind: direct, turns: ["Ở lại làm thêm bốn tiếng liền thì có được hỗ trợ bữa ăn không?"], expect: ["một suất ăn trị giá 48.000 đồng"]}
  - {kind: direct, turns: ["Người thường xuyên tiếp xúc với bức xạ có bao nhiêu ngày phép một năm?"], expect: ["được nghỉ 19 ngày làm việc"]}
  - {kind: direct, turns: ["Tôi định nghỉ phép một tuần thì phải gửi đơn cho ai và trước bao lâu?"], expect: ["gửi Giám đốc BVTV trước 11 ngày"]}
  - {kind: direct, turns: ["Phep nam ngoai con du thi duoc dung den khi nao?"], expect: ["trước ngày 30 tháng 4"]}
  - {kind: direct, turns: ["Tôi sắp cưới vợ thì được nghỉ mấy ngày?"], expect: ["Bản thân kết hôn: nghỉ 05 ngày"]}
  - {kind: direct, turns: ["Mot nam duoc nghi khong huong luong toi da bao nhieu ngay?"], expect: ["tối đa 75 ngày"]}
  - {kind: direct, turns: ["Bà nội mất thì nhân viên được nghỉ bao lâu?"], expect: ["anh, chị, em ruột chết: nghỉ 01 ngày"]}
  - {kind: direct, turns: ["Bi om khong di lam duoc thi phai bao cho quan ly truoc bao lau?"], expect: ["chậm nhất 90 phút trước giờ vào ca"]}
  - {kind: direct, turns: ["Tập đoàn trợ cấp cho lao động nữ sinh con bao nhiêu tiền?"], expect: ["7.600.000 đồng cho mỗi con"]}
  - {kind: direct, turns: ["Vợ đẻ thì chồng là nhân viên bệnh viện có được nghỉ không?"], expect: ["nghỉ thêm 08 ngày hưởng nguyên lương"]}
  - {kind: direct, turns: ["Hằng tháng nhân viên được lĩnh lương vào ngày nào?"], expect: ["ngày 08 của tháng liền sau"]}
  - {kind: direct, turns: ["Toi co the ung truoc nhieu nhat bao nhieu tien luong?"], expect: ["không quá 45% lương chức danh"]}
  - {kind: direct, turns: ["Phiếu lương của tôi bị tính sai thì tôi liên hệ bộ phận nào?"], expect: ["Tổ Tiền lương thuộc Ban Tài chính kế toán"]}
  - {kind: direct, turns: ["Vị trí yêu cầu bằng đại học thì bao lâu được tăng lương một lần?"], expect: ["sau 30 tháng giữ bậc"]}
  - {kind: direct, turns: ["Dieu kien de duoc nang bac luong truoc thoi han la gi?"], expect: ["hai năm liên tiếp xếp loại xuất sắc"]}
  - {kind: direct, turns: ["Hội đồng lương họp vào thời gian nào trong năm?"], expect: ["tháng Ba và tháng Chín"]}
  - {kind: direct, turns: ["Đi công tác ở thành phố trực thuộc trung ương thì tiền khách sạn được chi tối đa bao nhiêu?"], expect: ["1.150.000 đồng một đêm"]}
  - {kind: direct, turns: ["Di cong tac xa bao nhieu thi duoc di may bay?"], expect: ["từ 380 km trở lên"]}
  - {kind: direct, turns: ["Hạn nộp hồ sơ quyết toán công tác phí là khi nào?"], expect: ["trong 13 ngày kể từ khi kết thúc chuyến đi"]}
  - {kind: direct, turns: ["Moi nam bac si phai co bao nhieu gio CME?"], expect: ["tối thiểu 64 giờ tín chỉ"]}
  - {kind: direct, turns: ["Giới hạn tuổi để được cử đi học thạc sĩ là bao nhiêu?"], expect: ["Không quá 43 tuổi"]}
  - {kind: direct, turns: ["Người được cử đi du học được Tập đoàn hỗ trợ những gì?"], expect: ["70% học phí cùng một lượt vé khứ hồi"]}
  - {kind: direct, turns: ["Học xong bằng tiền của Tập đoàn thì phải ở lại làm việc bao lâu?"], expect: ["gấp 2,5 lần thời gian đào tạo"]}
  - {kind: direct, turns: ["Truong hop nao duoc mien hoan tra chi phi dao tao?"], expect: ["suy giảm khả năng lao động từ 61%"]}
  - {kind: direct, turns: ["Tiền đền bù chi phí đào tạo phải nộp xong trong thời hạn nào?"], expect: ["trong 135 ngày"]}
  - {kind: direct, turns: ["Đồng phục của hộ lý có màu gì?"], expect: ["bộ màu tím nhạt"]}
  - {kind: direct, turns: ["Mỗi năm nhân viên được phát mấy bộ quần áo?"], expect: ["ba bộ trang phục và hai đôi dép"]}
  - {kind: direct, turns: ["Lam lai the nhan vien bi mat ton bao nhieu tien?"], expect: ["95.000 đồng phí cấp lại"]}
  - {kind: direct, turns: ["Muốn dùng bệnh án để làm đề tài nghiên cứu thì phải xin phép ai?"], expect: ["Hội đồng Đạo đức y sinh"]}
  - {kind: direct, turns: ["Hồ sơ bệnh án của người bệnh tử vong được lưu trữ bao nhiêu năm?"], expect: ["lưu trữ trong 35 năm"]}
  - {kind: direct, turns: ["Bao lau thi phai doi mat khau benh an dien tu?"], expect: ["50 ngày một lần"]}
  - {kind: direct, turns: ["Su co y khoa gay tu vong phai duoc bao cao trong thoi han nao?"], expect: ["báo bằng điện thoại trong vòng 40 phút"]}
  - {kind: direct, turns: ["Nếu tôi chủ động báo cáo sai sót của mình thì có bị ảnh hưởng thi đua không?"], expect: ["được giữ kín danh tính và không bị trừ điểm thi đua"]}
  - {kind: direct, turns: ["Ai đứng đầu tổ phân tích nguyên nhân gốc?"], expect: ["Phó Giám đốc chuyên môn"]}
  - {kind: direct, turns: ["Bị kim tiêm đã dùng đâm vào tay thì phải sơ cứu thế nào?"], expect: ["rửa bằng xà phòng dưới vòi nước chảy"]}
  - {kind: direct, turns: ["Sau khi phoi nhiem thi can xet nghiem lai vao nhung thoi diem nao?"], expect: ["tuần thứ 6 và tuần thứ 14"]}
  - {kind: direct, turns: ["Tiền thuốc và xét nghiệm cho nhân viên bị phơi nhiễm do ai chịu?"], expect: ["Quỹ An toàn nghề nghiệp"]}
  - {kind: direct, turns: ["Người nhà bệnh nhân cứ dúi phong bì, không từ chối được thì tôi phải làm sao?"], expect: ["nộp lại cho Phòng Công tác xã hội"]}
  - {kind: direct, turns: ["Bac si duoc gap trinh duoc vien vao luc nao va o dau?"], expect: ["chiều thứ Năm tại phòng thông tin thuốc"]}
  - {kind: direct, turns: ["Quà lưu niệm của hãng thuốc trị giá bao nhiêu thì được phép nhận?"], expect: ["dưới 260.000 đồng"]}
  - {kind: direct, turns: ["Giám đốc bệnh viện thành viên được tự quyết định mua thiết bị đến mức tiền nào?"], expect: ["dưới 850 triệu đồng"]}
  - {kind: direct, turns: ["Ho so de nghi mua sam can co may ban bao gia?"], expect: ["ít nhất bốn nhà cung cấp độc lập"]}
  - {kind: direct, turns: ["Khi thấy máy móc bị hư, người sử dụng cần làm gì?"], expect: ["ngừng vận hành, treo biển cảnh báo màu cam"]}
  - {kind: direct, turns: ["Tự ý bỏ việc mấy ngày thì bị đuổi việc?"], expect: ["06 ngày cộng dồn trong một tháng"]}
  - {kind: direct, turns: ["Bi khien trach thi sau bao lau duoc xoa ky luat?"], expect: ["sau 100 ngày nếu không tái phạm"]}
  - {kind: direct, turns: ["Thời gian tạm đình chỉ công việc để xác minh dài nhất là bao lâu?"], expect: ["không quá 16 ngày"]}
  - {kind: direct, turns: ["Nếu không đồng ý với kết quả giải quyết khiếu nại lần đầu thì gửi đơn lên đâu?"], expect: ["Hội đồng Hòa giải của Tập đoàn"]}
  - {kind: direct, turns: ["Nhan vien muon gap truc tiep Tong Giam doc thi den vao hom nao?"], expect: ["sáng thứ Ba đầu tiên của mỗi tháng"]}
  - {kind: direct, turns: ["Tôi ký hợp đồng vô thời hạn, muốn xin thôi việc thì phải báo trước mấy ngày?"], expect: ["Trước 45 ngày"]}
  - {kind: direct, turns: ["Sau khi nghỉ việc bao lâu thì tôi được trả nốt tiền lương?"], expect: ["trong 09 ngày làm việc"]}
  - {kind: direct, turns: ["Người làm trên hai mươi năm khi về hưu được tặng gì?"], expect: ["kỷ niệm chương Cánh Sếu kèm ba tháng lương"]}
  - {kind: uncovered, turns: ["Mức thưởng Tết của người lao động là bao nhiêu?"], expect: []}
  - {kind: uncovered, turns: ["Phụ cấp cho phẫu thuật viên chính trong một ca mổ là bao nhiêu?"], expect: []}
  - {kind: uncovered, turns: ["Luong khoi diem cua bac si moi ra truong la bao nhieu?"], expect: []}
  - {kind: uncovered, turns: ["Người dự tuyển phải nộp lệ phí thi bao nhiêu tiền?"], expect: []}
  - {kind: uncovered, turns: ["Nhân viên hành chính có được làm việc từ xa không?"], expect: []}
  - {kind: uncovered, turns: ["Bac si co duoc mo phong kham rieng ngoai gio khong?"], expect: []}
  - {kind: uncovered, turns: ["Nhiệm kỳ của Tổng Giám đốc kéo dài mấy năm?"], expect: []}
  - {kind: uncovered, turns: ["Hội đồng tuyển dụng gồm bao nhiêu thành viên?"], expect: []}
  - {kind: uncovered, turns: ["Di cong tac nuoc ngoai duoc bao nhieu tien tieu vat moi ngay?"], expect: []}
  - {kind: uncovered, turns: ["Người thân của nhân viên có được giảm viện phí không?"], expect: []}
  - {kind: uncovered, turns: ["Tiêu chuẩn để được bổ nhiệm làm Trưởng khoa là gì?"], expect: []}
  - {kind: uncovered, turns: ["Doan phi cong doan moi thang phai dong bao nhieu?"], expect: []}
  - {kind: uncovered, turns: ["Lao động nữ bị sảy thai được nghỉ bao nhiêu ngày?"], expect: []}
  - {kind: uncovered, turns: ["Người bệnh xin bản sao hồ sơ bệnh án thì mất phí bao nhiêu?"], expect: []}
  - {kind: uncovered, turns: ["Trang thiet bi y te phai duoc hieu chuan may thang mot lan?"], expect: []}
  - {kind: uncovered, turns: ["Tập đoàn có bao nhiêu bệnh viện thành viên?"], expect: []}
  - {kind: uncovered, turns: ["Điều dưỡng có được nhuộm tóc hoặc xăm hình không?"], expect: []}
  - {kind: uncovered, turns: ["Nhan vien duoc kham suc khoe dinh ky vao thang nao?"], expect: []}
  - {kind: uncovered, turns: ["Người bệnh bị tổn hại do sự cố y khoa được bồi thường bao nhiêu tiền?"], expect: []}
  - {kind: uncovered, turns: ["Một kíp trực ở khoa Cấp cứu phải có tối thiểu mấy bác sĩ?"], expect: []}
  - {kind: uncovered, turns: ["Tap doan co bo tri nha o cho nhan vien o xa khong?"], expect: []}
  - {kind: uncovered, turns: ["Bài báo đăng trên tạp chí quốc tế được thưởng bao nhiêu?"], expect: []}
  - {kind: uncovered, turns: ["Quy chế này có hiệu lực từ ngày nào?"], expect: []}
  - {kind: uncovered, turns: ["Moi bac luong chenh nhau bao nhieu phan tram?"], expect: []}
  - {kind: uncovered, turns: ["Rác thải y tế lây nhiễm phải bỏ vào túi màu gì?"], expect: []}
