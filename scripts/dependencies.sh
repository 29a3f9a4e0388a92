# shellcheck shell=bash
# The Debian and Ubuntu packages that drifttool needs. Source this file, then for example:
#   install_packages "${BUILD_PACKAGES[@]}" "${TEST_PACKAGES[@]}" clang-tidy
# `a|b` is one package whose name depends on the release.

# shellcheck disable=SC2034  # Read by the scripts that source this file.
{
  BUILD_PACKAGES=(g++ cmake make pkg-config nlohmann-json3-dev libcli11-dev libfmt-dev libre2-dev libyaml-cpp-dev
    libsimdjson-dev libpugixml-dev libssl-dev)
  TEST_PACKAGES=('libcatch2-dev|catch2')
  PACKAGING_PACKAGES=(dpkg-dev patchelf)
  E2E_PACKAGES=("${PACKAGING_PACKAGES[@]}" git jq pre-commit shellcheck python3-jsonschema python3-yaml)
}

# Prints those of its arguments that are not installed, one a line.
missing_packages() {
  local package name
  for package in "$@"; do
    for name in ${package//|/ }; do
      [[ $(dpkg-query --show --showformat='${db:Status-Status}\n' "$name" 2>/dev/null) =~ (^|$'\n')installed ]] &&
        continue 2
    done
    echo "$package"
  done
}

# Prints the first name of `a|b` that this release has, or else the last.
available_name() {
  local name
  for name in ${1//|/ }; do
    [[ $(LC_ALL=C apt-cache policy "$name") =~ Candidate:\ [0-9] ]] && break
  done
  echo "$name"
}

# Says which of its arguments are missing, and installs those.
install_packages() {
  local missing package names=() as_root=()
  if ! command -v apt-get >/dev/null; then
    echo "This is not Debian or Ubuntu, so nothing is installed. Needed, by Debian's names: $*" >&2
    return 0
  fi
  mapfile -t missing < <(missing_packages "$@")
  ((${#missing[@]} > 0)) || return 0
  echo "Installing the missing packages: ${missing[*]//|/ or }" >&2
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "That needs root, and there is no sudo. Install them as root with apt-get, then run this again." >&2
      return 1
    fi
    as_root=(sudo)
  fi
  # One unreachable source of other software should not stop the installation.
  "${as_root[@]}" apt-get update -qq >&2 || echo "Going on with the package lists at hand." >&2
  for package in "${missing[@]}"; do names+=("$(available_name "$package")"); done
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${names[@]}" >&2
}

# `cmake --build` on every core, unless CMAKE_BUILD_PARALLEL_LEVEL says otherwise.
build_in() {
  cmake --build "$@" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}"
}
