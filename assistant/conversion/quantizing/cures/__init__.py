"""The cures. `searching` tries them in order, cheapest first, and `lifting` is the last.

All the others have `cure(study, noises, allowed)`. It changes the study, brings `noises` up to
date, and yields what it did.
"""
