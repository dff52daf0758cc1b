"""Metaphor detection on VUAMC (Haagsma & Bjerva 2016, sections 3.5 to 5)."""
