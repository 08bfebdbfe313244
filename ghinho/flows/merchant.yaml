name: merchant
label: {vi: đăng ký bán hàng, en: open a merchant account}
purpose:
  vi: để mở tài khoản bán hàng
  en: to open your merchant account

fields:
  customer:
    type: name
  loại_hình:
    type: choice
    label: {vi: loại hình kinh doanh, en: business type}
    choices:
      hộ_kinh_doanh:
        vi: [hộ kinh doanh, hộ cá thể, hộ gia đình, hkd, cá nhân]
        en: [household business, household, sole trader, individual]
      công_ty:
        vi: [công ty, doanh nghiệp, cty, tnhh, cổ phần]
        en: [company, corporation, enterprise, llc]
  tên_công_ty:
    type: text
    label: {vi: tên công ty, en: company name}
    cues: [tên doanh nghiệp, tên cty]
    when: {loại_hình: công_ty}
  cccd:
    type: cccd
    why: {vi: để xác minh người đại diện, en: to verify who represents the business}
  mã_số_thuế:
    type: tax_code
    why: {vi: để xuất hóa đơn, en: to issue invoices}
    derive:  # since July 2025, a household business's tax code is its owner's CCCD
      from: cccd
      when: {loại_hình: hộ_kinh_doanh}
  địa_chỉ:
    type: address
  số_điện_thoại:
    type: phone
  email:
    type: email
    optional: true

stages:
  - name: xin_đồng_ý
    consent:
      vi: Chúng tôi sẽ lưu và xử lý họ tên, số CCCD, mã số thuế và thông tin liên hệ của quý khách để xét duyệt và quản lý tài khoản bán hàng.
      en: We will store and process your name, CCCD number, tax code and contact details to review and manage your merchant account.
  - name: chờ_giấy_tờ
    collect: [customer, loại_hình, tên_công_ty, cccd, mã_số_thuế, địa_chỉ, số_điện_thoại, email]
  - name: xác_nhận
    confirm: true
  - name: chờ_duyệt
    review: true
  - name: hoàn_tất
