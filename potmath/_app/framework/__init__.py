"""What every calculator runs on: its declaration, its answer, and its element on a page."""
