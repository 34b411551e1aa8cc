# shellcheck shell=bash
# Finds or installs the tools that the scripts need, and puts them on PATH.
# Order: tools already present, then conda-forge, then rustup, cargo and npm.

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit 1

RUST_VERSION=1.96.0
TRUNK_VERSION=0.21.14
SPLITTER_VERSION=0.2.4
BINARYEN_VERSION=132.0.0
ESBUILD_VERSION=0.28.0
CACHE="${KAKURITSU_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/kakuritsu}"

say() { printf '\033[1m==> %s\033[0m\n' "$*" >&2; }
fail() { say "$*"; exit 1; }
have() { command -v "$1" >/dev/null 2>&1; }

# from_conda NAME PACKAGE...: fails only where no conda client exists.
from_conda() {
  local prefix="$CACHE/$1" client
  shift
  if [ ! -e "$prefix/.complete" ]; then
    client=$(command -v micromamba || command -v mamba || command -v conda) || return 1
    say "Installing $* from conda-forge into $prefix"
    rm -rf "$prefix"
    "$client" create --quiet --yes --prefix "$prefix" --override-channels -c conda-forge "$@" >&2 ||
      fail "Could not install $*"
    touch "$prefix/.complete"
  fi
  PATH="$prefix/bin:$PATH"
}

# from_cargo CRATE VERSION PROGRAM [FLAG...]
from_cargo() {
  local root="$CACHE/$3-$2"
  if [ ! -x "$root/bin/$3" ]; then
    say "Compiling $1 $2 into $root (a few minutes, once)"
    cargo install "$1@$2" --bin "$3" --root "$root" "${@:4}" || fail "Could not install $1"
  fi
  PATH="$root/bin:$PATH"
}

# from_npm PACKAGE VERSION: fails only where npm does not exist.
from_npm() {
  local prefix="$CACHE/$1-$2"
  if [ ! -d "$prefix/node_modules/.bin" ]; then
    have npm || return 1
    say "Installing $1 $2 with npm into $prefix"
    npm install --prefix "$prefix" "$1@$2" >&2 || fail "Could not install $1"
  fi
  PATH="$prefix/node_modules/.bin:$PATH"
}

# from_apt PACKAGE...: fails unless this is Debian, and root.
from_apt() {
  [ "$(id -u)" = 0 ] && grep -qs '^ID=debian' /etc/os-release || return 1
  say "Installing $* with apt"
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -qq -y "$@" >/dev/null || fail "Could not install $*"
}

rust_builds_site() {
  local libraries
  have cargo && have rustc || return 1
  libraries="$(rustc --print sysroot)/lib/rustlib"
  [[ "$(rustc --version)" == "rustc $RUST_VERSION "* ]] &&
    [ -d "$libraries/wasm32-unknown-unknown" ] && [ -d "$libraries/src" ]
}

need_rust() {
  rust_builds_site && return
  from_conda "rust-$RUST_VERSION-with-source" \
    "rust=$RUST_VERSION" "rust-std-wasm32-unknown-unknown=$RUST_VERSION" "rust-src=$RUST_VERSION" && return
  have rustup || fail "Rust $RUST_VERSION is missing. Install rustup or micromamba, then run this again."
  say "Installing Rust $RUST_VERSION for wasm with rustup"
  rustup toolchain install "$RUST_VERSION" --profile minimal --component clippy,rustfmt,rust-src \
    --target wasm32-unknown-unknown
  export RUSTUP_TOOLCHAIN="$RUST_VERSION"
}

# Has Cargo compile the standard library along with the app, for size, and makes a panic a bare trap with no message.
# These options are unstable, which is why the version of Rust is exact. docs/performance.md says what they gain.
build_for_size() {
  export RUSTC_BOOTSTRAP=1
  export CARGO_UNSTABLE_BUILD_STD=std,panic_abort
  export CARGO_UNSTABLE_BUILD_STD_FEATURES=optimize_for_size
  export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS+=" -Zunstable-options -Cpanic=immediate-abort"
  # The standard library has dependencies of its own.
  cargo fetch --locked --quiet --target wasm32-unknown-unknown
}

# Trunk's locked libdeflate names a CPU feature that GCC 16 has dropped. These macros leave out the code that does.
trunk_from_cargo() {
  local without_avx512="-DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT_AVX512VNNI -DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT_VPCLMULQDQ"
  CFLAGS="${CFLAGS:-} $without_avx512" from_cargo trunk "$TRUNK_VERSION" trunk --locked
}

need_build_tools() {
  local bindgen
  need_rust
  have trunk || from_conda "trunk-$TRUNK_VERSION" "trunk=$TRUNK_VERSION" || trunk_from_cargo

  # The command must be the same version as the library in Cargo.lock.
  bindgen=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $bindgen" ] ||
    from_cargo wasm-bindgen-cli "$bindgen" wasm-bindgen

  have wasm-split-cli || from_cargo wasm_split_cli_support "$SPLITTER_VERSION" wasm-split-cli --features build-binary

  have wasm-merge || from_conda binaryen binaryen || from_npm binaryen "$BINARYEN_VERSION" ||
    fail "Binaryen is missing. Install it, or micromamba or Node.js to fetch it, then run this again."
  have esbuild || from_conda "esbuild-$ESBUILD_VERSION" "esbuild=$ESBUILD_VERSION" || from_npm esbuild "$ESBUILD_VERSION" ||
    fail "esbuild is missing. Install it, or micromamba or Node.js to fetch it, then run this again."
  export TRUNK_OFFLINE=true
  cargo fetch --locked --quiet
  hide_build_paths
}

# Panic messages name their source files, and the builder's folders are no business of a visitor's.
hide_build_paths() {
  local sources flags=""
  for sources in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*/; do
    # Cargo splits these flags at spaces.
    [[ "$sources" == *" "* ]] || flags+=" --remap-path-prefix=$sources="
  done
  export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS="$flags"
}

need_node() {
  if ! have node || [ "$(node -p 'parseInt(process.versions.node)')" -lt 20 ]; then
    from_conda node nodejs=22 || fail "The tests need Node.js 20 or later."
  fi
  if ! cmp -s tests/browser/package-lock.json tests/browser/node_modules/.installed; then
    say "Installing the browser test packages"
    npm --prefix tests/browser ci
    cp tests/browser/package-lock.json tests/browser/node_modules/.installed
  fi
  PATH="$PWD/tests/browser/node_modules/.bin:$PATH"
}

# The headless shell comes first, since it runs the tests in two thirds of the time.
need_chromium() {
  CHROMIUM="${CHROMIUM:-$(command -v chromium-headless-shell || command -v chromium || command -v google-chrome || true)}"
  if [ -z "$CHROMIUM" ] && from_apt chromium-headless-shell fonts-noto-cjk; then
    CHROMIUM=$(command -v chromium-headless-shell)
  elif [ -z "$CHROMIUM" ]; then
    say "Installing Playwright's Chromium"
    playwright install chromium
  fi
  export CHROMIUM
}

need_python() {
  have python3 || from_conda python python=3.12 || fail "The tests need Python 3 to run the lessons' programs."
}

# These have no installer in common with rustup. CI must have them; elsewhere they may be skipped.
run_linter() {
  if have "$1" || from_conda "$1" "$1"; then
    "$@"
  elif [ -n "${CI:-}" ]; then
    fail "$1 is missing"
  else
    say "Skipped $1: it is not installed, and there is no conda client to fetch it"
  fi
}
