"""Checks the pages' links, and writes each page's C++ blocks as one program: doc_code.py OUT PAGE...

Includes go to the top, a block that starts with a type or a template goes at file scope, and the
others go into main(), each inside the last so that it sees what came before.
"""
import re
import sys
from pathlib import Path

out = Path(sys.argv[1])
for page in map(Path, sys.argv[2:]):
    text = page.read_text(encoding="utf-8")
    prose = re.sub(r"```.*?```|`[^`]*`", "", text, flags=re.S)
    for link in re.findall(r"\]\((?!\w+:)([^)#]+)", prose):
        if not (page.parent / link).exists():
            sys.exit(f"{page}: the link to {link} leads nowhere")

    includes, outside, inside = [], [], []
    for block in re.finditer(r"^```cpp\n(.*?)^```", text, flags=re.S | re.M):
        includes += re.findall(r"^#include.*\n", block[1], flags=re.M)
        code = re.sub(r"^#include.*", "", block[1], flags=re.M)
        line = text.count("\n", 0, block.start(1)) + 1
        at_file_scope = re.match(r"(\s|//.*)*(struct|class|template|int main)\b", code)
        (outside if at_file_scope else inside).append(f'#line {line} "{page}"\n{code}')
    main = "int main() {\n" + "{\n".join(inside) + "}" * len(inside) + "\n" if inside else ""
    if outside and not inside and "int main" not in "".join(outside):
        main = "int main() {}\n"
    if outside or inside:
        (out / f"{page.stem}.cpp").write_text("".join(includes + outside) + main, encoding="utf-8")
