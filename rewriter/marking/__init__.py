"""Marks submissions against an assignment. In the order of the work:

    settings, assignment   read `assignment.toml`, and vet its cases (`drafting` writes them)
    exports, archives      find each student's files, and unpack them
    trial                  build a scratch copy, and run it on every case
    rules, marks           judge each output, and turn the verdicts into marks
    topics, feedback       name the features and the kinds of fault that cost marks
    pages, sheet, reports  write all that down, for people and for programs

`classroom` takes a whole class through these steps, and `autograders` packs them for a service.
"""
