# Untried: actionlint accepts this file, but it has never run.
name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: python -m pip install -c requirements.lock -e ".[test]"
      - run: python -m pytest -n auto
        env:
          CI: "false" # Tests that need Linux programs or the reference games then skip.

  build:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 30
    steps:
      - run: apt-get update -qq && apt-get install -qq --no-install-recommends ca-certificates git
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
          micromamba-binary-path: /usr/local/bin/micromamba
      - run: bash .ci/windows
      - uses: actions/upload-artifact@v4
        with:
          name: download
          path: dist/Tricktalk-*
          compression-level: 0
          if-no-files-found: error

  install:
    needs: build
    runs-on: windows-latest
    timeout-minutes: 15
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: download
      - name: Install, play a match against the expert and review it
        shell: pwsh
        run: |
          $PSNativeCommandUseErrorActionPreference = $true
          Start-Process -Wait (Get-Item Tricktalk-*-setup.exe) /S
          $game = "$env:LOCALAPPDATA\Programs\Tricktalk\Tricktalk.exe"
          & $game doctor # For the log only: it ends well whatever it finds.
          # One of these is legal at every turn.
          $cards = foreach ($suit in "C", "D", "H", "S") { "6 7 8 9 10 J Q K A".Split() | ForEach-Object { "$suit$_" } }
          (@("trump:H") + $cards) * 9 | & $game play jass --rounds 1 --seed 3 --level expert --view text --speed instant
          $report = & $game export | & $game replay - --json | ConvertFrom-Json
          if ($null -eq $report.winner) { throw "The match was not played to its end." }
          # A match goes on without the search, but a review fails.
          & $game review
          & $game arena jass expert beginner --deals 1

  release:
    if: github.ref_type == 'tag'
    needs: [test, install]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: download
      # The files are named after the tag, so this fails if it differs from the version in pyproject.toml.
      - run: |
          name=Tricktalk-${GITHUB_REF_NAME#v}
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes "$name-setup.exe" "$name.zip"
