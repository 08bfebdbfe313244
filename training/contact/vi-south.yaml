stop: |
  Thôi nghen, đừng có nhắn tui nữa à
  Nhắn chi mà nhắn dữ vậy trời
  Trời đất ơi nhắn hoài hổng chán hả
  Mấy người nhắn riết tui bực luôn á
  Bữa nào cũng nhắn, mệt muốn chết
  Nhắn gì dai nhách vậy
  Làm gì hối dữ thần vậy, từ từ tui làm
  Hối quài, hối nữa tui dẹp luôn
  Đừng có hối chị, chị hông ưa đâu
  Réo hoài nhức đầu quá hà
  Máy tui kêu tít tít cả ngày vì mấy người đó
  Nhây quá nha, ngưng giùm cái
  Lì dữ ta, kêu đừng nhắn mà nhắn quài
  Cằn nhằn hoài, nín giùm đi
  Tha cho tui đi mà, năn nỉ đó
  Cho tui yên cái coi
  Đi chỗ khác chơi giùm, đừng kiếm tui
  Đừng có đeo theo tui nữa
  Dẹp mấy cái tin đó giùm cái đi
  Nghỉ nhắn đi cưng
  Nghỉ gửi tin cho anh luôn nha
  Khỏi gửi gì cho dì nữa nghen con
  Chú hổng cần con nhắn đâu, chú tự biết
  Chừng nào cần chị hú, em khỏi nhắn
  Cần thì tui kiếm, mấy bạn khỏi kiếm tui
  Có gì anh tự liên lạc sau, khỏi hỏi thăm
  Để chị chủ động nhắn em, em đừng nhắn trước
  Rảnh tui tự vô làm, mắc gì nhắc
  Mắc mớ gì nhắn tui hoài vậy
  Ai biểu nhắn chi, tui đâu có cần
  Tui hông có ham nhận ba cái tin này
  Hổng muốn nghe gì từ bên đó nữa hết
  Nhắn nữa tui chặn ráng chịu nha
  Gửi thêm cái nữa là tui méc tổng đài rác đó
  Tui thưa mấy người tội quấy rối bây giờ
  Còn làm phiền là anh cho lên phường đó
  Ông xã chị ghen lắm, đừng nhắn vô máy chị
  Bà xã mà thấy là tiêu anh, đừng gửi gì qua nha
  Ba má hổng biết em vay, đừng có nhắn tới nha
  Điện thoại này xài chung với nhỏ em, đừng gửi tin vô
  Chị giấu ở nhà, tin nhắn hiện lên là lộ hết, ngưng giùm
  Lộn số rồi cưng ơi, đừng gửi nữa
  Làm sao cho nó hết nhắn vậy con
  Tắt ba cái tin nhắc này chỗ nào vậy
  Chỉ tui cách khỏi bị nhắn coi
  Có nút nào ngưng nhận tin hông
  Bôi số tui ra khỏi danh sách giùm
  Rút tên chị khỏi mấy vụ gửi tin nha
  Tin gì mà gửi tới tấp, ngộp luôn
  Dội bom tin nhắn vậy ai chịu nổi
  Ngán tin nhắn của mấy người tới cổ rồi
  Phiền ghê á, bớt nhắn lại giùm
  Mai mốt khỏi nhắn nhắc chi cho cực
  Khỏi mắc công nhắn nữa, anh hổng đọc đâu
  Tao nói lần chót, đừng nhắn cho tao
  Nhắn cái con khỉ, biến giùm
  Đừng có nhắn chi nữa hết nghe
  Mi nhắn chi mà nhắn lắm rứa
  Răng cứ gửi tin cho tui hoài rứa hè
  Thôi đừng nhắn nữa hỉ
  Tau không ưng nhận tin mô
  Đừng nhắc nữa, tui nhớ rồi nờ
  Mệ già rồi, đừng gửi chi cho mệ nữa con
  Khi mô cần thì tui tự nhắn, đừng hối
  Bựa ni trở đi đừng nhắn cho tui nựa
  Nỏ cần nhắc mô
  Nỏ muốn nhận tin nựa
  Nhắn miết ri ai chịu cho thấu
  Phiền chi mà phiền rứa, thôi gửi đi
  Mần răng để tắt mấy cái tin ni
  Tắt cái thông báo ni giùm o với
  Để cho tui yên với, nhắn chi miết
  Mi mà nhắn nữa là tau chặn đó nghe
  Dôông tui hay coi máy, đừng nhắn vô đây nghe
  Đừng gửi vô số ni nữa
  Eng khỏi nhắn, lúc mô rảnh tui làm
  Ồn ào quá, đừng có kêu tui nữa nghe chưa
  Chộ tin nhắn là mệt, đừng gửi nữa
  Xoá số tui đi cho rồi
  Bên nớ đừng liên lạc với tui nữa
  Không cần hỏi thăm chi mô, tui tự lo
remind: |
  Mai hú tui một tiếng nha
  Chiều réo chị vô làm tiếp nghen
  Nhớ nhắc dì nghen con, dì lẫn lắm
  Tui não cá vàng, nhớ nhắc giùm
  Mốt nhắn nhắc anh cái nha cưng
  Thấy tui im lâu quá thì cứ hối
  Cứ hối chị đi, hông hối chị quên à
  Tối kêu tui làm cho xong nha
  Nhắn lại cho chị bữa sau nha, giờ kẹt rồi
  Mở nhắc nhở lên lại giùm anh
  Hồi nãy giỡn đó, cứ nhắn tui đi
  Giờ nhắn được rồi nha, hết kẹt rồi
  Cho tui nhận tin nhắc lại đi
  Đừng có quên nhắc tui à nghen
  Qua tuần hỏi thăm lại chị nha
  Làm sao để bật lại tin nhắc vậy em
  Mai nhắc tui với nghe
  Túi ni nhắn nhắc o một tiếng hỉ
  Mệ hay quên, con nhớ nhắc mệ nghe
  Bựa sau nhắc tui mần tiếp với
  Cứ nhắn cho tui, không can chi mô
  Bật cái nhắc ni lại cho tui với
  Tới đầu tháng nhắc tui nộp giấy tờ nghen
  Lỡ tui quên thì nhá tui một tin
other: |
  Duyệt rồi nhớ hú tui nha
  Có gì trục trặc cứ nhắn chị nghen
  Đừng có im ru vậy chớ
  Ủa sao ngưng nhắn ngang vậy
  Sao hổng thấy ai nhắn gì hết trơn
  Chờ tin bên em hoài mà hổng thấy
  Tui nhắn quài mà hông ai coi
  Nhắn hoài sợ em phiền ghê
  Làm phiền cưng nãy giờ, cảm ơn nha
  Dì hỏi hoài con đừng phiền nghen
  Hổng phiền gì hết á
  Xin lỗi nha, nhỏ con bấm bậy gửi tùm lum
  Tui hông có hối, hỏi cho biết thôi
  Hối bên giao hàng giùm chị cái
  Chủ nợ réo quá trời nên tui mới cần gấp
  Má tui kêu hoài, chờ chút nha
  Mấy app kia nhắn đòi nợ thấy ớn luôn
  Bên kia spam dữ quá nên chị bỏ qua đây
  Số lạ nhá máy tui hoài, phải bên mình hông
  Tổng đài nhắn tui trúng thưởng, thiệt hông vậy
  Ngân hàng hổng gửi tin báo tiền vô nữa
  Đừng gọi nha, chị đang chạy xe, nhắn đi
  Alo cho chú đi, chú làm biếng bấm chữ
  Khỏi nhắn, điện thẳng cho lẹ
  Khỏi điện, nhắn Zalo được rồi
  Đừng có nhắn cho má tui nha
  Đừng kêu shipper gọi giờ trưa
  Ngưng chút nha, có khách vô
  Thôi nghỉ xíu, lát làm tiếp
  Để đó đi, mơi tính
  Tiệm tui nghỉ bán tháng rồi
  Ngưng giao sữa giùm chị tuần này
  Khỏi gửi bịch ni lông nha
  Khỏi thối tiền
  Dẹp cái gói phụ đó đi, lấy gói thường
  Tắt cái đèn báo trên máy làm sao
  Đừng kêu tui bằng cô, già lắm
  Đừng có giỡn nữa, nói thiệt đi
  App gì đứng hoài, bực ghê
  Mưa hoài mệt quá trời
  Nhập hoài hổng được, nản ghê
  Tha cho tui cái phí trễ hạn đi mà
  Để tui tự chụp hình gửi qua
  Lát tui nhắn lại cho nghen
  Tui mới bị chặn Zalo, xài số này nha
  Có chi thì nhắn tui biết với nghe
  Răng không nhận được tin nhắn chi hết
  Phiền em quá hỉ, cho o hỏi thêm chút
  Đừng gọi mô, nhắn ri được rồi
  Gọi cho mệ đi, mệ không biết nhắn
  Dừng chút đã nghe, tui đi chợ về mần tiếp
  Đừng gửi hàng vô Huế nữa, tui ra Vinh rồi
  Mấy đứa bán bảo hiểm nhắn tui miết
  Nỏ cần hoá đơn mô
  Mần răng để khoá thẻ
  Mi nói chi rứa, nhắc lại coi
  Đừng nói với dôông tui nghe
  Khi mô có tiền rứa em
  Tui ở Phú Yên
  Chi mà lâu rứa, chờ miết
  Tui không ưng cái gói ni mô
  Thôi rứa hỉ, cảm ơn nghe
