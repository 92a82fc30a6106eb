import Foundation
import Layoutshot

/// Where an assertion was written.
struct CallSite {
    let function: String
    let fileID: StaticString
    let filePath: StaticString
    let line: Int
    let column: Int

    /// The module, the file and the function, whose argument labels are kept: `rows(count:)` is `rows-count`.
    var folders: [String] {
        let words: [Substring] = function.split { "():`".contains($0) }.filter { $0 != "_" }
        return [FilePaths.folder(of: "\(fileID)"), FilePaths.stem(of: "\(fileID)"), words.joined(separator: "-")]
    }

    /// The folder of the nearest `Package.swift`, or else the file's. Where the sources are not at hand, as when tests
    /// were built on another machine, it is the working directory.
    var root: String {
        guard FileStatus("\(filePath)") != nil else { return "." }
        let own: String = FilePaths.folder(of: FilePaths.resolve("\(filePath)"))
        return FilePaths.ancestors(of: own).first { FileStatus(FilePaths.join($0, "Package.swift")) != nil } ?? own
    }

    func report(_ verification: SnapshotVerification) {
        for warning in verification.warnings { print(LogText.inert("\(filePath):\(line): \(warning)")) }
        for result in verification.results where result.status != .passed {
            var lines: [String] = ["snapshot \(result.name): \(result.status.rawValue)"] + result.messages
            guard result.status.isFailure else {
                print(LogText.inert(lines.joined(separator: "\n  ")))
                continue
            }
            let pictures: [String] = verification.pictures[result.name] ?? []
            lines += pictures
            if result.candidate != nil {
                let line = AcceptLine(report: verification.reportFolder, snapshots: verification.snapshotsFolder)
                lines.append("if this is right: " + line.text(accepting: result))
            }
            fail(lines.joined(separator: "\n  "), attaching: pictures)
        }
    }
}
