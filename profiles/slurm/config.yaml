# docs/cluster.md. Memory, run time and GPUs are in the rules, where they follow from the study.
__use_yte__: true
__definitions__:
  - from os import environ

executor: slurm
jobs: 200
local-cores: 2
retries: 2  # each with twice the memory and time
latency-wait: 60
# A shard is extracted and parsed in one job.
groups: {extract: shard, parse: shard}

default-resources:
  ?if environ.get("SELPREF_ACCOUNT"):
    slurm_account: ?environ["SELPREF_ACCOUNT"]
  ?if environ.get("SELPREF_PARTITION"):
    slurm_partition: ?environ["SELPREF_PARTITION"]
  runtime: 10
