import Foundation
import TestSupport
import Testing

struct FFmpegFailureTests {
    /// A workspace with an old video, and with `script` as the only ffmpeg in `bin`.
    private func workspace(ffmpeg script: String) throws -> Workspace {
        let workspace = try Workspace()
        try workspace.folder.write("old", to: "out/a.mp4")
        let program: URL = try workspace.folder.write("#!/bin/sh\n\(script)\n", to: "bin/ffmpeg")
        try FileManager.default.setAttributes([.posixPermissions: 0o755], ofItemAtPath: program.path)
        return workspace
    }

    private func expectOldVideo(in workspace: Workspace) throws {
        #expect(try workspace.names(in: "out") == ["a.mp4"] && workspace.data("out/a.mp4") == Data("old".utf8))
    }

    @Test func withoutFFmpegTheErrorSaysHowToGetItAndGIFWorks() throws {
        let workspace = try Workspace()
        let environment: [String: String?] = ["PATH": workspace.folder.url.path]
        let run: ProgramRun = try workspace.run("animate scene.yaml -o a.webm", environment: environment)
        #expect(run.status == 3 && run.errors.contains("apt install ffmpeg") && workspace.names() == ["scene.yaml"])
        try workspace.succeed("animate scene.yaml --fps 2 -o a.gif", environment: environment)
    }

    @Test(arguments: [
        ("echo half; echo 'Unknown encoder' >&2; exit 1", "it said: Unknown encoder"),
        ("echo half; kill -9 $$", "ended by signal 9"), ("sleep 300 & kill -9 $$", "ended by signal 9"),
        ("echo half; head -c 100 >/dev/null", "stopped reading before the last frame"),
        ("cat >/dev/null; exit 7", "status 7"), ("cat >/dev/null", "left the video unfinished"),
    ])
    func anFFmpegThatDiesLeavesNoHalfFile(script: String, message: String) throws {
        let workspace: Workspace = try workspace(ffmpeg: script)
        let run: ProgramRun = try workspace.shell(
            "PATH=$PWD/bin:$PATH layoutshot animate scene.yaml --fps 10 -o out/a.mp4 --trace out/t.json")
        #expect(run.status == 3 && run.errors.contains(message), "\(run.errors)")
        try expectOldVideo(in: workspace)
    }

    /// The stand-in interrupts the command that started it, and only then opens its output.
    @Test func anInterruptionLeavesNoHalfFile() throws {
        let workspace: Workspace = try workspace(
            ffmpeg:
                "for out; do :; done; kill -TERM $PPID; while kill -0 $PPID 2>/dev/null; do sleep 0.05; done; echo half > $out; touch ended"
        )
        let run: ProgramRun = try workspace.shell(
            """
            PATH=$PWD/bin:$PATH layoutshot animate scene.yaml -o out/a.mp4; echo $?
            for _ in {1..400}; do [ -e ended ] && break; sleep 0.05; done
            """)
        #expect(run.output == "143\n" && workspace.names().contains("ended"))
        try expectOldVideo(in: workspace)
    }

    /// On a full disk the real ffmpeg loses the end of its file, and exits with 0.
    @Test(arguments: ["mp4", "webm"])
    func aVideoThatIsCutShortReplacesNothing(format: String) throws {
        let workspace: Workspace = try workspace(ffmpeg: #"PATH=${PATH#*:} ffmpeg "$@"; truncate -s -1 /dev/stdout"#)
        try workspace.folder.write("old", to: "a.\(format)")
        let run = try workspace.shell("PATH=$PWD/bin:$PATH layoutshot animate scene.yaml --fps 2 -o a.\(format)")
        #expect(run.status == 3 && run.errors.contains("left the video unfinished"), "\(run.errors)")
        #expect(try workspace.data("a.\(format)") == Data("old".utf8))
        let full = try Workspace().run("animate scene.yaml --fps 2 --format \(format) -o /dev/full")
        #expect(full.status == 3 && full.errors.contains("no space left"), "\(full.errors)")
    }

    @Test(arguments: ["mp4", "webm"])
    func aVideoHasTheSameBytesForAnyJobs(format: String) throws {
        let workspace = try Workspace()
        for jobs in [1, 8] {
            try workspace.succeed("animate scene.yaml --fps 10 --scale 3 --jobs \(jobs) -o \(jobs).\(format)")
        }
        #expect(try workspace.data("1.\(format)") == workspace.data("8.\(format)"))
    }
}
