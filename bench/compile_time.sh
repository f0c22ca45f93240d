#!/usr/bin/env bash
# What including mazelib.hpp and carving one maze adds to a -O0 compile: the best of seven runs.
# With --memory, the megabytes that it makes g++ allocate, which follow the time and never vary.
set -euo pipefail
include=$(dirname "$0")/../include
standard='#include <algorithm>
#include <string>
#include <vector>'
without="$standard
int main() {}"
with="$standard
#include <mazelib/mazelib.hpp>
int main() { return mazelib::generate(mazelib::RectGrid{9, 9}, 1).passages(0).empty(); }"
flags=(-std=c++20 -O0 -I"$include" -x c++ -c - -o /dev/null)

megabytes() {
  g++ "${flags[@]}" -ftime-report <<<"$1" 2>&1 | awk '/TOTAL/ { print $NF + 0 }'
}

seconds() {
  local TIMEFORMAT='%U %S'
  for _ in 1 2 3 4 5 6 7; do
    time "${CXX:-g++}" "${flags[@]}" <<<"$1"
  done 2>&1 | awk '{ print $1 + $2 }' | sort -n | head -n 1
}

if [[ ${1:-} == --memory ]]; then
  more=$(megabytes "$with")
  less=$(megabytes "$without")
  echo $((more - less))
  exit
fi
more=$(seconds "$with")
less=$(seconds "$without")
awk "BEGIN { printf \"%.2f s with mazelib, %.2f s without: %.2f s added\n\", $more, $less, $more - $less }"
