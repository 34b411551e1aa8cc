#!/usr/bin/env bash
# Finishes the site that Trunk has staged: splits the module, and adds the prose and the scripts that are fetched later.
set -euo pipefail

source_dir="$TRUNK_SOURCE_DIR"
target_dir="${CARGO_TARGET_DIR:-$source_dir/target}"
cd "$TRUNK_STAGING_DIR"

digest() { if command -v sha256sum >/dev/null; then sha256sum; else shasum -a 256; fi <"$1" | cut -c1-64; }

# The tools run here, so they use the ordinary standard library.
build_tool() { (cd "$source_dir" && unset RUSTC_BOOTSTRAP && cargo build --quiet --locked --package "$1"); }

# edit FILE EXPRESSION...: applies each sed expression, and fails if one changes nothing.
edit() {
  local file="$1" expression
  for expression in "${@:2}"; do
    sed -E -e "$expression" "$file" >"$file.new"
    if cmp -s "$file" "$file.new"; then
      echo "build/site.sh: $expression matches nothing in $file" >&2
      exit 1
    fi
    mv "$file.new" "$file"
  done
}

minify_module() {
  esbuild --minify --format=esm --target=safari16.4 <"$1" >"$1.new"
  mv "$1.new" "$1"
}

# The page's own scripts fill its last script element, which saves a slow computer three requests before it can show a word.
add_page_script() {
  local page script hash
  page=$(<index.html)
  # Browsers that are too old for the app must be able to parse it, and so to say that they are.
  script=$(cat "$source_dir"/web/{boot,fit,offline}.js | esbuild --minify --format=iife --target=es2017 --supported:dynamic-import=true)
  hash=$(printf '%b' "$(digest <(printf '%s' "$script") | sed 's/../\\x&/g')" | base64)
  printf '%s%s%s\n' "${page%</script>*}" "$script" "</script>${page##*</script>}" >index.html
  edit index.html "s|sha256-PAGE_SCRIPT|sha256-$hash|"
}

# Trunk cannot split a module, so this takes the place of what it made. The folder is named by its content.
split_module() {
  local parts
  mkdir app
  wasm-split-cli "$target_dir/wasm32-unknown-unknown/$TRUNK_PROFILE/kakuritsu.wasm" app >&2
  wasm-bindgen --target web --no-typescript --no-demangle --keep-lld-exports \
    --out-name main --out-dir app app/main.wasm
  rm app/main.wasm kakuritsu-*
  build_tool packer
  (cd app && "$target_dir/debug/packer")
  if [ "$TRUNK_PROFILE" = release ]; then
    # Memory starts with the far end of the stack, so only an overflow, which traps anyway, reaches its first kilobyte.
    printf '%s\n' app/*.wasm | xargs -P 2 -I MODULE \
      wasm-opt --quiet --low-memory-unused -Oz -Oz --strip-debug --strip-producers --strip-target-features \
      --enable-bulk-memory --enable-nontrapping-float-to-int --enable-reference-types \
      MODULE -o MODULE 2> >(grep -v "unknown name subsection" >&2)
    "$target_dir/debug/packer" app/*.wasm
  fi
  edit app/main.js '/^export class IntoUnderlying/,/^if \(Symbol.dispose\) IntoUnderlying/d'
  # The bindings import the loader afresh for each part.
  edit app/main.js '/^import \* as import([2-9]|[0-9]{2,}) from ".\/parts.js"/d' '/^ *"[^"]*": import([2-9]|[0-9]{2,}),$/d'
  minify_module app/main.js
  minify_module app/parts.js
  parts="app-$(digest <(cat app/*) | cut -c1-16)"
  mv app "$parts"
  edit index.html "s|kakuritsu-[0-9a-f]*_bg.wasm|$parts/main_bg.wasm|g" "s|kakuritsu-[0-9a-f]*\.js|$parts/main.js|g" \
    "s|</title>|&<link rel=modulepreload href=./$parts/parts.js>|"
}

if grep -qs __wasm_split kakuritsu-*.js; then split_module; fi

add_page_script

# Named by content, as Trunk's own files are, so that a page never meets another release's worker.
worker="worker-$(digest "$source_dir/web/worker.js" | cut -c1-16).js"
cp "$source_dir/web/worker.js" "$worker"
edit index.html "s/WORKER/$worker/"

# One file, since a browser never asks again for an import that has failed.
cat "$source_dir"/web/export/*.js >export.js
minify_module export.js
export_script="export-$(digest export.js | cut -c1-16).js"
mv export.js "$export_script"
edit index.html "s/EXPORT/$export_script/"

# This copies the page to each address, so it comes after every edit to the page.
build_tool prose
"$target_dir/debug/prose" "$source_dir" .

# What is kept for use offline. A bundle only repeats some packs, and only chats and search engines ask for a preview.
files=$(find . -type f -not -name "bundle-*" -not -path "./previews/*" | LC_ALL=C sort | while read -r file; do printf '"%s":"%s",' "${file#./}" "$(digest "$file")"; done)
build=$(digest <(echo "$files") | cut -c1-16)
cp "$source_dir/web/service-worker.js" .
edit service-worker.js "s|^const FILES = .*|const FILES = {$files};|" "s|^const BUILD = .*|const BUILD = \"$build\";|"
