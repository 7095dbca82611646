# shellcheck shell=bash
# Finds each tool that the scripts need, and installs the ones that are missing.
# The order is always: what is on PATH, the tool's usual installer, then conda-forge.
# Installed tools live in the user's cache folder, so that a second clone reuses them.

project_root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
cd "$project_root" || exit 1

tools_dir=${NQUEENS_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/n-queens}
wasm_target=wasm32-unknown-unknown
conda_rust_version=1.96

say() { printf '==> %s\n' "$*" >&2; }
fail() { printf 'error: %s\n' "$*" >&2; exit 1; }
has() { command -v "$1" >/dev/null 2>&1; }

# version_at_least FOUND WANTED
version_at_least() { [ "$(printf '%s\n' "$1" "$2" | sort -V | head -n 1)" = "$2" ]; }
version_of() { "$1" --version 2>/dev/null | grep -Eo '[0-9]+(\.[0-9]+)*' | head -n 1; }
has_version() { has "$1" && version_at_least "$(version_of "$1")" "$2"; }

# use_cached NAME: puts an earlier install on PATH, if there is one.
use_cached() { [ -d "$tools_dir/$1/bin" ] && export PATH="$tools_dir/$1/bin:$PATH"; }

# conda_install NAME PACKAGE...
conda_install() {
  local name=$1 client
  shift
  for client in micromamba mamba conda; do
    has "$client" || continue
    say "Installing $* from conda-forge"
    "$client" create --yes --quiet --prefix "$tools_dir/$name" --override-channels \
      --channel conda-forge "$@" >&2 && use_cached "$name" && return
  done
  return 1
}

# cargo_install NAME CRATE VERSION [OPTION...]
cargo_install() {
  say "Building $2 $3, which takes a few minutes and happens once"
  local install=(env -u CARGO_TARGET_DIR cargo install --quiet --root "$tools_dir/$1" --version "$3" "$2" "${@:4}")
  # A registry mirror may lack a pinned dependency, so a fresh resolution is the second try.
  { "${install[@]}" --locked || "${install[@]}"; } && use_cached "$1"
}

# apt_install PACKAGE...: only where that needs no password.
apt_install() {
  has apt-get || return 1
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  if [ "$(id -u)" != 0 ]; then
    sudo -n true 2>/dev/null || return 1
    as_root=(sudo -n "${as_root[@]}")
  fi
  say "Installing $* with apt-get"
  "${as_root[@]}" apt-get update -qq >&2 &&
    "${as_root[@]}" apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

manifest_field() { sed -n "s/^$1 = \"\(.*\)\"/\1/p" Cargo.toml | head -n 1; }
oldest_rust() { manifest_field rust-version; }

rust_is_ready() {
  has cargo && has_version rustc "$(oldest_rust)" &&
    [ -d "$(rustc --print target-libdir --target "$wasm_target" 2>/dev/null)" ]
}

need_rust() {
  rust_is_ready && return
  use_cached rust && rust_is_ready && return
  if has rustup && has_version rustc "$(oldest_rust)"; then
    say "Adding the $wasm_target target with rustup"
    rustup target add "$wasm_target" >/dev/null 2>&1 && rust_is_ready && return
    say "rustup could not add it"
  fi
  conda_install rust "rust=$conda_rust_version" "rust-std-$wasm_target=$conda_rust_version" &&
    rust_is_ready && return
  fail "Rust $(oldest_rust) or later is needed, with the WebAssembly target.
Install rustup (https://rustup.rs), then run: rustup update && rustup target add $wasm_target"
}

need_rust_linters() {
  cargo fmt --version >/dev/null 2>&1 && cargo clippy --version >/dev/null 2>&1 && return
  rustup component add rustfmt clippy || fail "rustfmt and Clippy are needed. Run: rustup component add rustfmt clippy"
}

need_trunk() {
  has_version trunk 0.21 || use_cached trunk || conda_install trunk 'trunk=0.21' ||
    cargo_install trunk trunk 0.21.14 || fail "Trunk 0.21 is needed. Run: cargo install trunk"
}

need_wasm_opt() {
  has_version wasm-opt 116 || use_cached wasm-opt || conda_install wasm-opt 'binaryen>=116' ||
    cargo_install wasm-opt wasm-opt 0.116.1 ||
    fail "wasm-opt 116 or later is needed. Install the package binaryen, or run: cargo install wasm-opt"
}

# The command must be the very version of the crate that Cargo.lock names.
need_wasm_bindgen() {
  local version
  version=$(grep -A 1 -x 'name = "wasm-bindgen"' Cargo.lock | sed -n 's/^version = "\(.*\)"/\1/p')
  [ "$(version_of wasm-bindgen)" = "$version" ] || use_cached "wasm-bindgen-$version" ||
    cargo_install "wasm-bindgen-$version" wasm-bindgen-cli "$version" ||
    fail "wasm-bindgen $version is needed. Run: cargo install wasm-bindgen-cli --version $version"
}

need_wasm_split() {
  use_cached wasm-split-0.2.4 ||
    cargo_install wasm-split-0.2.4 wasm_split_cli_support 0.2.4 --features build-binary ||
    fail "wasm-split-cli could not be built from the crate wasm_split_cli_support."
}

need_site_tools() {
  need_rust
  need_trunk
  need_wasm_opt
  need_wasm_bindgen
}

need_node_packages() {
  has_version node 20 || use_cached node || conda_install node 'nodejs>=20' ||
    fail "Node.js 20 or later is needed: https://nodejs.org"
  [ node_modules/.package-lock.json -nt package-lock.json ] && return
  say "Installing the npm packages"
  npm ci --no-audit --no-fund --loglevel=error >&2
}

find_chromium() {
  local candidate
  for candidate in "${CHROMIUM:-}" chromium chromium-browser google-chrome google-chrome-stable \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"; do
    command -v "$candidate" 2>/dev/null && return
  done
  return 1
}

# Sets CHROMIUM and CHROMEDRIVER, which the test runners read.
need_chromium() {
  { find_chromium >/dev/null && has "${CHROMEDRIVER:-chromedriver}"; } ||
    apt_install chromium chromium-driver ||
    fail "Chromium and ChromeDriver are needed for the browser tests.
  Debian:  sudo apt-get install chromium chromium-driver
  Fedora:  sudo dnf install chromium chromedriver
  macOS:   brew install --cask google-chrome chromedriver
If they are installed elsewhere, set CHROMIUM and CHROMEDRIVER to their paths."
  CHROMIUM=$(find_chromium)
  CHROMEDRIVER=$(command -v "${CHROMEDRIVER:-chromedriver}")
  export CHROMIUM CHROMEDRIVER
}

find_firefox() {
  local candidate
  for candidate in "${FIREFOX:-}" firefox-esr firefox /Applications/Firefox.app/Contents/MacOS/firefox; do
    command -v "$candidate" 2>/dev/null && return
  done
  return 1
}

# Sets FIREFOX, which its smoke test reads.
need_firefox() {
  find_firefox >/dev/null || use_cached firefox || apt_install firefox-esr || conda_install firefox firefox ||
    fail "Firefox is needed for its smoke test. If it is installed, set FIREFOX to its path."
  FIREFOX=$(find_firefox)
  export FIREFOX
}

need_actionlint() {
  has actionlint || use_cached actionlint || conda_install actionlint actionlint ||
    { has go && GOBIN=$tools_dir/actionlint/bin go install github.com/rhysd/actionlint/cmd/actionlint@latest && use_cached actionlint; } ||
    fail "actionlint is needed: https://github.com/rhysd/actionlint"
}

need_shellcheck() {
  has shellcheck || use_cached shellcheck || apt_install shellcheck || conda_install shellcheck shellcheck ||
    fail "ShellCheck is needed: https://www.shellcheck.net"
}

# A panic's message has the path of its source, which must not publish the builder's home folder.
# Cargo splits these flags at spaces, so a path with one stays as it is.
path_remappings() {
  local crates
  for crates in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*; do
    [[ $crates == *" "* ]] || printf -- '--remap-path-prefix=%s= ' "$crates"
  done
}

# run_trunk COMMAND OPTION...: a release build with the tools found above. Offline, Trunk takes
# them from PATH instead of downloading its own, but then Cargo cannot fetch, so that comes first.
run_trunk() {
  cargo fetch --locked --quiet
  # Trunk refuses the usual NO_COLOR=1, wanting "true".
  NO_COLOR=${NO_COLOR:+true}
  [ -n "$NO_COLOR" ] || unset NO_COLOR
  CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS=$(path_remappings) trunk "$1" --release --offline --locked "${@:2}"
}
