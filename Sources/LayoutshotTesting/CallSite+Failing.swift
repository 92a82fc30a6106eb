import Foundation
import Layoutshot
import Testing
import XCTest

// This is the one file that knows how the test frameworks take a failure.
extension CallSite {
    /// - Parameters:
    ///   - message: What went wrong.
    ///   - pictures: The paths of PNG files.
    func fail(_ message: String, attaching pictures: [String]) {
        guard Test.current != nil else {
            attachToXCTest(pictures)
            return XCTFail(message, file: filePath, line: UInt(line))
        }
        let location: SourceLocation = SourceLocation(
            fileID: "\(fileID)", filePath: "\(filePath)", line: line, column: column)
        for path in pictures {
            guard let bytes = FileManager.default.contents(atPath: path) else { continue }
            Attachment.record([UInt8](bytes), named: FilePaths.name(of: path), sourceLocation: location)
        }
        Issue.record(Comment(rawValue: message), sourceLocation: location)
    }

    /// Only Apple's XCTest has attachments, and only on the main thread. The message has the paths in any case.
    private func attachToXCTest(_ pictures: [String]) {
        #if canImport(Darwin)
            guard Thread.isMainThread, !pictures.isEmpty else { return }
            MainActor.assumeIsolated {
                XCTContext.runActivity(named: "Snapshot") { activity in
                    for path in pictures { activity.add(XCTAttachment(contentsOfFile: URL(fileURLWithPath: path))) }
                }
            }
        #endif
    }
}
