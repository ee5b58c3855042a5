"""Software strings: files of messages by key. Only translated values are rewritten, so a diff shows nothing else."""
