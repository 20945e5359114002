"""Language, numbers, and each sentence made from data."""
