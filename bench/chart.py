"""Draws the manual's table of peers: chart.py <docs/benchmarks.md >docs/images/speed.svg"""
import math
import re
import sys
from html import escape

# The table whose first two columns are "job" and "peer". Its last column is the ratio.
table = re.search(r"^\| job \| peer \|.*\n.*\n((?:\|.*\n)+)", sys.stdin.read(), flags=re.M)
if not table:
    sys.exit("chart.py: the input has no table that begins '| job | peer |'")
rows = [[cell.strip() for cell in line.replace("`", "").strip("|").split("|")]
        for line in table[1].splitlines()]
left, top, row, doubling = 230, 44, 24, 72
height = top + row * len(rows) + 28

print(f'<svg xmlns="http://www.w3.org/2000/svg" width="800" height="{height}" '
      'font-family="sans-serif" font-size="13"><rect width="100%" height="100%" fill="#fff"/>')
print('<text x="12" y="24" font-weight="bold">Times faster than a peer, timed in the same run '
      '(logarithmic)</text>')
for power in range(6):
    x = left + power * doubling
    print(f'<path d="M{x} {top - 4}V{height - 26}" stroke="#ccc"/>'
          f'<text x="{x}" y="{height - 10}" text-anchor="middle" fill="#555">{2 ** power}x</text>')
for place, (job, peer, *_, ratio) in enumerate(rows):
    y, length = top + place * row, max(0, math.log2(float(ratio))) * doubling
    print(f'<text x="{left - 8}" y="{y + 13}" text-anchor="end">{escape(job)}</text>'
          f'<rect x="{left}" y="{y}" width="{length:.0f}" height="17" fill="#2b76b9"/>'
          f'<text x="{left + length + 6:.0f}" y="{y + 13}">{ratio}x {escape(peer)}</text>')
print("</svg>")
