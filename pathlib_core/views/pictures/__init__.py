"""Still pictures and listings."""
