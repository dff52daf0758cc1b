# What a job asks of a cluster. The rules' figures leave a margin over the measurements in
# results/reference/tables/jobs.csv, and grow with the job as docs/cluster.md describes.
import math

GPU_PARTITION = os.environ.get("SELPREF_GPU_PARTITION")
# Further resources, for a rule that follows the setting `device`.
GPU = {}
if study.device != "cpu" and GPU_PARTITION:
    GPU = {"gpu": 1, "slurm_partition": GPU_PARTITION}
elif study.device == "cuda":
    GPU = {"gpu": 1}


def request(base, **per_mb):
    """MB or minutes: `base`, and so much for each MB of the named inputs. A retry doubles it."""

    def amount(wildcards, input, attempt):
        grown = sum(rate * megabytes(input.get(name, [])) for name, rate in per_mb.items())
        return math.ceil(base + grown) * 2 ** (attempt - 1)

    return amount


def megabytes(files):
    """Of those that exist. Snakemake asks again once a job's inputs are made."""
    paths = map(Path, [files] if isinstance(files, str) else files)
    return sum(path.stat().st_size for path in paths if path.exists()) / 1e6
