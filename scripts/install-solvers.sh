#!/usr/bin/env bash
# Installs external solvers: the SAT solvers from Debian, and OR-Tools from conda-forge.
#
#   install-solvers.sh                  all of them
#   install-solvers.sh minisat cp-sat   only these
set -euo pipefail

ortools_prefix="${XDG_DATA_HOME:-$HOME/.local/share}/encbench/ortools"

fail() {
  echo "install-solvers: $1" >&2
  exit 2
}

install_from_debian() {
  command -v apt-get >/dev/null || fail "no apt-get here; install these with your package manager: $*"
  local package missing=() as_root=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f='${Status}' "$package" 2>/dev/null) == *'ok installed' ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  ((EUID == 0)) || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

install_ortools() {
  "$ortools_prefix/bin/python" -c 'import ortools.sat.python.cp_model' 2>/dev/null && return 0
  local conda
  conda=$(command -v micromamba || command -v mamba || command -v conda) ||
    fail "cp-sat needs micromamba, mamba or conda; or set ENCBENCH_PYTHON to a Python that has ortools"
  "$conda" create --yes --quiet --prefix "$ortools_prefix" --override-channels --channel conda-forge ortools-python
}

(($#)) || set -- minisat cadical cryptominisat picosat cp-sat
packages=()
wants_ortools=false
for solver in "$@"; do
  case $solver in
    minisat | cadical | cryptominisat | picosat) packages+=("$solver") ;;
    cp-sat) wants_ortools=true ;;
    *) fail "unknown solver \"$solver\"; choose from minisat, cadical, cryptominisat, picosat, cp-sat" ;;
  esac
done

# GNU time measures the solvers' peak memory.
if ((${#packages[@]})); then install_from_debian "${packages[@]}" time; fi
if $wants_ortools; then install_ortools; fi
echo "Installed: $*. \"encbench doctor\" shows what is there."
