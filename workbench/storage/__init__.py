"""The data folder, SQLite files and safe reading and writing."""
