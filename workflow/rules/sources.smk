from selpref.corpus.sources import hub

# These reach the jobs through the environment, since a change of params would download again.
for variable, value in {"SELPREF_MIRROR": study.mirror, "SELPREF_CONTACT": study.contact}.items():
    if value:
        os.environ[variable] = value

# A job opens one connection at a time, and Wikimedia allows two.
workflow.register_resource("connections", 2)


rule fetch:
    """Download all that the study reads, so that the rest runs offline."""
    input:
        list(SOURCES.values()),
        list(PRETRAINED.values()),


for name, source in load_catalog().items():
    if name in SOURCES and not source.bundled:

        rule:
            name:
                re.sub(r"\W", "_", f"download_{name}")
            output:
                directory(SOURCES[name]) if source.conda else SOURCES[name],
            localrule: True  # compute nodes may have no network
            resources:
                connections=1,
            params:
                download_call(
                    "corpus.sources.steps:download",
                    {file: known.sha256 or known.sha1 for file, known in source.files.items()},
                    name=name,
                    resources=str(RESOURCES),
                ),
            shell:
                STEP


rule download_pretrained:
    output:
        folder=directory(f"{RESOURCES}/pretrained/{{name}}"),
    wildcard_constraints:
        name=hub.NAME,
    localrule: True
    params:
        lambda wildcards: download_call(
            "corpus.sources.hub:download_pretrained", {}, name=wildcards.name
        ),
    shell:
        STEP


rule list_sources:
    """The size, checksum and licence of every file that the study read."""
    input:
        list(SOURCES.values()),
        list(PRETRAINED.values()),
    output:
        table=f"{TABLES}/sources.csv",
    resources:
        **request(1000, 15),
    params:
        call(
            "corpus.sources.steps:list_sources",
            names=list(SOURCES),
            pretrained=PRETRAINED,
            resources=RESOURCES,
        ),
    shell:
        STEP
