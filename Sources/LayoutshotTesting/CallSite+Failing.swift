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
        let message: String = LogText.inert(message)
        // Work that a Swift Testing test has detached has no current test either, so both frameworks are told.
        if Test.current == nil {
            attachToXCTest(pictures)
            XCTFail(message, file: filePath, line: UInt(clamping: line))
        }
        let location = SourceLocation(
            fileID: "\(fileID)", filePath: "\(filePath)", line: line, column: column)
        for path in pictures where Test.current != nil {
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
