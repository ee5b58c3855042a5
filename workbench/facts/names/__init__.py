"""Names of people, places and well-known bodies: finding them, spelling them in the other script, comparing them."""
