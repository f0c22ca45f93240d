# What every check starts with.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cd "$root"
source cmake/tools.sh

strict=(-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Werror)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

export WINEDEBUG=-all WINEPREFIX=$root/build/wine WINEDLLOVERRIDES='mscoree=;mshtml='

# Runs each line of standard input as a command, one a core, and fails if any does.
in_parallel() { xargs -d '\n' -n 1 -P "$cores" bash -ec; }

# Prints a unit that includes the given files.
unit_of() { printf "#include \"$root/%s\"\n" "$@"; }

# Puts programs that Debian 12 lacks at the end of the path, from conda-forge.
from_conda_forge() {
  conda_prefix=$root/build/conda/$1
  PATH=$PATH:$conda_prefix/bin
  [[ -x $conda_prefix/bin/$1 ]] ||
    micromamba create --yes --quiet --prefix "$conda_prefix" --channel conda-forge "$@"
}
