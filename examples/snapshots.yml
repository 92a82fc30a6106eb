# Checks a project's snapshots on every pull request. Save it as .github/workflows/snapshots.yml, and fill in the repository.
# It checks the scenes under Fixtures/ and the package LayoutPreviews/, whichever the project has.
#
# How far this was checked: actionlint passes it, and its `run` steps ran in order on Debian 12 with Swift 6.3.
# GitHub has not run it, so the image's name and the steps that use an action are untried.
name: Snapshots
on: pull_request
permissions:
  contents: read
env:
  LAYOUTSHOT_REPOSITORY: https://github.com/OWNER/layoutshot.git

jobs:
  snapshots:
    runs-on: ubuntu-latest
    container: swift:6.3-bookworm
    steps:
      - uses: actions/checkout@v4

      - name: Fetch Layoutshot and its system packages
        id: source
        run: |
          git clone --depth 1 -- "$LAYOUTSHOT_REPOSITORY" /opt/layoutshot
          /opt/layoutshot/.make/install-packages make build fonts-noto-cjk
          echo "commit=$(git -C /opt/layoutshot rev-parse HEAD)" >> "$GITHUB_OUTPUT"

      - name: Restore the command
        id: command
        if: hashFiles('Fixtures/**') != ''
        uses: actions/cache/restore@v4
        with:
          path: /usr/local/bin/layoutshot
          key: layoutshot-${{ runner.arch }}-${{ steps.source.outputs.commit }}
      - name: Build the command
        id: build
        if: hashFiles('Fixtures/**') != '' && steps.command.outputs.cache-hit != 'true'
        run: make -C /opt/layoutshot install
      # Saved now, so that a failing snapshot does not cost another build.
      - name: Keep the command
        if: steps.build.outcome == 'success'
        uses: actions/cache/save@v4
        with:
          path: /usr/local/bin/layoutshot
          key: ${{ steps.command.outputs.cache-primary-key }}

      - name: Check the scenes
        if: hashFiles('Fixtures/**') != ''
        run: layoutshot test

      # The package must name Layoutshot by its git URL, as `layoutshot init --uikit --library GIT-URL` writes it.
      - name: Check the app's own cells
        if: ${{ !cancelled() && hashFiles('LayoutPreviews/Package.swift') != '' }}
        run: swift test --package-path LayoutPreviews

      - name: Refuse to pass with nothing to check
        if: hashFiles('Fixtures/**', 'LayoutPreviews/Package.swift') == ''
        run: echo "::error::This project has neither Fixtures nor LayoutPreviews" && exit 1

      - name: Show the failures in the job's summary
        if: failure()
        run: find . -path '*/.layoutshot/*' -name summary.md -exec cat {} + >> "$GITHUB_STEP_SUMMARY"
      - name: Upload the reports
        if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: snapshot-reports
          include-hidden-files: true
          path: |
            .layoutshot/
            LayoutPreviews/.layoutshot/
