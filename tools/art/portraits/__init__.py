"""The players' portraits, on a square of 100 with x = 0 down its middle.

The crown is at y = 19, the eyes at 46, the mouth at 62, the chin at 72 and the shoulders at 80.
"""
