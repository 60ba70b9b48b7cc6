# Each hook is the command line. It looks at whole folders, so editing either a source or an
# output triggers it, and so does deleting one.
- id: friendtj-check
  name: friendtj check
  description: Proves each output a right allocation of its source.
  entry: friendtj check
  language: python
  pass_filenames: false
  always_run: true
- id: friendtj-rewrite
  name: friendtj rewrite
  description: Brings the outputs up to date, and fails if that changed or created one.
  entry: friendtj rewrite --fail-on-change
  args: [testcase, -o, testcase-output]
  language: python
  pass_filenames: false
  always_run: true
- id: friendtj-grade
  name: friendtj grade
  description: Runs your allocator on the test cases. Give it --command in `args`.
  entry: friendtj grade
  language: python
  pass_filenames: false
  always_run: true
