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
  # A label with one of these speaks of a secret and has something else for its value: "PIN hotline: 1414".
  not_secrets: [
    hotline, helpline, short code, shortcode, sender, call, dial, text, contact, support, help, sent from, come from,
    comes from, phone, tel, ext, extension, change, changing, create, step, guide, rule, rules, requirement,
    requirements, format, hash, hashed, hashing, encrypted, encryption, algorithm, standard, manager, managers,
    example, e.g., such as, error, valid, validity, expires, expiry, timeout, when, maximum, minimum, charge, ssid,
    model, sku, product, promo, coupon, version, username, user name, prefix, header, network is, network name,
    connect to, join, like, avoid, weak, locked, blocked, wrong, expired, problems, issues, trouble, see, page,
  ]
