"""The source as it was read: correcting it, and for a PDF or a scan its pages."""
