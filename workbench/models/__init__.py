"""Translation models: installing, converting and running them, behind one protocol."""
