"""The cures. `searching` tries them in order, cheapest first, and `lifting` is the last.

Each of the others is a function `cure(study, noises, allowed)`. It changes the study, brings
`noises` up to date, and yields what it did. A module without one serves a cure beside it.
"""
