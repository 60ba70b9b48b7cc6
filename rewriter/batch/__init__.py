"""Work on many files: finding, reading and writing them, and sharing them among workers."""
