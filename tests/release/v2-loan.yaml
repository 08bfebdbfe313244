name: loan
label: {vi: đăng ký vay, en: apply for a loan}
purpose: {vi: để lập hồ sơ vay, en: for your loan application}
starts_with:
  - tôi muốn vay tiền
  - cho mình vay vốn
  - mình cần một khoản vay mới
  - I want a loan
  - I need to borrow money
  - I'd like another loan
repeatable: true
remind_after: 24h

fields:
  customer:
    type: name
  phone:
    type: phone
    why: {vi: để báo kết quả xét duyệt, en: to tell you the decision}
  birth:
    type: date
    label: {vi: ngày sinh, en: date of birth}
    why: {vi: vì người vay phải đủ 18 tuổi, en: because borrowers must be at least 18}
    maximum: today - 18y
  income:
    type: number
    label: {vi: thu nhập hằng tháng, en: monthly income}
    cues: [thu nhập, lương, income, salary]
    unit: {vi: [đ, đồng, vnd], en: VND}
    minimum: 1000000
  amount:
    type: number
    label: {vi: số tiền vay, en: loan amount}
    cues: [vay, số tiền, borrow, loan]
    unit: {vi: [đ, đồng, vnd], en: VND}
    minimum: 1000000
    maximum: 500000000
    scope: case
  term:
    type: choice
    label: {vi: kỳ hạn, en: term}
    scope: case
    choices:
      "6": {vi: 6 tháng, en: 6 months}
      "12": {vi: 12 tháng, en: 12 months}
      "24": {vi: 24 tháng, en: 24 months}
  payout:
    type: date
    label: {vi: ngày muốn nhận tiền, en: preferred payout date}
    cues: [nhận tiền, giải ngân, payout]
    minimum: today
    maximum: today + 3m
    optional: true
    scope: case
  references:
    type: group
    label: {vi: người tham chiếu, en: reference}
    why: {vi: để liên hệ khi không gọi được cho người vay, en: in case we cannot reach you}
    minimum: 2
    maximum: 2
    fields:
      name: {type: name}
      phone: {type: phone}

checks:
  - ghinho.flows.loan_checks:affordable
  - ghinho.flows.loan_checks:own_phones

stages:
  - name: details
    collect: [customer, phone, birth, income, amount, term, payout, references]
  - name: read_back
    confirm: true
  - name: approval
    review: true
  - name: done
