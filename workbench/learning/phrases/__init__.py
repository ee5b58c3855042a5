"""What is learned from a memory by statistics: the phrase engine, fragments, counterparts and term candidates."""
