name: card
remind_after: 1h
fields:
  card: {type: id_card}
  customer: {type: name}
  cccd: {type: cccd}
  phone: {type: phone}
stages:
  - {name: details, collect: [card, customer, cccd, phone]}
  - {name: approval, review: true}
  - {name: done}
