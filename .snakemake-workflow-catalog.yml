usage:
  software-stack-deployment:
    conda: true
    apptainer: false
    apptainer+conda: false
  report: false  # every study writes its own, results/<study>/report.html
