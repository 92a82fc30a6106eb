<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="layoutshot" tests="1" failures="1" errors="0" skipped="0">
  <testsuite name="blocks" tests="1" failures="1" errors="0" skipped="0">
    <testcase classname="blocks" name="blocks/small_top" file="Fixtures/blocks.yaml"><failure message="section 1, item 0 became 5 pt taller">section 1, item 0 became 5 pt taller
section 1, item 1 moved 5 pt down, and became 5 pt taller
section 1, item 2 moved 10 pt down, and became 5 pt taller
the content became 30 pt taller
3,000 pixels differ, by up to 204 levels</failure></testcase>
  </testsuite>
</testsuites>
