"""SubRip, WebVTT and ASS subtitles."""
