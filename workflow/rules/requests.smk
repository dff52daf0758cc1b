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


def request(mb, minutes=10):
    """Each is a number, or what `growing` gives. A retry doubles both."""
    mb, minutes = (each if callable(each) else growing(each) for each in (mb, minutes))
    return {"mem_mb": mb, "runtime": minutes}


def growing(base, **per_mb):
    """`base`, and so much for each MB of the named inputs."""

    def amount(wildcards, input, attempt):
        grown = sum(rate * megabytes(input.get(name, [])) for name, rate in per_mb.items())
        return math.ceil(base + grown) * 2 ** (attempt - 1)

    return amount


def with_counts(mb, minutes=10):
    """The request of a job that holds the counts in memory."""
    return request(growing(mb, counts=50), growing(minutes, counts=0.05))


def megabytes(files):
    """Of those that exist. Snakemake asks again once a job's inputs are made."""
    names = [files] if isinstance(files, str) else files
    return sum(path.stat().st_size for name in names for path in find_files(name)) / 1e6
