# Each conversation is a new, invented customer. After a message you may check
# `asked`, `stage`, `missing`, `values` and words in the `reply`.
conversations:
  - name: pick-up needs no address
    turns:
      - say: Chào shop
        asked: customer
      - say: Mình tên Mai, sđt 0912 345 678
        values: {customer: Mai, phone: "0912345678"}
      - say: tự lấy nhé
        asked: referral
      - say: bỏ qua
        stage: read_back
      - say: đúng rồi
        stage: done
        reply: thành viên

  - name: home delivery, in English
    turns:
      - say: Hello, my name is Sam Example and my phone is 0912345678
        asked: delivery
      - say: home delivery please
        asked: address
        missing: [address, referral]
