name: onboarding
label: {vi: đăng ký tài khoản, en: set up an account}
purpose:
  vi: để lập hồ sơ đăng ký
  en: to set up your account

fields:
  customer:
    type: name
  cccd:
    type: cccd
    why:
      vi: để xác minh danh tính chủ hồ sơ
      en: to verify who holds the account
  địa_chỉ:
    type: address
    why:
      vi: để ghi vào hồ sơ và gửi giấy tờ khi cần
      en: for your file, and to send you paperwork
  mã_số_thuế:
    type: tax_code
    why:
      vi: để xuất hóa đơn
      en: to issue invoices

stages:
  - name: chờ_giấy_tờ
    collect: [customer, cccd, địa_chỉ, mã_số_thuế]
  - name: xác_nhận
    confirm: true
  - name: hoàn_tất
