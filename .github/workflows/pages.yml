name: Test and deploy

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - uses: mamba-org/setup-micromamba@v3
        with:
          micromamba-binary-path: /home/runner/.local/bin/micromamba
      - uses: actions/cache@v6
        with:
          path: |
            ~/.cache/kakuritsu
            ~/.cargo/registry
          key: tools-${{ runner.os }}-${{ hashFiles('Cargo.lock', 'scripts/lib/tools.sh') }}
      - name: Install Japanese fonts
        run: sudo apt-get update -qq && sudo apt-get install -qq -y fonts-noto-cjk
      - run: .ci/run
        env:
          # Chats and search engines need the site's whole address. Set the variable SITE_ADDRESS if it is not this one.
          KAKURITSU_SITE: ${{ vars.SITE_ADDRESS || format('https://{0}.github.io/{1}/', github.repository_owner, github.event.repository.name) }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    if: github.ref == 'refs/heads/main' && github.event_name != 'pull_request'
    needs: test
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
