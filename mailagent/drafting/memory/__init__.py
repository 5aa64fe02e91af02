"""What a draft draws on besides the mail in hand: earlier mail, standing notes and past edits."""
