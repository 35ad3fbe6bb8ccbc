name: Test and build

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Run every check, and build
        if: runner.os == 'Linux'
        run: .ci/run
      - name: Test the lowest versions that are allowed
        if: runner.os == 'Linux'
        run: .ci/lowest
      - name: Install NSIS
        if: runner.os == 'Windows'
        run: choco install nsis --no-progress
      - name: Test and build
        if: runner.os != 'Linux'
        run: |
          python run.py test
          python run.py bundle
      - name: Pack the apps
        if: runner.os == 'macOS'
        run: |
          # hdiutil fails now and then with "Resource busy".
          for seconds in 0 10 30 60; do
            sleep "$seconds"
            if hdiutil create -ov -volname "Qubic and Fox and Geese" -srcfolder dist build/apps.dmg; then
              mv build/apps.dmg dist/qubic-foxgeese.dmg
              exit 0
            fi
          done
          exit 1
      - uses: actions/upload-artifact@v4
        with:
          name: qubic-foxgeese-${{ runner.os }}
          if-no-files-found: error
          path: |
            dist/*.deb
            dist/*-setup.exe
            dist/*.dmg
