name: support

stages:
  - name: hỗ_trợ
