"""What a memory teaches: corrections, the phrase table and a fine-tuned model."""
