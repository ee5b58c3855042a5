"""The workspace, the requests that it answers, and the process that answers them for the window."""
