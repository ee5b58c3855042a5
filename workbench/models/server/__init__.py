"""Language models that an OpenAI-compatible server runs on this computer."""
