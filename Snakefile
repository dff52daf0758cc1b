include: "workflow/Snakefile"


# An included file cannot set the default target.
rule default:
    input:
        rules.all.input,
