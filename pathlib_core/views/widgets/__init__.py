"""What a reader moves, clicks and paints. browser/ holds the JavaScript."""
