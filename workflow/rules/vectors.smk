VECTORS = f"{RESULTS}/vectors"
VECTOR_SOURCES = source_files(study.vectors.input)
VECTOR_KEY = fingerprint(
    VECTOR_SOURCES,
    [OWN_FILES.get(file) for file in VECTOR_SOURCES],
    code_fingerprint("selpref.lexicon.vectors.steps"),
)
GOALS += [VECTORS]


rule convert_vectors:
    input:
        sources=VECTOR_SOURCES,
    output:
        vectors=f"{SHARED}/vectors/{{key}}/vectors.safetensors",
    resources:
        **request(3000, 30),
    params:
        call("lexicon.vectors.steps:convert"),
    shell:
        STEP


rule link_vectors:
    input:
        files=expand(rules.convert_vectors.output.vectors, key=VECTOR_KEY),
    output:
        folder=directory(VECTORS),
    localrule: True
    params:
        call("io.links:link_into"),
    shell:
        STEP
