#!/usr/bin/env bash
# Writes docs/gallery.md and its pictures, so that each one shows the command that made it.
# Usage: make_gallery.sh PATH_TO_MAZEGEN
set -euo pipefail
shopt -s inherit_errexit
mazegen=$(realpath "${1:?give the path of mazegen}")
cd "$(dirname "$0")"
mkdir -p images

cat >images/heart.txt <<'MASK'
...######.....######...
.#########...#########.
###########.###########
#######################
#######################
#######################
#######################
#######################
.#####################.
..###################..
...#################...
....###############....
.....#############.....
.......#########.......
........#######........
..........###..........
MASK

cat >images/word.txt <<'MASK'
###.......###.......###.......###.....###
####.....####......#####......####...####
#####...#####.....#######......####.####.
######.######....####.####......#######..
###.#####.###....###...###.......#####...
###..###..###...####...####......#####...
###...#...###...###########.....#######..
###.......###..#############...####.####.
###.......###..####.....####..####...####
###.......###..###.......###..###.....###
MASK

# The arguments as a user would type them.
typed() {
  local word
  for word; do
    if [[ $word == *' '* ]]; then printf ' "%s"' "$word"; else printf ' %s' "$word"; fi
  done
}

# picture HEADING FILE ARGUMENTS...
picture() {
  "$mazegen" "${@:3}" -o "images/$2"
  printf '\n### %s\n\n![%s](images/%s)\n\n```sh\nmazegen%s -o %s\n```\n' \
    "$1" "$1" "$2" "$(typed "${@:3}")" "$2"
}

# listing HEADING ARGUMENTS...
listing() {
  printf '\n### %s\n\n```sh\nmazegen%s\n```\n\n```text\n' "$1" "$(typed "${@:2}")"
  "$mazegen" "${@:2}"
  printf '```\n'
}

page() {
  cat <<'TEXT'
# Gallery

`./run gallery` makes this page and its pictures. A disc marks the start and a star the exit.
[Drawing](drawing.md) tells how to make the same pictures from C++.

## Shapes
TEXT
  picture "Rings, coloured by distance from the start" rings.svg \
    --shape polar --size 1x12 --seed 42 --solve --heat-map --palette screen --cell-size 22
  picture "A puzzle to print" puzzle.svg \
    --size 28x16 --seed 7 --placement opposite-sides --gaps --cell-size 20 --title "Find the way out"
  picture "Hexagons" hexagons.svg --shape hex --size 30x15 --seed 42 --solve --heat-map --cell-size 20
  picture "Triangles" triangles.svg --shape triangle --size 37x13 --seed 5 --solve --cell-size 16
  picture "A mask" heart.svg --shape pointy-hex --mask images/heart.txt --size 27x25 --seed 3 \
    --solve --cell-size 16 --colours wall=7a1030,floor=ffe9ee,route=0072b2
  picture "Floors, joined by stairs that point up and down" floors.svg \
    --size 7x7 --floors 3 --seed 2 --straightness 0.5 --solve
  picture "A torus" torus.svg --size 28x10 --wrap xy --seed 4 --solve --cell-size 20
  picture "A weave, whose passages cross over and under" weave.svg \
    --size 24x13 --seed 6 --weave 0.7 --placement opposite-sides --gaps --solve
  picture "Rooms, loops and solid rock" dungeon.svg \
    --size 35x19 --seed 11 --rooms 6 --prune 0.35 --braid 0.3 --solve --cell-size 16
  picture "From the rim to the middle" centre.svg \
    --shape polar --size 6x9 --seed 3 --placement centre --gaps --solve --cell-size 20
  picture "A word, with bridges between its letters" word.svg \
    --mask images/word.txt --bridges --seed 1 --placement opposite-sides --gaps --solve --cell-size 14

  printf '\n## Patterns\n'
  picture "Mirrored, with no dead end" arcade.svg \
    --size 28x14 --seed 4 --symmetry mirror-x --rooms 2 --braid 1 --cell-size 20
  picture "Mirrored both ways" rosette.svg \
    --shape polar --size 8x10 --seed 2 --symmetry mirror-xy --solve --cell-size 18
  picture "Turned by half, for two players" turned.svg \
    --shape hex --size 30x14 --seed 6 --symmetry turn --solve --cell-size 20
  picture "A labyrinth" labyrinth.svg \
    --size 28x14 --seed 1 --unicursal --gaps --heat-map --cell-size 20

  printf '\n## Algorithms\n\nEach is made by `mazegen --algorithm NAME --size 20x20 --seed 1'
  printf ' --heat-map --cell-size 9`.\n\n| | | | |\n|---|---|---|---|\n'
  local name count=0
  for name in dfs hunt-and-kill growing-tree prim kruskal wilson aldous-broder eller sidewinder \
    binary-tree division; do
    "$mazegen" --algorithm $name --size 20x20 --seed 1 --heat-map --cell-size 9 -o images/$name.png
    printf '| ![%s](images/%s.png)<br>`%s` ' $name $name $name
    ((++count % 4)) || printf '|\n'
  done
  printf '| |\n\n## Text\n'

  listing "Box drawing" --size 16x6 --seed 1 --solve
  listing "Plain ASCII" --shape hex --size 16x5 --seed 1 --format ascii
  listing "A block map" --size 32x5 --seed 1 --format tiles
}

text=$(page)
printf '%s\n' "$text" >gallery.md
