"""The Yes or No, option or number that a reply gives, and whether it matches the answer key."""
