#!/usr/bin/env bash
# Gradescope runs this once, as root, to build the image. Add what your students' builds need.
set -euo pipefail
source_folder="$(cd "$(dirname "$0")" && pwd)"
export DEBIAN_FRONTEND=noninteractive

# Ubuntu 22.04's python3 is 3.10, which is too old for us. Its archive has python3.11 as well.
is_new_enough() { "$1" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; }
packages=()
python=python3
is_new_enough "$python" || python=python3.11
is_new_enough "$python" || packages+=(python3.11)
command -v javac >/dev/null || packages+=(openjdk-17-jdk-headless)
if [ ${#packages[@]} -gt 0 ]; then
  apt-get update
  apt-get install -y --no-install-recommends "${packages[@]}"
fi
"$python" -c 'import sys; print(sys.executable)' > "$source_folder/python"

id student >/dev/null 2>&1 || useradd --no-create-home student
chmod 700 "$source_folder"

# A fault shows now, in the build's log, and not on the first student's submission.
"$python" -m compileall -q "$source_folder/library"
cd "$source_folder/library"
"$python" -m rewriter assignment ../assignment --check
