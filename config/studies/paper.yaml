# The full reproduction, for a workstation or a cluster. Its settings are config.yaml's.
notes:
  - The parser is spaCy 3.8's en_core_web_sm; the paper used the spaCy of 2016.
