"""The View and Help menus, and the screen reader."""
