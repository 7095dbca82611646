# shellcheck shell=bash
# The ways to install a tool. Each fails quietly, so that the next can be tried, and keeps what its
# installer said in a log. Tools live in the user's cache folder, so that a second clone reuses them.

tools_dir=${NQUEENS_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/n-queens}
install_log=$tools_dir/install.log

say() { printf '==> %s\n' "$*" >&2; }
fail() { printf 'error: %s\n' "$*" >&2; exit 1; }
has() { command -v "$1" >/dev/null 2>&1; }

# give_up MESSAGE: for a tool that could not be installed.
give_up() {
  [ -z "${has_logged:-}" ] || say "What the installers said is in $install_log"
  fail "$@"
}

logged() {
  mkdir -p "$tools_dir"
  has_logged=yes
  "$@" >>"$install_log" 2>&1
}

# use_cached NAME: puts an earlier install on PATH, if there is one.
use_cached() { [ -d "$tools_dir/$1/bin" ] && export PATH="$tools_dir/$1/bin:$PATH"; }

# conda_install NAME PACKAGE...
conda_install() {
  local name=$1 client
  shift
  for client in micromamba mamba conda; do
    has "$client" || continue
    say "Installing $* from conda-forge"
    logged "$client" create --yes --quiet --prefix "$tools_dir/$name" --override-channels \
      --channel conda-forge "$@" && use_cached "$name" && return
  done
  return 1
}

# by_platform LINUX_INTEL LINUX_ARM MAC_INTEL MAC_ARM: the one that is for this machine.
by_platform() {
  case "$(uname -sm)" in
    "Linux x86_64") echo "$1" ;;
    "Linux aarch64") echo "$2" ;;
    "Darwin x86_64") echo "$3" ;;
    "Darwin arm64") echo "$4" ;;
    *) echo unknown ;;
  esac
}

# download NAME PROGRAM URL: a maker's own archive. It is kept only if its program runs here.
download() {
  local staging=$tools_dir/$1.partial program
  has curl || return 1
  rm -rf "$staging"
  mkdir -p "$staging/files" "$staging/bin"
  if logged curl --fail --silent --show-error --location --connect-timeout 10 --output "$staging/archive" "$3" &&
    logged tar -xzf "$staging/archive" -C "$staging/files" &&
    program=$(cd "$staging" && find files -type f -name "$2" | head -n 1) &&
    logged "$staging/$program" --version; then
    rm -r "$staging/archive" "${staging:?}/bin"
    ln -s "$(dirname "$program")" "$staging/bin"
    mv "$staging" "$tools_dir/$1"
    say "Downloaded $1"
    use_cached "$1"
  else
    rm -rf "$staging"
    return 1
  fi
}

# npm_install NAME PACKAGE
npm_install() {
  has npm || return 1
  say "Installing $2 with npm"
  logged npm install --global --prefix "$tools_dir/$1" "$2" && use_cached "$1"
}

# pip_install NAME PACKAGE...: their programs alone go on PATH, and not the environment's Python.
pip_install() {
  local environment=$tools_dir/$1/environment package
  say "Installing ${*:2} with pip"
  logged python3 -m venv "$environment" && logged "$environment/bin/pip" install "${@:2}" || return 1
  mkdir -p "$tools_dir/$1/bin"
  for package in "${@:2}"; do ln -sf "$environment/bin/${package%%=*}" "$tools_dir/$1/bin/"; done
  use_cached "$1"
}

# cargo_install NAME CRATE VERSION
cargo_install() {
  say "Found no ready-made $2 $3, so building it. That takes a few minutes, and happens once"
  local install=(logged env -u CARGO_TARGET_DIR cargo install --root "$tools_dir/$1" --version "$3" "$2")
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
  logged "${as_root[@]}" apt-get update -qq &&
    logged "${as_root[@]}" apt-get install -y -qq --no-install-recommends "$@"
}
