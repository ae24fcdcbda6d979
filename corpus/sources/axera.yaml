sources:
  - url: https://github.com/AXERA-TECH/pulsar2-docs-en.git#source/user_guides_advanced,source/user_guides_config,source/user_guides_quick/*ax650*,source/appendix/precision*
    kind: git
  - url: https://github.com/AXERA-TECH/ax-samples/issues
    kind: github
