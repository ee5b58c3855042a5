"""A client's own copy of a neural model, trained a little further on each unit of the memory."""
