VECTOR_SOURCES = source_files(study.vectors.input)
VECTORS = f"{SHARED}/vectors/{fingerprint(VECTOR_SOURCES)}/vectors.safetensors"


rule convert_vectors:
    input:
        sources=VECTOR_SOURCES,
    output:
        vectors=VECTORS,
    log:
        f"{SHARED}/logs/convert_vectors/{fingerprint(VECTOR_SOURCES)}.log",
    benchmark:
        f"{SHARED}/benchmarks/convert_vectors/{fingerprint(VECTOR_SOURCES)}.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=3000,
    params:
        call=call("vectors.steps:convert"),
        files=named_files,
    shell:
        STEP
