# Debian's packages for each job, and how to get them. Sourced by ./run and .ci/, which set $root.

program_packages=(g++ make cmake libfmt-dev nlohmann-json3-dev libcli11-dev libstb-dev
  libpugixml-dev zlib1g-dev)
test_packages=("${program_packages[@]}" catch2)
bench_packages=("${program_packages[@]}" libbenchmark-dev libboost-graph-dev libtcod-dev
  librecast-dev pkgconf)
web_packages=("${program_packages[@]}" emscripten nodejs)

cores=$(getconf _NPROCESSORS_ONLN)
installed=
wanted=

# Installs those of the packages that are missing, where there is apt.
need() {
  wanted=$*
  command -v apt-get >/dev/null || return 0
  local package missing=() as_root=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  echo "Installing ${missing[*]}" >&2
  ((EUID == 0)) || as_root=(sudo)
  {
    "${as_root[@]}" apt-get update -qq &&
      "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}"
  } </dev/null >&2 || explain_failure
  installed=yes
}

explain_failure() {
  echo "That failed. It needs these packages (Debian's names): $wanted" >&2
  exit 2
}

# Debian's Emscripten finds its JavaScript tools only through this.
export NODE_PATH=${NODE_PATH:+$NODE_PATH:}/usr/share/nodejs

build_web() {
  need "${web_packages[@]}"
  emcmake cmake -S "$root" -B "$root/build/wasm" --log-level=WARNING -DBUILD_TESTING=OFF &&
    cmake --build "$root/build/wasm" --parallel "$cores" --target mazeweb
}
