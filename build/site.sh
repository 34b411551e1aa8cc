#!/usr/bin/env bash
# Finishes the site that Trunk has staged: splits the module, and adds the prose, the worker and the service worker.
set -euo pipefail

source_dir="$TRUNK_SOURCE_DIR"
cd "$TRUNK_STAGING_DIR"

digest() { if command -v sha256sum >/dev/null; then sha256sum; else shasum -a 256; fi <"$1" | cut -c1-64; }

edit_page() { sed "$@" index.html >index.new && mv index.new index.html; }

# Trunk cannot split a module, so this takes the place of what it made. The folder is named by its content.
split_module() {
  local module parts
  mkdir app
  wasm-split-cli "${CARGO_TARGET_DIR:-$source_dir/target}/wasm32-unknown-unknown/$TRUNK_PROFILE/kakuritsu.wasm" app >&2
  wasm-bindgen --target web --no-typescript --no-demangle --keep-lld-exports \
    --out-name main --out-dir app app/main.wasm
  rm app/main.wasm kakuritsu-*
  rustc --edition 2024 -O "$source_dir/build/pack.rs" -o "$source_dir/target/pack"
  (cd app && "$source_dir/target/pack")
  if [ "$TRUNK_PROFILE" = release ]; then
    for module in app/*.wasm; do
      wasm-opt --quiet -Oz --reorder-functions-by-name --strip-debug --strip-producers --strip-target-features \
        --enable-bulk-memory --enable-nontrapping-float-to-int --enable-reference-types \
        "$module" -o "$module" 2> >(grep -v "unknown name subsection" >&2)
    done
  fi
  # The bindings are generated, so their comments and indentation are safe to drop.
  sed -E -e 's/^ +//' -e '/^(\/\*\*|\*|\/\/|$)/d' app/main.js >app/lean.js
  mv app/lean.js app/main.js
  parts="app-$(digest <(cat app/*) | cut -c1-16)"
  mv app "$parts"
  edit_page -e "s|kakuritsu-[0-9a-f]*_bg.wasm|$parts/main_bg.wasm|g" -e "s|kakuritsu-[0-9a-f]*\.js|$parts/main.js|g" \
    -e "s|</title>|&<link rel=modulepreload href=./$parts/__wasm_split.js>|"
}

if grep -qs __wasm_split kakuritsu-*.js; then split_module; fi

cp -R "$source_dir/target/prose" .

# Named by content, as Trunk's own files are, so that a page never meets another release's worker.
worker="worker-$(digest "$source_dir/web/worker.js" | cut -c1-16).js"
cp "$source_dir/web/worker.js" "$worker"
edit_page "s/WORKER/$worker/"

files=$(find . -type f | LC_ALL=C sort | while read -r file; do printf '"%s":"%s",' "${file#./}" "$(digest "$file")"; done)
build=$(digest <(echo "$files") | cut -c1-16)
sed -e "s|^const FILES = .*|const FILES = {$files};|" -e "s|^const BUILD = .*|const BUILD = \"$build\";|" \
  "$source_dir/web/service-worker.js" >service-worker.js
