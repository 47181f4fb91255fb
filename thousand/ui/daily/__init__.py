"""Today's deals: three rounds beside the expert's, and a calendar of them. See docs/guide/daily.md."""
