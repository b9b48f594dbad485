#!/usr/bin/env bash
# Installs the last commit as a wheel and from a git URL, each into a clean environment, and runs the
# loop with real models from a folder whose modules shadow ours. Too slow for `make test`.
set -euo pipefail
repository=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
unset PYTHONPATH PYTHONDONTWRITEBYTECODE

git clone --quiet "$repository" clone
python3 -m pip wheel --quiet --no-deps --wheel-dir dist ./clone
for module in db prompts pipeline studio; do
    echo "raise SystemExit('The decoy $module.py was imported.')" > "$module.py"
done

try() {
    python3 -m venv "$1"
    "$1/bin/pip" install --quiet --no-compile --constraint clone/constraints.txt "$2"
    local run=("$1/bin/charstudio" --workspace "$1-workspace")
    "${run[@]}" add "Ludwig van Beethoven" --from clone/pipeline/sample/profile.md
    "${run[@]}" generate beet --scenes 1 --protective 2 --recall 1
    "${run[@]}" approve beet --all --yes
    "${run[@]}" train beet --max-steps 2 --set checkpoints=1
    "${run[@]}" chat beet -m "Who are you?" --max-tokens 24
    "${run[@]}" evaluate beet --contender chosen --questions 1 --topics 0
    "${run[@]}" export beet --format report --to "$1.html"
    "${run[@]}" export beet --format adapter --to "$1-adapter"
    COMP_WORDS="charstudio eval" COMP_CWORD=1 _CHARSTUDIO_COMPLETE=complete_bash "$1/bin/charstudio" |
        grep --line-regexp evaluate
    echo "ok: $1"
}

try wheel dist/*.whl
try git "git+file://$scratch/clone"
