"""Writes scenes into Fixtures/: `make-suite.py SUITE before`, then `after` for the same scenes with changes."""
import os
import random
import struct
import sys
import zlib

suite, is_changed = sys.argv[1], sys.argv[2] == "after"
os.makedirs("Fixtures", exist_ok=True)


def write(name, text):
    with open(f"Fixtures/{name}.yaml", "w") as file:
        file.write(text)


def pick(before, after):
    return after if is_changed else before


def rows(width=200, top=0, color="#3366cc", extra="", more="snapshots: {offsets: [top]}"):
    return f"""device: {{width: {width}, height: 400, scale: 2, name: s}}
sections:
  - id: feed
    items: [{{id: a, t: One}}, {extra}{{id: b, t: Two}}, {{id: c, t: Three}}]
    layout: {{contentInsets: {{top: {top}}}, group: {{type: vertical, height: 50, subitems: [{{}}]}}}}
templates: {{cell: {{text: "{{t}}", background: "{color}"}}}}
{more}
"""


def write_photo(path, seed, side=700):
    """Broad colours under strong grain, which packs worse than a real photo."""
    generator = random.Random(seed)
    lines = []
    for y in range(side):
        line = bytearray(side * 3)
        for channel in range(3):
            level = 40 + (seed * 53 + channel * 71 + y * (channel + 1) // 12) % 150
            line[channel::3] = generator.randbytes(side).translate(bytes(level + value % 48 for value in range(256)))
        lines.append(b"\0" + line)

    def chunk(kind, body):
        return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))

    with open(path, "wb") as file:
        file.write(b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0)))
        file.write(chunk(b"IDAT", zlib.compress(b"".join(lines), 1)) + chunk(b"IEND", b""))


if suite == "kinds":
    write("alike", rows(color="#22aa66"))
    both = "snapshots: {offsets: [top], appearances: [light, dark]}"
    write("inserted", rows(extra=pick("", "{id: new, t: New}, "), more=both))
    write("wider <img src=x>", rows(width=pick(200, 400)))
    write("text", rows(extra=pick("{id: d, t: Old}, ", "{id: d, t: '</script><b>'}, ")))
    motion = "animations: {go: {fps: 10, steps: [{scroll: {to: 100, duration: 1, curve: linear}}]}}\n"
    motion += "snapshots: [{animations: [go]}, {offsets: [top], only: frames}]"
    write("motion", rows(top=300, more=motion.replace("100", pick("50", "30"))))
elif suite == "photos":
    for number in range(0 if is_changed else 16):
        write_photo(f"Fixtures/{number}.png", number)
    # Fourteen screens of photos that share no picture. In half of them every photo changes its size.
    for number in range(14):
        items = [f"{{id: p{item}, photo: {(item * 3 + number) % 16}.png}}" for item in range(24)]
        items.insert(2, pick("", "{id: new, photo: 0.png}") if number % 2 else "")
        columns = 2 if number % 2 else pick(2, 3)
        write(f"photos-{number}", f"""device: iphone-16
snapshots: {{offsets: [{number * 9}]}}
sections:
  - id: grid
    items: [{", ".join(filter(None, items))}]
    layout: {{group: {{type: horizontal, height: 196, count: {columns}, subitem: {{contentInsets: 2}}}}}}
templates: {{cell: {{image: "{{photo}}"}}}}
""")
elif suite == "thousand":
    for number in range(10):
        write(f"long-{number}", f"""device: {{width: 100, height: 200, scale: 1, name: s}}
snapshots: {{offsets: ["0:990:10"]}}
sections: [{{items: 40, layout: {{group: {{type: vertical, height: {pick(50, 51) + number}, subitems: [{{}}]}}}}}}]
""")
