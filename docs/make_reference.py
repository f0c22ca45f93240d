"""Writes docs/reference/ from the /// comments in the headers. With --check, only compares."""
import re
import sys
from pathlib import Path

root = Path(__file__).resolve().parent.parent
folders = "core topology generate navigate geometry play draw crowd terrain recipe adventure io".split()


def public_lines(header):
    text = header.read_text(encoding="utf-8")
    text = re.sub(r"^namespace (mazelib::)?detail \{.*?^\} // namespace (mazelib::)?detail", "",
                  text, flags=re.S | re.M)
    return text.splitlines()


def declaration(lines):
    """The declaration that starts on the first line, without its body."""
    if lines[0].startswith("#define"):
        return re.match(r"#define \w+(\([^)]*\))?", lines[0])[0]
    text = " ".join(re.sub(r"\s*//.*", "", line).strip() for line in lines[:12])
    text = re.sub(r"\[\[[\w:]+\]\] |MAZELIB_INLINE |\b(inline|constexpr|friend) |/\*|\*/", "", text)
    text = text.replace("template <class = void> ", "")
    text = re.sub(r"detail::Later<(.*?), T>", r"\1", text)
    text = re.sub(r"requires requires(\([^)]*\))? \{[^}]*\} ", "", text)
    depth = 0
    for place, letter in enumerate(text):
        depth += (letter == "(") - (letter == ")")
        seen = text[:place]
        opens_body = letter == "{" and seen.endswith(" ") and not seen.endswith("= ")
        opens_initialisers = letter == ":" and seen.endswith((") ", " noexcept "))
        if depth == 0 and (letter == ";" or opens_body or opens_initialisers):
            text = seen
            break
    text = re.sub(r"(concept \w+) =.*", r"\1", text)
    return re.sub(r"( noexcept)? *$", "", text).replace("( ", "(")


def starts_member(before, line):
    """Whether a member without a brief begins here: a field, a constructor, an overload."""
    after_another = re.sub(r"\s*//.*", "", before)[-1:] in ("", ";", "{", "}", ":")
    unlisted = r"(MAZELIB_INLINE )?friend|static_assert|using|public:|private:"
    return after_another and re.match(rf"  (?!{unlisted})[\w\[]", line)


def entries(header):
    """Yields whether each public name is a member, its declaration, and its brief."""
    lines = public_lines(header)
    brief = []
    owner, public, in_enum = None, False, False
    for number, line in enumerate(lines):
        code, trailing, remark = line.partition("///<")
        if trailing:
            yield True, code.strip(" ,;"), remark.strip()
        elif line.lstrip().startswith("///"):
            brief.append(line.strip()[3:].strip())
        elif brief:
            text = declaration(lines[number:])
            if text.startswith("enum "):
                values = " ".join(lines[number:]).split("{", 1)[1].split("}")[0].split()
                if values and not any(value.startswith("//") for value in values):
                    text += " { " + " ".join(values) + " }"
            if not line.startswith(" "):
                owner = (re.findall(r"(?:class|struct) (\w+)(?![,>\w])(?! =)", text) or [None])[-1]
                in_enum = text.startswith("enum ") and "{" not in text
                public = f"struct {owner}" in text
            yield line.startswith(" "), text, " ".join(brief)
            brief = []
        elif line in ("public:", "protected:", "private:") or line.startswith("}"):
            public, in_enum = line == "public:", False
        elif in_enum and re.fullmatch(r"  \w+,?", line):
            yield True, line.strip(" ,"), ""
        elif owner and public and starts_member(lines[number - 1], line):
            yield True, declaration(lines[number:]), ""


def page(folder):
    out = [f"# Reference: {folder}/\n", "Made from the headers by `python3 docs/make_reference.py`."]
    for header in sorted((root / "include/mazelib" / folder).glob("*.hpp")):
        found = list(entries(header))
        if not found:
            continue
        opening = re.match(r"(//.*\n)*", header.read_text(encoding="utf-8"))[0]
        out += [f"\n## {folder}/{header.name}\n", re.sub(r"// ?", "", opening)]
        out += [f"{'  ' * member}- `{code}`{brief and ': '}{brief}"
                for member, code, brief in found]
    return "\n".join(out) + "\n"


for folder in folders:
    path = root / "docs/reference" / f"{folder}.md"
    if "--check" not in sys.argv:
        path.write_text(page(folder), encoding="utf-8")
    elif not path.exists() or path.read_text(encoding="utf-8") != page(folder):
        sys.exit(f"{path.name} is out of date: run python3 docs/make_reference.py")
