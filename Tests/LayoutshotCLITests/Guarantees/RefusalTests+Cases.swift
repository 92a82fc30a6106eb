extension RefusalTests {
    private static func list(_ element: String, _ count: Int) -> String {
        "[" + Array(repeating: element, count: count).joined(separator: ",") + "]"
    }

    /// Ten to the ninth nodes in nine lines.
    private static let aliasBomb: String =
        "x-0: &a0 \(list("x", 10))\n" + (1...8).map { "x-\($0): &a\($0) \(list("*a\($0 - 1)", 10))\n" }.joined()

    /// A PNG header, with a right checksum, that claims 60,000 x 60,000 pixels.
    private static let hugeImage: String =
        #"printf '\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\xea\x60\0\0\xea\x60\x08\x02\0\0\0\x0f\xb0\xe2\x15\0\0\0\0IDAT\x35\xaf\x06\x1e\0\0\0\0IEND\xae\x42\x60\x82' > a.png"#

    /// The limits of docs/limits.md.
    static let limits: [Case] = [
        Case("a pipe as the scene", says: "regular file", setUp: "mkfifo a.yaml", line: "frames a.yaml"),
        Case(
            "a device as data", says: "regular file", scene: scene(items: "{from: a.csv}"),
            setUp: "ln -s /dev/zero a.csv"),
        Case("a large scene", says: "64 MiB", setUp: "truncate -s 8G scene.yaml"),
        Case("large data", says: "64 MiB", scene: scene(items: "{from: a.csv}"), setUp: "truncate -s 65M a.csv"),
        Case("deep YAML", says: "64", scene: "x-a: " + String(repeating: "[", count: 100_000)),
        Case(
            "deep JSON", says: "64", scene: String(repeating: "[", count: 100_000), setUp: "mv scene.yaml a.json",
            line: "frames a.json"),
        Case("every element", says: "2000000", scene: scene(items: "2000001"), line: "frames scene.yaml --all"),
        Case(flags: "--device 1000000000x300 -o a.pdf", says: "1,000 PDF pages"),
        Case("an alias bomb", says: "million", scene: aliasBomb + scene()),
        Case("slots", says: "100,000", scene: scene(group: "{type: vertical, height: 50, subitem: {}, count: 100001}")),
        Case(
            "nested slots", says: "100,000",
            scene: scene(
                group:
                    "{type: vertical, width: 1e6, height: 1e6, count: 90000, subitem: {type: horizontal, count: 90000, subitem: {}}}"
            )),
        Case("template nodes", says: "1,000", scene: scene(cell: "{vstack: \(list("{}", 1001))}")),
        Case("long text", says: "10,000", scene: scene(cell: "{text: \(String(repeating: "a", count: 10_001))}")),
        Case("NUL in text", says: "NUL", scene: scene(cell: #"{text: "a\0b"}"#)),
        Case("bad UTF-8", says: "UTF-8", setUp: #"printf '\nx-a: "\xff\xfe"' >> scene.yaml"#),
        Case(
            "a huge font", says: "4,096", scene: scene(cell: "{text: a, size: 2000}"),
            line: "render scene.yaml --scale 3 -o a.png"),
        Case(
            "a huge blur", says: "1,024", scene: scene(cell: "{background: red, shadow: {radius: 600}}"),
            line: "render scene.yaml --scale 3 -o a.png"),
        Case(
            "many data files", says: "256 MiB",
            scene: "layout: {type: flow}\nsections:\n" + (1...4100).map { "- items: {from: \($0).csv}\n" }.joined(),
            setUp: "for n in {1..4100}; do printf 'a\\n1\\n' > $n.csv; done"),
        Case(
            "a large image file", says: "512 MiB", scene: scene(cell: "{image: a.png}"), setUp: "truncate -s 1G a.png"),
        Case(flags: "--jobs 257 -o a.png", says: "1 to 256"),
        Case("a wide MP4", says: "16,384", line: "animate scene.yaml --device 17000x60@1 -o a.mp4"),
        Case("a wide GIF", says: "65,535", line: "animate scene.yaml --device 66000x60@1 -o a.gif"),
        Case("all elements", says: "2,000,000", scene: scene(items: "10000000"), line: "frames scene.yaml --all"),
        Case(
            "a large reference", says: "100 megapixels",
            scene: Workspace.rows + "\nsnapshots: {devices: [{width: 6000, height: 6000}]}",
            line: "test scene.yaml --record all --report .report"),
        Case("items", says: "10,000,000", scene: scene(items: "10000001")),
        Case("items past Int", says: "10,000,000", scene: scene(items: "{cycle: [a], count: 99999999999999999999}")),
        Case(
            "sections", says: "100,000", scene: "sections: {from: a.csv, groupBy: a}\nlayout: {type: flow}",
            setUp: "{ echo a; seq 100001; } > a.csv"),
        Case(
            "elements on screen", says: "100,000",
            scene: scene(items: "9000000", group: "{type: horizontal, height: 1, subitems: [{width: 1}]}"),
            line: "frames scene.yaml --device 3000x3000"),
        Case(
            "a long length", says: "1,000,000,000", scene: scene(group: "{type: vertical, height: 2e9, subitems: [{}]}")
        ),
        Case("a scale in the scene", says: "limit of 8", scene: Workspace.rows.replacing("scale: 1", with: "scale: 9")),
        Case(flags: "--scale 0.05 -o a.png", says: "0.1 to 8"),
        Case(
            "an image that claims to be huge", says: "100 megapixels", scene: scene(cell: "{image: a.png}"),
            setUp: hugeImage),
        Case(flags: "--device 30000x30000 -o a.png", says: "500 megapixels"),
        Case(flags: "--full -o a.png", says: "500 megapixels", scene: scene(items: "10000000")),
        Case(flags: "--offset 0:bottom:1 -o out/", says: "100,000", scene: scene(items: "10000000")),
        Case(
            flags: "--offset 0:60000:1 --appearance light,dark -o a.pdf", says: "100,000", scene: scene(items: "9000")),
        Case(flags: "--offset 0:50000:1 --scale 8 -o out/", says: "--allow-large", scene: scene(items: "9000")),
        Case(flags: "--offset 0:50000:1 --sheet -o a.pdf", says: "1,000", scene: scene(items: "9000")),
    ]

    static let values: [Case] =
        [".nan", ".inf", "-50", "fractionalHeight(1/0)"].map { height in
            Case(
                "height \(height)", says: "scene.yaml:2:",
                scene: scene(group: "{type: vertical, height: \(height), subitems: [{}]}"))
        } + [
            Case("a negative count", says: "scene.yaml:2:", scene: scene(items: "-1")),
            Case("an empty group", says: "scene.yaml:2:", scene: scene(group: "{type: vertical, subitems: []}")),
            Case("a count of 0", says: "scene.yaml:2:", scene: scene(group: "{type: vertical, subitem: {}, count: 0}")),
            Case("an alias in itself", says: "itself", scene: "x-a: &a [*a]\n" + scene()),
            Case(
                "a template in itself", says: "itself",
                scene: scene(cell: "{template: loop}, loop: {vstack: [{template: loop}]}")),
            Case(
                "a missing image", says: "did you mean 'a.png'", scene: scene(cell: "{image: A.png}"),
                setUp: ": > a.png"),
            Case(
                "a pipe as an image", says: "regular file", scene: scene(cell: "{image: a.png}"), setUp: "mkfifo a.png"),
            Case(flags: "--offset 0:100:0 -o out/", says: "step"),
            Case(flags: "--offset 0:100:1e-300 -o out/", says: "100,000"),
            Case(flags: "--offset nan -o a.png", says: "'nan'"),
            Case(flags: "--offset item:rows.10 -o a.png", says: "no item"),
            Case(flags: "--section-offset rwos=10 -o a.png", says: "did you mean 'rows'"),
            Case(flags: "--section-offset rows=10 -o a.png", says: "sideways"),
            Case(flags: "--device 0x100 -o a.png", says: "width"),
            Case(flags: "--device iphone16 -o a.png", says: "did you mean 'iphone-16'"),
            Case(flags: "--full --offset 10 -o a.png", says: "cannot be combined"),
            Case("frames at a range", says: "one position", line: "frames scene.yaml --offset pages"),
        ]

    static let outputs: [Case] = [
        Case(flags: "-o a.png", says: "is a folder", setUp: "mkdir a.png"),
        Case(
            flags: "--offset 0,9 -o out/", says: "read-only",
            setUp: "mkdir out; : > out/scene-0001.png; chmod 444 out/*"),
        Case(flags: "-o scene.yaml --format png", says: "would replace the input"),
        Case(flags: "-o link.png", says: "would replace the input", setUp: "ln -s scene.yaml link.png"),
        Case(
            flags: "-o hard.png", says: "the input 'a.csv'", scene: scene(items: "{from: a.csv}"),
            setUp: "seq 3 > a.csv; ln a.csv hard.png"),
        Case(
            flags: "-o far.png", says: "would replace the input",
            scene: scene(items: "\(list("{a: placeholder}", 20).dropLast()), {a: far.png}]", cell: "{image: '{a}'}"),
            setUp: "layoutshot init b.yaml; layoutshot render b.yaml --scale 0.1 -o far.png"),
        Case(flags: "--offset 0,9 -o b.png", says: "2 pictures"),
        Case(flags: "--offset 9,9 -o {offset}.png", says: "two outputs"),
        Case(flags: "--appearance light,dark --sheet -o {appearance}.png", says: "one file"),
        Case(flags: "-o {devise}.png", says: "did you mean 'device'"),
        Case(flags: "-o a.gif", says: "animate"),
        Case(flags: "-o a.png --format pdf", says: ".pdf"),
        Case(flags: "-o scene.yaml/a.png", says: "not a directory"),
    ]
}
