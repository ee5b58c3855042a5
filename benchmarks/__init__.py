"""Speed, memory and quality, each beside its target and a peer or baseline from the same run."""
