import Foundation
import LayoutshotPixels
import TestSupport
import Testing

/// Exit codes, and what a run leaves behind when it ends early.
struct EndingTests {
    private let space: Workspace

    init() throws { space = try Workspace() }

    @Test(
        arguments: [
            ("--help", 0), ("--version", 0), ("render --help", 0), ("", 2), ("rendre", 2), ("render scene.yaml", 2),
            ("frames missing.yaml", 2), ("render missing.yaml -o a.png --watch", 2),
            ("render scene.yaml -o /dev/full", 3),
        ] as [(String, Int32)])
    func exitsWith(line: String, status: Int32) throws {
        let run: ProgramRun = try space.run(line)
        #expect(run.status == status)
        #expect(run.output.isEmpty == (status != 0) && run.errors.isEmpty == (status == 0), "\(run.errors)")
    }

    @Test func allOfAFilesErrorsComeWithLineAndCaret() throws {
        try space.folder.write("devise: iphone-16\nappearance: drak\nsections: []\n", to: "bad.yaml")
        let run: ProgramRun = try space.run("frames bad.yaml")
        let parts: [String] = [
            "bad.yaml:1:1: error: ", "  1 | devise: iphone-16\n    | ^\n  hint: did you mean 'device'?",
            "bad.yaml:2:13: error: ", "  2 | appearance: drak\n    |             ^\n  hint: did you mean 'dark'?",
        ]
        #expect(run.status == 2 && parts.allSatisfy(run.errors.contains), "\(run.errors)")
    }

    @Test func colourNeedsATerminalAndNoObjection() throws {
        let lines: [String] = ["", "NO_COLOR=1"].map { "env -u NO_COLOR TERM=xterm \($0) layoutshot rendre" }
        let scripts: [String] = [lines[0] + " 2>&1"] + lines.map { "script -qec '\($0)' /dev/null" }
        #expect(try scripts.map { try space.shell($0).output.contains("\u{1B}[1;31m") } == [false, true, false])
    }

    @Test func fullDiskKeepsTheOldFile() throws {
        try space.folder.write("old", to: "a.png")
        let run: ProgramRun = try space.shell("ulimit -f 1; layoutshot render scene.yaml --scale 8 -o a.png")
        #expect(run.status == 3 && run.errors.contains("cannot write 'a.png'"), "\(run.errors)")
        #expect(try space.names() == ["a.png", "scene.yaml"] && space.data("a.png") == Data("old".utf8))
        #expect(try space.shell("layoutshot frames scene.yaml > /dev/full").status == 3)
    }

    @Test func closedPipeEndsQuietly() throws {
        let run: ProgramRun = try space.shell("exec 3> >(:); wait $!; layoutshot frames scene.yaml >&3")
        #expect(run.status == 141 && run.errors == "")
    }

    @Test func standardOutputIsWrittenToAndNeverReplaced() throws {
        _ = try space.shell("echo first > log; layoutshot render scene.yaml -o /dev/stdout >> log")
        let log: Data = try space.data("log")
        #expect(log.starts(with: "first\n".utf8))
        #expect(try Bitmap(decoding: Data(log.dropFirst(6))).width == 100)
    }

    @Test(arguments: [("INT", 130), ("TERM", 143)] as [(String, Int32)])
    func interruptionLeavesNothing(signal: String, status: Int32) throws {
        try space.folder.write(Workspace.rows.replacing("height: 50", with: "height: 1000"), to: "scene.yaml")
        // Job control, because a shell otherwise starts background commands with SIGINT ignored.
        let run: ProgramRun = try space.shell(
            """
            set -m
            layoutshot render scene.yaml --offset 0:bottom:1 -o out/a.pdf &
            for _ in {1..3000}; do [[ -n $(ls -A out 2> /dev/null) ]] && break; sleep 0.02; done
            kill -\(signal) $!; set +m; wait $!
            """)
        #expect(run.status == status)
        #expect(space.names() == ["out", "scene.yaml"])
    }
}
