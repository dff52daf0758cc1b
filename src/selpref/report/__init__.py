"""Tables for papers, figures and the HTML report, all made from the tidy tables alone."""
