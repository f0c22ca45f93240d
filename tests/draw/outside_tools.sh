#!/usr/bin/env bash
# Opens what mazegen writes in other people's programs, and compares with mazegen's own PNG.
# Usage: outside_tools.sh PATH_TO_MAZEGEN. Needs tiled, assimp-utils, librsvg2-bin and imagemagick.
set -euo pipefail
mazegen=$(realpath "${1:?give the path of mazegen}")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
export QT_QPA_PLATFORM=offscreen XDG_RUNTIME_DIR=$work

# alike NAME A B PERCENT: fewer than PERCENT of the pixels differ, and more do if B is upside down.
alike() {
  local flip shares=()
  for flip in -noop -flip; do
    shares+=("$(convert "$2" -background black -flatten \
      \( "$3" "$flip" -resize "$(identify -format '%wx%h!' "$2")" \) -colorspace gray \
      -compose difference -composite -threshold 45% -format '%[fx:100*mean]' info:)")
  done
  echo "$1: ${shares[0]}% of pixels differ, and ${shares[1]}% upside down"
  awk "BEGIN { exit !(${shares[0]} < $4 && ${shares[1]} > $4) }"
}

# in_tiled SHAPE CELL_SIZE WALL_WIDTH MARGIN PERCENT
in_tiled() {
  local grid=(--shape "$1" --size 13x9 --seed 1)
  local maze=("${grid[@]}" --palette screen)
  "$mazegen" "${maze[@]}" -o map.tmj
  tmxrasterizer --hide-layer objects map.tmj theirs.png
  "$mazegen" "${maze[@]}" --cell-size "$2" --wall-width "$3" -o ours.png
  convert ours.png -shave "$4" +repage ours.png
  alike "Tiled, $1" theirs.png ours.png "$5"

  # Tiled sees the same map in our XML, and what it saves reads back.
  "$mazegen" "${maze[@]}" -o map.tmx
  tiled --export-map tmx map.tmj from_json.tmx
  tiled --export-map tmx map.tmx from_xml.tmx
  cmp from_json.tmx from_xml.tmx
  tiled --export-map json map.tmx from_xml.tmj
  for saved in from_json.tmx from_xml.tmj; do
    "$mazegen" convert "$saved" --format edges | cmp - <("$mazegen" "${grid[@]}" --format edges)
  done
}

in_tiled rect 64 32 32 1
in_tiled hex 28 4 16 4
in_tiled pointy-hex 28 4 16 4

for shape in rect hex pointy-hex triangle polar; do
  maze=(--shape "$shape" --size 7x6 --floors 2 --seed 1)
  "$mazegen" "${maze[@]}" --solve --heat-map -o maze.svg 2>/dev/null
  "$mazegen" "${maze[@]}" --solve --heat-map -o ours.png 2>/dev/null
  rsvg-convert maze.svg -o theirs.png
  alike "SVG, $shape" theirs.png ours.png 2

  "$mazegen" "${maze[@]}" -o maze.obj
  faces=$(assimp info maze.obj | awk '$1 == "Faces:" { print $2 }')
  echo "OBJ, $shape: assimp loads $faces faces"
  [[ $faces == "$(grep -c '^f ' maze.obj)" ]]
done
