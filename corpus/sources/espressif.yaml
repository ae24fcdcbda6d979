sources:
  - url: https://github.com/espressif/esp-dl.git#docs/en/getting_started,docs/en/tutorials/how_to_[dlqr]*.rst
    kind: git
  - url: https://github.com/espressif/esp-dl/issues
    kind: github
