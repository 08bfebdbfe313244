# What `make serve` runs: it answers from the documents, looks orders up, and takes a loan application on request.
name: storefront
offers: [loan]

tools:
  - use: orders:order_status
    pattern: '#(\d+)'

stages:
  - name: hỗ_trợ
