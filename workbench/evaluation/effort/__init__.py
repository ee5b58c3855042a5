"""What translating cost: time, keystrokes and edits."""
