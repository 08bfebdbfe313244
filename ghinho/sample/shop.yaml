# A support flow that looks an order up whenever a message names one.
name: shop

tools:
  - use: orders:order_status
    pattern: '#(\d+)'

stages:
  - name: hỗ_trợ
