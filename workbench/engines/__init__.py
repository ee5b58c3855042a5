"""Translation engines behind one protocol, and the models that they run."""
