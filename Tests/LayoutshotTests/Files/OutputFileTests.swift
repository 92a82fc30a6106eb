import Foundation
import Layoutshot
import TestSupport
import Testing

struct OutputFileTests {
    private let folder: ScratchFolder
    private let new: [UInt8] = Array("new".utf8)

    init() throws { folder = try ScratchFolder() }

    private func text(_ name: String) throws -> String { try String(contentsOf: folder[name], encoding: .utf8) }
    private func names() throws -> [String] { try FileManager.default.contentsOfDirectory(atPath: folder.url.path) }

    @Test func createsMissingFolders() throws {
        try OutputFile.write(new, to: folder["a/b/é c.png"].path)
        #expect(try text("a/b/é c.png") == "new")
    }

    @Test func oldFileStandsUntilCommitAndKeepsItsMode() throws {
        let path: String = try folder.write("old", to: "a").path
        chmod(path, 0o640)
        let file = try OutputFile(path)
        try file.write(new)
        try file.write(new)
        #expect(try text("a") == "old")
        try file.commit()
        #expect(try text("a") == "newnew")
        #expect(try FileManager.default.attributesOfItem(atPath: path)[.posixPermissions] as? Int == 0o640)
        #expect(try names() == ["a"])
    }

    @Test func abandonedFileLeavesNothing() throws {
        try OutputFile(folder["a"].path).write(new)
        #expect(try names().isEmpty)
    }

    @Test(arguments: [true, false])
    func linkStaysALink(targetExists: Bool) throws {
        if targetExists { try folder.write("old", to: "target") }
        symlink("target", folder["link"].path)
        try OutputFile.write(new, to: folder["link"].path)
        #expect(try text("target") == "new")
        #expect(try FileManager.default.destinationOfSymbolicLink(atPath: folder["link"].path) == "target")
    }

    @Test func pipeIsWrittenToAndNotReplaced() throws {
        let path: String = folder["pipe"].path
        mkfifo(path, 0o600)
        let reader = FileHandle(fileDescriptor: open(path, O_RDONLY | O_NONBLOCK), closeOnDealloc: true)
        try OutputFile.write(new, to: path)
        #expect(try reader.read(upToCount: 3) == Data(new))
        #expect(FileStatus(path)?.kind == .special)
    }

    @Test func refusesWhatItMustNotReplace() throws {
        chmod(try folder.write("old", to: "locked").path, 0o444)
        try folder.write("old", to: "file")
        symlink("loop", folder["loop"].path)
        let cases: [(name: String, rule: String)] = [
            ("locked", "output-read-only"), (".", "output-is-folder"), ("missing/", "output-is-folder"),
            ("file/a.png", "cannot-write"), ("loop", "cannot-write"), ("a\0b", "bad-output"),
        ]
        for (name, rule) in cases {
            #expect(ruleThrown { try OutputFile.write(new, to: folder.url.path + "/" + name) } == rule, "\(name)")
        }
        #expect(ruleThrown { try OutputFile.write(new, to: folder["file"].path, replacing: false) } == "output-exists")
        #expect(try text("locked") + text("file") == "oldold")
        #expect(try names().sorted() == ["file", "locked", "loop"])
    }

    @Test func removesWhatKilledRunsLeftButNotWhatIsBeingWritten() throws {
        for name in [".layoutshot-1.tmp", ".layoutshot-2.tmp", ".layoutshot-mine.tmp"] {
            try folder.write("", to: name)
        }
        let inUse: Int32 = open(folder[".layoutshot-2.tmp"].path, O_WRONLY | O_CLOEXEC)
        defer { close(inUse) }
        flock(inUse, LOCK_EX)
        try OutputFile.write(new, to: folder["a"].path)
        #expect(try names().sorted() == [".layoutshot-2.tmp", ".layoutshot-mine.tmp", "a"])
    }
}
