"""The languages that the product reads and writes."""
