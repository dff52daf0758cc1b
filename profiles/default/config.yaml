# Cores, executor and resources stay out of this file: it would override any --profile.
rerun-incomplete: true
scheduler: greedy
show-failed-logs: true  # a job writes its cause to its log alone
