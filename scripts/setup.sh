# shellcheck shell=bash
# What the scripts share: install what is missing, then build. All of it talks on standard error,
# since standard output belongs to mkt.

root=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")
build=${MKT_BUILD_DIR:-$root/build}

# shellcheck disable=SC2034  # Read by the scripts that source this file.
build_packages=(g++ cmake ninja-build libcli11-dev libfmt-dev libhwy-dev libxxhash-dev
  libicu-dev libxml2-dev nlohmann-json3-dev)
# shellcheck disable=SC2034
test_packages=(jq libgtest-dev libgmock-dev libopenmpi-dev openmpi-bin chromium firefox-esr
  texlive-latex-base texlive-latex-recommended texlive-pictures)
conda_packages=(cxx-compiler cmake ninja cli11 fmt icu libhwy libxml2-devel xxhash nlohmann_json)

missing=()

say() { printf '%s\n' "$*" >&2; }

# Installs those of the Debian packages that are missing, if this user may. What is still missing
# stays in `missing`: modules or a conda environment may yet provide it.
install_packages() {
  missing=()
  command -v apt-get >/dev/null && command -v dpkg-query >/dev/null || return 0
  local package installed
  installed=$(dpkg-query -W -f '${Package} ${db:Status-Status}\n' "$@" 2>/dev/null || true)
  for package in "$@"; do
    # Elsewhere than on Debian, the browsers are absent or bring in a snap.
    [[ $package =~ ^(chromium|firefox-esr)$ ]] && ! grep -qx ID=debian /etc/os-release && continue
    [[ $'\n'$installed == *$'\n'"$package installed"* ]] || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  [[ -z ${MKT_NO_INSTALL:-} ]] || return 0
  [[ -z ${CONDA_PREFIX:-} || ! -e $CONDA_PREFIX/include/hwy ]] || return 0

  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
  if ((EUID == 0)); then
    say "Installing Debian packages: ${missing[*]}"
  else
    command -v sudo >/dev/null || return 0
    sudo -n true 2>/dev/null || [[ -t 2 && " $(id -Gn) " =~ \ (sudo|admin|wheel)\  ]] || return 0
    say "These Debian packages will be installed with sudo: ${missing[*]}"
    apt=(sudo "${apt[@]}")
  fi
  # One unreachable package source fails the update, though the others may be enough.
  "${apt[@]}" update </dev/null >&2 || true
  "${apt[@]}" install -y --no-install-recommends "${missing[@]}" </dev/null >&2 || return 0
  missing=()
  rm -f "$build/configured"
}

give_up() {
  say "mkt cannot be built here yet."
  if ((${#missing[@]} > 0)); then
    say "Ask an administrator to run:"
    say "  apt-get install ${missing[*]}"
  fi
  say "Without root, or off Debian, conda-forge has what it needs:"
  say "  conda create -n mkt -c conda-forge ${conda_packages[*]}"
  say "  conda activate mkt"
  exit 2
}

# The folder of the MPI on the PATH, and the compiler that links lead to. Empty if there is none.
mpi_in_use() {
  local compiler
  compiler=$(command -v mpicxx) || return 0
  printf '%s %s' "$(readlink -f "${compiler%/*}")" "$(readlink -f "$compiler")"
}

# Another MPI is on the PATH than when the build was configured. If none is, the build stays as it is.
mpi_has_changed() {
  [[ -n $(mpi_in_use) && $(mpi_in_use) != "$(cat "$build/configured" 2>/dev/null)" ]]
}

# launch_on_ranks N: sets `launch` to the command that starts a program on N ranks.
launch_on_ranks() {
  launch=(mpirun -n "$1" --bind-to none)
  if [[ $(mpirun --version 2>&1) =~ Open\ MPI|OpenRTE ]]; then
    # It refuses root, as in a container, and more ranks than cores, unless it is told otherwise.
    launch+=(--oversubscribe)
    ((EUID != 0)) || launch+=(--allow-run-as-root)
  fi
}

# configure [CMAKE_ARGUMENT...]
configure() {
  command -v cmake >/dev/null || give_up
  local generator=() log
  # CMake remembers which MPI it found, and that it found none.
  if mpi_has_changed; then set -- -U 'MPI_*' -U 'MPIEXEC*' "$@"; fi
  [[ ! -e $build/CMakeCache.txt ]] && command -v ninja >/dev/null && generator=(-G Ninja)
  if ! log=$(cmake -S "$root" -B "$build" "${generator[@]}" "$@" 2>&1); then
    say "$log"
    # A first attempt must not tie the next one to its compiler.
    ((${#generator[@]} == 0)) || rm -f "$build/CMakeCache.txt"
    give_up
  fi
  mpi_in_use >"$build/configured"
}

# compile TARGET: silent when there is nothing to do.
compile() {
  local jobs
  jobs=$(env -u OMP_NUM_THREADS nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)
  jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$((jobs < 8 ? jobs : 8))}
  local idle='no work to do|Built target|Re-checking globbed|Commit\.cmake|Generating commit\.h'
  cmake --build "$build" --target "$1" --parallel "$jobs" </dev/null 2>&1 |
    { grep --line-buffered -vE "$idle" || true; } >&2 || exit 2
}

# build_mkt [with-mpi]
build_mkt() {
  # Whoever has Debian's mpirun will want to run under it. A site's own MPI is left alone.
  case $(readlink -f "$(command -v mpirun || echo /)") in
    /usr/bin/*.hydra) build_packages+=(libmpich-dev) ;;
    /usr/bin/*) build_packages+=(libopenmpi-dev) ;;
  esac
  # A user whose build works is not asked for a password again, unless MPI is wanted and missing.
  if [[ ! -e $build/configured || $EUID == 0 || (-n ${1:-} && -z $(mpi_in_use)) ]]; then
    install_packages "${build_packages[@]}"
  fi
  if [[ ! -e $build/configured ]] || mpi_has_changed; then configure --log-level=WARNING; fi
  compile mkt_installed
}

# Runs a command while no other script builds, as when mpirun starts many at once.
exclusively() {
  mkdir -p "$build"
  (
    if command -v flock >/dev/null; then flock 9 || true; fi
    "$@"
  ) 9>"$build/lock"
}
