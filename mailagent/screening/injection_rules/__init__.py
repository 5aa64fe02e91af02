"""The phrases, in English and Chinese, by which mail addresses an assistant. They match unmasked text."""
