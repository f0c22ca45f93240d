"""Draws the manual's chart from mazebench's output: chart.py <output >docs/images/speed.svg"""
import re
import sys

bars = [("depth-first, square", "dfs/rect", "zigi"), ("depth-first, hex", "dfs/hex", "amaze-rs"),
        ("binary tree", "binary_tree/rect", "Daedalus"), ("sidewinder", "sidewinder/rect", "knossos"),
        ("hunt-and-kill", "hunt_and_kill/rect", "knossos"), ("Eller", "eller/rect", "Daedalus"),
        ("Prim", "prim/rect", "Daedalus"), ("Wilson", "wilson/rect", "Daedalus"),
        ("division", "division/rect", "Daedalus"), ("Kruskal", "kruskal/rect", "Daedalus"),
        ("A*", "astar/rect", "boost"), ("corner-to-corner route", "shortest_path/rect", "boost")]
output = sys.stdin.read()
left, top, row, unit = 170, 44, 24, 18
height = top + row * len(bars) + 28

print(f'<svg xmlns="http://www.w3.org/2000/svg" width="760" height="{height}" '
      'font-family="sans-serif" font-size="13"><rect width="100%" height="100%" fill="#fff"/>')
print('<text x="12" y="24" font-weight="bold">Times faster than the fastest peer, at 100x100</text>')
for mark in (1, 5, 10, 15, 20):
    x = left + mark * unit
    print(f'<path d="M{x} {top - 4}V{height - 26}" stroke="#ccc"/>'
          f'<text x="{x}" y="{height - 10}" text-anchor="middle" fill="#555">{mark}x</text>')
for place, (label, job, peer) in enumerate(bars):
    ratio = float(re.search(rf"^{job}/100 +\S+ +(\S+)x than {peer}", output, flags=re.M)[1])
    y, end = top + place * row, left + ratio * unit
    source = "Boost.Graph" if peer == "boost" else f"{peer}, estimated"
    print(f'<text x="{left - 8}" y="{y + 13}" text-anchor="end">{label}</text>'
          f'<rect x="{left}" y="{y}" width="{end - left:.0f}" height="17" fill="#2b76b9"/>'
          f'<text x="{end + 6:.0f}" y="{y + 13}">{ratio:.1f}x {source}</text>')
print("</svg>")
