# A flow says what to collect from a customer, and in which stages.
#   ghinho check THIS_FILE         validates it and replays its tests
#   ghinho chat --flow THIS_FILE   lets you try it

name: signup    # threads remember this name, so keep it once you have customers
language: vi    # used until a customer's own language shows
purpose:        # finishes "I'll ask for a few details …"; any wording is one string, or one for each language
  vi: để đăng ký thành viên
  en: to sign you up

# Types: name, cccd, tax_code, address, phone, email, date, number, choice, yes_no, pattern, text.
fields:
  customer:     # this field is the customer's name
    type: name
  phone:
    type: phone
    why: {vi: để báo khi đơn hàng tới, en: to tell you when an order arrives}
  delivery:
    type: choice
    label: {vi: cách nhận hàng, en: delivery method}
    choices:    # the stored value, then the words for it; the first is the one shown
      home: {vi: [giao tận nhà, tận nhà, ship], en: [home delivery, deliver]}
      pickup: {vi: [nhận tại cửa hàng, tự lấy], en: [pick-up in store, pick up]}
  address:
    type: address
    when: {delivery: home}    # asked only then
  referral:
    type: pattern
    pattern: 'GT\d{4}'
    label: {vi: mã giới thiệu, en: referral code}
    optional: true
    # validator: checks:known_referral    # a function in checks.py, beside this file

# A stage does one thing: consent, collect, confirm or review. The last one only has a name and `say`.
stages:
  # - name: consent
  #   consent: {vi: Chúng tôi sẽ lưu số điện thoại và địa chỉ của quý khách., en: We will store your phone and address.}
  - name: details
    collect: [customer, phone, delivery, address, referral]
  - name: read_back
    confirm: true
  # - name: approval
  #   review: true    # waits for `ghinho review`
  - name: done
    say: {vi: "{You} đã là thành viên. Cảm ơn {you}!", en: You are now a member. Thank you!}
