name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: read

concurrency: pages

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable --no-self-update
      - uses: Swatinem/rust-cache@v2
      - uses: mamba-org/setup-micromamba@v2
        with:
          environment-name: site
          create-args: binaryen esbuild
      - id: pages
        uses: actions/configure-pages@v5
      - run: web/build ${{ vars.CAIRNFALL_KOROBEINIKI != 'true' && '--no-default-features' || '' }}
        shell: bash -el {0}
        env:
          # docs/publishing.md describes these.
          CAIRNFALL_SITE: ${{ vars.CAIRNFALL_SITE || steps.pages.outputs.base_url }}
          CAIRNFALL_SERVER: ${{ vars.CAIRNFALL_SERVER }}
          CAIRNFALL_RELAYS: ${{ vars.CAIRNFALL_RELAYS }}
          CAIRNFALL_ICE: ${{ vars.CAIRNFALL_ICE }}
      - uses: actions/upload-pages-artifact@v3
        with:
          path: web/dist

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
