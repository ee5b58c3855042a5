"""Markdown: CommonMark with GitHub's tables, front matter, and the directives of the usual site generators."""
