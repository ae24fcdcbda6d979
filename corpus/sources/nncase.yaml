sources:
  - url: https://github.com/kendryte/nncase.git#docs/FAQ*.md,docs/USAGE*.md,docs/MixQuant.md,docs/shape_bucket.md
    kind: git
  - url: https://github.com/kendryte/nncase/issues
    kind: github
