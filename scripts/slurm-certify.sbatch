#!/bin/bash
# A job array in which each task certifies a range of the 1000 parts. Submit it from the checkout:
#
#   scripts/mkt --version
#   sbatch --array 0-49 scripts/slurm-certify.sbatch 50 receipts
#   scripts/certify --dir receipts --status
#
# The arguments are the number of tasks and a folder for the receipts. The rest go to
# scripts/certify. A task that ran out of time resumes when it is submitted again.
#
#SBATCH --job-name=mkt-certify
#SBATCH --ntasks=1
#SBATCH --time=01:00:00
#SBATCH --open-mode=append
set -euo pipefail
usage='usage: sbatch --array 0-LAST slurm-certify.sbatch TASKS FOLDER [OPTIONS OF SCRIPTS/CERTIFY]'
tasks=${1:?$usage} folder=${2:?$usage} task=${SLURM_ARRAY_TASK_ID:?$usage} parts=1000
shift 2

exec scripts/certify --prover "${MKT_BUILD_DIR:-build}/mkt" --dir "$folder" --parts "$parts" \
  --range "$((task * parts / tasks))-$(((task + 1) * parts / tasks - 1))" \
  --jobs "${SLURM_CPUS_PER_TASK:-1}" "$@"
