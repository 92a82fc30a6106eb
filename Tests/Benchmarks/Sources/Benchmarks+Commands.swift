import Foundation
import TestSupport

/// Whole commands, timed from the start of the process.
extension Benchmarks {
    func rendering() throws {
        let cards: String = try scene("cards", Scenes.cards(count: 72))
        let out: String = folder["pictures"].path + "/"
        report("First PNG at 3x", try run("render", cards, "-o", folder["first.png"].path))
        let vertical: Measurement = report(
            "60 scroll PNGs at 3x", try run("render", cards, "--offset", "0:1180:20", "-o", out))
        report(
            "The same with `--bezel`", try run("render", cards, "--bezel", "--offset", "0:1180:20", "-o", out),
            against: ("without", vertical))
        // With no pinned header to meet, the top bar fades out, which takes a mask.
        for (name, pinsHeader) in [("blurred bars", true), ("blurred bars that fade out", false)] {
            func underBars(of material: String) throws -> Measurement {
                let text: String = Scenes.cards(count: 72, pinsHeader: pinsHeader, more: Scenes.bars(of: material))
                return try run("render", scene("barred", text), "--offset", "0:1180:20", "-o", out)
            }
            report(
                "The same under \(name)", try underBars(of: "thin"),
                against: ("plain bars", try underBars(of: "opaque")))
        }
        report(
            "60 PNGs of a scaling carousel",
            try run("render", Project.fixture("carousel").path, "--section-offset", "0=0:1180:20", "-o", out),
            against: ("the scroll", vertical))
    }

    func verifying() throws {
        let offsets: String = "0:3980:20"
        let cards: String = try scene(
            "checked/cards", Scenes.cards(count: 200, more: "snapshots: {offsets: [\"\(offsets)\"]}"))
        let test: [String] = [
            "test", folder["checked"].path, "--snapshots", folder["references"].path, "--report", folder["report"].path,
        ]
        _ = try Measurement([command] + test + ["--record", "all", "--quiet"], runs: 1)
        let drawn: Measurement = report(
            "Render 200 PNGs at 3x", try run("render", cards, "--offset", offsets, "-o", folder["drawn"].path + "/"))
        report(
            "`test` on those 200, unchanged", try Measurement([command] + test + ["--quiet"]),
            against: ("rendering them", drawn))
    }

    func animating() throws {
        var first: Measurement?
        for seconds in [6, 60] {
            let script: String =
                "animations: {down: {steps: [{scroll: {to: \(seconds * 400), duration: \(seconds), curve: linear}}]}}"
            let cards: String = try scene("moving", Scenes.cards(count: 1000, more: script))
            let result = try Measurement(
                [command, "animate", cards, "--quiet", "-o", folder["out.gif"].path], runs: 1)
            report("A GIF of \(seconds) s at 1x", result, against: first.map { ("the 6 s one", $0) })
            first = result
        }
    }

    func growth() throws {
        let known: KeyValuePairs<String, (Int) -> String> = [
            "grid": Scenes.grid, "flow": Scenes.flow, "masonry": Scenes.masonry,
        ]
        for (name, text) in known {
            let small: Measurement = try run("frames", scene(name, text(100_000)), "--offset", "bottom")
            report(
                "`frames` at the bottom of a million items, \(name)",
                try run("frames", scene(name, text(1_000_000)), "--offset", "bottom"),
                against: ("a tenth of them", small))
        }
        func list(_ count: Int, at offset: String) throws -> Measurement {
            try run("frames", scene("list", Scenes.selfSizingList(count: count)), "--offset", offset)
        }
        report(
            "`frames` at the top of 100,000 self-sizing rows", try list(100_000, at: "top"),
            against: ("100 rows", try list(100, at: "top")))
        report(
            "`frames` at the bottom of 10,000 of them", try list(10_000, at: "bottom"),
            against: ("a tenth of them", try list(1000, at: "bottom")))
    }

    func linting() throws {
        report(
            "`lint --widths 320:1366` of two columns",
            try Measurement([command, "lint", Project.fixture("two-column").path, "--widths", "320:1366", "--quiet"]))
        // Fifths of the width stop short of the edge, which is a finding.
        let grid: String = try scene("grid", Scenes.grid(count: 1_000_000))
        report("`lint` of a million items, grid", try Measurement([command, "lint", grid, "--quiet"], expecting: 1))
        report(
            "`lint` of a million items, masonry", try run("lint", scene("masonry", Scenes.masonry(count: 1_000_000))))
    }

    func scene(_ name: String, _ text: String) throws -> String {
        try folder.write(text, to: "\(name).yaml").path
    }

    private func run(_ arguments: String...) throws -> Measurement {
        try Measurement([command] + arguments + ["--quiet"])
    }
}
