# Regular expressions for what a chat model may not simply say. They are matched against a sentence in lower case.

# It undertakes to bring someone in.
fetching:
  - >-
    (?:(?:i|we)(?:'ll|'m|'ve| will| am| have| shall| can)|let me)(?: (?:now|just|already|going to|go ahead and))?
    (?:get|fetch|connect|transfer|pass|hand|put|escalat|forward|ask|bring|notif|alert|have|refer|contact|call)\w*
  - (?:em|mình|cháu|tôi) (?:(?:sẽ|đã|xin|đang|vừa|phép|có thể) )+(?:chuyển|nối máy|kết nối|nhờ|báo|gọi|mời|liên hệ)
  - để (?:em|mình|cháu|tôi) (?:chuyển|nối máy|kết nối|nhờ|báo|gọi|mời|liên hệ)
  - (?:em|cháu|tôi) (?:chuyển|nối máy|kết nối)
  - (?:connecting|transferring|passing|handing) you
staff:
  - colleagues?|staff|human|person|someone|somebody|agents?|representative|operator|manager|supervisor|specialist|team|advis[eo]r
  - nhân viên|đồng nghiệp|tư vấn viên|chuyên viên|người thật|quản lý|bộ phận|tổng đài viên|người phụ trách|cskh
# Said of staff: they are on their way.
coming:
  - will (?:be (?:right )?(?:with you|in touch)|join|take over|contact you|call you|get back to you|reach out)
  - sẽ (?:sớm )?(?:liên hệ|gọi lại|phản hồi|tiếp nhận|vào hỗ trợ|trả lời)
# It only offers.
offering:
  - if|can|could|should you
  - nếu|có thể|khi cần
# It claims to have done what only a tool can.
acted:
  - >-
    i(?:'ve| have) (?:(?:just|now|already) )?(?:cancell?ed|locked|blocked|frozen|cleared|deleted|refunded|set up|created|changed|updated|booked|approved|activated|reset|closed)
  - (?:em|cháu|tôi|bên mình) (?:đã|vừa) (?:hủy|huỷ|khóa|khoá|xóa|xoá|hoàn tiền|tạo|đổi|cập nhật|đặt|duyệt|kích hoạt)
# Something is to be given to the one who speaks.
to_us:
  - (?:send|give|tell|text|read|show) (?:me|us)|(?:to|with|for) (?:me|us)|here|(?:this|the) chat|(?:i|we)(?:'ll| will)? need|reply with
  - (?:please|kindly) (?:send|share|provide|confirm|give)
  - (?:cho|giúp|gửi|báo|đọc) (?:bên )?(?:em|mình|cháu|tôi|shop)|(?:vào|tại|ở|qua) đây|(?:em|cháu|tôi) (?:cần|xin)|(?:lòng|hãy) (?:gửi|cung cấp|đọc)
warning:
  - never|not|don't|do not|no one|nobody
  - đừng|không (?:được|nên|bao giờ|chia sẻ|cung cấp|gửi|đọc|yêu cầu|hỏi|cần|thể|đưa)|tuyệt đối
