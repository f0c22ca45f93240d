#!/usr/bin/env bash
# What including mazelib.hpp and carving one maze adds to a -O0 compile: the best of seven runs.
set -euo pipefail
include=$(dirname "$0")/../include
standard='#include <algorithm>
#include <string>
#include <vector>'

seconds() {
  local TIMEFORMAT='%U %S'
  for _ in 1 2 3 4 5 6 7; do
    time "${CXX:-g++}" -std=c++20 -O0 -I"$include" -x c++ -c - -o /dev/null <<<"$1"
  done 2>&1 | awk '{ print $1 + $2 }' | sort -n | head -n 1
}

without=$(seconds "$standard
int main() {}")
with=$(seconds "$standard
#include <mazelib/mazelib.hpp>
int main() { return mazelib::generate(mazelib::RectGrid{9, 9}, 1).passages(0).empty(); }")
awk "BEGIN { printf \"%.2f s with mazelib, %.2f s without: %.2f s added\n\", $with, $without, $with - $without }"
