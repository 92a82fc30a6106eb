import Foundation
import LayoutshotPixels
import TestSupport
import Testing

/// A scratch folder in which the `layoutshot` command is run as a user would run it.
struct Workspace {
    /// Ten rows of 50 points on a 100 x 200 screen, so it scrolls by 300. Row n is a grey of level 16 n.
    static let rows: String = """
        device: {width: 100, height: 200, scale: 1}
        sections:
          - id: rows
            items: [\((0..<10).map { "{shade: '#\($0)0\($0)0\($0)0'}" }.joined(separator: ", "))]
            layout: {group: {type: vertical, height: 50, subitems: [{}]}}
        templates:
          cell: {background: "{shade}"}
        """

    let folder: ScratchFolder

    /// Writes `scene` to `scene.yaml`.
    init(scene: String? = Workspace.rows) throws {
        folder = try ScratchFolder()
        if let scene { try folder.write(scene, to: "scene.yaml") }
    }

    /// Runs `layoutshot` with the words of `line`.
    func run(_ line: String, environment: [String: String?] = [:]) throws -> ProgramRun {
        try ProgramRun.layoutshot(line.split(separator: " ").map(String.init), in: folder.url, environment: environment)
    }

    /// Runs a script in which `layoutshot` is the command under test.
    func shell(_ script: String) throws -> ProgramRun {
        let path: String = Project.command.deletingLastPathComponent().path
        return try ProgramRun("bash", ["-c", "PATH=$0:$PATH\n" + script, path], in: folder.url)
    }

    /// Runs `layoutshot`, and ends the test unless it exits with 0.
    @discardableResult
    func succeed(_ line: String, environment: [String: String?] = [:], at place: SourceLocation = #_sourceLocation)
        throws -> ProgramRun
    {
        let result: ProgramRun = try run(line, environment: environment)
        try #require(result.status == 0, "\(line): \(result.errors)", sourceLocation: place)
        return result
    }

    func data(_ name: String) throws -> Data { try Data(contentsOf: folder[name]) }

    func picture(_ name: String) throws -> Bitmap { try Bitmap(decoding: data(name)) }

    /// Everything under a subfolder, hidden files included; sorted.
    func names(in subfolder: String = ".") -> [String] {
        ((try? FileManager.default.subpathsOfDirectory(atPath: folder[subfolder].path)) ?? []).sorted()
    }
}

extension Bitmap {
    /// `0xRRGGBB`.
    func rgb(_ x: Int, _ y: Int) -> Int {
        let pixel: PixelColor = color(x: x, y: y)
        return Int(pixel.red) << 16 | Int(pixel.green) << 8 | Int(pixel.blue)
    }
}
