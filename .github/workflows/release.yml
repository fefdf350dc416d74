name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  package:
    strategy:
      matrix:
        include:
          # An old Ubuntu, so that the programs run with glibc 2.35. Its container outlives its runner.
          - system: ubuntu-latest
            container: ubuntu:22.04
          - system: windows-latest
          - system: macos-latest
          - system: macos-15-intel
    runs-on: ${{ matrix.system }}
    container: ${{ matrix.container }}
    defaults:
      run:
        # A login shell, which is where micromamba puts binaryen on the path.
        shell: bash -el {0}
    steps:
      - if: matrix.container
        run: |
          apt-get update
          apt-get install -y --no-install-recommends bzip2 ca-certificates curl git
          curl --proto =https -fsS https://sh.rustup.rs | sh -s -- -y --profile minimal
      - uses: actions/checkout@v4
      - run: rustup update stable --no-self-update
      - uses: mamba-org/setup-micromamba@v2
        with:
          environment-name: site
          create-args: binaryen esbuild
      # Without it the site would be built all the same, but larger.
      - run: wasm-opt --version
      - run: scripts/package ${{ vars.CAIRNFALL_KOROBEINIKI != 'true' && '--no-default-features' || '' }}
        env:
          # docs/publishing.md describes these.
          CAIRNFALL_SITE: ${{ vars.CAIRNFALL_SITE }}
          CAIRNFALL_SERVER: ${{ vars.CAIRNFALL_SERVER }}
          CAIRNFALL_RELAYS: ${{ vars.CAIRNFALL_RELAYS }}
          CAIRNFALL_ICE: ${{ vars.CAIRNFALL_ICE }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: target/cairnfall-*.tar.gz
          if-no-files-found: error

  publish:
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" cairnfall-*.tar.gz --generate-notes
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
