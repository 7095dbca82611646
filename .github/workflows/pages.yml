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
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cache/n-queens
            ~/.cargo/registry
            target
          key: build-${{ hashFiles('Cargo.lock', 'scripts/lib/*.sh') }}
          restore-keys: build-
      # A newer Clippy may have new warnings, and any warning fails the run.
      - name: Choose the Rust version
        run: rustup default 1.95
      - name: Test, lint and build
        run: .ci/run
      - uses: actions/upload-artifact@v4
        with:
          name: release-archive
          path: release/*.tar.gz
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist

  publish:
    if: github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
