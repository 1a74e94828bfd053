#!/bin/bash
# One MPI job that requeues itself at its time limit, until the run is finished.
#
#   sbatch --nodes 4 --cpus-per-task 64 scripts/slurm-mpi.sbatch build/mkt --dir runs/8x8
#
# The first argument is a built mkt, and the rest go to `mkt run`. MKT_LAUNCH replaces srun, for
# instance by "mpirun --bind-to none".
#
#SBATCH --job-name=mkt
#SBATCH --ntasks-per-node=1
#SBATCH --time=01:00:00
#SBATCH --signal=B:USR1@90
#SBATCH --requeue
#SBATCH --open-mode=append
set -uo pipefail
mkt=${1:?usage: sbatch slurm-mpi.sbatch PATH_TO_MKT [OPTIONS OF MKT RUN]}
shift

# Some releases of srun do not take this over from sbatch.
export SRUN_CPUS_PER_TASK=${SLURM_CPUS_PER_TASK:-1}
read -ra launch <<<"${MKT_LAUNCH:-srun --mpi=pmix --kill-on-bad-exit}"

"${launch[@]}" "$mkt" run "$@" &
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
  ((code != 3)) || exec scontrol requeue "$SLURM_JOB_ID"
fi
exit "$code"
