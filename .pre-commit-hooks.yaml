# Each hook is the command line. It looks at whole folders, so editing either a source or an
# output triggers it, and so does deleting one. With --tracked it sees only what is committed.
- id: friendtj-check
  name: friendtj check
  description: Proves each output a right allocation of its source.
  entry: friendtj check --tracked
  language: python
  pass_filenames: false
  always_run: true
- id: friendtj-rewrite
  name: friendtj rewrite
  description: Brings the outputs up to date, and fails until the commit has them.
  entry: friendtj rewrite --tracked --fail-on-change
  args: [testcase, -o, testcase-output]
  language: python
  pass_filenames: false
  always_run: true
- id: friendtj-grade
  name: friendtj grade
  description: Builds your allocator and runs it on the test cases. Give --build and --command in `args`.
  entry: friendtj grade --tracked
  language: python
  pass_filenames: false
  always_run: true
