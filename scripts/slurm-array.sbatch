#!/bin/bash
# A job array with one slice for each task, and no MPI. A task requeues itself at its time limit.
#
#   job=$(sbatch --parsable --array 0-63 scripts/slurm-array.sbatch build/mkt 64 slices)
#   sbatch --dependency "afterany:$job" scripts/slurm-merge.sbatch build/mkt slices joined
#
# The arguments are a built mkt, the number of slices, and a folder for their directories. The rest
# go to `mkt run`. To repeat some slices, change --array and nothing else.
#
#SBATCH --job-name=mkt-slice
#SBATCH --ntasks=1
#SBATCH --time=01:00:00
#SBATCH --signal=B:USR1@90
#SBATCH --requeue
#SBATCH --open-mode=append
set -uo pipefail
usage='usage: sbatch --array 0-LAST slurm-array.sbatch PATH_TO_MKT SLICES FOLDER [OPTIONS OF MKT RUN]'
mkt=${1:?$usage} slices=${2:?$usage} folder=${3:?$usage} slice=${SLURM_ARRAY_TASK_ID:?$usage}
shift 3

"$mkt" run --slice "$slice/$slices" --dir "$folder/$slice" \
  --threads "${SLURM_CPUS_PER_TASK:-1}" "$@" &
search=$!
out_of_time=false
trap 'out_of_time=true; kill -USR1 "$search"' USR1

wait "$search"
code=$?
if $out_of_time; then
  # The signal ended that wait, and not yet the search. All work is recorded within a second, but
  # reading or writing millions of tours can take longer than is left: the next start does that.
  for _ in {1..60}; do kill -0 "$search" 2>/dev/null && sleep 1; done
  code=3
  kill -0 "$search" 2>/dev/null || { wait "$search"; code=$?; }
  ((code != 3)) || exec scontrol requeue "${SLURM_ARRAY_JOB_ID}_$slice"
fi
exit "$code"
