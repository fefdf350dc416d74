# Shared by the other scripts, which source it from the top of the checkout.
# Each need_* function does nothing when the thing is there, and otherwise says what it will install first.
# shellcheck shell=bash

cache=${XDG_CACHE_HOME:-$HOME/.cache}/cairnfall
target=${CARGO_TARGET_DIR:-target}
[[ $target = /* ]] || target=$PWD/$target
PATH=$PATH:${CARGO_HOME:-$HOME/.cargo}/bin

WASM=wasm32-unknown-unknown
OLDEST_RUST=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
# The Rust that is taken from conda-forge where rustup cannot help.
CONDA_RUST=1.96.0
OLDEST_NODE=20
# The oldest that is known to work. 118 refuses the builder's flags.
OLDEST_BINARYEN=121
RUSTUP_SECONDS=120

say() { echo "$*" >&2; }
fail() { say "$*"; exit 1; }
has() { command -v "$1" >/dev/null; }

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

# need_debian PACKAGE...
need_debian() {
    local package missing=()
    for package in "$@"; do
        dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
    done
    [ ${#missing[@]} = 0 ] && return
    say "Installing with apt-get: ${missing[*]}"
    [ -n "${apt_is_updated:-}" ] || as_root apt-get update -qq
    apt_is_updated=yes
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends --no-remove "${missing[@]}" >&2
}

# A C compiler, the headers for sound and gamepads, and the libraries that the window loads.
need_system_libraries() {
    if has apt-get; then
        need_debian gcc libc6-dev pkg-config libasound2-dev libudev-dev libgl1 libx11-6 libxi6 libxkbcommon0
    elif [ "$(uname)" = Linux ] && ! pkg-config --exists alsa libudev; then
        fail "Install a C compiler, pkg-config and the headers of ALSA and udev, then run this again."
    fi
}

rust_is_recent() {
    has cargo && printf '%s\n' "$OLDEST_RUST" "$(rustc -V | cut -d' ' -f2)" | sort -CV
}

rust_has_wasm() {
    [ -d "$(rustc --print target-libdir --target $WASM)" ]
}

# Where its server cannot be reached rustup waits for ever, so it gets a time limit.
try_rustup() {
    has rustup || return
    say "Running: rustup $*"
    if has timeout; then timeout $RUSTUP_SECONDS rustup "$@"; else rustup "$@"; fi
}

# Puts first on PATH a Rust with the wasm target, kept apart from the system's.
use_conda_rust() {
    if [ ! -d "$cache/wasm-toolchain/lib/rustlib/$WASM" ]; then
        has micromamba || return
        say "Installing Rust $CONDA_RUST from conda-forge into $cache/wasm-toolchain"
        micromamba create -q -y -p "$cache/wasm-toolchain" --override-channels -c conda-forge \
            rust=$CONDA_RUST rust-std-$WASM=$CONDA_RUST >&2 || return
    fi
    PATH=$cache/wasm-toolchain/bin:$PATH
}

need_rust() {
    rust_is_recent && return
    if ! has rustup && ! has micromamba && has curl; then
        say "Installing Rust with rustup into ${CARGO_HOME:-$HOME/.cargo}"
        curl --proto =https -fsS --max-time $RUSTUP_SECONDS https://sh.rustup.rs |
            sh -s -- -y --no-modify-path --default-toolchain none || true
        PATH=${CARGO_HOME:-$HOME/.cargo}/bin:$PATH
    fi
    [ ! -d "$cache/wasm-toolchain" ] && try_rustup toolchain install stable && export RUSTUP_TOOLCHAIN=stable
    rust_is_recent || use_conda_rust ||
        fail "Cairnfall needs Rust $OLDEST_RUST or later. Install it from https://rustup.rs and run this again."
}

# This may change PATH. Call it in a subshell, so that native builds keep their compiler and their cache.
need_wasm_rust() {
    rust_has_wasm && return
    [ ! -d "$cache/wasm-toolchain" ] && try_rustup target add $WASM && rust_has_wasm && return
    use_conda_rust || fail "The site needs Rust's $WASM target. Install rustup (https://rustup.rs) or" \
        "micromamba (https://mamba.readthedocs.io), and run this again: either can add it."
}

is_recent_binaryen() { [[ $1 =~ [0-9]+ ]] && [ "${BASH_REMATCH[0]}" -ge $OLDEST_BINARYEN ]; }

# Puts on PATH wasm-opt and wasm-split, which shrink and divide the game. Fails if they are not to be had.
find_wasm_opt() {
    PATH=$cache/binaryen/bin:$PATH
    is_recent_binaryen "$(wasm-opt --version 2>/dev/null)" && return
    if has micromamba; then
        say "Installing binaryen from conda-forge into $cache/binaryen"
        micromamba create -q -y -p "$cache/binaryen" --override-channels -c conda-forge \
            "binaryen>=$OLDEST_BINARYEN" >&2
    else
        is_recent_binaryen "$(apt-cache policy binaryen 2>/dev/null | grep Candidate)" && need_debian binaryen
    fi
}

# Puts on PATH an esbuild, which shortens the site's scripts. Fails if there is none to be had.
find_esbuild() {
    PATH=$cache/esbuild/bin:$PATH
    has esbuild && return
    if has micromamba; then
        say "Installing esbuild from conda-forge into $cache/esbuild"
        micromamba create -q -y -p "$cache/esbuild" --override-channels -c conda-forge esbuild >&2 && return
    fi
    has apt-get && need_debian esbuild
}

node_is_recent() {
    has node && has npm && [ "$(node -p 'parseInt(process.versions.node)')" -ge $OLDEST_NODE ]
}

need_node() {
    node_is_recent && return
    if [ ! -d "$cache/node" ] && has micromamba; then
        say "Installing Node.js from conda-forge into $cache/node"
        micromamba create -q -y -p "$cache/node" --override-channels -c conda-forge nodejs >&2
    fi
    PATH=$cache/node/bin:$PATH
    if ! has node && has apt-get; then need_debian nodejs npm; fi
    node_is_recent || fail "The tests need Node.js $OLDEST_NODE or later. Install it from https://nodejs.org."
}

need_node_modules() {
    need_node
    [ node_modules/.package-lock.json -nt package-lock.json ] && return
    say "Installing the JavaScript test tools with npm into node_modules"
    npm ci --no-audit --no-fund >&2
}

# need_program COMMAND PACKAGE... Outside CI a failure stops only the tests that use it.
need_program() {
    local command=$1
    shift
    if has apt-get; then need_debian "$@" && return; elif has "$command"; then return; fi
    [ -z "${CI:-}" ] || fail "Could not install $command."
    say "Could not install $command, so the tests that use it will not pass."
}

# Debian starts a server that it installs. The tests start their own, so this one is turned off again.
need_server() {
    has "$1" && return
    need_program "$@"
    if [ -d /run/systemd/system ] && has "$1"; then as_root systemctl disable --now "$2"; fi
}

need_nostr_relay() {
    has nostr-relay && return
    python3 -c 'import ensurepip' 2>/dev/null || need_program python3 python3-venv
    say "Installing nostr-relay from PyPI into $cache/nostr-relay"
    python3 -m venv "$cache/nostr-relay"
    "$cache/nostr-relay/bin/pip" install -q nostr-relay==1.14 >&2
}

# unpack_debian PACKAGE FOLDER, for a service that must never start on this machine's own network.
unpack_debian() {
    [ -d "$2" ] && return
    say "Unpacking Debian's $1 into $2"
    [ -n "${apt_is_updated:-}" ] || as_root apt-get update -qq
    apt_is_updated=yes
    local download
    download=$(mktemp -d)
    (cd "$download" && apt-get download -qq "$1" && dpkg -x ./*.deb files) >&2 &&
        mkdir -p "$cache" && mv "$download/files" "$2"
    rm -r "$download"
    [ -d "$2" ]
}

need_miniupnpd() {
    has miniupnpd && return
    has apt-get && unpack_debian miniupnpd-nftables "$cache/miniupnpd" && return
    [ -z "${CI:-}" ] || fail "Could not unpack miniupnpd."
    say "Could not unpack miniupnpd, so the tests that use it will not pass."
}

need_test_programs() {
    PATH=$PATH:/usr/sbin:$cache/nostr-relay/bin
    # The whole browser takes twice the processor time for each page that it opens.
    has "${CHROMIUM:-chromium-headless-shell}" || need_program chromium-headless-shell chromium-headless-shell
    has "${FIREFOX:-firefox-esr}" || need_program firefox-esr firefox-esr
    need_program WebKitWebDriver webkit2gtk-driver
    need_program Xvfb xvfb libgl1-mesa-dri libegl1
    need_program xdotool xdotool
    need_program setxkbmap x11-xkb-utils
    need_program fc-list fontconfig fonts-noto-core fonts-noto-cjk fonts-noto-color-emoji
    need_program import imagemagick
    need_program ip iproute2
    need_program nft nftables
    need_program python3 python3
    need_program curl curl
    need_program openssl openssl
    need_program systemd-analyze systemd
    need_program pulseaudio pulseaudio pulseaudio-utils libasound2-plugins
    need_nostr_relay
    need_miniupnpd
    need_server nginx nginx
    need_program nginx libnginx-mod-stream
    need_server turnserver coturn
}
