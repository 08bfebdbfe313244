# vi.readers.yaml explains each key.
format: 2
readers:
  encodings: [cp1252]
  # English has none of its own; these come with borrowed words and names.
  letters: àáâäãåçèéêëíîïñóôöõøúüß

  not_titles: [untitled, new page, home page, table of contents, contents, dear, microsoft word]

  faq:
    question: [question, questions, q, faq, customer question, frequently asked question, frequently asked questions]
    answer: [answer, answers, a, response, reply, suggested answer]

  columns:
    customer_id: [customer id, customer code, customer number, customer no, client id, member id, user id, id]
    tier: [tier, customer tier, membership, membership tier, membership level, level]
    name: [full name, customer name, client name, name, customer]
    cccd: [citizen id, national id, id card, id card number, identity card, identity number]
    tax_code: [tax code, tax id, tax number, tin]
    address: [address, full address, home address, customer address]
    phone: [phone, phone number, mobile, mobile number, mobile phone, telephone, tel]
    email: [email, email address, mail]
    family_name: [last name, surname, family name]
    given_name: [first name, given name]
  name_order: [given_name, family_name]
  remarks: [required, optional, if any, yes/no]
  blanks: [N/A, n/a, NA, NULL, "null", None, NaN, nan, \N]
  totals: [total, grand total]
