# shellcheck shell=bash
# Finds each tool that the scripts need, and installs the ones that are missing.
# The order is always: what is on PATH, an earlier install, a ready-made build, and only then compiling.

project_root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
cd "$project_root" || exit 1
# shellcheck source=scripts/lib/install.sh
source scripts/lib/install.sh

wasm_target=wasm32-unknown-unknown
conda_rust_version=1.96

# version_at_least FOUND WANTED
version_at_least() { [ "$(printf '%s\n' "$1" "$2" | sort -V | head -n 1)" = "$2" ]; }
version_of() { "$1" --version 2>/dev/null | grep -Eo '[0-9]+(\.[0-9]+)*' | head -n 1; }
has_version() { has "$1" && version_at_least "$(version_of "$1")" "$2"; }

manifest_field() { sed -n "s/^$1 = \"\(.*\)\"/\1/p" Cargo.toml | head -n 1; }
oldest_rust() { manifest_field rust-version; }

rust_is_ready() {
  has cargo && has_version rustc "$(oldest_rust)" &&
    [ -d "$(rustc --print target-libdir --target "$wasm_target" 2>/dev/null)" ]
}

# Rust links with the C compiler.
need_linker() {
  has cc || use_cached cc || conda_install cc c-compiler || apt_install gcc libc6-dev ||
    give_up "A C compiler is needed, since Rust links with it.
  Debian:  sudo apt-get install gcc libc6-dev
  Fedora:  sudo dnf install gcc
  macOS:   xcode-select --install"
}

need_rust() {
  need_linker
  rust_is_ready && return
  use_cached rust && rust_is_ready && return
  if has rustup && has_version rustc "$(oldest_rust)"; then
    say "Adding the $wasm_target target with rustup"
    logged rustup target add "$wasm_target" && rust_is_ready && return
    say "rustup could not add it"
  fi
  conda_install rust "rust=$conda_rust_version" "rust-std-$wasm_target=$conda_rust_version" &&
    rust_is_ready && return
  give_up "Rust $(oldest_rust) or later is needed, with the WebAssembly target.
Install rustup (https://rustup.rs), then run: rustup update && rustup target add $wasm_target"
}

need_rust_linters() {
  cargo fmt --version >/dev/null 2>&1 && cargo clippy --version >/dev/null 2>&1 && return
  rustup component add rustfmt clippy || fail "rustfmt and Clippy are needed. Run: rustup component add rustfmt clippy"
}

need_leptosfmt() {
  local version=0.1.33 platform
  platform=$(by_platform x86_64-unknown-linux-musl none {x86_64,aarch64}-apple-darwin)
  [ "$(version_of leptosfmt)" = "$version" ] || use_cached leptosfmt ||
    download leptosfmt leptosfmt "https://github.com/bram209/leptosfmt/releases/download/$version/leptosfmt-$version-$platform.tar.gz" ||
    cargo_install leptosfmt leptosfmt "$version" ||
    give_up "leptosfmt $version is needed. Run: cargo install leptosfmt --version $version"
}

need_trunk() {
  local version=0.21.14 platform
  platform=$(by_platform {x86_64,aarch64}-unknown-linux-gnu {x86_64,aarch64}-apple-darwin)
  has_version trunk 0.21.3 || use_cached trunk || conda_install trunk 'trunk>=0.21.3,<0.22' ||
    download trunk trunk "https://github.com/trunk-rs/trunk/releases/download/v$version/trunk-$platform.tar.gz" ||
    cargo_install trunk trunk "$version" || give_up "Trunk 0.21.3 or later is needed. Run: cargo install trunk --version $version"
}

# Before 117 it cannot read what wasm-bindgen writes, which rules out the crate and Debian 12's package.
need_wasm_opt() {
  local release=version_123 platform
  platform=$(by_platform {x86_64,aarch64}-linux {x86_64,arm64}-macos)
  has_version wasm-opt 117 || use_cached binaryen || conda_install binaryen 'binaryen>=117' ||
    download binaryen wasm-opt "https://github.com/WebAssembly/binaryen/releases/download/$release/binaryen-$release-$platform.tar.gz" ||
    npm_install binaryen 'binaryen@>=117' ||
    give_up "wasm-opt 117 or later is needed. Run one of these:
  npm install --global binaryen
  brew install binaryen"
}

# The command must be the very version of the crate that Cargo.lock names.
need_wasm_bindgen() {
  local version name platform
  version=$(grep -A 1 -x 'name = "wasm-bindgen"' Cargo.lock | sed -n 's/^version = "\(.*\)"/\1/p')
  name=wasm-bindgen-$version
  platform=$(by_platform x86_64-unknown-linux-musl aarch64-unknown-linux-gnu {x86_64,aarch64}-apple-darwin)
  [ "$(version_of wasm-bindgen)" = "$version" ] || use_cached "$name" ||
    download "$name" wasm-bindgen "https://github.com/wasm-bindgen/wasm-bindgen/releases/download/$version/$name-$platform.tar.gz" ||
    cargo_install "$name" wasm-bindgen-cli "$version" ||
    give_up "wasm-bindgen $version is needed. Run: cargo install wasm-bindgen-cli --version $version"
}

# Those that may have to be compiled come last, so that a refusal comes before any wait.
need_site_tools() {
  need_rust
  need_node_packages
  need_python
  need_wasm_opt
  need_trunk
  need_wasm_bindgen
}

need_node_packages() {
  local release=v22.14.0 platform
  platform=$(by_platform linux-{x64,arm64} darwin-{x64,arm64})
  { has_version node 20 && has npm; } || use_cached node || conda_install node 'nodejs>=20' ||
    download node node "https://nodejs.org/dist/$release/node-$release-$platform.tar.gz" ||
    give_up "Node.js 20 or later is needed, with npm. Get it from https://nodejs.org, or run one of these:
  sudo dnf install nodejs
  brew install node"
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
    give_up "Chromium and ChromeDriver are needed for the browser tests.
  Debian:  sudo apt-get install chromium chromium-driver
  Fedora:  sudo dnf install chromium chromedriver
  others:  npx @puppeteer/browsers install chrome@stable
           npx @puppeteer/browsers install chromedriver@stable
If they are not on PATH, set CHROMIUM and CHROMEDRIVER to their paths."
  CHROMIUM=$(find_chromium)
  CHROMEDRIVER=$(command -v "${CHROMEDRIVER:-chromedriver}")
  export CHROMIUM CHROMEDRIVER
}

# Sets CHROMIUM_SHELL to a Chromium with no windows, in which the site's tests take half the time.
# A browser that the user has named is left as their choice.
prefer_chromium_shell() {
  CHROMIUM_SHELL=${CHROMIUM_SHELL:-${CHROMIUM:-}}
  [ -n "$CHROMIUM_SHELL" ] || has chromium-headless-shell || apt_install chromium-headless-shell || true
  CHROMIUM_SHELL=$(command -v "${CHROMIUM_SHELL:-chromium-headless-shell}" || true)
  export CHROMIUM_SHELL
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
    give_up "Firefox is needed for its smoke test.
  Debian:  sudo apt-get install firefox-esr
  Fedora:  sudo dnf install firefox
  macOS:   brew install --cask firefox
If it is installed elsewhere, set FIREFOX to its path."
  FIREFOX=$(find_firefox)
  export FIREFOX
}

# Sets WEBKIT_DRIVER, which its smoke test reads.
need_webkit() {
  { has WebKitWebDriver && has xvfb-run; } || apt_install webkit2gtk-driver xvfb xauth ||
    give_up "WebKitGTK's driver and Xvfb are needed. On Debian: sudo apt-get install webkit2gtk-driver xvfb xauth"
  WEBKIT_DRIVER=$(command -v WebKitWebDriver)
  export WEBKIT_DRIVER
}

need_actionlint() {
  local version=1.7.12
  has actionlint || use_cached actionlint || conda_install actionlint "actionlint=$version" ||
    { has go && GOBIN=$tools_dir/actionlint/bin go install "github.com/rhysd/actionlint/cmd/actionlint@v$version" && use_cached actionlint; } ||
    give_up "actionlint is needed: https://github.com/rhysd/actionlint"
}

# The build fetches NumPy with pip, and the tests run the programs that Watch offers.
need_python() {
  python3 -m pip --version >/dev/null 2>&1 || use_cached python || apt_install python3 python3-pip ||
    conda_install python python pip || give_up "Python 3 is needed, with pip: https://www.python.org"
}

need_python_linters() {
  need_python
  { has ruff && has mypy; } || use_cached python-linters || pip_install python-linters 'ruff==0.17.8' 'mypy==2.5.0' ||
    conda_install python-linters ruff mypy || give_up "Ruff and mypy are needed. Run: pip install ruff mypy"
}

need_shellcheck() {
  has shellcheck || use_cached shellcheck || apt_install shellcheck || conda_install shellcheck shellcheck ||
    give_up "ShellCheck is needed: https://www.shellcheck.net"
}

# A panic's message has the path of its source, which must not publish the builder's home folder.
# Cargo splits these flags at spaces, so a path with one stays as it is.
path_remappings() {
  local crates
  for crates in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*; do
    [[ $crates == *" "* ]] || printf -- '--remap-path-prefix=%s= ' "$crates"
  done
}

# run_trunk COMMAND OPTION...: Trunk with the tools found above. Offline, it takes them from PATH
# instead of downloading its own, but then Cargo cannot fetch, so that comes first.
run_trunk() {
  cargo fetch --locked --quiet
  # Trunk refuses the usual NO_COLOR=1, wanting "true".
  NO_COLOR=${NO_COLOR:+true}
  [ -n "$NO_COLOR" ] || unset NO_COLOR
  # A development build keeps Cargo's usual flags, and so shares compiled code with the wasm tests.
  local flags=
  [[ " $* " != *" --release "* ]] || flags=$(path_remappings)
  CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS=$flags trunk "$@" --offline --locked
}
