#!/usr/bin/env bash
# Packs the binaries, the bundles, the docs and the fixtures under target/dist: one archive for this
# system, and one for Windows if the cross compiler is there.
set -euo pipefail
cd "$(dirname "$0")/.."

target=$(realpath -m "${CARGO_TARGET_DIR:-target}")
staging=$(mktemp -d)
trap 'rm -rf "$staging"' EXIT
mkdir -p "$target/dist"

cargo build --locked --release --workspace --exclude docgen --bins
judge=$target/release/judge
version=$("$judge" --version)
"$judge" bundle --all -o "$staging/bundles"
"$judge" bundle --all --textbook -o "$staging/bundles"

# Lays out the folder $name for a system, from its built binaries and their file extension.
stage() {
    local built=$2 exe=$3 problem
    name=search-problems-${version#judge }-$1
    mkdir -p "$staging/$name/bin"
    cp "$built/judge$exe" "$staging/$name/bin"
    for problem in crates/problems/*/kit; do
        cp "$built/$(basename "$(dirname "$problem")")$exe" "$staging/$name/bin"
    done
    cp -R LICENSE README.md CHANGELOG.md docs fixtures "$staging/bundles" "$staging/$name"
    # The pages, and the sources that they link to. With its own sources beside it, the tool would
    # take the folder for a checkout, and ask for Cargo.
    tar -c --exclude=crates/tools/judge --exclude=node_modules crates | tar -x -C "$staging/$name"
}

stage "$(rustc --print host-tuple)" "$target/release" ''
tar -czf "$target/dist/$name.tar.gz" -C "$staging" "$name"
echo "$target/dist/$name.tar.gz"

windows=x86_64-pc-windows-gnu
status=0
command -v zip >/dev/null || { echo "zip is missing" >&2 && status=2; }
((status)) || scripts/cross-build.sh $windows --release || status=$?
# Status 2 is a missing tool, and any other a failed build.
if ((status == 2)); then
    echo "The Windows archive was NOT packed." >&2
    exit 0
fi
((status == 0))
stage $windows "$target/cross/$windows/release" .exe
(cd "$staging" && zip -qr - "$name") >"$target/dist/$name.zip"
echo "$target/dist/$name.zip"
