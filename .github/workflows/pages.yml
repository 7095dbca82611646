name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency: pages-${{ github.ref }}

jobs:
  # Together these are what .ci/run does.
  check:
    name: ${{ matrix.name }}
    runs-on: ubuntu-latest
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: lint, command: scripts/lint }
          - { name: native, command: scripts/test native }
          - { name: wasm, command: scripts/test wasm }
          - { name: site, command: scripts/test site firefox }
    steps:
      - uses: actions/checkout@v5
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cache/n-queens
            ~/.cargo/registry
            target
          key: ${{ matrix.name }}-${{ hashFiles('Cargo.lock', 'scripts/lib/*.sh') }}
          restore-keys: ${{ matrix.name }}-
      # A newer Clippy may have new warnings, and any warning fails the run.
      - name: Choose the Rust version
        run: rustup default 1.95
      - run: ${{ matrix.command }}
      - if: matrix.name == 'site'
        uses: actions/upload-artifact@v6
        with:
          name: release-archive
          path: release/*.tar.gz
      - if: matrix.name == 'site'
        uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  publish:
    if: github.ref == 'refs/heads/main'
    needs: check
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
