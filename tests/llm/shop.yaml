name: shop

tools:
  - use: order_status
    pattern: '#(\d+)'

stages:
  - name: hỗ_trợ
