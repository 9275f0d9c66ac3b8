#!/usr/bin/env bash
# Plays the games behind the figures in docs/autopilot.md. It takes about half an hour.
set -euo pipefail
cd "$(dirname "$0")/.."
cargo build --release --bins --examples
bench() { target/release/smart-snake bench "$@"; }
levels=$(mktemp -d)
trap 'rm -rf "$levels"' EXIT

# One line for many levels.
total() {
    local name=$1
    shift
    bench "$@" | awk -v name="$name" 'NR > 1 { games += $3; won += $4; died += $5; share += $8 / $7 }
        END { printf "%-16s won %d of %d, died %d, mean length %.1f%% of the goal\n",
              name, won, games, died, 100 * share / (NR - 1) }'
}
boards() { for w in $(seq "$1" 21); do for h in $(seq "$1" 21); do echo "${w}x$h"; done; done; }

bench 8x8 10x10 classic --games 200
bench 17x15 20x20 30x30 --games 40
bench 30x30 --games 8 --threads 1
bench 96x96 --games 1 --threads 1
bench tests/data/levels/{winnable,awkward,doors}/*.txt --games 10
bench tests/data/levels/doors/*.txt --games 10 --planner astar
total open $(boards 2) --games 1
total wrapped $(boards 3) --games 1 --wrap
total blocks 20x20 --blocks 15 --games 30
for foods in 3 10; do total "foods $foods" 8x8 9x9 12x11 17x15 --foods $foods --games 20; done
total takeover tests/data/levels/takeover/*.txt --games 6
total bundled $(cat assets/level-order.txt) --games 2
target/release/examples/generate "$levels" 60
for kind in "$levels"/*; do total "$(basename "$kind")" "$kind"/*.txt --games 2; done
