import Foundation
import TestSupport
import Testing

@testable import LayoutshotPreview

struct PackageWatcherTests {
    @Test func aSaveOfALinkedFileIsAChangeAndAnEditorsSwapFileIsNot() throws {
        let folder = try ScratchFolder()
        let cell = try folder.write("1", to: "App/Cell.swift")
        try folder.write("", to: "P/Sources/Scenes.swift")
        try FileManager.default.createSymbolicLink(at: folder["P/Sources/App"], withDestinationURL: folder["App"])
        try FileManager.default.createSymbolicLink(at: folder["App/Loop"], withDestinationURL: folder["App"])
        let watcher = PackageWatcher(package: folder["P"].path)
        try folder.write("", to: "App/.Cell.swift.swp")
        try folder.write("", to: "App/Cell.swift~")
        #expect(!watcher.hasChanged)
        try Data("22".utf8).write(to: cell, options: .atomic)
        try #require(watcher.hasChanged)
        watcher.waitForChange()
        #expect(!watcher.hasChanged)
    }

    @Test func theNextBuildGoesWhereTheLastWent() {
        let flags = PackageWatcher.buildFlags(ofProgramAt: "/my build/x86_64-unknown-linux-gnu/release/preview")
        #expect(flags == ["--scratch-path", "/my build", "-c", "release"])
    }
}
