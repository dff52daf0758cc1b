notes:
  - Figures and paper tables from the committed results/reference/tables/. Nothing else runs.
