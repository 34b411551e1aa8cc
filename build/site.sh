#!/usr/bin/env bash
# Finishes the site that Trunk has staged: adds the prose and the worker, and a service worker that lists every file.
set -euo pipefail

source_dir="$TRUNK_SOURCE_DIR"
cd "$TRUNK_STAGING_DIR"

digest() { if command -v sha256sum >/dev/null; then sha256sum; else shasum -a 256; fi <"$1" | cut -c1-64; }

cp -R "$source_dir/target/prose" .

# Named by content, as Trunk's own files are, so that a page never meets another release's worker.
worker="worker-$(digest "$source_dir/web/worker.js" | cut -c1-16).js"
cp "$source_dir/web/worker.js" "$worker"
sed "s/WORKER/$worker/" index.html >index.new
mv index.new index.html

files=$(find . -type f | LC_ALL=C sort | while read -r file; do printf '"%s":"%s",' "${file#./}" "$(digest "$file")"; done)
build=$(digest <(echo "$files") | cut -c1-16)
sed -e "s|^const FILES = .*|const FILES = {$files};|" -e "s|^const BUILD = .*|const BUILD = \"$build\";|" \
  "$source_dir/web/service-worker.js" >service-worker.js
