VECTOR_SOURCES = source_files(study.vectors.input)
# Stored models point here, so other vectors must never take this place.
VECTOR_KEY = fingerprint(
    VECTOR_SOURCES,
    editions(study.vectors.input, [file for at in VECTOR_SOURCES for file in find_files(at)]),
    code_fingerprint("selpref.lexicon.vectors.steps"),
)
VECTORS = f"{SHARED}/vectors/{VECTOR_KEY}/vectors.safetensors"


rule convert_vectors:
    input:
        sources=VECTOR_SOURCES,
    output:
        vectors=VECTORS,
    log:
        f"{SHARED}/logs/convert_vectors/{VECTOR_KEY}.log",
    benchmark:
        f"{SHARED}/benchmarks/convert_vectors/{VECTOR_KEY}.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=request(3000),
        runtime=request(30),
    params:
        call=call("lexicon.vectors.steps:convert"),
        files=named_files,
    shell:
        STEP
