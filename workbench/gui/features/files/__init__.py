"""Opening, adding and revising documents, and the job's settings."""
