"""Many hands, when none of them is chosen."""
