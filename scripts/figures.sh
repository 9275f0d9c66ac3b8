#!/usr/bin/env bash
# Plays the games behind the figures in docs/figures.md. It takes about 20 minutes on two cores.
# `figures.sh coach` stops after the coach's, which take under a minute.
# `figures.sh versus` plays the rounds behind the opponents' figures instead, in about as long.
# `figures.sh tiles` measures portals, gates, courses and puzzles instead, in about five minutes.
set -euo pipefail
cd "$(dirname "$0")/.."
cargo build --release --bins --examples
bench() { target/release/smart-snake bench "$@"; }
data=tests/data/levels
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
boards() { for w in $(seq "$1" 16); do for h in $(seq "$1" 16); do echo "${w}x$h"; done; done; }

# The coach's verdicts on the games that greedy loses, and the time of each whole command.
coach() {
    local name=$1 games=$levels/games TIMEFORMAT=%R
    shift
    bench "$@" --planner greedy --record "$games" > /dev/null
    for game in $(grep -l '"died"' "$games"/*.json); do
        time target/release/smart-snake replay "$game" --coach --json
    done 2>&1 | awk -v name="$name" '/^\{/ { lost++; proved += /"proved":true/; next }
        { sum += $1; if ($1 > slowest) slowest = $1 }
        END { printf "%-16s proved %d of %d, mean %.3f s, slowest %.3f s\n",
              name, proved, lost, sum / lost, slowest }'
    rm -r "$games"
}

if [[ ${1-} == versus ]]; then
    echo "== strength and starting places"
    for players in normal,easy hard,normal easy,easy normal,normal hard,hard; do
        bench 17x15 --versus $players --target 60 --games 200
    done
    bench 17x15 --versus normal,normal --target 60 --games 3000
    bench four-rooms pillars portals --versus normal,normal --target 60 --games 200
    echo "== each rival against the one before"
    for players in lily,pip dusty,lily baron,dusty luna,baron frost,luna frost,baron; do
        bench 17x15 --versus $players --games 200
    done
    bench winter-frost --versus baron,frost --target 16 --games 200
    echo "== at the level's own target"
    bench 17x15 30x30 --versus normal,normal --games 200
    bench classic 30x30 prairie 60x60 labyrinth hedge-maze nautilus --versus hard,normal --games 100
    bench 40x40 --wrap --versus hard,normal --games 100
    for players in hard,normal hard,easy; do bench 100x100 --versus $players --games 100; done
    bench classic --versus easy,easy,easy,easy --games 1000
    echo "== against searching rivals"
    cargo test --lib figures_against_searching_rivals -- --ignored --nocapture
    echo "== time"
    bench 30x30 --versus hard,hard,hard,hard --games 4 --threads 1
    bench 256x256 --versus hard,normal,easy --games 4 --threads 1
    exit
fi

# The proofs among these puzzles, and the time of each whole command.
puzzles() {
    local name=$1 TIMEFORMAT=%R
    shift
    for puzzle in "$@"; do time target/release/smart-snake check "$puzzle" --json; done 2>&1 |
        awk -v name="$name" '/^\{/ { count++; solved += /"solution":"/; proved += /"par_proved":true/; next }
            { sum += $1; if ($1 > slowest) slowest = $1 }
            END { printf "%-16s solved %d and proved %d of %d, mean %.3f s, slowest %.3f s\n",
                  name, solved, proved, count, sum / count, slowest }'
}
# The levels among these that can be played.
playable() { for file in "$@"; do if bench "$file" --games 1 --planner greedy &> /dev/null; then echo "$file"; fi; done; }

if [[ ${1-} == tiles ]]; then
    target/release/examples/generate "$levels" 30
    bench $data/tiles/*.txt --games 20 --skips
    for kind in rooms maze cave; do
        for planner in lanes astar; do
            total "$kind, $planner" $(playable "$levels/tiles/$kind"/*.txt) --games 2 --skips --planner $planner
        done
    done
    for portals in $(playable "$levels"/tiles/two-portals/*.txt); do
        bench "$portals" "${portals/two-portals/two-walls}" --games 8 |
            awk 'NR == 2 { steps = $9 } NR == 3 { print steps / $9 }'
    done | sort -n | awk '{ share[NR] = $1 } END { print "portals against walls:", NR, share[1], share[int((NR + 1) / 2)], share[NR] }'
    bench wormhole twin-isles switchback constellation archipelago observatory $data/tiles/{two,four}-islands.txt \
        --versus hard,normal --games 100
    puzzles samples $data/puzzles/*.txt
    puzzles "12x12, 14 foods" $(playable "$levels"/tiles/puzzles/*.txt)
    puzzles "sample courses" $data/courses/*.txt
    puzzles "30 apples" $(playable "$levels"/tiles/courses/*.txt)
    puzzles "every piece" $(playable "$levels"/tiles/pieces/*.txt)
    for day in 1 2 3 4 5 6 7; do
        puzzles "$(date -d 2027-02-0$day +%As)" $(for week in $(seq 0 25); do date -d "2027-02-0$day + $week weeks" +--daily-puzzle=%F; done)
    done
    exit
fi
endless=$(cut -d : -f 2 assets/endless.txt)

echo "== the coach"
coach small 6x6 8x8 10x10 classic --games 100
coach 17x15 17x15 --games 1000
coach wrapped 17x15 --wrap --games 200
coach blocks 17x15 --blocks 15 --games 400
coach "foods 10" 17x15 --foods 10 --games 200
coach endless $endless --games 10
coach 256x256 256x256 --games 20
if [[ ${1-} == coach ]]; then exit; fi

echo "== steps and time"
bench 30x30 --games 10 --threads 1
bench 4x4 5x5 --games 2000
bench 7x7 8x8 9x9 10x10 11x11 classic --games 400
bench 17x15 20x20 30x30 --games 100
bench 96x96 --games 1 --threads 1

echo "== drawn levels"
bench $data/{drawn,stalls}/*.txt --games 20
bench $data/{drawn,stalls}/*.txt --games 20 --planner astar
bench $data/{drawn,stalls}/*.txt --games 10 --skips
total doorway $data/stalls/doorway.txt --games 400

echo "== other levels"
bench $data/{winnable,awkward,hard-to-fill,doors}/*.txt --games 20
total takeover $data/takeover/*.txt --games 6
total open $(boards 2) --games 2
total wrapped $(boards 3) --games 2 --wrap
total blocks 20x20 --blocks 15 --games 20
for foods in 3 10; do total "foods $foods" 8x8 9x9 12x11 17x15 --foods $foods --games 10; done
total endless $endless --games 2
target/release/examples/generate "$levels" 30
rm -r "$levels/tiles"
for kind in "$levels"/*; do total "$(basename "$kind")" "$kind"/*.txt --games 2; done
for kind in rooms maze cave; do total "$kind, skips" "$levels/$kind"/*.txt --games 2 --skips; done
