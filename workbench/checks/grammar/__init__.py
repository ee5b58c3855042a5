"""Agreement, case and mood. A rule speaks only when no plausible reading agrees."""
