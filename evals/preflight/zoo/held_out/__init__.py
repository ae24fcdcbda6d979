"""Architectures written without sight of the checks or of any converter's verdict.

They are for scoring only. Of the `transformers` model types, they use just those whose name has
an odd CRC-32, which leaves the even ones for tuning.
"""
