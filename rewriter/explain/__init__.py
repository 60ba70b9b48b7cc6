"""The page that explains an allocation."""
