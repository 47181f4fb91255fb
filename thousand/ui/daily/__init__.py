"""Today's deals: three rounds beside the expert's, and a calendar of them. docs/daily.md has the reasons."""
