"""The Words, Analyses and Schemes panes, reinflection and vowelling."""
