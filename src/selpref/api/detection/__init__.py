"""`selpref detect`: from a user's texts to judged words, and from those to tables and pages."""
