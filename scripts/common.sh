# Sourced by the other scripts: runs them from the checkout's root and stops at the first failure.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

PATH="$PWD/node_modules/.bin:$PATH"
jobs="${JOBS:-$(getconf _NPROCESSORS_ONLN)}"
# Debian's Emscripten looks for its optimiser's modules here.
debian_node_path="${NODE_PATH:+$NODE_PATH:}/usr/share/nodejs"

have() { command -v "$1" >/dev/null; }

fail() {
  printf '%s\n' "$@" >&2
  exit 1
}

# Prints the comment at the top of the running script.
usage() {
  sed -n '2,/^[^#]/s/^# \{0,1\}//p' "scripts/$(basename "$0")" >&2
  exit 2
}

# Configures build/PRESET. Ninja is chosen only for a new folder: CMake cannot change generators.
configure() {
  local preset=$1 command=(cmake --preset "$1" --log-level=WARNING "${@:2}")
  if [[ ! -f build/$preset/CMakeCache.txt ]] && have ninja; then command+=(-G Ninja); fi
  if [[ $preset == wasm ]]; then command=(emcmake "${command[@]}"); fi
  "${command[@]}" >/dev/null
}

# node_tests PATH AT_ONCE
node_tests() {
  find "$1" -name '*.test.*js' -print0 | sort -z |
    xargs -0 node --test --test-reporter=spec --test-concurrency="$2"
}

# Runs the function stage_NAME for each name, and times it.
run_stages() {
  local stage started
  for stage; do
    echo "== $stage"
    started=$SECONDS
    "stage_$stage"
    echo "== $stage passed in $((SECONDS - started)) s"
  done
}
