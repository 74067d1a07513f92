#!/usr/bin/env bash
# Builds the tool and the solutions for another target into target/cross, and installs nothing.
# Usage: cross-build.sh x86_64-pc-windows-gnu|aarch64-unknown-linux-gnu [CARGO OPTIONS]
set -euo pipefail
cd "$(dirname "$0")/.."

target=$1
shift
case $target in
    x86_64-pc-windows-gnu) linker=x86_64-w64-mingw32-gcc package=gcc-mingw-w64-x86-64 ;;
    aarch64-unknown-linux-gnu) linker=aarch64-linux-gnu-gcc package=gcc-aarch64-linux-gnu ;;
    *) echo "cross-build.sh does not know the target $target" >&2 && exit 2 ;;
esac
if ! command -v "$linker" >/dev/null; then
    echo "$linker is missing: on Debian, install $package" >&2
    exit 2
fi

libraries=$(rustc --print sysroot)/lib/rustlib
if [[ ! -d $libraries/$target ]]; then
    if [[ ! -d $libraries/src/rust/library ]]; then
        echo "Rust's library for $target is missing: run 'rustup target add $target'," \
            "or install rust-src to build it from" >&2
        exit 2
    fi
    export RUSTC_BOOTSTRAP=1
    set -- -Zbuild-std "$@"
fi
# In a shared folder, RUSTC_BOOTSTRAP would make this and the usual build redo each other's macros.
cargo build --locked --workspace --exclude docgen --bins --target "$target" \
    --target-dir "${CARGO_TARGET_DIR:-target}/cross" \
    --config "target.$target.linker = '$linker'" "$@"
