// The widget's own words. Replies come in the language that the customer writes.

const WORDS = {
  en: {
    title: "Chat with us",
    greeting: "Hello! How can we help?",
    open: "Open chat",
    unread: "unread",
    close: "Close chat",
    log: "Conversation",
    options: "Suggested replies",
    message: "Message",
    placeholder: "Type a message…",
    send: "Send",
    attach: "Send a photo or file",
    file: "Photo or file",
    customer: "You",
    agent: "Assistant",
    staff: "Staff",
    typing: "Typing…",
    sending: "Sending…",
    offline: "No connection. We keep trying, and will send your messages when it is back.",
    busy: "That is a lot at once. Please wait a moment; we will try again for you.",
    expired: "Your session has expired. Please reload the page to go on.",
    tooLarge: "That file is over 10 MB. Please send a smaller one.",
    refused: "Sorry, that could not be sent. Please try something else.",
  },
  vi: {
    title: "Trò chuyện với chúng tôi",
    greeting: "Xin chào! Anh/chị cần hỗ trợ gì ạ?",
    open: "Mở khung chat",
    unread: "tin chưa đọc",
    close: "Đóng khung chat",
    log: "Cuộc trò chuyện",
    options: "Gợi ý trả lời",
    message: "Tin nhắn",
    placeholder: "Nhập tin nhắn…",
    send: "Gửi",
    attach: "Gửi ảnh hoặc tệp",
    file: "Ảnh hoặc tệp",
    customer: "Bạn",
    agent: "Trợ lý",
    staff: "Nhân viên",
    typing: "Đang soạn tin…",
    sending: "Đang gửi…",
    offline: "Mất kết nối. Tin nhắn sẽ tự được gửi khi có kết nối lại.",
    busy: "Đang có nhiều yêu cầu cùng lúc. Vui lòng chờ một chút, hệ thống sẽ tự thử lại.",
    expired: "Phiên đăng nhập đã hết hạn. Vui lòng tải lại trang để tiếp tục.",
    tooLarge: "Tệp này lớn hơn 10 MB. Vui lòng gửi tệp nhỏ hơn.",
    refused: "Rất tiếc, nội dung này không gửi được. Vui lòng thử nội dung khác.",
  },
};

/** The tag's choice, then the page's language, then the browser's. */
export function wordsFor({ lang, title, greeting }) {
  const wanted = [lang, document.documentElement.lang, ...navigator.languages];
  const code = wanted.map((tag) => tag?.toLowerCase().split("-")[0]).find((it) => Object.hasOwn(WORDS, it)) ?? "en";
  return { ...WORDS[code], ...(title && { title }), ...(greeting && { greeting }), code };
}
