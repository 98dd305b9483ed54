"""What a wiki shows of itself: its templates' parameters and styles, and where its links lead."""
