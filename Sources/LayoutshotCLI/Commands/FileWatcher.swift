import Foundation
import Layoutshot

/// Repeats work whenever a file that it read is saved.
///
/// It asks the file system rather than subscribing to events, which also works for editors that replace a file on
/// saving, for files that do not exist yet, and on mounted and shared folders.
struct FileWatcher {
    private static let interval: TimeInterval = 0.05

    /// The files of the latest run.
    private var inputs: InputFiles = .init()

    /// Runs `work`, which adds the files it reads, and returns once one of them has changed and been left alone.
    mutating func runAndWait(_ work: (InputFiles) -> Void) {
        // Known files are noted before they are read, so that a save during the run is not missed.
        let known = InputFiles(inputs.paths)
        inputs = InputFiles()
        work(inputs)
        while !inputs.haveChanged, !known.haveChanged { Thread.sleep(forTimeInterval: Self.interval * 2) }
        // An editor may save in several steps.
        var latest: InputFiles
        repeat {
            latest = InputFiles(inputs.paths)
            Thread.sleep(forTimeInterval: Self.interval)
        } while latest.haveChanged
    }
}
